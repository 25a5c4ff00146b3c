#include "app/interchange/export.h"

#include "app/interchange/export_folder.h"
#include "app/interchange/front_matter.h"
#include "app/interchange/html_page.h"
#include "app/interchange/markdown_links.h"
#include "app/library/attachment_files.h"
#include "app/library/library.h"
#include "app/library/links.h"
#include "app/library/notebooks.h"
#include "app/library/shelves.h"
#include "app/writing/markdown_text.h"

#include <QSaveFile>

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
        return report_;
    }

    ExportReport exportOne(const DocumentId& id, const QString& path, NoteFormat format) {
        const Note note = Library(store_).load(id);
        const QString name = QFileInfo(path).fileName();
        top_ = note.filing().notebook;
        const QString text = format == NoteFormat::Markdown ? markdownOf(note, name) : htmlOf(note, name);
        QSaveFile file(path);
        // A failed write fails the commit.
        if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.commit()) {
            throw Rollback(cannotWrite(path, file.errorString()));
        }
        report_.exported = 1;
        return report_;
    }

private:
    QString folderOf(const std::optional<DocumentId>& notebook) {
        if (notebook == top_ || !notebook || !tree_.all().contains(*notebook)) {
            return {};
        }
        if (!folders_.contains(*notebook)) {
            const Notebook& inner = tree_.all().at(*notebook);
            const QString claimed = folder_.claim(folderOf(inner.parent), inner.name);
            folders_[*notebook] = claimed;
        }
        return folders_.at(*notebook);
    }

    void plan(const Scope& scope) {
        Shelves(store_.sql).forEach(scope, [this](const NoteSummary& note) {
            // Obsidian's name for its trash.
            const QString folder = note.isTrashed ? u".trash"_s : folderOf(note.filing.notebook);
            if (note.isTrashed) {
                orStop(folder_.makeFolder(folder));
            }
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

    std::optional<QString> relativeNoteLink(const WrittenLink& link, const QString& from) {
        LinkIndex links(store_.sql);
        const auto target = links.resolve(link.address);
        if (!target || !paths_.contains(*target)) {
            return std::nullopt;
        }
        const QString title = linkable(NoteIndex(store_.sql).find(*target)->title);
        const QString heading =
            links.resolve(linkedTitle(link.address)) == target && nameKey(link.address) != nameKey(title)
                ? link.address.sliced(linkedTitle(link.address).size()).trimmed()
                : QString();
        const QString shown = link.text.isEmpty() ? link.address : link.text;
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
        const QString notebook =
            tree_.path(note.filing().notebook).mid(top_ ? tree_.path(top_).size() + 1 : 0);
        const bool isToldByFolder = notebook == path.section(u'/', 0, -2);
        return frontMatterOf(note, isToldByFolder ? QString() : notebook) +
               rewriteLinks(body, [&](const WrittenLink& link) -> std::optional<QString> {
                   if (link.form == WrittenLink::Form::Wiki) {
                       return relativeNoteLink(link, path);
                   }
                   const auto id = Attachment::at(link.address);
                   return id && addresses[*id] ? std::optional(link.leadingTo(*addresses[*id]))
                                               : std::nullopt;
               });
    }

    QString htmlOf(const Note& note, const QString& path) {
        return htmlPage(note.text(), store_, [&](const DocumentId& id) { return addressOf(id, path); });
    }

    StoreTransaction& store_;
    ExportFolder folder_;
    NotebookTree tree_;
    // The notebook that the folder itself stands for.
    std::optional<DocumentId> top_;
    std::map<DocumentId, QString> folders_;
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
