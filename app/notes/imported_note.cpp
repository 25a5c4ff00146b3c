#include "app/notes/imported_note.h"

#include "app/notes/note_file.h"
#include "sync/support/json.h"

#include <QCryptographicHash>

namespace satchel {
namespace {

constexpr QLatin1StringView originalField = "original"_L1;
constexpr QLatin1StringView identityMember = "identity"_L1;
constexpr QLatin1StringView placeMember = "place"_L1;
constexpr std::array recordedFields{Note::titleField, Note::bodyField, Note::notebookField,
                                    "tags"_L1,        "pinned"_L1,     "trashed"_L1};

// Undefined for a field that is not set.
QJsonValue digestOf(const QJsonValue& value) {
    constexpr qsizetype digestBytes = 12;
    if (!value.isString() && !value.isArray()) {
        return value;
    }
    const QByteArray bytes = value.isString() ? value.toString().toUtf8() : serialize(value.toArray());
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).first(digestBytes).toBase64());
}

QJsonValue recorded(const Note& note, QLatin1StringView member) {
    return note.fields()[originalField][member];
}

bool isOriginal(const Note& note, QLatin1StringView field) {
    return importOriginOf(note) && recorded(note, field) == digestOf(note.fields()[field]);
}

} // namespace

Note withOriginal(const Note& note, const ImportOrigin& source) {
    QJsonObject original{{identityMember, source.identity}, {placeMember, source.place}};
    for (const auto& [member, text] :
         {std::pair("key"_L1, source.key), std::pair("into"_L1, source.into),
          std::pair("location"_L1, source.location),
          std::pair("update"_L1, source.update ? source.update->text() : QString())}) {
        original.insert(member, text.isEmpty() ? QJsonValue(QJsonValue::Undefined) : text);
    }
    for (const QLatin1StringView field : recordedFields) {
        original.insert(field, digestOf(note.fields()[field]));
    }
    QJsonObject fields = note.fields();
    fields.insert(originalField, original);
    return Note(fields);
}

std::optional<ImportOrigin> importOriginOf(const Note& note) {
    if (!note.fields()[originalField].isObject()) {
        return std::nullopt;
    }
    const auto text = [&note](QLatin1StringView member) { return recorded(note, member).toString(); };
    return ImportOrigin{text(identityMember), text(placeMember),   text("key"_L1),
                        text("into"_L1),      text("location"_L1), ImportId::parse(text("update"_L1))};
}

QStringList importFields() {
    return {originalField, u"fingerprint"_s};
}

QString importedDigestOf(const QString& body) {
    return digestOf(body).toString();
}

QString importedDigestOf(const Note& note) {
    return recorded(note, Note::bodyField).toString();
}

Note lastImportedBetween(const Note& edited, const Note& incoming) {
    QJsonObject base = edited.fields();
    for (const QLatin1StringView field : recordedFields) {
        if (!isOriginal(edited, field)) {
            const bool isUnchanged = recorded(edited, field) == digestOf(incoming.fields()[field]);
            base.insert(field, isUnchanged ? incoming.fields()[field] : QJsonValue());
        }
    }
    return Note(base);
}

bool isAsImported(const Note& note) {
    return std::ranges::all_of(recordedFields, std::bind_front(isOriginal, std::cref(note)));
}

Note withoutImport(const Note& note) {
    QJsonObject fields = note.fields();
    fields.remove(originalField);
    fields.remove(NoteFile::field);
    ImportStamp().writeTo(fields);
    return Note(fields);
}

std::optional<Note> alignImports(const std::optional<Note>& ancestor, Note& mine, Note& theirs) {
    const auto order = [](const Note& note) {
        return std::pair(ImportStamp::of(note.fields()).imports,
                         serialize(note.fields()[originalField].toObject()).toStdString());
    };
    if (!importOriginOf(mine) || !importOriginOf(theirs)) {
        return ancestor;
    }
    // The first decides what differs by device, such as the id of a notebook that each has made.
    const bool isMineFirst = order(mine) < order(theirs);
    Note& first = isMineFirst ? mine : theirs;
    Note& second = isMineFirst ? theirs : mine;
    ImportStamp stamp = ImportStamp::of(first.fields());
    stamp.imports.merge(ImportStamp::of(second.fields()).imports);
    if (stamp.imports.size() < 2) {
        return ancestor;
    }
    QJsonObject base = ancestor ? ancestor->fields() : QJsonObject();
    QJsonObject firstFields = first.fields();
    QJsonObject secondFields = second.fields();
    for (const QLatin1StringView field : recordedFields) {
        if (ancestor && !isOriginal(*ancestor, field)) {
            continue;
        }
        if (isOriginal(first, field)) {
            base.insert(field, first.fields()[field]);
            if (isOriginal(second, field)) {
                secondFields.insert(field, first.fields()[field]);
            }
        } else if (isOriginal(second, field)) {
            base.insert(field, second.fields()[field]);
        } else if (!ancestor || recorded(*ancestor, field) != recorded(first, field) ||
                   recorded(first, field) != recorded(second, field)) {
            base.insert(field, QJsonValue::Null);
        }
    }
    secondFields.insert(originalField, first.fields()[originalField]);
    stamp.writeTo(firstFields);
    stamp.writeTo(secondFields);
    first = Note(firstFields);
    second = Note(secondFields);
    return Note(base);
}

} // namespace satchel
