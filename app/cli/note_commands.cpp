#include "app/cli/commands.h"
#include "app/library/library.h"
#include "app/library/note_index.h"
#include "sync/support/json.h"

namespace satchel::cli {
namespace {

QJsonObject toJson(const NoteSummary& note) {
    return {{u"id"_s, note.id.text()},
            {u"title"_s, note.title},
            {u"notebook"_s, QString()},
            {u"tags"_s, QJsonArray()},
            {u"created"_s, toIsoUtc(note.created)},
            {u"modified"_s, toIsoUtc(note.modified)}};
}

QString toLine(const NoteSummary& note) {
    return u"%1  %2  %3\n"_s.arg(note.id.text(), toLocalTime(note.modified).toString(u"yyyy-MM-dd HH:mm"),
                                 printable(note.title));
}

} // namespace

ExitCode newNote(const Invocation& call) {
    const auto body = readStandardInput();
    if (!body) {
        return failWithAdvice(body.error());
    }
    const NoteText text{call.parser.value(u"title"_s), *body};
    const auto id = call.store.write([&](StoreTransaction& store) { return Library(store).create(text); });
    if (!id) {
        return failWithAdvice(id.error());
    }
    call.announceChange();
    return call.reply(QJsonObject{{u"id"_s, id->text()}}, id->text() + u'\n');
}

ExitCode writeNote(const Invocation& call) {
    const auto body = readStandardInput();
    if (!body) {
        return failWithAdvice(body.error());
    }
    return call.change([&](StoreTransaction& store) { Library(store).writeBody(call.noteId(), *body); });
}

ExitCode showNote(const Invocation& call) {
    const auto json = call.store.read([&](StoreTransaction& store) {
        const Note note = Library(store).load(call.noteId());
        QJsonObject object = toJson(*NoteIndex(store.sql).find(call.noteId()));
        object["body"_L1] = note.text().body;
        object["trashed"_L1] = note.isTrashed();
        object["attachments"_L1] = QJsonArray();
        return object;
    });
    return json ? call.reply(*json, (*json)["body"_L1].toString()) : failWithAdvice(json.error());
}

ExitCode listNotes(const Invocation& call) {
    constexpr qsizetype flushBytes = 1 << 16;
    const Section section = call.parser.isSet(u"trash"_s) ? Section::Trash : Section::All;
    // Printed as it is read, so that memory does not grow with the library.
    QByteArray output = call.wantsJson() ? "[" : "";
    QByteArray separator;
    ExitCode printed = ExitCode::Done;
    const Status listed = call.store.read([&](StoreTransaction& store) {
        NoteIndex(store.sql).forEach(section, [&](const NoteSummary& note) {
            output += call.wantsJson() ? std::exchange(separator, ",") + serialize(toJson(note))
                                       : toLine(note).toUtf8();
            if (output.size() > flushBytes && printed == ExitCode::Done) {
                printed = print(std::exchange(output, {}));
            }
        });
    });
    if (!listed) {
        return failWithAdvice(listed.error());
    }
    return printed == ExitCode::Done ? print(output + (call.wantsJson() ? "]\n" : "")) : printed;
}

ExitCode deleteNote(const Invocation& call) {
    return call.change([&](StoreTransaction& store) { Library(store).setTrashed(call.noteId(), true); });
}

ExitCode restoreNote(const Invocation& call) {
    return call.change([&](StoreTransaction& store) { Library(store).setTrashed(call.noteId(), false); });
}

} // namespace satchel::cli
