#include "app/interchange/package.h"

#include "app/interchange/archive.h"
#include "app/library/note.h"
#include "sync/store/blob_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace satchel {
namespace {

QString keyOf(const QString& path) {
    return path.normalized(QString::NormalizationForm_C).toCaseFolded();
}

Package::File describe(const QString& path, const QFileInfo& file) {
    return {path, file.size(), fromMilliseconds(file.lastModified().toMSecsSinceEpoch())};
}

ItemProblem notAFile(const QString& path) {
    return {path, Message::tr("It is a link to another file, or no ordinary file, so it was not followed.")};
}

} // namespace

Error notUnicode() {
    return {Cause::Invalid,
            Message::tr("The text is not UTF-8, or UTF-16 with a byte order mark. Save it as UTF-8, "
                        "and import it again.")};
}

QString Package::File::suffix() const {
    const qsizetype dot = path.lastIndexOf(u'.');
    return dot > path.lastIndexOf(u'/') ? path.sliced(dot + 1).toLower() : QString();
}

QString Package::File::stem() const {
    const QString whole = name();
    return whole.left(whole.lastIndexOf(u'.')).normalized(QString::NormalizationForm_C);
}

Package::Reader::Reader(const Package& package, const File& file)
    : source_(package.spool_ ? package.spool_ : std::make_shared<QFile>(package.root_ + u'/' + file.path)),
      position_(file.offset), left_(file.size) {}

Result<QByteArray> Package::Reader::next() {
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

Result<Package> Package::ofFolder(const QString& path, const Progress& progress) {
    Package package;
    package.root_ = path;
    if (const Status listed = package.addFolder({}, progress); !listed) {
        return listed.error();
    }
    package.finish();
    return package;
}

Status Package::addFolder(const QString& path, const Progress& progress) {
    const QDir folder(root_ + u'/' + path);
    if (!folder.isReadable()) {
        return Error{Cause::Invalid, Message::tr("The folder cannot be read. Check its permissions.")};
    }
    const auto entries = folder.entryInfoList(
        QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Unsorted);
    if (!path.isEmpty()) {
        emptyFolders_ += path;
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

Package Package::ofFiles(const QStringList& paths) {
    Package package;
    package.root_ = QFileInfo(QFileInfo(paths.front()).absolutePath()).canonicalFilePath();
    package.findsBeside_ = true;
    for (const QString& path : paths) {
        package.files_.push_back(describe(QFileInfo(path).fileName(), QFileInfo(path)));
    }
    package.finish();
    return package;
}

Result<Package> Package::ofArchive(const QString& path, const QString& spoolFolder,
                                   const Progress& progress) {
    Package package;
    package.spool_ = std::make_shared<QTemporaryFile>(spoolFolder + "/import-XXXXXX"_L1);
    if (!package.spool_->open()) {
        return cannotWrite(spoolFolder, package.spool_->errorString());
    }
    const Status unpacked = unpack(path, *package.spool_, progress, [&](const ArchiveEntry& entry) {
        const QString inner = QDir::cleanPath(QString(entry.path).replace(u'\\', u'/'));
        const bool namesDrive = inner.mid(1, 2) == ":/"_L1;
        if (inner.startsWith(u'/') || namesDrive || inner.split(u'/').contains(".."_L1)) {
            package.problems_.push_back({entry.path, Message::tr("Its path leads out of the archive.")});
        } else if (inner == "."_L1 || !package.admits(inner, entry.kind == ArchiveEntry::Kind::Folder)) {
            return;
        } else if (entry.kind == ArchiveEntry::Kind::File) {
            package.files_.push_back({inner, entry.size, entry.modified, entry.offset});
        } else if (entry.kind == ArchiveEntry::Kind::Folder) {
            package.emptyFolders_ += inner;
        } else {
            package.problems_.push_back(notAFile(inner));
        }
    });
    if (!unpacked) {
        return unpacked.error();
    }
    package.finish();
    return package;
}

bool Package::admits(const QString& path, bool isFolder) {
    static const QStringList housekeeping =
        u".obsidian .git .gitignore .gitattributes .gitkeep .DS_Store __MACOSX Thumbs.db desktop.ini"_s.split(
            u' ');
    const QStringList names = path.split(u'/');
    for (qsizetype depth = 0; depth < names.size(); ++depth) {
        const QString& name = names[depth];
        const QString above = names.first(depth).join(u'/');
        if (name == ".obsidian"_L1 && (!vault_ || above.size() < vault_->size())) {
            vault_ = above;
        }
        if (housekeeping.contains(name) || name.startsWith("._"_L1)) {
            return false;
        }
        if (name.startsWith(u'.') && name != ".trash"_L1 && (isFolder || depth + 1 < names.size())) {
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

void Package::finish() {
    std::ranges::stable_sort(files_, {}, &File::path);
    for (size_t file = 0; file < files_.size(); ++file) {
        index(file);
    }
    emptyFolders_.removeIf([this](const QString& folder) {
        const auto first = std::ranges::lower_bound(files_, QString(folder + u'/'), {}, &File::path);
        return first != files_.end() && first->path.startsWith(folder + u'/');
    });
}

void Package::index(size_t file) {
    byPath_.insert(qHash(keyOf(files_[file].path)), file);
    byName_.insert(qHash(keyOf(files_[file].name())), file);
}

std::vector<Package::File*> Package::untaken(const QStringList& suffixes) {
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

Package::File* Package::find(const QString& path) {
    const QString clean = QDir::cleanPath(path);
    File* found = nullptr;
    for (auto [at, end] = byPath_.equal_range(qHash(keyOf(clean))); at != end; ++at) {
        if (File& file = files_[*at];
            file.path == clean || (found == nullptr && keyOf(file.path) == keyOf(clean))) {
            found = &file;
        }
    }
    const bool isHidden = clean.startsWith(u'.') || clean.contains("/."_L1);
    if (found == nullptr && findsBeside_ && !isHidden) {
        // Equal only if no link lies on the way.
        if (const QFileInfo beside(QDir::cleanPath(root_ + u'/' + clean));
            beside.isFile() && keyOf(beside.canonicalFilePath()) == keyOf(beside.filePath())) {
            files_.push_back(describe(clean, beside));
            index(files_.size() - 1);
            files_.back().isTaken = true;
            return &files_.back();
        }
    }
    return found;
}

Package::File* Package::findByEnding(const QString& ending, const QString& folder) {
    const auto distance = [&](const File& file) {
        return std::tuple(file.folder() != folder, file.path.contains(".trash/"_L1), file.path.count(u'/'),
                          file.path);
    };
    File* found = nullptr;
    for (auto [at, end] = byName_.equal_range(qHash(keyOf(ending.section(u'/', -1)))); at != end; ++at) {
        if (File& file = files_[*at]; keyOf(u'/' + file.path).endsWith(keyOf(u'/' + ending)) &&
                                      (found == nullptr || distance(file) < distance(*found))) {
            found = &file;
        }
    }
    return found;
}

Result<QByteArray> Package::read(File& file, qint64 mostBytes) const {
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

Result<QString> Package::readText(File& file, qint64 mostBytes) const {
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
