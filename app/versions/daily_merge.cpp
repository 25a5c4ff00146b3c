#include "app/versions/daily_merge.h"

#include "app/notes/daily_note.h"
#include "sync/merge/kept_lines.h"
#include "sync/merge/text_merge.h"

namespace satchel {

std::optional<Note> alignDailyStarts(const std::optional<Note>& base, Note& mine, Note& theirs) {
    const auto myStart = DailyStart::of(mine);
    const auto theirStart = DailyStart::of(theirs);
    // For versions with no common one, the store may offer a device's own first.
    const bool shareText = base && base->text().body != DailyStart::of(*base).value_or(DailyStart()).text;
    if (!myStart || !theirStart || myStart->id == theirStart->id || shareText) {
        return base;
    }
    const bool isMineFirst =
        std::pair(mine.created(), myStart->id) < std::pair(theirs.created(), theirStart->id);
    const Note& first = isMineFirst ? mine : theirs;
    const Note& second = isMineFirst ? theirs : mine;
    const QString start = (isMineFirst ? myStart : theirStart)->text;
    // The second's template may have given another time of day.
    const QString secondBody = QString::fromStdU16String(
        mergeText((isMineFirst ? theirStart : myStart)->text, second.text().body, start)
            .choosing(Side::Mine));
    const QString body =
        QString::fromStdU16String(keepingBothLines(mergeText(start, first.text().body, secondBody)));
    if (!checkLimits({.body = body})) {
        return base;
    }
    // Against this, the first wins where both have a field, unless only the second has changed the title.
    QJsonObject ancestor;
    for (const auto names = second.fields().keys(); const QString& name : names) {
        if (first.fields().contains(name)) {
            ancestor[name] = second.fields()[name];
        }
    }
    ancestor.remove("tags"_L1);
    ancestor.remove("pinned"_L1);
    ancestor[Note::titleField] = dayOfTitle(first.text().title) ? first.text().title : second.text().title;
    for (Note* side : {&mine, &theirs}) {
        QJsonObject fields = side->fields();
        fields[Note::bodyField] = body;
        *side = Note(fields);
    }
    return Note(ancestor);
}

} // namespace satchel
