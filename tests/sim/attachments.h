#pragma once

#include "sync/engine/transfers.h"
#include "tests/support/fleet.h"

namespace satchel::test {

// Every simulated attachment starts with this, so that a plain copy can be found.
inline constexpr QByteArrayView attachedText = "attached text";

// They follow from the name. One in twenty needs two chunks.
QByteArray attachmentBytes(const QString& name);

// A device's transfers of blobs, which have ended once they have no request open.
class SteppedTransfers : public SteppedRemote {
public:
    explicit SteppedTransfers(TestDevice& device);

    // Does the work that waits for no reply. Call it after each answer.
    void resume();

private:
    std::function<void()> next_;
    Transfers transfers_;
};

// The attachments that the device's notes link to, and whose bytes it lacks or holds wrongly.
QStringList faultyAttachmentsOn(TestDevice& device);

} // namespace satchel::test
