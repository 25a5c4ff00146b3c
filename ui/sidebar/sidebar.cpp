#include "ui/sidebar/sidebar.h"

#include "app/notes/tags.h"
#include "ui/sidebar/collection_delegate.h"
#include "ui/widgets/dragged.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace satchel {
namespace {

bool isArchive(const Collection& collection) {
    return collection.depth == 0 && isArchiveTag(collection.scope.tag);
}

// The rows of these stand under a heading.
bool hasHeading(const Collection& collection) {
    const Section section = collection.scope.section;
    return section == Section::Search || section == Section::Notebook ||
           (section == Section::Tag && !isArchiveTag(collection.scope.tag));
}

bool canBeCombined(const Collection& collection) {
    return collection.scope.section == Section::Notebook || collection.scope.section == Section::Tag;
}

// A heading has no name.
QString foldKeyOf(const Collection& collection) {
    const Section section = collection.scope.section;
    if (collection.name.isEmpty()) {
        return section == Section::Notebook ? u"notebooks"_s
               : section == Section::Tag    ? u"tags"_s
                                            : u"searches"_s;
    }
    return section == Section::Notebook ? collection.scope.notebook.text()
                                        : u'#' + nameKey(collection.scope.tag);
}

} // namespace

QString nameOf(const Collection& collection) {
    const std::map<Section, QString> names{{Section::All, Sidebar::tr("All notes")},
                                           {Section::Pinned, Sidebar::tr("Pinned")},
                                           {Section::Conflicts, Sidebar::tr("Conflicts")},
                                           {Section::Tasks, Sidebar::tr("Tasks")},
                                           {Section::Search, Sidebar::tr("Searches")},
                                           {Section::Notebook, Sidebar::tr("Notebooks")},
                                           {Section::Tag, Sidebar::tr("Tags")},
                                           {Section::Trash, Sidebar::tr("Trash")}};
    if (isArchive(collection) && collection.scope.others.empty()) {
        return Sidebar::tr("Archive");
    }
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
    setSelectionMode(ExtendedSelection);
    connect(this, &QListWidget::itemSelectionChanged, this, &Sidebar::followSelection);
}

void Sidebar::setCollections(const std::vector<Collection>& collections) {
    std::vector<Collection> listed = collections;
    std::erase_if(listed, [](const Collection& collection) {
        return collection.scope == Section::Conflicts && collection.count == 0;
    });
    // It can be chosen also while it has no row.
    if (std::ranges::count(listed, Scope(Section::Tasks), &Collection::scope) == 0) {
        listed.insert(
            std::ranges::find_if(
                listed, [](const Collection& each) { return each.scope.section > Section::Conflicts; }),
            {Section::Tasks});
    }
    if (std::exchange(collections_, listed) == listed) {
        return;
    }
    if (awaited_ && find(*awaited_) != collections_.end()) {
        choose(Scope(*awaited_));
        return;
    }
    std::vector<Collection> others;
    for (const Collection& other : alsoChosen_) {
        if (const auto found = find(other.scope); found != collections_.end()) {
            others.push_back(*found);
        }
    }
    const auto found = find(chosen_.scope);
    found == collections_.end() ? take(collections_.front()) : take(*found, others);
    fill();
}

void Sidebar::choose(const Scope& scope) {
    const auto found = find(scope);
    awaited_ = found == collections_.end() ? std::optional(scope) : std::nullopt;
    if (!awaited_) {
        take(*found);
        fill();
        scrollToItem(currentItem());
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

Collection Sidebar::selection() const {
    Collection all = chosen_;
    for (const Collection& other : alsoChosen_) {
        all.scope.others.push_back(other.scope);
        all.name += u", "_s + other.name;
    }
    return all;
}

void Sidebar::take(const Collection& collection, const std::vector<Collection>& others) {
    const Collection former = selection();
    chosen_ = collection;
    alsoChosen_ = others;
    if (const Collection now = selection(); former.scope != now.scope || former.name != now.name) {
        emit collectionChosen(now);
    }
}

bool Sidebar::isChosen(const Collection& collection) const {
    return collection.scope == chosen_.scope ||
           std::ranges::count(alsoChosen_, collection.scope, &Collection::scope) > 0;
}

// Only notebooks and tags can be selected together.
void Sidebar::followSelection() {
    if (filling_) {
        return;
    }
    std::vector<Collection> selected;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->isSelected()) {
            selected.push_back(rows_.at(row));
        }
    }
    if (selected.size() > 1) {
        std::erase_if(selected, std::not_fn(canBeCombined));
    }
    if (!selected.empty()) {
        awaited_.reset();
        take(selected.front(), {std::next(selected.begin()), selected.end()});
    }
    showSelection();
}

void Sidebar::showSelection() {
    const QScopedValueRollback filling(filling_, true);
    for (int row = 0; row < count(); ++row) {
        const bool isSelected = item(row)->flags().testFlag(Qt::ItemIsSelectable) && isChosen(rows_.at(row));
        if (item(row)->isSelected() != isSelected) {
            item(row)->setSelected(isSelected);
        }
    }
}

