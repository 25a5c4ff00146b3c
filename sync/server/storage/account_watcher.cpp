#include "sync/server/storage/account_watcher.h"

#include <QTimer>

namespace satchel::server {
namespace {

constexpr Duration pollInterval = 200ms;

} // namespace

AccountWatcher::AccountWatcher(StoragePlace place, NewsHandler handler)
    : place_(std::move(place)), handler_(std::move(handler)) {
    start();
}

AccountWatcher::~AccountWatcher() {
    quit();
    wait();
}

void AccountWatcher::run() {
    const auto database = openStorage(place_);
    if (!database) {
        qWarning("%s", qUtf8Printable(database.error().message));
        return;
    }
    const auto poll = [&] {
        // The next poll tries again, and requests report a database that fails.
        std::ignore = (*database)->read([this](Transaction& sql) { compare(sql); });
    };
    QTimer timer;
    connect(&timer, &QTimer::timeout, &timer, poll);
    timer.start(pollInterval);
    poll();
    exec();
}

void AccountWatcher::compare(Transaction& sql) {
    const auto version = sql.value<qint64>("PRAGMA data_version");
    if (version == dataVersion_) {
        return;
    }
    std::map<UserId, PasswordHash> present;
    for (const User& user : Accounts(sql).users()) {
        present.emplace(user.id, user.passwordHash);
        if (const auto former = passwords_.extract(user.id);
            !former || former.mapped() != user.passwordHash) {
            handler_(user.id);
        }
    }
    for (const auto& [removed, password] : std::exchange(passwords_, std::move(present))) {
        handler_(removed);
    }
    dataVersion_ = version;
}

} // namespace satchel::server
