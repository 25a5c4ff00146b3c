#include "ui/widgets/pdf_file.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QPrinter>

namespace satchel {

QByteArray pdfOf(const QString& title, const QPageLayout& page, const PaintPages& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setPageLayout(page);
    pdf.setTitle(title);
    pdf.setCreator(u"Satchel"_s);
    paint(&pdf);
    return buffer.data();
}

Status printPages(QPrinter& printer, const PaintPages& paint, Readers readers, const QString& failure) {
    if (printer.outputFormat() == QPrinter::PdfFormat && !printer.outputFileName().isEmpty()) {
        const auto paintChosenPages = [&](QPagedPaintDevice* device) {
            device->setPageRanges(printer.pageRanges());
            paint(device);
        };
        return saveFile(printer.outputFileName(),
                        pdfOf(printer.docName(), printer.pageLayout(), paintChosenPages), readers);
    }
    paint(&printer);
    return printer.printerState() == QPrinter::Error ? Error{Cause::Storage, failure} : Status(Done{});
}

} // namespace satchel
