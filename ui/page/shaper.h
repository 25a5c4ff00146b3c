#pragma once

#include "ui/page/styled_text.h"

#include <QCache>
#include <QFontMetricsF>
#include <QTextLayout>

namespace satchel {

// Text that is broken into rows.
struct ShapedText {
    struct Row {
        qreal top = 0;
        qreal height = 0;
        qreal baseline = 0;
    };

    QTextLayout layout;
    std::vector<Row> rows;
    bool hasRightToLeft = false;
};

// Shapes text in one note font. Shaping is most of the cost of a layout, so it keeps the latest results, and
// all else can be worked out afresh after each change.
class Shaper {
public:
    enum class Device { Screen, Paper };

    Shaper(const QFont& font, Device device);

    // The font's size in pixels.
    qreal em() const { return em_; }
    qreal lineHeight(const TextStyle& style) const;
    QFont fontOf(const TextStyle& style) const;
    // Much quicker than shaping, and a little off.
    qreal roughWidth(QStringView text);

    std::shared_ptr<const ShapedText> shape(const StyledText::Shown& text, const TextStyle& base, qreal width,
                                            Qt::Alignment alignment);

private:
    QTextCharFormat formatOf(const Run& run) const;
    void breakIntoRows(ShapedText& shaped, const std::vector<Run>& runs, const TextStyle& base,
                       qreal width) const;

    QFont font_;
    QString monospaced_;
    Device device_;
    qreal em_;
    QHash<QChar, qreal> advances_;
    QCache<QByteArray, std::shared_ptr<const ShapedText>> shaped_;
};

} // namespace satchel
