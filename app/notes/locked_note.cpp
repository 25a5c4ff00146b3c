#include "app/notes/locked_note.h"

#include "app/notes/attachment_address.h"

namespace satchel {
namespace {

constexpr QLatin1StringView filesField = "lockedFiles"_L1;
// It is never stored.
constexpr QLatin1StringView damageField = "failedToOpen"_L1;
constexpr QLatin1StringView sourceField = "lockedFrom"_L1;
constexpr std::array readableFields{Note::titleField, Note::notebookField, "movedTo"_L1,
                                    "trashed"_L1,     "pinned"_L1,         "created"_L1,
                                    "modified"_L1,    "lockTurns"_L1,      sourceField};

QJsonObject readablePartOf(const QJsonObject& fields) {
    QJsonObject readable;
    for (const QLatin1StringView name : readableFields) {
        readable.insert(name, fields[name]);
    }
    return readable;
}

// Satchel 0.1.0 shows this as the other side of a conflict, and keeps the attachments that it names.
QString standInBodyOf(const Note& note) {
    QStringList lines{u"This note is locked. Update Satchel to read it."_s};
    std::ranges::transform(attachmentsIn(note.text().body), std::back_inserter(lines), attachmentAddress);
    std::ranges::transform(listedFilesOf(note), std::back_inserter(lines), attachmentAddress);
    return lines.join(u'\n');
}

Note withField(const Note& note, QLatin1StringView name, const QJsonValue& value) {
    QJsonObject fields = note.fields();
    fields.insert(name, value);
    return Note(fields);
}

} // namespace

Note outsideOf(const Note& note) {
    if (!note.isLocked()) {
        return note;
    }
    QJsonObject fields = readablePartOf(note.fields());
    fields[Seal::field] = QJsonObject();
    return Note(fields);
}

Content outsideOf(const Content& content) {
    const auto note = Note::from(content);
    return note && note->isLocked() ? outsideOf(*note).content() : content;
}

Content sealedNote(const DocumentId& id, const Note& note, const KeyRing& held) {
    QJsonObject stored = readablePartOf(note.fields());
    QJsonObject secret = note.fields();
    Lock().writeTo(secret);
    for (const QLatin1StringView name : readableFields) {
        secret.remove(name);
    }
    if (!note.isSealed()) {
        stored[Note::bodyField] = standInBodyOf(note);
        stored[Seal::field] = Seal::forLock(note.lock().id, held).close(id, secret);
        return {Note::lockedKind, stored};
    }
    stored.insert(Note::bodyField, secret.take(Note::bodyField));
    stored.insert(Seal::field, secret.take(Seal::field));
    secret.remove(damageField);
    if (!secret.isEmpty()) {
        throw Rollback(noteIsLocked());
    }
    return {Note::lockedKind, stored};
}

Note unsealedNote(const DocumentId& id, const QJsonObject& stored, const KeyRing& held) {
    QJsonObject fields = readablePartOf(stored);
    const QJsonObject sealed = stored[Seal::field].toObject();
    Lock{Lock::of(stored).turns, Seal::lockOf(sealed)}.writeTo(fields);
    const auto seal = Seal::of(sealed, held);
    const auto secret = seal ? seal->open(id, sealed) : std::nullopt;
    if (!secret) {
        fields.insert(Note::bodyField, stored[Note::bodyField]);
        fields[Seal::field] = sealed;
        if (keyOf(Seal::lockOf(sealed), held) != nullptr) {
            fields[damageField] = true;
        }
        return Note(fields);
    }
    // Anyone can seal a box, so nothing in it has a say in how the note is locked.
    const Lock lock = Lock::of(fields);
    for (auto field = secret->begin(); field != secret->end(); ++field) {
        if (field.key() != Seal::field && std::ranges::count(readableFields, field.key()) == 0) {
            fields.insert(field.key(), field.value());
        }
    }
    lock.writeTo(fields);
    return Note(fields);
}

bool failedToOpen(const Note& note) {
    return note.fields().contains(damageField);
}

Note withoutStraySeal(const Note& note) {
    QJsonObject fields = note.fields();
    fields.remove(Seal::field);
    Lock{note.lock().turns & ~1, {}}.writeTo(fields);
    return Note(fields);
}

std::vector<DocumentId> listedFilesOf(const Note& note) {
    return attachmentsIn(note.fields()[filesField].toString());
}

Note withListedFiles(const Note& note, const std::vector<DocumentId>& attachments) {
    QStringList addresses;
    std::ranges::transform(attachments, std::back_inserter(addresses), attachmentAddress);
    return withField(note, filesField,
                     addresses.isEmpty() ? QJsonValue::Undefined : QJsonValue(addresses.join(u' ')));
}

Note withLockSource(const Note& note, const std::optional<RevisionId>& plain) {
    return withField(note, sourceField, plain ? QJsonValue(plain->text()) : QJsonValue::Undefined);
}

bool areLockedFromOneVersion(const Note& one, const Note& other) {
    return one.isLocked() && other.isLocked() && one.fields().contains(sourceField) &&
           readablePartOf(one.fields()) == readablePartOf(other.fields());
}

} // namespace satchel
