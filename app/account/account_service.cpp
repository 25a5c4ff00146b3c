#include "app/account/account_service.h"

#include "sync/remotes/files/library_folder.h"

namespace satchel {

AccountService::AccountService(const QString& secretsFolder, LibraryService& library)
    : library_(library), vault_(secretsFolder, library), encryption_(library, vault_) {}

AccountService::~AccountService() = default;

template <class T, class Exchange>
void AccountService::talkToRemote(const Exchange& exchange, const Authenticator::Handler<T>& done) {
    const auto withLink = [this, exchange, done](const RemoteBinding& binding) {
        vault_.readToken(binding, [=, this](const Result<Token>& token) {
            const auto ask = [&](Authenticator& authenticator, const auto& answered) {
                exchange(authenticator, binding, *token, answered);
            };
            token ? authenticators_.talkTo<T>(binding, ask, done) : done(token.error());
        });
    };
    library_.read([](StoreTransaction& store) { return loadBinding(store.sql); }, this,
                  [withLink, done](const Result<std::optional<RemoteBinding>>& binding) {
                      if (binding && *binding) {
                          withLink(**binding);
                      } else {
                          done(binding
                                   ? Error{Cause::SignedOut, Message::tr("This profile has no server yet.")}
                                   : binding.error());
                      }
                  });
}

void AccountService::signIn(const SignInRequest& request, const SignIn::Handler& done) {
    cancelSignIn();
    const auto attempt = std::make_shared<SignIn*>();
    *attempt = new SignIn(
        library_, vault_, hashing_, request, [this, attempt, done](const Result<SignedIn>& outcome) {
            (*attempt)->deleteLater();
            signIn_ = signIn_ == *attempt ? nullptr : signIn_;
            if (outcome && outcome->former && outcome->former->credential) {
                // A token that nobody holds opens nothing, so a failure changes no outcome.
                retire(*outcome->former, [done, outcome](const Status& /*retired*/) { done(outcome); });
            } else {
                done(outcome);
            }
        });
    signIn_ = *attempt;
    signIn_->setParent(this);
    vault_.loadProxyLogin([started = signIn_] {
        if (started) {
            started->start();
        }
    });
}

void AccountService::cancelSignIn() {
    if (signIn_ && signIn_->cancel()) {
        delete signIn_;
    }
}

void AccountService::signOut(UnsentChanges unsent,
                             const std::function<void(Result<std::optional<QString>>)>& done) {
    const auto unlink = [unsent](StoreTransaction& store) {
        auto former = loadBinding(store.sql);
        if (!former || !former->credential) {
            throw Rollback({Cause::Invalid, Message::tr("This profile is not signed in.")});
        }
        if (const int count = Outbox(store).counts().unsent(); count > 0 && unsent == UnsentChanges::Refuse) {
            throw Rollback(
                {Cause::UnsentChanges,
                 Message::tr("%Ln change(s) on this device have not reached the server.", nullptr, count)});
        }
        RemoteBinding binding = *former;
        binding.credential.reset();
        binding.lastError.clear();
        saveBinding(store.sql, binding);
        return *former;
    };
    library_.write(unlink, this, [this, done](const Result<RemoteBinding>& former) {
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

void AccountService::retire(const RemoteBinding& binding, const std::function<void(Status)>& done) {
    if (binding.account.user.isEmpty()) {
        done(Done{});
        return;
    }
    vault_.readToken(binding, [this, binding, done](const Result<Token>& token) {
        if (!token) {
            done(token.error());
            return;
        }
        authenticators_.talkTo<Done>(
            binding,
            [token](Authenticator& authenticator, const auto& closed) {
                authenticator.close(*token, closed);
            },
            [this, binding, done](const Status& revoked) {
                vault_.remove(*binding.credential,
                              [revoked, done](const Status& removed) { done(revoked ? removed : revoked); });
            });
    });
}

void AccountService::checkConnection(const std::function<void(Status)>& done) {
    talkToRemote<Done>(
        [](Authenticator& authenticator, const RemoteBinding& binding, const Token& token,
           const auto& checked) {
            authenticator.check(binding.credential ? std::optional(token) : std::nullopt, binding.libraries,
                                checked);
        },
        done);
}

void AccountService::reclaimFolder(const std::function<void(Status)>& done) {
    const auto reclaim = [](Authenticator& authenticator, const RemoteBinding& binding,
                            const Token& /*token*/, const Authenticator::Handler<Done>& reclaimed) {
        // Any other remote that has lost the library is filled again by an ordinary round.
        if (!binding.account.address.isLocalFile() || !binding.credential) {
            reclaimed(Done{});
            return;
        }
        authenticator.open({}, [&authenticator, binding, reclaimed](const Result<SignInResult>& visit) {
            if (!visit) {
                reclaimed(visit.error());
            } else if (isOtherLibrary(visit->libraries, binding.libraries)) {
                reclaimed(otherLibrary(binding.account.place()));
            } else {
                authenticator.prepare(binding.libraries, reclaimed);
            }
        });
    };
    talkToRemote<Done>(reclaim, done);
}

void AccountService::listDevices(const std::function<void(Result<DeviceList>)>& done) {
    talkToRemote<DeviceList>([](Authenticator& authenticator, const RemoteBinding& /*binding*/,
                                const Token& token,
                                const auto& listed) { authenticator.listDevices(token, listed); },
                             done);
}

void AccountService::invite(const std::function<void(Result<QString>)>& done) {
    encryption_.readKeysToShare([this, done](const Result<KeyRing>& keys) {
        const auto leave = [keys](Authenticator& authenticator, const RemoteBinding& binding,
                                  const Token& token, const Authenticator::Handler<QString>& left) {
            const auto code = DeviceCode::generate(binding.account.address, binding.fingerprint);
            authenticator.invite(token, code, *keys, [code, left](const Status& invited) {
                left(invited ? Result<QString>(code.link()) : invited.error());
            });
        };
        keys ? talkToRemote<QString>(leave, done) : done(keys.error());
    });
}

void AccountService::signOutDevice(const SessionId& session, const std::function<void(Status)>& done) {
    talkToRemote<Done>([session](Authenticator& authenticator, const RemoteBinding& /*binding*/,
                                 const Token& token,
                                 const auto& closed) { authenticator.signOutDevice(token, session, closed); },
                       done);
}

void AccountService::signInToProxy(const QString& proxy, const QString& user, const QString& password,
                                   SecretPlace place, const std::function<void(Status)>& done) {
    vault_.writeProxyLogin({proxy.trimmed().toLower(), {user, password}}, place, done);
}

void AccountService::readSecrets(const RemoteBinding& binding,
                                 const std::function<void(Result<Secrets>)>& done) {
    vault_.readSecrets(binding, done);
}

} // namespace satchel
