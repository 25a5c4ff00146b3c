#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace satchel {

// Names are in lower case.
using Headers = QMap<QByteArray, QByteArray>;

struct HttpRequest {
    QByteArray method;
    // The path and query, percent-encoded, from the server's root.
    QByteArray target;
    Headers headers;
    QByteArray body;
};

struct HttpResponse {
    int status = 0;
    Headers headers;
    QByteArray body;
};

QByteArray quote(const QString& value);
// Takes a header's value, quoted or bare.
QString unquote(const QByteArray& value);

} // namespace satchel
