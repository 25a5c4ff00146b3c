#include "app/account/account_service.h"

namespace satchel {

AccountService::AccountService(const QString& secretsFolder, LibraryThread& library)
    : library_(library), vault_(secretsFolder, library), encryption_(library, vault_) {}

AccountService::~AccountService() = default;

template <class T, class Exchange>
void AccountService::talkToRemote(const Exchange& exchange, const Entrance::Handler<T>& done) {
    const auto withLink = [this, exchange, done](const Link& link) {
        vault_.readToken(link, [=, this](const Result<Token>& token) {
            const auto ask = [&](Entrance& entrance, const auto& answered) {
                exchange(entrance, link, *token, answered);
            };
            token ? entrances_.talkTo<T>(link, ask, done) : done(token.error());
        });
    };
    library_.read([](StoreTransaction& store) { return loadLink(store.sql); }, this,
                  [withLink, done](const Result<std::optional<Link>>& link) {
                      if (link && *link) {
                          withLink(**link);
                      } else {
                          done(link ? Error{Cause::SignedOut, Message::tr("This profile has no server yet.")}
                                    : link.error());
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
    signIn_->start();
}

void AccountService::cancelSignIn() {
    if (signIn_ && !signIn_->isCommitting()) {
        delete signIn_;
    }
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
                 Message::tr("%Ln change(s) on this device have not reached the server.", nullptr, count)});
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
    if (link.account.user.isEmpty()) {
        done(Done{});
        return;
    }
    vault_.readToken(link, [this, link, done](const Result<Token>& token) {
        if (!token) {
            done(token.error());
            return;
        }
        entrances_.talkTo<Done>(
            link, [token](Entrance& entrance, const auto& closed) { entrance.close(*token, closed); },
            [this, link, done](const Status& revoked) {
                vault_.remove(*link.credential,
                              [revoked, done](const Status& removed) { done(revoked ? removed : revoked); });
            });
    });
}

void AccountService::checkConnection(const std::function<void(Status)>& done) {
    talkToRemote<Done>(
        [](Entrance& entrance, const Link& link, const Token& token, const auto& checked) {
            entrance.check(link.credential ? std::optional(token) : std::nullopt, link.libraries, checked);
        },
        done);
}

void AccountService::listDevices(const std::function<void(Result<DeviceList>)>& done) {
    talkToRemote<DeviceList>([](Entrance& entrance, const Link& /*link*/, const Token& token,
                                const auto& listed) { entrance.listDevices(token, listed); },
                             done);
}

void AccountService::signOutDevice(const SessionId& session, const std::function<void(Status)>& done) {
    talkToRemote<Done>([session](Entrance& entrance, const Link& /*link*/, const Token& token,
                                 const auto& closed) { entrance.signOutDevice(token, session, closed); },
                       done);
}

void AccountService::readSecrets(const Link& link, const std::function<void(Result<Secrets>)>& done) {
    vault_.readSecrets(link, done);
}

} // namespace satchel
