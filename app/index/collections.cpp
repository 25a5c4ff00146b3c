#include "app/index/collections.h"

#include "app/index/task_index.h"
#include "app/index/template_notebooks.h"
#include "app/index/tokens.h"
#include "app/notes/tags.h"

#include <set>

namespace satchel {
namespace {

constexpr int rowsAtATime = 1000;

// Blind to case and accents, and with "9" before "10".
QByteArray titleOrder(const QString& title) {
    constexpr qsizetype comparedLength = 60;
    QString key;
    for (const QString& token : tokensOf(QStringView(title).left(comparedLength))) {
        const auto digits =
            std::ranges::find_if_not(token, [](QChar one) { return one.isDigit(); }) - token.begin();
        key += (digits > 0 ? QString::number(std::min<qsizetype>(digits, 9)) : QString()) + token + u' ';
    }
    return key.toUtf8();
}

int rankOf(const NoteSummary& note) {
    return note.isArchived() ? 2 : note.filing.isPinned && !note.isTrashed ? 0 : 1;
}

qint64 timeOrder(Time time) {
    return -toMilliseconds(time);
}

// A note's place in one order of one collection. Rank, key and id all ascend.
struct Membership {
    static Membership of(const NoteSummary& note, Sorting sorting) {
        if (sorting == Sorting::Title) {
            return {sorting, rankOf(note), 0, titleOrder(note.title)};
        }
        return {sorting, rankOf(note), timeOrder(sorting == Sorting::Created ? note.created : note.modified)};
    }
    bool operator==(const Membership&) const = default;

    Sorting sorting = Sorting::Modified;
    // Before every note, unless it was made from one.
    int rank = -1;
    qint64 time = 0;
    QByteArray title;
};

std::vector<Scope> scopesOf(const NoteSummary& note) {
    if (note.isTrashed) {
        return {Section::Trash};
    }
    std::vector<Scope> scopes{Section::All};
    if (note.filing.isPinned) {
        scopes.emplace_back(Section::Pinned);
    }
    if (note.filing.notebook) {
        scopes.push_back(Scope::ofNotebook(*note.filing.notebook));
    }
    std::ranges::transform(withOuterTags(note.filing.tags + note.textTags), std::back_inserter(scopes),
                           Scope::ofTag);
    return scopes;
}

// A note has the same place in each collection that it is in.
struct Listing {
    explicit Listing(const std::optional<NoteSummary>& note) {
        if (!note) {
            return;
        }
        isArchived = note->isArchived();
        for (const Sorting sorting : {Sorting::Modified, Sorting::Created, Sorting::Title}) {
            places.push_back(Membership::of(*note, sorting));
        }
        for (const Scope& scope : scopesOf(*note)) {
            collections.try_emplace(scope.key(), scope.tag);
        }
    }
    bool has(const QByteArray& collection, const Membership& place) const {
        return collections.contains(collection) && std::ranges::count(places, place) > 0;
    }
    bool countsLike(const Listing& other, const QByteArray& collection) const {
        const auto found = other.collections.find(collection);
        return found != other.collections.end() && found->second == collections.at(collection) &&
               isArchived == other.isArchived;
    }

