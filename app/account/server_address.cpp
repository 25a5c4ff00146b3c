#include "app/account/server_address.h"

#include "sync/remotes/network_transport.h"

#include <QRegularExpression>

namespace satchel {

Result<QUrl> parseServerAddress(const QString& typed) {
    const QString text = typed.trimmed();
    const bool hasScheme = text.contains("://"_L1);
    QUrl address(hasScheme ? text : "https://"_L1 + text);
    if (!hasScheme && isLoopback(address)) {
        address.setScheme(u"http"_s);
    }
    const bool isSecure = address.scheme() == "https"_L1;
    if (!address.isValid() || address.host().isEmpty() || (!isSecure && address.scheme() != "http"_L1)) {
        return Error{Cause::Invalid,
                     Message::tr("That is not the address of a Satchel server. It should look "
                                 "like https://notes.example.com.")};
    }
    if (!address.userInfo().isEmpty()) {
        return Error{Cause::Invalid, Message::tr("Give the user name and password apart from the address.")};
    }
    if (address.port() == (isSecure ? 443 : 80)) {
        address.setPort(-1);
    }
    static const QRegularExpression apiSuffix(uR"((?:/api/v1)?/*$)"_s);
    address.setPath(address.path().remove(apiSuffix));
    return address.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
}

bool isExposed(const QUrl& address) {
    return address.scheme() == "http"_L1 && !isLoopback(address);
}

} // namespace satchel
