#include "app/index/link_index.h"

#include "app/index/note_index.h"
#include "app/index/notebook_tree.h"
#include "app/notes/name_dates.h"
#include "app/notes/note_file.h"

#include <set>

namespace satchel {
namespace {

// Stands in the table for the note of a link that is not bound.
const DocumentId unbound;

} // namespace

LinkSource LinkSource::of(const Note& note) {
    const NoteFile file = fileOf(note);
    return {note.filing().notebook, file.isVerbatim(), file.isInVault,
            file.path.isEmpty() ? std::nullopt : std::optional(folderOf(file.path))};
}

void LinkIndex::recreate() {
    sql_.run("DROP TABLE IF EXISTS names");
    sql_.run("DROP TABLE IF EXISTS links");
    sql_.run(R"(CREATE TABLE names (
        note BLOB NOT NULL,
        name TEXT NOT NULL,
        former INTEGER NOT NULL,
        trashed INTEGER NOT NULL,
        created INTEGER NOT NULL,
        since INTEGER NOT NULL, -- when the note got this name in the library
        file_folder TEXT,       -- where its file lay, if that had this name
        PRIMARY KEY (note, name)
    ) WITHOUT ROWID)");
    sql_.run("CREATE INDEX names_by_name ON names (name, trashed, former, created)");
    sql_.run(R"(CREATE TABLE links (
        source BLOB NOT NULL,
        name TEXT NOT NULL,     -- the key of the target, of its part before a heading, or of the name in that
        target TEXT NOT NULL,   -- the key of the target
        bound BLOB NOT NULL,
        written INTEGER NOT NULL,
        in_vault INTEGER NOT NULL,
        PRIMARY KEY (source, name, target, bound)
    ) WITHOUT ROWID)");
    sql_.run("CREATE INDEX links_by_name ON links (name, bound)");
    sql_.run("CREATE INDEX links_by_bound ON links (bound)");
}

void LinkIndex::remove(const DocumentId& id) {
    sql_.run("DELETE FROM names WHERE note = ?", id);
    sql_.run("DELETE FROM links WHERE source = ?", id);
}

void LinkIndex::add(const DocumentId& id, const Note& note) {
    std::set<std::tuple<QString, QString, DocumentId>> rows;
    for (const BoundLink& link : liveLinksOf(note)) {
        // A title may hold a number sign too.
        rows.emplace(link.key, link.key, link.note.value_or(unbound));
        rows.emplace(linkedTitle(link.key), link.key, link.note.value_or(unbound));
        rows.emplace(nameInPath(link.key), link.key, link.note.value_or(unbound));
    }
    const NoteFile file = fileOf(note);
    const QString stem = linkKey(stemOf(file.path));
    const NoteText text = note.text();
    const QString shown = displayTitle(text);
    const QString title = linkKey(shown);
    // It may be half typed.
    bool linksToTitle = shown.contains("[["_L1);
    for (const auto& [name, target, bound] : rows) {
        sql_.run("INSERT INTO links VALUES (?, ?, ?, ?, ?, ?)", id, name, target, bound, linkedAt(note),
                 file.isInVault);
        linksToTitle |= name == title;
    }
    const auto addName = [&](const QString& name, bool isFormer, Time since) {
        sql_.run("INSERT INTO names VALUES (?, ?, ?, ?, ?, ?, ?) "
                 "ON CONFLICT (note, name) DO UPDATE SET since = min(since, excluded.since)",
                 id, name, isFormer, note.isTrashed(), note.created(), since,
                 name == stem ? std::optional(folderOf(file.path)) : std::nullopt);
    };
    // A note with no title that starts with a link must not take that link for itself.
    if (!text.title.isEmpty() || !linksToTitle) {
        addName(title, false, titledAt(note));
    }
    for (const auto titles = note.formerTitles(); const QString& former : titles) {
        addName(linkKey(former), true, enteredAt(note));
    }
    if (!stem.isEmpty() && stem != title) {
        addName(stem, true, enteredAt(note));
    }
}

