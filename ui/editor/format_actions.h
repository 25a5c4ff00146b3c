#pragma once

#include "app/writing/markdown_edits.h"

#include <QAction>

namespace satchel {

class NoteEditor;

// The commands that write Markdown, and what Enter and Tab do in a list.
class FormatActions : public QObject {
    Q_OBJECT

public:
    explicit FormatActions(NoteEditor& editor);

    // With separators.
    const QList<QAction*>& actions() const { return actions_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Edit = std::function<std::optional<Passage>(const Passage&)>;

    void add(const QString& text, const QString& objectName, const QKeySequence& keys, const Edit& edit);
    void addSeparator();
    // False if the edit does not apply there.
    bool apply(const Edit& edit);

    NoteEditor& editor_;
    QList<QAction*> actions_;
};

} // namespace satchel
