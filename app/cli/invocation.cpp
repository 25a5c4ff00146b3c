#include "app/cli/invocation.h"

#include "app/backup/backups.h"
#include "app/backup/purging.h"
#include "app/library/library.h"
#include "app/locks/lock_service.h"
#include "app/service/open_store.h"
#include "sync/service/file_signal.h"
#include "sync/support/durable_files.h"
#include "sync/support/json.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

namespace satchel::cli {
namespace {

Result<QString> readText(QFile& file, const QString& source, QStringDecoder::Flags flags) {
    constexpr qint64 chunkBytes = 1 << 20;
    QByteArray bytes;
    for (QByteArray chunk; file.isOpen() && !(chunk = file.read(chunkBytes)).isEmpty();) {
        bytes += chunk;
        if (bytes.size() > maxNoteBytes) {
            return Error{Cause::TooLarge, Message::tr("The text from %1 is too long.").arg(source) + u' ' +
                                              noteTooLarge().message};
        }
    }
    if (file.error() != QFile::NoError || !file.isOpen()) {
        return cannotRead(source, file.errorString());
    }
    QStringDecoder decoder(QStringDecoder::Utf8, flags | QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError()) {
        return Error{
            Cause::Invalid,
            Message::tr("The text from %1 is not UTF-8. Convert it to UTF-8, and try again.").arg(source)};
    }
    return text;
}

} // namespace

ExitCode Invocation::reply(const QJsonObject& json, const QString& text) const {
    return print(wantsJson() ? serialize(json) + '\n' : text.toUtf8());
}

ExitCode Invocation::reply(const QJsonArray& json, const QString& text) const {
    return print(wantsJson() ? serialize(json) + '\n' : text.toUtf8());
}

ExitCode Invocation::change(const std::function<void(StoreTransaction&)>& work) const {
    if (const Status written = store.write(work); !written) {
        return failWithAdvice(written.error());
    }
    announceChange();
    return reply(QJsonObject(), {});
}

Status Invocation::useLockKeys(const LockGrant& grant) const {
    // A full disk is no reason not to read them, but a new passphrase counts only once it is stored.
    if (const Status kept = run(op::keepLockFiles(grant)); !kept && !grant.files.empty()) {
        return kept.error();
    }
    sealing.setKeys(grant.keys);
    if (const auto damaged = run(op::reviewLockedNotes()); !damaged || !damaged->isEmpty()) {
        printNotice(printable((damaged ? damagedLockedNotes(*damaged) : damaged.error()).message));
    }
    announceChange();
    return Done{};
}

Status Invocation::openLockedNotes() const {
    if (!parser.isSet(u"passphrase-file"_s)) {
        return Done{};
    }
    const auto text = readTextFile(parser.value(u"passphrase-file"_s));
    const auto files = text ? run(op::lockFiles()) : text.error();
    if (!files || files->empty()) {
        return files ? Status(Done{}) : files.error();
    }
    static const QRegularExpression lineEnd(uR"([\r\n])"_s);
    const auto grant = openLockKeys(sealing.keys(), *files, text->section(lineEnd, 0, 0));
    return grant ? useLockKeys(*grant) : grant.error();
}

void Invocation::announceChange() const {
    hasWritten = true;
    FileSignal::send(profile.database(), FileSignal::Name::Edited);
}

DocumentId Invocation::noteId() const {
    const auto id = DocumentId::parse(operands.front().trimmed());
    if (!id) {
        throw Rollback(noSuchNote(operands.front()));
    }
    return *id;
}

void Listing::add(const QJsonObject& json, const QStringList& columns) {
    constexpr qsizetype flushBytes = 1 << 16;
    output_ += isJson_ ? std::exchange(separator_, ",") + serialize(json)
                       : printable(columns.join("  "_L1)).toUtf8() + '\n';
    if (output_.size() > flushBytes) {
        printed_ = printed_ == ExitCode::Done ? print(output_) : printed_;
        output_.clear();
    }
}

ExitCode Listing::finish() {
    return printed_ == ExitCode::Done ? print(output_ + (isJson_ ? "]\n" : "")) : printed_;
}

QJsonArray listed(const std::vector<ItemProblem>& problems, bool isQuiet) {
    QJsonArray json;
    for (const auto& [item, reason] : problems) {
        json.append(QJsonObject{{u"item"_s, item}, {u"reason"_s, reason}});
        if (!isQuiet) {
            printNotice(printable(u"%1: %2"_s.arg(item, reason)));
        }
    }
    return json;
}

ExitCode failWithAdvice(const Error& error, ExitCode code) {
    const QString perhapsWebDav = Message::tr("For Nextcloud or WebDAV, begin the address with davs://.");
    const std::map<Cause, QString> advice{
        {Cause::Damaged, Message::tr("“satchel-cli recover” sets it aside and restores the newest backup.")},
        {Cause::Keychain,
         Message::tr("Or pass --secrets file, to keep secrets in a file that only you can read.")},
        {Cause::PlainHttp, Message::tr("On a network that you trust, pass --allow-plain-http.")},
        {Cause::UntrustedCertificate,
         Message::tr("If so, sign in with --trust-certificate and that fingerprint.")},
        {Cause::OtherAccount, Message::tr("Pass --copy-notes to do that, or use another --profile.")},
        {Cause::OtherLibrary,
         Message::tr("Choose another folder, or pass --copy-notes to join the two for good.")},
        {Cause::ProxyPassword, Message::tr("Give them with “satchel-cli proxy-login”.")},
        {Cause::UnfetchedAttachments,
         Message::tr("Run “fetch-attachments at-once” and “sync”, or pass --leave-attachments.")},
        {Cause::Locked, Message::tr("Pass --passphrase-file with a file that holds it.")},
        {Cause::NotSatchel, perhapsWebDav},
        {Cause::LoginPage, perhapsWebDav},
        {Cause::UnsentChanges, Message::tr("Run “sync” first, or pass --keep-unsent.")}};
    const auto found = advice.find(error.cause);
    return fail(found == advice.end() ? error.message : error.message + u'\n' + found->second,
                error.cause == Cause::Locked ? ExitCode::UserNeeded : code);
}

ExitCode withProfile(const QCommandLineParser& parser, const std::function<ExitCode(const Profile&)>& use) {
    // An unset variable in a script must not fall back on the user's real notes.
    if (parser.isSet(u"profile"_s) && parser.value(u"profile"_s).isEmpty()) {
        return fail(Message::tr("--profile needs the name of a folder."), ExitCode::Usage);
    }
    const Profile profile(parser.value(u"profile"_s));
    const Status prepared = profile.prepare();
    return prepared ? use(profile) : failWithAdvice(prepared.error());
}

ExitCode invoke(Action action, const QCommandLineParser& parser, const QStringList& operands) {
    return withProfile(parser, [&](const Profile& profile) {
        const auto sealing = std::make_shared<NoteSealing>();
        const auto kinds = noteKindsWith(sealing);
        auto store = openStore(profile.database(), Environment::system(), *kinds);
        // Rebuilding the derived tables needs room.
        if (!store && store.error().cause == Cause::DiskFull &&
            makeRoom(profile, 2 * QFileInfo(profile.database()).size())) {
            store = openStore(profile.database(), Environment::system(), *kinds);
        }
        if (!store) {
            return failWithAdvice(store.error());
        }
        makeRoom(profile);
        const Invocation call{parser, operands, profile, *store, *sealing};
        if (const Status opened = call.openLockedNotes(); !opened) {
            return failWithAdvice(opened.error());
        }
        const ExitCode code = action(call);
        Progress progress;
        const auto hasPurged = call.hasWritten ? finishPurges(profile, *store, progress) : false;
        if (!hasPurged) {
            printNotice(printable(hasPurged.error().message));
        } else if (*hasPurged) {
            call.announceChange();
        }
        return code;
    });
}

Result<QString> readStandardInput() {
    QFile input;
    // By descriptor: at the end of a stream Qt seeks, which fails on a pipe in Windows's C library.
    std::ignore = input.open(fileno(stdin), QIODevice::ReadOnly);
    return readText(input, Message::tr("standard input"), QStringDecoder::Flag::ConvertInitialBom);
}

Result<QString> readTextFile(const QString& path) {
    QFile file(path);
    std::ignore = file.open(QIODevice::ReadOnly);
    return readText(file, path, QStringDecoder::Flag::Default);
}

QString printable(const QString& text) {
    static const QRegularExpression control(uR"(\p{Cc})"_s);
    return QString(text).replace(control, u" "_s);
}

QString localTime(Time time) {
    return toLocalTime(time).toString(u"yyyy-MM-dd HH:mm");
}

} // namespace satchel::cli
