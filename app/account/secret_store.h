#pragma once

#include "sync/support/result.h"

#include <functional>

namespace satchel {

// Keeps secrets by name. Handlers are called later, on the main thread, unless the store is destroyed first.
class SecretStore {
public:
    virtual ~SecretStore() = default;

    virtual void read(const QString& name, std::function<void(Result<QString>)> done) = 0;
    virtual void write(const QString& name, const QString& secret, std::function<void(Status)> done) = 0;
    virtual void remove(const QString& name, std::function<void(Status)> done) = 0;
};

} // namespace satchel
