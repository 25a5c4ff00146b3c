#include "app/import/import_source.h"

#include "app/import/archive.h"
#include "app/notes/note.h"
#include "app/text/paths.h"
#include "sync/store/blob_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

#include <filesystem>
#include <set>

namespace satchel {
namespace {

bool isSetting(const QString& path) {
    static const QRegularExpression setting(
        uR"((?:\A|/)\.(?:obsidian/|git(?:ignore|attributes|keep)\z))"_s);
    return path.contains(setting);
}

ImportSource::File describe(const QString& path, const QFileInfo& file) {
    return {path, file.size(), fromMilliseconds(file.lastModified().toMSecsSinceEpoch())};
}

ItemProblem notAFile(const QString& path) {
    return {path, Message::tr("It is a link to another file, or no ordinary file, so it was not followed.")};
}

ItemProblem nameIsNotText(const QString& path) {
    return {path, Message::tr("Its name is not UTF-8, so it was left out. Rename it, and import again.")};
}

// Each byte beyond ASCII is given as %XX.
QString escaped(const QByteArray& name) {
    return QString::fromLatin1(name.toPercentEncoding(" ()[],'&+"));
}

// The path up to its first name that is not UTF-8.
QString pathToBadName(const QByteArray& path) {
    QStringList names;
    for (const auto parts = path.split('/'); const QByteArray& name : parts) {
        if (!name.isValidUtf8()) {
            names += escaped(name);
            break;
        }
        names += QString::fromUtf8(name);
    }
    return QDir::cleanPath(names.join(u'/'));
}

// Qt leaves these out of a folder's listing, and cannot open them.
QStringList namesThatAreNotText([[maybe_unused]] const QDir& folder) {
    QStringList names;
#ifndef Q_OS_WIN
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.filesystemPath(), error), end;
         !error && entry != end; entry.increment(error)) {
        const auto bytes = QByteArray::fromStdString(entry->path().filename().native());
        if (!bytes.isValidUtf8()) {
            names += escaped(bytes);
        }
    }
#endif
    names.sort();
    return names;
}

} // namespace

Error notUnicode() {
    return {Cause::Invalid,
            Message::tr("The text is not UTF-8, or UTF-16 with a byte order mark. Save it as UTF-8, "
                        "and import it again.")};
}

QString ImportSource::File::suffix() const {
    const qsizetype dot = path.lastIndexOf(u'.');
    return dot > path.lastIndexOf(u'/') ? path.sliced(dot + 1).toLower() : QString();
}

QString ImportSource::File::stem() const {
    const QString whole = name();
    return whole.left(whole.lastIndexOf(u'.')).normalized(QString::NormalizationForm_C);
}

ImportSource::Reader::Reader(const ImportSource& importSource, const File& file)
    : source_(importSource.spool_ ? importSource.spool_
                                  : std::make_shared<QFile>(importSource.root_ + u'/' + file.path)),
      position_(file.offset), left_(file.size) {}

Result<QByteArray> ImportSource::Reader::next() {
    const bool isReady = (source_->isOpen() || source_->open(QIODevice::ReadOnly | QIODevice::Unbuffered)) &&
                         source_->seek(position_);
    QByteArray bytes = isReady ? source_->read(std::min(left_, Blob::chunkBytes)) : QByteArray();
    if (!isReady || source_->error() != QFile::NoError) {
        return Error{Cause::Invalid, Message::tr("It cannot be read: %1").arg(source_->errorString())};
    }
    position_ += bytes.size();
    left_ -= bytes.size();
    return bytes;
}

Result<ImportSource> ImportSource::ofFolder(const QString& path, const Progress& progress) {
    ImportSource importSource;
    importSource.root_ = path;
    if (const Status listed = importSource.addFolder({}, progress); !listed) {
        return listed.error();
    }
    importSource.finish();
    return importSource;
}

