#include "tests/bench/benchmarks.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

void weigh(const QString& when, TestDevice& device) {
    must(device.store().read([&when](StoreTransaction& store) {
        qint64 versions = 0;
        qint64 bytes = 0;
        store.sql.query("SELECT count(*), sum(length(payload)) FROM history").nextInto(versions, bytes);
        record(u"history.%1.versions"_s.arg(when), static_cast<double>(versions));
        record(u"history.%1.kB"_s.arg(when), static_cast<double>(bytes) / 1000);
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
    record(u"history.copies.kB"_s, static_cast<double>(copies) / 1000);
    weigh(u"evening"_s, both.laptop);
    const qint64 graph = must(both.laptop.store().read([](StoreTransaction& store) {
        return *store.sql.value<qint64>(
            "SELECT sum(length(document) + length(id) + length(parents)) FROM revisions");
    }));
    record(u"history.graph.kB"_s, static_cast<double>(graph) / 1000);
    for (const auto& [when, days] : {std::pair(u"two-days"_s, 2), std::pair(u"month"_s, 28)}) {
        both.fleet.advanceClocks(std::chrono::days(days));
        must(ageHistories(both.laptop.store()));
        weigh(when, both.laptop);
    }
    return ExitCode::Done;
}

} // namespace satchel::test
