#include "sync/server/storage/feed_news.h"

#include "sync/server/storage/postgres_database.h"

#include <QSqlDriver>
#include <QTimer>

namespace satchel::server {
namespace {

constexpr auto channel = "satchel_feed"_L1;
constexpr Duration heartbeat = 1s;

} // namespace

void announceNews(Transaction& sql, UserId user) {
    if (sql.dialect() == Dialect::Postgres) {
        sql.queue("SELECT pg_notify(column1, column2) FROM (VALUES (?, ?)) AS news", QString(channel),
                  QString::number(static_cast<qint64>(user)));
    }
}

NewsListener::NewsListener(QString postgresUrl, NewsHandler handler)
    : url_(std::move(postgresUrl)), handler_(std::move(handler)) {
    start();
}

NewsListener::~NewsListener() {
    quit();
    wait();
}

void NewsListener::run() {
    const QString name = QUuid::createUuid().toString();
    {
        QSqlDatabase connection = QSqlDatabase::addDatabase(u"QPSQL"_s, name);
        QTimer timer;
        connect(connection.driver(), &QSqlDriver::notification, &timer,
                [this](const QString& /*channel*/, QSqlDriver::NotificationSource /*source*/,
                       const QVariant& user) { handler_(UserId{user.toLongLong()}); });
        connect(&timer, &QTimer::timeout, &timer, [&] { stayConnected(connection); });
        timer.start(heartbeat);
        stayConnected(connection);
        exec();
    }
    QSqlDatabase::removeDatabase(name);
}

void NewsListener::stayConnected(QSqlDatabase& connection) {
    if (connection.isOpen() && QSqlQuery(connection).exec(u"SELECT 1"_s)) {
        return;
    }
    connection.close();
    if (connectToPostgres(connection, url_) && connection.driver()->subscribeToNotification(channel)) {
        // Whatever was announced meanwhile is lost.
        handler_(std::nullopt);
    } else {
        connection.close();
    }
}

} // namespace satchel::server
