#pragma once

#include "app/library/library_thread.h"
#include "app/library/note.h"
#include "sync/merge/text_diff.h"
#include "sync/store/merge_marks.h"

#include <QTimer>

namespace satchel {

struct TextPatch {
    QString title;
    std::vector<TextEdit> body;
};

// Where a note is being typed. Its body has plain line breaks.
class TextBuffer {
public:
    virtual ~TextBuffer() = default;
    virtual NoteText text() const = 0;
    // Brings in a change from elsewhere, which is not reported back as an edit.
    virtual void apply(const TextPatch& patch) = 0;
    // While an input method is composing, changes from elsewhere wait.
    virtual bool isComposing() const = 0;
};

struct NoteState {
    enum class Place { Unsaved, Notes, Trash, Deleted };

    Place place = Place::Unsaved;
    // The name of the device whose version conflicts with this one.
    std::optional<QString> conflictWith;
    std::optional<QString> rejection;
    std::optional<MergeMark> merge;
    Filing filing;

    bool operator==(const NoteState&) const = default;
};

// Keeps one open note and the store in step.
//
// The buffer has a base of its own: the revision that its text derives from. Every save names that base, so
// the store merges it with whatever arrived meanwhile. The buffer is patched only while it has nothing
// unsaved.
class NoteSession : public QObject {
    Q_OBJECT

public:
    struct Opened {
        // None for a note that is not in the store yet.
        std::optional<Revision> base;
        NoteText text;
        NoteState state;
    };
    static Opened open(StoreTransaction& store, const DocumentId& id);

    NoteSession(LibraryThread& library, const DocumentId& id, Opened opened);
    ~NoteSession() override;

    const DocumentId& id() const { return id_; }
    NoteText text() const;
    const NoteState& state() const { return state_; }
    // Set from a failed save until one succeeds. The text is kept, and saving is tried again.
    const std::optional<Error>& saveError() const { return saveError_; }
    bool hasUnsavedText() const { return edits_ != savedEdits_; }
    // Text is unsaved, and the latest attempt to save it has not failed.
    bool isSaving() const { return hasUnsavedText() && (exchanging_ || !saveError_); }
    bool isUntouchedBlank() const { return !base_ && edits_ == 0; }
    bool isAttached() const { return buffer_ != nullptr; }

    // The buffer must already hold text().
    void attach(TextBuffer& buffer);
    void detach();

    void edited();
    // Saves what is unsaved now, and catches up with the store.
    void synchronize();
    // The store has changed.
    void refresh();

signals:
    // The state, the error, or whether text is unsaved may have changed.
    void changed();

private:
    struct Request;
    struct Response;
    static Response exchange(StoreTransaction& store, const Request& request);
    void finishExchange(quint64 edits, const Result<Response>& response);

    LibraryThread& library_;
    DocumentId id_;
    std::optional<Revision> base_;
    TextBuffer* buffer_ = nullptr;
    // The text while no buffer is attached.
    NoteText parked_;
    NoteState state_;
    std::optional<Error> saveError_;
    qsizetype length_;
    quint64 edits_ = 0;
    quint64 savedEdits_ = 0;
    bool exchanging_ = false;
    bool exchangeAgain_ = false;
    QTimer timer_;
};

} // namespace satchel
