#include "sync/support/command_line.h"

#include "sync/support/durable_files.h"

#include <QFile>
#include <QScopeGuard>
#include <QStringDecoder>

#include <algorithm>
#include <csignal>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace satchel {
namespace {

QString helpRow(const QString& term, const QString& meaning) {
    return u"  %1  %2\n"_s.arg(term.leftJustified(25), meaning);
}

QString helpRow(const QCommandLineOption& option, const QString& indent) {
    return helpRow(u"%1--%2 %3"_s.arg(indent, option.names().last(), option.valueName()),
                   option.description());
}

QString helpText(const Program& program) {
    QString text = Message::tr("Usage: %1 [options] COMMAND").arg(QCoreApplication::applicationName()) +
                   "\n\n"_L1 + program.summary + "\n\n"_L1 + Message::tr("Options:") + u'\n';
    for (const auto& option : program.commonOptions) {
        text += helpRow(option, {});
    }
    text += helpRow(u"--help, --version"_s, Message::tr("Print this help, or the version"));
    text += u'\n' + Message::tr("Commands:") + u'\n';
    for (const Command& command : program.commands) {
        text += helpRow(command.name + u' ' + command.operands.join(u' '), command.summary);
        for (const auto& option : program.commandOptions) {
            if (command.options.contains(option.names().last())) {
                text += helpRow(option, u"  "_s);
            }
        }
    }
    return text;
}

ExitCode wrongUsage(const QString& message) {
    return fail(message + u'\n' + Message::tr("See %1 --help.").arg(QCoreApplication::applicationName()),
                ExitCode::Usage);
}

ExitCode runCommand(const Program& program, const Command& command, const QCommandLineParser& parser) {
    for (const auto& option : program.commandOptions) {
        const QString name = option.names().last();
        if (parser.isSet(option) && !command.options.contains(name)) {
            return wrongUsage(Message::tr("“%1” has no option --%2.").arg(command.name, name));
        }
    }
    const QStringList operands = parser.positionalArguments().mid(command.name.count(u' ') + 1);
    if (operands.size() != command.operands.size()) {
        return wrongUsage(
            command.operands.isEmpty()
                ? Message::tr("“%1” takes no arguments.").arg(command.name)
                : Message::tr("Expected: %1 %2").arg(command.name, command.operands.join(u' ')));
    }
    return command.run(parser, operands);
}

} // namespace

void nameApplication(const QString& name) {
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(QStringLiteral(SATCHEL_VERSION));
#ifndef Q_OS_WIN
    // A write past the limit on a file's size then fails like any other, and does not end the process.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

ExitCode dispatch(const Program& program) {
#ifdef Q_OS_WIN
    // Text mode would rewrite line endings.
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // Unlike other systems, Windows holds it back when it is a pipe or a file.
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    const auto restoreConsole = qScopeGuard([input = GetConsoleCP(), output = GetConsoleOutputCP()] {
        SetConsoleCP(input);
        SetConsoleOutputCP(output);
    });
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
#endif
    QCommandLineParser parser;
    parser.addOptions(program.commonOptions + program.commandOptions);
    parser.addOption(QCommandLineOption(QStringList{u"h"_s, u"help"_s}));
    parser.addOption(QCommandLineOption(u"version"_s));
    if (!parser.parse(QCoreApplication::arguments())) {
        return wrongUsage(parser.errorText());
    }
    if (parser.isSet(u"help"_s)) {
        return print(helpText(program).toUtf8());
    }
    if (parser.isSet(u"version"_s)) {
        return print(
            u"%1 %2\n"_s.arg(QCoreApplication::applicationName(), QCoreApplication::applicationVersion())
                .toUtf8());
    }
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty()) {
        return wrongUsage(Message::tr("No command was given."));
    }
    const auto command = std::ranges::find_if(program.commands, [&](const Command& candidate) {
        const QStringList name = candidate.name.split(u' ');
        return words.mid(0, name.size()) == name;
    });
    if (command == program.commands.end()) {
        return wrongUsage(Message::tr("There is no command “%1”.").arg(words.mid(0, 2).join(u' ')));
    }
    return runCommand(program, *command, parser);
}

ExitCode print(const QByteArray& output) {
    QFile out;
    if (out.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered) && writeAll(out, output)) {
        return ExitCode::Done;
    }
    return fail(Message::tr("Cannot write the output: %1").arg(out.errorString()));
}

void printNotice(const QString& message) {
    std::fputs((message + u'\n').toUtf8().constData(), stderr);
}

ExitCode fail(const QString& message, ExitCode code) {
    printNotice(QCoreApplication::applicationName() + ": "_L1 + message);
    return code;
}

Result<QString> readPasswordLine() {
    constexpr qint64 maxBytes = 1024;
    QFile in;
    QByteArray line = in.open(stdin, QIODevice::ReadOnly) ? in.readLine(maxBytes + 4) : QByteArray();
    while (line.endsWith('\n') || line.endsWith('\r')) {
        line.chop(1);
    }
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString password = decoder(line);
    if (password.isEmpty() || line.size() > maxBytes || decoder.hasError()) {
        return Error{Cause::Invalid,
                     Message::tr("Give the password on standard input, as one line of UTF-8 of "
                                 "1 to 1024 bytes.")};
    }
    return password;
}

} // namespace satchel
