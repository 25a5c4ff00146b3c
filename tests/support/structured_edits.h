#pragma once

#include <QString>

namespace satchel::test {

// A made-up note that one side has rearranged and the other has edited. The right merge is known, since it is
// the note with both changes made to its structure and only then written out.
struct StructuredCase {
    QString description;
    QString base;
    QString mine;
    QString theirs;
    QString expected;
};

StructuredCase structuredCase(quint32 seed);

// With a few lines moved, dropped or given markup, which breaks a note in every way. A line that is added
// holds "typed" and a number.
QString scrambled(const QString& text, quint32 seed);

} // namespace satchel::test
