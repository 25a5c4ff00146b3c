#include "app/cli/commands.h"
#include "app/index/note_index.h"
#include "app/library/notebooks.h"
#include "app/service/note_operations.h"
#include "app/versions/note_conflict.h"
#include "app/versions/notebook_conflict.h"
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
    (resolution == Resolution::Replace ? op::resend(id) : op::discardRejected(id)).write(store);
}

// The paths stand where a note has its titles and its texts.
QJsonObject toJson(const NotebookConflict& conflict) {
    return {{u"id"_s, conflict.id().text()},
            {u"kind"_s, Notebook::kind},
            {u"title"_s, conflict.mine},
            {u"base"_s, conflict.base ? QJsonValue(*conflict.base) : QJsonValue()},
            {u"mine"_s, conflict.mine},
            {u"theirs"_s, conflict.theirs},
            {u"theirTitle"_s, conflict.theirs},
            {u"theirDevice"_s, conflict.theirDevice}};
}

// False if it is no notebook with a conflict.
bool resolveNotebook(StoreTransaction& store, const DocumentId& id, Resolution resolution,
                     const QString& path) {
    const std::vector<DocumentId> twins = NotebookTree(store.sql).documentsOf(id);
    for (const NotebookConflict& conflict : notebookConflicts(store)) {
        if (conflict.documents.contains(id) ||
            (!Document(store, id).conflictingHeadId() && std::ranges::count(twins, conflict.id()) > 0)) {
            resolveNotebookConflict(store, conflict,
                                    resolution == Resolution::Discard ? Side::Theirs : Side::Mine);
            if (resolution == Resolution::Merge) {
                Notebooks(store).moveToPath(id, path);
            }
            return true;
        }
    }
    return false;
}

} // namespace

ExitCode listConflicts(const Invocation& call) {
    QJsonArray json;
    QString lines;
    const Status listed = call.store.read([&](StoreTransaction& store) {
        const std::vector<NotebookConflict> notebooks = notebookConflicts(store);
        for (const DocumentId& id : conflictedDocuments(store.sql)) {
            if (std::ranges::any_of(notebooks,
                                    [&](const auto& each) { return each.documents.contains(id); })) {
                continue;
            }
            const Conflict conflict = *Document(store, id).conflict();
            const NoteText mine = textOf(conflict.mine.content);
            const NoteText theirs = textOf(conflict.theirs.content);
            const QString other = conflict.theirs.authorsBesides(thisDevice(store.sql).name);
            json.append(QJsonObject{
                {u"id"_s, id.text()},
                {u"kind"_s, awaitsPassphrase(conflict) ? Note::lockedKind : conflict.mine.content.kind},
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
        for (const NotebookConflict& conflict : notebooks) {
            json.append(toJson(conflict));
            lines += Message::tr("%1  The notebook “%2” is “%3” on %4")
                         .arg(conflict.id().text(), printable(conflict.mine), printable(conflict.theirs),
                              printable(conflict.theirDevice)) +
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
        if (resolveNotebook(store, id, resolution, *body)) {
            return;
        }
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
    const QString marked = QString::fromStdU16String(withConflictMarkers(merge));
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
