#pragma once

#include "app/folder/folder_pass.h"
#include "app/folder/note_translator.h"

#include <variant>

namespace satchel {

// What has to happen to one document's file.
struct FileTask {
    // None for a file that is yet to be made.
    std::optional<LinkedFile> before;
    // None for one that is to be removed.
    std::optional<LinkedFile> after;
    // Nothing where it only moves.
    std::variant<std::monostate, QByteArray, Blob> content;
    Time modified;
    // It stays in the queue, since its text will change without a new version.
    bool isProvisional = false;
};

// What the plans of one pass have to know of each other.
struct PathClaims {
    // In the last round, no document waits for another to leave a path.
    bool isLastRound = false;
    // Those that have to give their paths up.
    std::set<DocumentId> yielding;
    // The keys of the paths that the tasks in hand lead to.
    QSet<QString> reserved;
};

// Works out the tasks for documents in the queue, within a transaction. It takes those out of the queue that
// need none.
class FilePlanner {
public:
    FilePlanner(StoreTransaction& store, FolderPass& pass, PathClaims& claims)
        : store_(store), pass_(pass), claims_(claims), files_(store, pass.link),
          translator_(store, pass.link) {}

    // `successors` is as wantedPaths() gives it.
    std::optional<FileTask> removal(const DocumentId& id,
                                    const std::function<std::vector<DocumentId>(const QString&)>& successors);
    std::optional<FileTask> placement(const DocumentId& id);

private:
    // None while it has to wait, or once it has turned out to be a twin.
    std::optional<QString> freePath(const DocumentId& id, const Revision& head, const QString& wanted,
                                    const std::optional<LinkedFile>& own);
    bool isTwinOf(const DocumentId& id, const Revision& head, const LinkedFile& holder);
    // It waits while the holder's own file is behind.
    void join(const DocumentId& id, const Revision& head, LinkedFile holder);
    bool dropsEqual(const DocumentId& id, const Revision& head, const DocumentId& holder);
    std::optional<FileTask> noteTask(FileTask task, const Revision& head);
    std::optional<FileTask> keptFileTask(FileTask task, const Revision& head);
    std::optional<FileTask> unlessDone(FileTask task);

    StoreTransaction& store_;
    FolderPass& pass_;
    PathClaims& claims_;
    LinkedFiles files_;
    NoteTranslator translator_;
};

} // namespace satchel
