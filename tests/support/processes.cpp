#include "tests/support/processes.h"

#include "sync/store/compression.h"
#include "tests/support/raw_database.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>
#include <QLibrary>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QStringDecoder>

#include <zstd.h>

namespace satchel::test {
namespace {

void launch(QProcess& process, const QString& program, const QStringList& arguments,
            const QByteArray& input) {
#ifdef Q_OS_WIN
    // Or each would get a hidden console, which is one more process to start.
    constexpr unsigned long detachedProcess = 8;
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* creation) { creation->flags |= detachedProcess; });
#endif
    process.start(program, arguments);
    ensure(process.waitForStarted(), u"cannot start "_s + program);
    process.write(input);
    process.closeWriteChannel();
}

QByteArray passwordLine() {
    return QByteArray(password.data(), password.size()) + '\n';
}

} // namespace

bool canServeTls() {
    return !isWindows || QLibrary::resolve(u"ntdll"_s, "wine_get_version") == nullptr;
}

QString builtProgram(const QString& name) {
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

Output run(const QString& program, const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    launch(process, program, arguments, input);
    ensure(eventually([&] { return process.state() == QProcess::NotRunning; }, 120s), program + u" hangs"_s);
    const QString errors = QString::fromUtf8(process.readAllStandardError());
    ensure(process.exitStatus() == QProcess::NormalExit && !errors.contains("Sanitizer"_L1),
           program + u" crashed: "_s + errors);
    return {process.exitCode(), process.readAllStandardOutput(), errors};
}

QByteArray httpGet(const QString& address, const QByteArray& token) {
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    QNetworkRequest request{QUrl(address)};
    request.setRawHeader("Authorization", "Bearer " + token);
    QNetworkReply* reply = network.get(request);
    waitUntil([reply] { return reply->isFinished(); });
    ensure(reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).isValid(), reply->errorString());
    return reply->readAll();
}

Daemon::Daemon(const QString& program, const QStringList& arguments, const QByteArray& input) {
    process_.setProcessChannelMode(QProcess::MergedChannels);
    launch(process_, program, arguments, input);
}

Daemon::~Daemon() {
    kill();
}

void Daemon::kill() {
    process_.kill();
    process_.waitForFinished();
}

void Daemon::signal(int number) {
    // With the id 0, the signal would go to every process of the group.
    if (hasEnded()) {
        return;
    }
    QProcess::execute(u"sh"_s, {u"-c"_s, u"kill -%1 %2"_s.arg(number).arg(process_.processId())});
}

int Daemon::wait(Duration limit) {
    ensure(eventually([this] { return hasEnded(); }, limit), process_.program() + u" does not end"_s);
    ensure(process_.exitStatus() == QProcess::NormalExit, process_.program() + u" crashed"_s);
    return process_.exitCode();
}

QString Daemon::waitForLine(const QString& text) {
    QString seen;
    while (true) {
        const bool hasSaidMore =
            eventually([this] { return process_.canReadLine() || hasEnded(); }) && process_.canReadLine();
        ensure(hasSaidMore, u"%1 never said “%2”, but: %3"_s.arg(process_.program(), text, seen));
        const QString line = QString::fromUtf8(process_.readLine());
        if (line.contains(text)) {
            return line.trimmed();
        }
        seen += line;
    }
}

ServerProcess::ServerProcess(QStringList options)
    : ServerProcess(std::make_shared<ServerStorage>(), std::move(options)) {
    addUser(u"ada"_s);
}

ServerProcess::ServerProcess(std::shared_ptr<ServerStorage> storage, QStringList options)
    : storage_(std::move(storage)), options_(std::move(options)) {
    start();
}

void ServerProcess::start() {
    const QStringList serve{u"serve"_s, u"--metrics=127.0.0.1:0"_s, u"--listen=127.0.0.1:%1"_s.arg(port_)};
    daemon_.emplace(builtProgram(u"satchel-server"_s), storage_->arguments() + serve + options_);
    metricsAddress_ = daemon_->waitForLine(u"Metrics are on"_s).section(u' ', -1);
    port_ = daemon_->waitForLine(u"Listening on"_s).section(u':', -1).toUShort();
}

QByteArray ServerProcess::metrics() const {
    return httpGet(metricsAddress_ + "/metrics"_L1);
}

std::optional<double> ServerProcess::metric(const QByteArray& series) const {
    for (const QByteArrayList lines = metrics().split('\n'); const QByteArray& line : lines) {
        if (line.startsWith(series + ' ')) {
            return line.mid(series.size()).toDouble();
        }
    }
    return std::nullopt;
}

int ServerProcess::stop() {
    if (isWindows) {
        // It has no signal to ask with, so this does what a clean stop would to the database.
        kill();
        RawDatabase(storage_->address()).run(u"PRAGMA wal_checkpoint(TRUNCATE)"_s);
        return 0;
    }
    QProcess& process = daemon_->process();
    process.terminate();
    ensure(process.waitForFinished() && process.exitStatus() == QProcess::NormalExit,
           u"the server did not stop cleanly"_s);
    return process.exitCode();
}

