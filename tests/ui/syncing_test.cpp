#include "tests/support/app_window.h"
#include "tests/support/canned_server.h"

#include <chrono>
#include <set>

namespace satchel::test {
namespace {

class SyncingTest : public QObject {
    Q_OBJECT

private slots:
    void typingAppearsInTheOtherWindow() {
        TwoWindows both;
        both.laptop->retype(u"noon"_s, u"ten"_s);
        EVENTUALLY_EQUAL(both.phone->body(), u"Meet at ten on Friday."_s);
        both.phone->press(QKeySequence::New);
        both.phone->type(u"From the phone"_s);
        EVENTUALLY_EQUAL(both.laptop->titles().first(), u"From the phone"_s);
        QCOMPARE(both.laptop->body(), u"Meet at ten on Friday."_s);
    }

    void aFirstSyncShowsHowFarItIs() {
        const ServerProcess server;
        const QTemporaryDir files;
        for (int note = 0; note < 600; ++note) {
            writeFile(files.filePath(u"%1.md"_s.arg(note)), QByteArray::number(note));
        }
        const auto shownWhileSyncing = [&server](const CliProfile& profile) {
            profile.signIn(server.address());
            AppWindow app(profile);
            app.waitUntilSynced();
            return app.statusesShown();
        };
        const CliProfile laptop;
        laptop.ok({u"import"_s, files.path()});
        QVERIFY(shownWhileSyncing(laptop).contains(u"Syncing · 88 changes to send"_s));
        const QStringList shown = shownWhileSyncing(CliProfile());
        QVERIFY(shown.contains(u"Syncing · 100 changes received"_s));
        QVERIFY(!shown.contains(u"Syncing · 700 changes received"_s));
    }

    void anEditMadeOfflineArrives() {
        TwoWindows both;
        both.server.stop();
        both.laptop->retype(u"noon"_s, u"ten"_s);
        EVENTUALLY_EQUAL(both.laptop->status(), u"Offline · 1 change waiting"_s);
        both.laptop->close();
        both.laptop.emplace(both.laptopProfile);
        EVENTUALLY_EQUAL(both.laptop->status(), u"Offline · 1 change waiting"_s);
        both.server.start();
        both.laptop->choose("syncNow");
        both.laptop->waitUntilSynced();
        // The phone is left to its own retry timer.
        EVENTUALLY_EQUAL(both.phone->body(), u"Meet at ten on Friday."_s);
    }

    void workOfflineHoldsChangesBackAndIsRemembered() {
        TwoWindows both;
        both.laptop->choose("workOffline");
        both.laptop->retype(u"noon"_s, u"ten"_s);
        both.phone->retype(u"Friday"_s, u"Monday"_s);
        both.laptop->close();
        both.laptop.emplace(both.laptopProfile);
        EVENTUALLY_EQUAL(both.laptop->status(), u"Working offline · 1 change waiting"_s);
        both.phone->press(Qt::Key_F5);
        EVENTUALLY_EQUAL(both.phoneProfile.show(both.id), u"Meet at noon on Monday."_s);
        both.phone->waitUntilSynced();
        QCOMPARE(both.laptop->body(), u"Meet at ten on Friday."_s);

        both.laptop->choose("workOffline");
        EVENTUALLY_EQUAL(both.laptop->body(), u"Meet at ten on Monday."_s);
        EVENTUALLY_EQUAL(both.phone->body(), u"Meet at ten on Monday."_s);
    }

    void bothTypeAtOnce() {
        TwoWindows both(u"top:\n\nbottom:"_s);
        both.laptop->press(QKeySequence::MoveToEndOfLine);
        both.phone->press(QKeySequence::MoveToEndOfDocument);
        // Each goes on typing until it has seen five of the other's saves arrive.
        int words = 0;
        std::set<QString> seenByLaptop;
        std::set<QString> seenByPhone;
        EVENTUALLY(([&] {
            both.laptop->type(u" a"_s);
            both.phone->type(u" b"_s);
            ++words;
            seenByLaptop.insert(both.laptop->body().section(u'\n', -1));
            seenByPhone.insert(both.phone->body().section(u'\n', 0, 0));
            return seenByLaptop.size() > 5 && seenByPhone.size() > 5;
        }()));
        const QString expected =
            u"top:"_s + u" a"_s.repeated(words) + u"\n\nbottom:"_s + u" b"_s.repeated(words);
        EVENTUALLY_EQUAL(both.laptop->body(), expected);
        EVENTUALLY_EQUAL(both.phone->body(), expected);
    }

    void aHungServerHoldsUpNeitherTypingNorClosing() {
        TwoWindows both;
        both.phone.reset();
        both.server.kill();
        const CannedServer hung({}, both.server.port());
        both.laptop->press(Qt::Key_F5);
        EVENTUALLY(!hung.received.isEmpty());
        both.laptop->retype(u"noon"_s, u"ten"_s);
        both.laptop->close();
        both.laptop.reset();
        QCOMPARE(both.laptopProfile.show(both.id), u"Meet at ten on Friday."_s);
    }

    void threeFailuresAreAnnounced() {
        TwoWindows both;
        both.server.stop();
        both.laptop->retype(u"noon"_s, u"ten"_s);
        EVENTUALLY((both.laptop->press(Qt::Key_F5),
                    both.laptop->banner("syncBanner").contains("Nothing answers"_L1)));
        both.server.start();
        both.laptop->click("syncBannerAction");
        both.laptop->waitUntilSynced();
        QCOMPARE(both.laptop->banner("syncBanner"), QString());
    }

    void aRejectedNoteCanBeSentAgain() {
        TwoWindows both;
        both.phone.reset();
        both.laptop->choose("workOffline");
        both.laptop->retype(u"noon"_s, u"ten"_s);
        both.server.kill();
        {
            CannedServer proxy("HTTP/1.1 413 Too Large\r\nContent-Length: 0\r\n\r\n", both.server.port());
            proxy.replyToReads =
                "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 11\r\n\r\n{\"keys\":[]}";
            EVENTUALLY_EQUAL(both.laptop->status(), u"Working offline · 1 change waiting"_s);
            both.laptop->choose("workOffline");
            EVENTUALLY(both.laptop->banner("noteBanner").contains("larger than the server"_L1));
        }
        both.server.start();
        both.laptop->click("noteBannerAction");
        EVENTUALLY(both.laptop->banner("noteBanner").isEmpty());
        both.laptop->press(Qt::Key_F5);
        both.laptop->waitUntilSynced();
        both.phoneProfile.ok({u"sync"_s});
        QCOMPARE(both.phoneProfile.show(both.id), u"Meet at ten on Friday."_s);
    }
};

const bool hasSyncingTest = registerSuite<SyncingTest>("syncing");

} // namespace
} // namespace satchel::test

#include "syncing_test.moc"
