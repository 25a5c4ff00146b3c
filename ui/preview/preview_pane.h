#pragma once

#include "app/workspace/workspace.h"
#include "ui/preview/rendered_note.h"

#include <QTextBrowser>

namespace satchel {

class EditorPane;

// The open note as it reads. While it is shown it follows the editor's text and place.
class PreviewPane : public QTextBrowser {
    Q_OBJECT

public:
    // Laying out more would hold up the window.
    static constexpr qsizetype mostCharacters = 300'000;

    PreviewPane(Workspace& workspace, EditorPane& editor, Pictures& pictures);
    ~PreviewPane() override;

    // The line of the Markdown that is at the top, if the user has scrolled there.
    std::optional<int> lineScrolledTo() const;

public slots:
    // These hide Qt's own, so that a tick can be taken back.
    void undo();
    void redo();

signals:
    void noteLinkFollowed(const QString& target, int occurrence);
    void addressFollowed(const QString& address);
    void attachmentMenuOpening(QMenu* menu, const satchel::DocumentId& id);
    void failed(const satchel::Error& error);

protected:
    bool event(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void renderSoon(Duration delay);
    void render();
    void present(const std::shared_ptr<RenderedNote>& rendered, const DocumentId& note);
    void scrollToLine(int line);
    void follow(const QUrl& link);
    void tick(const QTextBlock& task);

    Workspace& workspace_;
    EditorPane& editor_;
    Pictures& pictures_;
    std::shared_ptr<RenderedNote> rendered_;
    // Which note is rendered, and whether its text has changed since.
    std::optional<DocumentId> note_;
    bool isStale_ = true;
    bool isRendering_ = false;
    bool awaitsAttachments_ = false;
    int placeGiven_ = 0;
    QTimer timer_;
    Background background_;
};

} // namespace satchel
