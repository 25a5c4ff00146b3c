#include "tests/sim/folders.h"
#include "tests/sim/simulation.h"
#include "tests/sim/typists.h"

#include <QCommandLineParser>
#include <QDir>

namespace satchel::test {
namespace {

template <class Scenario>
QByteArray runSeed(quint32 seed, Setting setting, Tally& tally, bool verbose) {
    seedLibsodium(seed);
    // As in another process, so that nothing can depend on the order of a QHash unnoticed.
    QHashSeed::resetRandomGlobalSeed();
    Trace trace(tally, verbose);
    Scenario(seed, setting, trace).run();
    return trace.digest();
}

} // namespace
} // namespace satchel::test

int main(int argc, char** argv) {
    using namespace satchel;
    // Crashes are simulated between transactions, so a flush to a real disk would only cost time.
    if (QFileInfo(u"/dev/shm"_s).isWritable()) {
        qputenv("TMPDIR", "/dev/shm");
    }
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        u"Runs Satchel's store, engine and server under faults, one seed at a time."_s);
    parser.addHelpOption();
    const QCommandLineOption from(u"from"_s, u"The first seed."_s, u"SEED"_s, u"1"_s);
    const QCommandLineOption count(u"count"_s, u"How many seeds to run."_s, u"N"_s, u"1"_s);
    const QCommandLineOption verbose(u"verbose"_s, u"Print every step."_s);
    const QCommandLineOption replay(u"replay"_s, u"Run each seed twice, and fail if any byte differs."_s);
    const QCommandLineOption webdav(u"webdav"_s,
                                    u"Sync through files, which come late, get damaged and go missing."_s);
    const QCommandLineOption encrypt(u"encrypt"_s, u"Let devices turn encryption on along the way."_s);
    const QCommandLineOption typists(u"typists"_s,
                                     u"Let 2 to 20 devices type in one note over slow links."_s);
    const QCommandLineOption folders(u"folders"_s,
                                     u"Let each device link a folder that other programs change."_s);
    parser.addOptions({from, count, verbose, replay, webdav, encrypt, typists, folders});
    parser.process(application);
    if (!parser.isSet(verbose)) {
        // The server logs each injected fault.
        qInstallMessageHandler(
            [](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& /*text*/) {});
    }
    const test::Setting setting{parser.isSet(webdav) ? test::RemoteKind::WebDav : test::RemoteKind::Server,
                                parser.isSet(encrypt)};
    const auto run = parser.isSet(typists)   ? &test::runSeed<test::Typists>
                     : parser.isSet(folders) ? &test::runSeed<test::Folders>
                                             : &test::runSeed<test::Simulation>;
    QString scenario;
    for (const QCommandLineOption& option : {typists, folders, webdav, encrypt}) {
        scenario += parser.isSet(option) ? " --"_L1 + option.names().front() : QString();
    }

    test::Tally tally;
    const quint32 first = parser.value(from).toUInt();
    const quint32 seeds = parser.value(count).toUInt();
    quint32 failed = 0;
    for (quint32 seed = first; seed < first + seeds; ++seed) {
        try {
            const QByteArray digest = run(seed, setting, tally, parser.isSet(verbose));
            test::Tally again;
            test::ensure(!parser.isSet(replay) || run(seed, setting, again, parser.isSet(verbose)) == digest,
                         u"the seed does not replay"_s);
        } catch (const std::exception& failure) {
            ++failed;
            std::printf("Seed %u: %s\n  Replay it with: satchel_sim%s --from %u --verbose\n", seed,
                        failure.what(), qUtf8Printable(scenario), seed);
            std::fflush(stdout);
        }
    }
    for (const auto& [event, times] : tally) {
        std::printf("%10lld %s\n", times, qUtf8Printable(event));
    }
    std::printf("%u passed, %u failed\n", seeds - failed, failed);
    return failed == 0 && seeds > 0 ? 0 : 1;
}
