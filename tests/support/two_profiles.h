#pragma once

#include "tests/support/fault_proxy.h"
#include "tests/support/processes.h"

namespace satchel::test {

enum class Route { Direct, ThroughProxy };

// A real server, and two profiles that both have one note. Only the laptop's route can be through the proxy.
template <Route route>
struct Profiles {
    Profiles() {
        laptop.signIn(route == Route::Direct ? server.address() : proxy.address(), u"Laptop"_s);
        phone.signIn(server.address(), u"Phone"_s);
        id = laptop.create(u"Meet at noon.\n"_s);
        syncBoth();
        proxy.requests.clear();
        proxy.writeReplies.clear();
    }

    void syncBoth() const {
        laptop.ok({u"sync"_s});
        phone.ok({u"sync"_s});
    }
    // Of the laptop's writes through the proxy.
    qsizetype applied() const {
        return std::ranges::count_if(proxy.writeReplies, [](const HttpResponse& reply) {
            return reply.status / 100 == 2 && !reply.headers.contains("idempotent-replayed");
        });
    }

    ServerProcess server;
    FaultProxy proxy{server.port()};
    CliProfile laptop;
    CliProfile phone;
    QString id;
};

using TwoProfiles = Profiles<Route::Direct>;
using ProxiedProfiles = Profiles<Route::ThroughProxy>;

} // namespace satchel::test
