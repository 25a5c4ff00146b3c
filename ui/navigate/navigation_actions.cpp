#include "ui/navigate/navigation_actions.h"

#include "app/library/attachments.h"
#include "app/library/links.h"
#include "app/search/search.h"
#include "app/writing/outline.h"
#include "ui/editor/editor_pane.h"
#include "ui/editor/link_completer.h"
#include "ui/editor/markdown_clicks.h"
#include "ui/editor/note_editor.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/picker.h"

#include <QDesktopServices>

namespace satchel {
namespace {

// Equal for a heading and for the anchor that GitHub makes of it.
QString anchorKey(const QString& heading) {
    const QString key = nameKey(heading);
    const QString letters =
        QString(key).removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return letters.isEmpty() ? key : letters;
}

} // namespace

NavigationActions::NavigationActions(Workspace& workspace, EditorPane& editor)
    : LibraryActions(workspace, editor), quickOpen_(makeAction(this, tr("&Open Note…"), u"quickOpen"_s,
                                                               {Qt::CTRL | Qt::Key_P, QKeySequence::Open})),
      followLink_(makeAction(this, tr("Follow &Link"), u"followLink"_s, {Qt::ALT | Qt::Key_Return})),
      back_(makeAction(this, tr("&Back"), u"back"_s, {QKeySequence::Back})),
      forward_(makeAction(this, tr("&Forward"), u"forward"_s, {QKeySequence::Forward})) {
    new LinkCompleter(editor.body(), workspace.library());
    auto* clicks = new MarkdownClicks(editor.body());
    connect(clicks, &MarkdownClicks::noteLinkFollowed, this, &NavigationActions::openNamed);
    connect(clicks, &MarkdownClicks::addressFollowed, this, &NavigationActions::openAddress);
    connect(followLink_, &QAction::triggered, clicks, &MarkdownClicks::followAtCaret);
    connect(quickOpen_, &QAction::triggered, this, &NavigationActions::showQuickOpen);
    connect(back_, &QAction::triggered, this, [this] { step(-1); });
    connect(forward_, &QAction::triggered, this, [this] { step(1); });
    connect(&editor, &EditorPane::noteChanged, this, &NavigationActions::rememberNote);
    rememberNote();
}

void NavigationActions::rememberNote() {
    const NoteSession& session = *editor_.session();
    if (session.state().place != NoteState::Place::Unsaved &&
        (place_ < 0 || visited_[place_] != session.id())) {
        visited_.resize(++place_);
        visited_.push_back(session.id());
    }
    back_->setEnabled(place_ > 0);
    forward_->setEnabled(place_ + 1 < std::ssize(visited_));
    if (awaitedHeading_ && awaitedHeading_->first == session.id()) {
        const QString wanted = anchorKey(std::exchange(awaitedHeading_, std::nullopt)->second);
        const auto headings = headingsOf(session.text().body);
        const auto found = std::ranges::find(headings, wanted,
                                             [](const Heading& heading) { return anchorKey(heading.text); });
        if (found != headings.end()) {
            editor_.body().goToLine(found->line);
        }
    }
}

void NavigationActions::step(int by) {
    const auto nextThatExists = [visited = visited_, from = place_, by](StoreTransaction& store) {
        for (qsizetype place = from + by; place >= 0 && place < std::ssize(visited); place += by) {
            if (visited[place] != visited[from] && NoteIndex(store.sql).find(visited[place])) {
                return place;
            }
        }
        return from;
    };
    workspace_.library().read(nextThatExists, this, unlessFailed([this](qsizetype place) {
                                  if (place < std::ssize(visited_)) {
                                      place_ = place;
                                      emit noteRequested(visited_[place_]);
                                  }
                              }));
}

void NavigationActions::create(const QString& title) {
    change([title, notebook = editor_.session()->state().filing.notebook](
               StoreTransaction& store) { return Library(store).create({title, {}}, {notebook}); },
           [this](const DocumentId& id) { emit noteRequested(id); });
}

void NavigationActions::showQuickOpen() {
    constexpr int mostShown = 30;
    const auto entriesFor = [this](const QString& typed, const Picker::Answer& answer) {
        const auto show = [this, typed, answer](const std::vector<NoteSummary>& notes) {
            std::vector<Picker::Entry> entries;
            entries.reserve(notes.size() + 1);
            for (const NoteSummary& note : notes) {
                entries.push_back({note.title.isEmpty() ? tr("New note") : note.title,
                                   note.preview.isEmpty() ? shortTime(note.modified) : note.preview,
                                   [this, id = note.id] { emit noteRequested(id); }});
            }
            if (!typed.trimmed().isEmpty() &&
                (notes.empty() || nameKey(notes.front().title) != nameKey(typed))) {
                entries.push_back(
                    {typed, tr("Make a note with this title"), [this, typed] { create(typed.trimmed()); }});
            }
            answer(entries);
        };
        workspace_.library().read(
            [typed](StoreTransaction& store) { return searchTitles(store.sql, typed, mostShown); }, this,
            unlessFailed(show));
    };
    afterSaving(
        [this, entriesFor] { new Picker(tr("Open a note by its title"), entriesFor, *editor_.window()); });
}

void NavigationActions::openNamed(const QString& target) {
    const QString title = linkedTitle(target);
    const auto find = [=, here = editor_.session()->id()](StoreTransaction& store) {
        return title.isEmpty() ? here : LinkIndex(store.sql).resolve(target);
    };
    const auto show = unlessFailed([=, this](const std::optional<DocumentId>& id) {
        if (!id) {
            create(title);
            return;
        }
        if (title != target) {
            awaitedHeading_ = {*id, target.section(u'#', -1)};
        }
        id == editor_.session()->id() ? rememberNote() : emit noteRequested(*id);
    });
    afterSaving([=, this] { workspace_.library().read(find, this, show); });
}

void NavigationActions::openAddress(const QString& address) {
    const QUrl url(address);
    const auto open = [this, url] {
        if (!QDesktopServices::openUrl(url)) {
            report({Cause::NotFound, tr("No program could open that link.")});
        }
    };
    if (const auto attachment = Attachment::at(address)) {
        emit attachmentRequested(*attachment);
    } else if (address.startsWith(u'#')) {
        openNamed(u'#' + url.fragment(QUrl::FullyDecoded));
    } else if (QStringList{u"http"_s, u"https"_s, u"mailto"_s}.contains(url.scheme())) {
        open();
    } else if (url.isLocalFile()) {
        confirm(editor_.window(), tr("Open a file from outside Satchel?"),
                tr("A file can be a program. Open it only if you trust this link: %1")
                    .arg(url.toLocalFile().left(300)),
                tr("Open"), open);
    } else {
        report({Cause::Invalid, tr("Satchel opens only links to the web, to mail and to files.")});
    }
}

} // namespace satchel
