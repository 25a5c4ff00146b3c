#pragma once

#include "app/interchange/export.h"
#include "app/interchange/import.h"

namespace satchel {

// In a sentence or a few.
QString summaryOf(const ImportReport& report);
QString summaryOf(const UndoneImport& undone);
QString summaryOf(const ExportReport& report);

} // namespace satchel
