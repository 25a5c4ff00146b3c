#pragma once

#include "app/library/note.h"

namespace satchel {

// A note as an export gives it, with its links already in Satchel's form.
struct IncomingNote {
    // Keeps something that has no place of its own, as a line at the note's foot.
    void keep(const QString& name, const QString& value) {
        if (!value.trimmed().isEmpty()) {
            foot += name + ": "_L1 + value.trimmed();
        }
    }

    // What the report calls it.
    QString item;
    NoteText text;
    QStringList foot;
    // The body before its links were rewritten, which may come out otherwise in another import.
    std::optional<QString> originalBody;
    // From the top down.
    QStringList notebooks;
    QStringList tags;
    // Other titles that links may use.
    QStringList aliases;
    std::optional<Time> created;
    std::optional<Time> modified;
    // Stands in for a date that is not given.
    Time fileTime;
    bool isPinned = false;
    bool isTrashed = false;
    // For the report.
    QStringList problems;
};

} // namespace satchel
