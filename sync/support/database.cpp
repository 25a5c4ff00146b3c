#include "sync/support/database.h"

#include "sync/support/sqlite_connection.h"

#include <QScopeGuard>
#include <QSqlError>
#include <QThreadStorage>

namespace satchel {
namespace {

// Statements are written with question marks, and bound by name: for a position, QtSql formats a name anew
// each time, which takes a tenth of all bulk work.
const QString& placeholder(qsizetype position) {
    static QThreadStorage<QStringList> storage;
    QStringList& names = storage.localData();
    while (names.size() <= position) {
        names.append(u":p%1"_s.arg(names.size()));
    }
    return names.at(position);
}

QString withPlaceholders(Sql sql) {
    const QStringList parts = QString::fromUtf8(sql.text).split(u'?');
    QString named = parts.front();
    for (qsizetype position = 0; position + 1 < parts.size(); ++position) {
        named += placeholder(position) + parts[position + 1];
    }
    return named;
}

} // namespace

Rows::Rows(Database& database, Sql sql, std::initializer_list<QVariant> arguments)
    : database_(database), statement_(database.takeStatement(sql)) {
    int position = 0;
    for (const QVariant& argument : arguments) {
        constexpr qsizetype largeValue = 10'000;
        holdsLargeValue_ |=
            (argument.typeId() == QMetaType::QString && argument.toString().size() > largeValue) ||
            (argument.typeId() == QMetaType::QByteArray && argument.toByteArray().size() > largeValue);
        const bool isSqliteText =
            argument.typeId() == QMetaType::QString && database.dialect() == Dialect::Sqlite;
        query_.bindValue(placeholder(position++),
                         isSqliteText ? bindableText(argument.toString()) : argument);
    }
    const bool executed = query_.exec();
    if (!executed) {
        Error error = database_.explain(query_.lastError());
        // PostgreSQL would not let the failed transaction free the statement.
        putBack();
        throw Rollback(std::move(error));
    }
}

Rows::~Rows() {
    putBack();
}

void Rows::putBack() {
    // An unfinished SELECT would hold its snapshot and fail the next BEGIN IMMEDIATE.
    query_.finish();
    // A kept statement must not keep a large note alive.
    for (auto position = static_cast<int>(holdsLargeValue_ ? query_.boundValues().size() : 0) - 1;
         position >= 0; --position) {
        query_.bindValue(placeholder(position), {});
    }
    database_.idleStatements_.insert(std::move(statement_));
}

bool Rows::next() {
    column_ = 0;
    if (query_.next()) {
        return true;
    }
    if (query_.lastError().isValid()) {
        throw Rollback(database_.explain(query_.lastError()));
    }
    return false;
}

void Transaction::enqueue(Sql sql, std::initializer_list<QVariant> arguments) {
    if (!database_.putOff(sql, arguments)) {
        const Rows done(database_, sql, arguments);
    }
}

void Transaction::enterPartition(std::optional<qint64> partition) {
    database_.enterPartition(partition);
}

void Transaction::define(Sql sql) {
    database_.define(sql);
}

Dialect Transaction::dialect() const {
    return database_.dialect();
}

Database::~Database() {
    removeConnection();
}

QSqlDatabase Database::addConnection(const QString& driver) {
    removeConnection();
    return QSqlDatabase::addDatabase(driver, connection_);
}

void Database::removeConnection() {
    // In this order, no statement asks a server that may be gone to forget it.
    QSqlDatabase::removeDatabase(connection_);
    idleStatements_.clear();
}

Status Database::run(Access access, const std::function<void(Transaction&)>& work) {
    Transaction sql(*this);
    const auto letOthersIn = qScopeGuard([this] { closeIfExclusive(connection()); });
    try {
        // This fails, harmlessly, where the database has rolled back by itself.
        auto rollBack = qScopeGuard([this] {
            if (connection().isOpen()) {
                connection().rollback();
            }
        });
        begin(access, sql);
        work(sql);
        commit(access, sql);
        rollBack.dismiss();
        return Done{};
    } catch (const Rollback& rollback) {
        return rollback.error;
    }
}

void Database::execute(const QString& statement) {
    QSqlQuery query(connection());
    // Each of several statements has a result of its own, which may be the failure.
    for (bool hasResult = query.exec(statement); hasResult;) {
        hasResult = query.nextResult();
    }
    if (query.lastError().isValid()) {
        throw Rollback(explain(query.lastError()));
    }
}

Statements::node_type Database::takeStatement(Sql sql) {
    beforeQuery();
    if (auto idle = idleStatements_.extract(sql.text.data())) {
        return idle;
    }
    QSqlQuery query(connection());
    query.setForwardOnly(true);
    if (!query.prepare(withPlaceholders(sql))) {
        throw Rollback(explain(query.lastError()));
    }
    return idleStatements_.extract(idleStatements_.try_emplace(sql.text.data(), std::move(query)).first);
}

} // namespace satchel