    // By key, with the tag as the note spells it.
    std::map<QByteArray, QString> collections;
    std::vector<Membership> places;
    bool isArchived = false;
};

} // namespace

Scope Scope::ofNotebook(const DocumentId& id) {
    Scope scope(Section::Notebook);
    scope.notebook = id;
    return scope;
}

Scope Scope::ofTag(const QString& name) {
    Scope scope(Section::Tag);
    scope.tag = name;
    return scope;
}

Scope Scope::ofSearch(const DocumentId& id, const QString& query) {
    Scope scope(Section::Search);
    scope.search = id;
    scope.query = query;
    return scope;
}

bool Scope::operator==(const Scope& other) const {
    return key() == other.key() && twins == other.twins && others == other.others;
}

std::vector<Scope> Scope::parts() const {
    std::vector<Scope> all{*this};
    all.front().twins.clear();
    all.front().others.clear();
    std::ranges::transform(twins, std::back_inserter(all), ofNotebook);
    for (const Scope& other : others) {
        std::ranges::copy(other.parts(), std::back_inserter(all));
    }
    return all;
}

bool Scope::listsArchived() const {
    return section == Section::Conflicts || isArchiveTag(tag) ||
           std::ranges::any_of(others, &Scope::listsArchived);
}

bool Scope::holds(const NoteSummary& note) const {
    if (section == Section::Conflicts) {
        return note.mark == SyncBadge::Conflict;
    }
    const std::vector<Scope> scopes = scopesOf(note);
    return std::ranges::any_of(parts(),
                               [&](const Scope& part) { return std::ranges::count(scopes, part) > 0; });
}

Filing Scope::filing() const {
    return {section == Section::Notebook ? std::optional(notebook) : std::nullopt,
            section == Section::Tag ? QStringList{tag} : QStringList(), section == Section::Pinned};
}

QByteArray Scope::key() const {
    return QByteArray::number(static_cast<int>(section)) + (section == Section::Notebook ? notebook.bytes()
                                                            : section == Section::Search
                                                                ? search.bytes()
                                                                : nameKey(tag).toUtf8());
}

bool comesBefore(Sorting sorting, const NoteSummary& note, const NoteSummary& other) {
    const auto key = [sorting](const NoteSummary& of) {
        return std::tuple(
            rankOf(of), sorting == Sorting::Title ? titleOrder(of.title).toStdString() : std::string(),
            sorting == Sorting::Title ? 0 : timeOrder(sorting == Sorting::Created ? of.created : of.modified),
            of.id);
    };
    return key(note) < key(other);
}

std::vector<NotebookPath> notebookPaths(const std::vector<Collection>& overview) {
    std::vector<NotebookPath> paths;
    QStringList line;
    for (const Collection& collection : overview) {
        if (collection.scope.section == Section::Notebook) {
            line = line.first(collection.depth) << collection.name;
            paths.push_back(
                {collection.scope.notebook, line.join(u'/'), collection.count, collection.scope.twins});
        }
    }
    return paths;
}

QString pathOfNotebook(const std::vector<NotebookPath>& paths, const std::optional<DocumentId>& notebook) {
    const auto found =
        std::ranges::find_if(paths, [&](const NotebookPath& each) { return each.standsFor(notebook); });
    return found == paths.end() ? QString() : found->path;
}

Scope withInnerNotebooks(Scope scope, const std::vector<Collection>& overview) {
    const std::vector<Scope> own = scope.parts();
    std::optional<int> outerDepth;
    for (const Collection& each : overview) {
        if (each.scope.section != Section::Notebook) {
            continue;
        }
        if (outerDepth && each.depth > *outerDepth) {
            scope.others.push_back(each.scope);
        } else {
            const bool isOwn = std::ranges::count(own, Scope::ofNotebook(each.scope.notebook)) > 0;
            outerDepth = isOwn ? std::optional(each.depth) : std::nullopt;
        }
    }
    return scope;
}

void CollectionIndex::recreate() {
    // A profile of 0.1.0 has these two tables under other names.
    sql_.run("DROP TABLE IF EXISTS shelved");
    sql_.run("DROP TABLE IF EXISTS shelves");
    sql_.run("DROP TABLE IF EXISTS members");
    sql_.run("DROP TABLE IF EXISTS collections");
    sql_.run("DROP TABLE IF EXISTS saved_searches");
    sql_.run("CREATE TABLE saved_searches (id BLOB PRIMARY KEY, name TEXT NOT NULL, query TEXT NOT NULL)");
    sql_.run(R"(CREATE TABLE collections (
        key BLOB PRIMARY KEY,
        tag TEXT NOT NULL,
        count INTEGER NOT NULL,
        archived INTEGER NOT NULL -- of those
    ) WITHOUT ROWID)");
    sql_.run(R"(CREATE TABLE members (
        collection BLOB NOT NULL,
        sorting INTEGER NOT NULL,
        rank INTEGER NOT NULL,
        time INTEGER NOT NULL,
        title BLOB NOT NULL,
        note BLOB NOT NULL,
        PRIMARY KEY (collection, sorting, rank, time, title, note)
    ) WITHOUT ROWID)");
}

