#include "ui/page/shaper.h"

#include <QFontDatabase>
#include <QFontInfo>

namespace satchel {
namespace {

// In characters, where each text counts for some more.
constexpr qsizetype shapedCacheSize = 60'000;
constexpr qsizetype costOfText = 24;

template <class... Values>
void appendTo(QByteArray& key, const Values&... values) {
    (key.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
}

void appendStyle(QByteArray& key, const TextStyle& style) {
    appendTo(key, style.ink, style.percent, style.weight, style.script, style.isItalic, style.isStruck,
             style.isUnderlined, style.isMonospaced);
}

} // namespace

Shaper::Shaper(const QFont& font, Device device)
    : font_(font), monospaced_(QFontDatabase::systemFont(QFontDatabase::FixedFont).family()), device_(device),
      em_(QFontInfo(font).pixelSize()), shaped_(shapedCacheSize) {
    if (device == Device::Paper) {
        font_.setHintingPreference(QFont::PreferNoHinting);
    }
}

qreal Shaper::lineHeight(const TextStyle& style) const {
    return std::round(em_ * style.percent / 100 * (style.percent > 100 ? 1.35 : 1.55));
}

QFont Shaper::fontOf(const TextStyle& style) const {
    QFont font = font_;
    if (style.isMonospaced) {
        font.setFamilies({monospaced_});
    }
    font.setPointSizeF(font_.pointSizeF() * style.percent / 100 * (style.isMonospaced ? 0.9 : 1));
    font.setWeight(style.weight);
    font.setItalic(style.isItalic);
    font.setStrikeOut(style.isStruck);
    font.setUnderline(style.isUnderlined);
    return font;
}

qreal Shaper::roughWidth(QStringView text) {
    qreal width = 0;
    for (const QChar character : text) {
        qreal& advance = advances_[character];
        if (advance == 0) {
            advance = character.isSurrogate() ? em_ * 0.65
                                              : QFontMetricsF(font_).horizontalAdvance(character) + 0.01;
        }
        width += advance;
    }
    return width;
}

QTextCharFormat Shaper::formatOf(const Run& run) const {
    QFont font = fontOf(run.style);
    if (run.figure) {
        font.setLetterSpacing(QFont::AbsoluteSpacing,
                              run.figure->size.width() - QFontMetricsF(font).horizontalAdvance(QChar::Nbsp));
    }
    QTextCharFormat format;
    format.setFont(font, QTextCharFormat::FontPropertiesSpecifiedOnly);
    format.setForeground(QColor::fromRgba(run.style.ink));
    if (!run.address.isEmpty()) {
        format.setAnchorHref(run.address);
    }
    if (run.style.script != TextStyle::Script::Normal) {
        format.setVerticalAlignment(run.style.script == TextStyle::Script::Raised
                                        ? QTextCharFormat::AlignSuperScript
                                        : QTextCharFormat::AlignSubScript);
    }
    return format;
}

std::shared_ptr<const ShapedText> Shaper::shape(const StyledText::Shown& text, const TextStyle& base,
                                                qreal width, Qt::Alignment alignment) {
    QByteArray key(reinterpret_cast<const char*>(text.text.constData()), text.text.size() * 2);
    appendStyle(key, base);
    for (const Run& run : text.runs) {
        appendStyle(key, run.style);
        key += run.address.toUtf8();
        appendTo(key, run.shown.end, run.figure ? run.figure->size : QSizeF(),
                 run.figure ? run.figure->descent : 0);
    }
    appendTo(key, width, alignment, text.text.size());
    if (const auto* known = shaped_.object(key)) {
        return *known;
    }

    const auto shaped = std::make_shared<ShapedText>();
    shaped->hasRightToLeft = std::ranges::any_of(text.text, [](QChar each) {
        return each.unicode() >= 0x590 &&
               (each.direction() == QChar::DirR || each.direction() == QChar::DirAL);
    });
    QTextOption option(alignment == Qt::AlignLeading && text.text.isRightToLeft() ? Qt::AlignRight
                                                                                  : alignment);
    option.setTextDirection(text.text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTabStopDistance(em_ * 2.16);
    option.setUseDesignMetrics(device_ == Device::Paper);
    QList<QTextLayout::FormatRange> formats;
    for (const Run& run : text.runs) {
        if (run.shown.size() > 0) {
            formats.append(
                {static_cast<int>(run.shown.begin), static_cast<int>(run.shown.size()), formatOf(run)});
        }
    }
    shaped->layout.setCacheEnabled(true);
    shaped->layout.setText(text.text);
    shaped->layout.setFont(fontOf(base));
    shaped->layout.setTextOption(option);
    shaped->layout.setFormats(formats);
    breakIntoRows(*shaped, text.runs, base, width);
    shaped_.insert(key, new std::shared_ptr<const ShapedText>(shaped), text.text.size() + costOfText);
    return shaped;
}

// A row's baseline depends on the line's style and on its figures alone, so that no mark or fallback font
// moves it.
void Shaper::breakIntoRows(ShapedText& shaped, const std::vector<Run>& runs, const TextStyle& base,
                           qreal width) const {
    const QFontMetricsF metrics(shaped.layout.font());
    const qreal height = lineHeight(base);
    const qreal baseline = std::round((height + metrics.ascent() - metrics.descent()) / 2);
    const qreal gap = std::round(em_ * 0.2);
    qreal top = 0;
    auto run = runs.begin();
    shaped.layout.beginLayout();
    for (QTextLine line; (line = shaped.layout.createLine()).isValid();) {
        line.setLineWidth(width);
        qreal above = baseline;
        qreal below = height - baseline;
        for (; run != runs.end() && run->shown.begin < line.textStart() + line.textLength(); ++run) {
            if (run->figure) {
                above = std::max(above, std::ceil(run->figure->size.height() - run->figure->descent) + gap);
                below = std::max(below, std::ceil(run->figure->descent) + gap);
            }
        }
        line.setPosition({0, top + above - line.ascent()});
        shaped.rows.push_back({top, above + below, top + above});
        top += above + below;
    }
    shaped.layout.endLayout();
}

} // namespace satchel
