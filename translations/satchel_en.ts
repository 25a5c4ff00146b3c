<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Message</name>
    <message numerus="yes">
        <source>%Ln change(s) on this device have not reached the server.</source>
        <translation>
            <numerusform>%Ln change on this device has not reached the server.</numerusform>
            <numerusform>%Ln changes on this device have not reached the server.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln change(s) waiting</source>
        <translation>
            <numerusform>%1 · %Ln change waiting</numerusform>
            <numerusform>%1 · %Ln changes waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Synced %Ln minute(s) ago</source>
        <translation>
            <numerusform>Synced %Ln minute ago</numerusform>
            <numerusform>Synced %Ln minutes ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) to resolve</source>
        <translation>
            <numerusform>%Ln conflict to resolve</numerusform>
            <numerusform>%Ln conflicts to resolve</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) cannot be synced</source>
        <translation>
            <numerusform>%Ln note cannot be synced</numerusform>
            <numerusform>%Ln notes cannot be synced</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) waiting</source>
        <translation>
            <numerusform>%Ln change waiting</numerusform>
            <numerusform>%Ln changes waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both sides changed the same words in %Ln place(s).</source>
        <translation>
            <numerusform>Both sides changed the same words in %Ln place.</numerusform>
            <numerusform>Both sides changed the same words in %Ln places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) not synced yet</source>
        <translation>
            <numerusform>%Ln attachment not synced yet</numerusform>
            <numerusform>%Ln attachments not synced yet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) to arrive</source>
        <translation>
            <numerusform>%Ln attachment to arrive</numerusform>
            <numerusform>%Ln attachments to arrive</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There were %Ln problem(s).</source>
        <translation>
            <numerusform>There was %Ln problem.</numerusform>
            <numerusform>There were %Ln problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln note(s).</source>
        <translation>
            <numerusform>Imported %Ln note.</numerusform>
            <numerusform>Imported %Ln notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln note(s) that you have already.</source>
        <translation>
            <numerusform>Skipped %Ln note that you have already.</numerusform>
            <numerusform>Skipped %Ln notes that you have already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln note(s) that could not be read.</source>
        <translation>
            <numerusform>Skipped %Ln note that could not be read.</numerusform>
            <numerusform>Skipped %Ln notes that could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln imported note(s).</source>
        <translation>
            <numerusform>Removed %Ln imported note.</numerusform>
            <numerusform>Removed %Ln imported notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln note(s) that you have changed since.</source>
        <translation>
            <numerusform>Kept %Ln note that you have changed since.</numerusform>
            <numerusform>Kept %Ln notes that you have changed since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln note(s).</source>
        <translation>
            <numerusform>Exported %Ln note.</numerusform>
            <numerusform>Exported %Ln notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes to %Ln note(s) wait for an earlier file to arrive.</source>
        <translation>
            <numerusform>Changes to %Ln note wait for an earlier file to arrive.</numerusform>
            <numerusform>Changes to %Ln notes wait for an earlier file to arrive.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many sign-ins have failed. Try again in %Ln minute(s).</source>
        <translation>
            <numerusform>Too many sign-ins have failed. Try again in %Ln minute.</numerusform>
            <numerusform>Too many sign-ins have failed. Try again in %Ln minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Syncing · %Ln change(s) received</source>
        <translation>
            <numerusform>Syncing · %Ln change received</numerusform>
            <numerusform>Syncing · %Ln changes received</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Syncing · %Ln change(s) to send</source>
        <translation>
            <numerusform>Syncing · %Ln change to send</numerusform>
            <numerusform>Syncing · %Ln changes to send</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::FilingActions</name>
    <message numerus="yes">
        <source>%Ln note(s) tagged.</source>
        <translation>
            <numerusform>%Ln note tagged.</numerusform>
            <numerusform>%Ln notes tagged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) pinned.</source>
        <translation>
            <numerusform>%Ln note pinned.</numerusform>
            <numerusform>%Ln notes pinned.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) moved.</source>
        <translation>
            <numerusform>%Ln note moved.</numerusform>
            <numerusform>%Ln notes moved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::FindBar</name>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln replaced</numerusform>
            <numerusform>%Ln replaced</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::HistoryActions</name>
    <message numerus="yes">
        <source>The library was restored, with %Ln change(s).</source>
        <translation>
            <numerusform>The library was restored, with %Ln change.</numerusform>
            <numerusform>The library was restored, with %Ln changes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::NoteActions</name>
    <message numerus="yes">
        <source>%Ln note(s) deleted.</source>
        <translation>
            <numerusform>%Ln note deleted.</numerusform>
            <numerusform>%Ln notes deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) restored.</source>
        <translation>
            <numerusform>%Ln note restored.</numerusform>
            <numerusform>%Ln notes restored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>%Ln note moved to the trash.</numerusform>
            <numerusform>%Ln notes moved to the trash.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::NoteListPane</name>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln selected</numerusform>
            <numerusform>%Ln selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::OutlinePane</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::RestoreLibraryDialog</name>
    <message numerus="yes">
        <source>%Ln change(s). Restoring syncs like any edit, and you can undo it.</source>
        <translation>
            <numerusform>%Ln change. Restoring syncs like any edit, and you can undo it.</numerusform>
            <numerusform>%Ln changes. Restoring syncs like any edit, and you can undo it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ResultPane</name>
    <message numerus="yes">
        <source>%Ln overlap(s) left</source>
        <translation>
            <numerusform>%Ln overlap left</numerusform>
            <numerusform>%Ln overlaps left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ShelfActions</name>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The notebook was deleted, and %Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>The notebook was deleted, and %Ln note moved to the trash.</numerusform>
            <numerusform>The notebook was deleted, and %Ln notes moved to the trash.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag was removed from %Ln note(s).</source>
        <translation>
            <numerusform>The tag was removed from %Ln note.</numerusform>
            <numerusform>The tag was removed from %Ln notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag was renamed in %Ln note(s).</source>
        <translation>
            <numerusform>The tag was renamed in %Ln note.</numerusform>
            <numerusform>The tag was renamed in %Ln notes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Sidebar</name>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Tray</name>
    <message numerus="yes">
        <source>%Ln change(s) not synced yet</source>
        <translation>
            <numerusform>%Ln change not synced yet</numerusform>
            <numerusform>%Ln changes not synced yet</numerusform>
        </translation>
    </message>
</context>
</TS>
