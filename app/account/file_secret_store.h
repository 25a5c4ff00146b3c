#pragma once

#include "app/account/secret_store.h"
#include "app/service/library_service.h"

namespace satchel {

// One file a secret, readable by its owner alone and not encrypted. Used only when the user asks for it.
class FileSecretStore final : public SecretStore {
public:
    FileSecretStore(QString folder, LibraryService& disk) : folder_(std::move(folder)), disk_(disk) {}

    void read(const QString& name, std::function<void(Result<QString>)> done) override;
    void write(const QString& name, const QString& secret, std::function<void(Status)> done) override;
    void remove(const QString& name, std::function<void(Status)> done) override;

private:
    QString pathOf(const QString& name) const;

    QString folder_;
    LibraryService& disk_;
    QObject listener_;
};

} // namespace satchel
