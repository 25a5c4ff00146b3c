#include "app/profile/installation.h"
#include "tests/support/app_window.h"

#include <QApplication>
#include <QLineEdit>
#include <QPageSetupDialog>
#include <QPrinter>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTcpServer>

namespace satchel::test {
namespace {

constexpr QRgb previewedColor = 0xff12c87a;

bool paintsPreviewedPicture(QWidget& view) {
    const QImage page = view.grab().toImage().convertToFormat(QImage::Format_RGB32);
    return QByteArrayView(page.constBits(), page.sizeInBytes()).contains(QByteArrayView("\x7a\xc8\x12\xff"));
}

class PreviewTest : public QObject {
    Q_OBJECT

    QString picture() const { return folder_.filePath(u"cat.png"_s); }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QImage made(200, 100, QImage::Format_RGB32);
        made.fill(previewedColor);
        QVERIFY(made.save(picture()));
    }

    void besideTheTextItFollowsTheTyping() {
        const CliProfile profile;
        AppWindow app(profile);
        app.choose("previewBeside");
        app.type(u"**Bold**[^1]\n\n|a|b|\n|-|-:|\n|1|2|\n\n[^1]: Footnote"_s);
        QCOMPARE(app.shown("preview"), u"Bold1\n\na¦b\n1¦2\n\n1.Footnote"_s);
        QVERIFY(app.find("body").hasFocus());
    }

    void aloneItTicksTasksAndFollowsLinks() {
        const CliProfile profile;
        profile.create(u"the plan"_s, u"Plan"_s);
        const QString id = profile.create(u"- [ ] milk\n- [ ] \n- [ ] eggs\n\nSee [[Plan]]."_s);
        profile.ok({u"attach"_s, id, picture()});
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        app.choose("previewAlone");
        EVENTUALLY(paintsPreviewedPicture(app.editor()));
        app.type(u"nothing"_s);
        QVERIFY(!app.body().contains("nothing"_L1));

        app.clickControl(Control::Action::Tick, 2);
        EVENTUALLY(profile.show(id).startsWith("- [ ] milk\n- [ ] \n- [x] eggs\n"_L1));
        app.press(QKeySequence::Undo);
        EVENTUALLY(!profile.show(id).contains("[x]"_L1));
        app.clickText(u"Plan"_s);
        EVENTUALLY_EQUAL(app.shown(), u"the plan"_s);
        QVERIFY(app.editor().isReadOnly());

        app.press(QKeySequence::New);
        app.type(u"A new note can be typed"_s);
        QCOMPARE(app.body(), u"A new note can be typed"_s);
    }

    void l7_nothingIsFetchedOrRunAndAnOutsideFileAsksFirst() {
        OpenedAddresses opened;
        QTcpServer web;
        QVERIFY(web.listen(QHostAddress::LocalHost));
        const CliProfile profile;
        profile.create(u"<script>run()</script>\n\n![near](file://%1) ![bare](%1) <img src=\"%1\">\n\n"
                       "![far](http://127.0.0.1:%2/cat.png) [trick](javascript:run())"_s.arg(picture())
                           .arg(web.serverPort()),
                       u"<b>Title"_s);
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        app.choose("previewBeside");
        app.clickText(u"trick"_s, {}, "preview");
        QVERIFY(app.shown("preview").startsWith("<script>run()</script>"_L1));
        QCOMPARE(app.titles(), QStringList{u"<b>Title"_s});
        QVERIFY(!paintsPreviewedPicture(app.window()));

        app.clickText(u"near"_s, {}, "preview");
        app.find("confirm");
        QVERIFY(opened.all.isEmpty());
        QVERIFY(!web.hasPendingConnections());
    }

    void aListKeepsItsNumbersAndCodeMayComeLast() {
        const CliProfile profile;
        profile.create(u"7. seven\n8. eight\n\n1) a\n1) b\n\n```\ncode\n```"_s);
        AppWindow app(profile);
        app.choose("previewBeside");
        EVENTUALLY_EQUAL(app.shown("preview").simplified(), u"7.seven 8.eight 1)a 2)b code"_s);
    }

    void theEditorReturnsToWhereOneHadRead() {
        const CliProfile profile;
        profile.create(u"A paragraph.\n\n"_s.repeated(200));
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        app.choose("previewAlone");
        app.press(Qt::Key_PageDown);
        const qsizetype top = app.editor().page().top().position;
        QVERIFY(top > 100);
        app.choose("previewAlone");
        QCOMPARE(app.editor().page().top().position, top);
    }

