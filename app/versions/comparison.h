#pragma once

#include "app/library/notebooks.h"
#include "app/notes/note.h"
#include "app/versions/difference.h"

namespace satchel {

// One version of a note, as a person is shown it. The body has plain line breaks.
struct ShownVersion {
    enum class Place { Notes, Trash, Deleted };

    NoteText text;
    QString notebook;
    QStringList tags;
    bool isPinned = false;
    Place place = Place::Notes;

    bool operator==(const ShownVersion&) const = default;
};

ShownVersion showVersion(const NotebookTree& notebooks, const Content& content);

// Versions side by side, and how each one's body differs from the next one's.
struct Comparison {
    std::vector<ShownVersion> versions;
    std::vector<Difference> differences;
    // For each version, where a person has to choose. Empty where nobody has to.
    std::vector<std::vector<Span>> overlaps;
};

Comparison compareVersions(std::vector<ShownVersion> versions);

} // namespace satchel
