#pragma once

#include "app/folder/folder_changes.h"
#include "app/folder/note_translator.h"
#include "app/folder/twins.h"
#include "app/library/attachments.h"

namespace satchel {

struct ReadNote {
    ChangedFile file;
    FileDigest digest;
    DecodedText decoded;
};

// Makes the library's side of a file that has been read, within a transaction.
class FileIntake {
public:
    // Redundant is for the copy that a sync service makes of a file, if the note has had its text.
    enum class Outcome { Unchanged, Changed, Redundant };

    // `wanted` is as wantedPaths() gives it.
    FileIntake(StoreTransaction& store, const FolderLink& link, const std::multimap<QString, DocumentId>& wanted)
        : store_(store), link_(link), wanted_(wanted), files_(store, link), translator_(store, link) {}

    Outcome takeNote(const ReadNote& read);
    Outcome takeKeptFile(const ChangedFile& read, const BlobDraft& draft);

private:
    Outcome addNote(const ReadNote& read);
    Outcome changeNote(const ReadNote& read, LinkedFile& file, const Revision& agreed);
    bool isRedundantCopy(const QString& path, const Note& note);
    // The documents without a file that belong at the path.
    std::vector<DocumentId> waitingFor(const QString& path);
    std::optional<DocumentId> knownFile(const QString& path, const FileDigest& digest);
    void followReplacement(const KeptFile& former, const Attachment& attachment);

    StoreTransaction& store_;
    const FolderLink& link_;
    const std::multimap<QString, DocumentId>& wanted_;
    LinkedFiles files_;
    NoteTranslator translator_;
};

} // namespace satchel
