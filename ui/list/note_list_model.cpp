#include "ui/list/note_list_model.h"

#include "app/search/search.h"
#include "app/search/search_index.h"
#include "sync/store/document.h"
#include "ui/organise/dragged.h"

namespace satchel {
namespace {

constexpr int pageSize = 200;
// Each needs its note read for the snippet.
constexpr int searchPageSize = 40;

} // namespace

struct NoteListModel::Query {
    Scope scope;
    Sorting sorting;
    SearchQuery search;
    std::optional<qint64> since;
    // Set to load the next page too.
    std::optional<NoteSummary> after;
    int loadedRows;
    bool isForAll;
};

struct NoteListModel::Update {
    // None where the rows are to be replaced by the page.
    std::optional<std::vector<NoteChange>> changes;
    std::optional<std::vector<NoteSummary>> page;
    bool pageIsLast = false;
    qint64 change = 0;
    std::vector<Shelf> shelves;
    bool isSearchBehind = false;
};

NoteListModel::NoteListModel(LibraryThread& library, QObject* parent)
    : QAbstractListModel(parent), library_(library) {}

void NoteListModel::setScope(const Scope& scope) {
    scope_ = scope;
    reload();
}

void NoteListModel::setSorting(Sorting sorting) {
    if (std::exchange(sorting_, sorting) != sorting) {
        reload();
    }
}

void NoteListModel::setSearch(const QString& typed) {
    const bool wasSearching = isSearching();
    search_ = SearchQuery(typed);
    if (wasSearching || isSearching()) {
        reload();
    }
}

void NoteListModel::reload() {
    wantsMore_ = false;
    wantsAll_ = false;
    change_.reset();
    ++generation_;
    refresh();
}

void NoteListModel::loadAll() {
    wantsAll_ = true;
    refresh();
}

void NoteListModel::refresh() {
    if (std::exchange(querying_, true)) {
        queryAgain_ = true;
        return;
    }
    const Query query{scope_,
                      sorting_,
                      search_,
                      change_,
                      std::exchange(wantsMore_, false) ? frontier_ : std::nullopt,
                      change_ ? rowCount() : 0,
                      std::exchange(wantsAll_, false)};
    library_.read([query](StoreTransaction& store) { return run(store, query); }, this,
                  [this, generation = generation_, isForAll = query.isForAll](const Result<Update>& update) {
                      if (!update) {
                          emit failed(update.error());
                      } else if (generation == generation_) {
                          apply(*update);
                          if (isForAll) {
                              emit loadedAll();
                          }
                          if (update->isSearchBehind) {
                              catchUpSearch();
                          }
                      }
                      querying_ = false;
                      if (std::exchange(queryAgain_, false)) {
                          refresh();
                      }
                  });
}

void NoteListModel::catchUpSearch() {
    library_.write(&SearchIndex::catchUp, this,
                   [this](const Status& done) { done ? reload() : emit failed(done.error()); });
}

NoteListModel::Update NoteListModel::run(StoreTransaction& store, const Query& query) {
    Shelves shelves(store.sql);
    Update update{.change = latestChange(store.sql), .shelves = shelves.overview()};
    if (query.since && !query.isForAll) {
        update.changes = NoteIndex(store.sql).changesSince(*query.since, pageSize);
    }
    if (update.changes && !query.after) {
        return update;
    }
    const bool isSearch = !query.search.terms().empty();
    // More than any library holds, and small enough for a search to multiply.
    constexpr int all = 100'000'000;
    const int limit = query.isForAll   ? all
                      : isSearch       ? std::max(searchPageSize, query.loadedRows * (query.after ? 2 : 1))
                      : update.changes ? pageSize
                                       : std::max(pageSize, query.loadedRows);
    update.page = isSearch ? search(store, query.search,
                                    query.scope == Section::Trash ? SearchIn::Trash : SearchIn::Notes, limit)
                           : shelves.page(query.scope, query.sorting,
                                          update.changes ? query.after : std::nullopt, limit);
    update.pageIsLast = std::ssize(*update.page) < limit;
    update.isSearchBehind = isSearch && SearchIndex(store.sql).isBehind();
    return update;
}

void NoteListModel::apply(const Update& update) {
    const bool isFirst = !std::exchange(change_, update.change);
    emit updating();
    if (update.changes) {
        std::ranges::for_each(*update.changes, std::bind_front(&NoteListModel::applyChange, this));
        for (const NoteSummary& note : update.page.value_or(std::vector<NoteSummary>())) {
            // A note whose date went back may have kept its row from before.
            if (!indexOf(note.id).isValid()) {
                insert(rowCount(), note);
            }
        }
    } else {
        beginResetModel();
        notes_ = *update.page;
        endResetModel();
    }
    if (update.page) {
        frontier_ = update.pageIsLast ? std::nullopt : std::optional(update.page->back());
    }
    emit updated();
    if (isFirst) {
        emit loaded();
    }
    emit shelvesChanged(update.shelves);
}

void NoteListModel::applyChange(const NoteChange& change) {
    const QModelIndex shown = indexOf(change.id);
    // What a search has found stays until the next search, unless it goes into the trash or out of it.
    const bool belongs = change.note && (isSearching() ? shown.isValid() && change.note->isTrashed ==
                                                                                (scope_ == Section::Trash)
                                                       : scope_.holds(*change.note));
    // Pinning is meant to move it.
    const bool keepsRow =
        shown.isValid() && belongs &&
        (isSearching() || noteAt(shown.row()).filing.isPinned == change.note->filing.isPinned);
    if (keepsRow) {
        NoteSummary& row = notes_[shown.row()];
        const QString snippet = row.preview;
        row = *change.note;
        row.preview = isSearching() ? snippet : row.preview;
        emit dataChanged(shown, shown);
        return;
    }
    if (shown.isValid()) {
        beginRemoveRows({}, shown.row(), shown.row());
        notes_.erase(notes_.begin() + shown.row());
        endRemoveRows();
    }
    if (belongs && (!frontier_ || !comesBefore(sorting_, *frontier_, *change.note))) {
        const auto next = std::ranges::find_if(notes_, std::bind_front(comesBefore, sorting_, *change.note));
        insert(static_cast<int>(next - notes_.begin()), *change.note);
    }
}

void NoteListModel::insert(int row, const NoteSummary& note) {
    beginInsertRows({}, row, row);
    notes_.insert(notes_.begin() + row, note);
    endInsertRows();
}

void NoteListModel::reorder() {
    const auto order = std::bind_front(comesBefore, sorting_);
    if (!isSearching() && !std::ranges::is_sorted(notes_, order)) {
        emit updating();
        beginResetModel();
        std::ranges::sort(notes_, order);
        endResetModel();
        emit updated();
    }
}

QModelIndex NoteListModel::indexOf(const DocumentId& id) const {
    const auto found = std::ranges::find(notes_, id, &NoteSummary::id);
    return found == notes_.end() ? QModelIndex() : index(static_cast<int>(found - notes_.begin()));
}

int NoteListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(notes_.size());
}

