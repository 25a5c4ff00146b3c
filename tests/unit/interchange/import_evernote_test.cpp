#include "tests/support/catch.h"
#include "tests/support/importing.h"

#include <QCryptographicHash>

namespace satchel::test {
namespace {

QByteArray noteXml(const QByteArray& title, const QByteArray& enml, const QByteArray& more = {}) {
    return "<note><title>" + title +
           "</title><content>\n<![CDATA[<?xml version=\"1.0\"?><!DOCTYPE en-note SYSTEM \"enml2.dtd\">"
           "<en-note>" +
           enml + "</en-note> ]]></content>" + more + "</note>\n";
}

QByteArray enex(const QByteArray& notes) {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<en-export application=\"Evernote\">\n" + notes +
           "</en-export>\n";
}

QByteArray resource(const QByteArray& bytes, const QByteArray& type, const QByteArray& name) {
    QByteArray lines;
    const QByteArray digits = bytes.toBase64();
    for (qsizetype at = 0; at < digits.size(); at += 75) {
        lines += digits.mid(at, 75) + "\r\n";
    }
    return "<resource><data encoding=\"base64\">\n" + lines + "</data><mime>" + type +
           "</mime><resource-attributes><file-name>" + name + "</file-name></resource-attributes></resource>";
}

QByteArray media(const QByteArray& bytes) {
    return "<en-media hash=\"" + QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex() +
           R"(" type="image/png"/>)";
}

TEST_CASE_METHOD(Importing, "an ENEX note arrives with its fields, files and links") {
    const auto report = importFile(
        u"Travel.enex"_s,
        enex(noteXml("Trip &amp; more",
                     "<div><en-todo checked=\"true\"/>book&nbsp;it</div><div><en-todo/>pack</div><div>" +
                         media("PNG") + " see <a href=\"evernote:///view/1/s1/a/a/\">Costs</a></div>",
                     "<created>19691006T084413Z</created><updated>20181006T101436Z</updated><tag>a "
                     "b</tag><tag>c</tag><note-attributes>"
                     "<author>Ada</author><source>desktop.mac</source><source-url>https://example.com</"
                     "source-url></note-attributes>" +
                         resource("PNG", "image/png", "") +
                         resource("PDF", "application/pdf", "ticket.pdf")) +
             noteXml("Costs", "<div>much</div>")));
    CHECK(problemsOf(report.problems).isEmpty());
    const SeenNote trip = note(u"Trip & more"_s);
    CHECK(trip.body ==
          u"---\nauthor: Ada\nsource: https://example.com\n---\n"
          "- [x] book it\n- [ ] pack\n\n![attachment.png]({attachment.png=PNG}) see [[Costs]]\n\n"
          "[ticket.pdf]({ticket.pdf=PDF})\n"_s);
    CHECK(trip == SeenNote{trip.title,
                           trip.body,
                           u"Travel"_s,
                           {u"a b"_s, u"c"_s},
                           u"1969-10-06T08:44:13.000Z"_s,
                           u"2018-10-06T10:14:36.000Z"_s});
}

TEST_CASE_METHOD(Importing, "Evernote's tasks stand where their group does") {
    const auto task = [](const QByteArray& title, const QByteArray& more) -> QByteArray {
        return "<task><title>" + title + "</title><taskGroupNoteLevelID>G1</taskGroupNoteLevelID>" + more +
               "</task>";
    };
    importFile(
        u"a.enex"_s,
        enex(noteXml(
            "Tasks",
            R"(<div>above</div><div style="--en-task-group:true; --en-id:G1;">Not supported</div><div>below</div>)",
            task("second", "<taskStatus>open</taskStatus><sortWeight>J</"
                           "sortWeight><dueDate>20300101T120000Z</dueDate>") +
                task("first", "<taskStatus>completed</taskStatus><sortWeight>B</sortWeight>"))));
    CHECK(note(u"Tasks"_s).body ==
          u"above\n- [x] first\n- [ ] second (due: 2030-01-01T12:00:00Z)\n\nbelow\n"_s);
}

TEST_CASE_METHOD(Importing, "what an ENEX cannot give is marked or named") {
    const auto report = importFile(
        u"a.enex"_s,
        enex(noteXml("Secret", R"(<en-crypt hint="pet" cipher="AES">RU5DMA==</en-crypt>)") +
             noteXml("Holes", media("gone") + R"(<a href="evernote:///view/1/s1/b/b/">elsewhere</a>)")));
    CHECK(note(u"Secret"_s).body ==
          u"**Encrypted in Evernote**\n```en-crypt\nhint: pet\ncipher: AES\nRU5DMA==\n```\n"_s);
    for (const auto part : {"Secret: A part of it is encrypted"_L1, "Holes: The export lacks"_L1,
                            "The link was evernote:///view/1/s1/b/b/"_L1}) {
        CHECK(problemsOf(report.problems).contains(part));
    }
}

TEST_CASE_METHOD(Importing, "L5: a damaged note is recovered and named, and the others are whole") {
    const QByteArray sound = noteXml("Tom &amp; Jo", "<div>a &amp; b</div>", "<tag>x &amp; y</tag>");
    const auto [was, is] = GENERATE(table<QByteArray, QByteArray>({{"Tom &amp;", "Tom &"},
                                                                   {"a &amp; b", "a & b"},
                                                                   {"</div>", "<b></span>"},
                                                                   {"]]>", ""},
                                                                   {"</div>", "\x0b</div>"}}));
    CAPTURE(is);
    const auto report =
        importFile(u"a.enex"_s, enex(noteXml("First", "1 &lt; 2") + QByteArray(sound).replace(was, is) +
                                     noteXml("R&amp;D", "3")));
    CHECK(note(u"First"_s).body == u"1 < 2\n"_s);
    CHECK(note(u"R&D"_s).body == u"3\n"_s);
    CHECK(note(u"Tom & Jo"_s).body == u"a & b\n"_s);
    CHECK(note(u"Tom & Jo"_s).tags == QStringList{u"x & y"_s});
    CHECK(problemsOf(report.problems) ==
          u"a.enex: Tom & Jo: Its markup is damaged, and it was recovered as far as it could be.\n"_s);
}

TEST_CASE_METHOD(Importing, "an ENEX that is cut short gives its whole notes, and says so") {
    const QByteArray whole =
        enex(noteXml("One", "1") + noteXml("Two", "2", resource(noise(3000), "image/png", "a.png")));
    const auto report = importFile(u"a.enex"_s, whole.chopped(GENERATE(500, 4300)));
    CHECK(report.imported == 1);
    CHECK(problemsOf(report.problems).contains("cut short, so notes may be missing"_L1));
    CHECK(importFile(u"a.enex"_s, whole).imported == 1);
}

TEST_CASE_METHOD(Importing, "an ENEX is read the same wherever its parts fall") {
    const QByteArray bytes = noise(1'300'000).toHex();
    // The file is read a million bytes at a time.
    const QByteArray padding(1'000'000 - GENERATE(range(70, 400, 33)), ' ');
    importFile(u"a.enex"_s, enex(padding + noteXml("Größe 🎉", "<div>&lt;note&gt;</div>" + media(bytes),
                                                   resource(bytes, "image/png", "a.png"))));
    CHECK(
        (note(u"Größe 🎉"_s).body == u"\\<note>\n![a.png]({a.png=%1})\n"_s.arg(QString::fromLatin1(bytes))));
}

TEST_CASE_METHOD(Importing, "an ENEX's external entities are not loaded") {
    const Tree tree({{u"secret"_s, "SECRET"}});
    const QByteArray declaration = "[<!ENTITY x SYSTEM \"file://" + tree.path(u"secret"_s).toUtf8() + "\">]>";
    const auto report =
        importFile(u"a.enex"_s, "<!DOCTYPE en-export " + declaration +
                                    "<en-export><note><title>&x;</title><content><![CDATA["
                                    "<!DOCTYPE en-note " +
                                    declaration + "<en-note>&x;</en-note>]]></content></note></en-export>");
    CHECK(report.imported == 1);
    CHECK(note(u"&x;"_s).body == u"\\&x;\n"_s);
}

} // namespace
} // namespace satchel::test
