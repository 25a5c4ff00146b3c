#include "app/index/notebook_tree.h"

#include "app/index/note_index.h"

#include <set>

namespace satchel {

struct NotebookTree::Row {
    Notebook notebook;
    bool isTrashed = false;
    bool isInUse = false;
};

NotebookTree::NotebookTree(Transaction& sql) {
    Table table;
    Rows rows = sql.query("SELECT id, name, parent, trashed, NOT trashed OR EXISTS (SELECT 1 FROM notes "
                          "WHERE notebook = notebooks.id AND notes.trashed = 0) FROM notebooks");
    DocumentId id;
    for (Row row; rows.nextInto(id, row.notebook.name, row.notebook.parent, row.isTrashed, row.isInUse);) {
        table[id] = row;
    }
    std::ranges::copy(sql.column<DocumentId>("SELECT id FROM notebooks WHERE locked"),
                      std::inserter(locked_, locked_.end()));
    breakRings(table);
    joinTwins(table);
    std::set<DocumentId> shown;
    for (const auto& [each, row] : table) {
        if (row.isInUse) {
            std::ranges::copy(lineOf(each), std::inserter(shown, shown.end()));
        }
    }
    std::erase_if(notebooks_, [&](const auto& entry) { return !shown.contains(entry.first); });
}

// In order of id, so the first of a ring is the one that goes to the top.
void NotebookTree::breakRings(Table& rows) {
    for (auto& [id, row] : rows) {
        std::set<DocumentId> above;
        for (auto next = row.notebook.parent; next && rows.contains(*next) && above.insert(*next).second;) {
            next = rows.at(*next).notebook.parent;
        }
        if (above.empty() || above.contains(id)) {
            row.notebook.parent.reset();
        }
    }
}

// Level by level, since the children of twins can be twins.
void NotebookTree::joinTwins(const Table& rows) {
    std::map<std::optional<DocumentId>, std::vector<DocumentId>> children;
    for (const auto& [id, row] : rows) {
        children[row.notebook.parent].push_back(id);
    }
    for (auto level = children[std::nullopt]; !level.empty();) {
        // The first of each name stands for the others.
        std::ranges::sort(level, {},
                          [&](const DocumentId& id) { return std::pair(rows.at(id).isTrashed, id); });
        for (const DocumentId& id : std::exchange(level, {})) {
            const Notebook notebook{rows.at(id).notebook.name, shownAs(rows.at(id).notebook.parent)};
            const DocumentId first =
                byName_.try_emplace({notebook.parent, nameKey(notebook.name)}, id).first->second;
            notebooks_.try_emplace(first, notebook);
            shownAs_[id] = first;
            documents_[first].push_back(id);
            std::ranges::copy(children[id], std::back_inserter(level));
        }
    }
}

std::optional<DocumentId> NotebookTree::shownAs(const std::optional<DocumentId>& id) const {
    const auto found = id ? shownAs_.find(*id) : shownAs_.end();
    return found != shownAs_.end() && notebooks_.contains(found->second) ? std::optional(found->second)
                                                                         : std::nullopt;
}

std::vector<DocumentId> NotebookTree::documentsOf(const DocumentId& id) const {
    const auto found = shownAs_.find(id);
    return found != shownAs_.end() ? documents_.at(found->second) : std::vector{id};
}

std::vector<DocumentId> NotebookTree::lineOf(std::optional<DocumentId> id) const {
    std::vector<DocumentId> line;
    for (id = shownAs(id); id; id = notebooks_.at(*id).parent) {
        line.push_back(*id);
    }
    return line;
}

// It also answers for a notebook in the trash, which a note that is moved there brings back.
bool NotebookTree::isLocked(const std::optional<DocumentId>& id) const {
    std::vector<DocumentId> line = lineOf(id);
    if (line.empty() && id) {
        line.push_back(*id);
    }
    return !locked_.empty() && std::ranges::any_of(line, [this](const DocumentId& each) {
        return std::ranges::any_of(documentsOf(each),
                                   [this](const DocumentId& twin) { return locked_.contains(twin); });
    });
}

bool NotebookTree::hasLocked(Transaction& sql) {
    return sql.value<bool>("SELECT 1 FROM notebooks WHERE locked LIMIT 1").has_value();
}

QString NotebookTree::path(const std::optional<DocumentId>& id) const {
    QStringList names;
    for (const DocumentId& each : lineOf(id)) {
        names.prepend(notebooks_.at(each).name);
    }
    return names.join(u'/');
}

std::optional<DocumentId> NotebookTree::child(const std::optional<DocumentId>& parent,
                                              const QString& name) const {
    const auto within = shownAs(parent);
    const auto found = parent && !within ? byName_.end() : byName_.find({within, nameKey(name)});
    return found != byName_.end() ? shownAs(found->second) : std::nullopt;
}

std::optional<DocumentId> NotebookTree::find(const QString& path) const {
    std::optional<DocumentId> found;
    for (const auto names = path.split(u'/'); const QString& name : names) {
        if (name.trimmed().isEmpty()) {
            continue;
        }
        found = child(found, name);
        if (!found) {
            break;
        }
    }
    return found;
}

QString NotebookTree::storedPath(Transaction& sql, std::optional<DocumentId> id) {
    QStringList names;
    QString name;
    for (std::set<DocumentId> seen;
         id && seen.insert(*id).second &&
         sql.query("SELECT name, parent FROM notebooks WHERE id = ?", *id).nextInto(name, id);) {
        names.prepend(name);
    }
    return names.join(u'/');
}

void NotebookTree::recreate(Transaction& sql) {
    sql.run("DROP TABLE IF EXISTS notebooks");
    sql.run("CREATE TABLE notebooks (id BLOB PRIMARY KEY, name TEXT NOT NULL, parent BLOB, "
            "trashed INTEGER NOT NULL, locked INTEGER NOT NULL) WITHOUT ROWID");
    sql.run("CREATE INDEX notebooks_locked ON notebooks (id) WHERE locked");
}

void NotebookTree::update(Transaction& sql, const DocumentId& id, const Content& content) {
    if (content.kind != Notebook::kind || !content.fields) {
        sql.run("DELETE FROM notebooks WHERE id = ?", id);
        return;
    }
    const Notebook notebook = Notebook::from(*content.fields);
    sql.run("INSERT OR REPLACE INTO notebooks (id, name, parent, trashed, locked) VALUES (?, ?, ?, ?, ?)", id,
            notebook.name, notebook.parent, (*content.fields)[Notebook::trashedField].toBool(),
            (*content.fields)[Notebook::lockedField].toBool());
}

} // namespace satchel