Status ImportSource::addFolder(const QString& path, const Progress& progress) {
    const QDir folder(root_ + u'/' + path);
    if (!folder.isReadable()) {
        return Error{Cause::Invalid, Message::tr("The folder cannot be read. Check its permissions.")};
    }
    const auto entries = folder.entryInfoList(
        QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Unsorted);
    if (!path.isEmpty()) {
        emptyFolders_ += path;
    }
    for (const auto names = namesThatAreNotText(folder); const QString& name : names) {
        problems_.push_back(nameIsNotText(path.isEmpty() ? name : path + u'/' + name));
    }
    for (const QFileInfo& entry : entries) {
        const QString inner = path.isEmpty() ? entry.fileName() : path + u'/' + entry.fileName();
        if (progress.isCancelled || !admits(inner, entry.isDir())) {
            continue;
        }
        if (entry.isSymLink() || entry.isJunction() || (!entry.isDir() && !entry.isFile())) {
            problems_.push_back(notAFile(inner));
        } else if (entry.isFile()) {
            files_.push_back(describe(inner, entry));
        } else if (const Status listed = addFolder(inner, progress); !listed) {
            problems_.push_back({inner, listed.error().message});
        }
    }
    return Done{};
}

ImportSource ImportSource::ofFiles(const QStringList& paths) {
    ImportSource importSource;
    importSource.root_ = QFileInfo(QFileInfo(paths.front()).absolutePath()).canonicalFilePath();
    importSource.findsBeside_ = true;
    for (const QString& path : paths) {
        importSource.files_.push_back(describe(QFileInfo(path).fileName(), QFileInfo(path)));
    }
    importSource.finish();
    return importSource;
}

Result<ImportSource> ImportSource::ofArchive(const QString& path, const QString& spoolFolder,
                                             const Progress& progress) {
    ImportSource importSource;
    importSource.spool_ = std::make_shared<QTemporaryFile>(spoolFolder + "/import-XXXXXX"_L1);
    // QFile has no reason to give when it cannot empty its buffer.
    if (!static_cast<QFile&>(*importSource.spool_).open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        return cannotWrite(spoolFolder, importSource.spool_->errorString());
    }
    std::set<QString> badNames;
    const Status unpacked = unpack(path, *importSource.spool_, progress, [&](const ArchiveEntry& entry) {
        const QString given = QString::fromUtf8(entry.path);
        const QString inner = QDir::cleanPath(QString(given).replace(u'\\', u'/'));
        const bool namesDrive = inner.mid(1, 2) == ":/"_L1;
        if (inner.startsWith(u'/') || namesDrive || inner.split(u'/').contains(".."_L1)) {
            importSource.problems_.push_back({given, Message::tr("Its path leads out of the archive.")});
        } else if (inner == "."_L1 || !importSource.admits(inner, entry.kind == ArchiveEntry::Kind::Folder)) {
            return;
        } else if (!entry.path.isValidUtf8()) {
            badNames.insert(pathToBadName(entry.path));
        } else if (entry.kind == ArchiveEntry::Kind::File) {
            importSource.files_.push_back({inner, entry.size, entry.modified, entry.offset});
        } else if (entry.kind == ArchiveEntry::Kind::Folder) {
            importSource.emptyFolders_ += inner;
        } else {
            importSource.problems_.push_back(notAFile(inner));
        }
    });
    if (!unpacked) {
        return unpacked.error();
    }
    std::ranges::transform(badNames, std::back_inserter(importSource.problems_), nameIsNotText);
    importSource.finish();
    return importSource;
}

bool ImportSource::admits(const QString& path, bool isFolder) {
    static const QStringList systemFiles = u".git .DS_Store __MACOSX Thumbs.db desktop.ini"_s.split(u' ');
    const QStringList names = path.split(u'/');
    for (qsizetype depth = 0; depth < names.size(); ++depth) {
        const QString& name = names[depth];
        const QString above = names.first(depth).join(u'/');
        if (name == ".obsidian"_L1 && (!vault_ || above.size() < vault_->size())) {
            vault_ = above;
        }
        if (systemFiles.contains(name) || name.startsWith("._"_L1)) {
            return false;
        }
        if (name.startsWith(u'.') && name != ".trash"_L1 && name != ".obsidian"_L1 &&
            (isFolder || depth + 1 < names.size())) {
            if (const QString hidden = names.first(depth + 1).join(u'/');
                problems_.empty() || problems_.back().item != hidden) {
                problems_.push_back(
                    {hidden,
                     Message::tr("Hidden folders are left out. Import it by itself if it holds notes.")});
            }
            return false;
        }
    }
    return true;
}

