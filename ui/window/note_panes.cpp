#include "ui/window/note_panes.h"

#include "app/profile/installation.h"
#include "ui/attach/attachment_commands.h"
#include "ui/attach/file_attacher.h"
#include "ui/attach/web_pictures.h"
#include "ui/conflict/merge_indicator.h"
#include "ui/locks/lock_cover.h"
#include "ui/navigate/navigation_commands.h"
#include "ui/navigate/sharing_commands.h"
#include "ui/navigate/word_count.h"
#include "ui/organise/note_banner.h"
#include "ui/preview/preview_commands.h"
#include "ui/theme/theme.h"
#include "ui/writing/completions.h"
#include "ui/writing/element_commands.h"
#include "ui/writing/find_bar.h"
#include "ui/writing/format_commands.h"
#include "ui/writing/selection_bar.h"
#include "ui/writing/spelling.h"

#include <QApplication>
#include <QKeyEvent>
#include <QSplitter>

namespace satchel {
namespace {

void followFont(PaneContext& pane) {
    const auto follow = [&pane] {
        const Settings& settings = pane.workspace().settings();
        QFont font = scaled(noteFont(), settings.zoomPercent / 100.0);
        if (!settings.fontFamily.isEmpty()) {
            font.setFamilies({settings.fontFamily});
        }
        pane.editor().setNoteFont(font);
    };
    QObject::connect(&pane.workspace(), &Workspace::settingsChanged, &pane, follow);
    follow();
}

} // namespace

NotePanes::NotePanes(WindowContext& context, Refiler& refiler, Filer& filer, QSplitter& area)
    : QObject(&context), context_(context), refiler_(refiler), filer_(filer), area_(area) {
    area.setChildrenCollapsible(false);
    area.installEventFilter(this);
    addPane(context.editor());
    context.setActivePane(*panes_.front().context);
    addCommands();
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget* /*former*/, QWidget* focused) { followFocus(focused); });
    connect(&context, &WindowContext::noteShown, this, &NotePanes::present);
    connect(&context, &WindowContext::noteChanged, this, [this] {
        context_.commands().setActive(Context::ReadableNote, !context_.note().isSealed());
        context_.commands().setActive(Context::StoredNote,
                                      context_.note().state().place != NoteState::Place::Unsaved);
    });
}

void NotePanes::addPane(EditorPane& editor) {
    PaneContext& pane = *new PaneContext(context_, editor);
    Commands& commands = pane.commands();
    NoteEditor& body = editor.body();
    followFont(pane);
    new NoteBanner(pane, refiler_);
    filer_.addBar(pane);
    addWordCount(pane);
    new MergeIndicator(pane);
    new FormatCommands(commands, body);
    new ElementCommands(commands, body, editor.controls());
    new SelectionBar(commands, body);
    addCompletions(body, pane.library(), commands);
    new Spelling(pane.workspace(), body);
    new WebPictures(pane, *new FileAttacher(pane));
    new PreviewCommands(pane);
    new LockCover(pane);
    new SharingCommands(pane);
    connect(new NavigationCommands(pane), &NavigationCommands::attachmentRequested,
            new AttachmentCommands(pane), &AttachmentCommands::open);
    auto* find = new FindBar(commands, body);
    editor.addFooter(find);
    find->markSearch(search_);
    if (dropFilter_ != nullptr) {
        body.viewport()->installEventFilter(dropFilter_);
    }
    panes_.push_back({&pane, find});
    connect(&editor.links(), &LinkClicks::tagFollowed, this, &NotePanes::tagFollowed);
    connect(&pane.tabs(), &NoteTabs::changed, this, &NotePanes::layoutChanged);
    connect(&pane.tabs(), &NoteTabs::lastTabClosed, this, [this, &pane] { closePane(pane); });
}

