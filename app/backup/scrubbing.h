#pragma once

#include "app/profile/profile.h"
#include "app/profile/progress.h"
#include "sync/store/store.h"

namespace satchel {

// Removes what purged versions have left in the search index, in the database's files, and in every copy of
// the database that the profile keeps. A copy is replaced only once its successor is whole.
Status scrubProfile(const Profile& profile, Store& store, Progress& progress);

} // namespace satchel
