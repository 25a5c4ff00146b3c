#pragma once

#include "sync/remotes/files/file_context.h"

namespace satchel {

// Blobs as one file for each chunk: blobs/DIGIT/BLOB-NUMBER-SIZE-RANDOM-HASH.satchel. Sending and fetching go
// by what the last count listed.
class ChunkFiles {
public:
    explicit ChunkFiles(FileContext& context) : context_(context) {}

    void count(const Link& link, const std::vector<BlobId>& blobs,
               const ReplyHandler<std::vector<int>>& handler);
    void put(const Link& link, const BlobId& blob, int chunk, const QByteArray& bytes,
             const ReplyHandler<Done>& handler);
    void get(const BlobId& blob, int chunk, qint64 size, const ReplyHandler<QByteArray>& handler);
    void drop(const Link& link, const UnwantedBlobs& blobs, const ReplyHandler<Done>& handler);

private:
    struct Chunk {
        QString path;
        int number = 0;
        QString hash;
        // As far as its name and size show.
        bool isSound = false;
        bool isSetAside = false;
    };
    struct Shelf {
        QString stamp;
        Duration listed{};
        // By the start of the blob's name.
        std::multimap<QString, Chunk> chunks;
    };

    // Lists the shelves, and notes their stamps, by which a later survey sees that chunks have come or gone.
    void listShelves(const Link& link, const ReplyHandler<Directory>& handler);
    void refresh(const Link& link, const std::vector<BlobId>& blobs, const ReplyHandler<Done>& done);
    Step listShelf(const QString& path, const QString& stamp);
    // Takes back a chunk that was set aside while it was being copied, or sets one aside that was cut short.
    Step reconsider(Chunk& chunk);
    std::vector<int> countsOf(const std::vector<BlobId>& blobs);
    std::vector<Chunk> chunksOf(const BlobId& blob);

    FileContext& context_;
    std::map<QString, Shelf> shelves_;
};

} // namespace satchel
