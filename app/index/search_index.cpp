#include "app/index/search_index.h"

#include "app/index/note_index.h"
#include "app/index/tokens.h"
#include "app/notes/tags.h"
#include "sync/store/document.h"

#include <QRegularExpression>

namespace satchel {
namespace {

constexpr qsizetype largeNoteLength = 100'000;

// The first character is for private use, so it is in no token of text.
QString label(QChar kind, const QByteArray& name) {
    return u"\ue000"_s + kind + QString::fromLatin1(name.toHex());
}

// SQLite's own tokenizer makes the same tokens of plain ASCII.
QString indexable(const QString& text) {
    const bool isPlain = std::ranges::all_of(
        text, [](QChar character) { return character.unicode() < 0x80 && !character.isNull(); });
    return isPlain ? text : joinedTokens(text);
}

} // namespace

struct SearchIndex::Entry {
    static Entry of(const Note& note) {
        const Filing filing = note.filing();
        QStringList labels{placeLabel(note.isTrashed()), joinedTokens(filing.tags.join(u' '))};
        std::ranges::transform(withOuterTags(filing.tags + tagsInText(note.text().body)),
                               std::back_inserter(labels), tagLabel);
        if (filing.notebook) {
            labels += notebookLabel(*filing.notebook);
        }
        return {joinedTokens(displayTitle(note.text())), indexable(note.text().body), labels.join(u' ')};
    }

    QString title;
    QString body;
    QString labels;
};

QString SearchIndex::placeLabel(bool isTrashed) {
    return label(isTrashed ? u'x' : u'a', {});
}

QString SearchIndex::tagLabel(const QString& tag) {
    // Tokens alone would make one tag of "c++" and "c#".
    static const QRegularExpression notASign(uR"(\A#|[\w\s\p{M}])"_s,
                                             QRegularExpression::UseUnicodePropertiesOption);
    return label(u't', (joinedTokens(tag) + QString(tag).remove(notASign)).toUtf8());
}

QString SearchIndex::notebookLabel(const DocumentId& notebook) {
    return label(u'n', notebook.bytes());
}

void SearchIndex::recreate() {
    sql_.run("DROP TABLE IF EXISTS search_text");
    sql_.run("DROP TABLE IF EXISTS search_titles");
    sql_.run("DROP TABLE IF EXISTS search_rows");
    sql_.run("DROP TABLE IF EXISTS search_stale");
    sql_.run(
        "CREATE VIRTUAL TABLE search_text USING fts5(title, body, labels, content = '', tokenize = ascii)");
    // A large transaction writes one segment, not several. Merging them later would be quicker, but slows
    // searches.
    sql_.run("INSERT INTO search_text (search_text, rank) VALUES ('hashsize', 8000000)");
    // Only this one has prefix indexes: on the bodies they would make indexing about twice the work.
    sql_.run("CREATE VIRTUAL TABLE search_titles USING fts5(title, labels, content = '', tokenize = ascii, "
             "prefix = '1 2')");
    // A note gets a new number each time, so the order of rows is that of the latest changes.
    sql_.run("CREATE TABLE search_rows (number INTEGER PRIMARY KEY, note BLOB NOT NULL UNIQUE)");
    // What the index still holds of the notes that it is behind on.
    sql_.run("CREATE TABLE search_stale (note BLOB PRIMARY KEY, title TEXT, labels TEXT, body TEXT)");
}

void SearchIndex::update(const DocumentId& id, const std::optional<Note>& former,
                         const std::optional<Note>& note) {
    if (former && note && note->text().body.size() > largeNoteLength && former->filing() == note->filing() &&
        former->isTrashed() == note->isTrashed() &&
        displayTitle(former->text()) == displayTitle(note->text()) &&
        tagsInText(former->text().body) == tagsInText(note->text().body)) {
        if (!sql_.value<bool>("SELECT 1 FROM search_stale WHERE note = ?", id)) {
            const Entry entry = Entry::of(*former);
            sql_.run("INSERT INTO search_stale VALUES (?, ?, ?, ?)", id, entry.title, entry.labels,
                     entry.body);
        }
    } else if (former) {
        const auto stale = staleEntry(id);
        replace(id, stale ? *stale : Entry::of(*former), note);
    } else {
        replace(id, std::nullopt, note);
    }
}

std::optional<SearchIndex::Entry> SearchIndex::staleEntry(const DocumentId& id) {
    Entry entry;
    return sql_.query("SELECT title, labels, body FROM search_stale WHERE note = ?", id)
                   .nextInto(entry.title, entry.labels, entry.body)
               ? std::optional(entry)
               : std::nullopt;
}

void SearchIndex::replace(const DocumentId& id, const std::optional<Entry>& former,
                          const std::optional<Note>& note) {
    if (former) {
        const auto number = sql_.value<qint64>("SELECT number FROM search_rows WHERE note = ?", id);
        sql_.run(
            "INSERT INTO search_text (search_text, rowid, title, body, labels) VALUES ('delete', ?, ?, ?, ?)",
            number, former->title, former->body, former->labels);
        sql_.run("INSERT INTO search_titles (search_titles, rowid, title, labels) VALUES ('delete', ?, ?, ?)",
                 number, former->title, former->labels);
        sql_.run("DELETE FROM search_rows WHERE note = ?", id);
        sql_.run("DELETE FROM search_stale WHERE note = ?", id);
    }
    if (note) {
        const Entry entry = Entry::of(*note);
        sql_.run("INSERT INTO search_rows (note) VALUES (?)", id);
        // Each of these leaves the number as the last one inserted.
        sql_.run("INSERT INTO search_text (rowid, title, body, labels) VALUES (last_insert_rowid(), ?, ?, ?)",
                 entry.title, entry.body, entry.labels);
        sql_.run("INSERT INTO search_titles (rowid, title, labels) VALUES (last_insert_rowid(), ?, ?)",
                 entry.title, entry.labels);
    }
}

bool SearchIndex::isBehind() {
    return sql_.value<bool>("SELECT 1 FROM search_stale LIMIT 1").has_value();
}

void SearchIndex::catchUp(StoreTransaction& store) {
    SearchIndex index(store.sql);
    for (const DocumentId& id : store.sql.column<DocumentId>("SELECT note FROM search_stale")) {
        index.replace(id, index.staleEntry(id), Note::from(Document(store, id).head()->content));
    }
}

} // namespace satchel
