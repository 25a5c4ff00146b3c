#include "app/profile/translations.h"

#include "sync/support/result.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace satchel {
namespace {

QString firstThatSatchelHas(const QStringList& wishes) {
    for (const QString& wish : wishes) {
        const QLocale wanted(wish);
        for (const auto all = languages(); const Language& language : all) {
            if (const QLocale had(language.code);
                had.language() == wanted.language() && had.script() == wanted.script()) {
                return language.code;
            }
        }
    }
    return u"en"_s;
}

bool install(const QString& name, const QString& folder) {
    auto* catalogue = new QTranslator(QCoreApplication::instance());
    catalogue->setObjectName(u"catalogue"_s);
    return catalogue->load(name, folder) && QCoreApplication::installTranslator(catalogue);
}

} // namespace

QList<Language> languages() {
    return {{u"de"_s, u"Deutsch"_s},  {u"en"_s, u"English"_s}, {u"es"_s, u"Español"_s},
            {u"fr"_s, u"Français"_s}, {u"ja"_s, u"日本語"_s},  {u"zh_CN"_s, u"简体中文"_s}};
}

QString installTranslations(const QString& code) {
    QString chosen = firstThatSatchelHas((code.isEmpty() ? QStringList() : QStringList{code}) +
                                         QLocale::system().uiLanguages());
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(u"catalogue"_s));
    // Without Qt's catalogue, its own dialogs and menus stay in English.
    install("qtbase_"_L1 + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // English needs one too, for its plural forms.
    if (!install("satchel_"_L1 + chosen, u":/i18n"_s)) {
        qWarning("The message catalogue for %s is missing from this build", qUtf8Printable(chosen));
    }
    // Days and months are named in the same language. The system's own formats hold where that is its
    // language.
    QLocale::setDefault(QLocale::system());
    if (const QLocale locale(chosen);
        (chosen == code || chosen != "en"_L1) && locale.language() != QLocale().language()) {
        QLocale::setDefault(locale);
    }
    return chosen;
}

} // namespace satchel
