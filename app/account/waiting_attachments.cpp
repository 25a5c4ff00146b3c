#include "app/account/waiting_attachments.h"

namespace satchel {

std::vector<WaitingAttachment> waitingAttachments(StoreTransaction& store, int limit) {
    Blobs blobs(store);
    std::vector<WaitingAttachment> waiting;
    for (const BlobInTransit& transfer : blobs.inTransit(limit)) {
        // The same bytes may have several names, of which some are no longer used.
        for (const DocumentId& record : blobs.recordsOf(transfer.id)) {
            const auto users = blobs.usersOf(record);
            if (const auto attachment = users.empty() ? std::nullopt : Attachments(store).find(record)) {
                waiting.push_back({*attachment, users.front(), transfer});
            }
        }
    }
    return waiting;
}

QString describe(const WaitingAttachment& waiting) {
    const QString name = waiting.attachment.name.simplified();
    const BlobInTransit& transfer = waiting.transfer;
    if (waiting.hasFailed()) {
        return (transfer.isUnsent ? Message::tr("The attachment “%1” could not be sent. %2")
                                  : Message::tr("The attachment “%1” could not be fetched. %2"))
            .arg(name, transfer.lastError);
    }
    if (transfer.isUnsent) {
        return Message::tr("The attachment “%1” is waiting to be sent.").arg(name);
    }
    return (transfer.attempts > 0
                ? Message::tr(
                      "The attachment “%1” is not whole on the remote yet. A device that has it has to "
                      "send it.")
                : Message::tr("The attachment “%1” is waiting to be fetched."))
        .arg(name);
}

std::optional<QString> attachmentFailure(StoreTransaction& store, const SyncStatus& status) {
    const auto waiting = waitingAttachments(store, 1);
    // Where the whole round failed, the attachment is not what the user needs to hear of.
    const bool isItsError = !waiting.empty() && waiting.front().hasFailed() &&
                            waiting.front().transfer.lastError == status.lastError &&
                            status.state != SyncState::Offline && status.state != SyncState::Failing;
    return isItsError ? std::optional(describe(waiting.front())) : std::nullopt;
}

} // namespace satchel
