#define CATCH_CONFIG_RUNNER
#include "app/profile/translations.h"
#include "tests/support/catch.h"
#include "tests/support/private_bus.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    satchel::test::leaveTheDesktopAlone();
    const QCoreApplication application(argc, argv);
    satchel::installTranslations(QStringLiteral("en"));
    return Catch::Session().run(argc, argv);
}
