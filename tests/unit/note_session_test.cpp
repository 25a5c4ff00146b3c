#include "app/library/open_notes.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"
#include "tests/support/raw_database.h"

namespace satchel::test {
namespace {

// The laptop's note, open in a buffer. The fleet's own connection plays the part of the sync thread.
struct Editing : TwoDevices, TextBuffer {
    explicit Editing(const QString& body = u"Meet at noon on Friday.\n"_s) : TwoDevices(body) {
        notes.open(id, &notes, [this](const Result<NoteSession*>& opened) {
            session = must(opened);
            buffer = session->text();
            session->attach(*this);
        });
        waitUntil([this] { return session != nullptr; });
    }

    NoteText text() const override { return buffer; }
    bool isComposing() const override { return composing; }
    void apply(const TextPatch& patch) override {
        buffer.title = patch.title;
        for (const TextEdit& edit : patch.body) {
            buffer.body.replace(edit.replaced.begin, edit.replaced.size(), edit.text);
        }
    }

    void type(const QString& body) {
        buffer.body = body;
        session->edited();
    }
    Status saveAll() {
        std::optional<Status> saved;
        notes.saveAll(&notes, [&](const Status& status) { saved = status; });
        waitUntil([&] { return saved.has_value(); });
        return *saved;
    }
    // Returns once the session has heard back about all that it had asked.
    void drain() {
        bool drained = false;
        library.run([] { return true; }, &library, [&](bool done) { drained = done; });
        waitUntil([&] { return drained; });
    }
    void receive(const QString& body) {
        phone.write(id, body);
        phone.sync();
        laptop.sync();
        notes.refresh();
    }

    NoteText buffer;
    bool composing = false;
    // It stands still, so that all the typing is of one minute.
    const FakeClock clock{};
    LibraryThread library{laptop.databasePath(), {&clock, QRandomGenerator::system()}};
    OpenNotes notes{library};
    NoteSession* session = nullptr;
};

TEST_CASE_METHOD(Editing, "Unbroken typing is saved as it goes") {
    // Each look at the condition types one more character, so there is never a pause.
    CHECK(eventually([&] {
        type(buffer.body + u'x');
        return laptop.body(id).endsWith(u'x');
    }));
    CHECK(laptop.entry(id));
}

TEST_CASE_METHOD(Editing, "A burst of saves leaves one version in the history, until one has been sent") {
    for (const QString& body : {u"a"_s, u"ab"_s, u"abc"_s}) {
        type(body);
        must(saveAll());
    }
    CHECK(laptop.history(id) == QStringList{u"Meet at noon on Friday.\n"_s, u"abc"_s});
    laptop.sync();
    type(u"abcd"_s);
    must(saveAll());
    fleet.settle();
    CHECK(laptop.history(id).contains(u"abc"_s));
    CHECK(phone.body(id) == u"abcd"_s);
}

TEST_CASE_METHOD(Editing,
                 "A copy of the profile that sends an earlier save does not conflict with later typing") {
    type(u"Meet at t"_s);
    must(saveAll());
    fleet.addDevice(u"Copy"_s).restore(laptop.backUp());
    type(u"Meet at ten"_s);
    must(saveAll());
    fleet.settle();
    CHECK(phone.body(id) == u"Meet at ten"_s);
    CHECK(fleet.commits() == 2);
}

TEST_CASE("Typing that ends where it began writes nothing, whatever the line breaks") {
    Editing editing(u"one\r\ntwo\rthree"_s);
    editing.type(editing.buffer.body);
    must(editing.saveAll());
    CHECK_FALSE(editing.laptop.entry(editing.id));
    editing.type(u"zero\n"_s + editing.buffer.body);
    must(editing.saveAll());
    CHECK(editing.laptop.body(editing.id) == u"zero\r\none\r\ntwo\rthree"_s);
}

TEST_CASE_METHOD(Editing, "A pulled change is merged with unsaved typing") {
    type(u"Meet at ten on Friday.\n"_s);
    receive(u"Meet at noon on Monday.\n"_s);
    CHECK(eventually([&] { return buffer.body == u"Meet at ten on Monday.\n"_s; }));
    fleet.settle();
    CHECK(phone.body(id) == buffer.body);
}

TEST_CASE_METHOD(Editing, "Typing while a pulled change is on its way to the buffer loses neither") {
    drain();
    receive(u"Meet at noon on Monday.\n"_s);
    type(u"Meet at ten on Friday.\n"_s);
    CHECK(eventually([&] { return buffer.body == u"Meet at ten on Monday.\n"_s; }));
}

TEST_CASE_METHOD(Editing,
                 "A pulled change that overlaps unsaved typing becomes a conflict, and the typing stays") {
    type(u"Meet at ten on Friday.\n"_s);
    receive(u"Meet at two on Friday.\n"_s);
    CHECK(eventually([&] { return session->state().conflictWith == u"Phone"_s; }));
    CHECK(buffer.body == u"Meet at ten on Friday.\n"_s);
    fleet.settle();
    CHECK(phone.body(id) == u"Meet at two on Friday.\n"_s);
}

TEST_CASE_METHOD(Editing, "A pulled change waits for the end of a composition") {
    composing = true;
    drain();
    receive(u"changed"_s);
    drain();
    CHECK(buffer.body == u"Meet at noon on Friday.\n"_s);
    composing = false;
    CHECK(eventually([&] { return buffer.body == u"changed"_s; }));
}

TEST_CASE_METHOD(Editing, "Typing in a note that was deleted elsewhere brings it back") {
    phone.setTrashed(id, true);
    phone.emptyTrash();
    fleet.settle();
    notes.refresh();
    CHECK(eventually([&] { return session->state().place == NoteState::Place::Deleted; }));
    type(buffer.body + u"More."_s);
    must(saveAll());
    fleet.settle();
    CHECK(phone.bodies() == QStringList{u"Meet at noon on Friday.\nMore."_s});
}

TEST_CASE_METHOD(Editing,
                 "Text that cannot be saved outlives its editor, and is saved when that works again") {
    const RawDatabase raw(laptop.databasePath());
    raw.breakSaving();
    type(u"precious"_s);
    session->detach();
    CHECK_FALSE(saveAll());
    CHECK(notes.failing()->text().body == u"precious"_s);
    raw.mendSaving();
    CHECK(eventually([&] { return notes.failing() == nullptr; }));
    CHECK(laptop.body(id) == u"precious"_s);
}

} // namespace
} // namespace satchel::test
