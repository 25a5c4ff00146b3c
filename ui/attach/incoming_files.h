#pragma once

#include "app/library/attachment_files.h"

#include <QImage>

class QMimeData;

namespace satchel {

// Something that is about to be attached.
struct IncomingFile {
    QString name;
    // A file's path, or what the clipboard held.
    std::variant<QString, QByteArray, QImage> source;
};

std::vector<IncomingFile> incomingFiles(const QStringList& paths);
// None where the data is text, and belongs in the note as that. The note has room for so many characters.
std::vector<IncomingFile> incomingFiles(const QMimeData& data, qsizetype room);

// These wait for the disk.
// The size of the files among them, or why one cannot be attached.
Result<qint64> checkAttachable(const std::vector<IncomingFile>& files);
// Finishes the draft. False if it was cancelled.
Result<bool> copyIn(const IncomingFile& file, AttachmentDraft& draft, const CopyProgress& progress);

} // namespace satchel
