#pragma once

#include "tests/sim/trace.h"
#include "tests/sim/users.h"
#include "tests/support/linked_device.h"

#include <list>

namespace satchel::test {

// Devices that each link a folder, in which other programs work too. In half of the runs the folders are
// copies of one, which a carrier keeps equal at its own pace.
class Folders {
public:
    Folders(quint32 seed, Setting setting, Trace& trace);

    // Throws if a promise is broken.
    void run();

private:
    struct Member {
        Member(TestDevice& device, Ledger& ledger, QRandomGenerator& random)
            : linked{device}, user(device, ledger, random) {}

        LinkedDevice linked;
        User user;
    };

    void step();
    void changeFile(const Tree& tree);
    void save(const Tree& tree, const QString& path, const QByteArray& bytes);
    // Whether it did anything.
    bool pass(Member& member, const PassOptions& options);
    void passWithFault(Member& member);
    void converge();
    void checkOutcome();

    bool chance(int percent) { return random_.bounded(100) < percent; }

    Trace& trace_;
    QRandomGenerator random_;
    Fleet fleet_;
    Ledger ledger_;
    std::list<Member> members_;
    std::optional<FolderCarrier> carrier_;
    // Only the first device is used, and only its library, so there must be no twin.
    bool singleWriter_;
    std::set<DocumentId> made_;
};

} // namespace satchel::test
