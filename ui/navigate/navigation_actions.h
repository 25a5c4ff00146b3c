#pragma once

#include "ui/window/library_actions.h"

namespace satchel {

// The ways from one note to another: links, back and forward, and quick open.
class NavigationActions : public LibraryActions {
    Q_OBJECT

public:
    NavigationActions(Workspace& workspace, EditorPane& editor);

    QList<QAction*> actions() const { return {quickOpen_, followLink_, back_, forward_}; }
    // Makes the note if there is none of that name.
    void openNamed(const QString& target);
    void openAddress(const QString& address);

signals:
    void noteRequested(const satchel::DocumentId& id);
    void attachmentRequested(const satchel::DocumentId& id);

private:
    void rememberNote();
    void step(int by);
    void create(const QString& title);
    void showQuickOpen();

    QAction* quickOpen_;
    QAction* followLink_;
    QAction* back_;
    QAction* forward_;
    std::vector<DocumentId> visited_;
    qsizetype place_ = -1;
    // The heading to go to once its note is open.
    std::optional<std::pair<DocumentId, QString>> awaitedHeading_;
};

} // namespace satchel
