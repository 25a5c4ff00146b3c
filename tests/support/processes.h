#pragma once

#include "app/profile/installation.h"
#include "tests/support/checks.h"
#include "tests/support/server_storage.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace satchel::test {

inline constexpr bool alwaysHasKeychain = isWindows || isMac;
// Wine cannot load the key that Qt gives it to serve TLS with.
bool canServeTls();

struct Output {
    int code;
    QByteArray out;
    QString errors;
};

// A program that was built beside the tests.
QString builtProgram(const QString& name);
// Keeps the event loop running meanwhile, for windows and servers in this process.
Output run(const QString& program, const QStringList& arguments, const QByteArray& input = {});

// The body of the answer, whatever its status.
QByteArray httpGet(const QString& address, const QByteArray& token = {});

// A process that is ended with its owner.
class Daemon {
public:
    Daemon(const QString& program, const QStringList& arguments, const QByteArray& input = {});
    ~Daemon();
    Q_DISABLE_COPY_MOVE(Daemon)

    // Waits for a line that holds `text`, and returns it.
    QString waitForLine(const QString& text);
    QProcess& process() { return process_; }
    bool hasEnded() const { return process_.state() == QProcess::NotRunning; }
    // Returns the exit code.
    int wait(Duration limit = 60s);
    void signal(int number);
    void kill();

private:
    QProcess process_;
};

inline constexpr QLatin1StringView password = "correct horse"_L1;

// The real satchel-server on a free loopback port, with the user "ada".
class ServerProcess {
public:
    explicit ServerProcess(QStringList options = {});
    // On storage that has its users already, and that other processes may serve too.
    explicit ServerProcess(std::shared_ptr<ServerStorage> storage, QStringList options = {});

    // On the same port as before.
    void start();
    // Returns the exit code.
    int stop();
    void kill();

    // These stop the server, and start it again.
    QByteArray backUp();
    // An empty backup wipes it.
    void restore(const QByteArray& backup);

    void addUser(const QString& name);
    Output command(const QStringList& arguments, const QByteArray& input = {}) const;
    QString address() const { return u"http://127.0.0.1:%1"_s.arg(port_); }
    quint16 port() const { return port_; }
    QString folder() const { return storage_->place().dataFolder; }
    const std::shared_ptr<ServerStorage>& storage() const { return storage_; }
    Daemon& daemon() { return *daemon_; }
    // From its metrics, such as "satchel_long_polls". None if it has no such series.
    std::optional<double> metric(const QByteArray& series) const;
    QByteArray metrics() const;

private:
    std::shared_ptr<ServerStorage> storage_;
    QStringList options_;
    QString metricsAddress_;
    quint16 port_ = 0;
    std::optional<Daemon> daemon_;
};

// The options that keep a sign-in out of the keychain.
inline QStringList inFile() {
    return {u"--secrets"_s, u"file"_s};
}

// A temporary profile, driven through the real satchel-cli.
class CliProfile {
public:
    Output operator()(const QStringList& arguments, const QByteArray& input = {}) const;
    // These throw if the command fails.
    QByteArray ok(const QStringList& arguments, const QByteArray& input = {}) const;
    QJsonValue json(const QStringList& arguments) const;
    QString create(const QString& body, const QString& title = {}, const QStringList& options = {}) const;
    void write(const QString& id, const QString& body) const;
    QString show(const QString& id) const;
    void signIn(const QString& address, const QString& deviceName = u"Test"_s) const;
    // Every note's body, sorted.
    QStringList bodies() const;
    // Starts a command, and leaves it running.
    Daemon start(const QStringList& arguments, const QByteArray& input = {}) const;

    Output login(const QString& address, const QStringList& options, const QString& user = u"ada"_s) const;
    // `what` is "enable", "unlock" or "passphrase".
    Output encryption(const QString& what, const QByteArray& typed = "open sesame") const {
        return (*this)({u"encryption"_s, what, u"--password-stdin"_s}, typed + '\n');
    }
    Output sync() const { return (*this)({u"sync"_s}); }
    QJsonValue status(QLatin1StringView member) const { return json({u"status"_s})[member]; }
    // The one note's id.
    QString onlyNote() const;

    QString path() const { return folder_.filePath(u"profile"_s); }
    QString database() const { return path() + "/satchel.db"_L1; }

private:
    QTemporaryDir folder_;
};

// With the files' times and owners, as a backup keeps them.
void copyFolder(const QString& from, const QString& to);
// Whether any file below the folder holds these bytes.
bool folderHolds(const QString& folder, const QByteArray& bytes);

} // namespace satchel::test
