#include "tests/support/catch.h"
#include "tests/support/fault_proxy.h"
#include "tests/support/raw_database.h"
#include "tests/support/served.h"
#include "tests/support/system_servers.h"

#include <csignal>

namespace satchel::test {
namespace {

// The location is that of docs/server.md.
constexpr auto proxyConfiguration = R"(
daemon off;
pid @HOME@/pid;
events {}
http {
    log_format gzipped '$uri $sent_http_content_encoding $server_protocol';
    access_log @HOME@/requests gzipped;
    client_body_temp_path @HOME@/state/body;
    proxy_temp_path @HOME@/state/proxy;
    fastcgi_temp_path @HOME@/state/other;
    uwsgi_temp_path @HOME@/state/other;
    scgi_temp_path @HOME@/state/other;
    gzip on;
    gzip_types *;
    server {
        listen 127.0.0.1:@PORT@ ssl http2;
        keepalive_requests 8;
        ssl_certificate @CERTIFICATE@;
        ssl_certificate_key @KEY@;
        location /satchel/ {
            proxy_pass @SERVER@/;
            proxy_set_header X-Forwarded-For $remote_addr;
            proxy_read_timeout 90s;
            client_max_body_size 128m;
        }
    }
}
)"_L1;

class Nginx {
public:
    Nginx(const ServerProcess& server, const TestCertificate& certificate) : port_(freePort()) {
        makeFolderFor(u"www-data"_s, folder_, u"state"_s);
        QString text = proxyConfiguration + (isRoot(folder_.path()) ? u"user www-data;\n"_s : QString());
        text.replace("@HOME@"_L1, folder_.path())
            .replace("@PORT@"_L1, QString::number(port_))
            .replace("@SERVER@"_L1, server.address())
            .replace("@CERTIFICATE@"_L1, certificate.path())
            .replace("@KEY@"_L1, certificate.keyPath());
        writeFile(folder_.filePath(u"nginx.conf"_s), text.toUtf8());
        daemon_.emplace(findProgram(u"nginx"_s), QStringList{u"-e"_s, folder_.filePath(u"errors"_s), u"-c"_s,
                                                             folder_.filePath(u"nginx.conf"_s)});
        waitUntil([this] { return isListening(port_) || daemon_->hasEnded(); });
        ensure(!daemon_->hasEnded(), QString::fromUtf8(daemon_->process().readAll()));
    }
    ~Nginx() {
        // Killed outright, it would leave its workers behind.
        daemon_->process().terminate();
        daemon_->process().waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Nginx)

