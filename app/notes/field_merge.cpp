#include "app/notes/field_merge.h"

#include "sync/support/json.h"

namespace satchel {

FieldMerge mergeFields(const std::optional<QJsonObject>& base, const QJsonObject& mine,
                       const QJsonObject& theirs) {
    QStringList names = mine.keys() + theirs.keys();
    names.removeDuplicates();
    FieldMerge merge{.fields = mine};
    for (const QString& name : names) {
        if (mine[name] == theirs[name] || (base && theirs[name] == (*base)[name])) {
            continue;
        }
        if (base && mine[name] == (*base)[name]) {
            // Inserting an undefined value removes the field.
            merge.fields.insert(name, theirs[name]);
        } else {
            merge.collisions.append(name);
        }
    }
    return merge;
}

void settleAlike(FieldMerge& merge, const QJsonObject& mine, const QJsonObject& theirs,
                 const QStringList& names) {
    const auto rankOf = [&names](const QJsonObject& side) {
        QJsonObject named;
        for (const QString& name : names) {
            named.insert(name, side[name]);
        }
        return std::pair(-named.size(), serialize(named).toStdString());
    };
    for (const QString& name : names) {
        if (merge.collisions.removeOne(name)) {
            merge.fields.insert(name, (rankOf(mine) < rankOf(theirs) ? mine : theirs)[name]);
        }
    }
}

QStringList mergeSets(const QStringList& base, const QStringList& mine, const QStringList& theirs) {
    QStringList merged = mine + theirs;
    merged.removeDuplicates();
    merged.removeIf([&](const QString& member) {
        return base.contains(member) && !(mine.contains(member) && theirs.contains(member));
    });
    merged.sort();
    return merged;
}

} // namespace satchel
