#include "app/account/account_operations.h"
#include "app/cli/commands.h"
#include "app/cli/services.h"
#include "sync/remotes/base/network_transport.h"
#include "sync/remotes/remotes.h"

#include <QJsonObject>

namespace satchel::cli {
namespace {

ExitCode askForUserAndPassword() {
    return fail(
        Message::tr("Pass --user NAME and --password-stdin, and give the password on standard input."),
        ExitCode::Usage);
}

void printSignInPage(const QUrl& page) {
    printNotice(
        Message::tr("Open this page in a browser, and sign in: %1").arg(page.toString(QUrl::FullyEncoded)));
}

ExitCode signInAt(const Invocation& call, const QString& address, bool readsPassword) {
    const QCommandLineParser& options = call.parser;
    const auto secrets = secretPlace(options);
    if (!secrets) {
        return fail(secrets.error().message, ExitCode::Usage);
    }
    const QString fingerprint = canonicalFingerprint(options.value(u"trust-certificate"_s));
    if (options.isSet(u"trust-certificate"_s) && fingerprint.isEmpty()) {
        return fail(Message::tr("--trust-certificate takes a SHA-256 fingerprint of 64 hexadecimal digits."),
                    ExitCode::Usage);
    }
    const auto password = readsPassword ? readPasswordLine() : QString();
    if (!password) {
        return fail(password.error().message);
    }
    const SignInRequest request{.type = remoteTypeOf(address),
                                .account = {address, options.value(u"user"_s), options.value(u"endpoint"_s),
                                            options.value(u"region"_s)},
                                .password = *password,
                                .deviceName = options.value(u"device"_s),
                                .secrets = secrets->value_or(SecretPlace::Keychain),
                                .allowPlainHttp = options.isSet(u"allow-plain-http"_s),
                                .fingerprint = fingerprint,
                                .accountSwitch = options.isSet(u"copy-notes"_s)
                                                     ? AccountSwitch::Allowed
                                                     : AccountSwitch::AfterCleanSignOut,
                                .joinsOtherLibrary = options.isSet(u"copy-notes"_s),
                                .leavesAttachments = options.isSet(u"leave-attachments"_s),
                                .showSignInPage = printSignInPage};
    Services services(call.profile);
    const auto signedIn =
        await<Result<SignedIn>>([&](const auto& done) { services.account.signIn(request, done); });
    if (!signedIn) {
        return failWithAdvice(signedIn.error());
    }
    if (signedIn->needsPassphrase) {
        printNotice(
            Message::tr("This library is encrypted. Run “encryption unlock --password-stdin” to sync."));
    }
    call.announceChange();
    return call.reply(QJsonObject(), {});
}

} // namespace

ExitCode login(const Invocation& call) {
    const QCommandLineParser& options = call.parser;
    const RemoteType& type = remoteTypeOf(call.operands.front());
    const bool signsIn = type.signIn != RemoteType::SignIn::None;
    const bool hasUser = !options.value(u"user"_s).isEmpty();
    if (signsIn && (hasUser != options.isSet(u"password-stdin"_s) ||
                    (type.signIn == RemoteType::SignIn::Required && !hasUser))) {
        return askForUserAndPassword();
    }
    if (!type.hasEndpoint && (options.isSet(u"endpoint"_s) || options.isSet(u"region"_s))) {
        return fail(Message::tr("--endpoint and --region go with an address that begins with s3://."),
                    ExitCode::Usage);
    }
    return signInAt(call, call.operands.front(), hasUser && signsIn);
}

ExitCode inviteDevice(const Invocation& call) {
    Services services(call.profile);
    const auto code = await<Result<QString>>([&](const auto& done) { services.account.invite(done); });
    return code ? call.reply(QJsonObject{{u"code"_s, *code}}, *code + u'\n') : failWithAdvice(code.error());
}

ExitCode joinWithCode(const Invocation& call) {
    const auto typed = readPasswordLine();
    const auto code = typed ? DeviceCode::parse(*typed) : typed.error();
    return code ? signInAt(call, *typed, false) : fail(code.error().message);
}

ExitCode loginToProxy(const Invocation& call) {
    const QString user = call.parser.value(u"user"_s);
    if (user.isEmpty() || !call.parser.isSet(u"password-stdin"_s)) {
        return askForUserAndPassword();
    }
    const QString& typed = call.operands.front();
    const QUrl proxy(typed.contains("://"_L1) ? typed : "http://"_L1 + typed);
    const auto secrets = secretPlace(call.parser);
    if (!secrets || proxy.port() < 0) {
        return fail(secrets ? Message::tr("Name the proxy with its port, such as proxy.example.com:8080.")
                            : secrets.error().message,
                    ExitCode::Usage);
    }
    const auto password = readPasswordLine();
    if (!password) {
        return fail(password.error().message);
    }
    Services services(call.profile);
    const auto kept = await<Status>([&](const auto& done) {
        services.account.signInToProxy(u"%1:%2"_s.arg(proxy.host()).arg(proxy.port()), user, *password,
                                       secrets->value_or(SecretPlace::Keychain), done);
    });
    return kept ? call.reply(QJsonObject(), {}) : failWithAdvice(kept.error());
}

ExitCode chooseFetching(const Invocation& call) {
    const QString& when = call.operands.front();
    if (when != "at-once"_L1 && when != "when-opened"_L1) {
        return fail(Message::tr("Say “at-once” or “when-opened”."), ExitCode::Usage);
    }
    return call.change(op::setFetching(when == "at-once"_L1 ? Fetching::AtOnce : Fetching::WhenWanted).write);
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

ExitCode listDevices(const Invocation& call) {
    Services services(call.profile);
    const auto devices =
        await<Result<DeviceList>>([&](const auto& done) { services.account.listDevices(done); });
    if (!devices) {
        return failWithAdvice(devices.error());
    }
    Listing listing(call);
    for (const SessionInfo& session : devices->sessions) {
        const bool isCurrent = session.id == devices->current;
        listing.add({{u"id"_s, session.id.text()},
                     {u"name"_s, session.deviceName},
                     {u"signedIn"_s, toIsoUtc(session.created)},
                     {u"lastSeen"_s, toIsoUtc(session.lastSeen)},
                     {u"current"_s, isCurrent}},
                    {session.id.text(), isCurrent ? Message::tr("this device") : localTime(session.lastSeen),
                     printable(session.deviceName)});
    }
    return listing.finish();
}

ExitCode signOutDevice(const Invocation& call) {
    const auto session = SessionId::parse(call.operands.front());
    if (!session) {
        return fail(Message::tr("Name the device by the id that “devices” lists."), ExitCode::Usage);
    }
    Services services(call.profile);
    const auto closed =
        await<Status>([&](const auto& done) { services.account.signOutDevice(*session, done); });
    return closed ? call.reply(QJsonObject(), {}) : failWithAdvice(closed.error());
}

ExitCode checkConnection(const Invocation& call) {
    Services services(call.profile);
    const auto checked = await<Status>([&](const auto& done) { services.account.checkConnection(done); });
    if (checked) {
        return call.reply(QJsonObject{{u"fault"_s, QJsonValue()}},
                          Message::tr("The server answers, and this device is signed in.") + u'\n');
    }
    const std::map<Cause, QString> names{{Cause::Unreachable, u"no-route"_s},
                                         {Cause::LoginPage, u"login-page"_s},
                                         {Cause::UntrustedCertificate, u"untrusted-certificate"_s},
                                         {Cause::NotSatchel, u"not-satchel"_s},
                                         {Cause::NotWebDav, u"not-webdav"_s},
                                         {Cause::NotS3, u"not-s3"_s},
                                         {Cause::ProxyPassword, u"proxy-password"_s},
                                         {Cause::Throttled, u"throttled"_s},
                                         {Cause::OtherLibrary, u"other-library"_s},
                                         {Cause::NoFolder, u"no-folder"_s},
                                         {Cause::Storage, u"cannot-write"_s},
                                         {Cause::WrongPassword, u"signed-out"_s},
                                         {Cause::SignedOut, u"signed-out"_s},
                                         {Cause::Keychain, u"keychain"_s}};
    const auto name = names.find(checked.error().cause);
    if (name != names.end() && call.reply(QJsonObject{{u"fault"_s, name->second}}, {}) != ExitCode::Done) {
        return ExitCode::Failed;
    }
    return failWithAdvice(checked.error());
}

} // namespace satchel::cli
