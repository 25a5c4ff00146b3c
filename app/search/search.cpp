#include "app/search/search.h"

#include "app/index/link_index.h"
#include "app/index/search_index.h"
#include "app/index/tokens.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/markdown/plain_lines.h"
#include "app/text/text_edits.h"
#include "sync/diff/word_breaks.h"

#include <set>

namespace satchel {
namespace {

using Field = SearchTerm::Field;
using Ending = SearchTerm::Ending;

// Ranking reads every match. Where there are more than this, the latest come first instead.
constexpr int mostRanked = 500;
// The index is slow for a start this short, unless it is rare.
constexpr qsizetype shortStart = 3;

// Tokens and labels hold no quotes, so the user's text cannot become syntax.
QString quoted(const QString& tokens) {
    return u'"' + tokens + u'"';
}

// The notebooks of that name or path, and all within them.
QString anyNotebookNamed(const NotebookTree& tree, const QString& name) {
    QStringList labels{quoted(SearchIndex::notebookLabel({}))};
    const QString wanted = joinedTokens(name);
    for (const auto& [id, notebook] : tree.all()) {
        if (std::ranges::any_of(tree.lineOf(id), [&](const DocumentId& above) {
                return joinedTokens(tree.all().at(above).name) == wanted ||
                       joinedTokens(tree.path(above)) == wanted;
            })) {
            for (const DocumentId& document : tree.documentsOf(id)) {
                labels += quoted(SearchIndex::notebookLabel(document));
            }
        }
    }
    return u'(' + labels.join(" OR "_L1) + u')';
}

std::vector<DocumentId> latestTitled(Transaction& sql, const QString& match, int limit) {
    return sql.column<DocumentId>("SELECT note FROM search_titles(?) JOIN search_rows ON number = "
                                  "search_titles.rowid ORDER BY search_titles.rowid DESC LIMIT ?",
                                  match, limit);
}

enum class Starts { Count, DoNotCount };

class Search {
public:
    Search(StoreTransaction& store, const SearchQuery& query, SearchIn place, int limit)
        : store_(store), terms_(query.terms()), place_(place), limit_(limit) {}

    std::vector<DocumentId> run() && {
        if (std::ranges::none_of(terms_, &SearchTerm::isExcluded) &&
            std::ranges::any_of(terms_, &SearchTerm::isWantedText)) {
            for (const Starts starts : {Starts::DoNotCount, Starts::Count}) {
                add(latestTitled(store_.sql, expression(terms_, starts), limit_));
            }
        }
        addFromText(expression(terms_, Starts::DoNotCount));
        if (std::ranges::any_of(terms_,
                                [](const SearchTerm& term) { return term.ending != Ending::Whole; }) &&
            !isFull() && !addByReading()) {
            addFromText(expression(terms_, Starts::Count));
        }
        return std::move(found_);
    }

private:
    bool isFull() const { return std::ssize(found_) >= limit_; }

    void add(const std::vector<DocumentId>& ids) {
        for (const DocumentId& id : ids) {
            if (!isFull() && known_.insert(id).second) {
                found_.push_back(id);
            }
        }
    }

    QString expression(std::span<const SearchTerm> terms, Starts starts) {
        QStringList wanted;
        QString excluded;
        for (const SearchTerm& term : terms) {
            const bool isOpen = term.ending != Ending::Whole && (starts == Starts::Count || term.isExcluded);
            const QString phrase = quoted(term.tokens.join(u' ')) + (isOpen ? "*"_L1 : ""_L1);
            const QString condition = term.field == Field::Tag ? quoted(SearchIndex::tagLabel(term.text))
                                      : term.field == Field::Notebook
                                          ? anyNotebookNamed(NotebookTree(store_.sql), term.text)
                                      : term.field == Field::Title ? "title:"_L1 + phrase
                                                                   : phrase;
            if (term.isExcluded) {
                excluded += " NOT "_L1 + condition;
            } else {
                wanted += condition;
            }
        }
        // Nearly every note is outside the trash, and a label that common costs time.
        if (wanted.isEmpty() || place_ == SearchIn::Trash) {
            wanted += quoted(SearchIndex::placeLabel(place_ == SearchIn::Trash));
        } else {
            excluded += " NOT "_L1 + quoted(SearchIndex::placeLabel(true));
        }
        return u'(' + wanted.join(" AND "_L1) + u')' + excluded;
    }

    std::vector<DocumentId> latest(const QString& match, int limit) {
        return store_.sql.column<DocumentId>("SELECT note FROM search_text(?) JOIN search_rows ON number = "
                                             "search_text.rowid ORDER BY search_text.rowid DESC LIMIT ?",
                                             match, limit);
    }

