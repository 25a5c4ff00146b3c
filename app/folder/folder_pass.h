#pragma once

#include "app/folder/folder_report.h"
#include "app/folder/linked_files.h"

#include <QSet>

namespace satchel {

// What the steps of one pass over a folder share.
struct FolderPass {
    // Throws Rollback if the library fails, which ends the pass.
    void write(const std::function<void(StoreTransaction&)>& work) { check(store.write(work)); }
    void read(const std::function<void(StoreTransaction&)>& work) { check(store.read(work)); }
    static void check(const Status& status) {
        if (!status) {
            throw Rollback(status.error());
        }
    }

    // So many in one transaction keep no save waiting for long.
    static constexpr size_t documentsAtATime = 100;

    Store& store;
    const FolderLink& link;
    Progress& progress;
    // As in PassOptions.
    Duration patience;
    FolderDisk disk{link.path};
    FolderReport report{link.path};
    // The keys of paths at which something lies that is no file of the library.
    QSet<QString> foreign;
};

} // namespace satchel
