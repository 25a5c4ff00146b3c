#include "tests/bench/benchmarks.h"
#include "tests/support/checks.h"
#include "tests/support/dav_server.h"

#include <QDir>

namespace satchel::test {
namespace {

constexpr int runs = 3;

struct Cost {
    std::vector<double> milliseconds;
    DavServer::Usage usage;

    double median() {
        std::ranges::sort(milliseconds);
        return milliseconds[milliseconds.size() / 2];
    }
};

struct Costs {
    Cost up;
    Cost down;
    Cost idle;
};

void timeSync(DavServer& dav, const CliProfile& profile, Cost& cost) {
    dav.takeUsage();
    cost.milliseconds.push_back(medianMilliseconds(1, [&] { profile.ok({u"sync"_s}); }));
    cost.usage = dav.takeUsage();
}

// The passphrase is hashed while the server is away, so that no sync goes untimed.
void enterPassphrase(DavServer& dav, const CliProfile& profile, const QString& how) {
    dav.stop();
    ensure(profile.encryption(how).code == 0, u"the passphrase was refused"_s);
    dav.start();
}

void measureOnce(const CliProfile& library, bool encrypts, Costs& costs) {
    DavServer dav(DavKind::Apache);
    const CliProfile laptop;
    const CliProfile phone;
    ensure(run(u"cp"_s, {u"-a"_s, library.path(), laptop.path()}).code == 0, u"cannot copy the profile"_s);
    laptop.signIn(dav.address());
    if (encrypts) {
        enterPassphrase(dav, laptop, u"enable"_s);
    }
    timeSync(dav, laptop, costs.up);
    phone.signIn(dav.address());
    // Makes the day's backup, as the laptop has.
    dav.stop();
    phone.sync();
    dav.start();
    if (encrypts) {
        enterPassphrase(dav, phone, u"unlock"_s);
    }
    timeSync(dav, phone, costs.down);
    timeSync(dav, phone, costs.idle);
    ensure(phone.ok({u"list"_s}) == laptop.ok({u"list"_s}), u"the devices differ"_s);
}

void printCosts(const char* what, Cost& plain, Cost& sealed) {
    for (Cost* cost : {&plain, &sealed}) {
        std::printf("%-14s %-10s %7.2f s %4d requests %10lld bytes\n", what,
                    cost == &plain ? "plain" : "encrypted", cost->median() / 1000, cost->usage.requests,
                    cost->usage.bytes);
    }
}

} // namespace

ExitCode measureWebDav(const QCommandLineParser& parser, const QStringList& operands) {
    const CliProfile library;
    if (const ExitCode made = generateLibrary(parser, {library.path(), operands.front()});
        made != ExitCode::Done) {
        return made;
    }
    // With no remote, this only makes the day's backup.
    library.sync();
    Costs plain;
    Costs sealed;
    for (int turn = 0; turn < runs; ++turn) {
        measureOnce(library, false, plain);
        measureOnce(library, true, sealed);
    }
    printCosts("up", plain.up, sealed.up);
    printCosts("down", plain.down, sealed.down);
    printCosts("nothing to do", plain.idle, sealed.idle);
    std::printf("Encryption adds %.0f%% up and %.0f%% down\n",
                100 * (sealed.up.median() / plain.up.median() - 1),
                100 * (sealed.down.median() / plain.down.median() - 1));
    return ExitCode::Done;
}

} // namespace satchel::test
