#include "app/cli/commands.h"
#include "app/library/attachments.h"
#include "app/library/library.h"
#include "app/library/shelves.h"
#include "app/search/search.h"
#include "app/search/search_index.h"

namespace satchel::cli {
namespace {

QJsonObject toJson(const NoteSummary& note, const NotebookTree& notebooks) {
    return {{u"id"_s, note.id.text()},
            {u"title"_s, note.title},
            {u"notebook"_s, notebooks.path(note.filing.notebook)},
            {u"tags"_s, QJsonArray::fromStringList(note.filing.tags)},
            {u"created"_s, toIsoUtc(note.created)},
            {u"modified"_s, toIsoUtc(note.modified)}};
}

} // namespace

ExitCode newNote(const Invocation& call) {
    const auto body = readStandardInput();
    if (!body) {
        return failWithAdvice(body.error());
    }
    const NoteText text{call.parser.value(u"title"_s), *body};
    const auto id = call.store.write([&](StoreTransaction& store) {
        return Library(store).create(text, {Notebooks(store).findOrCreate(call.parser.value(u"notebook"_s)),
                                            call.parser.values(u"tag"_s)});
    });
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
        QJsonObject object = toJson(*NoteIndex(store.sql).find(call.noteId()), NotebookTree(store.sql));
        object["body"_L1] = note.text().body;
        object["trashed"_L1] = note.isTrashed();
        QJsonArray attachments;
        for (const DocumentId& id : attachmentsIn(note.text().body)) {
            if (const auto file = Attachments(store).find(id)) {
                attachments.append(
                    QJsonObject{{u"id"_s, id.text()},
                                {u"name"_s, file->name},
                                {u"size"_s, file->blob.size},
                                {u"sha256"_s, file->blob.id.text},
                                {u"waiting"_s, !BlobFiles(store.databasePath).has(file->blob)}});
            }
        }
        object["attachments"_L1] = attachments;
        return object;
    });
    return json ? call.reply(*json, (*json)["body"_L1].toString()) : failWithAdvice(json.error());
}

ExitCode listNotes(const Invocation& call) {
    const Section section = call.parser.isSet(u"trash"_s) ? Section::Trash : Section::All;
    Listing listing(call);
    const Status listed = call.store.read([&](StoreTransaction& store) {
        const NotebookTree notebooks(store.sql);
        Shelves(store.sql).forEach(section, [&](const NoteSummary& note) {
            listing.add(toJson(note, notebooks), {note.id.text(), localTime(note.modified), note.title});
        });
    });
    return listed ? listing.finish() : failWithAdvice(listed.error());
}

ExitCode searchNotes(const Invocation& call) {
    constexpr int mostResults = 1'000'000;
    const int limit = std::min(call.parser.value(u"limit"_s).toInt(), mostResults);
    if (limit < 1) {
        return fail(Message::tr("--limit needs a whole number above 0."), ExitCode::Usage);
    }
    if (const Status current = call.store.write(&SearchIndex::catchUp); !current) {
        return failWithAdvice(current.error());
    }
    Listing listing(call);
    const Status listed = call.store.read([&](StoreTransaction& store) {
        const NotebookTree notebooks(store.sql);
        for (const NoteSummary& note :
             search(store, SearchQuery(call.operands.front()), SearchIn::Notes, limit)) {
            QJsonObject json = toJson(note, notebooks);
            json["snippet"_L1] = note.preview.isEmpty() ? note.title : note.preview;
            listing.add(json, {note.id.text(), note.title, note.preview});
        }
    });
    return listed ? listing.finish() : failWithAdvice(listed.error());
}

ExitCode deleteNote(const Invocation& call) {
    return call.change([&](StoreTransaction& store) { Library(store).setTrashed(call.noteId(), true); });
}

ExitCode restoreNote(const Invocation& call) {
    return call.change([&](StoreTransaction& store) { Library(store).setTrashed(call.noteId(), false); });
}

} // namespace satchel::cli
