#include "app/account/account_service.h"

#include "app/account/server_address.h"
#include "sync/remotes/network_transport.h"
#include "sync/store/document.h"
#include "sync/store/outbox.h"

namespace satchel {
namespace {

constexpr QLatin1StringView filePrefix = "file-"_L1;

CredentialRef newCredential(SecretPlace place) {
    return {(place == SecretPlace::File ? filePrefix : "token-"_L1) +
            QUuid::createUuid().toString(QUuid::Id128)};
}

void refuseUnwantedSwitch(StoreTransaction& store, const Account& account, AccountSwitch policy) {
    const auto link = loadLink(store.sql);
    if (!link || link->account == account || policy == AccountSwitch::Allowed ||
        latestChange(store.sql) == 0) {
        return;
    }
    if (policy == AccountSwitch::Refused || link->credential || link->account.address == account.address ||
        Outbox(store).counts().unsent() > 0) {
        throw Rollback(
            {Cause::OtherAccount,
             Message::tr("The notes on this device belong to %1 at %2. Signing in to another account "
                         "copies all of them to it, with any changes that are still waiting.")
                 .arg(link->account.user, link->account.address.toDisplayString())});
    }
}

} // namespace

struct AccountService::SignIn {
    SignInRequest request;
    Account account;
    std::function<void(Status)> done;
};

AccountService::AccountService(const QString& secretsFolder, LibraryThread& library)
    : library_(library), files_(secretsFolder, library) {}

AccountService::~AccountService() = default;

void AccountService::signIn(const SignInRequest& request, const std::function<void(Status)>& done) {
    const auto address = parseServerAddress(request.address);
    if (!address) {
        done(address.error());
        return;
    }
    if (isExposed(*address) && !request.allowPlainHttp) {
        done(Error{Cause::PlainHttp,
                   Message::tr("With http, anyone on the network can read your password and your "
                               "notes. Use https if the server offers it.")});
        return;
    }
    const auto attempt =
        std::make_shared<SignIn>(SignIn{request, {*address, canonicalUserName(request.user)}, done});
    cancelSignIn();
    signInContext_ = std::make_unique<QObject>();
    const auto complete = [completed = request, account = attempt->account](StoreTransaction& store) {
        refuseUnwantedSwitch(store, account, completed.accountSwitch);
        SignInRequest filled = completed;
        if (filled.deviceName = filled.deviceName.simplified(); filled.deviceName.isEmpty()) {
            filled.deviceName = thisDevice(store.sql).name;
        }
        // A certificate is asked about once.
        if (const auto link = loadLink(store.sql);
            link && link->account.address == account.address && filled.fingerprint.isEmpty()) {
            filled.fingerprint = link->fingerprint;
        }
        return filled;
    };
    library_.read(complete, signInContext_.get(), [this, attempt](const Result<SignInRequest>& completed) {
        if (completed) {
            attempt->request = *completed;
            requestSession(attempt);
        } else {
            attempt->done(completed.error());
        }
    });
}

void AccountService::cancelSignIn() {
    signInContext_.reset();
    signInTransport_.reset();
}

void AccountService::requestSession(const std::shared_ptr<SignIn>& attempt) {
    signInTransport_ =
        std::make_unique<NetworkTransport>(attempt->account.address, attempt->request.fingerprint);
    openSession(*signInTransport_, attempt->account.user, std::exchange(attempt->request.password, {}),
                attempt->request.deviceName, [this, attempt](const Result<Session>& session) {
                    session ? keepSession(attempt, *session) : attempt->done(session.error());
                });
}

void AccountService::keepSession(const std::shared_ptr<SignIn>& attempt, const Session& session) {
    const CredentialRef credential = newCredential(attempt->request.secrets);
    const auto link = [account = attempt->account, request = attempt->request, credential,
                       keyLifetime = session.keyLifetime](StoreTransaction& store) {
        refuseUnwantedSwitch(store, account, request.accountSwitch);
        auto former = loadLink(store.sql);
        renameThisDevice(store.sql, request.deviceName);
        linkAccount(store, account, credential, keyLifetime);
        trustCertificate(store.sql, request.fingerprint);
        return former;
    };
    // Clearing up is a courtesy: a token that nobody holds opens nothing, so its failure changes no outcome.
    const Link fresh{
        .account = attempt->account, .fingerprint = attempt->request.fingerprint, .credential = credential};
    const auto linked = [this, attempt, fresh](const Result<std::optional<Link>>& former) {
        const Status outcome = former ? Status(Done{}) : former.error();
        const auto obsolete = former ? *former : fresh;
        if (obsolete && obsolete->credential) {
            retire(*obsolete, [attempt, outcome](const Status& /*retired*/) { attempt->done(outcome); });
        } else {
            attempt->done(outcome);
        }
    };
    storeOf(credential).write(credential.text, session.token.text, [=, this](const Status& kept) {
        if (kept) {
            library_.write(link, this, linked);
        } else {
            revoke(fresh, session.token, [attempt, kept](const Status& /*revoked*/) { attempt->done(kept); });
        }
    });
}

void AccountService::signOut(UnsentChanges unsent,
                             const std::function<void(Result<std::optional<QString>>)>& done) {
    const auto unlink = [unsent](StoreTransaction& store) {
        auto former = loadLink(store.sql);
        if (!former || !former->credential) {
            throw Rollback({Cause::Invalid, Message::tr("This profile is not signed in.")});
        }
        if (const int count = Outbox(store).counts().unsent(); count > 0 && unsent == UnsentChanges::Refuse) {
            throw Rollback(
                {Cause::UnsentChanges,
                 Message::tr("%n change(s) on this device have not reached the server.", nullptr, count)});
        }
        Link link = *former;
        link.credential.reset();
        link.lastError.clear();
        saveLink(store.sql, link);
        return *former;
    };
    library_.write(unlink, this, [this, done](const Result<Link>& former) {
        if (!former) {
            done(former.error());
            return;
        }
        retire(*former, [done](const Status& retired) {
            done(retired ? std::optional<QString>()
                         : Message::tr("Signed out, but this device's token may still be valid. %1")
                               .arg(retired.error().message));
        });
    });
}

void AccountService::retire(const Link& link, const std::function<void(Status)>& done) {
    const CredentialRef credential = *link.credential;
    readToken(credential, [this, credential, link, done](const Result<Token>& token) {
        if (!token) {
            done(token.error());
            return;
        }
        revoke(link, *token, [this, credential, done](const Status& revoked) {
            storeOf(credential).remove(credential.text, [revoked, done](const Status& removed) {
                done(revoked ? removed : revoked);
            });
        });
    });
}

void AccountService::talkTo(const Link& link, const Exchange& exchange,
                            const std::function<void(Status)>& done) {
    Transport* transport =
        transports_.emplace_back(std::make_unique<NetworkTransport>(link.account.address, link.fingerprint))
            .get();
    exchange(*transport, [this, transport, done](const Status& outcome) {
        done(outcome);
        std::erase_if(transports_, [transport](const auto& other) { return other.get() == transport; });
    });
}

void AccountService::revoke(const Link& link, const Token& token, const std::function<void(Status)>& done) {
    talkTo(
        link, [token](Transport& transport, const auto& closed) { closeSession(transport, token, closed); },
        done);
}

void AccountService::checkConnection(const std::function<void(Status)>& done) {
    const auto check = [this, done](const Link& link, const std::optional<Token>& token) {
        talkTo(
            link,
            [token](Transport& transport, const auto& checked) { checkSession(transport, token, checked); },
            done);
    };
    library_.read([](StoreTransaction& store) { return loadLink(store.sql); }, this,
                  [this, check, done](const Result<std::optional<Link>>& link) {
                      if (!link || !*link) {
                          done(link ? Error{Cause::SignedOut, Message::tr("This profile has no server yet.")}
                                    : link.error());
                      } else if (!(*link)->credential) {
                          check(**link, std::nullopt);
                      } else {
                          readToken(*(*link)->credential,
                                    [check, done, found = **link](const Result<Token>& token) {
                                        token ? check(found, *token) : done(token.error());
                                    });
                      }
                  });
}

void AccountService::readToken(const CredentialRef& credential,
                               const std::function<void(Result<Token>)>& done) {
    storeOf(credential).read(credential.text, [done](const Result<QString>& secret) {
        done(secret ? Result<Token>(Token{*secret}) : secret.error());
    });
}

SecretStore& AccountService::storeOf(const CredentialRef& credential) {
    return credential.text.startsWith(filePrefix) ? static_cast<SecretStore&>(files_) : keychain_;
}

} // namespace satchel
