#pragma once

#include "sync/support/background.h"
#include "ui/window/library_actions.h"

class QPageLayout;

namespace satchel {

class RenderedNote;

// Prints the open note as it reads, or writes it as a PDF, off the main thread.
class PrintActions : public LibraryActions {
    Q_OBJECT

public:
    PrintActions(Workspace& workspace, EditorPane& editor);

    QList<QAction*> actions() const { return {savePdf_, print_}; }

private:
    using Output = std::function<Status(const RenderedNote&)>;

    void savePdf();
    void print();
    void render(const NoteText& text, const QPageLayout& page, const Output& output, const Notice& done);

    QAction* savePdf_;
    QAction* print_;
    Background background_;
};

} // namespace satchel
