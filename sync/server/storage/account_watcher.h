#pragma once

#include "sync/server/storage/accounts.h"
#include "sync/server/storage/feed_news.h"

#include <map>

namespace satchel::server {

// Notices that another process has removed a user or changed a password, which signs devices out. SQLite
// announces nothing, so it polls. The handler is called on its own thread.
class AccountWatcher final : private QThread {
public:
    AccountWatcher(StoragePlace place, NewsHandler handler);
    ~AccountWatcher() override;
    Q_DISABLE_COPY_MOVE(AccountWatcher)

private:
    void run() override;
    void compare(Transaction& sql);

    StoragePlace place_;
    NewsHandler handler_;
    std::optional<qint64> dataVersion_;
    std::map<UserId, PasswordHash> passwords_;
};

} // namespace satchel::server
