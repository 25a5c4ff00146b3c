#include "tests/support/app_window.h"
#include "tests/support/checks.h"
#include "tests/support/importing.h"

#include <QBuffer>
#include <QMessageBox>

namespace satchel::test {
namespace {

QByteArray widePicture() {
    QImage image(400, 40, QImage::Format_RGB32);
    image.fill(Qt::red);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

class LinkedFolderTest : public QObject {
    Q_OBJECT

private slots:
    void aLinkedFolderAndTheWindowFollowEachOther() {
        const CliProfile profile;
        const Tree tree({{u"Plan.md"_s, "One.\n\nTwo.\n"}});
        AppWindow app(profile);
        app.choose("linkFolder");
        app.chooseFile(tree.path());
        app.click("confirm");
        EVENTUALLY_EQUAL(app.banner("notice"), u"Read 1 change from the folder."_s);
        EVENTUALLY_EQUAL(app.titles(), QStringList{u"Plan"_s});
        app.clickRow("noteList", 0);
        EVENTUALLY_EQUAL(app.title(), u"Plan"_s);

        app.retype(u"One"_s, u"First"_s);
        tree.write(u"Plan.md"_s, readFile(tree.path(u"Plan.md"_s)).replace("Two", "Second"));
        EVENTUALLY_EQUAL(app.body(), u"First.\n\nSecond.\n"_s);
        EVENTUALLY_EQUAL(readFile(tree.path(u"Plan.md"_s)), "First.\n\nSecond.\n");

        tree.write(u"Other.md"_s, "other");
        tree.rename(u"Plan.md"_s, u"Work/Roadmap.md"_s);
        EVENTUALLY_EQUAL(app.title(), u"Roadmap"_s);
        EVENTUALLY(app.titles().contains(u"Other"_s));
        tree.remove(u"Other.md"_s);
        EVENTUALLY_EQUAL(app.titles(), QStringList{u"Roadmap"_s});
        app.choose("unlinkFolder");
        EVENTUALLY(app.banner("notice").startsWith("The folder is unlinked"_L1));
    }

    void whatChangedWhileItWasClosedArrivesAndTheLastEditIsWritten() {
        const CliProfile profile;
        const Tree tree({{u"Plan.md"_s, "before"}});
        profile.ok({u"folder"_s, u"link"_s, tree.path()});
        tree.write(u"Plan.md"_s, "after");
        {
            AppWindow app(profile);
            EVENTUALLY_EQUAL(app.body(), u"after"_s);
            app.fill("body", u"last"_s);
            app.close();
        }
        QCOMPARE(readFile(tree.path(u"Plan.md"_s)), "last");
    }

    void anEmptiedFolderAsks() {
        const CliProfile profile;
        const Files files{{u"a.md"_s, "a"}, {u"b.md"_s, "b"}};
        const Tree tree(files);
        profile.ok({u"folder"_s, u"link"_s, tree.path()});
        AppWindow app(profile);
        tree.remove(u"a.md"_s);
        tree.remove(u"b.md"_s);
        EVENTUALLY(app.banner("folderTrouble").endsWith("is empty."_L1));
        QCOMPARE(profile.bodies().size(), 2);
        app.click("folderTroubleAction");
        app.click("writeMissing");
        EVENTUALLY(app.banner("folderTrouble").isEmpty() && tree.files() == files);
    }

    void anotherProgramEditsTheOpenNote() {
        const CliProfile profile;
        profile.create(u"before"_s, u"Plan"_s);
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.title(), u"Plan"_s);
        const OpenedAddresses opened;
        app.choose("editElsewhere");
        EVENTUALLY_EQUAL(opened.all.size(), 1);
        const QString path = QUrl(opened.all.front()).toLocalFile();
        QCOMPARE(readFile(path), "before");
        writeFile(path, "after");
        EVENTUALLY_EQUAL(app.body(), u"after"_s);
        app.fill("body", u"typed"_s);
        EVENTUALLY_EQUAL(readFile(path), "typed");
        app.click("editedElsewhereAction");
        EVENTUALLY(app.banner("editedElsewhere").isEmpty() && !QFile::exists(path));
    }

    void aVaultsPicturesShowAndItsLinksLeadOn() {
        const CliProfile profile;
        const Tree tree({{u"git/Log.md"_s, "Start\n\n![[pic.png|120]]\n\n![](../media/pic.png)\n\nSee "
                                           "[tips](unix/Tips.md) and [[book.pdf#page=2]]."},
                         {u"unix/Tips.md"_s, "---\nupdated: 2001-01-01\n---\ntips"},
                         {u"media/pic.png"_s, widePicture()},
                         {u"media/book.pdf"_s, "B"}});
        profile.ok({u"import"_s, tree.path()});
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.title(), u"Log"_s);
        const auto widths = [&app] {
            QList<int> all;
            for (const auto& [top, line] : app.editor().page().visible()) {
                for (const Field& field : line->fields) {
                    for (const auto& [rect, figure] : field.figures()) {
                        all += figure->kind == Figure::Kind::Picture ? qRound(rect.width()) : 0;
                    }
                }
            }
            return all;
        };
        EVENTUALLY_EQUAL(widths(), (QList<int>{120, 400}));
        const OpenedAddresses opened;
        app.clickText(u"book.pdf"_s);
        EVENTUALLY(opened.all.size() == 1 && opened.all.front().endsWith("book.pdf"_L1));
        app.clickText(u"tips"_s);
        EVENTUALLY_EQUAL(app.title(), u"Tips"_s);
    }
};

const bool hasLinkedFolderTest = registerSuite<LinkedFolderTest>("linking_folders");

} // namespace
} // namespace satchel::test

#include "linking_folders_test.moc"
