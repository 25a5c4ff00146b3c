#include "sync/protocol/http.h"

namespace satchel {

QByteArray quote(const QString& value) {
    return '"' + value.toLatin1() + '"';
}

QString unquote(const QByteArray& value) {
    const bool isQuoted = value.size() >= 2 && value.startsWith('"') && value.endsWith('"');
    return QString::fromLatin1(isQuoted ? value.sliced(1, value.size() - 2) : value);
}

} // namespace satchel
