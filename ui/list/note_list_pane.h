#pragma once

#include "ui/list/note_list_model.h"

#include <QWidget>

class QLabel;
class QListView;

namespace satchel {

// The middle pane: a section's heading and its notes, or what to do when it has none.
class NoteListPane : public QWidget {
    Q_OBJECT

public:
    explicit NoteListPane(NoteListModel& model);

    // Selects the note's row, now or when it arrives.
    void markOpen(const DocumentId& id);
    // The note to show once this one has left the list.
    std::optional<DocumentId> neighbourOf(const DocumentId& id) const;

signals:
    // By the user, never by a change of the rows.
    void noteChosen(const satchel::DocumentId& id);
    void editRequested();
    void newNoteRequested();
    void restoreAllRequested();
    void emptyTrashRequested();
    void trashKeyPressed();
    void menuRequested(const QPoint& onScreen);

private:
    QWidget* makeTrashButtons();
    void setUpView();
    void rememberPlace();
    void restorePlace();
    void selectOpenNote();
    void describeSection();

    NoteListModel& model_;
    QLabel* heading_;
    QWidget* trashButtons_;
    QListView* view_;
    QLabel* emptyState_;
    std::optional<DocumentId> open_;
    bool revealOpen_ = false;
    bool updating_ = false;
    // The row at the top of a scrolled list, and where it stood.
    std::optional<std::pair<DocumentId, int>> anchor_;
};

QString sectionName(Section section);

} // namespace satchel
