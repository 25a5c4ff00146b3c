#include "tests/support/app_window.h"

#include <QApplication>
#include <QDropEvent>
#include <QImageReader>
#include <QJsonArray>
#include <QMimeData>
#include <QTcpServer>
#include <QTcpSocket>

namespace satchel::test {
namespace {

constexpr QRgb pictureColor = 0xff12c87a;

QImage picture(QSize size) {
    QImage made(size, QImage::Format_RGB32);
    made.fill(pictureColor);
    return made;
}

QMimeData* holding(const QString& type, const QByteArray& bytes) {
    auto* data = new QMimeData;
    data->setData(type, bytes);
    return data;
}

std::vector<std::pair<QRectF, Figure>> figuresOf(AppWindow& app) {
    return app.editor().findChild<PageControls*>()->visibleFigures();
}

// What the first card says.
QString caption(AppWindow& app) {
    const auto figures = figuresOf(app);
    return figures.empty() ? QString() : figures.front().second.caption;
}

bool paintsPicture(AppWindow& app) {
    const auto figures = figuresOf(app);
    const QImage shown = app.editor().viewport()->grab().toImage();
    return !figures.empty() && shown.pixel(figures.front().first.center().toPoint()) == pictureColor;
}

class AttachingTest : public QObject {
    Q_OBJECT

    QString file(const QString& name, const QByteArray& bytes) const {
        writeFile(folder_.filePath(name), bytes);
        return folder_.filePath(name);
    }

    QTemporaryDir folder_;

private slots:
    void aPastedPictureIsShownInTheNoteOnBothDevices() {
        TwoWindows both;
        both.laptop->click("body");
        both.laptop->press(QKeySequence::MoveToEndOfDocument);
        auto* data = new QMimeData;
        data->setImageData(picture({300, 200}));
        both.laptop->paste(data);

        EVENTUALLY(paintsPicture(*both.laptop));
        QVERIFY(both.laptop->body().startsWith("Meet at noon on Friday.\n![Picture "_L1));
        EVENTUALLY(paintsPicture(*both.phone));
        both.laptop->press(QKeySequence::Undo);
        QCOMPARE(both.laptop->body(), u"Meet at noon on Friday."_s);
    }

    void aPictureIsResizedByItsHandleAndByCommands() {
        const CliProfile profile;
        AppWindow app(profile);
        auto* data = new QMimeData;
        data->setImageData(picture({300, 200}));
        app.paste(data);
        EVENTUALLY(paintsPicture(app));
        const QPoint corner = figuresOf(app).front().first.bottomRight().toPoint();
        QTest::mousePress(app.editor().viewport(), Qt::LeftButton, {}, corner);
        QTest::mouseMove(app.editor().viewport(), corner - QPoint(150, 0));
        QTest::mouseRelease(app.editor().viewport(), Qt::LeftButton, {}, corner - QPoint(150, 0));
        QVERIFY2(app.body().contains(".png|150](attachment:"_L1), qPrintable(app.body()));
        QCOMPARE(figuresOf(app).front().first.size(), QSizeF(150, 100));
        app.press(Qt::Key_Left);
        app.choose("smallerPicture");
        QVERIFY(app.body().contains(".png|120]("_L1));
        app.choose("originalPicture");
        QVERIFY(app.body().contains(".png]("_L1));
    }

    void anSvgIsDrawnUnlessItNamesAnotherFile() {
        if (!QImageReader::supportedImageFormats().contains("svg")) {
            QSKIP("This package has no reader for SVG.");
        }
        const QByteArray start = "<svg xmlns='http://www.w3.org/2000/svg' "
                                 "xmlns:x='http://www.w3.org/1999/xlink' width='80' height='60'>";
        const CliProfile profile;
        AppWindow app(profile);
        app.choose("attach");
        app.chooseFile(file(u"plain.svg"_s, start + "<rect width='80' height='60' fill='#12c87a'/></svg>"));
        EVENTUALLY(paintsPicture(app));
        QVERIFY(picture({80, 60}).save(folder_.filePath(u"private.png"_s)));
        app.press(QKeySequence::New);
        app.choose("attach");
        app.chooseFile(file(u"prying.svg"_s, start + "<image width='80' height='60' x:href='" +
                                                 folder_.filePath(u"private.png"_s).toUtf8() + "'/></svg>"));
        EVENTUALLY(caption(app).endsWith("too large to show"_L1));
    }