void ServerProcess::kill() {
    daemon_.reset();
}

QByteArray ServerProcess::backUp() {
    // A clean stop moves the log into the one file.
    stop();
    QByteArray backup = storage_->backUp();
    start();
    return backup;
}

void ServerProcess::restore(const QByteArray& backup) {
    stop();
    storage_->restore(backup);
    start();
}

void ServerProcess::addUser(const QString& name) {
    const Output added = command({u"user"_s, u"add"_s, name, u"--password-stdin"_s}, passwordLine());
    ensure(added.code == 0, added.errors);
}

Output ServerProcess::command(const QStringList& arguments, const QByteArray& input) const {
    return run(builtProgram(u"satchel-server"_s), storage_->arguments() + arguments, input);
}

Output CliProfile::operator()(const QStringList& arguments, const QByteArray& input) const {
    return run(builtProgram(u"satchel-cli"_s), QStringList{u"--profile"_s, path()} + arguments, input);
}

QByteArray CliProfile::ok(const QStringList& arguments, const QByteArray& input) const {
    const Output output = (*this)(arguments, input);
    ensure(output.code == 0, arguments.join(u' ') + u": "_s + output.errors);
    return output.out;
}

QJsonValue CliProfile::json(const QStringList& arguments) const {
    const auto document = QJsonDocument::fromJson(ok(QStringList{u"--json"_s} + arguments));
    ensure(!document.isNull(), u"the output is not JSON"_s);
    return document.isArray() ? QJsonValue(document.array()) : document.object();
}

QString CliProfile::create(const QString& body, const QString& title, const QStringList& options) const {
    return QString::fromLatin1(ok(QStringList{u"new"_s, u"--title"_s, title} + options, body.toUtf8()))
        .trimmed();
}

void CliProfile::write(const QString& id, const QString& body) const {
    ok({u"write"_s, id}, body.toUtf8());
}

QString CliProfile::show(const QString& id) const {
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(ok({u"show"_s, id}));
}

Output CliProfile::login(const QString& address, const QStringList& options, const QString& user) const {
    return (*this)(QStringList{u"login"_s, address, u"--user"_s, user, u"--password-stdin"_s} + options,
                   passwordLine());
}

QStringList CliProfile::bodies() const {
    QStringList all;
    for (const QJsonArray notes = json({u"list"_s}).toArray(); const auto& note : notes) {
        all += show(note["id"_L1].toString());
    }
    all.sort();
    return all;
}

Daemon CliProfile::start(const QStringList& arguments, const QByteArray& input) const {
    return {builtProgram(u"satchel-cli"_s), QStringList{u"--profile"_s, path()} + arguments, input};
}

void CliProfile::signIn(const QString& address, const QString& deviceName) const {
    const Output output = login(address, inFile() << u"--device"_s << deviceName);
    ensure(output.code == 0, output.errors);
}

QString CliProfile::onlyNote() const {
    const QJsonArray notes = json({u"list"_s}).toArray();
    ensure(notes.size() == 1, u"there are %1 notes"_s.arg(notes.size()));
    return notes.first()["id"_L1].toString();
}

void copyFolder(const QString& from, const QString& to) {
#ifdef Q_OS_WIN
    namespace fs = std::filesystem;
    const fs::path source = QDir(from).filesystemPath();
    const fs::path target = QDir(to).filesystemPath();
    fs::copy(source, target, fs::copy_options::recursive);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
        if (entry.is_regular_file()) {
            fs::last_write_time(target / entry.path().lexically_relative(source), entry.last_write_time());
        }
    }
#else
    ensure(run(u"cp"_s, {u"-a"_s, from, to}).code == 0, u"cannot copy a folder"_s);
#endif
}

namespace {

// Also within Zstandard frames, and the frames within those.
bool holdsAnywhere(const QByteArray& stored, const QByteArray& bytes) {
    const QByteArray magic = "\x28\xb5\x2f\xfd";
    for (qsizetype at = 0; (at = stored.indexOf(magic, at)) >= 0; ++at) {
        const size_t size = ZSTD_findFrameCompressedSize(stored.constData() + at, stored.size() - at);
        if (ZSTD_isError(size) == 0 &&
            holdsAnywhere(decompressed(QByteArrayView(stored).sliced(at, static_cast<qsizetype>(size))),
                          bytes)) {
            return true;
        }
    }
    return stored.contains(bytes);
}

} // namespace

bool folderHolds(const QString& folder, const QByteArray& bytes) {
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        // On POSIX, closing a database file here would drop this process's locks on it.
        const QString path = files.next();
        if (files.fileInfo().size() > 0 &&
            holdsAnywhere(isWindows ? readFile(path) : run(u"cat"_s, {path}).out, bytes)) {
            return true;
        }
    }
    return false;
}

} // namespace satchel::test
