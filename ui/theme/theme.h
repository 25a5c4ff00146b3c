#pragma once

#include "app/profile/settings.h"

#include <QColor>
#include <QFont>
#include <QPalette>

#include <array>

namespace satchel {

struct Colors {
    QColor sidebar;
    QColor list;
    QColor page;
    QColor hairline;
    QColor outline;
    QColor hover;
    QColor selection;
    QColor code;

    QColor text;
    QColor quietText;
    QColor accent;
    QColor onAccent;
    QColor warning;
    QColor warningTint;
    // Behind text that was searched for.
    QColor found;

    // The two sides of a conflict: the lines that differ, and the words within them.
    QColor mineTint;
    QColor mineMark;
    QColor theirsTint;
    QColor theirsMark;
    QColor neutralMark;

    // For callouts and for the tokens of code.
    QColor blue;
    QColor green;
    QColor red;
    QColor purple;
};

const Colors& lightColors();
const Colors& darkColors();
// The set that the application's palette was made from.
const Colors& colors();

// A see-through wash of a colour, to go behind text.
QColor tintOf(QColor colour, qreal strength = 0.1);

inline constexpr int cornerRadius = 6;
// Of a note's font, by level.
inline constexpr std::array headingScales{1.5, 1.28, 1.12, 1.0, 1.0, 1.0};

// Sets the application's style, font and palette, and goes on following the system if that is chosen.
void applyTheme(Appearance appearance);

QFont scaled(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);
QFont noteFont();
// The space on each side of a centred column of about 80 characters.
int columnMargin(const QWidget& page);

} // namespace satchel
