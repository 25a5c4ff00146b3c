#include "app/editing/note_buffer.h"

#include "app/editing/positions.h"
#include "app/editing/rebase.h"
#include "app/index/lock_index.h"
#include "app/index/note_index.h"
#include "app/library/library.h"
#include "app/text/line_breaks.h"
#include "app/versions/note_history.h"
#include "sync/store/outbox.h"

namespace satchel {
namespace {

// Counted from the first unsaved keystroke, so unbroken typing cannot put a save off.
constexpr Duration saveDelay = 180ms;
constexpr Duration largeNoteSaveDelay = 1s;
constexpr qsizetype largeNoteLength = 1'000'000;
constexpr Duration retryDelay = 2s;

NoteState stateOf(StoreTransaction& store, const DocumentId& id) {
    using Place = NoteState::Place;
    const auto summary = NoteIndex(store.sql).find(id);
    NoteState state{.place = !summary ? Place::Deleted : summary->isTrashed ? Place::Trash : Place::Notes};
    if (const auto conflictingHead = Document(store, id).conflictingHead()) {
        state.conflictWith = conflictingHead->authorsBesides(thisDevice(store.sql).name);
    } else if (const auto entry = Outbox(store).find(id); entry && entry->state == EntryState::Rejected) {
        state.rejection = entry->lastError;
    }
    state.filing = summary ? summary->filing : Filing();
    state.textTags = summary ? summary->textTags : QStringList();
    state.isLocked = summary && summary->isLocked;
    if (state.isLocked) {
        state.filing = Note::from(Document(store, id).head()->content)->filing();
    }
    state.merge = findMergeMark(store.sql, id);
    return state;
}

} // namespace

struct NoteBuffer::Request {
    DocumentId id;
    std::optional<Revision> base;
    // None if nothing is unsaved.
    std::optional<NoteText> typed;
    NoteState ifNew;
};

struct NoteBuffer::Response {
    // The revision that holds the request's text.
    Revision base;
    // Set where the note has moved on from that.
    std::optional<Incoming> incoming;
    NoteState state;
};

NoteBuffer::Opened NoteBuffer::open(StoreTransaction& store, const DocumentId& id) {
    const Revision head = Library(store).head(id);
    return {head, shownText(head.content), stateOf(store, id)};
}

NoteBuffer::NoteBuffer(LibraryService& library, const DocumentId& id, Opened opened)
    : library_(library), id_(id), base_(std::move(opened.base)), text_(std::move(opened.text)),
      state_(std::move(opened.state)) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &NoteBuffer::synchronize);
}

NoteBuffer::~NoteBuffer() {
    // Only when the application ends without waiting for its saves, as at the end of a desktop session.
    if (hasUnsavedText()) {
        const Request request{id_, base_, text(), state_};
        library_.write([request](StoreTransaction& store) { exchange(store, request); }, nullptr,
                       [](const Status& /*nobody is left to tell*/) {});
    }
}

NoteTree& NoteBuffer::tree() {
    return tree_ ? *tree_ : tree_.emplace(text_.body);
}

void NoteBuffer::attach(NoteView& view) {
    views_.push_back(&view);
}

void NoteBuffer::detach(NoteView& view) {
    std::erase(views_, &view);
    if (!views_.empty()) {
        return;
    }
    tree_.reset();
    if (hasUnsavedText()) {
        synchronize();
    }
    emit changed();
}

void NoteBuffer::editBody(const TextEdit& edit, const NoteView* view) {
    history_.record(text_.body, edit);
    apply({.body = {edit}}, view);
}

void NoteBuffer::editTitle(const QString& title, const NoteView* view) {
    apply({.title = title}, view);
}

std::optional<qsizetype> NoteBuffer::takeStep(const std::vector<TextEdit>& edits) {
    if (edits.empty()) {
        return std::nullopt;
    }
    apply({.body = edits}, nullptr);
    return edits.back().replaced.begin + edits.back().text.size();
}

void NoteBuffer::apply(TextChange change, const NoteView* origin) {
    text_.title = change.title.value_or(text_.title);
    // So much stays as it is at either end.
    qsizetype head = text_.body.size();
    qsizetype tail = head;
    qsizetype length = head;
    for (const TextEdit& edit : change.body) {
        head = std::min(head, edit.replaced.begin);
        tail = std::min(tail, length - edit.replaced.end);
        length += edit.text.size() - edit.replaced.size();
    }
    if (!change.body.empty()) {
        change.stretch = {{head, text_.body.size() - tail}, {head, length - tail}};
        change.removed = slice(text_.body, change.stretch.before).toString();
    }
    for (const TextEdit& edit : change.body) {
        text_.body.replace(edit.replaced.begin, edit.replaced.size(), edit.text);
    }
    if (tree_ && !change.body.empty()) {
        tree_->update(change.stretch.before, change.stretch.after.size());
    }
    for (NoteView* view : views_) {
        if (view != origin) {
            view->showChange(change);
        }
    }
    if (change.cause == TextChange::Cause::Edit) {
        markUnsaved();
        emit edited();
    } else if (change.cause == TextChange::Cause::Remote) {
        emit received();
    }
}

