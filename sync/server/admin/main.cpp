#include "sync/server/admin/commands.h"
#include "sync/server/storage/storage_copies.h"

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace satchel::server {
namespace {

ExitCode writeBackup(const Invocation& call) {
    return exitWith(backUp(call.storage(), call.operands[0]));
}

ExitCode restoreBackup(const Invocation& call) {
    return exitWith(restore(call.storage(), call.operands[0]));
}

ExitCode moveData(const Invocation& call) {
    const StoragePlace place{call.setting(u"data"_s), call.setting(u"database"_s)};
    if (place.dataFolder.isEmpty() || place.postgresUrl.isEmpty()) {
        return fail(Message::tr("Name both ends: --data DIR and --database URL."), ExitCode::Usage);
    }
    return exitWith(moveToPostgres(place));
}

Command command(const QString& name, const QStringList& operands, const QStringList& options,
                const QString& summary, ExitCode (*action)(const Invocation&)) {
    return {name, operands, options, summary,
            [action](const QCommandLineParser& parser, const QStringList& given) {
                const Invocation call{parser, given};
                if (call.storage().dataFolder.isEmpty() && call.storage().postgresUrl.isEmpty()) {
                    return fail(Message::tr("Name the folder for the server's data with --data DIR."),
                                ExitCode::Usage);
                }
                return action(call);
            }};
}

QList<QCommandLineOption> serveOptions() {
    return {{u"listen"_s, Message::tr("127.0.0.1:8750 unless told"), u"HOST:PORT"_s, u"127.0.0.1:8750"_s},
            {u"tls-certificate"_s, Message::tr("Serve HTTPS with this PEM certificate chain"), u"FILE"_s},
            {u"tls-key"_s, Message::tr("The certificate's private key"), u"FILE"_s},
            {u"behind-proxy"_s, Message::tr("Take clients' addresses from X-Forwarded-For")},
            {u"metrics"_s, Message::tr("Serve Prometheus metrics there, at /metrics"), u"HOST:PORT"_s},
            {u"log-requests"_s, Message::tr("Log a line for each request")},
            {u"timeout"_s, Message::tr("Close a stalled connection; 20 unless told"), u"SECONDS"_s, u"20"_s}};
}

Program program() {
    const QString name = u"NAME"_s;
    const QString file = u"FILE"_s;
    const QString passwordStdin = u"password-stdin"_s;
    const QString quota = u"quota"_s;
    QList<QCommandLineOption> options = serveOptions();
    QStringList forServing;
    for (const QCommandLineOption& option : options) {
        forServing += option.names();
    }
    options.append({passwordStdin, Message::tr("Read the password as one line of standard input")});
    options.append({quota, Message::tr("Such as 10GB; none unless told"), u"SIZE"_s});
    return {
        .summary = Message::tr("The sync server for Satchel. An option can also be set in the "
                               "environment:\n--tls-key as SATCHEL_TLS_KEY, and so on."),
        .commonOptions = {{u"data"_s, Message::tr("The folder for the server's data, in SQLite"), u"DIR"_s},
                          {u"database"_s, Message::tr("Keep the data at postgresql://… instead"), u"URL"_s}},
        .commandOptions = options,
        .commands = {
            command(u"serve"_s, {}, forServing, Message::tr("Serve until SIGTERM or Ctrl+C"), runServer),
            command(u"user add"_s, {name}, {passwordStdin, quota}, Message::tr("Add a user"), addUser),
            command(u"user passwd"_s, {name}, {passwordStdin},
                    Message::tr("Change a password, and sign the user's devices out"), changePassword),
            command(u"user quota"_s, {name, u"SIZE"_s}, {},
                    Message::tr("Change a quota, or lift it with “none”"), changeQuota),
            command(u"user remove"_s, {name}, {}, Message::tr("Remove a user with all their documents"),
                    removeUser),
            command(u"user list"_s, {}, {}, Message::tr("List the users"), listUsers),
            command(u"user usage"_s, {}, {},
                    Message::tr("List each user's space, quota and number of devices"), listUsage),
            command(u"backup"_s, {file}, {}, Message::tr("Write everything to one file, also while serving"),
                    writeBackup),
            command(u"restore"_s, {file}, {},
                    Message::tr("Fill a new folder or an empty database from a backup"), restoreBackup),
            command(u"move-to-postgres"_s, {}, {}, Message::tr("Move everything from --data to --database"),
                    moveData),
        }};
}

} // namespace
} // namespace satchel::server

int main(int argc, char** argv) {
    using namespace satchel;
#ifdef Q_OS_UNIX
    // Its files hold notes, also in a folder that others can enter.
    umask(S_IRWXG | S_IRWXO);
#endif
    const QCoreApplication application(argc, argv);
    nameApplication(u"satchel-server"_s);
    return static_cast<int>(dispatch(server::program()));
}