    void thePicturesOfAPastedPageAreFetchedOnlyWhenAskedFor() {
        QVERIFY(picture({40, 40}).save(folder_.filePath(u"web.png"_s)));
        QTcpServer web;
        QVERIFY(web.listen(QHostAddress::LocalHost));
        int requests = 0;
        connect(&web, &QTcpServer::newConnection, &web, [&] {
            QTcpSocket* socket = web.nextPendingConnection();
            ++requests;
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                const bool isThere = socket->readAll().startsWith("GET /cat.png");
                socket->write("HTTP/1.0 200 OK\r\n\r\n" +
                              (isThere ? readFile(folder_.filePath(u"web.png"_s)) : QByteArray("<html>")));
                socket->disconnectFromHost();
            });
        });
        const CliProfile profile;
        AppWindow app(profile);
        const QString site = u"http://127.0.0.1:%1/"_s.arg(web.serverPort());
        app.paste(holding(
            u"text/html"_s,
            u"<p><img alt='Cat' src='%1cat.png'> Fact<sup>[1]</sup> <img alt='Gone' src='%1gone.png'> end"_s
                .arg(site)
                .toUtf8()));
        QCOMPARE(app.body(), u"![Cat](%1cat.png) Fact<sup>[1]</sup> ![Gone](%1gone.png) end"_s.arg(site));
        EVENTUALLY(!profile.bodies().isEmpty());
        QCOMPARE(requests, 0);
        app.click("webPicturesAction");
        EVENTUALLY(app.banner("webPictures").startsWith("1 picture could not"_L1));
        EVENTUALLY(paintsPicture(app));
        QVERIFY(app.body().startsWith("![Cat](attachment:"_L1) && app.body().contains(site + "gone.png"_L1));
    }

    void aChosenFileIsOpenedAndSaved() {
        OpenedAddresses opened;
        const CliProfile profile;
        AppWindow app(profile);
        app.choose("attach");
        app.chooseFile(file(u"plan.pdf"_s, noise(1500)));
        EVENTUALLY_EQUAL(caption(app), u"1.5 kB"_s);

        QTest::mouseDClick(app.editor().viewport(), Qt::LeftButton, {},
                           figuresOf(app).front().first.center().toPoint());
        EVENTUALLY_EQUAL(opened.all.size(), 1);
        QVERIFY(opened.all.first().endsWith("/plan.pdf"_L1));
        QCOMPARE(readFile(QUrl(opened.all.first()).toLocalFile()), noise(1500));

        app.press(QKeySequence::MoveToStartOfDocument);
        app.choose("saveAttachment");
        app.chooseFile(folder_.filePath(u"saved.pdf"_s));
        EVENTUALLY(app.banner("notice").startsWith("Saved as"_L1));
        QCOMPARE(readFile(folder_.filePath(u"saved.pdf"_s)), noise(1500));
    }

    void droppedFilesAreAttachedInOrderAndAProgramOpensOnlyWhenConfirmed() {
        OpenedAddresses opened;
        const CliProfile profile;
        AppWindow app(profile);
        QMimeData data;
        data.setUrls(
            {QUrl::fromLocalFile(file(u"run.sh"_s, "exit")), QUrl::fromLocalFile(file(u"b.txt"_s, "b"))});
        app.drop("body", data);
        EVENTUALLY_EQUAL(figuresOf(app).size(), size_t{2});
        QVERIFY(app.body().startsWith("[run.sh]("_L1));

        app.press(QKeySequence::MoveToStartOfDocument);
        app.choose("openAttachment");
        app.find("confirm");
        QVERIFY(opened.all.isEmpty());
        app.click("confirm");
        EVENTUALLY_EQUAL(opened.all.size(), 1);
    }

