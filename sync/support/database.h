#pragma once

#include "sync/support/result.h"
#include "sync/support/sql_value.h"

#include <QSqlQuery>

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string_view>

namespace satchel {

class Database;

// SQL has to be a literal, so that no user's text can become part of a statement.
struct Sql {
    consteval Sql(const char* literal) : text(literal) {}
    std::string_view text;
};

// Thrown inside Database::read or write: rolls back, and becomes that call's error.
struct Rollback : std::exception {
    explicit Rollback(Error reason) : error(std::move(reason)) {}
    Error error;
};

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

    Database& database_;
    Sql sql_;
    QSqlQuery query_;
    int column_ = 0;
    bool holdsLargeValue_ = false;
};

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

private:
    friend class Database;
    explicit Transaction(Database& database) : database_(database) {}

    Database& database_;
};

enum class Deletion { MayLeaveTraces, Overwrites };

struct Schema {
    // SQLite's application_id, which tells this kind of database from any other.
    qint32 application;
    // Migration n takes version n to n + 1. A released one never changes.
    std::vector<std::function<void(Transaction&)>> migrations;
    Deletion deletion = Deletion::MayLeaveTraces;
};

// One SQLite connection in WAL mode with durable commits. It belongs to the thread that opened it.
class Database {
public:
    // Creates or migrates the file. One that is damaged, foreign or newer is refused untouched.
    // Before a migration, the file is copied to PATH.before-vN.
    static Result<std::unique_ptr<Database>> open(const QString& path, const Schema& schema);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    template <class Work>
    auto read(const Work& work) {
        return transact(Access::Read, work);
    }
    template <class Work>
    auto write(const Work& work) {
        return transact(Access::Write, work);
    }

    const QString& path() const { return path_; }
    // Reads every page.
    Status checkIntegrity();
    // Empties the write-ahead log, where deleted data lingers.
    Status emptyLog();
    // A consistent copy, which appears under this name only once it is whole. It holds up no writer.
    Status copyTo(const QString& path);

private:
    friend class Rows;
    enum class Access { Read, Write, Migrate };

    Database(QString path, int version);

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
    Status run(Access access, const std::function<void(Transaction&)>& work);
    void prepareFile(const Schema& schema);
    int checkedVersion(Transaction& sql, qint32 application);
    void execute(const QString& statement);
    QSqlQuery takeStatement(Sql sql);
    Error damaged();
    Error newer() const;
    Error explain(const QSqlError& error);

    QString path_;
    QString connection_;
    int version_;
    bool damaged_ = false;
    std::map<std::string_view, QSqlQuery> idleStatements_;
};

// Creates a folder that only its owner can enter, unless it exists.
Status makePrivateFolder(const QString& path);

} // namespace satchel
