#include "tests/support/linked_device.h"

#include "app/text/paths.h"

namespace satchel::test {

FolderReport LinkedDevice::link() {
    folder = must(linkFolder(device.store(), tree.path()));
    return pass({.missing = MissingFiles::WriteAgain});
}

FolderReport LinkedDevice::pass(const PassOptions& options) {
    device.clock.advance(1ms);
    return must(syncFolder(device.store(), folder, options, progress));
}

DocumentId LinkedDevice::at(const QString& path) {
    return device.change([&](StoreTransaction& store) {
        const auto files = LinkedFiles(store, folder).withKeyOf(path);
        const auto found = std::ranges::find(files, path, &LinkedFile::path);
        ensure(found != files.end(), u"no document has the file "_s + path);
        return found->document;
    });
}

bool FolderCarrier::carry(const Tree& copy) {
    const Files local = copy.files();
    Files& agreed = agreed_[&copy];
    const auto in = [](const Files& files, const QString& path) {
        return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
    };
    const bool hasNews = local != agreed || cloud_ != agreed;
    Files all = local;
    all.insert(agreed.begin(), agreed.end());
    for (const auto& [path, ignored] : all) {
        const auto mine = in(local, path);
        const auto theirs = in(cloud_, path);
        if (mine == in(agreed, path) || mine == theirs) {
            continue;
        }
        if (mine && theirs && theirs != in(agreed, path)) {
            const QString name =
                u"%1 (conflicted copy %2).%3"_s.arg(stemOf(path)).arg(++conflicts_).arg(suffixOf(path));
            cloud_[joinedPath(folderOf(path), name)] = *mine;
            times_[joinedPath(folderOf(path), name)] = factsOf(copy.path(path))->modified;
        } else if (mine) {
            cloud_[path] = *mine;
            times_[path] = factsOf(copy.path(path))->modified;
        } else if (theirs == in(agreed, path)) {
            cloud_.erase(path);
        }
    }
    for (const auto& [path, bytes] : local) {
        if (!cloud_.contains(path)) {
            copy.remove(path);
        }
    }
    for (const auto& [path, bytes] : cloud_) {
        if (in(local, path) != bytes) {
            copy.write(path, bytes, times_.at(path));
        }
    }
    agreed = cloud_;
    return hasNews;
}

} // namespace satchel::test
