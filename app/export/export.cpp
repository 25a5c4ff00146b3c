#include "app/export/export.h"

#include "app/export/export_plan.h"
#include "app/export/html_page.h"
#include "app/formats/file_text.h"
#include "app/formats/front_matter.h"
#include "app/formats/markdown_links.h"
#include "app/index/file_index.h"
#include "app/index/link_index.h"
#include "app/library/attachment_files.h"
#include "app/library/kept_files.h"
#include "app/library/library.h"
#include "app/markdown/escaping.h"
#include "app/notes/note_file.h"
#include "app/notes/property_block.h"
#include "app/notes/stated_fields.h"

namespace satchel {
namespace {

// Within one transaction, so that the files show the library at one moment.
class Exporter {
public:
    Exporter(StoreTransaction& store, const QString& folder)
        : store_(store), folder_(folder), plan_(store, folder_), report_{folder} {
        orStop(folder_.makeFolder({}));
    }

    ExportReport exportAll(const std::optional<DocumentId>& notebook, Progress& progress) {
        plan_.addAll(notebook);
        hasOutsideFiles_ = notebook.has_value();
        progress.total = std::ssize(plan_.notes()) + std::ssize(plan_.files());
        const auto goesOn = [&] {
            ++progress.done;
            report_.wasCancelled = progress.isCancelled;
            return !report_.wasCancelled;
        };
        for (auto next = plan_.notes().begin(); next != plan_.notes().end() && goesOn(); ++next) {
            const auto& [id, path] = *next;
            const Note note = Library(store_).load(id);
            const auto written = folder_.write(path, markdownOf(note, path), note.modified());
            orStop(written ? Status(Done{}) : written.error());
            ++report_.exported;
        }
        std::set<QString> copied;
        for (auto next = plan_.files().begin(); next != plan_.files().end() && goesOn(); ++next) {
            if (copied.insert(next->second).second) {
                copyKeptFile(*KeptFiles(store_).find(next->first), next->second);
            }
        }
        orStop(folder_.finish());
        std::ranges::copy(plan_.unwrittenNotebooks(), std::back_inserter(report_.problems));
        std::ranges::copy(plan_.lockedNotes(), std::back_inserter(report_.problems));
        return report_;
    }

    ExportReport exportOne(const DocumentId& id, const QString& path, NoteFormat format) {
        const Note note = Library(store_).load(id);
        const QString name = QFileInfo(path).fileName();
        plan_.startAt(note.filing().notebook);
        orStop(saveFile(path, format == NoteFormat::Markdown ? markdownOf(note, name)
                                                             : htmlOf(id, note, name).toUtf8()));
        report_.exported = 1;
        return report_;
    }

private:
    // A failure of the disk ends the export, and any other is reported.
    std::optional<QString> unlessFailed(const Result<QString>& path, const QString& item,
                                        const QString& name) {
        if (!path && path.error().cause == Cause::Storage) {
            throw Rollback(path.error());
        }
        if (!path) {
            report_.problems.push_back({item, u"%1: %2"_s.arg(name, path.error().message)});
        }
        return path ? std::optional(*path) : std::nullopt;
    }

    void copyKeptFile(const KeptFile& file, const QString& path) {
        const auto attachment = Attachments(store_).find(file.attachment);
        unlessFailed(attachment
                         ? folder_.copy(path, *attachment, BlobFiles(store_.databasePath), file.modified)
                         : attachmentNotHere(),
                     path, fileNameOf(path));
    }

    std::optional<QString> pathOf(const DocumentId& id, const QString& from) {
        const auto attachment = Attachments(store_).find(id);
        const auto kept = attachment ? KeptFiles(store_).standingFor(*attachment) : std::nullopt;
        if (kept && plan_.files().contains(*kept)) {
            return plan_.files().at(*kept);
        }
        return unlessFailed(attachment ? folder_.place(*attachment, BlobFiles(store_.databasePath))
                                       : attachmentNotHere(),
                            from, attachment ? attachment->name : id.text());
    }

    std::optional<QString> addressOf(const DocumentId& id, const QString& from) {
        const auto path = pathOf(id, from);
        return path ? std::optional(relativeAddress(from, *path)) : std::nullopt;
    }

