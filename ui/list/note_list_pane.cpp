#include "ui/list/note_list_pane.h"

#include "ui/list/note_delegate.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QListView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShortcut>

namespace satchel {

QString sectionName(Section section) {
    return section == Section::All         ? NoteListPane::tr("All notes")
           : section == Section::Conflicts ? NoteListPane::tr("Conflicts")
                                           : NoteListPane::tr("Trash");
}

NoteListPane::NoteListPane(NoteListModel& model)
    : model_(model), heading_(makeHeading({}, 1.2)), trashButtons_(makeTrashButtons()), view_(new QListView),
      emptyState_(makeQuietLabel({}, u"emptyState"_s)) {
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    setMinimumWidth(230);
    setFocusProxy(view_);
    QToolButton* newNote = makeIconButton(Icon::Compose, tr("New note"), u"newNoteButton"_s);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(20, 12, 12, 9);
    header->setSpacing(6);
    header->addWidget(heading_, 1);
    header->addWidget(newNote);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(trashButtons_);
    column->addWidget(view_, 1);

    emptyState_->setAlignment(Qt::AlignCenter);
    auto* overlay = new QVBoxLayout(view_);
    overlay->setContentsMargins(28, 0, 28, 80);
    overlay->addWidget(emptyState_);
    setUpView();
    describeSection();

    connect(newNote, &QToolButton::clicked, this, &NoteListPane::newNoteRequested);
    connect(&model, &NoteListModel::updating, this, &NoteListPane::rememberPlace);
    connect(&model, &NoteListModel::updated, this, &NoteListPane::restorePlace);
    connect(&model, &NoteListModel::sectionLoaded, view_, &QListView::scrollToTop);
}

QWidget* NoteListPane::makeTrashButtons() {
    QPushButton* restoreAll = makeButton(tr("Restore All"), u"restoreAll"_s);
    QPushButton* empty = makeButton(tr("Empty Trash"), u"emptyTrash"_s);
    connect(restoreAll, &QPushButton::clicked, this, &NoteListPane::restoreAllRequested);
    connect(empty, &QPushButton::clicked, this, &NoteListPane::emptyTrashRequested);
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(10, 0, 10, 8);
    row->addWidget(restoreAll);
    row->addWidget(empty);
    return buttons;
}

void NoteListPane::setUpView() {
    view_->setObjectName(u"noteList"_s);
    view_->setAccessibleName(tr("Notes"));
    view_->setModel(&model_);
    view_->setItemDelegate(new NoteDelegate(model_, view_));
    view_->setFrameShape(QFrame::NoFrame);
    view_->setUniformItemSizes(true);
    view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    view_->viewport()->setBackgroundRole(QPalette::AlternateBase);
    view_->viewport()->setAttribute(Qt::WA_Hover);
    view_->verticalScrollBar()->setBackgroundRole(QPalette::AlternateBase);

    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!updating_ && !selected.isEmpty()) {
                    open_ = model_.noteAt(selected.first().top()).id;
                    emit noteChosen(*open_);
                }
            });
    connect(view_, &QListView::activated, this, &NoteListPane::editRequested);
    connect(view_, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        if (view_->indexAt(position).isValid()) {
            emit menuRequested(view_->viewport()->mapToGlobal(position));
        }
    });
    auto* trashKey = new QShortcut(QKeySequence::Delete, view_);
    trashKey->setContext(Qt::WidgetShortcut);
    connect(trashKey, &QShortcut::activated, this, &NoteListPane::trashKeyPressed);
}

void NoteListPane::markOpen(const DocumentId& id) {
    if (std::exchange(open_, id) != id) {
        revealOpen_ = true;
        selectOpenNote();
    }
}

std::optional<DocumentId> NoteListPane::neighbourOf(const DocumentId& id) const {
    const int row = model_.indexOf(id).row();
    const int neighbour = row + 1 < model_.rowCount() ? row + 1 : row - 1;
    return neighbour >= 0 ? std::optional(model_.noteAt(neighbour).id) : std::nullopt;
}

void NoteListPane::rememberPlace() {
    updating_ = true;
    view_->setAutoScroll(false);
    const QModelIndex top = view_->indexAt({view_->viewport()->width() / 2, 0});
    anchor_.reset();
    if (top.isValid() && view_->verticalScrollBar()->value() > 0) {
        anchor_ = {model_.noteAt(top.row()).id, view_->visualRect(top).top()};
    }
}

void NoteListPane::restorePlace() {
    if (const QModelIndex top = anchor_ ? model_.indexOf(anchor_->first) : QModelIndex(); top.isValid()) {
        const int drift = view_->visualRect(top).top() - anchor_->second;
        view_->verticalScrollBar()->setValue(view_->verticalScrollBar()->value() + drift);
    }
    selectOpenNote();
    describeSection();
    view_->setAutoScroll(true);
    updating_ = false;
}

void NoteListPane::selectOpenNote() {
    const QScopedValueRollback selecting(updating_, true);
    const QModelIndex open = open_ ? model_.indexOf(*open_) : QModelIndex();
    view_->selectionModel()->setCurrentIndex(open, QItemSelectionModel::ClearAndSelect);
    if (open.isValid() && std::exchange(revealOpen_, false)) {
        view_->scrollTo(open);
    }
}

void NoteListPane::describeSection() {
    const Section section = model_.section();
    const bool isEmpty = model_.rowCount() == 0;
    heading_->setText(sectionName(section));
    trashButtons_->setVisible(section == Section::Trash && !isEmpty);
    emptyState_->setVisible(isEmpty && model_.isLoaded());
    emptyState_->setText(section == Section::Trash
                             ? tr("The trash is empty.\nNotes that you delete wait here until you empty it.")
                             : tr("No notes yet.\nStart typing, or press %1.")
                                   .arg(QKeySequence(QKeySequence::New).toString(QKeySequence::NativeText)));
}

} // namespace satchel
