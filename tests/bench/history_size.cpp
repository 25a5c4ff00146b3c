#include "tests/bench/benchmarks.h"
#include "tests/support/fleet.h"

#include <cstdio>

namespace satchel::test {
namespace {

void weigh(const char* when, TestDevice& device) {
    must(device.store().read([when](StoreTransaction& store) {
        qint64 versions = 0;
        qint64 bytes = 0;
        store.sql.query("SELECT count(*), sum(length(payload)) FROM history").nextInto(versions, bytes);
        std::printf("%-28s %4lld versions, %5lld kB\n", when, versions, bytes / 1000);
    }));
}

} // namespace

ExitCode measureHistory(const QCommandLineParser& /*parser*/, const QStringList& /*operands*/) {
    constexpr Duration day = 8h;
    constexpr Duration betweenSaves = 3s;
    const QString typed = madeUpProse(2, 2 * (day / betweenSaves));
    QString body = madeUpProse(1, 20'000);
    TwoDevices both(body);
    qint64 copies = 0;
    for (qsizetype at = 0; at < typed.size(); at += 2) {
        both.fleet.advanceClocks(betweenSaves);
        body += typed.sliced(at, 2);
        copies += body.size();
        both.laptop.type(both.id, body);
        both.laptop.sync();
        both.laptop.requests.clear();
    }
    std::printf("%lld saves, each sent, of a note that grows from 20 to %lld kB; a copy of each is %lld kB\n",
                typed.size() / 2, body.size() / 1000, copies / 1000);
    weigh("At the end of the day", both.laptop);
    std::printf("The graph of ids takes %lld kB\n",
                must(both.laptop.store().read([](StoreTransaction& store) {
                    return *store.sql.value<qint64>(
                               "SELECT sum(length(document) + length(id) + length(parents)) FROM revisions") /
                           1000;
                })));
    for (const auto& [when, days] : {std::pair("Two days later", 2), std::pair("A month later", 28)}) {
        both.fleet.advanceClocks(std::chrono::days(days));
        must(ageHistories(both.laptop.store()));
        weigh(when, both.laptop);
    }
    return ExitCode::Done;
}

} // namespace satchel::test
