#include "app/profile/installation.h"
#include "tests/support/app_window.h"
#include "tests/support/dav_server.h"
#include "tests/support/ui_suite.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLineEdit>

namespace satchel::test {
namespace {

constexpr auto passphrase = "plum kettle orbit"_L1;

// As a scanner reads it off the screen.
QString scanned(QWidget& picture) {
    const QTemporaryDir folder;
    ensure(picture.grab().save(folder.filePath(u"code.png"_s)), u"the picture was not saved"_s);
    return QString::fromUtf8(
               run(u"zbarimg"_s, {u"--raw"_s, u"--nodbus"_s, folder.filePath(u"code.png"_s)}).out)
        .trimmed();
}

class EncryptingTest : public QObject {
    Q_OBJECT
private slots:
    void aFolderIsSetUpEncryptedAndASecondDeviceIsAskedOnce() {
        const QTemporaryDir dropbox;
        writeFile(dropbox.filePath(u"holiday.jpg"_s), "x");
        const auto chooseFolder = [&](AppWindow& app) {
            app.click("syncStatus");
            app.click("folderType");
            QVERIFY(!app.shows("password"));
            app.click("chooseFolder");
            app.chooseFile(dropbox.path());
            EVENTUALLY_EQUAL(app.find<QLineEdit>("address").text(), QDir::toNativeSeparators(dropbox.path()));
        };
        const CliProfile laptopProfile;
        laptopProfile.create(u"private"_s);
        AppWindow laptop(laptopProfile);
        chooseFolder(laptop);
        laptop.click("signIn");
        laptop.fill("passphrase", passphrase);
        laptop.fill("passphraseAgain", u"plum kettle orbis"_s);
        QVERIFY(laptop.label("passphraseAdvice").contains("not the same"_L1));
        QVERIFY(!laptop.find("signIn").isEnabled());
        QVERIFY(!QDir(dropbox.path()).exists(u"Satchel"_s) || QDir(dropbox.filePath(u"Satchel"_s)).isEmpty());
        laptop.choosePassphrase(passphrase);
        laptop.doWithoutKeychain();
        const QString recoveryKey = laptop.label("recoveryKey");
        laptop.press(Qt::Key_Escape);
        QVERIFY(laptop.banner("recoveryOutcome").contains("first"_L1));
        laptop.click("saveKey");
        laptop.chooseFile(dropbox.filePath(u"key.txt"_s));
        EVENTUALLY(laptop.banner("recoveryOutcome").contains("key.txt"_L1));
        QVERIFY(
            readFile(dropbox.filePath(u"key.txt"_s)).replace("\r\n", "\n").contains(recoveryKey.toLatin1()));
        laptop.press(Qt::Key_Escape);
        laptop.waitUntilSynced();
        QVERIFY(!QDir(dropbox.filePath(u"Satchel"_s)).isEmpty());
        QVERIFY(!folderHolds(dropbox.path(), "private"));
        laptop.close();

        const CliProfile phoneProfile;
        AppWindow phone(phoneProfile);
        chooseFolder(phone);
        phone.click("signIn");
        phone.fill("libraryPassphrase", u"plum kettle\n"_s);
        EVENTUALLY(phone.banner("signInFailure").contains("neither"_L1));
        QCOMPARE(phoneProfile.status("state"_L1), u"local"_s);
        phone.fill("libraryPassphrase", recoveryKey.simplified() + u'\n');
        phone.doWithoutKeychain();
        EVENTUALLY_EQUAL(phone.titles(), QStringList{u"private"_s});
    }

    void aRemoteThatPretendsToBeEmptyGetsNoPlainText() {
        ServerProcess server;
        const QByteArray empty = server.backUp();
        const CliProfile first;
        first.signIn(server.address());
        QCOMPARE(first.encryption(u"enable"_s, passphrase.data()).code, 0);
        first.ok({u"sync"_s});
        server.restore(empty);

        const CliProfile profile;
        profile.create(u"private"_s);
        AppWindow app(profile);
        app.click("syncStatus");
        app.signIn(server.address());
        app.choosePassphrase(passphrase);
        app.doWithoutKeychain();
        app.keepRecoveryKey();
        app.waitUntilSynced();
        QVERIFY(!folderHolds(server.folder(), "private"));
    }

    void aCodeAddsADeviceInOneStep() {
        TwoWindows both;
        both.phone.reset();
        both.laptop->choose("turnOnEncryption");
        both.laptop->choosePassphrase(passphrase);
        both.laptop->keepRecoveryKey();
        both.laptop->choose("addDevice");
        EVENTUALLY(!both.laptop->find<QLineEdit>("deviceCode").text().isEmpty());
        const QString code = both.laptop->find<QLineEdit>("deviceCode").text();
        if (!isWindows && !isMac) {
            QCOMPARE(scanned(both.laptop->find("deviceQrCode")), code);
        }
        both.laptop->press(Qt::Key_Escape);

        const CliProfile profile;
        AppWindow tablet(profile);
        tablet.click("syncStatus");
        tablet.fill("address", code);
        QVERIFY(!tablet.shows("password"));
        tablet.press(Qt::Key_Return);
        tablet.doWithoutKeychain();
        EVENTUALLY_EQUAL(tablet.titles(), QStringList{u"Meet at noon on Friday."_s});
    }

