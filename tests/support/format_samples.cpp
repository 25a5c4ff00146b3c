#include "tests/support/format_samples.h"

#include "sync/protocol/messages.h"

#include <QDir>
#include <QJsonDocument>
#include <QUrl>

namespace satchel::test {
namespace {

constexpr auto lockPassphrase = "under the mat\n";

// A long body is given by its hash.
QJsonObject abridged(QJsonObject version) {
    if (const QByteArray body = version["body"_L1].toString().toUtf8(); body.size() > 1000) {
        version.remove("body"_L1);
        version["bodySha256"_L1] = QString::fromLatin1(chunkDigest(body));
    }
    return version;
}

void writeJson(const QString& path, const QJsonObject& json) {
    writeFile(path, QJsonDocument(json).toJson().replace("\xEF\xBB\xBF", "\\ufeff"));
}

// Leaves a conflict open on the laptop, and all else in sync.
void liveIn(const CliProfile& laptop, const CliProfile& phone, const SampleKind& kind) {
    const QTemporaryDir scratch;
    const QString plan = laptop.create(u"First draft.\n"_s, u"Plan"_s,
                                       {u"--notebook=Work/Größe"_s, u"--tag=c++"_s, u"--tag=to do"_s});
    laptop.write(plan, awkwardText() + "A line from Windows.\r\nSee [[Shopping]].\n"_L1);
    writeFile(scratch.filePath(u"scan 1.bin"_s), noise(3000));
    laptop.ok({u"attach"_s, plan, scratch.filePath(u"scan 1.bin"_s)});
    laptop.ok({u"delete"_s, laptop.create(u"In the trash.\n"_s, u"Old"_s)});
    writeFile(scratch.filePath(u"Gone.md"_s), "Deleted for good.\n");
    laptop.ok(
        {u"undo-import"_s, laptop.json({u"import"_s, scratch.filePath(u"Gone.md"_s)})["id"_L1].toString()});
    writeFile(scratch.filePath(u"Imported.md"_s),
              "---\npinned: true\naliases: [Brought]\n---\nFrom a file.\n");
    laptop.ok({u"import"_s, scratch.filePath(u"Imported.md"_s)});
    if (!kind.isEncrypted) {
        // So large a batch goes to the packs. Sealed, it would not compress.
        laptop.create(u"The same line again.\n"_s.repeated(12'000), u"Long"_s);
    }
    const QString shopping = laptop.create(u"Bread\nMilk\nTea\n"_s, u"Shopping"_s);
    const QString meeting = laptop.create(u"Meet at noon.\n"_s, u"Meeting"_s);
    laptop.ok({u"sync"_s});
    phone.ok({u"sync"_s});

    phone.write(shopping, u"Rye bread\nMilk\nTea\n"_s);
    laptop.write(shopping, u"Bread\nMilk\nGreen tea\n"_s);
    phone.write(meeting, u"Meet at nine.\n"_s);
    laptop.write(meeting, u"Meet at ten.\n"_s);
    phone.ok({u"sync"_s});
    ensure(laptop.sync().code == 4, u"there is no conflict"_s);
    phone.ok({u"sync"_s});
}

// The remote is stopped by `disconnect`, and stays so.
void writeDevices(const SampleKind& kind, const QString& address, const std::function<void()>& disconnect,
                  const QDir& folder) {
    const CliProfile laptop;
    const CliProfile phone;
    laptop.signIn(address, u"Laptop"_s);
    ensure(!kind.isEncrypted || laptop.encryption(u"enable"_s).code == 0, u"cannot encrypt"_s);
    phone.signIn(address, u"Phone"_s);
    ensure(!kind.isEncrypted || phone.encryption(u"unlock"_s).code == 0, u"cannot unlock"_s);
    liveIn(laptop, phone, kind);
    writeJson(folder.filePath(u"remote.json"_s), {{u"notes"_s, notesOf(phone)}});

    disconnect();
    laptop.create(unsentBody, u"Unsent"_s);
    ensure(laptop.sync().code != 0, u"the remote still answers"_s);
    must(sampleSettings().save(laptop.path() + "/settings.ini"_L1));
    writeJson(folder.filePath(u"profile.json"_s), everythingIn(laptop));
    QDir profile(laptop.path());
    for (const QStringList passing = profile.entryList({u"*.lock"_s, u"*.signal"_s});
         const QString& name : passing) {
        ensure(profile.remove(name), u"cannot remove "_s + name);
    }
    ensure(QDir(profile.filePath(u"backups"_s)).removeRecursively(), u"cannot remove the backups"_s);
    copyFolder(profile.path(), folder.filePath(u"profile"_s));
}

void writePostgresDump(const QByteArray& sqliteFile, const QString& path) {
    ServerStorage moved(Dialect::Postgres);
    moved.restore(sqliteFile);
    const Output dump = run(u"pg_dump"_s, {u"--no-owner"_s, u"--no-privileges"_s, moved.address()});
    ensure(dump.code == 0, dump.errors);
    QByteArrayList lines = dump.out.split('\n');
    // These tell of the tool, and an older psql does not know the last two.
    lines.removeIf([](const QByteArray& line) {
        return line.isEmpty() || line.startsWith("--") || line.startsWith("\\restrict") ||
               line.startsWith("\\unrestrict");
    });
    writeFile(path, lines.join('\n') + '\n');
}

} // namespace

QString SampleKind::name() const {
    return (host == SampleHost::Server ? "server"_L1 : "webdav"_L1) +
           (isEncrypted ? u"-encrypted"_s : u"-plain"_s);
}

void writeSample(const SampleKind& kind, const QString& folder) {
    const QDir sample(folder);
    ensure(!sample.exists() && QDir().mkpath(folder), u"a sample is never overwritten"_s);
    if (kind.host == SampleHost::Server) {
        ServerProcess server(std::make_shared<ServerStorage>(Dialect::Sqlite));
        server.addUser(u"ada"_s);
        writeDevices(kind, server.address(), [&server] { server.stop(); }, sample);
        writeFile(sample.filePath(u"server.db"_s), server.storage()->backUp());
        writePostgresDump(server.storage()->backUp(), sample.filePath(u"postgres.sql"_s));
    } else {
        DavServer dav(DavKind::Apache);
        writeDevices(kind, dav.address(), [&dav] { dav.stop(); }, sample);
        copyFolder(dav.folder() + "/notes"_L1, sample.filePath(u"folder"_s));
    }
}

void writePrivateSample(const QString& folder) {
    const QDir sample(folder);
    ensure(!sample.exists() && QDir().mkpath(folder), u"a sample is never overwritten"_s);
    const QTemporaryDir scratch;
    const CliProfile laptop;
    laptop.signIn(QUrl::fromLocalFile(scratch.filePath(u"folder"_s)).toString(), u"Laptop"_s);
    ensure(laptop.encryption(u"enable"_s, "the former one").code == 0, u"cannot encrypt"_s);
    const QString diary = laptop.create(u"Tell nobody.\n"_s, u"Diary"_s);
    writeFile(scratch.filePath(u"scan.bin"_s), noise(3000));
    laptop.ok({u"attach"_s, diary, scratch.filePath(u"scan.bin"_s)});
    laptop.ok({u"lock"_s, diary, u"--password-stdin"_s}, lockPassphrase);
    laptop.ok({u"sync"_s});
    ensure(laptop.encryption(u"rotate"_s).code == 0, u"cannot replace the key"_s);
    laptop.ok({u"backup"_s, scratch.filePath(u"backup"_s)});
    writeJson(sample.filePath(u"note.json"_s), lockedNoteOf(laptop));
    for (const QString& name : {u"folder"_s, u"backup"_s}) {
        copyFolder(scratch.filePath(name), sample.filePath(name));
    }
}

QJsonObject lockedNoteOf(const CliProfile& profile) {
    const QTemporaryDir scratch;
    writeFile(scratch.filePath(u"passphrase"_s), lockPassphrase);
    const QStringList opened{u"--passphrase-file"_s, scratch.filePath(u"passphrase"_s)};
    QJsonObject note = profile.json(opened + QStringList{u"show"_s, profile.onlyNote()}).toObject();
    const QString attachment = note.value("attachments"_L1)[0]["id"_L1].toString();
    profile.ok(opened + QStringList{u"save-attachment"_s, attachment, scratch.filePath(attachment)});
    note["savedSha256"_L1] = QString::fromLatin1(chunkDigest(readFile(scratch.filePath(attachment))));
    return note;
}

QJsonArray notesOf(const CliProfile& profile) {
    const QTemporaryDir scratch;
    QJsonArray notes;
    for (const QStringList& listing : {QStringList{u"list"_s}, QStringList{u"list"_s, u"--trash"_s}}) {
        for (const QJsonArray listed = profile.json(listing).toArray(); const auto& row : listed) {
            QJsonObject note = abridged(profile.json({u"show"_s, row["id"_L1].toString()}).toObject());
            QJsonArray saved;
            for (const QJsonArray files = note["attachments"_L1].toArray(); const auto& file : files) {
                const QString id = file["id"_L1].toString();
                profile.ok({u"save-attachment"_s, id, scratch.filePath(id)});
                saved.append(QString::fromLatin1(chunkDigest(readFile(scratch.filePath(id)))));
            }
            note["savedSha256"_L1] = saved;
            notes.append(note);
        }
    }
    return notes;
}

QJsonObject everythingIn(const CliProfile& profile) {
    const QJsonArray notes = notesOf(profile);
    QJsonArray histories;
    for (const auto& note : notes) {
        QJsonArray versions;
        for (const QJsonArray kept = profile.json({u"history"_s, note["id"_L1].toString()}).toArray();
             const auto& version : kept) {
            versions.append(abridged(version.toObject()));
        }
        histories.append(versions);
    }
    return {{u"notes"_s, notes},
            {u"histories"_s, histories},
            {u"conflicts"_s, profile.json({u"conflicts"_s})},
            {u"pending"_s, profile.status("pending"_L1)},
            {u"encrypted"_s, profile.status("encrypted"_L1)},
            {u"found"_s, profile.json({u"search"_s, u"rye"_s})[0]["id"_L1]}};
}

Settings sampleSettings() {
    return {.showsTrayIcon = true,
            .appearance = Appearance::Dark,
            .sorting = Sorting::Title,
            .fontFamily = u"Noto Serif"_s,
            .zoomPercent = 120,
            .showsOutline = true,
            .dictionary = u"de_DE"_s,
            .ownWords = {u"Größenplan"_s, u"Satchel"_s},
            .preview = PreviewPlace::Beside,
            .language = u"de"_s};
}

} // namespace satchel::test
