<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Message</name>
    <message numerus="yes">
        <source>%n change(s) on this device have not reached the server.</source>
        <translation>
            <numerusform>%n change on this device has not reached the server.</numerusform>
            <numerusform>%n changes on this device have not reached the server.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n change(s) waiting</source>
        <translation>
            <numerusform>%1 · %n change waiting</numerusform>
            <numerusform>%1 · %n changes waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Synced %n minute(s) ago</source>
        <translation>
            <numerusform>Synced %n minute ago</numerusform>
            <numerusform>Synced %n minutes ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s) to resolve</source>
        <translation>
            <numerusform>%n conflict to resolve</numerusform>
            <numerusform>%n conflicts to resolve</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) cannot be synced</source>
        <translation>
            <numerusform>%n note cannot be synced</numerusform>
            <numerusform>%n notes cannot be synced</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) waiting</source>
        <translation>
            <numerusform>%n change waiting</numerusform>
            <numerusform>%n changes waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both sides changed the same words in %n place(s).</source>
        <translation>
            <numerusform>Both sides changed the same words in %n place.</numerusform>
            <numerusform>Both sides changed the same words in %n places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attachment(s) not synced yet</source>
        <translation>
            <numerusform>%n attachment not synced yet</numerusform>
            <numerusform>%n attachments not synced yet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attachment(s) to arrive</source>
        <translation>
            <numerusform>%n attachment to arrive</numerusform>
            <numerusform>%n attachments to arrive</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There were %n problem(s).</source>
        <translation>
            <numerusform>There was %n problem.</numerusform>
            <numerusform>There were %n problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n note(s).</source>
        <translation>
            <numerusform>Imported %n note.</numerusform>
            <numerusform>Imported %n notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n note(s) that you have already.</source>
        <translation>
            <numerusform>Skipped %n note that you have already.</numerusform>
            <numerusform>Skipped %n notes that you have already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n note(s) that could not be read.</source>
        <translation>
            <numerusform>Skipped %n note that could not be read.</numerusform>
            <numerusform>Skipped %n notes that could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n imported note(s).</source>
        <translation>
            <numerusform>Removed %n imported note.</numerusform>
            <numerusform>Removed %n imported notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n note(s) that you have changed since.</source>
        <translation>
            <numerusform>Kept %n note that you have changed since.</numerusform>
            <numerusform>Kept %n notes that you have changed since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n note(s).</source>
        <translation>
            <numerusform>Exported %n note.</numerusform>
            <numerusform>Exported %n notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes to %n note(s) wait for an earlier file to arrive.</source>
        <translation>
            <numerusform>Changes to %n note wait for an earlier file to arrive.</numerusform>
            <numerusform>Changes to %n notes wait for an earlier file to arrive.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many sign-ins have failed. Try again in %n minute(s).</source>
        <translation>
            <numerusform>Too many sign-ins have failed. Try again in %n minute.</numerusform>
            <numerusform>Too many sign-ins have failed. Try again in %n minutes.</numerusform>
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
        <source>%n note(s) tagged.</source>
        <translation>
            <numerusform>%n note tagged.</numerusform>
            <numerusform>%n notes tagged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) pinned.</source>
        <translation>
            <numerusform>%n note pinned.</numerusform>
            <numerusform>%n notes pinned.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) moved.</source>
        <translation>
            <numerusform>%n note moved.</numerusform>
            <numerusform>%n notes moved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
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
        <source>The library was restored, with %n change(s).</source>
        <translation>
            <numerusform>The library was restored, with %n change.</numerusform>
            <numerusform>The library was restored, with %n changes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::NoteActions</name>
    <message numerus="yes">
        <source>%n note(s) deleted.</source>
        <translation>
            <numerusform>%n note deleted.</numerusform>
            <numerusform>%n notes deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) restored.</source>
        <translation>
            <numerusform>%n note restored.</numerusform>
            <numerusform>%n notes restored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) moved to the trash.</source>
        <translation>
            <numerusform>%n note moved to the trash.</numerusform>
            <numerusform>%n notes moved to the trash.</numerusform>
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
        <source>%n change(s). Restoring syncs like any edit, and you can undo it.</source>
        <translation>
            <numerusform>%n change. Restoring syncs like any edit, and you can undo it.</numerusform>
            <numerusform>%n changes. Restoring syncs like any edit, and you can undo it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ResultPane</name>
    <message numerus="yes">
        <source>%n overlap(s) left</source>
        <translation>
            <numerusform>%n overlap left</numerusform>
            <numerusform>%n overlaps left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ShelfActions</name>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The notebook was deleted, and %n note(s) moved to the trash.</source>
        <translation>
            <numerusform>The notebook was deleted, and %n note moved to the trash.</numerusform>
            <numerusform>The notebook was deleted, and %n notes moved to the trash.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag was removed from %n note(s).</source>
        <translation>
            <numerusform>The tag was removed from %n note.</numerusform>
            <numerusform>The tag was removed from %n notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag was renamed in %n note(s).</source>
        <translation>
            <numerusform>The tag was renamed in %n note.</numerusform>
            <numerusform>The tag was renamed in %n notes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Sidebar</name>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Tray</name>
    <message numerus="yes">
        <source>%n change(s) not synced yet</source>
        <translation>
            <numerusform>%n change not synced yet</numerusform>
            <numerusform>%n changes not synced yet</numerusform>
        </translation>
    </message>
</context>
</TS>
