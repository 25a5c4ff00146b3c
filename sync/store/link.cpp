#include "sync/store/link.h"

#include "sync/store/blobs.h"
#include "sync/store/document.h"
#include "sync/store/outbox.h"
#include "sync/store/sync_log.h"

#include <QDir>

namespace satchel {

RemoteKind Account::kind() const {
    return address.isLocalFile()                   ? RemoteKind::Folder
           : address.scheme().startsWith("dav"_L1) ? RemoteKind::WebDav
                                                   : RemoteKind::Server;
}

QString Account::place() const {
    const QString text = address.toDisplayString();
    return kind() == RemoteKind::Folder   ? QDir::toNativeSeparators(address.toLocalFile())
           : kind() == RemoteKind::WebDav ? "http"_L1 + text.mid(3)
                                          : text;
}

QString Account::description() const {
    return user.isEmpty() ? place() : Message::tr("%1 at %2").arg(user, place());
}

std::optional<Link> loadLink(Transaction& sql) {
    Link link;
    QString address;
    qint64 keyLifetime = 0;
    QString seen;
    QString libraries;
    Rows rows = sql.query(
        "SELECT address, user, fingerprint, credential, epoch, key_lifetime, cursor, seen, libraries, "
        "encryption, key_ring, keys_in_use, replacing_plain, contact, last_error, failed_rounds, fault, "
        "warning FROM link");
    if (!rows.nextInto(address, link.account.user, link.fingerprint, link.credential, link.epoch, keyLifetime,
                       link.cursor, seen, libraries, link.encryption, link.keyRing, link.keysInUse,
                       link.isReplacingPlain, link.contact, link.lastError, link.failedRounds, link.fault,
                       link.warning)) {
        return std::nullopt;
    }
    link.account.address = QUrl(address);
    link.keyLifetime = Duration(keyLifetime);
    link.seen = Mark::parse(seen);
    for (const QStringList ids = libraries.split(u' ', Qt::SkipEmptyParts); const QString& id : ids) {
        link.libraries.insert({id});
    }
    return link;
}

std::optional<Account> linkedAccount(Transaction& sql) {
    Rows rows = sql.query("SELECT address, user FROM link");
    return rows.next() ? std::optional(Account{QUrl(rows.take<QString>()), rows.take<QString>()})
                       : std::nullopt;
}

void saveLink(Transaction& sql, const Link& link) {
    if (loadLink(sql) == link) {
        return;
    }
    QStringList libraries;
    std::ranges::transform(link.libraries, std::back_inserter(libraries), &LibraryId::text);
    sql.run("INSERT OR REPLACE INTO link (id, address, user, fingerprint, credential, epoch, key_lifetime, "
            "cursor, seen, libraries, "
            "encryption, key_ring, keys_in_use, replacing_plain, contact, last_error, failed_rounds, fault, "
            "warning) "
            "VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            link.account.address.toString(QUrl::FullyEncoded), link.account.user, link.fingerprint,
            link.credential, link.epoch, link.keyLifetime.count(), link.cursor,
            link.seen ? link.seen->text() : QString(), libraries.join(u' '), link.encryption, link.keyRing,
            link.keysInUse, link.isReplacingPlain, link.contact, link.lastError, link.failedRounds,
            link.fault, link.warning);
}

void changeLink(Transaction& sql, const std::function<void(Link&)>& change) {
    if (auto link = loadLink(sql)) {
        change(*link);
        saveLink(sql, *link);
    }
}

void warn(StoreTransaction& store, const QString& warning) {
    if (store.sql.run("UPDATE link SET warning = ? WHERE warning <> ?", warning, warning) > 0) {
        logRound(store, Contact::Reached, {}, warning);
    }
}

void linkAccount(StoreTransaction& store, const Account& account, const CredentialRef& credential,
                 Duration keyLifetime) {
    Link link = loadLink(store.sql).value_or(Link());
    const bool isOtherAccount = link.account != account;
    link.account = account;
    link.credential = credential;
    link.keyLifetime = keyLifetime;
    link.contact = Contact::Untried;
    link.lastError.clear();
    link.failedRounds = 0;
    link.warning.clear();
    saveLink(store.sql, link);
    if (isOtherAccount) {
        Blobs(store).forgetCopies();
        // What they wait for will not come from the new remote.
        store.sql.run("UPDATE early_revisions SET since = 0");
        admitOverdueRevisions(store);
        startOver(store);
    }
}

void trustCertificate(Transaction& sql, const QString& fingerprint) {
    sql.run("UPDATE link SET fingerprint = ?", fingerprint);
}

void startOver(StoreTransaction& store) {
    store.sql.run("UPDATE link SET epoch = epoch + 1, cursor = NULL, seen = NULL, fault = ''");
    store.sql.run("DELETE FROM remote_files");
    store.sql.run("DELETE FROM remote_losses");
    store.sql.run("DELETE FROM remote_folder");
    store.sql.run("UPDATE revisions SET exposure = ? WHERE exposure = ?", Exposure::MaybeSent,
                  Exposure::OnRemote);
    store.sql.run("UPDATE documents SET base = NULL, base_etag = NULL, changed = changed + ?",
                  latestChange(store.sql));
    Outbox(store).refillWithEveryDocument();
    Blobs(store).doubtRemote();
}

} // namespace satchel
