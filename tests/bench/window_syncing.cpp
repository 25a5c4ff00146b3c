#include "app/backup/profile_maintenance.h"
#include "app/library/library.h"
#include "app/service/open_store.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/counted_server.h"
#include "tests/support/app_window.h"

#include <QDir>

namespace satchel::test {
namespace {

class ShiftedClock final : public Clock {
public:
    Time now() const override { return Environment::system().clock->now() + shift; }
    Duration monotonic() const override { return Environment::system().clock->monotonic() + shift; }

    Duration shift{};
};

// What a process holds at the end of each hour.
class Holdings {
public:
    Holdings(QString name, qint64 process) : name_(std::move(name)), process_(process) {}

    void sample() {
        mebibytes_.push_back(processFigure(process_, u"status"_s, "VmRSS") / 1024);
        files_.push_back(
            static_cast<double>(QDir(u"/proc/%1/fd"_s.arg(process_))
                                    .entryList(QDir::System | QDir::AllEntries | QDir::NoDotAndDotDot)
                                    .size()));
    }
    // The first hours fill the caches.
    void recordSecondAndLastQuarter() const {
        for (const auto& [unit, samples] :
             {std::pair("MiB"_L1, &mebibytes_), std::pair("files"_L1, &files_)}) {
            const auto quarter = std::ssize(*samples) / 4;
            record(u"day.%1.early.%2"_s.arg(name_, unit),
                   medianOf({samples->begin() + quarter, samples->begin() + 2 * quarter}));
            record(u"day.%1.late.%2"_s.arg(name_, unit),
                   medianOf({samples->end() - quarter, samples->end()}));
        }
    }

private:
    QString name_;
    qint64 process_;
    std::vector<double> mebibytes_;
    std::vector<double> files_;
};

// A minute's work, with none of its waiting: a search, a note from its results, and a sentence typed there.
void workForAMinute(AppWindow& app, int minute) {
    const QString typed = madeUpProse(minute, 60).simplified().remove(u'.');
    app.fill("search", typed.section(u' ', 0, 0));
    waitUntil([&] { return !app.workspace().library().isBusy() && !app.rows("noteList").isEmpty(); });
    app.clickRow("noteList", 0);
    waitUntil([&] { return !app.workspace().library().isBusy(); });
    app.editor().setFocus();
    app.type(typed);
    bool isSaved = false;
    app.workspace().notes().saveAll(&app.window(),
                                    [&isSaved](const Status& saved) { isSaved = static_cast<bool>(saved); });
    waitUntil([&] { return isSaved; });
    app.workspace().sync().request(Trigger::SyncNow);
}

} // namespace

ExitCode measureNewestNotes(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    const ServerProcess server;
    const DavServer dav(DavKind::Apache);
    for (const auto& [name, address] :
         {std::pair(u"server"_s, server.address()), std::pair(u"webdav"_s, dav.address())}) {
        const CliProfile laptop;
        const CliProfile phone;
        copyProfile(operands.front(), laptop);
        laptop.signIn(address);
        costOf(laptop, {u"sync"_s});
        const QString newest = laptop.json({u"list"_s})[0]["title"_L1].toString();
        phone.signIn(address);
        std::optional<AppWindow> app;
        record(u"newest.%1.ms"_s.arg(name), millisecondsOf([&] {
                   app.emplace(phone);
                   ensure(QTest::qWaitFor([&] { return app->titles().contains(newest); }, 600'000),
                          u"it never came"_s);
               }));
    }
    return ExitCode::Done;
}

ExitCode measureTypingTraffic(const QCommandLineParser& /*parser*/, const QStringList& /*operands*/) {
    const CountedServer server;
    const CliProfile profile;
    profile.create(madeUpProse(1, 20'000));
    profile.signIn(server.address());
    ensure(profile.encryption(u"enable"_s).code == 0, u"the passphrase was refused"_s);
    AppWindow app(profile);
    app.waitUntilSynced();
    int key = 0;
    const auto typeFor = [&](Duration time) {
        for (const QDeadlineTimer deadline(time); !deadline.hasExpired(); QTest::qWait(150)) {
            // The note keeps its size.
            ++key % 20 < 10 ? QTest::keyClick(&app.editor(), 'x')
                            : QTest::keyClick(&app.editor(), Qt::Key_Backspace);
        }
        return static_cast<double>(server.bytesReceived());
    };
    const double start = typeFor(0s);
    const double burst = typeFor(10s);
    const double steady = typeFor(2min) - burst;
    record(u"typing.hour.MB"_s, (burst - start + 30 * steady) / 1e6);
    return ExitCode::Done;
}

ExitCode measureLongRun(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    ServerProcess server;
    const CliProfile laptop;
    const CliProfile phone;
    copyProfile(operands.front(), laptop);
    for (const CliProfile* profile : {&laptop, &phone}) {
        profile->signIn(server.address());
        costOf(*profile, {u"sync"_s});
    }
    Daemon follower = phone.start({u"sync"_s, u"--watch"_s});
    AppWindow app(laptop);
    std::array holdings{Holdings(u"window"_s, QCoreApplication::applicationPid()),
                        Holdings(u"follower"_s, follower.process().processId()),
                        Holdings(u"server"_s, server.daemon().process().processId())};
    ShiftedClock clock;
    for (int hour = 0; hour < 24; ++hour) {
        for (int minute = 0; minute < 60; ++minute) {
            workForAMinute(app, (60 * hour) + minute);
        }
        clock.shift += 1h;
        Progress progress;
        must(maintainProfile(Profile(laptop.path()), progress, {&clock, Environment::system().random}));
        app.waitUntilSynced();
        std::ranges::for_each(holdings, &Holdings::sample);
    }
    waitUntil([&] { return phone.ok({u"list"_s}) == laptop.ok({u"list"_s}); });
    std::ranges::for_each(holdings, &Holdings::recordSecondAndLastQuarter);
    return ExitCode::Done;
}

} // namespace satchel::test
