#include "app/cli/commands.h"
#include "app/library/library.h"
#include "app/library/note_conflict.h"
#include "app/library/note_index.h"
#include "sync/merge/conflict_markers.h"
#include "sync/store/outbox.h"
#include "sync/support/json.h"

namespace satchel::cli {
namespace {

void resolveRejection(StoreTransaction& store, const DocumentId& id, Resolution resolution) {
    const auto entry = Outbox(store).find(id);
    if (!entry || entry->state != EntryState::Rejected || resolution == Resolution::Merge) {
        throw Rollback({Cause::NotFound, Message::tr("The note “%1” has no conflict.").arg(id.text())});
    }
    Library library(store);
    resolution == Resolution::Replace ? library.resend(id) : library.discardRejected(id);
}

} // namespace

ExitCode listConflicts(const Invocation& call) {
    QJsonArray json;
    QString lines;
    const Status listed = call.store.read([&](StoreTransaction& store) {
        for (const DocumentId& id : conflictedDocuments(store.sql)) {
            const Conflict conflict = *Document(store, id).conflict();
            const NoteText mine = textOf(conflict.mine.content);
            const NoteText theirs = textOf(conflict.theirs.content);
            const QString other = conflict.theirs.authorsBesides(thisDevice(store.sql).name);
            json.append(QJsonObject{
                {u"id"_s, id.text()},
                {u"title"_s, displayTitle(mine)},
                {u"base"_s, conflict.ancestor ? QJsonValue(textOf(*conflict.ancestor).body) : QJsonValue()},
                {u"mine"_s, mine.body},
                {u"theirs"_s, theirs.body},
                {u"theirTitle"_s, displayTitle(theirs)},
                {u"theirDevice"_s, other}});
            lines += Message::tr("%1  %2 (also changed on %3)")
                         .arg(id.text(), printable(displayTitle(mine)), printable(other)) +
                     u'\n';
        }
    });
    return listed ? call.reply(json, lines) : failWithAdvice(listed.error());
}

ExitCode resolve(const Invocation& call) {
    const bool mine = call.parser.isSet(u"mine"_s);
    const bool theirs = call.parser.isSet(u"theirs"_s);
    const bool merged = call.parser.isSet(u"merged"_s);
    if (int{mine} + int{theirs} + int{merged} != 1) {
        return fail(Message::tr("Choose one of --mine, --theirs and --merged FILE."), ExitCode::Usage);
    }
    const Resolution resolution = mine     ? Resolution::Replace
                                  : theirs ? Resolution::Discard
                                           : Resolution::Merge;
    const auto body = merged ? readTextFile(call.parser.value(u"merged"_s)) : QString();
    if (!body) {
        return failWithAdvice(body.error());
    }
    return call.change([&](StoreTransaction& store) {
        const DocumentId id = call.noteId();
        if (const auto conflict = Document(store, id).conflict()) {
            resolveConflict(store, id, *conflict, resolution, {{mergedTitle(*conflict), *body}});
        } else {
            resolveRejection(store, id, resolution);
        }
    });
}

ExitCode mergeFiles(const QCommandLineParser& parser, const QStringList& operands) {
    QStringList texts;
    for (const QString& path : operands) {
        const auto text = readTextFile(path);
        if (!text) {
            return failWithAdvice(text.error());
        }
        texts += *text;
    }
    const TextMerge merge = mergeText(texts[0], texts[1], texts[2]);
    const QString marked = withConflictMarkers(merge);
    const qint64 overlaps = std::ranges::count_if(
        merge.passages, [](const auto& passage) { return std::holds_alternative<Overlap>(passage); });
    const ExitCode printed =
        print(parser.isSet(u"json"_s)
                  ? serialize(QJsonObject{{u"text"_s, marked}, {u"overlaps"_s, overlaps}}) + '\n'
                  : marked.toUtf8());
    if (printed != ExitCode::Done || overlaps == 0) {
        return printed;
    }
    return fail(Message::tr("Both sides changed the same words in %Ln place(s).", nullptr,
                            static_cast<int>(overlaps)));
}

} // namespace satchel::cli
