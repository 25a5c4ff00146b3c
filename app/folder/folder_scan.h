#pragma once

#include "app/formats/problem.h"
#include "app/profile/progress.h"
#include "sync/support/environment.h"

#include <QHash>

#include <functional>

namespace satchel {

// What the disk says of a file without its being read.
struct FileFacts {
    // Changes with every write. Never 0.
    qint64 stamp = 0;
    qint64 size = 0;
    Time modified;
    // When it was last touched in any way, which no program can set.
    Time touched;
};

// None unless it is an ordinary file.
std::optional<FileFacts> factsOf(const QString& path);

// Whether a linked folder leaves it alone: what is hidden, and the scratch files of editors.
bool isIgnoredPath(const QString& path);

struct FolderScan {
    // Whether nothing is known of what lies at that path.
    bool hides(const QString& path) const;

    QHash<QString, FileFacts> files;
    // Links, and folders that cannot be read.
    QStringList passedOver;
    std::vector<ItemProblem> problems;
};

// Is told each folder's whole path before it is listed, so that no change after that can be missed.
using FolderVisitor = std::function<void(const QString&)>;

// Lists the files at and below these paths. It follows no link, and opens no file.
FolderScan scanFolder(const QString& root, const QStringList& paths, const FolderVisitor& visit,
                      const Progress& progress);

// The first of the folders above the path that is a link or no folder.
std::optional<QString> obstacleAbove(const QString& root, const QString& path);

} // namespace satchel
