#include "ui/context/note_tabs.h"

#include "app/service/list_operations.h"
#include "ui/widgets/tab_strip.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

namespace satchel {
namespace {

std::vector<DocumentId> notesOf(const PaneLayout& layout) {
    std::vector<DocumentId> ids;
    for (const TabHistory& tab : layout.tabs) {
        if (const auto id = tab.note()) {
            ids.push_back(*id);
        }
    }
    return ids;
}

} // namespace

NoteTabs::NoteTabs(OpenNotes& notes, LibraryService& library, EditorPane& editor, QObject* parent)
    : QObject(parent), notes_(notes), library_(library), editor_(editor), strip_(new TabStrip) {
    editor.addHeader(strip_);
    show(insert(0, {}), notes.openBlank());
    connect(strip_, &QTabBar::currentChanged, this, [this](int index) {
        if (!isArranging_) {
            select(tabs_[index].id);
            focusEditor();
        }
    });
    connect(strip_, &QTabBar::tabBarClicked, this, &NoteTabs::focusEditor);
    connect(strip_, &QTabBar::tabCloseRequested, this, &NoteTabs::close);
    connect(strip_, &QTabBar::tabMoved, this, [this](int from, int to) {
        const Tab moved = tabs_[from];
        tabs_.erase(tabs_.begin() + from);
        tabs_.insert(tabs_.begin() + to, moved);
        emit changed();
    });
    connect(&editor, &EditorPane::noteChanged, this, &NoteTabs::followNote);
    connect(&editor, &EditorPane::textEdited, this, &NoteTabs::followNote);
    connect(&library, &LibraryService::changed, this, [this](const LibraryChanges& changes) {
        if (count() > 1 && std::ranges::any_of(notesOf(layout()),
                                               [&](const DocumentId& id) { return changes.touches(id); })) {
            readTitles();
        }
    });
}

int NoteTabs::indexOf(TabId id) const {
    return static_cast<int>(std::ranges::find(tabs_, id, &Tab::id) - tabs_.begin());
}

NoteTabs::TabId NoteTabs::insert(int index, const TabHistory& history) {
    const QScopedValueRollback arranging(isArranging_, true);
    const auto id = static_cast<TabId>(tabsMade_++);
    tabs_.insert(tabs_.begin() + index, {id, history});
    strip_->insertTab(index, QString());
    return id;
}

void NoteTabs::remove(TabId id) {
    const QScopedValueRollback arranging(isArranging_, true);
    if (const int index = indexOf(id); index < count() && id != current_) {
        tabs_.erase(tabs_.begin() + index);
        strip_->removeTab(index);
    }
}

void NoteTabs::show(TabId id, NoteBuffer& buffer) {
    if (editor_.buffer() != nullptr) {
        titles_[editor_.buffer()->id()] = editor_.buffer()->name();
    }
    {
        // The note that is closing may still change, and belongs to the tab before.
        const QScopedValueRollback arranging(isArranging_, true);
        editor_.showNote(buffer);
        current_ = id;
        strip_->setCurrentIndex(indexOf(id));
    }
    followNote();
    emit noteShown();
    emit changed();
}

void NoteTabs::openIn(TabId id, const DocumentId& note, const std::function<void(Tab&)>& arrive,
                      const std::function<void()>& then) {
    ++unansweredOpens_;
    notes_.open(note, this, [=, this, request = ++requests_](const Result<NoteBuffer*>& buffer) {
        --unansweredOpens_;
        if (request == requests_ && indexOf(id) < count() && buffer) {
            arrive(tabs_[indexOf(id)]);
            show(id, **buffer);
            if (then) {
                then();
            }
        } else if (request == requests_ && !buffer) {
            const QScopedValueRollback arranging(isArranging_, true);
            strip_->setCurrentIndex(indexOf(current_));
            emit failed(buffer.error());
        }
        if (std::exchange(focusesOnceOpen_, false)) {
            focusEditor();
        }
    });
}

void NoteTabs::select(TabId id, const std::function<void()>& then) {
    if (const auto note = tabs_[indexOf(id)].history.note()) {
        const QScopedValueRollback arranging(isArranging_, true);
        strip_->setCurrentIndex(indexOf(id));
        openIn(id, *note, [](Tab& /*tab*/) {}, then);
        return;
    }
    cancelOpening();
    show(id, notes_.openBlank());
    if (then) {
        then();
    }
}

// The strip is ahead of the editor while another tab's note is opening.
void NoteTabs::open(const DocumentId& id, const std::function<void()>& then) {
    openIn(tabs_[strip_->currentIndex()].id, id, [](Tab& /*tab*/) {}, then);
}

void NoteTabs::openInNewTab(const DocumentId& id) {
    const TabId added = insert(strip_->currentIndex() + 1, {{id}, 0});
    select(added, [this, id, former = current_] {
        if (const int index = indexOf(former); index < count() && tabs_[index].history.note() == id) {
            tabs_[index].history.place -= tabs_[index].history.place > 0 ? 1 : 0;
        }
        readTitles();
    });
    present();
}

void NoteTabs::addBlankTab(const Filing& filing) {
    cancelOpening();
    show(insert(count(), {}), notes_.openBlank(filing));
}

void NoteTabs::showBlank(const Filing& filing) {
    cancelOpening();
    show(tabs_[strip_->currentIndex()].id, notes_.openBlank(filing));
}

void NoteTabs::focusEditor() {
    focusesOnceOpen_ = unansweredOpens_ > 0;
    if (focusesOnceOpen_) {
        watchKeys();
    } else {
        editor_.setFocus();
        replayKeys();
    }
}

void NoteTabs::cancelOpening() {
    const QScopedValueRollback arranging(isArranging_, true);
    ++requests_;
    strip_->setCurrentIndex(indexOf(current_));
}

void NoteTabs::holdKeys() {
    ++holds_;
    watchKeys();
}

void NoteTabs::releaseKeys() {
    --holds_;
    replayKeys();
}

// The filter that was installed last is asked first, and other features filter Enter and Tab.
void NoteTabs::watchKeys() {
    editor_.body().installEventFilter(this);
    editor_.title().installEventFilter(this);
}

bool NoteTabs::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool holds = event->type() == QEvent::KeyPress && (holds_ > 0 || focusesOnceOpen_);
    if (holds) {
        heldKeys_.emplace_back(static_cast<QKeyEvent*>(event)->clone());
    }
    return holds;
}