std::optional<DocumentId> LinkIndex::named(const QString& key, Time written) {
    DocumentId first;
    bool isTrashed = false;
    Time since;
    if (key.isEmpty() || !sql_.query("SELECT note, trashed, since FROM names WHERE name = ? "
                                     "ORDER BY trashed, former, created, note LIMIT 1",
                                     key)
                              .nextInto(first, isTrashed, since)) {
        return std::nullopt;
    }
    if (since <= written) {
        return first;
    }
    return sql_.value<DocumentId>("SELECT note FROM names WHERE name = ? AND trashed = ? "
                                  "ORDER BY since > ?, former, max(since, ?), created, note LIMIT 1",
                                  key, isTrashed, written, written);
}

std::optional<DocumentId> LinkIndex::resolve(const QString& target) {
    return resolve(target, Time::max());
}

std::optional<DocumentId> LinkIndex::resolve(const QString& target, Time written) {
    const QString key = linkKey(target);
    const auto whole = named(key, written);
    return whole || linkedTitle(key) == key ? whole : named(linkedTitle(key), written);
}

const QString& LinkIndex::pathOf(const std::optional<DocumentId>& notebook) {
    const auto [found, isNew] = paths_.try_emplace(notebook);
    if (isNew) {
        found->second = NotebookTree::storedPath(sql_, notebook);
    }
    return found->second;
}

std::optional<DocumentId> LinkIndex::nearest(const LinkedPath& path, const QString& formerFolder,
                                             Time written) {
    const QString name = nameInPath(path.path);
    const QString file = fileNameOf(path.path);
    std::optional<std::tuple<bool, bool, LinkedPath::Rank, bool, Time, DocumentId>> best;
    Rows rows = sql_.query(
        "SELECT note, names.trashed, former AND file_folder IS NULL, since > ?, "
        "names.created, notebook, file_folder FROM names CROSS JOIN notes ON id = note WHERE name = ?",
        written, linkKey(name));
    DocumentId id;
    bool isTrashed = false;
    bool isAlias = false;
    bool isLater = false;
    Time created;
    std::optional<DocumentId> notebook;
    for (std::optional<QString> folder;
         rows.nextInto(id, isTrashed, isAlias, isLater, created, notebook, folder);) {
        auto rank = path.rankOf(joinedPath(pathOf(notebook), file));
        // Either note may have been moved since the link was written.
        rank = rank || !folder ? rank : LinkedPath{path.path, formerFolder}.rankOf(joinedPath(*folder, file));
        if (rank) {
            const std::tuple candidate(isTrashed, isAlias, *rank, isLater, created, id);
            best = best && *best < candidate ? *best : candidate;
        }
    }
    return best ? std::optional(std::get<DocumentId>(*best)) : std::nullopt;
}

std::optional<DocumentId> LinkIndex::resolveIn(const LinkSource& source, const QString& target,
                                               Time written) {
    const QString path = linkedTitle(target);
    const auto byPath = [&] {
        return nearest({path, pathOf(source.notebook), source.isInVault || !isNamedAsNote(path)},
                       source.formerFolder.value_or(pathOf(source.notebook)), written);
    };
    const bool isPath = nameInPath(target) != path;
    const bool prefersNear = source.isFromFile && !isPath && !path.isEmpty() && isShared(target);
    auto found = prefersNear ? byPath() : std::nullopt;
    found = found ? found : resolve(target, written);
    return found || !isPath ? found : byPath();
}

std::vector<DocumentId> LinkIndex::allNamed(const QString& key) {
    return sql_.column<DocumentId>("SELECT note FROM names WHERE name = ? ORDER BY trashed, former, created",
                                   key);
}

std::vector<BoundLink> LinkIndex::linksOf(const Note& note) {
    auto links = liveLinksOf(note);
    for (BoundLink& link : links) {
        if (!link.note || !sql_.value<bool>("SELECT 1 FROM notes WHERE id = ?", *link.note)) {
            link.note = resolveIn(LinkSource::of(note), link.target, linkedAt(note));
        }
    }
    return links;
}

QString LinkIndex::headingIn(const QString& target, const DocumentId& note) {
    const bool isName =
        sql_.value<bool>("SELECT 1 FROM names WHERE note = ? AND name = ?", note, linkKey(target))
            .has_value();
    return isName ? QString() : target.sliced(linkedTitle(target).size()).trimmed();
}

