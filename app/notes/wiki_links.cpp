#include "app/notes/wiki_links.h"

#include "app/markdown/extensions.h"
#include "app/markdown/scanning.h"
#include "app/notes/note.h"
#include "app/notes/references.h"
#include "app/text/characters.h"
#include "app/text/name_key.h"
#include "app/text/paths.h"

#include <QRegularExpression>

namespace satchel {
namespace {

// A title and a heading.
constexpr qsizetype longestTarget = 2 * maxTitleLength;

void addLink(std::vector<WikiLink>& links, const markdown::Element& link) {
    if (fitsIn(link.value, longestTarget)) {
        links.push_back(
            {{link.range.begin + (link.kind == markdown::Kind::Embed ? 1 : 0), link.range.end}, link.value});
    }
}

bool isPathToNote(const markdown::Element& reference) {
    return reference.kind == markdown::Kind::Link && isNamedAsNote(linkedTitle(reference.value));
}

// Most notes have none, and this is much quicker than parsing.
bool mayLinkByPath(const QString& text) {
    static const QRegularExpression suffix(uR"(\.(?:md|markdown|mdown|mkd|te?xt)\b)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return (markdown::hasSigns(text, u"](") || markdown::hasSigns(text, u"]:")) && text.contains(suffix);
}

} // namespace

QString linkable(QString title) {
    return title.replace(u'[', u' ').replace(u']', u' ').replace(u'|', u' ').simplified();
}

QString linkKey(const QString& title) {
    return nameKey(linkable(title));
}

std::vector<WikiLink> wikiLinksIn(const QString& text) {
    if (!markdown::hasSigns(text, u"[[") && !mayLinkByPath(text)) {
        return {};
    }
    std::vector<WikiLink> links;
    for (const markdown::Element& reference : referencesIn(text)) {
        if (reference.kind == markdown::Kind::WikiLink || reference.kind == markdown::Kind::Embed ||
            isPathToNote(reference)) {
            addLink(links, reference);
        }
    }
    return links;
}

std::vector<WikiLink> allWikiLinksIn(const QString& text) {
    std::vector<WikiLink> links;
    for (qsizetype at = 0; (at = markdown::findSigns(text, u"[[", at)) >= 0; ++at) {
        if (const auto link = markdown::wikiLinkAt(text, at)) {
            addLink(links, *link);
        }
    }
    if (mayLinkByPath(text)) {
        for (const markdown::Element& reference : referencesIn(text)) {
            if (isPathToNote(reference)) {
                addLink(links, reference);
            }
        }
        std::ranges::stable_sort(links, {}, [](const WikiLink& link) { return link.span.begin; });
    }
    return links;
}

QString linkedTitle(const QString& target) {
    const qsizetype mark = target.lastIndexOf(u'#');
    return mark < 0 || mark + 1 == target.size() ? target : target.first(mark).trimmed();
}

QString nameInPath(const QString& target) {
    const QString path = linkedTitle(target);
    return isNamedAsNote(path) ? stemOf(path) : fileNameOf(path);
}

} // namespace satchel
