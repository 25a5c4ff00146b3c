#include "ui/sidebar/sidebar.h"

#include "ui/sidebar/collection_delegate.h"
#include "ui/widgets/dragged.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace satchel {

QString nameOf(const Collection& collection) {
    const std::map<Section, QString> names{{Section::All, Sidebar::tr("All notes")},
                                           {Section::Pinned, Sidebar::tr("Pinned")},
                                           {Section::Conflicts, Sidebar::tr("Conflicts")},
                                           {Section::Notebook, Sidebar::tr("Notebooks")},
                                           {Section::Tag, Sidebar::tr("Tags")},
                                           {Section::Trash, Sidebar::tr("Trash")}};
    return collection.name.isEmpty() ? names.at(collection.scope.section) : collection.name;
}

Sidebar::Sidebar() {
    setObjectName(u"sections"_s);
    setAccessibleName(tr("Sections, notebooks and tags"));
    setItemDelegate(new CollectionDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setDragDropMode(DragDrop);
    setDropIndicatorShown(false);
    viewport()->setBackgroundRole(QPalette::Midlight);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalScrollBar()->setBackgroundRole(QPalette::Midlight);
    setCollections({{Section::All}, {Section::Pinned}, {Section::Trash}});
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!filling_ && row >= 0) {
            awaited_.reset();
            take(rows_.at(row));
        }
    });
}

void Sidebar::setCollections(const std::vector<Collection>& collections) {
    std::vector<Collection> listed = collections;
    std::erase_if(listed, [](const Collection& collection) {
        return collection.scope == Section::Conflicts && collection.count == 0;
    });
    if (std::exchange(collections_, listed) == listed) {
        return;
    }
    auto found = find(awaited_.value_or(chosen_.scope));
    if (found != collections_.end()) {
        awaited_.reset();
    } else {
        found = find(chosen_.scope);
    }
    take(found == collections_.end() ? collections_.front() : *found);
    fill();
}

void Sidebar::choose(const Scope& scope) {
    const auto found = find(scope);
    awaited_ = found == collections_.end() ? std::optional(scope) : std::nullopt;
    if (!awaited_) {
        take(*found);
        fill();
    }
}

void Sidebar::showConflicts() {
    if (find(Section::Conflicts) == collections_.end() &&
        std::ranges::any_of(collections_, &Collection::hasConflict)) {
        emit resolveRequested();
    } else {
        choose(Section::Conflicts);
    }
}

std::vector<Collection>::const_iterator Sidebar::find(const Scope& scope) const {
    return std::ranges::find_if(collections_, [wanted = scope.parts().front()](const Collection& collection) {
        return std::ranges::count(collection.scope.parts(), wanted) > 0;
    });
}

void Sidebar::take(const Collection& collection) {
    if (const Collection former = std::exchange(chosen_, collection);
        former.scope != collection.scope || former.name != collection.name) {
        emit collectionChosen(chosen_);
    }
}

void Sidebar::fill() {
    const QScopedValueRollback filling(filling_, true);
    const int scrolled = verticalScrollBar()->value();
    clear();
    rows_.clear();
    std::optional<int> hiddenBelow;
    for (auto collection = collections_.begin(); collection != collections_.end(); ++collection) {
        if (hiddenBelow && collection->depth > *hiddenBelow && collection->scope != chosen_.scope) {
            continue;
        }
        const Section section = collection->scope.section;
        if ((section == Section::Notebook || section == Section::Tag) &&
            rows_.back().scope.section != section) {
            addItem(nameOf(rows_.emplace_back(Collection{section})));
            item(count() - 1)->setFlags(Qt::NoItemFlags);
        }
        addRow(*collection, std::next(collection) != collections_.end() &&
                                std::next(collection)->depth > collection->depth);
        if (!hiddenBelow || collection->depth <= *hiddenBelow) {
            hiddenBelow = folded_.contains(collection->scope.notebook) ? std::optional(collection->depth)
                                                                       : std::nullopt;
        }
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void Sidebar::addRow(const Collection& collection, bool hasChildren) {
    static const std::map<Section, Icon> icons{{Section::All, Icon::Notes},
                                               {Section::Pinned, Icon::Pin},
                                               {Section::Conflicts, Icon::Conflict},
                                               {Section::Notebook, Icon::Notebook},
                                               {Section::Tag, Icon::Tag},
                                               {Section::Trash, Icon::Trash}};
    auto* row = new QListWidgetItem(nameOf(collection));
    // Or it would seem to be one of the tags.
    row->setData(CollectionDelegate::IsSetOffRole,
                 collection.scope == Section::Trash && !rows_.back().name.isEmpty());
    rows_.push_back(collection);
    row->setData(CollectionDelegate::IconRole, static_cast<int>(icons.at(collection.scope.section)));
    row->setData(CollectionDelegate::CountRole, collection.count);
    row->setData(CollectionDelegate::DepthRole, collection.depth);
    row->setData(CollectionDelegate::IsFoldedRole,
                 hasChildren ? folded_.contains(collection.scope.notebook) : QVariant());
    row->setData(Qt::AccessibleDescriptionRole, tr("%Ln note(s)", nullptr, collection.count));
    row->setData(CollectionDelegate::HasConflictRole, collection.hasConflict);
    if (collection.hasConflict) {
        row->setToolTip(tr("Renamed or moved differently on another device"));
        row->setData(Qt::AccessibleDescriptionRole, row->toolTip());
    }
    row->setFlags(row->flags().setFlag(Qt::ItemIsDragEnabled, collection.scope.section == Section::Notebook));
    addItem(row);
    if (collection.scope == chosen_.scope) {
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

void Sidebar::fold(const Collection& collection, bool folded) {
    if (collection.scope.section != Section::Notebook) {
        return;
    }
    if (folded) {
        folded_.insert(collection.scope.notebook);
    } else {
        folded_.erase(collection.scope.notebook);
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
    if (const QVariant isFolded = index.data(CollectionDelegate::IsFoldedRole);
        isFolded.isValid() && CollectionDelegate::iconRect(visualRect(index), index)
                                  .adjusted(-6, -6, 4, 6)
                                  .contains(event->pos())) {
        fold(Collection(rows_.at(index.row())), !isFolded.toBool());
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
        item(each)->setData(CollectionDelegate::IsDropTargetRole, each == row);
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
    const Collection target = rows_.at(row);
    if (const auto notebook = unpackDragged(Dragged::Notebook, *event->mimeData()); !notebook.empty()) {
        emit notebookDropped(notebook.front(),
                             target.name.isEmpty() ? std::nullopt : std::optional(target.scope.notebook));
    } else {
        emit notesDropped(unpackDragged(Dragged::Notes, *event->mimeData()), target.scope);
    }
}

} // namespace satchel