void CollectionIndex::update(const std::optional<NoteSummary>& former,
                             const std::optional<NoteSummary>& note) {
    const Listing before(former);
    const Listing after(note);
    for (const auto& [key, tag] : before.collections) {
        for (const Membership& place : before.places) {
            if (!after.has(key, place)) {
                sql_.run("DELETE FROM members WHERE (collection, sorting, rank, time, title, note) = "
                         "(?, ?, ?, ?, ?, ?)",
                         key, place.sorting, place.rank, place.time, place.title, former->id);
            }
        }
        if (!before.countsLike(after, key)) {
            sql_.run("UPDATE collections SET count = count - 1, archived = archived - ? WHERE key = ?",
                     before.isArchived, key);
            sql_.run("DELETE FROM collections WHERE key = ? AND count = 0", key);
        }
    }
    for (const auto& [key, tag] : after.collections) {
        for (const Membership& place : after.places) {
            if (!before.has(key, place)) {
                sql_.run("INSERT INTO members VALUES (?, ?, ?, ?, ?, ?)", key, place.sorting, place.rank,
                         place.time, place.title, note->id);
            }
        }
        if (!after.countsLike(before, key)) {
            sql_.run("INSERT INTO collections VALUES (?, ?, 1, ?) "
                     "ON CONFLICT DO UPDATE SET count = count + 1, archived = archived + excluded.archived",
                     key, tag, after.isArchived);
        }
    }
}

void CollectionIndex::setSearch(const DocumentId& id, const std::optional<SavedSearch>& search) {
    sql_.run("DELETE FROM saved_searches WHERE id = ?", id);
    if (search) {
        sql_.run("INSERT INTO saved_searches VALUES (?, ?, ?)", id, search->name, search->query);
    }
}

std::vector<DocumentId> CollectionIndex::idsAfter(const Scope& part, Sorting sorting,
                                                  const std::optional<NoteSummary>& after, int limit) {
    const Membership from = after ? Membership::of(*after, sorting) : Membership();
    return sql_.column<DocumentId>(
        "SELECT note FROM members WHERE collection = ? AND sorting = ? AND "
        "(rank, time, title, note) > (?, ?, ?, ?) ORDER BY rank, time, title, note LIMIT ?",
        part.key(), sorting, from.rank, from.time, from.title, after ? after->id : DocumentId(), limit);
}

std::vector<NoteSummary> CollectionIndex::page(const Scope& scope, Sorting sorting,
                                               const std::optional<NoteSummary>& after, int limit) {
    const bool isConflicts = scope.section == Section::Conflicts;
    std::vector<NoteSummary> notes;
    std::set<DocumentId> seen;
    const std::vector<Scope> parts = scope.parts();
    for (const Scope& part : parts) {
        for (const DocumentId& id : isConflicts ? notesIn(part) : idsAfter(part, sorting, after, limit)) {
            if (seen.insert(id).second) {
                notes.push_back(*NoteIndex(sql_).find(id));
            }
        }
    }
    if (isConflicts || parts.size() > 1) {
        std::erase_if(notes,
                      [&](const NoteSummary& note) { return after && !comesBefore(sorting, *after, note); });
        std::ranges::sort(notes, std::bind_front(comesBefore, sorting));
        notes.resize(std::min(notes.size(), static_cast<size_t>(limit)));
    }
    return notes;
}

void CollectionIndex::forEach(const Scope& scope, const std::function<void(const NoteSummary&)>& visit) {
    for (auto notes = page(scope, Sorting::Modified, std::nullopt, rowsAtATime); !notes.empty();
         notes = page(scope, Sorting::Modified, notes.back(), rowsAtATime)) {
        std::ranges::for_each(notes, visit);
    }
}

std::vector<DocumentId> CollectionIndex::notesIn(const Scope& scope) {
    if (scope.section == Section::Conflicts) {
        return sql_.column<DocumentId>("SELECT id FROM notes WHERE id IN (SELECT document FROM conflicts)");
    }
    std::vector<DocumentId> ids;
    for (const Scope& part : scope.parts()) {
        std::ranges::copy(idsAfter(part, Sorting::Modified, std::nullopt, -1), std::back_inserter(ids));
    }
    return ids;
}

