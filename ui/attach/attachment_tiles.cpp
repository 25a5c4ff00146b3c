#include "ui/attach/attachment_tiles.h"

#include "ui/editor/markdown_highlighter.h"
#include "ui/editor/note_editor.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QPainter>

namespace satchel {
namespace {

constexpr int gap = 8;
// The editor scrolls by lines, so what is below one has to fit into a small window.
constexpr int tallestPicture = 320;
constexpr int tallestThumbnail = 110;
constexpr size_t mostInParagraph = 12;
// Widths go in steps, so that resizing the window does not decode a picture for every pixel.
constexpr int widthStep = 32;

QSize cardSize() {
    const QFontMetrics metrics(QApplication::font());
    return {44 * metrics.averageCharWidth(), 2 * metrics.height() + 2 * gap};
}

} // namespace

AttachmentTiles::AttachmentTiles(Workspace& workspace, NoteEditor& editor, Pictures& pictures)
    : Figures(&editor), workspace_(workspace), editor_(editor), pictures_(pictures) {
    editor.figureLayout().setFigures(this);
    editor.viewport()->installEventFilter(this);
    connect(&pictures, &Pictures::decoded, editor.viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.library(), &LibraryService::changed, this, [this](const LibraryChanges& changes) {
        const auto mayHaveArrived = [this](const DocumentId& id) {
            return !known_[id] || known_[id]->path.isEmpty();
        };
        if (changes.touchesAttachments && std::erase_if(fresh_, mayHaveArrived) > 0) {
            editor_.viewport()->update();
        }
    });
    // The layout repaints only the edited paragraph, as it cannot tell that a figure has come or gone.
    connect(&editor, &NoteEditor::textChanged, this, [this] {
        if (wereShown_ || !visibleTiles().empty()) {
            wereShown_ = false;
            editor_.figureLayout().refresh();
        }
    });
}

void AttachmentTiles::forget() {
    fresh_.clear();
    editor_.viewport()->update();
}

const std::optional<ShownAttachment>& AttachmentTiles::lookUp(const DocumentId& id) {
    if (fresh_.insert(id).second) {
        toAsk_.push_back(id);
        if (toAsk_.size() == 1) {
            QMetaObject::invokeMethod(this, &AttachmentTiles::askLibrary, Qt::QueuedConnection);
        }
    }
    return known_[id];
}

void AttachmentTiles::askLibrary() {
    const auto remember = [this](const ShownAttachments& attachments) {
        for (const auto& [id, attachment] : attachments) {
            known_[id] = attachment;
        }
        editor_.figureLayout().refresh();
    };
    workspace_.library().run(op::findAttachments(std::exchange(toAsk_, {})), this,
                             [this, remember](const Result<op::FoundAttachments>& found) {
                                 found ? background_.run([all = *found] { return withPictureSizes(all); },
                                                         remember)
                                       : emit failed(found.error());
                             });
}

std::vector<AttachmentTiles::Tile> AttachmentTiles::arrange(const QTextBlock& block) {
    if (block.length() > MarkdownHighlighter::longestStyledLine) {
        return {};
    }
    std::vector<DocumentId> ids = attachmentsIn(block.text());
    ids.resize(ids.empty() || editor_.isCode(block) ? 0 : std::min(ids.size(), mostInParagraph));
    const int inset = qRound(editor_.document()->documentMargin());
    const int width = std::max(editor_.viewport()->width() - 2 * inset, widthStep);
    const QSize room(width / widthStep * widthStep, ids.size() == 1 ? tallestPicture : tallestThumbnail);
    std::vector<Tile> tiles;
    QPoint next(inset, gap / 2);
    int bottom = 0;
    for (const DocumentId& id : ids) {
        const auto& shown = lookUp(id);
        const bool isPicture = shown && !shown->pixels.isEmpty();
        const QSize size =
            isPicture ? fitted(shown->pixels, room) : cardSize().boundedTo({width, tallestPicture});
        if (next.x() + size.width() > inset + width) {
            next = {inset, bottom + gap};
        }
        tiles.push_back({id, {next, size}, isPicture});
        bottom = std::max(bottom, next.y() + size.height());
        next.rx() += size.width() + gap;
    }
    return tiles;
}

int AttachmentTiles::heightBelow(const QTextBlock& block) {
    int height = 0;
    for (const Tile& tile : arrange(block)) {
        height = std::max(height, tile.rect.bottom() + gap);
    }
    return height;
}

std::vector<AttachmentTiles::Tile> AttachmentTiles::placed(const QTextBlock& block, const QRect& paragraph) {
    std::vector<Tile> tiles = arrange(block);
    const int top = tiles.empty() ? 0 : paragraph.bottom() + 1 - heightBelow(block);
    for (Tile& tile : tiles) {
        tile.rect.translate(0, top);
    }
    return tiles;
}

std::vector<AttachmentTiles::Tile> AttachmentTiles::visibleTiles() {
    std::vector<Tile> all;
    for (const auto& [block, rect] : editor_.visibleBlocks()) {
        std::ranges::copy(placed(block, rect), std::back_inserter(all));
    }
    return all;
}

std::optional<AttachmentTiles::Tile> AttachmentTiles::tileAt(QPoint point) {
    const auto tiles = visibleTiles();
    const auto found =
        std::ranges::find_if(tiles, [point](const Tile& tile) { return tile.rect.contains(point); });
    return found == tiles.end() ? std::nullopt : std::optional(*found);
}

QString AttachmentTiles::caption(const DocumentId& id) const {
    const auto& shown = known_.at(id);
    if (!shown) {
        return {};
    }
    if (shown->path.isEmpty()) {
        return tr("Waiting to arrive");
    }
    const QString size = QLocale().formattedDataSize(shown->record->blob.size, 1, QLocale::DataSizeSIFormat);
    return shown->record->isNamedAsPicture() ? tr("%1 · Damaged, or too large to show").arg(size) : size;
}

void AttachmentTiles::paint(QPainter& painter, const QTextBlock& block, const QRect& paragraph) {
    for (const Tile& tile : placed(block, paragraph)) {
        wereShown_ = true;
        const auto picture = tile.isPicture ? pictures_.get(known_[tile.id]->path,
                                                            tile.rect.size() * editor_.devicePixelRatio())
                                            : QImage();
        if (!picture) {
            paintBox(painter, tile.rect, colors().code);
        } else if (picture->isNull()) {
            paintCard(painter, tile, caption(tile.id));
        } else {
            painter.drawImage(tile.rect, *picture);
            painter.setPen(colors().hairline);
            painter.drawRect(tile.rect.adjusted(0, 0, -1, -1));
        }
    }
}

void AttachmentTiles::paintCard(QPainter& painter, const Tile& tile, const QString& caption) const {
    constexpr int iconSide = 24;
    const auto& shown = known_.at(tile.id);
    paintBox(painter, tile.rect, colors().code, colors().hairline);
    if (!shown) {
        return;
    }
    const QRect card(tile.rect.topLeft(), QSize(tile.rect.width(), cardSize().height()));
    painter.save();
    painter.setClipRect(tile.rect);
    paintIcon(painter, shown->path.isEmpty() ? Icon::Waiting : Icon::File,
              QRect(card.left() + gap + 2, card.center().y() - iconSide / 2 + 1, iconSide, iconSide),
              colors().quietText);
    const QRect words = card.adjusted(iconSide + 2 * gap + 2, gap, -gap, -gap);
    const auto write = [&](const QString& text, QFont::Weight weight, const QColor& color,
                           Qt::Alignment where) {
        painter.setFont(scaled(QApplication::font(), 1, weight));
        painter.setPen(color);
        painter.drawText(words, painter.fontMetrics().elidedText(text, Qt::ElideMiddle, words.width()),
                         QTextOption(where));
    };
    write(shown->record ? shown->record->name.left(300) : tr("Attachment"), QFont::DemiBold, colors().text,
          Qt::AlignTop);
    write(caption, QFont::Normal, colors().quietText, Qt::AlignBottom);
    painter.restore();
}

bool AttachmentTiles::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonDblClick && type != QEvent::MouseMove) {
        return false;
    }
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    const auto tile = wereShown_ ? tileAt(mouse.pos()) : std::nullopt;
    if (tile && type == QEvent::MouseMove && mouse.buttons() == Qt::NoButton) {
        editor_.viewport()->setCursor(Qt::ArrowCursor);
        return true;
    }
    if (tile && type == QEvent::MouseButtonDblClick) {
        emit activated(tile->id);
        return true;
    }
    return false;
}

} // namespace satchel
