#include "app/markdown/html_tags.h"

#include "app/markdown/scanning.h"
#include "app/text/text_edits.h"

namespace satchel::markdown {
namespace {

using namespace Qt::StringLiterals;

// The tree's depth has to stay bounded.
constexpr size_t deepestTags = 8;

bool onlyStyles(const QString& name) {
    static const QStringList names =
        u"u ins sub sup mark kbd b strong i em s del small summary"_s.split(u' ');
    return names.contains(name);
}

} // namespace

std::optional<HtmlTag> htmlTagOf(const Element& element, QStringView source) {
    if (element.kind != Kind::Html) {
        return std::nullopt;
    }
    const QStringView tag = slice(source, element.range);
    const qsizetype start = tag.startsWith(u"</") ? 2 : 1;
    if (!tag.startsWith(u'<') || !charAt(tag, start).isLetter()) {
        return std::nullopt;
    }
    return HtmlTag{slice(tag, {start, findAny(tag, start, u" \t\r\n/>")}).toString().toLower(), start == 2};
}

bool isHtmlTag(const Element& element, QStringView source, QStringView name) {
    const auto tag = htmlTagOf(element, source);
    return tag && tag->name == name;
}

void pairHtmlTags(std::vector<Node>& siblings, QStringView source) {
    std::vector<Node> paired;
    // The name of each tag that is still open, and its index among the paired.
    std::vector<std::pair<QString, qsizetype>> open;
    for (Node& node : siblings) {
        const auto tag = htmlTagOf(node, source);
        if (tag && tag->isClosing && !open.empty() && open.back().first == tag->name) {
            const auto span = paired.begin() + open.back().second;
            span->kind = Kind::HtmlSpan;
            span->value = tag->name;
            span->content = {span->range.end, node.range.begin};
            span->range.end = node.range.end;
            span->children.assign(std::make_move_iterator(span + 1), std::make_move_iterator(paired.end()));
            paired.erase(span + 1, paired.end());
            open.pop_back();
            continue;
        }
        if (tag && !tag->isClosing && onlyStyles(tag->name) && open.size() < deepestTags) {
            open.emplace_back(tag->name, std::ssize(paired));
        }
        paired.push_back(std::move(node));
    }
    siblings = std::move(paired);
}

std::vector<Span> detailsIn(QStringView source) {
    std::vector<Span> found;
    if (!hasSigns(source, u"</details>")) {
        return found;
    }
    std::vector<qsizetype> open;
    forEachNode(parse(source), [&](const Node& node) {
        if (const auto tag = htmlTagOf(node, source); tag && tag->name == "details"_L1) {
            if (!tag->isClosing) {
                open.push_back(node.range.begin);
            } else if (!open.empty()) {
                found.push_back({open.back(), node.range.end});
                open.pop_back();
            }
        }
    });
    std::ranges::sort(found, {}, &Span::begin);
    return found;
}

bool startsOpen(QStringView source, Span details) {
    return slice(source, {details.begin, findAny(source, details.begin, u">")}).contains(u" open");
}

} // namespace satchel::markdown
