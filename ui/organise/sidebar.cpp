#include "ui/organise/sidebar.h"

#include "ui/organise/dragged.h"
#include "ui/organise/shelf_delegate.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace satchel {

QString nameOf(const Shelf& shelf) {
    const std::map<Section, QString> names{{Section::All, Sidebar::tr("All notes")},
                                           {Section::Pinned, Sidebar::tr("Pinned")},
                                           {Section::Conflicts, Sidebar::tr("Conflicts")},
                                           {Section::Notebook, Sidebar::tr("Notebooks")},
                                           {Section::Tag, Sidebar::tr("Tags")},
                                           {Section::Trash, Sidebar::tr("Trash")}};
    return shelf.name.isEmpty() ? names.at(shelf.scope.section) : shelf.name;
}

Sidebar::Sidebar() {
    setObjectName(u"sections"_s);
    setAccessibleName(tr("Sections, notebooks and tags"));
    setItemDelegate(new ShelfDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setDragDropMode(DragDrop);
    setDropIndicatorShown(false);
    viewport()->setBackgroundRole(QPalette::Midlight);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalScrollBar()->setBackgroundRole(QPalette::Midlight);
    setShelves({{Section::All}, {Section::Pinned}, {Section::Trash}});
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!filling_ && row >= 0) {
            awaited_.reset();
            take(rows_.at(row));
        }
    });
}

void Sidebar::setShelves(const std::vector<Shelf>& shelves) {
    std::vector<Shelf> listed = shelves;
    std::erase_if(listed,
                  [](const Shelf& shelf) { return shelf.scope == Section::Conflicts && shelf.count == 0; });
    if (std::exchange(shelves_, listed) == listed) {
        return;
    }
    auto found = std::ranges::find(shelves_, awaited_.value_or(chosen_.scope), &Shelf::scope);
    if (found != shelves_.end()) {
        awaited_.reset();
    } else {
        found = std::ranges::find(shelves_, chosen_.scope, &Shelf::scope);
    }
    take(found == shelves_.end() ? shelves_.front() : *found);
    fill();
}

void Sidebar::choose(const Scope& scope) {
    const auto found = std::ranges::find(shelves_, scope, &Shelf::scope);
    awaited_ = found == shelves_.end() ? std::optional(scope) : std::nullopt;
    if (!awaited_) {
        take(*found);
        fill();
    }
}

void Sidebar::take(const Shelf& shelf) {
    if (const Shelf former = std::exchange(chosen_, shelf);
        former.scope != shelf.scope || former.name != shelf.name) {
        emit shelfChosen(chosen_);
    }
}