void Sidebar::fill() {
    const QScopedValueRollback filling(filling_, true);
    const int scrolled = verticalScrollBar()->value();
    clear();
    rows_.clear();
    std::optional<int> hiddenBelow;
    for (auto collection = collections_.begin(); collection != collections_.end(); ++collection) {
        const Section section = collection->scope.section;
        if (hasHeading(*collection) && std::prev(collection)->scope.section != section) {
            addHeading(section);
        }
        hiddenBelow = hiddenBelow && collection->depth > *hiddenBelow ? hiddenBelow : std::nullopt;
        const bool isHidden = hiddenBelow ||
                              (hasHeading(*collection) && folded_.contains(foldKeyOf({section}))) ||
                              (section == Section::Tasks && collection->count == 0);
        if (!isHidden || isChosen(*collection)) {
            addRow(*collection, std::next(collection) != collections_.end() &&
                                    std::next(collection)->depth > collection->depth);
        }
        if (!hiddenBelow && canBeCombined(*collection) && folded_.contains(foldKeyOf(*collection))) {
            hiddenBelow = collection->depth;
        }
    }
    showSelection();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

// The keyboard stops at one that is folded, to unfold it.
void Sidebar::addHeading(Section section) {
    const bool isFolded = folded_.contains(foldKeyOf({section}));
    auto* row = new QListWidgetItem(nameOf(rows_.emplace_back(Collection{section})));
    row->setFlags(isFolded ? Qt::ItemIsEnabled : Qt::NoItemFlags);
    row->setData(CollectionDelegate::IsFoldedRole, isFolded);
    addItem(row);
}

void Sidebar::addRow(const Collection& collection, bool hasChildren) {
    static const std::map<Section, Icon> icons{
        {Section::All, Icon::Notes},   {Section::Pinned, Icon::Pin},    {Section::Conflicts, Icon::Conflict},
        {Section::Tasks, Icon::Tasks}, {Section::Search, Icon::Search}, {Section::Notebook, Icon::Notebook},
        {Section::Tag, Icon::Tag},     {Section::Trash, Icon::Trash}};
    const Section section = collection.scope.section;
    auto* row = new QListWidgetItem(nameOf(collection));
    // Or it would seem to be one of the tags.
    row->setData(CollectionDelegate::IsSetOffRole,
                 (section == Section::Trash || isArchive(collection)) && hasHeading(rows_.back()));
    rows_.push_back(collection);
    row->setData(CollectionDelegate::LabelRole, section == Section::Tag
                                                    ? row->text().section(u'/', collection.depth > 0 ? -1 : 0)
                                                    : row->text());
    row->setData(CollectionDelegate::IconRole, static_cast<int>(collection.isLocked     ? Icon::Lock
                                                                : isArchive(collection) ? Icon::Archive
                                                                                        : icons.at(section)));
    row->setData(CollectionDelegate::CountRole, collection.count);
    row->setData(CollectionDelegate::DepthRole, collection.depth);
    row->setData(CollectionDelegate::IsFoldedRole,
                 hasChildren ? folded_.contains(foldKeyOf(collection)) : QVariant());
    if (section != Section::Search && section != Section::Tasks) {
        row->setData(Qt::AccessibleDescriptionRole, tr("%Ln note(s)", nullptr, collection.count));
    }
    row->setData(CollectionDelegate::HasConflictRole, collection.hasConflict);
    if (collection.hasConflict) {
        row->setToolTip(tr("Renamed or moved differently on another device"));
        row->setData(Qt::AccessibleDescriptionRole, row->toolTip());
    }
    row->setFlags(row->flags().setFlag(Qt::ItemIsDragEnabled, section == Section::Notebook));
    addItem(row);
    if (collection.scope == chosen_.scope) {
        setCurrentItem(row, QItemSelectionModel::ClearAndSelect);
    }
}

void Sidebar::fold(const Collection& collection, bool folded) {
    folded ? void(folded_.insert(foldKeyOf(collection))) : void(folded_.erase(foldKeyOf(collection)));
    fill();
}

// A row at the top that has nothing left to fold folds its section.
void Sidebar::foldByKey(bool folds) {
    const Collection row = currentRow() < 0 ? chosen_ : rows_.at(currentRow());
    const Collection heading{row.scope.section};
    const QVariant isFolded = currentIndex().data(CollectionDelegate::IsFoldedRole);
    if (hasHeading(row) && !folds && folded_.contains(foldKeyOf(heading))) {
        fold(heading, false);
    } else if (isFolded.isValid() && isFolded.toBool() != folds) {
        fold(row, folds);
    } else if (hasHeading(row) && folds && row.depth == 0) {
        fold(heading, true);
    }
}

void Sidebar::keyPressEvent(QKeyEvent* event) {
    if (event->modifiers() == Qt::NoModifier &&
        (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        foldByKey(event->key() == Qt::Key_Left);
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void Sidebar::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const QVariant isFolded = index.data(CollectionDelegate::IsFoldedRole);
    const bool isHeading = !index.data(CollectionDelegate::IconRole).isValid();
    if (isFolded.isValid() && event->button() == Qt::LeftButton &&
        (isHeading || CollectionDelegate::iconRect(visualRect(index), index)
                          .adjusted(-6, -6, 4, 6)
                          .contains(event->pos()))) {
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
    const bool takesNotes = item(row)->flags().testFlag(Qt::ItemIsSelectable) &&
                            target.section != Section::Conflicts && target.section != Section::Tasks &&
                            target.section != Section::Search;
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
