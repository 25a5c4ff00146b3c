#include "app/service/combine_operations.h"

#include "app/library/link_binder.h"
#include "app/notes/imported_note.h"
#include "app/notes/locked_note.h"
#include "app/notes/property_block.h"
#include "app/notes/stated_fields.h"
#include "app/notes/tags.h"
#include "app/search/search.h"
#include "app/service/link_operations.h"
#include "app/text/characters.h"

namespace satchel::op {
namespace {

using Bindings = std::vector<BoundLink>;

void setBindings(StoreTransaction& store, const DocumentId& id,
                 const std::function<void(Bindings&)>& change) {
    const Revision head = Library(store).head(id);
    const Note note = *Note::from(head.content);
    Bindings links = boundLinksOf(note);
    change(links);
    if (const Content content = withBindings(note, links).content(); content != head.content) {
        Document(store, id).commit({head}, content);
    }
}

// A link that was copied with its text leads where it led, also if another note has that title by now.
void copyBindings(StoreTransaction& store, const DocumentId& id, const Bindings& originals) {
    setBindings(store, id, [&originals](Bindings& links) {
        std::multimap<QString, std::optional<DocumentId>> unused;
        for (const BoundLink& original : originals) {
            unused.emplace(original.key, original.note);
        }
        for (BoundLink& link : links) {
            if (const auto first = unused.lower_bound(link.key);
                first != unused.end() && first->first == link.key) {
                link.note = first->second ? first->second : link.note;
                unused.erase(first);
            }
        }
    });
}

// Properties hold only at a note's top, and further down their rules would make a heading of them.
QString asSection(const Note& note) {
    const auto [title, body] = note.text();
    const auto block = propertyBlockOf(body);
    const QString text = block ? "```yaml\n"_L1 +
                                     body.sliced(block->inside.begin, block->inside.size()).trimmed() +
                                     "\n```\n\n"_L1 + body.sliced(block->end)
                               : body;
    return title.trimmed().isEmpty() ? text : QString("## "_L1 + title.simplified() + "\n\n"_L1 + text);
}

// Returns how the links of the notes that it has changed were bound.
std::map<DocumentId, Bindings> turnLinks(StoreTransaction& store, const std::set<DocumentId>& from,
                                         const DocumentId& to) {
    std::map<DocumentId, Bindings> former;
    for (const DocumentId& id : from) {
        for (const DocumentId& source : LinkIndex(store.sql).backlinks(id, noLimit)) {
            LinkBinder(store).bindStored(source);
            setBindings(store, source, [&](Bindings& links) {
                former.try_emplace(source, links);
                for (BoundLink& link : links) {
                    link.note = link.note == id ? to : link.note;
                }
            });
        }
    }
    return former;
}

} // namespace

Change<DocumentId> duplicateNote(const DocumentId& id) {
    return {[=](StoreTransaction& store) {
        constexpr qsizetype roomForTheMark = 30;
        const Note original = Library(store).load(id);
        NoteText text = original.text();
        text.title = Message::tr("%1 (copy)")
                         .arg(firstCharacters(displayTitle(outsideOf(original).text()),
                                              maxTitleLength - roomForTheMark))
                         .trimmed();
        text.body = statedIn(text.body).title ? statingTitle(text.body, text.title) : text.body;
        if (original.isLocked()) {
            Note sealedCopy = withoutImport(original);
            sealedCopy.edit(text, store.now());
            sealedCopy.setDates(store.now(), store.now());
            const auto copy = DocumentId::generate(*store.environment.random);
            Document(store, copy).commit({}, sealedCopy.content());
            return copy;
        }
        const DocumentId copy = Library(store).create(text, original.filing());
        copyBindings(store, copy, boundLinksOf(original));
        return copy;
    }};
}

Change<JoinedNotes> joinNotes(const std::vector<DocumentId>& notes) {
    return {[=](StoreTransaction& store) {
        Library library(store);
        std::vector<DocumentId> ids = notes;
        std::ranges::sort(ids, {}, [&](const DocumentId& id) {
            return std::pair(NoteIndex(store.sql).find(id).value_or(NoteSummary()).created, id);
        });
        const Note first = library.loadOrdinary(ids.front());
        Moved move{{ids.front(), first.filing(), first.isTrashed(), first.text().body}};
        move.to = move.from;
        Bindings links = boundLinksOf(first);
        for (const DocumentId& id : std::span(ids).subspan(1)) {
            const Note note = library.loadOrdinary(id);
            QString& body = move.to.body;
            body += u"\n"_s.repeated(body.isEmpty() || body.endsWith("\n\n"_L1) ? 0
                                     : body.endsWith(u'\n')                     ? 1
                                                                                : 2) +
                    asSection(note);
            if (body.size() > maxNoteBytes) {
                throw Rollback(noteTooLarge());
            }
            move.to.filing.tags += note.filing().tags;
            std::ranges::copy(boundLinksOf(note), std::back_inserter(links));
        }
        if (!std::ranges::all_of(
                ids, [&](const DocumentId& id) { return NoteIndex(store.sql).find(id)->isArchived(); })) {
            renameTag(archiveTag, {}, move.to.filing.tags, move.to.body);
        }
        library.writeBody(ids.front(), move.to.body);
        copyBindings(store, ids.front(), links);
        library.place(ids.front(), [&](Placement& note) { note.filing.tags = move.to.filing.tags; });
        move.to.filing = library.load(ids.front()).filing();
        const auto turned = turnLinks(store, {std::next(ids.begin()), ids.end()}, ids.front());
        Moves moves = placeNotes({std::next(ids.begin()), ids.end()}, [](Placement& note) {
                          note.isTrashed = true;
                      }).write(store);
        moves.moves.insert(moves.moves.begin(), move);
        moves.title = displayTitle(first.text());
        return JoinedNotes{ids.front(), moves, {[turned](StoreTransaction& later) {
                               for (const auto& [source, former] : turned) {
                                   if (NoteIndex(later.sql).find(source)) {
                                       copyBindings(later, source, former);
                                   }
                               }
                           }}};
    }};
}

Change<ExtractedNote> extractNote(const DocumentId& source, const QString& text) {
    return {[=](StoreTransaction& store) {
        constexpr qsizetype longestTitle = 60;
        const Note original = Library(store).loadOrdinary(source);
        const QString line = linkable(displayTitle({.body = text})).remove(u'#').simplified();
        const QString start = firstCharacters(line, longestTitle);
        const QString title = start == line || !start.contains(u' ') ? start : start.section(u' ', 0, -2);
        const DocumentId id = Library(store).create({title.isEmpty() ? Message::tr("Excerpt") : title, text},
                                                    {original.filing().notebook});
        const qsizetype at = original.text().body.indexOf(text);
        Bindings links = boundLinksOf(original);
        std::erase_if(links, [at](const BoundLink& link) { return link.span.begin < at; });
        copyBindings(store, id, links);
        return ExtractedNote{id, nameForLink(id).write(store)};
    }};
}

} // namespace satchel::op
