#pragma once

#include "app/cli/invocation.h"

namespace satchel::cli {

ExitCode newNote(const Invocation& call);
ExitCode writeNote(const Invocation& call);
ExitCode editNote(const Invocation& call);
ExitCode showNote(const Invocation& call);
ExitCode listNotes(const Invocation& call);
ExitCode searchNotes(const Invocation& call);
ExitCode deleteNote(const Invocation& call);
ExitCode restoreNote(const Invocation& call);
ExitCode listLinks(const Invocation& call);

ExitCode eraseNote(const Invocation& call);
ExitCode lockNote(const Invocation& call);
ExitCode unlockNote(const Invocation& call);
ExitCode lockNotebook(const Invocation& call);
ExitCode unlockNotebook(const Invocation& call);
ExitCode setLockPassphrase(const Invocation& call);
ExitCode showLockRecoveryKey(const Invocation& call);

ExitCode openDailyNote(const Invocation& call);
ExitCode listTasks(const Invocation& call);

ExitCode listNotebooks(const Invocation& call);
ExitCode renameNotebook(const Invocation& call);

ExitCode attachFile(const Invocation& call);
ExitCode saveAttachment(const Invocation& call);

ExitCode importPath(const Invocation& call);
ExitCode takeImportBack(const Invocation& call);
ExitCode exportFolder(const Invocation& call);
ExitCode exportOneNote(const Invocation& call);
ExitCode restoreProperties(const Invocation& call);

ExitCode linkLibraryFolder(const Invocation& call);
ExitCode syncLibraryFolder(const Invocation& call);
ExitCode unlinkLibraryFolder(const Invocation& call);

ExitCode login(const Invocation& call);
ExitCode inviteDevice(const Invocation& call);
ExitCode joinWithCode(const Invocation& call);
ExitCode loginToProxy(const Invocation& call);
ExitCode chooseFetching(const Invocation& call);
ExitCode logout(const Invocation& call);
ExitCode checkConnection(const Invocation& call);
ExitCode listDevices(const Invocation& call);
ExitCode signOutDevice(const Invocation& call);

ExitCode enableEncryption(const Invocation& call);
ExitCode unlockEncryption(const Invocation& call);
ExitCode changePassphrase(const Invocation& call);
ExitCode replaceKey(const Invocation& call);
ExitCode showRecoveryKey(const Invocation& call);

ExitCode syncNow(const Invocation& call);
ExitCode showStatus(const Invocation& call);

ExitCode listConflicts(const Invocation& call);
ExitCode resolve(const Invocation& call);
// Not an Invocation, since it needs no profile.
ExitCode mergeFiles(const QCommandLineParser& parser, const QStringList& operands);

ExitCode listHistory(const Invocation& call);
ExitCode revertNote(const Invocation& call);

} // namespace satchel::cli
