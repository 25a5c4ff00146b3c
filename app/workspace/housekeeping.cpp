#include "app/workspace/housekeeping.h"

#include "app/library/note_kinds.h"
#include "sync/store/blobs.h"
#include "sync/store/document.h"

namespace satchel {
namespace {

Error explained(const QString& what, const Error& error) {
    return error.cause == Cause::Damaged ? error : Error{error.cause, what + u' ' + error.message};
}

} // namespace

Status keepHouse(const Profile& profile) {
    if (const Status backedUp = backUpIfDue(profile); !backedUp) {
        return explained(Message::tr("Today's backup failed."), backedUp.error());
    }
    auto store = Store::open(profile.database(), noteKinds());
    const Status aged = store ? ageHistories(*store) : store.error();
    if (!aged) {
        return explained(Message::tr("The history could not be thinned."), aged.error());
    }
    const Status cleaned = cleanUpBlobs(*store);
    return cleaned ? cleaned
                   : explained(Message::tr("Unused attachments could not be removed."), cleaned.error());
}

Housekeeping::Housekeeping(const Profile& profile) {
    connect(&timer_, &QTimer::timeout, this, [this, profile] {
        timer_.start(1h);
        background_.run([profile] { return keepHouse(profile); },
                        [this](const Status& done) {
                            if (!done) {
                                emit failed(done.error());
                            }
                        });
    });
    // The window comes first.
    timer_.start(500ms);
}

} // namespace satchel
