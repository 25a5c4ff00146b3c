#pragma once

#include "app/markdown/tree.h"

#include <QObject>
#include <QPoint>

#include <optional>

class QMouseEvent;
class QTextCursor;

namespace satchel {

class NoteEditor;

// Makes an editor's task boxes and links clickable. In the paragraph being edited, a link needs Ctrl as well,
// so that the caret can be put into it.
class MarkdownClicks : public QObject {
    Q_OBJECT

public:
    explicit MarkdownClicks(NoteEditor& editor);

    void followAtCaret();

signals:
    // `occurrence` counts the links with this target that come before it.
    void noteLinkFollowed(const QString& target, int occurrence);
    void addressFollowed(const QString& address);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Target = markdown::Element;

    std::optional<Target> targetAt(const QTextCursor& cursor) const;
    std::optional<Target> targetUnder(const QMouseEvent& event) const;
    void act(const Target& target);

    NoteEditor& editor_;
    std::optional<Target> pressed_;
};

} // namespace satchel
