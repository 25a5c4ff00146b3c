#pragma once

#include "sync/store/revision.h"

namespace satchel {

// A document of the kind "file": a file of a vault or a linked folder that is no note. Notes link to it by
// its path. Other bytes or another path make another document, so that two versions never conflict.
struct KeptFile {
    static constexpr QLatin1StringView kind = "file"_L1;

    // None for a tombstone, a document of another kind, or a path that leads anywhere else.
    static std::optional<KeptFile> from(const Content& content);
    Content content() const;

    // The part of the path that lies within the notebook.
    QString pathInNotebook() const { return path.section(u'/', notebookDepth); }

    // From the top of the library, as it was when the file came.
    QString path;
    // The innermost notebook that it lay in, and which it follows. So many of the path's names stand for it.
    std::optional<DocumentId> notebook;
    int notebookDepth = 0;
    DocumentId attachment;
    BlobId blob;
    Time modified;
    // As NoteFile::collection.
    QString collection;
    // The file whose place it took.
    std::optional<DocumentId> replaces;
    bool isTrashed = false;
};

// For two devices' records of one file.
QJsonObject mergeKeptFiles(const std::optional<QJsonObject>& base, const QJsonObject& mine,
                           const QJsonObject& theirs);

} // namespace satchel
