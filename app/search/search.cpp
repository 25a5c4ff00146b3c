#include "app/search/search.h"

#include "app/library/library.h"
#include "app/search/attachment_search.h"
#include "app/search/note_matcher.h"
#include "app/search/snippet.h"

#include <QDeadlineTimer>

#include <ranges>

namespace satchel {
namespace {

// Ranking reads every match. Where there are more than this, the latest come first instead.
constexpr int mostRanked = 500;

int countMatches(Transaction& sql, const QString& match, int most) {
    return *sql.value<int>("SELECT count(*) FROM (SELECT 1 FROM search_text(?) LIMIT ?)", match, most);
}

class Search {
public:
    Search(StoreTransaction& store, const SearchQuery& query, SearchIn place, int limit)
        : store_(store), query_(query), place_(place), limit_(limit), index_(store, query, place),
          matcher_(store, query), locked_(openLockedNotes(store, place)),
          opened_(locked_.begin(), locked_.end()) {}

    std::vector<DocumentId> run() && {
        if (query_.needsReading()) {
            add(latestMatches(store_.sql, index_.match(Reach::Insides)), true);
            addFromLocked();
            addFromAttachments();
            return std::move(found_);
        }
        addFromTitles();
        addFromText(Reach::WholeWords);
        addFromLocked();
        if (!isFull() && index_.widens(Reach::Starts) && !addByReading()) {
            addFromText(Reach::Starts);
        }
        for (const Reach reach : {Reach::SomeInsides, Reach::Insides}) {
            if (!isFull() && index_.widens(reach)) {
                addFromText(reach);
            }
        }
        addFromAttachments();
        return std::move(found_);
    }

private:
    bool isFull() const { return std::ssize(found_) >= limit_; }
    bool hasWantedText() const { return std::ranges::any_of(query_.terms(), &SearchTerm::isWantedText); }

    void add(Rows&& rows, bool needsCheck) {
        while (!isFull() && rows.next()) {
            take(rows.take<DocumentId>(), needsCheck);
        }
    }

    void addFromTitles() {
        if (!hasWantedText() || std::ranges::any_of(query_.terms(), &SearchTerm::isExcluded)) {
            return;
        }
        for (const Reach reach : {Reach::WholeWords, Reach::Starts}) {
            add(store_.sql.query("SELECT note FROM search_titles(?) JOIN search_rows ON number = "
                                 "search_titles.rowid ORDER BY search_titles.rowid DESC",
                                 index_.match(reach)),
                !index_.isExact());
        }
    }

    void addFromText(Reach reach) {
        if (isFull()) {
            return;
        }
        const QString match = index_.match(reach);
        std::vector<DocumentId> latest;
        Rows rows = latestMatches(store_.sql, match);
        while (std::ssize(latest) <= mostRanked && rows.next()) {
            latest.push_back(rows.take<DocumentId>());
        }
        // Ranking by a hundred words, such as all that have a short start, takes longer than it is worth.
        const bool hasFewWords =
            reach == Reach::WholeWords || (reach == Reach::Starts && !index_.hasShortStart());
        if (latest.size() > 1 && std::ssize(latest) <= mostRanked && hasWantedText() && hasFewWords) {
            latest =
                store_.sql.column<DocumentId>("SELECT note FROM search_text(?) JOIN search_rows ON number = "
                                              "search_text.rowid ORDER BY bm25(search_text, 1.0, 8.0, 4.0)",
                                              match);
        }
        for (auto id = latest.begin(); id != latest.end() && !isFull(); ++id) {
            take(*id, !index_.isExact());
        }
        if (std::ssize(latest) > mostRanked) {
            add(std::move(rows), !index_.isExact());
        }
    }

    // So many words have a short start that reading the latest notes finds them sooner than the index does.
    // False where that did not settle it.
    bool addByReading() {
        if (!index_.hasShortStart()) {
            return false;
        }
        constexpr size_t mostRead = 300;
        constexpr size_t firstRead = 8;
        const size_t triedBefore = tried_.size();
        const size_t foundBefore = found_.size();
        for (Rows rows = latestMatches(store_.sql, index_.match(Reach::AnyForShortStarts));
             !isFull() && rows.next();) {
            // A start that under half of them have is rare enough for the index.
            if (tried_.size() - triedBefore >=
                std::min(firstRead + (2 * (found_.size() - foundBefore)), mostRead)) {
                return false;
            }
            take(rows.take<DocumentId>(), true);
        }
        return true;
    }

    void addFromLocked() {
        for (auto id = locked_.begin(); id != locked_.end() && !isFull(); ++id) {
            take(*id, true);
        }
    }

