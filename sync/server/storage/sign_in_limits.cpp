#include "sync/server/storage/sign_in_limits.h"

#include "sync/protocol/messages.h"
#include "sync/server/storage/secrets.h"

namespace satchel::server {
namespace {

constexpr int forNameAtAddress = 5;
constexpr int forAddress = 25;
// Higher, since anyone can use it up and so keep the user from signing in.
constexpr int forName = 100;

// People type passwords into the name's field, so it is not stored as it is.
QByteArray hashOf(const QString& typedName) {
    return digest(canonicalUserName(typedName).toUtf8());
}

} // namespace

SignInLimits::SignInLimits(Transaction& sql, const QString& typedName, QString address, Time now)
    : sql_(sql), nameHash_(hashOf(typedName)), address_(std::move(address)), now_(now) {}

std::optional<Duration> SignInLimits::pause() {
    // For each limit, the failure that has to lapse before there is room for another.
    const std::optional<Time> blocking = std::max(
        {sql_.value<Time>("SELECT created FROM failed_sign_ins WHERE name_hash = ? AND address = ? ORDER BY "
                          "created DESC LIMIT 1 OFFSET ?",
                          nameHash_, address_, forNameAtAddress - 1),
         sql_.value<Time>(
             "SELECT created FROM failed_sign_ins WHERE address = ? ORDER BY created DESC LIMIT 1 OFFSET ?",
             address_, forAddress - 1),
         sql_.value<Time>(
             "SELECT created FROM failed_sign_ins WHERE name_hash = ? ORDER BY created DESC LIMIT 1 OFFSET ?",
             nameHash_, forName - 1)});
    const Duration left = blocking ? *blocking + failedSignInLifetime - now_ : Duration();
    return left > 0s ? std::optional(left) : std::nullopt;
}

void SignInLimits::recordFailure() {
    sql_.run("INSERT INTO failed_sign_ins (name_hash, address, created) VALUES (?, ?, ?)", nameHash_,
             address_, now_);
}

void SignInLimits::recordSuccess() {
    sql_.run("DELETE FROM failed_sign_ins WHERE name_hash = ? AND address = ?", nameHash_, address_);
}

void forgetFailedSignIns(Transaction& sql, const QString& name) {
    sql.run("DELETE FROM failed_sign_ins WHERE name_hash = ?", hashOf(name));
}

} // namespace satchel::server
