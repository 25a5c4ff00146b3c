#include "app/search/title_search.h"

#include "app/index/link_index.h"
#include "app/index/search_index.h"
#include "app/index/tokens.h"
#include "app/search/index_query.h"

#include <set>

namespace satchel {

std::vector<NoteSummary> searchTitles(Transaction& sql, const QString& typed, int limit) {
    QString match = quotedTokens(placeLabel(false));
    for (const QString& token : tokensOf(typed).mid(0, SearchQuery::mostTerms)) {
        match += " AND title:"_L1 + quotedTokens(token) + u'*';
    }
    auto ids = sql.column<DocumentId>("SELECT note FROM search_titles(?) JOIN search_rows ON number = "
                                      "search_titles.rowid ORDER BY search_titles.rowid DESC LIMIT ?",
                                      match, limit);
    if (std::ssize(ids) < limit && SearchIndex(sql).hasWaiting()) {
        // Letters and digits mean nothing to LIKE.
        std::ranges::copy(sql.column<DocumentId>(
                              "SELECT note FROM names WHERE name LIKE ? AND NOT trashed AND "
                              "NOT former AND note NOT IN (SELECT note FROM search_rows) LIMIT ?",
                              QString(u'%' + tokensOf(typed).join(u'%') + u'%'), limit - std::ssize(ids)),
                          std::back_inserter(ids));
    }
    if (const auto named = linkedTitle(typed) == typed ? LinkIndex(sql).resolve(typed) : std::nullopt) {
        std::erase(ids, *named);
        ids.insert(ids.begin(), *named);
    }
    std::vector<NoteSummary> notes;
    std::ranges::transform(ids, std::back_inserter(notes),
                           [&sql](const DocumentId& id) { return *NoteIndex(sql).find(id); });
    return notes;
}

bool matchesLoosely(const QString& name, const QString& typed) {
    const QString letters = joinedTokens(name);
    qsizetype at = 0;
    return std::ranges::all_of(joinedTokens(typed).remove(u' '), [&](QChar letter) {
        at = letters.indexOf(letter, at) + 1;
        return at > 0;
    });
}

std::vector<NoteSummary> searchTitlesLoosely(Transaction& sql, const QString& typed,
                                             const std::vector<DocumentId>& recent, int limit) {
    constexpr qsizetype mostLetters = 40;
    std::vector<NoteSummary> notes;
    std::set<DocumentId> seen;
    const auto add = [&](const NoteSummary& note) {
        if (std::ssize(notes) < limit && seen.insert(note.id).second) {
            notes.push_back(note);
        }
    };
    std::vector<NoteSummary> visited;
    for (const DocumentId& id : recent) {
        if (const auto note = NoteIndex(sql).find(id);
            note && !note->isTrashed && matchesLoosely(note->title, typed)) {
            visited.push_back(*note);
        }
    }
    const std::vector<NoteSummary> byWords = searchTitles(sql, typed, limit);
    if (!byWords.empty() && nameKey(byWords.front().title) == nameKey(typed) && !typed.isEmpty()) {
        add(byWords.front());
    }
    const QStringList words = tokensOf(typed);
    for (const NoteSummary& note : visited) {
        const QString tokens = u' ' + joinedTokens(note.title);
        if (std::ranges::all_of(words, [&](const QString& word) { return tokens.contains(u' ' + word); })) {
            add(note);
        }
    }
    std::ranges::for_each(byWords, add);
    std::ranges::for_each(visited, add);
    // Letters and digits mean nothing to LIKE.
    QString pattern = u"%"_s;
    for (const char32_t letter : linkKey(typed).left(mostLetters).toUcs4()) {
        pattern += QChar::isLetterOrNumber(letter) ? QString::fromUcs4(&letter, 1) + u'%' : QString();
    }
    if (std::ssize(notes) < limit && pattern.size() > 1) {
        for (const DocumentId& id : sql.column<DocumentId>(
                 "SELECT note FROM names WHERE name LIKE ? AND trashed = 0 ORDER BY length(name) LIMIT ?",
                 pattern, limit)) {
            add(*NoteIndex(sql).find(id));
        }
    }
    return notes;
}

} // namespace satchel
