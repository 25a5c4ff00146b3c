#pragma once

#include "sync/server/storage/storage.h"
#include "sync/support/command_line.h"

namespace satchel::server {

// One run of a command.
struct Invocation {
    const QCommandLineParser& parser;
    const QStringList& operands;

    // From the flag --like-this, or else from the variable SATCHEL_LIKE_THIS.
    QString setting(const QString& name) const;
    StoragePlace storage() const;
};

QString variableFor(const QString& option);
[[nodiscard]] ExitCode exitWith(const Status& status);

ExitCode runServer(const Invocation& call);

ExitCode addUser(const Invocation& call);
ExitCode changePassword(const Invocation& call);
ExitCode changeQuota(const Invocation& call);
ExitCode removeUser(const Invocation& call);
ExitCode listUsers(const Invocation& call);
ExitCode listUsage(const Invocation& call);

} // namespace satchel::server
