#include "tests/support/catch.h"
#include "tests/support/importing.h"

namespace satchel::test {
namespace {

// Joplin's ids are 32 digits, here all alike.
QByteArray id(char digit) {
    return {32, digit};
}

Files::value_type item(char digit, int type, const QByteArray& above, const QByteArray& properties = {}) {
    return {QString::fromLatin1(id(digit) + ".md"), (above.isEmpty() ? above : above + "\n\n") +
                                                        "id: " + id(digit) + '\n' + properties +
                                                        "type_: " + QByteArray::number(type)};
}

TEST_CASE_METHOD(Importing, "a JEX arrives with its notebooks, tags, files and links") {
    const QByteArray inPlans = "parent_id: " + id('2') + '\n';
    const Files jex{
        item('1', 2, "Work"),
        item('2', 2, "A/B", "parent_id: " + id('1') + '\n'),
        item('3', 2, "Empty"),
        item('4', 5, "two words"),
        item('5', 6, {}, "note_id: " + id('a') + "\ntag_id: " + id('4') + '\n'),
        item('6', 4, "cat", "mime: image/png\nfile_extension: png\n"),
        {"resources/"_L1 + QString(32, u'6') + ".png"_L1, "C"},
        item('a', 1,
             "Meeting\n\n[second](:/" + id('c') + "#end) ![cat](:/" + id('6') + ") [lost](:/" + id('0') +
                 ")\n\nid: is text",
             inPlans + "created_time: 2026-01-01T00:00:00.000Z\nuser_created_time: 2020-01-02T03:04:05.000Z\n"
                       "updated_time: 2021-01-01T00:00:00.000Z\nlatitude: 0.000\nis_todo: 1\ntodo_due: "
                       "1893499200000\ntodo_completed: 0\n"),
        item('b', 1, "Twin\n\nfirst"),
        item('c', 1, "Twin\n\nsecond"),
        item('d', 1, "Gone", "deleted_time: 1700000000000\n"),
        item('e', 1, "Clip\n\n<h1>Page</h1><img src=\":/" + id('6') + "\">", "markup_language: 2\n"),
        item('f', 1, {}, "encryption_applied: 1\n")};
    const auto report =
        GENERATE(true, false) ? importFile(u"all.jex"_s, archiveOf(jex, u"tar"_s)) : import(jex);

    const SeenNote meeting = note(u"Meeting"_s);
    CHECK(
        meeting.body ==
        u"---\ncompleted?: \"no\"\ndue: 2030-01-01 12:00:00Z\n---\n[[Twin (1)#end|second]] ![cat]({cat.png=C}) [lost](:/%1)\n\nid: is text"_s
            .arg(QString(32, u'0')));
    CHECK(meeting == SeenNote{meeting.title,
                              meeting.body,
                              u"Work/A-B"_s,
                              {u"two words"_s},
                              u"2020-01-02T03:04:05.000Z"_s,
                              u"2021-01-01T00:00:00.000Z"_s});
    CHECK(bodyBehind(u"Twin (1)#end"_s) == u"second"_s);
    CHECK(note(u"Gone"_s).isTrashed);
    CHECK(note(u"Clip"_s).body == u"# Page\n\n![]({cat.png=C})\n"_s);
    CHECK(notebooks().join(u' ') == u"Empty Work Work/A-B"_s);
    CHECK((report.imported == 5 && report.unreadable == 1 && report.problems.size() == 2));
    CHECK(problemsOf(report.problems).contains("still encrypted"_L1));
    CHECK(problemsOf(report.problems).contains(u"Work/A/B/Meeting: It links to “lost”"_s));
}

TEST_CASE_METHOD(Importing, "a Simplenote export arrives once, with its pins, trash and links") {
    const QByteArray json = R"json({"activeNotes": [
        {"id": "1", "content": "# Packing\r\n\r\n- [ ] hat\r\n[list](simplenote://note/2)", "pinned": true, "tags": ["travel"],
         "creationDate": "2021-03-04T05:06:07.000Z", "lastModified": "2022-01-02T03:04:05.000Z"},
        {"id": "3", "content": "- just\r\n- a list", "publicURL": "https://example.com/p"}],
        "trashedNotes": [{"id": "2", "content": "Old draft"}]})json";
    const auto report = importFile(u"notes.zip"_s, archiveOf({{u"source/notes.json"_s, json},
                                                              {u"Packing.txt"_s, "# Packing\r\n"},
                                                              {u"trash/Old draft.txt"_s, "Old draft"}},
                                                             u"zip"_s));
    CHECK((report.imported == 3 && report.problems.empty()));
    CHECK(note(u"Packing"_s) == SeenNote{u"Packing"_s,
                                         u"- [ ] hat\n[[Old draft|list]]"_s,
                                         {},
                                         {u"travel"_s},
                                         u"2021-03-04T05:06:07.000Z"_s,
                                         u"2022-01-02T03:04:05.000Z"_s,
                                         {},
                                         true});
    CHECK(note({}).body == u"---\npublished: https://example.com/p\n---\n- just\n- a list"_s);
    CHECK(note(u"Old draft"_s).isTrashed);
}

TEST_CASE_METHOD(Importing, "a Keep Takeout arrives the same zipped or unpacked") {
    const QString folder = u"Takeout/Google Notizen/"_s;
    const Files takeout{
        {folder + "List.json"_L1,
         R"({"color": "BLUE", "isTrashed": false, "isPinned": true, "isArchived": true, "title": "List",
            "listContent": [{"text": "milk", "isChecked": true}, {"text": "eggs", "isChecked": false}], "labels": [{"name": "home"}],
            "attachments": [{"filePath": "1.2.jpeg"}, {"filePath": "gone.png"}], "annotations": [{"title": "Shop", "url": "https://example.com"}],
            "createdTimestampUsec": 1577934245000000, "userEditedTimestampUsec": "1609459200000000"})"},
        {folder + "Old.json"_L1,
         R"({"color": "DEFAULT", "isTrashed": true, "title": "", "textContent": "old *text*"})"},
        {folder + "Broken.json"_L1, R"({"isTrashed": false, "isArchived": fal)"},
        {folder + "1.2.jpg"_L1, "J"},
        {folder + "List.html"_L1, "copy"},
        {folder + "Labels.txt"_L1, "home"},
        {u"Takeout/archive_browser.html"_s, "x"}};
    const QString suffix = GENERATE(u"zip"_s, u"tgz"_s, QString());
    const auto report =
        suffix.isEmpty() ? import(takeout) : importFile("takeout."_L1 + suffix, archiveOf(takeout, suffix));

    const SeenNote list = note(u"List"_s);
    CHECK(
        list.body ==
        u"---\nlink: Shop https://example.com\ncolor: blue\n---\n- [x] milk\n- [ ] eggs\n\n![1.2.jpg]({1.2.jpg=J})"_s);
    CHECK(list == SeenNote{list.title,
                           list.body,
                           u"Archive"_s,
                           {u"home"_s},
                           u"2020-01-02T03:04:05.000Z"_s,
                           u"2021-01-01T00:00:00.000Z"_s,
                           {},
                           true});
    CHECK((note({}).isTrashed && note({}).body == u"old *text*"_s));
    CHECK((report.imported == 2 && report.unreadable == 1 && report.problems.size() == 2));
    CHECK(problemsOf(report.problems).contains(u"“gone.png”, which is not in the import"_s));
}

} // namespace
} // namespace satchel::test
