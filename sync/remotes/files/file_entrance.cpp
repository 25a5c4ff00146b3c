#include "sync/remotes/files/file_entrance.h"

#include "sync/remotes/files/folder_storage.h"
#include "sync/remotes/files/nextcloud.h"
#include "sync/remotes/files/webdav_storage.h"
#include "sync/remotes/network_transport.h"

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

std::unique_ptr<FileStorage> makeStorage(const Account& account, const QString& fingerprint,
                                         const Token& password) {
    if (account.kind() == RemoteKind::Folder) {
        return std::make_unique<FolderStorage>(account.address.toLocalFile());
    }
    return std::make_unique<WebDavStorage>(
        std::make_unique<NetworkTransport>(overHttp(account.address), fingerprint), account, password,
        *Environment::system().clock);
}

LibraryId generateLibraryId(QRandomGenerator& random) {
    return {randomPart(random)};
}

LibraryFolder& FileEntrance::enter(const Token& password) {
    return folders_.emplace_back(makeStorage(account_, fingerprint_, password),
                                 *Environment::system().random);
}

void FileEntrance::open(const Knock& knock, Handler<Visit> done) {
    const QUrl pasted = account_.address;
    if (account_.kind() == RemoteKind::Folder || isNextcloudDav(pasted)) {
        account_.address = account_.kind() == RemoteKind::Folder ? pasted : nextcloudLibrary(pasted);
        lookAround(knock, done);
        return;
    }
    probe_ = std::make_unique<NetworkTransport>(overHttp(nextcloudRoot(pasted)), fingerprint_);
    probe_->send({"GET", "/status.php"}, stallLimit, [=, this](const Result<HttpResponse>& status) {
        if (!status) {
            done(status.error());
            return;
        }
        account_.address =
            isNextcloudStatus(*status) ? nextcloudLibrary(pasted) : pasted.adjusted(QUrl::RemoveQuery);
        lookAround(knock, done);
    });
}

void FileEntrance::lookAround(const Knock& knock, const Handler<Visit>& done) {
    LibraryFolder& folder = enter({knock.password});
    folder.list({}, [=, this, &folder](const Reply<std::optional<Directory>>& top) {
        if (!top) {
            done(errorOf(top.error()));
            return;
        }
        isMissing_ = !top->has_value();
        const Directory entries = top->value_or(Directory());
        holdsLibrary_ = !librariesIn(entries).empty();
        if (knock.nesting == Nesting::InSubfolder && holdsOtherThings(entries)) {
            account_.address.setPath(account_.address.path() + u'/' + librarySubfolder);
            lookAround({knock.password}, done);
            return;
        }
        folder.readKeys(entries, [=, this](const Reply<RemoteKeys>& keys) {
            done(keys ? Result<Visit>(Visit{account_, {knock.password}, forEver, librariesIn(entries), *keys})
                      : errorOf(keys.error()));
        });
    });
}

void FileEntrance::prepare(const LibraryIds& libraries, Handler<Done> done) {
    LibraryFolder& folder = folders_.back();
    std::vector<Step> steps = holdsLibrary_ ? trialWrite(folder) : folder.publishMarker(*libraries.begin());
    if (isMissing_) {
        steps.insert(steps.begin(),
                     [&folder](const ReplyHandler<Done>& made) { folder.storage().makeFolder({}, made); });
    }
    runInOrder(steps, [done](const Reply<Done>& prepared) { done(resultOf(prepared)); });
}

void FileEntrance::check(const std::optional<Token>& token, const LibraryIds& libraries, Handler<Done> done) {
    if (!token) {
        done(Error{Cause::SignedOut, Message::tr("This profile is not signed in.")});
        return;
    }
    LibraryFolder& folder = enter(*token);
    folder.list({}, [done, libraries, &folder](const Reply<std::optional<Directory>>& top) {
        if (top && *top && isOtherLibrary(librariesIn(**top), libraries)) {
            done(otherLibrary(folder.storage().place()));
        } else if (top && *top) {
            runInOrder(trialWrite(folder), [done](const Reply<Done>& tried) { done(resultOf(tried)); });
        } else {
            done(errorOf(top ? missingFolder(folder.storage().place()) : top.error()));
        }
    });
}

void FileEntrance::listKeys(const Token& token, Handler<RemoteKeys> done) {
    LibraryFolder& folder = enter(token);
    folder.list({}, [done, &folder](const Reply<std::optional<Directory>>& top) {
        if (top && *top) {
            folder.readKeys(**top, [done](const Reply<RemoteKeys>& keys) { done(resultOf(keys)); });
        } else {
            done(errorOf(top ? missingFolder(folder.storage().place()) : top.error()));
        }
    });
}

void FileEntrance::listDevices(const Token& /*token*/, Handler<DeviceList> done) {
    done(noDeviceList());
}

void FileEntrance::signOutDevice(const Token& /*token*/, const SessionId& /*session*/, Handler<Done> done) {
    done(noDeviceList());
}

void FileEntrance::close(const Token& /*token*/, Handler<Done> done) {
    done(Done{});
}

} // namespace satchel
