#pragma once

#include "app/notes/lock.h"
#include "sync/store/revision.h"

namespace satchel {

inline constexpr qsizetype maxNoteBytes = qsizetype{16} << 20;
inline constexpr qsizetype maxTitleLength = 1000;

struct NoteText {
    QString title;
    QString body;

    bool operator==(const NoteText&) const = default;
};

// What others get to read of it.
NoteText withoutComments(const NoteText& text);

// Where a note is filed.
struct Filing {
    std::optional<DocumentId> notebook;
    QStringList tags;
    bool isPinned = false;

    bool operator==(const Filing&) const = default;
};

// Refuses text past a limit, and names the limit.
Status checkLimits(const NoteText& text);
Error noteTooLarge();
Error titleTooLong();

// A document of the kind "note". Fields that this version does not know are kept.
class Note {
public:
    static constexpr QLatin1StringView kind = "note"_L1;
    static constexpr QLatin1StringView lockedKind = "locked"_L1;
    static constexpr QLatin1StringView titleField = "title"_L1;
    static constexpr QLatin1StringView bodyField = "body"_L1;
    static constexpr QLatin1StringView notebookField = "notebook"_L1;

    explicit Note(QJsonObject fields) : fields_(std::move(fields)) {}
    static Note blank(Time now);
    // None for a tombstone, or a document of another kind.
    static std::optional<Note> from(const Content& content);

    Content content() const { return {isSealed() ? lockedKind : kind, fields_}; }
    const QJsonObject& fields() const { return fields_; }

    Lock lock() const { return Lock::of(fields_); }
    void setLock(const Lock& lock) { lock.writeTo(fields_); }
    bool isLocked() const { return isSealed() || lock().isLocked(); }
    // It is locked, and has not been opened. Its body and tags are then empty, and an edit rolls back.
    bool isSealed() const { return fields_.contains(Seal::field); }

    NoteText text() const;
    Time created() const;
    Time modified() const;
    bool isTrashed() const;
    Filing filing() const;
    // Links to these still lead here.
    QStringList formerTitles() const;

    // An edit also takes the note out of the trash.
    void edit(const NoteText& text, Time now);
    void setTrashed(bool trashed);
    void setNotebook(const std::optional<DocumentId>& notebook);
    void setTags(QStringList tags);
    void setPinned(bool pinned);
    void setFiling(const Filing& filing);
    void setFormerTitles(QStringList titles);
    void setDates(Time created, Time modified);

private:
    void setSet(QLatin1StringView field, QStringList members);

    QJsonObject fields_;
};

// Whether it is a note that is locked and has not been opened.
bool isSealed(const Content& content);
// Rolls back if it is.
void requireOpen(const Content& content);

// Empty for a tombstone.
NoteText textOf(const Content& content);
// As an editor shows it, with plain line breaks.
NoteText shownText(const Content& content);

} // namespace satchel
