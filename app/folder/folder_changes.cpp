#include "app/folder/folder_changes.h"

#include "app/folder/note_translator.h"
#include "app/text/likeness.h"
#include "app/text/paths.h"
#include "sync/store/revision_log.h"

#include <QRegularExpression>

namespace satchel {
namespace {

// Beyond so many pairs, only files that have kept their names are compared by their words.
constexpr size_t mostPairs = 40'000;

// A crash may have come between a write and its record.
bool wasInFile(const FileDigest& digest, const LinkedFile& file) {
    return digest == file.digest || (file.nextRevision && digest == file.nextDigest);
}

class MoveFinder {
public:
    MoveFinder(FolderChanges& changes, StoreTransaction& store, LinkedFiles& files, const FolderDisk& disk)
        : changes_(changes), store_(store), files_(files), disk_(disk) {
        for (const auto& [path, document] : changes.vanished) {
            release(*files.find(document));
        }
    }

    // A file that has the bytes of another which is gone, or which has this one's in turn.
    void followOverwrites() {
        std::map<std::pair<FileDigest, FileDigest>, ChangedFile*> byChange;
        const auto known = std::ranges::count_if(changes_.changed,
                                                 [](const auto& file) { return file.document.has_value(); });
        for (ChangedFile& file : changes_.changed) {
            if (!file.document || file.facts.size == 0 || (free_.empty() && known < 2)) {
                continue;
            }
            const LinkedFile own = *files_.find(*file.document);
            const FileDigest digest = digestOf(file);
            if (digest == own.digest) {
                continue;
            }
            if (const auto moved = sameBytes(file)) {
                claim(file, *moved);
                release(own);
            } else if (const auto other = byChange.extract({digest, own.digest})) {
                std::swap(file.document, other.mapped()->document);
            } else {
                byChange[{own.digest, digest}] = &file;
            }
        }
    }

    void findDisplaced() {
        constexpr Duration atOnce = 10s;
        for (const ChangedFile& copy : changes_.changed) {
            const auto path = copy.document ? std::nullopt : originalOfCopy(copy.path);
            const auto file =
                std::ranges::lower_bound(changes_.changed, path.value_or(QString()), {}, &ChangedFile::path);
            if (path && file != changes_.changed.end() && file->path == path && file->document &&
                abs(file->facts.touched - copy.facts.touched) < atOnce &&
                wasInFile(digestOf(copy), *files_.find(*file->document))) {
                file->hasDisplaced = true;
            }
        }
    }

    void followNewFiles(const std::multimap<QString, DocumentId>& wanted) {
        if (unmatched().empty()) {
            return;
        }
        for (const LinkedFile& gone : files_.all(LinkedFile::State::Gone)) {
            // A new empty file has nothing to do with an old one.
            if (gone.digest != fileDigestOf({})) {
                free_[gone.document] = gone;
                byDigest_.emplace(gone.digest, gone.document);
            }
        }
        for (ChangedFile* file : unmatched()) {
            if (const auto owner = ownerOfPath(store_.sql, file->path); owner && free_.contains(*owner)) {
                claim(*file, *owner);
            } else if (owner) {
                owned_.insert(file);
            }
        }
        for (ChangedFile* file : free_.empty() ? std::vector<ChangedFile*>() : unmatched()) {
            auto document = sameBytes(*file);
            for (auto [each, end] = wanted.equal_range(pathKey(file->path)); !document && each != end;
                 ++each) {
                const auto former = free_.find(each->second);
                if (former != free_.end() && former->second.state == LinkedFile::State::Present &&
                    holdsNote(file->path)) {
                    document = each->second;
                }
            }
            if (document) {
                claim(*file, *document);
            }
        }
        followWords();
    }

private:
    std::vector<ChangedFile*> unmatched() const {
        std::vector<ChangedFile*> files;
        for (ChangedFile& file : changes_.changed) {
            if (!file.document && !originalOfCopy(file.path) && !owned_.contains(&file)) {
                files.push_back(&file);
            }
        }
        return files;
    }

    void release(const LinkedFile& file) {
        free_[file.document] = file;
        byDigest_.emplace(file.digest, file.document);
        changes_.vanished[file.path] = file.document;
    }

    void claim(ChangedFile& file, const DocumentId& document) {
        const LinkedFile former = free_.extract(document).mapped();
        if (former.state == LinkedFile::State::Present) {
            changes_.vanished.erase(former.path);
        }
        file.document = document;
    }

    FileDigest digestOf(const ChangedFile& file) {
        const auto [found, isNew] = digests_.try_emplace(file.path);
        // A file that cannot be read is reported when its turn comes.
        if (const auto digest = isNew ? disk_.digestOf(file.path) : found->second) {
            found->second = *digest;
        }
        return found->second;
    }

