#include "app/profile/resources.h"
#include "tests/support/app_window.h"
#include "ui/account/sync_status_button.h"
#include "ui/desktop/caret_rest.h"
#include "ui/theme/svg_outline.h"
#include "ui/theme/theme.h"

#include <QAccessible>
#include <QMetaEnum>
#include <QPainter>
#include <QSignalSpy>
#include <QStyleHints>
#include <QTextBrowser>

#include <cmath>

namespace satchel::test {
namespace {

// As WCAG 2 defines it.
double contrast(const QColor& first, const QColor& second) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF()) + 0.05;
    };
    const double ratio = luminance(first) / luminance(second);
    return std::max(ratio, 1 / ratio);
}

QColor washed(const QColor& ground, const QColor& tint) {
    QImage pixel(1, 1, QImage::Format_RGB32);
    pixel.fill(ground);
    QPainter(&pixel).fillRect(pixel.rect(), tint);
    return pixel.pixelColor(0, 0);
}

bool isPlain(const TextStyle& style) {
    return style == TextStyle{colors().text.rgba()};
}

// Returns how many controls it has looked at.
int checkNames(const QWidget& window) {
    int controls = 0;
    for (const auto widgets = window.findChildren<QWidget*>(); QWidget * widget : widgets) {
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            widget->focusProxy() == nullptr) {
            ++controls;
            ensure(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                   u"no accessible name: "_s + QString::fromLatin1(widget->metaObject()->className()));
        }
    }
    return controls;
}

