#pragma once

#include "sync/protocol/ids.h"
#include "sync/support/result.h"

namespace satchel::server {

using PasswordHash = Opaque<struct PasswordHashTag>;

// Argon2id. Each call takes 64 MiB and a noticeable time.
Result<PasswordHash> hashPassword(const QString& password);
// With no hash it takes just as long, so that timing does not tell which users exist.
bool verifyPassword(const std::optional<PasswordHash>& hash, const QString& password);

Token generateToken();
// BLAKE2b, for tokens and for recognising a repeated write.
QByteArray digest(QByteArrayView bytes);

} // namespace satchel::server
