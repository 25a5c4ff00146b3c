#pragma once

#include "sync/remotes/files/file_storage.h"

namespace satchel {

// The members of a collection, from the reply to a PROPFIND of depth 1. None unless it is whole and names the
// collection itself: a part of a listing would look like lost files.
std::optional<Directory> parseMultistatus(const QByteArray& xml);

} // namespace satchel