void Sidebar::fill() {
    const QScopedValueRollback filling(filling_, true);
    const int scrolled = verticalScrollBar()->value();
    clear();
    rows_.clear();
    std::optional<int> hiddenBelow;
    for (auto shelf = shelves_.begin(); shelf != shelves_.end(); ++shelf) {
        if (hiddenBelow && shelf->depth > *hiddenBelow && shelf->scope != chosen_.scope) {
            continue;
        }
        const Section section = shelf->scope.section;
        if ((section == Section::Notebook || section == Section::Tag) &&
            rows_.back().scope.section != section) {
            addItem(nameOf(rows_.emplace_back(Shelf{section})));
            item(count() - 1)->setFlags(Qt::NoItemFlags);
        }
        addRow(*shelf, std::next(shelf) != shelves_.end() && std::next(shelf)->depth > shelf->depth);
        if (!hiddenBelow || shelf->depth <= *hiddenBelow) {
            hiddenBelow =
                folded_.contains(shelf->scope.notebook) ? std::optional(shelf->depth) : std::nullopt;
        }
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void Sidebar::addRow(const Shelf& shelf, bool hasChildren) {
    static const std::map<Section, Icon> icons{{Section::All, Icon::Notes},
                                               {Section::Pinned, Icon::Pin},
                                               {Section::Conflicts, Icon::Conflict},
                                               {Section::Notebook, Icon::Notebook},
                                               {Section::Tag, Icon::Tag},
                                               {Section::Trash, Icon::Trash}};
    auto* row = new QListWidgetItem(nameOf(shelf));
    // Or it would seem to be one of the tags.
    row->setData(ShelfDelegate::IsSetOffRole, shelf.scope == Section::Trash && !rows_.back().name.isEmpty());
    rows_.push_back(shelf);
    row->setData(ShelfDelegate::IconRole, static_cast<int>(icons.at(shelf.scope.section)));
    row->setData(ShelfDelegate::CountRole, shelf.count);
    row->setData(ShelfDelegate::DepthRole, shelf.depth);
    row->setData(ShelfDelegate::IsFoldedRole,
                 hasChildren ? folded_.contains(shelf.scope.notebook) : QVariant());
    row->setData(Qt::AccessibleDescriptionRole, tr("%Ln note(s)", nullptr, shelf.count));
    row->setFlags(row->flags().setFlag(Qt::ItemIsDragEnabled, shelf.scope.section == Section::Notebook));
    addItem(row);
    if (shelf.scope == chosen_.scope) {
        setCurrentItem(row);
    }
}

QStringList Sidebar::folded() const {
    QStringList ids;
    std::ranges::transform(folded_, std::back_inserter(ids), &DocumentId::text);
    return ids;
}

void Sidebar::setFolded(const QStringList& notebooks) {
    for (const QString& id : notebooks) {
        folded_.insert(DocumentId::parse(id).value_or(DocumentId()));
    }
}

void Sidebar::fold(const Shelf& shelf, bool folded) {
    if (shelf.scope.section != Section::Notebook) {
        return;
    }
    if (folded) {
        folded_.insert(shelf.scope.notebook);
    } else {
        folded_.erase(shelf.scope.notebook);
    }
    fill();
}

void Sidebar::keyPressEvent(QKeyEvent* event) {
    if (event->modifiers() == Qt::NoModifier &&
        (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        fold(chosen_, event->key() == Qt::Key_Left);
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void Sidebar::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (const QVariant isFolded = index.data(ShelfDelegate::IsFoldedRole);
        isFolded.isValid() &&
        ShelfDelegate::iconRect(visualRect(index), index).adjusted(-6, -6, 4, 6).contains(event->pos())) {
        fold(Shelf(rows_.at(index.row())), !isFolded.toBool());
    } else {
        QListWidget::mousePressEvent(event);
    }
}

QMimeData* Sidebar::mimeData(const QList<QListWidgetItem*>& items) const {
    return packDragged(Dragged::Notebook, {rows_.at(row(items.front())).scope.notebook});
}

int Sidebar::targetRow(const QDropEvent& event) const {
    const int row = indexAt(event.position().toPoint()).row();
    if (row < 0) {
        return row;
    }
    const Scope& target = rows_.at(row).scope;
    if (const auto notebook = unpackDragged(Dragged::Notebook, *event.mimeData()); !notebook.empty()) {
        return target.section == Section::Notebook && target.notebook != notebook.front() ? row : -1;
    }
    const bool takesNotes = item(row)->flags() != Qt::NoItemFlags && target.section != Section::Conflicts;
    return takesNotes && !unpackDragged(Dragged::Notes, *event.mimeData()).empty() ? row : -1;
}

void Sidebar::markTarget(int row) {
    for (int each = 0; each < count(); ++each) {
        item(each)->setData(ShelfDelegate::IsDropTargetRole, each == row);
    }
}

void Sidebar::dragEnterEvent(QDragEnterEvent* event) {
    // Files are for the window.
    event->setAccepted(!event->mimeData()->hasUrls());
}

void Sidebar::dragMoveEvent(QDragMoveEvent* event) {
    // For its scrolling near the edges.
    QListWidget::dragMoveEvent(event);
    const int row = targetRow(*event);
    markTarget(row);
    // Were it a move, Qt would remove the dragged rows by itself.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(row >= 0);
}

void Sidebar::dragLeaveEvent(QDragLeaveEvent* event) {
    QListWidget::dragLeaveEvent(event);
    markTarget(-1);
}

void Sidebar::dropEvent(QDropEvent* event) {
    const int row = targetRow(*event);
    markTarget(-1);
    stopAutoScroll();
    if (row < 0) {
        return;
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const Shelf target = rows_.at(row);
    if (const auto notebook = unpackDragged(Dragged::Notebook, *event->mimeData()); !notebook.empty()) {
        emit notebookDropped(notebook.front(),
                             target.name.isEmpty() ? std::nullopt : std::optional(target.scope.notebook));
    } else {
        emit notesDropped(unpackDragged(Dragged::Notes, *event->mimeData()), target.scope);
    }
}

} // namespace satchel
