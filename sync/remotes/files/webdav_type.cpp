#include "sync/remotes/files/webdav_type.h"

#include "sync/remotes/base/network_transport.h"
#include "sync/remotes/base/web_address.h"
#include "sync/remotes/files/file_authenticator.h"
#include "sync/remotes/files/file_remote.h"
#include "sync/remotes/files/nextcloud.h"
#include "sync/remotes/files/webdav_storage.h"

#include <QRegularExpression>

namespace satchel {
namespace {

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

Result<Account> parseWebDavAccount(const QString& address, const QString& user) {
    const auto parsed = parseWebDavAddress(address.trimmed());
    return parsed ? Result<Account>({*parsed, user.trimmed()}) : parsed.error();
}

RemoteType::Words webDavWords() {
    return {Message::tr("&Nextcloud or WebDAV"),
            Message::tr("Paste the address of any page of your Nextcloud, or that of a WebDAV folder."),
            Message::tr("Server &address"), u"https://cloud.example.com"_s};
}

std::unique_ptr<FileStorage> makeWebDavStorage(const Account& account, const QString& fingerprint,
                                               const Token& password) {
    return std::make_unique<WebDavStorage>(
        std::make_unique<NetworkTransport>(overHttp(account.address), fingerprint), account, password,
        *Environment::system().clock);
}

// Finds the library's folder from the address of any page of a Nextcloud.
class WebDavAuthenticator final : public FileAuthenticator {
public:
    WebDavAuthenticator(const Account& account, const QString& fingerprint)
        : FileAuthenticator(account,
                            [fingerprint](const Account& tried, const Token& password) {
                                return makeWebDavStorage(tried, fingerprint, password);
                            }),
          pasted_(account.address), probe_(overHttp(nextcloudRoot(pasted_)), fingerprint) {}

    void open(const Credentials& credentials, Handler<SignInResult> done) override {
        if (isNextcloudDav(pasted_)) {
            openAt(nextcloudLibrary(pasted_), credentials, done);
            return;
        }
        probe_.send({"GET", "/status.php"}, stallLimit, [=, this](const Result<HttpResponse>& status) {
            if (status) {
                openAt(isNextcloudStatus(*status) ? nextcloudLibrary(pasted_)
                                                  : pasted_.adjusted(QUrl::RemoveQuery),
                       credentials, done);
            } else {
                done(status.error());
            }
        });
    }

private:
    QUrl pasted_;
    NetworkTransport probe_;
};

std::unique_ptr<Authenticator> makeWebDavAuthenticator(const Account& account, const QString& fingerprint) {
    return std::make_unique<WebDavAuthenticator>(account, fingerprint);
}

std::unique_ptr<Remote> makeWebDavRemote(const RemoteBinding& binding, const Token& token,
                                         const KeyRing& keys, Store& store) {
    return std::make_unique<FileRemote>(makeWebDavStorage(binding.account, binding.fingerprint, token), store,
                                        keys);
}

} // namespace

RemoteType webDavType() {
    // A WebDAV folder may be open to all on its network.
    return {.id = u"webDav"_s,
            .schemes = {u"dav"_s, u"davs"_s, u"webdav"_s, u"webdavs"_s},
            .signIn = RemoteType::SignIn::Optional,
            .words = webDavWords,
            .parseAccount = parseWebDavAccount,
            .makeAuthenticator = makeWebDavAuthenticator,
            .makeRemote = makeWebDavRemote};
}

} // namespace satchel
