#pragma once

#include "app/profile/profile.h"
#include "sync/store/store.h"

// A restored database knows nothing of the files that were attached after its backup, and they may have no
// other copy. They are listed in the profile until a note links to them.
namespace satchel {

// Lists the profile's files that the restored database would clean up, and returns how many there are.
// `former` is the database that it replaces, if that still opens; it knows the files' names.
Result<int> listUnclaimedAttachments(const Profile& profile, Store& restored, Time backedUp, Store* former);

// Makes a note that links to those that are still unused. A profile that syncs first waits for a round, which
// may bring their own notes back. Returns whether none is waiting any more; until then, clean nothing up.
Result<bool> offerUnclaimedAttachments(const Profile& profile, Store& store);

QString unclaimedAttachmentsTitle();

} // namespace satchel
