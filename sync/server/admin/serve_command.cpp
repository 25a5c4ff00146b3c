#include "sync/server/admin/commands.h"
#include "sync/server/http/http_server.h"

namespace satchel::server {
namespace {

std::optional<QUrl> parseAddress(const QString& text) {
    const QUrl address(u"http://"_s + text, QUrl::StrictMode);
    const bool isPlain = !address.host().isEmpty() && address.port() >= 0 && address.path().isEmpty();
    return isPlain ? std::optional(address) : std::nullopt;
}

std::optional<bool> switchOf(const Invocation& call, const QString& name) {
    const QString word = call.parser.isSet(name) ? u"1"_s : variableFor(name).toLower();
    if (QStringList{u"1"_s, u"true"_s, u"yes"_s, u"on"_s}.contains(word)) {
        return true;
    }
    return QStringList{{}, u"0"_s, u"false"_s, u"no"_s, u"off"_s}.contains(word) ? std::optional(false)
                                                                                 : std::nullopt;
}

Result<ServeOptions, QString> optionsOf(const Invocation& call) {
    const QString metrics = call.setting(u"metrics"_s);
    const auto address = parseAddress(call.setting(u"listen"_s));
    if (!address || (!metrics.isEmpty() && !parseAddress(metrics))) {
        return Message::tr("%1 takes HOST:PORT, such as 127.0.0.1:8750.")
            .arg(address ? u"--metrics"_s : u"--listen"_s);
    }
    const QString certificate = call.setting(u"tls-certificate"_s);
    const QString key = call.setting(u"tls-key"_s);
    if (certificate.isEmpty() != key.isEmpty()) {
        return Message::tr("HTTPS needs both --tls-certificate and --tls-key.");
    }
    const auto isBehindProxy = switchOf(call, u"behind-proxy"_s);
    const auto logsRequests = switchOf(call, u"log-requests"_s);
    if (!isBehindProxy || !logsRequests) {
        return Message::tr("%1 takes 1 or 0.")
            .arg(isBehindProxy ? u"SATCHEL_LOG_REQUESTS"_s : u"SATCHEL_BEHIND_PROXY"_s);
    }
    const std::chrono::seconds patience(call.setting(u"timeout"_s).toInt());
    if (patience < 1s || patience > 1h) {
        return Message::tr("--timeout takes 1 to 3600 seconds.");
    }
    return ServeOptions{call.storage(), *address, parseAddress(metrics), certificate, key, *isBehindProxy,
                        *logsRequests,  patience};
}

} // namespace

ExitCode runServer(const Invocation& call) {
    const auto options = optionsOf(call);
    if (!options) {
        return fail(options.error(), ExitCode::Usage);
    }
    qSetMessagePattern(u"%{time yyyy-MM-ddTHH:mm:ss.zzz} %{type}: %{message}"_s);
    return exitWith(serve(*options));
}

} // namespace satchel::server
