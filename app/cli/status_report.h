#pragma once

#include "app/cli/invocation.h"
#include "sync/service/sync_status.h"

namespace satchel::cli {

[[nodiscard]] ExitCode report(const Invocation& call, const SyncStatus& status);
// The state in one sentence, or its cause where it has one.
QString summary(const SyncStatus& status);
// If the last error is an attachment's, puts the file's name into it.
SyncStatus withAttachmentNamed(Store& store, SyncStatus status);

} // namespace satchel::cli
