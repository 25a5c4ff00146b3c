#include "tests/support/app_window.h"
#include "tests/support/canned_server.h"
#include "tests/support/fault_proxy.h"

#include <QDir>
#include <QLineEdit>

namespace satchel::test {
namespace {

class SignInTest : public QObject {
    Q_OBJECT

private slots:
    void eachMistakeIsNamed() {
        ServerProcess server;
        const CliProfile profile;
        AppWindow app(profile);
        app.click("syncStatus");
        QVERIFY(!app.find("signIn").isEnabled());
        app.signIn(u"my server"_s);
        EVENTUALLY(app.banner("signInFailure").contains("not the address"_L1));
        app.signIn(u"http://notes.invalid"_s);
        EVENTUALLY(app.shows("allowPlainHttp"));
        app.signIn(server.address() + "/wiki"_L1);
        EVENTUALLY(app.banner("signInFailure").contains("not a Satchel server"_L1));
        QVERIFY(!app.shows("allowPlainHttp"));
        app.signIn(server.address(), u"wrong"_s);
        EVENTUALLY(app.banner("signInFailure").contains("password is wrong"_L1));
        QVERIFY(app.find("password").hasFocus());
        server.kill();
        app.signIn(server.address());
        EVENTUALLY(app.banner("signInFailure").contains("Nothing answers"_L1));
    }

    void d16_withNoKeychainNothingIsStoredUnasked() {
        if (alwaysHasKeychain) {
            QSKIP("This system always has a keychain.");
        }
        const ServerProcess server;
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"Written before signing in"_s);
        app.choose("showSignIn");
        app.signIn(server.address());
        app.declineEncryption();
        EVENTUALLY(app.banner("signInFailure").contains("keychain"_L1));
        QVERIFY(!app.banner("signInFailure").contains(u'/'));
        QVERIFY(!QDir(profile.path()).exists(u"secrets"_s));
        app.doWithoutKeychain();
        EVENTUALLY(!app.shows("signIn"));
        app.waitUntilSynced();
        EVENTUALLY(folderHolds(server.folder(), "Written before"));
        QVERIFY(!folderHolds(profile.path(), password.data()));
    }

    void theLastFailureGoesWhenTheNextTryBegins() {
        const CannedServer hung(QByteArray{});
        const CliProfile profile;
        AppWindow app(profile);
        app.click("syncStatus");
        app.signIn(u"my server"_s);
        EVENTUALLY(!app.banner("signInFailure").isEmpty());
        app.signIn(hung.address());
        EVENTUALLY(!hung.received.isEmpty());
        QCOMPARE(app.banner("signInFailure"), QString());
    }

    void anAttachmentIsFetchedWhenItIsOpenedAndAPictureWithItsNote() {
        TwoWindows both;
        const OpenedAddresses opened;
        both.phone->choose("fetchWhenOpened");
        EVENTUALLY(both.phone->workspace().sync().status().fetching == Fetching::WhenWanted);
        const QTemporaryDir files;
        writeFile(files.filePath(u"a.txt"_s), "the attachment");
        writeFile(files.filePath(u"b.png"_s), "the picture");
        for (const QString& name : {u"b.png"_s, u"a.txt"_s}) {
            both.laptopProfile.ok({u"attach"_s, both.id, files.filePath(name)});
        }
        EVENTUALLY(both.phone->body().contains("a.txt"_L1) &&
                   folderHolds(both.phoneProfile.path(), "the picture"));
        both.phone->waitUntilSynced();
        QVERIFY(!folderHolds(both.phoneProfile.path(), "the attachment"));
        both.phone->editor().select(both.phone->spanOf(u"a.txt"_s));
        both.phone->choose("openAttachment");
        EVENTUALLY(!opened.all.isEmpty());
        QCOMPARE(readFile(QUrl(opened.all.first()).toLocalFile()), "the attachment");
    }

    void anotherDeviceIsListedAndSignedOut() {
        TwoWindows two;
        AppWindow& laptop = *two.laptop;
        laptop.choose("showDevices");
        EVENTUALLY_EQUAL(laptop.rows("devices"), (QStringList{u"Laptop"_s, u"Phone"_s}));
        QVERIFY(laptop.label("usage").contains("bytes on the server"_L1));
        QVERIFY(!laptop.find("signOutDevice").isEnabled());
        laptop.clickRow("devices", 1);
        laptop.click("signOutDevice");
        laptop.click("confirm");
        EVENTUALLY_EQUAL(laptop.rows("devices"), QStringList{u"Laptop"_s});
        laptop.press(Qt::Key_Escape);

        EVENTUALLY(two.phone->banner("syncBanner").contains("signed this device out"_L1));
        two.server.kill();
        laptop.choose("showDevices");
        EVENTUALLY(laptop.banner("devicesFailure").contains("Nothing answers"_L1));
    }

