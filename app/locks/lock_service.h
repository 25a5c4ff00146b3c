#pragma once

#include "app/locks/lock_keys.h"
#include "app/locks/lock_operations.h"
#include "app/service/library_service.h"
#include "sync/support/background.h"

namespace satchel {

// Opens locked notes, and locks and unlocks them, on the main thread.
class LockService : public QObject {
    Q_OBJECT
public:
    explicit LockService(LibraryService& library) : library_(library) {}

    struct Opened {
        // Where the passphrase was chosen just now.
        std::optional<QString> recoveryKey;
        // What went wrong, although they are open.
        std::optional<Error> problem;
    };
    using Handler = std::function<void(const Result<Opened>&)>;
    using Then = std::function<void(const Status&)>;

    bool isOpen() const { return !library_.lockKeys().isEmpty(); }
    void open(const QString& typed, const Handler& done);
    // The first passphrase for the library. If it has got one meanwhile, this has to be it.
    void openOrChoose(const QString& typed, const Handler& done);
    // These need them open.
    void changePassphrase(const QString& passphrase, const Handler& done);
    QString recoveryKey() const { return library_.lockKeys().primary().recoveryKey(); }
    void setLocks(const std::vector<DocumentId>& notes, op::Locking locking, const Then& done);
    void setNotebookLock(const DocumentId& notebook, op::Locking locking, const Then& done);

private:
    using Granting = std::function<Result<LockGrant>(const KeyRing& held, const KeyFiles& files)>;
    void grant(const Granting& granting, const Handler& done);
    void adopt(const LockGrant& granted, const Handler& done);

    LibraryService& library_;
    Background hashing_;
};

// Names the notes that reviewLockedNotes() has found.
Error damagedLockedNotes(const QStringList& titles);

} // namespace satchel
