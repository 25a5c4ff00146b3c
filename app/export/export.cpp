#include "app/export/export.h"

#include "app/export/export_folder.h"
#include "app/export/html_page.h"
#include "app/formats/front_matter.h"
#include "app/formats/markdown_links.h"
#include "app/index/collections.h"
#include "app/index/link_index.h"
#include "app/library/attachment_files.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/markdown/escaping.h"

namespace satchel {
namespace {

void orStop(const Status& written) {
    if (!written) {
        throw Rollback(written.error());
    }
}

// Within one transaction, so that the files show the library at one moment.
class Exporter {
public:
    Exporter(StoreTransaction& store, const QString& folder)
        : store_(store), folder_(folder), tree_(store.sql), report_{folder} {
        orStop(folder_.makeFolder({}));
    }

    ExportReport exportAll(const std::optional<DocumentId>& notebook, Progress& progress) {
        top_ = notebook;
        if (notebook) {
            for (const DocumentId& inner : Notebooks(store_).branch(*notebook)) {
                plan(Scope::ofNotebook(inner));
                orStop(folder_.makeFolder(folderOf(inner)));
            }
        } else {
            for (const auto& [id, each] : tree_.all()) {
                orStop(folder_.makeFolder(folderOf(id)));
            }
            plan(Section::All);
            plan(Section::Trash);
        }
        progress.total = std::ssize(paths_);
        for (const auto& [id, path] : paths_) {
            if (progress.isCancelled) {
                report_.wasCancelled = true;
                break;
            }
            const Note note = Library(store_).load(id);
            orStop(folder_.write(path, markdownOf(note, path).toUtf8(), note.modified()));
            progress.done = ++report_.exported;
        }
        orStop(folder_.finish());
        reportUnwrittenNotebooks();
        return report_;
    }

    ExportReport exportOne(const DocumentId& id, const QString& path, NoteFormat format) {
        const Note note = Library(store_).load(id);
        const QString name = QFileInfo(path).fileName();
        top_ = note.filing().notebook;
        const QString text = format == NoteFormat::Markdown ? markdownOf(note, name) : htmlOf(id, note, name);
        orStop(saveFile(path, text.toUtf8()));
        report_.exported = 1;
        return report_;
    }

private:
    QString folderOf(const std::optional<DocumentId>& anyTwin) {
        const auto notebook = tree_.shownAs(anyTwin);
        if (!notebook || notebook == tree_.shownAs(top_)) {
            return {};
        }
        if (!folders_.contains(*notebook)) {
            const Notebook& inner = tree_.all().at(*notebook);
            const QString above = folderOf(inner.parent);
            // Its notes then lie further up, and their front matter names the notebook.
            if ((inner.parent && folderless_.contains(*inner.parent)) ||
                !folder_.hasRoomFor(above, inner.name)) {
                folderless_.insert(*notebook);
                folders_[*notebook] = above;
            } else {
                folders_[*notebook] = folder_.claim(above, inner.name);
            }
        }
        return folders_.at(*notebook);
    }

    void reportUnwrittenNotebooks() {
        std::set<DocumentId> unwritten = folderless_;
        for (const DocumentId& id : folderless_) {
            unwritten.erase(tree_.all().at(id).parent.value_or(DocumentId()));
            if (withNotes_.contains(id)) {
                unwritten.erase(id);
            }
        }
        for (const DocumentId& id : unwritten) {
            report_.problems.push_back(
                {tree_.path(id),
                 Message::tr("This notebook is empty, and its path is too long for a folder.")});
        }
    }

    void plan(const Scope& scope) {
        CollectionIndex(store_.sql).forEach(scope, [this](const NoteSummary& note) {
            // Obsidian's name for its trash.
            const QString folder = note.isTrashed ? u".trash"_s : folderOf(note.filing.notebook);
            if (note.isTrashed) {
                orStop(folder_.makeFolder(folder));
            }
            withNotes_.insert(tree_.shownAs(note.filing.notebook).value_or(DocumentId()));
            paths_[note.id] = folder_.claim(folder, note.title, u".md"_s);
        });
    }

