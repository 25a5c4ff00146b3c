#include "sync/crypto/key_files.h"

#include "sync/crypto/wrapping.h"

namespace satchel {
namespace {

using Wrappings = std::vector<Wrapping>;
using enum Wrapping::Kind;

// Each costs a hash of the passphrase.
constexpr size_t mostFormerPassphrases = 4;

qint64 newestGeneration(const KeyRing& ring, const Wrappings& all, const KeyId& key) {
    const auto newest =
        std::ranges::find_if(all, [&](const Wrapping& each) { return each.key == key && each.isTrue(ring); });
    return newest == all.end() ? 0 : newest->generation;
}

bool isOutdated(const LibraryKey& key, const Wrapping& wrapping, const Wrappings& all) {
    KeyRing ring;
    ring.add(key);
    return wrapping.generation < newestGeneration(ring, all, key.id());
}

KeyFiles united(KeyFiles files, const KeyFiles& more) {
    files.insert(more.begin(), more.end());
    return files;
}

KeyFiles without(KeyFiles files, const KeyFiles& unwanted) {
    std::erase_if(files, [&](const KeyFile& file) { return unwanted.contains(file); });
    return files;
}

// With these, the passphrase of any current key opens all the keys.
KeyFiles wrapByCurrentKeys(const KeyRing& ring) {
    KeyFiles files;
    for (const LibraryKey& key : ring.all()) {
        for (const LibraryKey& wrapper : ring.current()) {
            if (key.id() != wrapper.id()) {
                files.insert(Wrapping{.kind = ByKey}.holding(key, wrapper).file());
            }
        }
    }
    if (ring.version() > LibraryKey::firstVersion) {
        files.insert(firstFormatBarrier());
    }
    return files;
}

// The files that open keys of the ring below that version, the newest first.
Wrappings passphrasesBelow(int version, const KeyRing& ring, const KeyFiles& files) {
    KeyFiles found;
    for (const Wrapping& wrapping : Wrapping::parse(files)) {
        if (const auto former = wrapping.remembered(ring)) {
            found.insert(former->file());
        } else if (wrapping.kind == ByPassphrase && wrapping.version == ring.version() &&
                   wrapping.version < version && wrapping.isTrue(ring)) {
            found.insert(wrapping.file());
        }
    }
    Wrappings newest = Wrapping::parse(found);
    newest.resize(std::min(newest.size(), mostFormerPassphrases));
    return newest;
}

// Whoever was shut out may know it, and could have wrapped a key of their own in it.
Status refuseFormer(const Wrappings& formers, const QString& passphrase) {
    for (const Wrapping& former : formers) {
        // A file that cannot be tried may be theirs too, and must not keep the key from being replaced.
        if (const auto key = former.unwrap(passphrase); key && *key) {
            return Error{Cause::WrongPassphrase,
                         Message::tr("That passphrase belongs to a key that is replaced. A new key "
                                     "needs a new passphrase.")};
        }
    }
    return Done{};
}

Result<KeyRing> openByRecoveryKey(const LibraryKey& key, const Wrappings& all) {
    // It needs no file, and so works even when they are all lost.
    if (!all.empty() && std::ranges::find(all, key.id(), &Wrapping::key) == all.end()) {
        return wrongPassphrase();
    }
    KeyRing opened;
    opened.add(key);
    return opened;
}

Result<KeyRing> openByPassphrase(const QString& passphrase, const KeyFiles& files, int version) {
    const Wrappings all = Wrapping::parse(files);
    Error failure{Cause::WrongPassphrase,
                  Message::tr("The library's key file is missing or damaged. Sync another of "
                              "your devices, which sends it again, or use the recovery key.")};
    KeyRing opened;
    for (const Wrapping& wrapping : all) {
        if (wrapping.kind != ByPassphrase || wrapping.version != version ||
            opened.find(wrapping.key) != nullptr) {
            continue;
        }
        const auto key = wrapping.unwrap(passphrase);
        failure = key ? wrongPassphrase() : key.error();
        if (key && *key && !isOutdated(**key, wrapping, all)) {
            opened.add(**key);
            extend(opened, files);
        }
    }
    return opened.isEmpty() ? Result<KeyRing>(failure) : opened;
}

// Only a holder of the key can make such a file, so it counts even if the remote hides it again.
bool retires(const Wrapping& wrapping, const KeyRing& ring) {
    return wrapping.version == ring.version() && wrapping.byVersion > ring.version() && wrapping.isTrue(ring);
}

void reviewUnknown(const KeyRing& ring, const Wrapping& wrapping, KeyReview& review) {
    review.kept.insert(wrapping.file());
    review.missing =
        std::max(review.missing, wrapping.version > ring.version() ? KeyReview::Missing::NewerKey
                                                                   : KeyReview::Missing::RivalKey);
}

} // namespace

Error wrongPassphrase() {
    return {Cause::WrongPassphrase,
            Message::tr("That is neither this library's passphrase nor its recovery key.")};
}

Result<KeyFiles> wrapByPassphrase(const KeyRing& ring, const QString& passphrase, const KeyFiles& present,
                                  Effort effort, Time now) {
    if (passphrase.trimmed().isEmpty()) {
        return Error{Cause::WrongPassphrase, Message::tr("The passphrase is empty.")};
    }
    const Status isNew = refuseFormer(passphrasesBelow(ring.version(), ring, present), passphrase);
    const QByteArray salt = LibraryKey::generateSalt();
    const auto wrapper = isNew ? LibraryKey::fromPassphrase(passphrase, salt, effort) : isNew.error();
    if (!wrapper) {
        return wrapper.error();
    }
    KeyFiles files;
    for (const LibraryKey& key : ring.current()) {
        const qint64 generation =
            std::max(std::min(newestGeneration(ring, Wrapping::parse(present), key.id()),
                              std::numeric_limits<qint64>::max() - 1) +
                         1,
                     toMilliseconds(now));
        files.insert(
            Wrapping{.generation = generation, .salt = salt, .effort = effort}.holding(key, *wrapper).file());
    }
    return files;
}

Result<KeyRing> unlock(KeyRing ring, const KeyFiles& files, const QString& typed) {
    const Wrappings all = Wrapping::parse(files);
    const int version = std::max(ring.version(), all.empty() ? 0 : all.front().version);
    const auto recoveryKey = LibraryKey::fromRecoveryKey(typed);
    const auto opened =
        recoveryKey ? openByRecoveryKey(*recoveryKey, all) : openByPassphrase(typed, files, version);
    if (!opened || opened->version() < version) {
        return opened ? wrongPassphrase() : opened.error();
    }
    const bool addsKey = ring.find(opened->primary().id()) == nullptr;
    if (const Status isNew =
            addsKey && !recoveryKey ? refuseFormer(passphrasesBelow(version, ring, files), typed) : Done{};
        !isNew) {
        return isNew.error();
    }
    // Whoever was shut out can wrap a key of their own in any passphrase that they know, but not the present
    // key.
    const auto isOpened = [&opened](const LibraryKey& key) { return opened->find(key.id()) != nullptr; };
    if (!recoveryKey && ring.version() > LibraryKey::firstVersion &&
        std::ranges::none_of(ring.current(), isOpened)) {
        return Error{
            Cause::WrongPassphrase,
            Message::tr("That passphrase opens a key that did not come from this device's. If you replaced "
                        "the key on two devices, enter the other one's recovery key.")};
    }
    for (const LibraryKey& key : opened->all()) {
        ring.add(key);
    }
    extend(ring, files);
    return ring;
}

void extend(KeyRing& ring, const KeyFiles& files) {
    const Wrappings all = Wrapping::parse(files);
    const auto addsKey = [&ring](const Wrapping& wrapping) {
        const LibraryKey* wrapper = wrapping.kind == ByKey ? ring.find(wrapping.by) : nullptr;
        const bool isTrusted =
            wrapper != nullptr && ring.isCurrent(*wrapper) && wrapping.version <= ring.version();
        const auto key = isTrusted ? wrapping.unwrap(*wrapper) : std::nullopt;
        return key && ring.add(*key);
    };
    while (std::ranges::any_of(all, addsKey)) {
    }
}

Result<NextKeys> replaceKeys(const KeyRing& ring, const QString& passphrase, const KeyFiles& present,
                             Effort effort, Time now) {
    if (ring.version() == LibraryKey::lastVersion) {
        return Error{Cause::TooLarge, Message::tr("This library's key cannot be replaced again.")};
    }
    NextKeys replacement{ring};
    replacement.keys.add(LibraryKey::generate(ring.version() + 1));
    const LibraryKey& key = replacement.keys.primary();
    replacement.files = wrapByCurrentKeys(replacement.keys);
    for (const Wrapping& former : passphrasesBelow(key.version(), ring, present)) {
        replacement.files.insert(Wrapping::remembering(former, key).file());
    }
    const auto wrapped = wrapByPassphrase(replacement.keys, passphrase, replacement.files, effort, now);
    if (!wrapped) {
        return wrapped.error();
    }
    replacement.files.insert(wrapped->begin(), wrapped->end());
    return replacement;
}

KeyReview reviewKeyFiles(const KeyRing& ring, const KeyFiles& held, const KeyFiles& onRemote) {
    if (ring.isEmpty()) {
        return {.kept = Wrapping::parse(onRemote).empty() ? held : onRemote,
                .missing = KeyReview::Missing::FirstKey};
    }
    KeyReview review{.kept = wrapByCurrentKeys(ring)};
    const Wrappings all = Wrapping::parse(united(held, onRemote));
    const bool isRetired =
        std::ranges::any_of(all, [&](const Wrapping& each) { return retires(each, ring); });
    review.missing = isRetired ? KeyReview::Missing::NewerKey : KeyReview::Missing::Nothing;
    for (const Wrapping& wrapping : all) {
        const KeyFile file = wrapping.file();
        const LibraryKey* key = ring.find(wrapping.key);
        const bool isCurrent = key != nullptr && ring.isCurrent(*key);
        if (key == nullptr) {
            // A key of an earlier version is left for the device that has it, and holds nothing up.
            if (wrapping.version >= ring.version() && (onRemote.contains(file) || isRetired)) {
                reviewUnknown(ring, wrapping, review);
            }
        } else if (isCurrent && wrapping.isTrue(ring) &&
                   (wrapping.kind != ByPassphrase ||
                    wrapping.generation == newestGeneration(ring, all, wrapping.key))) {
            review.kept.insert(file);
        } else if (onRemote.contains(file) && !review.kept.contains(file)) {
            review.forRemote.removed.insert(file);
            review.foundForged = review.foundForged || (isCurrent && !wrapping.isTrue(ring));
        }
    }
    review.forRemote.added = without(review.kept, onRemote);
    return review;
}

} // namespace satchel
