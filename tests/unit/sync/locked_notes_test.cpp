#include "app/index/collections.h"
#include "app/index/lock_index.h"
#include "app/library/attachment_files.h"
#include "app/library/library.h"
#include "app/notes/locked_note.h"
#include "app/service/attachment_operations.h"
#include "app/service/note_operations.h"
#include "sync/support/json.h"
#include "tests/support/catch.h"
#include "tests/support/linked_device.h"
#include "tests/support/searching.h"
#include "tests/support/secret_notes.h"

namespace satchel::test {
namespace {

struct LockedNote : SecretNote {
    explicit LockedNote(RemoteKind kind = RemoteKind::Server) : SecretNote(kind), body(laptop.body(id)) {
        laptop.openLockedNotes();
        laptop.lock(id);
        settle();
    }

    QString bodyWith(const QString& word, const QString& replacement) const {
        return QString(body).replace(word, replacement);
    }

    std::optional<QByteArray> openedFile(TestDevice& device) const {
        const op::FoundAttachment found = device.change(op::findAttachments({file.id}).read).at(file.id);
        const auto bytes = found.path.isEmpty() ? nullptr : found.file().open();
        return bytes ? std::optional(bytes->readAll()) : std::nullopt;
    }

    // As a device without the key can, or anyone who can write to a remote that is not encrypted.
    void tamper(const std::function<void(QJsonObject& fields)>& alter) {
        phone.change([&](StoreTransaction& store) {
            Document document(store, id);
            const Revision head = *document.head();
            Content content = head.content;
            alter(*content.fields);
            document.commit({head}, content);
        });
    }

