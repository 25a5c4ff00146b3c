#include "app/library/note_sealing.h"

#include "app/index/lock_index.h"
#include "app/index/notebook_tree.h"
#include "app/library/attachments.h"
#include "app/library/kept_files.h"
#include "app/notes/locked_note.h"

namespace satchel {
namespace {

Lock lockIn(const Content& content) {
    const auto note = Note::from(content);
    return note ? note->lock() : Lock();
}

} // namespace

void NoteSealing::setKeys(KeyRing keys) {
    const std::scoped_lock guard(mutex_);
    keys_ = std::move(keys);
}

KeyRing NoteSealing::keys() const {
    const std::scoped_lock guard(mutex_);
    return keys_;
}

Content NoteSealing::seal(const DocumentId& id, Content content) const {
    const auto note = Note::from(content);
    return note && note->isLocked() ? sealedNote(id, *note, keys()) : content;
}

Content NoteSealing::unseal(const DocumentId& id, Content stored) const {
    if (isSealed(stored)) {
        return unsealedNote(id, *stored.fields, keys()).content();
    }
    const auto note = Note::from(stored);
    return note && note->isLocked() ? withoutStraySeal(*note).content() : stored;
}

Secrecy NoteSealing::secrecyOf(Transaction& sql, const Content& content) const {
    if (content == Content::erased() || Attachment::changesOf(content) > 0) {
        return Secrecy::Erasing;
    }
    const auto note = Note::from(content);
    if (!note || !note->isSealed()) {
        return note && note->isLocked() ? Secrecy::Opened : Secrecy::Plain;
    }
    const LockId lock = note->lock().id;
    // Only a note under another of the library's keys may rightly stay shut.
    const bool isDamaged =
        lock.text.isEmpty() || failedToOpen(*note) || (!keys().isEmpty() && !LockIndex(sql).knows(lock));
    return isDamaged ? Secrecy::Damaged : Secrecy::Sealed;
}

Content NoteSealing::successorOf(const std::vector<Revision>& parents, Content content) const {
    auto note = Note::from(content);
    if (!note) {
        return parents.empty() ? content : Attachment::following(parents.front().content, std::move(content));
    }
    Lock inherited;
    for (const Revision& parent : parents) {
        inherited = inherited.joinedWith(lockIn(parent.content));
    }
    const Lock lock = std::max(note->lock(), inherited);
    if (lock == Lock()) {
        return content;
    }
    if (note->isSealed() && lock.id != note->lock().id) {
        throw Rollback(noteIsLocked());
    }
    note->setLock(lock);
    const bool wasLocked = !parents.empty() && lockIn(parents.front().content).isLocked();
    return (wasLocked ? withLockSource(*note, std::nullopt) : *note).content();
}

Content NoteSealing::fitted(StoreTransaction& store, Content content) const {
    auto note = Note::from(content);
    if (!note || note->isSealed()) {
        return content;
    }
    const auto notebook = note->filing().notebook;
    if (!note->isLocked() && notebook && NotebookTree::hasLocked(store.sql) &&
        NotebookTree(store.sql).isLocked(notebook)) {
        if (const auto lock = LockIndex(store.sql).lockForNew(keys())) {
            note->setLock(note->lock().lockedWith(*lock));
        }
    }
    if (!note->isLocked()) {
        return listedFilesOf(*note).empty() ? content : withListedFiles(*note, {}).content();
    }
    std::vector<DocumentId> files;
    for (KeptFiles kept(store); const DocumentId& file : kept.linkedFrom(*note)) {
        files.push_back(kept.find(file)->attachment);
    }
    return withListedFiles(*note, files).content();
}

bool NoteSealing::mayFollow(const Content& earlier, const Content& later) const {
    const int turns = lockIn(earlier).turns;
    return turns % 2 == 0 || !Note::from(later) || lockIn(later).turns >= turns;
}

bool NoteSealing::canSealLike(Transaction& sql, const Content& sealed) const {
    return LockIndex(sql).knows(lockIn(sealed).id);
}

std::optional<Content> NoteSealing::sealedLike(const Content& sealed, const Content& plain) const {
    auto note = Note::from(plain);
    // A version that has come after the lock was removed is rightly plain.
    if (!note || note->isLocked() || note->lock().turns > lockIn(sealed).turns) {
        return std::nullopt;
    }
    note->setLock({note->lock().turns, lockIn(sealed).id});
    return note->content();
}

} // namespace satchel
