#pragma once

#include "ui/page/layout_context.h"
#include "ui/page/lines.h"

namespace satchel {

// A text that does not change, with no comments in it, whose lines are laid out one by one.
class FixedText {
public:
    FixedText(const op::LinkedNote& note, Look look, Shaper& shaper, Resources& resources,
              const op::EmbedPath& within);
    Q_DISABLE_COPY_MOVE(FixedText)
    ~FixedText() = default;

    qsizetype lineCount() const { return lines_.count(); }
    // What it embeds takes its lines from the budget.
    LineBox layOut(qsizetype index, const std::shared_ptr<qsizetype>& budget);

private:
    QString text_;
    markdown::Document tree_;
    std::vector<Span> details_;
    Lines lines_;
    Look look_;
    ViewState state_;
    LayoutMemory memory_;
    LayoutContext context_;
};

// A note that is shown within another, or beside a link to it. It is laid out at once, as far as the budget
// of lines goes.
class WholePage {
public:
    static std::shared_ptr<qsizetype> usualBudget(PageMode mode);

    WholePage(op::LinkedNote note, const Look& look, Shaper& shaper, Resources& resources,
              const op::EmbedPath& within, const std::shared_ptr<qsizetype>& budget);

    qreal height() const { return height_; }
    std::vector<qreal> breaks() const;
    void paint(QPainter& painter) const;

private:
    const Colors& colors_;
    std::vector<LineBox> boxes_;
    qreal height_ = 0;
};

} // namespace satchel
