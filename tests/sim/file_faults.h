#pragma once

#include "tests/sim/ledger.h"
#include "tests/support/fleet.h"

namespace satchel::test {

// What storage and the programs that carry it do to files.
class FileFaults {
public:
    FileFaults(Fleet& fleet, QRandomGenerator& random) : fleet_(fleet), dav_(fleet.dav()), random_(random) {}

    // Each says what it did, or nothing.
    QString delay();
    QString destroy();
    QString deliverOne();
    // A file that no device can read or replace is left to its owner, who deletes it.
    int deleteDamaged();

    // In the batches that a device could read, late ones included. Only sealed ones count if that is asked.
    Markers markers(bool onlySealed) const;

private:
    std::optional<QString> pick();

    Fleet& fleet_;
    MemoryDav& dav_;
    QRandomGenerator& random_;
    std::vector<std::pair<QString, QByteArray>> late_;
};

// Every key that any device has stored.
KeyRing allKeys(Fleet& fleet);

} // namespace satchel::test
