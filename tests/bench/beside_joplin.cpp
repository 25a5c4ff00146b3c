#include "sync/support/json.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/dav_server.h"

#include <QDir>

namespace satchel::test {
namespace {

constexpr int notes = 1000;

class JoplinProfile {
public:
    JoplinProfile(QString program, const DavServer& dav) : program_(std::move(program)) {
        // It would ask a location service where it is. It treats 127.1, unlike 127.0.0.1, as a remote server.
        writeFile(folder_.filePath(u"settings.json"_s),
                  serialize(QJsonObject{{u"trackLocation"_s, false},
                                        {u"sync.target"_s, 6},
                                        {u"sync.6.path"_s, u"http://127.1:%1/"_s.arg(dav.port())},
                                        {u"sync.6.username"_s, u"ada"_s}}));
        cpuSeconds({u"config"_s, u"sync.6.password"_s, password});
    }

    double cpuSeconds(const QStringList& arguments) const {
        return costOf(program_, profile() + arguments).cpuSeconds;
    }
    bool holdsAllNotes() const {
        return run(program_, profile() << u"status"_s).out.contains(u"Note: %1/%1"_s.arg(notes).toLatin1());
    }

private:
    QStringList profile() const { return {u"--profile"_s, folder_.path()}; }

    QString program_;
    QTemporaryDir folder_;
};

void measureJoplin(const QString& program, const QString& folder) {
    const DavServer dav(DavKind::Apache);
    const JoplinProfile laptop(program, dav);
    const JoplinProfile phone(program, dav);
    record(u"joplin.import.cpu.s"_s, laptop.cpuSeconds({u"import"_s, folder, u"--format"_s, u"md"_s}));
    record(u"joplin.up.cpu.s"_s, laptop.cpuSeconds({u"sync"_s}));
    record(u"joplin.down.cpu.s"_s, phone.cpuSeconds({u"sync"_s}));
    ensure(phone.holdsAllNotes(), u"Joplin did not bring all the notes over"_s);
}

void measureSatchel(const QString& folder) {
    const DavServer dav(DavKind::Apache);
    const CliProfile laptop;
    const CliProfile phone;
    record(u"satchel.import.cpu.s"_s, costOf(laptop, {u"import"_s, folder}).cpuSeconds);
    laptop.signIn(dav.address());
    record(u"satchel.up.cpu.s"_s, costOf(laptop, {u"sync"_s}).cpuSeconds);
    phone.signIn(dav.address());
    record(u"satchel.down.cpu.s"_s, costOf(phone, {u"sync"_s}).cpuSeconds);
    record(u"satchel.index.cpu.s"_s, indexWaitingNotesOf(laptop) + indexWaitingNotesOf(phone));
    ensure(phone.json({u"list"_s}).toArray().size() == notes, u"Satchel did not bring all the notes over"_s);
}

} // namespace

ExitCode measureBesideJoplin(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    const QTemporaryDir folder;
    const QString exported = folder.filePath(u"Notes"_s);
    writeMadeUpNotes(exported, notes);
    measureSatchel(exported);
    measureJoplin(operands.front(), exported);
    return ExitCode::Done;
}

} // namespace satchel::test
