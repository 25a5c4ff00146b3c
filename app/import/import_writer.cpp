#include "app/import/import_writer.h"

#include "app/import/note_update.h"
#include "app/index/note_index.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/notes/name_dates.h"
#include "app/notes/property_block.h"
#include "app/text/characters.h"
#include "app/text/file_names.h"
#include "app/text/paths.h"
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
        // A file's own text has it as a property.
        body.prepend(note.file.isVerbatim() ? QString() : QString(title + "\n\n"_L1));
        title = firstCharacters(title, maxTitleLength);
        note.problems +=
            Message::tr("The title was cut to 1,000 characters. All of it stands at the top of the note.");
    }
    note.tags = fittedNames(note.tags, note.problems);
    note.notebooks = fittedNotebooks(note.notebooks, note.problems);
}

QStringList notebooksIn(const QString& path) {
    QStringList problems;
    return fittedNotebooks(path.split(u'/'), problems);
}

QString folderForPath(const QString& notebook) {
    QStringList names = notebooksIn(notebook);
    std::ranges::transform(names, names.begin(), folderForNotebook);
    return names.join(u'/');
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

ImportWriter::ImportWriter(const SharedLibrary& library, Progress& progress, ImportOptions options,
                           const QString& location)
    : library_(library), progress_(progress), options_(std::move(options)),
      report_{.id = ImportId::generate(*Environment::system().random)},
      into_(notebooksIn(options_.notebook).join(u'/')), identities_(into_, location) {}

void ImportWriter::nameFormat(const QString& format) {
    if (!report_.formats.contains(format)) {
        report_.formats += format;
    }
}

void ImportWriter::begin(ImportSource& importSource) {
    attached_.clear();
    salt_ = saltOf(importSource);
    collection_ = saltedId(into_).text().first(8);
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

void ImportWriter::expect(const std::vector<ExpectedNote>& notes) {
    for (std::span left(notes); !left.empty();) {
        const auto part = left.first(std::min<size_t>(left.size(), library_.notesAtATime));
        write([&](StoreTransaction& open) { identities_.expect(open, part); });
        left = left.subspan(part.size());
    }
    if (const auto earlier = identities_.earlierImport()) {
        into_ = earlier->into;
        collection_ = earlier->collection.isEmpty() ? collection_ : earlier->collection;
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
    note.text.body = withProperties(note.text.body, propertiesOf(note));
    batch_.push_back({std::move(note), std::move(identity)});
    if (std::ssize(batch_) >= library_.notesAtATime ||
        batchCharacters_ >= library_.notesAtATime * charactersPerNote) {
        flush();
    }
}

void ImportWriter::flush() {
    std::vector<Outcome> outcomes;
    int kept = 0;
    write([&](StoreTransaction& open) {
        for (const Arrival& arrival : batch_) {
            outcomes.push_back(store(open, arrival));
        }
        if (!files_.empty()) {
            FolderLayout layout(open);
            for (const IncomingVaultFile& file : files_) {
                kept += keepImportedFile(open, layout, file, report_.id) ? 1 : 0;
            }
        }
    });
    for (size_t index = 0; index < batch_.size(); ++index) {
        count(batch_[index].note, outcomes[index]);
    }
    report_.files += kept;
    files_.clear();
    batch_.clear();
    batchCharacters_ = 0;
}

void ImportWriter::finish() {
    for (bool isLeft = true; isLeft;) {
        write([&](StoreTransaction& open) { isLeft = links_.bindSome(open, library_.notesAtATime); });
    }
}

void ImportWriter::count(const IncomingNote& note, Outcome outcome) {
    constexpr size_t mostSamples = 200;
    ++(outcome == Outcome::Known   ? report_.known
       : outcome == Outcome::Added ? report_.imported
                                   : report_.updated);
    if (outcome == Outcome::Known) {
        return;
    }
    QStringList problems = note.problems;
    if (outcome == Outcome::Disputed) {
        ++report_.conflicts;
        problems += Message::tr("It was changed in the same place here and in the export. Both versions are "
                                "kept, under Conflicts.");
    }
    problems.removeDuplicates();
    std::ranges::for_each(problems, std::bind_front(&ImportWriter::complain, this, note.item));
    if (report_.samples.size() < mostSamples) {
        report_.samples.push_back(
            {displayTitle(note.text), note.notebooks.join(u'/'), outcome != Outcome::Added});
    }
}

Note ImportWriter::noteFor(StoreTransaction& store, const Arrival& arrival, const QString& into) {
    const IncomingNote& incoming = arrival.note;
    const Time modified =
        incoming.modified.value_or(std::max(incoming.fileTime, incoming.created.value_or(incoming.fileTime)));
    began_ = began_.value_or(store.now());
    Note note = importedAt(Note::blank(modified), *began_);
    note.edit(incoming.text, modified);
    note.setDates(incoming.created.value_or(modified), modified);
    const QStringList notebooks = (notebooksIn(into) + incoming.notebooks).mid(0, maxNotebookDepth);
    note.setFiling(normalised({notebookFor(store, notebooks), incoming.tags, incoming.isPinned}));
    if (NoteFile file = incoming.file; file.isVerbatim()) {
        file.path = joinedPath(folderForPath(into), file.path);
        file.title = displayTitle(incoming.text);
        file.collection = collection_;
        note = withFile(note, file);
    }
    note.setTrashed(incoming.isTrashed);
    note.setFormerTitles(incoming.aliases);
    std::vector<ImportedLinks::Given> given;
    for (const IncomingLink& link : incoming.links) {
        if (link.note) {
            given.emplace_back(link.target, identities_.locate(store, *link.note));
        }
    }
    ImportOrigin origin = arrival.identity->source;
    // An import that names no notebook goes where the earlier one went.
    origin.place = origin.into == into ? origin.place : nameKey(joinedPath(into, origin.place));
    origin.into = into;
    QJsonObject fields = withOriginal(ImportedLinks::bound(note, given), origin).fields();
    ImportStamp{{report_.id}, arrival.identity->fingerprint}.writeTo(fields);
    return Note(fields);
}

ImportWriter::Outcome ImportWriter::storeKnown(StoreTransaction& store, const Arrival& arrival,
                                               const Note& known) {
    NoteIdentity& identity = *arrival.identity;
    const auto origin = importOriginOf(known);
    const QString into = origin ? origin->into : into_;
    report_.earlierNotebook = report_.earlierNotebook.value_or(into);
    const bool isNews = identity.isChanged && isNewsTo(store, identity.id, identity.source, arrival.note);
    if (options_.isPreview) {
        return isNews ? Outcome::Updated : Outcome::Known;
    }
    if (!isNews) {
        links_.add(store, identity.id, known,
                   isAsImported(known) ? ImportedLinks::Unbound::Bind : ImportedLinks::Unbound::Leave);
        return Outcome::Known;
    }
    identity.source.update = report_.id;
    Arrival placed = arrival;
    const bool stays = !origin || arrival.note.isFiledByFileName;
    // Or a notebook would be made that nothing goes into.
    placed.note.notebooks = stays ? QStringList() : placed.note.notebooks;
    const Note note = noteFor(store, placed, into);
    links_.add(store, identity.id, note, ImportedLinks::Unbound::Bind);
    const bool hasMoved = !stays && origin->place != importOriginOf(note)->place;
    return updateNote(store, identity.id, note, hasMoved ? FilingOnUpdate::Follow : FilingOnUpdate::Stay)
               ? Outcome::Disputed
               : Outcome::Updated;
}

ImportWriter::Outcome ImportWriter::store(StoreTransaction& store, const Arrival& arrival) {
    const DocumentId id = identities_.locate(store, *arrival.identity);
    const auto head = Document(store, id).head();
    if (const auto known = head ? Note::from(head->content) : std::nullopt) {
        return known->isLocked() ? Outcome::Known : storeKnown(store, arrival, *known);
    }
    if (options_.isPreview) {
        return Outcome::Added;
    }
    const Note note = noteFor(store, arrival, into_);
    arrival.identity->source = {};
    dropUnreadCopy(store, fileOf(note));
    links_.add(store, id, note, ImportedLinks::Unbound::Bind);
    // An earlier import of it may have been undone.
    const Revision first =
        Document(store, id).commit(head ? std::vector{*head} : std::vector<Revision>(), note.content());
    // Another device's edits of its own copy, and a later export's, are merged against this version.
    History(store, id).keep(first.id, Keep::Always);
    return Outcome::Added;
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
    const QStringList fitted = fittedNotebooks(notebooksIn(into_) + names, problems);
    if (!options_.isPreview) {
        write([&](StoreTransaction& open) { notebookFor(open, fitted); });
    }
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

Attachment ImportWriter::record(const QString& name, const BlobDraft& draft) {
    Attachment added{saltedId(draft.blob().id.text + name), withoutControls(name), draft.blob()};
    write([&](StoreTransaction& open) {
        added = options_.isPreview ? Attachments(open).findEqual(added).value_or(added)
                                   : Attachments(open).add(name, draft, added.id);
    });
    identities_.addAttachment(added);
    return added;
}

Result<Attachment> ImportWriter::attach(const QString& name, BlobDraft& draft) {
    const Status finished = options_.isPreview ? Done{} : unlessUnwritten(draft.finish());
    return finished ? Result<Attachment>(record(name, draft)) : finished.error();
}

void ImportWriter::keep(const QString& path, const ImportSource& importSource, ImportSource::File& file) {
    if (options_.isPreview) {
        take(file);
        ++report_.files;
        return;
    }
    const auto attached = attach(file.name().normalized(QString::NormalizationForm_C), importSource, file);
    if (!attached) {
        complain(file.path, attached.error().message);
        return;
    }
    const QString whole = joinedPath(folderForPath(into_), path);
    files_.push_back(
        {whole, *attached, file.modified, collection_, saltedId(whole + attached->blob.id.text)});
    if (std::ssize(files_) >= library_.notesAtATime) {
        flush();
    }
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
    // A preview has stored no note.
    std::vector<bool> taken(options_.isPreview ? names.size() : 0, true);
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
