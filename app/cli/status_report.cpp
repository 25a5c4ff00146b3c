#include "app/cli/status_report.h"

#include "app/account/waiting_attachments.h"
#include "app/index/note_index.h"

namespace satchel::cli {
namespace {

struct StateWords {
    QString name;
    QString sentence;
};

StateWords wordsFor(SyncState state) {
    switch (state) {
    case SyncState::LocalOnly:
        return {u"local"_s, Message::tr("Not syncing. Use “login” to sync this profile.")};
    case SyncState::SignedOut:
        return {u"signed-out"_s, Message::tr("Signed out. Use “login” to sign in again.")};
    case SyncState::KeychainUnavailable:
        return {u"keychain-unavailable"_s, Message::tr("The sign-in cannot be read.")};
    case SyncState::Locked:
        return {u"locked"_s,
                Message::tr("This library is encrypted. Run “encryption unlock --password-stdin” to sync.")};
    case SyncState::Incomplete:
        return {u"incomplete"_s, Message::tr("Some changes have not arrived.")};
    case SyncState::Offline:
        return {u"offline"_s, Message::tr("Offline.")};
    case SyncState::Failing:
        return {u"failing"_s, Message::tr("Sync failed.")};
    case SyncState::Conflict:
        return {u"conflict"_s, Message::tr("There are conflicts. See “conflicts” and “resolve”.")};
    case SyncState::Rejected:
        return {u"rejected"_s, Message::tr("Some notes cannot be synced. Edit them, or see “resolve”.")};
    case SyncState::Waiting:
        return {u"waiting"_s, Message::tr("Waiting to sync.")};
    case SyncState::Synced:
        break;
    }
    return {u"synced"_s, Message::tr("Synced.")};
}

QString resendAdvice() {
    return Message::tr("If it was wiped, “sync --resend” sends everything again.");
}

// Adds a line for each, too.
QJsonArray listAttachments(StoreTransaction& store, QStringList& lines) {
    constexpr int mostListed = 200;
    QJsonArray listed;
    for (const WaitingAttachment& waiting : waitingAttachments(store, mostListed)) {
        listed.append(QJsonObject{
            {u"id"_s, waiting.attachment.id.text()},
            {u"name"_s, waiting.attachment.name},
            {u"note"_s, waiting.note.text()},
            {u"direction"_s, waiting.transfer.isUnsent ? u"send"_s : u"fetch"_s},
            {u"reason"_s, waiting.hasFailed() ? QJsonValue(waiting.transfer.lastError) : QJsonValue()}});
        if (const QString line = printable(describe(waiting)); !lines.last().endsWith(line)) {
            lines += line;
        }
    }
    return listed;
}

} // namespace

SyncStatus withAttachmentNamed(Store& store, SyncStatus status) {
    // The cause alone is still true, if the name cannot be read.
    if (const auto named =
            store.read([&](StoreTransaction& open) { return attachmentFailure(open, status); });
        named && *named) {
        status.lastError = **named;
    }
    return status;
}

QString summary(const SyncStatus& status) {
    const QString text =
        status.lastError.isEmpty() ? wordsFor(status.state).sentence : printable(status.lastError);
    return status.isFolderEmpty ? text + u' ' + resendAdvice() : text;
}

ExitCode report(const Invocation& call, const SyncStatus& status) {
    const StateWords words = wordsFor(status.state);
    QStringList lines{words.sentence};
    QJsonValue account;
    if (status.account) {
        const QString address = status.account->address.toDisplayString();
        account = QJsonObject{{u"address"_s, address}, {u"user"_s, status.account->user}};
        lines += Message::tr("Account: %1").arg(status.account->description());
        lines += status.encryption == Encryption::Off ? Message::tr("Encryption is off.")
                                                      : Message::tr("End-to-end encryption is on.");
        lines += Message::tr("Waiting: %1, conflicts: %2, rejected: %3")
                     .arg(status.counts.pending)
                     .arg(status.counts.conflicts)
                     .arg(status.counts.rejected);
    }
    if (status.counts.awaitedBlobs > 0) {
        lines += Message::tr("Attachments yet to arrive: %1").arg(status.counts.awaitedBlobs);
    }
    if (status.pauses.byUser) {
        lines += Message::tr("Work Offline is on, so only “sync” without --watch syncs.");
    }
    const QString lastError = status.lastError.isEmpty() ? status.warning : status.lastError;
    if (!lastError.isEmpty()) {
        lines += Message::tr("Last error: %1").arg(printable(lastError));
    }
    if (status.isFolderEmpty) {
        lines += resendAdvice();
    }
    QJsonArray rejections;
    QJsonArray attachments;
    const Status read = call.store.read([&](StoreTransaction& store) {
        if (status.account) {
            attachments = listAttachments(store, lines);
        }
        for (const OutboxEntry& entry : Outbox(store).mostPressing(status.counts.rejected)) {
            const DocumentId& id = entry.document;
            const QString& reason = entry.lastError;
            const QString title = NoteIndex(store.sql).find(id).value_or(NoteSummary()).title;
            rejections.append(QJsonObject{{u"id"_s, id.text()}, {u"title"_s, title}, {u"reason"_s, reason}});
            lines += Message::tr("Rejected: %1 “%2”: %3").arg(id.text(), printable(title), printable(reason));
        }
    });
    if (!read) {
        return fail(read.error().message);
    }
    return call.reply(QJsonObject{{u"state"_s, words.name},
                                  {u"account"_s, account},
                                  {u"encrypted"_s, status.encryption != Encryption::Off},
                                  {u"paused"_s, status.pauses.byUser},
                                  {u"pending"_s, status.counts.pending},
                                  {u"conflicts"_s, status.counts.conflicts},
                                  {u"rejected"_s, status.counts.rejected},
                                  {u"awaitedAttachments"_s, status.counts.awaitedBlobs},
                                  {u"waitingAttachments"_s, attachments},
                                  {u"folderEmpty"_s, status.isFolderEmpty},
                                  {u"rejections"_s, rejections},
                                  {u"lastError"_s, lastError.isEmpty() ? QJsonValue() : lastError}},
                      lines.join(u'\n') + u'\n');
}

} // namespace satchel::cli
