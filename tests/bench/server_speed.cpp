#include "sync/server/storage/accounts.h"
#include "sync/support/json.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/processes.h"

#include <list>
#include <ranges>
#include <thread>

#include <arpa/inet.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

namespace satchel::test {
namespace {

constexpr int pollingDevices = 10'000;
constexpr int writingClients = 100;
constexpr int writesEach = 300;

// A blocking connection to the server on loopback. Qt's sockets would cost more than the server does.
class Client {
public:
    Client(quint16 port, const Token& token) : token_(token.text.toLatin1()) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(port);
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        ensure(connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0,
               u"cannot connect"_s);
    }
    ~Client() { close(socket_); }
    Q_DISABLE_COPY_MOVE(Client)

    void ask(const QByteArray& route, const QByteArray& headers = {}, const QByteArray& body = {}) const {
        const QByteArray bytes =
            route + " HTTP/1.1\r\nHost: bench\r\nUser-Agent: Satchel\r\nAuthorization: Bearer " + token_ +
            "\r\n" + headers + "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
        ensure(write(socket_, bytes.constData(), bytes.size()) == bytes.size(), u"cannot send"_s);
    }
    void create(const QString& payload) const {
        QRandomGenerator& random = *QRandomGenerator::global();
        const QByteArray id = DocumentId::generate(random).text().toLatin1();
        ask("PUT /api/v1/documents/" + id, "If-None-Match: *\r\nIdempotency-Key: " + id + "\r\n",
            serialize(toJson(Envelope{.revision = RevisionId::generate(random), .payload = payload})));
    }
    QByteArray reply(const char* status) const {
        QByteArray bytes;
        for (std::array<char, 16'384> piece{}; !bytes.endsWith("}\n");) {
            const ssize_t count = read(socket_, piece.data(), piece.size());
            ensure(count > 0, u"the connection was closed"_s);
            bytes.append(piece.data(), count);
        }
        ensure(bytes.mid(9, 3) == status, QString::fromUtf8(bytes.left(500)));
        return bytes;
    }

private:
    int socket_ = socket(AF_INET, SOCK_STREAM, 0);
    QByteArray token_;
};

// A real server with so many users, who each have a token.
struct Bench {
    Bench(const QCommandLineParser& parser, int users)
        : storage(std::make_shared<ServerStorage>(parser.isSet(u"postgres"_s) ? Dialect::Postgres
                                                                              : Dialect::Sqlite)) {
        must(must(server::openStorage(storage->place()))->write([&](Transaction& sql) {
            server::Accounts accounts(sql);
            const Time now = Environment::system().clock->now();
            for (int user = 0; user < users; ++user) {
                accounts.addUser(QString::number(user), {u"no password matches this"_s});
                accounts.addSession(accounts.findUser(QString::number(user))->id,
                                    {SessionId::generate(*QRandomGenerator::global()), {}, now, now},
                                    tokens.emplace_back(server::generateToken()));
            }
        }));
    }

    std::shared_ptr<ServerStorage> storage;
    std::vector<Token> tokens;
    ServerProcess server{storage};
};

// Straight into the tables, since a million requests would take too long.
void storeDocuments(Database& database, qint64 first, qint64 last) {
    QRandomGenerator random(static_cast<quint32>(first));
    const QString payload = madeUpProse(1, 300);
    const QString stamp = u"a"_s;
    must(database.write([&](Transaction& sql) {
        const server::UserId owner = server::Accounts(sql).findUser(u"0"_s)->id;
        for (qint64 sequence = first; sequence <= last; ++sequence) {
            const auto id = DocumentId::generate(random);
            const Envelope envelope{.revision = RevisionId::generate(random), .payload = payload};
            sql.run("INSERT INTO commits VALUES (?, ?, ?)", owner, sequence, stamp);
            sql.run("INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?)", owner, id, sequence, sequence,
                    stamp, envelope.revision, serialize(toJson(envelope)));
            sql.run("INSERT INTO revisions VALUES (?, ?, ?, ?, ?, '')", owner, sequence, envelope.revision,
                    envelope.parents, sequence);
        }
    }));
    must(database.emptyLog());
}

} // namespace

