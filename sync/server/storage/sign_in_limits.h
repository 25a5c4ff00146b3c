#pragma once

#include "sync/support/database.h"

namespace satchel::server {

inline constexpr Duration failedSignInLifetime = 15min;

// Counts failed sign-ins, in the database so that every server process sees them. Names that no user has are
// counted too, or a refusal would tell which exist.
class SignInLimits {
public:
    SignInLimits(Transaction& sql, const QString& typedName, QString address, Time now);

    // How long until this name may be tried from this address; none if it may be now.
    std::optional<Duration> pause();
    void recordFailure();
    void recordSuccess();

private:
    Transaction& sql_;
    QByteArray nameHash_;
    QString address_;
    Time now_;
};

void forgetFailedSignIns(Transaction& sql, const QString& name);

} // namespace satchel::server
