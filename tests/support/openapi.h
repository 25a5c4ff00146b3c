#pragma once

#include "sync/protocol/http.h"

#include <QStringList>

namespace satchel::test {

// The operations of docs/openapi.yaml, named as the server names its routes.
QByteArrayList describedRoutes();
bool isDescribedAsOpen(const QByteArray& route);
// Where an exchange departs from that description. A request is checked only if it was accepted whole.
QStringList departuresFromDescription(const HttpRequest& request, const HttpResponse& response);

} // namespace satchel::test
