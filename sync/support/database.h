#pragma once

#include "sync/support/result.h"
#include "sync/support/sql_value.h"

#include <QSqlDatabase>
#include <QSqlQuery>

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <unordered_map>

namespace satchel {

class Database;

// SQL has to be a literal, so that no user's text can become part of a statement. Every ? in it is an
// argument.
struct Sql {
    consteval Sql(const char* literal) : text(literal) {}
    std::string_view text;
};

// Thrown inside Database::read or write: rolls back, and becomes that call's error.
struct Rollback : std::exception {
    explicit Rollback(Error reason) : error(std::move(reason)) {}
    Error error;
};

// Prepared statements, by the address of their text.
using Statements = std::unordered_map<const char*, QSqlQuery>;

class Rows {
public:
    ~Rows();
    Q_DISABLE_COPY_MOVE(Rows)

    bool next();

    // The row's next column.
    template <class T>
    T take() {
        return SqlValue<T>::read(query_.value(column_++));
    }
    // Moves to the next row and copies its columns out in order. False after the last row.
    template <class... T>
    bool nextInto(T&... targets) {
        if (!next()) {
            return false;
        }
        ((targets = take<T>()), ...);
        return true;
    }

private:
    friend class Transaction;
    Rows(Database& database, Sql sql, std::initializer_list<QVariant> arguments);
    void putBack();

    Database& database_;
    Statements::node_type statement_;
    QSqlQuery& query_ = statement_.mapped();
    int column_ = 0;
    bool holdsLargeValue_ = false;
};

enum class Dialect { Sqlite, Postgres };

// Exists only inside Database::read or write. Any failure throws Rollback.
class Transaction {
public:
    template <class... A>
    Rows query(Sql sql, const A&... arguments) {
        return Rows(database_, sql, {SqlValue<A>::bind(arguments)...});
    }
    // Returns the number of rows changed.
    template <class... A>
    int run(Sql sql, const A&... arguments) {
        return query(sql, arguments...).query_.numRowsAffected();
    }
    template <class T, class... A>
    std::optional<T> value(Sql sql, const A&... arguments) {
        Rows rows = query(sql, arguments...);
        return rows.next() ? SqlValue<std::optional<T>>::read(rows.query_.value(0)) : std::nullopt;
    }
    template <class T, class... A>
    std::vector<T> column(Sql sql, const A&... arguments) {
        std::vector<T> values;
        for (Rows rows = query(sql, arguments...); rows.next();) {
            values.push_back(rows.take<T>());
        }
        return values;
    }
    // For a statement with all its arguments in one row of VALUES, and an outcome that nobody reads. A
    // database across a network may put it off and join it with its like, until the next query that could
    // tell.
    template <class... A>
    void queue(Sql sql, const A&... arguments) {
        enqueue(sql, {SqlValue<A>::bind(arguments)...});
    }
    // Promises that what follows touches no row of another partition, so that those need not be written yet.
    void enterPartition(std::optional<qint64> partition);
    // Runs a CREATE statement that is written for SQLite.
    void define(Sql sql);
    Dialect dialect() const;

private:
    friend class Database;
    explicit Transaction(Database& database) : database_(database) {}

    void enqueue(Sql sql, std::initializer_list<QVariant> arguments);

    Database& database_;
};

// Migration n takes version n to n + 1. A released one never changes.
using Migrations = std::vector<std::function<void(Transaction&)>>;

// One connection with durable commits. It belongs to the thread that opened it.
class Database {
public:
    virtual ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    template <class Work>
    auto read(const Work& work) {
        return transact(Access::Read, work);
    }
    // For work that is a single query, which needs no transaction around it.
    template <class Work>
    auto lookUp(const Work& work) {
        auto result = transact(Access::Lookup, work);
        // Beginning a transaction mends a connection that was lost.
        return result ? result : read(work);
    }
    template <class Work>
    auto write(const Work& work) {
        return transact(Access::Write, work);
    }

    virtual Dialect dialect() const = 0;
    // Empties the write-ahead log, where deleted data lingers, if this connection has that power.
    virtual Status emptyLog() = 0;

protected:
    enum class Access { Lookup, Read, Write, Migrate };

    Database() = default;

    // Takes the place of an earlier connection.
    QSqlDatabase addConnection(const QString& driver);
    QSqlDatabase connection() const { return QSqlDatabase::database(connection_, false); }
    Transaction withoutTransaction() { return Transaction(*this); }
    Status run(Access access, const std::function<void(Transaction&)>& work);

    // These throw Rollback.
    void execute(const QString& statement);
    virtual void begin(Access access, Transaction& sql) = 0;
    virtual void commit(Access access, Transaction& sql) = 0;
    virtual void define(Sql sql) = 0;
    // Returns whether it has put the statement off.
    virtual bool putOff(Sql /*sql*/, std::span<const QVariant> /*arguments*/) { return false; }
    virtual void enterPartition(std::optional<qint64> /*partition*/) {}
    virtual void beforeQuery() {}

    virtual Error explain(const QSqlError& error) = 0;

private:
    friend class Rows;
    friend class Transaction;

    template <class Work>
    auto transact(Access access, const Work& work) {
        using Value = std::invoke_result_t<Work, Transaction&>;
        if constexpr (std::is_void_v<Value>) {
            return run(access, work);
        } else {
            std::optional<Value> value;
            const Status status = run(access, [&](Transaction& sql) { value.emplace(work(sql)); });
            return status ? Result<Value>(std::move(*value)) : Result<Value>(status.error());
        }
    }
    Statements::node_type takeStatement(Sql sql);
    void removeConnection();

    QString connection_ = QUuid::createUuid().toString();
    Statements idleStatements_;
};

} // namespace satchel