// One of the keys may open another note, and the rest are then held again.
void NoteTabs::replayKeys() {
    for (const auto& key : std::exchange(heldKeys_, {})) {
        QCoreApplication::sendEvent(&editor_.body(), key.get());
    }
}

void NoteTabs::selectNext(int by) {
    select(tabs_[(strip_->currentIndex() + count() + by) % count()].id);
    focusEditor();
}

void NoteTabs::closeCurrent() {
    close(strip_->currentIndex());
}

void NoteTabs::close(int index) {
    if (index < 0) {
        return;
    }
    if (count() == 1) {
        emit lastTabClosed();
        return;
    }
    const TabId closing = tabs_[index].id;
    const bool isInFront = closing == current_ || index == strip_->currentIndex();
    const TabId neighbour = tabs_[index + 1 < count() ? index + 1 : index - 1].id;
    if (closing == current_) {
        // Until the neighbour's note has come, keys go to a new note, and not to the one that was closed.
        cancelOpening();
        show(neighbour, notes_.openBlank());
    }
    remove(closing);
    if (isInFront) {
        select(neighbour);
        focusEditor();
    }
    present();
    emit changed();
}

void NoteTabs::step(int by) {
    const TabHistory from = history();
    library_.run(op::nextExisting(from.visited, from.place, by), this,
                 [this, from, id = current_](const Result<qsizetype>& place) {
                     if (!place) {
                         emit failed(place.error());
                     } else if (*place >= 0 && id == current_) {
                         openIn(id, from.visited[*place],
                                [from, to = *place](Tab& tab) { tab.history = {from.visited, to}; }, {});
                         focusEditor();
                     }
                 });
}

