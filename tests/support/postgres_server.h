#pragma once

#include "tests/support/processes.h"

namespace satchel::test {

// A real PostgreSQL on a free loopback port, with a password.
class PostgresServer {
public:
    PostgresServer();
    ~PostgresServer();
    Q_DISABLE_COPY_MOVE(PostgresServer)

    // One for all the tests of this process that do not stop it.
    static PostgresServer& shared();
    // It needs quoting in a URL and in libpq's settings alike.
    static constexpr QLatin1StringView secret = "p@ss 'word'/#?"_L1;

    void start();
    // Like a power cut, but for the system's cache: the next start has to recover.
    void crash();
    // Returns its URL.
    QString createDatabase();

private:
    QString url(const QString& database) const;
    QStringList asItsUser(const QString& program, const QStringList& arguments) const;

    QTemporaryDir folder_;
    quint16 port_;
    int databases_ = 0;
    std::optional<Daemon> daemon_;
};

} // namespace satchel::test
