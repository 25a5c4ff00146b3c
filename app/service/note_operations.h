#pragma once

#include "app/library/library.h"
#include "app/notes/import_stamp.h"
#include "app/service/operation.h"

namespace satchel::op {

// What to change of a note's title and filing, all or nothing.
struct NoteEdit {
    std::optional<QString> title;
    // A path, which is made if it is missing. An empty one means no notebook.
    std::optional<QString> notebook;
    QStringList addedTags;
    QStringList removedTags;
    std::optional<bool> isPinned;
};

using Move = std::function<void(Placement&)>;

struct Moves {
    std::vector<Moved> moves;
    // Of the first note that was moved.
    QString title;
};

struct Deleted {
    std::vector<DocumentId> notes;
    // Of one of them.
    QString title;
    // The kept files that were in the trash with them.
    std::vector<DocumentId> files;
};

// The notebook at the path, if one is given, is made if it is missing.
Change<DocumentId> createNote(const NoteText& text, const Filing& filing, const QString& path = {});
Change<> writeBody(const DocumentId& id, const QString& body);
Change<> editNote(const DocumentId& id, const NoteEdit& edit);
// Notes that are gone, or that the move leaves as they are, are passed over.
Change<Moves> placeNotes(const std::vector<DocumentId>& notes, const Move& move);
Change<> setTrashed(const DocumentId& id, bool trashed);
Change<Deleted> emptyTrash();
// For good, and with their histories. They have to be in the trash.
Change<> eraseNotes(const std::vector<DocumentId>& ids);
// Puts notes that emptyTrash() removed back in the trash.
Change<> undelete(const std::vector<DocumentId>& ids);
// These two are for a change that the remote has rejected.
Change<> resend(const DocumentId& id);
Change<> discardRejected(const DocumentId& id);

// Whether any note or notebook is from that import.
Query<bool> hasImport(const ImportId& id);

} // namespace satchel::op