    QString address() const { return u"https://127.0.0.1:%1/satchel"_s.arg(port_); }
    QByteArray log() const { return readFile(folder_.filePath(u"requests"_s)); }

private:
    QTemporaryDir folder_;
    quint16 port_;
    std::optional<Daemon> daemon_;
};

Output logIn(const CliProfile& profile, const QString& address, const TestCertificate& certificate) {
    return profile.login(address, {u"--secrets=file"_s, u"--trust-certificate"_s, certificate.fingerprint()});
}

// A large note and an attachment go from one new device to another, and an edit comes back.
void checkSync(const QString& address, const TestCertificate& certificate) {
    const CliProfile laptop;
    const CliProfile phone;
    REQUIRE(logIn(laptop, address, certificate).code == 0);
    REQUIRE(logIn(phone, address + u'/', certificate).code == 0);
    const QString id = laptop.create(u"A line that compresses well.\n"_s.repeated(80'000));
    const QTemporaryDir scratch;
    writeFile(scratch.filePath(u"scan.bin"_s), noise(2'500'000));
    laptop.ok({u"attach"_s, id, scratch.filePath(u"scan.bin"_s)});
    laptop.ok({u"sync"_s});
    phone.ok({u"sync"_s});
    CHECK((phone.show(id) == laptop.show(id)));
    CHECK(folderHolds(phone.path(), noise(2'500'000)));
    phone.write(id, u"Short"_s);
    phone.ok({u"sync"_s});
    laptop.ok({u"sync"_s});
    CHECK(laptop.show(id) == u"Short"_s);
}

TEST_CASE("Devices sync through nginx, with HTTPS, gzip and a sub-path", "[e2e]") {
    const ServerProcess server({u"--behind-proxy"_s});
    const TestCertificate certificate;
    const Nginx nginx(server, certificate);
    checkSync(nginx.address(), certificate);
    CHECK(nginx.log().contains("/satchel/api/v1/changes gzip"));
    CHECK(nginx.log().contains("/satchel/api/v1/blobs/"));
}

// Over HTTP/2, Qt crashes after a wrong password, and stalls when nginx retires the connection.
TEST_CASE("HTTP/2 is not spoken although nginx offers it, and retired connections do no harm", "[e2e]") {
    const ServerProcess server({u"--behind-proxy"_s});
    const TestCertificate certificate;
    const Nginx nginx(server, certificate);
    const CliProfile laptop;
    REQUIRE(logIn(laptop, nginx.address(), certificate).code == 0);
    Daemon watching = laptop.start({u"sync"_s, u"--watch"_s});
    waitForLongPolls(server, 1);
    for (int note = 0; note < 6; ++note) {
        laptop.create(QString::number(note));
        waitUntil([&] { return laptop.status("pending"_L1) == 0; });
    }
    CHECK_FALSE(watching.process().readAll().contains("Check your connection"));
    CHECK(nginx.log().contains("HTTP/1.1"));
    CHECK_FALSE(nginx.log().contains("HTTP/2"));
}

TEST_CASE("The server speaks HTTPS itself, and takes a renewed certificate on SIGHUP", "[e2e]") {
    const TestCertificate certificate;
    ServerProcess server({u"--tls-certificate"_s, certificate.path(), u"--tls-key"_s, certificate.keyPath()});
    const QString address = server.address().replace("http:"_L1, "https:"_L1);
    checkSync(address, certificate);
    const RawRequest plain(server.port(), "GET /api/v1/ HTTP/1.1\r\n\r\n");
    waitUntil([&] { return plain.isClosed(); });

    const TestCertificate renewed;
    writeFile(certificate.path(), readFile(renewed.path()));
    server.daemon().signal(SIGHUP);
    CHECK(server.daemon().waitForLine(u"former certificate stays"_s).contains("is not the key of"_L1));
    CHECK(logIn(CliProfile(), address, renewed).code != 0);
    writeFile(certificate.keyPath(), readFile(renewed.keyPath()));
    server.daemon().signal(SIGHUP);
    server.daemon().waitForLine(u"Read the certificate again"_s);
    CHECK(logIn(CliProfile(), address, renewed).code == 0);
    CHECK(server.stop() == 0);
}

TEST_CASE("Options come from flags or the environment, and a wrong one is named", "[e2e]") {
    const QTemporaryDir folder;
    const QStringList start{"SATCHEL_DATA="_L1 + folder.path(), builtProgram(u"satchel-server"_s),
                            u"serve"_s};
    const quint16 port = freePort();
    const QString listen = u"SATCHEL_LISTEN=127.0.0.1:%1"_s.arg(port);
    Daemon byVariable(u"env"_s, QStringList{listen, u"SATCHEL_LOG_REQUESTS=true"_s} + start);
    CHECK(byVariable.waitForLine(u"Listening"_s) == u"Listening on http://127.0.0.1:%1"_s.arg(port));
    CHECK(RawRequest(port, "GET /api/v1/health HTTP/1.1\r\n\r\n").status() == 200);
    byVariable.waitForLine(u"127.0.0.1 GET /health 200"_s);
    Daemon byFlag(u"env"_s, QStringList{listen} + start + QStringList{u"--listen=127.0.0.1:0"_s});
    CHECK_FALSE(byFlag.waitForLine(u"Listening"_s).endsWith(u":%1"_s.arg(port)));

    const auto refusal = [&](const QStringList& variables) {
        return run(u"env"_s, variables + start).errors;
    };
    CHECK(refusal({u"SATCHEL_LISTEN=8750"_s}).contains("--listen takes HOST:PORT"_L1));
    CHECK(refusal({u"SATCHEL_BEHIND_PROXY=maybe"_s}).contains("SATCHEL_BEHIND_PROXY takes"_L1));
    CHECK(refusal({u"SATCHEL_TIMEOUT=soon"_s}).contains("--timeout takes"_L1));
    CHECK(refusal({u"SATCHEL_TLS_KEY=key"_s}).contains("needs both"_L1));
    CHECK(refusal({u"SATCHEL_TLS_KEY=key"_s, u"SATCHEL_TLS_CERTIFICATE=missing"_s})
              .contains("Cannot read missing"_L1));
}

TEST_CASE("Logs and metrics tell what happens, and hold no note text or secret", "[e2e][api]") {
    Served served({u"--log-requests"_s});
    served.envelope.replace("hello", "Confidential");
    const quint16 port = served.server.port();
    CHECK(RawRequest(port, served.creation("Confidential")).status() == 201);
    CHECK(RawRequest(port, served.signingIn(u"Confidential"_s, {}, u"Confidential"_s)).status() == 401);
    CHECK(served.send("Confidential", "Confidential?Confidential", {}, "Confidential").status() == 404);
    CHECK(served.send("GET", "../../metrics").status() == 404);
    CHECK(RawRequest(port, "GET /metrics HTTP/1.1\r\n\r\n").status() == 404);
    const RawDatabase raw(served.server.storage()->address());
    raw.run(u"CREATE UNIQUE INDEX clash ON documents (envelope)"_s);
    CHECK(RawRequest(port, served.creation("again", served.document.chopped(1) + '2')).status() == 503);

    CHECK(served.server.metric(R"(satchel_requests_total{route="PUT /documents/{id}",status="201"})") == 1);
    CHECK(served.server.metric(R"(satchel_requests_total{route="other",status="404"})") == 3);
    CHECK(served.server.metric("satchel_request_duration_seconds_count") == 7);
    const QByteArray metrics = served.server.metrics();
    served.server.stop();
    const QByteArray log = served.server.daemon().process().readAll();
    CHECK(log.contains("ada signed in from 127.0.0.1"));
    CHECK(log.contains("A sign-in from 127.0.0.1 failed"));
    CHECK(log.toLower().contains("unique"));
    for (const QByteArray& secret :
         QByteArrayList{"onfidential", QByteArray("onfidential").toHex(), served.token, password.data()}) {
        CHECK_FALSE((log + metrics).contains(secret));
    }
}

TEST_CASE("A device lists the account's devices, and signs another out", "[e2e][api]") {
    const ServerProcess server;
    const CliProfile laptop;
    const CliProfile phone;
    laptop.signIn(server.address(), u"Laptop"_s);
    phone.signIn(server.address(), u"Phone"_s);
    const QJsonValue devices = laptop.json({u"devices"_s});
    CHECK(devices[0]["current"_L1] == true);
    CHECK(devices[1]["name"_L1] == u"Phone"_s);
    const QStringList signOut{u"logout-device"_s, devices[1]["id"_L1].toString()};
    laptop.ok(signOut);
    CHECK(laptop(signOut).errors.contains("not signed in"_L1));
    phone.create(u"Still mine"_s);
    CHECK(phone.sync().errors.contains("signed this device out"_L1));
    CHECK(phone.bodies() == QStringList{u"Still mine"_s});

    for (int attempt = 0; attempt < 5; ++attempt) {
        CliProfile().login(server.address(), {u"--secrets=file"_s}, u"bob"_s);
    }
    CHECK(CliProfile()
              .login(server.address(), {u"--secrets=file"_s}, u"bob"_s)
              .errors.contains("Try again in 15 minutes"_L1));
}

} // namespace
} // namespace satchel::test
