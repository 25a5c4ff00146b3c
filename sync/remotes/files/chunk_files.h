#pragma once

#include "sync/remotes/files/file_context.h"

namespace satchel {

// Blobs as one file for each chunk: blobs/DIGIT/BLOB-NUMBER-SIZE-RANDOM-HASH.satchel. Sending and fetching go
// by what the last count listed.
class ChunkFiles {
public:
    explicit ChunkFiles(FileContext& context) : context_(context) {}

    void count(const RemoteBinding& binding, const std::vector<BlobId>& blobs,
               const ReplyHandler<std::vector<int>>& handler);
    void put(const RemoteBinding& binding, const BlobId& blob, int chunk, const QByteArray& bytes,
             qint64 bytesToFollow, const ReplyHandler<Done>& handler);
    void get(const RemoteBinding& binding, const BlobId& blob, int chunk, qint64 size,
             const ReplyHandler<QByteArray>& handler);
    void drop(const RemoteBinding& binding, const UnwantedBlobs& blobs, const ReplyHandler<Done>& handler);

private:
    struct Chunk {
        QString path;
        int number = 0;
        QString hash;
        // As far as its name and size show.
        bool isSound = false;
        bool isSetAside = false;
    };
    struct ChunkFolder {
        QString stamp;
        Duration listed{};
        // By the start of the blob's name.
        std::multimap<QString, Chunk> chunks;
    };

    // Lists the folders of chunks, and notes their stamps, by which a later survey sees that chunks have come
    // or gone.
    void listChunkFolders(const RemoteBinding& binding, const ReplyHandler<Directory>& handler);
    void refresh(const RemoteBinding& binding, const std::vector<BlobId>& blobs,
                 const ReplyHandler<Done>& done);
    Step listChunkFolder(const QString& path, const QString& stamp);
    // Takes back a chunk that was set aside while it was being copied, or sets one aside that was cut short.
    Step reconsider(Chunk& chunk);
    // Unless it turned out sound, tells the other devices to check their blobs.
    void complain(const RemoteBinding& binding, const Chunk& chunk, const ReplyHandler<Done>& done);
    void store(const RemoteBinding& binding, const BlobId& blob, int chunk, const QByteArray& bytes,
               const ReplyHandler<Done>& handler);
    std::vector<int> countsOf(const std::vector<BlobId>& blobs);
    std::vector<Chunk> chunksOf(const BlobId& blob);

    FileContext& context_;
    std::map<QString, ChunkFolder> chunkFolders_;
};

} // namespace satchel
