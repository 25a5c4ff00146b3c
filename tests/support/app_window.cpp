#include "tests/support/app_window.h"

#include "tests/support/dropping.h"
#include "ui/widgets/banner.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QWindow>

namespace satchel::test {

AppWindow::AppWindow(const Profile& profile) : workspace_(profile) {
    std::optional<Result<Workspace::Opening>> opening;
    workspace_.open(Workspace::IfOpen::Leave,
                    [&](const Result<Workspace::Opening>& result) { opening = result; });
    waitUntil([&] { return opening.has_value(); });
    ensure(must(*opening) == Workspace::Opening::Opened, u"the profile is open already"_s);
    window_.emplace(workspace_);
    QObject::connect(&*window_, &MainWindow::finished, &*window_, [this] { finished_ = true; });
    QObject::connect(&workspace_.sync(), &SyncService::statusChanged, &*window_,
                     [this] { statuses_ += window_->findChild<QAbstractButton*>(u"syncStatus"_s)->text(); });
    window_->show();
    focused();
}

bool AppWindow::shows(const char* name) const {
    return std::ranges::any_of(window_->findChildren<QWidget*>(QString::fromLatin1(name)),
                               &QWidget::isVisible);
}

QWidget& AppWindow::findShown(const char* name) {
    ensure(eventually([&] { return shows(name); }), u"never shown: "_s + QString::fromLatin1(name));
    const auto named = window_->findChildren<QWidget*>(QString::fromLatin1(name));
    return **std::ranges::find_if(named, &QWidget::isVisible);
}

QWidget& AppWindow::focused() {
    QWidget* top = &*window_;
    for (QDialog* dialog : window_->findChildren<QDialog*>()) {
        top = dialog->isVisible() ? dialog : top;
    }
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return *popup;
    }
    top->activateWindow();
    waitUntil(
        [top] { return QApplication::activeWindow() == top && QApplication::focusWidget() != nullptr; });
    return *QApplication::focusWidget();
}

void AppWindow::type(const QString& text) {
    for (const char32_t character : text.toUcs4()) {
        const Qt::Key key = character == u'\n' ? Qt::Key_Return : Qt::Key_unknown;
        QTest::sendKeyEvent(QTest::Click, &focused(), key, QString::fromUcs4(&character, 1), Qt::NoModifier);
    }
}

void AppWindow::press(const QKeySequence& keys) {
    QTest::keySequence(&focused(), keys);
}

void AppWindow::click(const char* name) {
    QWidget& widget = findShown(name);
    focused();
    ensure(widget.isEnabled(), u"disabled: "_s + QString::fromLatin1(name));
    // Near the left edge, where a checkbox has its box.
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
}

void AppWindow::clickRow(const char* view, int row) {
    auto& list = find<QListView>(view);
    waitUntil([&] { return row < list.model()->rowCount() && !list.isRowHidden(row); });
    focused();
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(row, 0)).center());
}

void AppWindow::clickCollection(const QString& name) {
    auto& sidebar = find<QListWidget>("sections");
    waitUntil([&] { return !sidebar.findItems(name, Qt::MatchExactly).isEmpty(); });
    clickRow("sections", sidebar.row(sidebar.findItems(name, Qt::MatchExactly).first()));
}

Span AppWindow::spanOf(const QString& text) {
    const qsizetype at = body().indexOf(text);
    ensure(at >= 0, u"no such text: "_s + text);
    return {at, at + text.size()};
}

QString AppWindow::shown(const char* name) {
    QStringList lines;
    for (const ScrolledPage::Placed& line : editor(name).page().visible()) {
        QStringList parts;
        for (const Field& label : line.box->labels) {
            parts += label.shownText();
        }
        for (const Field& field : line.box->fields) {
            parts += field.shownText();
        }
        if (line.box->height > 0) {
            lines += parts.join(line.box->isGrid ? u"¦"_s : QString());
        }
    }
    return lines.join(u'\n').replace(QChar::Nbsp, u'▯').replace(QChar::LineSeparator, u'↵');
}

TextStyle AppWindow::styleOf(const QString& text) {
    const qsizetype at = spanOf(text).begin;
    const auto box = editor().page().placed(at).box;
    const auto& runs = box->fieldFor(at)->runs();
    return std::ranges::find_if(runs, [at](const Run& run) { return run.source.end > at; })->style;
}

void AppWindow::clickText(const QString& text, Qt::KeyboardModifiers modifiers, const char* name) {
    const qsizetype at = spanOf(text).begin + 1;
    focused();
    QTest::mouseClick(editor(name).viewport(), Qt::LeftButton, modifiers,
                      editor(name).page().caretRect(at).center().toPoint());
}

void AppWindow::clickControl(Control::Action action, int index) {
    focused();
    for (const auto& [origin, box] : editor().page().visible()) {
        for (const Control& control : box->controls) {
            if (control.action == action && index-- == 0) {
                QTest::mouseClick(editor().viewport(), Qt::LeftButton, {},
                                  (origin + control.rect.center()).toPoint());
                return;
            }
        }
    }
    ensure(false, u"no such control"_s);
}

void AppWindow::fill(const char* field, const QString& text) {
    click(field);
    press(QKeySequence::SelectAll);
    type(text);
}

