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
    pool_.setMaxThreadCount(1);
    const auto start = [this, profile] {
        pool_.start([this, profile] {
            if (const Status done = keepHouse(profile); !done) {
                QMetaObject::invokeMethod(this, [this, error = done.error()] { emit failed(error); });
            }
        });
    };
    connect(&timer_, &QTimer::timeout, this, start);
    timer_.start(1h);
    start();
}

} // namespace satchel
