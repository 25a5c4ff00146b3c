#include "app/library/notebooks.h"

#include "app/library/library.h"
#include "app/library/note_index.h"

#include <set>

namespace satchel {
namespace {

constexpr QLatin1StringView nameField = "name"_L1;
constexpr QLatin1StringView parentField = "parent"_L1;
constexpr QLatin1StringView trashedField = "trashed"_L1;

QJsonValue toJson(const std::optional<DocumentId>& parent) {
    return parent ? QJsonValue(parent->text()) : QJsonValue();
}

void checkDepth(qsizetype depth) {
    if (depth > maxNotebookDepth) {
        throw Rollback({Cause::TooLarge, Message::tr("Notebooks can be nested at most 64 deep.")});
    }
}

} // namespace

NotebookTree::NotebookTree(Transaction& sql) {
    std::vector<DocumentId> inUse;
    Rows rows = sql.query("SELECT id, name, parent, NOT trashed OR EXISTS (SELECT 1 FROM notes "
                          "WHERE notebook = notebooks.id AND notes.trashed = 0) FROM notebooks");
    DocumentId id;
    Notebook notebook;
    for (bool isUsed = false; rows.nextInto(id, notebook.name, notebook.parent, isUsed);) {
        notebooks_[id] = notebook;
        if (isUsed) {
            inUse.push_back(id);
        }
    }
    breakRings();
    std::set<DocumentId> shown;
    for (const DocumentId& used : inUse) {
        std::ranges::copy(lineOf(used), std::inserter(shown, shown.end()));
    }
    std::erase_if(notebooks_, [&](const auto& entry) { return !shown.contains(entry.first); });
}

// In order of id, so the first of a ring is the one that goes to the top.
void NotebookTree::breakRings() {
    for (auto& [id, notebook] : notebooks_) {
        std::set<DocumentId> above;
        for (auto next = notebook.parent; next && notebooks_.contains(*next) && above.insert(*next).second;) {
            next = notebooks_.at(*next).parent;
        }
        if (above.empty() || above.contains(id)) {
            notebook.parent.reset();
        }
    }
}

std::vector<DocumentId> NotebookTree::lineOf(std::optional<DocumentId> id) const {
    std::vector<DocumentId> line;
    for (; id && notebooks_.contains(*id); id = notebooks_.at(*id).parent) {
        line.push_back(*id);
    }
    return line;
}

QString NotebookTree::path(const std::optional<DocumentId>& id) const {
    QStringList names;
    for (const DocumentId& each : lineOf(id)) {
        names.prepend(notebooks_.at(each).name);
    }
    return names.join(u'/');
}

void NotebookTree::recreate(Transaction& sql) {
    sql.run("DROP TABLE IF EXISTS notebooks");
    sql.run("CREATE TABLE notebooks (id BLOB PRIMARY KEY, name TEXT NOT NULL, parent BLOB, "
            "trashed INTEGER NOT NULL) WITHOUT ROWID");
}

void NotebookTree::update(Transaction& sql, const DocumentId& id, const Content& content) {
    if (content.kind != Notebooks::kind || !content.fields) {
        sql.run("DELETE FROM notebooks WHERE id = ?", id);
        return;
    }
    const QJsonObject& fields = *content.fields;
    sql.run("INSERT OR REPLACE INTO notebooks (id, name, parent, trashed) VALUES (?, ?, ?, ?)", id,
            Notebooks::nameOf(content), DocumentId::parse(fields[parentField].toString()),
            fields[trashedField].toBool());
}

QString Notebooks::nameOf(const Content& content) {
    return content.fields.value_or(QJsonObject())[nameField].toString();
}

std::optional<DocumentId> Notebooks::findOrCreate(const QString& path, std::optional<DocumentId> parent) {
    QStringList names = path.split(u'/');
    std::ranges::transform(names, names.begin(), tidyName);
    names.removeAll(QString());
    const NotebookTree tree(store_.sql);
    checkDepth(std::ssize(tree.lineOf(parent)) + names.size());
    for (const QString& name : std::as_const(names)) {
        const auto found = std::ranges::find_if(tree.all(), [&](const auto& entry) {
            return entry.second.parent == parent && nameKey(entry.second.name) == nameKey(name);
        });
        parent = found != tree.all().end() ? found->first : create({name, parent});
    }
    return parent;
}

DocumentId Notebooks::create(const Notebook& notebook, QJsonObject otherFields) {
    otherFields[nameField] = notebook.name;
    otherFields[parentField] = toJson(notebook.parent);
    otherFields[trashedField] = false;
    otherFields["created"_L1] = toMilliseconds(store_.now());
    const auto id = DocumentId::generate(*store_.environment.random);
    Document(store_, id).commit({}, {kind, otherFields});
    return id;
}

void Notebooks::move(const DocumentId& id, const std::optional<DocumentId>& parent) {
    const NotebookTree tree(store_.sql);
    const auto above = tree.lineOf(parent);
    if (std::ranges::count(above, id) > 0) {
        throw Rollback({Cause::Invalid, Message::tr("A notebook cannot be moved into itself.")});
    }
    for (const auto& [each, notebook] : tree.all()) {
        const auto line = tree.lineOf(each);
        if (const auto moved = std::ranges::find(line, id); moved != line.end()) {
            checkDepth(std::ssize(above) + (moved - line.begin()) + 1);
        }
    }
    // If its top was cut from a ring, that has to stay at the top once the ring is gone.
    if (const auto line = tree.lineOf(id); line.size() > 1) {
        setField(line.back(), parentField, toJson(std::nullopt));
    }
    setField(id, parentField, toJson(parent));
}

void Notebooks::rename(const DocumentId& id, const QString& name) {
    if (tidyName(name).isEmpty() || name.contains(u'/')) {
        throw Rollback({Cause::Invalid, Message::tr("A notebook needs a name, and one without a slash.")});
    }
    setField(id, nameField, tidyName(name));
}

std::vector<DocumentId> Notebooks::branch(const DocumentId& id) {
    const NotebookTree tree(store_.sql);
    std::vector<DocumentId> within;
    for (const auto& [each, notebook] : tree.all()) {
        if (std::ranges::count(tree.lineOf(each), id) > 0) {
            within.push_back(each);
        }
    }
    return within;
}

void Notebooks::setTrashed(const DocumentId& id, bool trashed) {
    setField(id, trashedField, trashed);
}

void Notebooks::setField(const DocumentId& id, QLatin1StringView field, const QJsonValue& value) {
    Document document(store_, id);
    const auto head = document.head();
    if (!head || head->content.kind != kind || !head->content.fields) {
        throw Rollback({Cause::NotFound, Message::tr("That notebook no longer exists.")});
    }
    Content changed = head->content;
    if (changed.fields->insert(field, value); changed != head->content) {
        document.commit({*head}, changed);
    }
}

} // namespace satchel
