#include "app/library/note_session.h"

#include "app/library/library.h"
#include "app/library/line_breaks.h"
#include "app/library/note_index.h"
#include "sync/store/outbox.h"

namespace satchel {
namespace {

// Counted from the first unsaved keystroke, so unbroken typing cannot put a save off.
constexpr Duration saveDelay = 200ms;
constexpr Duration largeNoteSaveDelay = 1s;
constexpr qsizetype largeNoteLength = 1'000'000;
constexpr Duration retryDelay = 2s;

NoteState stateOf(StoreTransaction& store, const DocumentId& id) {
    using Place = NoteState::Place;
    const auto summary = NoteIndex(store.sql).find(id);
    NoteState state{.place = !summary ? Place::Deleted : summary->isTrashed ? Place::Trash : Place::Notes};
    if (const auto rival = Document(store, id).rival()) {
        state.conflictWith = rival->authorsBesides(thisDevice(store.sql).name);
    } else if (const auto entry = Outbox(store).find(id); entry && entry->state == EntryState::Rejected) {
        state.rejection = entry->lastError;
    }
    state.filing = summary ? summary->filing : Filing();
    state.merge = findMergeMark(store.sql, id);
    return state;
}

} // namespace

struct NoteSession::Request {
    DocumentId id;
    std::optional<Revision> base;
    // None if nothing is unsaved.
    std::optional<NoteText> typed;
    Filing ifNew;
};

struct NoteSession::Response {
    // The revision that holds the request's text.
    Revision base;
    // Set where the note has moved on from that, with the way there.
    std::optional<Revision> head;
    TextPatch patch;
    NoteState state;
};

NoteSession::Opened NoteSession::open(StoreTransaction& store, const DocumentId& id) {
    const Revision head = Library(store).head(id);
    return {head, shownText(head.content), stateOf(store, id)};
}

NoteSession::NoteSession(LibraryThread& library, const DocumentId& id, Opened opened)
    : library_(library), id_(id), base_(std::move(opened.base)), parked_(std::move(opened.text)),
      state_(std::move(opened.state)), length_(parked_.body.size()) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &NoteSession::synchronize);
}

NoteSession::~NoteSession() {
    // Only when the application ends without waiting for its saves, as at the end of a desktop session.
    if (hasUnsavedText()) {
        const Request request{id_, base_, text(), state_.filing};
        library_.write([request](StoreTransaction& store) { exchange(store, request); }, nullptr,
                       [](const Status& /*nobody is left to tell*/) {});
    }
}

NoteText NoteSession::text() const {
    return buffer_ != nullptr ? buffer_->text() : parked_;
}

void NoteSession::attach(TextBuffer& buffer) {
    buffer_ = &buffer;
    parked_ = {};
}

void NoteSession::detach() {
    parked_ = text();
    buffer_ = nullptr;
    if (hasUnsavedText()) {
        synchronize();
    }
    emit changed();
}

void NoteSession::edited() {
    ++edits_;
    const Duration delay = length_ > largeNoteLength ? largeNoteSaveDelay : saveDelay;
    if (!timer_.isActive() || timer_.remainingTimeAsDuration() > delay) {
        timer_.start(delay);
    }
}

void NoteSession::synchronize() {
    if (exchanging_) {
        exchangeAgain_ = true;
        return;
    }
    if (!base_ && !hasUnsavedText()) {
        return;
    }
    timer_.stop();
    exchanging_ = true;
    Request request{id_, base_, std::nullopt, state_.filing};
    const auto finish = [this, edits = edits_](const Result<Response>& response) {
        finishExchange(edits, response);
    };
    if (hasUnsavedText()) {
        request.typed = text();
        length_ = request.typed->body.size();
        library_.write([request](StoreTransaction& store) { return exchange(store, request); }, this, finish);
    } else {
        library_.read([request](StoreTransaction& store) { return exchange(store, request); }, this, finish);
    }
}

void NoteSession::refresh() {
    // A save that is yet to start catches up too.
    if (!hasUnsavedText()) {
        synchronize();
    } else if (exchanging_ && !timer_.isActive()) {
        exchangeAgain_ = true;
    }
}

NoteSession::Response NoteSession::exchange(StoreTransaction& store, const Request& request) {
    Response response;
    if (request.typed) {
        NoteText exact = *request.typed;
        if (request.base) {
            exact.body = withOriginalBreaks(textOf(request.base->content).body, exact.body);
        }
        response.base = Library(store).save(request.id, request.base, exact, Origin::Typing, request.ifNew);
    } else {
        response.base = *request.base;
    }
    response.state = stateOf(store, request.id);
    // A deleted note's text stays in the buffer, where typing brings it back.
    if (Document document(store, request.id);
        document.headId() != response.base.id && response.state.place != NoteState::Place::Deleted) {
        response.head = document.head();
        const NoteText target = shownText(response.head->content);
        response.patch = {target.title, editsBetween(shownText(response.base.content).body, target.body)};
    }
    return response;
}

void NoteSession::finishExchange(quint64 edits, const Result<Response>& response) {
    exchanging_ = false;
    if (!response) {
        if (edits != savedEdits_) {
            saveError_ = response.error();
        }
        exchangeAgain_ = false;
        timer_.start(hasUnsavedText() && !saveError_ ? 0s : retryDelay);
        emit changed();
        return;
    }
    base_ = response->base;
    savedEdits_ = edits;
    saveError_.reset();
    state_ = response->state;
    if (response->head && buffer_ != nullptr && !hasUnsavedText()) {
        if (buffer_->isComposing()) {
            timer_.start(saveDelay);
        } else {
            buffer_->apply(response->patch);
            base_ = response->head;
        }
    }
    if (std::exchange(exchangeAgain_, false)) {
        synchronize();
    }
    emit changed();
}

} // namespace satchel
