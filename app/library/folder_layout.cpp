#include "app/library/folder_layout.h"

#include "app/index/file_index.h"
#include "app/index/note_index.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/notes/note_file.h"
#include "app/notes/stated_fields.h"
#include "app/text/characters.h"
#include "app/text/file_names.h"
#include "app/text/paths.h"

namespace satchel {
namespace {

QStringList foldersIn(const QString& path) {
    QStringList names = path.split(u'/', Qt::SkipEmptyParts);
    names.removeAll(trashFolder);
    return names;
}

bool standsFor(const QString& folder, const QString& name) {
    return nameKey(notebookNameFor(folder)) == nameKey(name);
}

} // namespace

QString notebookNameFor(const QString& folder) {
    return firstCharacters(folder.simplified().normalized(QString::NormalizationForm_C), maxNameLength)
        .trimmed();
}

FolderLayout::FolderLayout(StoreTransaction& store) : store_(store), tree_(store.sql) {
    for (const auto& [id, notebook] : tree_.all()) {
        if (const QString folder = folderForNotebook(notebook.name); folder != notebook.name) {
            respelled_[{notebook.parent, folder}] = id;
        }
    }
}

QString FolderLayout::folderOf(const std::optional<DocumentId>& notebook) {
    const auto shown = tree_.shownAs(notebook);
    if (!shown) {
        // The files of a deleted notebook stay where they are.
        QStringList names = foldersIn(NotebookTree::storedPath(store_.sql, notebook));
        std::ranges::transform(names, names.begin(), folderForNotebook);
        return names.join(u'/');
    }
    if (!folders_.contains(*shown)) {
        const Notebook& own = tree_.all().at(*shown);
        const QString former = fileNameOf(FileIndex(store_.sql).folderOfSome(*shown));
        const QString name = standsFor(former, own.name) ? former : folderForNotebook(own.name);
        folders_[*shown] = joinedPath(folderOf(own.parent), name);
    }
    return folders_.at(*shown);
}

QString FolderLayout::spelledAs(const std::optional<DocumentId>& notebook, const QString& formerFolder) {
    const QStringList former = foldersIn(formerFolder);
    const QStringList names =
        (tree_.shownAs(notebook) ? tree_.path(notebook) : NotebookTree::storedPath(store_.sql, notebook))
            .split(u'/', Qt::SkipEmptyParts);
    QStringList folders = foldersIn(folderOf(notebook));
    for (qsizetype depth = 0; depth < std::min({folders.size(), names.size(), former.size()}); ++depth) {
        folders[depth] = standsFor(former[depth], names[depth]) ? former[depth] : folders[depth];
    }
    const bool liesDeeper = folders.size() == maxNotebookDepth && former.mid(0, folders.size()) == folders;
    return (liesDeeper ? former : folders).join(u'/');
}

bool FolderLayout::statesNotebook(const Note& note) const {
    const auto stated = statedIn(note.text().body).notebook;
    QStringList names = stated.value_or(QString()).split(u'/', Qt::SkipEmptyParts);
    std::ranges::transform(names, names.begin(), notebookNameFor);
    // The import may have gone into a notebook.
    return stated &&
           nameKey(u'/' + tree_.path(note.filing().notebook)).endsWith(nameKey(u'/' + names.join(u'/')));
}

QString FolderLayout::pathOf(const Note& note) {
    const NoteFile file = fileOf(note);
    const NoteText text = note.text();
    const QString title = displayTitle(text);
    const bool keepsName =
        !file.path.isEmpty() && (title == file.title || (file.isVerbatim() && statedIn(text.body).title));
    const QString suffix = file.path.isEmpty() ? u".md"_s : file.path.sliced(file.path.lastIndexOf(u'.'));
    const QString folder =
        file.isVerbatim() && statesNotebook(note)
            ? foldersIn(satchel::folderOf(file.path)).join(u'/')
            : spelledAs(tree_.shownAs(note.filing().notebook), satchel::folderOf(file.path));
    return joinedPath(folder, keepsName ? fileNameOf(file.path) : QString(stemForTitle(title) + suffix));
}

QString FolderLayout::pathOf(const KeptFile& file) {
    return joinedPath(spelledAs(file.notebook, file.path.section(u'/', 0, file.notebookDepth - 1)),
                      file.pathInNotebook());
}

std::vector<DocumentId> FolderLayout::notebooksAlong(const QString& folder) const {
    std::vector<DocumentId> line;
    for (const auto names = folder.split(u'/', Qt::SkipEmptyParts); const QString& name : names) {
        const auto parent = line.empty() ? std::nullopt : std::optional(line.back());
        auto child = tree_.child(parent, notebookNameFor(name));
        if (const auto other = respelled_.find({parent, name}); !child && other != respelled_.end()) {
            child = other->second;
        }
        if (!child) {
            break;
        }
        line.push_back(*child);
    }
    return line;
}

KeptFile FolderLayout::fileAt(const QString& path) const {
    const auto line = notebooksAlong(satchel::folderOf(path));
    return {path, line.empty() ? std::nullopt : std::optional(line.back()), static_cast<int>(line.size())};
}

} // namespace satchel
