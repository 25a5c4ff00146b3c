#include "app/account/sign_in.h"

#include "app/service/bulk_move.h"
#include "sync/engine/key_reconciliation.h"
#include "sync/remotes/base/network_transport.h"
#include "sync/remotes/base/web_address.h"
#include "sync/remotes/files/file_authenticator.h"
#include "sync/remotes/satchel/satchel_type.h"
#include "sync/store/encryption.h"

#include <QFileInfo>

#include <filesystem>

namespace satchel {
namespace {

void refuseUnwantedSwitch(StoreTransaction& store, const Account& account, AccountSwitch policy) {
    const auto binding = loadBinding(store.sql);
    if (!binding || binding->account == account || policy == AccountSwitch::Allowed ||
        latestChange(store.sql) == 0) {
        return;
    }
    if (policy == AccountSwitch::Refused || binding->credential ||
        binding->account.address == account.address || Outbox(store).counts().unsent() > 0) {
        throw Rollback({Cause::OtherAccount,
                        Message::tr("The notes on this device belong to %1. Signing in to another account "
                                    "copies all of them to it, with any changes that are still waiting.")
                            .arg(binding->account.description())});
    }
}

// They would be missing from the new remote for good, once the old one is given up.
void refuseLeavingAttachments(StoreTransaction& store, const Account& account) {
    const int count = Blobs(store).countUnfetched();
    if (count > 0 && boundAccount(store.sql) != account) {
        throw Rollback(
            {Cause::UnfetchedAttachments,
             Message::tr("%Ln attachment(s) are only on the present remote. Have this device fetch "
                         "all attachments first, and then move.",
                         nullptr, count)});
    }
}

// It would be lost together with the profile, and Satchel's clean-up owns the folders there.
void refuseFolderInProfile(const StoreTransaction& store, const Account& account) {
    namespace fs = std::filesystem;
    if (!account.address.isLocalFile()) {
        return;
    }
    const fs::path profile = QFileInfo(store.databasePath).filesystemAbsolutePath();
    std::error_code unreadable;
    for (fs::path folder =
             fs::weakly_canonical(QFileInfo(account.address.toLocalFile()).filesystemFilePath(), unreadable);
         folder.has_relative_path(); folder = folder.parent_path()) {
        if (fs::equivalent(folder, profile, unreadable)) {
            throw Rollback({Cause::Invalid,
                            Message::tr("%1 is inside the profile, where Satchel keeps this device's own "
                                        "notes. Choose a folder outside it.")
                                .arg(account.place())});
        }
    }
}

// A library keeps its id when it moves, so that its other devices know it in the new place.
LibraryIds chooseLibraries(StoreTransaction& store, const SignInResult& remote, bool joinsOther) {
    LibraryIds own = loadBinding(store.sql).value_or(RemoteBinding()).libraries;
    if (remote.libraries.empty()) {
        return own.empty() && remote.traits.storesFiles
                   ? LibraryIds{generateLibraryId(*store.environment.random)}
                   : own;
    }
    if (shareAny(own, remote.libraries)) {
        own.insert(remote.libraries.begin(), remote.libraries.end());
        return own;
    }
    if (!own.empty() && !joinsOther && latestChange(store.sql) > 0) {
        throw Rollback(otherLibrary(remote.account.place()));
    }
    return remote.libraries;
}

// A device that was never unlocked has nothing to protect, so signing in judges the remote afresh.
bool leavesEncryption(const RemoteBinding& former, const SignInResult& remote) {
    return !former.keyRing && (!remote.keys.isEncrypted || former.account != remote.account ||
                               (!former.libraries.empty() && !shareAny(former.libraries, remote.libraries)));
}

} // namespace

SignIn::SignIn(LibraryService& library, Vault& vault, Background& hashing, SignInRequest request,
               Handler done)
    : library_(library), vault_(vault), hashing_(hashing), request_(std::move(request)),
      done_(std::move(done)), credential_(Vault::newName(request_.secrets)),
      keyRing_(Vault::newName(request_.secrets)) {}

Status SignIn::takeCode() {
    const auto code = DeviceCode::parse(request_.account.address);
    if (!code) {
        return code.error();
    }
    code_ = *code;
    request_.type = satchelServerType();
    request_.account = {code->server};
    if (request_.fingerprint.isEmpty()) {
        request_.fingerprint = canonicalFingerprint(code->fingerprint);
    }
    return Done{};
}

void SignIn::start() {
    const Status taken = isDeviceCode(request_.account.address) ? takeCode() : Done{};
    const auto parsed = taken ? request_.type.parseAccount(request_.account) : taken.error();
    if (!parsed) {
        done_(parsed.error());
        return;
    }
    if (isExposed(parsed->address) && !request_.allowPlainHttp) {
        done_(Error{Cause::PlainHttp, Message::tr("With http, anyone on the network can read your password "
                                                  "and your notes. Use https if the server offers it.")});
        return;
    }
    account_ = *parsed;
    const auto complete = [request = request_, account = account_,
                           hasCode = code_.has_value()](StoreTransaction& store) {
        // A folder's true address is known only once it has been looked at.
        if (request.type.hasAccounts) {
            // A code's user is known only once it is spent.
            const QString user = hasCode ? boundAccount(store.sql).value_or(Account()).user : account.user;
            refuseUnwantedSwitch(store, {account.address, user}, request.accountSwitch);
        }
        SignInRequest filled = request;
        if (filled.deviceName = filled.deviceName.simplified(); filled.deviceName.isEmpty()) {
            filled.deviceName = thisDevice(store.sql).name;
        }
        // A certificate is asked about once.
        if (const auto former = loadBinding(store.sql);
            former && former->account.address == account.address && filled.fingerprint.isEmpty()) {
            filled.fingerprint = former->fingerprint;
        }
        return filled;
    };
    library_.read(complete, this, [this](const Result<SignInRequest>& completed) {
        if (completed) {
            request_ = *completed;
            code_ ? trySecretStore() : authenticate();
        } else {
            done_(completed.error());
        }
    });
}

// A code works once, so a keychain that is missing has to show before it is spent.
void SignIn::trySecretStore() {
    vault_.write(credential_, u"trial"_s,
                 [self = QPointer(this), &vault = vault_, name = credential_](const Status& written) {
                     const auto proceed = [self](const Status& /*it holds no secret*/) {
                         if (self) {
                             self->authenticate();
                         }
                     };
                     if (written) {
                         vault.remove(name, proceed);
                     } else if (self) {
                         self->done_(written.error());
                     }
                 });
}

void SignIn::authenticate() {
    authenticator_ = request_.type.makeAuthenticator(account_, request_.fingerprint);
    authenticator_->open({std::exchange(request_.password, {}), request_.deviceName, request_.nesting,
                          request_.showSignInPage, code_},
                         [this](const Result<SignInResult>& remote) {
                             if (remote) {
                                 remote_ = *remote;
                                 review();
                             } else {
                                 done_(remote.error());
                             }
                         });
}

void SignIn::review() {
    struct Review {
        LibraryIds libraries;
        std::optional<RemoteBinding> former;
        KeyFiles held;
        AccountSwitch policy;
    };
    const auto look = [remote = remote_, request = request_](StoreTransaction& store) {
        refuseFolderInProfile(store, remote.account);
        // The more telling refusal comes first.
        const LibraryIds libraries = chooseLibraries(store, remote, request.joinsOtherLibrary);
        const auto former = loadBinding(store.sql);
        const bool followsItsLibrary = former && shareAny(former->libraries, remote.libraries);
        const AccountSwitch policy = followsItsLibrary ? AccountSwitch::Allowed : request.accountSwitch;
        refuseUnwantedSwitch(store, remote.account, policy);
        if (!followsItsLibrary && !request.leavesAttachments) {
            refuseLeavingAttachments(store, remote.account);
        }
        return Review{libraries, former, loadKeyFiles(store.sql), policy};
    };
    library_.read(look, this, [this](const Result<Review>& reviewed) {
        if (reviewed) {
            remote_.libraries = reviewed->libraries;
            request_.accountSwitch = reviewed->policy;
            deriveKeys(reviewed->former, reviewed->held);
        } else {
            giveUp(reviewed.error());
        }
    });
}

void SignIn::deriveKeys(const std::optional<RemoteBinding>& former, const KeyFiles& held) {
    RemoteKeys library = remote_.keys;
    if (former && former->encryption != Encryption::Off && !leavesEncryption(*former, remote_)) {
        library.isEncrypted = true;
        library.files.insert(held.begin(), held.end());
    }
    const bool hasKeys = former && former->keyRing;
    if (!hasKeys && remote_.givenKeys && !remote_.givenKeys->isEmpty()) {
        grant_ = {*remote_.givenKeys, library.files};
    }
    // The user has said no before, here or on the device that gave the code.
    const bool staysPlain =
        !library.isEncrypted && (remote_.givenKeys || (former && former->account == remote_.account &&
                                                       former->encryption == Encryption::Off));
    if (hasKeys || grant_ || staysPlain || remote_.keysUnavailable || !request_.askForPassphrase ||
        isCancelled_) {
        prepareRemote();
    } else {
        ask(library, std::nullopt);
    }
}

void SignIn::ask(const RemoteKeys& library, const std::optional<Error>& refusal) {
    const auto granted = [self = QPointer(this), library](const Result<KeyGrant>& grant) {
        if (self && grant) {
            self->grant_ = *grant;
            self->prepareRemote();
        } else if (self) {
            self->isCancelled_ ? self->giveUp(cancelledByUser()) : self->ask(library, grant.error());
        }
    };
    const auto answer = [self = QPointer(this), library, granted](const std::optional<QString>& passphrase) {
        if (!self || !std::exchange(self->isAsking_, false)) {
            return;
        }
        if (passphrase) {
            self->hashing_.run([=] { return enableOrUnlock({}, library, *passphrase); }, granted);
        } else {
            self->prepareRemote();
        }
    };
    isAsking_ = true;
    request_.askForPassphrase({library.isEncrypted, refusal, answer});
}

bool SignIn::cancel() {
    isCancelled_ = true;
    if (std::exchange(isAsking_, false)) {
        giveUp(cancelledByUser());
        return false;
    }
    return remote_.token.text.isEmpty() && !isCommitting_;
}

void SignIn::prepareRemote() {
    if (isCancelled_) {
        giveUp(cancelledByUser());
        return;
    }
    authenticator_->prepare(remote_.libraries, [this](const Status& prepared) {
        if (!prepared || isCancelled_) {
            giveUp(prepared ? cancelledByUser() : prepared.error());
            return;
        }
        isCommitting_ = true;
        std::vector<std::pair<CredentialRef, QString>> secrets;
        if (!remote_.account.user.isEmpty()) {
            secrets.emplace_back(credential_, remote_.token.text);
        }
        if (grant_) {
            secrets.emplace_back(keyRing_, grant_->keys.toSecret());
        }
        storeSecrets(secrets);
    });
}

void SignIn::storeSecrets(std::vector<std::pair<CredentialRef, QString>> secrets) {
    if (secrets.empty()) {
        binding();
        return;
    }
    const auto next = secrets.back();
    secrets.pop_back();
    vault_.write(next.first, next.second,
                 [self = QPointer(this), name = next.first, secrets](const Status& written) {
                     if (self && written) {
                         self->stored_.push_back(name);
                         self->storeSecrets(secrets);
                     } else if (self) {
                         self->giveUp(written.error());
                     }
                 });
}

void SignIn::binding() {
    const auto work = [remote = remote_, request = request_, grant = grant_, credential = credential_,
                       keyRing = keyRing_](StoreTransaction& store) {
        refuseUnwantedSwitch(store, remote.account, request.accountSwitch);
        const auto former = loadBinding(store.sql);
        if (former && leavesEncryption(*former, remote)) {
            saveKeyFiles(store.sql, {});
            changeBinding(store.sql, [](RemoteBinding& changed) { changed.encryption = Encryption::Off; });
        }
        renameThisDevice(store.sql, request.deviceName);
        bindAccount(store, remote.account, credential, remote.traits);
        trustCertificate(store.sql, request.fingerprint);
        if (request.fetching) {
            Blobs(store).setFetching(*request.fetching);
        }
        changeBinding(store.sql, [&](RemoteBinding& changed) { changed.libraries = remote.libraries; });
        if (grant) {
            applyGrant(store, *grant, keyRing);
        }
        const bool isLocked = remote.keys.isEncrypted && !loadBinding(store.sql)->keyRing;
        if (KeyRing none; isLocked) {
            reconcileKeys(store, none, remote.keys);
            changeBinding(store.sql, [&](RemoteBinding& changed) {
                changed.lastOutcome = SyncOutcome::Locked;
                changed.lastError = passphraseNeeded();
            });
        }
        return SignedIn{grant ? grant->recoveryKey : std::nullopt, isLocked, former};
    };
    library_.write(work, this, [this](const Result<SignedIn>& linked) {
        linked ? done_(linked) : giveUp(linked.error());
    });
}

// Clearing up is a courtesy: a secret that nobody holds opens nothing, so its failure changes no outcome.
void SignIn::giveUp(const Error& error) {
    if (stored_.empty()) {
        authenticator_->close(remote_.token, [this, error](const Status& /*closed*/) { done_(error); });
        return;
    }
    const CredentialRef name = stored_.back();
    stored_.pop_back();
    vault_.remove(name, [self = QPointer(this), error](const Status& /*removed*/) {
        if (self) {
            self->giveUp(error);
        }
    });
}

} // namespace satchel
