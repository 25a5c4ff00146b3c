#pragma once

#include "app/library/note.h"
#include "sync/support/database.h"

namespace satchel {

enum class Section { All, Conflicts, Trash };

enum class SyncMark { None, Merged, Waiting, Conflict, Rejected };

// A row of the note list.
struct NoteSummary {
    DocumentId id;
    QString title;
    QString preview;
    Time created;
    Time modified;
    bool isTrashed = false;
    Filing filing;
    SyncMark mark = SyncMark::None;

    bool belongsIn(Section section) const;
    // The list's order: newest first.
    bool comesBefore(const NoteSummary& other) const;
    bool operator==(const NoteSummary&) const = default;
};

struct SectionCounts {
    int all = 0;
    int conflicts = 0;
    int trash = 0;

    bool operator==(const SectionCounts&) const = default;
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
    void update(const DocumentId& id, const std::optional<Note>& note);

    std::optional<NoteSummary> find(const DocumentId& id);
    // In the list's order, starting after the given row.
    std::vector<NoteSummary> page(Section section, const std::optional<NoteSummary>& after, int limit);
    void forEach(Section section, const std::function<void(const NoteSummary&)>& visit);
    // What has changed since latestChange() was `change`. None if that is more than `limit` notes.
    std::optional<std::vector<NoteChange>> changesSince(qint64 change, int limit);
    SectionCounts counts();

private:
    Transaction& sql_;
};

} // namespace satchel
