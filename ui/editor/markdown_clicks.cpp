#include "ui/editor/markdown_clicks.h"

#include "app/library/links.h"
#include "app/writing/markdown_edits.h"
#include "ui/editor/markdown_highlighter.h"
#include "ui/editor/note_editor.h"

#include <QRegularExpression>

namespace satchel {

MarkdownClicks::MarkdownClicks(NoteEditor& editor) : QObject(&editor), editor_(editor) {
    editor.viewport()->setMouseTracking(true);
    editor.viewport()->installEventFilter(this);
}

std::optional<MarkdownClicks::Target> MarkdownClicks::targetAt(const QTextCursor& cursor) {
    const QTextBlock block = cursor.block();
    if (block.length() > MarkdownHighlighter::longestStyledLine || MarkdownHighlighter::isCode(block)) {
        return std::nullopt;
    }
    const QString line = block.text();
    std::vector<Target> targets;
    if (const auto box = taskBox(line)) {
        targets.push_back({Target::Kind::Box, *box});
    }
    for (const WikiLink& link : wikiLinksIn(line)) {
        targets.push_back({Target::Kind::Note, link.span, link.target});
    }
    static const QRegularExpression address(
        uR"((?|!?\[(?:[^\[\]\\]|\\.)*+\]\(<?((?:[^()\s>]|\([^()\s]*\))+)>?(?: [^()]*)?\)|\b(https?://[^\s<>]*[^\s<>.,;:!?)])))"_s);
    for (const auto& match : address.globalMatch(line)) {
        targets.push_back(
            {Target::Kind::Address, {match.capturedStart(), match.capturedEnd()}, match.captured(1)});
    }
    for (Target& target : targets) {
        target.span = {block.position() + target.span.begin, block.position() + target.span.end};
        if (target.span.begin <= cursor.position() && cursor.position() <= target.span.end) {
            return target;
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
         (event.modifiers() == Qt::NoModifier && (target->kind == Target::Kind::Box || !isEditing)));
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
        targetAt(editor_.cursorForPosition(mouse.pos())).value_or(Target{}).span == pressed->span) {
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
    if (target.kind == Target::Kind::Box) {
        editor_.tickBox(target.span);
    } else if (target.kind == Target::Kind::Note) {
        emit noteLinkFollowed(target.text);
    } else {
        emit addressFollowed(target.text);
    }
}

} // namespace satchel
