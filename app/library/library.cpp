#include "app/library/library.h"

#include "app/library/note_index.h"
#include "sync/store/outbox.h"

namespace satchel {

namespace {

void applyFiling(Note& note, Filing filing) {
    for (QString& tag : filing.tags) {
        tag = tag.simplified();
    }
    filing.tags.removeAll(QString());
    note.setNotebook(filing.notebook);
    note.setTags(filing.tags);
    note.setPinned(filing.isPinned);
}

void editWithinLimits(Note& note, const NoteText& text, Time now) {
    if (const Status fits = checkLimits(text); !fits) {
        throw Rollback(fits.error());
    }
    note.edit(text, now);
}

} // namespace

Error noSuchNote(const QString& id) {
    return {Cause::NotFound, Message::tr("There is no note with the id “%1”.").arg(id)};
}

DocumentId Library::create(const NoteText& text, const Filing& filing) {
    const auto id = DocumentId::generate(*store_.environment.random);
    Note note = Note::blank(store_.now());
    editWithinLimits(note, text, store_.now());
    applyFiling(note, filing);
    Document(store_, id).commit({}, note.content());
    return id;
}

Revision Library::head(const DocumentId& id) {
    auto current = Document(store_, id).head();
    if (!current || !Note::from(current->content)) {
        throw Rollback(noSuchNote(id.text()));
    }
    return std::move(*current);
}

Note Library::load(const DocumentId& id) {
    return *Note::from(head(id).content);
}

void Library::writeBody(const DocumentId& id, const QString& body) {
    const Revision current = head(id);
    save(id, current, {textOf(current.content).title, body}, Origin::Edit);
}

Revision Library::save(const DocumentId& id, const std::optional<Revision>& base, const NoteText& text,
                       Origin origin) {
    Note note = base ? *Note::from(base->content) : Note::blank(store_.now());
    if (base && note.text() == text) {
        return *base;
    }
    editWithinLimits(note, text, store_.now());
    return Document(store_, id)
        .commit(base ? std::vector{*base} : std::vector<Revision>(), note.content(), origin);
}

void Library::file(const DocumentId& id, const Filing& filing) {
    const Revision current = head(id);
    Note note = *Note::from(current.content);
    if (applyFiling(note, filing); note.content() != current.content) {
        Document(store_, id).commit({current}, note.content());
    }
}

void Library::setTrashed(const DocumentId& id, bool trashed) {
    const Revision current = head(id);
    if (Note note = *Note::from(current.content); note.isTrashed() != trashed) {
        note.setTrashed(trashed);
        Document(store_, id).commit({current}, note.content());
    }
}

int Library::restoreAllFromTrash() {
    int restored = 0;
    NoteIndex(store_.sql).forEach(Section::Trash, [&](const NoteSummary& note) {
        setTrashed(note.id, false);
        ++restored;
    });
    return restored;
}

std::vector<DocumentId> Library::emptyTrash() {
    std::vector<DocumentId> removed;
    NoteIndex(store_.sql).forEach(Section::Trash, [&](const NoteSummary& note) {
        if (note.mark != SyncMark::Conflict) {
            Document(store_, note.id).commit({head(note.id)}, Content{.kind = Note::kind});
            removed.push_back(note.id);
        }
    });
    return removed;
}

void Library::undelete(const std::vector<DocumentId>& ids) {
    for (const DocumentId& id : ids) {
        Document document(store_, id);
        RevisionLog log(store_, id);
        const Revision tombstone = *document.head();
        // The tombstone may since have been merged with another device's.
        std::optional<Revision> last = tombstone;
        while (last && !last->content.fields) {
            last = last->parents.empty() ? std::nullopt : log.find(last->parents.front());
        }
        if (last && last->id != tombstone.id) {
            document.commit({tombstone}, last->content);
        }
    }
}

void Library::discardRejected(const DocumentId& id) {
    // The rejection may have ended since the user was shown it.
    if (const auto entry = Outbox(store_).find(id); !entry || entry->state != EntryState::Rejected) {
        return;
    }
    if (Document document(store_, id); document.baseEtag()) {
        document.returnToBase();
    } else {
        setTrashed(id, true);
        Outbox(store_).remove(id);
    }
}

void Library::resend(const DocumentId& id) {
    Document(store_, id).resend();
}

} // namespace satchel
