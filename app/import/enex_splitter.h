#pragma once

#include "app/import/import_writer.h"
#include "sync/store/blob_files.h"

#include <QStringDecoder>

namespace satchel {

// Cuts an ENEX into its notes as it is read, so that a fault in one cannot spread and no more than one is
// ever in memory. The files in a note go straight to disk.
class EnexSplitter {
public:
    struct Data {
        std::unique_ptr<BlobDraft> draft;
        // By which the note's text refers to it.
        QString md5;
        std::optional<Error> failure;
    };

    struct Piece {
        // Each <data> in it holds only its index in `data`.
        QString xml;
        std::vector<Data> data;
        bool isCutShort = false;
        bool isTooLarge = false;
    };

    EnexSplitter(const ImportSource& importSource, ImportSource::File& file, ImportWriter& importWriter);

    // None after the last.
    std::optional<Piece> next();
    // Why the file ended other than it should have.
    std::optional<Error> fault() const;
    // Whether any of the bytes so far could not be decoded.
    bool hasMisread() const { return hasMisread_; }

private:
    // Hands all that comes before the next match to `take`, and returns the match. Empty at the end of the
    // file.
    QString advanceTo(const QRegularExpression& mark, const std::function<void(QStringView)>& take);
    bool readMore();
    // Empty bytes end the text.
    QString decode(const QByteArray& bytes);
    Data readData();

    ImportSource::Reader reader_;
    ImportWriter& importWriter_;
    std::optional<QStringDecoder> decoder_;
    // For a file that has no byte order mark.
    TextEncoding encoding_;
    QByteArray undecoded_;
    bool hasMisread_ = false;
    QString buffer_;
    qsizetype position_ = 0;
    bool isInNote_ = false;
    bool hasStarted_ = false;
    bool hasEnded_ = false;
    bool isExhausted_ = false;
    std::optional<Error> failure_;
};

} // namespace satchel
