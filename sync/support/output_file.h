#pragma once

#include "sync/support/durable_files.h"

#include <QDateTime>

#include <memory>
#include <optional>
#include <vector>

// Every file but SQLite's own is written through this header, and the lint refuses other ways. QSaveFile is
// not used because it commits a cut file when its last flush fails.
namespace satchel {

enum class Readers { Usual, Owner };

// A file that takes its path only once all its bytes are on the disk. Until then the old file stays, and
// destroying this leaves nothing behind. After a failure, every call returns that failure.
class OutputFile {
public:
    // AtOnce is for a path whose name says that the file is unfinished, and which the caller renames.
    enum class Naming { WhenWhole, AtOnce };

    explicit OutputFile(QString path, Readers readers = Readers::Usual, Naming naming = Naming::WhenWhole);
    ~OutputFile();
    Q_DISABLE_COPY_MOVE(OutputFile)

    const QString& path() const { return path_; }
    Status write(QByteArrayView bytes);
    // Ignored by a file system that keeps no such time.
    void setModified(const QDateTime& time) { modified_ = time; }
    Status commit();

private:
    friend class OutputBatch;

    Status open();
    Status flushAndClose();
    Status takePath();
    Status fail(const QString& reason);

    QString path_;
    Readers readers_;
    Naming naming_;
    // The path, with symbolic links followed.
    QString target_;
    QFile file_;
    QDateTime modified_;
    // A pipe or a device, which is written to directly.
    bool isStream_ = false;
    bool ownsDraft_ = false;
    std::optional<Error> failure_;
};

// Commits many files in groups, which waits for the disk far less than committing each.
class OutputBatch {
public:
    // Takes a file that has all its bytes.
    Status add(std::unique_ptr<OutputFile> file);
    Status commit();

private:
    std::vector<std::unique_ptr<OutputFile>> files_;
};

Status saveFile(const QString& path, QByteArrayView bytes, Readers readers = Readers::Usual);
Status copyFile(const QString& from, const QString& to, Readers readers);

enum class Flush { ToDisk, None };

// Writes within a private file that others watch or resume, and creates it if need be. A failure cuts it back
// to the offset.
Status writeInPlace(const QString& path, qint64 offset, QByteArrayView bytes, Flush flush);

} // namespace satchel