QVariant NoteListModel::data(const QModelIndex& index, int role) const {
    const NoteSummary& note = noteAt(index.row());
    if (role == Qt::DisplayRole) {
        return note.title.isEmpty() ? tr("New note") : note.title;
    }
    if (role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole) {
        return {};
    }
    switch (note.mark) {
    case SyncMark::Merged:
        return tr("Merged with changes from another device");
    case SyncMark::Waiting:
        return tr("Waiting to sync");
    case SyncMark::Conflict:
        return tr("Changed on two devices");
    case SyncMark::Rejected:
        return tr("Cannot be synced");
    case SyncMark::None:
        break;
    }
    return {};
}

Qt::ItemFlags NoteListModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsDragEnabled, index.isValid());
}

QMimeData* NoteListModel::mimeData(const QModelIndexList& indexes) const {
    std::vector<DocumentId> ids;
    std::ranges::transform(indexes, std::back_inserter(ids),
                           [this](const QModelIndex& index) { return noteAt(index.row()).id; });
    return packDragged(Dragged::Notes, ids);
}

bool NoteListModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && isLoaded() && frontier_;
}

void NoteListModel::fetchMore(const QModelIndex& /*parent*/) {
    wantsMore_ = true;
    refresh();
}

} // namespace satchel
