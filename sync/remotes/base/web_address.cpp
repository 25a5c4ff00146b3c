#include "sync/remotes/base/web_address.h"

#include "sync/remotes/base/network_transport.h"

namespace satchel {

Result<QUrl> parseWebAddress(const QString& text, const QString& otherwise) {
    const bool hasScheme = text.contains("://"_L1);
    QUrl address(hasScheme ? text : "https://"_L1 + text);
    if (!hasScheme && isLoopback(address)) {
        address.setScheme(u"http"_s);
    }
    const bool isSecure = address.scheme() == "https"_L1;
    if (!address.isValid() || address.host().isEmpty() || (!isSecure && address.scheme() != "http"_L1)) {
        return Error{Cause::Invalid, otherwise};
    }
    if (!address.userInfo().isEmpty()) {
        return Error{Cause::Invalid, Message::tr("Give the user name and password apart from the address.")};
    }
    if (address.port() == (isSecure ? 443 : 80)) {
        address.setPort(-1);
    }
    return address.adjusted(QUrl::RemoveFragment);
}

bool isExposed(const QUrl& address) {
    return (address.scheme() == "http"_L1 || address.scheme() == "dav"_L1) && !isLoopback(address);
}

} // namespace satchel
