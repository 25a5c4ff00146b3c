#pragma once

#include "sync/remotes/remotes.h"

namespace satchel {

// Keeps each authenticator for as long as its one exchange lasts. Destroying it cancels them all.
class AuthenticatorPool : private QObject {
public:
    template <class T, class Exchange>
    void talkTo(const RemoteBinding& binding, const Exchange& exchange,
                const Authenticator::Handler<T>& done) {
        Authenticator* authenticator =
            open_
                .emplace_back(
                    remoteTypeOf(binding.account).makeAuthenticator(binding.account, binding.fingerprint))
                .get();
        exchange(*authenticator, [this, authenticator, done](const Result<T>& outcome) {
            done(outcome);
            const auto close = [this, authenticator] {
                std::erase_if(open_,
                              [authenticator](const auto& other) { return other.get() == authenticator; });
            };
            // It is still on the stack.
            QMetaObject::invokeMethod(this, close, Qt::QueuedConnection);
        });
    }

private:
    std::vector<std::unique_ptr<Authenticator>> open_;
};

} // namespace satchel
