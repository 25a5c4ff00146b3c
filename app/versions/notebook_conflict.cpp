#include "app/versions/notebook_conflict.h"

#include "app/index/import_index.h"
#include "app/index/note_index.h"
#include "app/library/filing_marks.h"
#include "app/library/notebooks.h"
#include "sync/support/json.h"

namespace satchel {
namespace {

// The first side has its way where they collide.
FieldMerge mergePreferring(const std::optional<QJsonObject>& ancestor, const QJsonObject& first,
                           const QJsonObject& second) {
    FieldMerge merge = mergeFields(ancestor, first, second);
    mergeFiling(merge, first, second, Notebook::parentField);
    // Devices that each imported it differ in these, and neither has changed them.
    ImportStamp stamp = ImportStamp::of(first);
    stamp.imports.merge(ImportStamp::of(second).imports);
    stamp.writeTo(merge.fields);
    merge.fields[Notebook::createdField] =
        std::min(first[Notebook::createdField].toInteger(), second[Notebook::createdField].toInteger());
    return merge;
}

// The side's name and its place go together, since that is the path that the user saw.
QJsonObject outcomeOf(const Conflict& versions, Side side) {
    const QJsonObject& chosen = *(side == Side::Mine ? versions.mine : versions.theirs).content.fields;
    QJsonObject other = *(side == Side::Mine ? versions.theirs : versions.mine).content.fields;
    for (const QLatin1StringView field : {Notebook::nameField, Notebook::parentField}) {
        other.insert(field, chosen[field]);
    }
    return mergePreferring(versions.ancestor ? versions.ancestor->fields : std::nullopt, chosen, other)
        .fields;
}

QString pathOf(Transaction& sql, const QJsonObject& fields) {
    const Notebook notebook = Notebook::from(fields);
    const QString above = NotebookTree::storedPath(sql, notebook.parent);
    return above.isEmpty() ? notebook.name : above + u'/' + notebook.name;
}

bool isNotebook(const Content& content) {
    return content.kind == Notebook::kind && content.fields;
}

} // namespace

std::optional<QJsonObject> mergeNotebooks(const std::optional<QJsonObject>& ancestor, const QJsonObject& mine,
                                          const QJsonObject& theirs) {
    // No other field is worth a question. One side wins there, the same on every device.
    const FieldMerge merge = serialize(mine) > serialize(theirs) ? mergePreferring(ancestor, mine, theirs)
                                                                 : mergePreferring(ancestor, theirs, mine);
    if (merge.collisions.contains(Notebook::nameField) || merge.collisions.contains(Notebook::parentField)) {
        return std::nullopt;
    }
    return merge.fields;
}

std::vector<NotebookConflict> notebookConflicts(StoreTransaction& store) {
    std::map<std::pair<QString, QString>, NotebookConflict> byPaths;
    for (const DocumentId& id : store.sql.column<DocumentId>(
             "SELECT DISTINCT document FROM conflicts JOIN notebooks ON id = document")) {
        const Conflict versions = *Document(store, id).conflict();
        if (!isNotebook(versions.theirs.content)) {
            continue;
        }
        NotebookConflict found{.mine = pathOf(store.sql, outcomeOf(versions, Side::Mine)),
                               .theirs = pathOf(store.sql, outcomeOf(versions, Side::Theirs)),
                               .theirDevice = versions.theirs.authorsBesides(thisDevice(store.sql).name)};
        if (versions.ancestor && isNotebook(*versions.ancestor)) {
            found.base = pathOf(store.sql, *versions.ancestor->fields);
        }
        byPaths.try_emplace({nameKey(found.mine), nameKey(found.theirs)}, found)
            .first->second.documents.emplace(id, versions);
    }
    std::vector<NotebookConflict> conflicts;
    std::ranges::transform(byPaths, std::back_inserter(conflicts),
                           [](const auto& entry) { return entry.second; });
    return conflicts;
}

void resolveNotebookConflict(StoreTransaction& store, const NotebookConflict& conflict, Side side) {
    const std::vector<DocumentId> twins = NotebookTree(store.sql).documentsOf(conflict.id());
    for (const auto& [id, versions] : conflict.documents) {
        Document(store, id).commit({versions.mine, versions.theirs},
                                   {Notebook::kind, outcomeOf(versions, side)},
                                   side == Side::Mine ? Origin::Replace : Origin::Discard);
    }
    // Twins that the other device did not know go along, or the notebook would fall apart.
    const Notebook chosen = Notebook::from(outcomeOf(conflict.documents.begin()->second, side));
    const QString path = nameKey(side == Side::Mine ? conflict.mine : conflict.theirs);
    for (const DocumentId& twin : twins) {
        if (!conflict.documents.contains(twin) &&
            nameKey(NotebookTree::storedPath(store.sql, twin)) != path) {
            Notebooks(store).place(twin, chosen);
        }
    }
}

} // namespace satchel
