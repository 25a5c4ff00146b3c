#include "app/import/import_writer.h"

#include "app/index/note_index.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/notes/name_dates.h"
#include "app/text/characters.h"
#include "sync/store/blob_files.h"
#include "sync/store/document.h"

#include <QCryptographicHash>

namespace satchel {
namespace {

constexpr qsizetype charactersPerNote = 3000;

QStringList fittedNames(QStringList names, QStringList& problems) {
    for (QString& name : names) {
        name = name.simplified().normalized(QString::NormalizationForm_C);
        if (!fitsIn(name, maxNameLength)) {
            problems += Message::tr("The name “%1” was cut to 100 characters.")
                            .arg(firstCharacters(name, maxTitleLength));
            name = firstCharacters(name, maxNameLength).trimmed();
        }
    }
    names.removeAll(QString());
    return names;
}

QStringList fittedNotebooks(const QStringList& given, QStringList& problems) {
    QStringList names = fittedNames(given, problems).replaceInStrings(u"/"_s, u"-"_s);
    if (names.size() > maxNotebookDepth) {
        problems += Message::tr("Notebooks can be nested at most 64 deep.");
        names.resize(maxNotebookDepth);
    }
    return names;
}

void fitToLimits(IncomingNote& note) {
    auto& [title, body] = note.text;
    if (!fitsIn(title, maxTitleLength)) {
        body.prepend(title + "\n\n"_L1);
        title = firstCharacters(title, maxTitleLength);
        note.problems +=
            Message::tr("The title was cut to 1,000 characters. All of it stands at the top of the note.");
    }
    if (!note.foot.isEmpty()) {
        // The empty line keeps the rule from making a heading of the text above.
        const auto gap = body.isEmpty() || body.endsWith("\n\n"_L1) ? ""_L1
                         : body.endsWith(u'\n')                     ? "\n"_L1
                                                                    : "\n\n"_L1;
        body += gap + (body.isEmpty() ? ""_L1 : "---\n"_L1) + note.foot.join(u'\n') + u'\n';
    }
    note.tags = fittedNames(note.tags, note.problems);
    note.notebooks = fittedNotebooks(note.notebooks, note.problems);
}

// It is the same for a folder and for an archive of it.
QByteArray saltOf(ImportSource& importSource) {
    constexpr size_t sampledFiles = 16;
    constexpr qint64 sampledBytes = 1 << 16;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (size_t number = 0; ImportSource::File & file : importSource.files()) {
        hash.addData(QByteArray::number(file.size) + ' ');
        // A file that cannot be read is reported when its turn comes.
        if (const auto start =
                number++ < sampledFiles ? importSource.read(file, sampledBytes) : QByteArray()) {
            hash.addData(start->left(sampledBytes));
        }
    }
    return hash.result();
}

} // namespace

ImportWriter::ImportWriter(const SharedLibrary& library, Progress& progress, ImportOptions options)
    : library_(library), progress_(progress), options_(std::move(options)),
      report_{.id = ImportId::generate(*Environment::system().random)} {}

void ImportWriter::nameFormat(const QString& format) {
    if (!report_.formats.contains(format)) {
        report_.formats += format;
    }
}

void ImportWriter::begin(ImportSource& importSource) {
    attached_.clear();
    salt_ = saltOf(importSource);
    for (const ImportSource::File& file : importSource.files()) {
        progress_.total += file.size + 1;
    }
    advance(0);
}

void ImportWriter::take(ImportSource::File& file) {
    advance(std::exchange(file.isTaken, true) ? 0 : file.size + 1);
}

void ImportWriter::advance(qint64 bytes) {
    progress_.done += bytes;
    if (progress_.isCancelled) {
        report_.wasCancelled = true;
        throw Stopped();
    }
}

void ImportWriter::write(const std::function<void(StoreTransaction&)>& work) {
    advance(0);
    if (const Status written = library_.write(work); !written) {
        report_.failure = written.error();
        throw Stopped();
    }
}

std::shared_ptr<NoteIdentity> ImportWriter::identify(IncomingNote note) {
    fitToLimits(note);
    return checkLimits(note.text) ? identities_.identify(note) : nullptr;
}

void ImportWriter::add(IncomingNote note, std::shared_ptr<NoteIdentity> identity) {
    fitToLimits(note);
    if (const Status fits = checkLimits(note.text); !fits) {
        skip(note.item, fits.error().message);
        return;
    }
    if (!identity) {
        identity = identities_.identify(note);
    }
    batchCharacters_ += note.text.body.size();
    note.originalBody.reset();
    batch_.push_back({std::move(note), std::move(identity)});
    if (std::ssize(batch_) >= library_.notesAtATime ||
        batchCharacters_ >= library_.notesAtATime * charactersPerNote) {
        flush();
    }
}

void ImportWriter::flush() {
    std::vector<const IncomingNote*> stored;
    write([&](StoreTransaction& open) {
        for (const Arrival& arrival : batch_) {
            if (store(open, arrival)) {
                stored.push_back(&arrival.note);
            }
        }
    });
    for (const IncomingNote* note : stored) {
        QStringList problems = note->problems;
        problems.removeDuplicates();
        std::ranges::for_each(problems, std::bind_front(&ImportWriter::complain, this, note->item));
    }
    report_.imported += static_cast<int>(stored.size());
    report_.known += static_cast<int>(batch_.size() - stored.size());
    batch_.clear();
    batchCharacters_ = 0;
}

void ImportWriter::finish() {
    for (bool isLeft = true; isLeft;) {
        write([&](StoreTransaction& open) { isLeft = links_.bindSome(open, library_.notesAtATime); });
    }
}

bool ImportWriter::store(StoreTransaction& store, const Arrival& arrival) {
    const IncomingNote& incoming = arrival.note;
    NoteIdentity& identity = *arrival.identity;
    const DocumentId id = identities_.locate(store, identity);
    Document document(store, id);
    const auto head = document.head();
    if (const auto known = head ? Note::from(head->content) : std::nullopt) {
        links_.add(store, id, *known,
                   isAsImported(*known) ? ImportedLinks::Unbound::Bind : ImportedLinks::Unbound::Leave);
        return false;
    }
    const Time modified =
        incoming.modified.value_or(std::max(incoming.fileTime, incoming.created.value_or(incoming.fileTime)));
    began_ = began_.value_or(store.now());
    Note note = importedAt(Note::blank(modified), *began_);
    note.edit(incoming.text, modified);
    note.setDates(incoming.created.value_or(modified), modified);
    note.setFiling(normalised({notebookFor(store, incoming.notebooks), incoming.tags, incoming.isPinned}));
    note.setTrashed(incoming.isTrashed);
    note.setFormerTitles(incoming.aliases);
    std::vector<ImportedLinks::Given> given;
    for (const IncomingLink& link : incoming.links) {
        if (link.note) {
            given.emplace_back(link.target, identities_.locate(store, *link.note));
        }
    }
    note = ImportedLinks::bound(note, given);
    links_.add(store, id, note, ImportedLinks::Unbound::Bind);

    Content content = withOriginal(note, std::exchange(identity.source, {})).content();
    ImportStamp{{report_.id}, std::exchange(identity.fingerprint, {})}.writeTo(*content.fields);
    // An earlier import of it may have been undone.
    const Revision first = document.commit(head ? std::vector{*head} : std::vector<Revision>(), content);
    // Another device's edits of its own copy are merged against this version.
    History(store, id).keep(first.id, Keep::Always);
    return true;
}

std::optional<DocumentId> ImportWriter::notebookFor(StoreTransaction& store, const QStringList& names) {
    if (!notebooks_) {
        notebooks_.emplace();
        for (const NotebookTree tree(store.sql); const auto& [id, notebook] : tree.all()) {
            notebooks_->try_emplace({notebook.parent, nameKey(notebook.name)}, id);
        }
    }
    std::optional<DocumentId> parent;
    for (const QString& name : names) {
        const auto [found, isNew] = notebooks_->try_emplace({parent, nameKey(name)});
        if (isNew) {
            found->second = makeNotebook(store, {name, parent});
        }
        parent = found->second;
    }
    return parent;
}

DocumentId ImportWriter::makeNotebook(StoreTransaction& store, const Notebook& notebook) {
    const ImportStamp stamp{{report_.id}, Notebooks::fingerprintOf(notebook)};
    DocumentId id = saltedId(stamp.fingerprint);
    // An earlier import's may have been renamed or deleted.
    while (Document(store, id).headId()) {
        id = saltedId(id.text());
    }
    QJsonObject fields;
    stamp.writeTo(fields);
    Notebooks(store).create(notebook, fields, id);
    // Another device's rename of its own copy is merged against this version.
    History(store, id).keep(*Document(store, id).headId(), Keep::Always);
    return id;
}

DocumentId ImportWriter::saltedId(const QString& subject) const {
    return DocumentId::fromDigest(
        QCryptographicHash::hash(salt_ + subject.toUtf8(), QCryptographicHash::Sha256));
}

void ImportWriter::addNotebook(const QStringList& names) {
    QStringList problems;
    write([&](StoreTransaction& open) { notebookFor(open, fittedNotebooks(names, problems)); });
    std::ranges::for_each(problems, std::bind_front(&ImportWriter::complain, this, names.join(u'/')));
}

void ImportWriter::skip(const QString& item, const QString& reason) {
    ++report_.unreadable;
    complain(item, reason);
}

void ImportWriter::complain(const QString& item, const QString& reason) {
    report_.problems.push_back({item, reason});
}

Status ImportWriter::unlessUnwritten(const Status& drafted) {
    if (!drafted && drafted.error().cause == Cause::Storage) {
        report_.failure = drafted.error();
        throw Stopped();
    }
    return drafted;
}

std::unique_ptr<BlobDraft> ImportWriter::newDraft() const {
    return std::make_unique<BlobDraft>(BlobFiles(library_.databasePath));
}

Result<Attachment> ImportWriter::attach(const QString& name, BlobDraft& draft) {
    if (const Status finished = unlessUnwritten(draft.finish()); !finished) {
        return finished.error();
    }
    const DocumentId id = saltedId(draft.blob().id.text + name);
    Attachment added;
    write([&](StoreTransaction& open) { added = Attachments(open).add(name, draft, id); });
    identities_.addAttachment(added);
    return added;
}

Result<Attachment> ImportWriter::attach(const QString& name, const QByteArray& bytes) {
    const auto draft = newDraft();
    const Status copied = unlessUnwritten(draft->append(bytes));
    return copied ? attach(name, *draft) : copied.error();
}

Result<Attachment> ImportWriter::attach(const QString& name, const ImportSource& importSource,
                                        ImportSource::File& file) {
    take(file);
    if (const auto earlier = attached_.find({&file, name}); earlier != attached_.end()) {
        return earlier->second;
    }
    if (file.size > maxBlobBytes) {
        return blobTooLarge();
    }
    const auto draft = newDraft();
    ImportSource::Reader reader(importSource, file);
    for (auto part = reader.next(); !part || !part->isEmpty(); part = reader.next()) {
        advance(0);
        if (const Status copied = part ? unlessUnwritten(draft->append(*part)) : part.error(); !copied) {
            return copied.error();
        }
    }
    auto added = attach(name, *draft);
    if (added) {
        attached_.try_emplace({&file, name}, *added);
    }
    return added;
}

std::vector<bool> ImportWriter::areNamesTaken(const QStringList& names) {
    constexpr qsizetype namesAtATime = 2000;
    std::vector<bool> taken;
    while (std::ssize(taken) < names.size()) {
        write([&](StoreTransaction& open) {
            for (const auto part = names.mid(std::ssize(taken), namesAtATime); const QString& name : part) {
                taken.push_back(LinkIndex(open.sql).resolve(name).has_value());
            }
        });
    }
    return taken;
}

} // namespace satchel
