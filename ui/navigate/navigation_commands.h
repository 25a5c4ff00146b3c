#pragma once

#include "ui/context/window_context.h"

namespace satchel {

class LinkPreview;

// The ways from one note to another: links, back and forward, and quick open.
class NavigationCommands : public QObject {
    Q_OBJECT

public:
    explicit NavigationCommands(WindowContext& context);

    // Follows the open note's link with this target, after so many others with it. Makes the note if the link
    // leads to none.
    void openNamed(const QString& target, int occurrence = 0);
    // Opens the kept file that the target names, if it names one.
    void openFileOr(const QString& target, bool isPath, const std::function<void()>& otherwise);
    void openNote(const QString& target, int occurrence);
    void openAddress(const QString& address);

signals:
    void noteRequested(const satchel::DocumentId& id);
    void attachmentRequested(const satchel::DocumentId& id);

private:
    void rememberNote();
    void step(int by);
    void create(const QString& title);
    void showQuickOpen();
    // An empty target ends it.
    void preview(const QString& target, QPoint globalPoint);
    void copyBlockLink();

    WindowContext& context_;
    QAction* back_;
    QAction* forward_;
    LinkPreview* preview_ = nullptr;
    std::vector<DocumentId> visited_;
    qsizetype place_ = -1;
    // The heading or block to go to once its note is open.
    std::optional<std::pair<DocumentId, QString>> awaitedHeading_;
};

} // namespace satchel