std::optional<DocumentId> LinkIndex::titled(const QString& key) {
    return sql_.value<DocumentId>("SELECT note FROM names WHERE name = ? AND trashed = 0 AND former = 0 "
                                  "ORDER BY created, note LIMIT 1",
                                  key);
}

bool LinkIndex::isNamed(const QString& key) {
    return named(key, Time::max()).has_value();
}

bool LinkIndex::isShared(const QString& target) {
    const QString key = linkKey(target);
    return sql_.column<DocumentId>("SELECT DISTINCT note FROM names WHERE name IN (?, ?) LIMIT 2", key,
                                   linkedTitle(key))
               .size() > 1;
}

std::vector<DocumentId> LinkIndex::unboundSources(const QString& key) {
    return sql_.column<DocumentId>("SELECT DISTINCT source FROM links WHERE name = ? AND (bound = ? OR "
                                   "(NOT EXISTS (SELECT 1 FROM notes WHERE id = bound) AND "
                                   "EXISTS (SELECT 1 FROM documents WHERE id = bound AND head IS NOT NULL)))",
                                   key, unbound);
}

QStringList LinkIndex::sharedLinkedNames() {
    const auto names = sql_.column<QString>("SELECT name FROM names GROUP BY name HAVING count(*) > 1 "
                                            "AND EXISTS (SELECT 1 FROM links WHERE links.name = names.name)");
    return {names.begin(), names.end()};
}

bool LinkIndex::isSoleTitle(const QString& title) {
    return sql_.column<int>("SELECT 1 FROM names WHERE name = ? AND trashed IN (0, 1) AND former = 0 LIMIT 2",
                            linkKey(title))
               .size() == 1;
}

std::vector<DocumentId> LinkIndex::backlinks(const DocumentId& id, int limit) {
    auto sources =
        sql_.column<DocumentId>("SELECT DISTINCT source FROM links CROSS JOIN notes ON id = source "
                                "WHERE bound = ? AND source <> ? AND NOT trashed LIMIT ?",
                                id, id, limit);
    for (const QString& name : sql_.column<QString>("SELECT name FROM names WHERE note = ?", id)) {
        Rows rows = sql_.query("SELECT source, target, written, notebook, from_file, in_vault FROM links "
                               "CROSS JOIN notes ON id = source WHERE name = ? AND source <> ? AND NOT "
                               "trashed AND NOT EXISTS (SELECT 1 FROM notes WHERE id = bound)",
                               name, id);
        DocumentId source;
        QString target;
        LinkSource from;
        for (Time written;
             std::ssize(sources) < limit &&
             rows.nextInto(source, target, written, from.notebook, from.isFromFile, from.isInVault);) {
            if (resolveIn(from, target, written) == id) {
                sources.push_back(source);
            }
        }
    }
    std::ranges::sort(sources);
    sources.erase(std::ranges::unique(sources).begin(), sources.end());
    return sources;
}

void LinkIndex::keepLinksWorking(const DocumentId& id, const Revision& former, Note& note, Time now) {
    const NoteText text = textOf(former.content);
    const QString title = displayTitle(text);
    const QString key = linkKey(title);
    const QString newKey = linkKey(displayTitle(note.text()));
    if (key == newKey) {
        return;
    }
    if (note.text().title != text.title) {
        note = renamedAt(note, now);
    }
    if (named(key, Time::max()) != id) {
        return;
    }
    // Another device may have linked to a title that had time to reach it.
    const bool wasSettled =
        !text.title.isEmpty() && (former.origin != Origin::Typing || now - former.time > 1min);
    // A new note that is "Plan" on the way to "Planning" must not take the links that wait for a "Plan".
    const bool isPassing =
        former.origin == Origin::Typing && now - note.created() < 1min && newKey.startsWith(key);
    if (wasSettled || sql_.value<bool>("SELECT 1 FROM links WHERE name = ? AND bound = ? LIMIT 1", key, id) ||
        (!isPassing && !unboundSources(key).empty())) {
        note.setFormerTitles(note.formerTitles() << title);
    }
}

} // namespace satchel
