#pragma once

#include "app/library/note_sealing.h"
#include "app/service/library_changes.h"
#include "app/service/note_kinds.h"
#include "app/service/operation.h"
#include "sync/store/store.h"

#include <QObject>
#include <QPointer>
#include <QThread>

namespace satchel {

// Runs operations on the library in order, on a thread of its own, so that the caller never waits for the
// disk, and reports what has changed. Each result goes to `done` on the caller's thread, if `context` is
// still alive.
class LibraryService : public QObject {
    Q_OBJECT

public:
    explicit LibraryService(QString databasePath, Environment environment = Environment::system());
    // Finishes all the work that was asked for.
    ~LibraryService() override;

    template <class Outcome, class Then>
    void run(const Query<Outcome>& query, const QObject* context, const Then& done) {
        read(query.read, context, done);
    }

    template <class Outcome, class Then>
    void run(const Change<Outcome>& change, const QObject* context, const Then& done) {
        write(change.write, context, done);
    }

    // As they were when changed() was last emitted.
    const std::vector<Collection>& collections() const { return snapshot_.collections; }
    // Call it when someone else may have written to the database.
    void lookForChanges();
    // Opens the locked notes that these are for, and shuts all others.
    void setLockKeys(const KeyRing& keys);
    KeyRing lockKeys() const { return sealing_->keys(); }
    // For another connection that is to see them as this one does.
    const std::shared_ptr<const DocumentKinds>& kinds() const { return kinds_; }
    // Whether a result is still to come.
    bool isBusy() const { return unanswered_ > 0; }

    // These two are for the services of this layer. Their work must capture by value.
    template <class Work, class Then>
    void read(const Work& work, const QObject* context, const Then& done) {
        runOnThread([this, work] { return withStore([&](Store& store) { return store.read(work); }); },
                    context, done);
    }

    template <class Work, class Then>
    void write(const Work& work, const QObject* context, const Then& done) {
        runOnThread([this, work] { return withStore([&](Store& store) { return store.write(work); }); }, this,
                    [this, alive = QPointer(context), done](const auto& result) {
                        if (alive) {
                            done(result);
                        }
                        if (result) {
                            emit written();
                        }
                    });
    }

    // For long work on a third thread, which takes its turn with the saves.
    Status writeAndWait(const std::function<void(StoreTransaction&)>& work);

    // For other work that touches the disk.
    template <class Work, class Then>
    void runOnThread(const Work& work, const QObject* context, const Then& done) {
        ++unanswered_;
        QMetaObject::invokeMethod(&worker_, [this, work, alive = QPointer(context), done] {
            QMetaObject::invokeMethod(this, [this, alive, done, result = work()] {
                --unanswered_;
                if (alive) {
                    done(result);
                }
            });
        });
    }

signals:
    void written();
    void changed(const satchel::LibraryChanges& changes);
    void lockKeysChanged();
    void failed(const satchel::Error& error);
    void foundDamaged(const satchel::Error& error);

private:
    template <class Use>
    std::invoke_result_t<Use, Store&> withStore(const Use& use) {
        const Status opened = openStore();
        auto result = opened ? use(*store_) : opened.error();
        if (!result && result.error().cause == Cause::Damaged) {
            emit foundDamaged(result.error());
        }
        return result;
    }
    Status openStore();

    QString databasePath_;
    Environment environment_;
    std::shared_ptr<NoteSealing> sealing_ = std::make_shared<NoteSealing>();
    std::shared_ptr<const DocumentKinds> kinds_ = noteKindsWith(sealing_);
    LibrarySnapshot snapshot_;
    std::atomic<int> unanswered_ = 0;
    bool isLooking_ = false;
    bool looksAgain_ = false;
    QThread thread_;
    QObject worker_;
    // Touched on the thread alone.
    std::optional<Store> store_;
};

} // namespace satchel
