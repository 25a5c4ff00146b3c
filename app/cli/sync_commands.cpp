#include "app/account/account_service.h"
#include "app/cli/commands.h"
#include "app/library/note_index.h"
#include "app/library/note_kinds.h"
#include "sync/service/sync_service.h"

namespace satchel::cli {
namespace {

struct Services {
    explicit Services(const Profile& profile)
        : library(profile.database()), account(profile.secrets(), library) {}

    LibraryThread library;
    AccountService account;
};

// Runs the event loop until the work hands over its result.
template <class T>
T await(const std::function<void(const std::function<void(T)>&)>& work) {
    std::optional<T> result;
    work([&result](T value) {
        result.emplace(std::move(value));
        QCoreApplication::exit();
    });
    if (!result) {
        QCoreApplication::exec();
    }
    return std::move(*result);
}

ExitCode failWithAdvice(const Error& error) {
    const std::map<Cause, QString> advice{
        {Cause::Keychain,
         Message::tr("Or pass --secrets file, to keep the token in a file that only you can read.")},
        {Cause::PlainHttp, Message::tr("On a network that you trust, pass --allow-plain-http.")},
        {Cause::OtherAccount, Message::tr("Pass --copy-notes to do that, or use another --profile.")},
        {Cause::UnsentChanges, Message::tr("Run “sync” first, or pass --keep-unsent.")}};
    const auto found = advice.find(error.cause);
    return fail(found == advice.end() ? error.message : error.message + u' ' + found->second);
}

struct StateWords {
    QString name;
    QString sentence;
};

StateWords wordsFor(SyncState state) {
    switch (state) {
    case SyncState::LocalOnly:
        return {u"local"_s, Message::tr("Not syncing. Use “login” to sync this profile.")};
    case SyncState::SignedOut:
        return {u"signed-out"_s, Message::tr("Signed out. Use “login” to sign in again.")};
    case SyncState::KeychainUnavailable:
        return {u"keychain-unavailable"_s, Message::tr("The sign-in cannot be read.")};
    case SyncState::Offline:
        return {u"offline"_s, Message::tr("Offline.")};
    case SyncState::Failing:
        return {u"failing"_s, Message::tr("Sync failed.")};
    case SyncState::Conflict:
        return {u"conflict"_s, Message::tr("There are conflicts. See “conflicts” and “resolve”.")};
    case SyncState::Rejected:
        return {u"rejected"_s, Message::tr("Some notes cannot be synced. Edit them, or see “resolve”.")};
    case SyncState::Waiting:
        return {u"waiting"_s, Message::tr("Waiting to sync.")};
    case SyncState::Synced:
        break;
    }
    return {u"synced"_s, Message::tr("Synced.")};
}

ExitCode report(const Invocation& call, const SyncStatus& status) {
    const StateWords words = wordsFor(status.state);
    QStringList lines{words.sentence};
    QJsonValue account;
    if (status.account) {
        const QString address = status.account->address.toDisplayString();
        account = QJsonObject{{u"address"_s, address}, {u"user"_s, status.account->user}};
        lines += Message::tr("Account: %1 at %2").arg(status.account->user, address);
        lines += Message::tr("Waiting: %1, conflicts: %2, rejected: %3")
                     .arg(status.counts.pending)
                     .arg(status.counts.conflicts)
                     .arg(status.counts.rejected);
    }
    if (!status.lastError.isEmpty()) {
        lines += Message::tr("Last error: %1").arg(printable(status.lastError));
    }
    QJsonArray rejections;
    const Status read = call.store.read([&](StoreTransaction& store) {
        for (const auto& [id, reason] : Outbox(store).rejections()) {
            const QString title = NoteIndex(store.sql).find(id).value_or(NoteSummary()).title;
            rejections.append(QJsonObject{{u"id"_s, id.text()}, {u"title"_s, title}, {u"reason"_s, reason}});
            lines += Message::tr("Rejected: %1 “%2”: %3").arg(id.text(), printable(title), printable(reason));
        }
    });
    if (!read) {
        return fail(read.error().message);
    }
    return call.reply(
        QJsonObject{{u"state"_s, words.name},
                    {u"account"_s, account},
                    {u"pending"_s, status.counts.pending},
                    {u"conflicts"_s, status.counts.conflicts},
                    {u"rejected"_s, status.counts.rejected},
                    {u"rejections"_s, rejections},
                    {u"lastError"_s, status.lastError.isEmpty() ? QJsonValue() : status.lastError}},
        lines.join(u'\n') + u'\n');
}

ExitCode exitCodeFor(SyncState state) {
    if (state == SyncState::Synced) {
        return ExitCode::Done;
    }
    const bool mayMendItself =
        state == SyncState::Offline || state == SyncState::Failing || state == SyncState::Waiting;
    return mayMendItself ? ExitCode::Waiting : ExitCode::UserNeeded;
}

} // namespace

ExitCode login(const Invocation& call) {
    const QCommandLineParser& options = call.parser;
    const QString secrets = options.value(u"secrets"_s);
    if (options.value(u"user"_s).isEmpty() || !options.isSet(u"password-stdin"_s)) {
        return fail(
            Message::tr("Pass --user NAME and --password-stdin, and give the password on standard input."),
            ExitCode::Usage);
    }
    if (secrets != "keychain"_L1 && secrets != "file"_L1) {
        return fail(Message::tr("--secrets takes “keychain” or “file”."), ExitCode::Usage);
    }
    const auto password = readPasswordLine();
    if (!password) {
        return fail(password.error().message);
    }
    const SignInRequest request{.address = call.operands.front(),
                                .user = options.value(u"user"_s),
                                .password = *password,
                                .deviceName = options.value(u"device"_s),
                                .secrets = secrets == "file"_L1 ? SecretPlace::File : SecretPlace::Keychain,
                                .allowPlainHttp = options.isSet(u"allow-plain-http"_s),
                                .accountSwitch = options.isSet(u"copy-notes"_s)
                                                     ? AccountSwitch::Allowed
                                                     : AccountSwitch::AfterCleanSignOut};
    Services services(call.profile);
    const auto signedIn = await<Status>([&](const auto& done) { services.account.signIn(request, done); });
    if (!signedIn) {
        return failWithAdvice(signedIn.error());
    }
    call.announceChange();
    return call.reply(QJsonObject(), {});
}

ExitCode logout(const Invocation& call) {
    const auto unsent = call.parser.isSet(u"keep-unsent"_s) ? UnsentChanges::Keep : UnsentChanges::Refuse;
    Services services(call.profile);
    const auto warning = await<Result<std::optional<QString>>>(
        [&](const auto& done) { services.account.signOut(unsent, done); });
    if (!warning) {
        return failWithAdvice(warning.error());
    }
    if (*warning) {
        printNotice(**warning);
    }
    call.announceChange();
    return call.reply(QJsonObject(), {});
}

ExitCode syncNow(const Invocation& call) {
    Services services(call.profile);
    SyncService sync(call.profile.database(), noteKinds(),
                     std::bind_front(&AccountService::readToken, &services.account));
    const auto status = await<SyncStatus>([&](const auto& done) {
        QObject::connect(&sync, &SyncService::settled, &sync, done, Qt::SingleShotConnection);
        sync.request(Trigger::SyncNow);
    });
    call.announceChange();
    if (const ExitCode printed = report(call, status); printed != ExitCode::Done) {
        return printed;
    }
    const ExitCode code = exitCodeFor(status.state);
    if (code == ExitCode::Done) {
        return code;
    }
    return fail(status.lastError.isEmpty() ? wordsFor(status.state).sentence : printable(status.lastError),
                code);
}

ExitCode showStatus(const Invocation& call) {
    const auto status = call.store.read(&storedStatus);
    return status ? report(call, *status) : fail(status.error().message);
}

} // namespace satchel::cli
