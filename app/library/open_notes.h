#pragma once

#include "app/library/note_session.h"

namespace satchel {

// Owns the sessions: those in an editor, and those that were left with text still to save.
class OpenNotes : public QObject {
    Q_OBJECT

public:
    explicit OpenNotes(LibraryThread& library) : library_(library) {}

    // The caller attaches a buffer at once, or the session is closed again.
    void open(const DocumentId& id, const QObject* context,
              const std::function<void(Result<NoteSession*>)>& done);
    // The note reaches the store with its first edit.
    NoteSession& openBlank(const Filing& filing = {});

    void refresh();
    // Saves everything now, and reports once all of it is on disk or a save has failed.
    void saveAll(const QObject* context, const std::function<void(Status)>& done);
    // A session whose text cannot be saved, if there is one.
    const NoteSession* failing() const;
    std::vector<NoteText> unsavedTexts() const;
    // Opens each as a new note, to be saved like any other.
    void adopt(const std::vector<NoteText>& texts);

signals:
    void failingChanged();

private:
    NoteSession& add(const DocumentId& id, NoteSession::Opened opened);
    void review();

    LibraryThread& library_;
    std::map<DocumentId, std::unique_ptr<NoteSession>> sessions_;
    std::vector<std::function<void(Status)>> awaitingSave_;
    bool wasFailing_ = false;
};

} // namespace satchel