    // A file that the note names by its path, and that is not in this export, goes along as an attachment.
    QString withOutsideFiles(const Note& note, const QString& text, const QString& path) {
        const auto isOutside = [this](const DocumentId& id) { return !plan_.files().contains(id); };
        if (!hasOutsideFiles_ || std::ranges::none_of(KeptFiles(store_).linkedFrom(note), isOutside)) {
            return text;
        }
        return rewriteLinks(text, [&](const WrittenLink& link) -> std::optional<QString> {
            const bool isWiki = link.form == WrittenLink::Form::Wiki;
            const auto target = isWiki ? link.address : localTargetOf(link.address);
            const auto id = target ? FileIndex(store_.sql).resolve(note, *target, isWiki) : std::nullopt;
            const auto address = id && isOutside(*id)
                                     ? addressOf(KeptFiles(store_).find(*id)->attachment, path)
                                     : std::nullopt;
            const QString fragment = link.address.section(u'#', 1, -1, QString::SectionIncludeLeadingSep);
            // Obsidian finds a file by its name.
            return address && !isWiki ? std::optional(link.leadingTo(*address + fragment)) : std::nullopt;
        });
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
        if (!plan_.notes().contains(*target)) {
            // Its old name may be that of another note by now.
            return links.resolve(link.address) == target || title.isEmpty()
                       ? std::nullopt
                       : std::optional(wikiLink(title + heading, shown, link.isInTable));
        }
        WrittenLink plain{.text = escapedForMarkdown(shown, Brackets::Always)};
        // Where an import could not tell from the plain link how the wiki link was written.
        if (link.whole != wikiLink(title + heading, shown, link.isInTable) || !links.isSoleTitle(title) ||
            Library(store_).loadOutside(*target).text().title.isEmpty()) {
            plain.title = link.whole;
        }
        return plain.leadingTo(relativeAddress(from, plan_.notes().at(*target)) +
                               QString(heading).replace(u'%', "%25"_L1));
    }

    QByteArray markdownOf(const Note& note, const QString& path) {
        const NoteFile file = fileOf(note);
        if (!file.isVerbatim()) {
            return withFields(note, path).toUtf8();
        }
        QString text = withOutsideFiles(note, fileTextOf(note, path, plan_.layout()), path);
        QStringList folders = folderOf(path).split(u'/', Qt::SkipEmptyParts);
        folders.removeAll(trashFolder);
        std::ranges::transform(folders, folders.begin(), notebookNameFor);
        if (const QString notebook = plan_.pathOf(note.filing().notebook);
            !note.isTrashed() && !statedIn(text).notebook &&
            !nameKey(folders.join(u'/')).startsWith(nameKey(notebook))) {
            text = statingNotebook(text, notebook);
        }
        return encodeText(
            withAttachmentPaths(text, path, [&](const DocumentId& id) { return pathOf(id, path); }),
            file.form);
    }

    QString withFields(const Note& note, const QString& path) {
        const QString body = note.text().body;
        std::map<DocumentId, std::optional<QString>> addresses;
        for (const DocumentId& id : attachmentsIn(body)) {
            addresses[id] = addressOf(id, path);
        }
        const PropertyBlock properties = propertyBlockOf(body).value_or(PropertyBlock());
        std::map<qsizetype, std::optional<DocumentId>> targets;
        for (const BoundLink& link : LinkIndex(store_.sql).linksOf(note)) {
            targets[link.span.begin] = link.note;
        }
        const auto relocate = [&](const WrittenLink& link) -> std::optional<QString> {
            // A link in a property would lose its meaning to Obsidian.
            if (link.form == WrittenLink::Form::Wiki && link.position >= properties.inside.end) {
                return relativeNoteLink(link, targets[link.position], path);
            }
            const auto id = attachmentAt(link.address);
            return id && addresses[*id] ? std::optional(link.leadingTo(*addresses[*id])) : std::nullopt;
        };
        const QString notebook = plan_.pathOf(note.filing().notebook);
        return exportedText(note, withOutsideFiles(note, rewriteLinks(body, relocate), path),
                            notebook == folderOf(path) ? QString() : notebook);
    }

    QString htmlOf(const DocumentId& noteId, const Note& note, const QString& path) {
        return htmlPage(noteId, note.text(), store_,
                        [&](const DocumentId& id) { return addressOf(id, path); });
    }

    StoreTransaction& store_;
    ExportFolder folder_;
    ExportPlan plan_;
    bool hasOutsideFiles_ = true;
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