void ImportSource::finish() {
    std::ranges::stable_sort(files_, {}, &File::path);
    const auto isSettingsFile = [this](const File& file) { return isWhole() && isSetting(file.path); };
    std::ranges::copy_if(files_, std::back_inserter(settings_), isSettingsFile);
    std::erase_if(files_, isSettingsFile);
    for (size_t file = 0; file < files_.size(); ++file) {
        index(file);
    }
    emptyFolders_.removeIf([this](const QString& folder) {
        const auto first = std::ranges::lower_bound(files_, QString(folder + u'/'), {}, &File::path);
        return isSetting(folder + u'/') || (first != files_.end() && first->path.startsWith(folder + u'/'));
    });
}

void ImportSource::index(size_t file) {
    byPath_.insert(qHash(pathKey(files_[file].path)), file);
    byName_.insert(qHash(pathKey(files_[file].name())), file);
}

std::vector<ImportSource::File*> ImportSource::untaken(const QStringList& suffixes) {
    std::vector<File*> found;
    for (File& file : files_) {
        // Where Satchel and Joplin put attachments, which may look like notes.
        static const QRegularExpression attached(uR"((?:\A|/)_(?:attachments|resources)/)"_s);
        if (!file.isTaken && suffixes.contains(file.suffix()) && !file.path.contains(attached)) {
            found.push_back(&file);
        }
    }
    return found;
}

ImportSource::File* ImportSource::find(const QString& path) {
    const QString clean = QDir::cleanPath(path);
    File* found = nullptr;
    for (auto [at, end] = byPath_.equal_range(qHash(pathKey(clean))); at != end; ++at) {
        if (File& file = files_[*at];
            file.path == clean || (found == nullptr && pathKey(file.path) == pathKey(clean))) {
            found = &file;
        }
    }
    const bool isHidden = clean.startsWith(u'.') || clean.contains("/."_L1);
    if (found == nullptr && findsBeside_ && !isHidden) {
        // Equal only if no link lies on the way.
        if (const QFileInfo beside(QDir::cleanPath(root_ + u'/' + clean));
            beside.isFile() && pathKey(beside.canonicalFilePath()) == pathKey(beside.filePath())) {
            files_.push_back(describe(clean, beside));
            index(files_.size() - 1);
            files_.back().isTaken = true;
            return &files_.back();
        }
    }
    return found;
}

ImportSource::File* ImportSource::findByEnding(const QString& ending, const QString& folder) {
    const auto distance = [&](const File& file) {
        return std::pair(file.path.contains(".trash/"_L1), distanceOf(file.path, folder));
    };
    File* found = nullptr;
    for (auto [at, end] = byName_.equal_range(qHash(pathKey(ending.section(u'/', -1)))); at != end; ++at) {
        if (File& file = files_[*at]; pathKey(u'/' + file.path).endsWith(pathKey(u'/' + ending)) &&
                                      (found == nullptr || distance(file) < distance(*found))) {
            found = &file;
        }
    }
    return found;
}

Result<QByteArray> ImportSource::read(File& file, qint64 mostBytes) const {
    QByteArray bytes;
    for (Reader reader(*this, file); bytes.size() < std::min(file.size, mostBytes);) {
        const auto part = reader.next();
        if (!part || part->isEmpty()) {
            return part ? Result<QByteArray>(bytes) : part.error();
        }
        bytes += *part;
    }
    return bytes;
}

Result<QString> ImportSource::readText(File& file, qint64 mostBytes) const {
    const auto bytes = file.size > mostBytes ? noteTooLarge() : read(file);
    if (!bytes) {
        return bytes.error();
    }
    QStringDecoder decoder(QStringDecoder::encodingForData(*bytes).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    QString text = decoder(*bytes);
    // UTF-16 without its mark passes for UTF-8, with a zero beside each letter.
    if (decoder.hasError() || QStringView(text).left(4).contains(QChar::Null)) {
        return notUnicode();
    }
    if (const qsizetype carriage = text.indexOf(u'\r');
        carriage >= 0 && !QStringView(text).first(carriage).contains(u'\n')) {
        text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    }
    return text;
}

} // namespace satchel
