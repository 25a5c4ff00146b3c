#pragma once

#include "sync/diff/diff.h"
#include "sync/protocol/ids.h"

#include <QRectF>

#include <functional>

class QPainter;

namespace satchel {

// Something that stands in a line of text and is drawn by itself.
struct Figure {
    enum class Kind { Formula, Picture, Card, Embed };

    Kind kind = Kind::Formula;
    QSizeF size;
    // How far it reaches below the baseline.
    qreal descent = 0;
    std::function<void(QPainter&, const QRectF&)> paint;
    // The element that it shows.
    Span source;
    std::optional<DocumentId> attachment;
    // What a card says below the name.
    QString caption;
    // The heights within it at which a page may end.
    std::vector<qreal> breaks;
};

} // namespace satchel
