#pragma once

#include "sync/remotes/files/file_context.h"
#include "sync/remotes/files/maintenance_tasks.h"

namespace satchel {

// Does one maintenance task. It may be cut off at any moment, or run on two devices at once: a file is
// removed only after what replaces it was read back, so the worst outcome is a duplicate.
void runTask(FileContext& context, const RemoteBinding& binding, const MaintenanceTask& task,
             const ReplyHandler<Done>& done);

} // namespace satchel
