#include "ui/list/note_list_model.h"

#include "sync/store/document.h"

namespace satchel {
namespace {

constexpr int pageSize = 200;

} // namespace

struct NoteListModel::Query {
    Section section;
    std::optional<qint64> since;
    // Set to load the next page too.
    std::optional<NoteSummary> after;
    int loadedRows;
};

struct NoteListModel::Update {
    // None where the rows are to be replaced by the page.
    std::optional<std::vector<NoteChange>> changes;
    std::optional<std::vector<NoteSummary>> page;
    bool pageIsLast = false;
    qint64 change = 0;
    SectionCounts counts;
};

NoteListModel::NoteListModel(LibraryThread& library, QObject* parent)
    : QAbstractListModel(parent), library_(library) {}

void NoteListModel::setSection(Section section) {
    section_ = section;
    change_.reset();
    ++generation_;
    refresh();
}

void NoteListModel::refresh() {
    if (std::exchange(querying_, true)) {
        queryAgain_ = true;
        return;
    }
    const Query query{section_, change_, std::exchange(wantsMore_, false) ? frontier_ : std::nullopt,
                      change_ ? rowCount() : 0};
    library_.read([query](StoreTransaction& store) { return run(store.sql, query); }, this,
                  [this, generation = generation_](const Result<Update>& update) {
                      if (!update) {
                          emit failed(update.error());
                      } else if (generation == generation_) {
                          apply(*update);
                      }
                      querying_ = false;
                      if (std::exchange(queryAgain_, false)) {
                          refresh();
                      }
                  });
}

NoteListModel::Update NoteListModel::run(Transaction& sql, const Query& query) {
    NoteIndex index(sql);
    Update update{.change = latestChange(sql), .counts = index.counts()};
    if (query.since) {
        update.changes = index.changesSince(*query.since, pageSize);
    }
    if (!update.changes || query.after) {
        const int limit = update.changes ? pageSize : std::max(pageSize, query.loadedRows);
        update.page = index.page(query.section, update.changes ? query.after : std::nullopt, limit);
        update.pageIsLast = std::ssize(*update.page) < limit;
    }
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
    emit countsChanged(update.counts);
    if (isFirst) {
        emit sectionLoaded();
    }
}

void NoteListModel::applyChange(const NoteChange& change) {
    const QModelIndex shown = indexOf(change.id);
    const bool belongs = change.note && change.note->belongsIn(section_);
    if (shown.isValid() && belongs) {
        notes_[shown.row()] = *change.note;
        emit dataChanged(shown, shown);
    } else if (shown.isValid()) {
        beginRemoveRows({}, shown.row(), shown.row());
        notes_.erase(notes_.begin() + shown.row());
        endRemoveRows();
    } else if (belongs && (!frontier_ || !frontier_->comesBefore(*change.note))) {
        const auto next =
            std::ranges::find_if(notes_, std::bind_front(&NoteSummary::comesBefore, &*change.note));
        insert(static_cast<int>(next - notes_.begin()), *change.note);
    }
}

void NoteListModel::insert(int row, const NoteSummary& note) {
    beginInsertRows({}, row, row);
    notes_.insert(notes_.begin() + row, note);
    endInsertRows();
}

void NoteListModel::reorder() {
    if (!std::ranges::is_sorted(notes_, &NoteSummary::comesBefore)) {
        emit updating();
        beginResetModel();
        std::ranges::sort(notes_, &NoteSummary::comesBefore);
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

bool NoteListModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && isLoaded() && frontier_;
}

void NoteListModel::fetchMore(const QModelIndex& /*parent*/) {
    wantsMore_ = true;
    refresh();
}

} // namespace satchel
