#include "tests/support/any_remote.h"
#include "tests/support/app_window.h"
#include "tests/support/two_profiles.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QTreeWidget>

namespace satchel::test {
namespace {

struct Watching : ProxiedProfiles {
    Watching() {
        waitUntil([&] { return app.body().startsWith("Meet"_L1); });
        app.waitUntilSynced();
    }

    QStringList firstRow() {
        const QTreeWidgetItem* row = app.find<QTreeWidget>("entries").topLevelItem(0);
        return row == nullptr ? QStringList()
                              : QStringList{row->text(0), row->text(1), row->text(2), row->text(3)};
    }
    void getRejected() {
        proxy.rule = [](const HttpRequest& request) {
            return request.body.contains("enormous") ? FaultProxy::Fate{.answer = HttpResponse{413}}
                                                     : FaultProxy::Fate();
        };
        laptop.write(id, u"enormous"_s);
        app.press(QKeySequence::New);
        app.choose("showActivity");
        waitUntil([&] { return firstRow().value(1) == "Rejected"_L1; });
    }

    AppWindow app{laptop};
};

class ActivityTest : public QObject {
    Q_OBJECT

private slots:
    void showsWhatWaitsAndWhyAndTheReportHoldsNoText() {
        Watching watching;
        watching.proxy.rule = onWrites({.answer = HttpResponse{503, {{"retry-after", "600"}}}});
        watching.laptop.write(watching.id, u"Confidential plans"_s);
        watching.app.click("syncStatus");
        EVENTUALLY_EQUAL(watching.firstRow().mid(0, 3),
                         (QStringList{u"Confidential plans"_s, u"Will be retried"_s, u"1"_s}));
        EVENTUALLY(!watching.firstRow()[3].isEmpty());
        QVERIFY(*watching.app.workspace().sync().status().nextRetry - Environment::system().clock->now() >
                5min);
        QVERIFY(watching.app.find<QLabel>("reason").text().contains("error 503"_L1));
        watching.app.click("activitySyncNow");
        EVENTUALLY_EQUAL(watching.firstRow()[2], u"2"_s);

        watching.app.click("copyLog");
        const QString report = QApplication::clipboard()->text();
        QVERIFY(report.contains("Sent 1."_L1) && report.contains("error 503"_L1));
        const QString token =
            QString::fromLatin1(watching.proxy.requests.back().headers["authorization"].split(' ').last());
        for (const QString& secret : {u"Confidential"_s, u"Meet"_s, token, QString(password)}) {
            QVERIFY(!report.contains(secret));
        }
        watching.proxy.rule = {};
        watching.app.click("check");
        EVENTUALLY_EQUAL(watching.app.find<QLabel>("reason").text(), u"Nothing is waiting."_s);
    }

    void aRejectedNoteIsEditedAndResent() {
        Watching watching;
        watching.getRejected();
        watching.app.click("editEntry");
        EVENTUALLY_EQUAL(watching.app.body(), u"enormous"_s);
        watching.app.find("entries").window()->close();
        watching.app.retype(u"enormous"_s, u"small"_s);
        watching.app.waitUntilSynced();
        EVENTUALLY((watching.phone.sync(), watching.phone.show(watching.id) == "small"_L1));
    }

    void aRejectedNoteIsDiscarded() {
        Watching watching;
        watching.getRejected();
        watching.app.click("discardEntry");
        watching.app.click("confirm");
        watching.app.waitUntilSynced();
        QCOMPARE(watching.laptop.show(watching.id), u"Meet at noon.\n"_s);
    }

