#include "ui/preview/print_actions.h"

#include "ui/editor/editor_pane.h"
#include "ui/preview/rendered_note.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QSaveFile>

namespace satchel {
namespace {

constexpr qreal printedPoints = 10.5;
// Pictures are laid out at a screen's resolution, and printed at three times that.
constexpr int layoutDpi = 96;
constexpr int sharpness = 3;

QPageLayout usualPage() {
    const bool usesLetter = QLocale().measurementSystem() == QLocale::ImperialUSSystem ||
                            QLocale().territory() == QLocale::Canada;
    return {QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait, {}};
}

QSize roomOn(const QPageLayout& page) {
    // QTextDocument keeps 2 cm free on each side.
    constexpr int margins = layoutDpi * 17 / 10;
    return page.paintRectPixels(layoutDpi).size() - QSize(margins, margins + layoutDpi / 2);
}

} // namespace

PrintActions::PrintActions(Workspace& workspace, EditorPane& editor)
    : LibraryActions(workspace, editor), savePdf_(makeAction(this, tr("Save as PD&F…"), u"savePdf"_s)),
      print_(makeAction(this, tr("&Print…"), u"print"_s, {Qt::CTRL | Qt::ALT | Qt::Key_P})) {
    connect(savePdf_, &QAction::triggered, this, &PrintActions::savePdf);
    connect(print_, &QAction::triggered, this, &PrintActions::print);
}

void PrintActions::savePdf() {
    const NoteText text = editor_.session()->text();
    const QString title = displayTitle(text);
    askWhereToSave(editor_.window(), tr("Save as PDF"), title + ".pdf"_L1, [=, this](const QString& path) {
        const auto write = [path, title](const RenderedNote& note) -> Status {
            QSaveFile file(path);
            if (!file.open(QIODevice::WriteOnly)) {
                return cannotWrite(path, file.errorString());
            }
            QPdfWriter pdf(&file);
            pdf.setPageLayout(usualPage());
            pdf.setTitle(title);
            pdf.setCreator(u"Satchel"_s);
            note.print(&pdf);
            return file.commit() ? Status(Done{}) : cannotWrite(path, file.errorString());
        };
        render(text, usualPage(), write, savedNotice(path));
    });
}

void PrintActions::print() {
    const NoteText text = editor_.session()->text();
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(displayTitle(text));
    auto* dialog = new QPrintDialog(printer.get(), editor_.window());
    dialog->setObjectName(u"printDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, qOverload<>(&QDialog::accepted), this, [=, this] {
        const auto send = [printer](const RenderedNote& note) -> Status {
            note.print(printer.get());
            if (printer->printerState() == QPrinter::Error) {
                return Error{Cause::Storage, tr("The note could not be printed. Check the printer.")};
            }
            return Done{};
        };
        render(text, printer->pageLayout(), send,
               {.icon = Icon::Check, .text = tr("Sent to the printer."), .dismissible = true});
    });
    dialog->open();
}

void PrintActions::render(const NoteText& text, const QPageLayout& page, const Output& output,
                          const Notice& done) {
    QFont font = editor_.body().font();
    font.setPointSizeF(printedPoints);
    const RenderedNote::Look look{font, lightColors(), roomOn(page)};
    const auto renderWith = [=, this](const ShownAttachments& attachments) {
        const auto work = [=] {
            RenderedNote note(text, withPictureSizes(attachments), look);
            note.setPictureSource(
                [](const QString& path, QSize size) { return decodePicture(path, size * sharpness); });
            return output(note);
        };
        background_.run(work, unlessFailed([this, done](Done /*written*/) { emit noticed(done); }));
    };
    emit noticed({.icon = Icon::Waiting, .text = tr("Laying out the pages…"), .dismissible = true});
    workspace_.library().read(
        [text](StoreTransaction& store) { return lookUpAttachments(store, attachmentsIn(text.body)); }, this,
        unlessFailed(renderWith));
}

} // namespace satchel
