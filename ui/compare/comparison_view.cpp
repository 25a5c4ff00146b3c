#include "ui/compare/comparison_view.h"

#include "ui/compare/legend.h"
#include "ui/compare/ribbons.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace satchel {
namespace {

constexpr int boxInset = 3;
// The rows above and below the panes hold the box's outline.
enum Row { Headings, Details, AbovePanes, Panes, BelowPanes, LegendRow };

// What sets a version apart from the others, besides its body.
QStringList detailsOf(const ShownVersion& version, const std::vector<ShownVersion>& all,
                      const QFontMetrics& metrics) {
    using Place = ShownVersion::Place;
    const auto differ = [&](const auto& field) {
        return version.place != Place::Deleted && std::ranges::any_of(all, [&](const ShownVersion& other) {
                   return other.place != Place::Deleted &&
                          std::invoke(field, other) != std::invoke(field, version);
               });
    };
    const auto named = [&](const QString& pattern, const QString& value, const QString& none) {
        return value.isEmpty() ? none : pattern.arg(excerpt(value, metrics, 80));
    };
    QStringList details;
    if (differ([](const ShownVersion& one) { return one.text.title; })) {
        details += named(ComparisonView::tr("Title: %1"), version.text.title, ComparisonView::tr("No title"));
    }
    if (differ(&ShownVersion::notebook)) {
        details +=
            named(ComparisonView::tr("Notebook: %1"), version.notebook, ComparisonView::tr("No notebook"));
    }
    if (differ(&ShownVersion::tags)) {
        details +=
            named(ComparisonView::tr("Tags: %1"), version.tags.join(", "_L1), ComparisonView::tr("No tags"));
    }
    if (differ(&ShownVersion::isPinned)) {
        details += version.isPinned ? ComparisonView::tr("Pinned") : ComparisonView::tr("Not pinned");
    }
    if (version.place == Place::Trash) {
        details += ComparisonView::tr("In the trash");
    }
    return details;
}

std::vector<Span> spansOf(const Comparison& comparison, size_t version,
                          std::vector<Hunk> Difference::* grain) {
    std::vector<Span> spans;
    if (version > 0) {
        std::ranges::transform(comparison.differences[version - 1].*grain, std::back_inserter(spans),
                               &Hunk::after);
    }
    if (version < comparison.differences.size()) {
        std::ranges::transform(comparison.differences[version].*grain, std::back_inserter(spans),
                               &Hunk::before);
    }
    return spans;
}

VersionMarks marksOf(const Comparison& comparison, size_t version) {
    return {spansOf(comparison, version, &Difference::lines),
            spansOf(comparison, version, &Difference::words),
            spansOf(comparison, version, &Difference::moves),
            comparison.overlaps.empty() ? std::nullopt : std::optional(comparison.overlaps[version])};
}

// On the pane's own side, its scroll bar would cut the ribbons off.
QScrollBar* makeOuterScrollBar(VersionPane& pane) {
    auto* outer = new QScrollBar;
    const auto copy = [outer, own = pane.verticalScrollBar()] {
        const QSignalBlocker copying(outer);
        outer->setRange(own->minimum(), own->maximum());
        outer->setPageStep(own->pageStep());
        outer->setValue(own->value());
    };
    QObject::connect(pane.verticalScrollBar(), &QScrollBar::rangeChanged, outer, copy);
    QObject::connect(&pane, &VersionPane::scrolled, outer, copy);
    QObject::connect(outer, &QScrollBar::valueChanged, pane.verticalScrollBar(), &QScrollBar::setValue);
    copy();
    return outer;
}

} // namespace

