#include "ui/page/whole_page.h"

#include "app/markdown/html_tags.h"
#include "ui/page/line_layout.h"

#include <QPainter>

namespace satchel {
namespace {

// A line takes one from the budget, and one more for so many characters.
constexpr qsizetype charactersPerRow = 80;

} // namespace

FixedText::FixedText(const op::LinkedNote& note, Look look, Shaper& shaper, Resources& resources,
                     const op::EmbedPath& within)
    : text_(note.text.value_or(QString())), tree_(text_), details_(markdown::detailsIn(text_)), lines_(text_),
      look_(std::move(look)),
      context_{{note.id, text_, tree_, {}, details_}, look_, state_, shaper, resources, memory_,
               within + op::EmbedPath{note}} {}

LineBox FixedText::layOut(qsizetype index, const std::shared_ptr<qsizetype>& budget) {
    context_.embedBudget = budget;
    return layOutLine(context_, lines_.spanOf(index, text_));
}

std::shared_ptr<qsizetype> WholePage::usualBudget(PageMode mode) {
    return std::make_shared<qsizetype>(mode == PageMode::Print ? 20'000 : 300);
}

WholePage::WholePage(op::LinkedNote note, const Look& look, Shaper& shaper, Resources& resources,
                     const op::EmbedPath& within, const std::shared_ptr<qsizetype>& budget)
    : colors_(*look.colors) {
    const qsizetype length = note.text->size();
    note.text->truncate(*budget * charactersPerRow);
    FixedText text(note, look, shaper, resources, within);
    while (std::ssize(boxes_) < text.lineCount() && *budget > 0) {
        const LineBox& box = boxes_.emplace_back(text.layOut(std::ssize(boxes_), budget));
        *budget -= 1 + box.line.size() / charactersPerRow;
        height_ += box.height;
    }
    if (!boxes_.empty() && boxes_.back().line.end < length) {
        height_ +=
            boxes_
                .emplace_back(
                    FixedText({note.id, {}, u"…"_s}, look, shaper, resources, within).layOut(0, budget))
                .height;
    }
}

std::vector<qreal> WholePage::breaks() const {
    std::vector<qreal> all;
    for (qreal top = 0; const LineBox& box : boxes_) {
        std::ranges::transform(box.breaks(), std::back_inserter(all), [top](qreal y) { return top + y; });
        top += box.height;
    }
    return all;
}

void WholePage::paint(QPainter& painter) const {
    for (const LineBox& box : boxes_) {
        if (!painter.hasClipping() ||
            (painter.clipBoundingRect().top() < box.height - 1 && painter.clipBoundingRect().bottom() > 1)) {
            box.paint(painter, colors_);
        }
        painter.translate(0, box.height);
    }
}

} // namespace satchel
