#include "ui/organise/shelf_actions.h"

#include "ui/editor/editor_pane.h"
#include "ui/organise/sidebar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/picker.h"

#include <QInputDialog>
#include <QMenu>

namespace satchel {

ShelfActions::ShelfActions(Workspace& workspace, EditorPane& editor, Sidebar& sidebar)
    : LibraryActions(workspace, editor), sidebar_(sidebar),
      create_(makeAction(this, tr("New Note&book…"), u"newNotebook"_s, {Qt::CTRL | Qt::SHIFT | Qt::Key_N})),
      createInside_(makeAction(this, tr("New Notebook &Inside…"), u"newNotebookInside"_s)),
      rename_(makeAction(this, {}, u"renameShelf"_s, {Qt::Key_F2})),
      move_(makeAction(this, tr("Mo&ve Notebook…"), u"moveNotebook"_s)),
      remove_(makeAction(this, {}, u"removeShelf"_s)) {
    connect(create_, &QAction::triggered, this, [this] { createNotebook(std::nullopt); });
    connect(createInside_, &QAction::triggered, this,
            [this] { createNotebook(sidebar_.chosen().scope.notebook); });
    connect(rename_, &QAction::triggered, this, [this] { rename(sidebar_.chosen()); });
    connect(move_, &QAction::triggered, this, [this] { pickParent(sidebar_.chosen().scope.notebook); });
    connect(remove_, &QAction::triggered, this, [this] {
        const Scope scope = sidebar_.chosen().scope;
        scope.section == Section::Tag ? changeTag(scope.tag, {}) : removeNotebook(scope.notebook);
    });
    connect(&sidebar, &Sidebar::notebookDropped, this, &ShelfActions::moveNotebook);
    connect(&sidebar, &Sidebar::shelfChosen, this, &ShelfActions::follow);
    auto* menu = new QMenu(&sidebar);
    menu->addActions(actions());
    connect(&sidebar, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint at) { menu->popup(sidebar_.viewport()->mapToGlobal(at)); });
    follow();
}

void ShelfActions::follow() {
    const Section section = sidebar_.chosen().scope.section;
    const bool isTag = section == Section::Tag;
    rename_->setText(isTag ? tr("Rena&me Tag…") : tr("Rena&me Notebook…"));
    remove_->setText(isTag ? tr("Remove Tag from All Notes") : tr("&Delete Notebook"));
    for (QAction* action : {createInside_, move_}) {
        action->setEnabled(section == Section::Notebook);
    }
    for (QAction* action : {rename_, remove_}) {
        action->setEnabled(isTag || section == Section::Notebook);
    }
}

void ShelfActions::askName(const QString& title, const QString& name,
                           const std::function<void(const QString&)>& named) {
    auto* dialog = new QInputDialog(editor_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName(u"askName"_s);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(name);
    dialog->resize(360, 0);
    connect(dialog, &QInputDialog::textValueSelected, this, [named](const QString& typed) {
        if (!typed.trimmed().isEmpty()) {
            named(typed);
        }
    });
    dialog->open();
}

void ShelfActions::createNotebook(const std::optional<DocumentId>& parent) {
    askName(tr("New Notebook"), {}, [this, parent](const QString& name) {
        change([=](StoreTransaction& store) { return Notebooks(store).findOrCreate(name, parent); },
               [this](const std::optional<DocumentId>& id) {
                   sidebar_.choose(id ? Scope::ofNotebook(*id) : Scope());
               });
    });
}

void ShelfActions::rename(const Shelf& shelf) {
    const Scope scope = shelf.scope;
    if (scope.section == Section::Tag) {
        askName(tr("Rename Tag"), shelf.name,
                [this, scope](const QString& name) { changeTag(scope.tag, name); });
        return;
    }
    askName(tr("Rename Notebook"), shelf.name, [this, scope](const QString& name) {
        change([=](StoreTransaction& store) { Notebooks(store).rename(scope.notebook, name); },
               [](Done /*renamed*/) {});
    });
}

void ShelfActions::pickParent(const DocumentId& notebook) {
    std::vector<Picker::Entry> entries{
        {tr("The top"), tr("Inside no other notebook"), [=, this] { moveNotebook(notebook, std::nullopt); }}};
    for (const NotebookPath& other : notebookPaths(sidebar_.shelves())) {
        if (other.id != notebook) {
            entries.push_back({other.path, tr("%Ln note(s)", nullptr, other.count),
                               [=, this] { moveNotebook(notebook, other.id); }});
        }
    }
    new Picker(
        tr("Move the notebook into"),
        [entries](const QString& typed, const Picker::Answer& answer) {
            answer(Picker::matching(entries, typed));
        },
        *editor_.window());
}

void ShelfActions::moveNotebook(const DocumentId& notebook, const std::optional<DocumentId>& parent) {
    change([=](StoreTransaction& store) { Notebooks(store).move(notebook, parent); }, [](Done /*moved*/) {});
}

void ShelfActions::removeNotebook(const DocumentId& notebook) {
    const auto hide = [notebook](StoreTransaction& store) {
        const std::vector<DocumentId> branch = Notebooks(store).branch(notebook);
        std::vector<DocumentId> notes;
        for (const DocumentId& each : branch) {
            Notebooks(store).setTrashed(each, true);
            std::ranges::copy(Shelves(store.sql).notesIn(Scope::ofNotebook(each)), std::back_inserter(notes));
        }
        return std::pair(branch, notes);
    };
    change(hide, [this](const auto& hidden) {
        const auto show = [branch = hidden.first](StoreTransaction& store) {
            for (const DocumentId& each : branch) {
                Notebooks(store).setTrashed(each, false);
            }
        };
        placeEach(
            hidden.second, [](Placement& note) { note.isTrashed = true; },
            [this, show](const std::vector<Moved>& moves) {
                emit noticed({Icon::Trash,
                              tr("The notebook was deleted, and %Ln note(s) moved to the trash.", nullptr,
                                 static_cast<int>(moves.size())),
                              tr("Undo"),
                              [=, this] { change(show, [=, this](Done /*shown*/) { putBack(moves); }); },
                              true});
            });
    });
}

void ShelfActions::changeTag(const QString& tag, const QString& to) {
    const auto move = [tag, to](Placement& note) {
        note.filing.tags.removeIf([&](const QString& each) { return nameKey(each) == nameKey(tag); });
        note.filing.tags += to;
    };
    const auto announce = [this, to](const std::vector<Moved>& moves) {
        const auto count = static_cast<int>(moves.size());
        offerUndo(to.isEmpty() ? tr("The tag was removed from %Ln note(s).", nullptr, count)
                               : tr("The tag was renamed in %Ln note(s).", nullptr, count),
                  moves);
        if (!to.isEmpty()) {
            sidebar_.choose(Scope::ofTag(to));
        }
    };
    change([tag](StoreTransaction& store) { return Library(store).notesTagged(tag); },
           [=, this](const std::vector<DocumentId>& notes) { placeEach(notes, move, announce); });
}

} // namespace satchel
