#include "app/notes/wiki_links.h"

#include "app/markdown/extensions.h"
#include "app/markdown/scanning.h"
#include "app/notes/note.h"
#include "app/notes/references.h"
#include "app/text/characters.h"
#include "app/text/name_key.h"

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

} // namespace

QString linkable(QString title) {
    return title.replace(u'[', u' ').replace(u']', u' ').replace(u'|', u' ').simplified();
}

QString linkKey(const QString& title) {
    return nameKey(linkable(title));
}

std::vector<WikiLink> wikiLinksIn(const QString& text) {
    if (!markdown::hasSigns(text, u"[[")) {
        return {};
    }
    std::vector<WikiLink> links;
    for (const markdown::Element& reference : referencesIn(text)) {
        if (reference.kind != markdown::Kind::Tag) {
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
    return links;
}

QString linkedTitle(const QString& target) {
    const qsizetype mark = target.lastIndexOf(u'#');
    return mark < 0 || mark + 1 == target.size() ? target : target.first(mark).trimmed();
}

} // namespace satchel
