#pragma once

#include "sync/support/database.h"

#include <QSqlDriver>

#include <set>

namespace satchel::server {

// Statements that wait to go to PostgreSQL, where one with a hundred rows costs far less than a hundred with
// one. Those of one text become one statement, and these run in the order in which their texts first came.
class QueuedRows {
public:
    // False for a row that is too large to be worth it.
    bool add(Sql sql, std::span<const QVariant> arguments, const QSqlDriver& driver);
    void enterPartition(std::optional<qint64> partition) { partition_ = partition; }
    // Whether a query in the present partition could tell that rows are waiting.
    bool couldBeSeen() const;
    // Each statement ends in a semicolon.
    QString take();

private:
    struct Statement {
        std::string_view text;
        QString rows;
    };

    std::vector<Statement> statements_;
    std::optional<qint64> partition_;
    std::set<std::optional<qint64>> partitionsWaiting_;
};

} // namespace satchel::server
