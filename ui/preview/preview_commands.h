#pragma once

#include "ui/context/window_context.h"

#include <QAction>

namespace satchel {

class PreviewPane;

// Whether the note is shown as text, as it reads, or as both.
class PreviewCommands : public QObject {
    Q_OBJECT

public:
    PreviewCommands(WindowContext& context, PreviewPane& preview);

private:
    void place(PreviewPlace where);
    void follow();

    WindowContext& context_;
    PreviewPane& preview_;
    QAction* alone_;
    QAction* beside_;
    // The note that was opened empty while the preview is to be alone.
    std::optional<DocumentId> written_;
};

} // namespace satchel