    void addFromAttachments() {
        const auto hits = isFull() ? AttachmentHits() : attachmentHits(store_, query_, place_);
        for (auto hit = hits.begin(); hit != hits.end() && !isFull(); ++hit) {
            if (!taken_.contains(hit->first) && matcher_.matches(hit->first, hit->second)) {
                found_.push_back(hit->first);
            }
        }
    }

    void take(const DocumentId& id, bool needsCheck) {
        if (tried_.insert(id).second && ((!needsCheck && !opened_.contains(id)) || matcher_.matches(id))) {
            found_.push_back(id);
            taken_.insert(id);
        }
    }

    StoreTransaction& store_;
    const SearchQuery& query_;
    SearchIn place_;
    int limit_;
    IndexQuery index_;
    NoteMatcher matcher_;
    std::vector<DocumentId> locked_;
    std::set<DocumentId> opened_;
    std::vector<DocumentId> found_;
    std::set<DocumentId> tried_;
    std::set<DocumentId> taken_;
};

} // namespace

std::vector<DocumentId> searchIds(StoreTransaction& store, const SearchQuery& query, SearchIn place,
                                  int limit) {
    return query.isEmpty() || query.isBroken() ? std::vector<DocumentId>()
                                               : Search(store, query, place, limit).run();
}

std::vector<NoteSummary> searchRows(StoreTransaction& store, const SearchQuery& query,
                                    const std::vector<DocumentId>& ids) {
    std::vector<NoteSummary> rows;
    for (const DocumentId& id : ids) {
        NoteSummary& row = rows.emplace_back(*NoteIndex(store.sql).find(id));
        const Note note = Library(store).loadOutside(id);
        auto snippet = snippetOf(query, note.text().body);
        if (!snippet && std::ranges::any_of(query.terms(), &SearchTerm::isWantedText) &&
            query.matchesIn(QString(row.title + u' ' + row.preview), 1).empty()) {
            snippet = attachmentSnippet(store, query, note);
        }
        row.preview = snippet.value_or(row.preview);
    }
    return rows;
}

std::vector<NoteSummary> search(StoreTransaction& store, const SearchQuery& query, SearchIn place,
                                int limit) {
    return searchRows(store, query, searchIds(store, query, place, limit));
}

std::vector<DocumentId> openLockedNotes(StoreTransaction& store, SearchIn place) {
    return store.kinds.sealing().keys().isEmpty()
               ? std::vector<DocumentId>()
               : store.sql.column<DocumentId>(
                     "SELECT id FROM notes WHERE locked AND trashed = ? ORDER BY modified DESC",
                     place == SearchIn::Trash);
}

std::optional<SearchCursor> visitSomeNotes(Transaction& sql, const std::optional<QString>& match,
                                           SearchCursor from,
                                           const std::function<void(const DocumentId&)>& visit) {
    const QDeadlineTimer deadline(25ms);
    // The index may lack some as yet.
    Rows rows =
        !match ? sql.query("SELECT id, rowid FROM notes WHERE rowid < ? AND NOT trashed ORDER BY rowid DESC",
                           from.below)
               : sql.query(
                     "SELECT note, number FROM search_text(?) JOIN search_rows ON number = search_text.rowid "
                     "WHERE search_text.rowid < ? ORDER BY search_text.rowid DESC",
                     match, from.below);
    for (DocumentId id; rows.nextInto(id, from.below);) {
        visit(id);
        if (deadline.hasExpired()) {
            return from;
        }
    }
    return std::nullopt;
}

std::optional<SearchQuery> nearMiss(StoreTransaction& store, const SearchQuery& query, SearchIn place) {
    constexpr qsizetype mostTried = 8;
    WordIndex words(store);
    QString typed = query.typed();
    for (const SearchTerm& term : std::views::reverse(query.terms())) {
        const qsizetype at = term.typed.end - term.text.size();
        // A word in quotes is meant as it stands.
        if (!term.mayBeInside() || term.tokens.first().size() <= WordIndex::shortestPart ||
            countMatches(store.sql, phraseMatch(term, Reach::Starts), 1) > 0 ||
            !words.containing(term.tokens.first(), 1).isEmpty()) {
            continue;
        }
        const QStringList near = words.resembling(term.tokens.first()).mid(0, mostTried);
        const auto found = std::ranges::find_if(
            near, [&](const QString& word) { return countMatches(store.sql, quotedTokens(word), 1) > 0; });
        if (found != near.end()) {
            typed.replace(at, term.text.size(), *found);
        }
    }
    const SearchQuery mended(typed);
    return typed != query.typed() && !query.needsReading() && !searchIds(store, mended, place, 1).empty()
               ? std::optional(mended)
               : std::nullopt;
}

} // namespace satchel