ComparisonView::ComparisonView() {
    (new QVBoxLayout(this))->setContentsMargins({});
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ComparisonView::clear() {
    delete std::exchange(content_, nullptr);
    panes_.clear();
    ribbons_.clear();
    changes_.clear();
    change_ = 0;
    update();
}

void ComparisonView::present(const Comparison& comparison, const std::vector<Column>& columns) {
    clear();
    content_ = new QWidget;
    auto* grid = new QGridLayout(content_);
    grid->setContentsMargins(boxInset, 0, boxInset, 0);
    grid->setSpacing(0);
    grid->setRowMinimumHeight(AbovePanes, boxInset + 6);
    grid->setRowMinimumHeight(BelowPanes, boxInset);
    grid->setRowStretch(Panes, 1);
    for (const Column& column : columns) {
        addColumn(*grid, comparison, column);
    }
    grid->addWidget(makeOuterScrollBar(*panes_.front()), Panes, 0);
    for (const auto grain : {&Difference::words, &Difference::moves}) {
        for (const Span& change : spansOf(comparison, 0, grain)) {
            changes_.push_back(change.begin);
        }
    }
    std::ranges::sort(changes_);
    grid->addWidget(new Legend(comparison), LegendRow, 0, 1, -1);
    layout()->addWidget(content_);
    if (isVisible()) {
        content_->show();
        layout()->activate();
        stepThroughChanges(0);
    }
}

void ComparisonView::addColumn(QGridLayout& grid, const Comparison& comparison, const Column& column) {
    const size_t index = panes_.size();
    const int place = 2 * static_cast<int>(index) + 1;
    const ShownVersion& version = comparison.versions.at(index);
    auto* pane =
        panes_.emplace_back(new VersionPane(version.text.body, column.tint, marksOf(comparison, index)));
    pane->setObjectName(column.objectName);
    pane->setAccessibleName(column.heading);
    pane->setPlaceholderText(version.place == ShownVersion::Place::Deleted ? tr("The note was deleted.")
                                                                           : tr("No text"));
    if (index + 1 < comparison.versions.size()) {
        pane->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
    connect(pane, &VersionPane::scrolled, pane, [this, index] { scrollWith(index); });

    QLabel* heading = makeHeading({}, 1.0);
    heading->setText(excerpt(column.heading, heading->fontMetrics(), 28));
    QLabel* remark = makeQuietLabel(column.remark);
    remark->setWordWrap(false);
    remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 0, 0, 0);
    row->setSpacing(8);
    row->addWidget(heading);
    row->addWidget(remark, 1);
    grid.addLayout(row, Headings, place);
    if (const QStringList details = detailsOf(version, comparison.versions, fontMetrics());
        !details.isEmpty()) {
        QLabel* label = makeLabel(details.join(u" · "_s), column.objectName + "Details"_L1);
        label->setContentsMargins(10, 2, 0, 0);
        label->setAlignment(Qt::AlignTop);
        grid.addWidget(label, Details, place);
    }
    grid.addWidget(pane, Panes, place);
    grid.setColumnStretch(place, 1);
    if (index > 0) {
        grid.addWidget(
            ribbons_.emplace_back(new Ribbons(*panes_[index - 1], *pane, comparison.differences[index - 1])),
            Panes, place - 1);
    }
}

void ComparisonView::scrollWith(size_t leader) {
    if (following_) {
        return;
    }
    const QScopedValueRollback following(following_, true);
    for (size_t pane = leader; pane < ribbons_.size(); ++pane) {
        ribbons_[pane]->follow(*panes_[pane]);
    }
    for (size_t pane = leader; pane > 0; --pane) {
        ribbons_[pane - 1]->follow(*panes_[pane]);
    }
}

void ComparisonView::stepThroughChanges(int by) {
    if (const qsizetype count = std::ssize(changes_); count > 0) {
        change_ = (change_ + by + count) % count;
        reveal(changes_[change_]);
    }
}

void ComparisonView::reveal(qsizetype position) {
    panes_.front()->centreOn(position);
}

void ComparisonView::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        stepThroughChanges(0);
    }
}

void ComparisonView::paintEvent(QPaintEvent* /*event*/) {
    if (!panes_.empty()) {
        QPainter painter(this);
        const QRect panes = panes_.front()->geometry().adjusted(0, -boxInset, 0, boxInset);
        paintBox(painter, QRect(0, panes.top(), width(), panes.height()), colors().page, colors().hairline);
    }
}

} // namespace satchel