void NotePanes::addCommands() {
    Commands& commands = context_.commands();
    // On macOS the system has Command and Tab for itself.
    const Qt::Modifier control = isMac ? Qt::META : Qt::CTRL;
    commands.add({u"newTab"_s, tr("New Tab"), {Qt::CTRL | Qt::Key_T}}, this, [this] {
        context_.tabs().addBlankTab(filingOfNew());
        context_.tabs().focusEditor();
    });
    commands.add({u"closeTab"_s, tr("Close Tab"), {Qt::CTRL | Qt::Key_W}}, this,
                 [this] { context_.tabs().closeCurrent(); });
    commands.add({u"nextTab"_s, tr("Next Tab"), {control | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown}}, this,
                 [this] { context_.tabs().selectNext(1); });
    commands.add({u"previousTab"_s,
                  tr("Previous Tab"),
                  {control | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp}},
                 this, [this] { context_.tabs().selectNext(-1); });
    split_ =
        commands.addOption({u"split"_s, tr("S&plit"), {Qt::CTRL | Qt::Key_Backslash}}, this, [this](bool on) {
            if (!on) {
                closePane(*panes_.back().context);
                return;
            }
            const auto note =
                context_.note().isUntouchedBlank() ? std::nullopt : std::optional(context_.note().id());
            setSplit(true);
            context_.setActivePane(*panes_.back().context);
            if (note) {
                context_.tabs().open(*note);
            }
            context_.tabs().focusEditor();
        });
    commands.add({u"otherSide"_s, tr("Other Side of the Split"), {Qt::CTRL | Qt::Key_F6}}, this, [this] {
        const bool isInFirst = &context_.editor() == &panes_.front().context->editor();
        (isInFirst && isSplit() ? panes_.back() : panes_.front()).context->tabs().focusEditor();
    });
}

bool NotePanes::isSplit() const {
    return panes_.size() > 1 && !panes_.back().context->editor().isHidden();
}

void NotePanes::setSplit(bool splits) {
    if (panes_.size() == 1) {
        auto* editor = new EditorPane(context_.library());
        area_.addWidget(editor);
        addPane(*editor);
    }
    panes_.back().context->editor().setVisible(splits);
    area_.setSizes({area_.width(), area_.width()});
    split_->setChecked(splits);
    present();
    emit layoutChanged();
}

// The first pane has the window's banners, so it is always the second that goes.
void NotePanes::closePane(const PaneContext& pane) {
    if (!isSplit()) {
        context_.window().close();
        return;
    }
    NoteTabs& first = panes_.front().context->tabs();
    NoteTabs& second = panes_.back().context->tabs();
    if (&pane == panes_.front().context) {
        first.clear();
        first.restore(second.layout());
    } else if (second.count() > 1) {
        first.adopt(second.layout());
    }
    context_.setActivePane(*panes_.front().context);
    first.focusEditor();
    second.clear();
    setSplit(false);
}

void NotePanes::followFocus(const QWidget* focused) {
    for (const Pane& pane : panes_) {
        // The window's banners are no part of the first pane.
        if (focused != nullptr && pane.context->editor().isAncestorOf(focused) &&
            qobject_cast<Banner*>(focused->parentWidget()) == nullptr) {
            context_.setActivePane(*pane.context);
        }
    }
}

void NotePanes::present() {
    for (const Pane& pane : panes_) {
        pane.context->tabs().setInSplit(isSplit(), &pane.context->editor() == &context_.editor());
    }
}

std::vector<PaneLayout> NotePanes::layout() const {
    std::vector layouts{panes_.front().context->tabs().layout()};
    if (isSplit()) {
        layouts.push_back(panes_.back().context->tabs().layout());
    }
    return layouts;
}

void NotePanes::restore(const std::vector<PaneLayout>& layout) {
    panes_.front().context->tabs().restore(layout.empty() ? PaneLayout() : layout.front());
    if (layout.size() > 1) {
        setSplit(true);
        panes_.back().context->tabs().restore(layout.back());
    }
}

void NotePanes::markSearch(const SearchQuery& query) {
    search_ = query;
    for (const Pane& pane : panes_) {
        pane.find->markSearch(query);
    }
}

void NotePanes::watchDropsWith(QObject& filter) {
    dropFilter_ = &filter;
    for (const Pane& pane : panes_) {
        pane.context->editor().body().viewport()->installEventFilter(&filter);
    }
}

// Escape in the second pane reaches the notice in the first.
bool NotePanes::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
           context_.notices().dismiss();
}

} // namespace satchel
