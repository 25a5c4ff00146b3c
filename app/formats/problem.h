#pragma once

#include <QString>

namespace satchel {

// Something that an import or an export could not carry over as it was.
struct ItemProblem {
    // The file or the note.
    QString item;
    QString reason;
};

} // namespace satchel
