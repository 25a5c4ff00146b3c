#include "ui/editor/markdown_clicks.h"

#include "app/notes/wiki_links.h"
#include "ui/editor/note_editor.h"

namespace satchel {

MarkdownClicks::MarkdownClicks(NoteEditor& editor) : QObject(&editor), editor_(editor) {
    editor.viewport()->setMouseTracking(true);
    editor.viewport()->installEventFilter(this);
}

std::optional<MarkdownClicks::Target> MarkdownClicks::targetAt(const QTextCursor& cursor) const {
    using enum markdown::Kind;
    constexpr std::array clickable{TaskBox, WikiLink, Embed, Link, Autolink, Image};
    for (const Target& element : editor_.elementsIn({cursor.position(), cursor.position()})) {
        if (std::ranges::count(clickable, element.kind) > 0) {
            return element;
        }
    }
    return std::nullopt;
}

std::optional<MarkdownClicks::Target> MarkdownClicks::targetUnder(const QMouseEvent& event) const {
    const QTextCursor cursor = editor_.cursorForPosition(event.pos());
    // Beside or below the text, Qt gives the nearest position.
    const int reach = editor_.fontMetrics().averageCharWidth();
    if (!editor_.cursorRect(cursor).adjusted(-reach, 0, reach, 0).contains(event.pos())) {
        return std::nullopt;
    }
    const auto target = targetAt(cursor);
    const bool isEditing = editor_.hasFocus() && cursor.block() == editor_.textCursor().block();
    const bool counts =
        target &&
        (event.modifiers() == Qt::ControlModifier ||
         (event.modifiers() == Qt::NoModifier && (target->kind == markdown::Kind::TaskBox || !isEditing)));
    return counts ? target : std::nullopt;
}

bool MarkdownClicks::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isPress = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if (!isPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease) {
        return false;
    }
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    const auto target = targetUnder(mouse);
    if (type == QEvent::MouseMove) {
        editor_.viewport()->setCursor(target && (pressed_ || mouse.buttons() == Qt::NoButton)
                                          ? Qt::PointingHandCursor
                                          : Qt::IBeamCursor);
        return pressed_.has_value();
    }
    if (isPress) {
        pressed_ = mouse.button() == Qt::LeftButton ? target : std::nullopt;
        return pressed_.has_value();
    }
    const auto pressed = std::exchange(pressed_, std::nullopt);
    if (pressed &&
        targetAt(editor_.cursorForPosition(mouse.pos())).value_or(Target{}).range == pressed->range) {
        act(*pressed);
    }
    return pressed.has_value();
}

void MarkdownClicks::followAtCaret() {
    if (const auto target = targetAt(editor_.textCursor())) {
        act(*target);
    }
}

void MarkdownClicks::act(const Target& target) {
    if (target.kind == markdown::Kind::TaskBox) {
        editor_.toggleTaskBox(target.range);
    } else if (target.kind == markdown::Kind::WikiLink || target.kind == markdown::Kind::Embed) {
        const auto occurrence = std::ranges::count_if(wikiLinksIn(editor_.text()), [&](const WikiLink& link) {
            return link.span.begin < target.range.begin && link.target == target.value;
        });
        emit noteLinkFollowed(target.value, static_cast<int>(occurrence));
    } else {
        emit addressFollowed(target.value);
    }
}

} // namespace satchel