    std::optional<QString> addressOf(const DocumentId& id, const QString& from) {
        const auto attachment = Attachments(store_).find(id);
        const auto path =
            attachment ? folder_.place(*attachment, BlobFiles(store_.databasePath)) : attachmentNotHere();
        if (!path && path.error().cause == Cause::Storage) {
            throw Rollback(path.error());
        }
        if (!path) {
            report_.problems.push_back(
                {from, u"%1: %2"_s.arg(attachment ? attachment->name : id.text(), path.error().message)});
        }
        return path ? std::optional(relativeAddress(from, *path)) : std::nullopt;
    }

    std::optional<QString> relativeNoteLink(const WrittenLink& link, const std::optional<DocumentId>& target,
                                            const QString& from) {
        if (!target) {
            return std::nullopt;
        }
        LinkIndex links(store_.sql);
        const QString title = linkable(NoteIndex(store_.sql).find(*target)->title);
        const QString heading = links.headingIn(link.address, *target);
        const QString shown = link.text.isEmpty() ? link.address : link.text;
        if (!paths_.contains(*target)) {
            // Its old name may be that of another note by now.
            return links.resolve(link.address) == target || title.isEmpty()
                       ? std::nullopt
                       : std::optional(wikiLink(title + heading, shown, link.isInTable));
        }
        WrittenLink plain{.text = escapedForMarkdown(shown, Brackets::Always)};
        // Where an import could not tell from the plain link how the wiki link was written.
        if (link.whole != wikiLink(title + heading, shown, link.isInTable) || !links.isSoleTitle(title) ||
            Library(store_).load(*target).text().title.isEmpty()) {
            plain.title = link.whole;
        }
        return plain.leadingTo(relativeAddress(from, paths_.at(*target)) +
                               QString(heading).replace(u'%', "%25"_L1));
    }

    QString markdownOf(const Note& note, const QString& path) {
        const QString body = note.text().body;
        std::map<DocumentId, std::optional<QString>> addresses;
        for (const DocumentId& id : attachmentsIn(body)) {
            addresses[id] = addressOf(id, path);
        }
        std::map<qsizetype, std::optional<DocumentId>> targets;
        for (const BoundLink& link : LinkIndex(store_.sql).linksOf(note)) {
            targets[link.span.begin] = link.note;
        }
        const QString notebook =
            tree_.path(note.filing().notebook).mid(top_ ? tree_.path(top_).size() + 1 : 0);
        const bool isToldByFolder = notebook == path.section(u'/', 0, -2);
        return frontMatterOf(note, isToldByFolder ? QString() : notebook) +
               rewriteLinks(body, [&](const WrittenLink& link) -> std::optional<QString> {
                   if (link.form == WrittenLink::Form::Wiki) {
                       return relativeNoteLink(link, targets[link.position], path);
                   }
                   const auto id = Attachment::at(link.address);
                   return id && addresses[*id] ? std::optional(link.leadingTo(*addresses[*id]))
                                               : std::nullopt;
               });
    }

    QString htmlOf(const DocumentId& noteId, const Note& note, const QString& path) {
        return htmlPage(noteId, note.text(), store_,
                        [&](const DocumentId& id) { return addressOf(id, path); });
    }

    StoreTransaction& store_;
    ExportFolder folder_;
    NotebookTree tree_;
    // The notebook that the folder itself stands for.
    std::optional<DocumentId> top_;
    std::map<DocumentId, QString> folders_;
    std::set<DocumentId> folderless_;
    std::set<DocumentId> withNotes_;
    std::map<DocumentId, QString> paths_;
    ExportReport report_;
};

} // namespace

Result<ExportReport> exportNotes(Store& store, const std::optional<DocumentId>& notebook,
                                 const QString& folder, Progress& progress) {
    return store.read(
        [&](StoreTransaction& open) { return Exporter(open, folder).exportAll(notebook, progress); });
}

Result<ExportReport> exportNote(Store& store, const DocumentId& note, const QString& path,
                                NoteFormat format) {
    return store.read([&](StoreTransaction& open) {
        return Exporter(open, QFileInfo(path).path()).exportOne(note, path, format);
    });
}

} // namespace satchel
