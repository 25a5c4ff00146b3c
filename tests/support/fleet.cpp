#include "tests/support/fleet.h"

#include "app/backup/purging.h"
#include "app/index/collections.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/locks/lock_keys.h"
#include "app/service/note_kinds.h"
#include "app/service/note_operations.h"
#include "sync/engine/transfers.h"
#include "sync/remotes/files/file_remote.h"
#include "sync/remotes/webdav/webdav_storage.h"
#include "sync/server/api/sweep.h"
#include "sync/store/encryption.h"
#include "tests/support/processes.h"

namespace satchel::test {
namespace {

constexpr Effort leastEffort{1, 8192};

// Which of two keys is the primary has to be the same in each run.
Result<KeyGrant> repeatableGrant(qsizetype number, const QString& passphrase) {
    KeyRing keys;
    keys.add(LibraryKey::fromBytes(noise(32 + number).first(32)).value());
    return KeyGrant{keys, must(wrapByPassphrase(keys, passphrase, {}, leastEffort)),
                    keys.primary().recoveryKey()};
}

Error noReply() {
    return {Cause::Unreachable, u"no reply"_s};
}

RemoteBinding bindingOf(Store& store) {
    return must(store.read([](StoreTransaction& open) { return loadBinding(open.sql).value(); }));
}

} // namespace

bool isWrite(const HttpRequest& request) {
    return request.method != "GET" && request.method != "PROPFIND";
}

Network offline() {
    return [](const HttpRequest& /*request*/, const Forward& /*forward*/) { return noReply(); };
}

Network losingWriteReplies() {
    return [](const HttpRequest& request, const Forward& forward) {
        const HttpResponse response = forward(request);
        return isWrite(request) ? Result<HttpResponse>(noReply()) : response;
    };
}

Network answeringWrites(const HttpResponse& response) {
    return [response](const HttpRequest& request, const Forward& forward) {
        return isWrite(request) ? response : forward(request);
    };
}

class SteppedRemote::Line final : public Transport {
public:
    explicit Line(SteppedRemote& owner) : owner_(owner) {}

