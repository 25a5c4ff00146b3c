#include "sync/remotes/files/file_authenticator.h"

namespace satchel {
namespace {

// Sending a batch twice does no harm, so a frozen write never has to be checked first.
constexpr Duration forEver = std::chrono::years(100);

bool holdsOtherThings(const Directory& entries) {
    return librariesIn(entries).empty() && std::ranges::any_of(entries, [](const DirectoryEntry& entry) {
               const bool isOurs =
                   FileName::parse(entry.name) || entry.name == packsFolder || entry.name == blobsFolder;
               return !isOurs && !entry.name.startsWith(u'.') &&
                      entry.name.compare("desktop.ini"_L1, Qt::CaseInsensitive) != 0;
           });
}

bool namesShowEncryption(const Directory& top) {
    return std::ranges::any_of(withoutStrayKeys(top, librariesIn(top)), [](const DirectoryEntry& entry) {
        return showsEncryption(FileName::parse(entry.name).value_or(FileName()).kind);
    });
}

std::vector<Step> trialWrite(LibraryFolder& folder) {
    const QByteArray text = "A test of the connection.\n";
    const LibraryId none = generateLibraryId(folder.random());
    const QString name = folder.nameFor(FileKind::Temporary, none, text);
    return {folder.publish(none, name, text), folder.readBack(name, text), folder.remove(name)};
}

template <class T>
Result<T> resultOf(const Reply<T>& reply) {
    return reply ? Result<T>(*reply) : errorOf(reply.error());
}

Error noDeviceList() {
    return {Cause::Invalid, Message::tr("Only a Satchel server keeps a list of devices.")};
}

} // namespace

LibraryId generateLibraryId(QRandomGenerator& random) {
    return {randomPart(random)};
}

LibraryFolder& FileAuthenticator::enter(const Token& password) {
    return folders_.emplace_back(makeStorage_(account_, password), *Environment::system().random,
                                 LibraryFolder::Use::SettingUp);
}

void FileAuthenticator::open(const Credentials& credentials, Handler<SignInResult> done) {
    openAs(account_, credentials, done);
}

void FileAuthenticator::openAs(const Account& account, const Credentials& credentials,
                               const Handler<SignInResult>& done) {
    account_ = account;
    LibraryFolder& folder = enter({credentials.password});
    folder.list({}, [=, this, &folder](const Reply<std::optional<Directory>>& top) {
        if (!top) {
            done(errorOf(top.error()));
            return;
        }
        account_.address = folder.storage().correctedAddress().value_or(account_.address);
        isMissing_ = !top->has_value();
        const Directory entries = top->value_or(Directory());
        holdsLibrary_ = !librariesIn(entries).empty();
        if (credentials.nesting == Nesting::InSubfolder && holdsOtherThings(entries)) {
            account_.address.setPath(account_.address.path() + u'/' + librarySubfolder);
            openAs(account_, {credentials.password}, done);
            return;
        }
        folder.readKeys(entries, [=, this](const Reply<RemoteKeys>& keys) {
            SignInResult found{account_, {credentials.password}, {forEver, true}, librariesIn(entries)};
            if (keys) {
                found.keys = *keys;
            } else if (isNotDownloaded(keys.error()) && namesShowEncryption(entries)) {
                found.keys.isEncrypted = true;
                found.keysUnavailable = errorOf(keys.error());
            } else {
                done(errorOf(keys.error()));
                return;
            }
            done(found);
        });
    });
}

void FileAuthenticator::prepare(const LibraryIds& libraries, Handler<Done> done) {
    LibraryFolder& folder = folders_.back();
    std::vector<Step> steps = holdsLibrary_ ? trialWrite(folder) : folder.publishMarker(*libraries.begin());
    if (isMissing_) {
        steps.insert(steps.begin(),
                     [&folder](const ReplyHandler<Done>& made) { folder.storage().makeFolder({}, made); });
    }
    runInOrder(steps, [done](const Reply<Done>& prepared) { done(resultOf(prepared)); });
}

void FileAuthenticator::check(const std::optional<Token>& token, const LibraryIds& libraries,
                              Handler<Done> done) {
    if (!token) {
        done(Error{Cause::SignedOut, Message::tr("This profile is not signed in.")});
        return;
    }
    LibraryFolder& folder = enter(*token);
    folder.list({}, [done, libraries, &folder](const Reply<std::optional<Directory>>& top) {
        if (top && *top && isOtherLibrary(librariesIn(**top), libraries)) {
            done(otherLibrary(folder.storage().place()));
        } else if (top && *top && folder.storage().isLocal() && !showsLibrary(**top)) {
            done(errorOf(emptyFolder(folder.storage().place())));
        } else if (top && *top) {
            runInOrder(trialWrite(folder), [done](const Reply<Done>& tried) { done(resultOf(tried)); });
        } else {
            done(errorOf(top ? missingFolder(folder.storage().place()) : top.error()));
        }
    });
}

void FileAuthenticator::listKeys(const Token& token, Handler<RemoteKeys> done) {
    LibraryFolder& folder = enter(token);
    folder.list({}, [done, &folder](const Reply<std::optional<Directory>>& top) {
        if (top && *top && folder.storage().isLocal() && !showsLibrary(**top)) {
            done(errorOf(emptyFolder(folder.storage().place())));
        } else if (top && *top) {
            folder.readKeys(**top, [done](const Reply<RemoteKeys>& keys) { done(resultOf(keys)); });
        } else {
            done(errorOf(top ? missingFolder(folder.storage().place()) : top.error()));
        }
    });
}

void FileAuthenticator::listDevices(const Token& /*token*/, Handler<DeviceList> done) {
    done(noDeviceList());
}

void FileAuthenticator::invite(const Token& /*token*/, const DeviceCode& /*code*/, const KeyRing& /*keys*/,
                               Handler<Done> done) {
    done(noDeviceList());
}

void FileAuthenticator::signOutDevice(const Token& /*token*/, const SessionId& /*session*/,
                                      Handler<Done> done) {
    done(noDeviceList());
}

void FileAuthenticator::close(const Token& /*token*/, Handler<Done> done) {
    done(Done{});
}

} // namespace satchel
