#pragma once

#include "sync/protocol/http.h"
#include "sync/store/remote_binding.h"

#include <QCryptographicHash>

#include <map>

namespace satchel::test {

// How often each thing happened, by name.
using Tally = std::map<QString, qint64>;

struct Setting {
    RemoteKind remote = RemoteKind::Server;
    bool encrypts = false;
};

// All that happens in one run. Two runs of a seed have the same digest.
class Trace {
public:
    Trace(Tally& tally, bool verbose) : tally_(tally), verbose_(verbose) {}

    void note(const QString& event, const QString& detail = {});
    void noteExchange(const HttpRequest& request, const HttpResponse& response);
    bool isVerbose() const { return verbose_; }
    QByteArray digest() const { return hash_.result(); }

private:
    Tally& tally_;
    bool verbose_;
    QCryptographicHash hash_{QCryptographicHash::Md5};
};

// Salts and tokens come from libsodium, and the order of key files follows from them.
void seedLibsodium(quint32 seed);

} // namespace satchel::test
