#include "app/search/search_query.h"

#include "app/index/tokens.h"

#include <QRegularExpression>

#include <deque>
#include <map>

namespace satchel {
namespace {

using namespace Qt::StringLiterals;

// Before the last word, one this short is taken as finished: too many words start with it.
constexpr qsizetype shortWord = 3;

} // namespace

SearchQuery::SearchQuery(const QString& typed) {
    static const QRegularExpression term(
        uR"((?<not>-)?(?:(?<field>title|tag|notebook):)?(?:["“„](?<phrase>[^"“”]*)["“”]?|(?<word>\S+)))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const std::map<QString, SearchTerm::Field> fields{{QString(), SearchTerm::Field::Anywhere},
                                                             {u"title"_s, SearchTerm::Field::Title},
                                                             {u"tag"_s, SearchTerm::Field::Tag},
                                                             {u"notebook"_s, SearchTerm::Field::Notebook}};
    for (const auto& match : term.globalMatch(typed)) {
        const bool isWord = match.hasCaptured(u"word");
        SearchTerm next{.field = fields.at(match.captured(u"field").toCaseFolded()),
                        .isExcluded = match.hasCaptured(u"not"),
                        .text = match.captured(isWord ? u"word" : u"phrase")};
        next.tokens = tokensOf(next.text);
        const bool isLabel =
            next.field == SearchTerm::Field::Tag || next.field == SearchTerm::Field::Notebook;
        if ((next.tokens.isEmpty() && !isLabel) || std::ssize(terms_) == mostTerms) {
            continue;
        }
        if (isWord && !isLabel && !standsAlone(next.tokens.last().toUcs4().first())) {
            const bool mayGoOn = match.capturedEnd() == typed.size() || next.tokens.last().size() > shortWord;
            next.ending = next.text.endsWith(u'*')      ? SearchTerm::Ending::Starred
                          : mayGoOn && !next.isExcluded ? SearchTerm::Ending::Open
                                                        : SearchTerm::Ending::Whole;
        }
        terms_.push_back(next);
    }
}

std::vector<Span> SearchQuery::matchesIn(QStringView text, size_t limit) const {
    return matchesOf(terms_, text, limit);
}

std::vector<Span> matchesOf(std::span<const SearchTerm> terms, QStringView text, size_t limit) {
    qsizetype longest = 0;
    for (const SearchTerm& term : terms) {
        longest = std::max(longest, term.isWantedText() ? term.tokens.size() : 0);
    }
    std::vector<Span> matches;
    std::deque<std::pair<QString, Span>> before;
    forEachToken(longest == 0 ? QStringView() : text, [&](QStringView token, Span source) {
        for (const SearchTerm& term : terms) {
            const qsizetype earlier = term.tokens.size() - 1;
            if (term.isWantedText() && earlier <= std::ssize(before) &&
                (term.ending == SearchTerm::Ending::Whole ? token == term.tokens.last()
                                                          : token.startsWith(term.tokens.last())) &&
                std::equal(before.end() - earlier, before.end(), term.tokens.begin(),
                           [](const auto& seen, const QString& wanted) { return seen.first == wanted; })) {
                matches.push_back(
                    {earlier == 0 ? source.begin : before.end()[-earlier].second.begin, source.end});
                break;
            }
        }
        if (longest > 1) {
            before.emplace_back(token.toString(), source);
            if (std::ssize(before) == longest) {
                before.pop_front();
            }
        }
        return matches.size() < limit;
    });
    return matches;
}

} // namespace satchel
