#include "app/interchange/intake.h"

#include "app/library/library.h"
#include "app/library/links.h"
#include "app/library/note_index.h"
#include "app/library/notebooks.h"
#include "sync/store/blob_files.h"
#include "sync/store/document.h"
#include "sync/support/json.h"

#include <QJsonArray>
#include <QtEndian>

namespace satchel {
namespace {

constexpr qsizetype charactersPerNote = 3000;

QString cut(const QString& text, qsizetype length) {
    return text.left(text.size() > length && text[length].isLowSurrogate() ? length - 1 : length);
}

QStringList fittedNames(QStringList names, QStringList& problems) {
    for (QString& name : names) {
        name = name.simplified().normalized(QString::NormalizationForm_C);
        if (name.size() > maxNameLength) {
            problems +=
                Message::tr("The name “%1” was cut to 100 characters.").arg(name.left(maxTitleLength));
            name = cut(name, maxNameLength).trimmed();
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
    if (title.size() > maxTitleLength) {
        body.prepend(title + "\n\n"_L1);
        title = cut(title, maxTitleLength);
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

QByteArray digestOf(const IncomingNote& note) {
    // A file's own time changes when it is copied, so a note without a date is told from its like by its
    // place.
    const QJsonArray marks{note.text.title, QJsonArray::fromStringList(note.tags),
                           note.created ? QJsonValue(toMilliseconds(*note.created))
                                        : note.notebooks.join(u'/')};
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    hash.addData(serialize(marks));
    hash.addData(note.originalBody.value_or(note.text.body).toUtf8());
    for (const DocumentId& attachment : attachmentsIn(note.text.body)) {
        hash.addData(attachment.bytes());
    }
    return hash.result();
}

QString fingerprintOf(const QByteArray& digest, int twins) {
    return u"%1-%2"_s.arg(QString::fromLatin1(digest.first(15).toBase64())).arg(twins);
}

} // namespace

Intake::Intake(const SharedLibrary& library, Progress& progress)
    : library_(library), progress_(progress),
      report_{.id = ImportId::generate(*Environment::system().random)},
      serial_(Environment::system().random->generate()) {}

void Intake::begin(Package& package) {
    attached_.clear();
    for (const Package::File& file : package.files()) {
        progress_.total += file.size + 1;
    }
    advance(0);
}

void Intake::take(Package::File& file) {
    advance(std::exchange(file.isTaken, true) ? 0 : file.size + 1);
}

void Intake::advance(qint64 bytes) {
    progress_.done += bytes;
    if (progress_.isCancelled) {
        report_.wasCancelled = true;
        throw Stopped();
    }
}

void Intake::write(const std::function<void(StoreTransaction&)>& work) {
    advance(0);
    if (const Status written = library_.write(work); !written) {
        report_.failure = written.error();
        throw Stopped();
    }
}

void Intake::add(IncomingNote note) {
    fitToLimits(note);
    if (const Status fits = checkLimits(note.text); !fits) {
        skip(note.item, fits.error().message);
        return;
    }
    const QByteArray digest = digestOf(note);
    const int twins = twins_[qFromUnaligned<quint64>(digest.constData())]++;
    batchCharacters_ += note.text.body.size();
    note.originalBody.reset();
    batch_.push_back({std::move(note), fingerprintOf(digest, twins), twins});
    if (std::ssize(batch_) >= library_.notesAtATime ||
        batchCharacters_ >= library_.notesAtATime * charactersPerNote) {
        flush();
    }
}

void Intake::flush() {
    std::vector<const IncomingNote*> stored;
    write([&](StoreTransaction& open) {
        for (const Arrival& arrival : batch_) {
            if (!earlierCopy(open, arrival)) {
                store(open, arrival);
                stored.push_back(&arrival.note);
            }
        }
    });
    for (const IncomingNote* note : stored) {
        QStringList problems = note->problems;
        problems.removeDuplicates();
        std::ranges::for_each(problems, std::bind_front(&Intake::complain, this, note->item));
    }
    report_.imported += static_cast<int>(stored.size());
    report_.known += static_cast<int>(batch_.size() - stored.size());
    batch_.clear();
    batchCharacters_ = 0;
}

std::optional<DocumentId> Intake::earlierCopy(StoreTransaction& store, const Arrival& arrival) {
    const IncomingNote& note = arrival.note;
    auto imported = ImportIndex(store.sql).find(arrival.fingerprint);
    if (imported || !note.created || !note.modified) {
        return imported;
    }
    // It may come from an export of this very library.
    auto equal = NoteIndex(store.sql).createdAs(*note.created, displayTitle(note.text));
    std::erase_if(equal, [&](const DocumentId& id) { return Library(store).load(id).text() != note.text; });
    return std::ssize(equal) > arrival.twins ? std::optional(equal[arrival.twins]) : std::nullopt;
}

std::optional<DocumentId> Intake::earlierCopy(IncomingNote note) {
    fitToLimits(note);
    std::optional<DocumentId> found;
    write(
        [&](StoreTransaction& open) { found = earlierCopy(open, {note, fingerprintOf(digestOf(note), 0)}); });
    return found;
}

void Intake::store(StoreTransaction& store, const Arrival& arrival) {
    const IncomingNote& incoming = arrival.note;
    const Time modified =
        incoming.modified.value_or(std::max(incoming.fileTime, incoming.created.value_or(incoming.fileTime)));
    Note note = Note::blank(modified);
    note.edit(incoming.text, modified);
    note.setDates(incoming.created.value_or(modified), modified);
    note.setFiling(tidied({notebookFor(store, incoming.notebooks), incoming.tags, incoming.isPinned}));
    note.setTrashed(incoming.isTrashed);
    note.setFormerTitles(incoming.aliases);
    Content content = note.content();
    ImportStamp{report_.id, arrival.fingerprint}.addTo(*content.fields);

    // Ids that rise fill the pages of every index in order, where random ones would rewrite a page each.
    QByteArray id = DocumentId::generate(*store.environment.random).bytes();
    qToBigEndian(++serial_, id.data());
    Document(store, DocumentId::fromBytes(id)).commit({}, content);
}

std::optional<DocumentId> Intake::notebookFor(StoreTransaction& store, const QStringList& names) {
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
            QJsonObject stamp;
            ImportStamp{report_.id}.addTo(stamp);
            found->second = Notebooks(store).create({name, parent}, stamp);
        }
        parent = found->second;
    }
    return parent;
}

void Intake::addNotebook(const QStringList& names) {
    QStringList problems;
    write([&](StoreTransaction& open) { notebookFor(open, fittedNotebooks(names, problems)); });
    std::ranges::for_each(problems, std::bind_front(&Intake::complain, this, names.join(u'/')));
}

void Intake::skip(const QString& item, const QString& reason) {
    ++report_.unreadable;
    complain(item, reason);
}

void Intake::complain(const QString& item, const QString& reason) {
    report_.problems.push_back({item, reason});
}

std::unique_ptr<BlobDraft> Intake::newDraft() const {
    return std::make_unique<BlobDraft>(BlobFiles(library_.databasePath));
}

Result<Attachment> Intake::attach(const QString& name, BlobDraft& draft) {
    if (const Status finished = draft.finish(); !finished) {
        return finished.error();
    }
    Attachment added;
    write([&](StoreTransaction& open) { added = Attachments(open).add(name, draft); });
    return added;
}

Result<Attachment> Intake::attach(const QString& name, const QByteArray& bytes) {
    const auto draft = newDraft();
    const Status copied = draft->append(bytes);
    return copied ? attach(name, *draft) : copied.error();
}

Result<Attachment> Intake::attach(const QString& name, const Package& package, Package::File& file) {
    take(file);
    if (const auto earlier = attached_.find({&file, name}); earlier != attached_.end()) {
        return earlier->second;
    }
    if (file.size > maxBlobBytes) {
        return blobTooLarge();
    }
    const auto draft = newDraft();
    Package::Reader reader(package, file);
    for (auto part = reader.next(); !part || !part->isEmpty(); part = reader.next()) {
        advance(0);
        if (const Status copied = part ? draft->append(*part) : part.error(); !copied) {
            return copied.error();
        }
    }
    auto added = attach(name, *draft);
    if (added) {
        attached_.try_emplace({&file, name}, *added);
    }
    return added;
}

std::vector<bool> Intake::areNamesTaken(const QStringList& names) {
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

QString Intake::nameLeadingTo(const DocumentId& id, const QString& spare) {
    QString name = spare;
    write([&](StoreTransaction& open) {
        const auto head = Document(open, id).head();
        auto note = Note::from(head->content);
        if (!note) {
            return;
        }
        const QStringList names = QStringList{note->text().title} + note->formerTitles();
        if (const auto leads = std::ranges::find(
                names, id, [&](const QString& one) { return LinkIndex(open.sql).resolve(one); });
            leads != names.end()) {
            name = *leads;
        } else {
            note->setFormerTitles(note->formerTitles() << spare);
            Document(open, id).commit({*head}, note->content());
        }
    });
    return linkable(name);
}

} // namespace satchel
