#pragma once

#include <QString>

// As much of Markdown's structure as a merge has to know.
namespace satchel {

// The line that holds this position, without its line break.
QStringView lineAt(QStringView text, qsizetype position);

// The line's indentation, bullet or number, and box. Empty if it is no list item.
QString listMarker(QStringView line);
qsizetype indentation(QStringView line);
bool isHeading(QStringView line);
bool isTableRow(QStringView line);

// Whether `line`, added below these lines, would stand under a heading, parent item or lead-in among them.
bool belongsUnder(QStringView lines, QStringView line);

} // namespace satchel
