#include "ui/account/status_words.h"

#include "ui/widgets/parts.h"

namespace satchel {
namespace {

QString withWaiting(const QString& state, int pending) {
    return pending == 0 ? state : Message::tr("%1 · %Ln change(s) waiting", nullptr, pending).arg(state);
}

QString syncedWhen(Time confirmed, Time now) {
    if (now - confirmed < 1min) {
        return Message::tr("Synced just now");
    }
    const auto minutes = std::chrono::floor<std::chrono::minutes>(now - confirmed);
    return minutes < 1h ? Message::tr("Synced %Ln minute(s) ago", nullptr, static_cast<int>(minutes.count()))
                        : Message::tr("Last synced: %1").arg(shortTime(confirmed, toLocalTime(now)));
}

// A few changes are gone before a number could be read.
std::optional<QString> progressOf(const SyncStatus& status) {
    constexpr int many = 50;
    if (status.received >= many) {
        return Message::tr("Syncing · %Ln change(s) received", nullptr, status.received);
    }
    if (status.active && status.counts.pending >= many) {
        return Message::tr("Syncing · %Ln change(s) to send", nullptr, status.counts.pending);
    }
    return std::nullopt;
}

} // namespace

StatusWords describe(const SyncStatus& status, Time now) {
    const int pending = status.counts.pending;
    if (status.isPaused() && status.isSignedIn()) {
        const QString why =
            status.pauses.byUser ? Message::tr("Working offline") : Message::tr("Paused while metered");
        return {Icon::Offline, withWaiting(why, pending)};
    }
    switch (status.state) {
    case SyncState::LocalOnly:
        return {Icon::Device, Message::tr("Sign in to sync")};
    case SyncState::SignedOut:
        return {Icon::Device, withWaiting(Message::tr("Sign in to sync"), pending)};
    case SyncState::KeychainUnavailable:
        return {Icon::Warning, withWaiting(Message::tr("Keychain unavailable"), pending)};
    case SyncState::Locked:
        // With no count: until the device can read the remote, it takes all its notes for unsent.
        return {Icon::Warning, Message::tr("Passphrase needed")};
    case SyncState::Incomplete:
        return {Icon::Warning, withWaiting(Message::tr("Some changes have not arrived"), pending)};
    case SyncState::Offline:
        return {Icon::Offline, withWaiting(Message::tr("Offline"), pending)};
    case SyncState::Failing:
        return {Icon::Warning, withWaiting(Message::tr("Cannot sync"), pending)};
    case SyncState::Conflict:
        return {Icon::Conflict, Message::tr("%Ln conflict(s) to resolve", nullptr, status.counts.conflicts)};
    case SyncState::Rejected:
        return {Icon::Warning, Message::tr("%Ln note(s) cannot be synced", nullptr, status.counts.rejected)};
    case SyncState::Waiting:
        if (const auto progress = progressOf(status)) {
            return {Icon::Syncing, *progress};
        }
        if (status.counts.failedBlobs > 0 && !status.active) {
            return {Icon::Warning,
                    Message::tr("%Ln attachment(s) not synced yet", nullptr, status.counts.failedBlobs)};
        }
        if (status.active || pending == 0) {
            return {Icon::Syncing, Message::tr("Syncing…")};
        }
        return {Icon::Waiting, Message::tr("%Ln change(s) waiting", nullptr, pending)};
    case SyncState::Synced:
        break;
    }
    if (const int awaited = status.counts.awaitedBlobs; awaited > 0) {
        return {Icon::Waiting, Message::tr("%Ln attachment(s) to arrive", nullptr, awaited)};
    }
    return {Icon::Synced, syncedWhen(*status.confirmed, now)};
}

QStringList accountDetails(const SyncStatus& status) {
    QStringList details{status.account ? status.account->description()
                                       : Message::tr("Your notes are saved on this device.")};
    if (status.encryption != Encryption::Off) {
        details += Message::tr("End-to-end encryption is on.");
    }
    if (!status.lastError.isEmpty()) {
        details += status.lastError;
    }
    return details;
}

} // namespace satchel
