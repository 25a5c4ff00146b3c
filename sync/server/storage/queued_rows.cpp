#include "sync/server/storage/queued_rows.h"

#include <QSqlField>

namespace satchel::server {
namespace {

constexpr qsizetype mostQueuedBytes = 64'000;

QString literalOf(const QVariant& value, const QSqlDriver& driver) {
    if (value.typeId() == QMetaType::QByteArray) {
        return "E'\\\\x"_L1 + QLatin1StringView(value.toByteArray().toHex()) + u'\'';
    }
    if (value.typeId() == QMetaType::LongLong) {
        return value.toString();
    }
    // QtSql gives the arguments of a prepared statement to PostgreSQL in this way too.
    QSqlField field({}, value.metaType());
    field.setValue(value);
    return driver.formatValue(field);
}

} // namespace

bool QueuedRows::add(Sql sql, std::span<const QVariant> arguments, const QSqlDriver& driver) {
    if (std::ranges::any_of(arguments, [](const QVariant& value) {
            return value.typeId() == QMetaType::QByteArray && value.toByteArray().size() > mostQueuedBytes;
        })) {
        return false;
    }
    auto statement = std::ranges::find(statements_, sql.text, &Statement::text);
    if (statement == statements_.end()) {
        statement = statements_.insert(statement, {sql.text});
    }
    QStringList literals;
    for (const QVariant& value : arguments) {
        literals += literalOf(value, driver);
    }
    statement->rows += (statement->rows.isEmpty() ? ""_L1 : "),("_L1) + literals.join(u',');
    partitionsWaiting_.insert(partition_);
    return true;
}

bool QueuedRows::couldBeSeen() const {
    return partition_ ? partitionsWaiting_.contains(partition_) || partitionsWaiting_.contains(std::nullopt)
                      : !partitionsWaiting_.empty();
}

QString QueuedRows::take() {
    QString all;
    for (const auto& [text, rows] : std::exchange(statements_, {})) {
        all += QString::fromUtf8(text.substr(0, text.find('?'))) + rows +
               QString::fromUtf8(text.substr(text.rfind('?') + 1)) + u';';
    }
    partitionsWaiting_.clear();
    return all;
}

} // namespace satchel::server
