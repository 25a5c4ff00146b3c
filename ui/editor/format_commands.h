#pragma once

#include "app/editing/markdown_edits.h"

#include <QAction>

namespace satchel {

class Commands;
class NoteEditor;

// The commands that write Markdown, and what Enter and Tab do in a list.
class FormatCommands : public QObject {
    Q_OBJECT

public:
    FormatCommands(Commands& commands, NoteEditor& editor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Edit = std::function<std::optional<Passage>(const Passage&)>;

    // False if the edit does not apply there.
    bool apply(const Edit& edit);

    NoteEditor& editor_;
};

} // namespace satchel
