#pragma once

#include "sync/support/background.h"
#include "ui/context/window_context.h"

class QPageLayout;

namespace satchel {

class RenderedNote;

// Prints the open note as it reads, or writes it as a PDF, off the main thread.
class PrintCommands : public QObject {
    Q_OBJECT

public:
    explicit PrintCommands(WindowContext& context);

private:
    using Output = std::function<Status(const RenderedNote&)>;

    void savePdf();
    void print();
    void render(const NoteText& text, const QPageLayout& page, const Output& output, const Notice& done);

    WindowContext& context_;
    Background background_;
};

} // namespace satchel
