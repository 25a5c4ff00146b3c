#include "app/index/search_index.h"

#include "app/index/note_index.h"
#include "app/index/search_labels.h"
#include "app/index/tokens.h"
#include "app/notes/locked_note.h"
#include "app/notes/tags.h"
#include "sync/store/document.h"

namespace satchel {
namespace {

constexpr qsizetype largeNoteLength = 100'000;

// SQLite's own tokenizer makes the same tokens of plain ASCII.
QString indexable(const QString& text) {
    const bool isPlain = std::ranges::all_of(
        text, [](QChar character) { return character.unicode() < 0x80 && !character.isNull(); });
    return isPlain ? text : joinedTokens(text);
}

bool changesLargeBodyAlone(const Note& former, const Note& note) {
    return note.text().body.size() > largeNoteLength && !former.isLocked() && !note.isLocked() &&
           former.filing() == note.filing() && former.isTrashed() == note.isTrashed() &&
           displayTitle(former.text()) == displayTitle(note.text()) &&
           tagsInText(former.text().body) == tagsInText(note.text().body);
}

SearchIndex::Entry entryOf(const Revision& head) {
    return SearchIndex::Entry::of(Note::from(outsideOf(head.content)).value());
}

} // namespace

SearchIndex::Entry SearchIndex::Entry::of(const Note& note) {
    const NoteText text = note.text();
    const QString tags = note.filing().tags.join(u' ');
    const QStringList labels =
        labelsOf(note) + signLabelsIn(QString(text.title + u' ' + tags)) + signLabelsIn(text.body);
    return {joinedTokens(displayTitle(text)), indexable(text.body), joinedTokens(tags) + labels.join(u' ')};
}

void SearchIndex::recreate() {
    sql_.run("DROP TABLE IF EXISTS search_text");
    sql_.run("DROP TABLE IF EXISTS search_titles");
    sql_.run("DROP TABLE IF EXISTS search_rows");
    sql_.run("DROP TABLE IF EXISTS search_stale");
    sql_.run("DROP TABLE IF EXISTS search_waiting");
    sql_.run("CREATE TABLE search_waiting (modified INTEGER NOT NULL, note BLOB NOT NULL, "
             "PRIMARY KEY (modified, note)) WITHOUT ROWID");
    // A word takes two bytes more in any column but the first.
    sql_.run(
        "CREATE VIRTUAL TABLE search_text USING fts5(body, title, labels, content = '', tokenize = ascii)");
    // A large transaction writes one segment, not several. Merging them later would be quicker, but slows
    // searches.
    sql_.run("INSERT INTO search_text (search_text, rank) VALUES ('hashsize', 8000000)");
    // Only this one has prefix indexes: on the bodies they would make indexing about twice the work.
    sql_.run("CREATE VIRTUAL TABLE search_titles USING fts5(title, labels, content = '', tokenize = ascii, "
             "prefix = '1 2')");
    // A note gets a new number each time, so the order of rows is that of the latest changes.
    sql_.run(R"(CREATE TABLE search_rows (
        number INTEGER PRIMARY KEY,
        note BLOB NOT NULL UNIQUE,
        listed INTEGER NOT NULL DEFAULT 0 -- whether the WordIndex has its words
    ))");
    sql_.run("CREATE INDEX search_rows_unlisted ON search_rows (number) WHERE NOT listed");
    // What the index still holds of the notes that it is behind on.
    sql_.run("CREATE TABLE search_stale (note BLOB PRIMARY KEY, title TEXT, labels TEXT, body TEXT)");
}

void SearchIndex::update(const DocumentId& id, const std::optional<Note>& former,
                         const std::optional<Note>& note) {
    if (!former ||
        sql_.run("DELETE FROM search_waiting WHERE modified = ? AND note = ?", former->modified(), id) > 0) {
        if (note) {
            sql_.run("INSERT INTO search_waiting VALUES (?, ?)", note->modified(), id);
        }
    } else if (note && changesLargeBodyAlone(*former, *note)) {
        if (!sql_.value<bool>("SELECT 1 FROM search_stale WHERE note = ?", id)) {
            const Entry entry = Entry::of(*former);
            sql_.run("INSERT INTO search_stale VALUES (?, ?, ?, ?)", id, entry.title, entry.labels,
                     entry.body);
        }
    } else {
        const auto stale = staleEntry(id);
        remove(id, stale ? *stale : Entry::of(*former));
        if (note) {
            insert(id, Entry::of(*note));
        }
    }
}

