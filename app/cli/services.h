#pragma once

#include "app/account/account_service.h"
#include "app/profile/profile.h"
#include "sync/service/sync_status.h"

#include <QCommandLineParser>

// For the commands that use the network.
namespace satchel::cli {

struct Services {
    explicit Services(const Profile& profile)
        : library(profile.database()), account(profile.secrets(), library) {}

    LibraryService library;
    AccountService account;
};

// What --secrets says, if it was given.
inline Result<std::optional<SecretPlace>> secretPlace(const QCommandLineParser& options) {
    if (!options.isSet(u"secrets"_s)) {
        return std::optional<SecretPlace>();
    }
    const QString place = options.value(u"secrets"_s);
    if (place != "keychain"_L1 && place != "file"_L1) {
        return Error{Cause::Invalid, Message::tr("--secrets takes “keychain” or “file”.")};
    }
    return std::optional(place == "file"_L1 ? SecretPlace::File : SecretPlace::Keychain);
}

// One full round, with its blobs.
SyncStatus syncOnce(const Profile& profile, Services& services);

// Runs the event loop until the work hands over its result.
template <class T>
T await(const std::function<void(const std::function<void(T)>&)>& work) {
    std::optional<T> result;
    work([&result](T value) {
        result.emplace(std::move(value));
        QCoreApplication::exit();
    });
    if (!result) {
        QCoreApplication::exec();
    }
    return std::move(*result);
}

} // namespace satchel::cli
