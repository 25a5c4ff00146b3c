#pragma once

#include "app/folder/folder_disk.h"
#include "app/text/text_form.h"
#include "sync/store/store.h"

namespace satchel {

// A folder that this profile keeps equal to its library, or to one note.
struct FolderLink {
    bool operator==(const FolderLink&) const = default;

    qint64 id = 0;
    QString path;
    std::optional<DocumentId> note;
};

// The library's own comes first.
std::vector<FolderLink> activeLinks(Transaction& sql);
// Lets go of the versions that files of this document once held, unless a file that is linked has one now.
void forgetPastFiles(Transaction& sql, const DocumentId& document);
std::optional<FolderLink> libraryLink(Transaction& sql);

// The last state that a file and its document had in common.
struct LinkedFile {
    // Stored, so the numbers never change.
    enum class State {
        Present = 0,
        // Its first write has begun.
        Coming = 1,
        // Its note is in the trash, and comes back if the file does.
        Gone = 2,
    };

    // For the last texts, paths and times that the file has had.
    void remember(const QString& trait);
    bool hasHad(const QString& trait) const;

    DocumentId document;
    State state = State::Present;
    QString path;
    qint64 stamp = 0;
    FileDigest digest;
    // The version that the file holds, and that a change to the file is merged against.
    std::optional<RevisionId> revision;
    // That version's path and text as Satchel would write them. The file is left alone until either differs.
    QString wanted;
    FileDigest shown;
    TextForm form;
    // A write that has begun, and may have been done before a crash.
    FileDigest nextDigest;
    std::optional<RevisionId> nextRevision;
    // Short digests of those.
    QStringList past;
};

// The tables of one link, within a transaction.
class LinkedFiles {
public:
    LinkedFiles(StoreTransaction& store, const FolderLink& link) : store_(store), link_(link) {}

    std::optional<LinkedFile> find(const DocumentId& document);
    // Those in that state whose paths have this one's key.
    std::vector<LinkedFile> withKeyOf(const QString& path,
                                      LinkedFile::State state = LinkedFile::State::Present);
    std::vector<LinkedFile> all(LinkedFile::State state);
    // Those that belong at this path, and have another.
    std::vector<DocumentId> displacedFrom(const QString& path);
    int count();
    // The path and the stamp of each present file at and below the path.
    void forEachBelow(const QString& path,
                      const std::function<void(const QString&, qint64, const DocumentId&)>& visit);

    // It holds the file's versions in the history.
    void save(const LinkedFile& file);
    void remove(const DocumentId& document);
    void removeAll();

    // The queue has the documents whose files may be out of date.
    bool hasUnqueuedChanges();
    void queueChanges();
    void queue(const DocumentId& document);
    void dequeue(const DocumentId& document);
    bool isQueued(const DocumentId& document);
    // Notes from files first, and then the oldest.
    std::vector<DocumentId> queued();

private:
    std::vector<DocumentId> unqueuedChanges();

    StoreTransaction& store_;
    const FolderLink& link_;
};

} // namespace satchel
