#include "app/cli/backup_commands.h"
#include "app/cli/commands.h"
#include "app/profile/translations.h"

namespace satchel::cli {
namespace {

Command command(const QString& name, const QStringList& operands, const QStringList& options,
                const QString& summary, Action action) {
    return {name, operands, options, summary, std::bind_front(invoke, action)};
}

QList<QCommandLineOption> commandOptions() {
    return {
        {u"title"_s, Message::tr("Without it, the first line serves as the title"), u"TEXT"_s},
        {u"notebook"_s,
         Message::tr("Such as Work/Plans; “new”, “edit” and “import” make it if it is missing"), u"PATH"_s},
        {u"tag"_s, Message::tr("May be given several times"), u"TAG"_s},
        {u"add-tag"_s, Message::tr("Add this tag; may be given several times"), u"TAG"_s},
        {u"remove-tag"_s, Message::tr("Remove this tag; may be given several times"), u"TAG"_s},
        {u"pin"_s, Message::tr("Pin the note")},
        {u"unpin"_s, Message::tr("Unpin the note")},
        {u"trash"_s, Message::tr("List the trash instead")},
        {u"date"_s, Message::tr("Another day than today"), u"YYYY-MM-DD"_s},
        {u"append"_s, Message::tr("Add standard input to the note's end")},
        {u"done"_s, Message::tr("List the tasks that are done instead")},
        {u"preview"_s, Message::tr("Say what would be imported, and change nothing")},
        {u"heading-titles"_s, Message::tr("Take the titles of Markdown files from their first headings")},
        {u"encoding"_s, Message::tr("Of names and texts that are not Unicode, such as cp850 or gbk"),
         u"NAME"_s},
        {u"trash-missing"_s, Message::tr("Move the notes of all missing files to the trash")},
        {u"write-missing"_s, Message::tr("Write all missing files again")},
        {u"with-filing"_s, Message::tr("Also restore the notebook, tags and pin")},
        {u"limit"_s, Message::tr("At most so many notes; 50 unless told"), u"N"_s, u"50"_s},
        {u"user"_s, Message::tr("The user name on the server"), u"NAME"_s},
        {u"password-stdin"_s, Message::tr("Read the password as one line of standard input")},
        {u"endpoint"_s, Message::tr("The S3 server, if it is not AWS"), u"URL"_s},
        {u"region"_s, Message::tr("The bucket's region; most servers tell it by themselves"), u"REGION"_s},
        {u"secrets"_s, Message::tr("Keep secrets in the “keychain” (the default) or a “file”"), u"PLACE"_s},
        {u"device"_s, Message::tr("What other devices call this one"), u"NAME"_s},
        {u"allow-plain-http"_s, Message::tr("Allow http to another machine")},
        {u"trust-certificate"_s, Message::tr("Trust this one certificate for the server"), u"SHA256"_s},
        {u"accept-plain"_s,
         Message::tr("Take in, once, what the remote holds unencrypted or under a replaced key")},
        {u"watch"_s, Message::tr("Keep running, and sync every change")},
        {u"resend"_s, Message::tr("Send everything again to a folder that was wiped")},
        {u"copy-notes"_s, Message::tr("Allow a change of account, which receives all the notes")},
        {u"leave-attachments"_s, Message::tr("Move without the attachments that were never fetched")},
        {u"keep-unsent"_s, Message::tr("Sign out although changes are waiting; they are kept")},
        {u"mine"_s, Message::tr("Keep this device's version")},
        {u"theirs"_s, Message::tr("Keep the other version")},
        {u"merged"_s, Message::tr("Take the body from a file"), u"FILE"_s},
        {u"daily"_s, Message::tr("Also back up to this folder every day from now on")},
        {u"anew"_s, Message::tr("Begin anew in a folder whose earlier backups are gone")},
        {u"from"_s, Message::tr("The folder that holds the backups"), u"DIR"_s},
        {u"number"_s, Message::tr("Restore this backup, and not the newest"), u"N"_s},
    };
}

std::vector<Command> noteCommands() {
    const QString id = u"ID"_s;
    return {
        command(u"new"_s, {}, {u"title"_s, u"notebook"_s, u"tag"_s},
                Message::tr("Make a note from standard input, and print its id"), newNote),
        command(u"write"_s, {id}, {}, Message::tr("Replace a note's body from standard input"), writeNote),
        command(u"edit"_s, {id},
                {u"title"_s, u"notebook"_s, u"add-tag"_s, u"remove-tag"_s, u"pin"_s, u"unpin"_s},
                Message::tr("Change a note's title, notebook, tags or pin"), editNote),
        command(u"show"_s, {id}, {}, Message::tr("Print a note's body"), showNote),
        command(u"list"_s, {}, {u"trash"_s}, Message::tr("List the notes, newest first"), listNotes),
        command(u"search"_s, {u"QUERY"_s}, {u"limit"_s}, Message::tr("Find notes, best first"), searchNotes),
        command(u"daily"_s, {}, {u"date"_s, u"append"_s},
                Message::tr("Make the day's note if need be, and print its id"), openDailyNote),
        command(u"tasks"_s, {}, {u"done"_s}, Message::tr("List the open tasks, by due date"), listTasks),
        command(u"delete"_s, {id}, {}, Message::tr("Move a note to the trash"), deleteNote),
        command(u"restore"_s, {id}, {}, Message::tr("Take a note out of the trash"), restoreNote),
        command(u"erase"_s, {id}, {}, Message::tr("Remove a note in the trash for good, with its history"),
                eraseNote),
        command(u"links"_s, {id}, {}, Message::tr("List the links from a note, and to it"), listLinks),
        command(u"notebooks"_s, {}, {}, Message::tr("List the notebooks"), listNotebooks),
        command(u"rename-notebook"_s, {u"PATH"_s, u"NEWPATH"_s}, {}, Message::tr("Rename or move a notebook"),
                renameNotebook),
        command(u"attach"_s, {id, u"FILE"_s}, {}, Message::tr("Add a file to a note, and a link to it"),
                attachFile),
        command(u"save-attachment"_s, {u"ATTACHMENT"_s, u"FILE"_s}, {},
                Message::tr("Write an attachment to a file"), saveAttachment),
        command(u"history"_s, {id}, {}, Message::tr("List a note's versions, newest first"), listHistory),
        command(u"revert"_s, {id, u"REVISION"_s}, {u"with-filing"_s},
                Message::tr("Restore a version from the history"), revertNote),
    };
}

std::vector<Command> lockCommands() {
    const QStringList typed{u"password-stdin"_s};
    return {
        command(u"lock"_s, {u"ID"_s}, typed, Message::tr("Lock a note; the first lock sets the passphrase"),
                lockNote),
        command(u"unlock"_s, {u"ID"_s}, typed, Message::tr("Make a locked note an ordinary one again"),
                unlockNote),
        command(u"lock-notebook"_s, {u"PATH"_s}, typed,
                Message::tr("Lock a notebook, with all that is or comes in it"), lockNotebook),
        command(u"unlock-notebook"_s, {u"PATH"_s}, typed,
                Message::tr("Remove the lock of a notebook and its notes"), unlockNotebook),
        command(u"locks passphrase"_s, {}, typed, Message::tr("Set a new passphrase for locked notes"),
                setLockPassphrase),
        command(u"locks recovery-key"_s, {}, {}, Message::tr("Print the recovery key for locked notes"),
                showLockRecoveryKey),
    };
}

std::vector<Command> fileCommands() {
    const QString id = u"ID"_s;
    return {
        command(u"import"_s, {u"PATH"_s}, {u"notebook"_s, u"preview"_s, u"heading-titles"_s, u"encoding"_s},
                Message::tr("Import a file, an archive or a folder"), importPath),
        command(u"undo-import"_s, {u"IMPORT"_s}, {},
                Message::tr("Remove the notes of an import, unless they were changed"), takeImportBack),
        command(u"export"_s, {u"DIR"_s}, {u"notebook"_s}, Message::tr("Write the notes as Markdown files"),
                exportFolder),
        command(u"export-note"_s, {id, u"FILE"_s}, {},
                Message::tr("Write one note as Markdown, or as HTML if the name ends in .html"),
                exportOneNote),
        command(u"restore-properties"_s, {}, {},
                Message::tr("Move the properties that an earlier import put below notes to their tops"),
                restoreProperties),
        command(u"folder link"_s, {u"DIR"_s}, {},
                Message::tr("Keep the notes and a folder of Markdown files equal"), linkLibraryFolder),
        command(u"folder sync"_s, {}, {u"trash-missing"_s, u"write-missing"_s},
                Message::tr("Read and write the changes of the linked folder now"), syncLibraryFolder),
        command(u"folder unlink"_s, {}, {}, Message::tr("End that; the notes and the files stay"),
                unlinkLibraryFolder),
    };
}

std::vector<Command> syncCommands() {
    const QString id = u"ID"_s;
    return {
        command(
            u"login"_s, {u"URL"_s},
            {u"user"_s, u"password-stdin"_s, u"secrets"_s, u"device"_s, u"allow-plain-http"_s,
             u"trust-certificate"_s, u"copy-notes"_s, u"leave-attachments"_s, u"endpoint"_s, u"region"_s},
            Message::tr(
                "Sync with a Satchel server (https://), WebDAV (davs://), S3 (s3://) or a folder (file://)"),
            login),
        command(u"invite"_s, {}, {}, Message::tr("Print a code that lets one more device in"), inviteDevice),
        command(u"join"_s, {},
                {u"secrets"_s, u"device"_s, u"allow-plain-http"_s, u"copy-notes"_s, u"leave-attachments"_s},
                Message::tr("Sign in with such a code, from standard input"), joinWithCode),
        command(u"proxy-login"_s, {u"HOST:PORT"_s}, {u"user"_s, u"password-stdin"_s, u"secrets"_s},
                Message::tr("Keep the password that the system's proxy asks for"), loginToProxy),
        command(u"fetch-attachments"_s, {u"WHEN"_s}, {},
                Message::tr("Fetch attachments “at-once”, or only “when-opened”"), chooseFetching),
        command(u"logout"_s, {}, {u"keep-unsent"_s}, Message::tr("Sign out; the notes stay"), logout),
        command(u"devices"_s, {}, {}, Message::tr("List the devices that are signed in to the server"),
                listDevices),
        command(u"logout-device"_s, {u"DEVICE"_s}, {}, Message::tr("Sign out another device"), signOutDevice),
        command(u"check"_s, {}, {}, Message::tr("Check the connection, and name the fault"), checkConnection),
        command(u"encryption enable"_s, {}, {u"password-stdin"_s, u"secrets"_s},
                Message::tr("Encrypt all that is synced, and print the recovery key"), enableEncryption),
        command(u"encryption unlock"_s, {}, {u"password-stdin"_s, u"secrets"_s, u"accept-plain"_s},
                Message::tr("Give this device the passphrase, or the recovery key"), unlockEncryption),
        command(u"encryption passphrase"_s, {}, {u"password-stdin"_s}, Message::tr("Set a new passphrase"),
                changePassphrase),
        command(u"encryption rotate"_s, {}, {u"password-stdin"_s, u"secrets"_s},
                Message::tr("Replace the key under a new passphrase, and print the recovery key"),
                replaceKey),
        command(u"encryption recovery-key"_s, {}, {}, Message::tr("Print the recovery key"), showRecoveryKey),
        command(u"sync"_s, {}, {u"watch"_s, u"resend"_s}, Message::tr("Send and receive changes now"),
                syncNow),
        command(u"status"_s, {}, {}, Message::tr("Say how sync stands"), showStatus),
        command(u"conflicts"_s, {}, {}, Message::tr("List the conflicts"), listConflicts),
        command(u"resolve"_s, {id}, {u"mine"_s, u"theirs"_s, u"merged"_s},
                Message::tr("End a conflict or a rejection"), resolve),
        {u"merge-file"_s,
         {u"BASE"_s, u"MINE"_s, u"THEIRS"_s},
         {},
         Message::tr("Print the merge of two versions of a file"),
         mergeFiles},
    };
}

std::vector<Command> backupCommands() {
    return {
        {u"backup"_s,
         {u"DIR"_s},
         {u"daily"_s, u"anew"_s},
         Message::tr("Back up the notes, history and attachments to a folder"),
         backUp},
        {u"backups"_s, {}, {u"from"_s}, Message::tr("List the backups, newest first"), showBackups},
        {u"stop-backups"_s, {}, {}, Message::tr("Stop the daily backups to a folder"), stopBackups},
        {u"recover"_s,
         {},
         {u"from"_s, u"number"_s},
         Message::tr("Set a damaged database aside, and restore the newest backup"),
         recover},
    };
}

Program program() {
    std::vector<Command> commands = noteCommands();
    std::ranges::copy(lockCommands(), std::back_inserter(commands));
    std::ranges::copy(fileCommands(), std::back_inserter(commands));
    std::ranges::copy(syncCommands(), std::back_inserter(commands));
    std::ranges::copy(backupCommands(), std::back_inserter(commands));
    return {.summary = Message::tr("Reads, writes and syncs Satchel's notes."),
            .commonOptions = {{u"profile"_s, Message::tr("Use the notes in this folder"), u"DIR"_s},
                              {u"passphrase-file"_s,
                               Message::tr("Open locked notes with the passphrase in this file"), u"FILE"_s},
                              {u"json"_s, Message::tr("Print one JSON value")}},
            .commandOptions = commandOptions(),
            .commands = commands};
}

} // namespace
} // namespace satchel::cli

int main(int argc, char** argv) {
    using namespace satchel;
    const QCoreApplication application(argc, argv);
    nameApplication(u"satchel-cli"_s);
    installTranslations();
    return static_cast<int>(dispatch(cli::program()));
}
