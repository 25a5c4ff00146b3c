#include "app/account/sign_in.h"

#include "app/account/server_address.h"
#include "sync/engine/key_settlement.h"
#include "sync/remotes/files/file_entrance.h"
#include "sync/remotes/remotes.h"
#include "sync/store/encryption.h"

namespace satchel {
namespace {

void refuseUnwantedSwitch(StoreTransaction& store, const Account& account, AccountSwitch policy) {
    const auto link = loadLink(store.sql);
    if (!link || link->account == account || policy == AccountSwitch::Allowed ||
        latestChange(store.sql) == 0) {
        return;
    }
    if (policy == AccountSwitch::Refused || link->credential || link->account.address == account.address ||
        Outbox(store).counts().unsent() > 0) {
        throw Rollback({Cause::OtherAccount,
                        Message::tr("The notes on this device belong to %1. Signing in to another account "
                                    "copies all of them to it, with any changes that are still waiting.")
                            .arg(link->account.description())});
    }
}

// A library keeps its id when it moves, so that its other devices know it in the new place.
LibraryIds chooseLibraries(StoreTransaction& store, const Visit& visit, bool joinsOther) {
    LibraryIds own = loadLink(store.sql).value_or(Link()).libraries;
    if (visit.libraries.empty()) {
        return own.empty() && visit.account.kind() != RemoteKind::Server
                   ? LibraryIds{generateLibraryId(*store.environment.random)}
                   : own;
    }
    if (shareAny(own, visit.libraries)) {
        own.insert(visit.libraries.begin(), visit.libraries.end());
        return own;
    }
    if (!own.empty() && !joinsOther && latestChange(store.sql) > 0) {
        throw Rollback(otherLibrary(visit.account.place()));
    }
    return visit.libraries;
}

// A device that was never unlocked has nothing to protect, so signing in judges the remote afresh.
bool leavesEncryption(const Link& former, const Visit& visit) {
    return !former.keyRing && (!visit.keys.isEncrypted || former.account != visit.account ||
                               (!former.libraries.empty() && !shareAny(former.libraries, visit.libraries)));
}

} // namespace

SignIn::SignIn(LibraryThread& library, Vault& vault, Background& hashing, SignInRequest request, Handler done)
    : library_(library), vault_(vault), hashing_(hashing), request_(std::move(request)),
      done_(std::move(done)), credential_(Vault::newName(request_.secrets)),
      keyRing_(Vault::newName(request_.secrets)) {}

void SignIn::start() {
    const auto address = parseRemoteAddress(request_.address, request_.kind);
    if (!address) {
        done_(address.error());
        return;
    }
    if (isExposed(*address) && !request_.allowPlainHttp) {
        done_(Error{Cause::PlainHttp, Message::tr("With http, anyone on the network can read your password "
                                                  "and your notes. Use https if the server offers it.")});
        return;
    }
    account_ = {*address, request_.kind == RemoteKind::Server   ? canonicalUserName(request_.user)
                          : request_.kind == RemoteKind::WebDav ? request_.user.trimmed()
                                                                : QString()};
    const auto complete = [request = request_, account = account_](StoreTransaction& store) {
        // A folder's true address is known only once it has been looked at.
        if (account.kind() == RemoteKind::Server) {
            refuseUnwantedSwitch(store, account, request.accountSwitch);
        }
        SignInRequest filled = request;
        if (filled.deviceName = filled.deviceName.simplified(); filled.deviceName.isEmpty()) {
            filled.deviceName = thisDevice(store.sql).name;
        }
        // A certificate is asked about once.
        if (const auto former = loadLink(store.sql);
            former && former->account.address == account.address && filled.fingerprint.isEmpty()) {
            filled.fingerprint = former->fingerprint;
        }
        return filled;
    };
    library_.read(complete, this, [this](const Result<SignInRequest>& completed) {
        if (completed) {
            request_ = *completed;
            knock();
        } else {
            done_(completed.error());
        }
    });
}

void SignIn::knock() {
    entrance_ = makeEntrance(account_, request_.fingerprint);
    entrance_->open({std::exchange(request_.password, {}), request_.deviceName, request_.nesting},
                    [this](const Result<Visit>& visit) {
                        if (visit) {
                            visit_ = *visit;
                            review();
                        } else {
                            done_(visit.error());
                        }
                    });
}

void SignIn::review() {
    struct Review {
        LibraryIds libraries;
        std::optional<Link> former;
        KeyFiles held;
        AccountSwitch policy;
    };
    const auto look = [visit = visit_, request = request_](StoreTransaction& store) {
        // The more telling refusal comes first.
        const LibraryIds libraries = chooseLibraries(store, visit, request.joinsOtherLibrary);
        const auto former = loadLink(store.sql);
        const bool followsItsLibrary = former && shareAny(former->libraries, visit.libraries);
        const AccountSwitch policy = followsItsLibrary ? AccountSwitch::Allowed : request.accountSwitch;
        refuseUnwantedSwitch(store, visit.account, policy);
        return Review{libraries, former, loadKeyFiles(store.sql), policy};
    };
    library_.read(look, this, [this](const Result<Review>& reviewed) {
        if (reviewed) {
            visit_.libraries = reviewed->libraries;
            request_.accountSwitch = reviewed->policy;
            deriveKeys(reviewed->former, reviewed->held);
        } else {
            giveUp(reviewed.error());
        }
    });
}

void SignIn::deriveKeys(const std::optional<Link>& former, const KeyFiles& held) {
    if (!request_.passphrase || (former && former->keyRing)) {
        prepareRemote();
        return;
    }
    RemoteKeys library = visit_.keys;
    if (former && former->encryption != Encryption::Off && !leavesEncryption(*former, visit_)) {
        library.isEncrypted = true;
        library.files.insert(held.begin(), held.end());
    }
    hashing_.run(
        [library, passphrase = *request_.passphrase] { return enableOrUnlock({}, library, passphrase); },
        [self = QPointer(this), wasOn = library.isEncrypted](const Result<KeyGrant>& granted) {
            if (self && granted) {
                self->grant_ = *granted;
                self->prepareRemote();
            } else if (self) {
                self->giveUp(wasOn ? alreadyOn(granted.error()) : granted.error());
            }
        });
}

void SignIn::prepareRemote() {
    entrance_->prepare(visit_.libraries, [this](const Status& prepared) {
        if (!prepared) {
            giveUp(prepared.error());
            return;
        }
        isCommitting_ = true;
        std::vector<std::pair<CredentialRef, QString>> secrets;
        if (!account_.user.isEmpty()) {
            secrets.emplace_back(credential_, visit_.token.text);
        }
        if (grant_) {
            secrets.emplace_back(keyRing_, grant_->keys.toSecret());
        }
        storeSecrets(secrets);
    });
}

void SignIn::storeSecrets(std::vector<std::pair<CredentialRef, QString>> secrets) {
    if (secrets.empty()) {
        link();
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

void SignIn::link() {
    const auto work = [visit = visit_, request = request_, grant = grant_, credential = credential_,
                       keyRing = keyRing_](StoreTransaction& store) {
        refuseUnwantedSwitch(store, visit.account, request.accountSwitch);
        const auto former = loadLink(store.sql);
        if (former && leavesEncryption(*former, visit)) {
            saveKeyFiles(store.sql, {});
            changeLink(store.sql, [](Link& changed) { changed.encryption = Encryption::Off; });
        }
        renameThisDevice(store.sql, request.deviceName);
        linkAccount(store, visit.account, credential, visit.keyLifetime);
        trustCertificate(store.sql, request.fingerprint);
        changeLink(store.sql, [&](Link& changed) { changed.libraries = visit.libraries; });
        if (grant) {
            applyGrant(store, *grant, keyRing);
        }
        const bool isLocked = visit.keys.isEncrypted && !loadLink(store.sql)->keyRing;
        if (KeyRing none; isLocked) {
            settleKeys(store, none, visit.keys);
            changeLink(store.sql, [&](Link& changed) {
                changed.contact = Contact::Locked;
                changed.lastError = passphraseNeeded(none);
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
        entrance_->close(visit_.token, [this, error](const Status& /*closed*/) { done_(error); });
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
