#include "tests/sim/trace.h"

#include <sodium.h>

namespace satchel::test {
namespace {

QRandomGenerator& sodiumRandom() {
    static QRandomGenerator random;
    return random;
}

} // namespace

void Trace::note(const QString& event, const QString& detail) {
    ++tally_[event];
    hash_.addData((event + detail).toUtf8());
    if (verbose_) {
        qInfo("%s %s", qUtf8Printable(event), qUtf8Printable(detail));
    }
}

void Trace::noteExchange(const HttpRequest& request, const HttpResponse& response) {
    constexpr qsizetype mostShown = 4000;
    const QByteArray line = request.method + ' ' + request.target + ' ' + request.headers["destination"];
    hash_.addData(request.body);
    hash_.addData(response.body);
    note(u"requests"_s, QString::fromUtf8(verbose_ ? line + request.body.left(mostShown) + "\n  => " +
                                                         response.body.left(mostShown)
                                                   : line));
}

void seedLibsodium(quint32 seed) {
    static randombytes_implementation seeded{.implementation_name = [] { return "seeded"; },
                                             .random = [] { return sodiumRandom().generate(); },
                                             .buf =
                                                 [](void* bytes, size_t size) {
                                                     std::generate_n(static_cast<char*>(bytes), size, [] {
                                                         return static_cast<char>(sodiumRandom().generate());
                                                     });
                                                 }};
    // Starting the library draws numbers too, and only once.
    if (sodium_init() < 0 || randombytes_set_implementation(&seeded) != 0) {
        qFatal("libsodium cannot be seeded");
    }
    sodiumRandom().seed(seed);
}

} // namespace satchel::test
