#pragma once

#include "app/markdown/tree.h"

#include <QObject>
#include <QRect>

#include <optional>

class QMouseEvent;

namespace satchel {

class NoteEditor;

// Makes an editor's links, tags and footnotes clickable. One whose source is being edited needs Ctrl as well,
// so that the caret can be put into it.
class LinkClicks : public QObject {
    Q_OBJECT

public:
    explicit LinkClicks(NoteEditor& editor);

    std::optional<markdown::Element> linkAtCaret() const;
    void follow(const markdown::Element& link);

signals:
    // `occurrence` counts the links with this target that come before it.
    void noteLinkFollowed(const QString& target, int occurrence);
    void addressFollowed(const QString& address);
    void tagFollowed(const QString& tag);
    // With an empty target once the pointer has left it.
    void noteLinkHovered(const QString& target, QPoint globalPoint);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<markdown::Element> linkAt(QPointF point) const;
    bool isFollowedBy(const QMouseEvent& event, const markdown::Element& link) const;
    void hover(const std::optional<markdown::Element>& link, QPoint globalPoint);
    void goToFootnote(const QString& label);

    NoteEditor& editor_;
    std::optional<Span> pressed_;
    QString hovered_;
};

} // namespace satchel
