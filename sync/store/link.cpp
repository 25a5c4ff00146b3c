#include "sync/store/link.h"

#include "sync/store/blobs.h"
#include "sync/store/document.h"
#include "sync/store/outbox.h"

namespace satchel {

std::optional<Link> loadLink(Transaction& sql) {
    Link link;
    QString address;
    qint64 keyLifetime = 0;
    QString seen;
    Rows rows = sql.query("SELECT address, user, fingerprint, credential, epoch, key_lifetime, cursor, seen, "
                          "contact, last_error, failed_rounds FROM link");
    if (!rows.nextInto(address, link.account.user, link.fingerprint, link.credential, link.epoch, keyLifetime,
                       link.cursor, seen, link.contact, link.lastError, link.failedRounds)) {
        return std::nullopt;
    }
    link.account.address = QUrl(address);
    link.keyLifetime = Duration(keyLifetime);
    link.seen = Mark::parse(seen);
    return link;
}

void saveLink(Transaction& sql, const Link& link) {
    if (loadLink(sql) == link) {
        return;
    }
    sql.run("INSERT OR REPLACE INTO link (id, address, user, fingerprint, credential, epoch, key_lifetime, "
            "cursor, seen, contact, last_error, failed_rounds) VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            link.account.address.toString(QUrl::FullyEncoded), link.account.user, link.fingerprint,
            link.credential, link.epoch, link.keyLifetime.count(), link.cursor,
            link.seen ? link.seen->text() : QString(), link.contact, link.lastError, link.failedRounds);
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
    saveLink(store.sql, link);
    if (isOtherAccount) {
        startOver(store);
    }
}

void trustCertificate(Transaction& sql, const QString& fingerprint) {
    sql.run("UPDATE link SET fingerprint = ?", fingerprint);
}

void startOver(StoreTransaction& store) {
    store.sql.run("UPDATE link SET epoch = epoch + 1, cursor = NULL, seen = NULL");
    store.sql.run("UPDATE revisions SET exposure = ? WHERE exposure = ?", Exposure::MaybeSent,
                  Exposure::OnRemote);
    store.sql.run("UPDATE documents SET base = NULL, base_etag = NULL, changed = changed + ?",
                  latestChange(store.sql));
    Outbox(store).refillWithEveryDocument();
    Blobs(store).doubtRemote();
}

} // namespace satchel
