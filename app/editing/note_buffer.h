#pragma once

#include "app/editing/note_tree.h"
#include "app/editing/undo_history.h"
#include "app/notes/note.h"
#include "app/service/library_service.h"
#include "app/text/text_edits.h"
#include "sync/store/merge_marks.h"

#include <QTimer>

namespace satchel {

// A change that a view has to show.
struct TextChange {
    enum class Cause {
        // The user typed in another view, or used Undo or Redo.
        Edit,
        // The user restored a version on this device, so the change is theirs to undo.
        Restore,
        Remote,
    };

    Cause cause = Cause::Edit;
    std::optional<QString> title;
    // In the order in which they are to be made.
    std::vector<TextEdit> body;
    // The buffer sets these: the one stretch that holds all the edits, and what it held before.
    Hunk stretch;
    QString removed;
};

// Shows a buffer's title or body, and passes the user's edits on to it.
class NoteView {
public:
    virtual ~NoteView() = default;

    virtual void showChange(const TextChange& change) = 0;
    // While an input method is composing, changes from elsewhere wait.
    virtual bool isComposing() const = 0;
};

// Where a view stood in the body.
struct ViewPosition {
    qsizetype anchor = 0;
    qsizetype caret = 0;
    qsizetype top = 0;
};

struct NoteState {
    enum class Place { Unsaved, Notes, Trash, Deleted };

    Place place = Place::Unsaved;
    // The name of the device whose version conflicts with this one.
    std::optional<QString> conflictWith;
    std::optional<QString> rejection;
    std::optional<MergeMark> merge;
    Filing filing;
    // As of the last save.
    QStringList textTags;
    bool isLocked = false;

    bool operator==(const NoteState&) const = default;
};

// An open note: its text with plain line breaks, the tree and the undo of its body, and its saving.
//
// The buffer has a base of its own: the revision that its text derives from. Every save names that base, so
// the store merges it with whatever arrived meanwhile. What arrived is then carried over to the text, past
// any keys that were typed during the save.
class NoteBuffer : public QObject {
    Q_OBJECT

public:
    struct Opened {
        // None for a note that is not in the store yet.
        std::optional<Revision> base;
        NoteText text;
        NoteState state;
    };
    static Opened open(StoreTransaction& store, const DocumentId& id);

    NoteBuffer(LibraryService& library, const DocumentId& id, Opened opened);
    ~NoteBuffer() override;

    const DocumentId& id() const { return id_; }
    const NoteText& text() const { return text_; }
    // For tabs and windows. A locked note's first line never stands in for its title there.
    QString name() const { return state_.isLocked ? text_.title : displayTitle(text_); }
    NoteTree& tree();
    const NoteState& state() const { return state_; }
    // Set from a failed save until one succeeds. The text is kept, and saving is tried again.
    const std::optional<Error>& saveError() const { return saveError_; }
    bool hasUnsavedText() const { return edits_ != savedEdits_; }
    // Text is unsaved, and the latest attempt to save it has not failed.
    bool isSaving() const { return hasUnsavedText() && (exchanging_ || !saveError_); }
    // It is locked and shut. It then has a title and no body, and takes no edit.
    bool isSealed() const { return base_ && satchel::isSealed(base_->content); }
    bool isUntouchedBlank() const { return !base_ && edits_ == 0; }
    bool isInUse() const { return !views_.empty() || hasUnsavedText(); }

    // The view must already show text().
    void attach(NoteView& view);
    void detach(NoteView& view);
    // For the next view. It follows changes from elsewhere while there is none.
    ViewPosition lastPosition;

    // All views but the one that is named are told.
    void editBody(const TextEdit& edit, const NoteView* view);
    void editTitle(const QString& title, const NoteView* view);
    bool canUndo() const { return history_.canUndo(); }
    bool canRedo() const { return history_.canRedo(); }
    // Each gives the end of what it has changed, if anything.
    std::optional<qsizetype> undo() { return takeStep(history_.undo(text_.body)); }
    std::optional<qsizetype> redo() { return takeStep(history_.redo(text_.body)); }

    // Has the note saved, also a blank one that is not in the store yet.
    void markUnsaved();
    // Takes what was just read of a note that nothing shows.
    void reopen(const Opened& opened);
    // Saves what is unsaved now, and catches up with the store.
    void synchronize();
    // The store has changed.
    void refresh();

signals:
    // The state, the error, or whether text is unsaved may have changed.
    void changed();
    // By the user, in any view.
    void edited();
    // The text has taken in a change from elsewhere.
    void received();

private:
    struct Request;
    struct Response;
    // A newer version than the buffer's base, and the way there.
    struct Incoming {
        Revision head;
        NoteText baseText;
        QString title;
        std::vector<TextEdit> edits;
        TextChange::Cause cause = TextChange::Cause::Remote;
    };
    static Response exchange(StoreTransaction& store, const Request& request);
    void finishExchange(quint64 edits, const Result<Response>& response);
    void applyIncoming();
    void receive(TextChange change);
    void apply(TextChange change, const NoteView* origin);
    std::optional<qsizetype> takeStep(const std::vector<TextEdit>& edits);

    LibraryService& library_;
    DocumentId id_;
    std::optional<Revision> base_;
    // It waits while an input method is composing.
    std::optional<Incoming> incoming_;
    NoteText text_;
    UndoHistory history_;
    // Only while a view needs it.
    std::optional<NoteTree> tree_;
    std::vector<NoteView*> views_;
    NoteState state_;
    std::optional<Error> saveError_;
    quint64 edits_ = 0;
    quint64 savedEdits_ = 0;
    bool exchanging_ = false;
    bool exchangeAgain_ = false;
    QTimer timer_;
};

} // namespace satchel
