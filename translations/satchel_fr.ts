<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Commands</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConflictWords</name>
    <message>
        <source>&amp;Delete It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On every device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the trash, unedited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, as separate notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, keep only theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, keep only mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep &amp;Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was deleted here, and changed on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was changed here, and deleted on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was merged with changes from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has two versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As separate notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop mine, keep theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine replaces theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search All Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pinned Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Satchel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satchel %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you typed is never lost. Free software under the MIT licence, built with Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a &amp;Command…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>The notes on this device belong to %1 at %2. Signing in to another account copies all of them to it, with any changes that are still waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With http, anyone on the network can read your password and your notes. Use https if the server offers it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This profile is not signed in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) on this device have not reached the server.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Signed out, but this device&apos;s token may still be valid. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This profile has no server yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use the sign-in file %1: %2. Check it, or sign in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system keychain is locked, or no longer holds this device&apos;s sign-in. Unlock it and try again, or sign in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system keychain is missing or locked (%1). Start or unlock it, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system keychain did not answer. Unlock it, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not the address of a Satchel server. It should look like https://notes.example.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the user name and password apart from the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings cannot be saved to %1. Check that the disk has free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 rounds, until %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass --user NAME and --password-stdin, and give the password on standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--secrets takes “keychain” or “file”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--trust-certificate takes a SHA-256 fingerprint of 64 hexadecimal digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answers, and this device is signed in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no attachment with the id “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note “%1” has no conflict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  %2 (also changed on %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of --mine, --theirs and --merged FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Both sides changed the same words in %n place(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text from %1 is too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text from %1 is not UTF-8. Convert it to UTF-8, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“satchel-cli recover” sets it aside and restores the newest backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or sign in with --secrets file, to keep the token in a file that only you can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a network that you trust, pass --allow-plain-http.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If so, sign in with --trust-certificate and that fingerprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass --copy-notes to do that, or use another --profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “sync” first, or pass --keep-unsent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--profile needs the name of a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it, the first line serves as the title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as Work/Plans; it is made if it is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May be given several times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the trash instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most so many notes; 50 unless told</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user name on the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the password as one line of standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the token in the “keychain” (the default) or a “file”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What other devices call this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow http to another machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust this one certificate for the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep running, and sync every change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow a change of account, which receives all the notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign out although changes are waiting; they are kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this device&apos;s version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the other version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the body from a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads, writes and syncs Satchel&apos;s notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the notes in this folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a note from standard input, and print its id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace a note&apos;s body from standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a note&apos;s body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the notes, newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find notes, best first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a note to the trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a note out of the trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a file to a note, and a link to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an attachment to a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List a note&apos;s versions, newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a version from the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to a Satchel server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign out; the notes stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the connection, and name the fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send and receive changes now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how sync stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End a conflict or a rejection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the merge of two versions of a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a damaged database aside, and restore the newest backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--limit needs a whole number above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not syncing. Use “login” to sync this profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed out. Use “login” to sign in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sync failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are conflicts. See “conflicts” and “resolve”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some notes cannot be synced. Edit them, or see “resolve”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting to sync.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account: %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting: %1, conflicts: %2, rejected: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attachments yet to arrive: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work Offline is on, so only “sync” without --watch syncs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected: %1 “%2”: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no sound backup, so the profile is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup of %1 was restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damaged database is kept in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder. Attach the files in it, or an archive of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This attachment has not reached this device yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This attachment is damaged on this device. If it was synced, Satchel fetches it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a tag or a notebook can hold at most 100 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no note with the id “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note can hold at most 16 MiB of text. Split it into several notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A title can hold at most 1,000 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That version is not in the note&apos;s history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That version holds no text to restore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note has a conflict. Resolve that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notebooks can be nested at most 64 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A notebook cannot be moved into itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A notebook needs a name, and one without a slash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That notebook no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot change %1. Check that the disk has free space, and that no other program is using it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Satchel process is using these notes. End it, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database is not damaged, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today&apos;s backup failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history could not be thinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused attachments could not be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting at login cannot be changed, because %1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server keeps answering that this device&apos;s changes are out of date. A proxy may be altering the requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attachment on this device is damaged, so it was not sent. Attach the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attachment arrived damaged. Satchel will fetch it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no server named %1. Check the address and your connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing answers at %1. Check the address, and that the server is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check your connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 closed the connection before it had answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made. Check its certificate, and that it serves https. (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check your connection. (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of %1 is not the one that you trusted (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be verified (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent. Trust it only if whoever runs the server confirms this SHA-256 fingerprint:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s reply was incomplete, or not a Satchel server&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has signed this device out. Sign in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has lost changes that it had confirmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answered %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request was redirected (%1). Sign in to the network if it asks for that, or check the server&apos;s address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server, or a proxy on the way, answered with error %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A web page answered instead of the Satchel server (%1). Sign in to the network if it asks for that, or check the server&apos;s address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the server, or a proxy on the way, accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attachments travel in parts of 1 MB, which the server, or a proxy on the way, refuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A web page answers at this address, not a Satchel server. If the network has a login page, sign in there with a browser; otherwise check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something answers at this address, but it is not a Satchel server. Check the address, with its port and path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user name or password is wrong. Check both, or ask whoever runs the server to reset the password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s reply held no token. Check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answers, but this device is not signed in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attachment can hold at most 200 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s version cannot be read, so there is nothing to go back to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version on the server cannot be read. It may be damaged, encrypted, or from a newer Satchel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending your edit again would replace it on every device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database is damaged: the text of %1 cannot be read. Restore the profile from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 [options] COMMAND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this help, or the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no option --%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes no arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected: %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the password on standard input, as one line of UTF-8 of 1 to 1024 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to %1. Check that the drive is connected and that you have permission to write there, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database, and was left as it is. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database %1 is damaged, and was left as it is. Restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database %1 belongs to a newer version of Satchel, and was left as it is. Update Satchel to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds %1 reported an error. Check that it is connected and has free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is keeping %1 locked. Close it, or try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database %1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a file, not a folder. Choose a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route to the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A login page is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untrusted certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a Satchel server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n change(s) waiting</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Synced just now</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Synced %n minute(s) ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Last synced: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working offline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused while metered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keychain unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s) to resolve</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) cannot be synced</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attachment(s) not synced yet</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) waiting</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attachment(s) to arrive</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your notes are saved on this device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted data %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pasted picture cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes that are never lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the notes in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sync without opening the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>Date formats, for this year and for others</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::AccountActions</name>
    <message>
        <source>Sync &amp;Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work &amp;Offline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Activity…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chec&amp;k Connection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause on a &amp;Metered Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Running in the &amp;Tray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at &amp;Login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign &amp;In…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign O&amp;ut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This desktop has no tray, so closing the window still quits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed out. Your notes stay on this device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is waiting can be sent first. Or it can stay here, to be sent when you sign in to this account again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send, Then Sign Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep It Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes are safe here, but have not synced. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::ActivityDialog</name>
    <message>
        <source>Conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will be retried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sync &amp;Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Send Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sync Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes that are waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy for a Bug &amp;Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no note text, title or password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard this device&apos;s change?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note goes back to the server&apos;s version, or to the trash if the server has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next try is at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deleted or unreadable note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit and Resend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the connection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answers, and this device is signed in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust It</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::Application</name>
    <message>
        <source>There is no backup yet. Satchel can set the damaged file aside and start empty. Notes that were synced return when you sign in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satchel can set the damaged file aside and restore the backup of %1. What was synced since then returns from the server; other changes stay in the damaged file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database of your notes is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satchel cannot open your notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the Backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup of %1 was restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no sound backup, so Satchel starts empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damaged database is kept in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::AttachActions</name>
    <message>
        <source>&amp;Attach Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attaching… %1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::AttachmentActions</name>
    <message>
        <source>&amp;Open Attachment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Attachment As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of this kind can be a program. Open it only if you trust where it came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program could open that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Attachment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::AttachmentTiles</name>
    <message>
        <source>Waiting to arrive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Damaged, or too large to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::ComparisonView</name>
    <message>
        <source>Title: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notebook: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note was deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::ConflictActions</name>
    <message>
        <source>Resolve &amp;Conflicts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review Merge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Al&amp;ways Ask Me Before Merging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review or undo the merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged with changes from another device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged with changes from %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::ConflictDialog</name>
    <message>
        <source>Show the &amp;original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your choice is saved, but the note has also changed in another way. Choose once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note has changed again. What you choose here is merged with that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This conflict has been resolved elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop what you typed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you typed in the result is kept only if you merge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop It</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::ConflictPage</name>
    <message>
        <source>This device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before both changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::EditorPane</name>
    <message>
        <source>Note title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::FieldChoice</name>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use mine: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use theirs: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::FilingActions</name>
    <message>
        <source>&amp;Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move to Notebook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Ta&amp;g…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tag was removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) tagged.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) pinned.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) moved.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed under All notes alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::FilingBar</name>
    <message>
        <source>Move to another notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this tag</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::FindBar</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find and R&amp;eplace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::FormatActions</name>
    <message>
        <source>&amp;Bold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Strikethrough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading &amp;%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make or Tick a &amp;Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I&amp;ndent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Outdent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::HistoryActions</name>
    <message>
        <source>&amp;History…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the &amp;Library to a Moment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earlier version was restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The library was restored, with %n change(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::HistoryDialog</name>
    <message>
        <source>Merged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 merged two versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 kept its version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 discarded its version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 restored a version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore This Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History of this note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier versions will appear here as you change the note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is how the note is now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you restore it, the present version stays in the history.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::LibraryActions</name>
    <message>
        <source>Only some of the notes were changed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::MainWindow</name>
    <message>
        <source>Your latest text is not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit and Lose It</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::NavigationActions</name>
    <message>
        <source>&amp;Open Note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow &amp;Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a note with this title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a note by its title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program could open that link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file from outside Satchel?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file can be a program. Open it only if you trust this link: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satchel opens only links to the web, to mail and to files.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::NoteActions</name>
    <message>
        <source>&amp;New Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore from Trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore &amp;All from Trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Empty Trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) restored.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) moved to the trash.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) deleted.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This note was also changed on %1. Both versions are kept until you choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note is safe here, but cannot be synced. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note is in the trash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note was deleted on another device. Typing in it brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your latest text is not saved yet; Satchel keeps it and keeps trying. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::NoteEditor</name>
    <message>
        <source>Note text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start typing. Everything is saved as you go.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::NoteListModel</name>
    <message>
        <source>New note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged with changes from another device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting to sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed on two devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be synced</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::NoteListPane</name>
    <message>
        <source>Sort by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words, &quot;a phrase&quot;, -without, tag:name, notebook:name, title:word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty Trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Search in all notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was found.
