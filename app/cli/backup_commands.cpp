#include "app/cli/backup_commands.h"

#include "app/backup/backup_plan.h"
#include "app/backup/backup_reader.h"
#include "app/backup/recovery.h"
#include "app/backup/whole_backups.h"
#include "sync/support/json.h"

#include <QDir>

namespace satchel::cli {
namespace {

ExitCode reply(const QCommandLineParser& parser, const QJsonObject& json, const QStringList& lines) {
    if (parser.isSet(u"json"_s)) {
        return print(serialize(json) + '\n');
    }
    return print(lines.isEmpty() ? QByteArray() : lines.join(u'\n').toUtf8() + '\n');
}

QJsonValue pathOrNull(const QString& path) {
    return path.isEmpty() ? QJsonValue() : QDir::toNativeSeparators(path);
}

ExitCode needsFolder(const QString& what) {
    return fail(Message::tr("%1 needs the name of a folder.").arg(what), ExitCode::Usage);
}

bool hasEmptyFrom(const QCommandLineParser& parser) {
    return parser.isSet(u"from"_s) && parser.value(u"from"_s).isEmpty();
}

Result<Recovery> restoreFrom(const QCommandLineParser& parser, const Profile& profile) {
    const QString folder = parser.value(u"from"_s);
    auto backups = backupsIn(folder);
    if (!backups) {
        return backups.error();
    }
    if (const QString number = parser.value(u"number"_s); parser.isSet(u"number"_s)) {
        std::erase_if(*backups,
                      [&](const Backup& backup) { return QString::number(backup.number) != number; });
        if (backups->empty()) {
            return Error{Cause::NotFound, Message::tr("There is no backup with the number %1 in %2.")
                                              .arg(number, QDir::toNativeSeparators(folder))};
        }
    }
    return restoreBackup(profile, *backups);
}

} // namespace

ExitCode backUp(const QCommandLineParser& parser, const QStringList& operands) {
    if (operands.front().isEmpty()) {
        return needsFolder(u"backup"_s);
    }
    return withProfile(parser, [&](const Profile& profile) {
        if (const Status forgotten =
                parser.isSet(u"anew"_s) ? forgetBackupFolder(profile, operands.front()) : Done{};
            !forgotten) {
            return failWithAdvice(forgotten.error());
        }
        Progress progress;
        const auto report = backUpTo(profile, operands.front(),
                                     parser.isSet(u"daily"_s) ? Repeat::Daily : Repeat::Once, progress);
        if (!report && report.error().cause == Cause::NotFound) {
            return fail(report.error().message + u' ' + Message::tr("To begin anew, add --anew."));
        }
        if (!report) {
            return failWithAdvice(report.error());
        }
        std::ranges::for_each(report->problems, printNotice);
        return reply(parser,
                     {{u"number"_s, report->backup.number},
                      {u"notes"_s, report->backup.notes.value_or(0)},
                      {u"addedBytes"_s, report->addedBytes},
                      {u"problems"_s, QJsonArray::fromStringList(report->problems)}},
                     {summaryOf(*report)});
    });
}

ExitCode showBackups(const QCommandLineParser& parser, const QStringList& /*operands*/) {
    if (hasEmptyFrom(parser)) {
        return needsFolder(u"--from"_s);
    }
    return withProfile(parser, [&](const Profile& profile) {
        const auto plan = BackupPlan::load(profile);
        const auto backups =
            parser.isSet(u"from"_s) ? backupsIn(parser.value(u"from"_s)) : knownBackups(profile);
        if (!plan || !backups) {
            return fail(plan ? backups.error().message : plan.error().message);
        }
        QJsonArray listed;
        QStringList lines;
        for (const Backup& backup : *backups) {
            listed.append(QJsonObject{{u"number"_s, backup.number},
                                      {u"time"_s, toIsoUtc(backup.time)},
                                      {u"whole"_s, backup.kind == Backup::Kind::Snapshot},
                                      {u"notes"_s, backup.notes ? *backup.notes : QJsonValue()},
                                      {u"device"_s, backup.device},
                                      {u"path"_s, pathOrNull(backup.path)}});
            lines += printable(u"%1  %2  %3"_s.arg(QString::number(backup.number), localTime(backup.time),
                                                   QDir::toNativeSeparators(backup.path)));
        }
        return reply(parser, {{u"dailyFolder"_s, pathOrNull(plan->dailyFolder)}, {u"backups"_s, listed}},
                     lines);
    });
}

ExitCode stopBackups(const QCommandLineParser& parser, const QStringList& /*operands*/) {
    return withProfile(parser, [&](const Profile& profile) {
        const Status stopped = stopDailyBackups(profile);
        return stopped ? reply(parser, {}, {}) : fail(stopped.error().message);
    });
}

ExitCode recover(const QCommandLineParser& parser, const QStringList& /*operands*/) {
    if (hasEmptyFrom(parser) || (parser.isSet(u"number"_s) && !parser.isSet(u"from"_s))) {
        return needsFolder(u"--from"_s);
    }
    return withProfile(parser, [&](const Profile& profile) {
        const auto recovery =
            parser.isSet(u"from"_s) ? restoreFrom(parser, profile) : recoverDamagedProfile(profile);
        if (!recovery) {
            return fail(recovery.error().message);
        }
        const QStringList problems = problemsOf(*recovery);
        std::ranges::for_each(problems, printNotice);
        const QString day = recovery->restored ? recovery->restored->day.toString(Qt::ISODate) : QString();
        const ExitCode printed =
            reply(parser,
                  {{u"restored"_s, day.isEmpty() ? QJsonValue() : day},
                   {u"device"_s, recovery->restored ? recovery->restored->device : QJsonValue()},
                   {u"setAsideIn"_s, pathOrNull(recovery->setAsideIn)},
                   {u"recoveredAttachments"_s, recovery->unclaimedAttachments},
                   {u"problems"_s, QJsonArray::fromStringList(problems)}},
                  {printable((QStringList{headlineOf(*recovery, day)} + detailsOf(*recovery)).join(u' '))});
        const bool isIncomplete =
            recovery->lostAttachments > 0 || (!recovery->restored && !recovery->missingFolders.isEmpty());
        return isIncomplete ? ExitCode::Failed : printed;
    });
}

} // namespace satchel::cli
