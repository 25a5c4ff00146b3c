#include "tests/support/app_window.h"
#include "tests/support/nextcloud_double.h"

#include <QDir>
#include <QLineEdit>
#include <QPushButton>

namespace satchel::test {
namespace {

class HostsTest : public QObject {
    Q_OBJECT

private slots:
    void nextcloudNeedsOnlyItsAddress() {
        NextcloudDouble cloud;
        const OpenedAddresses opened;
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"In the cloud"_s);
        app.click("syncStatus");
        app.click("webDavType");
        app.fill("address", cloud.address() + u'\n');
        EVENTUALLY_EQUAL(opened.all, QStringList{cloud.signInPage()});
        QVERIFY(app.banner("signInFailure").contains("in your browser"_L1));
        cloud.isGranted = true;
        app.declineEncryption();
        // A password that could not be kept must not stay valid.
        EVENTUALLY(app.shows("useFile") && cloud.isRevoked);
        cloud.isGranted = true;
        app.doWithoutKeychain();
        app.waitUntilSynced();
        EVENTUALLY(folderHolds(cloud.dav.folder(), "In the cloud"));
        QVERIFY(!cloud.isRevoked);
        app.choose("signOut");
        EVENTUALLY(cloud.isRevoked);
    }

    void aBucketHasItsOwnFields() {
        FaultProxy bucket(0);
        bucket.rule = onEverything(
            {.answer = HttpResponse{403, {}, "<Error><Code>SignatureDoesNotMatch</Code></Error>"}});
        const CliProfile profile;
        AppWindow app(profile);
        app.click("syncStatus");
        QVERIFY(app.find("address").isVisible() && !app.shows("endpoint"));
        app.click("s3Type");
        app.fill("endpoint", bucket.address());
        app.fill("region", u"attic"_s);
        app.signIn(u"notes/Satchel"_s);
        EVENTUALLY(app.banner("signInFailure").contains("secret key"_L1));
        QVERIFY(app.find("password").hasFocus());
        QVERIFY(bucket.requests.front().target.startsWith("/notes/?"));
        QVERIFY(bucket.requests.front().headers["authorization"].contains("/attic/s3/"));
    }

    void aProxyThatWantsAPasswordIsAskedAboutAtSetUpAndLater() {
        const ServerProcess server;
        FaultProxy proxy(server.port());
        proxy.rule = demandProxyPassword;
        const auto proxied = withVariable("http_proxy", proxy.address());
        const CliProfile profile;
        AppWindow app(profile);
        const auto answer = [&app](const QString& typed) {
            app.fill("proxyUser", u"pat"_s);
            app.fill("proxyPassword", typed + u'\n');
            app.click("useFileForProxy");
            app.click("signInToProxy");
            EVENTUALLY(!app.shows("proxyUser"));
        };
        app.click("syncStatus");
        app.signIn(u"http://notes.invalid"_s);
        app.click("allowPlainHttp");
        app.click("signIn");
        answer(u"open: sesame"_s);
        app.declineEncryption();
        app.doWithoutKeychain();
        app.waitUntilSynced();

        proxy.rule = [](HttpRequest& request) {
            const bool isNew =
                request.headers["proxy-authorization"].endsWith(QByteArray("pat:new").toBase64());
            return isNew ? FaultProxy::Fate() : demandProxyPassword({});
        };
        app.type(u"Behind a proxy"_s);
        EVENTUALLY(app.banner("syncBanner").contains("wants a user name"_L1));
        app.click("syncBannerAction");
        answer(u"new"_s);
        EVENTUALLY(folderHolds(server.folder(), "Behind a proxy"));
    }

    void theSyncedFoldersOfThisComputerAreOffered() {
        const QTemporaryDir scratch;
        const auto home = withVariable("HOME", scratch.path());
        const QDir folder(scratch.path());
        for (const QString& name :
             {u".dropbox"_s, u"Dropbox"_s, u".local/state/syncthing"_s, u"R&D"_s, u"Photos"_s}) {
            QVERIFY(folder.mkpath(name));
        }
        writeFile(folder.filePath(u".dropbox/info.json"_s),
                  uR"({"personal":{"path":"%1/Dropbox"},"business":{"path":"%1/Gone"}})"_s.arg(folder.path())
                      .toUtf8());
        writeFile(folder.filePath(u".local/state/syncthing/config.xml"_s),
                  R"(<configuration><folder label="" path="~/R&amp;D" type="sendreceive"><device/></folder>
                     <folder path="~/Photos" type="receiveonly"/>
                     <defaults><folder path="~" type="sendreceive"/></defaults></configuration>)");
        const CliProfile profile;
        AppWindow app(profile);
        app.click("syncStatus");
        app.click("folderType");
        app.click("syncedFolder");
        QStringList offered;
        for (const auto buttons = app.window().findChildren<QPushButton*>(u"syncedFolder"_s);
             const QPushButton* button : buttons) {
            offered += button->text();
        }
        QCOMPARE(offered, (QStringList{u"Dropbox"_s, u"Syncthing: R&&D"_s}));
        app.click("signIn");
        app.declineEncryption();
        app.waitUntilSynced();
        QCOMPARE(QDir(folder.filePath(u"Dropbox/Satchel"_s)).entryList({u"library-*"_s}).size(), 1);
    }

    void pausingWhenMeteredIsNotOfferedWhereTheSystemCannotTell() {
        TwoWindows both;
        QVERIFY(!both.laptop->window().findChild<QAction*>(u"pauseWhenMetered"_s)->isVisible());
    }
};

const bool hasHostsTest = registerSuite<HostsTest>("hosts");

} // namespace
} // namespace satchel::test

#include "hosts_test.moc"
