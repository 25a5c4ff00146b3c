#include "ui/transfer/export_commands.h"

#include "app/workspace/report_words.h"
#include "ui/locks/lock_access.h"
#include "ui/sidebar/sidebar.h"
#include "ui/transfer/report_dialog.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

#include <QDesktopServices>
#include <QMessageBox>
#include <QPushButton>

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

ExportSource ExportCommands::sourceWith(const KeyRing& lockKeys) const {
    return {context_.workspace().profile().database(), lockKeys};
}

void ExportCommands::exportMany(const std::optional<DocumentId>& notebook, const QString& name) {
    const auto chooseFolder = [=, this](const ExportSource& source) {
        QFileDialog* dialog = makeFolderDialog(&context_.window(), tr("Export to a New Folder In"));
        connect(dialog, &QFileDialog::fileSelected, this,
                [=, this](const QString& parent) { run(notesExport(source, notebook, parent, name)); });
        dialog->open();
    };
    context_.read(op::countLockedNotes(notebook), [this, chooseFolder](int count) {
        count == 0 ? chooseFolder(sourceWith({})) : askAboutLocked(count, chooseFolder);
    });
}

void ExportCommands::askAboutLocked(int count, const std::function<void(const ExportSource&)>& proceed) {
    QMessageBox* box =
        makeMessageBox(&context_.window(), tr("Export %Ln locked note(s) too?", nullptr, count),
                       tr("Anyone who can open the exported files can read them."));
    QPushButton* leave = box->addButton(tr("Leave Out"), QMessageBox::AcceptRole);
    QPushButton* include = box->addButton(tr("Export Too"), QMessageBox::DestructiveRole);
    box->addButton(QMessageBox::Cancel);
    leave->setObjectName(u"leaveLockedOut"_s);
    include->setObjectName(u"exportLocked"_s);
    box->setDefaultButton(leave);
    connect(leave, &QPushButton::clicked, this, [this, proceed] { proceed(sourceWith({})); });
    connect(include, &QPushButton::clicked, this, [this, proceed] {
        withLockedNotesOpen(context_,
                            [this, proceed] { proceed(sourceWith(context_.library().lockKeys())); });
    });
    box->open();
}

void ExportCommands::exportOpenNote(NoteFormat format) {
    if (context_.note().isUntouchedBlank()) {
        context_.report({Cause::NotFound, tr("This note is empty.")});
    } else if (context_.note().state().isLocked) {
        confirm(&context_.window(), tr("Export this locked note?"),
                tr("Anyone who can open the exported files can read them."), tr("Export"),
                [this, format] { withNoteReadable(context_, [this, format] { askWhereTo(format); }); });
    } else {
        askWhereTo(format);
    }
}

void ExportCommands::askWhereTo(NoteFormat format) {
    const NoteBuffer& note = context_.note();
    const ExportSource source = sourceWith(note.state().isLocked ? context_.library().lockKeys() : KeyRing());
    const QString name = format == NoteFormat::Html ? displayTitle(withoutComments(note.text())) + ".html"_L1
                                                    : displayTitle(note.text()) + ".md"_L1;
    askWhereToSave(&context_.window(), tr("Export Note"), name,
                   [this, format, source, id = note.id()](const QString& path) {
                       run(noteExport(source, id, path, format));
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
