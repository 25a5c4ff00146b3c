#include "app/profile/login_item.h"
#include "tests/support/catch.h"

#include <QXmlStreamReader>

namespace satchel {
namespace {

QStringList command() {
    return {u"/opt/my apps/satchel"_s, u"--background"_s, uR"(a"b$c\d 100% <é>&)"_s};
}

TEST_CASE("A desktop entry quotes its command, and then escapes it") {
    CHECK(desktopEntry(command()).endsWith(
        R"(Exec="/opt/my apps/satchel" "--background" "a\\"b\\$c\\\\d 100%% <é>&")"
        "\n"));
}

TEST_CASE("A launch agent is XML that holds the command exactly") {
    QXmlStreamReader xml(launchAgent(u"label"_s, command()));
    QStringList strings;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == "string"_L1) {
            strings += xml.readElementText();
        }
    }
    CHECK_FALSE(xml.hasError());
    CHECK(strings == QStringList{u"label"_s} + command());
}

TEST_CASE("A Windows command line survives spaces and a final backslash") {
    CHECK(windowsCommandLine({uR"(C:\Program Files\satchel.exe)"_s, uR"(D:\)"_s}) ==
          uR"("C:\Program Files\satchel.exe" "D:\\")"_s);
}

} // namespace
} // namespace satchel
