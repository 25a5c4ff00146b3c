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
    <message numerus="yes">
        <source>%Ln attachment(s) that the backup does not know were kept. The note “%1” lists any that sync does not bring back.</source>
        <translation>
            <numerusform>%Ln attachment that the backup does not know was kept. The note “%1” lists it, unless sync brings it back.</numerusform>
            <numerusform>%Ln attachments that the backup does not know were kept. The note “%1” lists any that sync does not bring back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) could not be restored, because their files in %1 are damaged or missing.</source>
        <translation>
            <numerusform>%Ln attachment could not be restored, because its file in %1 is damaged or missing.</numerusform>
            <numerusform>%Ln attachments could not be restored, because their files in %1 are damaged or missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in %1 were damaged or missing, so earlier backups there may be incomplete.</source>
        <translation>
            <numerusform>%Ln file in %1 was damaged or missing, so earlier backups there may be incomplete.</numerusform>
            <numerusform>%Ln files in %1 were damaged or missing, so earlier backups there may be incomplete.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Backed up %Ln note(s) to %1, and verified the backup.</source>
        <translation>
            <numerusform>Backed up %Ln note to %1, and verified the backup.</numerusform>
            <numerusform>Backed up %Ln notes to %1, and verified the backup.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved the properties of %Ln note(s) to the top.</source>
        <translation>
            <numerusform>Moved the properties of %Ln note to the top.</numerusform>
            <numerusform>Moved the properties of %Ln notes to the top.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln note(s).</source>
        <translation>
            <numerusform>Updated %Ln note.</numerusform>
            <numerusform>Updated %Ln notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln other file(s).</source>
        <translation>
            <numerusform>Kept %Ln other file.</numerusform>
            <numerusform>Kept %Ln other files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would be added.</source>
        <translation>
            <numerusform>%Ln note would be added.</numerusform>
            <numerusform>%Ln notes would be added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would be updated.</source>
        <translation>
            <numerusform>%Ln note would be updated.</numerusform>
            <numerusform>%Ln notes would be updated.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln note(s) already.</source>
        <translation>
            <numerusform>You have %Ln note already.</numerusform>
            <numerusform>You have %Ln notes already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) cannot be read.</source>
        <translation>
            <numerusform>%Ln note cannot be read.</numerusform>
            <numerusform>%Ln notes cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the linked folder %1 are gone.</source>
        <translation>
            <numerusform>%Ln file of the linked folder %1 is gone.</numerusform>
            <numerusform>%Ln files of the linked folder %1 are gone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln change(s) from the folder.</source>
        <translation>
            <numerusform>Read %Ln change from the folder.</numerusform>
            <numerusform>Read %Ln changes from the folder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln change(s) to the folder.</source>
        <translation>
            <numerusform>Wrote %Ln change to the folder.</numerusform>
            <numerusform>Wrote %Ln changes to the folder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) changed in the same place on both sides.</source>
        <translation>
            <numerusform>%Ln note changed in the same place on both sides.</numerusform>
            <numerusform>%Ln notes changed in the same place on both sides.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back the update of %Ln note(s).</source>
        <translation>
            <numerusform>Took back the update of %Ln note.</numerusform>
            <numerusform>Took back the update of %Ln notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) are only on the present remote. Have this device fetch all attachments first, and then move.</source>
        <translation>
            <numerusform>%Ln attachment is only on the present remote. Have this device fetch all attachments first, and then move.</numerusform>
            <numerusform>%Ln attachments are only on the present remote. Have this device fetch all attachments first, and then move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) are not in the backup, because they are missing or damaged on this device, or are fetched only when opened.</source>
        <translation>
            <numerusform>%Ln attachment is not in the backup, because it is missing or damaged on this device, or is fetched only when opened.</numerusform>
            <numerusform>%Ln attachments are not in the backup, because they are missing or damaged on this device, or are fetched only when opened.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked note(s) had been altered or damaged: %1. Where this device has an earlier version, it shows that.</source>
        <translation>
            <numerusform>%Ln locked note had been altered or damaged: %1. Where this device has an earlier version, it shows that.</numerusform>
            <numerusform>%Ln locked notes had been altered or damaged: %1. Where this device has an earlier version, it shows that.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::AddDeviceDialog</name>
    <message numerus="yes">
        <source>Scan this, or paste it as the address under Set Up Sync on the other device. It works once, for %Ln minute(s). Whoever uses it can read your notes.</source>
        <translation>
            <numerusform>Scan this, or paste it as the address under Set Up Sync on the other device. It works once, for %Ln minute. Whoever uses it can read your notes.</numerusform>
            <numerusform>Scan this, or paste it as the address under Set Up Sync on the other device. It works once, for %Ln minutes. Whoever uses it can read your notes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::BackupDialog</name>
    <message numerus="yes">
        <source>%Ln note(s) with history and attachments, from %1</source>
        <translation>
            <numerusform>%Ln note with history and attachments, from %1</numerusform>
            <numerusform>%Ln notes with history and attachments, from %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::CollectionCommands</name>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The notebook “%1” was deleted, and %Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>The notebook “%1” was deleted, and %Ln note moved to the trash.</numerusform>
            <numerusform>The notebook “%1” was deleted, and %Ln notes moved to the trash.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was removed from %Ln note(s).</source>
        <translation>
            <numerusform>The tag “%1” was removed from %Ln note.</numerusform>
            <numerusform>The tag “%1” was removed from %Ln notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was renamed to “%2” in %Ln note(s).</source>
        <translation>
            <numerusform>The tag “%1” was renamed to “%2” in %Ln note.</numerusform>
            <numerusform>The tag “%1” was renamed to “%2” in %Ln notes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::CombineCommands</name>
    <message numerus="yes">
        <source>%Ln note(s) merged into “%1”.</source>
        <translation>
            <numerusform>%Ln note merged into “%1”.</numerusform>
            <numerusform>%Ln notes merged into “%1”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ExportCommands</name>
    <message numerus="yes">
        <source>Export %Ln locked note(s) too?</source>
        <translation>
            <numerusform>Export %Ln locked note too?</numerusform>
            <numerusform>Export %Ln locked notes too?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Filer</name>
    <message numerus="yes">
        <source>%Ln note(s) moved to “%1”.</source>
        <translation>
            <numerusform>%Ln note moved to “%1”.</numerusform>
            <numerusform>%Ln notes moved to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) archived.</source>
        <translation>
            <numerusform>%Ln note archived.</numerusform>
            <numerusform>%Ln notes archived.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) tagged “%1”.</source>
        <translation>
            <numerusform>%Ln note tagged “%1”.</numerusform>
            <numerusform>%Ln notes tagged “%1”.</numerusform>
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
        <source>The tag “%1” was removed from %Ln note(s).</source>
        <translation>
            <numerusform>The tag “%1” was removed from %Ln note.</numerusform>
            <numerusform>The tag “%1” was removed from %Ln notes.</numerusform>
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
    <name>satchel::FilingCommands</name>
    <message numerus="yes">
        <source>%Ln note(s) unpinned.</source>
        <translation>
            <numerusform>%Ln note unpinned.</numerusform>
            <numerusform>%Ln notes unpinned.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) taken out of the archive.</source>
        <translation>
            <numerusform>%Ln note taken out of the archive.</numerusform>
            <numerusform>%Ln notes taken out of the archive.</numerusform>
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
    <name>satchel::FolderCommands</name>
    <message numerus="yes">
        <source>%Ln file(s) of the linked folder need a look.</source>
        <translation>
            <numerusform>%Ln file of the linked folder needs a look.</numerusform>
            <numerusform>%Ln files of the linked folder need a look.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::GraphView</name>
    <message numerus="yes">
        <source>%Ln more linked note(s) not shown.</source>
        <translation>
            <numerusform>%Ln more linked note not shown.</numerusform>
            <numerusform>%Ln more linked notes not shown.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::HistoryCommands</name>
    <message numerus="yes">
        <source>The library was restored, with %Ln change(s).</source>
        <translation>
            <numerusform>The library was restored, with %Ln change.</numerusform>
            <numerusform>The library was restored, with %Ln changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only part of the library was restored, with %Ln change(s).</source>
        <translation>
            <numerusform>Only part of the library was restored, with %Ln change.</numerusform>
            <numerusform>Only part of the library was restored, with %Ln changes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ImportDialog</name>
    <message numerus="yes">
        <source>Import %Ln File(s)</source>
        <translation>
            <numerusform>Import %Ln File</numerusform>
            <numerusform>Import %Ln Files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln &amp;Problem(s)</source>
        <translation>
            <numerusform>Show %Ln &amp;Problem</numerusform>
            <numerusform>Show %Ln &amp;Problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::LockCommands</name>
    <message numerus="yes">
        <source>%Ln note(s) locked.</source>
        <translation>
            <numerusform>%Ln note locked.</numerusform>
            <numerusform>%Ln notes locked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lock was removed from %Ln note(s).</source>
        <translation>
            <numerusform>The lock was removed from %Ln note.</numerusform>
            <numerusform>The lock was removed from %Ln notes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::NoteCommands</name>
    <message numerus="yes">
        <source>%Ln note(s) deleted.</source>
        <translation>
            <numerusform>%Ln note deleted.</numerusform>
            <numerusform>%Ln notes deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) erased.</source>
        <translation>
            <numerusform>%Ln note erased.</numerusform>
            <numerusform>%Ln notes erased.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln note(s) for good?</source>
        <translation>
            <numerusform>Erase %Ln note for good?</numerusform>
            <numerusform>Erase %Ln notes for good?</numerusform>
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
    <name>satchel::Refiler</name>
    <message numerus="yes">
        <source>%Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>%Ln note moved to the trash.</numerusform>
            <numerusform>%Ln notes moved to the trash.</numerusform>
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
        <source>The same words were edited since in %Ln note(s). The history has the earlier text.</source>
        <translation>
            <numerusform>The same words were edited since in %Ln note. The history has the earlier text.</numerusform>
            <numerusform>The same words were edited since in %Ln notes. The history has the earlier text.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ReplaceDialog</name>
    <message numerus="yes">
        <source>%Ln found so far…</source>
        <translation>
            <numerusform>%Ln found so far…</numerusform>
            <numerusform>%Ln found so far…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would change</source>
        <translation>
            <numerusform>%Ln note would change</numerusform>
            <numerusform>%Ln notes would change</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln place</numerusform>
            <numerusform>%Ln places</numerusform>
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
    <name>satchel::SearchCommands</name>
    <message numerus="yes">
        <source>Text was replaced in %Ln note(s).</source>
        <translation>
            <numerusform>Text was replaced in %Ln note.</numerusform>
            <numerusform>Text was replaced in %Ln notes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::SearchField</name>
    <message numerus="yes">
        <source>%Ln found so far…</source>
        <translation>
            <numerusform>%Ln found so far…</numerusform>
            <numerusform>%Ln found so far…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped, with %Ln found.</source>
        <translation>
            <numerusform>Stopped, with %Ln found.</numerusform>
            <numerusform>Stopped, with %Ln found.</numerusform>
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
    <name>satchel::SettingsDialog</name>
    <message numerus="yes">
        <source>After %Ln idle minute(s)</source>
        <translation>
            <numerusform>After %Ln idle minute</numerusform>
            <numerusform>After %Ln idle minutes</numerusform>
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
    <message numerus="yes">
        <source>%Ln task(s) due</source>
        <translation>
            <numerusform>%Ln task due</numerusform>
            <numerusform>%Ln tasks due</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::WebPictures</name>
    <message numerus="yes">
        <source>%Ln pasted picture(s) stayed on the web.</source>
        <translation>
            <numerusform>%Ln pasted picture is still on the web.</numerusform>
            <numerusform>%Ln pasted pictures are still on the web.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) could not be fetched, and stayed on the web.</source>
        <translation>
            <numerusform>%Ln picture could not be fetched, and stays on the web.</numerusform>
            <numerusform>%Ln pictures could not be fetched, and stay on the web.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving %Ln picture(s)…</source>
        <translation>
            <numerusform>Saving %Ln picture…</numerusform>
            <numerusform>Saving %Ln pictures…</numerusform>
        </translation>
    </message>
</context>
</TS>
