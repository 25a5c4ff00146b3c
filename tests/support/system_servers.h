#pragma once

#include "tests/support/processes.h"

namespace satchel::test {

// What tests need to run the system's own servers on loopback.
QString findProgram(const QString& name);
quint16 freePort();
bool isListening(quint16 port);
bool isRoot(const QString& ownFolder);
// Started by root, a server works as another user, who needs a way to a folder of its own in this one.
void makeFolderFor(const QString& user, const QTemporaryDir& parent, const QString& name);

} // namespace satchel::test
