#pragma once

#include "app/editing/note_buffer.h"
#include "ui/page/layout_context.h"
#include "ui/page/lines.h"

namespace satchel {

// The part of a buffer's body that is in a viewport. Only that is laid out. The view is kept by the line at
// its top, so that nothing above can move it, and the heights of all other lines are estimates for the scroll
// bar. Places are those of the viewport.
class ScrolledPage {
public:
    struct Placed {
        QPointF origin;
        std::shared_ptr<const LineBox> box;
    };
    // A line by a position in it, and where its top is to be.
    struct Pin {
        qsizetype position = 0;
        qreal top = 0;
    };

    explicit ScrolledPage(Resources& resources);

    void show(NoteBuffer* buffer);
    // Call it once the buffer has made the change.
    void follow(const TextChange& change);
    void setLook(const Look& look, qreal height);
    void changeState(const std::function<void(ViewState&)>& change);
    // A resource or the tree has changed.
    void forgetLayout();

    const QString& text() const;
    const markdown::Document& treeAround(qsizetype position) const;
    const Lines& lines() const { return lines_; }
    const Look& look() const { return look_; }
    const ViewState& state() const { return state_; }
    Shaper& shaper() { return *shaper_; }

    std::shared_ptr<const LineBox> box(qsizetype index);
    // As it is with the selection elsewhere.
    LineBox restingBox(qsizetype index);
    // The next or the previous line that is not folded away.
    std::optional<qsizetype> lineBeside(qsizetype index, int step) const;
    std::vector<Placed> visible();
    Placed placed(qsizetype position);
    QRectF caretRect(qsizetype position, std::optional<int> ahead = std::nullopt);
    qsizetype positionAt(QPointF point);

    Pin top() const { return {lines_.startOf(top_), -offset_}; }
    Pin pin(qsizetype position) { return {position, placed(position).origin.y()}; }
    // Where the top of its line was, if that could be seen. It lays nothing out.
    std::optional<qreal> knownTopOf(qsizetype position) const;
    void scrollTo(const Pin& pin);
    void scrollBy(qreal pixels) { scrollTo({top().position, top().top - pixels}); }
    // Scrolls as little as it takes, also within a wide table.
    void reveal(qsizetype position);
    // For the scroll bar.
    qreal scrolled() const { return heightOf(0, top_) + offset_; }
    qreal mostScrolled() const;
    void scrollToEstimate(qreal scrolled);

    // Each hides the lines from the end of one to the end of a later one.
    const std::vector<Span>& folds() const { return folds_; }
    void setFolds(std::vector<Span> folds);

private:
    LineBox layOut(qsizetype index, const ViewState& state);
    const Span* foldOver(qsizetype index) const;
    // The line beside this one, or beside all those that are hidden with it.
    std::optional<qsizetype> stepFrom(qsizetype index, int step);
    void estimate(Span lines);
    void normalise();
    qreal heightOf(qsizetype from, qsizetype to) const;
    // The last line need not stay at the very foot.
    qreal roomBelow() const { return std::round(height_ / 4); }

    Resources& resources_;
    NoteBuffer* buffer_ = nullptr;
    Look look_;
    qreal height_ = 0;
    std::optional<Shaper> shaper_;
    ViewState state_;
    LayoutMemory memory_;
    Lines lines_;
    std::vector<int> heights_;
    std::map<qsizetype, std::shared_ptr<const LineBox>> boxes_;
    std::vector<Span> folds_;
    qsizetype top_ = 0;
    // How much of the top line is above the viewport.
    qreal offset_ = 0;
};

} // namespace satchel
