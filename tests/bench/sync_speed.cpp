#include "tests/bench/benchmarks.h"
#include "tests/bench/counted_server.h"
#include "tests/support/fault_proxy.h"
#include "tests/support/s3_server.h"

#include <map>

namespace satchel::test {
namespace {

using Usage = DavServer::Usage;

// The median of each figure over several runs.
class Runs {
public:
    void add(const QString& name, const Cost& cost, const Usage& usage) {
        values_[name + ".s"_L1].push_back(cost.seconds);
        values_[name + ".requests"_L1].push_back(usage.requests);
        values_[name + ".bytes"_L1].push_back(static_cast<double>(usage.bytes));
    }
    void recordMedians() const {
        for (const auto& [name, values] : values_) {
            record(name, medianOf(values));
        }
    }

private:
    std::map<QString, std::vector<double>> values_;
};

enum class Sealing { Plain, Encrypted };

template <class Server>
void syncTwoDevices(Server& server, const QString& library, Sealing sealing, const QString& name,
                    Runs& runs) {
    const auto join = [&](const CliProfile& profile, const QString& encryptionCommand) {
        profile.signIn(server.address());
        // The passphrase is hashed, and a profile with notes backed up, while the server is away: no sync
        // goes untimed.
        server.stop();
        profile.start({u"sync"_s}).wait(10min);
        ensure(sealing == Sealing::Plain || profile.encryption(encryptionCommand).code == 0,
               u"the passphrase was refused"_s);
        server.start();
    };
    const auto timeSync = [&](const CliProfile& profile, QLatin1StringView step) {
        server.takeUsage();
        const Cost cost = costOf(profile, {u"sync"_s});
        runs.add(name + step, cost, server.takeUsage());
    };
    const CliProfile laptop;
    copyProfile(library, laptop);
    join(laptop, u"enable"_s);
    timeSync(laptop, ".up"_L1);
    const CliProfile phone;
    join(phone, u"unlock"_s);
    timeSync(phone, ".down"_L1);
    timeSync(phone, ".idle"_L1);
    runs.add(name + ".index"_L1, {millisecondsOf([&] { indexWaitingNotesOf(phone); }) / 1000}, {});
    ensure(phone.ok({u"list"_s}) == laptop.ok({u"list"_s}), u"the devices differ"_s);
}

int runsWanted(const QCommandLineParser& parser) {
    return std::max(1, parser.value(u"runs"_s).toInt());
}

} // namespace

ExitCode measureWebDav(const QCommandLineParser& parser, const QStringList& operands) {
    Runs runs;
    for (int turn = 0; turn < runsWanted(parser); ++turn) {
        for (const Sealing sealing : {Sealing::Plain, Sealing::Encrypted}) {
            DavServer dav(DavKind::Apache);
            syncTwoDevices(dav, operands.front(), sealing,
                           sealing == Sealing::Plain ? u"webdav"_s : u"sealed"_s, runs);
        }
    }
    runs.recordMedians();
    return ExitCode::Done;
}

ExitCode measureS3(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    const S3Server server(S3Kind::Minio);
    FaultProxy counter(server.port());
    const CliProfile laptop;
    const CliProfile phone;
    copyProfile(operands.front(), laptop);
    for (const auto& [profile, step] :
         {std::pair(&laptop, u"up"_s), std::pair(&phone, u"down"_s), std::pair(&phone, u"idle"_s)}) {
        const Output linked = server.login(*profile, u"s3://notes"_s, {u"--endpoint"_s, counter.address()});
        ensure(linked.code == 0, linked.errors);
        counter.requests.clear();
        costOf(*profile, {u"sync"_s});
        record(u"s3.%1.requests"_s.arg(step), static_cast<double>(counter.requests.size()));
    }
    ensure(phone.ok({u"list"_s}) == laptop.ok({u"list"_s}), u"the devices differ"_s);
    return ExitCode::Done;
}

ExitCode measureServerSync(const QCommandLineParser& parser, const QStringList& operands) {
    Runs runs;
    for (int turn = 0; turn < runsWanted(parser); ++turn) {
        CountedServer server;
        syncTwoDevices(server, operands.front(), Sealing::Plain, u"server"_s, runs);
    }
    runs.recordMedians();
    return ExitCode::Done;
}

} // namespace satchel::test
