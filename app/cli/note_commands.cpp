#include "app/cli/commands.h"
#include "app/index/file_index.h"
#include "app/index/link_index.h"
#include "app/library/attachments.h"
#include "app/library/kept_files.h"
#include "app/search/late_indexing.h"
#include "app/search/search.h"
#include "app/service/list_operations.h"
#include "app/service/note_operations.h"

#include <set>

namespace satchel::cli {
namespace {

QJsonObject toJson(const NoteSummary& note, const NotebookTree& notebooks) {
    // In a vault, that is how notes are tagged.
    const QStringList tags =
        note.isFromFile ? normalised({.tags = note.filing.tags + note.textTags}).tags : note.filing.tags;
    return {{u"id"_s, note.id.text()},
            {u"title"_s, note.title},
            {u"notebook"_s, notebooks.path(note.filing.notebook)},
            {u"tags"_s, QJsonArray::fromStringList(tags)},
            {u"created"_s, toIsoUtc(note.created)},
            {u"modified"_s, toIsoUtc(note.modified)},
            {u"locked"_s, note.isLocked}};
}

} // namespace

ExitCode newNote(const Invocation& call) {
    const auto body = readStandardInput();
    if (!body) {
        return failWithAdvice(body.error());
    }
    const NoteText text{call.parser.value(u"title"_s), *body};
    const auto id = call.run(
        op::createNote(text, {.tags = call.parser.values(u"tag"_s)}, call.parser.value(u"notebook"_s)));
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
    return call.changeNote(op::writeBody, *body);
}

ExitCode editNote(const Invocation& call) {
    if (call.parser.isSet(u"pin"_s) && call.parser.isSet(u"unpin"_s)) {
        return fail(Message::tr("Choose one of --pin and --unpin."), ExitCode::Usage);
    }
    const QCommandLineParser& options = call.parser;
    const auto given = [&options](const QString& name) {
        return options.isSet(name) ? std::optional(options.value(name)) : std::nullopt;
    };
    const bool pins = options.isSet(u"pin"_s);
    return call.changeNote(
        op::editNote, op::NoteEdit{given(u"title"_s), given(u"notebook"_s), options.values(u"add-tag"_s),
                                   options.values(u"remove-tag"_s),
                                   pins || options.isSet(u"unpin"_s) ? std::optional(pins) : std::nullopt});
}

ExitCode showNote(const Invocation& call) {
    const auto json = call.store.read([&](StoreTransaction& store) {
        const Note note = Library(store).load(call.noteId());
        NoteSummary row = *NoteIndex(store.sql).find(call.noteId());
        // The list has no tags for a locked note.
        row.filing = note.filing();
        QJsonObject object = toJson(row, NotebookTree(store.sql));
        object["body"_L1] = note.text().body;
        object["trashed"_L1] = note.isTrashed();
        QJsonArray attachments;
        for (const DocumentId& id : KeptFiles(store).attachmentsOf(note)) {
            if (const auto file = Attachments(store).find(id)) {
                attachments.append(
                    QJsonObject{{u"id"_s, id.text()},
                                {u"name"_s, file->name},
                                {u"size"_s, file->size},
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
        CollectionIndex(store.sql).forEach(section, [&](const NoteSummary& note) {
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
    const SearchQuery query(call.operands.front());
    if (const auto& problem = query.problem()) {
        const QString message = printable(u"%1: %2"_s.arg(
            query.typed().mid(problem->typed.begin, problem->typed.size()).left(80), problem->message));
        if (query.isBroken()) {
            return fail(message, ExitCode::Usage);
        }
        printNotice(message);
    }
    if (const auto indexed = indexLate(call.store, Progress(), WordIndex::mostUnlisted); !indexed) {
        printNotice(Message::tr("The search index could not be completed.") + u' ' + indexed.error().message);
    }
    // Only an index that is behind is written to, so that a search works on a full disk.
    for (auto isBehind = call.run(op::isSearchBehind()); !isBehind || *isBehind;
         isBehind = call.run(op::isSearchBehind())) {
        if (const Status caughtUp = isBehind ? call.run(op::catchUpSearch()) : isBehind.error(); !caughtUp) {
            return failWithAdvice(caughtUp.error());
        }
    }
    Listing listing(call);
    const Status listed = call.store.read([&](StoreTransaction& store) {
        const NotebookTree notebooks(store.sql);
        const std::vector<NoteSummary> found = search(store, query, SearchIn::Notes, limit);
        if (const auto near =
                found.empty() && !call.wantsJson() ? nearMiss(store, query, SearchIn::Notes) : std::nullopt) {
            printNotice(Message::tr("Nothing was found. Try “%1”.").arg(printable(near->typed())));
        }
        for (const NoteSummary& note : found) {
            QJsonObject json = toJson(note, notebooks);
            json["snippet"_L1] = note.preview.isEmpty() ? note.title : note.preview;
            listing.add(json, {note.id.text(), note.title, note.preview});
        }
    });
    return listed ? listing.finish() : failWithAdvice(listed.error());
}

ExitCode deleteNote(const Invocation& call) {
    return call.changeNote(op::setTrashed, true);
}

ExitCode restoreNote(const Invocation& call) {
    return call.changeNote(op::setTrashed, false);
}

ExitCode listLinks(const Invocation& call) {
    QJsonArray to;
    QJsonArray from;
    QString lines;
    const Status listed = call.store.read([&](StoreTransaction& store) {
        const DocumentId id = call.noteId();
        LinkIndex index(store.sql);
        std::set<std::pair<QString, std::optional<DocumentId>>> seen;
        const Note own = Library(store).load(id);
        for (const BoundLink& link : index.linksOf(own)) {
            const auto note = !link.note && linkedTitle(link.target).isEmpty() ? id : link.note;
            if (seen.emplace(link.target, note).second &&
                (note || !FileIndex(store.sql).resolve(own, link.target, true))) {
                to.append(QJsonObject{{u"target"_s, link.target},
                                      {u"id"_s, note ? QJsonValue(note->text()) : QJsonValue()}});
                lines += u"→ %1  %2\n"_s.arg(note ? note->text() : Message::tr("no such note"),
                                             printable(link.target));
            }
        }
        for (const DocumentId& source : index.backlinks(id, std::numeric_limits<int>::max())) {
            from.append(source.text());
            lines += u"← %1  %2\n"_s.arg(source.text(), printable(NoteIndex(store.sql).find(source)->title));
        }
    });
    return listed ? call.reply(QJsonObject{{u"to"_s, to}, {u"from"_s, from}}, lines)
                  : failWithAdvice(listed.error());
}

} // namespace satchel::cli
