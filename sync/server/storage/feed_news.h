#pragma once

#include "sync/server/storage/storage.h"

#include <QThread>

namespace satchel::server {

// With no user, anyone's feed may have moved.
using NewsHandler = std::function<void(std::optional<UserId>)>;

// Tells every server on the same PostgreSQL database, once the transaction commits.
void announceNews(Transaction& sql, UserId user);

// Hears those announcements, and calls the handler on its own thread.
class NewsListener final : private QThread {
public:
    NewsListener(QString postgresUrl, NewsHandler handler);
    ~NewsListener() override;
    Q_DISABLE_COPY_MOVE(NewsListener)

private:
    void run() override;
    void stayConnected(QSqlDatabase& connection);

    QString url_;
    NewsHandler handler_;
};

} // namespace satchel::server
