#include "ui/conflict/conflict_page.h"

#include "ui/compare/comparison_view.h"
#include "ui/conflict/conflict_words.h"
#include "ui/conflict/result_pane.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QEvent>
#include <QGridLayout>

namespace satchel {

ConflictPage::ConflictPage(ConflictView conflict)
    : conflict_(std::move(conflict)), versions_(new ComparisonView), result_(new ResultPane(conflict_)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(versions_, 5);
    column->addWidget(result_, 4);
    column->addLayout(makeExits());
    // Against a deletion there is nothing to merge.
    result_->setHidden(conflict_.deleter.has_value());
    setFocusProxy(conflict_.deleter ? static_cast<QWidget*>(usualExit_) : result_);

    const auto enableExit = [this] { usualExit_->setEnabled(conflict_.deleter || result_->isResolved()); };
    connect(result_, &ResultPane::progressed, this, enableExit);
    connect(result_, &ResultPane::overlapShown, versions_, &ComparisonView::reveal);
    connect(result_, &ResultPane::refused, this, &ConflictPage::refused);
    enableExit();
}

bool ConflictPage::wasTypedIn() const {
    return result_->wasTypedIn();
}

void ConflictPage::showAncestor(bool shown) {
    const auto named = [](const QString& device) { return device.isEmpty() ? tr("This device") : device; };
    const Conflict& versions = conflict_.versions;
    const bool isTheirMerge = versions.merged && versions.theirs.id == versions.merged->id;
    std::vector<ComparisonView::Column> columns{
        {u"mine"_s, named(conflict_.myDevice), longTime(versions.mine.time), Tint::Mine},
        {u"theirs"_s, isTheirMerge ? tr("Merged") : named(conflict_.theirDevice),
         longTime(versions.theirs.time), Tint::Theirs}};
    if (shown && conflict_.withAncestor) {
        columns.insert(columns.begin() + 1,
                       {u"ancestor"_s, tr("Original"), tr("Before both changes"), Tint::Neutral});
    }
    versions_->present(columns.size() == 2 ? conflict_.sides : *conflict_.withAncestor, columns);
}

QLayout* ConflictPage::makeExits() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    QPushButton* later = makeButton(tr("Later"), u"later"_s);
    connect(later, &QPushButton::clicked, this, &ConflictPage::postponed);
    grid->addWidget(later, 0, 0);
    grid->setColumnStretch(1, 1);
    for (int column = 2; const Exit& exit : exitsOf(conflict_)) {
        QLabel* caption = makeQuietLabel(exit.effect);
        caption->setFont(scaled(font(), 0.9));
        caption->setAlignment(Qt::AlignHCenter);
        caption->setWordWrap(false);
        QPushButton* button = usualExit_ = makeButton(exit.label, exit.objectName);
        button->setAccessibleDescription(exit.effect);
        button->setMinimumWidth(fontMetrics().averageCharWidth() * 19);
        button->installEventFilter(this);
        grid->addWidget(button, 0, column);
        grid->addWidget(caption, 1, column++);
        connect(button, &QPushButton::clicked, this,
                [this, resolution = exit.resolution] { emit chosen(resolution, result_->result()); });
    }
    // Enter in the result makes a new line.
    addShortcut(*usualExit_, Qt::CTRL | Qt::Key_Return);
    return grid;
}

// The second click would land on the next conflict, unseen.
bool ConflictPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::MouseButtonDblClick;
}

void ConflictPage::showEvent(QShowEvent* /*event*/) {
    usualExit_->setDefault(true);
}

} // namespace satchel