    void addFromText(const QString& match) {
        if (isFull()) {
            return;
        }
        const int enough = std::max(mostRanked + 1, 2 * limit_);
        const auto ids = latest(match, enough);
        const bool ranks = ids.size() > 1 && std::ssize(ids) <= mostRanked &&
                           std::ranges::any_of(terms_, &SearchTerm::isWantedText);
        add(ranks ? store_.sql.column<DocumentId>(
                        "SELECT note FROM search_text(?) JOIN search_rows ON number = "
                        "search_text.rowid ORDER BY bm25(search_text, 8.0, 1.0, 4.0)",
                        match)
                  : ids);
    }

    // So many words have a short start that reading the latest notes finds them sooner than the index does.
    // False where that did not settle it.
    bool addByReading() {
        std::vector<SearchTerm> others(terms_.begin(), terms_.end());
        const auto firstShort = std::ranges::stable_partition(others, [](const SearchTerm& term) {
                                    return term.ending == Ending::Whole || term.isExcluded ||
                                           term.tokens.last().size() > shortStart;
                                }).begin();
        const std::vector shortTerms(firstShort, others.end());
        if (shortTerms.empty()) {
            return false;
        }
        others.erase(firstShort, others.end());
        const int mostRead = 3 * limit_;
        const auto candidates = latest(expression(others, Starts::Count), mostRead);
        for (auto id = candidates.begin(); id != candidates.end() && !isFull(); ++id) {
            const Note note = Library(store_).load(*id);
            const QString title = displayTitle(note.text());
            const QString all = title + u' ' + note.filing().tags.join(u' ') + u' ' + note.text().body;
            if (std::ranges::all_of(shortTerms, [&](const SearchTerm& term) {
                    return !matchesOf({&term, 1}, term.field == Field::Title ? title : all, 1).empty();
                })) {
                add({*id});
            }
        }
        return isFull() || std::ssize(candidates) < mostRead;
    }

    StoreTransaction& store_;
    std::span<const SearchTerm> terms_;
    SearchIn place_;
    int limit_;
    std::vector<DocumentId> found_;
    std::set<DocumentId> known_;
};

constexpr qsizetype snippetLead = 16;
constexpr qsizetype snippetLength = 200;

// From the start of the match's line if that is within the lead, and otherwise of a word.
QString around(const QString& text, qsizetype match, qsizetype lead, qsizetype length) {
    Span span{std::max<qsizetype>(match - lead, 0), std::min(match + length, text.size())};
    span.begin += slice(text, {span.begin, match}).lastIndexOf(u'\n') + 1;
    const bool startsLine = span.begin == 0 || text[span.begin - 1] == u'\n';
    while (!startsLine && span.begin < match &&
           (!isWordBoundary(text, span.begin) || !text[span.begin].isLetterOrNumber())) {
        ++span.begin;
    }
    span.end -= span.end < text.size() && text[span.end].isLowSurrogate() ? 1 : 0;
    return slice(text, span).toString();
}

std::optional<QString> snippet(const SearchQuery& query, const QString& body) {
    constexpr qsizetype lookedThrough = 200'000;
    const auto first = query.matchesIn(QStringView(body).left(lookedThrough), 1);
    if (first.empty() || first.front().end < 2 * snippetLead) {
        return std::nullopt;
    }
    // More than is shown, so that the markup around the match is whole.
    const QString plain =
        plainLines(around(body, first.front().begin, snippetLength, 2 * snippetLength)).join(u'\n');
    const auto shown = query.matchesIn(plain, 1);
    // A match in a link's address can be shown only with its markup.
    return u'…' + (shown.empty() ? around(body, first.front().begin, snippetLead, snippetLength)
                                 : around(plain, shown.front().begin, snippetLead, snippetLength))
                      .simplified();
}

} // namespace

std::vector<NoteSummary> search(StoreTransaction& store, const SearchQuery& query, SearchIn place,
                                int limit) {
    std::vector<NoteSummary> notes;
    if (query.terms().empty()) {
        return notes;
    }
    for (const DocumentId& id : Search(store, query, place, limit).run()) {
        NoteSummary& note = notes.emplace_back(*NoteIndex(store.sql).find(id));
        note.preview = snippet(query, Library(store).load(id).text().body).value_or(note.preview);
    }
    return notes;
}

std::vector<DocumentId> searchAll(StoreTransaction& store, const SearchQuery& query, SearchIn place) {
    return Search(store, query, place, noLimit).run();
}

std::vector<NoteSummary> searchTitles(Transaction& sql, const QString& typed, int limit) {
    QString match = quoted(SearchIndex::placeLabel(false));
    for (const QString& token : tokensOf(typed).mid(0, SearchQuery::mostTerms)) {
        match += " AND title:"_L1 + quoted(token) + u'*';
    }
    auto ids = latestTitled(sql, match, limit);
    if (const auto named = linkedTitle(typed) == typed ? LinkIndex(sql).resolve(typed) : std::nullopt) {
        std::erase(ids, *named);
        ids.insert(ids.begin(), *named);
    }
    std::vector<NoteSummary> notes;
    std::ranges::transform(ids, std::back_inserter(notes),
                           [&sql](const DocumentId& id) { return *NoteIndex(sql).find(id); });
    return notes;
}

} // namespace satchel