std::optional<SearchIndex::Entry> SearchIndex::staleEntry(const DocumentId& id) {
    Entry entry;
    return sql_.query("SELECT title, labels, body FROM search_stale WHERE note = ?", id)
                   .nextInto(entry.title, entry.labels, entry.body)
               ? std::optional(entry)
               : std::nullopt;
}

void SearchIndex::remove(const DocumentId& id, const Entry& entry) {
    const auto number = sql_.value<qint64>("SELECT number FROM search_rows WHERE note = ?", id);
    sql_.run(
        "INSERT INTO search_text (search_text, rowid, title, body, labels) VALUES ('delete', ?, ?, ?, ?)",
        number, entry.title, entry.body, entry.labels);
    sql_.run("INSERT INTO search_titles (search_titles, rowid, title, labels) VALUES ('delete', ?, ?, ?)",
             number, entry.title, entry.labels);
    sql_.run("DELETE FROM search_rows WHERE note = ?", id);
    sql_.run("DELETE FROM search_stale WHERE note = ?", id);
}

void SearchIndex::insert(const DocumentId& id, const Entry& entry) {
    sql_.run("INSERT INTO search_rows (note) VALUES (?)", id);
    // Each of these leaves the number as the last one inserted.
    sql_.run("INSERT INTO search_text (rowid, title, body, labels) VALUES (last_insert_rowid(), ?, ?, ?)",
             entry.title, entry.body, entry.labels);
    sql_.run("INSERT INTO search_titles (rowid, title, labels) VALUES (last_insert_rowid(), ?, ?)",
             entry.title, entry.labels);
}

bool SearchIndex::hasWaiting(int besides) {
    return sql_.value<bool>("SELECT 1 FROM search_waiting LIMIT 1 OFFSET ?", besides).has_value();
}

std::vector<SearchIndex::Prepared> SearchIndex::prepare(StoreTransaction& store, int notes) {
    constexpr qsizetype mostCharacters = 4'000'000;
    std::vector<Prepared> prepared;
    Rows rows =
        store.sql.query("SELECT note, head, modified FROM search_waiting CROSS JOIN documents ON id = "
                        "note ORDER BY modified, note LIMIT ?",
                        notes);
    qsizetype characters = 0;
    for (Prepared next; characters < mostCharacters && rows.nextInto(next.id, next.head, next.modified);) {
        next.entry = entryOf(RevisionLog(store, next.id).load(next.head));
        characters += next.entry.body.size();
        prepared.push_back(next);
    }
    return prepared;
}

void SearchIndex::add(const std::vector<Prepared>& notes) {
    for (const auto& [id, head, modified, entry] : notes) {
        if (sql_.run("DELETE FROM search_waiting WHERE modified = ? AND note = ? AND "
                     "(SELECT head FROM documents WHERE id = note) = ?",
                     modified, id, head) > 0) {
            insert(id, entry);
        }
    }
}

void SearchIndex::removeTraces() {
    sql_.run("INSERT INTO search_text (search_text) VALUES ('optimize')");
    sql_.run("INSERT INTO search_titles (search_titles) VALUES ('optimize')");
}

bool SearchIndex::isBehind() {
    return hasWaiting() || sql_.value<bool>("SELECT 1 FROM search_stale LIMIT 1");
}

void SearchIndex::catchUpBy(StoreTransaction& store, int notes) {
    SearchIndex index(store.sql);
    index.add(prepare(store, notes));
    for (const DocumentId& id : store.sql.column<DocumentId>("SELECT note FROM search_stale")) {
        index.remove(id, *index.staleEntry(id));
        index.insert(id, entryOf(*Document(store, id).head()));
    }
}

void SearchIndex::catchUp(StoreTransaction& store) {
    while (SearchIndex(store.sql).isBehind()) {
        catchUpBy(store, std::numeric_limits<int>::max());
    }
}

} // namespace satchel
