#include "app/service/daily_operations.h"

#include "app/library/library.h"

namespace satchel::op {

Change<OpenedNote> dailyNote(QDate day) {
    return {[=](StoreTransaction& store) { return DailyNotes(store).findOrCreate(day); }};
}

Change<DocumentId> appendToDailyNote(QDate day, const QString& text) {
    return {[=](StoreTransaction& store) {
        const DocumentId id = DailyNotes(store).findOrCreate(day).id;
        const QString body = Library(store).load(id).text().body;
        const bool needsBreak = !body.isEmpty() && !body.endsWith(u'\n') && !text.isEmpty();
        Library(store).writeBody(id, body + (needsBreak ? u"\n"_s : QString()) + text);
        return id;
    }};
}

Change<DocumentId> moveToDailyNote(QDate day, const DocumentId& note) {
    return {[=](StoreTransaction& store) {
        const QString text = Library(store).loadOrdinary(note).text().body;
        Library(store).setTrashed(note, true);
        return appendToDailyNote(day, text).write(store);
    }};
}

Query<std::vector<QDate>> daysWithNotes(QDate first, QDate last) {
    return {[=](StoreTransaction& store) { return DailyNotes(store).daysBetween(first, last); }};
}

Query<std::vector<NoteSummary>> templates() {
    return {[](StoreTransaction& store) { return DailyNotes(store).templates(); }};
}

Change<DocumentId> dailyTemplate() {
    return {[](StoreTransaction& store) {
        DailyNotes notes(store);
        const auto found = notes.dailyTemplate();
        //: A template's title. It has to be one of those in template_notebooks.cpp.
        const QString title = Message::tr("Daily note");
        return found ? *found
                     : Library(store).create({title, u"# {{date:dddd, D MMMM}}\n\n{{caret}}"_s},
                                             {notes.templateNotebook()});
    }};
}

Change<DocumentId> newTemplate() {
    return {[](StoreTransaction& store) {
        return Library(store).create(
            {Message::tr("New template"), u"# {{title}}\n\n{{date}} {{time}}\n\n{{caret}}"_s},
            {DailyNotes(store).templateNotebook()});
    }};
}

Query<FilledTemplate> filledTemplate(const DocumentId& source, const QString& title) {
    return {[=](StoreTransaction& store) {
        return DailyNotes(store).filled(source, title, toLocalTime(store.now()).date());
    }};
}

Change<OpenedNote> noteFromTemplate(const DocumentId& source, const QString& title, const Filing& filing) {
    return {[=](StoreTransaction& store) {
        const FilledTemplate filled = filledTemplate(source, title).read(store);
        Filing filed = filing;
        filed.tags += Library(store).load(source).filing().tags;
        return OpenedNote{Library(store).create({title, filled.text}, filed),
                          filled.caret.value_or(filled.text.size())};
    }};
}

} // namespace satchel::op
