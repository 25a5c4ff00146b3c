#pragma once

#include "ui/page/layout_context.h"

namespace satchel {

// Draws the quotes, callouts, items and <details> that a line lies in. It narrows the line before its content
// is laid out, and adds their bars, tints and markers afterwards.
class Containers {
public:
    Containers(LineDraft& line, const markdown::Element* heading);

    // The lines that one of them hides, if this is among them.
    std::optional<Span> hidden() const { return hidden_; }
    void finish();

private:
    // A container, and the room that the line had outside it.
    struct Level {
        const markdown::Element* element = nullptr;
        qreal left = 0;
        qreal right = 0;
        int listDepth = 0;
        bool isFolded = false;
    };

    void enterCallout(Level& level);
    void enterDetails(Span details);
    bool isFolded(Span block, qsizetype headEnd, bool startsFolded) const;
    void placePrefix();
    void addMarker(const Level& item);
    void finishCallout(const Level& level);
    void addFoldControl(qreal left, Span subject);
    // A square that is centred on the first row of text.
    QRectF squareAt(qreal centre, qreal side) const;

    LineDraft& line_;
    const LayoutContext& context_;
    const markdown::Element* heading_;
    std::vector<Level> levels_;
    // Of the <details> whose summary the line is: its place, and whether it is folded.
    std::optional<std::tuple<Span, qreal, bool>> summary_;
    // The markers are shown as they are written, hanging before the text.
    std::optional<Field> prefix_;
    std::optional<Span> hidden_;
};

} // namespace satchel