ExitCode measureLongPolls(const QCommandLineParser& parser, const QStringList& /*operands*/) {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = pollingDevices + 100;
    ensure(setrlimit(RLIMIT_NOFILE, &files) == 0, u"too few open files are allowed"_s);
    Bench bench(parser, pollingDevices);
    // On PostgreSQL, the writes go to another process.
    const ServerProcess second(bench.storage);
    const quint16 writingPort = parser.isSet(u"postgres"_s) ? second.port() : bench.server.port();
    std::list<Client> waiting;
    for (const Token& token : bench.tokens) {
        waiting.emplace_back(bench.server.port(), token).ask("GET /api/v1/changes?limit=0&wait=60");
    }
    waitUntil([&] { return bench.server.metric("satchel_long_polls") == pollingDevices; });

    const QString payload = madeUpProse(1, 1000);
    std::vector<double> times;
    for (const Client& waiter : waiting | std::views::take(1000)) {
        const Client writer(writingPort, bench.tokens[times.size()]);
        QByteArray news;
        times.push_back(millisecondsOf([&] {
            writer.create(payload);
            news = waiter.reply("200");
        }));
        const QByteArray mark =
            parseObject(news.mid(news.indexOf('{')))->value("mark"_L1).toString().toLatin1();
        ensure(writer.reply("201").contains(mark), u"the long-poll ended without the news"_s);
        waiter.ask("GET /api/v1/changes?limit=0&wait=60&cursor=" + mark);
    }
    recordTimes(u"polls.news"_s, times);
    waitUntil([&] { return bench.server.metric("satchel_long_polls") == pollingDevices; });
    record(u"polls.MiB"_s, peakMebibytesOf(bench.server.daemon().process().processId()));
    return ExitCode::Done;
}

ExitCode measureServerWrites(const QCommandLineParser& parser, const QStringList& /*operands*/) {
    const Bench bench(parser, writingClients);
    const QString payload = madeUpProse(1, 1000);
    std::vector<double> times(size_t{writingClients} * writesEach);
    const double total = millisecondsOf([&] {
        std::list<std::jthread> clients;
        for (size_t index = 0; index < writingClients; ++index) {
            clients.emplace_back([&, index] {
                const Client client(bench.server.port(), bench.tokens[index]);
                for (double& time : std::span(times).subspan(index * writesEach, writesEach)) {
                    time = millisecondsOf([&] {
                        client.create(payload);
                        client.reply("201");
                    });
                }
            });
        }
    });
    recordTimes(u"writes"_s, times);
    const auto writes = static_cast<double>(times.size());
    record(u"writes.per-second"_s, 1000 * writes / total);
    record(u"writes.per-commit"_s, writes / bench.server.metric("satchel_commits_total").value());
    record(u"writes.bare.per-second"_s, 1000 / bareCommitMilliseconds(bench.server.folder()));
    return ExitCode::Done;
}

ExitCode measureFeedPages(const QCommandLineParser& parser, const QStringList& /*operands*/) {
    const Bench bench(parser, 1);
    const auto database = must(server::openStorage(bench.storage->place()));
    QRandomGenerator random(1);
    qint64 stored = 0;
    for (const qint64 size : {10'000, 1'000'000}) {
        storeDocuments(*database, std::exchange(stored, size) + 1, size);
        const Client client(bench.server.port(), bench.tokens.front());
        const auto times = millisecondsOfEach(300, [&] {
            client.ask("GET /api/v1/changes?cursor=" + QByteArray::number(1 + random.bounded(size - 500)) +
                       "-a");
            ensure(client.reply("200").count(R"("etag")") == 500, u"the page is short"_s);
        });
        recordTimes(u"feed.%1"_s.arg(size), times);
    }
    return ExitCode::Done;
}

} // namespace satchel::test
