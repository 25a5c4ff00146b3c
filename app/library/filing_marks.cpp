#include "app/library/filing_marks.h"

#include "app/index/note_index.h"
#include "app/index/notebook_tree.h"

#include <QCryptographicHash>

namespace satchel {
namespace {

// The notebook's id, a space, and a digest of its path.
constexpr QLatin1StringView markField = "movedTo"_L1;

// Empty if the mark is about another notebook, as after a move by a device that leaves no marks.
QString markFor(const QJsonValue& notebook, const QJsonObject& fields) {
    const QString mark = fields[markField].toString();
    return mark.section(u' ', 0, 0) == notebook.toString() ? mark : QString();
}

void setMark(QJsonObject& fields, const QString& mark) {
    fields.insert(markField, mark.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonValue(mark));
}

} // namespace

void markFiling(Transaction& sql, QJsonObject& fields, QLatin1StringView notebookField) {
    constexpr qsizetype digestBytes = 12;
    const auto notebook = DocumentId::parse(fields.value(notebookField).toString());
    const QString path = nameKey(NotebookTree::storedPath(sql, notebook));
    const QByteArray digest = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Blake2b_160);
    setMark(fields, path.isEmpty() ? QString()
                                   : notebook->text() + u' ' +
                                         QString::fromLatin1(digest.first(digestBytes).toBase64()));
}

void mergeFiling(FieldMerge& merge, const QJsonObject& mine, const QJsonObject& theirs,
                 QLatin1StringView notebookField) {
    const auto pathOf = [&](const QJsonObject& side) {
        return markFor(side[notebookField], side).section(u' ', 1);
    };
    if (!pathOf(mine).isEmpty() && pathOf(mine) == pathOf(theirs) &&
        merge.collisions.removeOne(notebookField)) {
        merge.fields.insert(notebookField,
                            std::min(mine[notebookField].toString(), theirs[notebookField].toString()));
    }
    const QJsonValue notebook = merge.fields.value(notebookField);
    setMark(merge.fields, std::max(markFor(notebook, mine), markFor(notebook, theirs)));
    merge.collisions.removeOne(markField);
}

} // namespace satchel
