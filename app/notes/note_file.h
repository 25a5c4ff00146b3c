#pragma once

#include "app/notes/note.h"
#include "app/text/text_form.h"

namespace satchel {

// UTF-16 takes up to twice the bytes, and front matter some more.
inline constexpr qint64 mostNoteFileBytes = 2 * maxNoteBytes + (1 << 20);

// What a note remembers of its file, so that it is written as it was read.
struct NoteFile {
    // Stored, so the numbers never change.
    enum class Maker { Satchel = 0, Import = 1, LinkedFolder = 2 };

    static constexpr QLatin1StringView field = "file"_L1;

    // Whether the note's text is the file's, so that no export adds to it.
    bool isVerbatim() const { return maker != Maker::Satchel; }
    bool operator==(const NoteFile&) const = default;

    Maker maker = Maker::Satchel;
    // From the top of the library. Empty for a note that has no name but its title.
    QString path;
    // What the note was called then. The file keeps its name for as long as the note keeps this.
    QString title;
    TextForm form;
    // Whether a plain link may give only the end of a path, as in Obsidian.
    bool isInVault = false;
    // Equal for the notes and files of one imported folder, whose links prefer each other.
    QString collection;
};

NoteFile fileOf(const Note& note);
Note withFile(const Note& note, const NoteFile& file);

} // namespace satchel