    void findWorksInTheReadingViewOfALongNote() {
        const CliProfile profile;
        profile.create(u"A paragraph.\n\n"_s.repeated(30'000) + u"> [!note]- Folded\n> The **needle**."_s);
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        app.choose("previewAlone");
        app.press(QKeySequence::Find);
        app.type(u"needle"_s);
        QVERIFY(app.editor().isReadOnly());
        EVENTUALLY(app.shown().endsWith("Folded\nThe needle."_L1));
    }

    void itScrollsWithTheEditor() {
        const CliProfile profile;
        profile.create(u"A paragraph.\n\n"_s.repeated(200) + u"The end."_s);
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        app.choose("previewBeside");
        app.press(QKeySequence::MoveToEndOfDocument);
        const QScrollBar& bar = *app.editor("preview").verticalScrollBar();
        EVENTUALLY(bar.value() > 0 && bar.value() == bar.maximum());
        QVERIFY(app.shown("preview").endsWith("The end."_L1));
    }

    void thePdfHoldsTheWholeNoteWithItsPicture() {
        const CliProfile profile;
        const QString id = profile.create(
            u"Grüße, *Ada*.\n\n"_s.repeated(100) + u"[The end.](https://example.com/end)"_s, u"<b>Letter"_s);
        profile.ok({u"attach"_s, id, picture()});
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        const QString pdf = folder_.filePath(u"letter.pdf"_s);
        app.choose("savePdf");
        app.chooseFile(pdf);
        EVENTUALLY(app.banner("notice").startsWith("Saved as"_L1));

        QVERIFY(readFile(pdf).trimmed().endsWith("%%EOF") &&
                readFile(pdf).contains("/URI (https://example.com/end)"));
        if (isWindows && QStandardPaths::findExecutable(u"pdftotext"_s).isEmpty()) {
            QSKIP("Reading the PDF needs Poppler.");
        }
        const QString text = QString::fromUtf8(run(u"pdftotext"_s, {pdf, u"-"_s}).out);
        QVERIFY(text.startsWith("<b>Letter"_L1));
        QCOMPARE(text.count(u"Grüße, Ada."_s), 100);
        QVERIFY(text.count(u'\f') > 1);
        QVERIFY(run(u"pdfimages"_s, {u"-list"_s, pdf}).out.contains(" image "));
    }

    void thePdfIsOnTheChosenPaperAndKeepsEachRowWhole() {
        if (isWindows || isMac) {
            QSKIP("The dialog is the system's own.");
        }
        const CliProfile profile;
        profile.create(u"Said elsewhere."_s, u"Other"_s);
        const QString row = u"| top<br>middle<br>last | $x^2$ |\n"_s;
        profile.create(u"![[Other]]\n\n> [!tip]- Folded\n> Hidden on screen.\n\n| Head | Maths |\n|-|-|\n"_s +
                       row.repeated(40));
        AppWindow app(profile);
        EVENTUALLY(app.body().contains("Head"_L1));
        app.choose("pageSetup");
        auto& setup = app.find<QPageSetupDialog>("pageSetupDialog");
        setup.printer()->setPageSize(QPageSize(QPageSize::A5));
        setup.accept();
        const QString pdf = folder_.filePath(u"table.pdf"_s);
        app.choose("savePdf");
        app.chooseFile(pdf);
        EVENTUALLY(app.banner("notice").startsWith("Saved as"_L1));

        QVERIFY(run(u"pdfinfo"_s, {pdf}).out.contains("(A5)"));
        const QString text = QString::fromUtf8(run(u"pdftotext"_s, {pdf, u"-"_s}).out);
        QVERIFY(text.contains("Said elsewhere."_L1) && text.contains("Hidden on screen."_L1) &&
                !text.contains(u'$'));
        QCOMPARE(text.count("middle"_L1), 40);
        QVERIFY(text.count(u'\f') > 3);
        for (const QString& page : text.split(u'\f', Qt::SkipEmptyParts)) {
            QCOMPARE(page.count("top"_L1), page.count("last"_L1));
            QCOMPARE(page.count("Head"_L1), 1);
        }
    }

    void thePdfHasNoCommentsInItsTextOrItsTitle() {
        const CliProfile profile;
        profile.create(
            u"%%our limit is 900%%\nPrice <!-- private -->700\n\n%%\nmore\n\nsecrets\n%%\n`%%code%%`"_s);
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        const QString pdf = folder_.filePath(u"price.pdf"_s);
        app.choose("savePdf");
        QCOMPARE(app.find<QLineEdit>("fileNameEdit").text(), u"Price 700.pdf"_s);
        app.chooseFile(pdf);
        EVENTUALLY(app.banner("notice").startsWith("Saved as"_L1));
        if (isWindows && QStandardPaths::findExecutable(u"pdftotext"_s).isEmpty()) {
            QSKIP("Reading the PDF needs Poppler.");
        }
        // With the page's number.
        QCOMPARE(run(u"pdftotext"_s, {pdf, u"-"_s}).out.simplified(), "Price 700 %%code%% 1");
        QVERIFY(run(u"pdfinfo"_s, {pdf}).out.simplified().startsWith("Title: Price 700 "));
    }

    void thePrintDialogPrintsToAFile() {
        if (isWindows || isMac) {
            QSKIP("The dialog is the system's own.");
        }
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"On %%private%%**paper**"_s);
        app.choose("print");
        const QString pdf = folder_.filePath(u"printed.pdf"_s);
        app.fill("filename", pdf + u'\n');
        EVENTUALLY_EQUAL(app.banner("notice"), u"Sent to the printer."_s);
        QVERIFY(run(u"pdftotext"_s, {pdf, u"-"_s}).out.startsWith("On paper"));
    }
};

const bool hasPreviewTest = registerSuite<PreviewTest>("preview");

} // namespace
} // namespace satchel::test

#include "preview_test.moc"
