#include "tests/support/postgres_server.h"

#include "tests/support/raw_database.h"
#include "tests/support/system_servers.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace satchel::test {
namespace {

// Debian keeps them off the path, in a folder for each version.
QString postgresProgram(const QString& name) {
    QStringList folders;
    for (const auto versions =
             QDir(u"/usr/lib/postgresql"_s).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
         const QFileInfo& version : versions) {
        folders.prepend(version.filePath() + "/bin"_L1);
    }
    const QString found = QStandardPaths::findExecutable(name, folders);
    return found.isEmpty() ? name : found;
}

} // namespace

PostgresServer::PostgresServer() : port_(freePort()) {
    makeFolderFor(u"postgres"_s, folder_, u"data"_s);
    writeFile(folder_.filePath(u"secret"_s), QString(secret).toUtf8());
    const Output made = run(
        u"env"_s, asItsUser(u"initdb"_s, {u"--no-sync"_s, u"--username=satchel"_s, u"--auth=scram-sha-256"_s,
                                          u"--pwfile"_s, folder_.filePath(u"secret"_s), u"--encoding=UTF8"_s,
                                          u"--locale=C"_s}));
    ensure(made.code == 0, made.errors);
    start();
}

PostgresServer::~PostgresServer() {
    crash();
}

PostgresServer& PostgresServer::shared() {
    static std::optional<PostgresServer> server;
    if (!server) {
        server.emplace();
        qAddPostRoutine([] { server.reset(); });
    }
    return *server;
}

// The arguments for env. PostgreSQL refuses to run as root.
QStringList PostgresServer::asItsUser(const QString& program, const QStringList& arguments) const {
    const QStringList dropRoot{u"setpriv"_s, u"--reuid=postgres"_s, u"--regid=postgres"_s,
                               u"--clear-groups"_s, u"--pdeathsig=QUIT"_s};
    return (isRoot(folder_.path()) ? dropRoot : QStringList()) +
           QStringList{postgresProgram(program), u"-D"_s, folder_.filePath(u"data"_s)} + arguments;
}

void PostgresServer::start() {
    // Later lines go to a file: nobody reads the pipe while a test waits for a query.
    daemon_.emplace(u"env"_s,
                    asItsUser(u"postgres"_s, {u"-h"_s, u"127.0.0.1"_s, u"-p"_s, QString::number(port_),
                                              u"--unix_socket_directories="_s, u"--logging_collector=on"_s}));
    waitUntil([this] {
        return daemon_->hasEnded() ||
               run(postgresProgram(u"pg_isready"_s), {u"-d"_s, url(u"postgres"_s)}).code == 0;
    });
    ensure(!daemon_->hasEnded(), QString::fromUtf8(daemon_->process().readAll()));
}

void PostgresServer::crash() {
    if (daemon_) {
        // SIGQUIT, which Windows does not name. Unlike SIGKILL, it also ends the children.
        daemon_->signal(3);
        daemon_->process().waitForFinished();
        daemon_.reset();
    }
}

QString PostgresServer::createDatabase() {
    const QString name = u"notes%1"_s.arg(++databases_);
    RawDatabase(url(u"postgres"_s)).run("CREATE DATABASE "_L1 + name);
    return url(name);
}

QString PostgresServer::url(const QString& database) const {
    return u"postgresql://satchel:%1@127.0.0.1:%2/%3"_s.arg(
        QString::fromLatin1(QUrl::toPercentEncoding(secret)), QString::number(port_), database);
}

} // namespace satchel::test
