#pragma once

#include "app/workspace/workspace.h"
#include "ui/attach/pictures.h"
#include "ui/editor/figures.h"

#include <QTextBlock>

#include <set>

namespace satchel {

class NoteEditor;

// Shows each attachment beneath the paragraph that links to it: a picture as itself, any other file as a
// card.
class AttachmentTiles : public Figures {
    Q_OBJECT

public:
    struct Tile {
        DocumentId id;
        QRect rect;
        bool isPicture = false;
    };

    AttachmentTiles(Workspace& workspace, NoteEditor& editor, Pictures& pictures);

    int heightBelow(const QTextBlock& block) override;
    void paint(QPainter& painter, const QTextBlock& block, const QRect& paragraph) override;

    // In the viewport.
    std::vector<Tile> visibleTiles();
    std::optional<Tile> tileAt(QPoint point);
    // What a card says below the name.
    QString caption(const DocumentId& id) const;
    // Looks at the files again.
    void forget();

signals:
    void activated(const satchel::DocumentId& id);
    void failed(const satchel::Error& error);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // From the top left of the room below the paragraph.
    std::vector<Tile> arrange(const QTextBlock& block);
    std::vector<Tile> placed(const QTextBlock& block, const QRect& paragraph);
    const std::optional<ShownAttachment>& lookUp(const DocumentId& id);
    void askLibrary();
    void paintCard(QPainter& painter, const Tile& tile, const QString& caption) const;

    Workspace& workspace_;
    NoteEditor& editor_;
    Pictures& pictures_;
    // None until the first answer.
    std::map<DocumentId, std::optional<ShownAttachment>> known_;
    // Those that have been asked about since they could last have changed.
    std::set<DocumentId> fresh_;
    std::vector<DocumentId> toAsk_;
    bool wereShown_ = false;
    Background background_;
};

} // namespace satchel
