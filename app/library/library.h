#pragma once

#include "app/notes/note.h"
#include "sync/store/document.h"

namespace satchel {

Error noSuchNote(const QString& id);

inline constexpr qsizetype maxNameLength = 100;

// A tag's or a notebook's name as it is stored. Rolls the transaction back if it is too long.
QString normalisedName(const QString& typed);

// With each tag normalised, once, and without a number sign before it.
Filing normalised(Filing filing);

struct Placement {
    DocumentId note;
    Filing filing;
    bool isTrashed = false;
    // It holds tags too. A Moved keeps it only where it has changed.
    QString body;

    bool operator==(const Placement&) const = default;
};

struct Moved {
    Placement from;
    Placement to;

    // Takes back this move alone, and leaves what has changed since. False if the text stays, since it has
    // been edited in the same places.
    bool undo(Placement& now) const;
};

// The notes of a profile, within a transaction. A request that cannot be met rolls it back with the cause.
class Library {
public:
    explicit Library(StoreTransaction& store) : store_(store) {}

    DocumentId create(const NoteText& text, const Filing& filing = {});
    // Its content may be sealed.
    Revision head(const DocumentId& id);
    // A locked note has to be open.
    Note load(const DocumentId& id);
    // For what would carry a locked note's text out of it.
    Note loadOrdinary(const DocumentId& id);
    Note loadOutside(const DocumentId& id);
    void writeBody(const DocumentId& id, const QString& body);
    // Saves text that was edited from `base`; with no base, the note is new. Returns the revision that holds
    // exactly this text, which is `base` itself if nothing differs.
    Revision save(const DocumentId& id, const std::optional<Revision>& base, const NoteText& text,
                  Origin origin, const Filing& ifNew = {},
                  const std::optional<LockId>& lockIfNew = std::nullopt);

    // None if the note is gone, or `move` changed nothing.
    std::optional<Moved> place(const DocumentId& id, const std::function<void(Placement&)>& move);
    // Also those in the trash.
    std::vector<DocumentId> notesTagged(const QString& tag);
    void setTrashed(const DocumentId& id, bool trashed);
    // Makes a tombstone of each note in the trash that has no conflict open, and returns them.
    std::vector<DocumentId> emptyTrash();
    // The same for one note, whose history goes at once.
    void erase(const DocumentId& id);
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
