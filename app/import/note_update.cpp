#include "app/import/note_update.h"

#include "app/library/earlier_versions.h"
#include "app/library/library.h"
#include "app/notes/link_bindings.h"
#include "app/notes/note_file.h"
#include "app/notes/stated_fields.h"
#include "app/text/paths.h"
#include "sync/store/document.h"

namespace satchel {
namespace {

ImportOrigin originIn(const Content& content) {
    return importOriginOf(Note(content.fields.value_or(QJsonObject()))).value_or(ImportOrigin());
}

// The version that the head stems from. Only the device that imported it is sure to have it.
std::optional<Revision> lastImported(StoreTransaction& store, const DocumentId& id, Time modified) {
    const Note present = Library(store).load(id);
    const ImportOrigin origin = originIn(present.content());
    // The note was made here, and the export is this library's own.
    if (origin.identity.isEmpty() && ImportStamp::of(present.fields()).imports.empty()) {
        return versionDated(store, id, modified);
    }
    if (origin.identity.isEmpty()) {
        return unrecordedImport(store, id);
    }
    return versionWhere(store, id, [&](const Note& version) {
        return isAsImported(version) && originIn(version.content()).identity == origin.identity;
    });
}

Note updated(const Note& base, const Note& incoming, FilingOnUpdate refiling) {
    QJsonObject fields = base.fields();
    for (const auto names = importFields() << NoteFile::field; const QString& name : names) {
        fields.insert(name, incoming.fields()[name]);
    }
    Note note(fields);
    NoteText text = incoming.text();
    // A title that came from a heading stays, although this import takes none from there.
    if (NoteFile file = fileOf(incoming); file.path == fileOf(base).path && file.title == stemOf(file.path) &&
                                          file.isVerbatim() && !statedIn(base.text().body).title) {
        text.title = file.title = fileOf(base).title;
        note = withFile(note, file);
    }
    note.edit(text, incoming.modified());
    note.setTrashed(incoming.isTrashed());
    note.setFiling(incoming.filing());
    if (refiling == FilingOnUpdate::Stay) {
        note.setNotebook(base.filing().notebook);
    }
    note.setFormerTitles(base.formerTitles() + incoming.formerTitles());
    return withOriginal(withBindings(note, boundLinksOf(incoming)), *importOriginOf(incoming));
}

} // namespace

bool isNewsTo(StoreTransaction& store, const DocumentId& id, const ImportOrigin& origin,
              const IncomingNote& incoming) {
    const auto disputed = Document(store, id).conflictingHead();
    if (originIn(Library(store).head(id).content).identity == origin.identity ||
        (disputed && originIn(disputed->content).identity == origin.identity)) {
        return false;
    }
    const auto base = incoming.modified ? lastImported(store, id, *incoming.modified) : std::nullopt;
    const auto last = base ? Note::from(base->content) : std::nullopt;
    const bool isOwnAndUnchanged =
        last && incoming.isFromSatchel && !importOriginOf(*last) && last->text() == incoming.text;
    return !last || (last->modified() <= *incoming.modified && !isOwnAndUnchanged);
}

bool updateNote(StoreTransaction& store, const DocumentId& id, const Note& incoming,
                FilingOnUpdate refiling) {
    const QString author = Message::tr("%1 (import)").arg(thisDevice(store.sql).name);
    const Revision head = Library(store).head(id);
    const Note present = *Note::from(head.content);
    const auto base = lastImported(store, id, incoming.modified());
    const Note next = updated(base ? *Note::from(base->content) : present, incoming, refiling);
    Document document(store, id);
    const Revision made =
        base ? document.commitFrom(author, {*base}, next.content())
             : document.commitAgainst(author, lastImportedBetween(present, next).content(), next.content());
    History(store, id).keep(made.parents.front(), Keep::Always);
    History(store, id).keep(made.id, Keep::Always);
    return document.conflictingHeadId() == made.id;
}

bool undoUpdate(StoreTransaction& store, const DocumentId& id, const ImportId& update) {
    Document document(store, id);
    const Revision head = *document.head();
    if (const auto disputed = document.conflictingHead()) {
        const bool isOwn = originIn(disputed->content).update == update;
        if (isOwn) {
            document.commit({head, *disputed}, head.content, Origin::Replace);
        }
        return isOwn;
    }
    RevisionLog log(store, id);
    for (const Version& version : History(store, id).versions()) {
        const Revision made = log.load(version.id);
        const auto before = made.parents.size() == 1 ? log.find(made.parents.front()) : std::nullopt;
        if (before && originIn(made.content).update == update && originIn(before->content).update != update) {
            const auto merged = store.kinds.merge(made.content, head.content, before->content);
            auto note = merged ? Note::from(*merged) : std::nullopt;
            if (note) {
                // A merge takes the later date, and the export's version would then count as an old one.
                const Note former = *Note::from(before->content);
                note->setDates(note->created(),
                               note->text() == former.text() ? former.modified() : note->modified());
                document.commit({head}, note->content(), Origin::Restore);
            }
            return note.has_value();
        }
    }
    return false;
}

} // namespace satchel
