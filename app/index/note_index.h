#pragma once

#include "app/notes/note.h"
#include "app/text/name_key.h"
#include "sync/support/database.h"

namespace satchel {

enum class Section { All, Pinned, Conflicts, Notebook, Tag, Trash, Tasks, Search };

enum class SyncBadge { None, Merged, Waiting, Conflict, Rejected };

// A row of the note list.
struct NoteSummary {
    DocumentId id;
    QString title;
    QString preview;
    Time created;
    Time modified;
    bool isTrashed = false;
    Filing filing;
    SyncBadge mark = SyncBadge::None;
    QStringList textTags;
    // Whether its text is that of a file, from a vault or a linked folder.
    bool isFromFile = false;
    // It then has no preview and no tags.
    bool isLocked = false;

    bool isArchived() const;
    bool operator==(const NoteSummary&) const = default;
};

struct NoteChange {
    DocumentId id;
    // None once the note is gone.
    std::optional<NoteSummary> note;
};

// The note's title, or its first line where it has none.
QString displayTitle(const NoteText& text);

// The table behind the note list, derived from the documents.
class NoteIndex {
public:
    explicit NoteIndex(Transaction& sql) : sql_(sql) {}

    void recreate();
    // The row has no mark.
    NoteSummary add(const DocumentId& id, const Note& note);
    void remove(const DocumentId& id);

    std::optional<NoteSummary> find(const DocumentId& id);
    // The last changed first.
    std::vector<DocumentId> locked();
    std::vector<DocumentId> createdAs(Time created, const QString& title);
    // What has changed since latestChange() was `change`. None if that is more than `limit` notes.
    std::optional<std::vector<NoteChange>> changesSince(qint64 change, int limit);

private:
    Transaction& sql_;
};

} // namespace satchel
