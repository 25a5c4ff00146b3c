#pragma once

#include "app/export/export.h"
#include "app/folder/folder_report.h"
#include "app/import/import.h"

namespace satchel {

// In a sentence or a few.
QString summaryOf(const ImportReport& report);
QString summaryOf(const UndoneImport& undone);
QString summaryOf(const ExportReport& report);
QString summaryOf(const FolderReport& report);
// For the report of a preview.
QString forecastOf(const ImportReport& report);

} // namespace satchel
