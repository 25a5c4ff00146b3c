#include "app/import/import_source.h"
#include "tests/support/catch.h"
#include "tests/support/importing.h"

#include <filesystem>
#include <fstream>

namespace satchel::test {
namespace {

TEST_CASE_METHOD(Importing, "the export of an unknown app is refused") {
    const auto [name, bytes, cause] = GENERATE(table<QString, QByteArray, QString>({
        {u"a.json"_s, R"([{"title": "Page", "edit-time": 1, "children": []}])", u"that of Roam Research"_s},
        {u"a.json"_s, R"({"metadata": {}, "entries": [{"creationDate": ""}]})", u"that of Day One"_s},
        {u"a.one"_s, "\xe4R\\{", u"that of OneNote"_s},
        {u"a.org"_s, "* Head", u"that of Org"_s},
        {u"a.html"_s, R"(<meta name="application-name" content="TiddlyWiki" />x)", u"that of TiddlyWiki"_s},
        {u"a.txt"_s, R"({"memos": [{"body": "x"}]})", u"does not know this format. It imports"_s},
        {u"a.txt"_s, R"([{"body": "cut sh)", u"does not know this format. It imports"_s},
        {u"a.txt"_s, R"({\rtf1 words})", u"does not know this format. It imports"_s},
    }));
    const auto report = GENERATE(true, false) ? importFile(name, bytes)
                                              : importFile(u"a.zip"_s, archiveOf({{name, bytes}}, u"zip"_s));
    CAPTURE(name, problemsOf(report.problems));
    CHECK_FALSE(report.foundNotes());
    REQUIRE(report.problems.size() == 1);
    CHECK(report.problems.front().reason.contains(cause));
}

TEST_CASE_METHOD(Importing, "a text that only starts like JSON is a note") {
    const QByteArray text =
        GENERATE(as<QByteArray>(), "[1] a source", "{braces} in words", R"({"a": 1} is what it sent)");
    CHECK(importFile(u"a.txt"_s, text).imported == 1);
}

TEST_CASE_METHOD(Importing, "an empty folder says that it is empty") {
    const auto report = import(Files());
    REQUIRE(report.problems.size() == 1);
    CHECK(report.problems.front().reason == u"It is empty."_s);
}

TEST_CASE_METHOD(Importing, "texts that are not Unicode are read in the encoding that is given") {
    const auto [encoding, bytes, text] = GENERATE(table<QString, QByteArray, QString>({
        {u"cp850"_s, "T\x81r", u"Tür"_s},
        {u"Windows-1252"_s, "\x80 5", u"€ 5"_s},
        {u"gbk"_s, "\xc8\xd5\xbc\xc7", u"日记"_s},
        {u"shift_jis"_s, "\x95\x5c", u"表"_s},
    }));
    const Tree tree({{u"a.txt"_s, bytes},
                     {u"b.txt"_s, "Grüße"},
                     {u"c.enex"_s, "<en-export><note><title>c</title><content><![CDATA[<en-note>" + bytes +
                                       "</en-note>]]></content></note></en-export>"}});
    for (const QString& name : {u"a.txt"_s, u"c.enex"_s}) {
        const auto refused = import(tree.path(name));
        CHECK((refused.needsEncoding && refused.imported == 0));
        CHECK(problemsOf(refused.problems).contains("Give the encoding"_L1));
    }
    const auto report = importNotes({tree.path()}, library, progress, {.encoding = encoding});
    CHECK((!report.needsEncoding && report.problems.empty()));
    CHECK(
        (note(u"a"_s).body == text && note(u"b"_s).body == u"Grüße"_s && note(u"c"_s).body == text + u'\n'));
}

TEST_CASE_METHOD(Importing, "an encoding that is unknown, or that does not fit, is named") {
    const Tree tree({{u"a.txt"_s, "caf\xe9"}});
    const auto [encoding, cause] =
        GENERATE(table<QString, QString>({{u"runes"_s, u"runes: Satchel does not know this encoding"_s},
                                          {u"gbk"_s, u"a.txt: The text is not UTF-8"_s}}));
    const auto report = importNotes({tree.path()}, library, progress, {.encoding = encoding});
    CHECK((report.needsEncoding && report.imported == 0));
    CHECK(problemsOf(report.problems).startsWith(cause));
}

TEST_CASE("each encoding that is offered is known") {
    for (const auto names = commonEncodings(); const QString& name : names) {
        CAPTURE(name);
        CHECK(TextEncoding::named(name));
    }
}

TEST_CASE_METHOD(Importing, "the names in a zip are read in the encoding that is given") {
    const QByteArray zip =
        archiveOf({{u"BXcher/TXr.md"_s, "![](Tür.png)"}, {u"BXcher/TXr.png"_s, "P"}}, u"zip"_s)
            .replace("BXcher/TXr", "B\201cher/T\201r");
    const Tree tree({{u"a.zip"_s, zip}});
#ifndef Q_OS_WIN
    const auto refused = import(tree.path(u"a.zip"_s));
    CHECK(refused.needsEncoding);
    CHECK(problemsOf(refused.problems).startsWith("B%81cher: Its name is not UTF-8"_L1));
#endif
    CHECK(importNotes({tree.path(u"a.zip"_s)}, library, progress, {.encoding = u"cp850"_s}).problems.empty());
    CHECK((filesLinkedFrom(idOf(u"Tür"_s)) == "P" && note(u"Tür"_s).notebook == u"Bücher"_s));
}

TEST_CASE_METHOD(Importing, "a zip's name that is UTF-8 only by chance is read like the others") {
    QByteArray zip = archiveOf({{u"AAAA.md"_s, "a"}, {u"BBBB.md"_s, "b"}, {u"CCCC.md"_s, "c"}}, u"zip"_s);
    zip.replace("AAAA.md", "\xc8\xd5\xbc\xc7.md")
        .replace("BBBB.md", "\xcd\xbc\xc6\xac.md")
        .replace("CCCC.md", "éé.md");
    // The last is marked as UTF-8, in its own header and in the directory.
    constexpr char unicodeMark = 0x08;
    zip[zip.indexOf("éé.md") - 23] |= unicodeMark;
    zip[zip.lastIndexOf("éé.md") - 37] |= unicodeMark;
    const Tree tree({{u"a.zip"_s, zip}});
    CHECK(importNotes({tree.path(u"a.zip"_s)}, library, progress, {.encoding = u"gbk"_s}).problems.empty());
    CHECK(note(u"日记"_s).body + note(u"图片"_s).body + note(u"éé"_s).body == u"abc"_s);
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(Importing, "the names in a folder are read in the encoding that is given") {
    const Tree tree;
    const std::filesystem::path folder = std::filesystem::path(tree.path().toStdString()) / "B\374cher";
    std::filesystem::create_directories(folder / "Grüße");
    std::ofstream(folder / "Grüße" / "caf\351.md") << "inner";
    const auto report = importNotes({tree.path()}, library, progress, {.encoding = u"windows-1252"_s});
    std::filesystem::remove_all(folder);
    CHECK(report.problems.empty());
    CHECK((note(u"café"_s).body == u"inner"_s && note(u"café"_s).notebook == u"Bücher/Grüße"_s));
}
#endif

} // namespace
} // namespace satchel::test
