#pragma once

#include "tests/support/processes.h"
#include "tests/support/ui_suite.h"
#include "ui/widgets/exact_text_edit.h"
#include "ui/window/main_window.h"

#include <QLabel>
#include <QTest>

namespace satchel::test {

// The real window on a profile, driven with keys and clicks.
class AppWindow {
public:
    explicit AppWindow(const Profile& profile);
    explicit AppWindow(const CliProfile& profile) : AppWindow(Profile(profile.path())) {}

    // Waits for the widget to be shown.
    template <class Widget = QWidget>
    Widget& find(const char* name) {
        return *qobject_cast<Widget*>(&findShown(name));
    }
    bool shows(const char* name) const;

    // Keys go to whatever has the focus, in this window or its dialog.
    void type(const QString& text);
    void press(const QKeySequence& keys);
    void click(const char* name);
    void clickRow(const char* view, int row);
    // By its name in the sidebar.
    void clickCollection(const QString& name);
    // The second character of the first place where the note has this text.
    void clickText(const QString& text, Qt::KeyboardModifiers modifiers = {}, const char* name = "body");
    // One of those on the screen, by its place among them.
    void clickControl(Control::Action action, int index = 0);
    void fill(const char* field, const QString& text);
    // Opens the menu, and clicks the entry.
    void choose(const char* action);
    // Selects a word of a text field, and types over it.
    void retype(const QString& word, const QString& replacement, const char* field = "body");
    // Types the path into the open file dialog.
    void chooseFile(const QString& path);
    // Answers the import's dialog.
    void importInto(const QString& notebook = {});
    void drop(const char* name, const QMimeData& data);
    // The clipboard takes the data over.
    void paste(QMimeData* data);
    void signIn(const QString& address, const QString& typedPassword = password,
                const QString& user = u"ada"_s);
    // Answers the second step of setting up.
    void declineEncryption();
    // In a dialog that asks for a new one.
    void choosePassphrase(const QString& text);
    // Gives the new recovery key that is shown, says that it is kept, and closes its dialog.
    QString keepRecoveryKey();
    // Where the tests have no keychain, agrees to a file in its place, and submits again.
    void doWithoutKeychain(const char* submit = "signIn");
    // Returns once all that was typed is saved.
    void close();

    NoteEditor& editor(const char* name = "body") { return find<NoteEditor>(name); }
    QString body() { return editor().text(); }
    // The first place where the note has this text.
    Span spanOf(const QString& text);
    // The lines on the screen as they read: a bar between a row's cells, and a box for each figure.
    QString shown(const char* name = "body");
    TextStyle styleOf(const QString& text);
    QString text(const char* field) { return find<ExactTextEdit>(field).text(); }
    QString title() { return text("title"); }
    QString label(const char* name) { return find<QLabel>(name).text(); }
    // The rows of a list, by their text.
    QStringList rows(const char* view);
    QString status();
    const QStringList& statusesShown() const { return statuses_; }
    // Empty while it is hidden.
    QString banner(const char* name) const;
    QStringList titles();
    void waitUntilSynced();

    MainWindow& window() { return *window_; }
    Workspace& workspace() { return workspace_; }
    bool hasFinished() const { return finished_; }

private:
    QWidget& findShown(const char* name);
    QWidget& focused();

    Workspace workspace_;
    std::optional<MainWindow> window_;
    bool finished_ = false;
    QStringList statuses_;
};

// A real server, and two windows that both have one note open.
struct TwoWindows {
    explicit TwoWindows(const QString& body = u"Meet at noon on Friday."_s);

    // The laptop is offline while both change their notes, so it is the one that merges.
    void editApart(const std::function<void()>& edit);

    ServerProcess server;
    CliProfile laptopProfile;
    CliProfile phoneProfile;
    QString id;
    std::optional<AppWindow> laptop;
    std::optional<AppWindow> phone;
};

// While it lives, addresses of these schemes are noted down, and no other program is started for them.
class OpenedAddresses : public QObject {
    Q_OBJECT

public:
    OpenedAddresses();
    ~OpenedAddresses() override;

    QStringList all;

private:
    Q_INVOKABLE void record(const QUrl& url) { all += url.toString(); }

    QStringList schemes_{u"http"_s, u"https"_s, u"file"_s, u"javascript"_s};
};

} // namespace satchel::test

// QTRY_COMPARE with a limit that a busy machine does not reach.
#define EVENTUALLY_EQUAL(actual, expected)                                                                   \
    do {                                                                                                     \
        std::ignore = satchel::test::eventually([&] { return (actual) == (expected); });                     \
        QCOMPARE(actual, expected);                                                                          \
    } while (false)

#define EVENTUALLY(condition) QVERIFY2(satchel::test::eventually([&] { return (condition); }), #condition)
