#include "app/backup/backups.h"
#include "app/cli/commands.h"
#include "app/cli/services.h"
#include "app/library/attachment_files.h"
#include "app/library/attachments.h"
#include "app/library/library.h"
#include "app/service/attachment_operations.h"

#include <QFileInfo>

namespace satchel::cli {
namespace {

bool fetchesWhenOpened(const Invocation& call) {
    const auto status = call.store.read(&storedStatus);
    return status && status->fetching == Fetching::WhenWanted;
}

} // namespace

ExitCode attachFile(const Invocation& call) {
    const QString path = call.operands[1];
    makeRoom(call.profile, std::min(QFileInfo(path).size(), maxBlobBytes));
    const auto seal = call.store.read([&](StoreTransaction& store) {
        Library(store).load(call.noteId());
        return op::sealForAttachments(call.noteId()).read(store);
    });
    const auto draft =
        std::make_shared<AttachmentDraft>(call.profile.database(), seal ? *seal : std::nullopt);
    if (const auto copied = seal ? copyIn(path, *draft) : seal.error(); !copied) {
        return failWithAdvice(copied.error());
    }
    return call.change([&](StoreTransaction& store) {
        Attachments(store).appendTo(call.noteId(),
                                    op::addAttachment(QFileInfo(path).fileName(), draft).write(store));
    });
}

ExitCode saveAttachment(const Invocation& call) {
    const QString& named = call.operands.front();
    const auto id = DocumentId::parse(named.trimmed().section(u':', -1));
    const auto found = call.store.read(
        [&](StoreTransaction& store) { return id ? Attachments(store).find(*id) : std::nullopt; });
    if (!found) {
        return failWithAdvice(found.error());
    }
    if (!*found) {
        return fail(Message::tr("There is no attachment with the id “%1”.").arg(named));
    }
    if (!(*found)->isOpen()) {
        return failWithAdvice(noteIsLocked());
    }
    if (const auto wanted = call.run(op::fetchAttachment(*id));
        wanted && wanted->path.isEmpty() && fetchesWhenOpened(call)) {
        Services services(call.profile);
        if (const SyncStatus status = syncOnce(call.profile, services); !status.lastError.isEmpty()) {
            printNotice(printable(status.lastError));
        }
    }
    const Status saved = copyOut(BlobFiles(call.profile.database()), **found, call.operands[1]);
    if (saved) {
        return call.reply(QJsonObject(), {});
    }
    const auto asked = call.run(op::fetchAttachment(*id));
    return fail(asked ? saved.error().message : asked.error().message);
}

} // namespace satchel::cli
