#include "tests/sim/simulation.h"

namespace satchel::test {
namespace {

constexpr int stepsPerRun = 250;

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
constexpr std::array deviceFaults{FAIL_ON("INSERT ON history"),         FAIL_ON("INSERT ON documents"),
                                  FAIL_ON("INSERT ON notes"),           FAIL_ON("INSERT ON outbox"),
                                  FAIL_ON("DELETE ON outbox"),          FAIL_ON("UPDATE ON outbox"),
                                  FAIL_ON("INSERT ON outbox_payloads"), FAIL_ON("INSERT ON link")};
constexpr std::array serverFaults{FAIL_ON("INSERT ON revisions"), FAIL_ON("INSERT ON operations")};

Error noReply() {
    return {Cause::Unreachable, u"no reply"_s};
}

} // namespace

Simulation::Simulation(quint32 seed, Tally& tally, bool verbose)
    : tally_(tally), verbose_(verbose), random_(seed), fleet_(~seed), singleWriter_(seed % 4 == 0),
      faultPercent_(random_.bounded(5, 45)) {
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

void Simulation::note(const QString& event, const QString& detail) {
    ++tally_[event];
    if (verbose_) {
        qInfo("%s %s", qUtf8Printable(event), qUtf8Printable(detail));
    }
}

void Simulation::run() {
    for (int count = 0; count < stepsPerRun; ++count) {
        step();
    }
    converge();
    checkOutcome();
}

void Simulation::step() {
    const int index = random_.bounded(static_cast<int>(members_.size()));
    Member& member = *members_[index];
    const int kind = random_.bounded(100);
    if (verbose_) {
        qInfo("-- device %d", index);
    }
    if (kind < 6) {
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
            moveNetwork(member, member.flushers.at(chance(10) ? 1 : 0));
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
    note(u"user actions"_s, member.user.act());
}

void Simulation::moveNetwork(Member& member, Flusher& flusher) {
    if (!flusher.round || !flusher.round->request()) {
        note(u"rounds"_s);
        flusher.round =
            std::make_unique<SteppedRound>(member.device.store(), member.device.token, flusher.id,
                                           chance(50) ? Round::Delays::Cancel : Round::Delays::Honour);
        noteRequest(member, flusher);
        if (!flusher.round->request()) {
            return;
        }
    }
    const HttpRequest request = *flusher.round->request();
    if (!flusher.reply) {
        if (chance(faultPercent_ / 3)) {
            note(u"requests delayed or duplicated"_s);
            stragglers_.push_back(request);
        }
        if (chance(faultPercent_ / 3)) {
            note(u"requests unanswered"_s);
            answer(member, flusher, noReply());
            return;
        }
        std::optional<FailingWrites<Database>> failing;
        if (isWrite(request) && chance(faultPercent_ / 6)) {
            note(u"server storage faults"_s);
            failing.emplace(fleet_.serverDatabase(),
                            serverFaults.at(random_.bounded(quint32{serverFaults.size()})));
        }
        flusher.reply = server_.handle(request);
        note(u"requests"_s, verbose_ ? QString::fromUtf8(request.method + ' ' + request.target + ' ' +
                                                         request.body + "\n  => " + flusher.reply->body)
                                     : QString());
        // Half of the replies wait, while other things happen.
        if (chance(50)) {
            return;
        }
    }
    const HttpResponse reply = *std::exchange(flusher.reply, std::nullopt);
    if (chance(faultPercent_ / 2)) {
        note(u"replies lost or garbled"_s);
        const HttpResponse cutShort{200, {}, reply.body.left(reply.body.size() / 2)};
        answer(member, flusher, chance(50) ? Result<HttpResponse>(noReply()) : cutShort);
    } else {
        member.retries.answered(request, reply);
        answer(member, flusher, reply);
    }
}

void Simulation::answer(Member& member, Flusher& flusher, const Result<HttpResponse>& response) {
    flusher.round->answer(response);
    noteRequest(member, flusher);
}

void Simulation::noteRequest(Member& member, const Flusher& flusher) {
    if (const auto& request = flusher.round->request()) {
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
    } else if (member.backup && (!singleWriter_ || &member != members_.front().get())) {
        note(u"devices restored or copied"_s);
        crash(member);
        member.retries.forget();
        losingCopies([&] { member.device.restore(*std::exchange(member.backup, std::nullopt)); });
    }
}

void Simulation::crash(Member& member) {
    member.user.closeEditor();
    for (Flusher& flusher : member.flushers) {
        if (flusher.round && flusher.round->request() && !flusher.reply) {
            stragglers_.push_back(*flusher.round->request());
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
    Markers found = server_.markers();
    for (const auto& member : members_) {
        found = found | markersOn(member->device);
    }
    return found;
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
    fleet_.settle();
    Markers onDevices;
    for (const auto& member : members_) {
        onDevices = onDevices | markersOn(member->device);
    }
    ledger_.checkAllIn(onDevices, u"in no note and no open conflict once the faults had stopped"_s);

    // One person at a time, or two could answer each other's merges for ever.
    for (int passes = 0;
         std::ranges::any_of(members_, [](const auto& member) { return member->user.resolveAll(); });
         ++passes) {
        note(u"conflicts left at the end"_s);
        ensure(!singleWriter_, u"there is a conflict although only one device wrote"_s);
        ensure(passes < 50, u"the conflicts never end"_s);
        fleet_.settle();
    }
}

void Simulation::checkOutcome() {
    const auto expected = contentsOn(members_.front()->device);
    TestDevice& newcomer = fleet_.addDevice(u"new"_s);
    newcomer.sync();
    ensure(contentsOn(newcomer) == expected, u"a new device does not get the same notes"_s);
    for (const auto& member : members_) {
        ensure(contentsOn(member->device) == expected, u"the devices differ"_s);
        ensure(member->device.status().state == SyncState::Synced, u"an outbox is not empty"_s);
    }
    ledger_.checkAllIn(markersOn(newcomer), u"at the end"_s);
}

} // namespace satchel::test
