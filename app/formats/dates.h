#pragma once

#include "sync/support/environment.h"
#include "sync/support/result.h"

namespace satchel {

// A date, with or without a time, as people and programs write it. With no zone it is local time. One whose
// day and month could be either way round is refused.
Result<Time> parseDate(const QString& written);

} // namespace satchel
