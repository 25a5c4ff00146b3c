#pragma once

#include "ui/window/library_actions.h"

namespace satchel {

class Sidebar;

// Makes, renames, moves and deletes notebooks and tags. All but the first act on the sidebar's chosen row.
class ShelfActions : public LibraryActions {
    Q_OBJECT

public:
    ShelfActions(Workspace& workspace, EditorPane& editor, Sidebar& sidebar);

    QList<QAction*> actions() const { return {create_, createInside_, rename_, move_, remove_}; }

private:
    void askName(const QString& title, const QString& name, const std::function<void(const QString&)>& named);
    void createNotebook(const std::optional<DocumentId>& parent);
    void rename(const Shelf& shelf);
    void pickParent(const DocumentId& notebook);
    void moveNotebook(const DocumentId& notebook, const std::optional<DocumentId>& parent);
    void removeNotebook(const DocumentId& notebook);
    // To nothing, to remove it.
    void changeTag(const QString& tag, const QString& to);
    void follow();

    Sidebar& sidebar_;
    QAction* create_;
    QAction* createInside_;
    QAction* rename_;
    QAction* move_;
    QAction* remove_;
};

} // namespace satchel
