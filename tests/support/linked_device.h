#pragma once

#include "app/folder/folder_sync.h"
#include "tests/support/importing.h"

namespace satchel::test {

// A device, and the folder that it links.
struct LinkedDevice {
    FolderReport link();
    FolderReport pass(const PassOptions& options = {});
    // The document whose file that is.
    DocumentId at(const QString& path);

    TestDevice& device;
    Tree tree{Files()};
    FolderLink folder;
    Progress progress;
};

// Keeps copies of a folder equal as Dropbox does: where two have changed a file, both versions are kept.
// Files keep their times.
class FolderCarrier {
public:
    // Sends this copy's changes, and fetches the others'. Returns whether there were any.
    bool carry(const Tree& copy);

private:
    Files cloud_;
    std::map<QString, Time> times_;
    std::map<const Tree*, Files> agreed_;
    int conflicts_ = 0;
};

} // namespace satchel::test
