#pragma once

#include "sync/support/environment.h"
#include "sync/support/result.h"

namespace satchel {

enum class DateOrder { Unknown, DayFirst, MonthFirst };

// A date, with or without a time, as people and programs write it. With no zone it is local time. One whose
// day and month could be either way round is refused, unless the order is known.
Result<Time> parseDate(const QString& written, DateOrder order = DateOrder::Unknown);

// Known for a date such as 27-01-2024, which can be read in one way only.
DateOrder orderShownBy(const QString& written);

} // namespace satchel
