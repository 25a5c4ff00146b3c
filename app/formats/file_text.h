#pragma once

#include "app/library/folder_layout.h"

#include <functional>

// A note as the text of its file, with no more front matter than it needs, and back.
namespace satchel {

// The path of an attachment's file. None leaves its links as they are.
using AttachmentPath = std::function<std::optional<QString>(const DocumentId&)>;
// The other way.
using AttachmentAt = std::function<std::optional<DocumentId>(const QString& path)>;

// `path` is that of the note's own file. Each undoes the other.
QString withAttachmentPaths(const QString& body, const QString& path, const AttachmentPath& pathOf);
QString withAttachmentIds(const QString& text, const QString& path, const AttachmentAt& attachmentAt);

// The body, with the title, the tags and the pin where it and the path do not tell them.
QString fileTextOf(const Note& note, const QString& path, const FolderLayout& layout);

struct FilePlace {
    QString path;
    // Without what Satchel has added to the name because another file had it.
    QString meant;
};

// The note after its file has changed. `text` has the ids of its attachments. The notebook is left as it is.
Note withFileText(const Note& note, const FilePlace& former, const FilePlace& place, const QString& text,
                  const FolderLayout& layout);

} // namespace satchel