std::vector<DocumentId> CollectionIndex::sorted(const std::vector<DocumentId>& notes, const Scope& scope,
                                                Sorting sorting, int limit) {
    std::vector<DocumentId> ids;
    if (std::ssize(notes) > rowsAtATime) {
        const std::set wanted(notes.begin(), notes.end());
        std::ranges::copy_if(idsAfter(scope, sorting, std::nullopt, -1), std::back_inserter(ids),
                             [&wanted](const DocumentId& id) { return wanted.contains(id); });
    } else {
        std::vector<NoteSummary> rows;
        std::ranges::transform(notes, std::back_inserter(rows),
                               [this](const DocumentId& id) { return *NoteIndex(sql_).find(id); });
        std::ranges::sort(rows, std::bind_front(comesBefore, sorting));
        std::ranges::transform(rows, std::back_inserter(ids), &NoteSummary::id);
    }
    ids.resize(std::min(ids.size(), static_cast<size_t>(limit)));
    return ids;
}

int CollectionIndex::count(const Scope& scope) {
    if (scope.section == Section::Conflicts) {
        return static_cast<int>(notesIn(scope).size());
    }
    int sum = 0;
    for (const Scope& part : scope.parts()) {
        sum +=
            sql_.value<int>("SELECT count - archived FROM collections WHERE key = ?", part.key()).value_or(0);
    }
    return sum;
}

void CollectionIndex::appendSearches(std::vector<Collection>& collections) {
    Rows rows = sql_.query("SELECT id, name, query FROM saved_searches ORDER BY name COLLATE NOCASE, id");
    DocumentId id;
    for (SavedSearch search; rows.nextInto(id, search.name, search.query);) {
        collections.push_back({Scope::ofSearch(id, search.query), search.name});
    }
}

void CollectionIndex::appendTags(std::vector<Collection>& collections) {
    // Sorted by its parts, each tag follows the one that it lies within.
    std::map<std::pair<bool, QStringList>, Collection> tags;
    Rows rows = sql_.query("SELECT tag, count, archived FROM collections WHERE tag <> ''");
    int archived = 0;
    for (Collection tag; rows.nextInto(tag.name, tag.count, archived);) {
        tag.scope = Scope::ofTag(tag.name);
        tag.depth = static_cast<int>(tag.name.sliced(1).count(u'/'));
        tag.count -= tag.scope.listsArchived() ? 0 : archived;
        tags[{tag.scope.listsArchived(), nameKey(tag.name).split(u'/')}] = tag;
    }
    std::ranges::transform(tags, std::back_inserter(collections),
                           [](const auto& entry) { return entry.second; });
}

void CollectionIndex::appendNotebooks(const NotebookTree& tree, std::vector<Collection>& collections) {
    std::set<std::optional<DocumentId>> conflicted;
    for (const DocumentId& id :
         sql_.column<DocumentId>("SELECT document FROM conflicts JOIN notebooks ON id = document")) {
        conflicted.insert(tree.shownAs(id));
    }
    // Sorted by the whole line from the top, each notebook follows its parent.
    std::map<std::vector<std::pair<std::string, DocumentId>>, Collection> sorted;
    for (const auto& [id, notebook] : tree.all()) {
        std::vector<std::pair<std::string, DocumentId>> line;
        for (const DocumentId& above : tree.lineOf(id)) {
            line.emplace(line.begin(), titleOrder(tree.all().at(above).name).toStdString(), above);
        }
        Scope scope = Scope::ofNotebook(id);
        scope.twins = tree.documentsOf(id);
        std::erase(scope.twins, id);
        sorted[line] = {scope,        notebook.name,           static_cast<int>(line.size()) - 1,
                        count(scope), conflicted.contains(id), tree.isLocked(id)};
    }
    std::ranges::transform(sorted, std::back_inserter(collections),
                           [](const auto& entry) { return entry.second; });
}

std::vector<Collection> CollectionIndex::overview() {
    std::vector<Collection> collections;
    for (const Section section : {Section::All, Section::Pinned, Section::Conflicts}) {
        collections.push_back({.scope = section, .count = count(section)});
    }
    const NotebookTree tree(sql_);
    if (const int tasks = TaskIndex(sql_).countOpen(templateNotebooks(tree)); tasks > 0) {
        collections.push_back({.scope = Section::Tasks, .count = tasks});
    }
    appendSearches(collections);
    appendNotebooks(tree, collections);
    appendTags(collections);
    collections.push_back({.scope = Section::Trash, .count = count(Section::Trash)});
    return collections;
}

} // namespace satchel
