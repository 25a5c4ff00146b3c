#include "ui/list/note_list_model.h"

#include "ui/widgets/dragged.h"

namespace satchel {
NoteListModel::NoteListModel(LibraryService& library, QObject* parent)
    : QAbstractListModel(parent), library_(library) {
    connect(&library, &LibraryService::changed, this, [this](const LibraryChanges& changes) {
        if (!changes.notebooks.empty()) {
            notebooks_ = notebookPaths(library_.collections());
        }
        if (changes.touchesNotes()) {
            refresh();
        }
    });
    connect(&library, &LibraryService::lockKeysChanged, this, [this] {
        if (isSearching()) {
            reload();
        }
    });
    notebooks_ = notebookPaths(library.collections());
    countTimer_.setSingleShot(true);
    countTimer_.setInterval(200ms);
    connect(&countTimer_, &QTimer::timeout, this, &NoteListModel::count);
}

void NoteListModel::setResultSorting(std::optional<Sorting> sorting) {
    list_.resultSorting = sorting;
    reload();
}

void NoteListModel::searchAgain() {
    if (isSearching() && !list_.isStreamed()) {
        list_.search = SearchQuery(typed_);
        stage_ = SearchStage::Answered;
        reload();
    }
}

std::optional<int> NoteListModel::countFound() const {
    return isLoaded() && !frontier_ ? std::min(rowCount(), list_.isStreamed() ? rowCount() : mostCounted + 1)
                                    : counted_;
}

void NoteListModel::count() {
    library_.run(op::countFound(list_.search, list_.place(), mostCounted + 1), this,
                 [this, generation = generation_](const Result<int>& found) {
                     if (!found) {
                         emit failed(found.error());
                     } else if (generation == generation_) {
                         counted_ = *found;
                         emit searchProgressed();
                     }
                 });
}

void NoteListModel::readOn(SearchCursor from) {
    const auto take = [this, generation = generation_](const Result<op::FoundSoFar<NoteSummary>>& found) {
        if (generation != generation_ || stage_ != SearchStage::Reading) {
            return;
        }
        if (!found) {
            const auto pattern =
                std::ranges::find(list_.search.terms(), SearchTerm::Field::Pattern, &SearchTerm::field);
            runaway_ = {found.error().message, pattern->typed, true};
            stopSearch();
            return;
        }
        if (!found->rows.empty()) {
            emit updating();
            beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(found->rows.size()) - 1);
            std::ranges::copy(found->rows, std::back_inserter(notes_));
            endInsertRows();
            emit updated();
        }
        if (found->next) {
            readOn(*found->next);
            return;
        }
        stage_ = SearchStage::Answered;
        emit searchProgressed();
        if (std::exchange(wantsAll_, false)) {
            emit loadedAll();
        }
    };
    library_.run(op::searchOn(list_.search, list_.place(), from), this, take);
}

void NoteListModel::stopSearch() {
    stage_ = SearchStage::Stopped;
    wantsAll_ = false;
    emit searchProgressed();
}

void NoteListModel::setScope(const Scope& scope) {
    list_.scope = scope;
    startOver();
}

void NoteListModel::setSorting(Sorting sorting) {
    if (std::exchange(list_.sorting, sorting) != sorting) {
        reload();
    }
}

void NoteListModel::setSearch(const QString& typed) {
    const bool wasSearching = isSearching();
    typed_ = typed;
    list_.search = SearchQuery(typed);
    stage_ = SearchStage::Answered;
    if (wasSearching || isSearching()) {
        startOver();
    }
}

void NoteListModel::startOver() {
    wantsAll_ = false;
    departed_.clear();
    setRetained({});
    isStartingOver_ = true;
    reload();
}

void NoteListModel::reload() {
    wantsMore_ = false;
    change_.reset();
    runaway_.reset();
    counted_.reset();
    countTimer_.stop();
    ++generation_;
    refresh();
}

void NoteListModel::loadAll() {
    wantsAll_ = true;
    emit loadingAll();
    refresh();
}

void NoteListModel::readAll(const QObject* context,
                            const std::function<void(const std::vector<DocumentId>&)>& done) {
    library_.run(op::allIn(list_), context, [this, done](const Result<std::vector<DocumentId>>& ids) {
        if (ids) {
            done(*ids);
        } else {
            emit failed(ids.error());
        }
    });
}

void NoteListModel::setRetained(std::set<DocumentId> ids) {
    if (!isStartingOver_) {
        retained_ = std::make_shared<std::set<DocumentId>>(std::move(ids));
    }
}

void NoteListModel::refresh() {
    if (std::exchange(querying_, true)) {
        queryAgain_ = true;
        return;
    }
    const op::ListRequest query{list_,
                                change_,
                                std::exchange(wantsMore_, false) ? frontier_ : std::nullopt,
                                change_ ? rowCount() : 0,
                                wantsAll_ && !list_.isStreamed(),
                                retained_};
    library_.run(op::updateList(query), this,
                 [this, generation = generation_, query](const Result<op::ListUpdate>& update) {
                     if (!update) {
                         emit failed(update.error());
                     } else if (generation == generation_) {
                         finishQuery(query, *update);
                     }
                     querying_ = false;
                     if (std::exchange(queryAgain_, false)) {
                         refresh();
                     }
                 });
}