    void send(const HttpRequest& request, Duration patience, Handler handler) override {
        ensure(!owner_.request_, u"one request is made at a time"_s);
        owner_.request_ = request;
        owner_.patience_ = patience;
        owner_.handler_ = std::move(handler);
    }
    void afterUpload(std::function<void()> proceed) override { owner_.afterUpload_ = std::move(proceed); }
    void wait(Duration delay, std::function<void()> proceed) override {
        owner_.waited_ += delay;
        proceed();
    }
    void answerChallenges(const Login& /*login*/) override { ensure(false, u"no challenge is expected"_s); }

private:
    SteppedRemote& owner_;
};

SteppedRemote::SteppedRemote(Store& store, const Token& token, KeyRing keys) : keys_(std::move(keys)) {
    const Clock& clock = *store.environment().clock;
    const Account account = bindingOf(store).account;
    if (!bindingOf(store).traits.storesFiles) {
        remote_ = std::make_unique<SatchelRemote>(std::make_unique<Line>(*this), token, keys_, clock);
    } else {
        remote_ = std::make_unique<FileRemote>(
            std::make_unique<WebDavStorage>(std::make_unique<Line>(*this), account, token.text,
                                            DavSession::Password::Proven, clock),
            store, keys_);
    }
}

void SteppedRemote::finishUpload() {
    if (const auto proceed = std::exchange(afterUpload_, {})) {
        proceed();
    }
}

void SteppedRemote::answer(Result<HttpResponse> response) {
    finishUpload();
    request_.reset();
    std::exchange(handler_, {})(std::move(response));
}

SteppedRound::SteppedRound(Store& store, const Token& token, const FlusherId& flusher, Round::Delays delays,
                           KeyRing keys, SendingPace* pace)
    : SteppedRemote(store, token, std::move(keys)),
      round_(store, remote(), this->keys(), bindingOf(store), flusher,
             {[] {}, [this](const RoundResult& ended) { result_ = ended; }}) {
    round_.start(delays, Round::Keys::Known, pace);
}

TestDevice::TestDevice(Fleet& fleet, const QString& name)
    : fleet_(fleet), ownKinds_(noteKindsWith(sealing_)), kinds_(ownKinds_.get()) {
    restart();
    must(store_->write([&](StoreTransaction& store) { renameThisDevice(store.sql, name); }));
}

void TestDevice::restart() {
    store_.reset();
    store_.emplace(must(Store::open(databasePath(), *kinds_, {&clock, &fleet_.random()})));
    flusher = FlusherId::generate(fleet_.random());
    // As the service does when it takes the flush lock.
    must(store_->write([](StoreTransaction& store) { Outbox(store).voidLeases(); }));
}

void TestDevice::restartWith(const DocumentKinds& kinds) {
    kinds_ = &kinds;
    restart();
}

QByteArray TestDevice::backUp() {
    const QString copy = folder_.filePath(u"copy.db"_s);
    must(store_->copyTo(copy));
    return readFile(copy);
}

void TestDevice::restore(const QByteArray& backup) {
    store_.reset();
    writeFile(databasePath(), backup);
    restart();
}

void TestDevice::signIn(const QString& user) {
    token = fleet_.issueToken(user);
    must(store_->write([&](StoreTransaction& store) {
        const bool isServer = fleet_.kind() == RemoteKind::Server;
        bindAccount(store, {fleet_.address(), user}, {QUuid::createUuid().toString()},
                    {isServer ? api::keyLifetime : 24h * 36500, !isServer});
        changeBinding(store.sql, [](RemoteBinding& link) { link.libraries = {{u"00000001"_s}}; });
    }));
}

Result<std::optional<QString>> TestDevice::encrypt(const QString& passphrase) {
    const RemoteKeys library{change([](StoreTransaction& store) { return loadKeyFiles(store.sql); }),
                             link().encryption != Encryption::Off};
    auto grant = library.isEncrypted ? enableOrUnlock(keys(), library, passphrase)
                                     : repeatableGrant(std::ssize(fleet_.keychain()), passphrase);
    if (!grant) {
        return grant.error();
    }
    keep(*grant);
    return grant->recoveryKey;
}

void TestDevice::keep(const KeyGrant& grant) {
    const CredentialRef name{QString::number(fleet_.keychain().size())};
    fleet_.keychain()[name] = grant.keys;
    change([&](StoreTransaction& store) { applyGrant(store, grant, name); });
}

Result<QString> TestDevice::replaceKey(const QString& passphrase) {
    const KeyFiles files = change([](StoreTransaction& store) { return loadKeyFiles(store.sql); });
    const auto grant = satchel::replaceKey(keys(), files, passphrase, clock.now(), leastEffort);
    if (!grant) {
        return grant.error();
    }
    keep(*grant);
    return *grant->recoveryKey;
}

QStringList TestDevice::openLockedNotes() {
    static const KeyGrant shared = must(repeatableGrant(1000, u"open the locks"_s));
    const bool isFirst = change(op::lockFiles().read).empty();
    change(op::keepLockFiles({shared.keys, isFirst ? shared.files : KeyFiles()}).write);
    sealing_->setKeys(shared.keys);
    return change(op::reviewLockedNotes().write);
}

void TestDevice::lock(const DocumentId& id, op::Locking locking) {
    clock.advance(1ms);
    change(op::setLocks({id}, locking).write);
}

void TestDevice::erase(const DocumentId& id) {
    setTrashed(id, true);
    change(op::eraseNotes({id}).write);
}

void TestDevice::purge() {
    Progress progress;
    must(finishPurges(profile(), *store_, progress));
}

void TestDevice::changePassphrase(const QString& passphrase) {
    KeyRing held = keys();
    change([&](StoreTransaction& store) {
        extend(held, loadKeyFiles(store.sql));
        addKeyFiles(store.sql,
                    must(wrapByPassphrase(held, passphrase, loadKeyFiles(store.sql), leastEffort)));
    });
}

KeyRing TestDevice::keys() {
    const auto name = link().keyRing;
    return name ? fleet_.keychain().at(*name) : KeyRing();
}

RemoteBinding TestDevice::link() {
    return bindingOf(*store_);
}

DocumentId TestDevice::create(const QString& body, const QString& title) {
    clock.advance(1ms);
    return must(store_->write([&](StoreTransaction& store) { return Library(store).create({title, body}); }));
}

DocumentId TestDevice::notebook(const QString& path) {
    return change([&](StoreTransaction& store) { return Notebooks(store).findOrCreate(path).value(); });
}

void TestDevice::write(const DocumentId& id, const QString& body) {
    clock.advance(1ms);
    must(store_->write([&](StoreTransaction& store) { Library(store).writeBody(id, body); }));
}

void TestDevice::rename(const DocumentId& id, const QString& title) {
    const NoteText text{title, body(id)};
    must(store_->write([&](StoreTransaction& store) {
        Library(store).save(id, Library(store).head(id), text, Origin::Edit);
    }));
}

void TestDevice::type(const DocumentId& id, const QString& body) {
    clock.advance(1ms);
    change([&](StoreTransaction& store) {
        const Revision head = Library(store).head(id);
        Library(store).save(id, head, {textOf(head.content).title, body}, Origin::Typing);
    });
}

void TestDevice::file(const DocumentId& id, const Filing& filing) {
    change([&](StoreTransaction& store) {
        Library(store).place(id, [&](Placement& note) { note.filing = filing; });
    });
}

void TestDevice::setTrashed(const DocumentId& id, bool trashed) {
    must(store_->write([&](StoreTransaction& store) { Library(store).setTrashed(id, trashed); }));
}

void TestDevice::emptyTrash() {
    must(store_->write([](StoreTransaction& store) { return Library(store).emptyTrash(); }));
}

Attachment TestDevice::attach(const DocumentId& note, const QString& name, const QByteArray& bytes) {
    BlobDraft draft{BlobFiles(databasePath())};
    must(draft.append(bytes));
    must(draft.finish());
    return change([&](StoreTransaction& store) {
        Attachment added = Attachments(store).add(name, draft);
        Attachments(store).appendTo(note, added);
        return added;
    });
}

std::optional<QByteArray> TestDevice::bytesOf(const Attachment& attachment) const {
    const BlobFiles files(databasePath());
    return files.has(attachment.blob) ? std::optional(readFile(files.path(attachment.blob.id)))
                                      : std::nullopt;
}

void TestDevice::resolve(const DocumentId& id, Resolution resolution, const QString& merged) {
    const Conflict versions = conflict(id).value();
    must(store_->write(
        [&](StoreTransaction& store) { resolveConflict(store, id, versions, resolution, {{{}, merged}}); }));
}

std::optional<Note> TestDevice::note(const DocumentId& id) {
    const auto current =
        must(store_->read([&](StoreTransaction& store) { return Document(store, id).head(); }));
    return current ? Note::from(current->content) : std::nullopt;
}

QString TestDevice::body(const DocumentId& id) {
    return note(id).value().text().body;
}

RevisionId TestDevice::head(const DocumentId& id) {
    return must(store_->read([&](StoreTransaction& store) { return Document(store, id).headId().value(); }));
}

QStringList TestDevice::bodies() {
    QStringList all;
    must(store_->read([&](StoreTransaction& store) {
        CollectionIndex(store.sql).forEach(
            Section::All, [&](const NoteSummary& row) { all += Library(store).load(row.id).text().body; });
    }));
    all.sort();
    return all;
}

QStringList TestDevice::history(const DocumentId& id) {
    QStringList all;
    must(store_->read([&](StoreTransaction& store) {
        for (const auto& revision : store.sql.column<RevisionId>(
                 "SELECT revision FROM history WHERE document = ? ORDER BY position", id)) {
            all += textOf(RevisionLog(store, id).load(revision).content).body;
        }
    }));
    return all;
}

std::optional<Conflict> TestDevice::conflict(const DocumentId& id) {
    return must(store_->read([&](StoreTransaction& store) { return Document(store, id).conflict(); }));
}

std::optional<OutboxEntry> TestDevice::entry(const DocumentId& id) {
    return must(store_->read([&](StoreTransaction& store) { return Outbox(store).find(id); }));
}

SyncStatus TestDevice::status() {
    return must(store_->read(&storedStatus));
}

void TestDevice::answer(SteppedRemote& remote) {
    const Forward forward = [this](const HttpRequest& sent) { return fleet_.handle(sent); };
    const size_t earlier = requests.size();
    while (const auto request = remote.request()) {
        // The fake clock stands still, so no budget would end it.
        ensure(requests.size() < earlier + 1000, u"the requests never end"_s);
        clock.advance(remote.takeWaited());
        patience = remote.patience();
        requests.push_back(*request);
        remote.answer(network ? network(*request, forward) : forward(*request));
    }
}

RoundResult TestDevice::sync(Round::Delays delays) {
    try {
        SteppedRound round(*store_, token, flusher, delays, keys(), pace ? &*pace : nullptr);
        answer(round);
        return round.result();
    } catch (const Crash&) {
        restart();
        return {};
    }
}

void TestDevice::transfer() {
    try {
        KeyRing held = keys();
        extend(held, change([](StoreTransaction& store) { return loadKeyFiles(store.sql); }));
        SteppedRemote remote(*store_, token, held);
        std::function<void()> next;
        Transfers transfers(*store_, remote.remote(), held, bindingOf(*store_),
                            {[&next](std::function<void()> work) { next = std::move(work); }, [] {}, [] {},
                             [](const Result<std::optional<Duration>>& nextDue) { must(nextDue); }});
        for (next = [&] { transfers.start(); }; next; answer(remote)) {
            std::exchange(next, {})();
        }
    } catch (const Crash&) {
        restart();
    }
}

std::vector<HttpRequest> TestDevice::writes() const {
    std::vector<HttpRequest> found;
    std::ranges::copy_if(requests, std::back_inserter(found), isWrite);
    return found;
}

Fleet::Fleet(quint32 seed, RemoteKind kind)
    : random_(seed), database_(must(server::openStorage(storage_.place()))), api_({&clock_, &random_}),
      kind_(kind) {}

TestDevice& Fleet::addDevice(const QString& name, const QString& user) {
    TestDevice& device = devices_.emplace_back(*this, name);
    if (!user.isEmpty()) {
        device.signIn(user);
    }
    return device;
}

void Fleet::settle() {
    // With files, some merges and compactions wait for a round that finds nothing new.
    const int quietRoundsNeeded = kind_ == RemoteKind::Server ? 1 : 2;
    for (int quietRounds = 0, rounds = 0; quietRounds < quietRoundsNeeded; ++rounds) {
        ensure(rounds < 10 * quietRoundsNeeded, u"the devices never stop writing"_s);
        const int before = commits();
        for (TestDevice& device : devices_) {
            const RoundResult result = device.sync();
            ensure(result.lastOutcome == SyncOutcome::Reached, result.error);
        }
        quietRounds = before == commits() ? quietRounds + 1 : 0;
    }
}

QStringList Fleet::bodiesOnRemote() {
    TestDevice newcomer(*this, u"Newcomer"_s);
    newcomer.signIn(u"ada"_s);
    if (newcomer.sync().lastOutcome == SyncOutcome::Locked) {
        must(newcomer.encrypt());
        newcomer.sync();
    }
    return newcomer.bodies();
}

HttpResponse Fleet::handle(const HttpRequest& request, const QString& address) {
    if (kind_ != RemoteKind::Server) {
        return dav_.handle(request);
    }
    const server::Plan plan = api_.plan(*database_, request, address);
    if (plan.aside) {
        server::commitChanges(*database_, {&*plan.aside, 1});
    }
    const auto* change = std::get_if<server::Change>(&plan.step);
    return toResponse(change == nullptr ? std::get<server::Answer>(plan.step)
                                        : server::commitChanges(*database_, {change, 1}).front().value());
}

void Fleet::sweepServer() {
    const auto changes = must(server::planSweep(*database_, clock_.now()));
    for (const auto& answer : server::commitChanges(*database_, changes)) {
        ensure(answer && answer->status == 200, u"the sweep failed"_s);
    }
}

bool Fleet::remoteHolds(const QByteArray& bytes) {
    return dav_.holds(bytes) || !dav_.paths(QString::fromUtf8(bytes.left(32))).isEmpty() ||
           folderHolds(serverFolder(), bytes);
}

Token Fleet::issueToken(const QString& user) {
    const Token token = server::generateToken();
    must(database_->write([&](Transaction& sql) {
        server::Accounts accounts(sql);
        if (!accounts.findUser(user)) {
            accounts.addUser(user, {u"no password matches this"_s});
        }
        accounts.addSession(accounts.findUser(user)->id,
                            {SessionId::generate(random_), {}, clock_.now(), clock_.now()}, token);
    }));
    return token;
}

void Fleet::revoke(const Token& token) {
    const HttpRequest request{
        "DELETE", "/api/v1/sessions/current", {{"authorization", "Bearer " + token.text.toLatin1()}}};
    ensure(handle(request).status == 200, u"the token was not valid"_s);
}

int Fleet::commits() {
    return dav_.changes() + must(database_->read([](Transaction& sql) {
               return sql.value<int>("SELECT count(*) FROM commits").value();
           }));
}

void Fleet::advanceClocks(Duration by) {
    clock_.advance(by);
    for (TestDevice& device : devices_) {
        device.clock.advance(by);
    }
}

QByteArray Fleet::backUpServer() {
    database_.reset();
    QByteArray backup = storage_.backUp();
    database_ = must(server::openStorage(storage_.place()));
    return backup;
}

void Fleet::restoreServer(const QByteArray& backup) {
    database_.reset();
    storage_.restore(backup);
    database_ = must(server::openStorage(storage_.place()));
}

QString TwoDevicesWithFiles::publish(const QString& body) {
    const QStringList before = dav.batches();
    laptop.write(id, body);
    laptop.sync();
    QStringList added = dav.batches();
    added.removeIf([&](const QString& path) { return before.contains(path); });
    ensure(added.size() == 1, u"the edit did not make one file"_s);
    return added.front();
}

} // namespace satchel::test
