#include "tests/bench/benchmarks.h"
#include "tests/support/system_servers.h"

#include <map>

namespace satchel::test {
namespace {

// One version's programs, with a library that they have imported themselves.
class Version {
public:
    Version(QString programs, const QString& markdown) : programs_(std::move(programs)) {
        costOf(client(), on(library_) << u"import"_s << markdown);
    }

    // The seconds of a first sync up, and of one down.
    std::pair<double, double> syncTwoDevices() const {
        const QTemporaryDir data;
        const QStringList place{u"--data"_s, data.path()};
        const QString listen = u"127.0.0.1:%1"_s.arg(freePort());
        const QStringList serve = place + QStringList{u"serve"_s, u"--listen"_s, listen};
        ok(server(), place + QStringList{u"user"_s, u"add"_s, u"ada"_s, u"--password-stdin"_s});
        const CliProfile laptop;
        const CliProfile phone;
        copyProfile(library_.path(), laptop);
        std::optional<Daemon> running(std::in_place, server(), serve);
        running->waitForLine(u"Listening on"_s);
        for (const CliProfile* profile : {&laptop, &phone}) {
            ok(client(), (on(*profile) << u"login"_s << "http://"_L1 + listen << u"--user=ada"_s
                                       << u"--password-stdin"_s) +
                             inFile());
        }
        // With the server away, this makes only the day's backup.
        running.reset();
        run(client(), on(laptop) << u"sync"_s);
        running.emplace(server(), serve).waitForLine(u"Listening on"_s);
        const auto timeSync = [this](const CliProfile& profile) {
            costOf(u"sync"_s, {});
            return costOf(client(), on(profile) << u"sync"_s).seconds;
        };
        const std::pair seconds{timeSync(laptop), timeSync(phone)};
        ensure(ok(client(), on(laptop) << u"list"_s) == ok(client(), on(phone) << u"list"_s),
               u"the devices differ"_s);
        return seconds;
    }

private:
    static QStringList on(const CliProfile& profile) { return {u"--profile"_s, profile.path()}; }
    static QByteArray ok(const QString& program, const QStringList& arguments) {
        const Output output = run(program, arguments, QString(password).toUtf8() + '\n');
        ensure(output.code == 0, output.errors);
        return output.out;
    }
    QString client() const { return programs_ + "/satchel-cli"_L1; }
    QString server() const { return programs_ + "/satchel-server"_L1; }

    QString programs_;
    CliProfile library_;
};

} // namespace

ExitCode measureBesideRelease(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    constexpr int runs = 3;
    const QTemporaryDir markdown;
    writeMadeUpNotes(markdown.path(), 10'000);
    const Version release(operands.front(), markdown.path());
    const Version present(QCoreApplication::applicationDirPath(), markdown.path());
    std::map<QString, std::vector<double>> seconds;
    for (int turn = 0; turn < runs; ++turn) {
        for (const auto& [name, version] :
             {std::pair(u"release"_s, &release), std::pair(u"present"_s, &present)}) {
            const auto [up, down] = version->syncTwoDevices();
            seconds[name + ".up.s"_L1].push_back(up);
            seconds[name + ".down.s"_L1].push_back(down);
        }
    }
    for (const auto& [name, values] : seconds) {
        record(name, medianOf(values));
    }
    return ExitCode::Done;
}

} // namespace satchel::test
