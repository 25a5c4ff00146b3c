#pragma once

#include "app/account/key_grant.h"
#include "app/library/attachments.h"
#include "app/library/note_sealing.h"
#include "app/locks/lock_operations.h"
#include "app/profile/profile.h"
#include "app/versions/note_conflict.h"
#include "sync/engine/round.h"
#include "sync/remotes/satchel/satchel_remote.h"
#include "sync/server/api/api.h"
#include "sync/service/sync_status.h"
#include "tests/support/checks.h"
#include "tests/support/memory_dav.h"
#include "tests/support/remote_kind.h"
#include "tests/support/server_storage.h"

#include <QTemporaryDir>

#include <list>

namespace satchel::test {

class FakeClock final : public Clock {
public:
    Time now() const override {
        return std::chrono::sys_days(std::chrono::year(2026) / 3 / 14) + elapsed_ + skew;
    }
    Duration monotonic() const override { return elapsed_; }
    void advance(Duration by) { elapsed_ += by; }

    Duration skew{};

private:
    Duration elapsed_{};
};

using Forward = std::function<HttpResponse(const HttpRequest&)>;
// Stands between a device and the server. It may forward the request, any number of times, and answers for
// it.
using Network = std::function<Result<HttpResponse>(const HttpRequest&, const Forward&)>;

bool isWrite(const HttpRequest& request);
Network offline();
// Writes reach the server, and their replies do not come back.
Network losingWriteReplies();
Network answeringWrites(const HttpResponse& response);

// A remote whose requests wait for the test to answer them.
class SteppedRemote {
public:
    // It is of the kind that the store is linked to.
    SteppedRemote(Store& store, const Token& token, KeyRing keys = {});

    // None while nothing is asked.
    const std::optional<HttpRequest>& request() const { return request_; }
    Duration patience() const { return patience_; }
    // How long it would have waited since this was last asked.
    Duration takeWaited() { return std::exchange(waited_, {}); }
    // Answering does this first.
    void finishUpload();
    void answer(Result<HttpResponse> response);
    Remote& remote() { return *remote_; }
    KeyRing& keys() { return keys_; }

private:
    class Line;

    std::optional<HttpRequest> request_;
    Duration patience_{};
    Duration waited_{};
    Transport::Handler handler_;
    std::function<void()> afterUpload_;
    KeyRing keys_;
    std::unique_ptr<Remote> remote_;
};

// One round, which has ended once it has no request open.
class SteppedRound : public SteppedRemote {
public:
    SteppedRound(Store& store, const Token& token, const FlusherId& flusher, Round::Delays delays,
                 KeyRing keys = {}, SendingPace* pace = nullptr);

    const RoundResult& result() const { return result_; }

private:
    RoundResult result_;
    Round round_;
};

class Fleet;

// A profile with the production store and engine, and a network that the test controls.
class TestDevice {
public:
    TestDevice(Fleet& fleet, const QString& name);

    DocumentId create(const QString& body, const QString& title = {});
    void write(const DocumentId& id, const QString& body);
    void rename(const DocumentId& id, const QString& title);
    // As an editor's autosave does.
    void type(const DocumentId& id, const QString& body);
    void file(const DocumentId& id, const Filing& filing);
    // Makes it if it is missing.
    DocumentId notebook(const QString& path);
    void setTrashed(const DocumentId& id, bool trashed);
    void emptyTrash();
    Attachment attach(const DocumentId& note, const QString& name, const QByteArray& bytes);
    // As the lock service does, with a key that the fleet's devices share.
    QStringList openLockedNotes();
    void shutLockedNotes() { sealing_->setKeys({}); }
    void lock(const DocumentId& id, op::Locking locking = op::Locking::Lock);
    void erase(const DocumentId& id);
    // As the app does soon after each change.
    void purge();
    void resolve(const DocumentId& id, Resolution resolution, const QString& merged = {});

    // None if the note is not here.
    std::optional<Note> note(const DocumentId& id);
    QString body(const DocumentId& id);
    RevisionId head(const DocumentId& id);
    // None if they are not here.
    std::optional<QByteArray> bytesOf(const Attachment& attachment) const;
    // The bodies of all the notes outside the trash, sorted.
    QStringList bodies();
    // Every body that the note's history holds.
    QStringList history(const DocumentId& id);
    std::optional<Conflict> conflict(const DocumentId& id);
    std::optional<OutboxEntry> entry(const DocumentId& id);
    SyncStatus status();

