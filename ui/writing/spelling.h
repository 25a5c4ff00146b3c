#pragma once

#include "app/editing/speller.h"
#include "app/workspace/workspace.h"

class QMenu;

namespace satchel {

class NoteEditor;

// Underlines an editor's misspelt words, and offers corrections in its context menu.
class Spelling : public QObject {
    Q_OBJECT

public:
    Spelling(Workspace& workspace, NoteEditor& editor);

private:
    void followSettings();
    void offerCorrections(QMenu& menu, qsizetype at);

    Workspace& workspace_;
    NoteEditor& editor_;
    Speller speller_;
    // By the prose of a line, since each is asked about whenever it is painted.
    QHash<QString, std::vector<Span>> misspelt_;
};

} // namespace satchel
