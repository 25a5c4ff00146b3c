#pragma once

#include "ui/context/window_context.h"

namespace satchel {

// Stands in the place of a pane's text while its note is locked and shut. While such a note is open, a
// button at the pane's foot shuts it.
class LockCover : public QWidget {
    Q_OBJECT

public:
    explicit LockCover(PaneContext& context);
};

} // namespace satchel
