#include "ui/compare/legend.h"

#include "ui/compare/version_pane.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QPainter>

namespace satchel {
namespace {

class Swatch : public QWidget {
public:
    enum class Kind { Overlap, Merged, Move };

    explicit Swatch(Kind kind) : kind_(kind) {
        setFixedSize(fontMetrics().height() * 5 / 4, fontMetrics().ascent() - 2);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QLinearGradient sides(0, 0, width(), 0);
        sides.setStops({{0.49, wordColor(Tint::Mine)}, {0.51, wordColor(Tint::Theirs)}});
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(kind_ == Kind::Move ? movePen() : QPen(Qt::NoPen));
        painter.setBrush(kind_ == Kind::Overlap  ? QBrush(sides)
                         : kind_ == Kind::Merged ? QBrush(wordColor(Tint::Neutral))
                                                 : QBrush());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }

private:
    Kind kind_;
};

} // namespace

Legend::Legend(const Comparison& comparison) {
    setObjectName(u"legend"_s);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 10, 0);
    row->setSpacing(6);
    row->addStretch();
    const auto add = [&](Swatch::Kind kind, const QString& meaning) {
        QLabel* label = makeQuietLabel(meaning);
        label->setWordWrap(false);
        label->setFont(scaled(font(), 0.9));
        row->addSpacing(10);
        row->addWidget(new Swatch(kind));
        row->addWidget(label);
    };
    const bool hasOverlaps = !comparison.overlaps.empty();
    const bool hasMoves =
        std::ranges::any_of(comparison.differences, [](const Difference& one) { return !one.moves.empty(); });
    if (hasOverlaps) {
        add(Swatch::Kind::Overlap, tr("Yours to choose"));
        add(Swatch::Kind::Merged, tr("Merges by itself"));
    }
    if (hasMoves) {
        add(Swatch::Kind::Move, tr("Moved"));
    }
    if (!hasOverlaps && !hasMoves) {
        hide();
    }
}

} // namespace satchel
