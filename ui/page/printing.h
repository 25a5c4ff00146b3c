#pragma once

#include "app/notes/note.h"
#include "app/service/embed_operations.h"

#include <QFont>

class QPagedPaintDevice;

namespace satchel {

struct PrintedNote {
    DocumentId id;
    // Without its comments.
    NoteText text;
    op::Embedded embedded;
    QFont font;
};

// Within the device's margins, with the number of each page at its foot. It waits for formulas and pictures,
// so it is not for the main thread.
void printNote(const PrintedNote& note, QPagedPaintDevice& device);

} // namespace satchel
