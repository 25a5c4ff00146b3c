#include "ui/theme/theme.h"

#include "app/profile/resources.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/system_appearance.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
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

Colors loadColors(const QString& path) {
    const QJsonObject theme = QJsonDocument::fromJson(readResource(path).toUtf8()).object();
    const auto color = [&theme](const char* name) {
        return QColor(theme[QLatin1StringView(name)].toString());
    };
    return {.sidebar = color("sidebar"),
            .list = color("list"),
            .page = color("page"),
            .hairline = color("hairline"),
            .outline = color("outline"),
            .hover = color("hover"),
            .selection = color("selection"),
            .code = color("code"),
            .text = color("text"),
            .quietText = color("quietText"),
            .accent = color("accent"),
            .onAccent = color("onAccent"),
            .warning = color("warning"),
            .warningTint = color("warningTint"),
            .found = color("found"),
            .mineTint = color("mineTint"),
            .mineMark = color("mineMark"),
            .theirsTint = color("theirsTint"),
            .theirsMark = color("theirsMark"),
            .neutralMark = color("neutralMark"),
            .blue = color("blue"),
            .green = color("green"),
            .red = color("red"),
            .purple = color("purple")};
}

} // namespace

const Colors& lightColors() {
    static const Colors set = loadColors(u"themes/light.json"_s);
    return set;
}

const Colors& darkColors() {
    static const Colors set = loadColors(u"themes/dark.json"_s);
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

QColor tintOf(QColor colour, qreal strength) {
    colour.setAlphaF(static_cast<float>(strength));
    return colour;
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