    void aMissingFileShowsAsWaiting() {
        const CliProfile profile;
        const QString id = profile.create({});
        profile.ok({u"attach"_s, id, file(u"a.txt"_s, "a")});
        QVERIFY(QDir(profile.path() + "/attachments"_L1).removeRecursively());
        AppWindow app(profile);
        EVENTUALLY_EQUAL(caption(app), u"Waiting to arrive"_s);
        app.choose("openAttachment");
        EVENTUALLY(app.banner("notice").contains("not reached"_L1));
    }

    void aFilePastTheLimitIsRefusedAndTheNoteStays() {
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"as it was"_s);
        QVERIFY(QFile::resize(file(u"huge"_s, {}), maxBlobBytes + 1));
        app.choose("attach");
        app.chooseFile(folder_.filePath(u"huge"_s));
        EVENTUALLY(app.banner("notice").contains("at most 200 MiB"_L1));
        QCOMPARE(app.body(), u"as it was"_s);
    }

    void aDamagedOrHugePictureIsACard_data() {
        QVERIFY(picture({400, 400}).save(folder_.filePath(u"whole.png"_s)));
        QVERIFY(picture({4, 4}).save(folder_.filePath(u"whole.bmp"_s)));
        const QByteArray png = readFile(folder_.filePath(u"whole.png"_s));
        constexpr int sizeAt = 18;
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("noise") << noise(5000);
        QTest::newRow("cut short") << png.first(png.size() / 2);
        QTest::newRow("16,000 pixels square")
            << readFile(folder_.filePath(u"whole.bmp"_s))
                   .replace(sizeAt, 8, QByteArray::fromHex("803e0000803e0000"));
    }

    void aDamagedOrHugePictureIsACard() {
        QFETCH(const QByteArray, bytes);
        const CliProfile profile;
        AppWindow app(profile);
        app.paste(holding(u"image/png"_s, bytes));
        EVENTUALLY(caption(app).endsWith("Damaged, or too large to show"_L1));
        QVERIFY(!paintsPicture(app));
    }

    void pastedBinaryDataBecomesAFileAndALongLineStaysText() {
        const CliProfile profile;
        AppWindow app(profile);
        app.paste(holding(u"text/plain"_s, noise(100'000)));
        EVENTUALLY_EQUAL(caption(app), u"100.0 kB"_s);

        const QString linked = app.body();
        app.paste(holding(u"text/plain"_s, QByteArray(200'000, 'x')));
        app.type(u"!"_s);
        QVERIFY(app.body() == linked + QString(200'000, u'x') + u'!');
    }

    void closingWaitsForAFileWhichStaysInItsTableCell() {
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"|n|\n|-|\n|1|"_s);
        app.press(Qt::Key_Left);
        app.paste(holding(u"application/pdf"_s, noise(20'000'000)));
        app.close();
        const QString body = profile.show(profile.onlyNote());
        QVERIFY2(body.startsWith("|n|\n|-|\n|1[Pasted data"_L1) && body.endsWith(")|"_L1), qPrintable(body));
    }

    void aFileGoesToItsOwnNoteIfAnotherIsOpenedMeanwhile() {
        const CliProfile profile;
        const QString id = profile.create(u"first"_s);
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.body(), u"first"_s);
        app.paste(holding(u"application/pdf"_s, noise(20'000'000)));
        app.press(QKeySequence::New);
        EVENTUALLY_EQUAL(profile.json({u"show"_s, id})["attachments"_L1].toArray().size(), 1);
        QCOMPARE(app.body(), QString());
    }
};

const bool hasAttachingTest = registerSuite<AttachingTest>("attaching");

} // namespace
} // namespace satchel::test

#include "attaching_test.moc"
