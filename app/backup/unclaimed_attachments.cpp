#include "app/backup/unclaimed_attachments.h"

#include "app/backup/snapshot_writer.h"
#include "app/library/attachment_files.h"
#include "app/library/attachments.h"
#include "app/library/library.h"
#include "sync/service/file_signal.h"
#include "sync/store/blobs.h"
#include "sync/support/json.h"

#include <QDir>
#include <QMimeDatabase>

namespace satchel {
namespace {

// A JSON object that has each file's name under its hash. The name is empty where it is not known.
QString listPath(const Profile& profile) {
    return profile.folder() + "/unclaimed-attachments.json"_L1;
}

// None if there is a list that cannot be read.
std::optional<QJsonObject> loadList(const Profile& profile) {
    QFile file(listPath(profile));
    return file.open(QIODevice::ReadOnly) ? parseObject(file.readAll()) : std::nullopt;
}

QString nameIn(Store* store, const BlobId& id) {
    if (store == nullptr) {
        return {};
    }
    const auto name = store->read([&id](StoreTransaction& open) {
        const auto records = Blobs(open).recordsOf(id);
        return records.empty() ? QString()
                               : Attachments(open).find(records.front()).value_or(Attachment()).name;
    });
    return name ? *name : QString();
}

QString madeUpName(const QString& path, qsizetype number) {
    const QString suffix =
        QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchContent).preferredSuffix();
    return Message::tr("Recovered file %1").arg(number) + (suffix.isEmpty() ? QString() : u'.' + suffix);
}

bool isInHead(Transaction& sql, const BlobId& id) {
    return sql.value<bool>("SELECT 1 FROM blobs WHERE id = ? AND in_head", id).has_value();
}

void makeNote(StoreTransaction& store, const QJsonObject& list) {
    const BlobFiles files(store.databasePath);
    QStringList links;
    for (auto entry = list.begin(); entry != list.end(); ++entry) {
        const BlobId id{entry.key()};
        if (!BlobFiles::isId(id.text) || !QFile::exists(files.path(id)) || isInHead(store.sql, id)) {
            continue;
        }
        BlobDraft draft(files);
        if (const auto copied = copyIn(files.path(id), draft); !copied) {
            throw Rollback(copied.error());
        }
        const QString name = entry.value().toString();
        links += Attachments(store)
                     .add(name.isEmpty() ? madeUpName(files.path(id), links.size() + 1) : name, draft)
                     .link();
    }
    if (!links.isEmpty()) {
        links.prepend(
            Message::tr("No note in the backup that was restored uses these files. Keep what you need, "
                        "and then delete this note."));
        Library(store).create({unclaimedAttachmentsTitle(), links.join("\n\n"_L1) + u'\n'});
    }
}

} // namespace

Result<int> listUnclaimedAttachments(const Profile& profile, Store& restored, Time backedUp, Store* former) {
    const auto used = restored.read([](StoreTransaction& open) {
        std::map<BlobId, bool> inHead;
        for (const UsedBlob& each : usedBlobs(open.sql)) {
            inHead[each.blob.id] = each.isInHead;
        }
        return inHead;
    });
    if (!used) {
        return used.error();
    }
    const QJsonObject earlier = loadList(profile).value_or(QJsonObject());
    QJsonObject list;
    for (const auto files =
             QDir(BlobFiles(profile.database()).folder()).entryInfoList(QDir::Files, QDir::Name);
         const QFileInfo& file : files) {
        const BlobId id{file.fileName()};
        // One that only the history uses counts if it was attached anew.
        const bool isNewer = file.lastModified() > toLocalTime(backedUp);
        if (const auto use = used->find(id);
            BlobFiles::isId(id.text) && (use == used->end() || (!use->second && isNewer))) {
            list[id.text] = earlier[id.text].toString(nameIn(former, id));
        }
    }
    const Status saved =
        list.isEmpty() ? Done{} : saveFile(listPath(profile), serialize(list), Readers::Owner);
    return saved ? Result<int>(static_cast<int>(list.size())) : saved.error();
}

Result<bool> offerUnclaimedAttachments(const Profile& profile, Store& store) {
    if (!QFile::exists(listPath(profile))) {
        return true;
    }
    const auto list = loadList(profile);
    if (!list) {
        return false;
    }
    const auto offered = store.write([&list](StoreTransaction& open) {
        if (const auto binding = loadBinding(open.sql);
            binding && binding->credential && binding->lastOutcome != SyncOutcome::Reached) {
            return false;
        }
        makeNote(open, *list);
        return true;
    });
    if (!offered || !*offered) {
        return offered ? Result<bool>(false) : offered.error();
    }
    FileSignal::send(profile.database(), FileSignal::Name::Edited);
    const Status removed = removeFile(listPath(profile));
    return removed ? Result<bool>(true) : removed.error();
}

QString unclaimedAttachmentsTitle() {
    return Message::tr("Recovered attachments");
}

} // namespace satchel
