#pragma once

#include "app/backup/backups.h"
#include "app/index/search_index.h"
#include "tests/support/fleet.h"
#include "tests/support/processes.h"

namespace satchel::test {

// Two devices with a note that has a past, an attachment, and copies in their backups.
struct SecretNote : TwoDevices {
    explicit SecretNote(RemoteKind kind) : TwoDevices(u"The first draft names the aardvark.\n"_s, kind) {
        laptop.rename(id, u"Plans"_s);
        fleet.advanceClocks(1h);
        laptop.write(id, u"The code is zebra.\n\n- [ ] call the pangolin #okapi\n\nThe end.\n"_s);
        file = laptop.attach(id, u"narwhal.pdf"_s, "a scanned quokka");
        other = laptop.create(u"An ordinary note"_s);
        settle();
        for (TestDevice* device : {&laptop, &phone}) {
            device->change(&SearchIndex::catchUp);
            must(device->profile().prepare());
            must(backUpIfDue(device->profile()));
        }
    }

    // With the attachments, and the purges.
    void settle() {
        for (int pass = 0; pass < 3; ++pass) {
            for (TestDevice* device : {&laptop, &phone}) {
                device->purge();
                device->sync();
                device->purge();
                device->transfer();
            }
        }
        fleet.settle();
    }

    // Where any of the note's words can be read, as "place: word".
    QString traces(const QByteArrayList& words = {"aardvark", "zebra", "pangolin", "okapi", "narwhal",
                                                  "quokka"}) {
        QStringList found;
        for (const QByteArray& word : words) {
            for (const auto& [place, holds] :
                 {std::pair("laptop: ", folderHolds(laptop.profile().folder(), word)),
                  std::pair("phone: ", folderHolds(phone.profile().folder(), word)),
                  std::pair("remote: ", fleet.remoteHolds(word))}) {
                if (holds) {
                    found += QString::fromLatin1(place + word);
                }
            }
        }
        return found.join(", "_L1);
    }

    Attachment file;
    DocumentId other;
};

} // namespace satchel::test
