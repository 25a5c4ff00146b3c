#include "app/library/daily_notes.h"

#include "app/index/collections.h"
#include "app/index/template_notebooks.h"
#include "app/library/library.h"
#include "app/library/link_binder.h"
#include "app/library/notebooks.h"
#include "app/notes/daily_note.h"
#include "app/notes/stated_fields.h"

namespace satchel {

std::vector<NoteSummary> DailyNotes::templates() {
    std::vector<NoteSummary> notes;
    for (const DocumentId& notebook : templateNotebooks(NotebookTree(store_.sql))) {
        CollectionIndex(store_.sql).forEach(Scope::ofNotebook(notebook), [&notes](const NoteSummary& note) {
            if (!note.isArchived()) {
                notes.push_back(note);
            }
        });
    }
    std::ranges::sort(notes, std::bind_front(comesBefore, Sorting::Title));
    return notes;
}

std::optional<DocumentId> DailyNotes::dailyTemplate() {
    const auto all = templates();
    const auto found = std::ranges::find_if(all, isDailyTemplateTitle, &NoteSummary::title);
    return found == all.end() ? std::nullopt : std::optional(found->id);
}

DocumentId DailyNotes::templateNotebook() {
    const NotebookTree tree(store_.sql);
    const auto all = templateNotebooks(tree);
    const auto outermost =
        std::ranges::min_element(all, {}, [&tree](const DocumentId& id) { return tree.lineOf(id).size(); });
    //: A notebook's name. It has to be one of those in template_notebooks.cpp.
    return outermost != all.end() ? *outermost : *Notebooks(store_).findOrCreate(Message::tr("Templates"));
}

FilledTemplate DailyNotes::filled(const DocumentId& source, const QString& title, QDate day) {
    return fillPlaceholders(shownText(Library(store_).load(source).content()).body, title,
                            QDateTime(day, toLocalTime(store_.now()).time()));
}

std::vector<QDate> DailyNotes::daysBetween(QDate first, QDate last) {
    std::vector<QDate> days;
    for (QDate day = first; day <= last; day = day.addDays(1)) {
        const auto own = NoteIndex(store_.sql).find(dailyNoteId(day));
        if ((own && !own->isTrashed) || LinkIndex(store_.sql).titled(linkKey(dailyTitle(day)))) {
            days.push_back(day);
        }
    }
    return days;
}

std::optional<DocumentId> DailyNotes::notebookForNew() {
    const auto last =
        store_.sql.value<DocumentId>("SELECT note FROM names WHERE name BETWEEN '1' AND '3' AND name GLOB "
                                     "'[12][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]' "
                                     "AND trashed = 0 AND former = 0 ORDER BY name DESC LIMIT 1");
    return last ? NoteIndex(store_.sql).find(*last)->filing.notebook
                : Notebooks(store_).findOrCreate(Message::tr("Daily notes"));
}

OpenedNote DailyNotes::findOrCreate(QDate day) {
    const DocumentId id = dailyNoteId(day);
    const QString title = dailyTitle(day);
    const auto own = NoteIndex(store_.sql).find(id);
    // One from a vault, or one that was made by hand.
    if (const auto other = LinkIndex(store_.sql).titled(linkKey(title)); other && (!own || own->isTrashed)) {
        return {*other};
    }
    if (own) {
        Library(store_).setTrashed(id, false);
        return {id};
    }
    const auto source = dailyTemplate();
    const FilledTemplate start = source ? filled(*source, title, day) : FilledTemplate();
    if (const Status fits = checkLimits({title, start.text}); !fits) {
        throw Rollback(fits.error());
    }
    Note note = Note::blank(store_.now());
    note.edit({title, start.text}, store_.now());
    note.setFiling({notebookForNew(), source ? Library(store_).load(*source).filing().tags : QStringList()});
    followProperties(note, {}, statedIn(start.text));
    note = DailyStart{DocumentId::generate(*store_.environment.random), start.text}.recordedIn(note);
    LinkBinder links(store_);
    note = links.bound(id, std::nullopt, note, Origin::Edit);
    Document document(store_, id);
    const auto deleted = document.head();
    document.commit(deleted ? std::vector{*deleted} : std::vector<Revision>(), note.content());
    links.bindLinksTo(title, {id});
    return {id, start.caret.value_or(start.text.size())};
}

} // namespace satchel
