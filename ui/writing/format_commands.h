#pragma once

#include "app/editing/passage.h"

#include <QAction>

namespace satchel {

class Commands;
class NoteEditor;

// The commands that write Markdown, and what Enter and Tab do in its blocks.
class FormatCommands : public QObject {
    Q_OBJECT

public:
    FormatCommands(Commands& commands, NoteEditor& editor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Edit = std::function<std::optional<Rewrite>(const Draft&)>;

    void add(const QString& id, const QString& text, const QKeySequence& keys, const Edit& edit);
    void addForLines(const QString& id, const QString& text, const QKeySequence& keys,
                     const std::function<Passage(const Passage&)>& edit);
    void addBlockCommands();
    void addInsertions();
    // False if the edit does not apply there.
    bool apply(const Edit& edit);

    Commands& commands_;
    NoteEditor& editor_;
};

} // namespace satchel