    void aRefusedAttachmentIsNamedWithItsCause() {
        Watching watching;
        watching.proxy.rule = [](const HttpRequest& request) {
            return request.target.contains("/blobs/") ? FaultProxy::Fate{.answer = HttpResponse{413}}
                                                      : FaultProxy::Fate();
        };
        const QTemporaryDir scratch;
        writeFile(scratch.filePath(u"Floor plan.pdf"_s), noise(1000));
        watching.laptop.ok({u"attach"_s, watching.id, scratch.filePath(u"Floor plan.pdf"_s)});
        watching.app.choose("showActivity");
        for (const QString& attempts : {u"1"_s, u"2"_s, u"3"_s}) {
            EVENTUALLY(watching.firstRow().value(0) == "Floor plan.pdf"_L1 &&
                       watching.firstRow()[2] >= attempts);
            watching.app.click("activitySyncNow");
        }
        const QString words = u"“Floor plan.pdf” could not be sent. Attachments travel in parts of 1 MB"_s;
        QVERIFY(watching.app.label("reason").contains(words));
        EVENTUALLY(watching.app.banner("syncBanner").contains(words));
        watching.app.click("copyLog");
        QVERIFY(!QApplication::clipboard()->text().contains("Floor"_L1));

        watching.proxy.rule = {};
        watching.app.click("activitySyncNow");
        EVENTUALLY_EQUAL(watching.app.label("reason"), u"Nothing is waiting."_s);
        EVENTUALLY_EQUAL(watching.app.banner("syncBanner"), QString());
    }

    void anEmptyFolderIsFilledOnlyWhenAsked() {
        const AnyRemote remote(u"folder"_s);
        const CliProfile laptop;
        remote.link(laptop);
        laptop.create(u"Meet at noon."_s);
        laptop.ok({u"sync"_s});
        QVERIFY(QDir(remote.folder()).removeRecursively() && QDir().mkdir(remote.folder()));
        AppWindow app(laptop);
        EVENTUALLY(app.banner("syncBanner").contains("no longer holds the library"_L1));
        app.click("syncBannerAction");
        app.find("confirm");
        QVERIFY(QDir(remote.folder()).isEmpty());
        QVERIFY(!app.banner("syncBanner").isEmpty());
        app.click("confirm");
        app.waitUntilSynced();
        QVERIFY(folderHolds(remote.folder(), "Meet at noon."));
        EVENTUALLY_EQUAL(app.banner("syncBanner"), QString());
    }

    void checkConnectionNamesALoginPageAndASignOut() {
        Watching watching;
        watching.proxy.rule = onEverything({.answer = HttpResponse{302}});
        watching.app.choose("checkConnection");
        EVENTUALLY(watching.app.banner("diagnosis").startsWith("A login page"_L1));
        watching.proxy.rule = {};
        watching.server.command({u"user"_s, u"passwd"_s, u"ada"_s, u"--password-stdin"_s}, "new\n");
        watching.app.click("check");
        EVENTUALLY(watching.app.banner("diagnosis").startsWith("Signed out."_L1));
        watching.app.click("diagnosisAction");
        watching.app.find("password");
    }

    void pauseAlsoStopsALeaderInAnotherProcess() {
        ProxiedProfiles profiles;
        Daemon leader = profiles.laptop.start({u"sync"_s, u"--watch"_s});
        leader.waitForLine(u"Synced."_s);
        AppWindow app(profiles.laptop);
        EVENTUALLY_EQUAL(app.body(), u"Meet at noon.\n"_s);
        app.retype(u"noon"_s, u"one"_s);
        EVENTUALLY_EQUAL(profiles.applied(), 1);
        profiles.phone.ok({u"sync"_s});
        profiles.phone.write(profiles.id, u"Meet at two.\n"_s);
        profiles.phone.ok({u"sync"_s});
        EVENTUALLY_EQUAL(app.body(), u"Meet at two.\n"_s);
        app.waitUntilSynced();

        app.choose("workOffline");
        leader.waitForLine(u"Paused."_s);
        profiles.proxy.requests.clear();
        app.retype(u"two"_s, u"ten"_s);
        profiles.laptop.create(u"also waits"_s);
        EVENTUALLY_EQUAL(app.status(), u"Working offline · 2 changes waiting"_s);
        QCOMPARE(profiles.proxy.count([](const HttpRequest& request) { return request.method != "GET"; }), 0);
        app.choose("workOffline");
        app.waitUntilSynced();
    }
};

const bool hasActivityTest = registerSuite<ActivityTest>("activity");

} // namespace
} // namespace satchel::test

#include "activity_test.moc"
