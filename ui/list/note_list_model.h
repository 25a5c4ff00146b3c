#pragma once

#include "app/service/library_service.h"
#include "app/service/list_operations.h"
#include "app/service/search_operations.h"

#include <QAbstractListModel>
#include <QTimer>

#include <set>

namespace satchel {

// One scope's notes, or what a search finds, loaded a page at a time. A note that changes keeps its row until
// reorder(), so that the list stays still under the user's eyes.
class NoteListModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class SearchStage {
        Answered,
        // Nothing was found, and searchQuery() is one much like it.
        NearMiss,
        // Rows keep coming while the notes are read for a pattern.
        Reading,
        Stopped,
        // Notes that came in bulk are being indexed, and more rows may follow.
        Indexing,
    };
    static constexpr int mostCounted = 1000;

    explicit NoteListModel(LibraryService& library, QObject* parent = nullptr);

    const Scope& scope() const { return list_.scope; }
    void setScope(const Scope& scope);
    void setSorting(Sorting sorting);
    // None for the best match first.
    void setResultSorting(std::optional<Sorting> sorting);
    std::optional<Sorting> resultSorting() const { return list_.resultSorting; }
    // It looks in all the notes, or in the trash while that is the scope.
    void setSearch(const QString& typed);
    const SearchQuery& searchQuery() const { return list_.search; }
    bool isSearching() const { return list_.isSearch(); }
    SearchStage searchStage() const { return stage_; }
    std::optional<QueryProblem> searchProblem() const { return runaway_ ? runaway_ : list_.search.problem(); }
    // None until it is known. One past mostCounted stands for any more.
    std::optional<int> countFound() const;
    void stopSearch();
    // For when the index has come to know more.
    void searchAgain();
    bool lists(const NoteSummary& note) const { return list_.keeps(note); }
    // Empty if it is in none.
    QString notebookOf(const NoteSummary& note) const {
        return pathOfNotebook(notebooks_, note.filing.notebook);
    }
    // Catches up with the store.
    void refresh();
    void reorder();
    // Lasts until loadedAll(), unless it is given up, or the scope or the search changes.
    void loadAll();
    void giveUpLoadingAll() { wantsAll_ = false; }
    bool isLoadingAll() const { return wantsAll_; }
    // Every note of the list as it is defined now, loaded or not, in its order.
    void readAll(const QObject* context, const std::function<void(const std::vector<DocumentId>&)>& done);

    // These notes keep a row for as long as they belong to the list, wherever they come to stand in it.
    void setRetained(std::set<DocumentId> ids);
    const std::set<DocumentId>& retained() const { return *retained_; }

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
    // Its stage or its count has changed.
    void searchProgressed();
    void loadingAll();
    void loadedAll();
    void failed(const satchel::Error& error);

private:
    void startOver();
    void reload();
    void finishQuery(const op::ListRequest& query, const op::ListUpdate& update);
    void catchUpSearch();
    void readOn(SearchCursor from);
    void count();
    void apply(const op::ListUpdate& update);
    void applyChange(const NoteChange& change);
    void append(const NoteSummary& note);
    void insert(int row, const NoteSummary& note);

    LibraryService& library_;
    op::NoteList list_;
    QString typed_;
    SearchStage stage_ = SearchStage::Answered;
    std::optional<QueryProblem> runaway_;
    std::optional<int> counted_;
    // Counting waits for a pause in the typing.
    QTimer countTimer_;
    std::vector<NotebookPath> notebooks_;
    std::vector<NoteSummary> notes_;
    // The last row loaded, as it was then. None once the whole scope is loaded.
    std::optional<NoteSummary> frontier_;
    // How far the rows have caught up with the store. None until the scope has loaded.
    std::optional<qint64> change_;
    // Shared with the queries that are under way.
    std::shared_ptr<const std::set<DocumentId>> retained_ = std::make_shared<std::set<DocumentId>>();
    // Notes that the search found, and that have gone into the trash or out of it since.
    std::set<DocumentId> departed_;
    bool wantsMore_ = false;
    bool wantsAll_ = false;
    // The rows are still those of another scope or search.
    bool isStartingOver_ = false;
    bool querying_ = false;
    bool queryAgain_ = false;
    // Tells a reply for the scope before from one for this.
    int generation_ = 0;
};

} // namespace satchel