    void signIn(const QString& user);
    // As the encryption service does with a passphrase, but with little effort. Gives a new key's recovery
    // key.
    Result<std::optional<QString>> encrypt(const QString& passphrase = u"open sesame"_s);
    void changePassphrase(const QString& passphrase);
    Result<QString> replaceKey(const QString& passphrase);
    // Those in its keychain.
    KeyRing keys();
    RemoteBinding link();
    // One round. It is abandoned, as by a crash, if the network throws Crash.
    RoundResult sync(Round::Delays delays = Round::Delays::Cancel);
    // Moves the blobs that are due, as the service does after a round.
    void transfer();
    struct Crash {};
    void restart();
    // Restarts it as a version of Satchel that has other rules.
    void restartWith(const DocumentKinds& kinds);
    QByteArray backUp();
    void restore(const QByteArray& backup);

    template <class Work>
    auto change(const Work& work) {
        return must(store_->write(work));
    }
    Store& store() { return *store_; }
    Profile profile() const { return Profile(folder_.path()); }
    QString databasePath() const { return folder_.filePath(u"satchel.db"_s); }
    std::vector<HttpRequest> writes() const;

    FakeClock clock;
    // Set, its rounds keep it as those of a running app do.
    std::optional<SendingPace> pace;
    // Empty for a healthy one.
    Network network;
    std::vector<HttpRequest> requests;
    // How long the latest of those may go without progress.
    Duration patience{};
    Token token;
    // Another after each restart, as a new process has.
    FlusherId flusher;

private:
    void answer(SteppedRemote& remote);
    void keep(const KeyGrant& grant);

    Fleet& fleet_;
    QTemporaryDir folder_;
    std::shared_ptr<NoteSealing> sealing_ = std::make_shared<NoteSealing>();
    std::shared_ptr<const DocumentKinds> ownKinds_;
    const DocumentKinds* kinds_;
    std::optional<Store> store_;
};

// Several devices and the production server's API, on real SQLite files, in one process and on one thread.
class Fleet {
public:
    // With WebDAV, a collection in memory stands in the server's place.
    explicit Fleet(quint32 seed = 1, RemoteKind kind = RemoteKind::Server);

    TestDevice& addDevice(const QString& name, const QString& user = u"ada"_s);
    // Syncs every device until none has anything to do.
    void settle();
    // The bodies that a new device gets.
    QStringList bodiesOnRemote();

    HttpResponse handle(const HttpRequest& request, const QString& address = {});
    void sweepServer();
    // In a file's bytes or name, or anywhere in the server's folder.
    bool remoteHolds(const QByteArray& bytes);
    // Adds the user if need be.
    Token issueToken(const QString& user);
    void revoke(const Token& token);
    int commits();
    void advanceClocks(Duration by);

    QByteArray backUpServer();
    // An empty backup wipes it.
    void restoreServer(const QByteArray& backup);

    // Has the devices take the collection for a synced folder. Call it before any is added.
    void actAsFolder() { address_ = QUrl(u"file://"_s); }
    const QUrl& address() const { return address_; }
    RemoteKind kind() const { return kind_; }
    MemoryDav& dav() { return dav_; }
    std::map<CredentialRef, KeyRing>& keychain() { return keychain_; }
    server::Api& api() { return api_; }
    Database& serverDatabase() { return *database_; }
    QString serverFolder() const { return storage_.place().dataFolder; }
    const ServerStorage& serverStorage() const { return storage_; }
    Time now() const { return clock_.now(); }
    QRandomGenerator& random() { return random_; }

private:
    FakeClock clock_;
    QRandomGenerator random_;
    ServerStorage storage_;
    std::unique_ptr<Database> database_;
    server::Api api_;
    RemoteKind kind_;
    QUrl address_{kind_ == RemoteKind::Server ? u"https://notes.example.com"_s
                                              : u"davs://notes.example.com"_s};
    MemoryDav dav_;
    std::map<CredentialRef, KeyRing> keychain_;
    std::list<TestDevice> devices_;
};

// The usual start: two devices that both have one note.
struct TwoDevices {
    explicit TwoDevices(const QString& body = u"Meet at noon on Friday.\n"_s,
                        RemoteKind kind = RemoteKind::Server)
        : fleet(1, kind), id(laptop.create(body)) {
        fleet.settle();
        laptop.requests.clear();
        phone.requests.clear();
    }

    Fleet fleet;
    TestDevice& laptop = fleet.addDevice(u"Laptop"_s);
    TestDevice& phone = fleet.addDevice(u"Phone"_s);
    DocumentId id;
};

struct TwoDevicesWithFiles : TwoDevices {
    TwoDevicesWithFiles() : TwoDevices(u"Meet at noon on Friday.\n"_s, RemoteKind::WebDav) {}

    // Syncs an edit of the laptop's, and returns the file that it went into.
    QString publish(const QString& body);

    MemoryDav& dav = fleet.dav();
};

} // namespace satchel::test
