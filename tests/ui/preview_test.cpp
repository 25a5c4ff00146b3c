#include "app/profile/installation.h"
#include "tests/support/app_window.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QLineEdit>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTextBrowser>
#include <QTextTable>

namespace satchel::test {
namespace {

constexpr QRgb previewedColor = 0xff12c87a;

QString previewText(AppWindow& app) {
    return app.find<QTextBrowser>("preview").toPlainText();
}

// So many pixels from the start of the words.
void clickInPreview(AppWindow& app, const QString& words, int offset = 3) {
    waitUntil([&] { return previewText(app).contains(words); });
    auto& preview = app.find<QTextBrowser>("preview");
    QTextCursor start = preview.document()->find(words);
    start.setPosition(start.selectionStart());
    const QPoint point = preview.cursorRect(start).center() + QPoint(offset, 0);
    QTest::mouseClick(preview.viewport(), Qt::LeftButton, {}, point);
}

bool previewPaintsPicture(AppWindow& app) {
    const QImage page = app.find("preview").grab().toImage().convertToFormat(QImage::Format_RGB32);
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
        EVENTUALLY(previewText(app).contains("Footnote"_L1));
        const QTextDocument& document = *app.find<QTextBrowser>("preview").document();
        QCOMPARE(document.find(u"Bold"_s).charFormat().fontWeight(), QFont::Bold);
        QCOMPARE(document.find(u"2"_s).currentTable()->columns(), 2);
        QVERIFY(!previewText(app).contains(u'*'));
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
        EVENTUALLY(previewPaintsPicture(app));
        QVERIFY(!app.shows("body"));

        clickInPreview(app, u"eggs"_s, -12);
        EVENTUALLY(profile.show(id).startsWith("- [ ] milk\n- [ ] \n- [x] eggs\n"_L1));
        app.press(QKeySequence::Undo);
        EVENTUALLY(!profile.show(id).contains("[x]"_L1));
        clickInPreview(app, u"Plan"_s);
        EVENTUALLY_EQUAL(previewText(app), u"the plan"_s);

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
        clickInPreview(app, u"trick"_s);
        QVERIFY(previewText(app).startsWith("<script>run()</script>"_L1));
        QCOMPARE(app.titles(), QStringList{u"<b>Title"_s});
        QVERIFY(!previewPaintsPicture(app));

        clickInPreview(app, u"near"_s);
        app.find("confirm");
        QVERIFY(opened.all.isEmpty());
        QVERIFY(!web.hasPendingConnections());
    }

    void aListKeepsItsNumbersAndCodeMayComeLast() {
        const CliProfile profile;
        profile.create(u"7. seven\n8. eight\n\n```\ncode\n```"_s);
        AppWindow app(profile);
        app.choose("previewBeside");
        EVENTUALLY_EQUAL(previewText(app).simplified(), u"7. seven 8. eight code"_s);
    }

    void theEditorReturnsToWhereOneHadRead() {
        const CliProfile profile;
        profile.create(u"A paragraph.\n\n"_s.repeated(200));
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        app.choose("previewAlone");
        EVENTUALLY(!previewText(app).isEmpty());
        app.press(Qt::Key_PageDown);
        app.choose("previewAlone");
        QVERIFY(app.find<ExactTextEdit>("body").textCursor().blockNumber() > 10);
    }

    void itScrollsWithTheEditor() {
        const CliProfile profile;
        profile.create(u"A paragraph.\n\n"_s.repeated(200) + u"The end."_s);
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        app.choose("previewBeside");
        EVENTUALLY_EQUAL(previewText(app).right(8), u"The end."_s);
        app.press(QKeySequence::MoveToEndOfDocument);
        const QScrollBar& bar = *app.find<QTextBrowser>("preview").verticalScrollBar();
        EVENTUALLY(bar.value() > 0 && bar.value() == bar.maximum());
    }

    void thePdfHoldsTheWholeNoteWithItsPicture() {
        const CliProfile profile;
        const QString id =
            profile.create(u"Grüße, *Ada*.\n\n"_s.repeated(100) + u"The end."_s, u"<b>Letter"_s);
        profile.ok({u"attach"_s, id, picture()});
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        const QString pdf = folder_.filePath(u"letter.pdf"_s);
        app.choose("savePdf");
        app.chooseFile(pdf);
        EVENTUALLY(app.banner("notice").startsWith("Saved as"_L1));

        QVERIFY(readFile(pdf).trimmed().endsWith("%%EOF"));
        if (isWindows && QStandardPaths::findExecutable(u"pdftotext"_s).isEmpty()) {
            QSKIP("Reading the PDF needs Poppler.");
        }
        const QString text = QString::fromUtf8(run(u"pdftotext"_s, {pdf, u"-"_s}).out);
        QVERIFY(text.startsWith("<b>Letter"_L1));
        QCOMPARE(text.count(u"Grüße, Ada."_s), 100);
        QVERIFY(text.count(u'\f') > 1);
        QVERIFY(run(u"pdfimages"_s, {u"-list"_s, pdf}).out.contains(" image "));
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
