#include "ui/editor/figures.h"

#include <QTextBlock>

namespace satchel {

QRectF FigureLayout::blockBoundingRect(const QTextBlock& block) const {
    const QRectF text = QPlainTextDocumentLayout::blockBoundingRect(block);
    return figures_ && block.isValid() ? text.adjusted(0, 0, 0, figures_->heightBelow(block)) : text;
}

void FigureLayout::refresh() {
    emit documentSizeChanged(documentSize());
    requestUpdate();
}

} // namespace satchel
