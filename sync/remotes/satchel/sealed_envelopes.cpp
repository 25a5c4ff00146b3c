#include "sync/remotes/satchel/sealed_envelopes.h"

#include "sync/store/encryption.h"

namespace satchel {
namespace {

QByteArray describe(const DocumentId& document, const RevisionId& revision, const RevisionIds& parents) {
    return document.bytes() + revision.bytes() + packIds(parents);
}

QByteArray nodeMessage(const DocumentId& document, const Lineage& node) {
    return "node " + describe(document, node.revision, node.parents);
}

QByteArray payloadContext(const DocumentId& document, const Envelope& envelope) {
    return "payload " + envelope.device.value_or(DeviceId()).bytes() +
           describe(document, envelope.revision, envelope.parents);
}

QString sealOf(const LibraryKey& key, const DocumentId& document, const Lineage& node) {
    return QString::fromLatin1(key.tag(nodeMessage(document, node)).toBase64());
}

bool isSealed(const KeyRing& keys, const RemoteBinding& binding, const DocumentId& document,
              const Lineage& node) {
    return std::ranges::any_of(keys.all(), [&](const LibraryKey& key) {
        return isTrusted(binding, keys, key) &&
               key.isTagOf(nodeMessage(document, node), QByteArray::fromBase64(node.seal.toLatin1()));
    });
}

} // namespace

Envelope seal(const KeyRing& keys, const DocumentId& document, Envelope plain) {
    const LibraryKey& key = keys.primary();
    for (Lineage& node : plain.ancestry) {
        node.seal = sealOf(key, document, node);
    }
    plain.seal = sealOf(key, document, {plain.revision, plain.parents});
    // Another device may have sent a blob under any of the current keys.
    for (const BlobId& blob : std::exchange(plain.blobs, {})) {
        for (const LibraryKey& each : keys.current()) {
            plain.blobs.push_back(sealedName(each, blob));
        }
    }
    std::ranges::sort(plain.blobs, {}, &BlobId::text);
    plain.key = key.id();
    plain.payload =
        QString::fromLatin1(key.seal(plain.payload.toUtf8(), payloadContext(document, plain)).toBase64());
    return plain;
}

Result<RemoteDocument, UntrustedVersion> unseal(const KeyRing& keys, const RemoteBinding& binding,
                                                RemoteDocument version) {
    Envelope& envelope = version.envelope;
    if (binding.encryption == Encryption::Off ||
        (binding.encryption == Encryption::Starting && !envelope.key)) {
        return version;
    }
    const auto refusal = [&](UntrustedVersion::Reason reason) {
        return UntrustedVersion{version.id, envelope.revision, version.etag, reason};
    };
    const LibraryKey* key = envelope.key ? keys.find(*envelope.key) : nullptr;
    if (key == nullptr) {
        return refusal(envelope.key ? UntrustedVersion::Reason::UnknownKey : UntrustedVersion::Reason::Plain);
    }
    if (!isTrusted(binding, keys, *key)) {
        return refusal(UntrustedVersion::Reason::RetiredKey);
    }
    const auto payload =
        key->open(QByteArray::fromBase64(envelope.payload.toLatin1()), payloadContext(version.id, envelope));
    if (!payload) {
        return refusal(UntrustedVersion::Reason::Altered);
    }
    std::erase_if(envelope.ancestry,
                  [&](const Lineage& node) { return !isSealed(keys, binding, version.id, node); });
    envelope.key.reset();
    envelope.payload = QString::fromUtf8(*payload);
    return version;
}

} // namespace satchel
