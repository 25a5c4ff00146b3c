#pragma once

#include "sync/support/output_file.h"

#include <QPagedPaintDevice>

#include <functional>

class QPrinter;

// Qt reports no failure to write a PDF, so each is made in memory.
namespace satchel {

using PaintPages = std::function<void(QPagedPaintDevice*)>;

QByteArray pdfOf(const QString& title, const QPageLayout& page, const PaintPages& paint);

// On paper, or to the file that was chosen in the print dialog. `failure` is the message for a printer's.
Status printPages(QPrinter& printer, const PaintPages& paint, Readers readers, const QString& failure);

} // namespace satchel
