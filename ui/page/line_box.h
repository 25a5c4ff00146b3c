#pragma once

#include "ui/page/field.h"
#include "ui/theme/icons.h"

namespace satchel {

// A shape that is drawn behind a line's text.
struct Ornament {
    enum class Shape { Box, Disc, Ring, EmptyBox, TickedBox, Icon };

    Shape shape = Shape::Box;
    QRectF rect;
    QColor colour;
    // A box that goes on over several lines is round only at its ends.
    bool isRoundAbove = false;
    bool isRoundBelow = false;
    Icon icon = Icon::Info;
};

// A place that acts on a click.
struct Control {
    enum class Action { Tick, SwitchFlag, Disclose, Fold, CopyCode, TableMenu, ScrollTable };

    Action action = Action::Tick;
    QRectF rect;
    // What it acts on.
    Span subject;
    // Shown while the pointer or the caret is in its subject.
    std::optional<Icon> icon;
};

// The part of a wide table that can be seen.
struct TableWindow {
    qsizetype table = 0;
    qreal left = 0;
    qreal right = 0;
    qreal offset = 0;
    qreal mostOffset = 0;
};

// One line of the source as it is laid out, from its own top and the left of the column.
struct LineBox {
    // The last that holds the position, or else the nearest. None in a line that is hidden.
    const Field* fieldFor(qsizetype position) const;
    const Field* fieldAt(QPointF point) const;
    // The heights at which a page may end.
    std::vector<qreal> breaks() const;
    // For right-to-left text.
    void mirror(qreal width);

    // `marks` paints between the grounds and the text.
    void paint(QPainter& painter, const Colors& colors, const std::function<void()>& marks = {}) const;

    Span line;
    qreal height = 0;
    // In the order of their source.
    std::vector<Field> fields;
    // Text that the caret does not enter, such as an item's number.
    std::vector<Field> labels;
    std::vector<Ornament> ornaments;
    // These and the fields are cut off at the table's window.
    std::vector<Ornament> grid;
    std::vector<Control> controls;
    std::optional<TableWindow> window;
    // The caret steps from field to field, over what is between them.
    bool isGrid = false;
    // The caret steps over the whole line.
    bool isSkipped = false;
    // The lines that a folded callout hides, if this is one of them.
    Span hidden;
    // A page should not end after it.
    bool keepsWithNext = false;
};

} // namespace satchel
