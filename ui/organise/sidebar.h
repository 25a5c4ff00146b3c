#pragma once

#include "app/library/shelves.h"

#include <QListWidget>

#include <set>

namespace satchel {

QString nameOf(const Shelf& shelf);

// The sections, notebooks and tags, with their counts. Notes and notebooks can be dropped on them.
class Sidebar : public QListWidget {
    Q_OBJECT

public:
    Sidebar();

    // Conflicts is listed only while there are some. If the chosen row goes, All notes is chosen.
    void setShelves(const std::vector<Shelf>& shelves);
    const std::vector<Shelf>& shelves() const { return shelves_; }
    // One that is not listed yet is chosen when it comes.
    void choose(const Scope& scope);
    const Shelf& chosen() const { return chosen_; }
    // By id. Set them before the shelves.
    QStringList folded() const;
    void setFolded(const QStringList& notebooks);

signals:
    // Also when the chosen one is renamed.
    void shelfChosen(const satchel::Shelf& shelf);
    void notesDropped(const std::vector<satchel::DocumentId>& notes, const satchel::Scope& target);
    void notebookDropped(const satchel::DocumentId& notebook,
                         const std::optional<satchel::DocumentId>& parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void fill();
    void addRow(const Shelf& shelf, bool hasChildren);
    void take(const Shelf& shelf);
    void fold(const Shelf& shelf, bool folded);
    // -1 where it cannot be dropped.
    int targetRow(const QDropEvent& event) const;
    void markTarget(int row);

    std::vector<Shelf> shelves_;
    // For each row. A heading has the section of the rows below it.
    std::vector<Shelf> rows_;
    std::set<DocumentId> folded_;
    Shelf chosen_;
    std::optional<Scope> awaited_;
    bool filling_ = false;
};

} // namespace satchel
