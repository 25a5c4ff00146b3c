#pragma once

#include "sync/remotes/entrance.h"
#include "sync/remotes/files/library_folder.h"
#include "sync/remotes/transport.h"

#include <list>

namespace satchel {

std::unique_ptr<FileStorage> makeStorage(const Account& account, const QString& fingerprint,
                                         const Token& password);

LibraryId generateLibraryId(QRandomGenerator& random);

// Finds the library's folder, and tries what syncing will do there.
class FileEntrance final : public Entrance {
public:
    FileEntrance(Account account, QString fingerprint)
        : account_(std::move(account)), fingerprint_(std::move(fingerprint)) {}

    void open(const Knock& knock, Handler<Visit> done) override;
    void prepare(const LibraryIds& libraries, Handler<Done> done) override;
    void check(const std::optional<Token>& token, const LibraryIds& libraries, Handler<Done> done) override;
    void listKeys(const Token& token, Handler<RemoteKeys> done) override;
    void close(const Token& token, Handler<Done> done) override;
    void listDevices(const Token& token, Handler<DeviceList> done) override;
    void signOutDevice(const Token& token, const SessionId& session, Handler<Done> done) override;

private:
    LibraryFolder& enter(const Token& password);
    void lookAround(const Knock& knock, const Handler<Visit>& done);

    Account account_;
    QString fingerprint_;
    std::unique_ptr<Transport> probe_;
    // One for each address that was tried, the latest last.
    std::list<LibraryFolder> folders_;
    bool isMissing_ = false;
    bool holdsLibrary_ = false;
};

} // namespace satchel
