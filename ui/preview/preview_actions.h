#pragma once

#include "app/workspace/workspace.h"

#include <QAction>

namespace satchel {

class EditorPane;
class PreviewPane;

// Whether the note is shown as text, as it reads, or as both.
class PreviewActions : public QObject {
    Q_OBJECT

public:
    PreviewActions(Workspace& workspace, EditorPane& editor, PreviewPane& preview);

    QList<QAction*> actions() const { return {alone_, beside_}; }
    // For commands that work on the text: each first brings the editor back.
    void revealEditorFor(const QList<QAction*>& commands);

private:
    void place(PreviewPlace where);
    void follow();

    Workspace& workspace_;
    EditorPane& editor_;
    PreviewPane& preview_;
    QAction* alone_;
    QAction* beside_;
    // The note that was opened empty while the preview is to be alone.
    std::optional<DocumentId> written_;
};

} // namespace satchel
