#pragma once

#include "app/import/import_source.h"

#include <QJsonObject>

namespace satchel {

// Enough of the file to tell its format by, whatever its encoding.
QString startOf(const ImportSource& importSource, ImportSource::File& file);

// Whether the file's start holds one of these keys, which tells an export's JSON from any other, even when it
// is cut short.
bool mentions(const ImportSource& importSource, ImportSource::File& file, const QStringList& keys);

Result<QJsonObject> readJsonObject(const ImportSource& importSource, ImportSource::File& file);

// With the line breaks of Unix.
QString textIn(const QJsonValue& value);

} // namespace satchel
