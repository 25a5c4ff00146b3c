#pragma once

#include <QList>
#include <QString>

namespace satchel {

struct Language {
    QString code;
    // In itself.
    QString name;
};

QList<Language> languages();

// Installs Satchel's message catalogue and Qt's own, in place of any earlier ones. Without a code, it takes
// the first of the system's languages that Satchel has. Returns the code.
QString installTranslations(const QString& code = {});

} // namespace satchel
