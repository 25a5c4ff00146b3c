#pragma once

#include "sync/support/background.h"
#include "ui/context/window_context.h"

class QPageLayout;

namespace satchel {

struct PrintedNote;

// Prints the open note as it reads, or writes it as a PDF, off the main thread.
class PrintCommands : public QObject {
    Q_OBJECT

public:
    explicit PrintCommands(WindowContext& context);

private:
    using Output = std::function<Status(const PrintedNote&)>;

    QPageLayout page() const;
    void keep(const QPageLayout& page);
    void setUpPage();
    void savePdf();
    void print();
    void render(const DocumentId& id, const NoteText& text, const Output& output, const Notice& done);

    WindowContext& context_;
    Background background_;
};

} // namespace satchel
