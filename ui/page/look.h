#pragma once

#include "ui/theme/theme.h"

namespace satchel {

enum class PageMode {
    // Every mark is shown.
    Source,
    // Marks are shown where the selection is.
    Live,
    Reading,
    // As for reading, with nothing folded and nothing to scroll.
    Print,
};

// What a page's layout depends on, apart from its text.
struct Look {
    QFont font;
    const Colors* colors = &lightColors();
    PageMode mode = PageMode::Live;
    qreal width = 0;
    // Beside the column, for marks that hang.
    qreal margin = 0;
    qreal tallestPicture = 0;
};

} // namespace satchel