    void aFullQuotaIsNamedAndLosesNothing() {
        TwoWindows two;
        QCOMPARE(two.server.command({u"user"_s, u"quota"_s, u"ada"_s, u"1"_s}).code, 0);
        two.laptop->retype(u"noon"_s, u"half past twelve"_s);
        EVENTUALLY(two.laptop->banner("syncBanner").contains("space on the server is used up"_L1));
        QCOMPARE(two.server.command({u"user"_s, u"quota"_s, u"ada"_s, u"none"_s}).code, 0);
        two.laptop->choose("syncNow");
        EVENTUALLY_EQUAL(two.phone->body(), u"Meet at half past twelve on Friday."_s);
        EVENTUALLY(two.laptop->banner("syncBanner").isEmpty());
    }

    void canBeCancelledWhileTheServerHangs() {
        const CannedServer hung(QByteArray{});
        const CliProfile profile;
        AppWindow app(profile);
        app.click("syncStatus");
        app.signIn(hung.address());
        EVENTUALLY(!hung.received.isEmpty());
        app.press(Qt::Key_Escape);
        app.type(u"still here"_s);
        QCOMPARE(app.body(), u"still here"_s);
    }

    void d11_aRevokedTokenAsksToSignInAndAnotherAccountAsksFirst() {
        TwoWindows both;
        both.server.addUser(u"bob"_s);
        QCOMPARE(both.server.command({u"user"_s, u"passwd"_s, u"ada"_s, u"--password-stdin"_s}, "new\n").code,
                 0);
        both.laptop->retype(u"noon"_s, u"ten"_s);
        EVENTUALLY_EQUAL(both.laptop->status(), u"Sign in to sync · 1 change waiting"_s);
        both.laptop->click("syncBannerAction");
        QCOMPARE(both.laptop->find<QLineEdit>("address").text(), both.server.address());
        both.laptop->signIn(both.server.address(), password, u"bob"_s);
        EVENTUALLY(both.laptop->shows("copyNotes"));
        both.laptop->signIn(both.server.address(), u"new"_s);
        both.laptop->doWithoutKeychain();
        both.laptop->waitUntilSynced();
        QCOMPARE(both.laptop->banner("syncBanner"), QString());
        QVERIFY(folderHolds(both.server.folder(), "Meet at ten"));
    }

    void signingOutWithUnsentChangesAsksWhatToDo_data() {
        QTest::addColumn<bool>("sends");
        QTest::newRow("send first") << true;
        QTest::newRow("keep here") << false;
    }
    void signingOutWithUnsentChangesAsksWhatToDo() {
        QFETCH(bool, sends);
        TwoWindows both;
        both.laptop->choose("workOffline");
        both.laptop->retype(u"noon"_s, u"ten"_s);
        both.laptop->choose("signOut");
        both.laptop->click(sends ? "sendFirst" : "keepUnsent");
        EVENTUALLY_EQUAL(both.laptop->status(),
                         sends ? u"Sign in to sync"_s : u"Sign in to sync · 1 change waiting"_s);
        QCOMPARE(both.laptop->body(), u"Meet at ten on Friday."_s);
        QCOMPARE(folderHolds(both.server.folder(), "Meet at ten"), sends);
    }

    void d15_aSelfSignedCertificateIsAskedAboutOnce() {
        if (!canServeTls()) {
            QSKIP("Wine cannot serve TLS to this test.");
        }
        const ServerProcess server;
        const TestCertificate certificate;
        FaultProxy proxy(server.port());
        proxy.useCertificate(certificate);
        const CliProfile profile;
        AppWindow app(profile);
        app.click("syncStatus");
        app.signIn(proxy.address());
        EVENTUALLY(app.banner("signInFailure").contains(certificate.fingerprint()));
        QVERIFY(proxy.requests.empty());
        app.click("trustCertificate");
        app.click("signIn");
        app.declineEncryption();
        app.doWithoutKeychain();
        app.waitUntilSynced();

        const TestCertificate replacement;
        proxy.useCertificate(replacement);
        app.choose("checkConnection");
        EVENTUALLY(app.banner("diagnosis").contains(replacement.fingerprint()));
        app.click("diagnosisAction");
        EVENTUALLY(app.banner("diagnosis").startsWith("The server answers"_L1));
        profile.create(u"over the new certificate"_s);
        EVENTUALLY(folderHolds(server.folder(), "over the new certificate"));
    }
};

const bool hasSignInTest = registerSuite<SignInTest>("sign_in");

} // namespace
} // namespace satchel::test

#include "sign_in_test.moc"
