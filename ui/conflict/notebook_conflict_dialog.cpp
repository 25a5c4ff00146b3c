#include "ui/conflict/notebook_conflict_dialog.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>

namespace satchel {
namespace {

// Either end of a path can be what tells it from another.
QString shortened(const QString& path, const QFontMetrics& metrics, int characters) {
    return metrics.elidedText(path, Qt::ElideMiddle, characters * metrics.averageCharWidth());
}

} // namespace

NotebookConflictDialog::NotebookConflictDialog(const NotebookConflict& conflict, QWidget* parent)
    : QDialog(parent) {
    setObjectName(u"notebookConflict"_s);
    setWindowTitle(tr("Resolve Conflicts"));
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel* headline = makeHeading({}, 1.2);
    headline->setObjectName(u"headline"_s);
    headline->setWordWrap(true);
    headline->setText(
        tr("The notebook “%1” was renamed or moved on two devices")
            .arg(shortened(conflict.base.value_or(conflict.mine), headline->fontMetrics(), 30)));

    auto* choices = new QGridLayout;
    choices->setHorizontalSpacing(20);
    choices->setVerticalSpacing(2);
    choices->setColumnStretch(0, 1);
    addChoice(*choices, Side::Mine, tr("This device"), conflict.mine);
    addChoice(*choices, Side::Theirs,
              conflict.theirDevice.isEmpty() ? Message::tr("Another device") : conflict.theirDevice,
              conflict.theirs);

    QPushButton* later = makeButton(tr("Later"), u"later"_s);
    connect(later, &QPushButton::clicked, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(8);
    column->addWidget(headline);
    column->addWidget(
        makeQuietLabel(tr("Choose one for all your devices. Its notes stay in it either way.")));
    column->addLayout(choices);
    column->addSpacing(12);
    column->addWidget(later, 0, Qt::AlignLeft);
    // A key that was meant for the note must not choose.
    later->setFocus();
    const int wide = fontMetrics().averageCharWidth() * 76;
    resize(wide, heightForWidth(wide));
}

void NotebookConflictDialog::addChoice(QGridLayout& grid, Side side, const QString& device,
                                       const QString& path) {
    const bool isMine = side == Side::Mine;
    QLabel* name = makeLabel({}, isMine ? u"myPath"_s : u"theirPath"_s);
    name->setFont(scaled(font(), 1.0, QFont::DemiBold));
    name->setText(shortened(path, name->fontMetrics(), 120));
    name->setWordWrap(true);
    QPushButton* use =
        isMine ? makeButton(tr("Use &Mine"), u"replace"_s) : makeButton(tr("Use &Theirs"), u"discard"_s);
    use->setAccessibleDescription(path);
    addShortcut(*use, Qt::CTRL | (isMine ? Qt::Key_1 : Qt::Key_2));
    connect(use, &QPushButton::clicked, this, [this, side] {
        accept();
        emit chosen(side);
    });
    const int row = grid.rowCount();
    grid.setRowMinimumHeight(row, 10);
    grid.addWidget(makeQuietLabel(excerpt(device, fontMetrics(), 40)), row + 1, 0);
    grid.addWidget(name, row + 2, 0);
    grid.addWidget(use, row + 1, 1, 2, 1);
}

} // namespace satchel
