#include "app/cli/commands.h"
#include "app/index/note_index.h"
#include "app/library/library.h"
#include "app/service/history_operations.h"

namespace satchel::cli {
namespace {

QString nameOf(Origin origin) {
    static const std::map<Origin, QString> names{{Origin::AutomaticMerge, u"automatic-merge"_s},
                                                 {Origin::Merge, u"merge"_s},
                                                 {Origin::Replace, u"replace"_s},
                                                 {Origin::Discard, u"discard"_s},
                                                 {Origin::Restore, u"restore"_s}};
    return names.contains(origin) ? names.at(origin) : u"edit"_s;
}

} // namespace

ExitCode listHistory(const Invocation& call) {
    Listing listing(call);
    const Status listed = call.store.read([&](StoreTransaction& store) {
        const DocumentId id = call.noteId();
        const auto head = Document(store, id).head();
        requireOpen(head.value_or(Revision()).content);
        if (!head || head->content.kind != Note::kind) {
            throw Rollback(noSuchNote(id.text()));
        }
        for (const Version& version : timelineOf(store, id)) {
            const Content content = loadVersion(store, id, version.id).content;
            const NoteText text = textOf(content);
            listing.add({{u"revision"_s, version.id.text()},
                         {u"device"_s, version.authors},
                         {u"time"_s, toIsoUtc(version.time)},
                         {u"origin"_s, nameOf(version.origin)},
                         {u"deleted"_s, !content.fields},
                         {u"sealed"_s, isSealed(content)},
                         {u"title"_s, text.title},
                         {u"body"_s, text.body}},
                        {version.id.text(), localTime(version.time), version.authors, nameOf(version.origin),
                         content.fields ? displayTitle(text) : Message::tr("(deleted)")});
        }
    });
    return listed ? listing.finish() : failWithAdvice(listed.error());
}

ExitCode revertNote(const Invocation& call) {
    return call.change([&](StoreTransaction& store) {
        const auto version = RevisionId::parse(call.operands.back().trimmed()).value_or(RevisionId());
        op::restore(call.noteId(), op::earlierVersion(call.noteId(), version).read(store),
                    call.parser.isSet(u"with-filing"_s) ? Restoring::TextAndFiling : Restoring::TextAlone)
            .write(store);
    });
}

} // namespace satchel::cli
