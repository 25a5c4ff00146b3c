#pragma once

#include "app/account/secret_store.h"
#include "app/library/library_thread.h"

namespace satchel {

// One file a secret, readable by its owner alone and not encrypted. Used only when the user asks for it.
class FileSecretStore final : public SecretStore {
public:
    FileSecretStore(QString folder, LibraryThread& disk) : folder_(std::move(folder)), disk_(disk) {}

    void read(const QString& name, std::function<void(Result<QString>)> done) override;
    void write(const QString& name, const QString& secret, std::function<void(Status)> done) override;
    void remove(const QString& name, std::function<void(Status)> done) override;

private:
    QString pathOf(const QString& name) const;

    QString folder_;
    LibraryThread& disk_;
    QObject listener_;
};

} // namespace satchel
