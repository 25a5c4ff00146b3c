#pragma once

#include "app/notes/note.h"

namespace satchel {

struct NoteIdentity;

// A wiki link for which the export names the note.
struct IncomingLink {
    QString target;
    // Among the notes of the export.
    size_t number = 0;
    // Set once that note has been read, if it can be.
    std::shared_ptr<NoteIdentity> note;
};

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
    // In the order of the text.
    std::vector<IncomingLink> links;
    // From the top down.
    QStringList notebooks;
    // Whether the last of them is only the name of the export's file, which a download may change.
    bool isFiledByFileName = false;
    QStringList tags;
    // Other titles that links may use.
    QStringList aliases;
    std::optional<Time> created;
    std::optional<Time> modified;
    // Where the dates were text, which devices in other time zones read differently.
    QString writtenDates;
    // Stands in for a date that is not given.
    Time fileTime;
    bool isPinned = false;
    bool isTrashed = false;
    // For the report.
    QStringList problems;
};

} // namespace satchel