    QString body;
};

TEST_CASE("A locked note leaves only its title readable on the devices, in their backups and on the remote") {
    LockedNote both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    CHECK(both.traces().isEmpty());
    CHECK(both.phone.note(both.id)->isSealed());
    CHECK(both.phone.note(both.id)->text().title == "Plans"_L1);
    CHECK_FALSE(both.openedFile(both.phone));

    // Its past is sealed, not dropped.
    CHECK(both.phone.openLockedNotes().isEmpty());
    CHECK(both.phone.body(both.id) == both.body);
    CHECK(both.openedFile(both.phone) == "a scanned quokka");
    for (TestDevice* device : {&both.laptop, &both.phone}) {
        CHECK(device->history(both.id).contains("The first draft names the aardvark.\n"_L1));
    }

    both.phone.type(both.id, both.bodyWith(u"zebra"_s, u"gerenuk"_s));
    both.settle();
    CHECK(both.laptop.body(both.id).contains("gerenuk"_L1));
    CHECK(both.traces({"gerenuk", "pangolin"}).isEmpty());
}

TEST_CASE_METHOD(LockedNote, "A locked note is searched only while it is open, and never shows in a list") {
    CHECK(titlesFound(laptop, u"zebra"_s) == QStringList{u"Plans"_s});
    CHECK(titlesFound(phone, u"zebra"_s).isEmpty());
    CHECK(titlesFound(phone, u"Plans"_s) == QStringList{u"Plans"_s});
    laptop.change([&](StoreTransaction& store) {
        CHECK(NoteIndex(store.sql).find(id)->preview.isEmpty());
        CHECK(store.sql.value<int>("SELECT count(*) FROM tasks") == 0);
    });
    laptop.shutLockedNotes();
    CHECK(titlesFound(laptop, u"zebra"_s).isEmpty());
}

TEST_CASE_METHOD(LockedNote, "A shut note can be filed and trashed, but not written") {
    const Filing filing{.notebook = phone.notebook(u"Work"_s), .isPinned = true};
    phone.file(id, filing);
    laptop.write(id, bodyWith(u"zebra"_s, u"gerenuk"_s));
    CHECK(phone.store().write(op::writeBody(id, u"blind"_s).write).error().cause == Cause::Locked);
    settle();
    phone.openLockedNotes();
    phone.shutLockedNotes();
    settle();
    CHECK(laptop.note(id)->filing().notebook == filing.notebook);
    CHECK(laptop.body(id) == bodyWith(u"zebra"_s, u"gerenuk"_s));
    phone.erase(id);
    settle();
    CHECK_FALSE(laptop.note(id));
}

TEST_CASE("Concurrent edits of a locked note wait, both kept, and merge when it is opened") {
    LockedNote both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    both.phone.openLockedNotes();
    both.laptop.write(both.id, both.bodyWith(u"zebra"_s, u"gerenuk"_s));
    both.phone.write(both.id, both.bodyWith(u"The end"_s, u"The finish"_s));
    both.laptop.shutLockedNotes();
    both.phone.shutLockedNotes();
    both.settle();
    CHECK(both.laptop.status().counts.conflicts + both.phone.status().counts.conflicts > 0);

    both.phone.openLockedNotes();
    both.laptop.openLockedNotes();
    both.settle();
    for (TestDevice* device : {&both.laptop, &both.phone}) {
        CHECK(device->body(both.id) ==
              both.bodyWith(u"zebra"_s, u"gerenuk"_s).replace("The end"_L1, "The finish"_L1));
        CHECK(device->status().state == SyncState::Synced);
    }
    CHECK(both.traces({"gerenuk", "The finish"}).isEmpty());
}

TEST_CASE("An edit from before a device knew of the lock is sealed there, and merged") {
    SecretNote both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const QString edited = both.phone.body(both.id).replace("The end"_L1, "The gerenuk"_L1);
    both.phone.write(both.id, edited);
    both.laptop.openLockedNotes();
    both.laptop.lock(both.id);
    both.settle();
    CHECK_FALSE(folderHolds(both.phone.profile().folder(), "gerenuk"));
    both.phone.openLockedNotes();
    both.settle();
    CHECK(both.laptop.body(both.id) == edited);
    CHECK(both.laptop.note(both.id)->isLocked());
    CHECK(both.traces({"gerenuk", "zebra"}).isEmpty());
}

TEST_CASE("Removing a lock gives back the text, the past and the attachment") {
    LockedNote both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    both.laptop.lock(both.id, op::Locking::Unlock);
    both.settle();
    both.laptop.shutLockedNotes();
    CHECK(both.phone.body(both.id) == both.body);
    CHECK(both.openedFile(both.phone) == "a scanned quokka");
    CHECK(both.laptop.history(both.id).contains("The first draft names the aardvark.\n"_L1));
    CHECK(titlesFound(both.phone, u"zebra"_s) == QStringList{u"Plans"_s});
}

TEST_CASE_METHOD(LockedNote,
                 "A changed, cut or swapped locked note is named, and its last good version stays") {
    laptop.lock(other);
    settle();
    const QJsonValue othersSeal = phone.note(other)->content().fields->value(Seal::field);
    const QString damage = GENERATE(u"changed"_s, u"cut"_s, u"swapped"_s);
    CAPTURE(damage);
    tamper([&](QJsonObject& fields) {
        QJsonObject sealed = fields[Seal::field].toObject();
        QString box = sealed["box"_L1].toString();
        sealed["box"_L1] = damage == "cut"_L1 ? box.left(box.size() / 8 * 4) : box.replace(40, 4, u"AAAA"_s);
        fields[Seal::field] = damage == "swapped"_L1 ? othersSeal : sealed;
    });
    const bool isShut = GENERATE(false, true);
    CAPTURE(isShut);
    if (isShut) {
        laptop.shutLockedNotes();
    }
    settle();
    // It is named when the notes are opened, or else as it arrives, at the note and under Activity.
    const bool isNamed = laptop.openLockedNotes().contains("Plans"_L1);
    CHECK((isNamed || laptop.entry(id).value().lastError.contains("damaged"_L1)));
    settle();
    CHECK(laptop.body(id) == body);
    phone.openLockedNotes();
    CHECK(phone.body(id) == body);
}

TEST_CASE_METHOD(LockedNote, "A link from an ordinary note does not open a locked attachment") {
    phone.write(other, file.link());
    settle();
    CHECK(traces({"quokka"}).isEmpty());
}

TEST_CASE_METHOD(LockedNote,
                 "A version that claims the lock is removed brings out nothing of a concurrent edit") {
    phone.change([&](StoreTransaction& store) {
        Note forged({{u"title"_s, u"Plans"_s}, {u"body"_s, u"Forged."_s}});
        forged.setLock({.turns = 8});
        Document(store, id).commit({*Document(store, id).head()}, forged.content());
    });
    phone.sync();
    laptop.write(id, bodyWith(u"zebra"_s, u"gerenuk"_s));
    settle();
    laptop.resolve(id, Resolution::Merge, laptop.body(id));
    settle();
    CHECK(laptop.note(id)->isLocked());
    CHECK(traces({"gerenuk", "pangolin"}).isEmpty());
}

TEST_CASE_METHOD(LockedNote, "What is inside a box has no say in how its note is locked") {
    const LockId lock = laptop.note(id)->lock().id;
    tamper([&](QJsonObject& fields) {
        fields[Seal::field] = Seal::forLock(lock, {}).close(
            id, {{u"body"_s, u"Forged."_s}, {u"lock"_s, u""_s}, {u"lockTurns"_s, 8}});
    });
    settle();
    laptop.write(id, u"A gerenuk."_s);
    settle();
    CHECK(traces({"gerenuk"}).isEmpty());
    CHECK(laptop.history(id).contains(body));
}

TEST_CASE_METHOD(LockedNote, "A device without the key seals for no key that is added later") {
    const auto lockForNew = [this] {
        return phone.change([](StoreTransaction& store) { return LockIndex(store.sql).lockForNew({}); });
    };
    const auto before = lockForNew();
    phone.change([](StoreTransaction& store) {
        const LockFile added{*LockIndex(store.sql).files().begin(), {u"++++"_s}};
        Document(store, added.id()).commit({}, added.content());
    });
    CHECK(lockForNew() == before);
}

TEST_CASE("A locked notebook locks what is in it, and what comes into it on a device without the key") {
    SecretNote both(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const DocumentId inner = both.laptop.notebook(u"Diary/2026"_s);
    const DocumentId diary = both.laptop.notebook(u"Diary"_s);
    both.laptop.file(both.id, {.notebook = inner});
    both.laptop.openLockedNotes();
    const auto setLock = [&](op::Locking locking) {
        both.laptop.change(
            op::setLocks(both.laptop.change(op::beginNotebookLock(diary, locking).write), locking).write);
        both.laptop.change(op::finishNotebookLock(diary, locking).write);
        both.settle();
    };
    setLock(op::Locking::Lock);
    CHECK(both.traces().isEmpty());
    CHECK_FALSE(both.laptop.store().write(op::setLocks({both.id}, op::Locking::Unlock).write));

    const DocumentId made =
        both.phone.change(op::createNote({u"New"_s, u"a gerenuk"_s}, {.notebook = diary}).write);
    CHECK_FALSE(folderHolds(both.phone.profile().folder(), "gerenuk"));
    both.phone.file(both.other, {.notebook = inner});
    both.settle();
    CHECK(both.traces({"gerenuk", "ordinary"}).isEmpty());
    CHECK(both.laptop.body(made) == "a gerenuk"_L1);

    setLock(op::Locking::Unlock);
    CHECK(both.phone.body(made) == "a gerenuk"_L1);
    CHECK(both.phone.body(both.other) == "An ordinary note"_L1);
}

TEST_CASE("A locked note leaves the linked folder, and returns with the lock's removal") {
    SecretNote both(RemoteKind::Server);
    LinkedDevice linked{both.phone};
    linked.link();
    REQUIRE(folderHolds(linked.tree.path(), "zebra"));
    both.laptop.openLockedNotes();
    both.laptop.lock(both.id);
    both.settle();
    linked.pass();
    both.settle();
    CHECK_FALSE(folderHolds(linked.tree.path(), "zebra"));
    CHECK_FALSE(folderHolds(linked.tree.path(), "quokka"));
    // The folder has made a kept file of the attachment, and the names of those stay readable.
    CHECK(both.traces({"aardvark", "zebra", "pangolin", "okapi", "quokka"}).isEmpty());
    CHECK_FALSE(both.laptop.note(both.id)->isTrashed());

    both.laptop.lock(both.id, op::Locking::Unlock);
    both.settle();
    linked.pass();
    CHECK(folderHolds(linked.tree.path(), "zebra"));
}

// Each device adds words to a line of its own, so that all edits can merge.
void actAtRandom(QRandomGenerator& random, TestDevice& device, const DocumentId& id, const QString& line,
                 QStringList& typed) {
    const int action = random.bounded(12);
    const bool isReadable = !device.note(id)->isSealed();
    if (action < 3 && isReadable) {
        typed += u"word%1x"_s.arg(typed.size());
        device.type(id, device.body(id).replace(line, line + u' ' + typed.last()));
    } else if (action == 3) {
        device.openLockedNotes();
    } else if (action == 4) {
        device.shutLockedNotes();
    } else if (action < 7) {
        const op::Locking locking = action == 5 ? op::Locking::Lock : op::Locking::Unlock;
        std::ignore = device.store().write(op::setLocks({id}, locking).write);
    } else if (action == 7) {
        device.purge();
    } else {
        device.sync();
    }
}

TEST_CASE("No order of typing, locking, opening and syncing loses a word or leaves one plain") {
    const quint32 seed = GENERATE(range(1U, 41U));
    CAPTURE(seed);
    QRandomGenerator random(seed);
    Fleet fleet(seed, seed % 2 == 0 ? RemoteKind::Server : RemoteKind::WebDav);
    const std::array devices{&fleet.addDevice(u"A"_s), &fleet.addDevice(u"B"_s), &fleet.addDevice(u"C"_s)};
    const DocumentId id = devices[0]->create(u"Line 0:\n\nLine 1:\n\nLine 2:\n"_s, u"Title"_s);
    fleet.settle();
    QStringList typed;
    for (int step = 0; step < 60; ++step) {
        const int index = random.bounded(3);
        actAtRandom(random, *devices.at(index), id, u"Line %1:"_s.arg(index), typed);
    }

    std::ranges::for_each(devices, &TestDevice::openLockedNotes);
    fleet.settle();
    devices[0]->lock(id);
    for (int pass = 0; pass < 2; ++pass) {
        fleet.settle();
        std::ranges::for_each(devices, &TestDevice::purge);
        std::ranges::for_each(devices, &TestDevice::transfer);
    }
    for (TestDevice* device : devices) {
        CHECK(device->status().state == SyncState::Synced);
        CHECK(device->note(id)->content() == devices[0]->note(id)->content());
        CHECK(std::ranges::all_of(typed,
                                  [&](const QString& word) { return device->body(id).count(word) == 1; }));
        CHECK_FALSE(folderHolds(device->profile().folder(), "Line 1:"));
    }
    CHECK_FALSE(fleet.remoteHolds("Line 1:"));
}

} // namespace
} // namespace satchel::test