void AppWindow::choose(const char* action) {
    auto* entry = window_->findChild<QAction*>(QString::fromLatin1(action));
    waitUntil([entry] { return entry->isVisible() && entry->isEnabled(); });
    focused();
    // From the entry up to the menu bar.
    QList<QAction*> way{entry};
    QMenuBar* bar = window_->menuBar();
    while (!bar->actions().contains(way.front())) {
        const auto menus = bar->findChildren<QMenu*>();
        const auto holder = std::ranges::find_if(
            menus, [&](const QMenu* menu) { return menu->actions().contains(way.front()); });
        ensure(holder != menus.end(), u"in no menu: "_s + QString::fromLatin1(action));
        way.prepend((*holder)->menuAction());
    }
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(way.front()).center());
    for (qsizetype step = 1; step < way.size(); ++step) {
        QMenu* menu = QMenu::menuInAction(way[step - 1]);
        waitUntil([menu] { return menu->isVisible(); });
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(way[step]).center());
    }
}

void AppWindow::retype(const QString& word, const QString& replacement, const char* field) {
    click(field);
    if (auto* plain = qobject_cast<ExactTextEdit*>(&findShown(field))) {
        const qsizetype at = plain->text().indexOf(word);
        ensure(at >= 0, u"no such word: "_s + word);
        plain->setTextCursor(plain->cursorOver({at, at + word.size()}));
    } else {
        editor(field).select(spanOf(word));
    }
    type(replacement);
}

void AppWindow::chooseFile(const QString& path) {
    auto& name = find<QLineEdit>("fileNameEdit");
    name.setText(path);
    QTest::keyClick(&name, Qt::Key_Return);
    waitUntil([this] { return !shows("fileDialog"); });
}

void AppWindow::importInto(const QString& notebook) {
    auto& choice = find<QComboBox>("importNotebook");
    choice.lineEdit()->selectAll();
    QTest::keyClicks(&choice, u"x"_s);
    QTest::keyClick(&choice, Qt::Key_Backspace);
    QTest::keyClicks(&choice, notebook);
    click("confirmImport");
}

void AppWindow::drop(const char* name, const QMimeData& data) {
    QWidget& target = findShown(name);
    const QPoint at = target.mapTo(&*window_, target.rect().center());
    ensure(dropOn(*window_->windowHandle(), at, data).entered,
           u"takes no such drop: "_s + QString::fromLatin1(name));
}

void AppWindow::paste(QMimeData* data) {
    QApplication::clipboard()->setMimeData(data);
    press(QKeySequence::Paste);
}

void AppWindow::signIn(const QString& address, const QString& typedPassword, const QString& user) {
    fill("address", address);
    fill("user", user);
    fill("password", typedPassword);
    press(Qt::Key_Return);
}

void AppWindow::close() {
    window_->close();
    waitUntil([this] { return finished_; });
}

QString AppWindow::status() {
    return find<QAbstractButton>("syncStatus").text();
}

QString AppWindow::banner(const char* name) const {
    const auto* found = window_->findChild<Banner*>(QString::fromLatin1(name));
    return found == nullptr ? QString() : found->text();
}

QStringList AppWindow::titles() {
    return rows("noteList");
}

QStringList AppWindow::rows(const char* view) {
    const QAbstractItemModel& model = *find<QListView>(view).model();
    QStringList all;
    for (int row = 0; row < model.rowCount(); ++row) {
        all += model.index(row, 0).data().toString();
    }
    return all;
}

void AppWindow::declineEncryption() {
    click("encrypts");
    click("signIn");
}

void AppWindow::choosePassphrase(const QString& text) {
    fill("passphrase", text);
    fill("passphraseAgain", text + u'\n');
}

QString AppWindow::keepRecoveryKey() {
    const QString key = label("recoveryKey").simplified();
    click("isKeyKept");
    press(Qt::Key_Escape);
    return key;
}

void AppWindow::doWithoutKeychain(const char* submit) {
    if (!alwaysHasKeychain) {
        click("useFile");
        click(submit);
    }
}

void AppWindow::waitUntilSynced() {
    const bool synced = eventually([this] { return status() == "Synced just now"_L1; });
    ensure(synced, status() + u": "_s + workspace_.sync().status().lastError);
}

OpenedAddresses::OpenedAddresses() {
    for (const QString& scheme : std::as_const(schemes_)) {
        QDesktopServices::setUrlHandler(scheme, this, "record");
    }
}

OpenedAddresses::~OpenedAddresses() {
    std::ranges::for_each(schemes_, QDesktopServices::unsetUrlHandler);
}

TwoWindows::TwoWindows(const QString& body) {
    laptopProfile.signIn(server.address(), u"Laptop"_s);
    phoneProfile.signIn(server.address(), u"Phone"_s);
    id = laptopProfile.create(body);
    laptopProfile.ok({u"sync"_s});
    phoneProfile.ok({u"sync"_s});
    for (AppWindow* app : {&laptop.emplace(laptopProfile), &phone.emplace(phoneProfile)}) {
        waitUntil([&] { return app->body() == body; });
        app->waitUntilSynced();
    }
}

void TwoWindows::editApart(const std::function<void()>& edit) {
    laptop->choose("workOffline");
    waitUntil([this] { return laptop->status().startsWith("Working offline"_L1); });
    edit();
    phoneProfile.ok({u"sync"_s});
    laptop->choose("workOffline");
}

} // namespace satchel::test