void NoteBuffer::receive(TextChange change) {
    if (change.title == text_.title) {
        change.title.reset();
    }
    if (!change.title && change.body.empty()) {
        return;
    }
    if (change.cause == TextChange::Cause::Restore && !change.body.empty()) {
        history_.recordRestore(text_.body, change.body);
    }
    for (const TextEdit& edit : change.body) {
        if (change.cause == TextChange::Cause::Remote) {
            history_.followRemoteEdit(edit);
        }
        const auto sticks =
            isLineStart(text_.body, edit.replaced.begin) ? Sticks::ToNext : Sticks::ToPrevious;
        for (qsizetype* position : {&lastPosition.anchor, &lastPosition.caret, &lastPosition.top}) {
            *position = *position > 0 ? positionAfter(edit, *position, sticks) : 0;
        }
    }
    apply(std::move(change), nullptr);
}

void NoteBuffer::reopen(const Opened& opened) {
    // Comparing more than this would be felt.
    constexpr qsizetype longestFollowedChange = 100'000;
    if (isInUse() || exchanging_) {
        return;
    }
    base_ = opened.base;
    state_ = opened.state;
    incoming_.reset();
    if (!isSealed() && differingStretch(text_.body, opened.text.body).after.size() <= longestFollowedChange) {
        receive({TextChange::Cause::Remote, opened.text.title, editsBetween(text_.body, opened.text.body)});
    } else {
        text_ = opened.text;
        history_ = {};
        lastPosition = {};
    }
}

void NoteBuffer::markUnsaved() {
    if (isSealed()) {
        return;
    }
    ++edits_;
    const Duration delay = text_.body.size() > largeNoteLength ? largeNoteSaveDelay : saveDelay;
    if (!timer_.isActive() || timer_.remainingTimeAsDuration() > delay) {
        timer_.start(delay);
    }
    if (incoming_) {
        // This edit may have ended a composition. The buffer cannot be changed while it reports a change.
        QMetaObject::invokeMethod(this, &NoteBuffer::applyIncoming, Qt::QueuedConnection);
    }
}

void NoteBuffer::synchronize() {
    if (exchanging_) {
        exchangeAgain_ = true;
        return;
    }
    if (!base_ && !hasUnsavedText()) {
        return;
    }
    timer_.stop();
    exchanging_ = true;
    incoming_.reset();
    Request request{id_, base_, std::nullopt, state_};
    const auto finish = [this, edits = edits_](const Result<Response>& response) {
        finishExchange(edits, response);
    };
    if (hasUnsavedText()) {
        request.typed = text();
        library_.write([request](StoreTransaction& store) { return exchange(store, request); }, this, finish);
    } else {
        library_.read([request](StoreTransaction& store) { return exchange(store, request); }, this, finish);
    }
}

void NoteBuffer::refresh() {
    // A save that is yet to start catches up too.
    if (!hasUnsavedText()) {
        synchronize();
    } else if (exchanging_ && !timer_.isActive()) {
        exchangeAgain_ = true;
    }
}

NoteBuffer::Response NoteBuffer::exchange(StoreTransaction& store, const Request& request) {
    Response response;
    if (request.typed) {
        NoteText exact = *request.typed;
        if (request.base) {
            exact.body = withOriginalBreaks(textOf(request.base->content).body, exact.body);
        }
        const auto lock = !request.base && request.ifNew.isLocked
                              ? LockIndex(store.sql).lockForNew(store.kinds.sealing().keys())
                              : std::nullopt;
        response.base =
            Library(store).save(request.id, request.base, exact, Origin::Typing, request.ifNew.filing, lock);
    } else {
        response.base = *request.base;
    }
    response.state = stateOf(store, request.id);
    Document document(store, request.id);
    const bool hasMoved = document.headId() != response.base.id;
    const auto now = hasMoved || response.state.isLocked ? document.head() : std::nullopt;
    // A deleted note's text stays in the buffer, where typing brings it back, unless it was erased or locked.
    const bool staysAsItIs = response.state.place == NoteState::Place::Deleted && now &&
                             now->content != Content::erased() &&
                             !Note::from(response.base.content).value_or(Note({})).isLocked();
    if (now && !staysAsItIs &&
        (hasMoved || satchel::isSealed(now->content) != satchel::isSealed(response.base.content))) {
        const Revision& head = *now;
        const NoteText source = shownText(response.base.content);
        const NoteText target = shownText(head.content);
        response.incoming = {head, source, target.title, editsBetween(source.body, target.body),
                             isOwnRestore(store, response.base.id, head) ? TextChange::Cause::Restore
                                                                         : TextChange::Cause::Remote};
    }
    return response;
}

void NoteBuffer::finishExchange(quint64 edits, const Result<Response>& response) {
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
    incoming_ = response->incoming;
    applyIncoming();
    if (std::exchange(exchangeAgain_, false)) {
        synchronize();
    }
    emit changed();
}

// Where it overlaps the latest keys, it is dropped: the save of those merges the two, or raises a conflict.
void NoteBuffer::applyIncoming() {
    if (!incoming_) {
        return;
    }
    if (std::ranges::any_of(views_, &NoteView::isComposing)) {
        if (!timer_.isActive()) {
            timer_.start(saveDelay);
        }
        return;
    }
    auto [head, baseText, title, edits, cause] = *std::exchange(incoming_, std::nullopt);
    const bool takesTextAway = satchel::isSealed(head.content) || !head.content.fields;
    if (hasUnsavedText()) {
        const bool isRetitled = text_.title != baseText.title;
        auto rebased = rebase(edits, baseText.body, text_.body);
        if (takesTextAway || !rebased || (isRetitled && title != baseText.title)) {
            return;
        }
        edits = *std::move(rebased);
        title = isRetitled ? text_.title : title;
    }
    base_ = std::move(head);
    receive({cause, title, std::move(edits)});
    if (takesTextAway) {
        history_ = {};
    }
}

} // namespace satchel
