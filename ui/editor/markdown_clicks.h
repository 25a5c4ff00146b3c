#pragma once

#include "sync/merge/diff.h"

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
    void noteLinkFollowed(const QString& target);
    void addressFollowed(const QString& address);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Target {
        enum class Kind { Box, Note, Address };

        Kind kind;
        // In the document.
        Span span;
        QString text;
    };

    static std::optional<Target> targetAt(const QTextCursor& cursor);
    std::optional<Target> targetUnder(const QMouseEvent& event) const;
    void act(const Target& target);

    NoteEditor& editor_;
    std::optional<Target> pressed_;
};

} // namespace satchel
