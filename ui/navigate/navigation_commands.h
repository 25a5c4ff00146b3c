#pragma once

#include "ui/context/window_context.h"

namespace satchel {

// The ways from one note to another: links, back and forward, and quick open.
class NavigationCommands : public QObject {
    Q_OBJECT

public:
    explicit NavigationCommands(WindowContext& context);

    // Follows the open note's link with this target, after so many others with it. Makes the note if the link
    // leads to none.
    void openNamed(const QString& target, int occurrence = 0);
    void openAddress(const QString& address);

signals:
    void noteRequested(const satchel::DocumentId& id);
    void attachmentRequested(const satchel::DocumentId& id);

private:
    void rememberNote();
    void step(int by);
    void create(const QString& title);
    void showQuickOpen();

    WindowContext& context_;
    QAction* back_;
    QAction* forward_;
    std::vector<DocumentId> visited_;
    qsizetype place_ = -1;
    // The heading to go to once its note is open.
    std::optional<std::pair<DocumentId, QString>> awaitedHeading_;
};

} // namespace satchel
