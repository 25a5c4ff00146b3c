#pragma once

#include "sync/remotes/base/authenticator.h"
#include "sync/remotes/files/library_folder.h"

#include <list>

namespace satchel {

LibraryId generateLibraryId(QRandomGenerator& random);

// Finds the library's folder, and tries what syncing will do there.
class FileAuthenticator : public Authenticator {
public:
    using MakeStorage =
        std::function<std::unique_ptr<FileStorage>(const Account& account, const Token& password)>;

    FileAuthenticator(Account account, MakeStorage makeStorage)
        : account_(std::move(account)), makeStorage_(std::move(makeStorage)) {}

    void open(const Credentials& credentials, Handler<SignInResult> done) override;
    void prepare(const LibraryIds& libraries, Handler<Done> done) override;
    void check(const std::optional<Token>& token, const LibraryIds& libraries, Handler<Done> done) override;
    void listKeys(const Token& token, Handler<RemoteKeys> done) override;
    void close(const Token& token, Handler<Done> done) override;
    void listDevices(const Token& token, Handler<DeviceList> done) override;
    void invite(const Token& token, const DeviceCode& code, const KeyRing& keys, Handler<Done> done) override;
    void signOutDevice(const Token& token, const SessionId& session, Handler<Done> done) override;

protected:
    void openAs(const Account& account, const Credentials& credentials, const Handler<SignInResult>& done);

private:
    LibraryFolder& enter(const Token& password);

    Account account_;
    MakeStorage makeStorage_;
    // One for each address that was tried, the latest last.
    std::list<LibraryFolder> folders_;
    bool isMissing_ = false;
    bool holdsLibrary_ = false;
};

} // namespace satchel
