#pragma once

#include "app/library/library_thread.h"
#include "app/library/note_index.h"

#include <QAbstractListModel>

namespace satchel {

// One section's notes, loaded a page at a time. A note that changes keeps its row until reorder(), so that
// the list stays still under the user's eyes.
class NoteListModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit NoteListModel(LibraryThread& library, QObject* parent = nullptr);

    Section section() const { return section_; }
    void setSection(Section section);
    // Catches up with the store.
    void refresh();
    void reorder();

    bool isLoaded() const { return change_.has_value(); }
    const NoteSummary& noteAt(int row) const { return notes_.at(row); }
    QModelIndex indexOf(const DocumentId& id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

signals:
    // Around every change of the rows.
    void updating();
    void updated();
    // The section's first rows have arrived.
    void sectionLoaded();
    void countsChanged(const satchel::SectionCounts& counts);
    void failed(const satchel::Error& error);

private:
    struct Query;
    struct Update;
    static Update run(Transaction& sql, const Query& query);
    void apply(const Update& update);
    void applyChange(const NoteChange& change);
    void insert(int row, const NoteSummary& note);

    LibraryThread& library_;
    Section section_ = Section::All;
    std::vector<NoteSummary> notes_;
    // The last row loaded, as it was then. None once the whole section is loaded.
    std::optional<NoteSummary> frontier_;
    // How far the rows have caught up with the store. None until the section has loaded.
    std::optional<qint64> change_;
    bool wantsMore_ = false;
    bool querying_ = false;
    bool queryAgain_ = false;
    // Tells a reply for the section before from one for this.
    int generation_ = 0;
};

} // namespace satchel
