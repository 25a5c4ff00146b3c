#include "tests/sim/file_faults.h"

#include "sync/remotes/files/batch.h"
#include "sync/remotes/files/file_names.h"

namespace satchel::test {
namespace {

bool isSound(const QString& path, const QByteArray& bytes) {
    return FileName::parse(path)->hash == contentHash(bytes);
}

} // namespace

std::optional<QString> FileFaults::pick() {
    const QStringList paths = random_.bounded(4) == 0 ? dav_.paths() : dav_.batches();
    return paths.isEmpty() ? std::nullopt : std::optional(paths[random_.bounded(paths.size())]);
}

QString FileFaults::delay() {
    const auto path = pick();
    if (!path) {
        return {};
    }
    const int kind = random_.bounded(4);
    const QByteArray bytes = dav_.read(*path);
    if (kind == 0) {
        dav_.write(path->chopped(fileSuffix.size()) + " (conflicted copy)"_L1 + fileSuffix, bytes);
        return u"conflicted copies"_s;
    }
    late_.emplace_back(*path, bytes);
    kind == 1 ? dav_.write(*path, bytes.left(bytes.size() / 2)) : dav_.remove(*path);
    return kind == 1 ? u"files half-copied"_s : u"files late"_s;
}

QString FileFaults::destroy() {
    const auto path = pick();
    if (!path) {
        return {};
    }
    const int kind = random_.bounded(3);
    kind == 0 ? dav_.remove(*path) : kind == 1 ? dav_.write(*path, dav_.read(*path) + '!') : dav_.rot(*path);
    return kind == 0 ? u"files lost"_s : kind == 1 ? u"files damaged"_s : u"files damaged silently"_s;
}

QString FileFaults::deliverOne() {
    if (late_.empty()) {
        return {};
    }
    const auto picked = late_.begin() + random_.bounded(static_cast<int>(late_.size()));
    dav_.write(picked->first, picked->second);
    late_.erase(picked);
    return u"late files delivered"_s;
}

int FileFaults::deleteDamaged() {
    int deleted = 0;
    for (const QStringList paths = dav_.batches(); const QString& path : paths) {
        if (!isSound(path, dav_.read(path))) {
            dav_.remove(path);
            ++deleted;
        }
    }
    return deleted;
}

Markers FileFaults::markers(bool onlySealed) const {
    auto files = late_;
    for (const QStringList paths = dav_.batches(); const QString& path : paths) {
        files.emplace_back(path, dav_.read(path));
    }
    Markers found;
    for (const auto& [path, bytes] : files) {
        const FileKind kind = FileName::parse(path).value_or(FileName{FileKind::Marker}).kind;
        if (kind == FileKind::Marker || !isSound(path, bytes) ||
            (kind != FileKind::SealedBatch && (onlySealed || kind != FileKind::PlainBatch))) {
            continue;
        }
        for (const Batch batch = *decode(bytes, kind, allKeys(fleet_));
             const auto& [document, entry] : batch) {
            for (const auto& [revision, body] : entry.bodies) {
                found = found | markersIn(decodePayload({}, std::nullopt, body.payload).value().content);
            }
        }
    }
    return found;
}

KeyRing allKeys(Fleet& fleet) {
    KeyRing all;
    for (const auto& [name, ring] : fleet.keychain()) {
        for (const LibraryKey& key : ring.all()) {
            all.add(key);
        }
    }
    return all;
}

} // namespace satchel::test
