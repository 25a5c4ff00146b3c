#include "app/library/links.h"

#include "app/library/note_index.h"
#include "app/writing/markdown_text.h"

#include <QRegularExpression>

namespace satchel {
namespace {

QString keyOf(const QString& title) {
    return nameKey(linkable(title));
}

} // namespace

QString linkable(QString title) {
    return title.replace(u'[', u' ').replace(u']', u' ').replace(u'|', u' ').simplified();
}

std::vector<WikiLink> wikiLinksIn(const QString& text) {
    // In a table, the bar has a backslash before it.
    static const QRegularExpression link =
        outsideCode(uR"(\[\[(?<target>(?:[^\[\]|\n\\]++|\\(?!\|))++)(?:\\?\|[^\[\]\n]*+)?\]\])"_s);
    std::vector<WikiLink> links;
    if (text.contains("[["_L1)) {
        for (const auto& match : link.globalMatch(text)) {
            if (const QString target = match.captured(u"target").trimmed();
                !target.isEmpty() && match.capturedLength(u"target") <= maxTitleLength) {
                links.push_back({{match.capturedStart(), match.capturedEnd()}, target});
            }
        }
    }
    return links;
}

QString linkedTitle(const QString& target) {
    const qsizetype mark = target.lastIndexOf(u'#');
    return mark < 0 || mark + 1 == target.size() ? target : target.first(mark).trimmed();
}

void LinkIndex::recreate() {
    sql_.run("DROP TABLE IF EXISTS names");
    sql_.run("DROP TABLE IF EXISTS links");
    sql_.run("CREATE TABLE names (note BLOB NOT NULL, name TEXT NOT NULL, former INTEGER NOT NULL, "
             "PRIMARY KEY (note, name)) WITHOUT ROWID");
    sql_.run("CREATE INDEX names_by_name ON names (name)");
    sql_.run("CREATE TABLE links (source BLOB NOT NULL, name TEXT NOT NULL, PRIMARY KEY (source, name)) "
             "WITHOUT ROWID");
    sql_.run("CREATE INDEX links_by_name ON links (name)");
}

void LinkIndex::remove(const DocumentId& id) {
    sql_.run("DELETE FROM names WHERE note = ?", id);
    sql_.run("DELETE FROM links WHERE source = ?", id);
}

void LinkIndex::add(const DocumentId& id, const Note& note) {
    const NoteText text = note.text();
    QStringList linked;
    for (const WikiLink& link : wikiLinksIn(text.body)) {
        // A title may hold a number sign too.
        linked << keyOf(link.target) << keyOf(linkedTitle(link.target));
    }
    linked.removeDuplicates();
    for (const QString& name : note.isTrashed() ? QStringList() : linked) {
        sql_.run("INSERT INTO links VALUES (?, ?)", id, name);
    }
    // A note with no title that starts with a link must not take that link for itself.
    if (const QString name = keyOf(displayTitle(text)); !text.title.isEmpty() || !linked.contains(name)) {
        sql_.run("INSERT INTO names VALUES (?, ?, 0)", id, name);
    }
    for (const auto titles = note.formerTitles(); const QString& title : titles) {
        sql_.run("INSERT OR IGNORE INTO names VALUES (?, ?, 1)", id, keyOf(title));
    }
}

std::optional<DocumentId> LinkIndex::named(const QString& key) {
    return sql_.value<DocumentId>(
        "SELECT id FROM names JOIN notes ON id = note WHERE name = ? AND name <> '' "
        "ORDER BY trashed, former, created, id LIMIT 1",
        key);
}

std::optional<DocumentId> LinkIndex::resolve(const QString& target) {
    const auto whole = named(keyOf(target));
    return whole ? whole : named(keyOf(linkedTitle(target)));
}

bool LinkIndex::isSoleTitle(const QString& title) {
    return sql_.column<int>("SELECT 1 FROM names WHERE name = ? AND NOT former LIMIT 2", keyOf(title))
               .size() == 1;
}

std::vector<DocumentId> LinkIndex::backlinks(const DocumentId& id, int limit) {
    std::vector<DocumentId> sources;
    for (const QString& name : sql_.column<QString>("SELECT name FROM names WHERE note = ?", id)) {
        if (named(name) == id) {
            std::ranges::copy(
                sql_.column<DocumentId>("SELECT source FROM links WHERE name = ? AND source <> ? LIMIT ?",
                                        name, id, limit),
                std::back_inserter(sources));
        }
    }
    std::ranges::sort(sources);
    sources.erase(std::ranges::unique(sources).begin(), sources.end());
    return sources;
}

void LinkIndex::keepLinksWorking(const DocumentId& id, const Revision& former, Note& note, Time now) {
    const NoteText text = textOf(former.content);
    const QString title = displayTitle(text);
    const QString key = keyOf(title);
    if (key == keyOf(displayTitle(note.text())) || named(key) != id) {
        return;
    }
    // Another device may have linked to a title that had time to reach it.
    const bool wasSettled =
        !text.title.isEmpty() && (former.origin != Origin::Typing || now - former.time > 1min);
    if (wasSettled || sql_.value<bool>("SELECT 1 FROM links WHERE name = ? LIMIT 1", key)) {
        note.setFormerTitles(note.formerTitles() << title);
    }
}

} // namespace satchel