Try fewer or shorter words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trash is empty.
Notes that you delete wait here until you empty it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is pinned.
Drag a note here to keep it at the top of every list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This notebook is empty.
Drag notes onto it, or press %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No notes yet.
Start typing, or press %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::OutlinePane</name>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links to this note</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Start a line with # to make a heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet. Type [[ in another note to link here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::PreviewActions</name>
    <message>
        <source>&amp;Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview &amp;Beside the Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::PreviewPane</name>
    <message>
        <source>This note is long, so only its beginning is shown here. Printing and PDF take all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::PrintActions</name>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note could not be printed. Check the printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::ProgressBanner</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::RenderedNote</name>
    <message>
        <source>%1 (waiting to arrive)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::RestoreLibraryDialog</name>
    <message>
        <source>Goes back to how it was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to the trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays: it has a conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays: no version that old here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the library to a moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moment to go back to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <extracomment>The format of a date and time that the user types</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 &amp;Minutes Ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An &amp;Hour Ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;Day Ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;Week Ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for changes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notebook “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has changed since then. Choose an earlier moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n change(s). Restoring syncs like any edit, and you can undo it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>After restoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::ResultPane</name>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use &amp;both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n overlap(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>As it was merged. You can edit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to merge. You can edit it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use m&amp;ine: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use &amp;theirs: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::SettingsDialog</name>
    <message>
        <source>Same as the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the system&apos;s language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as the interface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Satchel next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note &amp;font</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;pelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::ShelfActions</name>
    <message>
        <source>New Note&amp;book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Notebook &amp;Inside…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mo&amp;ve Notebook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rena&amp;me Tag…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rena&amp;me Notebook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Tag from All Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside no other notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Move the notebook into</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The notebook was deleted, and %n note(s) moved to the trash.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The tag was removed from %n note(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag was renamed in %n note(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Sidebar</name>
    <message>
        <source>All notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notebooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections, notebooks and tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::SignInDialog</name>
    <message>
        <source>I trust this network: use http anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fingerprint is right: trust this certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy all my notes to this account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the sign-in in a file that only I can read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes on this device and those in your account will be kept together, on all your devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server &amp;address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of this &amp;device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing In…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::Spelling</name>
    <message>
        <source>Add to My &amp;Words</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::Tray</name>
    <message>
        <source>&amp;Open Satchel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sync &amp;Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satchel: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) not synced yet</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your notes are safe on this device. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>satchel::ViewActions</name>
    <message>
        <source>&amp;Outline and Links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Focus Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last &amp;Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last C&amp;reated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
