#include "app/editing/open_notes.h"

namespace satchel {

OpenNotes::OpenNotes(LibraryService& library) : library_(library) {
    connect(&library, &LibraryService::lockKeysChanged, this, &OpenNotes::forgetLocked);
    connect(&library, &LibraryService::changed, this, [this](const LibraryChanges& changes) {
        for (NoteBuffer& buffer : buffers_) {
            if (buffer.isInUse() && changes.touches(buffer.id())) {
                buffer.refresh();
            }
        }
    });
}

void OpenNotes::forgetLocked() {
    buffers_.remove_if([](const NoteBuffer& buffer) { return buffer.state().isLocked && !buffer.isInUse(); });
}

void OpenNotes::open(const DocumentId& id, const QObject* context,
                     const std::function<void(Result<NoteBuffer*>)>& done) {
    const auto finish = [this, id, done](const Result<NoteBuffer::Opened>& opened) {
        const auto kept = std::ranges::find(buffers_, id, &NoteBuffer::id);
        if (!opened && (kept == buffers_.end() || !kept->isInUse())) {
            done(opened.error());
            return;
        }
        if (kept == buffers_.end()) {
            add(id, *opened);
        } else {
            buffers_.splice(buffers_.begin(), buffers_, kept);
            if (opened) {
                kept->reopen(*opened);
            }
        }
        NoteBuffer& buffer = buffers_.front();
        done(&buffer);
        // The store may have changed since it was read.
        buffer.refresh();
        review();
    };
    library_.read([id](StoreTransaction& store) { return NoteBuffer::open(store, id); }, context, finish);
}

NoteBuffer& OpenNotes::openBlank(const Filing& filing) {
    return add(DocumentId::generate(*Environment::system().random), {.state = {.filing = filing}});
}

NoteBuffer& OpenNotes::add(const DocumentId& id, NoteBuffer::Opened opened) {
    NoteBuffer& buffer = buffers_.emplace_front(library_, id, std::move(opened));
    // Queued, because the review may destroy the buffer.
    connect(&buffer, &NoteBuffer::changed, this, &OpenNotes::review, Qt::QueuedConnection);
    return buffer;
}

void OpenNotes::saveAll(const QObject* context, const std::function<void(Status)>& done) {
    awaitingSave_.emplace_back([alive = QPointer(context), done](const Status& status) {
        if (alive) {
            done(status);
        }
    });
    for (NoteBuffer& buffer : buffers_) {
        if (buffer.hasUnsavedText()) {
            buffer.synchronize();
        }
    }
    QMetaObject::invokeMethod(this, &OpenNotes::review, Qt::QueuedConnection);
}

void OpenNotes::finishAll(const QObject* context, const std::function<void(Status)>& done) {
    // A command takes a few turns on the library's thread. A sync or a search could keep that busy for ever.
    constexpr int mostRounds = 12;
    finishWithin(mostRounds, context, done);
}

void OpenNotes::finishWithin(int rounds, const QObject* context, const std::function<void(Status)>& done) {
    const auto conclude = [=, this](const Status& saved) {
        if (saved && rounds > 0 && (library_.isBusy() || !awaitingSave_.empty())) {
            finishWithin(rounds - 1, context, done);
        } else {
            done(saved);
        }
    };
    library_.runOnThread([] { return Done{}; }, context,
                         [=, this](Done /*earlier work has ended*/) { saveAll(context, conclude); });
}

const NoteBuffer* OpenNotes::failing() const {
    const auto found = std::ranges::find_if(
        buffers_, [](const NoteBuffer& buffer) { return buffer.saveError().has_value(); });
    return found == buffers_.end() ? nullptr : &*found;
}

std::vector<UnsavedText> OpenNotes::unsavedTexts() const {
    std::vector<UnsavedText> texts;
    for (const NoteBuffer& buffer : buffers_) {
        if (buffer.hasUnsavedText()) {
            texts.push_back({buffer.text(), buffer.state().isLocked});
        }
    }
    return texts;
}

void OpenNotes::adopt(const std::vector<UnsavedText>& texts) {
    for (const auto& [text, isLocked] : texts) {
        NoteBuffer& buffer = add(DocumentId::generate(*Environment::system().random),
                                 {.text = text, .state = {.isLocked = isLocked}});
        buffer.markUnsaved();
        buffer.synchronize();
    }
}

void OpenNotes::closeUnused() {
    constexpr int mostKept = 20;
    constexpr qsizetype mostCharacters = 4'000'000;
    int kept = 0;
    qsizetype characters = 0;
    buffers_.remove_if([&](const NoteBuffer& buffer) {
        if (buffer.isInUse() || buffer.isUntouchedBlank()) {
            return !buffer.isInUse();
        }
        characters += buffer.text().body.size();
        ++kept;
        return kept > mostKept || (kept > 1 && characters > mostCharacters);
    });
}

void OpenNotes::review() {
    closeUnused();
    const NoteBuffer* failed = failing();
    if (std::exchange(wasFailing_, failed != nullptr) || failed != nullptr) {
        emit failingChanged();
    }
    const bool isSaving =
        std::ranges::any_of(buffers_, [](const NoteBuffer& buffer) { return buffer.isSaving(); });
    if (!isSaving) {
        const Status status = failed != nullptr ? Status(*failed->saveError()) : Done{};
        for (const auto& done : std::exchange(awaitingSave_, {})) {
            done(status);
        }
    }
}

} // namespace satchel