    std::optional<DocumentId> sameBytes(const ChangedFile& file) {
        std::optional<std::tuple<LinkedFile::State, bool, PathDistance, DocumentId>> best;
        for (auto [each, end] = byDigest_.equal_range(digestOf(file)); each != end; ++each) {
            if (const auto former = free_.find(each->second);
                former != free_.end() && holdsNote(former->second.path) == holdsNote(file.path)) {
                const QString& path = former->second.path;
                const std::tuple rank(former->second.state, fileNameOf(path) != fileNameOf(file.path),
                                      distanceOf(path, folderOf(file.path)), each->second);
                best = best && *best < rank ? *best : rank;
            }
        }
        return best ? std::optional(std::get<DocumentId>(*best)) : std::nullopt;
    }

    const HashedWords& wordsOf(const LinkedFile& file) {
        if (!words_.contains(file.document)) {
            const auto version =
                file.revision ? RevisionLog(store_, file.document).find(*file.revision) : std::nullopt;
            words_.emplace(file.document, HashedWords(textOf(version.value_or(Revision()).content).body));
        }
        return words_.at(file.document);
    }

    void followWords() {
        const std::vector<ChangedFile*> files = unmatched();
        std::multimap<QString, DocumentId> byName;
        std::vector<DocumentId> all;
        for (const auto& [document, former] : free_) {
            // A note in the trash comes back only to its own path.
            if (former.state == LinkedFile::State::Gone) {
                byName.emplace(u'/' + former.path, document);
            } else if (holdsNote(former.path)) {
                byName.emplace(fileNameOf(former.path), document);
                all.push_back(document);
            }
        }
        std::vector<std::tuple<double, QString, DocumentId, ChangedFile*>> pairs;
        for (ChangedFile* file : files) {
            std::set<DocumentId> candidates;
            if (all.size() * files.size() <= mostPairs) {
                candidates.insert(all.begin(), all.end());
            }
            for (const QString& name : {QString(u'/' + file->path), fileNameOf(file->path)}) {
                for (auto [each, end] = byName.equal_range(name); each != end; ++each) {
                    candidates.insert(each->second);
                }
            }
            if (candidates.empty() || !holdsNote(file->path) || file->facts.size > mostNoteFileBytes) {
                continue;
            }
            const auto bytes = disk_.read(file->path, file->facts);
            const HashedWords words((bytes ? decodeText(*bytes) : std::nullopt).value_or(DecodedText()).text);
            for (const DocumentId& document : candidates) {
                if (const double likeness = wordsOf(free_.at(document)).likenessTo(words);
                    likeness >= HashedWords::alike) {
                    pairs.emplace_back(-likeness, file->path, document, file);
                }
            }
        }
        std::ranges::sort(pairs);
        for (const auto& [likeness, path, document, file] : pairs) {
            if (!file->document && free_.contains(document)) {
                claim(*file, document);
            }
        }
    }

    FolderChanges& changes_;
    StoreTransaction& store_;
    LinkedFiles& files_;
    const FolderDisk& disk_;
    // The documents that have no file.
    std::map<DocumentId, LinkedFile> free_;
    std::multimap<FileDigest, DocumentId> byDigest_;
    // The files whose names say that they are of a note which has not moved.
    std::set<const ChangedFile*> owned_;
    std::map<QString, FileDigest> digests_;
    std::map<DocumentId, HashedWords> words_;
};

} // namespace

bool holdsNote(const QString& path) {
    return isNamedAsNote(path) && !isAmongAttachments(path);
}

std::optional<QString> originalOfCopy(const QString& path) {
    static const QRegularExpression mark(
        uR"((?: \([^()/]*conflicted copy[^()/]*\)|\.sync-conflict-[-\w]+)(?=[^/]*\z))"_s);
    return holdsNote(path) && path.contains(mark) ? std::optional(QString(path).remove(mark)) : std::nullopt;
}

FolderChanges changesIn(FolderScan& scan, const QStringList& paths, LinkedFiles& files) {
    FolderChanges changes;
    for (const QString& top : paths) {
        files.forEachBelow(top, [&](const QString& path, qint64 stamp, const DocumentId& document) {
            const FileFacts facts = scan.files.take(path);
            if (facts.stamp == 0 && !scan.hides(path)) {
                changes.vanished[path] = document;
            } else if (facts.stamp != 0 && facts.stamp != stamp) {
                changes.changed.push_back({path, facts, document});
            }
        });
    }
    for (auto file = scan.files.cbegin(); file != scan.files.cend(); ++file) {
        changes.changed.push_back({file.key(), file.value()});
    }
    std::ranges::sort(changes.changed, {}, &ChangedFile::path);
    return changes;
}

void followMoves(FolderChanges& changes, StoreTransaction& store, LinkedFiles& files, const FolderDisk& disk,
                 const std::multimap<QString, DocumentId>& wanted) {
    MoveFinder finder(changes, store, files, disk);
    finder.findDisplaced();
    finder.followOverwrites();
    finder.followNewFiles(wanted);
}

} // namespace satchel
