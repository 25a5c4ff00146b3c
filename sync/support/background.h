#pragma once

#include <QObject>
#include <QThreadPool>

namespace satchel {

// Runs slow work that needs no database, in order, on a thread of its own. Work must capture by value. Each
// result goes to `done` on the owner's thread. Destroying it waits for the running work, and drops the rest.
class Background {
public:
    Background() {
        pool_.setMaxThreadCount(1);
        // Some systems give a thread too little for a script's recursion.
        pool_.setStackSize(8 << 20);
    }
    ~Background() { pool_.clear(); }
    Q_DISABLE_COPY_MOVE(Background)

    template <class Work, class Then>
    void run(const Work& work, const Then& done) {
        pool_.start([this, work, done] { post([done, result = work()] { done(result); }); });
    }
    // For the work, to reach the owner's thread meanwhile.
    void post(const std::function<void()>& call) {
        QMetaObject::invokeMethod(&inbox_, call, Qt::QueuedConnection);
    }

private:
    QObject inbox_;
    QThreadPool pool_;
};

} // namespace satchel
