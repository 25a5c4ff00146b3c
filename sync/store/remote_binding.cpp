#include "sync/store/remote_binding.h"

#include "sync/store/blobs.h"
#include "sync/store/document.h"
#include "sync/store/outbox.h"
#include "sync/store/sync_log.h"

#include <QDir>

namespace satchel {

QString Account::place() const {
    if (address.isLocalFile()) {
        return QDir::toNativeSeparators(address.toLocalFile());
    }
    if (address.scheme() == "s3"_L1) {
        return "s3:/"_L1 + address.path();
    }
    const QString text = address.toDisplayString();
    return text.startsWith("dav"_L1) ? "http"_L1 + text.mid(3) : text;
}

QString Account::description() const {
    return user.isEmpty() ? place() : Message::tr("%1 at %2").arg(user, place());
}

std::optional<RemoteBinding> loadBinding(Transaction& sql) {
    RemoteBinding binding;
    QString address;
    qint64 keyLifetime = 0;
    QString seen;
    QString libraries;
    Rows rows = sql.query(
        "SELECT address, user, fingerprint, credential, epoch, key_lifetime, cursor, seen, libraries, "
        "encryption, key_ring, keys_in_use, replacing_plain, contact, last_error, failed_rounds, fault, "
        "warning, stores_files, former_keys FROM link");
    if (!rows.nextInto(address, binding.account.user, binding.fingerprint, binding.credential, binding.epoch,
                       keyLifetime, binding.cursor, seen, libraries, binding.encryption, binding.keyRing,
                       binding.keysInUse, binding.isReplacingCopies, binding.lastOutcome, binding.lastError,
                       binding.failedRounds, binding.fault, binding.warning, binding.traits.storesFiles,
                       binding.formerKeys)) {
        return std::nullopt;
    }
    binding.account.address = QUrl(address);
    binding.traits.keyLifetime = Duration(keyLifetime);
    binding.seen = CommitMark::parse(seen);
    for (const QStringList ids = libraries.split(u' ', Qt::SkipEmptyParts); const QString& id : ids) {
        binding.libraries.insert({id});
    }
    return binding;
}

std::optional<Account> boundAccount(Transaction& sql) {
    Rows rows = sql.query("SELECT address, user FROM link");
    return rows.next() ? std::optional(Account{QUrl(rows.take<QString>()), rows.take<QString>()})
                       : std::nullopt;
}

bool isBoundToFiles(Transaction& sql) {
    return sql.value<bool>("SELECT stores_files FROM link").value_or(false);
}

void saveBinding(Transaction& sql, const RemoteBinding& binding) {
    if (loadBinding(sql) == binding) {
        return;
    }
    QStringList libraries;
    std::ranges::transform(binding.libraries, std::back_inserter(libraries), &LibraryId::text);
    sql.run("INSERT OR REPLACE INTO link (id, address, user, fingerprint, credential, epoch, key_lifetime, "
            "cursor, seen, libraries, "
            "encryption, key_ring, keys_in_use, replacing_plain, contact, last_error, failed_rounds, fault, "
            "warning, stores_files, former_keys) "
            "VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            binding.account.address.toString(QUrl::FullyEncoded), binding.account.user, binding.fingerprint,
            binding.credential, binding.epoch, binding.traits.keyLifetime.count(), binding.cursor,
            binding.seen ? binding.seen->text() : QString(), libraries.join(u' '), binding.encryption,
            binding.keyRing, binding.keysInUse, binding.isReplacingCopies, binding.lastOutcome,
            binding.lastError, binding.failedRounds, binding.fault, binding.warning,
            binding.traits.storesFiles, binding.formerKeys);
}

void changeBinding(Transaction& sql, const std::function<void(RemoteBinding&)>& change) {
    if (auto binding = loadBinding(sql)) {
        change(*binding);
        saveBinding(sql, *binding);
    }
}

void warn(StoreTransaction& store, const QString& warning) {
    if (store.sql.run("UPDATE link SET warning = ? WHERE warning <> ?", warning, warning) > 0) {
        logRound(store, SyncOutcome::Reached, {}, warning);
    }
}

void bindAccount(StoreTransaction& store, const Account& account, const CredentialRef& credential,
                 const StorageTraits& traits) {
    RemoteBinding binding = loadBinding(store.sql).value_or(RemoteBinding());
    const bool isOtherAccount = binding.account != account;
    binding.account = account;
    binding.credential = credential;
    binding.traits = traits;
    binding.lastOutcome = SyncOutcome::Untried;
    binding.lastError.clear();
    binding.failedRounds = 0;
    binding.warning.clear();
    saveBinding(store.sql, binding);
    if (isOtherAccount) {
        Blobs(store).forgetCopies();
        // What they wait for will not come from the new remote.
        store.sql.run("UPDATE early_revisions SET since = 0");
        admitEarlyRevisions(store);
        startOver(store);
    }
}

std::optional<CredentialRef> proxyCredential(Transaction& sql) {
    return sql.value<CredentialRef>(
        "SELECT proxy_credential FROM profile WHERE proxy_credential IS NOT NULL");
}

void setProxyCredential(Transaction& sql, const CredentialRef& credential) {
    sql.run("UPDATE profile SET proxy_credential = ?", credential);
}

void trustCertificate(Transaction& sql, const QString& fingerprint) {
    sql.run("UPDATE link SET fingerprint = ?", fingerprint);
}

void startOver(StoreTransaction& store) {
    store.sql.run("UPDATE link SET epoch = epoch + 1, cursor = NULL, seen = NULL, fault = ''");
    store.sql.run("DELETE FROM remote_files");
    store.sql.run("DELETE FROM remote_losses");
    store.sql.run("DELETE FROM remote_folder");
    store.sql.run("UPDATE revisions SET exposure = ? WHERE exposure = ?", UploadState::MaybeSent,
                  UploadState::OnRemote);
    store.sql.run("UPDATE documents SET base = NULL, base_etag = NULL, changed = changed + ?",
                  latestChange(store.sql));
    store.sql.run("DELETE FROM outbox");
    Outbox(store).addEveryDocument();
    Blobs(store).doubtRemote();
}

} // namespace satchel
