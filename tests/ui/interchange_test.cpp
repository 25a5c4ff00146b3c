#include "tests/support/app_window.h"
#include "tests/support/importing.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QSemaphore>

namespace satchel::test {
namespace {

QMimeData* fromBrowser() {
    auto* data = new QMimeData;
    data->setHtml(uR"(<h2>News</h2><p>Read <a href="https://example.com">this</a></p>)"_s);
    data->setText(u"News\nRead this"_s);
    return data;
}

class InterchangeTest : public QObject {
    Q_OBJECT

private slots:
    void aChosenFolderIsImportedAndUndone() {
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"Mine"_s);
        const Tree tree({{u"Work/Plan.md"_s, "the plan"}});
        app.choose("importFolder");
        app.chooseFile(tree.path());
        app.importInto();
        EVENTUALLY_EQUAL(app.banner("imported"), u"Imported 1 note."_s);
        EVENTUALLY(app.titles().contains("Plan"_L1) && app.rows("sections").contains("Work"_L1));

        app.click("importedAction");
        EVENTUALLY_EQUAL(app.banner("imported"), u"Removed 1 imported note."_s);
        EVENTUALLY_EQUAL(app.titles(), QStringList{u"Mine"_s});
        EVENTUALLY(!app.rows("sections").contains("Work"_L1));
    }

    void thePreviewOffersANewNotebookAndThenTheSameOne() {
        const CliProfile profile;
        profile.create(u"Mine"_s);
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.titles(), QStringList{u"Mine"_s});
        const Tree tree({{u"Vault/a.md"_s, "# The plan"}, {u"Vault/b.md"_s, "caf\xe9"}});
        app.choose("importFolder");
        app.chooseFile(tree.path(u"Vault"_s));
        EVENTUALLY_EQUAL(app.label("importForecast"),
                         u"Markdown · 1 note would be added. 1 note cannot be read."_s);
        QCOMPARE(app.find<QComboBox>("importNotebook").currentText(), u"Vault"_s);
        app.click("headingTitles");
        app.find<QComboBox>("importEncoding").setEditText(u"windows-1252"_s);
        EVENTUALLY_EQUAL(app.rows("importPreview"), (QStringList{u"The plan"_s, u"b"_s}));
        QCOMPARE(profile.bodies().size(), 1);
        app.importInto(u"Old"_s);
        EVENTUALLY_EQUAL(profile.bodies(), (QStringList{u"# The plan"_s, u"Mine"_s, u"café"_s}));

        tree.write(u"Vault/b.md"_s, "changed");
        app.choose("importFolder");
        app.chooseFile(tree.path(u"Vault"_s));
        EVENTUALLY_EQUAL(app.find<QComboBox>("importNotebook").currentText(), u"Old"_s);
        app.click("confirmImport");
        EVENTUALLY_EQUAL(profile.bodies(), (QStringList{u"# The plan"_s, u"Mine"_s, u"changed"_s}));
    }

    void whatIsDroppedIsImportedAndItsProblemsAreReported_data() {
        QTest::addColumn<QByteArray>("place");
        for (const char* place : {"body", "noteList", "sections"}) {
            QTest::newRow(place) << QByteArray(place);
        }
    }

    void whatIsDroppedIsImportedAndItsProblemsAreReported() {
        QFETCH(const QByteArray, place);
        const CliProfile profile;
        profile.create(u"Mine"_s);
        AppWindow app(profile);
        const QString bad = isWindows ? u"&lt;bad.md"_s : u"<b>bad.md"_s;
        const Tree tree({{u"good.md"_s, "good"}, {bad, "caf\xe9!"}});
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(tree.path(u"good.md"_s)), QUrl::fromLocalFile(tree.path(bad))});
        app.drop(place.constData(), data);
        app.importInto();
        EVENTUALLY_EQUAL(app.banner("imported"),
                         u"Imported 1 note. Skipped 1 note that could not be read. There was 1 problem."_s);

        app.click("importedAction");
        QVERIFY(app.find<QPlainTextEdit>("problems")
                    .toPlainText()
                    .startsWith(bad + "\nThe text is not UTF-8"_L1));
        app.click("undoImport");
        EVENTUALLY_EQUAL(app.titles(), QStringList{u"Mine"_s});
    }

    void aLongImportShowsProgressLetsOneTypeAndIsCancelled() {
        const CliProfile profile;
        AppWindow app(profile);
        const Tree tree({{u"a.md"_s, "a"}, {u"b.md"_s, "b"}});
        // The import's first write waits behind this.
        const auto held = std::make_shared<QSemaphore>();
        QSemaphoreReleaser release(*held);
        app.workspace().library().runOnThread([held] { return held->tryAcquire(1, 60'000); }, this,
                                              [](bool /*released*/) {});
        app.choose("importFiles");
        app.chooseFile(tree.path(u"a.md"_s));
        app.importInto();
        EVENTUALLY(app.banner("importing").startsWith(u"Importing…"_s));
        app.type(u"Typed meanwhile"_s);
        app.click("importingAction");
        release.cancel()->release();

        EVENTUALLY(app.banner("imported").startsWith("Cancelled."_L1));
        EVENTUALLY_EQUAL(profile.bodies(), QStringList{u"Typed meanwhile"_s});
        EVENTUALLY(app.banner("importing").isEmpty());
    }

    void everythingANotebookAndANoteAreExportedWithWhatWasJustTyped() {
        const CliProfile profile;
        profile.create({}, u"Plan"_s, {u"--notebook"_s, u"Work"_s});
        AppWindow app(profile);
        app.clickCollection(u"Work"_s);
        EVENTUALLY_EQUAL(app.title(), u"Plan"_s);
        app.fill("body", u"just typed"_s);
        const Tree tree({{u"Work/Plan.md"_s, "theirs"}});
        for (const auto& [command, target] :
             {std::pair("exportNotebook", tree.path()), std::pair("exportAll", tree.path()),
              std::pair("exportMarkdown", tree.path(u"one.md"_s)),
              std::pair("exportHtml", tree.path(u"one.html"_s))}) {
            app.choose(command);
            app.chooseFile(target);
            EVENTUALLY_EQUAL(app.banner("notice"), u"Exported 1 note."_s);
            app.click("noticeDismiss");
        }
        const Files files = tree.files();
        QCOMPARE(files.at(u"Work/Plan.md"_s), "theirs");
        QVERIFY(files.contains(u"Work (2)/Plan.md"_s));
        QCOMPARE(
            std::ranges::count_if(files, [](const auto& file) { return file.second.contains("just typed"); }),
            4);
    }

    void aPasteFromABrowserBecomesMarkdownOrPlainText() {
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"Before"_s);
        app.paste(fromBrowser());
        QCOMPARE(app.body(), u"Before\n## News\n\nRead [this](https://example.com)\n"_s);
        app.press(QKeySequence::Undo);
        app.choose("pastePlainText");
        QCOMPARE(app.body(), u"BeforeNews\nRead this"_s);

        app.fill("body", u"```\n"_s);
        app.paste(fromBrowser());
        QCOMPARE(app.body(), u"```\nNews\nRead this\n```"_s);
    }
};

const bool hasInterchangeTest = registerSuite<InterchangeTest>("interchange");

} // namespace
} // namespace satchel::test

#include "interchange_test.moc"
