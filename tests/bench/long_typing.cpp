#include "tests/bench/benchmarks.h"
#include "tests/support/fleet.h"
#include "tests/support/long_past.h"
#include "tests/support/raw_database.h"

namespace satchel::test {
namespace {

constexpr int savesInAWeek = 500'000;

// Times a round of each device, with the server's own work, and weighs the largest request.
void syncBoth(const QString& name, TwoDevices& both) {
    record(name + ".up.s"_L1, millisecondsOf([&] { both.laptop.sync(); }) / 1000);
    record(name + ".down.s"_L1, millisecondsOf([&] { both.phone.sync(); }) / 1000);
    const QString body = both.laptop.body(both.id);
    ensure(both.phone.body(both.id) == body && !both.laptop.entry(both.id), u"the note did not arrive"_s);
    qsizetype largest = 0;
    for (const HttpRequest& request : both.laptop.requests) {
        largest = std::max(largest, request.body.size() - body.size());
    }
    record(name + ".request.KiB"_L1, static_cast<double>(largest) / 1024);
}

void typeOffline() {
    constexpr int savesInATransaction = 1000;
    const QString prose = madeUpProse(1, 2000);
    TwoDevices both(prose);
    for (int saved = 0; saved < savesInAWeek;) {
        both.laptop.change([&](StoreTransaction& store) {
            for (int count = 0; count < savesInATransaction; ++count) {
                both.laptop.clock.advance(Duration(std::chrono::weeks(1)) / savesInAWeek);
                Library(store).save(both.id, Library(store).head(both.id),
                                    {{}, prose + QString::number(++saved)}, Origin::Typing);
            }
        });
    }
    syncBoth(u"week"_s, both);
}

void recoverRefusedWrite() {
    TwoDevices both;
    both.laptop.change([&](StoreTransaction& store) {
        addLongPast(store, both.id, savesInAWeek, u"typed"_s);
        Outbox(store).put(both.id, EntryState::Rejected, Document(store, both.id).headId(), u"too large"_s);
    });
    undoSecondVersion(RawDatabase(both.laptop.databasePath()));
    record(u"refused.open.s"_s, millisecondsOf([&] { both.laptop.restart(); }) / 1000);
    syncBoth(u"refused"_s, both);
}

void sendWholePast() {
    TwoDevices both;
    both.laptop.change(
        [&](StoreTransaction& store) { addLongPast(store, both.id, savesInAWeek, u"typed"_s); });
    syncBoth(u"past"_s, both);
}

} // namespace

ExitCode measureLongTyping(const QCommandLineParser& /*parser*/, const QStringList& /*operands*/) {
    recoverRefusedWrite();
    sendWholePast();
    typeOffline();
    return ExitCode::Done;
}

} // namespace satchel::test
