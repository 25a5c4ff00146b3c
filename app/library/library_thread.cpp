#include "app/library/library_thread.h"

#include "app/library/note_kinds.h"

namespace satchel {

LibraryThread::LibraryThread(QString databasePath, Environment environment)
    : databasePath_(std::move(databasePath)), environment_(environment) {
    thread_.setObjectName(u"library"_s);
    worker_.moveToThread(&thread_);
    thread_.start();
}

LibraryThread::~LibraryThread() {
    QMetaObject::invokeMethod(&worker_, [this] {
        store_.reset();
        worker_.moveToThread(thread());
        thread_.quit();
    });
    thread_.wait();
}

Status LibraryThread::writeAndWait(const std::function<void(StoreTransaction&)>& work) {
    Status outcome = Done{};
    QMetaObject::invokeMethod(
        &worker_, [&] { outcome = withStore([&](Store& store) { return store.write(work); }); },
        Qt::BlockingQueuedConnection);
    QMetaObject::invokeMethod(this, &LibraryThread::written);
    return outcome;
}

Status LibraryThread::openStore() {
    if (!store_) {
        auto opened = Store::open(databasePath_, noteKinds(), environment_);
        if (!opened) {
            return opened.error();
        }
        store_.emplace(*std::move(opened));
    }
    return Done{};
}

} // namespace satchel
