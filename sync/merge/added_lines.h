#pragma once

#include <QHash>
#include <QString>

// Whole lines that both sides have added. Every text here ends with a line break.
namespace satchel {

using LineCounts = QHash<QStringView, int>;

// Counts the lines that say something, unlike a blank one, a rule or a code fence.
void countLines(QStringView text, LineCounts& counts);

// Whether a line stands more often in the merge than on either side.
bool repeatsALine(QStringView merged, QStringView mine, QStringView theirs);

// Both additions, in an order that does not depend on which is mine. A list item that both have stands once.
QString joinAdditions(QStringView mine, QStringView theirs);

// Each starts with a heading of its own, so a line that both have is not the same change.
bool areDifferentSections(QStringView mine, QStringView theirs);

// Whether the line was blank or a bare list marker, and `version` is that with something typed after it.
bool fillsEmptyLine(QStringView line, QStringView version);

} // namespace satchel
