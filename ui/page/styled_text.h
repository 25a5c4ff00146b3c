#pragma once

#include "ui/page/figure.h"

#include <QColor>
#include <QFont>

#include <memory>

namespace satchel {

struct TextStyle {
    enum class Ground : quint8 { None, Highlight, Code, Key, Tag, Item };
    enum class Script : quint8 { Normal, Raised, Lowered };

    bool operator==(const TextStyle&) const = default;

    QRgb ink = 0;
    // Of the note's font.
    int percent = 100;
    QFont::Weight weight = QFont::Normal;
    Ground ground = Ground::None;
    Script script = Script::Normal;
    bool isItalic = false;
    bool isStruck = false;
    bool isUnderlined = false;
    bool isMonospaced = false;
};

// A stretch of what is shown, in one style.
struct Run {
    Span source;
    Span shown;
    TextStyle style;
    // Each of its characters is one of the source.
    bool isVerbatim = false;
    std::shared_ptr<const Figure> figure;
    QString address;
};

// A stretch of the source, with its styles and with what is shown in the place of some of it. Spans are those
// of the whole source, and what lies outside the stretch is ignored.
class StyledText {
public:
    StyledText(QStringView source, Span span, const TextStyle& base);

    Span span() const { return span_; }
    // That of the line, which decides its height.
    const TextStyle& base() const { return base_; }

    void restyle(Span span, const std::function<void(TextStyle&)>& change);
    // A PDF makes a link of it.
    void link(Span span, const QString& address) { links_.emplace_back(span, address); }
    TextStyle styleAt(qsizetype position) const;

    // Where these overlap, the one that starts first counts, and then the longer. An empty span inserts.
    void hide(Span span) { replace(span, {}, base_); }
    void replace(Span span, const QString& text, const TextStyle& style);
    void replace(Span span, Figure figure);

    struct Shown {
        QString text;
        std::vector<Run> runs;
    };
    Shown shown() const;

private:
    struct Replacement {
        Span span;
        QString text;
        TextStyle style;
        std::shared_ptr<const Figure> figure;
    };

    void add(Replacement replacement);

    QStringView source_;
    Span span_;
    TextStyle base_;
    std::vector<TextStyle> styles_;
    std::vector<Replacement> replacements_;
    std::vector<std::pair<Span, QString>> links_;
};

} // namespace satchel