void NoteListModel::finishQuery(const op::ListRequest& query, const op::ListUpdate& update) {
    // The new rows may lack notes that came to be retained meanwhile.
    if (!update.changes && !update.pageIsLast && query.retained != retained_ && !retained_->empty()) {
        queryAgain_ = true;
        return;
    }
    if (update.nearMiss) {
        list_.search = *update.nearMiss;
        stage_ = SearchStage::NearMiss;
    }
    const bool startsReading = list_.isStreamed() && !update.changes;
    stage_ = startsReading ? SearchStage::Reading : stage_;
    if (!update.changes && (stage_ == SearchStage::Answered || stage_ == SearchStage::Indexing)) {
        stage_ = update.isSearchBehind ? SearchStage::Indexing : SearchStage::Answered;
    }
    apply(update);
    if (startsReading) {
        // A reading that is under way would add its rows once more.
        ++generation_;
        readOn({});
    } else if (isSearching() && frontier_ && (!counted_ || !update.changes)) {
        countTimer_.start();
    }
    const auto hasReturned = [this](const NoteChange& change) {
        return change.note && list_.keeps(*change.note) && departed_.erase(change.id) > 0;
    };
    if (update.changes && std::ranges::count_if(*update.changes, hasReturned) > 0) {
        // Only a new search gives them their places.
        reload();
    } else if (update.isSearchBehind) {
        catchUpSearch();
    } else if (query.isForAll && std::exchange(wantsAll_, false)) {
        emit loadedAll();
    }
}

void NoteListModel::catchUpSearch() {
    library_.run(op::catchUpSearch(), this,
                 [this](const Status& done) { done ? reload() : emit failed(done.error()); });
}

void NoteListModel::apply(const op::ListUpdate& update) {
    const bool isFirst = !std::exchange(change_, update.change);
    isStartingOver_ = false;
    emit updating();
    if (update.changes) {
        std::ranges::for_each(*update.changes, std::bind_front(&NoteListModel::applyChange, this));
        for (const NoteSummary& note : update.page.value_or(std::vector<NoteSummary>())) {
            // A note whose date went back may have kept its row from before.
            if (!indexOf(note.id).isValid()) {
                append(note);
            }
        }
    } else {
        beginResetModel();
        notes_ = *update.page;
        std::ranges::copy(update.beyondPage, std::back_inserter(notes_));
        endResetModel();
    }
    if (update.page) {
        frontier_ = update.pageIsLast ? std::nullopt : std::optional(update.page->back());
    }
    emit updated();
    if (isFirst) {
        emit loaded();
    }
}

void NoteListModel::applyChange(const NoteChange& change) {
    const QModelIndex shown = indexOf(change.id);
    const bool belongs = change.note && (shown.isValid() || !isSearching()) && list_.keeps(*change.note);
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
        if (isSearching()) {
            departed_.insert(change.id);
        }
        beginRemoveRows({}, shown.row(), shown.row());
        notes_.erase(notes_.begin() + shown.row());
        endRemoveRows();
    }
    if (belongs && (!frontier_ || retained_->contains(change.id) ||
                    !comesBefore(list_.sorting, *frontier_, *change.note))) {
        const auto next =
            std::ranges::find_if(notes_, std::bind_front(comesBefore, list_.sorting, *change.note));
        insert(static_cast<int>(next - notes_.begin()), *change.note);
    }
}

// Retained notes from further down the list stay below it.
void NoteListModel::append(const NoteSummary& note) {
    int row = rowCount();
    while (!isSearching() && row > 0 && frontier_ &&
           comesBefore(list_.sorting, *frontier_, noteAt(row - 1)) &&
           comesBefore(list_.sorting, note, noteAt(row - 1))) {
        --row;
    }
    insert(row, note);
}

void NoteListModel::insert(int row, const NoteSummary& note) {
    beginInsertRows({}, row, row);
    notes_.insert(notes_.begin() + row, note);
    endInsertRows();
}

void NoteListModel::reorder() {
    const auto order = std::bind_front(comesBefore, list_.sorting);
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
        return !note.title.isEmpty() ? note.title : note.isLocked ? tr("Locked note") : tr("New note");
    }
    if (role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole) {
        return {};
    }
    switch (note.mark) {
    case SyncBadge::Merged:
        return tr("Merged with changes from another device");
    case SyncBadge::Waiting:
        return tr("Waiting to sync");
    case SyncBadge::Conflict:
        return tr("Changed on two devices");
    case SyncBadge::Rejected:
        return tr("Cannot be synced");
    case SyncBadge::None:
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
