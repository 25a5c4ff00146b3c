#pragma once

#include "app/editing/speller.h"
#include "app/workspace/workspace.h"

class QMenu;
class QTextCursor;

namespace satchel {

class NoteEditor;

// Underlines an editor's misspelt words, and offers corrections in its context menu.
class Spelling : public QObject {
    Q_OBJECT

public:
    Spelling(Workspace& workspace, NoteEditor& editor);

private:
    void followSettings();
    void offerCorrections(QMenu& menu, const QTextCursor& at);

    Workspace& workspace_;
    NoteEditor& editor_;
    Speller speller_;
};

} // namespace satchel
