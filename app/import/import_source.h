#pragma once

#include "app/formats/problem.h"
#include "app/formats/text_encoding.h"
#include "app/profile/progress.h"
#include "sync/support/environment.h"
#include "sync/support/result.h"

#include <QFile>
#include <QMultiHash>
#include <QTemporaryFile>

#include <deque>

namespace satchel {

struct ArchiveEntry;

// The files of one import: those of a folder, of an archive, or some that were chosen. Nothing else can be
// reached through it.
class ImportSource {
public:
    struct File {
        QString name() const { return path.section(u'/', -1); }
        // Empty at the top.
        QString folder() const { return path.section(u'/', 0, -2); }
        // In lower case, and without its dot.
        QString suffix() const;
        QString stem() const;

        // From the top of the source, with forward slashes.
        QString path;
        qint64 size = 0;
        Time modified;
        // Where an archive's file starts in the spool.
        qint64 offset = 0;
        // Set once it has become part of the library, or has been reported.
        bool isTaken = false;
        bool isSpooled = false;
        // Only for a file on the disk whose path is not UTF-8.
        QByteArray nativePath;
    };

    // Hands out a file's bytes a part at a time.
    class Reader {
    public:
        Reader(const ImportSource& importSource, const File& file);
        // Empty at the end.
        Result<QByteArray> next();

    private:
        // The spool is never opened by its name, so that it needs none, and goes even with a killed process.
        std::shared_ptr<QFile> source_;
        QByteArray nativePath_;
        qint64 position_;
        qint64 left_;
    };

    // `encoding` is that of the names and texts that are not Unicode.
    static Result<ImportSource> ofFolder(const QString& path, const Progress& progress,
                                         const TextEncoding& encoding = {});
    // They are in one folder. Files in and below that, unless hidden, are found when a note links to them.
    static ImportSource ofFiles(const QStringList& paths, const TextEncoding& encoding = {});
    // It is unpacked into one file in `spoolFolder`, so that none of its paths is ever used on the disk.
    static Result<ImportSource> ofArchive(const QString& path, const QString& spoolFolder,
                                          const Progress& progress, const TextEncoding& encoding = {});
    // Puts the files of each part of a Notion export, and of each TextPack, in that archive's place. Archives
    // within those stay closed.
    Status unpackInnerArchives(const QString& spoolFolder, const Progress& progress);

    // Of the folder or the archive. Empty for chosen files.
    const QString& name() const { return name_; }
    const TextEncoding& encoding() const { return encoding_; }
    // Whether a name, or a text that was asked for, could not be decoded.
    bool needsEncoding() const { return needsEncoding_; }

    // In order of path. It grows as links are followed.
    std::deque<File>& files() { return files_; }
    std::vector<File*> untaken(const QStringList& suffixes);
    // Those of Obsidian and git, which are kept with a vault and are not among the files above.
    std::deque<File>& settings() { return settings_; }
    const QStringList& emptyFolders() const { return emptyFolders_; }
    // What was passed over.
    const std::vector<ItemProblem>& problems() const { return problems_; }
    // Where Obsidian's settings are. Empty for the top.
    const std::optional<QString>& vault() const { return vault_; }
    // Whether all that it holds was asked for.
    bool isWhole() const { return !findsBeside_; }

    // These are blind to case and to how accents are composed, but prefer an exact match.
    File* find(const QString& path);
    // As Obsidian does: the nearest to `folder` of those whose path ends so.
    File* findByEnding(const QString& ending, const QString& folder);

    Result<QByteArray> read(File& file, qint64 mostBytes = std::numeric_limits<qint64>::max()) const;
    // With the line breaks of Unix, if it was saved with others throughout.
    Result<QString> readText(File& file, qint64 mostBytes) const;
    // For a file that names its own encoding. The source's comes first, if it has one.
    Result<QString> readText(File& file, qint64 mostBytes, const TextEncoding& declared) const;

private:
    // Says whether the file or folder belongs in the source, and takes note of those that do not.
    bool admits(const QString& path, bool isFolder);
    Status addFolder(const QString& path, const Progress& progress);
    // What Qt can neither list nor open: the names in a folder that are not UTF-8, and all below them.
    void addMisnamed(const QByteArray& nativeFolder, const QString& path, bool isBelowOne,
                     const Progress& progress);
    Status openSpool(const QString& spoolFolder);
    // `folder` is empty, or ends in a slash.
    void addEntries(const std::vector<ArchiveEntry>& entries, const QString& folder);
    void index(size_t file);
    void finish();

    QString root_;
    QString name_;
    TextEncoding encoding_;
    mutable bool needsEncoding_ = false;
    // The size of the archive, if the source is one.
    std::optional<qint64> packedSize_;
    bool findsBeside_ = false;
    std::shared_ptr<QTemporaryFile> spool_;
    std::deque<File> files_;
    std::deque<File> settings_;
    // Indexes of files, by the hash of a key.
    QMultiHash<size_t, size_t> byPath_;
    QMultiHash<size_t, size_t> byName_;
    QStringList emptyFolders_;
    std::optional<QString> vault_;
    std::vector<ItemProblem> problems_;
};

Error notUnicode();
// Names for ImportOptions::encoding.
QStringList commonEncodings();
// Whether it is named as one of the zips into which Notion splits an export.
bool isExportPart(const QString& path);

} // namespace satchel
