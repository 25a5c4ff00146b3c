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

#ifndef Q_OS_WIN
#include <fcntl.h>
#include <sys/stat.h>
#endif

namespace satchel {
namespace {

bool isSetting(const QString& path) {
    static const QRegularExpression setting(uR"((?:\A|/)\.(?:obsidian/|git(?:ignore|attributes|keep)\z))"_s);
    return path.contains(setting);
}

ImportSource::File describe(const QString& path, const QFileInfo& file) {
    return {path, file.size(), fromMilliseconds(file.lastModified().toMSecsSinceEpoch())};
}

ItemProblem notAFile(const QString& path) {
    return {path, Message::tr("It is a link to another file, or no ordinary file, so it was not followed.")};
}

ItemProblem nameIsNotText(const QString& path) {
    return {
        path,
        Message::tr(
            "Its name is not UTF-8, so it was left out. Give the encoding that it is in, and import again.")};
}

// Each byte beyond ASCII is given as %XX.
QString escaped(const QByteArray& name) {
    return QString::fromLatin1(name.toPercentEncoding(" ()[],'&+"));
}

// Each name is decoded by itself. If one cannot be, the error is the path up to that name.
Result<QString, ItemProblem> decodedPath(const QByteArray& path, const TextEncoding& encoding) {
    QStringList names;
    for (const auto parts = path.split('/'); const QByteArray& name : parts) {
        const auto decoded = encoding.decode(name);
        names += decoded.value_or(escaped(name));
        if (!decoded) {
            return ItemProblem{QDir::cleanPath(names.join(u'/'))};
        }
    }
    return names.join(u'/');
}

Error unreadableFile(const QFile& file) {
    return {Cause::Invalid, Message::tr("It cannot be read: %1").arg(file.errorString())};
}

bool openForReading(QFile& file, [[maybe_unused]] const QByteArray& nativePath) {
    constexpr auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
#ifndef Q_OS_WIN
    if (const int handle = nativePath.isEmpty() ? -1 : ::open(nativePath.constData(), O_RDONLY | O_CLOEXEC);
        handle >= 0) {
        return file.open(handle, mode, QFile::AutoCloseHandle);
    }
#endif
    return file.open(mode);
}

} // namespace

Error notUnicode() {
    return {Cause::Invalid, Message::tr("The text is not UTF-8, or UTF-16 with a byte order mark. Give the "
                                        "encoding that it is in, and import it again.")};
}

QStringList commonEncodings() {
    return TextEncoding::commonNames();
}

bool isExportPart(const QString& path) {
    static const QRegularExpression part(uR"(-Part-\d+\.zip\z)"_s);
    return path.contains(part);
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
    : source_(file.isSpooled ? importSource.spool_
                             : std::make_shared<QFile>(importSource.root_ + u'/' + file.path)),
      nativePath_(file.nativePath), position_(file.offset), left_(file.size) {}

Result<QByteArray> ImportSource::Reader::next() {
    const bool isReady =
        (source_->isOpen() || openForReading(*source_, nativePath_)) && source_->seek(position_);
    QByteArray bytes = isReady ? source_->read(std::min(left_, Blob::chunkBytes)) : QByteArray();
    if (!isReady || source_->error() != QFile::NoError) {
        return unreadableFile(*source_);
    }
    position_ += bytes.size();
    left_ -= bytes.size();
    return bytes;
}

Result<ImportSource> ImportSource::ofFolder(const QString& path, const Progress& progress,
                                            const TextEncoding& encoding) {
    ImportSource importSource;
    importSource.root_ = path;
    importSource.name_ = QDir(QDir(path).absolutePath()).dirName();
    importSource.encoding_ = encoding;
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
    addMisnamed(QFile::encodeName(folder.path()), path, false, progress);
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

#ifdef Q_OS_WIN
void ImportSource::addMisnamed(const QByteArray& /*nativeFolder*/, const QString& /*path*/,
                               bool /*isBelowOne*/, const Progress& /*progress*/) {}
#else
void ImportSource::addMisnamed(const QByteArray& nativeFolder, const QString& path, bool isBelowOne,
                               const Progress& progress) {
    std::set<QByteArray> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(nativeFolder.toStdString(), error), end;
         !error && entry != end; entry.increment(error)) {
        if (auto name = QByteArray::fromStdString(entry->path().filename().native());
            isBelowOne || !name.isValidUtf8()) {
            names.insert(std::move(name));
        }
    }
    if (error) {
        problems_.push_back({path, Message::tr("The folder cannot be read. Check its permissions.")});
    }
    for (const QByteArray& name : names) {
        const QByteArray native = nativeFolder + '/' + name;
        const auto decoded = encoding_.decode(name);
        const QString inner = (path.isEmpty() ? path : path + u'/') + decoded.value_or(escaped(name));
        struct stat status = {};
        const bool isFound = ::lstat(native.constData(), &status) == 0;
        if (progress.isCancelled || !admits(inner, S_ISDIR(status.st_mode))) {
            continue;
        }
        if (!decoded) {
            needsEncoding_ = true;
            problems_.push_back(nameIsNotText(inner));
        } else if (isFound && S_ISDIR(status.st_mode)) {
            emptyFolders_ += inner;
            addMisnamed(native, inner, true, progress);
        } else if (isFound && S_ISREG(status.st_mode)) {
            files_.push_back({.path = inner,
                              .size = status.st_size,
                              .modified = fromMilliseconds(status.st_mtime * qint64{1000}),
                              .nativePath = native});
        } else {
            problems_.push_back(notAFile(inner));
        }
    }
}
#endif

ImportSource ImportSource::ofFiles(const QStringList& paths, const TextEncoding& encoding) {
    ImportSource importSource;
    importSource.encoding_ = encoding;
    importSource.root_ = QFileInfo(QFileInfo(paths.front()).absolutePath()).canonicalFilePath();
    importSource.findsBeside_ = true;
    for (const QString& path : paths) {
        importSource.files_.push_back(describe(QFileInfo(path).fileName(), QFileInfo(path)));
    }
    importSource.finish();
    return importSource;
}

Result<ImportSource> ImportSource::ofArchive(const QString& path, const QString& spoolFolder,
                                             const Progress& progress, const TextEncoding& encoding) {
    QFile packed(path);
    if (!openForReading(packed, {})) {
        return unreadableFile(packed);
    }
    ImportSource importSource;
    importSource.name_ = QFileInfo(path).fileName();
    importSource.encoding_ = encoding;
    importSource.packedSize_ = packed.size();
    if (const Status opened = importSource.openSpool(spoolFolder); !opened) {
        return opened.error();
    }
    const auto entries =
        Unpacker(*importSource.spool_, packed.size(), encoding, progress).unpack({packed, 0, packed.size()});
    if (!entries) {
        return entries.error();
    }
    importSource.addEntries(*entries, {});
    importSource.finish();
    return importSource;
}

Status ImportSource::openSpool(const QString& spoolFolder) {
    if (spool_) {
        return Done{};
    }
    spool_ = std::make_shared<QTemporaryFile>(spoolFolder + "/import-XXXXXX"_L1);
    // QFile has no reason to give when it cannot empty its buffer.
    if (!static_cast<QFile&>(*spool_).open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        return cannotWrite(spoolFolder, spool_->errorString());
    }
    return Done{};
}

void ImportSource::addEntries(const std::vector<ArchiveEntry>& entries, const QString& folder) {
    std::set<QString> badNames;
    for (const ArchiveEntry& entry : entries) {
        const auto decoded = decodedPath(entry.path, encoding_);
        const QString given = decoded ? *decoded : QString::fromUtf8(entry.path);
        const QString inner = QDir::cleanPath(QString(given).replace(u'\\', u'/'));
        const bool namesDrive = inner.mid(1, 2) == ":/"_L1;
        if (inner.startsWith(u'/') || namesDrive || inner.split(u'/').contains(".."_L1)) {
            problems_.push_back({given, Message::tr("Its path leads out of the archive.")});
        } else if (inner == "."_L1 || !admits(folder + inner, entry.kind == ArchiveEntry::Kind::Folder)) {
            continue;
        } else if (!decoded) {
            badNames.insert(folder + decoded.error().item);
        } else if (entry.kind == ArchiveEntry::Kind::File) {
            files_.push_back({.path = folder + inner,
                              .size = entry.size,
                              .modified = entry.modified,
                              .offset = entry.offset,
                              .isSpooled = true});
        } else if (entry.kind == ArchiveEntry::Kind::Folder) {
            emptyFolders_ += folder + inner;
        } else {
            problems_.push_back(notAFile(folder + inner));
        }
    }
    needsEncoding_ |= !badNames.empty();
    std::ranges::transform(badNames, std::back_inserter(problems_), nameIsNotText);
}

Status ImportSource::unpackInnerArchives(const QString& spoolFolder, const Progress& progress) {
    // In a vault they are attachments.
    if (vault_) {
        return Done{};
    }
    // Among other files, a zip of such a name is more likely to be an attachment.
    const bool hasOnlyParts = std::ranges::all_of(files_, isExportPart, &File::path);
    std::vector<File> archives;
    qint64 size = 0;
    for (File* file : untaken({u"zip"_s, u"textpack"_s})) {
        if (file->suffix() == "textpack"_L1 ||
            (isExportPart(file->path) && (hasOnlyParts || file->name().contains("Export"_L1)))) {
            archives.push_back(*file);
            size += file->size;
            file->isTaken = true;
        }
    }
    if (archives.empty()) {
        return Done{};
    }
    if (const Status opened = openSpool(spoolFolder); !opened) {
        return opened.error();
    }
    std::erase_if(files_, [](const File& file) { return file.isTaken; });
    findsBeside_ &= !hasOnlyParts;
    Unpacker unpacker(*spool_, packedSize_.value_or(size), encoding_, progress);
    for (const File& file : archives) {
        QFile onDisk(root_ + u'/' + file.path);
        const auto entries =
            file.isSpooled || openForReading(onDisk, file.nativePath)
                ? unpacker.unpack({file.isSpooled ? *spool_ : onDisk, file.offset, file.size})
                : unreadableFile(onDisk);
        if (entries) {
            addEntries(*entries,
                       isExportPart(file.path) ? file.path.chopped(file.name().size()) : file.path + u'/');
        } else if (entries.error().cause == Cause::Storage) {
            return entries.error();
        } else {
            problems_.push_back({file.path, entries.error().message});
        }
    }
    finish();
    return Done{};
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
        if (systemFiles.contains(name) || name.startsWith("._"_L1) ||
            (name == ".recycle"_L1 && above.endsWith("logseq"_L1))) {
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
    byPath_.clear();
    byName_.clear();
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
    return readText(file, mostBytes, {});
}

Result<QString> ImportSource::readText(File& file, qint64 mostBytes, const TextEncoding& declared) const {
    const auto bytes = file.size > mostBytes ? noteTooLarge() : read(file);
    if (!bytes) {
        return bytes.error();
    }
    const auto marked = QStringDecoder::encodingForData(*bytes);
    QStringDecoder decoder(marked.value_or(QStringDecoder::Utf8), QStringDecoder::Flag::Stateless);
    std::optional<QString> decoded = QString(decoder(*bytes));
    if (decoder.hasError()) {
        decoded = marked ? std::nullopt : (encoding_.isSet() ? encoding_ : declared).decode(*bytes);
    }
    // UTF-16 without its mark passes for UTF-8, with a zero beside each letter.
    if (!decoded || QStringView(*decoded).left(4).contains(QChar::Null)) {
        needsEncoding_ = true;
        return notUnicode();
    }
    QString text = *std::move(decoded);
    if (const qsizetype carriage = text.indexOf(u'\r');
        carriage >= 0 && !QStringView(text).first(carriage).contains(u'\n')) {
        text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    }
    return text;
}

} // namespace satchel
