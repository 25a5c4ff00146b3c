#include "ui/interchange/export_actions.h"

#include "app/interchange/export_folder.h"
#include "app/interchange/report_words.h"
#include "app/library/note_kinds.h"
#include "ui/editor/editor_pane.h"
#include "ui/interchange/report_dialog.h"
#include "ui/organise/sidebar.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

#include <QDesktopServices>

namespace satchel {

ExportActions::ExportActions(Workspace& workspace, EditorPane& editor, const Sidebar& sidebar)
    : LibraryActions(workspace, editor),
      everything_(makeAction(this, tr("&Everything as Markdown…"), u"exportAll"_s)),
      notebook_(makeAction(this, tr("Note&book as Markdown…"), u"exportNotebook"_s)),
      markdown_(makeAction(this, tr("Note as &Markdown…"), u"exportMarkdown"_s)),
      html_(makeAction(this, tr("Note as &HTML…"), u"exportHtml"_s)),
      progress_(new ProgressBanner(u"exporting"_s)) {
    editor.addFooter(progress_.get());
    const auto follow = [this](const Shelf& shelf) {
        notebook_->setEnabled(shelf.scope.section == Section::Notebook);
    };
    follow(sidebar.chosen());
    connect(&sidebar, &Sidebar::shelfChosen, this, follow);

    connect(everything_, &QAction::triggered, this,
            [this] { exportMany(std::nullopt, u"Satchel "_s + QDate::currentDate().toString(Qt::ISODate)); });
    connect(notebook_, &QAction::triggered, this,
            [this, &sidebar] { exportMany(sidebar.chosen().scope.notebook, sidebar.chosen().name); });
    connect(markdown_, &QAction::triggered, this, [this] { exportOpenNote(NoteFormat::Markdown); });
    connect(html_, &QAction::triggered, this, [this] { exportOpenNote(NoteFormat::Html); });
}

void ExportActions::exportMany(const std::optional<DocumentId>& notebook, const QString& name) {
    QFileDialog* dialog = makeFolderDialog(editor_.window(), tr("Export to a New Folder In"));
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& parent) {
        run([=](Store& store, Progress& progress) {
            return exportNotes(store, notebook, QDir(parent).filePath(ExportFolder(parent).claim({}, name)),
                               progress);
        });
    });
    dialog->open();
}

void ExportActions::exportOpenNote(NoteFormat format) {
    NoteSession& note = *editor_.session();
    if (note.isUntouchedBlank()) {
        report({Cause::NotFound, tr("This note is empty.")});
        return;
    }
    const QString name = displayTitle(note.text()) + (format == NoteFormat::Html ? ".html"_L1 : ".md"_L1);
    askWhereToSave(
        editor_.window(), tr("Export Note"), name, [this, format, id = note.id()](const QString& path) {
            run([=](Store& store, Progress& /*progress*/) { return exportNote(store, id, path, format); });
        });
}

void ExportActions::run(const Export& work) {
    const auto conclude = [this](const ExportReport& done) {
        const QString summary = summaryOf(done);
        if (done.problems.empty()) {
            emit noticed({Icon::Check, summary, tr("Open Folder"),
                          [folder = done.folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); },
                          true});
        } else {
            const auto show = [=, this] {
                (new ReportDialog(tr("Export Report"), summary, done.problems, {}, editor_.window()))->show();
            };
            emit noticed({Icon::Warning, summary, tr("Show Report"), show, true});
        }
    };
    afterSaving([=, this] {
        // On a connection of its own, which holds up no save.
        const auto write = [work, database = workspace_.profile().database(),
                            progress = progress_->begin(tr("Exporting… %1%"))] {
            auto store = Store::open(database, noteKinds());
            return store ? work(*store, *progress) : store.error();
        };
        background_.run(write, unlessFailed(conclude));
    });
}

} // namespace satchel
