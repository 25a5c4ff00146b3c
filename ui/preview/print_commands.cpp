#include "ui/preview/print_commands.h"

#include "app/index/note_index.h"
#include "ui/preview/rendered_note.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/pdf_file.h"

#include <QPrintDialog>
#include <QPrinter>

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

PrintCommands::PrintCommands(WindowContext& context) : QObject(&context), context_(context) {
    Commands& commands = context.commands();
    commands.add({u"savePdf"_s, tr("Save as PD&F…")}, this, [this] { savePdf(); });
    commands.add({u"print"_s, tr("&Print…"), {Qt::CTRL | Qt::ALT | Qt::Key_P}}, this, [this] { print(); });
}

void PrintCommands::savePdf() {
    const NoteText text = withoutComments(context_.note().text());
    const QString title = displayTitle(text);
    askWhereToSave(&context_.window(), tr("Save as PDF"), title + ".pdf"_L1, [=, this](const QString& path) {
        const auto write = [path, title](const RenderedNote& note) -> Status {
            const auto paint = [&note](QPagedPaintDevice* device) { note.print(device); };
            return saveFile(path, pdfOf(title, usualPage(), paint));
        };
        render(text, usualPage(), write, savedNotice(path));
    });
}

void PrintCommands::print() {
    const NoteText text = withoutComments(context_.note().text());
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(displayTitle(text));
    auto* dialog = new QPrintDialog(printer.get(), &context_.window());
    dialog->setObjectName(u"printDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, qOverload<>(&QDialog::accepted), this, [=, this] {
        const auto send = [printer](const RenderedNote& note) -> Status {
            return printPages(
                *printer, [&note](QPagedPaintDevice* device) { note.print(device); }, Readers::Usual,
                tr("The note could not be printed. Check the printer."));
        };
        render(text, printer->pageLayout(), send,
               {.icon = Icon::Check, .text = tr("Sent to the printer."), .dismissible = true});
    });
    dialog->open();
}

void PrintCommands::render(const NoteText& text, const QPageLayout& page, const Output& output,
                           const Notice& done) {
    QFont font = context_.editor().body().font();
    font.setPointSizeF(printedPoints);
    const RenderedNote::Look look{font, lightColors(), roomOn(page)};
    const auto renderWith = [=, this](const op::FoundAttachments& attachments) {
        const auto work = [=] {
            RenderedNote note(text, withPictureSizes(attachments), look);
            note.setPictureSource(
                [](const QString& path, QSize size) { return decodePicture(path, size * sharpness); });
            return output(note);
        };
        background_.run(work,
                        context_.unlessFailed([this, done](Done /*written*/) { context_.notify(done); }));
    };
    context_.notify({.icon = Icon::Waiting, .text = tr("Laying out the pages…"), .dismissible = true});
    context_.read(op::findAttachments(attachmentsIn(text.body)), renderWith);
}

} // namespace satchel
