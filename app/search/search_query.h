#pragma once

#include "sync/diff/diff.h"

#include <QStringList>

namespace satchel {

struct SearchTerm {
    enum class Field { Anywhere, Title, Tag, Notebook };
    // Whether the last token may be only the start of a word.
    enum class Ending { Whole, Open, Starred };

    Field field = Field::Anywhere;
    bool isExcluded = false;
    // As typed, without quotes.
    QString text;
    // Several make a phrase.
    QStringList tokens;
    Ending ending = Ending::Whole;

    bool isWantedText() const { return !isExcluded && (field == Field::Anywhere || field == Field::Title); }
};

// What the user typed to find notes. Any text is a query: what has no meaning in it is left out.
class SearchQuery {
public:
    static constexpr qsizetype mostTerms = 32;

    SearchQuery() = default;
    explicit SearchQuery(const QString& typed);

    const std::vector<SearchTerm>& terms() const { return terms_; }
    // Where the wanted words stand in a text, in order.
    std::vector<Span> matchesIn(QStringView text, size_t limit) const;

private:
    std::vector<SearchTerm> terms_;
};

std::vector<Span> matchesOf(std::span<const SearchTerm> terms, QStringView text, size_t limit);

} // namespace satchel