PaneLayout NoteTabs::layout() const {
    PaneLayout layout{.current = indexOf(current_)};
    std::ranges::transform(tabs_, std::back_inserter(layout.tabs), &Tab::history);
    return restoring_.value_or(layout);
}

void NoteTabs::restore(const PaneLayout& layout) {
    restoring_ = layout;
    const auto finish = [this, request = requests_, restoring = ++restorings_](const auto& notes) {
        if (restoring != restorings_) {
            return;
        }
        if (notes) {
            finishRestoring(*notes, request == requests_ && editor_.buffer()->isUntouchedBlank());
        } else {
            restoring_.reset();
            emit failed(notes.error());
        }
    };
    library_.run(op::summariesOf(notesOf(layout)), this, finish);
}

void NoteTabs::finishRestoring(const std::map<DocumentId, NoteSummary>& notes, bool isUndisturbed) {
    const PaneLayout layout = *std::exchange(restoring_, std::nullopt);
    const TabId first = current_;
    std::optional<TabId> front;
    // A single tab gives way to what the user has begun, as any note in it would.
    for (qsizetype index = 0; index < std::ssize(layout.tabs) && (isUndisturbed || layout.tabs.size() > 1);
         ++index) {
        const auto note = notes.find(layout.tabs[index].note().value_or(DocumentId()));
        if (note != notes.end() && !note->second.isTrashed) {
            titles_[note->first] = note->second.title;
            const TabId id = insert(indexOf(first), layout.tabs[index]);
            front = !front || index <= layout.current ? id : front;
        }
    }
    if (isUndisturbed && front) {
        const QScopedValueRollback arranging(isArranging_, true);
        current_ = *front;
        remove(first);
        strip_->setCurrentIndex(indexOf(current_));
    }
    present();
    if (isUndisturbed && front) {
        select(*front);
    } else if (isUndisturbed) {
        library_.run(op::newestNote(), this,
                     [this, request = requests_](const Result<std::optional<DocumentId>>& newest) {
                         if (newest && *newest && request == requests_ &&
                             editor_.buffer()->isUntouchedBlank()) {
                             open(**newest);
                         }
                     });
    }
}

void NoteTabs::adopt(const PaneLayout& layout) {
    for (const TabHistory& tab : layout.tabs) {
        if (tab.note() && std::ranges::count(notesOf(this->layout()), *tab.note()) == 0) {
            insert(count(), tab);
        }
    }
    readTitles();
    present();
    emit changed();
}

void NoteTabs::clear() {
    ++restorings_;
    restoring_.reset();
    addBlankTab({});
    while (count() > 1) {
        remove(tabs_.front().id);
    }
    present();
}

void NoteTabs::setInSplit(bool isInSplit, bool isActive) {
    isInSplit_ = isInSplit;
    strip_->setActive(isActive);
    present();
}

void NoteTabs::followNote() {
    if (isArranging_) {
        return;
    }
    TabHistory& history = tabs_[indexOf(current_)].history;
    if (const NoteBuffer& buffer = *editor_.buffer();
        !buffer.isUntouchedBlank() && history.note() != buffer.id()) {
        history.visit(buffer.id());
        emit changed();
    }
    present();
}

void NoteTabs::readTitles() {
    library_.run(op::summariesOf(notesOf(layout())), this, [this](const auto& notes) {
        if (!notes) {
            emit failed(notes.error());
            return;
        }
        std::erase_if(titles_, [ids = notesOf(layout())](const auto& each) {
            return std::ranges::count(ids, each.first) == 0;
        });
        for (const auto& [id, note] : *notes) {
            titles_[id] = note.title;
        }
        present();
    });
}

void NoteTabs::present() {
    strip_->setVisible(count() > 1 || isInSplit_);
    for (int index = 0; index < count() && !strip_->isHidden(); ++index) {
        const Tab& tab = tabs_[index];
        const QString title =
            tab.id == current_ && unansweredOpens_ == 0 && editor_.buffer()->text() != NoteText()
                ? editor_.buffer()->name()
                : titles_[tab.history.note().value_or(DocumentId())];
        strip_->setTitle(index, title.trimmed().isEmpty() ? tr("New note") : title);
    }
}

} // namespace satchel
