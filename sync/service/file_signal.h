#pragma once

#include <QFileSystemWatcher>

namespace satchel {

// A signal between the processes that share a profile, sent by writing to a file beside its database. It
// carries nothing, and is only a hint to look at the database.
class FileSignal : public QObject {
    Q_OBJECT

public:
    enum class Name {
        // A process with no sync service has changed the store.
        Edited,
        // A service wants the leader to run a round.
        Nudge,
        // A service has changed the store.
        Synced,
        RaiseWindow,
    };

    static void send(const QString& databasePath, Name name);
    // Whether it was sent since the listener last acknowledged it.
    static bool isPending(const QString& databasePath, Name name);

    FileSignal(const QString& databasePath, Name name, QObject* parent = nullptr);
    // Only for a signal that has a single listener.
    void acknowledge();

signals:
    void received();

private:
    QString path_;
    QFileSystemWatcher watcher_{this};
};

} // namespace satchel
