#pragma once

#include "app/markdown/tree.h"

namespace satchel::markdown {

// One step of md4c's walk through a text. It knows where text stands, but not where a block or a span does.
struct Event {
    enum class Type { Enter, Leave, Text };

    Type type = Type::Enter;
    // Text has its range, and an item that of its task's box. Text that is not in the source has none.
    Element element;
    // Where the next text starts. All that comes before is markup.
    qsizetype limit = 0;
};

struct Events {
    std::vector<Event> events;
    // False where a text would grow out of all proportion, as by many uses of one huge link.
    bool isComplete = true;
};

// Reads the text from a position on, after these definitions, with the extensions hidden.
Events readCommonMark(QStringView text, qsizetype from, const QString& definitions,
                      const std::vector<Element>& extensions);

} // namespace satchel::markdown
