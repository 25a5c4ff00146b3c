#pragma once

#include "app/library/note.h"
#include "sync/store/document.h"

namespace satchel {

Error noSuchNote(const QString& id);

// The notes of a profile, within a transaction. A request that cannot be met rolls it back with the cause.
class Library {
public:
    explicit Library(StoreTransaction& store) : store_(store) {}

    DocumentId create(const NoteText& text, const Filing& filing = {});
    Revision head(const DocumentId& id);
    Note load(const DocumentId& id);
    void writeBody(const DocumentId& id, const QString& body);
    // Saves text that was edited from `base`; with no base, the note is new. Returns the revision that holds
    // exactly this text, which is `base` itself if nothing differs.
    Revision save(const DocumentId& id, const std::optional<Revision>& base, const NoteText& text,
                  Origin origin);

    void file(const DocumentId& id, const Filing& filing);
    void setTrashed(const DocumentId& id, bool trashed);
    // Returns how many notes came out.
    int restoreAllFromTrash();
    // Makes a tombstone of each note in the trash that has no conflict open, and returns them.
    std::vector<DocumentId> emptyTrash();
    // Puts notes that emptyTrash removed back in the trash.
    void undelete(const std::vector<DocumentId>& ids);

    // Gives up a change that cannot be synced. A note that the server does not have goes to the trash, and
    // stays on this device until it is changed again.
    void discardRejected(const DocumentId& id);
    void resend(const DocumentId& id);

private:
    StoreTransaction& store_;
};

} // namespace satchel
