#include "app/locks/lock_operations.h"

#include "app/index/file_index.h"
#include "app/index/lock_index.h"
#include "app/index/note_index.h"
#include "app/index/notebook_tree.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/locks/locked_attachments.h"
#include "app/notes/locked_note.h"

namespace satchel::op {
namespace {

Error inLockedNotebook() {
    return {Cause::Invalid,
            Message::tr("It lies in a locked notebook. Move it out, or remove that notebook's lock.")};
}

void lockNote(StoreTransaction& store, const DocumentId& id, const LockId& lock) {
    const Revision head = Library(store).head(id);
    if (Note note = *Note::from(head.content); !note.isLocked()) {
        note.setLock(note.lock().lockedWith(lock));
        keepAttachmentsSealed(store.sql, id);
        Document(store, id).commit({head}, withLockSource(note, head.id).content());
    }
}

void openHistory(StoreTransaction& store, const DocumentId& id) {
    RevisionLog log(store, id);
    for (const Version& version : History(store, id).versions()) {
        Revision revision = log.load(version.id);
        if (auto note = Note::from(revision.content); note && note->isLocked() && !note->isSealed()) {
            note->setLock({note->lock().turns, {}});
            revision.content = note->content();
            log.replace(revision);
        }
    }
}

void unlockNote(StoreTransaction& store, const DocumentId& id) {
    Note note = Library(store).load(id);
    if (!note.isLocked()) {
        return;
    }
    if (NotebookTree::hasLocked(store.sql) && NotebookTree(store.sql).isLocked(note.filing().notebook)) {
        throw Rollback(inLockedNotebook());
    }
    Document document(store, id);
    if (document.conflictingHeadId()) {
        throw Rollback({Cause::Invalid, Message::tr("This note has a conflict. Resolve that first.")});
    }
    note.setLock(note.lock().removed());
    document.commit({*document.head()}, note.content());
    openHistory(store, id);
    releaseAttachmentsOf(store.sql, id);
}

// With those in the trash.
std::vector<DocumentId> notesOfNotebook(Transaction& sql, const DocumentId& document, bool locked) {
    return sql.column<DocumentId>("SELECT id FROM notes WHERE notebook = ? AND locked = ?", document, locked);
}

} // namespace

Change<> setLocks(const std::vector<DocumentId>& notes, Locking locking) {
    return {[=](StoreTransaction& store) {
        const KeyRing keys = store.kinds.sealing().keys();
        if (locking == Locking::Lock &&
            (keys.isEmpty() || !LockIndex(store.sql).knows(lockIdOf(keys.primary())))) {
            throw Rollback(noteIsLocked());
        }
        for (const DocumentId& id : notes) {
            locking == Locking::Lock ? lockNote(store, id, lockIdOf(keys.primary())) : unlockNote(store, id);
        }
    }};
}

Change<std::vector<DocumentId>> beginNotebookLock(const DocumentId& notebook, Locking locking) {
    return {[=](StoreTransaction& store) {
        if (store.kinds.sealing().keys().isEmpty()) {
            throw Rollback(noteIsLocked());
        }
        if (locking == Locking::Unlock) {
            Notebooks(store).setLocked(notebook, false);
        }
        const NotebookTree tree(store.sql);
        if (locking == Locking::Unlock && tree.isLocked(notebook)) {
            throw Rollback(inLockedNotebook());
        }
        std::vector<DocumentId> notes;
        for (const DocumentId& inner : Notebooks(store).branch(notebook)) {
            if (locking == Locking::Lock || !tree.isLocked(inner)) {
                for (const DocumentId& file : FileIndex(store.sql).keptIn(inner)) {
                    (locking == Locking::Lock ? keepAttachmentsSealed : releaseAttachmentsOf)(store.sql,
                                                                                              file);
                }
                std::ranges::copy(notesOfNotebook(store.sql, inner, locking == Locking::Unlock),
                                  std::back_inserter(notes));
            }
        }
        return notes;
    }};
}

Change<> finishNotebookLock(const DocumentId& notebook, Locking locking) {
    return {[=](StoreTransaction& store) { Notebooks(store).setLocked(notebook, locking == Locking::Lock); }};
}

Change<QStringList> reviewLockedNotes() {
    return {[](StoreTransaction& store) {
        QStringList damaged;
        for (const DocumentId& id : NoteIndex(store.sql).locked()) {
            Document document(store, id);
            const Revision head = *document.head();
            const Secrecy secrecy = store.kinds.sealing().secrecyOf(store.sql, head.content);
            if (secrecy == Secrecy::Opened) {
                History(store, id).setSecrecy(head.id, secrecy);
            } else if (secrecy == Secrecy::Damaged) {
                const QString title = textOf(head.content).title;
                damaged += title.isEmpty() ? id.text() : title;
                document.reconcile();
            }
        }
        for (const DocumentId& id : conflictedDocuments(store.sql)) {
            if (History(store, id).hasSecrecy()) {
                Document(store, id).reconcile();
            }
        }
        return damaged;
    }};
}

Query<int> countLockedNotes(const std::optional<DocumentId>& notebook) {
    return {[=](StoreTransaction& store) {
        size_t count = notebook ? 0 : NoteIndex(store.sql).locked().size();
        for (const DocumentId& inner :
             notebook ? Notebooks(store).branch(*notebook) : std::vector<DocumentId>()) {
            count += notesOfNotebook(store.sql, inner, true).size();
        }
        return static_cast<int>(count);
    }};
}

Change<bool> lockArrivals() {
    return {[](StoreTransaction& store) {
        const std::vector<DocumentId> notebooks = lockedNotebooks(store.sql);
        const auto lock =
            notebooks.empty() ? std::nullopt : LockIndex(store.sql).lockForNew(store.kinds.sealing().keys());
        if (!lock) {
            return false;
        }
        std::vector<DocumentId> notes;
        for (const DocumentId& notebook : notebooks) {
            std::ranges::copy(notesOfNotebook(store.sql, notebook, false), std::back_inserter(notes));
        }
        notes.resize(std::min(notes.size(), lockedAtATime));
        for (const DocumentId& id : notes) {
            lockNote(store, id, *lock);
        }
        return !notes.empty();
    }};
}

} // namespace satchel::op
