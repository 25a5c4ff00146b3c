#include "app/profile/translations.h"
#include "tests/support/private_bus.h"
#include "tests/support/ui_suite.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QTest>

namespace satchel::test {

std::map<QString, SuiteFactory>& uiSuites() {
    static std::map<QString, SuiteFactory> suites;
    return suites;
}

} // namespace satchel::test

int main(int argc, char** argv) {
    using namespace satchel;
    // With no console, QtTest would report to Windows's debugger. Wine passes no QT_ variable on.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    test::leaveTheDesktopAlone();
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    // The tests cannot type into the system's own.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    installTranslations(u"en"_s);

    QStringList arguments = QApplication::arguments();
    const auto suite = test::uiSuites().find(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (suite == test::uiSuites().end()) {
        qCritical("Usage: satchel_ui_tests SUITE [QtTest's options]");
        return 2;
    }
    try {
        // First, since the theme connects to the bus, which a suite may bring.
        const auto tests = suite->second();
        applyTheme(Appearance::Light);
        return QTest::qExec(tests.get(), arguments);
    } catch (const std::exception& failure) {
        // Caught, so that the stack unwinds and the suite's processes are ended.
        qCritical("%s", failure.what());
        return 1;
    }
}
