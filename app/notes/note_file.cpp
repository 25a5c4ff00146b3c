#include "app/notes/note_file.h"

#include "app/text/paths.h"

namespace satchel {

NoteFile fileOf(const Note& note) {
    const QJsonValue file = note.fields()[NoteFile::field];
    const QString path = file["path"_L1].toString();
    // Another device may have written it.
    if (!file.isObject() || !isContainedPath(path) || !isNamedAsNote(path)) {
        return {};
    }
    return {static_cast<NoteFile::Maker>(file["maker"_L1].toInt()),
            path,
            file["title"_L1].toString(stemOf(path)),
            {static_cast<TextForm::Encoding>(file["encoding"_L1].toInt()),
             static_cast<TextForm::LineEnd>(file["lineEnd"_L1].toInt())},
            file["vault"_L1].toBool(),
            file["collection"_L1].toString()};
}

Note withFile(const Note& note, const NoteFile& file) {
    QJsonObject members{{u"path"_s, file.path}};
    const auto addUnless = [&members](QLatin1StringView name, const QJsonValue& value,
                                      const QJsonValue& usual) {
        members.insert(name, value == usual ? QJsonValue(QJsonValue::Undefined) : value);
    };
    addUnless("maker"_L1, static_cast<int>(file.maker), 0);
    addUnless("title"_L1, file.title, stemOf(file.path));
    addUnless("encoding"_L1, static_cast<int>(file.form.encoding), 0);
    addUnless("lineEnd"_L1, static_cast<int>(file.form.lineEnd), 0);
    addUnless("vault"_L1, file.isInVault, false);
    addUnless("collection"_L1, file.collection, QString());
    QJsonObject fields = note.fields();
    fields.insert(NoteFile::field, file.path.isEmpty() ? QJsonValue(QJsonValue::Undefined) : members);
    return Note(fields);
}

} // namespace satchel
