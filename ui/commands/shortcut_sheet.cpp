#include "ui/commands/shortcut_sheet.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace satchel {
namespace {

constexpr int placeRole = Qt::UserRole;

// Other keys type, or move the caret.
bool canBeShortcut(const QKeyEvent& key) {
    const bool isFunctionKey = key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35;
    return isFunctionKey ||
           key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace

ShortcutSheet::ShortcutSheet(Commands& commands, QWidget& window)
    : QDialog(&window), commands_(commands), filter_(new QLineEdit), rows_(new QTreeWidget),
      hint_(makeQuietLabel({}, u"shortcutHint"_s)), change_(makeButton(tr("&Change"), u"changeShortcut"_s)),
      remove_(makeButton(tr("Re&move"), u"removeShortcut"_s)),
      reset_(makeButton(tr("&Reset"), u"resetShortcut"_s)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keyboard Shortcuts"));
    filter_->setObjectName(u"shortcutFilter"_s);
    filter_->setPlaceholderText(tr("Find a command or a key"));
    filter_->setAccessibleName(filter_->placeholderText());
    rows_->setObjectName(u"shortcutRows"_s);
    rows_->setAccessibleName(windowTitle());
    rows_->setColumnCount(2);
    rows_->setHeaderHidden(true);
    rows_->setIndentation(0);
    rows_->setFrameShape(QFrame::NoFrame);
    rows_->header()->setStretchLastSection(false);
    rows_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    rows_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    rows_->installEventFilter(this);
    hint_->setMinimumHeight(2 * fontMetrics().height());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(10);
    column->addWidget(filter_);
    column->addWidget(rows_, 1);
    column->addWidget(hint_);
    column->addLayout(makeButtons());
    resize(QSize(520, 640).boundedTo(window.size()));

    connect(filter_, &QLineEdit::textChanged, this, &ShortcutSheet::refresh);
    connect(&commands, &Commands::shortcutsChanged, this, &ShortcutSheet::refresh);
    connect(rows_, &QTreeWidget::currentItemChanged, this, [this] { listen(false); });
    connect(rows_, &QTreeWidget::itemDoubleClicked, change_, &QPushButton::click);
    addRows();
    refresh();
    listen(false);
}

QLayout* ShortcutSheet::makeButtons() {
    QPushButton* close = makeButton(tr("Close"), u"closeShortcuts"_s);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(change_, &QPushButton::clicked, this, [this] { listen(true); });
    connect(remove_, &QPushButton::clicked, this, [this] { assign(QKeySequence()); });
    connect(reset_, &QPushButton::clicked, this, [this] { assign(std::nullopt); });
    change_->setDefault(true);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (QPushButton* button : {change_, remove_, reset_}) {
        row->addWidget(button);
    }
    row->addStretch();
    row->addWidget(close);
    return row;
}

void ShortcutSheet::addRows() {
    const int height = fontMetrics().height() + 8;
    QTreeWidgetItem* menu = nullptr;
    for (int place = -1; const Commands::Entry* entry : commands_.placed()) {
        ++place;
        // One with no words of its own stands for something else each time.
        if (entry->command.text.isEmpty()) {
            continue;
        }
        if (menu == nullptr || menu->text(0) != entry->menu) {
            menu = new QTreeWidgetItem(rows_, {entry->menu});
            menu->setFlags(Qt::ItemIsEnabled);
            menu->setFont(0, scaled(font(), 1.1, QFont::DemiBold));
            menu->setSizeHint(0, {0, height + 12});
            menu->setTextAlignment(0, Qt::AlignBottom);
            menu->setExpanded(true);
        }
        auto* row = new QTreeWidgetItem(menu, {entry->name()});
        row->setData(0, placeRole, place);
        row->setSizeHint(0, {0, height});
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    rows_->setItemsExpandable(false);
}

void ShortcutSheet::refresh() {
    for (int number = 0; number < rows_->topLevelItemCount(); ++number) {
        QTreeWidgetItem* menu = rows_->topLevelItem(number);
        bool hasMatch = false;
        for (int index = 0; index < menu->childCount(); ++index) {
            QTreeWidgetItem* row = menu->child(index);
            const Commands::Entry& entry = *commands_.placed().at(row->data(0, placeRole).toInt());
            row->setText(1, entry.action->shortcut().toString(QKeySequence::NativeText));
            row->setFont(
                1, scaled(font(), 1,
                          commands_.hasChosenShortcut(entry.command.id) ? QFont::DemiBold : QFont::Normal));
            row->setHidden(!(row->text(0) + u' ' + row->text(1))
                                .contains(filter_->text().trimmed(), Qt::CaseInsensitive));
            if (!row->isHidden() && (current() == nullptr || rows_->currentItem()->isHidden())) {
                rows_->setCurrentItem(row);
            }
            hasMatch = hasMatch || !row->isHidden();
        }
        menu->setHidden(!hasMatch);
    }
}

const Commands::Entry* ShortcutSheet::current() const {
    const QTreeWidgetItem* row = rows_->currentItem();
    return row == nullptr || row->parent() == nullptr || row->isHidden()
               ? nullptr
               : commands_.placed().at(row->data(0, placeRole).toInt());
}

void ShortcutSheet::listen(bool on) {
    const Commands::Entry* entry = current();
    isListening_ = on && entry != nullptr;
    change_->setEnabled(entry != nullptr);
    remove_->setEnabled(entry != nullptr && !entry->action->shortcut().isEmpty());
    reset_->setEnabled(entry != nullptr && entry->action->shortcuts() != entry->command.shortcuts);
    hint_->setText(isListening_
                       ? tr("Press the keys for “%1”, or Escape to leave it as it is.").arg(entry->name())
                       : QString());
    if (isListening_) {
        rows_->setFocus();
    }
}

bool ShortcutSheet::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!isListening_ || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        takeKey(*static_cast<QKeyEvent*>(event));
    }
    return true;
}

void ShortcutSheet::takeKey(const QKeyEvent& key) {
    constexpr std::array modifiers{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt,
                                   Qt::Key_AltGr, Qt::Key_Meta,    Qt::Key_unknown};
    if (key.key() == Qt::Key_Escape) {
        listen(false);
    } else if (std::ranges::count(modifiers, key.key()) > 0) {
        return;
    } else if (canBeShortcut(key)) {
        assign(QKeySequence(key.keyCombination()));
    } else {
        hint_->setText(tr("That key is needed for typing. Hold Ctrl or Alt with it, or use a function key."));
    }
}

void ShortcutSheet::assign(const std::optional<QKeySequence>& keys) {
    const Commands::Entry* entry = current();
    const Commands::Entry* loser =
        entry == nullptr ? nullptr : commands_.setShortcut(entry->command.id, keys);
    listen(false);
    if (loser != nullptr) {
        hint_->setText(tr("“%1” had these keys, and has them no longer.").arg(loser->name()));
    }
}

} // namespace satchel
