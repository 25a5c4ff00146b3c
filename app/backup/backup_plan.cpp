#include "app/backup/backup_plan.h"

#include "sync/support/json.h"
#include "sync/support/output_file.h"

#include <QDir>
#include <QUuid>

namespace satchel {
namespace {

QString pathIn(const Profile& profile) {
    return profile.folder() + "/backup.json"_L1;
}

} // namespace

Result<BackupPlan> BackupPlan::load(const Profile& profile) {
    QFile file(pathIn(profile));
    if (!file.exists()) {
        return BackupPlan();
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return cannotRead(file.fileName(), file.errorString());
    }
    const auto json = parseObject(file.readAll());
    if (!json) {
        return Error{Cause::Invalid, Message::tr("%1 is damaged. Choose the folder for backups again.")
                                         .arg(QDir::toNativeSeparators(file.fileName()))};
    }
    return BackupPlan{(*json)["dailyFolder"_L1].toString(),
                      QDate::fromString((*json)["lastDay"_L1].toString(), Qt::ISODate),
                      (*json)["usedFolders"_L1].toVariant().toStringList(),
                      (*json)["generation"_L1].toString(), DeviceId::parse((*json)["device"_L1].toString())};
}

Status BackupPlan::change(const Profile& profile, const std::function<void(BackupPlan&)>& edit) {
    const auto former = load(profile);
    BackupPlan plan = former ? *former : BackupPlan{.generation = QUuid::createUuid().toString()};
    edit(plan);
    if (former && plan == *former) {
        return Done{};
    }
    const QJsonObject json{{u"dailyFolder"_s, plan.dailyFolder},
                           {u"lastDay"_s, plan.lastDay.toString(Qt::ISODate)},
                           {u"usedFolders"_s, QJsonArray::fromStringList(plan.usedFolders)},
                           {u"generation"_s, plan.generation},
                           {u"device"_s, plan.device ? plan.device->text() : QString()}};
    return saveFile(pathIn(profile), serialize(json), Readers::Owner);
}

} // namespace satchel
