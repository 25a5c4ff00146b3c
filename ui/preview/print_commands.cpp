#include "ui/preview/print_commands.h"

#include "app/index/note_index.h"
#include "ui/page/printing.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/pdf_file.h"

#include <QPageSetupDialog>
#include <QPrintDialog>
#include <QPrinter>

namespace satchel {

PrintCommands::PrintCommands(WindowContext& context) : QObject(&context), context_(context) {
    Commands& commands = context.commands();
    commands.add({u"pageSetup"_s, tr("Page Set&up…")}, this, [this] { setUpPage(); });
    commands.add({u"savePdf"_s, tr("Save as PD&F…"), {}, Context::ReadableNote}, this, [this] { savePdf(); });
    commands.add({u"print"_s, tr("&Print…"), {Qt::CTRL | Qt::ALT | Qt::Key_P}, Context::ReadableNote}, this,
                 [this] { print(); });
}

QPageLayout PrintCommands::page() const {
    constexpr qreal usualMargin = 20;
    // Margins that leave less would make endless pages.
    constexpr qreal leastRoom = 30;
    if (const auto& paper = context_.workspace().settings().paper) {
        const QSizeF size = paper->millimetres;
        const bool isLandscape = size.width() > size.height();
        QPageLayout chosen(QPageSize(isLandscape ? size.transposed() : size, QPageSize::Millimeter),
                           isLandscape ? QPageLayout::Landscape : QPageLayout::Portrait, paper->margins,
                           QPageLayout::Millimeter);
        if (chosen.isValid() &&
            std::min(chosen.paintRect().width(), chosen.paintRect().height()) >= leastRoom) {
            return chosen;
        }
    }
    const bool usesLetter = QLocale().measurementSystem() == QLocale::ImperialUSSystem ||
                            QLocale().territory() == QLocale::Canada;
    return {QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait,
            QMarginsF() + usualMargin, QPageLayout::Millimeter};
}

void PrintCommands::keep(const QPageLayout& page) {
    context_.workspace().changeSettings([&page](Settings& settings) {
        settings.paper = {page.fullRect(QPageLayout::Millimeter).size(),
                          page.margins(QPageLayout::Millimeter)};
    });
}

void PrintCommands::setUpPage() {
    const auto printer = std::make_shared<QPrinter>();
    printer->setPageLayout(page());
    auto* dialog = new QPageSetupDialog(printer.get(), &context_.window());
    dialog->setObjectName(u"pageSetupDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, printer] { keep(printer->pageLayout()); });
    dialog->open();
}

void PrintCommands::savePdf() {
    const NoteText text = withoutComments(context_.note().text());
    const QString title = displayTitle(text);
    askWhereToSave(&context_.window(), tr("Save as PDF"), title + ".pdf"_L1,
                   [=, this, id = context_.note().id()](const QString& path) {
                       const auto write = [path, title, layout = page()](const PrintedNote& note) -> Status {
                           return saveFile(path, pdfOf(title, layout, [&note](QPagedPaintDevice* device) {
                                               printNote(note, *device);
                                           }));
                       };
                       render(id, text, write, savedNotice(path));
                   });
}

void PrintCommands::print() {
    const NoteText text = withoutComments(context_.note().text());
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(displayTitle(text));
    printer->setPageLayout(page());
    auto* dialog = new QPrintDialog(printer.get(), &context_.window());
    dialog->setObjectName(u"printDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, qOverload<>(&QDialog::accepted), this, [=, this, id = context_.note().id()] {
        const auto send = [printer](const PrintedNote& note) -> Status {
            return printPages(
                *printer, [&note](QPagedPaintDevice* device) { printNote(note, *device); }, Readers::Usual,
                tr("The note could not be printed. Check the printer."));
        };
        render(id, text, send,
               {.icon = Icon::Check, .text = tr("Sent to the printer."), .dismissible = true});
    });
    dialog->open();
}

void PrintCommands::render(const DocumentId& id, const NoteText& text, const Output& output,
                           const Notice& done) {
    const auto renderWith = [=, this](const op::Embedded& embedded) {
        background_.run(
            [output, note = PrintedNote{id, text, embedded, context_.editor().body().font()}] {
                return output(note);
            },
            context_.unlessFailed([this, done](Done /*written*/) { context_.notify(done); }));
    };
    context_.notify({.icon = Icon::Waiting, .text = tr("Laying out the pages…"), .dismissible = true});
    // A note that cannot be saved can still be printed.
    context_.trySaving(
        [=, this](const Status& /*saved*/) { context_.read(op::findEmbedded(id, text.body), renderWith); });
}

} // namespace satchel
