#pragma once

#include "sync/support/result.h"

#include <QCommandLineParser>

#include <functional>

namespace satchel {

enum class ExitCode { Done = 0, Failed = 1, Usage = 2, Waiting = 3, UserNeeded = 4 };

// One subcommand of satchel-cli or satchel-server.
struct Command {
    // One word or two, such as "user add".
    QString name;
    // The placeholder of each argument, such as "ID".
    QStringList operands;
    QStringList options;
    QString summary;
    std::function<ExitCode(const QCommandLineParser& parser, const QStringList& operands)> run;
};

struct Program {
    QString summary;
    QList<QCommandLineOption> commonOptions;
    QList<QCommandLineOption> commandOptions;
    std::vector<Command> commands;
};

// Sets the application's name and version, and makes a write past `ulimit -f` an ordinary failure.
void nameApplication(const QString& name);

// Parses the application's arguments, and runs the command or explains the usage.
ExitCode dispatch(const Program& program);

[[nodiscard]] ExitCode print(const QByteArray& output);
void printNotice(const QString& message);
[[nodiscard]] ExitCode fail(const QString& message, ExitCode code = ExitCode::Failed);

// One line of standard input, without its line ending.
Result<QString> readPasswordLine();

} // namespace satchel
