#include "sync/remotes/files/file_survey.h"

#include "sync/store/blobs.h"

namespace satchel {
namespace {

// On some servers a folder's stamp does not follow its files.
constexpr Duration thoroughInterval = 24h;

QString packsStampOf(Directory top) {
    std::erase_if(top, [](const DirectoryEntry& entry) {
        const auto name = FileName::parse(entry.name);
        return name ? name->kind != FileKind::Marker && name->kind != FileKind::Complaint
                    : entry.name != packsFolder;
    });
    return stampOf(top);
}

// A batch that has left the top folder has usually gone into a pack.
bool hintsAtPacks(const std::vector<RemoteFile>& known, const Directory& top) {
    return std::ranges::any_of(known, [&](const RemoteFile& file) {
        return file.isBatch() &&
               (isPack(file.path) ? !file.isLive() && file.state != FileState::Unprotected
                                  : std::ranges::find(top, file.path, &DirectoryEntry::name) == top.end());
    });
}

// Of other files, the name says all.
bool holdsContent(FileKind kind) {
    return kind == FileKind::Key || RemoteFile{.kind = kind}.isBatch();
}

// Whether a file that has to be read is only a placeholder. Without it, a device would take the library for
// unencrypted, or the changes in it for lost.
bool awaitsDownload(const std::vector<RemoteFile>& known, const QString& prefix, const Directory& entries) {
    return std::ranges::any_of(entries, [&](const DirectoryEntry& entry) {
        const auto name = entry.isPlaceholder ? FileName::parse(entry.name) : std::nullopt;
        if (!name || !holdsContent(name->kind)) {
            return false;
        }
        const auto file = std::ranges::find(known, prefix + entry.name, &RemoteFile::path);
        return file == known.end() || file->state == FileState::Unread || file->state == FileState::Failed ||
               file->state == FileState::Gone;
    });
}

bool hasNewComplaint(const std::vector<RemoteFile>& known, const Directory& top) {
    return std::ranges::any_of(top, [&](const DirectoryEntry& entry) {
        return FileName::parse(entry.name).value_or(FileName()).kind == FileKind::Complaint &&
               std::ranges::find(known, entry.name, &RemoteFile::path) == known.end();
    });
}

RemoteFile updated(RemoteFile file, const DirectoryEntry& entry, bool retriesAll) {
    if (entry.isPlaceholder && holdsContent(file.kind)) {
        return file;
    }
    const bool isSame = file.size == entry.size && (file.stamp.isEmpty() || file.stamp == entry.stamp);
    const bool mayGoBetter =
        file.state == FileState::Failed || file.state == FileState::Gone ||
        (retriesAll && (file.state == FileState::Damaged || file.state == FileState::Refused));
    file.size = entry.size;
    file.stamp = entry.stamp;
    file.since = file.isBatch() ? entry.modified.value_or(Time()) : Time();
    const qint64 largest = file.isBatch() ? api::maxBodyBytes : api::maxKeyFileLength;
    if (!holdsContent(file.kind)) {
        file.state = FileState::Read;
    } else if (entry.size > largest) {
        file.state = FileState::Refused;
        file.note = unreadableFile().arg(file.path);
    } else if (!isSame || mayGoBetter) {
        file.state = FileState::Unread;
    }
    return file;
}

// Two devices may begin the same folder before either sees the other's files. Only notes count, so that a
// stray marker joins nothing. Returns whether any is new.
bool adoptLibraries(Transaction& sql, const Directory& top, const Directory& packs) {
    bool isAnyNew = false;
    changeBinding(sql, [&](RemoteBinding& binding) {
        for (const Directory* entries : {&top, &packs}) {
            for (const DirectoryEntry& entry : *entries) {
                const auto name = FileName::parse(entry.name);
                isAnyNew = (name && RemoteFile{.kind = name->kind}.isBatch() &&
                            binding.libraries.insert(name->library).second) ||
                           isAnyNew;
            }
        }
    });
    return isAnyNew;
}

void enterFolder(RemoteIndex& index, const QString& prefix, const Directory& entries, bool retriesAll) {
    std::map<QString, RemoteFile> known;
    for (const RemoteFile& file : index.files()) {
        if (isPack(file.path) != prefix.isEmpty()) {
            known[file.path] = file;
        }
    }
    for (const DirectoryEntry& entry : entries) {
        if (const auto name = FileName::parse(entry.name); name && !entry.isFolder) {
            const auto former = known.extract(prefix + entry.name);
            index.save(updated(former ? former.mapped() : RemoteFile{prefix + entry.name, name->kind}, entry,
                               retriesAll));
        }
    }
    for (auto& [path, file] : known) {
        file.state = FileState::Gone;
        index.save(file);
    }
}

// A key file that has decayed in place keeps its stamp, and a device that it locks out cannot ask for it.
void rereadKeyFiles(RemoteIndex& index) {
    for (RemoteFile& file : index.files()) {
        if (file.kind == FileKind::Key && file.state == FileState::Read) {
            file.state = FileState::Unread;
            index.save(file);
        }
    }
}

} // namespace

void FileSurvey::run(const RemoteBinding& binding, const ReplyHandler<Done>& done) {
    FileStorage& storage = context_.folder.storage();
    context_.folder.list({}, [=, this, &storage](const Reply<std::optional<Directory>>& top) {
        if (!top) {
            done(top.error());
        } else if (*top) {
            lookBelow(binding, **top, done);
        } else if (storage.isLocal()) {
            done(missingFolder(storage.place()));
        } else {
            // The server was wiped. Nothing counts as lost unless it then shows the new folder.
            storage.makeFolder({}, [=, this, &storage](const Reply<Done>& made) {
                if (!made) {
                    done(made);
                    return;
                }
                context_.folder.list({}, [=, this, &storage](const Reply<std::optional<Directory>>& fresh) {
                    fresh && *fresh ? lookBelow(binding, **fresh, done)
                                    : done(fresh ? missingFolder(storage.place()) : fresh.error());
                });
            });
        }
    });
}

void FileSurvey::lookBelow(const RemoteBinding& binding, const Directory& top,
                           const ReplyHandler<Done>& done) {
    const auto known = context_.store.read([](StoreTransaction& store) {
        return std::pair(RemoteIndex(store).memory(), RemoteIndex(store).files());
    });
    if (!known) {
        done(blocked(known.error()));
        return;
    }
    const FolderMemory& memory = known->first;
    const bool isLocal = context_.folder.storage().isLocal();
    const auto findings = std::make_shared<Findings>(
        Findings{.known = known->second,
                 .top = top,
                 .isThorough = std::chrono::abs(context_.now() - memory.packsListed) > thoroughInterval});
    std::vector<Step> steps;
    const auto look = [&](QLatin1StringView folder, const std::function<void(const Directory&)>& note) {
        if (!hasFolder(top, folder)) {
            note({});
            return;
        }
        steps.emplace_back([this, folder, note](const ReplyHandler<Done>& listed) {
            context_.folder.list(folder, [=](const Reply<std::optional<Directory>>& entries) {
                if (entries) {
                    note(entries->value_or(Directory()));
                }
                listed(entries ? Reply<Done>(Done{}) : entries.error());
            });
        });
    };
    if (isLocal || doubtsPacks_ || findings->isThorough || packsStampOf(top) != memory.packsStamp ||
        hintsAtPacks(known->second, top)) {
        look(packsFolder, [findings](const Directory& entries) { findings->packs = entries; });
    }
    const bool areBlobsInCloud = std::ranges::any_of(
        top, [](const DirectoryEntry& entry) { return entry.isPlaceholder && entry.name == blobsFolder; });
    if (!memory.blobsStamp.isEmpty() && !areBlobsInCloud &&
        (isFirst_ || isLocal || findings->isThorough || !hasFolder(top, blobsFolder))) {
        look(blobsFolder, [findings](const Directory& entries) { findings->blobsStamp = stampOf(entries); });
    }
    runInOrder(steps,
               [=, this](const Reply<Done>& listed) { done(listed ? enter(binding, *findings) : listed); });
}

Reply<Done> FileSurvey::checkUsable(const RemoteBinding& binding, const Findings& findings,
                                    const LibraryIds& present) {
    const FileStorage& storage = context_.folder.storage();
    if (isOtherLibrary(present, binding.libraries)) {
        return blocked(otherLibrary(storage.place()));
    }
    if (awaitsDownload(findings.known, {}, withoutStrayKeys(findings.top, binding.libraries)) ||
        awaitsDownload(findings.known, packsFolder + u'/', findings.packs.value_or(Directory()))) {
        return notDownloaded(storage.place());
    }
    if (present.empty() && storage.isLocal()) {
        const auto noted = context_.write(binding, [](StoreTransaction& store) {
            RemoteIndex(store).remember(
                [](FolderMemory& memory) { memory.packsStamp = FolderMemory::noLibrary; });
        });
        return noted ? emptyFolder(storage.place()) : noted;
    }
    return Done{};
}

Reply<Done> FileSurvey::enter(const RemoteBinding& binding, const Findings& findings) {
    LibraryIds present = librariesIn(findings.top);
    present.merge(librariesIn(findings.packs.value_or(Directory())));
    if (auto usable = checkUsable(binding, findings, present); !usable) {
        return usable;
    }
    const bool hearsComplaint = hasNewComplaint(findings.known, findings.top);
    context_.doubtsChunks = context_.doubtsChunks || hearsComplaint;
    const bool isFirst = std::exchange(isFirst_, false);
    doubtsPacks_ = false;
    return context_.write(binding, [&](StoreTransaction& store) {
        RemoteIndex index(store);
        const QString place = context_.folder.storage().place();
        if (present.empty() && std::ranges::any_of(index.files(), &RemoteFile::isBatch)) {
            warn(store, Message::tr("%1 was empty, so Satchel is sending everything again. If a drive "
                                    "belongs there, connect it. If the folder was moved, set up sync again.")
                            .arg(place));
        }
        if (adoptLibraries(store.sql, findings.top, findings.packs.value_or(Directory()))) {
            warn(store, Message::tr("%1 holds the notes of a second library too. Satchel has joined the two.")
                            .arg(place));
        }
        enterFolder(index, {}, withoutStrayKeys(findings.top, loadBinding(store.sql)->libraries), isFirst);
        if (findings.packs) {
            enterFolder(index, packsFolder + u'/', *findings.packs, isFirst);
        }
        if (findings.isThorough) {
            rereadKeyFiles(index);
        }
        // Only a listing of each folder of chunks shows one that was cut short in place.
        if (hearsComplaint || (findings.blobsStamp && (findings.blobsStamp != index.memory().blobsStamp ||
                                                       (isFirst && context_.folder.storage().isLocal())))) {
            Blobs(store).recheckRemote();
        }
        index.remember([&](FolderMemory& memory) {
            memory.packsStamp = packsStampOf(findings.top);
            memory.packsListed = findings.isThorough ? store.now() : memory.packsListed;
            memory.blobsStamp = findings.blobsStamp.value_or(memory.blobsStamp);
        });
    });
}

QString stampOf(const Directory& entries) {
    QString all;
    for (const DirectoryEntry& entry : entries) {
        all += entry.name + u'/' + entry.stamp + u'/';
    }
    return contentHash(all.toUtf8());
}

} // namespace satchel
