#include "ui/editor/scrolled_page.h"

#include "app/editing/positions.h"
#include "app/markdown/scanning.h"
#include "ui/page/line_layout.h"
#include "ui/page/whole_page.h"

#include <numeric>

namespace satchel {
namespace {

constexpr size_t mostKeptBoxes = 400;

} // namespace

ScrolledPage::ScrolledPage(Resources& resources)
    : resources_(resources), shaper_(std::in_place, look_.font, Shaper::Device::Screen) {
    show(nullptr);
}

const QString& ScrolledPage::text() const {
    static const QString none;
    return buffer_ != nullptr ? buffer_->text().body : none;
}

const markdown::Document& ScrolledPage::treeAround(qsizetype position) const {
    static const markdown::Document none;
    return buffer_ != nullptr ? buffer_->tree().around(position) : none;
}

void ScrolledPage::show(NoteBuffer* buffer) {
    buffer_ = buffer;
    lines_ = Lines(text());
    state_ = {};
    memory_ = {};
    folds_.clear();
    boxes_.clear();
    heights_.assign(lines_.count(), 0);
    estimate({0, lines_.count()});
    top_ = 0;
    offset_ = 0;
}

void ScrolledPage::follow(const TextChange& change) {
    qsizetype top = lines_.startOf(top_);
    for (const TextEdit& edit : change.body) {
        const auto moved = [&edit](qsizetype position) {
            return positionAfter(edit, position, Sticks::ToNext);
        };
        top = positionAfter(edit, top,
                            change.cause == TextChange::Cause::Edit ? Sticks::ToPrevious : Sticks::ToNext);
        for (const qsizetype start : std::exchange(state_.toggled, {})) {
            state_.toggled.insert(moved(start));
        }
        for (const auto& [start, offset] : std::exchange(state_.tableOffsets, {})) {
            state_.tableOffsets[moved(start)] = offset;
        }
        for (Span& fold : folds_) {
            const bool isCut = edit.replaced.begin <= fold.begin && fold.begin <= edit.replaced.end &&
                               (edit.replaced.end > fold.begin || edit.text.contains(u'\n'));
            fold = isCut ? Span() : spanAfter(edit.replaced, edit.text.size(), fold);
        }
    }
    const Hunk changed = lines_.update(text(), change.stretch);
    heights_.insert(
        heights_.erase(heights_.begin() + changed.before.begin, heights_.begin() + changed.before.end),
        changed.after.size(), 0);
    const size_t opened = std::erase_if(folds_, [this](Span fold) {
        return fold.size() == 0 || markdown::charAt(text(), fold.end) != u'\n';
    });
    estimate(opened > 0 ? Span{0, lines_.count()} : changed.after);
    top_ = lines_.indexAt(top);
    memory_.columnWidths.clear();
    boxes_.clear();
}

void ScrolledPage::setLook(const Look& look, qreal height) {
    const bool isRewrapped = look.font != look_.font || look.width != look_.width;
    if (look.font != look_.font) {
        shaper_.emplace(look.font, Shaper::Device::Screen);
    }
    look_ = look;
    height_ = height;
    forgetLayout();
    if (isRewrapped) {
        estimate({0, lines_.count()});
    }
}

void ScrolledPage::changeState(const std::function<void(ViewState&)>& change) {
    change(state_);
    boxes_.clear();
}

void ScrolledPage::forgetLayout() {
    memory_.columnWidths.clear();
    memory_.embeds.clear();
    boxes_.clear();
}

void ScrolledPage::setFolds(std::vector<Span> folds) {
    folds_ = std::move(folds);
    estimate({0, lines_.count()});
    boxes_.clear();
}

void ScrolledPage::estimate(Span lines) {
    const auto rowHeight = static_cast<int>(shaper_->lineHeight({}));
    const qsizetype rowLength = std::max(qRound(look_.width / shaper_->em() * 2), 10);
    for (qsizetype index = lines.begin; index < lines.end; ++index) {
        const qsizetype length =
            (index + 1 < lines_.count() ? lines_.startOf(index + 1) : text().size()) - lines_.startOf(index);
        heights_[index] =
            foldOver(index) != nullptr ? 0 : rowHeight * static_cast<int>(1 + length / rowLength);
    }
}

qreal ScrolledPage::heightOf(qsizetype from, qsizetype to) const {
    return static_cast<qreal>(std::reduce(heights_.begin() + from, heights_.begin() + to, qint64{0}));
}

const Span* ScrolledPage::foldOver(qsizetype index) const {
    const qsizetype start = lines_.startOf(index);
    const auto fold =
        std::ranges::find_if(folds_, [start](Span each) { return each.begin < start && start <= each.end; });
    return fold == folds_.end() ? nullptr : &*fold;
}

std::optional<qsizetype> ScrolledPage::lineBeside(qsizetype index, int step) const {
    for (index += step; index >= 0 && index < lines_.count();) {
        const Span* fold = foldOver(index);
        if (fold == nullptr) {
            return index;
        }
        index = step > 0 ? lines_.indexAt(fold->end) + 1 : lines_.indexAt(fold->begin);
    }
    return std::nullopt;
}

std::optional<qsizetype> ScrolledPage::stepFrom(qsizetype index, int step) {
    if (const Span hidden = box(index)->hidden; hidden.size() > 0) {
        const Span indexes{lines_.indexAt(hidden.begin), lines_.indexAt(hidden.end)};
        std::fill_n(heights_.begin() + indexes.begin, indexes.size() + 1, 0);
        index = step > 0 ? indexes.end : indexes.begin;
    }
    return lineBeside(index, step);
}

LineBox ScrolledPage::layOut(qsizetype index, const ViewState& state) {
    const Span line = lines_.spanOf(index, text());
    PageText page{{}, text(), treeAround(line.begin)};
    if (buffer_ != nullptr) {
        page.note = buffer_->id();
        page.comments = buffer_->tree().comments();
        page.details = buffer_->tree().details();
    }
    return foldOver(index) != nullptr ? LineBox{.line = line, .isSkipped = true}
                                      : layOutLine({page,
                                                    look_,
                                                    state,
                                                    *shaper_,
                                                    resources_,
                                                    memory_,
                                                    {{page.note}},
                                                    WholePage::usualBudget(look_.mode)},
                                                   line);
}

std::shared_ptr<const LineBox> ScrolledPage::box(qsizetype index) {
    auto& known = boxes_[index];
    if (!known) {
        known = std::make_shared<LineBox>(layOut(index, state_));
        heights_[index] = qCeil(known->height);
    }
    return known;
}

LineBox ScrolledPage::restingBox(qsizetype index) {
    return layOut(index, {.toggled = state_.toggled, .tableOffsets = state_.tableOffsets});
}

std::vector<ScrolledPage::Placed> ScrolledPage::visible() {
    std::vector<Placed> all;
    qreal top = -offset_;
    for (std::optional index = top_; index && top < height_; index = stepFrom(*index, 1)) {
        all.push_back({{look_.margin, top}, box(*index)});
        top += heights_[*index];
    }
    if (boxes_.size() > mostKeptBoxes + all.size()) {
        std::erase_if(boxes_, [&](const auto& each) {
            return each.first < top_ || each.second->line.begin > all.back().box->line.begin;
        });
    }
    return all;
}

ScrolledPage::Placed ScrolledPage::placed(qsizetype position) {
    const qsizetype index = lines_.indexAt(position);
    auto own = box(index);
    visible();
    return {{look_.margin, (index >= top_ ? heightOf(top_, index) : -heightOf(index, top_)) - offset_},
            std::move(own)};
}

QRectF ScrolledPage::caretRect(qsizetype position, std::optional<int> ahead) {
    const auto [origin, line] = placed(position);
    const Field* field = line->fieldFor(position);
    return (field != nullptr ? field->caretRect(position, ahead) : QRectF(0, 0, 0, shaper_->em()))
        .translated(origin);
}

qsizetype ScrolledPage::positionAt(QPointF point) {
    std::optional<Placed> nearest;
    for (const Placed& line : visible()) {
        if (!line.box->fields.empty() && (!nearest || line.origin.y() <= point.y())) {
            nearest = line;
        }
    }
    if (!nearest ||
        (nearest->box->line.end == text().size() && point.y() > nearest->origin.y() + nearest->box->height)) {
        return nearest || top_ == 0 ? text().size() : lines_.startOf(top_);
    }
    return nearest->box->fieldAt(point - nearest->origin)->positionAt(point - nearest->origin);
}

std::optional<qreal> ScrolledPage::knownTopOf(qsizetype position) const {
    const qsizetype index = lines_.indexAt(position);
    const qreal top = index >= top_ ? heightOf(top_, index) - offset_ : height_;
    return top < height_ ? std::optional(top) : std::nullopt;
}

void ScrolledPage::normalise() {
    const auto heightAt = [this](qsizetype index) { return qCeil(box(index)->height); };
    for (std::optional<qsizetype> above; offset_ < 0 && (above = stepFrom(top_, -1));) {
        top_ = *above;
        offset_ += heightAt(top_);
    }
    // At the very top, lines without height stay in view, since they may get one.
    for (std::optional<qsizetype> below;
         offset_ > 0 && offset_ >= heightAt(top_) && (below = stepFrom(top_, 1));) {
        offset_ -= heightAt(std::exchange(top_, *below));
    }
    offset_ = std::max<qreal>(offset_, 0);
    if (offset_ == 0 && heightOf(0, top_) == 0) {
        top_ = 0;
    }
}

void ScrolledPage::scrollTo(const Pin& pin) {
    top_ = lines_.indexAt(pin.position);
    offset_ = -std::round(pin.top);
    normalise();
    const std::vector<Placed> shown = visible();
    const qreal bottom = shown.empty() ? height_ : shown.back().origin.y() + qCeil(shown.back().box->height);
    if (bottom < height_ - roomBelow()) {
        offset_ -= height_ - roomBelow() - bottom;
        normalise();
    }
}

void ScrolledPage::reveal(qsizetype position) {
    const auto [origin, line] = placed(position);
    const QRectF caret = caretRect(position);
    if (const auto& window = line->window) {
        const qreal x = caret.x() - origin.x();
        const qreal room = 2 * shaper_->em();
        if (const qreal beyond = x - std::clamp(x, window->left + room,
                                                std::max(window->right, window->left + 2 * room) - room);
            beyond != 0) {
            changeState(
                [&](ViewState& state) { state.tableOffsets[window->table] = window->offset + beyond; });
        }
    }
    const qreal room = std::min(shaper_->em() * 1.5, height_ / 4);
    const bool isFar = caret.top() < -height_ / 2 || caret.top() > height_ * 1.5;
    const qreal wanted =
        isFar ? height_ / 2 : std::max(room / 2, std::min(caret.top(), height_ - caret.height() - room));
    scrollTo({position, origin.y() + wanted - caret.top()});
}

qreal ScrolledPage::mostScrolled() const {
    return std::max(heightOf(0, lines_.count()) + roomBelow() - height_, scrolled());
}

void ScrolledPage::scrollToEstimate(qreal scrolled) {
    qsizetype index = 0;
    const bool isEnd = scrolled > 0 && scrolled >= mostScrolled();
    for (; index + 1 < lines_.count() && (isEnd || (scrolled > 0 && scrolled >= heights_[index])); ++index) {
        scrolled -= heights_[index];
    }
    scrollTo({lines_.startOf(index), isEnd ? -box(index)->height : -scrolled});
}

} // namespace satchel
