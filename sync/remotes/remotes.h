#pragma once

#include "sync/remotes/base/remote_type.h"

namespace satchel {

// In the order in which they are offered.
const std::vector<RemoteType>& remoteTypes();

// By the scheme of an address, also of one that is typed. With no known scheme, it is the first.
const RemoteType& remoteTypeOf(const QString& address);
const RemoteType& remoteTypeOf(const Account& account);

} // namespace satchel
