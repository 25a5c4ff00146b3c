#pragma once

#include "app/editing/note_buffer.h"

#include <list>

namespace satchel {

struct UnsavedText {
    NoteText text;
    bool isLocked = false;
};

// Owns the buffers: those in a view, those with text still to save, and the latest others, for their undo.
class OpenNotes : public QObject {
    Q_OBJECT

public:
    explicit OpenNotes(LibraryService& library);

    // The caller attaches a view at once, or the buffer may be closed again.
    void open(const DocumentId& id, const QObject* context,
              const std::function<void(Result<NoteBuffer*>)>& done);
    // The note reaches the store with its first edit.
    NoteBuffer& openBlank(const Filing& filing = {});

    // Saves everything now, and reports once all of it is on disk or a save has failed.
    void saveAll(const QObject* context, const std::function<void(Status)>& done);
    // The same, and it waits for the commands that are under way too. Call it before a window goes.
    void finishAll(const QObject* context, const std::function<void(Status)>& done);
    // A buffer whose text cannot be saved, if there is one.
    const NoteBuffer* failing() const;
    std::vector<UnsavedText> unsavedTexts() const;
    // Opens each as a new note, to be saved like any other.
    void adopt(const std::vector<UnsavedText>& texts);

signals:
    void failingChanged();

private:
    NoteBuffer& add(const DocumentId& id, NoteBuffer::Opened opened);
    void finishWithin(int rounds, const QObject* context, const std::function<void(Status)>& done);
    void closeUnused();
    void forgetLocked();
    void review();

    LibraryService& library_;
    // The one that was opened last comes first.
    std::list<NoteBuffer> buffers_;
    std::vector<std::function<void(Status)>> awaitingSave_;
    bool wasFailing_ = false;
};

} // namespace satchel
