#include "app/account/server_address.h"

#include "sync/remotes/network_transport.h"

#include <QDir>
#include <QRegularExpression>

namespace satchel {

namespace {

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

// The query stays, since that of a Nextcloud page names a folder.
Result<QUrl> parseWebDavAddress(QString text) {
    static const QRegularExpression davScheme(uR"(\A(?:web)?dav(?=s?://))"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lastSlashes(u"/+$"_s);
    // It begins a fragment only in the address of a page, where it follows a slash or a query.
    static const QRegularExpression hashInName(uR"((?<!/)#)"_s);
    if (!text.contains(u'?')) {
        text.replace(hashInName, u"%23"_s);
    }
    auto address = parseWebAddress(
        text.replace(davScheme, u"http"_s),
        Message::tr(
            "That is not the address of a WebDAV folder. It should look like https://cloud.example.com."));
    if (address) {
        address->setScheme(address->scheme().replace("http"_L1, "dav"_L1));
        address->setPath(address->path(QUrl::FullyEncoded).remove(lastSlashes), QUrl::TolerantMode);
    }
    return address;
}

Result<QUrl> parseFolder(QString text) {
    // As a file manager copies it.
    if (text.size() > 1 && text.startsWith(u'"') && text.endsWith(u'"')) {
        text = text.sliced(1, text.size() - 2);
    }
    const bool isAddress = text.startsWith("file:"_L1, Qt::CaseInsensitive);
    if (isAddress) {
        // A drive's letter is no host.
        static const QRegularExpression beforeDrive(uR"(^file:\K//(?=[a-z]:))"_s,
                                                    QRegularExpression::CaseInsensitiveOption);
        text.replace(beforeDrive, u"///"_s);
        QUrl address(text.replace(u'#', "%23"_L1).replace(u'?', "%3F"_L1));
        address.setHost(address.host() == "localhost"_L1 ? QString() : address.host());
        text = address.toLocalFile();
    } else if (text == u'~' || text.startsWith("~/"_L1)) {
        text.replace(0, 1, QDir::homePath());
    }
    // Only Windows reaches another machine by //name/share. Elsewhere a slash was forgotten.
    const bool namesMachine = text.startsWith("//"_L1) && QDir::separator() == u'/';
    if (namesMachine || !QDir::isAbsolutePath(text)) {
        const QString example = QDir::homePath() + "/Satchel"_L1;
        return Error{Cause::Invalid,
                     Message::tr("That is not the whole path of a folder. It should look like %1.")
                         .arg(isAddress ? QUrl::fromLocalFile(example).toDisplayString()
                                        : QDir::toNativeSeparators(example))};
    }
    return QUrl::fromLocalFile(QDir::cleanPath(text));
}

} // namespace

Result<QUrl> parseServerAddress(const QString& typed) {
    auto address = parseWebAddress(
        typed.trimmed(),
        Message::tr(
            "That is not the address of a Satchel server. It should look like https://notes.example.com."));
    if (!address) {
        return address;
    }
    static const QRegularExpression apiSuffix(uR"((?:/api/v1)?/*$)"_s);
    address->setPath(address->path().remove(apiSuffix));
    return address->adjusted(QUrl::RemoveQuery);
}

RemoteKind kindOfAddress(const QString& typed) {
    const QString scheme = typed.trimmed().section(u':', 0, 0).toLower();
    if (scheme == "file"_L1) {
        return RemoteKind::Folder;
    }
    const bool isDav =
        typed.contains("://"_L1) && (scheme.startsWith("dav"_L1) || scheme.startsWith("webdav"_L1));
    return isDav ? RemoteKind::WebDav : RemoteKind::Server;
}

Result<QUrl> parseRemoteAddress(const QString& typed, RemoteKind kind) {
    return kind == RemoteKind::Folder   ? parseFolder(typed.trimmed())
           : kind == RemoteKind::WebDav ? parseWebDavAddress(typed.trimmed())
                                        : parseServerAddress(typed);
}

bool isExposed(const QUrl& address) {
    return (address.scheme() == "http"_L1 || address.scheme() == "dav"_L1) && !isLoopback(address);
}

} // namespace satchel
