#include "app/cli/commands.h"
#include "app/cli/services.h"
#include "app/cli/status_report.h"

namespace satchel::cli {
namespace {

using Change = std::function<Result<std::optional<QString>>(EncryptionService&, const Passphrase&)>;

ExitCode printRecoveryKey(const Invocation& call, const std::optional<QString>& key) {
    return call.reply(QJsonObject{{u"recoveryKey"_s, key ? QJsonValue(*key) : QJsonValue()}},
                      key ? *key + u'\n' : QString());
}

// The change is made once it is in the profile. If it cannot reach the remote now, the next sync takes it
// there.
ExitCode changeKeys(const Invocation& call, const Change& change) {
    const auto place = secretPlace(call.parser);
    if (!place || !call.parser.isSet(u"password-stdin"_s)) {
        return fail(place ? Message::tr("Pass --password-stdin, and give the passphrase on standard input.")
                          : place.error().message,
                    ExitCode::Usage);
    }
    const auto passphrase = readPasswordLine();
    if (!passphrase) {
        return fail(passphrase.error().message);
    }
    Services services(call.profile);
    const auto recoveryKey = change(services.account.encryption(), {*passphrase, *place});
    if (!recoveryKey) {
        return failWithAdvice(recoveryKey.error());
    }
    call.announceChange();
    if (*recoveryKey) {
        printNotice(Message::tr("Keep this recovery key in a safe place. Without it or the passphrase, "
                                "nobody can read what is synced."));
    }
    const ExitCode printed = printRecoveryKey(call, *recoveryKey);
    if (const SyncStatus status = syncOnce(call.profile, services); status.state != SyncState::Synced) {
        printNotice(Message::tr("Done on this device, but not everything is synced yet. %1")
                        .arg(summary(withAttachmentNamed(call.store, status))));
    }
    return printed;
}

Result<std::optional<QString>> withoutKey(const Status& done) {
    return done ? Result<std::optional<QString>>(std::optional<QString>()) : done.error();
}

} // namespace

ExitCode enableEncryption(const Invocation& call) {
    return changeKeys(call, [](EncryptionService& service, const Passphrase& passphrase) {
        return await<Result<std::optional<QString>>>(
            [&](const auto& done) { service.enable(passphrase, done); });
    });
}

ExitCode unlockEncryption(const Invocation& call) {
    const PlainData plain = call.parser.isSet(u"accept-plain"_s) ? PlainData::Accept : PlainData::Refuse;
    return changeKeys(call, [plain](EncryptionService& service, const Passphrase& passphrase) {
        return withoutKey(await<Status>([&](const auto& done) { service.unlock(passphrase, plain, done); }));
    });
}

ExitCode changePassphrase(const Invocation& call) {
    return changeKeys(call, [](EncryptionService& service, const Passphrase& passphrase) {
        return withoutKey(
            await<Status>([&](const auto& done) { service.changePassphrase(passphrase.text, done); }));
    });
}

ExitCode replaceKey(const Invocation& call) {
    return changeKeys(call, [](EncryptionService& service, const Passphrase& passphrase) {
        const auto key =
            await<Result<QString>>([&](const auto& done) { service.replaceKey(passphrase, done); });
        return key ? Result<std::optional<QString>>(*key) : key.error();
    });
}

ExitCode showRecoveryKey(const Invocation& call) {
    Services services(call.profile);
    const auto key = await<Result<QString>>(
        [&](const auto& done) { services.account.encryption().readRecoveryKey(done); });
    return key ? printRecoveryKey(call, *key) : failWithAdvice(key.error());
}

} // namespace satchel::cli
