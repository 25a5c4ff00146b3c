#include "app/folder/note_translator.h"

#include "app/formats/file_text.h"
#include "app/formats/front_matter.h"
#include "app/index/file_index.h"
#include "app/index/link_index.h"
#include "app/index/note_index.h"
#include "app/library/kept_files.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/notes/file_marks.h"
#include "app/notes/name_dates.h"
#include "app/notes/stated_fields.h"
#include "app/text/characters.h"
#include "app/text/file_names.h"
#include "app/text/paths.h"

#include <QRegularExpression>

namespace satchel {
namespace {

QStringList notebookNamesIn(const QString& folder) {
    QStringList names = folder.split(u'/');
    std::ranges::transform(names, names.begin(), notebookNameFor);
    names.removeAll(QString());
    return names.mid(0, maxNotebookDepth);
}

const QRegularExpression& secondPathMark() {
    static const QRegularExpression mark(uR"( \(([0-9a-f]{6})\)(?=\.\w+\z))"_s);
    return mark;
}

QString shortId(const DocumentId& id) {
    constexpr qsizetype digits = 6;
    return id.text().first(digits);
}

} // namespace

QString secondPath(const QString& path, const DocumentId& document) {
    const qsizetype dot = suffixOf(path).isEmpty() ? path.size() : path.lastIndexOf(u'.');
    return QString(path).insert(dot, u" (%1)"_s.arg(shortId(document)));
}

QString firstPath(const QString& path, const DocumentId& document) {
    return QString(path).remove(u" (%1)"_s.arg(shortId(document)));
}

std::vector<DocumentId> namedInPath(Transaction& sql, const QString& path) {
    const QByteArray start = QByteArray::fromHex(secondPathMark().match(path).captured(1).toLatin1());
    const QByteArray end = start + QByteArray(DocumentId().bytes().size(), '\xff');
    return start.isEmpty()
               ? std::vector<DocumentId>()
               : sql.column<DocumentId>(
                     "SELECT id FROM documents WHERE id BETWEEN ? AND ? AND head IS NOT NULL", start, end);
}

std::optional<DocumentId> ownerOfPath(Transaction& sql, const QString& path) {
    for (const DocumentId& id : namedInPath(sql, path)) {
        const QString stem = stemOf(firstPath(path, id));
        if (const auto note = NoteIndex(sql).find(id);
            note && (std::ranges::count(LinkIndex(sql).allNamed(linkKey(stem)), id) > 0 ||
                     stem == stemForTitle(note->title))) {
            return id;
        }
    }
    return std::nullopt;
}

FolderLayout& NoteTranslator::layout() {
    return layout_ ? *layout_ : layout_.emplace(store_);
}

std::optional<QString> NoteTranslator::pathFor(const Content& content) {
    const auto note = Note::from(content);
    const auto file = KeptFile::from(content);
    const auto attachment = file ? Attachments(store_).find(file->attachment) : std::nullopt;
    if ((note && note->isLocked()) || (attachment && attachment->isLocked)) {
        return std::nullopt;
    }
    if (link_.note) {
        return note ? std::optional(u"-"_s) : std::nullopt;
    }
    const QString path = note && !note->isTrashed() ? layout().pathOf(*note)
                         : file && !file->isTrashed ? layout().pathOf(*file)
                                                    : QString();
    // An import keeps a note's file that it cannot read, and here that would pass for a note.
    const bool isUnreadNote = file && isNamedAsNote(path) && !isAmongAttachments(path);
    return isContainedPath(path) && !isIgnoredPath(path) && !isUnreadNote ? std::optional(path)
                                                                          : std::nullopt;
}

std::optional<QString> NoteTranslator::pathOfAttachment(const DocumentId& id) {
    const auto attachment = Attachments(store_).find(id);
    if (!attachment || attachment->isLocked) {
        lackedAttachment_ = true;
        return std::nullopt;
    }
    KeptFiles files(store_);
    if (const auto kept = files.standingFor(*attachment)) {
        return layout().pathOf(*files.find(*kept));
    }
    const QString name = portableFileName(attachment->name);
    KeptFile file{.path = joinedPath(attachmentFolder, name),
                  .attachment = id,
                  .blob = attachment->blob.id,
                  .modified = store_.now()};
    if (!FileIndex(store_.sql).named(file.path).empty()) {
        file.path = joinedPath(joinedPath(attachmentFolder, shortId(id)), name);
    }
    // Each device with a linked folder makes this same document.
    files.add(
        file, {},
        DocumentId::fromDigest(QCryptographicHash::hash("file" + id.bytes(), QCryptographicHash::Sha256)));
    return file.path;
}

QString NoteTranslator::textFor(const Note& note, const QString& path) {
    lackedAttachment_ = false;
    return link_.note ? note.text().body
                      : withAttachmentPaths(fileTextOf(note, path, layout()), path,
                                            std::bind_front(&NoteTranslator::pathOfAttachment, this));
}

QString NoteTranslator::withIds(const QString& text, const QString& path, const QString& formerBody) {
    return withAttachmentIds(text, path, [&](const QString& linked) -> std::optional<DocumentId> {
        KeptFiles files(store_);
        // Two devices may have different ids for one file.
        for (const DocumentId& id : attachmentsIn(formerBody)) {
            if (pathOfAttachment(id) == linked) {
                return id;
            }
        }
        for (const DocumentId& id : FileIndex(store_.sql).named(linked)) {
            const auto attachment = Attachments(store_).find(files.find(id)->attachment);
            if (attachment && pathOfAttachment(attachment->id) == linked) {
                return attachment->id;
            }
        }
        return std::nullopt;
    });
}

void NoteTranslator::makeNotebooks(const std::set<QString>& folders) {
    std::map<std::pair<std::optional<DocumentId>, QString>, DocumentId> made;
    for (const QString& folder : folders) {
        const auto line = layout().notebooksAlong(folder);
        auto parent = line.empty() ? std::nullopt : std::optional(line.back());
        for (const auto names = notebookNamesIn(folder).mid(std::ssize(line)); const QString& name : names) {
            const auto [found, isNew] = made.try_emplace({parent, nameKey(name)});
            if (isNew) {
                found->second = Notebooks(store_).create({name, parent});
            }
            parent = found->second;
        }
    }
    if (!made.empty()) {
        layout_.reset();
    }
}

std::optional<DocumentId> NoteTranslator::notebookFor(const QString& path,
                                                      const std::optional<QString>& stated) {
    const QString folder = stated.value_or(folderOf(path));
    makeNotebooks({folder});
    const auto line = layout().notebooksAlong(folder);
    return line.empty() ? std::nullopt : std::optional(line.back());
}

Note NoteTranslator::changed(const DocumentId& id, const Note& note, const QString& formerPath,
                             const QString& path, const DecodedText& file) {
    Note next = note;
    if (link_.note) {
        next.edit({note.text().title, file.text}, note.modified());
        next.setTrashed(note.isTrashed());
        followProperties(next, statedIn(note.text().body), statedIn(file.text));
        return next;
    }
    next = withFileText(note, {formerPath, firstPath(formerPath, id)}, {path, firstPath(path, id)},
                        withIds(file.text, path, note.text().body), layout());
    NoteFile record = fileOf(next);
    const auto stated = record.isVerbatim() ? statedIn(file.text).notebook : std::nullopt;
    const bool wasStated = record.isVerbatim() && statedIn(note.text().body).notebook;
    if (stated ? !layout().statesNotebook(next) : wasStated || folderOf(path) != folderOf(formerPath)) {
        next.setNotebook(notebookFor(path, stated));
    }
    // Git may give each device other line ends, which is no change to the note.
    if (record.isVerbatim() && next.text().body != note.text().body) {
        record.form = file.form;
    }
    return withFile(next, record);
}

Note NoteTranslator::fresh(const QString& path, const DecodedText& file, Time modified) {
    isVault_ = isVault_ ? *isVault_ : QFileInfo(link_.path + "/.obsidian"_L1).isDir();
    const IncomingNote parsed = parseMarkdownFile(file.text);
    const StatedFields stated = statedIn(file.text);
    const Time changed = parsed.modified.value_or(modified);
    Note note = importedAt(Note::blank(changed), store_.now());
    note.edit(
        {firstCharacters(stated.title.value_or(stemOf(path)), maxTitleLength), withIds(file.text, path, {})},
        changed);
    note.setDates(parsed.created.value_or(changed), changed);
    followProperties(note, {}, stated);
    note.setNotebook(notebookFor(path, stated.notebook));
    // Another device has written it under a second path, and the note belongs at the first.
    const QString first = QString(path).remove(secondPathMark());
    const QString meant = stated.title && stemOf(first) == stemForTitle(*stated.title) ? first : path;
    return withFile(note,
                    {NoteFile::Maker::LinkedFolder, meant, displayTitle(note.text()), file.form, *isVault_});
}

void NoteTranslator::agree(LinkedFile& file, const Revision& version) {
    const Note note = *Note::from(version.content);
    file.state = LinkedFile::State::Present;
    file.revision = version.id;
    file.wanted = pathFor(version.content).value_or(QString());
    const QString text = textFor(note, file.path);
    file.shown = fileDigestOf(text.toUtf8());
    file.nextDigest = {};
    file.nextRevision.reset();
    for (const QString& trait : {text, textDigestOf(note.text()).text, file.path}) {
        file.remember(trait);
    }
}

} // namespace satchel
