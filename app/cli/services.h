#pragma once

#include "app/account/account_service.h"
#include "app/workspace/profile.h"

// For the commands that use the network.
namespace satchel::cli {

struct Services {
    explicit Services(const Profile& profile)
        : library(profile.database()), account(profile.secrets(), library) {}

    LibraryThread library;
    AccountService account;
};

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
