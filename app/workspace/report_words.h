#pragma once

#include "app/export/export.h"
#include "app/import/import.h"

namespace satchel {

// In a sentence or a few.
QString summaryOf(const ImportReport& report);
QString summaryOf(const UndoneImport& undone);
QString summaryOf(const ExportReport& report);

} // namespace satchel
