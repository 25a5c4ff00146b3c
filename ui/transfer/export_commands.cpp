#include "ui/transfer/export_commands.h"

#include "app/workspace/report_words.h"
#include "ui/sidebar/sidebar.h"
#include "ui/transfer/report_dialog.h"
#include "ui/widgets/file_dialogs.h"

#include <QDesktopServices>

namespace satchel {

ExportCommands::ExportCommands(WindowContext& context, const Sidebar& sidebar)
    : QObject(&context), context_(context), progress_(context.addProgressBanner(u"exporting"_s)) {
    Commands& commands = context.commands();
    commands.add({u"exportAll"_s, tr("&Everything as Markdown…")}, this, [this] {
        exportMany(std::nullopt, u"Satchel "_s + QDate::currentDate().toString(Qt::ISODate));
    });
    commands.add({u"exportNotebook"_s, tr("Note&book as Markdown…"), {}, Context::Notebook}, this,
                 [this, &sidebar] { exportMany(sidebar.chosen().scope.notebook, sidebar.chosen().name); });
    commands.add({u"exportMarkdown"_s, tr("Note as &Markdown…")}, this,
                 [this] { exportOpenNote(NoteFormat::Markdown); });
    commands.add({u"exportHtml"_s, tr("Note as &HTML…")}, this, [this] { exportOpenNote(NoteFormat::Html); });
    lastReport_ = commands.add({u"lastExportReport"_s, tr("Last &Report…")}, this, [this] { showReport_(); });
    lastReport_->setEnabled(false);
}

void ExportCommands::exportMany(const std::optional<DocumentId>& notebook, const QString& name) {
    QFileDialog* dialog = makeFolderDialog(&context_.window(), tr("Export to a New Folder In"));
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& parent) {
        run(notesExport(context_.workspace().profile().database(), notebook, parent, name));
    });
    dialog->open();
}

void ExportCommands::exportOpenNote(NoteFormat format) {
    NoteBuffer& note = context_.note();
    if (note.isUntouchedBlank()) {
        context_.report({Cause::NotFound, tr("This note is empty.")});
        return;
    }
    const QString name = format == NoteFormat::Html ? displayTitle(withoutComments(note.text())) + ".html"_L1
                                                    : displayTitle(note.text()) + ".md"_L1;
    askWhereToSave(&context_.window(), tr("Export Note"), name,
                   [this, format, id = note.id()](const QString& path) {
                       run(noteExport(context_.workspace().profile().database(), id, path, format));
                   });
}

void ExportCommands::run(const ExportJob& job) {
    const auto conclude = [this](const ExportReport& done) {
        const QString summary = summaryOf(done);
        showReport_ = [=, this] {
            (new ReportDialog(tr("Export Report"), summary, done.problems, {}, &context_.window()))->show();
        };
        lastReport_->setEnabled(true);
        if (done.problems.empty()) {
            context_.notify(
                {Icon::Check, summary, tr("Open Folder"),
                 [folder = done.folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }, true});
        } else {
            context_.notify({Icon::Warning, summary, tr("Show Report"), showReport_, true});
        }
    };
    context_.afterSaving([=, this] {
        background_.run([job, progress = progress_->begin(tr("Exporting… %1%"))] { return job(*progress); },
                        context_.unlessFailed(conclude));
    });
}

} // namespace satchel
