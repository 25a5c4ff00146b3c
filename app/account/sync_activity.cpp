#include "app/account/sync_activity.h"

#include "app/index/note_index.h"
#include "app/index/notebook_tree.h"
#include "app/library/attachments.h"

#include <QSysInfo>

namespace satchel {
namespace {

constexpr int maxListed = 200;

std::optional<QString> nameOf(StoreTransaction& store, const DocumentId& id) {
    if (const auto note = NoteIndex(store.sql).find(id)) {
        return note->title;
    }
    if (const auto file = Attachments(store).find(id)) {
        return file->name;
    }
    const QString notebook = NotebookTree::storedPath(store.sql, id);
    return notebook.isEmpty() ? std::nullopt : std::optional(notebook);
}

} // namespace

SyncActivity loadActivity(StoreTransaction& store) {
    SyncActivity activity{.attachments = boundAccount(store.sql) ? waitingAttachments(store, maxListed)
                                                                 : std::vector<WaitingAttachment>(),
                          .log = readLog(store.sql)};
    const int failedRounds = loadBinding(store.sql).value_or(RemoteBinding()).failedRounds;
    for (OutboxEntry entry : Outbox(store).mostPressing(maxListed)) {
        // A round that cannot reach the server ends before it gets to the entry.
        if (entry.state == EntryState::Frozen) {
            entry.attempts = std::max(entry.attempts, failedRounds);
        }
        activity.waiting.push_back({entry, nameOf(store, entry.document)});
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
        parts += line.lastOutcome == SyncOutcome::Reached ? Message::tr("Nothing to do.")
                                                          : Message::tr("Interrupted.");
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
    for (const WaitingAttachment& waiting : activity.attachments) {
        if (waiting.hasFailed()) {
            lines += u"attachment %1, %2 attempts: %3"_s.arg(waiting.attachment.id.text(),
                                                             QString::number(waiting.transfer.attempts),
                                                             waiting.transfer.lastError);
        }
    }
    for (const LogLine& line : activity.log) {
        lines += describe(line);
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace satchel
