#include "app/notes/name_dates.h"

namespace satchel {
namespace {

constexpr QLatin1StringView importedField = "imported"_L1;
constexpr QLatin1StringView renamedField = "renamed"_L1;

std::optional<Time> dateIn(const Note& note, QLatin1StringView field) {
    const QJsonValue value = note.fields()[field];
    return value.isDouble() ? std::optional(fromMilliseconds(value.toInteger())) : std::nullopt;
}

Note withDate(const Note& note, QLatin1StringView field, std::optional<Time> time) {
    QJsonObject fields = note.fields();
    fields.insert(field, time ? QJsonValue(toMilliseconds(*time)) : QJsonValue::Undefined);
    return Note(fields);
}

} // namespace

Note importedAt(const Note& note, Time time) {
    return withDate(note, importedField, time);
}

Note renamedAt(const Note& note, Time time) {
    return withDate(note, renamedField, time);
}

Time enteredAt(const Note& note) {
    return dateIn(note, importedField).value_or(note.created());
}

Time titledAt(const Note& note) {
    return dateIn(note, renamedField).value_or(enteredAt(note));
}

Time linkedAt(const Note& note) {
    return std::max(note.modified(), dateIn(note, importedField).value_or(note.modified()));
}

void alignNameDates(Note& mine, Note& theirs) {
    const auto myImport = dateIn(mine, importedField);
    const auto theirImport = dateIn(theirs, importedField);
    const auto imported =
        myImport && theirImport ? std::min(myImport, theirImport) : std::max(myImport, theirImport);
    const auto renamed = std::max(dateIn(mine, renamedField), dateIn(theirs, renamedField));
    for (Note* side : {&mine, &theirs}) {
        *side = withDate(withDate(*side, importedField, imported), renamedField, renamed);
    }
}

} // namespace satchel
