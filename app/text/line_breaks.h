#pragma once

#include <QString>

// A Qt text document turns CR, CRLF, U+2029, U+FDD0 and U+FDD1 into the same paragraph break as LF, for good.
// So the editor works on text with LF alone, and the note's own breaks are put back when it is saved.
namespace satchel {

QString withPlainBreaks(const QString& exact);

// Applies an edit of withPlainBreaks(exact) to `exact`. New lines end as its first line does.
QString withOriginalBreaks(const QString& exact, const QString& edited);

} // namespace satchel
