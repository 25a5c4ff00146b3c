#include "app/library/open_notes.h"

namespace satchel {

void OpenNotes::open(const DocumentId& id, const QObject* context,
                     const std::function<void(Result<NoteSession*>)>& done) {
    library_.read([id](StoreTransaction& store) { return NoteSession::open(store, id); }, context,
                  [this, id, done](const Result<NoteSession::Opened>& opened) {
                      // A session that is still here has newer text than the store.
                      if (const auto kept = sessions_.find(id); kept != sessions_.end()) {
                          done(kept->second.get());
                      } else if (opened) {
                          done(&add(id, *opened));
                      } else {
                          done(opened.error());
                      }
                      // The store may have changed since it was read.
                      refresh();
                      review();
                  });
}

NoteSession& OpenNotes::openBlank(const Filing& filing) {
    return add(DocumentId::generate(*Environment::system().random), {.state = {.filing = filing}});
}

NoteSession& OpenNotes::add(const DocumentId& id, NoteSession::Opened opened) {
    auto& session = sessions_[id] = std::make_unique<NoteSession>(library_, id, std::move(opened));
    // Queued, because the review may destroy the session.
    connect(session.get(), &NoteSession::changed, this, &OpenNotes::review, Qt::QueuedConnection);
    return *session;
}

void OpenNotes::refresh() {
    for (const auto& [id, session] : sessions_) {
        session->refresh();
    }
}

void OpenNotes::saveAll(const QObject* context, const std::function<void(Status)>& done) {
    awaitingSave_.emplace_back([alive = QPointer(context), done](const Status& status) {
        if (alive) {
            done(status);
        }
    });
    for (const auto& [id, session] : sessions_) {
        if (session->hasUnsavedText()) {
            session->synchronize();
        }
    }
    QMetaObject::invokeMethod(this, &OpenNotes::review, Qt::QueuedConnection);
}

const NoteSession* OpenNotes::failing() const {
    const auto found = std::ranges::find_if(
        sessions_, [](const auto& entry) { return entry.second->saveError().has_value(); });
    return found == sessions_.end() ? nullptr : found->second.get();
}

std::vector<NoteText> OpenNotes::unsavedTexts() const {
    std::vector<NoteText> texts;
    for (const auto& [id, session] : sessions_) {
        if (session->hasUnsavedText()) {
            texts.push_back(session->text());
        }
    }
    return texts;
}

void OpenNotes::adopt(const std::vector<NoteText>& texts) {
    for (const NoteText& text : texts) {
        NoteSession& session = add(DocumentId::generate(*Environment::system().random), {.text = text});
        session.edited();
        session.synchronize();
    }
}

void OpenNotes::review() {
    std::erase_if(sessions_, [](const auto& entry) {
        return !entry.second->isAttached() && !entry.second->hasUnsavedText();
    });
    const NoteSession* failed = failing();
    if (std::exchange(wasFailing_, failed != nullptr) || failed != nullptr) {
        emit failingChanged();
    }
    const bool isSaving =
        std::ranges::any_of(sessions_, [](const auto& entry) { return entry.second->isSaving(); });
    if (!isSaving) {
        const Status status = failed != nullptr ? Status(*failed->saveError()) : Done{};
        for (const auto& done : std::exchange(awaitingSave_, {})) {
            done(status);
        }
    }
}

} // namespace satchel
