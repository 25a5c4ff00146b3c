#pragma once

#include "app/cli/invocation.h"

namespace satchel::cli {

// These take no Invocation, since they have to work when the store does not open.
ExitCode backUp(const QCommandLineParser& parser, const QStringList& operands);
ExitCode showBackups(const QCommandLineParser& parser, const QStringList& operands);
ExitCode stopBackups(const QCommandLineParser& parser, const QStringList& operands);
ExitCode recover(const QCommandLineParser& parser, const QStringList& operands);

} // namespace satchel::cli
