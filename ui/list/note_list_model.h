#pragma once

#include "app/library/library_thread.h"
#include "app/library/shelves.h"
#include "app/search/search_query.h"

#include <QAbstractListModel>

namespace satchel {

// One scope's notes, or what a search finds, loaded a page at a time. A note that changes keeps its row until
// reorder(), so that the list stays still under the user's eyes.
class NoteListModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit NoteListModel(LibraryThread& library, QObject* parent = nullptr);

    const Scope& scope() const { return scope_; }
    void setScope(const Scope& scope);
    void setSorting(Sorting sorting);
    // It looks in all the notes, or in the trash while that is the scope.
    void setSearch(const QString& typed);
    const SearchQuery& searchQuery() const { return search_; }
    bool isSearching() const { return !search_.terms().empty(); }
    // Catches up with the store.
    void refresh();
    void reorder();
    void loadAll();

    bool isLoaded() const { return change_.has_value(); }
    const NoteSummary& noteAt(int row) const { return notes_.at(row); }
    QModelIndex indexOf(const DocumentId& id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

signals:
    // Around every change of the rows.
    void updating();
    void updated();
    // The first rows of another scope, order or search have arrived.
    void loaded();
    void loadedAll();
    void shelvesChanged(const std::vector<satchel::Shelf>& shelves);
    void failed(const satchel::Error& error);

private:
    struct Query;
    struct Update;
    static Update run(StoreTransaction& store, const Query& query);
    void reload();
    void catchUpSearch();
    void apply(const Update& update);
    void applyChange(const NoteChange& change);
    void insert(int row, const NoteSummary& note);

    LibraryThread& library_;
    Scope scope_;
    Sorting sorting_ = Sorting::Modified;
    SearchQuery search_;
    std::vector<NoteSummary> notes_;
    // The last row loaded, as it was then. None once the whole scope is loaded.
    std::optional<NoteSummary> frontier_;
    // How far the rows have caught up with the store. None until the scope has loaded.
    std::optional<qint64> change_;
    bool wantsMore_ = false;
    bool wantsAll_ = false;
    bool querying_ = false;
    bool queryAgain_ = false;
    // Tells a reply for the scope before from one for this.
    int generation_ = 0;
};

} // namespace satchel
