#include "sync/server/admin/commands.h"
#include "sync/server/storage/accounts.h"
#include "sync/server/storage/quota.h"

#include <QLocale>

namespace satchel::server {
namespace {

using QuotaBytes = std::optional<qint64>;

Result<QuotaBytes> parseQuota(const QString& text) {
    const QuotaBytes bytes = parseByteCount(text);
    if (!bytes && text.compare("none"_L1, Qt::CaseInsensitive) != 0) {
        return Error{Cause::Invalid, Message::tr("A quota is a size, such as 500MB or 10GB, or “none”.")};
    }
    return bytes;
}

ExitCode changeAccounts(const Invocation& call, const std::function<void(Accounts)>& change) {
    const auto database = openStorage(call.storage());
    return exitWith(database ? (*database)->write([&](Transaction& sql) { change(Accounts(sql)); })
                             : database.error());
}

ExitCode withPassword(const Invocation& call,
                      const std::function<void(Accounts&, const PasswordHash&)>& change) {
    if (!call.parser.isSet(u"password-stdin"_s)) {
        return fail(Message::tr("Pass --password-stdin, and give the password on standard input."),
                    ExitCode::Usage);
    }
    const auto password = readPasswordLine();
    const auto hash = password ? hashPassword(*password) : password.error();
    return hash ? changeAccounts(call, [&](Accounts accounts) { change(accounts, *hash); })
                : fail(hash.error().message);
}

ExitCode printUsers(const Invocation& call,
                    const std::function<QString(Transaction&, const User&)>& describe) {
    const StoragePlace place = call.storage();
    const Status exists = place.dialect() == Dialect::Sqlite ? requireFile(place) : Done{};
    const auto database = exists ? openStorage(place) : exists.error();
    if (!database) {
        return fail(database.error().message);
    }
    const auto lines = (*database)->read([&](Transaction& sql) {
        QString text;
        for (const User& user : Accounts(sql).users()) {
            text += describe(sql, user) + u'\n';
        }
        return text;
    });
    return lines ? print(lines->toUtf8()) : fail(lines.error().message);
}

} // namespace

ExitCode addUser(const Invocation& call) {
    const QString wanted = call.setting(u"quota"_s);
    const auto quota = wanted.isEmpty() && !call.parser.isSet(u"quota"_s) ? QuotaBytes() : parseQuota(wanted);
    if (!quota) {
        return fail(quota.error().message, ExitCode::Usage);
    }
    return withPassword(call, [&](Accounts& accounts, const PasswordHash& hash) {
        accounts.addUser(call.operands[0], hash);
        accounts.setQuota(call.operands[0], *quota);
    });
}

ExitCode changePassword(const Invocation& call) {
    return withPassword(call, [&](Accounts& accounts, const PasswordHash& hash) {
        accounts.setPassword(call.operands[0], hash);
    });
}

ExitCode changeQuota(const Invocation& call) {
    const auto quota = parseQuota(call.operands[1]);
    if (!quota) {
        return fail(quota.error().message, ExitCode::Usage);
    }
    return changeAccounts(call, [&](Accounts accounts) { accounts.setQuota(call.operands[0], *quota); });
}

ExitCode removeUser(const Invocation& call) {
    return changeAccounts(call, [&](Accounts accounts) { accounts.removeUser(call.operands[0]); });
}

ExitCode listUsers(const Invocation& call) {
    return printUsers(call, [](Transaction& /*sql*/, const User& user) { return user.name; });
}

ExitCode listUsage(const Invocation& call) {
    return printUsers(call, [](Transaction& sql, const User& user) {
        const auto size = [](qint64 bytes) {
            return QLocale::c().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
        };
        const Usage usage = Quota(sql, user.id).usage();
        return QStringList{user.name, size(usage.used), usage.quota ? size(*usage.quota) : u"none"_s,
                           QString::number(Accounts(sql).sessions(user.id).size())}
            .join(u'\t');
    });
}

} // namespace satchel::server
