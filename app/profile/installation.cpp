#include "app/profile/installation.h"

#include <QCoreApplication>
#include <QDir>

namespace satchel {
namespace {

using namespace Qt::StringLiterals;

QString resource(const QString& name, const QString& onLinux) {
    const QString inBundle = isMac ? "../Resources/"_L1 + name : onLinux;
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + u'/' + (isWindows ? name : inBundle));
}

} // namespace

QString installedDictionaryFolder() {
    return resource(u"hunspell"_s, u"../share/hunspell"_s);
}

QString installedLicences() {
    return resource(u"licences"_s, u"../share/doc/satchel/licences"_s);
}

} // namespace satchel
