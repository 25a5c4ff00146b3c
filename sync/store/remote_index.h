#pragma once

#include "sync/store/remote_binding.h"

namespace satchel {

// Stored, so the numbers never change.
enum class FileKind { Marker = 0, Key = 1, PlainBatch = 2, SealedBatch = 3, Complaint = 4, Temporary = 5 };

// Stored, so the numbers never change. The revisions of the first two count as being on the remote.
enum class FileState {
    // By this device, and not read back yet.
    Written = 0,
    Read = 1,
    Unread = 2,
    // Listed, but could not be fetched.
    Failed = 3,
    // Its bytes are not what its name says. It may be half-copied.
    Damaged = 4,
    // Unencrypted or under a retired key, in an encrypted library.
    Unprotected = 5,
    // Forged, under an unknown key, or from a newer version.
    Refused = 6,
    Gone = 7,
};

struct RemoteFile {
    // From the library's folder.
    QString path;
    FileKind kind = FileKind::Marker;
    qint64 size = 0;
    // Changes when the file does, as far as the storage notices. Empty until it has been listed.
    QString stamp;
    FileState state = FileState::Unread;
    // A key file's text, or why the file was not taken in.
    QString note;
    // When it was first listed, or for a batch, when it was written.
    Time since;
    // Of a sealed batch, where it is known.
    KeyId key;

    bool isLive() const { return state <= FileState::Read; }
    bool isBatch() const { return kind == FileKind::PlainBatch || kind == FileKind::SealedBatch; }
};

// What one file holds of one document.
struct Holding {
    DocumentId document;
    // Every node of the graph.
    RevisionIds nodes;
    // Those that come with their payload.
    RevisionIds bodies;
    // Parents that it names, and leaves to other files.
    RevisionIds needs;
    qint64 bodyBytes = 0;
};

// What is remembered of the folder as a whole.
struct FolderMemory {
    static constexpr QLatin1StringView noLibrary = "no library"_L1;

    // Of the signs in the top folder that the packs have changed, when they were last listed. It is
    // `noLibrary` if a local folder then held none of the library's files.
    QString packsStamp;
    Time packsListed;
    QString blobsStamp;
    // This device has changed the packs, and has yet to renew the marker.
    bool owesMarker = false;
    // Files have come or gone since losses were last looked for.
    bool isUnjudged = false;

    bool operator==(const FolderMemory&) const = default;
};

// The files of a WebDAV or folder remote, and the revisions in each, as this device last saw them.
class RemoteIndex {
public:
    explicit RemoteIndex(StoreTransaction& store) : store_(store) {}

    static void createTables(Transaction& sql);

    FolderMemory memory();
    void remember(const std::function<void(FolderMemory&)>& change);

    // In order of path.
    std::vector<RemoteFile> files();
    // Writes only if something differs. What the file was known to hold stays.
    void save(const RemoteFile& file);
    void record(const RemoteFile& file, const std::vector<Holding>& holdings);
    void forget(const QString& path);

    std::vector<Holding> holdingsOf(const QString& path);
    bool hasHoldings(const QString& path);
    // Over all the live files.
    Holding liveHolding(const DocumentId& document);
    // The live files with a payload of the document that its purge is to remove.
    std::vector<QString> filesToPurge(const DocumentId& document);
    // The files that this device wrote and has not read back, and that share a document with this one.
    std::vector<QString> unreadWitnessesOf(const QString& path);
    // The live files with the same payloads as this one, and how many bytes those have; the most first.
    std::vector<std::pair<QString, qint64>> twinsOf(const QString& path);
    // The live files of which half is payloads that are not their documents' bases.
    std::vector<QString> mostlyOutdated();

private:
    StoreTransaction& store_;
};

} // namespace satchel