    void signingADeviceOutOffersANewKey() {
        TwoWindows both;
        both.laptop->choose("turnOnEncryption");
        both.laptop->choosePassphrase(passphrase);
        const QString former = both.laptop->keepRecoveryKey();
        both.laptop->choose("showDevices");
        both.laptop->clickRow("devices", 1);
        both.laptop->click("signOutDevice");
        both.laptop->click("confirm");
        both.laptop->click("replaceKeyNow");
        both.laptop->choosePassphrase(passphrase);
        EVENTUALLY(!both.laptop->banner("submitPassphraseFailure").isEmpty());
        both.laptop->choosePassphrase(u"something new"_s);
        QVERIFY(both.laptop->keepRecoveryKey() != former);

        const CliProfile tablet;
        tablet.signIn(both.server.address());
        EVENTUALLY(tablet.encryption(u"unlock"_s, "something new").code == 0);
        EVENTUALLY(tablet.sync().code == 0 && tablet.bodies() == QStringList{u"Meet at noon on Friday."_s});
    }

    void webDavIsTriedBeforeItIsSaved() {
        if (isWindows || isMac) {
            QSKIP("This needs Debian's Apache.");
        }
        const DavServer dav(DavKind::Apache);
        const CliProfile profile;
        profile.create(u"in the cloud"_s);
        AppWindow app(profile);
        app.click("syncStatus");
        app.click("webDavType");
        const QString page = dav.address(u"/cloud/apps/dashboard/"_s).replace("dav:"_L1, "http:"_L1);
        app.signIn(page, u"wrong"_s);
        EVENTUALLY(app.banner("signInFailure").contains("app password"_L1));
        QVERIFY(app.find("password").hasFocus());
        QCOMPARE(profile.status("state"_L1), u"local"_s);

        app.signIn(page);
        app.declineEncryption();
        app.doWithoutKeychain();
        app.waitUntilSynced();
        QVERIFY(folderHolds(dav.folder() + "/Satchel"_L1, "in the cloud"));

        // Moving on to a folder asks first.
        const QTemporaryDir drive;
        app.choose("showSignIn");
        app.click("folderType");
        app.fill("address", drive.path());
        app.press(Qt::Key_Return);
        app.click("copyNotes");
        app.click("signIn");
        EVENTUALLY(app.shows("passphraseAgain"));
        QVERIFY(!app.find("signIn").isEnabled());
        app.click("encrypts");
        app.click("signIn");
        EVENTUALLY(!QDir(drive.path()).entryList({u"notes-*"_s}).isEmpty());
    }

    void turningItOnLaterAsksTheOtherWindowAndKeepsWhatItTyped() {
        TwoWindows both;
        both.laptop->choose("turnOnEncryption");
        both.laptop->choosePassphrase(passphrase);
        both.laptop->click("copyKey");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 both.laptop->label("recoveryKey").replace(u'\n', u'-'));
        both.laptop->keepRecoveryKey();

        EVENTUALLY_EQUAL(both.phone->status(), u"Passphrase needed"_s);
        EVENTUALLY_EQUAL(both.phone->workspace().sync().status().counts.pending, 1);
        both.phone->retype(u"noon"_s, u"ten"_s);
        both.phone->click("syncBannerAction");
        both.phone->fill("passphrase", passphrase);
        both.phone->press(Qt::Key_Return);
        EVENTUALLY_EQUAL(both.laptop->body(), u"Meet at ten on Friday."_s);
        EVENTUALLY_EQUAL(both.phone->banner("syncBanner"), QString());
        EVENTUALLY(!folderHolds(both.server.folder(), "Meet at"));

        both.phone->choose("changePassphrase");
        both.phone->choosePassphrase(u"something new"_s);
        const CliProfile tablet;
        tablet.signIn(both.server.address());
        EVENTUALLY(tablet.encryption(u"unlock"_s, "something new").code == 0);
    }

    void aRollbackIsShownUntilItIsDismissed() {
        ServerProcess server;
        const CliProfile profile;
        profile.signIn(server.address());
        QCOMPARE(profile.encryption(u"enable"_s).code, 0);
        const QByteArray backup = server.backUp();
        profile.create(u"newer"_s);
        profile.ok({u"sync"_s});
        server.restore(backup);

        AppWindow app(profile);
        EVENTUALLY(app.banner("syncBanner").contains("older data"_L1));
        app.waitUntilSynced();
        app.click("syncBannerAction");
        EVENTUALLY_EQUAL(app.banner("syncBanner"), QString());
    }
};

const bool hasEncryptingTest = registerSuite<EncryptingTest>("encrypting");

} // namespace
} // namespace satchel::test

#include "encrypting_test.moc"
