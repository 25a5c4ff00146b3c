#include "app/workspace/translations.h"

#include <QCoreApplication>
#include <QTranslator>

namespace satchel {

void installTranslations() {
    auto* english = new QTranslator(QCoreApplication::instance());
    if (!english->load(QStringLiteral(":/i18n/satchel_en.qm")) ||
        !QCoreApplication::installTranslator(english)) {
        qWarning("The English message catalogue is missing from this build");
    }
}

} // namespace satchel
