#include "ui/conflict/conflict_words.h"

#include "app/index/note_index.h"
#include "ui/widgets/parts.h"

namespace satchel {
namespace {

class ConflictWords {
    Q_DECLARE_TR_FUNCTIONS(ConflictWords)
};

std::vector<Exit> exitsOfDeletion(const ConflictView& conflict) {
    const bool iDeleted = conflict.deleter == Side::Mine;
    const bool isForGood =
        (iDeleted ? conflict.mine() : conflict.theirs()).place == ShownVersion::Place::Deleted;
    return {{iDeleted ? Resolution::Replace : Resolution::Discard, u"deleteNote"_s,
             ConflictWords::tr("&Delete It"),
             isForGood ? ConflictWords::tr("On every device") : ConflictWords::tr("To the trash, unedited")},
            {iDeleted ? Resolution::Discard : Resolution::Replace, u"keepNote"_s,
             ConflictWords::tr("&Keep the Note"), ConflictWords::tr("With the changes")}};
}

std::vector<Exit> exitsOfReview(const ConflictView& conflict) {
    std::vector<Exit> exits{{Resolution::KeepBoth, u"keepBoth"_s, ConflictWords::tr("&Keep Both"),
                             ConflictWords::tr("Undo, as separate notes")},
                            {Resolution::Discard, u"discard"_s, ConflictWords::tr("&Discard"),
                             ConflictWords::tr("Undo, keep only theirs")},
                            {Resolution::Replace, u"replace"_s, ConflictWords::tr("&Replace"),
                             ConflictWords::tr("Undo, keep only mine")},
                            {Resolution::Merge, u"merge"_s, ConflictWords::tr("Keep &Merge"),
                             ConflictWords::tr("Save the result")}};
    // The other device merged, and kept its own version to itself.
    if (conflict.versions.theirs.id == conflict.versions.merged->id) {
        exits.erase(exits.begin(), exits.begin() + 2);
    }
    return exits;
}

} // namespace

QString headlineOf(const ConflictView& conflict, const QFontMetrics& metrics) {
    const QString title =
        displayTitle((conflict.deleter == Side::Mine ? conflict.theirs() : conflict.mine()).text);
    const QString note = title.isEmpty() ? ConflictWords::tr("This note")
                                         : ConflictWords::tr("“%1”").arg(excerpt(title, metrics, 30));
    const QString other = excerpt(conflict.myDevice + conflict.theirDevice, metrics, 20);
    if (conflict.deleter) {
        const bool isDeletedHere =
            (conflict.deleter == Side::Mine ? conflict.myDevice : conflict.theirDevice).isEmpty();
        return (isDeletedHere ? ConflictWords::tr("%1 was deleted here, and changed on %2")
                              : ConflictWords::tr("%1 was changed here, and deleted on %2"))
            .arg(note, other);
    }
    return conflict.versions.merged ? ConflictWords::tr("%1 was merged with changes from %2").arg(note, other)
                                    : ConflictWords::tr("%1 has two versions").arg(note);
}

QString explanationOf(const OverlapSubject& subject, const QFontMetrics& metrics) {
    const QString name = excerpt(QString::fromStdU16String(subject.name), metrics, 30);
    const QString column = excerpt(QString::fromStdU16String(subject.column), metrics, 30);
    switch (subject.kind) {
    case OverlapKind::Words:
        break;
    case OverlapKind::Cell:
        return name.isEmpty() || column.isEmpty()
                   ? ConflictWords::tr("Both changed the same cell of a table.")
                   : ConflictWords::tr("Both changed the cell in row “%1”, column “%2”.").arg(name, column);
    case OverlapKind::Row:
        return ConflictWords::tr("One deleted the row “%1”, and the other changed it.").arg(name);
    case OverlapKind::Columns:
        return ConflictWords::tr("One deleted a column of this table, and the other typed in it.");
    case OverlapKind::Property:
        return ConflictWords::tr("Both changed the property “%1”.").arg(name);
    case OverlapKind::Order:
        return ConflictWords::tr("Both moved the same text, to different places.");
    case OverlapKind::MovedAndDeleted:
        return ConflictWords::tr("One moved this text, and the other deleted it.");
    case OverlapKind::Label:
        return ConflictWords::tr("Together, the changes would give %1 two meanings, or none.").arg(name);
    case OverlapKind::Parent:
        return ConflictWords::tr("Together, the changes would put text under the wrong heading or item.");
    case OverlapKind::Structure:
        return ConflictWords::tr(
            "Together, the changes would break a table, a formula or code, or draw text into one.");
    }
    return ConflictWords::tr("Both changed the same words.");
}

std::vector<Exit> exitsOf(const ConflictView& conflict) {
    if (conflict.deleter) {
        return exitsOfDeletion(conflict);
    }
    if (conflict.versions.merged) {
        return exitsOfReview(conflict);
    }
    return {
        {Resolution::KeepBoth, u"keepBoth"_s, ConflictWords::tr("&Keep Both"),
         ConflictWords::tr("As separate notes")},
        {Resolution::Discard, u"discard"_s, ConflictWords::tr("&Discard"),
         ConflictWords::tr("Drop mine, keep theirs")},
        {Resolution::Replace, u"replace"_s, ConflictWords::tr("&Replace"),
         ConflictWords::tr("Mine replaces theirs")},
        {Resolution::Merge, u"merge"_s, ConflictWords::tr("&Merge"), ConflictWords::tr("Save the result")}};
}

} // namespace satchel