class LookTest : public QObject {
    Q_OBJECT

private slots:
    void allTextHasEnoughContrast() {
        for (const Colors& set : {lightColors(), darkColors()}) {
            std::vector<std::pair<QColor, QColor>> pairs{{set.onAccent, set.accent}};
            for (const QColor& ground :
                 {set.sidebar, set.list, set.page, set.hover, set.selection, set.code, set.warningTint}) {
                for (const QColor& ink : {set.text, set.quietText, set.accent, set.warning}) {
                    pairs.emplace_back(ink, ground);
                }
            }
            for (const QColor& ground :
                 {set.mineTint, set.mineMark, set.theirsTint, set.theirsMark, set.neutralMark, set.found}) {
                pairs.emplace_back(set.text, ground);
            }
            for (const QColor& ink :
                 {set.blue, set.green, set.red, set.purple, set.warning, set.accent, set.quietText}) {
                pairs.emplace_back(ink, washed(set.page, tintOf(ink)));
                pairs.emplace_back(ink, washed(set.page, tintOf(set.quietText)));
            }
            for (const auto& [ink, ground] : pairs) {
                QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + u" on "_s + ground.name()));
            }
        }
    }

    void theSourceIsStyledInPlace() {
        const CliProfile profile;
        AppWindow app(profile);
        app.choose("showSource");
        app.editor().insert(
            u"# Heading\n**bold** *italic* `*code*` [link](https://example.com) a_b_c 2 * 3 * 4\n```\n# fenced\n```"_s);
        QVERIFY(app.styleOf(u"Heading"_s).percent > 100);
        QCOMPARE(app.styleOf(u"bold"_s).weight, QFont::Bold);
        QCOMPARE(app.styleOf(u"**"_s).ink, colors().quietText.rgba());
        QCOMPARE(app.styleOf(u"link"_s).ink, colors().accent.rgba());
        QVERIFY(app.styleOf(u"italic"_s).isItalic);
        for (const QString& plain : {u"code"_s, u"b_c"_s, u"3"_s}) {
            QVERIFY(!app.styleOf(plain).isItalic);
        }
        QCOMPARE(app.styleOf(u"fenced"_s).weight, QFont::Normal);
    }

    void everyControlHasAnAccessibleName() {
        TwoWindows both;
        both.editApart([&] {
            both.laptopProfile.write(both.id, u"mine"_s);
            both.phoneProfile.write(both.id, u"theirs"_s);
        });
        AppWindow& app = *both.laptop;
        app.fill("addTag", u"tag\n"_s);
        app.find("tagChip");
        app.choose("showOutline");
        app.choose("findAndReplace");
        QVERIFY(checkNames(app.window()) >= 15);
        for (const auto& [command, part] :
             {std::pair("resolve", "result"), std::pair("history", "then"),
              std::pair("restoreLibrary", "moment"), std::pair("settings", "noteFont"),
              std::pair("quickOpen", "picker"), std::pair("shortcuts", "shortcutRows"),
              std::pair("newNotebook", "askName"), std::pair("showActivity", "log")}) {
            app.choose(command);
            QVERIFY2(checkNames(*app.find(part).window()) > 0, command);
            app.press(Qt::Key_Escape);
        }
        const CliProfile profile;
        AppWindow signedOut(profile);
        signedOut.click("syncStatus");
        QVERIFY(checkNames(*signedOut.find("signIn").window()) >= 4);
    }

    void aboutShowsTheThirdPartyNotices() {
        const CliProfile profile;
        AppWindow app(profile);
        app.choose("about");
        const QString notices = app.find<QTextBrowser>("notices").toPlainText();
        QVERIFY(notices.contains("libsodium"_L1) && notices.contains("LGPL 3"_L1));
        QVERIFY(!notices.contains("]("_L1));
    }

    void noTwoCommandsShareAShortcut() {
        const CliProfile profile;
        AppWindow app(profile);
        std::map<QKeySequence, QString> taken;
        for (const auto actions = app.window().findChildren<QAction*>(); const QAction* action : actions) {
            for (const auto shortcuts = action->shortcuts(); const QKeySequence& keys : shortcuts) {
                QVERIFY2(taken.emplace(keys, action->text()).second,
                         qPrintable(action->text() + taken[keys]));
            }
        }
        QVERIFY(taken.size() > 40);
    }

    void theKeyboardReachesEveryPane() {
        const CliProfile profile;
        AppWindow app(profile);
        for (const char* pane : {"sections", "search", "noteList", "title", "addTag", "body"}) {
            app.press(Qt::Key_F6);
            QVERIFY2(app.find(pane).hasFocus(), pane);
        }
        app.press(Qt::SHIFT | Qt::Key_F6);
        QVERIFY(app.find("addTag").hasFocus());
    }

    void arrowsLeadBetweenTheTitleAndTheText() {
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"one\ntwo"_s);
        app.press(Qt::Key_Up);
        QVERIFY(app.find("body").hasFocus());
        app.press(Qt::Key_Up);
        QVERIFY(app.find("title").hasFocus());
        app.press(Qt::Key_Down);
        QVERIFY(app.find("body").hasFocus());
    }

    void theKeyboardAnswersAndDismissesANotice() {
        const CliProfile profile;
        profile.create(u"kept"_s);
        AppWindow app(profile);
        const auto trash = [&app] {
            EVENTUALLY_EQUAL(app.body(), u"kept"_s);
            app.choose("trash");
            EVENTUALLY(app.titles().isEmpty() && app.shows("notice"));
        };
        trash();
        app.press(Qt::Key_F6);
        QVERIFY(app.find("noticeAction").hasFocus());
        app.press(Qt::Key_Space);
        EVENTUALLY_EQUAL(app.titles(), QStringList{u"kept"_s});
        QVERIFY(app.find("body").hasFocus());
        trash();
        app.press(Qt::Key_Escape);
        QVERIFY(!app.shows("notice"));
    }

    void aLongStateTakesAsManyLinesAsItNeeds() {
        const CliProfile profile;
        AppWindow app(profile);
        auto& button = app.find<SyncStatusButton>("syncStatus");
        const int oneLine = button.height();
        EVENTUALLY((button.setStatus({.state = SyncState::Incomplete, .counts = {.pending = 3}}),
                    button.height() > oneLine));
        QCOMPARE(button.height(), button.heightForWidth(button.width()));
    }

    void theCaretRestsUntilItMoves() {
        const int usual = QApplication::cursorFlashTime();
        QVERIFY(usual > 0);
        const CaretRest rest(1ms);
        const CliProfile profile;
        AppWindow app(profile);
        EVENTUALLY_EQUAL(QApplication::cursorFlashTime(), 0);
        const QSignalSpy changes(QApplication::styleHints(), &QStyleHints::cursorFlashTimeChanged);
        app.type(u"x"_s);
        EVENTUALLY(changes.size() >= 2 && QApplication::cursorFlashTime() == 0);
        QApplication::setCursorFlashTime(changes.front().front().toInt());
        QCOMPARE(QApplication::cursorFlashTime(), usual);
    }

    void aTablesSourceIsSetInAFixedWidth() {
        const CliProfile profile;
        AppWindow app(profile);
        app.choose("showSource");
        app.type(u"`code`\n| cell |\n|-|"_s);
        QVERIFY(app.styleOf(u"cell"_s).isMonospaced);
    }

    void textIsStyledAsThePreviewShowsIt() {
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"**bold *both* more** \\*plain\\* [link](https://a.example/(b)) after `one\ntwo` three"_s);
        QVERIFY(app.styleOf(u"both"_s).isItalic);
        QCOMPARE(app.styleOf(u"both"_s).weight, QFont::Bold);
        QCOMPARE(app.styleOf(u"more"_s).weight, QFont::Bold);
        QVERIFY(!app.styleOf(u"more"_s).isItalic);
        QVERIFY(isPlain(app.styleOf(u"plain"_s)));
        QCOMPARE(app.styleOf(u"link"_s).ink, colors().accent.rgba());
        QVERIFY(isPlain(app.styleOf(u"after"_s)));
        QVERIFY(app.styleOf(u"one"_s).isMonospaced);
        QVERIFY(app.styleOf(u"two"_s).isMonospaced);
        QVERIFY(isPlain(app.styleOf(u"three"_s)));
    }

    void aFenceRestylesTheLinesBelowIt() {
        const CliProfile profile;
        AppWindow app(profile);
        app.editor().insert(u"\nfirst\n```python\n\n*last*"_s);
        app.press(QKeySequence::MoveToStartOfDocument);
        QVERIFY(isPlain(app.styleOf(u"first"_s)));
        app.type(u"```"_s);
        QVERIFY(app.styleOf(u"first"_s).isMonospaced);
        QVERIFY(app.styleOf(u"last"_s).isMonospaced);
        app.editor().replace({app.spanOf(u"python"_s), {}});
        QVERIFY(app.styleOf(u"last"_s).isItalic);
        QVERIFY(!app.styleOf(u"last"_s).isMonospaced);
    }

    void everyIconIsDrawnWithinItsSquare() {
        const auto icons = QMetaEnum::fromType<Icon>();
        for (int index = 0; index < icons.keyCount(); ++index) {
            const QString file = u"icons/%1.svg"_s.arg(QString::fromLatin1(icons.key(index)).toLower());
            const QRectF bounds = outlineOfSvg(readResource(file)).boundingRect();
            QVERIFY2(QRectF(1, 1, 22, 22).contains(bounds) && bounds.width() + bounds.height() > 15,
                     icons.key(index));
        }
        const QRectF arch =
            outlineOfSvg(uR"(<svg><path d="m2 10a4 3 0 0 1 8 0v2h-8z"/></svg>)"_s).boundingRect();
        QCOMPARE(arch.toRect(), QRect(2, 7, 8, 5));
    }

    void aPickerSaysWhenNothingMatches() {
        const CliProfile profile;
        AppWindow app(profile);
        app.choose("commands");
        app.fill("picker", u"new"_s);
        QVERIFY(!app.shows("noPicks"));
        app.fill("picker", u"zzz"_s);
        QVERIFY(app.shows("noPicks"));
    }

    void theStateIsToldInWords() {
        const Time now = Time(1000h);
        const auto words = [now](const SyncStatus& status) { return describe(status, now).text; };
        QCOMPARE(words({.state = SyncState::Synced, .confirmed = now - 59s}), u"Synced just now"_s);
        QCOMPARE(words({.state = SyncState::Synced, .confirmed = now - 5min}), u"Synced 5 minutes ago"_s);
        QCOMPARE(words({.state = SyncState::Offline, .counts = {.pending = 3}}),
                 u"Offline · 3 changes waiting"_s);
        QCOMPARE(words({.state = SyncState::Waiting}), u"Syncing…"_s);
    }
};

const bool hasLookTest = registerSuite<LookTest>("look");

} // namespace
} // namespace satchel::test

#include "look_test.moc"
