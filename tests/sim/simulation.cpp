#include "tests/sim/simulation.h"

namespace satchel::test {
namespace {

constexpr int stepsPerRun = 250;
// A round through files takes several times the requests, and compaction needs many rounds.
constexpr int stepsPerRunWithFiles = 500;
constexpr int mostRequestsInStep = 12;

// While it lives, one kind of write fails inside SQLite, part of the way through its transaction.
template <class Storage>
class FailingWrites {
public:
    FailingWrites(Storage& storage, Sql trigger) : storage_(storage) { run(trigger); }
    ~FailingWrites() { run("DROP TRIGGER fault"); }
    Q_DISABLE_COPY_MOVE(FailingWrites)

private:
    static Transaction& sqlOf(Transaction& sql) { return sql; }
    static Transaction& sqlOf(StoreTransaction& store) { return store.sql; }
    void run(Sql statement) {
        must(storage_.read([&](auto& transaction) { sqlOf(transaction).run(statement); }));
    }

    Storage& storage_;
};

#define FAIL_ON(event)                                                                                       \
    Sql("CREATE TEMP TRIGGER fault BEFORE " event " BEGIN SELECT RAISE(ABORT, 'injected'); END")
constexpr std::array deviceFaults{FAIL_ON("INSERT ON history"),
                                  FAIL_ON("INSERT ON documents"),
                                  FAIL_ON("INSERT ON notes"),
                                  FAIL_ON("INSERT ON outbox"),
                                  FAIL_ON("DELETE ON outbox"),
                                  FAIL_ON("UPDATE ON outbox"),
                                  FAIL_ON("UPDATE OF envelope ON outbox"),
                                  FAIL_ON("INSERT ON link")};
constexpr std::array serverFaults{FAIL_ON("INSERT ON revisions"), FAIL_ON("INSERT ON operations")};

Error noReply() {
    return {Cause::Unreachable, u"no reply"_s};
}

} // namespace

Simulation::Simulation(quint32 seed, Setting setting, Trace& trace)
    : setting_(setting), trace_(trace), random_(seed), fleet_(~seed, setting.remote),
      singleWriter_(seed % 4 == 0),
      faultPercent_(usesFiles() ? random_.bounded(3, 20) : random_.bounded(5, 45)) {
    if (setting.remote == RemoteKind::WebDav && seed % 2 == 1) {
        fleet_.actAsFolder();
    }
    for (int count = random_.bounded(2, 6); count > 0; --count) {
        TestDevice& device = fleet_.addDevice(QString::number(members_.size()));
        members_.push_back(std::make_unique<Member>(Member{device, User(device, ledger_, random_)}));
        for (Flusher& flusher : members_.back()->flushers) {
            flusher.id = FlusherId::generate(random_);
        }
    }
    // Restoring this one wipes every document.
    serverBackups_.push_back(server_.backUp());
}

void Simulation::run() {
    for (int count = 0; count < (usesFiles() ? stepsPerRunWithFiles : stepsPerRun); ++count) {
        step();
    }
    converge();
    checkOutcome();
}

void Simulation::step() {
    const int index = random_.bounded(static_cast<int>(members_.size()));
    Member& member = *members_[index];
    const int kind = random_.bounded(100);
    if (trace_.isVerbose()) {
        qInfo("-- device %d", index);
    }
    if (usesFiles() && chance(5)) {
        injectFileFault();
    } else if (setting_.encrypts && chance(5)) {
        useKeys(member);
    } else if (kind < 6) {
        injectFault(member);
    } else if (kind < 10) {
        deliverStraggler();
    } else {
        std::optional<FailingWrites<Store>> failing;
        if (chance(faultPercent_ / 8)) {
            note(u"device storage faults"_s);
            failing.emplace(member.device.store(),
                            deviceFaults.at(random_.bounded(quint32{deviceFaults.size()})));
        }
        if (kind < 32) {
            useDevice(singleWriter_ && !failing ? *members_.front() : member);
        } else {
            Flusher& flusher = member.flushers.at(chance(10) ? 1 : 0);
            for (int left = usesFiles() ? random_.bounded(1, mostRequestsInStep) : 1; left > 0; --left) {
                moveNetwork(member, flusher);
            }
        }
    }
    for (const auto& each : members_) {
        ensure(!singleWriter_ || each.get() != &member || each->device.status().counts.conflicts == 0,
               u"there is a conflict although only one device wrote"_s);
    }
}

void Simulation::useDevice(Member& member) {
    if (singleWriter_ && &member != members_.front().get()) {
        return;
    }
    if (chance(40)) {
        note(u"user actions"_s, member.user.type());
        return;
    }
    // One person does not race their own editor.
    if (singleWriter_) {
        member.user.closeEditor();
    }
    if (random_.bounded(150) == 0) {
        typeAtLength(member);
    } else if (random_.bounded(400) == 0) {
        note(u"notes given a long past"_s, member.user.addLongPast());
    } else if (chance(8)) {
        note(u"files attached"_s, member.user.attach());
    } else if (chance(15)) {
        note(u"changes of notebooks"_s, member.user.organise());
    } else {
        note(u"user actions"_s, member.user.act());
    }
}

void Simulation::startWork(Member& member, Flusher& flusher) {
    // As in the service, blobs move after a round that has reached the remote.
    const bool movesBlobs =
        flusher.round && flusher.round->result().lastOutcome == SyncOutcome::Reached && chance(60);
    flusher.round.reset();
    flusher.transfers.reset();
    if (movesBlobs) {
        flusher.transfers = std::make_unique<SteppedTransfers>(member.device);
    }
    if (flusher.request()) {
        note(u"transfers of attachments"_s);
    } else {
        note(u"rounds"_s);
        flusher.transfers.reset();
        flusher.round = std::make_unique<SteppedRound>(
            member.device.store(), member.device.token, flusher.id,
            chance(50) ? Round::Delays::Cancel : Round::Delays::Honour, member.device.keys());
    }
    flusher.mustSeal = member.device.link().encryption != Encryption::Off;
    noteRequest(member, flusher);
}

void Simulation::moveNetwork(Member& member, Flusher& flusher) {
    if (!flusher.request()) {
        startWork(member, flusher);
        if (!flusher.request()) {
            return;
        }
    }
    const HttpRequest request = *flusher.request();
    if (!flusher.reply) {
        if (chance(faultPercent_ / 3)) {
            note(u"requests delayed or duplicated"_s);
            stragglers_.push_back(request);
        }
        if (chance(faultPercent_ / 3)) {
            note(u"requests unanswered"_s);
            if (usesFiles() && request.method == "PUT") {
                server_.handle(
                    {request.method, request.target, {}, request.body.left(request.body.size() / 2)});
            }
            answer(member, flusher, noReply());
            return;
        }
        std::optional<FailingWrites<Database>> failing;
        if (!usesFiles() && isWrite(request) && chance(faultPercent_ / 6)) {
            note(u"server storage faults"_s);
            failing.emplace(fleet_.serverDatabase(),
                            serverFaults.at(random_.bounded(quint32{serverFaults.size()})));
        }
        flusher.reply = server_.handle(request);
        if (request.method == "DELETE" &&
            (request.target.contains("notes-") || request.target.contains("sealed-"))) {
            note(u"batches replaced"_s);
        }
        trace_.noteExchange(request, *flusher.reply);
        // Half of the replies wait, while other things happen.
        if (chance(50)) {
            return;
        }
    }
    const HttpResponse reply = *std::exchange(flusher.reply, std::nullopt);
    if (chance(faultPercent_ / 2)) {
        note(u"replies lost or garbled"_s);
        const HttpResponse cutShort{200, {}, reply.body.left(reply.body.size() / 2)};
        // Only a body can show that it was cut short.
        const bool isBare = usesFiles() && isWrite(request);
        answer(member, flusher, chance(50) || isBare ? Result<HttpResponse>(noReply()) : cutShort);
    } else {
        member.retries.answered(request, reply);
        answer(member, flusher, reply);
    }
}

void Simulation::answer(Member& member, Flusher& flusher, const Result<HttpResponse>& response) {
    flusher.remote()->answer(response);
    if (flusher.transfers) {
        flusher.transfers->resume();
    }
    noteRequest(member, flusher);
}

void Simulation::noteRequest(Member& member, const Flusher& flusher) {
    const auto request = flusher.request();
    ensure(!request || !flusher.mustSeal ||
               (!request->body.contains("deviceName") && !request->body.contains(attachedText)),
           u"plain text was sent after encryption was on"_s);
    ensure(!request || request->body.count("\"parents\"") <= qsizetype{2} * api::maxInlineAncestry,
           u"a request carries all of a long past"_s);
    // Encryption retires what was frozen.
    if (const qint64 epoch = member.device.link().epoch;
        setting_.encrypts && std::exchange(member.epoch, epoch) != epoch) {
        member.retries.forget();
    }
    if (request && !usesFiles()) {
        member.retries.sent(*request, member.device.clock.now());
    }
}

void Simulation::deliverStraggler() {
    if (!stragglers_.empty()) {
        const auto picked = stragglers_.begin() + random_.bounded(static_cast<int>(stragglers_.size()));
        const HttpResponse unheard = server_.handle(*picked);
        note(u"requests delivered late"_s, QString::fromUtf8(picked->body + "\n  => " + unheard.body));
        stragglers_.erase(picked);
    }
}

void Simulation::injectFault(Member& member) {
    const int kind = random_.bounded(20);
    // A revision that has waited a day for a lost file rightly counts as concurrent.
    if (usesFiles() && singleWriter_ && kind >= 9 && kind < 13) {
        return;
    }
    if (kind < 4) {
        note(u"crashes"_s);
        crash(member);
        member.device.restart();
    } else if (kind < 9) {
        note(u"leases run out"_s);
        passTime(leaseTime + 1s);
    } else if (kind < 11) {
        note(u"keys expire"_s);
        passTime(api::keyLifetime + 1h);
    } else if (kind < 13) {
        note(u"clocks set wrong"_s);
        member.device.clock.skew = 1h * random_.bounded(-24 * 400, 24 * 400);
        member.retries.reached(member.device.clock.now());
    } else if (kind < 15) {
        note(u"server backups"_s);
        serverBackups_.push_back(server_.backUp());
    } else if (kind < 16) {
        note(u"servers restored or wiped"_s);
        losingCopies([this] {
            server_.restore(serverBackups_.at(random_.bounded(static_cast<int>(serverBackups_.size()))));
        });
    } else if (const auto& source = members_.at(random_.bounded(static_cast<int>(members_.size())));
               kind < 19 && !member.backup) {
        note(u"device backups"_s);
        // Now and then it is another device's profile that is copied here.
        member.backup = (chance(25) ? source->device : member.device).backUp();
    } else if (member.backup && !setting_.encrypts && (!singleWriter_ || &member != members_.front().get())) {
        restore(member, *std::exchange(member.backup, std::nullopt));
    }
}

void Simulation::restore(Member& member, const QByteArray& backup) {
    note(u"devices restored or copied"_s);
    crash(member);
    member.retries.forget();
    losingCopies([&] { member.device.restore(backup); });
}

// A backup that is made amid the typing goes to another device, which then sends an early save.
void Simulation::typeAtLength(Member& member) {
    Member& other = *members_.back();
    const auto copyProfile = [&] {
        if (!setting_.encrypts && &other != &member) {
            restore(other, member.device.backUp());
        }
    };
    note(u"long spells of typing"_s, member.user.typeAtLength(copyProfile));
}

void Simulation::injectFileFault() {
    const int kind = random_.bounded(10);
    QString event;
    if (kind < 2) {
        losingCopies([&] { event = files_.destroy(); });
    } else {
        event = kind < 6 ? files_.delay() : files_.deliverOne();
    }
    if (!event.isEmpty()) {
        note(event);
    }
}

void Simulation::useKeys(Member& member) {
    const RemoteBinding link = member.device.link();
    const QString passphrase = u"passphrase %1"_s.arg(passphrases_.size());
    if (link.encryption == Encryption::Off && chance(30)) {
        note(passphrases_.isEmpty() ? u"encryption turned on"_s : u"encryption turned on a second time"_s);
        must(member.device.encrypt(passphrase));
        passphrases_ += passphrase;
    } else if (link.lastOutcome == SyncOutcome::Locked) {
        unlock(member.device);
    } else if (link.keyRing && chance(10)) {
        note(u"passphrases changed"_s);
        member.device.changePassphrase(passphrase);
        passphrases_ += passphrase;
    } else if (link.keyRing && chance(20)) {
        note(u"keys replaced"_s);
        // Two devices that replace it at once need each other's recovery keys.
        passphrases_ << passphrase << must(member.device.replaceKey(passphrase));
    }
}

void Simulation::unlock(TestDevice& device) {
    for (const QString& passphrase : std::as_const(passphrases_)) {
        if (device.encrypt(passphrase)) {
            note(u"passphrases entered"_s);
        }
    }
}

void Simulation::crash(Member& member) {
    member.user.closeEditor();
    for (Flusher& flusher : member.flushers) {
        if (flusher.request() && !flusher.reply) {
            stragglers_.push_back(*flusher.request());
        }
        flusher = {.id = FlusherId::generate(random_)};
    }
}

void Simulation::passTime(Duration by) {
    fleet_.advanceClocks(by);
    for (const auto& member : members_) {
        member->retries.reached(member->device.clock.now());
    }
}

void Simulation::losingCopies(const std::function<void()>& restore) {
    // Checked first, so that the restore cannot hide an earlier loss.
    ledger_.checkAllIn(markersEverywhere(), u"before a restore"_s);
    restore();
    ledger_.keepOnly(markersEverywhere());
}

Markers Simulation::markersEverywhere() {
    Markers found = usesFiles()         ? files_.markers(setting_.encrypts)
                    : setting_.encrypts ? Markers()
                                        : server_.markers();
    for (const auto& member : members_) {
        found = found | markersOn(member->device);
    }
    return found;
}

void Simulation::settle() {
    const auto isLocked = [](const auto& member) {
        return member->device.sync().lastOutcome == SyncOutcome::Locked;
    };
    for (int passes = 0; setting_.encrypts && (passes < 3 || std::ranges::any_of(members_, isLocked));
         ++passes) {
        ensure(passes < 10, u"a device stays locked"_s);
        for (const auto& member : members_) {
            if (isLocked(member)) {
                unlock(member->device);
            }
        }
    }
    fleet_.settle();
}

void Simulation::converge() {
    note(u"runs"_s);
    for (const auto& member : members_) {
        crash(*member);
        member->device.restart();
        member->device.network = [this](const HttpRequest& request, const Forward& /*forward*/) {
            return server_.handle(request);
        };
    }
    while (!files_.deliverOne().isEmpty()) {
    }
    settle();
    if (usesFiles()) {
        // What still waits for a lost file is then put to the user.
        passTime(earlyRevisionPatience + 1h);
        settle();
    }

    Markers onDevices;
    for (const auto& member : members_) {
        onDevices = onDevices | markersOn(member->device);
    }
    ledger_.checkAllIn(onDevices, u"in no note and no open conflict once the faults had stopped"_s);

    const auto isIncomplete = [](const auto& member) {
        return member->device.status().state == SyncState::Incomplete;
    };
    // One person at a time, or two could answer each other's merges for ever.
    for (int passes = 0;
         std::ranges::any_of(members_, [](const auto& member) { return member->user.resolveAll(); });
         ++passes) {
        note(u"conflicts left at the end"_s);
        ensure(!singleWriter_, u"there is a conflict although only one device wrote"_s);
        ensure(passes < 50, u"the conflicts never end"_s);
        settle();
        // A resolution may have the same lost file in its past.
        if (usesFiles() && std::ranges::any_of(members_, isIncomplete)) {
            passTime(earlyRevisionPatience + 1h);
            settle();
        }
    }
}

void Simulation::checkOutcome() {
    // A wipe amid the faults seldom finds an attachment or a long past that has got through whole.
    if (!usesFiles() && !setting_.encrypts && chance(25)) {
        note(u"servers wiped at the end"_s);
        moveAllAttachments();
        server_.restore(serverBackups_.front());
        settle();
    }
    TestDevice& newcomer = fleet_.addDevice(u"new"_s);
    members_.push_back(std::make_unique<Member>(Member{newcomer, User(newcomer, ledger_, random_)}));
    const auto expected = contentsOn(members_.front()->device);
    if (usesFiles() || setting_.encrypts) {
        // It may be the first to meet a file that was damaged silently, and have to ask for it.
        settle();
        if (files_.deleteDamaged() > 0) {
            note(u"runs that left a damaged file"_s);
            settle();
        }
    } else {
        newcomer.sync();
    }
    moveAllAttachments();
    ensure(passphrases_.isEmpty() || !server_.holdsPlainText(), u"plain text is left on the remote"_s);
    ensure(!server_.holdsDataUnderOtherThan(newcomer.keys()),
           u"data under a retired key is left on the remote"_s);
    ensure(newcomer.status().counts.conflicts == 0,
           u"a new device meets a conflict that the others have not"_s);
    ensure(contentsOn(newcomer) == expected, u"a new device does not get the same notes"_s);
    for (const auto& member : members_) {
        ensure(contentsOn(member->device) == expected, u"the devices differ"_s);
        ensure(member->device.status().state == SyncState::Synced,
               u"an outbox is not empty: "_s + member->device.status().lastError);
    }
    ledger_.checkAllIn(markersOn(newcomer), u"at the end"_s);
    checkNotebooksOn(newcomer);
}

void Simulation::moveAllAttachments() {
    // One device may have to report a damaged chunk, a second send it again, and a third fetch it.
    for (int pass = 0; pass < 4; ++pass) {
        for (const auto& member : members_) {
            member->device.sync();
            member->device.transfer();
        }
    }
    for (const auto& member : members_) {
        const QStringList faulty = faultyAttachmentsOn(member->device);
        ensure(faulty.isEmpty(), u"an attachment is missing or wrong: "_s + faulty.join(u' '));
    }
}

} // namespace satchel::test
