#include "app/index/word_index.h"

#include "app/index/tokens.h"
#include "app/notes/attachment_address.h"
#include "app/notes/locked_note.h"
#include "app/notes/note.h"
#include "sync/store/document.h"

#include <numeric>
#include <set>

namespace satchel {
namespace {

// Longer ones are keys and encoded data.
constexpr qsizetype longestWord = 64;

// Each letter that is added, dropped or changed counts as one, and so do two that change places.
qsizetype editDistance(QStringView one, QStringView other) {
    std::vector<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<qsizetype> above = row;
    std::vector<qsizetype> twoAbove = row;
    for (qsizetype down = 1; down <= one.size(); ++down) {
        std::swap(twoAbove, above);
        std::swap(above, row);
        row[0] = down;
        for (qsizetype across = 1; across <= other.size(); ++across) {
            row[across] = std::min({above[across] + 1, row[across - 1] + 1,
                                    above[across - 1] + (one[down - 1] == other[across - 1] ? 0 : 1)});
            if (down > 1 && across > 1 && one[down - 1] == other[across - 2] &&
                one[down - 2] == other[across - 1]) {
                row[across] = std::min(row[across], twoAbove[across - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

void WordIndex::recreate(Transaction& sql) {
    sql.run("DROP TABLE IF EXISTS search_words");
    sql.run("DROP TABLE IF EXISTS search_trigrams");
    sql.run("CREATE TABLE search_words (number INTEGER PRIMARY KEY, word TEXT NOT NULL UNIQUE)");
    sql.run("CREATE VIRTUAL TABLE search_trigrams USING fts5(word, content = '', columnsize = 0, "
            "tokenize = 'trigram case_sensitive 1')");
}

int WordIndex::countUnlisted() {
    return *store_.sql.value<int>("SELECT count(*) FROM (SELECT 1 FROM search_rows WHERE NOT listed LIMIT ?)",
                                  mostUnlisted + 1);
}

void WordIndex::addWordsOf(const DocumentId& note, QSet<QString>& words) {
    const NoteText text = textOf(outsideOf(Document(store_, note).head()->content));
    forEachToken(withoutAttachmentAddresses(text.title + u' ' + text.body),
                 [&words](QStringView token, Span /*source*/) {
                     if (token.size() > shortestPart && token.size() <= longestWord) {
                         words.insert(token.toString());
                     }
                     return true;
                 });
}

void WordIndex::listSome(QSet<QString>& known) {
    QSet<QString> words;
    for (const DocumentId& note : store_.sql.column<DocumentId>(
             "SELECT note FROM search_rows WHERE NOT listed ORDER BY number DESC LIMIT ?",
             2 * mostUnlisted)) {
        addWordsOf(note, words);
        store_.sql.run("UPDATE search_rows SET listed = 1 WHERE note = ?", note);
    }
    for (const QString& word : std::as_const(words)) {
        if (!known.contains(word) &&
            store_.sql.run("INSERT OR IGNORE INTO search_words (word) VALUES (?)", word) > 0) {
            store_.sql.run("INSERT INTO search_trigrams (rowid, word) VALUES (last_insert_rowid(), ?)", word);
        }
        known.insert(word);
    }
}

void WordIndex::removeTraces() {
    for (const qint64 number : store_.sql.column<qint64>("SELECT number FROM search_words WHERE NOT EXISTS "
                                                         "(SELECT 1 FROM search_text WHERE search_text MATCH "
                                                         "'\"' || word || '\"')")) {
        store_.sql.run(
            "INSERT INTO search_trigrams (search_trigrams, rowid, word) SELECT 'delete', number, word "
            "FROM search_words WHERE number = ?",
            number);
        store_.sql.run("DELETE FROM search_words WHERE number = ?", number);
    }
    store_.sql.run("INSERT INTO search_trigrams (search_trigrams) VALUES ('optimize')");
}

const QSet<QString>& WordIndex::unlistedWords() {
    if (!unlisted_) {
        unlisted_.emplace();
        for (const DocumentId& note : store_.sql.column<DocumentId>(
                 "SELECT note FROM search_rows WHERE NOT listed ORDER BY number DESC LIMIT ?",
                 mostUnlisted)) {
            addWordsOf(note, *unlisted_);
        }
    }
    return *unlisted_;
}

// A token holds no quote.
QStringList WordIndex::listedWith(const QString& part, int limit) {
    const auto words = store_.sql.column<QString>("SELECT search_words.word FROM search_trigrams(?) JOIN "
                                                  "search_words ON number = search_trigrams.rowid "
                                                  "WHERE instr(search_words.word, ?) > 1 LIMIT ?",
                                                  QString(u'"' + part + u'"'), part, limit);
    return {words.begin(), words.end()};
}

QStringList WordIndex::containing(const QString& token, int limit) {
    QStringList words = listedWith(token, limit);
    std::ranges::copy_if(unlistedWords(), std::back_inserter(words),
                         [&token](const QString& word) { return word.indexOf(token) > 0; });
    words.removeDuplicates();
    return words;
}

QStringList WordIndex::resembling(const QString& token) {
    constexpr qsizetype longWord = 7;
    constexpr int mostWithTheEnd = 2000;
    const qsizetype mostSlips = token.size() < longWord ? 1 : 2;
    // A slip leaves either the start or the end as it was.
    QStringList candidates =
        listedWith(token.right(std::max(shortestPart, token.size() / 2)), mostWithTheEnd) +
        unlistedWords().values();
    const QString start = token.left(token.size() < longWord ? 1 : 2);
    std::ranges::copy(
        store_.sql.column<QString>(
            "SELECT word FROM search_words WHERE word BETWEEN ? AND ? AND abs(length(word) - ?) <= ?", start,
            QString(start + u"\U0010ffff"_s), token.size(), mostSlips),
        std::back_inserter(candidates));
    std::set<std::pair<qsizetype, QString>> near;
    for (const QString& word : std::as_const(candidates)) {
        const qsizetype slips =
            std::abs(word.size() - token.size()) > mostSlips ? 0 : editDistance(token, word);
        if (slips > 0 && slips <= mostSlips) {
            near.emplace(slips, word);
        }
    }
    QStringList words;
    std::ranges::transform(near, std::back_inserter(words), [](const auto& each) { return each.second; });
    return words;
}

} // namespace satchel
