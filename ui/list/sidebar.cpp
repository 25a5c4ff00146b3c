#include "ui/list/sidebar.h"

#include "ui/list/note_delegate.h"
#include "ui/list/note_list_pane.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>

namespace satchel {
namespace {

// In the order of Section, so that a row's number is its section.
constexpr std::array sectionIcons{Icon::Notes, Icon::Conflict, Icon::Trash};
constexpr int countRole = Qt::UserRole;
constexpr int iconSize = 18;

class SectionDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool warns = index.row() == static_cast<int>(Section::Conflicts);
        const QRect row = option.rect.adjusted(0, 1, 0, -1);
        painter->save();
        paintRowBackground(*painter, option, row);
        paintIcon(*painter, sectionIcons.at(index.row()),
                  QRect(row.left() + 8, row.center().y() - iconSize / 2 + 1, iconSize, iconSize),
                  warns        ? colors().warning
                  : isSelected ? colors().accent
                               : colors().quietText);
        const QRect text = row.adjusted(iconSize + 16, 0, -10, 0);
        if (const int count = index.data(countRole).toInt(); count > 0) {
            painter->setPen(warns ? colors().warning : colors().quietText);
            painter->drawText(text, Qt::AlignRight | Qt::AlignVCenter, QLocale().toString(count));
        }
        painter->setFont(scaled(option.font, 1.0, isSelected ? QFont::DemiBold : QFont::Normal));
        painter->setPen(colors().text);
        painter->drawText(text, Qt::AlignVCenter, index.data().toString());
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() + 13};
    }
};

} // namespace

Sidebar::Sidebar(QWidget* footer) : sections_(new QListWidget) {
    setBackgroundRole(QPalette::Midlight);
    setAutoFillBackground(true);
    setMinimumWidth(180);
    setFocusProxy(sections_);
    sections_->setObjectName(u"sections"_s);
    sections_->setAccessibleName(tr("Sections"));
    sections_->setItemDelegate(new SectionDelegate(sections_));
    sections_->setFrameShape(QFrame::NoFrame);
    sections_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    sections_->viewport()->setBackgroundRole(QPalette::Midlight);
    sections_->viewport()->setAttribute(Qt::WA_Hover);
    for (const Section section : {Section::All, Section::Conflicts, Section::Trash}) {
        sections_->addItem(sectionName(section));
    }
    choose(Section::All);
    setCounts({});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 10, 8, 8);
    column->addWidget(sections_, 1);
    column->addWidget(footer);
    connect(sections_, &QListWidget::currentRowChanged, this,
            [this](int row) { emit sectionChosen(static_cast<Section>(row)); });
}

void Sidebar::setCounts(const SectionCounts& counts) {
    for (int row = 0; const int count : {counts.all, counts.conflicts, counts.trash}) {
        sections_->item(row)->setData(countRole, count);
        sections_->item(row++)->setData(Qt::AccessibleDescriptionRole, tr("%n note(s)", nullptr, count));
    }
    const int conflicts = static_cast<int>(Section::Conflicts);
    if (counts.conflicts == 0 && sections_->currentRow() == conflicts) {
        choose(Section::All);
    }
    sections_->setRowHidden(conflicts, counts.conflicts == 0);
}

void Sidebar::choose(Section section) {
    sections_->setCurrentRow(static_cast<int>(section));
}

} // namespace satchel
