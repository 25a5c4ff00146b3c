#include "sync/server/accounts.h"
#include "sync/server/http_server.h"
#include "sync/support/command_line.h"

#include <QUrl>

namespace satchel::server {
namespace {

using Action = std::function<ExitCode(const QString& dataFolder, const QCommandLineParser& parser,
                                      const QStringList& operands)>;

auto withDataFolder(const Action& action) {
    return [action](const QCommandLineParser& parser, const QStringList& operands) {
        const QString folder = parser.value(u"data"_s);
        if (folder.isEmpty()) {
            return fail(Message::tr("Name the folder for the server's data with --data DIR."),
                        ExitCode::Usage);
        }
        return action(folder, parser, operands);
    };
}

ExitCode runServer(const QString& dataFolder, const QCommandLineParser& parser,
                   const QStringList& /*operands*/) {
    QUrl address(u"http://"_s + parser.value(u"listen"_s), QUrl::StrictMode);
    if (address.host().isEmpty() || address.port() < 0 || !address.path().isEmpty()) {
        return fail(Message::tr("--listen takes HOST:PORT, such as 127.0.0.1:8750."), ExitCode::Usage);
    }
    const Status served =
        serve({dataFolder, address.host(), static_cast<quint16>(address.port())}, [&](quint16 port) {
            address.setPort(port);
            printNotice(Message::tr("Listening on %1").arg(address.toString()));
        });
    return served ? ExitCode::Done : fail(served.error().message);
}

ExitCode changeAccounts(const QString& dataFolder, const std::function<void(Accounts)>& change) {
    const auto database = openStorage(dataFolder);
    const Status changed =
        database ? (*database)->write([&](Transaction& sql) { change(Accounts(sql)); }) : database.error();
    return changed ? ExitCode::Done : fail(changed.error().message);
}

Action withPassword(void (Accounts::*change)(const QString&, const PasswordHash&)) {
    return [change](const QString& dataFolder, const QCommandLineParser& parser,
                    const QStringList& operands) {
        if (!parser.isSet(u"password-stdin"_s)) {
            return fail(Message::tr("Pass --password-stdin, and give the password on standard input."),
                        ExitCode::Usage);
        }
        const auto password = readPasswordLine();
        const auto hash = password ? hashPassword(*password) : password.error();
        if (!hash) {
            return fail(hash.error().message);
        }
        return changeAccounts(dataFolder, [&](Accounts accounts) { (accounts.*change)(operands[0], *hash); });
    };
}

ExitCode removeUser(const QString& dataFolder, const QCommandLineParser& /*parser*/,
                    const QStringList& operands) {
    return changeAccounts(dataFolder, [&](Accounts accounts) { accounts.removeUser(operands[0]); });
}

ExitCode listUsers(const QString& dataFolder, const QCommandLineParser& /*parser*/,
                   const QStringList& /*operands*/) {
    QByteArray lines;
    const ExitCode read = changeAccounts(dataFolder, [&](Accounts accounts) {
        for (const QString& name : accounts.userNames()) {
            lines += name.toUtf8() + '\n';
        }
    });
    return read == ExitCode::Done ? print(lines) : read;
}

Program program() {
    const QString name = u"NAME"_s;
    const QString passwordStdin = u"password-stdin"_s;
    return {
        .summary = Message::tr("The sync server for Satchel."),
        .commonOptions = {{u"data"_s, Message::tr("The folder for the server's data; required"), u"DIR"_s}},
        .commandOptions = {{u"listen"_s, Message::tr("127.0.0.1:8750 unless told"), u"HOST:PORT"_s,
                            u"127.0.0.1:8750"_s},
                           {passwordStdin, Message::tr("Read the password as one line of standard input")}},
        .commands = {
            {u"serve"_s,
             {},
             {u"listen"_s},
             Message::tr("Serve until SIGTERM or Ctrl+C"),
             withDataFolder(runServer)},
            {u"user add"_s,
             {name},
             {passwordStdin},
             Message::tr("Add a user"),
             withDataFolder(withPassword(&Accounts::addUser))},
            {u"user passwd"_s,
             {name},
             {passwordStdin},
             Message::tr("Change a password, and sign the user's devices out"),
             withDataFolder(withPassword(&Accounts::setPassword))},
            {u"user remove"_s,
             {name},
             {},
             Message::tr("Remove a user with all their documents"),
             withDataFolder(removeUser)},
            {u"user list"_s, {}, {}, Message::tr("List the users"), withDataFolder(listUsers)},
        }};
}

} // namespace
} // namespace satchel::server

int main(int argc, char** argv) {
    using namespace satchel;
    const QCoreApplication application(argc, argv);
    nameApplication(u"satchel-server"_s);
    return static_cast<int>(dispatch(server::program()));
}
