#include "app/library/library.h"
#include "app/profile/translations.h"
#include "app/search/late_indexing.h"
#include "app/service/list_operations.h"
#include "app/service/open_store.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/any_remote.h"
#include "tests/support/app_window.h"
#include "tests/support/dav_server.h"
#include "tests/support/private_bus.h"
#include "ui/desktop/application.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QListView>
#include <QMimeData>

#include <cstdio>

namespace satchel::test {
namespace {

// Calls back for each widget that is about to be painted.
class PaintWatcher : public QObject {
public:
    explicit PaintWatcher(std::function<void(QWidget&)> painting) : painting_(std::move(painting)) {
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint && watched->isWidgetType()) {
            painting_(*qobject_cast<QWidget*>(watched));
        }
        return false;
    }

private:
    std::function<void(QWidget&)> painting_;
};

// From the act until the editor has been painted while `isDone` holds.
double timeUntilPainted(NoteEditor& editor, const std::function<void()>& act,
                        const std::function<bool()>& isDone) {
    bool isPainted = false;
    const PaintWatcher watcher(
        [&](const QWidget& widget) { isPainted |= &widget == editor.viewport() && isDone(); });
    return millisecondsOf([&] {
        for (act(); !isPainted;) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    });
}

ExitCode runApp(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    std::optional<PaintWatcher> watcher;
    watcher.emplace([&watcher](const QWidget& widget) {
        const auto* list = qobject_cast<QListView*>(widget.parentWidget());
        if (list != nullptr && list->objectName() == "noteList"_L1 && list->model()->rowCount() > 0) {
            QTimer::singleShot(0, &*watcher, [&watcher] {
                std::puts("painted");
                std::fflush(stdout);
                watcher.reset();
            });
        }
    });
    QApplication::setWindowIcon(applicationIcon());
    const Application application(Profile(operands.front()), Application::Launch::WithWindow);
    return static_cast<ExitCode>(QApplication::exec());
}

// Until the process has used next to no time for two seconds.
void waitUntilCalm(qint64 process) {
    for (double before = -1; cpuSecondsOf(process) - before > 0.01;) {
        before = cpuSecondsOf(process);
        // Unlike qWait(), this takes no time of its own.
        QEventLoop loop;
        QTimer::singleShot(2s, &loop, &QEventLoop::quit);
        loop.exec();
    }
}

ExitCode measureStart(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    constexpr int runs = 15;
    const std::array<QStringList, 2> commands{
        QStringList{builtProgram(u"satchel_bare_window"_s)},
        QStringList{QCoreApplication::applicationFilePath(), u"app"_s, operands.front()}};
    std::array<std::vector<double>, 2> times;
    for (int run = 0; run < 2 * runs; ++run) {
        const int which = run % 2;
        QProcess process;
        times.at(which).push_back(millisecondsOf([&] {
            process.start(commands.at(which).front(), commands.at(which).sliced(1));
            ensure(process.waitForReadyRead(), u"no window was painted"_s);
        }));
        // The first run makes the day's backup.
        if (run < 2) {
            waitUntilCalm(process.processId());
        }
        process.kill();
        process.waitForFinished();
    }
    recordTimes(u"start.bare"_s, times[0]);
    recordTimes(u"start"_s, times[1]);
    // This program holds the server and the tests' support too, so the real one is weighed.
    const auto weigh = [](const QString& program, const QStringList& arguments) {
        Daemon running(builtProgram(program), arguments);
        waitUntilCalm(running.process().processId());
        return processFigure(running.process().processId(), u"status"_s, "VmRSS") / 1024;
    };
    record(u"memory.bare.MiB"_s, weigh(u"satchel_bare_window"_s, {}));
    record(u"memory.MiB"_s, weigh(u"satchel"_s, {u"--profile"_s, operands.front()}));
    return ExitCode::Done;
}

// The real program, with a note open and the caret in it, signed in to each kind of remote in turn.
// `lingering` is how long it goes on polling as if someone were working.
void recordIdling(const QString& name, const CliProfile& profile, Duration lingering = {}) {
    Daemon app(builtProgram(u"satchel"_s), {u"--profile"_s, profile.path()});
    const qint64 process = app.process().processId();
    waitUntilCalm(process);
    if (lingering > 0s) {
        const double before = cpuSecondsOf(process);
        QTest::qWait(static_cast<int>(lingering.count()));
        record(u"lingering.%1.cpu.percent"_s.arg(name),
               100 * (cpuSecondsOf(process) - before) / std::chrono::duration<double>(lingering).count());
    }
    // Linux counts a page only when it turns dirty.
    costOf(u"sync"_s, {});
    const double cpu = cpuSecondsOf(process);
    const double written = processFigure(process, u"io"_s, "write_bytes");
    QTest::qWait(60'000);
    record(u"idle.%1.cpu.percent"_s.arg(name), 100 * (cpuSecondsOf(process) - cpu) / 60);
    record(u"idle.%1.written.bytes"_s.arg(name), processFigure(process, u"io"_s, "write_bytes") - written);
}

ExitCode measureLinkedFolder(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    const QTemporaryDir folder;
    writeMadeUpNotes(folder.path(), operands.front().toInt());
    const QString path = folder.filePath(u"Open.md"_s);
    const QByteArray text = madeUpProse(1, 3000).toUtf8();
    writeFile(path, text);
    const CliProfile profile;
    const Cost linking = costOf(profile, {u"folder"_s, u"link"_s, folder.path()});
    record(u"folder.link.s"_s, linking.seconds);
    record(u"folder.link.MiB"_s, linking.peakMebibytes);
    std::vector<double> scans(5);
    std::ranges::generate(scans, [&] { return costOf(profile, {u"folder"_s, u"sync"_s}).seconds; });
    record(u"folder.scan.s"_s, medianOf(scans));
    recordIdling(u"folder"_s, profile);

    AppWindow app(profile);
    waitUntilCalm(QCoreApplication::applicationPid());
    app.clickRow("noteList", 0);
    ensure(eventually([&] { return app.title() == "Open"_L1; }), app.title() + u" is open"_s);
    waitUntilCalm(QCoreApplication::applicationPid());
    std::vector<double> times;
    for (int save = 0; save < 50; ++save) {
        QTest::qWait(200);
        const QByteArray saved = QByteArray::number(save) + ' ' + text;
        times.push_back(timeUntilPainted(
            app.editor(), [&] { writeFile(path, saved); }, [&] { return app.body().toUtf8() == saved; }));
    }
    recordTimes(u"folder.save"_s, times);
    return ExitCode::Done;
}

ExitCode measureIdling(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    const ServerProcess server;
    const DavServer dav(DavKind::Apache);
    for (const auto& [name, address] :
         {std::pair(u"server"_s, server.address()), std::pair(u"webdav"_s, dav.address())}) {
        const CliProfile profile;
        copyProfile(operands.front(), profile);
        profile.signIn(address);
        costOf(profile, {u"sync"_s});
        recordIdling(name, profile, address == dav.address() ? 3min : 0min);
    }
    return ExitCode::Done;
}

ExitCode measureEcho(const QCommandLineParser& /*parser*/, const QStringList& /*operands*/) {
    TwoWindows both(madeUpProse(1, 2000));
    both.phone->window().move(both.laptop->window().geometry().topRight());
    auto& typedIn = both.laptop->editor();
    auto& shownIn = both.phone->editor();
    std::vector<double> times(100);
    std::ranges::generate(times, [&] {
        QTest::qWait(100);
        return timeUntilPainted(
            shownIn, [&] { QTest::keyClick(&typedIn, 'x'); },
            [&] { return shownIn.text() == typedIn.text(); });
    });
    recordTimes(u"echo"_s, times);
    return ExitCode::Done;
}

// The pauses between keys vary, so that they meet every phase of the sending and the polling.
ExitCode measureFileEcho(const QCommandLineParser& /*parser*/, const QStringList& /*operands*/) {
    for (const QString& kind : {u"apache"_s, u"minio"_s, u"folder"_s}) {
        const AnyRemote remote(kind);
        const std::array<CliProfile, 2> profiles;
        profiles[0].create(madeUpProse(1, 2000));
        for (const CliProfile& profile : profiles) {
            remote.link(profile);
            profile.ok({u"sync"_s});
        }
        AppWindow laptop(profiles[0]);
        AppWindow phone(profiles[1]);
        phone.window().move(laptop.window().geometry().topRight());
        waitUntil([&] { return !phone.body().isEmpty() && phone.body() == laptop.body(); });
        phone.workspace().windowActivated();
        std::vector<double> times;
        for (int key = 0; key < 40; ++key) {
            QTest::qWait(key * 370 % 1500);
            times.push_back(timeUntilPainted(
                phone.editor(), [&] { QTest::keyClick(&laptop.editor(), 'x'); },
                [&] { return phone.body() == laptop.body(); }));
        }
        recordTimes(u"echo."_s + kind, times);
    }
    return ExitCode::Done;
}

ExitCode measureSwitching(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    constexpr int notes = 300;
    AppWindow app{Profile(operands.front())};
    auto& editor = app.editor();
    app.clickRow("noteList", 0);
    auto& list = app.find<QListView>("noteList");
    int loads = 0;
    QObject::connect(&editor, &NoteEditor::textChanged, &editor, [&loads] { ++loads; });
    std::vector<double> times;
    times.reserve(notes);
    for (int note = 0; note < notes; ++note) {
        QTest::qWait(40);
        times.push_back(timeUntilPainted(
            editor,
            [&] {
                loads = 0;
                QTest::keyClick(&list, Qt::Key_Down);
            },
            [&] { return loads > 0; }));
    }
    QObject::disconnect(&editor, nullptr, &editor, nullptr);
    recordTimes(u"switch"_s, times);
    return ExitCode::Done;
}

// Every tenth note gets three tasks, and a link to the first. Returns some of them, with that one first.
std::vector<DocumentId> addTasksAndLinks(const CliProfile& profile) {
    Store store = must(openStore(profile.database()));
    const auto all = must(store.read(op::notesIn(Section::All).read));
    std::vector<DocumentId> changed;
    must(store.write([&](StoreTransaction& open) {
        changed.push_back(Library(open).create({u"Hub"_s, madeUpProse(1, 2000)}));
        for (size_t index = 0; index < all.size(); index += 10) {
            const QString due =
                QDate::currentDate().addDays(static_cast<qint64>(index % 700) - 100).toString(Qt::ISODate);
            Library(open).writeBody(
                all[index],
                Library(open).load(all[index]).text().body +
                    u". See [[Hub]] for more.\n\n- [ ] Call due:%1\n- [ ] Write\n- [x] Read\n"_s.arg(due));
            changed.push_back(all[index]);
        }
    }));
    must(indexLate(store, Progress()));
    changed.resize(std::min<size_t>(changed.size(), 20));
    return changed;
}

void keepTabs(const CliProfile& profile, std::span<const DocumentId> notes) {
    Settings settings{.windows = {{.panes = {{}}}}};
    for (const DocumentId& id : notes) {
        settings.windows.front().panes.front().tabs.push_back({{id}, 0});
    }
    must(settings.save(Profile(profile.path()).settings()));
}

// From the act until the list has been painted with rows that are new.
double timeUntilListed(QListView& list, const std::function<void()>& act) {
    bool isFilled = false;
    bool isPainted = false;
    const QObject scope;
    QObject::connect(list.model(), &QAbstractItemModel::rowsInserted, &scope,
                     [&isFilled] { isFilled = true; });
    const PaintWatcher watcher(
        [&](const QWidget& widget) { isPainted |= isFilled && &widget == list.viewport(); });
    return millisecondsOf([&] {
        for (act(); !isPainted;) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    });
}

ExitCode measureWorking(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    const CliProfile profile;
    copyProfile(operands.front(), profile);
    const std::vector<DocumentId> notes = addTasksAndLinks(profile);
    std::array<std::vector<double>, 2> times;
    for (int run = 0; run < 40; ++run) {
        keepTabs(profile, std::span(notes).first(run % 2 == 0 ? 1 : notes.size()));
        QProcess process;
        times.at(run % 2).push_back(millisecondsOf([&] {
            process.start(QCoreApplication::applicationFilePath(), {u"app"_s, profile.path()});
            ensure(process.waitForReadyRead(), u"no window was painted"_s);
        }));
        process.kill();
        process.waitForFinished();
    }
    recordTimes(u"start.tab"_s, times[0]);
    recordTimes(u"start.tabs"_s, times[1]);

    AppWindow app(profile);
    waitUntilCalm(QCoreApplication::applicationPid());
    const auto command = [&app](const QString& id) { app.window().findChild<QAction*>(id)->trigger(); };
    const auto measure = [](const QString& name, const std::function<double(int)>& timeOf) {
        std::vector<double> each;
        for (int run = 0; run < 60; ++run) {
            QTest::qWait(100);
            each.push_back(timeOf(run));
        }
        recordTimes(name, each);
    };
    measure(u"tabs"_s, [&](int /*run*/) {
        return timeUntilPainted(
            app.editor(), [&] { command(u"nextTab"_s); },
            [&editor = app.editor(), former = app.editor().buffer()] { return editor.buffer() != former; });
    });
    command(u"showTasks"_s);
    measure(u"tasks"_s, [&](int run) {
        const std::array groupings{u"tasksByNotebook"_s, u"tasksByTag"_s, u"tasksByDate"_s};
        return timeUntilListed(app.find<QListView>("taskList"), [&] { command(groupings.at(run % 3)); });
    });
    command(u"showOutline"_s);
    measure(u"backlinks"_s, [&](int /*run*/) {
        app.window().showNote(notes.back());
        waitUntil([&] { return app.title() != "Hub"_L1 && app.rows("backlinks").isEmpty(); });
        QTest::qWait(100);
        return timeUntilListed(app.find<QListView>("backlinks"),
                               [&] { app.window().showNote(notes.front()); });
    });
    return ExitCode::Done;
}

// About 1 MB, with no two formulas or code blocks alike.
QString richNote() {
    QString note;
    for (int part = 1; note.size() < 1'000'000; ++part) {
        note += u"## Part %1\n\nIn **part** %1 the [sum](https://example.com) $\\sum_{k=1}^{%1} k^2$ is "
                u"`small`. %2\n\n"
                "| Item | Count | Remark |\n| --- | --: | --- |\n| Bolts | %1 | in *stock* |\n| Nuts | 12 | "
                "[[Orders]] |\n"
                "| Washers | 7 | none left |\n\n```python\ndef part_%1(items):\n    # Adds them up.\n"
                "    return sum(item.count * %1 for item in items)\n```\n\n$$\n\\int_0^{%1} "
                "\\frac{x^2}{1+x}\\,dx\n$$\n\n"
                "- [ ] Check #stock\n    - and order\n\n"_s.arg(QString::number(part),
                                                                madeUpProse(part, 160).simplified());
    }
    return note;
}

ExitCode measureReading(const QCommandLineParser& /*parser*/, const QStringList& /*operands*/) {
    const CliProfile profile;
    profile.create(richNote());
    profile.create(u"A short note."_s);
    AppWindow app(profile);
    NoteEditor& editor = app.editor();
    auto& list = app.find<QListView>("noteList");
    std::vector<double> times(15);
    std::ranges::generate(times, [&] {
        app.clickRow("noteList", 0);
        QTest::qWait(700);
        const double time = timeUntilPainted(
            editor, [&] { QTest::keyClick(&list, Qt::Key_Down); },
            [&] { return editor.text().size() > 1000; });
        QTest::qWait(700);
        return time;
    });
    recordTimes(u"open"_s, times);
    times.resize(1500);
    std::ranges::generate(times, [&] {
        QTest::qWait(12);
        QWheelEvent notch({50, 50}, {50, 50}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        return timeUntilPainted(
            editor, [&] { QCoreApplication::sendEvent(editor.viewport(), &notch); }, [] { return true; });
    });
    recordTimes(u"scroll"_s, times);
    return ExitCode::Done;
}

ExitCode measureTyping(const QCommandLineParser& /*parser*/, const QStringList& /*operands*/) {
    const ServerProcess server;
    const CliProfile profile;
    profile.signIn(server.address());
    profile.create(richNote());
    AppWindow app(profile);
    app.waitUntilSynced();
    auto& editor = app.editor();
    const qsizetype middle = editor.text().indexOf("is `small`"_L1, 500'000);
    editor.select(middle, middle);
    QTest::qWait(2000);
    std::vector<double> times;
    for (const QString typed = madeUpProse(2, 1000); const QChar letter : typed) {
        // The pace of a very fast typist.
        QTest::qWait(50);
        times.push_back(timeUntilPainted(
            editor,
            [&] {
                QTest::sendKeyEvent(QTest::Click, &editor, letter == u'\n' ? Qt::Key_Return : Qt::Key_unknown,
                                    letter, {});
            },
            [] { return true; }));
    }
    app.waitUntilSynced();
    recordTimes(u"typing"_s, times);
    return ExitCode::Done;
}

// The longest time for which the window answered nothing, from the act until it has been calm for a while.
void recordStall(const char* what, const std::function<void()>& act) {
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticks;
    ticks.callOnTimeout([&] { longest = std::max(longest, sinceTick.restart()); });
    ticks.start(1ms);
    sinceTick.start();
    act();
    QTest::qWait(5000);
    record(u"stall.%1.ms"_s.arg(QLatin1StringView(what)), static_cast<double>(longest));
}

ExitCode measureFirstSync(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    const ServerProcess server;
    const CliProfile laptop;
    const CliProfile phone;
    copyProfile(operands.front(), laptop);
    for (const auto& [way, profile] : {std::pair("up", &laptop), std::pair("down", &phone)}) {
        AppWindow app(*profile);
        app.click("syncStatus");
        app.signIn(server.address());
        if (profile == &laptop) {
            app.declineEncryption();
        }
        app.doWithoutKeychain();
        recordStall(way, [&app] {
            ensure(QTest::qWaitFor([&app] { return app.status() == "Synced just now"_L1; }, 600'000),
                   app.status());
        });
    }
    ensure(phone.ok({u"list"_s}) == laptop.ok({u"list"_s}), u"the devices differ"_s);
    return ExitCode::Done;
}

ExitCode measureStrain(const QCommandLineParser& /*parser*/, const QStringList& /*operands*/) {
    const CliProfile profile;
    AppWindow app(profile);
    const auto paste = [&app](const char* what, const QString& type, const QByteArray& bytes) {
        app.press(QKeySequence::New);
        auto* data = new QMimeData;
        data->setData(type, bytes);
        recordStall(what, [&] { app.paste(data); });
    };
    const QString text = u"text/plain"_s;
    QBuffer png;
    QImage picture(10'000, 10'000, QImage::Format_RGB32);
    picture.fill(Qt::darkCyan);
    picture.save(&png, "png");

    paste("picture", u"image/png"_s, png.data());
    paste("binary", text, noise(5'000'000));
    paste("long-line", text, madeUpProse(1, 200'000).remove(u'\n').toUtf8());
    recordStall("long-line.key", [&] { app.type(u"x"_s); });
    app.choose("previewBeside");
    recordStall("long-line.preview", [] {});
    paste("long-word", text, QByteArray(200'000, 'x'));
    paste("prose", text, madeUpProse(1, 1'000'000).toUtf8());
    paste("table", text, "|a|b|c|\n|-|-|-|\n" + QByteArray("|one|two words|3|\n").repeated(5000));
    app.press(Qt::Key_Up);
    recordStall("table.key", [&] { app.type(u"x"_s); });
    paste("columns", text,
          ("|cell" + QByteArray("|a").repeated(499) + "|\n")
              .repeated(200)
              .insert(1004, QByteArray("|-").repeated(500) + "|\n"));
    paste("properties", text, "---\ntags:\n" + QByteArray("  - tag\n").repeated(8000) + "---\n");
    paste("callout", text, "> [!note]- Log\n" + QByteArray("> a line\n").repeated(20'000) + "\n");
    paste("formula", text, "$" + QByteArray("x+").repeated(2000) + "x$\n\n");
    return ExitCode::Done;
}

std::vector<Command> onLibraries() {
    return {
        {u"start"_s,
         {u"DIR"_s},
         {},
         u"Time the start on a generated profile, and weigh the idle process"_s,
         measureStart},
        {u"switch"_s, {u"DIR"_s}, {}, u"Step through the notes of a generated profile"_s, measureSwitching},
        {u"working"_s,
         {u"DIR"_s},
         {},
         u"Restore and switch tabs, and show tasks and backlinks"_s,
         measureWorking},
        {u"idle"_s,
         {u"DIR"_s},
         {},
         u"Leave the app alone on a generated profile for a minute"_s,
         measureIdling},
        {u"folder"_s,
         {u"NOTES"_s},
         {},
         u"Link a folder of so many files, leave it alone, and save one"_s,
         measureLinkedFolder},
        {u"first-sync"_s,
         {u"DIR"_s},
         {},
         u"Sync a generated profile in two windows, and time how long they stand still"_s,
         measureFirstSync},
        {u"newest"_s,
         {u"DIR"_s},
         {},
         u"Time how soon a new device shows the newest note of a generated profile"_s,
         measureNewestNotes},
        {u"long-run"_s,
         {u"DIR"_s},
         {},
         u"Type, sync and search for a simulated day, and watch memory and open files"_s,
         measureLongRun},
        {u"app"_s, {u"DIR"_s}, {}, u"Run the app, and say when it has painted its notes"_s, runApp},
    };
}

std::vector<Command> onSingleNotes() {
    return {
        {u"echo"_s, {}, {}, u"Type in one window, and wait for it in another"_s, measureEcho},
        {u"file-echo"_s, {}, {}, u"The same over WebDAV, S3 and a folder"_s, measureFileEcho},
        {u"type"_s, {}, {}, u"Type into a large note while it is saved and synced"_s, measureTyping},
        {u"read"_s, {}, {}, u"Open and scroll a large note of tables, code and maths"_s, measureReading},
        {u"strain"_s,
         {},
         {},
         u"Paste awkward things, and time how long the window stands still"_s,
         measureStrain},
        {u"traffic"_s, {}, {}, u"Count the bytes that unbroken typing sends"_s, measureTypingTraffic},
    };
}

} // namespace
} // namespace satchel::test

int main(int argc, char** argv) {
    using namespace satchel;
    test::leaveTheDesktopAlone();
    const QApplication application(argc, argv);
    nameApplication(u"satchel_window_bench"_s);
    installTranslations();
    applyTheme(Appearance::Light);
    std::vector<Command> commands = test::onLibraries();
    std::ranges::copy(test::onSingleNotes(), std::back_inserter(commands));
    return static_cast<int>(dispatch({.summary = u"Measures Satchel's window."_s, .commands = commands}));
}
