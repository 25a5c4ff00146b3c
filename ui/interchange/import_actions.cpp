#include "ui/interchange/import_actions.h"

#include "app/interchange/report_words.h"
#include "ui/editor/editor_pane.h"
#include "ui/interchange/report_dialog.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

#include <QDropEvent>
#include <QMimeData>

namespace satchel {

ImportActions::ImportActions(Workspace& workspace, EditorPane& editor)
    : LibraryActions(workspace, editor), files_(makeAction(this, tr("&Files…"), u"importFiles"_s)),
      folder_(makeAction(this, tr("F&older or Obsidian Vault…"), u"importFolder"_s)),
      outcome_(new Banner(u"imported"_s)), progress_(new ProgressBanner(u"importing"_s)) {
    editor.addFooter(progress_.get());
    editor.addFooter(outcome_);
    editor.window()->setAcceptDrops(true);
    editor.window()->installEventFilter(this);
    editor.body().viewport()->installEventFilter(this);

    const auto importFrom = [this](QFileDialog* dialog) {
        connect(dialog, &QDialog::accepted, this, [this, dialog] { begin(dialog->selectedFiles()); });
        dialog->open();
    };
    connect(files_, &QAction::triggered, this, [this, importFrom] {
        QFileDialog* dialog = makeFileDialog(editor_.window(), tr("Import"));
        dialog->setFileMode(QFileDialog::ExistingFiles);
        dialog->setNameFilters(
            {tr("Notes and exports") + " (*.md *.markdown *.txt *.enex *.jex *.zip *.tgz *.json)"_L1,
             tr("All files") + " (*)"_L1});
        importFrom(dialog);
    });
    connect(folder_, &QAction::triggered, this,
            [this, importFrom] { importFrom(makeFolderDialog(editor_.window(), tr("Import"))); });
}

bool ImportActions::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
        event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = *static_cast<QDropEvent*>(event);
    const QList<QUrl> urls = drop.mimeData()->urls();
    if (urls.isEmpty() || !std::ranges::all_of(urls, &QUrl::isLocalFile)) {
        return false;
    }
    QStringList paths;
    std::ranges::transform(urls, std::back_inserter(paths), &QUrl::toLocalFile);
    // On the note's text, other files are attachments.
    if (watched != editor_.window() && !std::ranges::all_of(paths, looksLikeNotes)) {
        return false;
    }
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event->type() == QEvent::Drop) {
        begin(paths);
    }
    return true;
}

SharedLibrary ImportActions::library() const {
    return {workspace_.profile().database(),
            std::bind_front(&LibraryThread::writeAndWait, &workspace_.library())};
}

void ImportActions::begin(const QStringList& paths) {
    background_.run(
        [paths, into = library(), progress = progress_->begin(tr("Importing… %1%"))] {
            return importNotes(paths, into, *progress);
        },
        std::bind_front(&ImportActions::conclude, this));
}

void ImportActions::conclude(const ImportReport& report) {
    const QString summary = summaryOf(report) + (report.failure ? u' ' + report.failure->message : QString());
    std::function<void()> takeBack;
    if (report.imported > 0) {
        takeBack = [this, id = report.id] { undo(id); };
    }
    if (report.problems.empty()) {
        outcome_->setNotice(Notice{report.failure ? Icon::Warning : Icon::Check, summary,
                                   takeBack ? tr("Undo") : QString(), takeBack, true});
    } else if (report.problems.size() == 1 && !report.foundNotes()) {
        outcome_->setNotice(
            Notice{.text = u"%1: %2"_s.arg(report.problems.front().item, report.problems.front().reason),
                   .dismissible = true});
    } else {
        const auto show = [=, this, problems = report.problems] {
            // The report can be read again for as long as the import can be undone.
            outcome_->show();
            (new ReportDialog(tr("Import Report"), summary, problems, takeBack, editor_.window()))->show();
        };
        outcome_->setNotice(Notice{Icon::Warning, summary, tr("Show Report"), show, true});
    }
}

void ImportActions::undo(const ImportId& id) {
    outcome_->setNotice(std::nullopt);
    // So that a note which has just been typed in counts as changed.
    afterSaving([this, id] {
        background_.run(
            [id, from = library(), progress = progress_->begin(tr("Undoing the import… %1%"))] {
                return undoImport(id, from, *progress);
            },
            unlessFailed([this](const UndoneImport& undone) {
                outcome_->setNotice(
                    Notice{.icon = Icon::Check, .text = summaryOf(undone), .dismissible = true});
            }));
    });
}

} // namespace satchel
