#include "app/export/export_plan.h"

#include "app/index/file_index.h"
#include "app/library/kept_files.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/notes/note_file.h"
#include "app/notes/stated_fields.h"
#include "app/text/file_names.h"
#include "app/text/paths.h"

namespace satchel {

void orStop(const Status& written) {
    if (!written) {
        throw Rollback(written.error());
    }
}

QString ExportPlan::pathOf(const std::optional<DocumentId>& notebook) const {
    return layout_.tree().path(notebook).mid(top_ ? layout_.tree().path(top_).size() + 1 : 0);
}

QString ExportPlan::folderFor(const std::optional<DocumentId>& anyTwin) {
    const NotebookTree& tree = layout_.tree();
    const auto notebook = tree.shownAs(anyTwin);
    if (!notebook || notebook == tree.shownAs(top_)) {
        return {};
    }
    if (!folders_.contains(*notebook)) {
        const Notebook& inner = tree.all().at(*notebook);
        const QString above = folderFor(inner.parent);
        const QString spelled = fileNameOf(layout_.folderOf(notebook));
        // Its notes then lie further up, and their front matter names the notebook.
        if ((inner.parent && folderless_.contains(*inner.parent)) || !folder_.hasRoomFor(above, inner.name)) {
            folderless_.insert(*notebook);
            folders_[*notebook] = above;
        } else if (spelled == folderForNotebook(inner.name)) {
            folders_[*notebook] = folder_.claim(above, inner.name);
        } else {
            folders_[*notebook] = folder_.claimExactly(joinedPath(above, spelled));
        }
    }
    return folders_.at(*notebook);
}

QString ExportPlan::withinExport(const QString& path, const std::optional<DocumentId>& notebook) {
    const QString usual = layout_.tree().shownAs(notebook) ? layout_.folderOf(notebook) : QString();
    return !usual.isEmpty() && path.startsWith(usual + u'/')
               ? joinedPath(folderFor(notebook), path.sliced(usual.size() + 1))
               : path.section(u'/', static_cast<int>(layout_.tree().lineOf(top_).size()));
}

bool ExportPlan::addFromFile(const NoteSummary& row) {
    const Note note = Library(store_).load(row.id);
    const NoteFile file = fileOf(note);
    if (!file.isVerbatim()) {
        return false;
    }
    const bool cameFromTrash = file.path.split(u'/').contains(trashFolder);
    QString path = withinExport(layout_.pathOf(note), row.filing.notebook);
    if (row.isTrashed && cameFromTrash) {
        path = file.path.section(u'/', static_cast<int>(layout_.tree().lineOf(top_).size()));
    } else if (row.isTrashed && !statedIn(note.text().body).isTrashed) {
        path = joinedPath(trashFolder, path);
    }
    // A vault's own trash goes with its notebook.
    if (!top_ || !row.isTrashed || cameFromTrash) {
        notes_[row.id] = folder_.claimExactly(path);
    }
    return true;
}

void ExportPlan::addFiles(const std::optional<std::set<DocumentId>>& notebooks) {
    // Two devices may each have recorded one file.
    std::map<std::pair<QString, BlobId>, QString> claimed;
    for (const DocumentId& id : FileIndex(store_.sql).all()) {
        const KeptFile file = *KeptFiles(store_).find(id);
        if (notebooks && (file.isTrashed || !file.notebook || !notebooks->contains(*file.notebook))) {
            continue;
        }
        const QString path = joinedPath(file.isTrashed ? trashFolder : QLatin1StringView(),
                                        withinExport(layout_.pathOf(file), file.notebook));
        QString& given = claimed[{path, file.blob}];
        given = given.isEmpty() ? folder_.claimExactly(path) : given;
        files_[id] = given;
    }
}

void ExportPlan::addAll(const std::optional<DocumentId>& notebook) {
    top_ = notebook;
    std::optional<std::set<DocumentId>> branch;
    if (notebook) {
        const auto ids = Notebooks(store_).branch(*notebook);
        branch.emplace(ids.begin(), ids.end());
    }
    for (const auto& [id, each] : layout_.tree().all()) {
        if (!branch || branch->contains(id)) {
            orStop(folder_.makeFolder(folderFor(id)));
        }
    }
    // Those that have had a path come first, so that they keep it.
    addFiles(branch);
    std::vector<std::tuple<DocumentId, QString, QString>> others;
    for (const Section section : {Section::All, Section::Trash}) {
        CollectionIndex(store_.sql).forEach(section, [&](const NoteSummary& row) {
            if (branch && !branch->contains(row.filing.notebook.value_or(DocumentId()))) {
                return;
            }
            if (row.isLocked && isSealed(Library(store_).head(row.id).content)) {
                lockedNotes_.push_back({row.title.isEmpty() ? row.id.text() : row.title,
                                        Message::tr("This note is locked, and was left out.")});
                return;
            }
            withNotes_.insert(layout_.tree().shownAs(row.filing.notebook).value_or(DocumentId()));
            if (!addFromFile(row) && !(branch && row.isTrashed)) {
                others.emplace_back(row.id, row.isTrashed ? trashFolder : folderFor(row.filing.notebook),
                                    row.title);
            }
        });
    }
    for (const auto& [id, within, title] : others) {
        notes_[id] = folder_.claim(within, title, u".md"_s);
    }
}

std::vector<ItemProblem> ExportPlan::unwrittenNotebooks() const {
    std::set<DocumentId> unwritten = folderless_;
    for (const DocumentId& id : folderless_) {
        unwritten.erase(layout_.tree().all().at(id).parent.value_or(DocumentId()));
        if (withNotes_.contains(id)) {
            unwritten.erase(id);
        }
    }
    std::vector<ItemProblem> problems;
    problems.reserve(unwritten.size());
    for (const DocumentId& id : unwritten) {
        problems.push_back({layout_.tree().path(id),
                            Message::tr("This notebook is empty, and its path is too long for a folder.")});
    }
    return problems;
}

} // namespace satchel
