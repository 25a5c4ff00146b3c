#pragma once

#include "sync/remotes/files/chores.h"
#include "sync/remotes/files/file_context.h"

namespace satchel {

// Does one chore. It may be cut off at any moment, or run on two devices at once: a file is removed only
// after what replaces it was read back, so the worst outcome is a duplicate.
void doChore(FileContext& context, const Link& link, const Chore& chore, const ReplyHandler<Done>& done);

} // namespace satchel
