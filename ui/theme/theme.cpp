#include "ui/theme/theme.h"

#include "ui/theme/flat_style.h"
#include "ui/theme/system_appearance.h"

#include <QApplication>
#include <QWidget>

namespace satchel {
namespace {

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QPalette paletteOf(const Colors& set) {
    QPalette palette(set.page, set.page);
    for (const auto role : {QPalette::Window, QPalette::Base, QPalette::Button, QPalette::ToolTipBase}) {
        palette.setColor(role, set.page);
    }
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, set.text);
        palette.setColor(QPalette::Disabled, role, set.outline);
    }
    palette.setColor(QPalette::Midlight, set.sidebar);
    palette.setColor(QPalette::AlternateBase, set.list);
    palette.setColor(QPalette::PlaceholderText, set.quietText);
    palette.setColor(QPalette::Highlight, set.accent);
    palette.setColor(QPalette::HighlightedText, set.onAccent);
    palette.setColor(QPalette::Link, set.accent);
    palette.setColor(QPalette::BrightText, set.warning);
    return palette;
}

} // namespace

const Colors& lightColors() {
    static const Colors set{.sidebar = 0xf3f2ef,
                            .list = 0xfaf9f7,
                            .page = 0xffffff,
                            .hairline = 0xe3e1dc,
                            .outline = 0xa5a29b,
                            .hover = 0xedebe7,
                            .selection = 0xdcebe7,
                            .code = 0xf4f3f0,
                            .text = 0x22211f,
                            .quietText = 0x63605a,
                            .accent = 0x0b6e61,
                            .onAccent = 0xffffff,
                            .warning = 0x8f4a00,
                            .warningTint = 0xfdf1dc,
                            .found = 0xfce9a6,
                            .mineTint = 0xeaf6f2,
                            .mineMark = 0xb0e2d4,
                            .theirsTint = 0xf2effc,
                            .theirsMark = 0xd5cbf7,
                            .neutralMark = 0xdedbd3};
    return set;
}

const Colors& darkColors() {
    static const Colors set{.sidebar = 0x18191a,
                            .list = 0x1d1e20,
                            .page = 0x222325,
                            .hairline = 0x333538,
                            .outline = 0x6b6e73,
                            .hover = 0x2a2c2e,
                            .selection = 0x233b38,
                            .code = 0x2c2e31,
                            .text = 0xe8e6e2,
                            .quietText = 0xa7a6a2,
                            .accent = 0x5fcdb9,
                            .onAccent = 0x10201d,
                            .warning = 0xf0b866,
                            .warningTint = 0x3b3020,
                            .found = 0x4a3f16,
                            .mineTint = 0x22312f,
                            .mineMark = 0x1f5a4f,
                            .theirsTint = 0x2d2a3c,
                            .theirsMark = 0x4e4287,
                            .neutralMark = 0x4a4d52};
    return set;
}

const Colors& colors() {
    return isDark(QApplication::palette()) ? darkColors() : lightColors();
}

void applyTheme(Appearance appearance) {
    static Appearance chosen{};
    chosen = appearance;
    static const SystemAppearance* const system = [] {
        // Asked before our own palette hides the system's.
        auto* desktop = new SystemAppearance(isDark(QApplication::palette()), qApp);
        QObject::connect(desktop, &SystemAppearance::changed, desktop, [] { applyTheme(chosen); });
        QApplication::setStyle(new FlatStyle);
        // With no desktop to choose a font, Qt asks for "Sans Serif" at a size too small to read all day.
        if (QFont font = QApplication::font(); font.family() == "Sans Serif"_L1) {
            font.setFamilies({u"Noto Sans"_s, font.family()});
            font.setPointSize(10);
            QApplication::setFont(font);
        }
        return desktop;
    }();
    const bool dark = appearance == Appearance::System ? system->isDark() : appearance == Appearance::Dark;
    QApplication::setPalette(paletteOf(dark ? darkColors() : lightColors()));
}

QFont scaled(QFont font, qreal factor, QFont::Weight weight) {
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

int columnMargin(const QWidget& page) {
    constexpr int columnCharacters = 80;
    constexpr int leastMargin = 30;
    const QString sample = u"the quick brown fox jumps over the lazy dog "_s;
    const int ideal =
        page.fontMetrics().horizontalAdvance(sample) * columnCharacters / static_cast<int>(sample.size());
    return std::max(leastMargin, (page.width() - ideal) / 2);
}

QFont noteFont() {
    return scaled(QApplication::font(), 1.15);
}

} // namespace satchel
