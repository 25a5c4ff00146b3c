#pragma once

#include "sync/store/store.h"

#include <QObject>
#include <QPointer>
#include <QThread>

namespace satchel {

// Runs work on the profile's database in order, on a thread of its own, so that the caller never waits for
// the disk. Work must capture by value. Each result goes to `done` on the caller's thread, if `context` is
// still alive by then.
class LibraryThread : public QObject {
    Q_OBJECT

public:
    explicit LibraryThread(QString databasePath, Environment environment = Environment::system());
    // Finishes all the work that was asked for.
    ~LibraryThread() override;

    template <class Work, class Then>
    void read(const Work& work, const QObject* context, const Then& done) {
        run([this, work] { return withStore([&](Store& store) { return store.read(work); }); }, context,
            done);
    }

    template <class Work, class Then>
    void write(const Work& work, const QObject* context, const Then& done) {
        run([this, work] { return withStore([&](Store& store) { return store.write(work); }); }, this,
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
    void run(const Work& work, const QObject* context, const Then& done) {
        QMetaObject::invokeMethod(&worker_, [this, work, alive = QPointer(context), done] {
            QMetaObject::invokeMethod(this, [alive, done, result = work()] {
                if (alive) {
                    done(result);
                }
            });
        });
    }

signals:
    void written();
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
    QThread thread_;
    QObject worker_;
    // Touched on the thread alone.
    std::optional<Store> store_;
};

} // namespace satchel
