#include "app/index/note_index.h"

#include "app/markdown/plain_lines.h"
#include "app/notes/note_file.h"
#include "app/notes/tags.h"
#include "sync/store/outbox.h"

#include <QTextBoundaryFinder>

namespace satchel {
namespace {

constexpr qsizetype summarisedLength = 1000;
constexpr qsizetype derivedTitleLength = 120;
constexpr qsizetype previewLength = 240;

QString shortened(const QString& text, qsizetype length) {
    if (text.size() <= length) {
        return text;
    }
    // The finder takes its time over every character that it is given.
    constexpr qsizetype around = 32;
    const qsizetype start = std::max<qsizetype>(length - around, 0);
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text.mid(start, 2 * around));
    graphemes.setPosition(length - start + 1);
    return text.left(start + graphemes.toPreviousBoundary());
}

QStringList openingLines(const QString& body) {
    // What stands below a rule is mostly a note's foot, such as the details that an import has kept.
    const QString opening = shortened(body, summarisedLength).trimmed();
    return plainLines(opening.left(opening.indexOf("\n\n---\n"_L1)));
}

// Takes the title from the lines where the note has none of its own.
QString takeTitle(const QString& title, QStringList& lines) {
    return title.trimmed().isEmpty() && !lines.isEmpty() ? shortened(lines.takeFirst(), derivedTitleLength)
                                                         : title;
}

} // namespace

bool NoteSummary::isArchived() const {
    return !isTrashed &&
           (std::ranges::any_of(filing.tags, isArchiveTag) || std::ranges::any_of(textTags, isArchiveTag));
}

QString displayTitle(const NoteText& text) {
    QStringList lines = text.title.trimmed().isEmpty() ? openingLines(text.body) : QStringList();
    return takeTitle(text.title, lines);
}

void NoteIndex::recreate() {
    sql_.run("DROP TABLE IF EXISTS notes");
    sql_.run(R"(CREATE TABLE notes (
        id BLOB NOT NULL UNIQUE,
        title TEXT NOT NULL,
        preview TEXT NOT NULL,
        created INTEGER NOT NULL,
        modified INTEGER NOT NULL,
        trashed INTEGER NOT NULL,
        notebook BLOB,
        tags TEXT NOT NULL,     -- one a line
        pinned INTEGER NOT NULL,
        text_tags TEXT NOT NULL,
        from_file INTEGER NOT NULL,
        locked INTEGER NOT NULL
    ))");
    sql_.run("CREATE INDEX notes_locked ON notes (modified, id) WHERE locked");
    sql_.run("CREATE INDEX notes_by_creation ON notes (created, title)");
    sql_.run("CREATE INDEX notes_by_notebook ON notes (notebook, trashed) WHERE notebook IS NOT NULL");
}

void NoteIndex::remove(const DocumentId& id) {
    sql_.run("DELETE FROM notes WHERE id = ?", id);
}

NoteSummary NoteIndex::add(const DocumentId& id, const Note& note) {
    const NoteText text = note.text();
    QStringList lines = openingLines(text.body);
    NoteSummary row{.id = id, .title = takeTitle(text.title, lines)};
    row.preview = shortened(lines.join(u' '), previewLength);
    row.created = note.created();
    row.modified = note.modified();
    row.isTrashed = note.isTrashed();
    row.filing = note.filing();
    row.textTags = tagsInText(text.body);
    row.isFromFile = fileOf(note).isVerbatim();
    row.isLocked = note.isLocked();
    // The summary has to equal what find() gives later, and SQLite changes text that has half a surrogate
    // pair.
    QString tags;
    QString textTags;
    sql_.query("INSERT INTO notes (id, title, preview, created, modified, trashed, notebook, tags, pinned, "
               "text_tags, from_file, locked) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
               "RETURNING title, tags, text_tags",
               id, row.title, row.preview, row.created, row.modified, row.isTrashed, row.filing.notebook,
               row.filing.tags.join(u'\n'), row.filing.isPinned, row.textTags.join(u'\n'), row.isFromFile,
               row.isLocked)
        .nextInto(row.title, tags, textTags);
    row.filing.tags = tags.split(u'\n', Qt::SkipEmptyParts);
    row.textTags = textTags.split(u'\n', Qt::SkipEmptyParts);
    return row;
}

std::optional<NoteSummary> NoteIndex::find(const DocumentId& id) {
    NoteSummary note{.id = id};
    QString tags;
    QString textTags;
    std::optional<EntryState> entry;
    bool isBound = false;
    bool isConflicted = false;
    bool isMerged = false;
    Rows rows =
        sql_.query("SELECT title, preview, created, modified, trashed, notebook, tags, pinned, text_tags, "
                   "from_file, locked, state, "
                   "account IS NOT NULL, EXISTS (SELECT 1 FROM conflicts WHERE conflicts.document = id), "
                   "EXISTS (SELECT 1 FROM merge_marks WHERE merge_marks.document = id) "
                   "FROM notes LEFT JOIN outbox ON outbox.document = id WHERE id = ?",
                   id);
    if (!rows.nextInto(note.title, note.preview, note.created, note.modified, note.isTrashed,
                       note.filing.notebook, tags, note.filing.isPinned, textTags, note.isFromFile,
                       note.isLocked, entry, isBound, isConflicted, isMerged)) {
        return std::nullopt;
    }
    note.filing.tags = tags.split(u'\n', Qt::SkipEmptyParts);
    note.textTags = textTags.split(u'\n', Qt::SkipEmptyParts);
    if (isConflicted) {
        note.mark = SyncBadge::Conflict;
    } else if (isBound) {
        note.mark = entry == EntryState::Rejected ? SyncBadge::Rejected : SyncBadge::Waiting;
    } else if (isMerged) {
        note.mark = SyncBadge::Merged;
    }
    return note;
}

std::vector<DocumentId> NoteIndex::locked() {
    return sql_.column<DocumentId>("SELECT id FROM notes WHERE locked ORDER BY modified DESC");
}

std::vector<DocumentId> NoteIndex::createdAs(Time created, const QString& title) {
    return sql_.column<DocumentId>("SELECT id FROM notes WHERE created = ? AND title = ?", created, title);
}

std::optional<std::vector<NoteChange>> NoteIndex::changesSince(qint64 change, int limit) {
    const auto ids =
        sql_.column<DocumentId>("SELECT id FROM documents WHERE changed > ? LIMIT ?", change, limit + 1);
    if (std::ssize(ids) > limit) {
        return std::nullopt;
    }
    std::vector<NoteChange> changes;
    changes.reserve(ids.size());
    for (const DocumentId& id : ids) {
        changes.push_back({id, find(id)});
    }
    return changes;
}

} // namespace satchel
