#include "ui/editor/link_clicks.h"

#include "app/library/attachments.h"
#include "app/markdown/pictures.h"
#include "app/markdown/scanning.h"
#include "ui/editor/note_editor.h"

#include <QMouseEvent>

namespace satchel {
namespace {

using markdown::Kind;

bool leadsSomewhere(const markdown::Element& element, QStringView text) {
    using enum Kind;
    constexpr std::array kinds{WikiLink, Embed, Link, Autolink, Tag, FootnoteReference};
    return std::ranges::count(kinds, element.kind) > 0 || markdown::pictureOf(element, text);
}

} // namespace

LinkClicks::LinkClicks(NoteEditor& editor) : QObject(&editor), editor_(editor) {
    editor.viewport()->installEventFilter(this);
    connect(&editor, &NoteEditor::selectionChanged, this, [this] { hover(std::nullopt, {}); });
}

std::optional<markdown::Element> LinkClicks::linkAtCaret() const {
    const auto elements = editor_.elementsIn({editor_.caret(), editor_.caret()});
    const auto found = std::ranges::find_if(
        elements, [this](const auto& each) { return leadsSomewhere(each, editor_.text()); });
    return found == elements.end() ? std::nullopt : std::optional(*found);
}

std::optional<markdown::Element> LinkClicks::linkAt(QPointF point) const {
    for (const auto& [top, line] : editor_.page().visible()) {
        const Field* field =
            point.y() >= top.y() && point.y() < top.y() + line->height ? line->fieldAt(point - top) : nullptr;
        if (field == nullptr) {
            continue;
        }
        const QPointF inside = point - top;
        for (const auto& [rect, figure] : field->figures()) {
            // An embed is followed by its title, and an attachment is opened by a double click.
            const bool isTitle = figure->kind == Figure::Kind::Embed &&
                                 inside.y() < rect.top() + 2 * editor_.page().shaper().em();
            if (rect.contains(inside) && !isTitle) {
                return std::nullopt;
            }
        }
        for (const markdown::Element& element : editor_.elementsIn(field->source())) {
            if (leadsSomewhere(element, editor_.text()) &&
                std::ranges::any_of(field->rectsOf(element.range),
                                    [inside](const QRectF& rect) { return rect.contains(inside); })) {
                return element;
            }
        }
    }
    return std::nullopt;
}

bool LinkClicks::isFollowedBy(const QMouseEvent& event, const markdown::Element& link) const {
    const QStringView text = editor_.text();
    const auto& selection = editor_.page().state().selection;
    const Span edited = editor_.mode() == PageMode::Source ? Span{markdown::lineStart(text, link.range.begin),
                                                                  markdown::lineEnd(text, link.range.end)}
                                                           : link.range;
    const bool isEdited = selection && selection->begin <= edited.end && selection->end >= edited.begin;
    return event.modifiers() == Qt::ControlModifier || (event.modifiers() == Qt::NoModifier && !isEdited);
}

void LinkClicks::hover(const std::optional<markdown::Element>& link, QPoint globalPoint) {
    if (const QString target = link && link->kind == Kind::WikiLink ? link->value : QString();
        std::exchange(hovered_, target) != target) {
        emit noteLinkHovered(target, globalPoint);
    }
}

bool LinkClicks::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isPress = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if (type == QEvent::Leave || type == QEvent::Wheel || isPress) {
        hover(std::nullopt, {});
    }
    if (!isPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease) {
        return false;
    }
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    auto link = linkAt(mouse.position());
    if (type == QEvent::MouseButtonRelease) {
        if (const auto pressed = std::exchange(pressed_, std::nullopt); link && link->range == pressed) {
            follow(*link);
        }
        return false;
    }
    link = link && isFollowedBy(mouse, *link) ? link : std::nullopt;
    if (isPress) {
        pressed_ = link && mouse.button() == Qt::LeftButton ? std::optional(link->range) : std::nullopt;
    } else if (mouse.buttons() == Qt::NoButton) {
        hover(link, mouse.globalPosition().toPoint());
        if (link) {
            editor_.viewport()->setCursor(Qt::PointingHandCursor);
        }
        return link.has_value();
    }
    return pressed_.has_value();
}

void LinkClicks::follow(const markdown::Element& link) {
    if (link.kind == Kind::WikiLink || link.kind == Kind::Embed) {
        const auto occurrence = std::ranges::count_if(
            editor_.elementsIn({0, link.range.begin}), [&](const markdown::Element& each) {
                return (each.kind == Kind::WikiLink || each.kind == Kind::Embed) &&
                       each.range.begin < link.range.begin && each.value == link.value;
            });
        emit noteLinkFollowed(link.value, static_cast<int>(occurrence));
    } else if (link.kind == Kind::Tag) {
        emit tagFollowed(link.value);
    } else if (link.kind == Kind::FootnoteReference) {
        goToFootnote(link.value);
    } else {
        const auto picture = markdown::pictureOf(link, editor_.text());
        emit addressFollowed(picture ? picture->address : link.value);
    }
}

void LinkClicks::goToFootnote(const QString& label) {
    for (const markdown::Element& each : editor_.elementsIn({0, editor_.text().size()})) {
        if (each.kind == Kind::Footnote && each.value.compare(label, Qt::CaseInsensitive) == 0) {
            editor_.select(each.content.begin, each.content.begin);
            return;
        }
    }
}

} // namespace satchel
