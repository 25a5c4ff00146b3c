#include "ui/page/styled_text.h"

#include "app/text/text_edits.h"

namespace satchel {

StyledText::StyledText(QStringView source, Span span, const TextStyle& base)
    : source_(source), span_(span), base_(base), styles_(span.size(), base) {}

void StyledText::restyle(Span span, const std::function<void(TextStyle&)>& change) {
    for (qsizetype at = std::max(span.begin, span_.begin); at < std::min(span.end, span_.end); ++at) {
        change(styles_[at - span_.begin]);
    }
}

TextStyle StyledText::styleAt(qsizetype position) const {
    return position >= span_.begin && position < span_.end ? styles_[position - span_.begin] : base_;
}

void StyledText::replace(Span span, const QString& text, const TextStyle& style) {
    add({span, text, style});
}

void StyledText::replace(Span span, Figure figure) {
    // A space that is made as wide as the figure keeps its place.
    add({span, QString(QChar::Nbsp), base_, std::make_shared<Figure>(std::move(figure))});
}

void StyledText::add(Replacement replacement) {
    Span& span = replacement.span;
    if (span.begin < span_.begin) {
        // It was shown on the line where it starts.
        replacement = {{span_.begin, span.end}};
    }
    span.end = std::min(span.end, span_.end);
    if (span.size() > 0 || (span.size() == 0 && !replacement.text.isEmpty())) {
        replacements_.push_back(std::move(replacement));
    }
}

StyledText::Shown StyledText::shown() const {
    Shown shown;
    const auto append = [&shown](QStringView text, Run run) {
        run.shown = {shown.text.size(), shown.text.size() + text.size()};
        shown.text += text;
        shown.runs.push_back(std::move(run));
    };
    qsizetype done = span_.begin;
    const auto copyUpTo = [&](qsizetype end) {
        while (done < end) {
            const qsizetype start = done;
            const TextStyle& style = styles_[start - span_.begin];
            while (done < end && styles_[done - span_.begin] == style) {
                ++done;
            }
            append(slice(source_, {start, done}),
                   {.source = {start, done}, .style = style, .isVerbatim = true});
        }
    };
    auto replacements = replacements_;
    std::ranges::stable_sort(replacements, {}, [](const Replacement& each) {
        return std::tuple(each.span.begin, each.span.size() > 0, -each.span.end);
    });
    for (const Replacement& each : replacements) {
        if (each.span.begin >= done) {
            copyUpTo(each.span.begin);
            append(each.text, {.source = each.span, .style = each.style, .figure = each.figure});
        }
        done = std::max(done, each.span.end);
    }
    copyUpTo(span_.end);
    for (const auto& [span, address] : links_) {
        for (Run& run : shown.runs) {
            run.address =
                run.source.begin >= span.begin && run.source.end <= span.end ? address : run.address;
        }
    }
    return shown;
}

} // namespace satchel
