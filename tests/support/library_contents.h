#pragma once

#include <QStringList>

namespace satchel::test {

// A sorted line for each note, with its text, the number of its versions, and the bytes of its attachments.
// There are no ids or times in it. A database that does not open gives one line that says why.
QStringList contentsOf(const QString& profile);

} // namespace satchel::test
