#include "app/service/library_service.h"

#include "app/service/open_store.h"

namespace satchel {

LibraryService::LibraryService(QString databasePath, Environment environment)
    : databasePath_(std::move(databasePath)), environment_(environment) {
    thread_.setObjectName(u"library"_s);
    worker_.moveToThread(&thread_);
    thread_.start();
    connect(this, &LibraryService::written, this, &LibraryService::lookForChanges);
}

LibraryService::~LibraryService() {
    QMetaObject::invokeMethod(
        &worker_,
        [this] {
            store_.reset();
            worker_.moveToThread(thread());
        },
        Qt::BlockingQueuedConnection);
    // Had the thread quit by itself, it might end while Qt is still waking it.
    thread_.quit();
    thread_.wait();
}

void LibraryService::lookForChanges() {
    if (std::exchange(isLooking_, true)) {
        looksAgain_ = true;
        return;
    }
    const auto look = [before = snapshot_](StoreTransaction& store) {
        LibrarySnapshot now = before;
        const LibraryChanges changes = changesSince(store, now);
        return std::pair(changes, now);
    };
    read(look, this, [this](const auto& found) {
        isLooking_ = false;
        if (!found) {
            emit failed(found.error());
        } else if (snapshot_ = found->second; !found->first.isEmpty()) {
            emit changed(found->first);
        }
        if (std::exchange(looksAgain_, false)) {
            lookForChanges();
        }
    });
}

void LibraryService::setLockKeys(const KeyRing& keys) {
    if (keys.ids() != lockKeys().ids()) {
        sealing_->setKeys(keys);
        emit lockKeysChanged();
        emit changed({.areTooManyToList = true, .touchesAttachments = true});
    }
}

Status LibraryService::writeAndWait(const std::function<void(StoreTransaction&)>& work) {
    Status outcome = Done{};
    QMetaObject::invokeMethod(
        &worker_, [&] { outcome = withStore([&](Store& store) { return store.write(work); }); },
        Qt::BlockingQueuedConnection);
    QMetaObject::invokeMethod(this, &LibraryService::written);
    return outcome;
}

Status LibraryService::openStore() {
    if (!store_) {
        auto opened = satchel::openStore(databasePath_, environment_, *kinds_);
        if (!opened) {
            return opened.error();
        }
        store_.emplace(*std::move(opened));
    }
    return Done{};
}

} // namespace satchel
