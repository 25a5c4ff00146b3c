#pragma once

#include <QByteArrayView>

namespace satchel::server {

// How many values and keys the JSON text holds at most. Parsing takes memory for each, however short it is.
qsizetype countJsonValues(QByteArrayView json);

} // namespace satchel::server
