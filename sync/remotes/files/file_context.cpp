#include "sync/remotes/files/file_context.h"

#include "sync/store/encryption.h"

namespace satchel {
namespace {

using Reading = FileContext::Reading;

Reading refused(RemoteFile file, FileState state, const QString& reason) {
    file.state = state;
    file.note = reason.arg(file.path);
    return {file};
}

QString explain(BatchFault fault) {
    switch (fault) {
    case BatchFault::Altered:
        return Message::tr("The file %1 was altered, so Satchel refused it.");
    case BatchFault::UnknownKey:
        return Message::tr("The file %1 is under a key that this device does not have.");
    case BatchFault::Unreadable:
        break;
    }
    return unreadableFile();
}

Reading examine(RemoteFile file, const QByteArray& bytes, const RemoteBinding& binding, const KeyRing& keys) {
    if (contentHash(bytes) != FileName::parse(file.path)->hash) {
        return refused(file, FileState::Damaged, damagedFile());
    }
    file.state = FileState::Read;
    file.note = file.isBatch() ? QString() : QString::fromUtf8(bytes);
    auto batch = file.isBatch() ? decode(bytes, file.kind, keys) : Batch();
    if (!batch) {
        return refused(file, FileState::Refused, explain(batch.error()));
    }
    if (file.kind == FileKind::SealedBatch) {
        file.key = keyOf(bytes);
    }
    if (file.kind == FileKind::SealedBatch && !isTrusted(binding, keys, *keys.find(file.key))) {
        file = refused(file, FileState::Unprotected,
                       Message::tr("The file %1 is under a key that was replaced, so Satchel refused it. If "
                                   "another of your devices wrote it, enter the new passphrase there."))
                   .file;
    } else if (file.kind == FileKind::PlainBatch && binding.encryption == Encryption::On) {
        file = refused(file, FileState::Unprotected,
                       Message::tr("The file %1 is not encrypted, so Satchel refused it. If another of your "
                                   "devices wrote it, enter the passphrase there."))
                   .file;
    }
    return {file, *std::move(batch)};
}

} // namespace

QString damagedFile() {
    return Message::tr("The file %1 is damaged, or has not arrived whole yet. A device that holds what was "
                       "in it will send that again.");
}

QString unreadableFile() {
    return Message::tr("The file %1 cannot be read. It may be from a newer Satchel.");
}

Reply<Done> FileContext::write(const RemoteBinding& binding,
                               const std::function<void(StoreTransaction&)>& work) const {
    const Status written = store.write([&](StoreTransaction& open) {
        if (loadBinding(open.sql)->epoch == binding.epoch) {
            work(open);
        }
    });
    return written ? Reply<Done>(Done{}) : blocked(written.error());
}

void FileContext::read(const RemoteBinding& binding, const RemoteFile& file,
                       const ReplyHandler<Reading>& handler) {
    folder.storage().get(file.path, [this, file, handler,
                                     binding](const Reply<std::optional<QByteArray>>& bytes) {
        if (bytes && *bytes) {
            handler(examine(file, **bytes, binding, keys));
            return;
        }
        // While a new key comes in, a file that is passed over now would be refused later.
        if (!bytes && (bytes.error().kind == Failure::Kind::Unreachable ||
                       bytes.error().kind == Failure::Kind::SignedOut || bytes.error().retryAfter ||
                       isNotDownloaded(bytes.error()) || binding.isSwitchingKeys())) {
            handler(bytes.error());
            return;
        }
        Reading reading = refused(file, FileState::Failed, Message::tr("The file %1 could not be fetched."));
        reading.isMissing = static_cast<bool>(bytes);
        reading.file.note += bytes ? QString() : u' ' + bytes.error().message;
        handler(reading);
    });
}

void FileContext::writeBatch(const RemoteBinding& binding, const Batch& batch, qint64 packBytes, Check check,
                             const ReplyHandler<Done>& done) {
    const QByteArray bytes = encode(batch, keys);
    RemoteFile file{.kind = keys.isEmpty() ? FileKind::PlainBatch : FileKind::SealedBatch,
                    .size = bytes.size(),
                    .state = check == Check::ReadBack ? FileState::Read : FileState::Written,
                    .key = keys.isEmpty() ? KeyId() : keys.primary().id()};
    file.path = (bytes.size() >= packBytes ? packsFolder + u'/' : QString()) +
                folder.nameFor(file.kind, ownLibrary(binding), bytes);
    std::vector<Step> steps{folder.publish(ownLibrary(binding), file.path, bytes)};
    if (check == Check::ReadBack) {
        steps.push_back(folder.readBack(file.path, bytes));
    }
    runInOrder(steps, [=, this, holdings = holdingsOf(batch)](const Reply<Done>& published) {
        const auto enter = [&](StoreTransaction& open) {
            RemoteIndex index(open);
            index.record(file, holdings);
            index.remember(
                [&](FolderMemory& memory) { memory.owesMarker = memory.owesMarker || isPack(file.path); });
        };
        done(published ? write(binding, enter) : published);
    });
}

} // namespace satchel
