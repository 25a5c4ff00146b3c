#include "app/account/sync_activity.h"

#include "app/library/attachments.h"
#include "app/library/note_index.h"

#include <QSysInfo>

namespace satchel {
namespace {

constexpr int maxListed = 200;

} // namespace

SyncActivity loadActivity(StoreTransaction& store) {
    SyncActivity activity{.log = readLog(store.sql)};
    const int failedRounds = loadLink(store.sql).value_or(Link()).failedRounds;
    for (OutboxEntry entry : Outbox(store).mostPressing(maxListed)) {
        // A round that cannot reach the server ends before it gets to the entry.
        if (entry.state == EntryState::Frozen) {
            entry.attempts = std::max(entry.attempts, failedRounds);
        }
        const auto note = NoteIndex(store.sql).find(entry.document);
        const auto file = note ? std::nullopt : Attachments(store).find(entry.document);
        activity.waiting.push_back({entry, note   ? std::optional(note->title)
                                           : file ? std::optional(file->name)
                                                  : std::nullopt});
    }
    return activity;
}

QString describe(const LogLine& line) {
    QStringList parts;
    if (line.traffic.sent > 0) {
        parts += Message::tr("Sent %1.").arg(line.traffic.sent);
    }
    if (line.traffic.received > 0) {
        parts += Message::tr("Received %1.").arg(line.traffic.received);
    }
    if (line.traffic.rejected > 0) {
        parts += Message::tr("Rejected %1.").arg(line.traffic.rejected);
    }
    if (!line.error.isEmpty()) {
        parts += line.error;
    }
    if (parts.isEmpty()) {
        parts +=
            line.contact == Contact::Reached ? Message::tr("Nothing to do.") : Message::tr("Interrupted.");
    }
    if (line.rounds > 1) {
        parts += Message::tr("(%1 rounds, until %2)")
                     .arg(line.rounds)
                     .arg(toLocalTime(line.last).toString(u"HH:mm:ss"));
    }
    return toLocalTime(line.first).toString(u"yyyy-MM-dd HH:mm:ss  ") + parts.join(u' ');
}

QString bugReport(const SyncActivity& activity, const SyncStatus& status) {
    QStringList lines{u"Satchel %1, Qt %2, %3"_s.arg(QCoreApplication::applicationVersion(),
                                                     QString::fromLatin1(qVersion()),
                                                     QSysInfo::prettyProductName()),
                      u"pending %1, conflicts %2, rejected %3"_s.arg(status.counts.pending)
                          .arg(status.counts.conflicts)
                          .arg(status.counts.rejected)};
    for (const auto& [entry, title] : activity.waiting) {
        if (!entry.lastError.isEmpty()) {
            lines += u"%1, %2 attempts: %3"_s.arg(entry.document.text(), QString::number(entry.attempts),
                                                  entry.lastError);
        }
    }
    for (const LogLine& line : activity.log) {
        lines += describe(line);
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace satchel
