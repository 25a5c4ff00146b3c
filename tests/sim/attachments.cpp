#include "tests/sim/attachments.h"

#include "sync/crypto/key_files.h"
#include "sync/store/encryption.h"
#include "tests/sim/users.h"

namespace satchel::test {
namespace {

KeyRing keysOf(TestDevice& device) {
    KeyRing keys = device.keys();
    extend(keys, must(device.store().read([](StoreTransaction& store) { return loadKeyFiles(store.sql); })));
    return keys;
}

} // namespace

QByteArray attachmentBytes(const QString& name) {
    const QByteArray start = attachedText.toByteArray() + name.toUtf8();
    return name.sliced(1).toInt() % 20 == 0 ? start.leftJustified(1'000'100, '.') : start;
}

SteppedTransfers::SteppedTransfers(TestDevice& device)
    : SteppedRemote(device.store(), device.token, keysOf(device)),
      transfers_(device.store(), remote(), keys(), device.link(),
                 {[this](std::function<void()> work) { next_ = std::move(work); }, [] {}, [] {},
                  [](const Result<std::optional<Duration>>& nextDue) {
                      ensure(nextDue || nextDue.error().message.contains("injected"_L1),
                             u"the transfers failed in the store"_s);
                  }}) {
    transfers_.start();
    resume();
}

void SteppedTransfers::resume() {
    while (next_) {
        std::exchange(next_, {})();
    }
}

QStringList faultyAttachmentsOn(TestDevice& device) {
    QStringList faulty;
    for (const auto& [id, content] : contentsOn(device)) {
        for (const DocumentId& record : attachmentsIn(textOf(content).body)) {
            const auto attachment = must(device.store().read(
                [&](StoreTransaction& store) { return Attachments(store).find(record); }));
            // A record can be wiped with its only copy, as text can.
            if (attachment && device.bytesOf(*attachment) != attachmentBytes(attachment->name)) {
                faulty += attachment->name;
            }
        }
    }
    return faulty;
}

} // namespace satchel::test
