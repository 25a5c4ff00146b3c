<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Third-party notices</source>
        <translation>Hinweise zu Software Dritter</translation>
    </message>
    <message>
        <source>About Satchel</source>
        <translation>Über Satchel</translation>
    </message>
    <message>
        <source>Show the &amp;Licences</source>
        <translation>&amp;Lizenzen anzeigen</translation>
    </message>
    <message>
        <source>Satchel %1</source>
        <translation>Satchel %1</translation>
    </message>
    <message>
        <source>What you typed is never lost. Free software under the MIT licence, built with Qt %1.</source>
        <translation>Was Sie tippen, geht nie verloren. Freie Software unter der MIT-Lizenz, erstellt mit Qt %1.</translation>
    </message>
</context>
<context>
    <name>ConflictWords</name>
    <message>
        <source>&amp;Delete It</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>On every device</source>
        <translation>Auf allen Geräten</translation>
    </message>
    <message>
        <source>To the trash, unedited</source>
        <translation>Unbearbeitet in den Papierkorb</translation>
    </message>
    <message>
        <source>&amp;Keep the Note</source>
        <translation>&amp;Notiz behalten</translation>
    </message>
    <message>
        <source>With the changes</source>
        <translation>Mit den Änderungen</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Beide behalten</translation>
    </message>
    <message>
        <source>Undo, as separate notes</source>
        <translation>Rückgängig, als zwei Notizen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Undo, keep only theirs</source>
        <translation>Rückgängig, nur die andere</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Undo, keep only mine</source>
        <translation>Rückgängig, nur meine</translation>
    </message>
    <message>
        <source>Keep &amp;Merge</source>
        <translation>&amp;So belassen</translation>
    </message>
    <message>
        <source>Save the result</source>
        <translation>Ergebnis speichern</translation>
    </message>
    <message>
        <source>This note</source>
        <translation>Diese Notiz</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 was deleted here, and changed on %2</source>
        <translation>%1 wurde hier gelöscht und auf %2 geändert</translation>
    </message>
    <message>
        <source>%1 was changed here, and deleted on %2</source>
        <translation>%1 wurde hier geändert und auf %2 gelöscht</translation>
    </message>
    <message>
        <source>%1 was merged with changes from %2</source>
        <translation>%1 wurde mit Änderungen von %2 zusammengeführt</translation>
    </message>
    <message>
        <source>%1 has two versions</source>
        <translation>%1 hat zwei Versionen</translation>
    </message>
    <message>
        <source>As separate notes</source>
        <translation>Als zwei Notizen</translation>
    </message>
    <message>
        <source>Drop mine, keep theirs</source>
        <translation>Nur die andere behalten</translation>
    </message>
    <message>
        <source>Mine replaces theirs</source>
        <translation>Meine ersetzt die andere</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>Both changed the same cell of a table.</source>
        <translation>Beide haben dieselbe Zelle einer Tabelle geändert.</translation>
    </message>
    <message>
        <source>Both changed the cell in row “%1”, column “%2”.</source>
        <translation>Beide haben die Zelle in Zeile „%1“, Spalte „%2“ geändert.</translation>
    </message>
    <message>
        <source>One deleted the row “%1”, and the other changed it.</source>
        <translation>Eine Seite hat die Zeile „%1“ gelöscht, die andere hat sie geändert.</translation>
    </message>
    <message>
        <source>One deleted a column of this table, and the other typed in it.</source>
        <translation>Eine Seite hat eine Spalte dieser Tabelle gelöscht, die andere hat darin geschrieben.</translation>
    </message>
    <message>
        <source>Both changed the property “%1”.</source>
        <translation>Beide haben die Eigenschaft „%1“ geändert.</translation>
    </message>
    <message>
        <source>Both moved the same text, to different places.</source>
        <translation>Beide haben denselben Text an verschiedene Stellen verschoben.</translation>
    </message>
    <message>
        <source>One moved this text, and the other deleted it.</source>
        <translation>Eine Seite hat diesen Text verschoben, die andere hat ihn gelöscht.</translation>
    </message>
    <message>
        <source>Together, the changes would give %1 two meanings, or none.</source>
        <translation>Zusammen gäben die Änderungen %1 zwei Bedeutungen oder keine.</translation>
    </message>
    <message>
        <source>Together, the changes would put text under the wrong heading or item.</source>
        <translation>Zusammen würden die Änderungen Text unter die falsche Überschrift oder den falschen Eintrag stellen.</translation>
    </message>
    <message>
        <source>Together, the changes would break a table, a formula or code, or draw text into one.</source>
        <translation>Zusammen würden die Änderungen eine Tabelle, eine Formel oder Code zerstören oder Text hineinziehen.</translation>
    </message>
    <message>
        <source>Both changed the same words.</source>
        <translation>Beide haben dieselben Wörter geändert.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Waiting to arrive</source>
        <translation>Noch nicht angekommen</translation>
    </message>
    <message>
        <source>%1 · Damaged, or too large to show</source>
        <translation>%1 · Beschädigt oder zu groß</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Anhang</translation>
    </message>
    <message>
        <source>%1 · Fetched when opened</source>
        <translation>%1 · Wird beim Öffnen geladen</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
</context>
<context>
    <name>LockAccess</name>
    <message>
        <source>Satchel recovery key for locked notes</source>
        <translation>Satchel-Wiederherstellungsschlüssel für gesperrte Notizen</translation>
    </message>
    <message>
        <source>Recovery Key for Locked Notes</source>
        <translation>Wiederherstellungsschlüssel für gesperrte Notizen</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Notiz</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>&amp;Sortieren nach</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Sync</source>
        <translation>Syn&amp;chronisieren</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>Impor&amp;t</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Undo a Chan&amp;ge to Notes</source>
        <translation>Änderun&amp;g an Notizen zurücknehmen</translation>
    </message>
    <message>
        <source>Ins&amp;ert</source>
        <translation>Einfü&amp;gen</translation>
    </message>
    <message>
        <source>T&amp;able</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>Pictu&amp;re</source>
        <translation>&amp;Bild</translation>
    </message>
    <message>
        <source>Linked Folde&amp;r</source>
        <translation>Ver&amp;knüpfter Ordner</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Group Tasks By</source>
        <translation>Aufgaben gruppieren nach</translation>
    </message>
    <message>
        <source>Locked Notes</source>
        <translation>Gesperrte Notizen</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>With http, anyone on the network can read your password and your notes. Use https if the server offers it.</source>
        <translation>Mit http kann jeder im Netzwerk Ihr Passwort und Ihre Notizen lesen. Verwenden Sie https, wenn der Server es anbietet.</translation>
    </message>
    <message>
        <source>This profile is not signed in.</source>
        <translation>Dieses Profil ist nicht angemeldet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) on this device have not reached the server.</source>
        <translation>
            <numerusform>%Ln Änderung auf diesem Gerät hat den Server nicht erreicht.</numerusform>
            <numerusform>%Ln Änderungen auf diesem Gerät haben den Server nicht erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Signed out, but this device&apos;s token may still be valid. %1</source>
        <translation>Abgemeldet, aber das Token dieses Geräts ist möglicherweise noch gültig. %1</translation>
    </message>
    <message>
        <source>This profile has no server yet.</source>
        <translation>Dieses Profil hat noch keinen Server.</translation>
    </message>
    <message>
        <source>Cannot use the sign-in file %1: %2. Check it, or sign in again.</source>
        <translation>Die Anmeldedatei %1 ist nicht verwendbar: %2. Prüfen Sie sie, oder melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>The system keychain is locked, or no longer holds this device&apos;s sign-in. Unlock it and try again, or sign in again.</source>
        <translation>Der Schlüsselbund des Systems ist gesperrt oder enthält die Anmeldung dieses Geräts nicht mehr. Entsperren Sie ihn und versuchen Sie es erneut, oder melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>The system keychain did not answer. Unlock it, and try again.</source>
        <translation>Der Schlüsselbund des Systems antwortet nicht. Entsperren Sie ihn und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>That is not the address of a Satchel server. It should look like https://notes.example.com.</source>
        <translation>Das ist keine Adresse eines Satchel-Servers. Sie sollte so aussehen: https://notes.example.com.</translation>
    </message>
    <message>
        <source>Give the user name and password apart from the address.</source>
        <translation>Geben Sie Benutzername und Passwort getrennt von der Adresse an.</translation>
    </message>
    <message>
        <source>The settings cannot be saved to %1. Check that the disk has free space.</source>
        <translation>Die Einstellungen können nicht in %1 gespeichert werden. Prüfen Sie, ob auf dem Datenträger Platz frei ist.</translation>
    </message>
    <message>
        <source>Sent %1.</source>
        <translation>Gesendet: %1.</translation>
    </message>
    <message>
        <source>Received %1.</source>
        <translation>Empfangen: %1.</translation>
    </message>
    <message>
        <source>Rejected %1.</source>
        <translation>Abgelehnt: %1.</translation>
    </message>
    <message>
        <source>Nothing to do.</source>
        <translation>Nichts zu tun.</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Unterbrochen.</translation>
    </message>
    <message>
        <source>(%1 rounds, until %2)</source>
        <translation>(%1 Durchläufe, bis %2)</translation>
    </message>
    <message>
        <source>Pass --user NAME and --password-stdin, and give the password on standard input.</source>
        <translation>Geben Sie --user NAME und --password-stdin an, und das Passwort über die Standardeingabe.</translation>
    </message>
    <message>
        <source>--secrets takes “keychain” or “file”.</source>
        <translation>--secrets erwartet „keychain“ oder „file“.</translation>
    </message>
    <message>
        <source>--trust-certificate takes a SHA-256 fingerprint of 64 hexadecimal digits.</source>
        <translation>--trust-certificate erwartet einen SHA-256-Fingerabdruck aus 64 Hexadezimalziffern.</translation>
    </message>
    <message>
        <source>The server answers, and this device is signed in.</source>
        <translation>Der Server antwortet, und dieses Gerät ist angemeldet.</translation>
    </message>
    <message>
        <source>There is no attachment with the id “%1”.</source>
        <translation>Es gibt keinen Anhang mit der ID „%1“.</translation>
    </message>
    <message>
        <source>The note “%1” has no conflict.</source>
        <translation>Die Notiz „%1“ hat keinen Konflikt.</translation>
    </message>
    <message>
        <source>%1  %2 (also changed on %3)</source>
        <translation>%1  %2 (auch auf %3 geändert)</translation>
    </message>
    <message>
        <source>Choose one of --mine, --theirs and --merged FILE.</source>
        <translation>Wählen Sie eines von --mine, --theirs und --merged FILE.</translation>
    </message>
    <message numerus="yes">
        <source>Both sides changed the same words in %Ln place(s).</source>
        <translation>
            <numerusform>Beide Seiten haben an %Ln Stelle dieselben Wörter geändert.</numerusform>
            <numerusform>Beide Seiten haben an %Ln Stellen dieselben Wörter geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>(gelöscht)</translation>
    </message>
    <message>
        <source>The text from %1 is too long.</source>
        <translation>Der Text aus %1 ist zu lang.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>The text from %1 is not UTF-8. Convert it to UTF-8, and try again.</source>
        <translation>Der Text aus %1 ist kein UTF-8. Wandeln Sie ihn in UTF-8 um und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>“satchel-cli recover” sets it aside and restores the newest backup.</source>
        <translation>„satchel-cli recover“ legt sie beiseite und stellt die neueste Sicherung wieder her.</translation>
    </message>
    <message>
        <source>On a network that you trust, pass --allow-plain-http.</source>
        <translation>In einem vertrauenswürdigen Netzwerk geben Sie --allow-plain-http an.</translation>
    </message>
    <message>
        <source>If so, sign in with --trust-certificate and that fingerprint.</source>
        <translation>Wenn ja, melden Sie sich mit --trust-certificate und diesem Fingerabdruck an.</translation>
    </message>
    <message>
        <source>Pass --copy-notes to do that, or use another --profile.</source>
        <translation>Geben Sie dafür --copy-notes an, oder verwenden Sie ein anderes --profile.</translation>
    </message>
    <message>
        <source>Run “sync” first, or pass --keep-unsent.</source>
        <translation>Führen Sie zuerst „sync“ aus, oder geben Sie --keep-unsent an.</translation>
    </message>
    <message>
        <source>--profile needs the name of a folder.</source>
        <translation>--profile braucht den Namen eines Ordners.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>der Standardeingabe</translation>
    </message>
    <message>
        <source>Without it, the first line serves as the title</source>
        <translation>Ohne Angabe dient die erste Zeile als Titel</translation>
    </message>
    <message>
        <source>May be given several times</source>
        <translation>Kann mehrfach angegeben werden</translation>
    </message>
    <message>
        <source>List the trash instead</source>
        <translation>Stattdessen den Papierkorb auflisten</translation>
    </message>
    <message>
        <source>At most so many notes; 50 unless told</source>
        <translation>Höchstens so viele Notizen; sonst 50</translation>
    </message>
    <message>
        <source>The user name on the server</source>
        <translation>Der Benutzername auf dem Server</translation>
    </message>
    <message>
        <source>Read the password as one line of standard input</source>
        <translation>Das Passwort als eine Zeile der Standardeingabe lesen</translation>
    </message>
    <message>
        <source>What other devices call this one</source>
        <translation>Wie andere Geräte dieses nennen</translation>
    </message>
    <message>
        <source>Allow http to another machine</source>
        <translation>http zu einem anderen Rechner erlauben</translation>
    </message>
    <message>
        <source>Trust this one certificate for the server</source>
        <translation>Diesem einen Zertifikat für den Server vertrauen</translation>
    </message>
    <message>
        <source>Keep running, and sync every change</source>
        <translation>Weiterlaufen und jede Änderung synchronisieren</translation>
    </message>
    <message>
        <source>Allow a change of account, which receives all the notes</source>
        <translation>Den Wechsel zu einem Konto erlauben, das dann alle Notizen erhält</translation>
    </message>
    <message>
        <source>Sign out although changes are waiting; they are kept</source>
        <translation>Trotz wartender Änderungen abmelden; sie bleiben erhalten</translation>
    </message>
    <message>
        <source>Keep this device&apos;s version</source>
        <translation>Die Version dieses Geräts behalten</translation>
    </message>
    <message>
        <source>Keep the other version</source>
        <translation>Die andere Version behalten</translation>
    </message>
    <message>
        <source>Take the body from a file</source>
        <translation>Den Text aus einer Datei nehmen</translation>
    </message>
    <message>
        <source>Reads, writes and syncs Satchel&apos;s notes.</source>
        <translation>Liest, schreibt und synchronisiert die Notizen von Satchel.</translation>
    </message>
    <message>
        <source>Use the notes in this folder</source>
        <translation>Die Notizen in diesem Ordner verwenden</translation>
    </message>
    <message>
        <source>Print one JSON value</source>
        <translation>Einen JSON-Wert ausgeben</translation>
    </message>
    <message>
        <source>Make a note from standard input, and print its id</source>
        <translation>Eine Notiz aus der Standardeingabe erstellen und ihre ID ausgeben</translation>
    </message>
    <message>
        <source>Replace a note&apos;s body from standard input</source>
        <translation>Den Text einer Notiz durch die Standardeingabe ersetzen</translation>
    </message>
    <message>
        <source>Print a note&apos;s body</source>
        <translation>Den Text einer Notiz ausgeben</translation>
    </message>
    <message>
        <source>List the notes, newest first</source>
        <translation>Die Notizen auflisten, neueste zuerst</translation>
    </message>
    <message>
        <source>Find notes, best first</source>
        <translation>Notizen finden, beste zuerst</translation>
    </message>
    <message>
        <source>Move a note to the trash</source>
        <translation>Eine Notiz in den Papierkorb legen</translation>
    </message>
    <message>
        <source>Take a note out of the trash</source>
        <translation>Eine Notiz aus dem Papierkorb holen</translation>
    </message>
    <message>
        <source>Add a file to a note, and a link to it</source>
        <translation>Einer Notiz eine Datei und einen Link darauf hinzufügen</translation>
    </message>
    <message>
        <source>Write an attachment to a file</source>
        <translation>Einen Anhang in eine Datei schreiben</translation>
    </message>
    <message>
        <source>List a note&apos;s versions, newest first</source>
        <translation>Die Versionen einer Notiz auflisten, neueste zuerst</translation>
    </message>
    <message>
        <source>Restore a version from the history</source>
        <translation>Eine Version aus dem Verlauf wiederherstellen</translation>
    </message>
    <message>
        <source>Sign out; the notes stay</source>
        <translation>Abmelden; die Notizen bleiben</translation>
    </message>
    <message>
        <source>Check the connection, and name the fault</source>
        <translation>Die Verbindung prüfen und den Fehler nennen</translation>
    </message>
    <message>
        <source>Send and receive changes now</source>
        <translation>Änderungen jetzt senden und empfangen</translation>
    </message>
    <message>
        <source>Say how sync stands</source>
        <translation>Den Stand der Synchronisierung zeigen</translation>
    </message>
    <message>
        <source>List the conflicts</source>
        <translation>Die Konflikte auflisten</translation>
    </message>
    <message>
        <source>End a conflict or a rejection</source>
        <translation>Einen Konflikt oder eine Ablehnung beenden</translation>
    </message>
    <message>
        <source>Print the merge of two versions of a file</source>
        <translation>Zwei Versionen einer Datei zusammengeführt ausgeben</translation>
    </message>
    <message>
        <source>Set a damaged database aside, and restore the newest backup</source>
        <translation>Eine beschädigte Datenbank beiseitelegen und die neueste Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>--limit needs a whole number above 0.</source>
        <translation>--limit braucht eine ganze Zahl über 0.</translation>
    </message>
    <message>
        <source>Not syncing. Use “login” to sync this profile.</source>
        <translation>Keine Synchronisierung. Mit „login“ wird dieses Profil synchronisiert.</translation>
    </message>
    <message>
        <source>Signed out. Use “login” to sign in again.</source>
        <translation>Abgemeldet. Melden Sie sich mit „login“ erneut an.</translation>
    </message>
    <message>
        <source>The sign-in cannot be read.</source>
        <translation>Die Anmeldung kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Offline.</source>
        <translation>Offline.</translation>
    </message>
    <message>
        <source>Sync failed.</source>
        <translation>Synchronisierung fehlgeschlagen.</translation>
    </message>
    <message>
        <source>There are conflicts. See “conflicts” and “resolve”.</source>
        <translation>Es gibt Konflikte. Siehe „conflicts“ und „resolve“.</translation>
    </message>
    <message>
        <source>Some notes cannot be synced. Edit them, or see “resolve”.</source>
        <translation>Einige Notizen lassen sich nicht synchronisieren. Bearbeiten Sie sie, oder siehe „resolve“.</translation>
    </message>
    <message>
        <source>Waiting to sync.</source>
        <translation>Wartet auf Synchronisierung.</translation>
    </message>
    <message>
        <source>Synced.</source>
        <translation>Synchronisiert.</translation>
    </message>
    <message>
        <source>Waiting: %1, conflicts: %2, rejected: %3</source>
        <translation>Wartend: %1, Konflikte: %2, abgelehnt: %3</translation>
    </message>
    <message>
        <source>Attachments yet to arrive: %1</source>
        <translation>Noch ausstehende Anhänge: %1</translation>
    </message>
    <message>
        <source>Work Offline is on, so only “sync” without --watch syncs.</source>
        <translation>„Offline arbeiten“ ist an, daher synchronisiert nur „sync“ ohne --watch.</translation>
    </message>
    <message>
        <source>Last error: %1</source>
        <translation>Letzter Fehler: %1</translation>
    </message>
    <message>
        <source>Rejected: %1 “%2”: %3</source>
        <translation>Abgelehnt: %1 „%2“: %3</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>There was no sound backup, so the profile is empty.</source>
        <translation>Es gab keine intakte Sicherung, daher ist das Profil leer.</translation>
    </message>
    <message>
        <source>The backup of %1 was restored.</source>
        <translation>Die Sicherung vom %1 wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>The damaged database is kept in %1.</source>
        <translation>Die beschädigte Datenbank liegt in %1.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Die Datei %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 is a folder. Attach the files in it, or an archive of it.</source>
        <translation>%1 ist ein Ordner. Hängen Sie die Dateien darin oder ein Archiv davon an.</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 ist zu groß.</translation>
    </message>
    <message>
        <source>This attachment is damaged on this device. If it was synced, Satchel fetches it again.</source>
        <translation>Dieser Anhang ist auf diesem Gerät beschädigt. Falls er synchronisiert wurde, lädt Satchel ihn erneut.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>The name of a tag or a notebook can hold at most 100 characters.</source>
        <translation>Der Name eines Tags oder Notizbuchs darf höchstens 100 Zeichen lang sein.</translation>
    </message>
    <message>
        <source>There is no note with the id “%1”.</source>
        <translation>Es gibt keine Notiz mit der ID „%1“.</translation>
    </message>
    <message>
        <source>A note can hold at most 16 MiB of text. Split it into several notes.</source>
        <translation>Eine Notiz fasst höchstens 16 MiB Text. Teilen Sie sie in mehrere Notizen auf.</translation>
    </message>
    <message>
        <source>A title can hold at most 1,000 characters.</source>
        <translation>Ein Titel darf höchstens 1.000 Zeichen lang sein.</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1 (von %2)</translation>
    </message>
    <message>
        <source>Another device</source>
        <translation>Anderes Gerät</translation>
    </message>
    <message>
        <source>That version is not in the note&apos;s history.</source>
        <translation>Diese Version steht nicht im Verlauf der Notiz.</translation>
    </message>
    <message>
        <source>That version holds no text to restore.</source>
        <translation>Diese Version enthält keinen Text zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>This note has a conflict. Resolve that first.</source>
        <translation>Diese Notiz hat einen Konflikt. Lösen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>Notebooks can be nested at most 64 deep.</source>
        <translation>Notizbücher lassen sich höchstens 64 Ebenen tief verschachteln.</translation>
    </message>
    <message>
        <source>A notebook cannot be moved into itself.</source>
        <translation>Ein Notizbuch kann nicht in sich selbst verschoben werden.</translation>
    </message>
    <message>
        <source>A notebook needs a name, and one without a slash.</source>
        <translation>Ein Notizbuch braucht einen Namen, und zwar ohne Schrägstrich.</translation>
    </message>
    <message>
        <source>That notebook no longer exists.</source>
        <translation>Dieses Notizbuch gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Another Satchel process is using these notes. End it, and try again.</source>
        <translation>Ein anderer Satchel-Prozess verwendet diese Notizen. Beenden Sie ihn und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The database is not damaged, so nothing was changed.</source>
        <translation>Die Datenbank ist nicht beschädigt, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Today&apos;s backup failed.</source>
        <translation>Die heutige Sicherung ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The history could not be thinned.</source>
        <translation>Der Verlauf konnte nicht ausgedünnt werden.</translation>
    </message>
    <message>
        <source>Unused attachments could not be removed.</source>
        <translation>Ungenutzte Anhänge konnten nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Starting at login cannot be changed, because %1 cannot be written.</source>
        <translation>Der Start bei der Anmeldung lässt sich nicht ändern, weil %1 nicht geschrieben werden kann.</translation>
    </message>
    <message>
        <source>The server keeps answering that this device&apos;s changes are out of date. A proxy may be altering the requests.</source>
        <translation>Der Server meldet immer wieder, die Änderungen dieses Geräts seien veraltet. Möglicherweise verändert ein Proxy die Anfragen.</translation>
    </message>
    <message>
        <source>An attachment on this device is damaged, so it was not sent. Attach the file again.</source>
        <translation>Ein Anhang auf diesem Gerät ist beschädigt und wurde nicht gesendet. Hängen Sie die Datei erneut an.</translation>
    </message>
    <message>
        <source>An attachment arrived damaged. Satchel will fetch it again.</source>
        <translation>Ein Anhang kam beschädigt an. Satchel lädt ihn erneut.</translation>
    </message>
    <message>
        <source>There is no server named %1. Check the address and your connection.</source>
        <translation>Es gibt keinen Server namens %1. Prüfen Sie die Adresse und Ihre Verbindung.</translation>
    </message>
    <message>
        <source>Nothing answers at %1. Check the address, and that the server is running.</source>
        <translation>Unter %1 antwortet nichts. Prüfen Sie die Adresse und ob der Server läuft.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check your connection.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet. Prüfen Sie Ihre Verbindung.</translation>
    </message>
    <message>
        <source>%1 closed the connection before it had answered.</source>
        <translation>%1 hat die Verbindung vor der Antwort geschlossen.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made. Check its certificate, and that it serves https. (%2)</source>
        <translation>Zu %1 kam keine sichere Verbindung zustande. Prüfen Sie das Zertifikat und ob https angeboten wird. (%2)</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check your connection. (%2)</source>
        <translation>%1 ist nicht erreichbar. Prüfen Sie Ihre Verbindung. (%2)</translation>
    </message>
    <message>
        <source>The certificate of %1 is not the one that you trusted (%2).</source>
        <translation>Das Zertifikat von %1 ist nicht das, dem Sie vertraut haben (%2).</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be verified (%2).</source>
        <translation>Das Zertifikat von %1 kann nicht überprüft werden (%2).</translation>
    </message>
    <message>
        <source>Nothing was sent. Trust it only if whoever runs the server confirms this SHA-256 fingerprint:
%1</source>
        <translation>Es wurde nichts gesendet. Vertrauen Sie ihm nur, wenn der Betreiber des Servers diesen SHA-256-Fingerabdruck bestätigt:
%1</translation>
    </message>
    <message>
        <source>The server&apos;s reply was incomplete, or not a Satchel server&apos;s.</source>
        <translation>Die Antwort des Servers war unvollständig oder stammt nicht von einem Satchel-Server.</translation>
    </message>
    <message>
        <source>The server has signed this device out. Sign in again.</source>
        <translation>Der Server hat dieses Gerät abgemeldet. Melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>The server has lost changes that it had confirmed.</source>
        <translation>Der Server hat bereits bestätigte Änderungen verloren.</translation>
    </message>
    <message>
        <source>The server answered %1: %2</source>
        <translation>Der Server antwortete mit %1: %2</translation>
    </message>
    <message>
        <source>The request was redirected (%1). Sign in to the network if it asks for that, or check the server&apos;s address.</source>
        <translation>Die Anfrage wurde umgeleitet (%1). Melden Sie sich beim Netzwerk an, falls es das verlangt, oder prüfen Sie die Serveradresse.</translation>
    </message>
    <message>
        <source>The server, or a proxy on the way, answered with error %1.</source>
        <translation>Der Server oder ein Proxy dazwischen antwortete mit Fehler %1.</translation>
    </message>
    <message>
        <source>A web page answered instead of the Satchel server (%1). Sign in to the network if it asks for that, or check the server&apos;s address.</source>
        <translation>Statt des Satchel-Servers antwortete eine Webseite (%1). Melden Sie sich beim Netzwerk an, falls es das verlangt, oder prüfen Sie die Serveradresse.</translation>
    </message>
    <message>
        <source>It is larger than the server, or a proxy on the way, accepts.</source>
        <translation>Sie ist größer, als der Server oder ein Proxy dazwischen annimmt.</translation>
    </message>
    <message>
        <source>Attachments travel in parts of 1 MB, which the server, or a proxy on the way, refuses.</source>
        <translation>Anhänge werden in Teilen von 1 MB übertragen, die der Server oder ein Proxy dazwischen ablehnt.</translation>
    </message>
    <message>
        <source>A web page answers at this address, not a Satchel server. If the network has a login page, sign in there with a browser; otherwise check the address.</source>
        <translation>Unter dieser Adresse antwortet eine Webseite, kein Satchel-Server. Hat das Netzwerk eine Anmeldeseite, melden Sie sich dort im Browser an; prüfen Sie sonst die Adresse.</translation>
    </message>
    <message>
        <source>Something answers at this address, but it is not a Satchel server. Check the address, with its port and path.</source>
        <translation>Unter dieser Adresse antwortet etwas, aber kein Satchel-Server. Prüfen Sie die Adresse samt Port und Pfad.</translation>
    </message>
    <message>
        <source>The user name or password is wrong. Check both, or ask whoever runs the server to reset the password.</source>
        <translation>Benutzername oder Passwort ist falsch. Prüfen Sie beides, oder bitten Sie den Betreiber des Servers, das Passwort zurückzusetzen.</translation>
    </message>
    <message>
        <source>The server&apos;s reply held no token. Check the address.</source>
        <translation>Die Antwort des Servers enthielt kein Token. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>The server answers, but this device is not signed in.</source>
        <translation>Der Server antwortet, aber dieses Gerät ist nicht angemeldet.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>An attachment can hold at most 200 MiB.</source>
        <translation>Ein Anhang darf höchstens 200 MiB groß sein.</translation>
    </message>
    <message>
        <source>The server&apos;s version cannot be read, so there is nothing to go back to.</source>
        <translation>Die Version des Servers ist nicht lesbar, daher gibt es keinen Stand, zu dem man zurückkehren könnte.</translation>
    </message>
    <message>
        <source>The version on the server cannot be read. It may be damaged, encrypted, or from a newer Satchel.</source>
        <translation>Die Version auf dem Server ist nicht lesbar. Sie ist vielleicht beschädigt, verschlüsselt oder von einem neueren Satchel.</translation>
    </message>
    <message>
        <source>Sending your edit again would replace it on every device.</source>
        <translation>Wenn Sie Ihre Änderung erneut senden, ersetzt sie diese Version auf allen Geräten.</translation>
    </message>
    <message>
        <source>The database is damaged: the text of %1 cannot be read. Restore the profile from a backup.</source>
        <translation>Die Datenbank ist beschädigt: Der Text von %1 ist nicht lesbar. Stellen Sie das Profil aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Usage: %1 [options] COMMAND</source>
        <translation>Aufruf: %1 [Optionen] BEFEHL</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Print this help, or the version</source>
        <translation>Diese Hilfe oder die Version ausgeben</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation>Siehe %1 --help.</translation>
    </message>
    <message>
        <source>“%1” has no option --%2.</source>
        <translation>„%1“ hat keine Option --%2.</translation>
    </message>
    <message>
        <source>“%1” takes no arguments.</source>
        <translation>„%1“ nimmt keine Argumente.</translation>
    </message>
    <message>
        <source>Expected: %1 %2</source>
        <translation>Erwartet: %1 %2</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>Es wurde kein Befehl angegeben.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Den Befehl „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation>Die Ausgabe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Give the password on standard input, as one line of UTF-8 of 1 to 1024 bytes.</source>
        <translation>Geben Sie das Passwort über die Standardeingabe an, als eine Zeile UTF-8 von 1 bis 1024 Bytes.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check that the drive is connected and that you have permission to write there, or choose another folder.</source>
        <translation>In %1 kann nicht geschrieben werden. Prüfen Sie, ob das Laufwerk verbunden ist und Sie dort schreiben dürfen, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database, and was left as it is. Choose another folder.</source>
        <translation>%1 ist die Datenbank eines anderen Programms und blieb unverändert. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The database %1 is damaged, and was left as it is. Restore it from a backup.</source>
        <translation>Die Datenbank %1 ist beschädigt und blieb unverändert. Stellen Sie sie aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The database %1 belongs to a newer version of Satchel, and was left as it is. Update Satchel to use it.</source>
        <translation>Die Datenbank %1 gehört zu einer neueren Version von Satchel und blieb unverändert. Aktualisieren Sie Satchel, um sie zu verwenden.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space.</source>
        <translation>Der Datenträger mit %1 ist voll. Schaffen Sie Platz.</translation>
    </message>
    <message>
        <source>The disk that holds %1 reported an error. Check that it is connected and has free space.</source>
        <translation>Der Datenträger mit %1 meldet einen Fehler. Prüfen Sie, ob er verbunden ist und Platz frei hat.</translation>
    </message>
    <message>
        <source>Another program is keeping %1 locked. Close it, or try again.</source>
        <translation>Ein anderes Programm hält %1 gesperrt. Schließen Sie es, oder versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The database %1 failed: %2</source>
        <translation>Fehler in der Datenbank %1: %2</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder. Choose a folder.</source>
        <translation>%1 ist eine Datei, kein Ordner. Wählen Sie einen Ordner.</translation>
    </message>
    <message>
        <source>No route to the server.</source>
        <translation>Kein Weg zum Server.</translation>
    </message>
    <message>
        <source>A login page is in the way.</source>
        <translation>Eine Anmeldeseite ist im Weg.</translation>
    </message>
    <message>
        <source>Untrusted certificate.</source>
        <translation>Nicht vertrauenswürdiges Zertifikat.</translation>
    </message>
    <message>
        <source>Not a Satchel server.</source>
        <translation>Kein Satchel-Server.</translation>
    </message>
    <message>
        <source>Signed out.</source>
        <translation>Abgemeldet.</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln change(s) waiting</source>
        <translation>
            <numerusform>%1 · %Ln Änderung wartet</numerusform>
            <numerusform>%1 · %Ln Änderungen warten</numerusform>
        </translation>
    </message>
    <message>
        <source>Synced just now</source>
        <translation>Gerade synchronisiert</translation>
    </message>
    <message numerus="yes">
        <source>Synced %Ln minute(s) ago</source>
        <translation>
            <numerusform>Vor %Ln Minute synchronisiert</numerusform>
            <numerusform>Vor %Ln Minuten synchronisiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Last synced: %1</source>
        <translation>Zuletzt synchronisiert: %1</translation>
    </message>
    <message>
        <source>Working offline</source>
        <translation>Offline-Betrieb</translation>
    </message>
    <message>
        <source>Paused while metered</source>
        <translation>Pause bei getakteter Verbindung</translation>
    </message>
    <message>
        <source>Sign in to sync</source>
        <translation>Zum Abgleich anmelden</translation>
    </message>
    <message>
        <source>Keychain unavailable</source>
        <translation>Schlüsselbund nicht verfügbar</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Cannot sync</source>
        <translation>Abgleich nicht möglich</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) to resolve</source>
        <translation>
            <numerusform>%Ln Konflikt zu lösen</numerusform>
            <numerusform>%Ln Konflikte zu lösen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) cannot be synced</source>
        <translation>
            <numerusform>%Ln Notiz nicht synchronisierbar</numerusform>
            <numerusform>%Ln Notizen nicht synchronisierbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) not synced yet</source>
        <translation>
            <numerusform>%Ln Anhang noch nicht synchronisiert</numerusform>
            <numerusform>%Ln Anhänge noch nicht synchronisiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>Wird synchronisiert…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) waiting</source>
        <translation>
            <numerusform>%Ln Änderung wartet</numerusform>
            <numerusform>%Ln Änderungen warten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) to arrive</source>
        <translation>
            <numerusform>%Ln Anhang steht aus</numerusform>
            <numerusform>%Ln Anhänge stehen aus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Your notes are saved on this device.</source>
        <translation>Ihre Notizen sind auf diesem Gerät gespeichert.</translation>
    </message>
    <message>
        <source>Pasted data %1</source>
        <translation>Eingefügte Daten %1</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>The pasted picture cannot be read.</source>
        <translation>Das eingefügte Bild kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation>Satchel</translation>
    </message>
    <message>
        <source>Notes that are never lost.</source>
        <translation>Notizen, die nie verloren gehen.</translation>
    </message>
    <message>
        <source>Use the notes in this folder.</source>
        <translation>Die Notizen in diesem Ordner verwenden.</translation>
    </message>
    <message>
        <source>Sync without opening the window.</source>
        <translation>Synchronisieren, ohne das Fenster zu öffnen.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>Date formats, for this year and for others</extracomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>There is no notebook “%1”.</source>
        <translation>Das Notizbuch „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>“satchel-cli undo-import %1” takes it back.</source>
        <translation>„satchel-cli undo-import %1“ macht das rückgängig.</translation>
    </message>
    <message>
        <source>No note is left of an import with the id “%1”.</source>
        <translation>Von einem Import mit der ID „%1“ ist keine Notiz übrig.</translation>
    </message>
    <message>
        <source>export needs the name of a folder.</source>
        <translation>export braucht den Namen eines Ordners.</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is.</source>
        <translation>%1 existiert bereits und blieb unverändert.</translation>
    </message>
    <message>
        <source>Import a file, an archive or a folder</source>
        <translation>Eine Datei, ein Archiv oder einen Ordner importieren</translation>
    </message>
    <message>
        <source>Remove the notes of an import, unless they were changed</source>
        <translation>Die Notizen eines Imports entfernen, sofern unverändert</translation>
    </message>
    <message>
        <source>Write the notes as Markdown files</source>
        <translation>Die Notizen als Markdown-Dateien schreiben</translation>
    </message>
    <message>
        <source>Write one note as Markdown, or as HTML if the name ends in .html</source>
        <translation>Eine Notiz als Markdown schreiben, oder als HTML, wenn der Name auf .html endet</translation>
    </message>
    <message>
        <source>The archive expands past the limit: 50 times its size or 256 MiB, whichever is more, and at most 32 GiB in a million files. If you trust it, unpack it and import the folder.</source>
        <translation>Das Archiv überschreitet entpackt die Grenze: das 50-Fache seiner Größe oder 256 MiB, je nachdem, was mehr ist, und höchstens 32 GiB in einer Million Dateien. Wenn Sie ihm vertrauen, entpacken Sie es und importieren Sie den Ordner.</translation>
    </message>
    <message>
        <source>The archive needs a password. Unpack it, and import the folder.</source>
        <translation>Das Archiv braucht ein Passwort. Entpacken Sie es und importieren Sie den Ordner.</translation>
    </message>
    <message>
        <source>The archive is cut short or damaged (%1). Export or download it again.</source>
        <translation>Das Archiv ist unvollständig oder beschädigt (%1). Exportieren oder laden Sie es erneut.</translation>
    </message>
    <message>
        <source>The date “%1” could have its day or its month first. Write it as year-month-day.</source>
        <translation>Beim Datum „%1“ könnte der Tag oder der Monat zuerst stehen. Schreiben Sie es als Jahr-Monat-Tag.</translation>
    </message>
    <message>
        <source>“%1” is not a date that Satchel can read. Write it as year-month-day.</source>
        <translation>„%1“ ist kein Datum, das Satchel lesen kann. Schreiben Sie es als Jahr-Monat-Tag.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>It is not an export from Evernote.</source>
        <translation>Das ist kein Export aus Evernote.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Der Inhalt ist leer.</translation>
    </message>
    <message>
        <source>The file is cut short, so notes may be missing. Export it again.</source>
        <translation>Die Datei ist unvollständig, daher können Notizen fehlen. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The export lacks the content of “%1”.</source>
        <translation>Im Export fehlt der Inhalt von „%1“.</translation>
    </message>
    <message>
        <source>A part of it is encrypted, and was kept so. To read it here, decrypt it in Evernote and export again.</source>
        <translation>Ein Teil ist verschlüsselt und wurde so übernommen. Um ihn hier zu lesen, entschlüsseln Sie ihn in Evernote und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>Its markup is damaged, and it was recovered as far as it could be.</source>
        <translation>Ihre Auszeichnung ist beschädigt und wurde so weit wie möglich gerettet.</translation>
    </message>
    <message>
        <source>It holds no notes.</source>
        <translation>Es sind keine Notizen enthalten.</translation>
    </message>
    <message>
        <source>It links to a note as “%1”, and no note has that title yet. The link was %2</source>
        <translation>Sie verlinkt eine Notiz als „%1“, aber noch keine Notiz hat diesen Titel. Der Link war %2</translation>
    </message>
    <message>
        <source>An archive within a folder or another archive has to be imported by itself.</source>
        <translation>Ein Archiv in einem Ordner oder einem anderen Archiv muss einzeln importiert werden.</translation>
    </message>
    <message>
        <source>It is not a note, and no note links to it.</source>
        <translation>Das ist keine Notiz, und keine Notiz verlinkt darauf.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>The name “%1” was cut to 100 characters.</source>
        <translation>Der Name „%1“ wurde auf 100 Zeichen gekürzt.</translation>
    </message>
    <message>
        <source>The title was cut to 1,000 characters. All of it stands at the top of the note.</source>
        <translation>Der Titel wurde auf 1.000 Zeichen gekürzt. Er steht vollständig am Anfang der Notiz.</translation>
    </message>
    <message>
        <source>It is still encrypted. Let Joplin decrypt it, and export again.</source>
        <translation>Sie ist noch verschlüsselt. Lassen Sie Joplin sie entschlüsseln und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>It links to “%1”, which is not in the import.</source>
        <translation>Sie verlinkt auf „%1“, was nicht im Import enthalten ist.</translation>
    </message>
    <message>
        <source>A JSON file can hold at most 256 MiB.</source>
        <translation>Eine JSON-Datei darf höchstens 256 MiB groß sein.</translation>
    </message>
    <message>
        <source>Its JSON is cut short or damaged (%1).</source>
        <translation>Das JSON ist unvollständig oder beschädigt (%1).</translation>
    </message>
    <message>
        <source>The link to “%1” is written in a form that cannot lead to a note.</source>
        <translation>Der Link auf „%1“ hat eine Form, die nicht zu einer Notiz führen kann.</translation>
    </message>
    <message>
        <source>It is a link to another file, or no ordinary file, so it was not followed.</source>
        <translation>Das ist eine Verknüpfung oder keine gewöhnliche Datei und wurde daher nicht verfolgt.</translation>
    </message>
    <message>
        <source>It cannot be read: %1</source>
        <translation>Lesen nicht möglich: %1</translation>
    </message>
    <message>
        <source>The folder cannot be read. Check its permissions.</source>
        <translation>Der Ordner kann nicht gelesen werden. Prüfen Sie die Berechtigungen.</translation>
    </message>
    <message>
        <source>Its path leads out of the archive.</source>
        <translation>Der Pfad führt aus dem Archiv hinaus.</translation>
    </message>
    <message>
        <source>Hidden folders are left out. Import it by itself if it holds notes.</source>
        <translation>Versteckte Ordner werden ausgelassen. Importieren Sie ihn einzeln, falls er Notizen enthält.</translation>
    </message>
    <message numerus="yes">
        <source>There were %Ln problem(s).</source>
        <translation>
            <numerusform>Es gab %Ln Problem.</numerusform>
            <numerusform>Es gab %Ln Probleme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln note(s).</source>
        <translation>
            <numerusform>%Ln Notiz importiert.</numerusform>
            <numerusform>%Ln Notizen importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln note(s) that you have already.</source>
        <translation>
            <numerusform>%Ln bereits vorhandene Notiz übersprungen.</numerusform>
            <numerusform>%Ln bereits vorhandene Notizen übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln note(s) that could not be read.</source>
        <translation>
            <numerusform>%Ln unlesbare Notiz übersprungen.</numerusform>
            <numerusform>%Ln unlesbare Notizen übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln imported note(s).</source>
        <translation>
            <numerusform>%Ln importierte Notiz entfernt.</numerusform>
            <numerusform>%Ln importierte Notizen entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln note(s) that you have changed since.</source>
        <translation>
            <numerusform>%Ln seither geänderte Notiz behalten.</numerusform>
            <numerusform>%Ln seither geänderte Notizen behalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln note(s).</source>
        <translation>
            <numerusform>%Ln Notiz exportiert.</numerusform>
            <numerusform>%Ln Notizen exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>This library is not encrypted.</source>
        <translation>Diese Bibliothek ist nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>Encryption protects what is synced. Set up sync first.</source>
        <translation>Die Verschlüsselung schützt, was synchronisiert wird. Richten Sie zuerst die Synchronisierung ein.</translation>
    </message>
    <message>
        <source>The sync settings changed meanwhile. Try again.</source>
        <translation>Die Synchronisierungseinstellungen haben sich inzwischen geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Encryption is on already.</source>
        <translation>Die Verschlüsselung ist bereits eingeschaltet.</translation>
    </message>
    <message>
        <source>That is not the address of a WebDAV folder. It should look like https://cloud.example.com.</source>
        <translation>Das ist keine Adresse eines WebDAV-Ordners. Sie sollte etwa so aussehen: https://cloud.example.com.</translation>
    </message>
    <message>
        <source>That is not the whole path of a folder. It should look like %1.</source>
        <translation>Das ist nicht der vollständige Pfad eines Ordners. Er sollte etwa so aussehen: %1.</translation>
    </message>
    <message>
        <source>The notes on this device belong to %1. Signing in to another account copies all of them to it, with any changes that are still waiting.</source>
        <translation>Die Notizen auf diesem Gerät gehören zu %1. Die Anmeldung bei einem anderen Konto kopiert sie alle dorthin, samt den noch wartenden Änderungen.</translation>
    </message>
    <message>
        <source>The library&apos;s key cannot be read. If it is lost, enter the passphrase again.</source>
        <translation>Der Schlüssel der Bibliothek lässt sich nicht lesen. Falls er verloren ist, geben Sie die Passphrase erneut ein.</translation>
    </message>
    <message>
        <source>This library is encrypted. Run “encryption unlock --password-stdin” to sync.</source>
        <translation>Diese Bibliothek ist verschlüsselt. Führen Sie zum Synchronisieren „encryption unlock --password-stdin“ aus.</translation>
    </message>
    <message>
        <source>Pass --password-stdin, and give the passphrase on standard input.</source>
        <translation>Geben Sie --password-stdin an und die Passphrase über die Standardeingabe.</translation>
    </message>
    <message>
        <source>Keep this recovery key in a safe place. Without it or the passphrase, nobody can read what is synced.</source>
        <translation>Bewahren Sie diesen Wiederherstellungsschlüssel sicher auf. Ohne ihn oder die Passphrase kann niemand die synchronisierten Daten lesen.</translation>
    </message>
    <message>
        <source>Done on this device, but not everything is synced yet. %1</source>
        <translation>Auf diesem Gerät erledigt, aber noch nicht alles ist synchronisiert. %1</translation>
    </message>
    <message>
        <source>Or pass --secrets file, to keep secrets in a file that only you can read.</source>
        <translation>Oder geben Sie --secrets file an, um Geheimnisse in einer nur für Sie lesbaren Datei abzulegen.</translation>
    </message>
    <message>
        <source>Choose another folder, or pass --copy-notes to join the two for good.</source>
        <translation>Wählen Sie einen anderen Ordner, oder geben Sie --copy-notes an, um beide dauerhaft zu vereinen.</translation>
    </message>
    <message>
        <source>For Nextcloud or WebDAV, begin the address with davs://.</source>
        <translation>Für Nextcloud oder WebDAV beginnen Sie die Adresse mit davs://.</translation>
    </message>
    <message>
        <source>Keep secrets in the “keychain” (the default) or a “file”</source>
        <translation>Geheimnisse im Schlüsselbund („keychain“, Standard) oder in einer Datei („file“) ablegen</translation>
    </message>
    <message>
        <source>Encrypt all that is synced, and print the recovery key</source>
        <translation>Alles Synchronisierte verschlüsseln und den Wiederherstellungsschlüssel ausgeben</translation>
    </message>
    <message>
        <source>Give this device the passphrase, or the recovery key</source>
        <translation>Diesem Gerät die Passphrase oder den Wiederherstellungsschlüssel geben</translation>
    </message>
    <message>
        <source>Set a new passphrase</source>
        <translation>Eine neue Passphrase festlegen</translation>
    </message>
    <message>
        <source>Print the recovery key</source>
        <translation>Den Wiederherstellungsschlüssel ausgeben</translation>
    </message>
    <message>
        <source>Some changes have not arrived.</source>
        <translation>Einige Änderungen sind nicht angekommen.</translation>
    </message>
    <message>
        <source>Account: %1</source>
        <translation>Konto: %1</translation>
    </message>
    <message>
        <source>Encryption is off.</source>
        <translation>Die Verschlüsselung ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>End-to-end encryption is on.</source>
        <translation>Die Ende-zu-Ende-Verschlüsselung ist eingeschaltet.</translation>
    </message>
    <message>
        <source>That is neither this library&apos;s passphrase nor its recovery key.</source>
        <translation>Das ist weder die Passphrase noch der Wiederherstellungsschlüssel dieser Bibliothek.</translation>
    </message>
    <message>
        <source>The passphrase is empty.</source>
        <translation>Die Passphrase ist leer.</translation>
    </message>
    <message>
        <source>The library&apos;s key file is missing or damaged. Sync another of your devices, which sends it again, or use the recovery key.</source>
        <translation>Die Schlüsseldatei der Bibliothek fehlt oder ist beschädigt. Synchronisieren Sie ein anderes Ihrer Geräte, das sie erneut sendet, oder verwenden Sie den Wiederherstellungsschlüssel.</translation>
    </message>
    <message>
        <source>The library&apos;s key file is damaged. Use the recovery key.</source>
        <translation>Die Schlüsseldatei der Bibliothek ist beschädigt. Verwenden Sie den Wiederherstellungsschlüssel.</translation>
    </message>
    <message>
        <source>There is not enough memory to hash the password.</source>
        <translation>Der Speicher reicht nicht aus, um das Passwort zu verarbeiten.</translation>
    </message>
    <message>
        <source>A key file on the remote had been altered. Satchel refused it, and sent its own copy.</source>
        <translation>Eine Schlüsseldatei auf der Gegenstelle war verändert. Satchel hat sie abgelehnt und die eigene Kopie gesendet.</translation>
    </message>
    <message>
        <source>This library is encrypted. Enter its passphrase to sync.</source>
        <translation>Diese Bibliothek ist verschlüsselt. Geben Sie zum Synchronisieren ihre Passphrase ein.</translation>
    </message>
    <message>
        <source>The remote does not keep the library&apos;s key files.</source>
        <translation>Die Gegenstelle behält die Schlüsseldateien der Bibliothek nicht.</translation>
    </message>
    <message>
        <source>Old files could not be cleared away.</source>
        <translation>Alte Dateien konnten nicht aufgeräumt werden.</translation>
    </message>
    <message>
        <source>The server holds an unencrypted version of %1, which Satchel refused.</source>
        <translation>Der Server hat eine unverschlüsselte Version von %1, die Satchel abgelehnt hat.</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 is under a key that this library does not have, so Satchel refused it.</source>
        <translation>Die Serverversion von %1 hat einen Schlüssel, den diese Bibliothek nicht besitzt; Satchel hat sie daher abgelehnt.</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 was altered, or swapped for another, so Satchel refused it.</source>
        <translation>Die Serverversion von %1 wurde verändert oder vertauscht; Satchel hat sie daher abgelehnt.</translation>
    </message>
    <message>
        <source>The remote had lost changes, or held older data than this device has seen. Satchel keeps the newer versions, and sends them again.</source>
        <translation>Die Gegenstelle hatte Änderungen verloren oder ältere Daten, als dieses Gerät gesehen hat. Satchel behält die neueren Versionen und sendet sie erneut.</translation>
    </message>
    <message>
        <source>An attachment on the remote was altered, or swapped for another, so Satchel refused it.</source>
        <translation>Ein Anhang auf der Gegenstelle wurde verändert oder vertauscht; Satchel hat ihn daher abgelehnt.</translation>
    </message>
    <message>
        <source>The file %1 was altered, so Satchel refused it.</source>
        <translation>Die Datei %1 wurde verändert; Satchel hat sie daher abgelehnt.</translation>
    </message>
    <message>
        <source>The file %1 is under a key that this device does not have.</source>
        <translation>Die Datei %1 hat einen Schlüssel, den dieses Gerät nicht besitzt.</translation>
    </message>
    <message>
        <source>The file %1 is not encrypted, so Satchel refused it. If another of your devices wrote it, enter the passphrase there.</source>
        <translation>Die Datei %1 ist nicht verschlüsselt; Satchel hat sie daher abgelehnt. Falls ein anderes Ihrer Geräte sie geschrieben hat, geben Sie dort die Passphrase ein.</translation>
    </message>
    <message>
        <source>The file %1 is damaged, or has not arrived whole yet. A device that holds what was in it will send that again.</source>
        <translation>Die Datei %1 ist beschädigt oder noch nicht vollständig angekommen. Ein Gerät, das ihren Inhalt hat, sendet ihn erneut.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read. It may be from a newer Satchel.</source>
        <translation>Die Datei %1 lässt sich nicht lesen. Sie stammt vielleicht von einem neueren Satchel.</translation>
    </message>
    <message>
        <source>The file %1 could not be fetched.</source>
        <translation>Die Datei %1 konnte nicht abgerufen werden.</translation>
    </message>
    <message numerus="yes">
        <source>Changes to %Ln note(s) wait for an earlier file to arrive.</source>
        <translation>
            <numerusform>Änderungen an %Ln Notiz warten auf eine frühere Datei.</numerusform>
            <numerusform>Änderungen an %Ln Notizen warten auf eine frühere Datei.</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 is missing. If it is on a drive or a share, connect that.</source>
        <translation>Der Ordner %1 fehlt. Falls er auf einem Laufwerk oder einer Freigabe liegt, verbinden Sie diese.</translation>
    </message>
    <message>
        <source>%1 holds another Satchel library than this device&apos;s. Nothing was changed on either side.</source>
        <translation>%1 enthält eine andere Satchel-Bibliothek als die dieses Geräts. Auf keiner Seite wurde etwas geändert.</translation>
    </message>
    <message>
        <source>%1 does not give back a file as it was written.</source>
        <translation>%1 gibt eine Datei nicht so zurück, wie sie geschrieben wurde.</translation>
    </message>
    <message>
        <source>The server does not accept this user name and password. With two-factor sign-in, use an app password.</source>
        <translation>Der Server akzeptiert diesen Benutzernamen und dieses Passwort nicht. Verwenden Sie bei Zwei-Faktor-Anmeldung ein App-Passwort.</translation>
    </message>
    <message>
        <source>%1 is read-only for this user (%2).</source>
        <translation>%1 ist für diesen Benutzer schreibgeschützt (%2).</translation>
    </message>
    <message>
        <source>This user may not read %1.</source>
        <translation>Dieser Benutzer darf %1 nicht lesen.</translation>
    </message>
    <message>
        <source>%1 cannot be made, since the folder above it is missing.</source>
        <translation>%1 lässt sich nicht anlegen, da der übergeordnete Ordner fehlt.</translation>
    </message>
    <message>
        <source>The server could not write to %1 (500). It may be full or read-only.</source>
        <translation>Der Server konnte nicht nach %1 schreiben (500). Er ist vielleicht voll oder schreibgeschützt.</translation>
    </message>
    <message>
        <source>What answers at %1 is not WebDAV (%2). Check the address, or sign in to the network if it asks for that.</source>
        <translation>Was unter %1 antwortet, ist kein WebDAV (%2). Prüfen Sie die Adresse, oder melden Sie sich im Netzwerk an, falls es das verlangt.</translation>
    </message>
    <message>
        <source>Passphrase needed</source>
        <translation>Passphrase nötig</translation>
    </message>
    <message>
        <source>Some changes have not arrived</source>
        <translation>Einige Änderungen fehlen noch</translation>
    </message>
    <message>
        <source>%1 was empty, so Satchel is sending everything again. If a drive belongs there, connect it. If the folder was moved, set up sync again.</source>
        <translation>%1 war leer, daher sendet Satchel alles erneut. Falls dort ein Laufwerk hingehört, verbinden Sie es. Falls der Ordner verschoben wurde, richten Sie die Synchronisierung neu ein.</translation>
    </message>
    <message>
        <source>%1 holds the notes of a second library too. Satchel has joined the two.</source>
        <translation>%1 enthält auch die Notizen einer zweiten Bibliothek. Satchel hat beide vereint.</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>dieses Gerät</translation>
    </message>
    <message>
        <source>Name the device by the id that “devices” lists.</source>
        <translation>Geben Sie das Gerät mit der ID an, die „devices“ auflistet.</translation>
    </message>
    <message>
        <source>List the devices that are signed in to the server</source>
        <translation>Die am Server angemeldeten Geräte auflisten</translation>
    </message>
    <message>
        <source>Sign out another device</source>
        <translation>Ein anderes Gerät abmelden</translation>
    </message>
    <message>
        <source>Only a Satchel server keeps a list of devices.</source>
        <translation>Nur ein Satchel-Server führt eine Liste der Geräte.</translation>
    </message>
    <message numerus="yes">
        <source>Too many sign-ins have failed. Try again in %Ln minute(s).</source>
        <translation>
            <numerusform>Zu viele Anmeldungen sind fehlgeschlagen. Versuchen Sie es in %Ln Minute erneut.</numerusform>
            <numerusform>Zu viele Anmeldungen sind fehlgeschlagen. Versuchen Sie es in %Ln Minuten erneut.</numerusform>
        </translation>
    </message>
    <message>
        <source>That device is not signed in.</source>
        <translation>Dieses Gerät ist nicht angemeldet.</translation>
    </message>
    <message>
        <source>Your space on the server is used up. Delete notes and empty the trash, or ask whoever runs the server for more.</source>
        <translation>Ihr Speicherplatz auf dem Server ist aufgebraucht. Löschen Sie Notizen und leeren Sie den Papierkorb, oder bitten Sie den Betreiber des Servers um mehr.</translation>
    </message>
    <message>
        <source>The server&apos;s disk is full. Tell whoever runs the server.</source>
        <translation>Der Datenträger des Servers ist voll. Informieren Sie den Betreiber des Servers.</translation>
    </message>
    <message numerus="yes">
        <source>Syncing · %Ln change(s) received</source>
        <translation>
            <numerusform>Wird synchronisiert · %Ln Änderung empfangen</numerusform>
            <numerusform>Wird synchronisiert · %Ln Änderungen empfangen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Syncing · %Ln change(s) to send</source>
        <translation>
            <numerusform>Wird synchronisiert · %Ln Änderung zu senden</numerusform>
            <numerusform>Wird synchronisiert · %Ln Änderungen zu senden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a day and a time</comment>
        <translation>%1 um %2</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer or shorter words.</source>
        <translation>Nichts passt. Versuchen Sie weniger oder kürzere Wörter.</translation>
    </message>
    <message>
        <source>%1 is inside the profile, where Satchel keeps this device&apos;s own notes. Choose a folder outside it.</source>
        <translation>%1 liegt im Profil, in dem Satchel die Notizen dieses Geräts aufbewahrt. Wählen Sie einen Ordner außerhalb davon.</translation>
    </message>
    <message>
        <source>The attachment “%1” could not be sent. %2</source>
        <translation>Der Anhang „%1“ konnte nicht gesendet werden. %2</translation>
    </message>
    <message>
        <source>The attachment “%1” could not be fetched. %2</source>
        <translation>Der Anhang „%1“ konnte nicht abgerufen werden. %2</translation>
    </message>
    <message>
        <source>The attachment “%1” is waiting to be sent.</source>
        <translation>Der Anhang „%1“ wartet auf das Senden.</translation>
    </message>
    <message>
        <source>The attachment “%1” is not whole on the remote yet. A device that has it has to send it.</source>
        <translation>Der Anhang „%1“ ist auf der Gegenstelle noch nicht vollständig. Ein Gerät, das ihn hat, muss ihn senden.</translation>
    </message>
    <message>
        <source>The attachment “%1” is waiting to be fetched.</source>
        <translation>Der Anhang „%1“ wartet auf den Abruf.</translation>
    </message>
    <message>
        <source>%1 needs the name of a folder.</source>
        <translation>%1 braucht den Namen eines Ordners.</translation>
    </message>
    <message>
        <source>There is no backup with the number %1 in %2.</source>
        <translation>In %2 gibt es keine Sicherung mit der Nummer %1.</translation>
    </message>
    <message>
        <source>%1  The notebook “%2” is “%3” on %4</source>
        <translation>%1  Das Notizbuch „%2“ heißt auf %4 „%3“</translation>
    </message>
    <message>
        <source>Add this tag; may be given several times</source>
        <translation>Diesen Tag hinzufügen; kann mehrfach angegeben werden</translation>
    </message>
    <message>
        <source>Remove this tag; may be given several times</source>
        <translation>Diesen Tag entfernen; kann mehrfach angegeben werden</translation>
    </message>
    <message>
        <source>Pin the note</source>
        <translation>Die Notiz anheften</translation>
    </message>
    <message>
        <source>Unpin the note</source>
        <translation>Die Notiz lösen</translation>
    </message>
    <message>
        <source>Also restore the notebook, tags and pin</source>
        <translation>Auch Notizbuch, Tags und Anheftung wiederherstellen</translation>
    </message>
    <message>
        <source>Send everything again to a folder that was wiped</source>
        <translation>Alles erneut an einen geleerten Ordner senden</translation>
    </message>
    <message>
        <source>Also back up to this folder every day from now on</source>
        <translation>Von nun an auch täglich in diesen Ordner sichern</translation>
    </message>
    <message>
        <source>The folder that holds the backups</source>
        <translation>Der Ordner mit den Sicherungen</translation>
    </message>
    <message>
        <source>Restore this backup, and not the newest</source>
        <translation>Diese Sicherung statt der neuesten wiederherstellen</translation>
    </message>
    <message>
        <source>Change a note&apos;s title, notebook, tags or pin</source>
        <translation>Titel, Notizbuch, Tags oder Anheftung einer Notiz ändern</translation>
    </message>
    <message>
        <source>List the links from a note, and to it</source>
        <translation>Die Links aus einer Notiz und zu ihr auflisten</translation>
    </message>
    <message>
        <source>List the notebooks</source>
        <translation>Die Notizbücher auflisten</translation>
    </message>
    <message>
        <source>Rename or move a notebook</source>
        <translation>Ein Notizbuch umbenennen oder verschieben</translation>
    </message>
    <message>
        <source>Back up the notes, history and attachments to a folder</source>
        <translation>Notizen, Verlauf und Anhänge in einen Ordner sichern</translation>
    </message>
    <message>
        <source>List the backups, newest first</source>
        <translation>Die Sicherungen auflisten, neueste zuerst</translation>
    </message>
    <message>
        <source>Stop the daily backups to a folder</source>
        <translation>Die täglichen Sicherungen in einen Ordner beenden</translation>
    </message>
    <message>
        <source>Choose one of --pin and --unpin.</source>
        <translation>Wählen Sie entweder --pin oder --unpin.</translation>
    </message>
    <message>
        <source>no such note</source>
        <translation>keine solche Notiz</translation>
    </message>
    <message>
        <source>If it was wiped, “sync --resend” sends everything again.</source>
        <translation>Wurde er geleert, sendet „sync --resend“ alles erneut.</translation>
    </message>
    <message>
        <source>This notebook is empty, and its path is too long for a folder.</source>
        <translation>Dieses Notizbuch ist leer, und sein Pfad ist zu lang für einen Ordner.</translation>
    </message>
    <message>
        <source>The backup file %1 is damaged or missing.</source>
        <translation>Die Sicherungsdatei %1 ist beschädigt oder fehlt.</translation>
    </message>
    <message>
        <source>The backup %1 was made by a newer version of Satchel. Update Satchel to use it.</source>
        <translation>Die Sicherung %1 stammt von einer neueren Satchel-Version. Aktualisieren Sie Satchel, um sie zu verwenden.</translation>
    </message>
    <message>
        <source>%1 is damaged. Choose the folder for backups again.</source>
        <translation>%1 ist beschädigt. Wählen Sie den Ordner für Sicherungen erneut.</translation>
    </message>
    <message>
        <source>There is no backup in %1.</source>
        <translation>In %1 gibt es keine Sicherung.</translation>
    </message>
    <message>
        <source>There is no sound backup, so nothing was changed.</source>
        <translation>Es gibt keine intakte Sicherung, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The notes as they were until now are kept in %1. To go back to them, restore from that folder.</source>
        <translation>Der bisherige Stand der Notizen liegt in %1. Um zu ihm zurückzukehren, stellen Sie aus diesem Ordner wieder her.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) that the backup does not know were kept. The note “%1” lists any that sync does not bring back.</source>
        <translation>
            <numerusform>%Ln Anhang, den die Sicherung nicht kennt, wurde behalten. Die Notiz „%1“ nennt ihn, wenn der Abgleich ihn nicht zurückbringt.</numerusform>
            <numerusform>%Ln Anhänge, die die Sicherung nicht kennt, wurden behalten. Die Notiz „%1“ nennt alle, die der Abgleich nicht zurückbringt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sign in again to sync.</source>
        <translation>Melden Sie sich zum Abgleich erneut an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) could not be restored, because their files in %1 are damaged or missing.</source>
        <translation>
            <numerusform>%Ln Anhang konnte nicht wiederhergestellt werden, weil seine Datei in %1 beschädigt ist oder fehlt.</numerusform>
            <numerusform>%Ln Anhänge konnten nicht wiederhergestellt werden, weil ihre Dateien in %1 beschädigt sind oder fehlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in %1 were damaged or missing, so earlier backups there may be incomplete.</source>
        <translation>
            <numerusform>%Ln Datei in %1 war beschädigt oder fehlte, daher können frühere Sicherungen dort unvollständig sein.</numerusform>
            <numerusform>%Ln Dateien in %1 waren beschädigt oder fehlten, daher können frühere Sicherungen dort unvollständig sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk did not keep what was written.</source>
        <translation>Der Datenträger hat das Geschriebene nicht behalten.</translation>
    </message>
    <message>
        <source>The backup was cancelled.</source>
        <translation>Die Sicherung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Recovered file %1</source>
        <translation>Gerettete Datei %1</translation>
    </message>
    <message>
        <source>No note in the backup that was restored uses these files. Keep what you need, and then delete this note.</source>
        <translation>Keine Notiz der wiederhergestellten Sicherung verwendet diese Dateien. Behalten Sie, was Sie brauchen, und löschen Sie dann diese Notiz.</translation>
    </message>
    <message>
        <source>Recovered attachments</source>
        <translation>Gerettete Anhänge</translation>
    </message>
    <message>
        <source>Another backup is being made in %1. Try again later.</source>
        <translation>In %1 wird gerade eine andere Sicherung erstellt. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 is inside the profile, and would be lost with it. Choose another folder.</source>
        <translation>%1 liegt im Profil und ginge mit ihm verloren. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing. Connect its disk, or choose another folder.</source>
        <translation>Der Sicherungsordner %1 fehlt. Schließen Sie seinen Datenträger an, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message numerus="yes">
        <source>Backed up %Ln note(s) to %1, and verified the backup.</source>
        <translation>
            <numerusform>%Ln Notiz wurde in %1 gesichert und die Sicherung geprüft.</numerusform>
            <numerusform>%Ln Notizen wurden in %1 gesichert und die Sicherung geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 no longer holds the library. If it is on a drive or a share, connect that.</source>
        <translation>Der Ordner %1 enthält die Bibliothek nicht mehr. Falls er auf einem Laufwerk oder einer Freigabe liegt, verbinden Sie diese.</translation>
    </message>
    <message>
        <source>Some files in %1 are only in the cloud. Have iCloud, or the program that syncs the folder, download all of it.</source>
        <translation>Einige Dateien in %1 liegen nur in der Cloud. Lassen Sie iCloud oder das Programm, das den Ordner synchronisiert, ihn ganz herunterladen.</translation>
    </message>
    <message>
        <source>The list of files at %1 continues on another server, to which Satchel does not send your password.</source>
        <translation>Die Dateiliste unter %1 wird auf einem anderen Server fortgesetzt, an den Satchel Ihr Passwort nicht sendet.</translation>
    </message>
    <message>
        <source>The list of files at %1 never ends.</source>
        <translation>Die Dateiliste unter %1 endet nie.</translation>
    </message>
    <message>
        <source>The server is too old for a note with so many versions. Ask whoever runs it to update it, and then send the note again.</source>
        <translation>Der Server ist zu alt für eine Notiz mit so vielen Versionen. Bitten Sie den Betreiber, ihn zu aktualisieren, und senden Sie die Notiz dann erneut.</translation>
    </message>
    <message>
        <source>A part of it was damaged on the server. A device that has the file will send that again.</source>
        <translation>Ein Teil davon war auf dem Server beschädigt. Ein Gerät, das die Datei hat, sendet ihn erneut.</translation>
    </message>
    <message>
        <source>The database %1 is damaged: it is empty or gone. Restore it from a backup.</source>
        <translation>Die Datenbank %1 ist beschädigt: Sie ist leer oder fehlt. Stellen Sie sie aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>To begin anew, add --anew.</source>
        <translation>Um neu zu beginnen, geben Sie --anew an.</translation>
    </message>
    <message>
        <source>Begin anew in a folder whose earlier backups are gone</source>
        <translation>In einem Ordner neu beginnen, dessen frühere Sicherungen fehlen</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing, and may hold a newer backup. Connect its disk, and restore from that folder.</source>
        <translation>Der Sicherungsordner %1 fehlt und enthält vielleicht eine neuere Sicherung. Schließen Sie seinen Datenträger an und stellen Sie aus diesem Ordner wieder her.</translation>
    </message>
    <message>
        <source>It was made on %1, from the profile %2.</source>
        <translation>Sie wurde auf %1 aus dem Profil %2 erstellt.</translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>Sie wurde auf %1 erstellt.</translation>
    </message>
    <message>
        <source>Backups are not encrypted, so none is made in %1, which is part of the folder that these notes sync with. Choose another folder.</source>
        <translation>Sicherungen sind nicht verschlüsselt. Deshalb wird keine in %1 angelegt, das zum Ordner gehört, mit dem diese Notizen synchronisiert werden. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Move the earlier backups, in %1, out of it.</source>
        <translation>Verschieben Sie die früheren Sicherungen in %1 aus ihm heraus.</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing, or its backups are gone. Connect its disk. If the folder was emptied or the disk is new, begin anew there.</source>
        <translation>Der Sicherungsordner %1 fehlt, oder seine Sicherungen sind fort. Schließen Sie seinen Datenträger an. Wenn der Ordner geleert wurde oder der Datenträger neu ist, beginnen Sie dort neu.</translation>
    </message>
    <message>
        <source>Merged: %1</source>
        <translation>Zusammengeführt: %1</translation>
    </message>
    <message>
        <source>%1 merged two versions</source>
        <translation>%1 führte zwei Versionen zusammen</translation>
    </message>
    <message>
        <source>%1 kept its version</source>
        <translation>%1 behielt die eigene Version</translation>
    </message>
    <message>
        <source>%1 discarded its version</source>
        <translation>%1 verwarf die eigene Version</translation>
    </message>
    <message>
        <source>%1 restored a version</source>
        <translation>%1 stellte eine Version wieder her</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>O&amp;rdner</translation>
    </message>
    <message>
        <source>Choose a folder that Dropbox, iCloud or Syncthing carries to your other devices, or one on a drive or a share.</source>
        <translation>Wählen Sie einen Ordner, den Dropbox, iCloud oder Syncthing auf Ihre anderen Geräte bringt, oder einen auf einem Laufwerk oder einer Freigabe.</translation>
    </message>
    <message>
        <source>Folder p&amp;ath</source>
        <translation>Or&amp;dnerpfad</translation>
    </message>
    <message>
        <source>&amp;Nextcloud or WebDAV</source>
        <translation>Nextcloud &amp;oder WebDAV</translation>
    </message>
    <message>
        <source>Server &amp;address</source>
        <translation>&amp;Serveradresse</translation>
    </message>
    <message>
        <source>Satchel ser&amp;ver</source>
        <translation>Sa&amp;tchel-Server</translation>
    </message>
    <message>
        <source>The notes on this device and those in your account will be kept together, on all your devices.</source>
        <translation>Die Notizen auf diesem Gerät und die in Ihrem Konto werden vereint, auf all Ihren Geräten.</translation>
    </message>
    <message>
        <source>This formula is too large to typeset.</source>
        <translation>Diese Formel ist zu groß, um gesetzt zu werden.</translation>
    </message>
    <message>
        <source>“satchel-cli conflicts” lists what waits for you.</source>
        <translation>„satchel-cli conflicts“ zeigt, was auf Sie wartet.</translation>
    </message>
    <message>
        <source>Nothing was changed. “satchel-cli folder sync --write-missing” writes the files again, “--trash-missing” moves their notes to the trash, and “folder unlink” ends the link.</source>
        <translation>Nichts wurde geändert. „satchel-cli folder sync --write-missing“ schreibt die Dateien neu, „--trash-missing“ verschiebt ihre Notizen in den Papierkorb, und „folder unlink“ löst die Verknüpfung.</translation>
    </message>
    <message>
        <source>folder link needs the name of a folder.</source>
        <translation>folder link braucht den Namen eines Ordners.</translation>
    </message>
    <message>
        <source>Choose one of --trash-missing and --write-missing.</source>
        <translation>Wählen Sie entweder --trash-missing oder --write-missing.</translation>
    </message>
    <message>
        <source>Name the encoding with --encoding, such as cp850, gbk or windows-1252.</source>
        <translation>Geben Sie die Kodierung mit --encoding an, etwa cp850, gbk oder windows-1252.</translation>
    </message>
    <message numerus="yes">
        <source>Moved the properties of %Ln note(s) to the top.</source>
        <translation>
            <numerusform>Die Eigenschaften von %Ln Notiz wurden nach oben verschoben.</numerusform>
            <numerusform>Die Eigenschaften von %Ln Notizen wurden nach oben verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such as Work/Plans; “new”, “edit” and “import” make it if it is missing</source>
        <translation>Etwa Arbeit/Pläne; „new“, „edit“ und „import“ legen es an, wenn es fehlt</translation>
    </message>
    <message>
        <source>Say what would be imported, and change nothing</source>
        <translation>Zeigen, was importiert würde, und nichts ändern</translation>
    </message>
    <message>
        <source>Take the titles of Markdown files from their first headings</source>
        <translation>Die Titel von Markdown-Dateien aus ihrer ersten Überschrift nehmen</translation>
    </message>
    <message>
        <source>Of names and texts that are not Unicode, such as cp850 or gbk</source>
        <translation>Von Namen und Texten, die nicht Unicode sind, etwa cp850 oder gbk</translation>
    </message>
    <message>
        <source>Move the notes of all missing files to the trash</source>
        <translation>Die Notizen aller fehlenden Dateien in den Papierkorb verschieben</translation>
    </message>
    <message>
        <source>Write all missing files again</source>
        <translation>Alle fehlenden Dateien neu schreiben</translation>
    </message>
    <message>
        <source>Move the properties that an earlier import put below notes to their tops</source>
        <translation>Eigenschaften, die ein früherer Import unter Notizen gesetzt hat, an deren Anfang verschieben</translation>
    </message>
    <message>
        <source>Keep the notes and a folder of Markdown files equal</source>
        <translation>Die Notizen und einen Ordner mit Markdown-Dateien gleich halten</translation>
    </message>
    <message>
        <source>Read and write the changes of the linked folder now</source>
        <translation>Die Änderungen des verknüpften Ordners jetzt lesen und schreiben</translation>
    </message>
    <message>
        <source>End that; the notes and the files stay</source>
        <translation>Das beenden; die Notizen und die Dateien bleiben</translation>
    </message>
    <message>
        <source>Another program is writing it. Satchel waits until that is done.</source>
        <translation>Ein anderes Programm schreibt sie gerade. Satchel wartet, bis es fertig ist.</translation>
    </message>
    <message>
        <source>“%1” is a link or a file, so nothing is written into it.</source>
        <translation>„%1“ ist eine Verknüpfung oder eine Datei, daher wird nichts hineingeschrieben.</translation>
    </message>
    <message>
        <source>The text is cut short, or is not UTF-8 or UTF-16 with a byte order mark. It is left as it is until it is saved as UTF-8.</source>
        <translation>Der Text ist abgeschnitten oder weder UTF-8 noch UTF-16 mit Bytereihenfolge-Markierung. Er bleibt, wie er ist, bis er als UTF-8 gespeichert wird.</translation>
    </message>
    <message>
        <source>This copy holds nothing that the note has not had. It can be deleted.</source>
        <translation>Diese Kopie enthält nichts, was die Notiz nicht schon hatte. Sie kann gelöscht werden.</translation>
    </message>
    <message>
        <source>This copy was made by a service that syncs the folder. Rename it, and it becomes a note.</source>
        <translation>Diese Kopie stammt von einem Dienst, der den Ordner synchronisiert. Benennen Sie sie um, dann wird sie zur Notiz.</translation>
    </message>
    <message>
        <source>Its name is not UTF-8. Rename it, and it becomes a note.</source>
        <translation>Ihr Name ist nicht UTF-8. Benennen Sie sie um, dann wird sie zur Notiz.</translation>
    </message>
    <message>
        <source>This folder holds Satchel&apos;s profile, or lies in it. Choose another folder.</source>
        <translation>Dieser Ordner enthält das Profil von Satchel oder liegt darin. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Satchel syncs through this folder, or through one around or in it. Link another folder, or sync through another.</source>
        <translation>Satchel synchronisiert über diesen Ordner oder über einen darüber oder darin. Verknüpfen Sie einen anderen Ordner, oder synchronisieren Sie über einen anderen.</translation>
    </message>
    <message>
        <source>Another Satchel is still at work on the linked folder.</source>
        <translation>Ein anderes Satchel arbeitet noch am verknüpften Ordner.</translation>
    </message>
    <message>
        <source>Git is changing the folder. Satchel waits until that is done.</source>
        <translation>Git ändert gerade den Ordner. Satchel wartet, bis es fertig ist.</translation>
    </message>
    <message>
        <source>No folder is linked.</source>
        <translation>Es ist kein Ordner verknüpft.</translation>
    </message>
    <message>
        <source>%1 is linked already. Unlink it first.</source>
        <translation>%1 ist bereits verknüpft. Lösen Sie zuerst diese Verknüpfung.</translation>
    </message>
    <message>
        <source>%1 (file)</source>
        <translation>%1 (Datei)</translation>
    </message>
    <message>
        <source>Satchel does not know this format. It imports Markdown, text and HTML files, TextBundles, and the exports of Bear, Evernote, Google Keep, Joplin, Logseq, Notion, Simplenote and Standard Notes.</source>
        <translation>Satchel kennt dieses Format nicht. Es importiert Markdown-, Text- und HTML-Dateien, TextBundles und die Exporte von Bear, Evernote, Google Keep, Joplin, Logseq, Notion, Simplenote und Standard Notes.</translation>
    </message>
    <message>
        <source>Satchel does not know this format, which is that of %1. Export the notes as Markdown or HTML, and import those.</source>
        <translation>Satchel kennt dieses Format nicht; es ist das von %1. Exportieren Sie die Notizen als Markdown oder HTML, und importieren Sie diese.</translation>
    </message>
    <message>
        <source>Satchel does not know this encoding. It knows these, among others: %1</source>
        <translation>Satchel kennt diese Kodierung nicht. Es kennt unter anderem diese: %1</translation>
    </message>
    <message>
        <source>Its name is not UTF-8, so it was left out. Give the encoding that it is in, and import again.</source>
        <translation>Ihr Name ist nicht UTF-8, daher wurde sie ausgelassen. Geben Sie seine Kodierung an, und importieren Sie erneut.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, or UTF-16 with a byte order mark. Give the encoding that it is in, and import it again.</source>
        <translation>Der Text ist weder UTF-8 noch UTF-16 mit Bytereihenfolge-Markierung. Geben Sie seine Kodierung an, und importieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>It was changed in the same place here and in the export. Both versions are kept, under Conflicts.</source>
        <translation>Sie wurde hier und im Export an derselben Stelle geändert. Beide Fassungen bleiben erhalten, unter Konflikte.</translation>
    </message>
    <message>
        <source>It is kept as a file. If it holds notes, import it by itself.</source>
        <translation>Sie wird als Datei behalten. Wenn sie Notizen enthält, importieren Sie sie einzeln.</translation>
    </message>
    <message>
        <source>%1 (import)</source>
        <translation>%1 (Import)</translation>
    </message>
    <message>
        <source>It is encrypted. In Standard Notes, download a decrypted backup, and import that.</source>
        <translation>Sie ist verschlüsselt. Laden Sie in Standard Notes eine entschlüsselte Sicherung herunter, und importieren Sie diese.</translation>
    </message>
    <message>
        <source>It is encrypted. Remove its password in Bear, and export again.</source>
        <translation>Sie ist verschlüsselt. Entfernen Sie in Bear ihr Passwort, und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>Its name differs from “%1” only in case or in how accents are stored. Both are kept, and on Windows and macOS one of the files gets another name.</source>
        <translation>Ihr Name unterscheidet sich von „%1“ nur in der Groß- und Kleinschreibung oder darin, wie Akzente gespeichert sind. Beide bleiben erhalten; unter Windows und macOS erhält eine der Dateien einen anderen Namen.</translation>
    </message>
    <message>
        <source>Windows does not allow this name. It is kept, and there the file gets another.</source>
        <translation>Windows erlaubt diesen Namen nicht. Er bleibt erhalten, und dort erhält die Datei einen anderen.</translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln note(s).</source>
        <translation>
            <numerusform>%Ln Notiz aktualisiert.</numerusform>
            <numerusform>%Ln Notizen aktualisiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln other file(s).</source>
        <translation>
            <numerusform>%Ln weitere Datei behalten.</numerusform>
            <numerusform>%Ln weitere Dateien behalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would be added.</source>
        <translation>
            <numerusform>%Ln Notiz würde hinzugefügt.</numerusform>
            <numerusform>%Ln Notizen würden hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would be updated.</source>
        <translation>
            <numerusform>%Ln Notiz würde aktualisiert.</numerusform>
            <numerusform>%Ln Notizen würden aktualisiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln note(s) already.</source>
        <translation>
            <numerusform>%Ln Notiz haben Sie bereits.</numerusform>
            <numerusform>%Ln Notizen haben Sie bereits.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to import.</source>
        <translation>Es gibt nichts zu importieren.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) cannot be read.</source>
        <translation>
            <numerusform>%Ln Notiz kann nicht gelesen werden.</numerusform>
            <numerusform>%Ln Notizen können nicht gelesen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The linked folder %1 is missing.</source>
        <translation>Der verknüpfte Ordner %1 fehlt.</translation>
    </message>
    <message>
        <source>The linked folder %1 is empty.</source>
        <translation>Der verknüpfte Ordner %1 ist leer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the linked folder %1 are gone.</source>
        <translation>
            <numerusform>%Ln Datei des verknüpften Ordners %1 fehlt.</numerusform>
            <numerusform>%Ln Dateien des verknüpften Ordners %1 fehlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln change(s) from the folder.</source>
        <translation>
            <numerusform>%Ln Änderung aus dem Ordner gelesen.</numerusform>
            <numerusform>%Ln Änderungen aus dem Ordner gelesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln change(s) to the folder.</source>
        <translation>
            <numerusform>%Ln Änderung in den Ordner geschrieben.</numerusform>
            <numerusform>%Ln Änderungen in den Ordner geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) changed in the same place on both sides.</source>
        <translation>
            <numerusform>%Ln Notiz wurde auf beiden Seiten an derselben Stelle geändert.</numerusform>
            <numerusform>%Ln Notizen wurden auf beiden Seiten an derselben Stelle geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back the update of %Ln note(s).</source>
        <translation>
            <numerusform>Die Aktualisierung von %Ln Notiz wurde zurückgenommen.</numerusform>
            <numerusform>Die Aktualisierung von %Ln Notizen wurde zurückgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another day than today</source>
        <translation>Ein anderer Tag als heute</translation>
    </message>
    <message>
        <source>Add standard input to the note&apos;s end</source>
        <translation>Die Standardeingabe an die Notiz anhängen</translation>
    </message>
    <message>
        <source>List the tasks that are done instead</source>
        <translation>Stattdessen die erledigten Aufgaben auflisten</translation>
    </message>
    <message>
        <source>Make the day&apos;s note if need be, and print its id</source>
        <translation>Die Tagesnotiz bei Bedarf anlegen und ihre ID ausgeben</translation>
    </message>
    <message>
        <source>List the open tasks, by due date</source>
        <translation>Die offenen Aufgaben nach Fälligkeit auflisten</translation>
    </message>
    <message>
        <source>The search index could not be completed.</source>
        <translation>Der Suchindex konnte nicht vervollständigt werden.</translation>
    </message>
    <message>
        <source>Nothing was found. Try “%1”.</source>
        <translation>Nichts gefunden. Versuchen Sie „%1“.</translation>
    </message>
    <message>
        <source>--date needs a day, such as 2027-01-31.</source>
        <translation>--date braucht einen Tag, etwa 2027-01-31.</translation>
    </message>
    <message>
        <source>Templates</source>
        <extracomment>A notebook&apos;s name. It has to be one of those in template_notebooks.cpp.</extracomment>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Daily notes</source>
        <translation>Tagesnotizen</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>Diese Klammer schließt nichts.</translation>
    </message>
    <message>
        <source>OR needs something to look for on both sides.</source>
        <translation>OR braucht auf beiden Seiten einen Suchbegriff.</translation>
    </message>
    <message>
        <source>Brackets can be nested at most 8 deep.</source>
        <translation>Klammern lassen sich höchstens 8-fach verschachteln.</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>Diese Klammer ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>Use one of these: %1.</source>
        <translation>Verwenden Sie eines davon: %1.</translation>
    </message>
    <message>
        <source>This is not a date. Write it like one of these: %1.</source>
        <translation>Das ist kein Datum. Schreiben Sie es wie eines davon: %1.</translation>
    </message>
    <message>
        <source>Only the first 32 terms count.</source>
        <translation>Nur die ersten 32 Begriffe zählen.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Excerpt</source>
        <translation>Auszug</translation>
    </message>
    <message>
        <source>That note does not mention this one any more.</source>
        <translation>Jene Notiz erwähnt diese nicht mehr.</translation>
    </message>
    <message>
        <source>Daily note</source>
        <extracomment>A template&apos;s title. It has to be one of those in template_notebooks.cpp.</extracomment>
        <translation>Tagesnotiz</translation>
    </message>
    <message>
        <source>New template</source>
        <translation>Neue Vorlage</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>Titel: %1</translation>
    </message>
    <message>
        <source>Moved to the trash</source>
        <translation>In den Papierkorb verschoben</translation>
    </message>
    <message>
        <source>Restored from the trash</source>
        <translation>Aus dem Papierkorb geholt</translation>
    </message>
    <message>
        <source>Notebook, tags or pin</source>
        <translation>Notizbuch, Tags oder Anheftung</translation>
    </message>
    <message>
        <source>That task has been changed or removed meanwhile.</source>
        <translation>Diese Aufgabe wurde inzwischen geändert oder entfernt.</translation>
    </message>
    <message>
        <source>The regular expression takes too long, and was stopped. Avoid a repetition inside another, such as (a+)+.</source>
        <translation>Der reguläre Ausdruck dauert zu lange und wurde abgebrochen. Vermeiden Sie eine Wiederholung in einer anderen, etwa (a+)+.</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1.</source>
        <translation>Der reguläre Ausdruck ist ungültig: %1.</translation>
    </message>
    <message>
        <source>Open only a small window for a quick note.</source>
        <translation>Nur ein kleines Fenster für eine Schnellnotiz öffnen.</translation>
    </message>
    <message>
        <source>Open the note of this satchel:// link.</source>
        <translation>Die Notiz dieses satchel://-Links öffnen.</translation>
    </message>
    <message>
        <source>That is not a link to a note, such as satchel://note/ID.</source>
        <translation>Das ist kein Link zu einer Notiz wie satchel://note/ID.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Write “%1” before each word, inside the brackets.</source>
        <translation>Schreiben Sie „%1“ in der Klammer vor jedes Wort.</translation>
    </message>
    <message>
        <source>The system keychain is missing or locked. Start or unlock it, and try again.</source>
        <translation>Der Schlüsselbund des Systems fehlt oder ist gesperrt. Starten oder entsperren Sie ihn, und versuchen Sie es erneut.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) are only on the present remote. Have this device fetch all attachments first, and then move.</source>
        <translation>
            <numerusform>%Ln Anhang liegt nur auf der jetzigen Gegenstelle. Lassen Sie dieses Gerät erst alle Anhänge laden, und ziehen Sie dann um.</numerusform>
            <numerusform>%Ln Anhänge liegen nur auf der jetzigen Gegenstelle. Lassen Sie dieses Gerät erst alle Anhänge laden, und ziehen Sie dann um.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open this page in a browser, and sign in: %1</source>
        <translation>Öffnen Sie diese Seite in einem Browser, und melden Sie sich an: %1</translation>
    </message>
    <message>
        <source>--endpoint and --region go with an address that begins with s3://.</source>
        <translation>--endpoint und --region gehören zu einer Adresse, die mit s3:// beginnt.</translation>
    </message>
    <message>
        <source>Name the proxy with its port, such as proxy.example.com:8080.</source>
        <translation>Geben Sie den Proxy mit seinem Port an, etwa proxy.example.com:8080.</translation>
    </message>
    <message>
        <source>Say “at-once” or “when-opened”.</source>
        <translation>Geben Sie „at-once“ oder „when-opened“ an.</translation>
    </message>
    <message>
        <source>Give them with “satchel-cli proxy-login”.</source>
        <translation>Geben Sie sie mit „satchel-cli proxy-login“ an.</translation>
    </message>
    <message>
        <source>The S3 server, if it is not AWS</source>
        <translation>Der S3-Server, falls es nicht AWS ist</translation>
    </message>
    <message>
        <source>The bucket&apos;s region; most servers tell it by themselves</source>
        <translation>Die Region des Buckets; die meisten Server nennen sie von selbst</translation>
    </message>
    <message>
        <source>Sync with a Satchel server (https://), WebDAV (davs://), S3 (s3://) or a folder (file://)</source>
        <translation>Mit einem Satchel-Server (https://), WebDAV (davs://), S3 (s3://) oder einem Ordner (file://) synchronisieren</translation>
    </message>
    <message>
        <source>Keep the password that the system&apos;s proxy asks for</source>
        <translation>Das Passwort speichern, das der Proxy des Systems verlangt</translation>
    </message>
    <message>
        <source>Fetch attachments “at-once”, or only “when-opened”</source>
        <translation>Anhänge sofort („at-once“) oder erst beim Öffnen („when-opened“) laden</translation>
    </message>
    <message>
        <source>This attachment has not reached this device yet. If attachments are fetched only when they are opened, open it, or turn that off in the Sync menu.</source>
        <translation>Dieser Anhang ist noch nicht auf diesem Gerät. Falls Anhänge erst beim Öffnen geladen werden, öffnen Sie ihn, oder schalten Sie das im Menü „Synchronisieren“ aus.</translation>
    </message>
    <message>
        <source>%1 has had too many requests or wrong passwords, and refuses more for now. Wait; it can take half an hour.</source>
        <translation>%1 hat zu viele Anfragen oder falsche Passwörter erhalten und lehnt weitere vorerst ab. Bitte warten Sie; es kann eine halbe Stunde dauern.</translation>
    </message>
    <message>
        <source>The proxy %1 wants a user name and password, or has refused those that it was given.</source>
        <translation>Der Proxy %1 verlangt Benutzernamen und Passwort oder hat die angegebenen abgelehnt.</translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation>&amp;Benutzername</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>There is no space left at %1. Make room there, and sync goes on.</source>
        <translation>Auf %1 ist kein Platz mehr. Schaffen Sie dort Platz, dann geht die Synchronisierung weiter.</translation>
    </message>
    <message>
        <source>That is not the address of a bucket. It should look like s3://my-bucket/Satchel.</source>
        <translation>Das ist keine Adresse eines Buckets. Sie sollte wie s3://my-bucket/Satchel aussehen.</translation>
    </message>
    <message>
        <source>That is not an endpoint. It should look like https://s3.example.com.</source>
        <translation>Das ist kein Endpunkt. Er sollte wie https://s3.example.com aussehen.</translation>
    </message>
    <message>
        <source>That is not a region. It should look like eu-central-1.</source>
        <translation>Das ist keine Region. Sie sollte wie eu-central-1 aussehen.</translation>
    </message>
    <message>
        <source>There is no bucket for %1. Check its name and the endpoint, or make it in your provider&apos;s console.</source>
        <translation>Für %1 gibt es keinen Bucket. Prüfen Sie Namen und Endpunkt, oder legen Sie ihn in der Konsole Ihres Anbieters an.</translation>
    </message>
    <message>
        <source>What answers for %1 is not S3 (%2). Check the endpoint, or sign in to the network if it asks for that.</source>
        <translation>Was für %1 antwortet, ist nicht S3 (%2). Prüfen Sie den Endpunkt, oder melden Sie sich im Netzwerk an, falls es das verlangt.</translation>
    </message>
    <message>
        <source>The server does not know this access key. Check it, and the endpoint.</source>
        <translation>Der Server kennt diesen Zugriffsschlüssel nicht. Prüfen Sie ihn und den Endpunkt.</translation>
    </message>
    <message>
        <source>The server does not accept this secret key. Check it, and the region.</source>
        <translation>Der Server akzeptiert diesen geheimen Schlüssel nicht. Prüfen Sie ihn und die Region.</translation>
    </message>
    <message>
        <source>%1 is in another region. Give the region and the endpoint that your provider&apos;s console shows.</source>
        <translation>%1 liegt in einer anderen Region. Geben Sie Region und Endpunkt so an, wie die Konsole Ihres Anbieters sie zeigt.</translation>
    </message>
    <message>
        <source>This key may not use %1. Check the bucket&apos;s name, and allow the key to list, read, write and delete there.</source>
        <translation>Dieser Schlüssel darf %1 nicht nutzen. Prüfen Sie den Namen des Buckets, und erlauben Sie dem Schlüssel dort das Auflisten, Lesen, Schreiben und Löschen.</translation>
    </message>
    <message>
        <source>That is not an access key. It is the shorter of the two keys.</source>
        <translation>Das ist kein Zugriffsschlüssel. Er ist der kürzere der beiden Schlüssel.</translation>
    </message>
    <message>
        <source>&amp;S3</source>
        <translation>S&amp;3</translation>
    </message>
    <message>
        <source>A bucket that you have made at AWS, Backblaze B2, Cloudflare R2, Wasabi or the like. AWS needs no endpoint.</source>
        <translation>Ein Bucket, den Sie bei AWS, Backblaze B2, Cloudflare R2, Wasabi oder anderswo angelegt haben. AWS braucht keinen Endpunkt.</translation>
    </message>
    <message>
        <source>&amp;Bucket and folder</source>
        <translation>&amp;Bucket und Ordner</translation>
    </message>
    <message>
        <source>&amp;Access key</source>
        <translation>&amp;Zugriffsschlüssel</translation>
    </message>
    <message>
        <source>Secret &amp;key</source>
        <translation>&amp;Geheimer Schlüssel</translation>
    </message>
    <message>
        <source>The server offers neither Basic nor Digest authentication. Ask whoever runs it for an app password, or to turn one of them on.</source>
        <translation>Der Server bietet weder Basic- noch Digest-Anmeldung an. Bitten Sie den Betreiber um ein App-Passwort oder darum, eine davon einzuschalten.</translation>
    </message>
    <message>
        <source>The request was redirected to %1, which Satchel does not give your password. If your server has moved there, set up sync with that address. Or sign in to the network, if it asks for that.</source>
        <translation>Die Anfrage wurde zu %1 umgeleitet, dem Satchel Ihr Passwort nicht gibt. Falls Ihr Server dorthin umgezogen ist, richten Sie die Synchronisierung mit dieser Adresse ein. Oder melden Sie sich im Netzwerk an, falls es das verlangt.</translation>
    </message>
    <message>
        <source>A file at %1 is locked, or the server is still working on it. Satchel tries again by itself.</source>
        <translation>Eine Datei auf %1 ist gesperrt, oder der Server arbeitet noch daran. Satchel versucht es von selbst erneut.</translation>
    </message>
    <message>
        <source>The download was redirected to %1, which answered with error %2.</source>
        <translation>Der Download wurde zu %1 umgeleitet, das mit dem Fehler %2 antwortete.</translation>
    </message>
    <message>
        <source>This server offers no sign-in by browser. Give your user name and password, or an app password.</source>
        <translation>Dieser Server bietet keine Anmeldung im Browser an. Geben Sie Benutzernamen und Passwort oder ein App-Passwort an.</translation>
    </message>
    <message>
        <source>The sign-in in the browser was not finished in time. Connect again.</source>
        <translation>Die Anmeldung im Browser wurde nicht rechtzeitig abgeschlossen. Verbinden Sie sich erneut.</translation>
    </message>
    <message>
        <source>For Nextcloud, give only its address, and sign in with your browser. For a WebDAV folder, add the user name and password.</source>
        <translation>Für Nextcloud genügt die Adresse; Sie melden sich im Browser an. Für einen WebDAV-Ordner geben Sie auch Benutzernamen und Passwort an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) are not in the backup, because they are missing or damaged on this device, or are fetched only when opened.</source>
        <translation>
            <numerusform>%Ln Anhang ist nicht in der Sicherung: auf diesem Gerät fehlend, beschädigt oder erst beim Öffnen geladen.</numerusform>
            <numerusform>%Ln Anhänge sind nicht in der Sicherung: auf diesem Gerät fehlend, beschädigt oder erst beim Öffnen geladen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run “fetch-attachments at-once” and “sync”, or pass --leave-attachments.</source>
        <translation>Führen Sie „fetch-attachments at-once“ und „sync“ aus, oder geben Sie --leave-attachments an.</translation>
    </message>
    <message>
        <source>Move without the attachments that were never fetched</source>
        <translation>Ohne die nie geladenen Anhänge umziehen</translation>
    </message>
    <message>
        <source>Today&apos;s limit on requests or downloads at %1 is reached. Raise it in your provider&apos;s console, or wait until tomorrow.</source>
        <translation>Das heutige Limit für Anfragen oder Downloads auf %1 ist erreicht. Erhöhen Sie es in der Konsole Ihres Anbieters, oder warten Sie bis morgen.</translation>
    </message>
    <message>
        <source>A linked folder needs every attachment. Unlink it first.</source>
        <translation>Ein verknüpfter Ordner braucht alle Anhänge. Lösen Sie erst die Verknüpfung.</translation>
    </message>
    <message>
        <source>IIS refuses Satchel&apos;s files at %1. Turn on “Allow Unknown MIME Types” in its WebDAV settings.</source>
        <translation>IIS lehnt Satchels Dateien auf %1 ab. Erlauben Sie in seinen WebDAV-Einstellungen unbekannte MIME-Typen.</translation>
    </message>
    <message>
        <source>Earlier copies of an erased or locked note could not be removed yet. Satchel will try again.</source>
        <translation>Frühere Kopien einer endgültig gelöschten oder gesperrten Notiz ließen sich noch nicht entfernen. Satchel versucht es erneut.</translation>
    </message>
    <message>
        <source>Another Satchel is still at work on the backups.</source>
        <translation>Ein anderes Satchel arbeitet noch an den Sicherungen.</translation>
    </message>
    <message>
        <source>Pass --passphrase-file with a file that holds it.</source>
        <translation>Geben Sie mit --passphrase-file eine Datei an, die sie enthält.</translation>
    </message>
    <message>
        <source>Keep this recovery key in a safe place. Without it or the passphrase, nobody can open the locked notes.</source>
        <translation>Bewahren Sie diesen Wiederherstellungsschlüssel sicher auf. Ohne ihn oder die Passphrase kann niemand die gesperrten Notizen öffnen.</translation>
    </message>
    <message>
        <source>Take in, once, what the remote holds unencrypted or under a replaced key</source>
        <translation>Einmalig übernehmen, was die Gegenstelle unverschlüsselt oder unter einem ersetzten Schlüssel hat</translation>
    </message>
    <message>
        <source>Remove a note in the trash for good, with its history</source>
        <translation>Eine Notiz im Papierkorb samt Verlauf endgültig löschen</translation>
    </message>
    <message>
        <source>Lock a note; the first lock sets the passphrase</source>
        <translation>Eine Notiz sperren; die erste Sperre legt die Passphrase fest</translation>
    </message>
    <message>
        <source>Make a locked note an ordinary one again</source>
        <translation>Eine gesperrte Notiz wieder zu einer gewöhnlichen machen</translation>
    </message>
    <message>
        <source>Lock a notebook, with all that is or comes in it</source>
        <translation>Ein Notizbuch sperren, mit allem, was darin ist oder hineinkommt</translation>
    </message>
    <message>
        <source>Remove the lock of a notebook and its notes</source>
        <translation>Die Sperre eines Notizbuchs und seiner Notizen aufheben</translation>
    </message>
    <message>
        <source>Set a new passphrase for locked notes</source>
        <translation>Eine neue Passphrase für gesperrte Notizen festlegen</translation>
    </message>
    <message>
        <source>Print the recovery key for locked notes</source>
        <translation>Den Wiederherstellungsschlüssel für gesperrte Notizen ausgeben</translation>
    </message>
    <message>
        <source>Print a code that lets one more device in</source>
        <translation>Einen Code ausgeben, der ein weiteres Gerät hereinlässt</translation>
    </message>
    <message>
        <source>Sign in with such a code, from standard input</source>
        <translation>Mit einem solchen Code von der Standardeingabe anmelden</translation>
    </message>
    <message>
        <source>Replace the key under a new passphrase, and print the recovery key</source>
        <translation>Den Schlüssel unter einer neuen Passphrase ersetzen und den Wiederherstellungsschlüssel ausgeben</translation>
    </message>
    <message>
        <source>Open locked notes with the passphrase in this file</source>
        <translation>Gesperrte Notizen mit der Passphrase in dieser Datei öffnen</translation>
    </message>
    <message>
        <source>This note is locked, and was left out.</source>
        <translation>Diese Notiz ist gesperrt und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Locked attachment</source>
        <translation>Gesperrter Anhang</translation>
    </message>
    <message>
        <source>The locked note “%1” is damaged, and this device has no earlier version of it.</source>
        <translation>Die gesperrte Notiz „%1“ ist beschädigt, und dieses Gerät hat keine frühere Version davon.</translation>
    </message>
    <message>
        <source>That cannot be done with a locked note. Remove its lock first.</source>
        <translation>Das geht nicht mit einer gesperrten Notiz. Heben Sie zuerst die Sperre auf.</translation>
    </message>
    <message>
        <source>Only a note in the trash can be erased. Move it there first.</source>
        <translation>Nur eine Notiz im Papierkorb lässt sich endgültig löschen. Verschieben Sie sie zuerst dorthin.</translation>
    </message>
    <message>
        <source>That is neither the passphrase for locked notes nor their recovery key.</source>
        <translation>Das ist weder die Passphrase für gesperrte Notizen noch deren Wiederherstellungsschlüssel.</translation>
    </message>
    <message>
        <source>It lies in a locked notebook. Move it out, or remove that notebook&apos;s lock.</source>
        <translation>Es liegt in einem gesperrten Notizbuch. Verschieben Sie es heraus oder heben Sie dessen Sperre auf.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked note(s) had been altered or damaged: %1. Where this device has an earlier version, it shows that.</source>
        <translation>
            <numerusform>%Ln gesperrte Notiz war verändert oder beschädigt: %1. Wo dieses Gerät eine frühere Version hat, zeigt es diese.</numerusform>
            <numerusform>%Ln gesperrte Notizen waren verändert oder beschädigt: %1. Wo dieses Gerät eine frühere Version hat, zeigt es diese.</numerusform>
        </translation>
    </message>
    <message>
        <source>This note is locked. Enter the passphrase for locked notes.</source>
        <translation>Diese Notiz ist gesperrt. Geben Sie die Passphrase für gesperrte Notizen ein.</translation>
    </message>
    <message>
        <source>This note is locked.</source>
        <translation>Diese Notiz ist gesperrt.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>That passphrase belongs to a key that is replaced. A new key needs a new passphrase.</source>
        <translation>Diese Passphrase gehört zu einem ersetzten Schlüssel. Ein neuer Schlüssel braucht eine neue Passphrase.</translation>
    </message>
    <message>
        <source>This library&apos;s key cannot be replaced again.</source>
        <translation>Der Schlüssel dieser Bibliothek lässt sich nicht noch einmal ersetzen.</translation>
    </message>
    <message>
        <source>The key was replaced on another device. Enter the new passphrase to sync.</source>
        <translation>Der Schlüssel wurde auf einem anderen Gerät ersetzt. Geben Sie zum Synchronisieren die neue Passphrase ein.</translation>
    </message>
    <message>
        <source>Another device has made a key as well. Enter the passphrase that was chosen there to sync.</source>
        <translation>Ein anderes Gerät hat ebenfalls einen Schlüssel erzeugt. Geben Sie zum Synchronisieren die dort gewählte Passphrase ein.</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 is under a key that was replaced, so Satchel refused it.</source>
        <translation>Die Version von %1 auf dem Server steht unter einem ersetzten Schlüssel, daher hat Satchel sie abgelehnt.</translation>
    </message>
    <message>
        <source>That code is not whole. It is the server&apos;s address, then #add= and eight groups of four characters.</source>
        <translation>Dieser Code ist unvollständig. Er besteht aus der Adresse des Servers, dann #add= und acht Gruppen zu vier Zeichen.</translation>
    </message>
    <message>
        <source>The file %1 is under a key that was replaced, so Satchel refused it. If another of your devices wrote it, enter the new passphrase there.</source>
        <translation>Die Datei %1 steht unter einem ersetzten Schlüssel, daher hat Satchel sie abgelehnt. Wenn eines Ihrer anderen Geräte sie geschrieben hat, geben Sie dort die neue Passphrase ein.</translation>
    </message>
    <message>
        <source>That code is wrong, used or expired. Have your other device show a new one.</source>
        <translation>Dieser Code ist falsch, verbraucht oder abgelaufen. Lassen Sie Ihr anderes Gerät einen neuen anzeigen.</translation>
    </message>
    <message>
        <source>The server has altered what your other device left for this one.</source>
        <translation>Der Server hat verändert, was Ihr anderes Gerät für dieses hinterlegt hat.</translation>
    </message>
    <message>
        <source>The server is too old for that. Ask whoever runs it to update it.</source>
        <translation>Dafür ist der Server zu alt. Bitten Sie den Betreiber, ihn zu aktualisieren.</translation>
    </message>
    <message>
        <source>That passphrase opens a key that did not come from this device&apos;s. If you replaced the key on two devices, enter the other one&apos;s recovery key.</source>
        <translation>Diese Passphrase öffnet einen Schlüssel, der nicht aus dem dieses Geräts hervorgegangen ist. Wenn Sie den Schlüssel auf zwei Geräten ersetzt haben, geben Sie den Wiederherstellungsschlüssel des anderen ein.</translation>
    </message>
</context>
<context>
    <name>WindowCommands</name>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Paste as Plain Te&amp;xt</source>
        <translation>Als reinen &amp;Text einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alle&amp;s auswählen</translation>
    </message>
    <message>
        <source>This desktop has no tray, so closing the window still quits.</source>
        <translation>Dieser Desktop hat keinen Infobereich, daher beendet das Schließen des Fensters weiterhin das Programm.</translation>
    </message>
    <message>
        <source>Keep Running in the &amp;Tray</source>
        <translation>&amp;Im Infobereich weiterlaufen</translation>
    </message>
    <message>
        <source>Start at &amp;Login</source>
        <translation>Bei der Anmeldung &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>&amp;Fenster schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>Nächster &amp;Bereich</translation>
    </message>
    <message>
        <source>Pre&amp;vious Pane</source>
        <translation>Vor&amp;heriger Bereich</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Im Dock ablegen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Run a &amp;Command…</source>
        <translation>&amp;Befehl ausführen…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Satchel</source>
        <translation>Über &amp;Satchel</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>V&amp;ergrößern</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Ve&amp;rkleinern</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>&amp;Originalgröße</translation>
    </message>
</context>
<context>
    <name>satchel::AccountCommands</name>
    <message>
        <source>Sync &amp;Now</source>
        <translation>&amp;Jetzt synchronisieren</translation>
    </message>
    <message>
        <source>&amp;Activity…</source>
        <translation>&amp;Aktivität…</translation>
    </message>
    <message>
        <source>Chec&amp;k Connection…</source>
        <translation>&amp;Verbindung prüfen…</translation>
    </message>
    <message>
        <source>&amp;Devices…</source>
        <translation>&amp;Geräte…</translation>
    </message>
    <message>
        <source>Set Up S&amp;ync…</source>
        <translation>Synchronisierung &amp;einrichten…</translation>
    </message>
    <message>
        <source>Sign O&amp;ut</source>
        <translation>Ab&amp;melden</translation>
    </message>
    <message>
        <source>Work &amp;Offline</source>
        <translation>&amp;Offline arbeiten</translation>
    </message>
    <message>
        <source>Pause on a &amp;Metered Connection</source>
        <translation>&amp;Bei getakteter Verbindung anhalten</translation>
    </message>
    <message>
        <source>Signed out. Your notes stay on this device.</source>
        <translation>Abgemeldet. Ihre Notizen bleiben auf diesem Gerät.</translation>
    </message>
    <message>
        <source>What is waiting can be sent first. Or it can stay here, to be sent when you sign in to this account again.</source>
        <translation>Was noch wartet, kann zuerst gesendet werden. Oder es bleibt hier und wird gesendet, wenn Sie sich wieder bei diesem Konto anmelden.</translation>
    </message>
    <message>
        <source>Send, Then Sign Out</source>
        <translation>Senden, dann abmelden</translation>
    </message>
    <message>
        <source>Keep It Here</source>
        <translation>Hier behalten</translation>
    </message>
    <message>
        <source>Send everything again?</source>
        <translation>Alles erneut senden?</translation>
    </message>
    <message>
        <source>All your notes and attachments will be written to %1. Do this only if the folder was wiped. If its drive is not connected, connect it instead, and sync goes on by itself.</source>
        <translation>Alle Ihre Notizen und Anhänge werden nach %1 geschrieben. Tun Sie das nur, wenn der Ordner geleert wurde. Ist sein Laufwerk nicht verbunden, verbinden Sie es stattdessen; die Synchronisierung geht dann von selbst weiter.</translation>
    </message>
    <message>
        <source>Send Everything</source>
        <translation>Alles senden</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>Anmelden…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>Passphrase eingeben…</translation>
    </message>
    <message>
        <source>Send Everything Again…</source>
        <translation>Alles erneut senden…</translation>
    </message>
    <message>
        <source>Your changes are safe here, but have not synced. %1</source>
        <translation>Ihre Änderungen sind hier sicher, aber nicht synchronisiert. %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Fetch Attachments Only When Opened</source>
        <translation>Anhänge erst beim Öffnen laden</translation>
    </message>
    <message>
        <source>Add a Device…</source>
        <translation>Gerät hinzufügen…</translation>
    </message>
</context>
<context>
    <name>satchel::ActivityDialog</name>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation>Nicht angemeldet</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>In der Warteschlange</translation>
    </message>
    <message>
        <source>Will be retried</source>
        <translation>Wird erneut versucht</translation>
    </message>
    <message>
        <source>&amp;Check Connection</source>
        <translation>&amp;Verbindung prüfen</translation>
    </message>
    <message>
        <source>Sync &amp;Now</source>
        <translation>&amp;Jetzt synchronisieren</translation>
    </message>
    <message>
        <source>&amp;Send Again</source>
        <translation>&amp;Erneut senden</translation>
    </message>
    <message>
        <source>&amp;Discard Change</source>
        <translation>Ä&amp;nderung verwerfen</translation>
    </message>
    <message>
        <source>Sync Activity</source>
        <translation>Synchronisierungsaktivität</translation>
    </message>
    <message>
        <source>Changes that are waiting</source>
        <translation>Wartende Änderungen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Next try</source>
        <translation>Nächster Versuch</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Copy for a Bug &amp;Report</source>
        <translation>&amp;Für Fehlerbericht kopieren</translation>
    </message>
    <message>
        <source>It holds no note text, title or password.</source>
        <translation>Es enthält weder Notiztext noch Titel oder Passwort.</translation>
    </message>
    <message>
        <source>Discard this device&apos;s change?</source>
        <translation>Die Änderung dieses Geräts verwerfen?</translation>
    </message>
    <message>
        <source>The note goes back to the server&apos;s version, or to the trash if the server has none.</source>
        <translation>Die Notiz kehrt zur Version des Servers zurück oder kommt in den Papierkorb, wenn der Server keine hat.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>The next try is at %1.</source>
        <translation>Der nächste Versuch ist um %1.</translation>
    </message>
    <message>
        <source>A deleted or unreadable note</source>
        <translation>Eine gelöschte oder unlesbare Notiz</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Neue Notiz</translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation>Nichts wartet.</translation>
    </message>
    <message>
        <source>&amp;Edit and Resend</source>
        <translation>&amp;Bearbeiten und erneut senden</translation>
    </message>
    <message>
        <source>&amp;Open Note</source>
        <translation>N&amp;otiz öffnen</translation>
    </message>
    <message>
        <source>Checking the connection…</source>
        <translation>Verbindung wird geprüft…</translation>
    </message>
    <message>
        <source>The server answers, and this device is signed in.</source>
        <translation>Der Server antwortet, und dieses Gerät ist angemeldet.</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>Anmelden…</translation>
    </message>
    <message>
        <source>Trust It</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>Yet to arrive</source>
        <translation>Steht noch aus</translation>
    </message>
</context>
<context>
    <name>satchel::AddDeviceDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Add a Device</source>
        <translation>Gerät hinzufügen</translation>
    </message>
    <message>
        <source>The code as a QR code</source>
        <translation>Der Code als QR-Code</translation>
    </message>
    <message numerus="yes">
        <source>Scan this, or paste it as the address under Set Up Sync on the other device. It works once, for %Ln minute(s). Whoever uses it can read your notes.</source>
        <translation>
            <numerusform>Scannen Sie dies, oder fügen Sie es auf dem anderen Gerät unter „Synchronisierung einrichten“ als Adresse ein. Es gilt einmal, für %Ln Minute. Wer es verwendet, kann Ihre Notizen lesen.</numerusform>
            <numerusform>Scannen Sie dies, oder fügen Sie es auf dem anderen Gerät unter „Synchronisierung einrichten“ als Adresse ein. Es gilt einmal, für %Ln Minuten. Wer es verwendet, kann Ihre Notizen lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation>C&amp;ode</translation>
    </message>
    <message>
        <source>The code has expired.</source>
        <translation>Der Code ist abgelaufen.</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>Neuer Code</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Der Server wird gefragt…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>satchel::Application</name>
    <message>
        <source>There is no backup yet. Satchel can set the damaged file aside and start empty. Notes that were synced return when you sign in.</source>
        <translation>Es gibt noch keine Sicherung. Satchel kann die beschädigte Datei beiseitelegen und leer beginnen. Synchronisierte Notizen kehren nach der Anmeldung zurück.</translation>
    </message>
    <message>
        <source>Satchel can set the damaged file aside and restore the backup of %1. What was synced since then returns from the server; other changes stay in the damaged file.</source>
        <translation>Satchel kann die beschädigte Datei beiseitelegen und die Sicherung vom %1 wiederherstellen. Was seitdem synchronisiert wurde, kommt vom Server zurück; andere Änderungen bleiben in der beschädigten Datei.</translation>
    </message>
    <message>
        <source>The database of your notes is damaged.</source>
        <translation>Die Datenbank Ihrer Notizen ist beschädigt.</translation>
    </message>
    <message>
        <source>Satchel cannot open your notes.</source>
        <translation>Satchel kann Ihre Notizen nicht öffnen.</translation>
    </message>
    <message>
        <source>Start Empty</source>
        <translation>Leer beginnen</translation>
    </message>
    <message>
        <source>Restore the Backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Restore from a Folder…</source>
        <translation>Aus einem Ordner wiederherstellen…</translation>
    </message>
    <message>
        <source>Folder That Holds Backups</source>
        <translation>Ordner mit Sicherungen</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Die Sicherung wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>The backup could not be restored.</source>
        <translation>Die Sicherung konnte nicht wiederhergestellt werden.</translation>
    </message>
</context>
<context>
    <name>satchel::AttachmentCommands</name>
    <message>
        <source>&amp;Open Attachment</source>
        <translation>A&amp;nhang öffnen</translation>
    </message>
    <message>
        <source>&amp;Save Attachment As…</source>
        <translation>Anhang &amp;speichern unter…</translation>
    </message>
    <message>
        <source>Open “%1”?</source>
        <translation>„%1“ öffnen?</translation>
    </message>
    <message>
        <source>A file of this kind can be a program. Open it only if you trust where it came from.</source>
        <translation>Eine Datei dieser Art kann ein Programm sein. Öffnen Sie sie nur, wenn Sie ihrer Herkunft vertrauen.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>No program could open that file.</source>
        <translation>Kein Programm konnte diese Datei öffnen.</translation>
    </message>
    <message>
        <source>Save Attachment</source>
        <translation>Anhang speichern</translation>
    </message>
    <message>
        <source>Fetching “%1”…</source>
        <translation>„%1“ wird geladen…</translation>
    </message>
</context>
<context>
    <name>satchel::BackupCommands</name>
    <message>
        <source>Bac&amp;kups…</source>
        <translation>Si&amp;cherungen…</translation>
    </message>
</context>
<context>
    <name>satchel::BackupDialog</name>
    <message>
        <source>Notes and history, without attachments</source>
        <translation>Notizen und Verlauf, ohne Anhänge</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) with history and attachments, from %1</source>
        <translation>
            <numerusform>%Ln Notiz mit Verlauf und Anhängen, von %1</numerusform>
            <numerusform>%Ln Notizen mit Verlauf und Anhängen, von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>&amp;Back Up Now</source>
        <translation>&amp;Jetzt sichern</translation>
    </message>
    <message>
        <source>&amp;Turn Off</source>
        <translation>A&amp;usschalten</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>There is no backup yet. To bring your notes from another computer, open the folder that holds its backups.</source>
        <translation>Es gibt noch keine Sicherung. Um Ihre Notizen von einem anderen Computer zu holen, öffnen Sie den Ordner mit dessen Sicherungen.</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Wiederherstellen…</translation>
    </message>
    <message>
        <source>Folder for Backups</source>
        <translation>Ordner für Sicherungen</translation>
    </message>
    <message>
        <source>&amp;Open Other Backups…</source>
        <translation>&amp;Andere Sicherungen öffnen…</translation>
    </message>
    <message>
        <source>Folder That Holds Backups</source>
        <translation>Ordner mit Sicherungen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Backups of these notes</source>
        <translation>Sicherungen dieser Notizen</translation>
    </message>
    <message>
        <source>Choose a folder, best on another disk. Satchel then backs up your notes, their history and their attachments there every day. Backups are not encrypted.</source>
        <translation>Wählen Sie einen Ordner, am besten auf einem anderen Datenträger. Satchel sichert dort dann täglich Ihre Notizen mit Verlauf und Anhängen. Sicherungen sind nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>Every day, Satchel backs up your notes, their history and their attachments to this folder. It keeps daily, weekly and monthly backups.</source>
        <translation>Satchel sichert Ihre Notizen mit Verlauf und Anhängen täglich in diesen Ordner. Es behält tägliche, wöchentliche und monatliche Sicherungen.</translation>
    </message>
    <message>
        <source>Backing up… %1%</source>
        <translation>Sicherung läuft… %1 %</translation>
    </message>
    <message>
        <source>Backups in %1</source>
        <translation>Sicherungen in %1</translation>
    </message>
    <message>
        <source>Restore this backup: %1?</source>
        <translation>Diese Sicherung wiederherstellen: %1?</translation>
    </message>
    <message>
        <source>The notes that are here now are set aside, and you can go back to them. Other devices lose nothing, and what was synced since the backup returns.</source>
        <translation>Die jetzigen Notizen werden beiseitegelegt, und Sie können zu ihnen zurückkehren. Andere Geräte verlieren nichts, und was seit der Sicherung abgeglichen wurde, kommt zurück.</translation>
    </message>
    <message>
        <source>Restore the Backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Begin Anew</source>
        <translation>Neu beginnen</translation>
    </message>
</context>
<context>
    <name>satchel::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>satchel::CaptureWindow</name>
    <message>
        <source>Quick Note</source>
        <translation>Schnellnotiz</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Add to Today&apos;s Note</source>
        <translation>An die heutige Notiz anhängen</translation>
    </message>
    <message>
        <source>Your latest text is not saved.</source>
        <translation>Ihr neuester Text ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Close and Lose It</source>
        <translation>Schließen und verlieren</translation>
    </message>
</context>
<context>
    <name>satchel::CollectionCommands</name>
    <message>
        <source>New Note&amp;book…</source>
        <translation>Ne&amp;ues Notizbuch…</translation>
    </message>
    <message>
        <source>New Notebook &amp;Inside…</source>
        <translation>Neue&amp;s Notizbuch darin…</translation>
    </message>
    <message>
        <source>Rena&amp;me Notebook…</source>
        <translation>N&amp;otizbuch umbenennen…</translation>
    </message>
    <message>
        <source>Mo&amp;ve Notebook…</source>
        <translation>Notizbuch &amp;verschieben…</translation>
    </message>
    <message>
        <source>&amp;Delete Notebook</source>
        <translation>Notizbuch &amp;löschen</translation>
    </message>
    <message>
        <source>Rena&amp;me Tag…</source>
        <translation>&amp;Tag umbenennen…</translation>
    </message>
    <message>
        <source>Remove Tag from All Notes</source>
        <translation>Tag von allen Notizen entfernen</translation>
    </message>
    <message>
        <source>New Notebook</source>
        <translation>Neues Notizbuch</translation>
    </message>
    <message>
        <source>Rename Tag</source>
        <translation>Tag umbenennen</translation>
    </message>
    <message>
        <source>Rename Notebook</source>
        <translation>Notizbuch umbenennen</translation>
    </message>
    <message>
        <source>The top</source>
        <translation>Oberste Ebene</translation>
    </message>
    <message>
        <source>Inside no other notebook</source>
        <translation>In keinem anderen Notizbuch</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Notiz</numerusform>
            <numerusform>%Ln Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>Move the notebook into</source>
        <translation>Notizbuch verschieben nach</translation>
    </message>
    <message>
        <source>“%1” was joined with the notebook that had the name already.</source>
        <translation>„%1“ wurde mit dem Notizbuch vereint, das diesen Namen schon hatte.</translation>
    </message>
    <message>
        <source>The notebook “%1” was renamed or moved.</source>
        <translation>Das Notizbuch „%1“ wurde umbenannt oder verschoben.</translation>
    </message>
    <message numerus="yes">
        <source>The notebook “%1” was deleted, and %Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>Das Notizbuch „%1“ wurde gelöscht und %Ln Notiz in den Papierkorb gelegt.</numerusform>
            <numerusform>Das Notizbuch „%1“ wurde gelöscht und %Ln Notizen in den Papierkorb gelegt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was removed from %Ln note(s).</source>
        <translation>
            <numerusform>Das Tag „%1“ wurde von %Ln Notiz entfernt.</numerusform>
            <numerusform>Das Tag „%1“ wurde von %Ln Notizen entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was renamed to “%2” in %Ln note(s).</source>
        <translation>
            <numerusform>Das Tag „%1“ wurde in %Ln Notiz in „%2“ umbenannt.</numerusform>
            <numerusform>Das Tag „%1“ wurde in %Ln Notizen in „%2“ umbenannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename Saved Search…</source>
        <translation>Gespeicherte Suche umbenennen…</translation>
    </message>
    <message>
        <source>Delete Saved Search</source>
        <translation>Gespeicherte Suche löschen</translation>
    </message>
    <message>
        <source>The saved search “%1” was deleted.</source>
        <translation>Die gespeicherte Suche „%1“ wurde gelöscht.</translation>
    </message>
    <message>
        <source>Rename Saved Search</source>
        <translation>Gespeicherte Suche umbenennen</translation>
    </message>
</context>
<context>
    <name>satchel::CombineCommands</name>
    <message>
        <source>&amp;Duplicate</source>
        <translation>D&amp;uplizieren</translation>
    </message>
    <message>
        <source>Merge the Selected Notes</source>
        <translation>Ausgewählte Notizen zusammenfügen</translation>
    </message>
    <message>
        <source>“%1” duplicated.</source>
        <translation>„%1“ dupliziert.</translation>
    </message>
    <message>
        <source>At most 100 notes can be merged at once.</source>
        <translation>Höchstens 100 Notizen lassen sich auf einmal zusammenfügen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) merged into “%1”.</source>
        <translation>
            <numerusform>%Ln Notiz zu „%1“ zusammengefügt.</numerusform>
            <numerusform>%Ln Notizen zu „%1“ zusammengefügt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Commands</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>Befehl ausführen</translation>
    </message>
</context>
<context>
    <name>satchel::ComparisonView</name>
    <message>
        <source>Title: %1</source>
        <translation>Titel: %1</translation>
    </message>
    <message>
        <source>No title</source>
        <translation>Kein Titel</translation>
    </message>
    <message>
        <source>Notebook: %1</source>
        <translation>Notizbuch: %1</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Kein Notizbuch</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>Tags: %1</translation>
    </message>
    <message>
        <source>No tags</source>
        <translation>Keine Tags</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Not pinned</source>
        <translation>Nicht angeheftet</translation>
    </message>
    <message>
        <source>In the trash</source>
        <translation>Im Papierkorb</translation>
    </message>
    <message>
        <source>The note was deleted.</source>
        <translation>Die Notiz wurde gelöscht.</translation>
    </message>
    <message>
        <source>No text</source>
        <translation>Kein Text</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictCommands</name>
    <message>
        <source>Resolve &amp;Conflicts…</source>
        <translation>&amp;Konflikte lösen…</translation>
    </message>
    <message>
        <source>&amp;Review Merge…</source>
        <translation>&amp;Zusammenführung prüfen…</translation>
    </message>
    <message>
        <source>Al&amp;ways Ask Me Before Merging</source>
        <translation>Vor dem Zusammenführen immer &amp;fragen</translation>
    </message>
    <message>
        <source>The notebook is now “%1”.</source>
        <translation>Das Notizbuch heißt jetzt „%1“.</translation>
    </message>
    <message>
        <source>The notebook “%1” is “%2” on another device.</source>
        <translation>Das Notizbuch „%1“ heißt auf einem anderen Gerät „%2“.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>A locked note was changed on two devices. Both versions are kept.</source>
        <translation>Eine gesperrte Notiz wurde auf zwei Geräten geändert. Beide Versionen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>Passphrase eingeben…</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictDialog</name>
    <message>
        <source>Show the &amp;original</source>
        <translation>&amp;Original zeigen</translation>
    </message>
    <message>
        <source>Resolve Conflicts</source>
        <translation>Konflikte lösen</translation>
    </message>
    <message>
        <source>Review Merge</source>
        <translation>Zusammenführung prüfen</translation>
    </message>
    <message>
        <source>Previous conflict</source>
        <translation>Voriger Konflikt</translation>
    </message>
    <message>
        <source>Next conflict</source>
        <translation>Nächster Konflikt</translation>
    </message>
    <message>
        <source>The original is not known</source>
        <translation>Das Original ist nicht bekannt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Your choice is saved, but the note has also changed in another way. Choose once more.</source>
        <translation>Ihre Wahl ist gespeichert, aber die Notiz hat sich noch auf andere Weise geändert. Wählen Sie noch einmal.</translation>
    </message>
    <message>
        <source>This note has changed again. What you choose here is merged with that.</source>
        <translation>Diese Notiz hat sich erneut geändert. Was Sie hier wählen, wird damit zusammengeführt.</translation>
    </message>
    <message>
        <source>This conflict has been resolved elsewhere.</source>
        <translation>Dieser Konflikt wurde anderswo gelöst.</translation>
    </message>
    <message>
        <source>Show the Latest</source>
        <translation>Neuesten Stand zeigen</translation>
    </message>
    <message>
        <source>Move On</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Drop what you typed?</source>
        <translation>Ihre Eingabe verwerfen?</translation>
    </message>
    <message>
        <source>What you typed in the result is kept only if you merge.</source>
        <translation>Was Sie ins Ergebnis getippt haben, bleibt nur beim Zusammenführen erhalten.</translation>
    </message>
    <message>
        <source>Drop It</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictPage</name>
    <message>
        <source>This device</source>
        <translation>Dieses Gerät</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Zusammengeführt</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Before both changes</source>
        <translation>Vor beiden Änderungen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
</context>
<context>
    <name>satchel::DailyCommands</name>
    <message>
        <source>To&amp;day&apos;s Note</source>
        <translation>Heu&amp;tige Notiz</translation>
    </message>
    <message>
        <source>Another Day&apos;s Note…</source>
        <translation>Notiz eines anderen Tages…</translation>
    </message>
    <message>
        <source>New Note from a Template…</source>
        <translation>Neue Notiz aus einer Vorlage…</translation>
    </message>
    <message>
        <source>Insert a Template…</source>
        <translation>Vorlage einfügen…</translation>
    </message>
    <message>
        <source>New Template</source>
        <translation>Neue Vorlage</translation>
    </message>
    <message>
        <source>Edit the Template for Daily Notes</source>
        <translation>Vorlage für Tagesnotizen bearbeiten</translation>
    </message>
    <message>
        <source>Any note in the notebook “Templates” is one</source>
        <translation>Jede Notiz im Notizbuch „Vorlagen“ ist eine</translation>
    </message>
    <message>
        <source>Choose a template</source>
        <translation>Vorlage wählen</translation>
    </message>
    <message>
        <source>New Note</source>
        <translation>Neue Notiz</translation>
    </message>
</context>
<context>
    <name>satchel::DayPicker</name>
    <message>
        <source>Daily Notes</source>
        <translation>Tagesnotizen</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month and year</comment>
        <extracomment>The form of a month&apos;s heading.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>satchel::DevicesDialog</name>
    <message>
        <source>Unnamed device</source>
        <translation>Gerät ohne Namen</translation>
    </message>
    <message>
        <source>Your notes use %1 of %2 on the server.</source>
        <translation>Ihre Notizen belegen %1 von %2 auf dem Server.</translation>
    </message>
    <message>
        <source>Your notes use %1 on the server.</source>
        <translation>Ihre Notizen belegen %1 auf dem Server.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>&amp;Sign Out Device…</source>
        <translation>Gerät &amp;abmelden…</translation>
    </message>
    <message>
        <source>Signed in to your account</source>
        <translation>Bei Ihrem Konto angemeldet</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Der Server wird gefragt…</translation>
    </message>
    <message>
        <source>This device · signed in %1</source>
        <translation>Dieses Gerät · angemeldet: %1</translation>
    </message>
    <message>
        <source>Last seen %1 · signed in %2</source>
        <translation>Zuletzt gesehen: %1 · angemeldet: %2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Sign out “%1”?</source>
        <translation>„%1“ abmelden?</translation>
    </message>
    <message>
        <source>It stops syncing until someone enters the password there. The notes on it stay there.</source>
        <translation>Es synchronisiert erst wieder, wenn dort das Passwort eingegeben wird. Die Notizen bleiben auf dem Gerät.</translation>
    </message>
    <message>
        <source>Sign Out</source>
        <translation>Abmelden</translation>
    </message>
</context>
<context>
    <name>satchel::ElementCommands</name>
    <message>
        <source>Copy the Code Bloc&amp;k</source>
        <translation>C&amp;odeblock kopieren</translation>
    </message>
    <message>
        <source>Fol&amp;d or Unfold</source>
        <translation>Ein- oder &amp;ausklappen</translation>
    </message>
    <message>
        <source>Ta&amp;ble</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>Move the Column Left</source>
        <translation>Spalte nach links</translation>
    </message>
    <message>
        <source>Move the Column Right</source>
        <translation>Spalte nach rechts</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>Absteigend sortieren</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>Linksbündig</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>Rechtsbündig</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>&amp;Größer</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>&amp;Kleiner</translation>
    </message>
    <message>
        <source>&amp;Original Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>Unfold &amp;All</source>
        <translation>Alles a&amp;usklappen</translation>
    </message>
    <message>
        <source>Add a Row Above</source>
        <translation>Zeile darüber einfügen</translation>
    </message>
    <message>
        <source>Add a Row Below</source>
        <translation>Zeile darunter einfügen</translation>
    </message>
    <message>
        <source>Add a Column to the Left</source>
        <translation>Spalte links einfügen</translation>
    </message>
    <message>
        <source>Add a Column to the Right</source>
        <translation>Spalte rechts einfügen</translation>
    </message>
    <message>
        <source>Move the Row Up</source>
        <translation>Zeile nach oben</translation>
    </message>
    <message>
        <source>Move the Row Down</source>
        <translation>Zeile nach unten</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>Aufsteigend sortieren</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentriert</translation>
    </message>
    <message>
        <source>Delete the Row</source>
        <translation>Zeile löschen</translation>
    </message>
    <message>
        <source>Delete the Column</source>
        <translation>Spalte löschen</translation>
    </message>
</context>
<context>
    <name>satchel::EncryptionCommands</name>
    <message>
        <source>Turn On &amp;Encryption…</source>
        <translation>Ve&amp;rschlüsselung einschalten…</translation>
    </message>
    <message>
        <source>Enter &amp;Passphrase…</source>
        <translation>&amp;Passphrase eingeben…</translation>
    </message>
    <message>
        <source>Chan&amp;ge Passphrase…</source>
        <translation>Passp&amp;hrase ändern…</translation>
    </message>
    <message>
        <source>Reco&amp;very Key…</source>
        <translation>&amp;Wiederherstellungsschlüssel…</translation>
    </message>
    <message>
        <source>The passphrase is changed.</source>
        <translation>Die Passphrase ist geändert.</translation>
    </message>
    <message>
        <source>Replace the Key…</source>
        <translation>Schlüssel ersetzen…</translation>
    </message>
    <message>
        <source>Satchel recovery key for %1</source>
        <translation>Satchel-Wiederherstellungsschlüssel für %1</translation>
    </message>
    <message>
        <source>Recovery Key</source>
        <translation>Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>Replace the key too?</source>
        <translation>Auch den Schlüssel ersetzen?</translation>
    </message>
    <message>
        <source>“%1” still has the key. If it was lost or stolen, a new key keeps it from reading what you write from now on, even with a copy of the server&apos;s data.</source>
        <translation>„%1“ hat den Schlüssel noch. Wenn das Gerät verloren oder gestohlen ist, hindert ein neuer Schlüssel es daran, zu lesen, was Sie ab jetzt schreiben, selbst mit einer Kopie der Serverdaten.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
</context>
<context>
    <name>satchel::EncryptionStep</name>
    <message>
        <source>&amp;Encrypt end to end, so that only my devices can read the notes</source>
        <translation>Ende-zu-Ende &amp;verschlüsseln: Nur meine Geräte können die Notizen lesen</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>&amp;Passphrase oder Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>This library is encrypted. This device needs the passphrase only once.</source>
        <translation>Diese Bibliothek ist verschlüsselt. Dieses Gerät braucht die Passphrase nur einmal.</translation>
    </message>
    <message>
        <source>Your other devices will ask for this passphrase. If one of them syncs here already and has a passphrase, enter that one.</source>
        <translation>Ihre anderen Geräte werden nach dieser Passphrase fragen. Wenn eines davon schon hierher synchronisiert und eine Passphrase hat, geben Sie diese ein.</translation>
    </message>
    <message>
        <source>Whoever can read this storage will be able to read your notes.</source>
        <translation>Wer diesen Speicher lesen kann, wird Ihre Notizen lesen können.</translation>
    </message>
</context>
<context>
    <name>satchel::ExportCommands</name>
    <message>
        <source>&amp;Everything as Markdown…</source>
        <translation>&amp;Alles als Markdown…</translation>
    </message>
    <message>
        <source>Note&amp;book as Markdown…</source>
        <translation>&amp;Notizbuch als Markdown…</translation>
    </message>
    <message>
        <source>Note as &amp;Markdown…</source>
        <translation>Notiz als &amp;Markdown…</translation>
    </message>
    <message>
        <source>Note as &amp;HTML…</source>
        <translation>Notiz als &amp;HTML…</translation>
    </message>
    <message>
        <source>Last &amp;Report…</source>
        <translation>Letzter &amp;Bericht…</translation>
    </message>
    <message>
        <source>Export to a New Folder In</source>
        <translation>In einen neuen Ordner exportieren unter</translation>
    </message>
    <message>
        <source>This note is empty.</source>
        <translation>Diese Notiz ist leer.</translation>
    </message>
    <message>
        <source>Export Note</source>
        <translation>Notiz exportieren</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Exportbericht</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>Bericht zeigen</translation>
    </message>
    <message>
        <source>Exporting… %1%</source>
        <translation>Export läuft… %1 %</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln locked note(s) too?</source>
        <translation>
            <numerusform>Auch %Ln gesperrte Notiz exportieren?</numerusform>
            <numerusform>Auch %Ln gesperrte Notizen exportieren?</numerusform>
        </translation>
    </message>
    <message>
        <source>Anyone who can open the exported files can read them.</source>
        <translation>Wer die exportierten Dateien öffnen kann, kann sie lesen.</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Export Too</source>
        <translation>Mit exportieren</translation>
    </message>
    <message>
        <source>Export this locked note?</source>
        <translation>Diese gesperrte Notiz exportieren?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>satchel::FieldChoice</name>
    <message>
        <source>None</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation>Noch zu wählen</translation>
    </message>
    <message>
        <source>Use mine: %1</source>
        <translation>Meine: %1</translation>
    </message>
    <message>
        <source>Use theirs: %1</source>
        <translation>Die andere: %1</translation>
    </message>
</context>
<context>
    <name>satchel::FileAttacher</name>
    <message>
        <source>&amp;Attach Files…</source>
        <translation>&amp;Dateien anhängen…</translation>
    </message>
    <message>
        <source>Attach Files</source>
        <translation>Dateien anhängen</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>Dateien anhängen</translation>
    </message>
    <message>
        <source>Attaching… %1%</source>
        <translation>Wird angehängt… %1 %</translation>
    </message>
</context>
<context>
    <name>satchel::Filer</name>
    <message>
        <source>“%1” moved to “%2”.</source>
        <translation>„%1“ nach „%2“ verschoben.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) moved to “%1”.</source>
        <translation>
            <numerusform>%Ln Notiz nach „%1“ verschoben.</numerusform>
            <numerusform>%Ln Notizen nach „%1“ verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” archived.</source>
        <translation>„%1“ archiviert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) archived.</source>
        <translation>
            <numerusform>%Ln Notiz archiviert.</numerusform>
            <numerusform>%Ln Notizen archiviert.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” tagged “%2”.</source>
        <translation>„%1“ mit „%2“ getaggt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) tagged “%1”.</source>
        <translation>
            <numerusform>%Ln Notiz mit „%1“ getaggt.</numerusform>
            <numerusform>%Ln Notizen mit „%1“ getaggt.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” pinned.</source>
        <translation>„%1“ angeheftet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) pinned.</source>
        <translation>
            <numerusform>%Ln Notiz angeheftet.</numerusform>
            <numerusform>%Ln Notizen angeheftet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tag “%1” was removed from “%2”.</source>
        <translation>Das Tag „%1“ wurde von „%2“ entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was removed from %Ln note(s).</source>
        <translation>
            <numerusform>Das Tag „%1“ wurde von %Ln Notiz entfernt.</numerusform>
            <numerusform>Das Tag „%1“ wurde von %Ln Notizen entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Notiz</numerusform>
            <numerusform>%Ln Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no tag to remove.</source>
        <translation>Es gibt kein Tag zu entfernen.</translation>
    </message>
    <message>
        <source>Remove a tag</source>
        <translation>Tag entfernen</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Kein Notizbuch</translation>
    </message>
    <message>
        <source>Listed under All notes alone</source>
        <translation>Nur unter „Alle Notizen“ aufgeführt</translation>
    </message>
    <message>
        <source>A new notebook</source>
        <translation>Ein neues Notizbuch</translation>
    </message>
    <message>
        <source>Move to notebook</source>
        <translation>In Notizbuch verschieben</translation>
    </message>
    <message>
        <source>A new tag</source>
        <translation>Ein neues Tag</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Tag hinzufügen</translation>
    </message>
</context>
<context>
    <name>satchel::FilingBar</name>
    <message>
        <source>Move to another notebook</source>
        <translation>In ein anderes Notizbuch verschieben</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Tag hinzufügen</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Kein Notizbuch</translation>
    </message>
    <message>
        <source>Remove this tag</source>
        <translation>Dieses Tag entfernen</translation>
    </message>
</context>
<context>
    <name>satchel::FilingCommands</name>
    <message>
        <source>&amp;Pin</source>
        <translation>&amp;Anheften</translation>
    </message>
    <message>
        <source>&amp;Move to Notebook…</source>
        <translation>&amp;In Notizbuch verschieben…</translation>
    </message>
    <message>
        <source>Add a Ta&amp;g…</source>
        <translation>&amp;Tag hinzufügen…</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>“%1” unpinned.</source>
        <translation>„%1“ gelöst.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) unpinned.</source>
        <translation>
            <numerusform>%Ln Notiz gelöst.</numerusform>
            <numerusform>%Ln Notizen gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove a Tag…</source>
        <translation>Tag entfernen…</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivieren</translation>
    </message>
    <message>
        <source>Take out of the Archive</source>
        <translation>Aus dem Archiv holen</translation>
    </message>
    <message>
        <source>“%1” taken out of the archive.</source>
        <translation>„%1“ aus dem Archiv geholt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) taken out of the archive.</source>
        <translation>
            <numerusform>%Ln Notiz aus dem Archiv geholt.</numerusform>
            <numerusform>%Ln Notizen aus dem Archiv geholt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>S&amp;uchen…</translation>
    </message>
    <message>
        <source>Find and R&amp;eplace…</source>
        <translation>Su&amp;chen und ersetzen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Weitersuc&amp;hen</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rückwärts suche&amp;n</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln ersetzt</numerusform>
            <numerusform>%Ln ersetzt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::FolderCommands</name>
    <message>
        <source>Link a F&amp;older…</source>
        <translation>&amp;Mit Ordner verknüpfen…</translation>
    </message>
    <message>
        <source>&amp;Open the Folder</source>
        <translation>&amp;Ordner öffnen</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Bericht…</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>Verknüpfung &amp;lösen</translation>
    </message>
    <message>
        <source>Edit in Anot&amp;her Program</source>
        <translation>In anderem Pro&amp;gramm bearbeiten</translation>
    </message>
    <message>
        <source>Link a Folder</source>
        <translation>Ordner verknüpfen</translation>
    </message>
    <message>
        <source>Link “%1”?</source>
        <translation>„%1“ verknüpfen?</translation>
    </message>
    <message>
        <source>Its Markdown files become notes, and all your notes are written into it, unencrypted. From then on, a change on either side arrives on the other.</source>
        <translation>Seine Markdown-Dateien werden zu Notizen, und alle Ihre Notizen werden unverschlüsselt hineingeschrieben. Von da an kommt jede Änderung auf der anderen Seite an.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>Linking the folder… %1%</source>
        <translation>Ordner wird verknüpft … %1 %</translation>
    </message>
    <message>
        <source>The folder is unlinked. Its files and your notes stay.</source>
        <translation>Die Verknüpfung ist gelöst. Die Dateien und Ihre Notizen bleiben.</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>Bericht anzeigen</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Sie fehlt.</translation>
    </message>
    <message>
        <source>Linked to %1.</source>
        <translation>Mit %1 verknüpft.</translation>
    </message>
    <message>
        <source>Linked Folder</source>
        <translation>Verknüpfter Ordner</translation>
    </message>
    <message>
        <source>Your notes are unchanged, and the folder is left alone until you choose or the files are back.</source>
        <translation>Ihre Notizen sind unverändert, und der Ordner bleibt unberührt, bis Sie wählen oder die Dateien zurück sind.</translation>
    </message>
    <message>
        <source>&amp;Write the Files Again</source>
        <translation>Dateien &amp;neu schreiben</translation>
    </message>
    <message>
        <source>Move Their Notes to the &amp;Trash</source>
        <translation>Ihre Notizen in den &amp;Papierkorb verschieben</translation>
    </message>
    <message>
        <source>No program could open %1.</source>
        <translation>Kein Programm konnte %1 öffnen.</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Verknüpfung lösen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the linked folder need a look.</source>
        <translation>
            <numerusform>%Ln Datei des verknüpften Ordners braucht Ihren Blick.</numerusform>
            <numerusform>%Ln Dateien des verknüpften Ordners brauchen Ihren Blick.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you save in the other program arrives here.</source>
        <translation>Was Sie im anderen Programm speichern, kommt hier an.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>satchel::FormatCommands</name>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Fett</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>&amp;Kursiv</translation>
    </message>
    <message>
        <source>&amp;Strikethrough</source>
        <translation>&amp;Durchgestrichen</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>&amp;Link</translation>
    </message>
    <message>
        <source>Heading &amp;%1</source>
        <translation>Überschrift &amp;%1</translation>
    </message>
    <message>
        <source>Make or Tick a &amp;Task</source>
        <translation>&amp;Aufgabe anlegen oder abhaken</translation>
    </message>
    <message>
        <source>I&amp;ndent</source>
        <translation>&amp;Einrücken</translation>
    </message>
    <message>
        <source>&amp;Outdent</source>
        <translation>A&amp;usrücken</translation>
    </message>
    <message>
        <source>&amp;Highlight</source>
        <translation>&amp;Hervorgehoben</translation>
    </message>
    <message>
        <source>B&amp;ulleted List</source>
        <translation>Auf&amp;zählung</translation>
    </message>
    <message>
        <source>Nu&amp;mbered List</source>
        <translation>&amp;Nummerierte Liste</translation>
    </message>
    <message>
        <source>&amp;Quotation</source>
        <translation>Z&amp;itat</translation>
    </message>
    <message>
        <source>Code Bloc&amp;k</source>
        <translation>C&amp;odeblock</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>Nach oben &amp;verschieben</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Nach unten ve&amp;rschieben</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>&amp;Formula</source>
        <translation>&amp;Formel</translation>
    </message>
    <message>
        <source>&amp;Callout</source>
        <translation>&amp;Hinweiskasten</translation>
    </message>
    <message>
        <source>&amp;Rule</source>
        <translation>T&amp;rennlinie</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Date</source>
        <translation>Heutiges &amp;Datum</translation>
    </message>
    <message>
        <source>&amp;Property</source>
        <translation>&amp;Eigenschaft</translation>
    </message>
    <message>
        <source>name</source>
        <translation>name</translation>
    </message>
</context>
<context>
    <name>satchel::GraphView</name>
    <message>
        <source>Around “%1”</source>
        <translation>Rund um „%1“</translation>
    </message>
    <message>
        <source>This note has no links, and none leads to it.</source>
        <translation>Diese Notiz hat keine Links, und keiner führt zu ihr.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more linked note(s) not shown.</source>
        <translation>
            <numerusform>%Ln weitere verlinkte Notiz nicht gezeigt.</numerusform>
            <numerusform>%Ln weitere verlinkte Notizen nicht gezeigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a note to open it, or use the arrow keys and Enter.</source>
        <translation>Klicken Sie auf eine Notiz, um sie zu öffnen, oder nutzen Sie die Pfeiltasten und die Eingabetaste.</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Neue Notiz</translation>
    </message>
    <message>
        <source>&amp;Graph of Nearby Notes…</source>
        <translation>Gra&amp;ph der Notizen ringsum…</translation>
    </message>
</context>
<context>
    <name>satchel::HistoryCommands</name>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Verlauf…</translation>
    </message>
    <message>
        <source>Restore the &amp;Library to a Moment…</source>
        <translation>Bibliothek auf einen &amp;Zeitpunkt zurücksetzen…</translation>
    </message>
    <message>
        <source>An earlier version of “%1” was restored.</source>
        <translation>Eine frühere Version von „%1“ wurde wiederhergestellt.</translation>
    </message>
    <message numerus="yes">
        <source>The library was restored, with %Ln change(s).</source>
        <translation>
            <numerusform>Die Bibliothek wurde mit %Ln Änderung zurückgesetzt.</numerusform>
            <numerusform>Die Bibliothek wurde mit %Ln Änderungen zurückgesetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only part of the library was restored, with %Ln change(s).</source>
        <translation>
            <numerusform>Nur ein Teil der Bibliothek wurde zurückgesetzt, mit %Ln Änderung.</numerusform>
            <numerusform>Nur ein Teil der Bibliothek wurde zurückgesetzt, mit %Ln Änderungen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::HistoryDialog</name>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>&amp;Restore This Version</source>
        <translation>&amp;Diese Version wiederherstellen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>History of this note</source>
        <translation>Verlauf dieser Notiz</translation>
    </message>
    <message>
        <source>History of “%1”</source>
        <translation>Verlauf von „%1“</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Vorige Änderung</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>Earlier versions will appear here as you change the note.</source>
        <translation>Frühere Versionen erscheinen hier, sobald Sie die Notiz ändern.</translation>
    </message>
    <message>
        <source>This is how the note is now.</source>
        <translation>So sieht die Notiz jetzt aus.</translation>
    </message>
    <message>
        <source>If you restore it, the present version stays in the history.</source>
        <translation>Wenn Sie sie wiederherstellen, bleibt die jetzige Version im Verlauf.</translation>
    </message>
    <message>
        <source>Also restore the &amp;notebook, tags and pin</source>
        <translation>Auch &amp;Notizbuch, Tags und Anheftung wiederherstellen</translation>
    </message>
</context>
<context>
    <name>satchel::ImportCommands</name>
    <message>
        <source>&amp;Files…</source>
        <translation>&amp;Dateien…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Notes and exports</source>
        <translation>Notizen und Exporte</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>F&amp;older or Obsidian Vault…</source>
        <translation>&amp;Ordner oder Obsidian-Vault…</translation>
    </message>
    <message>
        <source>Last &amp;Report…</source>
        <translation>Letzter &amp;Bericht…</translation>
    </message>
    <message>
        <source>Importing… %1%</source>
        <translation>Import läuft… %1 %</translation>
    </message>
    <message>
        <source>Import Report</source>
        <translation>Importbericht</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>Bericht zeigen</translation>
    </message>
    <message>
        <source>Undoing the import… %1%</source>
        <translation>Import wird zurückgenommen… %1 %</translation>
    </message>
    <message>
        <source>Move Imported &amp;Properties to the Top</source>
        <translation>Importierte Ei&amp;genschaften nach oben verschieben</translation>
    </message>
    <message>
        <source>No imported note has its properties below its text.</source>
        <translation>Keine importierte Notiz hat ihre Eigenschaften unter dem Text.</translation>
    </message>
</context>
<context>
    <name>satchel::ImportDialog</name>
    <message>
        <source>Notes to import</source>
        <translation>Zu importierende Notizen</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Kein Notizbuch</translation>
    </message>
    <message>
        <source>Take &amp;titles from first headings</source>
        <translation>&amp;Titel aus der ersten Überschrift nehmen</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Kodierung</translation>
    </message>
    <message>
        <source>Of the names and texts that are not Unicode</source>
        <translation>Der Namen und Texte, die nicht Unicode sind</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Into the &amp;notebook</source>
        <translation>In das &amp;Notizbuch</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>„%1“ importieren</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln File(s)</source>
        <translation>
            <numerusform>%Ln Datei importieren</numerusform>
            <numerusform>%Ln Dateien importieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen …</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>Auf oberster Ebene</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Neue Notiz</translation>
    </message>
    <message>
        <source>%1 · Changed since the last import</source>
        <translation>%1 · Seit dem letzten Import geändert</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln &amp;Problem(s)</source>
        <translation>
            <numerusform>%Ln &amp;Problem anzeigen</numerusform>
            <numerusform>%Ln &amp;Probleme anzeigen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Legend</name>
    <message>
        <source>Yours to choose</source>
        <translation>Ihre Wahl</translation>
    </message>
    <message>
        <source>Merges by itself</source>
        <translation>Wird von selbst zusammengeführt</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
</context>
<context>
    <name>satchel::LibraryUndo</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Not all of this was undone: %1</source>
        <translation>Nicht vollständig rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>satchel::LockCommands</name>
    <message>
        <source>Lock Note</source>
        <translation>Notiz sperren</translation>
    </message>
    <message>
        <source>Lock Notebook</source>
        <translation>Notizbuch sperren</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Shut Now</source>
        <translation>&amp;Jetzt schließen</translation>
    </message>
    <message>
        <source>Chan&amp;ge Passphrase…</source>
        <translation>Passp&amp;hrase ändern…</translation>
    </message>
    <message>
        <source>Reco&amp;very Key…</source>
        <translation>&amp;Wiederherstellungsschlüssel…</translation>
    </message>
    <message>
        <source>Remove Lock</source>
        <translation>Sperre aufheben</translation>
    </message>
    <message>
        <source>Remove the Notebook&apos;s Lock</source>
        <translation>Sperre des Notizbuchs aufheben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) locked.</source>
        <translation>
            <numerusform>%Ln Notiz gesperrt.</numerusform>
            <numerusform>%Ln Notizen gesperrt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lock was removed from %Ln note(s).</source>
        <translation>
            <numerusform>Die Sperre von %Ln Notiz wurde aufgehoben.</numerusform>
            <numerusform>Die Sperre von %Ln Notizen wurde aufgehoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lock was removed from “%1” and its notes.</source>
        <translation>Die Sperre von „%1“ und seinen Notizen wurde aufgehoben.</translation>
    </message>
    <message>
        <source>“%1” is locked, with every note that is put in it.</source>
        <translation>„%1“ ist gesperrt, mit jeder Notiz, die hineinkommt.</translation>
    </message>
    <message>
        <source>Locking… %1%</source>
        <translation>Sperren… %1 %</translation>
    </message>
    <message>
        <source>Removing the lock… %1%</source>
        <translation>Sperre wird aufgehoben… %1 %</translation>
    </message>
    <message>
        <source>The passphrase is changed.</source>
        <translation>Die Passphrase ist geändert.</translation>
    </message>
</context>
<context>
    <name>satchel::LockCover</name>
    <message>
        <source>This note is locked.</source>
        <translation>Diese Notiz ist gesperrt.</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>Passphrase eingeben…</translation>
    </message>
    <message>
        <source>Shut locked notes</source>
        <translation>Gesperrte Notizen schließen</translation>
    </message>
</context>
<context>
    <name>satchel::LockDialog</name>
    <message>
        <source>Open Locked Notes</source>
        <translation>Gesperrte Notizen öffnen</translation>
    </message>
    <message>
        <source>Passphrase for Locked Notes</source>
        <translation>Passphrase für gesperrte Notizen</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>&amp;Passphrase oder Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>One passphrase opens all your locked notes, on each of your devices. Only their titles can be read without it.</source>
        <translation>Eine Passphrase öffnet alle Ihre gesperrten Notizen, auf jedem Ihrer Geräte. Ohne sie sind nur die Titel lesbar.</translation>
    </message>
    <message>
        <source>Your other devices will need the new passphrase once they have synced. The recovery key stays the same.</source>
        <translation>Ihre anderen Geräte brauchen die neue Passphrase, sobald sie synchronisiert haben. Der Wiederherstellungsschlüssel bleibt gleich.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
</context>
<context>
    <name>satchel::MainWindow</name>
    <message>
        <source>Your latest text is not saved.</source>
        <translation>Ihr neuester Text ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Quit and Lose It</source>
        <translation>Beenden und verlieren</translation>
    </message>
    <message>
        <source>Open in New Tab</source>
        <translation>In neuem Tab öffnen</translation>
    </message>
    <message>
        <source>Open in New Window</source>
        <translation>In neuem Fenster öffnen</translation>
    </message>
</context>
<context>
    <name>satchel::MergeIndicator</name>
    <message>
        <source>Review or undo the merge</source>
        <translation>Zusammenführung prüfen oder rückgängig machen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Merged with changes from another device</source>
        <translation>Mit Änderungen eines anderen Geräts zusammengeführt</translation>
    </message>
    <message>
        <source>Merged with changes from %1</source>
        <translation>Mit Änderungen von %1 zusammengeführt</translation>
    </message>
</context>
<context>
    <name>satchel::NavigationCommands</name>
    <message>
        <source>Follow &amp;Link</source>
        <translation>&amp;Link folgen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>No program could open that link.</source>
        <translation>Kein Programm konnte diesen Link öffnen.</translation>
    </message>
    <message>
        <source>Open a file from outside Satchel?</source>
        <translation>Eine Datei außerhalb von Satchel öffnen?</translation>
    </message>
    <message>
        <source>A file can be a program. Open it only if you trust this link: %1</source>
        <translation>Eine Datei kann ein Programm sein. Öffnen Sie sie nur, wenn Sie diesem Link vertrauen: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Satchel opens only links to the web, to mail and to files.</source>
        <translation>Satchel öffnet nur Links ins Web, zu E-Mail und zu Dateien.</translation>
    </message>
    <message>
        <source>Show the Lin&amp;ked Note</source>
        <translation>Ve&amp;rlinkte Notiz anzeigen</translation>
    </message>
    <message>
        <source>There is no note or file at “%1”.</source>
        <translation>Unter „%1“ gibt es keine Notiz und keine Datei.</translation>
    </message>
</context>
<context>
    <name>satchel::NewPassphrase</name>
    <message>
        <source>Pa&amp;ssphrase</source>
        <translation>P&amp;assphrase</translation>
    </message>
    <message>
        <source>&amp;Once more</source>
        <translation>Noch &amp;einmal</translation>
    </message>
    <message>
        <source>The two are not the same.</source>
        <translation>Die beiden stimmen nicht überein.</translation>
    </message>
    <message>
        <source>At least %1 characters. Several unrelated words are best.</source>
        <translation>Mindestens %1 Zeichen. Am besten mehrere Wörter ohne Zusammenhang.</translation>
    </message>
</context>
<context>
    <name>satchel::NoteBanner</name>
    <message>
        <source>This note was also changed on %1. Both versions are kept until you choose.</source>
        <translation>Diese Notiz wurde auch auf %1 geändert. Beide Versionen bleiben erhalten, bis Sie wählen.</translation>
    </message>
    <message>
        <source>another device</source>
        <translation>einem anderen Gerät</translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation>Lösen…</translation>
    </message>
    <message>
        <source>This note is safe here, but cannot be synced. %1</source>
        <translation>Diese Notiz ist hier sicher, lässt sich aber nicht synchronisieren. %1</translation>
    </message>
    <message>
        <source>Send Again</source>
        <translation>Erneut senden</translation>
    </message>
    <message>
        <source>This note is in the trash.</source>
        <translation>Diese Notiz liegt im Papierkorb.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>This note was deleted on another device. Typing in it brings it back.</source>
        <translation>Diese Notiz wurde auf einem anderen Gerät gelöscht. Wenn Sie darin tippen, kommt sie zurück.</translation>
    </message>
    <message>
        <source>Your latest text is not saved yet; Satchel keeps it and keeps trying. %1</source>
        <translation>Ihr neuester Text ist noch nicht gespeichert; Satchel behält ihn und versucht es weiter. %1</translation>
    </message>
    <message>
        <source>Copy Text</source>
        <translation>Text kopieren</translation>
    </message>
</context>
<context>
    <name>satchel::NoteCommands</name>
    <message>
        <source>&amp;New Note</source>
        <translation>&amp;Neue Notiz</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>In den &amp;Papierkorb legen</translation>
    </message>
    <message>
        <source>&amp;Restore from Trash</source>
        <translation>Aus dem Papierkorb &amp;holen</translation>
    </message>
    <message>
        <source>Restore &amp;All from Trash</source>
        <translation>Alles aus dem &amp;Papierkorb holen</translation>
    </message>
    <message>
        <source>&amp;Empty Trash</source>
        <translation>Papie&amp;rkorb leeren</translation>
    </message>
    <message>
        <source>“%1” deleted.</source>
        <translation>„%1“ gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) deleted.</source>
        <translation>
            <numerusform>%Ln Notiz gelöscht.</numerusform>
            <numerusform>%Ln Notizen gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase for Good…</source>
        <translation>Endgültig löschen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) erased.</source>
        <translation>
            <numerusform>%Ln Notiz endgültig gelöscht.</numerusform>
            <numerusform>%Ln Notizen endgültig gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erasing… %1%</source>
        <translation>Endgültiges Löschen… %1 %</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln note(s) for good?</source>
        <translation>
            <numerusform>%Ln Notiz endgültig löschen?</numerusform>
            <numerusform>%Ln Notizen endgültig löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>The text, its history and its attachments go from all your devices, their backups and the remote. This cannot be undone.</source>
        <translation>Text, Verlauf und Anhänge verschwinden von all Ihren Geräten, aus deren Sicherungen und von der Gegenstelle. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Endgültig löschen</translation>
    </message>
</context>
<context>
    <name>satchel::NoteEditor</name>
    <message>
        <source>Note text</source>
        <translation>Text der Notiz</translation>
    </message>
    <message>
        <source>Start typing. Everything is saved as you go.</source>
        <translation>Einfach lostippen. Alles wird laufend gespeichert.</translation>
    </message>
    <message>
        <source>Paste as Plain Te&amp;xt</source>
        <translation>Als reinen &amp;Text einfügen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alle&amp;s auswählen</translation>
    </message>
</context>
<context>
    <name>satchel::NoteListModel</name>
    <message>
        <source>New note</source>
        <translation>Neue Notiz</translation>
    </message>
    <message>
        <source>Merged with changes from another device</source>
        <translation>Mit Änderungen eines anderen Geräts zusammengeführt</translation>
    </message>
    <message>
        <source>Waiting to sync</source>
        <translation>Wartet auf Synchronisierung</translation>
    </message>
    <message>
        <source>Changed on two devices</source>
        <translation>Auf zwei Geräten geändert</translation>
    </message>
    <message>
        <source>Cannot be synced</source>
        <translation>Nicht synchronisierbar</translation>
    </message>
    <message>
        <source>Locked note</source>
        <translation>Gesperrte Notiz</translation>
    </message>
</context>
<context>
    <name>satchel::NoteListPane</name>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Neue Notiz</translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation>Alle zurückholen</translation>
    </message>
    <message>
        <source>Empty Trash</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln ausgewählt</numerusform>
            <numerusform>%Ln ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Search in all notes</source>
        <translation>Suche in allen Notizen</translation>
    </message>
    <message>
        <source>Nothing was found.
Try fewer or shorter words.</source>
        <translation>Nichts gefunden.
Versuchen Sie weniger oder kürzere Wörter.</translation>
    </message>
    <message>
        <source>The trash is empty.
Notes that you delete wait here until you empty it.</source>
        <translation>Der Papierkorb ist leer.
Gelöschte Notizen warten hier, bis Sie ihn leeren.</translation>
    </message>
    <message>
        <source>Nothing is pinned.
Drag a note here to keep it at the top of every list.</source>
        <translation>Nichts ist angeheftet.
Ziehen Sie eine Notiz hierher, damit sie in jeder Liste oben steht.</translation>
    </message>
    <message>
        <source>This notebook is empty.
Drag notes onto it, or press %1.</source>
        <translation>Dieses Notizbuch ist leer.
Ziehen Sie Notizen darauf, oder drücken Sie %1.</translation>
    </message>
    <message>
        <source>No notes yet.
Start typing, or press %1.</source>
        <translation>Noch keine Notizen.
Tippen Sie los, oder drücken Sie %1.</translation>
    </message>
    <message>
        <source>To bring in notes from another app, choose File &gt; Import.</source>
        <translation>Notizen aus einer anderen App holen Sie mit Datei &gt; Importieren.</translation>
    </message>
    <message>
        <source>Selecting all…</source>
        <translation>Wähle alle aus…</translation>
    </message>
    <message>
        <source>Best Match</source>
        <translation>Beste Treffer</translation>
    </message>
</context>
<context>
    <name>satchel::NotePanes</name>
    <message>
        <source>New Tab</source>
        <translation>Neuer Tab</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Voriger Tab</translation>
    </message>
    <message>
        <source>S&amp;plit</source>
        <translation>&amp;Teilen</translation>
    </message>
    <message>
        <source>Other Side of the Split</source>
        <translation>Andere Seite der Teilung</translation>
    </message>
</context>
<context>
    <name>satchel::NoteTabs</name>
    <message>
        <source>New note</source>
        <translation>Neue Notiz</translation>
    </message>
</context>
<context>
    <name>satchel::NotebookConflictDialog</name>
    <message>
        <source>Resolve Conflicts</source>
        <translation>Konflikte lösen</translation>
    </message>
    <message>
        <source>The notebook “%1” was renamed or moved on two devices</source>
        <translation>Das Notizbuch „%1“ wurde auf zwei Geräten umbenannt oder verschoben</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>Dieses Gerät</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Choose one for all your devices. Its notes stay in it either way.</source>
        <translation>Wählen Sie eine Fassung für alle Ihre Geräte. Die Notizen bleiben in jedem Fall darin.</translation>
    </message>
    <message>
        <source>Use &amp;Mine</source>
        <translation>&amp;Meine verwenden</translation>
    </message>
    <message>
        <source>Use &amp;Theirs</source>
        <translation>Die &amp;andere verwenden</translation>
    </message>
</context>
<context>
    <name>satchel::OutlinePane</name>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Links to this note</source>
        <translation>Links auf diese Notiz</translation>
    </message>
    <message>
        <source>Start a line with # to make a heading.</source>
        <translation>Beginnen Sie eine Zeile mit #, um eine Überschrift anzulegen.</translation>
    </message>
    <message>
        <source>None yet. Type [[ in another note to link here.</source>
        <translation>Noch keine. Tippen Sie [[ in einer anderen Notiz, um hierher zu verlinken.</translation>
    </message>
    <message>
        <source>Mentions without a link</source>
        <translation>Erwähnungen ohne Link</translation>
    </message>
    <message>
        <source>Make It a Link</source>
        <translation>Zum Link machen</translation>
    </message>
    <message>
        <source>Graph of the notes around this one</source>
        <translation>Graph der Notizen rund um diese</translation>
    </message>
    <message>
        <source>“%1” now links to this note.</source>
        <translation>„%1“ verlinkt jetzt auf diese Notiz.</translation>
    </message>
</context>
<context>
    <name>satchel::PassphraseDialog</name>
    <message>
        <source>Turn On Encryption</source>
        <translation>Verschlüsselung einschalten</translation>
    </message>
    <message>
        <source>Enter the Passphrase</source>
        <translation>Passphrase eingeben</translation>
    </message>
    <message>
        <source>Change the Passphrase</source>
        <translation>Passphrase ändern</translation>
    </message>
    <message>
        <source>Keep the key in a file that only I can read</source>
        <translation>Schlüssel in einer nur für mich lesbaren Datei ablegen</translation>
    </message>
    <message>
        <source>This library is encrypted. This device needs the passphrase only once.</source>
        <translation>Diese Bibliothek ist verschlüsselt. Dieses Gerät braucht die Passphrase nur einmal.</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>&amp;Passphrase oder Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Notes and attachments will be encrypted before they leave this device, and the unencrypted copies replaced. Your other devices will ask for the passphrase. This cannot be turned off again.</source>
        <translation>Notizen und Anhänge werden verschlüsselt, bevor sie dieses Gerät verlassen, und die unverschlüsselten Kopien ersetzt. Ihre anderen Geräte fragen dann nach der Passphrase. Das lässt sich nicht wieder ausschalten.</translation>
    </message>
    <message>
        <source>New devices will need the new passphrase. Those that sync already go on as before, and the recovery key stays the same.</source>
        <translation>Neue Geräte brauchen die neue Passphrase. Geräte, die schon synchronisieren, arbeiten weiter wie bisher, und der Wiederherstellungsschlüssel bleibt gleich.</translation>
    </message>
    <message>
        <source>Turn On</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Replace the Key</source>
        <translation>Schlüssel ersetzen</translation>
    </message>
    <message>
        <source>All that is synced will be encrypted anew, and the old key, passphrase and recovery key will open none of it. Choose a new passphrase. Your other devices will ask for it, and keep what they have not sent yet.</source>
        <translation>Alles Synchronisierte wird neu verschlüsselt, und der alte Schlüssel, die alte Passphrase und der alte Wiederherstellungsschlüssel öffnen nichts davon. Wählen Sie eine neue Passphrase. Ihre anderen Geräte fragen danach und behalten, was sie noch nicht gesendet haben.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>satchel::PreviewCommands</name>
    <message>
        <source>&amp;Reading View</source>
        <translation>&amp;Leseansicht</translation>
    </message>
    <message>
        <source>Reading View &amp;Beside the Text</source>
        <translation>Leseansicht &amp;neben dem Text</translation>
    </message>
    <message>
        <source>Markdown Sour&amp;ce</source>
        <translation>&amp;Markdown-Quelltext</translation>
    </message>
    <message>
        <source>Reading view</source>
        <translation>Leseansicht</translation>
    </message>
</context>
<context>
    <name>satchel::PrintCommands</name>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>&amp;Als PDF speichern…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>The note could not be printed. Check the printer.</source>
        <translation>Die Notiz konnte nicht gedruckt werden. Prüfen Sie den Drucker.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Seiten werden gesetzt…</translation>
    </message>
    <message>
        <source>Page Set&amp;up…</source>
        <translation>Sei&amp;te einrichten…</translation>
    </message>
</context>
<context>
    <name>satchel::ProgressBanner</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>satchel::ProxyDialog</name>
    <message>
        <source>Sign In to the Proxy</source>
        <translation>Am Proxy anmelden</translation>
    </message>
    <message>
        <source>This network reaches the internet through %1. No other proxy is given this password.</source>
        <translation>Dieses Netzwerk erreicht das Internet über %1. Kein anderer Proxy erhält dieses Passwort.</translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation>&amp;Benutzername</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>Keep the sign-in in a file that only I can read</source>
        <translation>Anmeldung in einer Datei ablegen, die nur ich lesen kann</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
</context>
<context>
    <name>satchel::QuickOpen</name>
    <message>
        <source>&amp;Open Note…</source>
        <translation>N&amp;otiz öffnen…</translation>
    </message>
    <message>
        <source>Go to a note, a notebook or a tag</source>
        <translation>Zu einer Notiz, einem Notizbuch oder einem Tag gehen</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizbuch</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Saved search</source>
        <translation>Gespeicherte Suche</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Neue Notiz</translation>
    </message>
    <message>
        <source>Make a note with this title</source>
        <translation>Eine Notiz mit diesem Titel anlegen</translation>
    </message>
</context>
<context>
    <name>satchel::RecoveryKeyDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Type it where Satchel asks for the passphrase. Anyone who has it can read the notes.</source>
        <translation>Geben Sie ihn ein, wo Satchel nach der Passphrase fragt. Wer ihn hat, kann die Notizen lesen.</translation>
    </message>
    <message>
        <source>The key could not be printed.</source>
        <translation>Der Schlüssel konnte nicht gedruckt werden.</translation>
    </message>
    <message>
        <source>I have &amp;kept it in a safe place</source>
        <translation>Ich habe ihn sicher &amp;verwahrt</translation>
    </message>
    <message>
        <source>Save it, print it or write it down first.</source>
        <translation>Speichern, drucken oder notieren Sie ihn zuerst.</translation>
    </message>
</context>
<context>
    <name>satchel::Refiler</name>
    <message>
        <source>The others were not changed. %1</source>
        <translation>Die übrigen wurden nicht geändert. %1</translation>
    </message>
    <message>
        <source>Changing the notes… %1%</source>
        <translation>Notizen werden geändert… %1 %</translation>
    </message>
    <message>
        <source>“%1” moved to the trash.</source>
        <translation>„%1“ in den Papierkorb gelegt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>%Ln Notiz in den Papierkorb gelegt.</numerusform>
            <numerusform>%Ln Notizen in den Papierkorb gelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” restored from the trash.</source>
        <translation>„%1“ aus dem Papierkorb wiederhergestellt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) restored.</source>
        <translation>
            <numerusform>%Ln Notiz wiederhergestellt.</numerusform>
            <numerusform>%Ln Notizen wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same words were edited since in %Ln note(s). The history has the earlier text.</source>
        <translation>
            <numerusform>In %Ln Notiz wurden dieselben Wörter seither bearbeitet. Der Verlauf hat den früheren Text.</numerusform>
            <numerusform>In %Ln Notizen wurden dieselben Wörter seither bearbeitet. Der Verlauf hat den früheren Text.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::RemoteFields</name>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Endp&amp;oint</source>
        <translation>&amp;Endpunkt</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>Reg&amp;ion</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Found on this computer</source>
        <translation>Auf diesem Computer gefunden</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>This code signs you in, and needs no password.</source>
        <translation>Dieser Code meldet Sie an und braucht kein Passwort.</translation>
    </message>
    <message>
        <source>Or paste the code that Add a Device shows on one of your devices.</source>
        <translation>Oder fügen Sie den Code ein, den „Gerät hinzufügen“ auf einem Ihrer Geräte zeigt.</translation>
    </message>
</context>
<context>
    <name>satchel::ReplaceDialog</name>
    <message>
        <source>Match case</source>
        <translation>Groß/klein</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace in All Notes</source>
        <translation>In allen Notizen ersetzen</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Was sich ändern würde</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found so far…</source>
        <translation>
            <numerusform>Bisher %Ln gefunden…</numerusform>
            <numerusform>Bisher %Ln gefunden…</numerusform>
        </translation>
    </message>
    <message>
        <source>Titles and notes in the trash are left as they are.</source>
        <translation>Titel und Notizen im Papierkorb bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>No note would change.</source>
        <translation>Keine Notiz würde sich ändern.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would change</source>
        <translation>
            <numerusform>%Ln Notiz würde sich ändern</numerusform>
            <numerusform>%Ln Notizen würden sich ändern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln Stelle</numerusform>
            <numerusform>%Ln Stellen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ReportDialog</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Copy the report to read the rest.</source>
        <translation>Kopieren Sie den Bericht, um den Rest zu lesen.</translation>
    </message>
    <message>
        <source>&amp;Copy Report</source>
        <translation>&amp;Bericht kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Undo Import</source>
        <translation>&amp;Import rückgängig machen</translation>
    </message>
</context>
<context>
    <name>satchel::RestoreLibraryDialog</name>
    <message>
        <source>Goes back to how it was</source>
        <translation>Wird wieder wie damals</translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation>Kommt zurück</translation>
    </message>
    <message>
        <source>Goes to the trash</source>
        <translation>Kommt in den Papierkorb</translation>
    </message>
    <message>
        <source>Stays: it has a conflict</source>
        <translation>Bleibt: hat einen Konflikt</translation>
    </message>
    <message>
        <source>Stays: no version that old here</source>
        <translation>Bleibt: keine so alte Version hier</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Was sich ändern würde</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>Bibliothek zurücksetzen</translation>
    </message>
    <message>
        <source>Restore the library to a moment</source>
        <translation>Bibliothek auf einen Zeitpunkt zurücksetzen</translation>
    </message>
    <message>
        <source>The moment to go back to</source>
        <translation>Der Zeitpunkt, zu dem es zurückgeht</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <extracomment>The format of a date and time that the user types</extracomment>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>10 &amp;Minutes Ago</source>
        <translation>&amp;Vor 10 Minuten</translation>
    </message>
    <message>
        <source>An &amp;Hour Ago</source>
        <translation>Vor &amp;einer Stunde</translation>
    </message>
    <message>
        <source>A &amp;Day Ago</source>
        <translation>Vor einem &amp;Tag</translation>
    </message>
    <message>
        <source>A &amp;Week Ago</source>
        <translation>Vor einer &amp;Woche</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wird zurückgesetzt</translation>
    </message>
    <message>
        <source>Looking for changes…</source>
        <translation>Änderungen werden gesucht…</translation>
    </message>
    <message>
        <source>Notebook “%1”</source>
        <translation>Notizbuch „%1“</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Neue Notiz</translation>
    </message>
    <message>
        <source>Nothing has changed since then. Choose an earlier moment.</source>
        <translation>Seitdem hat sich nichts geändert. Wählen Sie einen früheren Zeitpunkt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s). Restoring syncs like any edit, and you can undo it.</source>
        <translation>
            <numerusform>%Ln Änderung. Das Zurücksetzen wird wie jede Bearbeitung synchronisiert und lässt sich rückgängig machen.</numerusform>
            <numerusform>%Ln Änderungen. Das Zurücksetzen wird wie jede Bearbeitung synchronisiert und lässt sich rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>After restoring</source>
        <translation>Nach dem Zurücksetzen</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Left as it is: it is locked</source>
        <translation>Bleibt, wie sie ist: Sie ist gesperrt</translation>
    </message>
</context>
<context>
    <name>satchel::ResultPane</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizbuch</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Use &amp;both</source>
        <translation>Bei&amp;de</translation>
    </message>
    <message>
        <source>Previous overlap</source>
        <translation>Vorige Überschneidung</translation>
    </message>
    <message>
        <source>Next overlap</source>
        <translation>Nächste Überschneidung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln overlap(s) left</source>
        <translation>
            <numerusform>Noch %Ln Überschneidung</numerusform>
            <numerusform>Noch %Ln Überschneidungen</numerusform>
        </translation>
    </message>
    <message>
        <source>As it was merged. You can edit it.</source>
        <translation>Wie zusammengeführt. Sie können es bearbeiten.</translation>
    </message>
    <message>
        <source>Ready to merge. You can edit it first.</source>
        <translation>Bereit. Sie können es vorher noch bearbeiten.</translation>
    </message>
    <message>
        <source>Use m&amp;ine: %1</source>
        <translation>&amp;Meine: %1</translation>
    </message>
    <message>
        <source>Use &amp;theirs: %1</source>
        <translation>Die &amp;andere: %1</translation>
    </message>
    <message>
        <source>Use m&amp;y order</source>
        <translation>Me&amp;ine Reihenfolge</translation>
    </message>
    <message>
        <source>Use &amp;their order</source>
        <translation>Andere Reihen&amp;folge</translation>
    </message>
</context>
<context>
    <name>satchel::SearchCommands</name>
    <message>
        <source>Save This Search…</source>
        <translation>Diese Suche speichern…</translation>
    </message>
    <message>
        <source>Replace in All Notes…</source>
        <translation>In allen Notizen ersetzen…</translation>
    </message>
    <message>
        <source>Save Search</source>
        <translation>Suche speichern</translation>
    </message>
    <message numerus="yes">
        <source>Text was replaced in %Ln note(s).</source>
        <translation>
            <numerusform>In %Ln Notiz wurde Text ersetzt.</numerusform>
            <numerusform>In %Ln Notizen wurde Text ersetzt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::SearchField</name>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Words, &quot;a phrase&quot;, -without, this OR that, /pattern/, [property:value]</source>
        <translation>Wörter, &quot;eine Wortfolge&quot;, -ohne, dies OR das, /Muster/, [Eigenschaft:Wert]</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>Suche beenden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found so far…</source>
        <translation>
            <numerusform>Bisher %Ln gefunden…</numerusform>
            <numerusform>Bisher %Ln gefunden…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped, with %Ln found.</source>
        <translation>
            <numerusform>Angehalten, %Ln gefunden.</numerusform>
            <numerusform>Angehalten, %Ln gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has that. These have “%1”.</source>
        <translation>Das steht nirgends. Diese enthalten „%1“.</translation>
    </message>
    <message>
        <source>More than %L1 notes</source>
        <translation>Mehr als %L1 Notizen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Notiz</numerusform>
            <numerusform>%Ln Notizen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::SettingsDialog</name>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>In the system&apos;s language</source>
        <translation>In der Sprache des Systems</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Same as the interface</source>
        <translation>Wie die Oberfläche</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
        <source>The language changes when Satchel next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Satchel.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Note &amp;font</source>
        <translation>Schrift der &amp;Notizen</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>&amp;Textgröße</translation>
    </message>
    <message>
        <source>S&amp;pelling</source>
        <translation>&amp;Rechtschreibung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>No other language</source>
        <translation>Keine weitere Sprache</translation>
    </message>
    <message>
        <source>Also &amp;check</source>
        <translation>&amp;Auch prüfen</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln idle minute(s)</source>
        <translation>
            <numerusform>Nach %Ln Minute ohne Eingabe</numerusform>
            <numerusform>Nach %Ln Minuten ohne Eingabe</numerusform>
        </translation>
    </message>
    <message>
        <source>Shut loc&amp;ked notes</source>
        <translation>&amp;Gesperrte Notizen schließen</translation>
    </message>
</context>
<context>
    <name>satchel::SharingCommands</name>
    <message>
        <source>Copy &amp;Link</source>
        <translation>Lin&amp;k kopieren</translation>
    </message>
    <message>
        <source>Copy Link for Other Apps</source>
        <translation>Link für andere Apps kopieren</translation>
    </message>
    <message>
        <source>Copy a Link to This &amp;Block</source>
        <translation>&amp;Link zu diesem Block kopieren</translation>
    </message>
    <message>
        <source>Copy as Rich Text</source>
        <translation>Als formatierten Text kopieren</translation>
    </message>
    <message>
        <source>Move the Selection to a New Note</source>
        <translation>Auswahl in eine neue Notiz verschieben</translation>
    </message>
    <message>
        <source>Put the caret in a heading, a paragraph or an item first.</source>
        <translation>Setzen Sie den Cursor zuerst in eine Überschrift, einen Absatz oder einen Listeneintrag.</translation>
    </message>
    <message>
        <source>The note “%1” was made.</source>
        <translation>Die Notiz „%1“ wurde angelegt.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>satchel::ShortcutSheet</name>
    <message>
        <source>&amp;Change</source>
        <translation>Ä&amp;ndern</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Press the keys for “%1”, or Escape to leave it as it is.</source>
        <translation>Drücken Sie die Tasten für „%1“ oder Escape, um nichts zu ändern.</translation>
    </message>
    <message>
        <source>That key is needed for typing. Hold Ctrl or Alt with it, or use a function key.</source>
        <translation>Diese Taste wird zum Schreiben gebraucht. Halten Sie dazu Strg oder Alt, oder nehmen Sie eine Funktionstaste.</translation>
    </message>
    <message>
        <source>“%1” had these keys, and has them no longer.</source>
        <translation>„%1“ hatte diese Tasten und hat sie nun nicht mehr.</translation>
    </message>
</context>
<context>
    <name>satchel::SidePanes</name>
    <message>
        <source>Sidebar</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>&amp;Outline and Links</source>
        <translation>&amp;Gliederung und Links</translation>
    </message>
    <message>
        <source>&amp;Focus Mode</source>
        <translation>&amp;Fokusmodus</translation>
    </message>
</context>
<context>
    <name>satchel::Sidebar</name>
    <message>
        <source>All notes</source>
        <translation>Alle Notizen</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Notebooks</source>
        <translation>Notizbücher</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>Papierkorb</translation>
    </message>
    <message>
        <source>Sections, notebooks and tags</source>
        <translation>Bereiche, Notizbücher und Tags</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Notiz</numerusform>
            <numerusform>%Ln Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>Renamed or moved differently on another device</source>
        <translation>Auf einem anderen Gerät anders umbenannt oder verschoben</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Searches</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiv</translation>
    </message>
</context>
<context>
    <name>satchel::SignInDialog</name>
    <message>
        <source>I trust this network: use http anyway</source>
        <translation>Ich vertraue diesem Netzwerk: trotzdem http verwenden</translation>
    </message>
    <message>
        <source>The fingerprint is right: trust this certificate</source>
        <translation>Der Fingerabdruck stimmt: diesem Zertifikat vertrauen</translation>
    </message>
    <message>
        <source>Copy all my notes to this account</source>
        <translation>Alle meine Notizen in dieses Konto kopieren</translation>
    </message>
    <message>
        <source>Keep the sign-in in a file that only I can read</source>
        <translation>Anmeldung in einer Datei ablegen, die nur ich lesen kann</translation>
    </message>
    <message>
        <source>Name of this &amp;device</source>
        <translation>&amp;Name dieses Geräts</translation>
    </message>
    <message>
        <source>Set Up Sync</source>
        <translation>Synchronisierung einrichten</translation>
    </message>
    <message>
        <source>Join the two libraries for good</source>
        <translation>Beide Bibliotheken dauerhaft vereinen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Fetch attachments only &amp;when I open them</source>
        <translation>An&amp;hänge erst laden, wenn ich sie öffne</translation>
    </message>
    <message>
        <source>The link is copied. Open it in a browser, and sign in.</source>
        <translation>Der Link ist kopiert. Öffnen Sie ihn in einem Browser, und melden Sie sich an.</translation>
    </message>
    <message>
        <source>Sign in to %1 in your browser, and grant access. Satchel then goes on by itself.</source>
        <translation>Melden Sie sich im Browser bei %1 an, und gewähren Sie den Zugriff. Satchel macht dann von selbst weiter.</translation>
    </message>
    <message>
        <source>No browser could be opened to sign in to %1.</source>
        <translation>Für die Anmeldung bei %1 ließ sich kein Browser öffnen.</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Move without these attachments</source>
        <translation>Ohne diese Anhänge umziehen</translation>
    </message>
</context>
<context>
    <name>satchel::Spelling</name>
    <message>
        <source>Add to My &amp;Words</source>
        <translation>&amp;Zu meinen Wörtern hinzufügen</translation>
    </message>
</context>
<context>
    <name>satchel::TabStrip</name>
    <message>
        <source>Open notes</source>
        <translation>Geöffnete Notizen</translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>Diesen Tab schließen</translation>
    </message>
</context>
<context>
    <name>satchel::TaskPane</name>
    <message>
        <source>ddd d MMM</source>
        <extracomment>The forms of a task&apos;s due date, in this year and in another.</extracomment>
        <translation>ddd, d. MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>No open tasks.
Start a line with - [ ] to make one, and add due:%1 for a date.</source>
        <translation>Keine offenen Aufgaben.
Beginnen Sie eine Zeile mit - [ ], um eine anzulegen, und ergänzen Sie due:%1 für ein Datum.</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Due Date</source>
        <translation>Fälligkeit</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizbuch</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Kein Notizbuch</translation>
    </message>
    <message>
        <source>No tag</source>
        <translation>Kein Tag</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Kein Datum</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>Überfällig</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Morgen</translation>
    </message>
    <message>
        <source>Next 7 days</source>
        <translation>Nächste 7 Tage</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>“%1” is done.</source>
        <translation>„%1“ ist erledigt.</translation>
    </message>
</context>
<context>
    <name>satchel::TitleEdit</name>
    <message>
        <source>Note title</source>
        <translation>Titel der Notiz</translation>
    </message>
    <message>
        <source>Listed by its first line, until you give it a title</source>
        <translation>Steht mit der ersten Zeile in der Liste, bis sie einen Titel hat</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
</context>
<context>
    <name>satchel::Tray</name>
    <message>
        <source>&amp;Open Satchel</source>
        <translation>&amp;Satchel öffnen</translation>
    </message>
    <message>
        <source>Sync &amp;Now</source>
        <translation>&amp;Jetzt synchronisieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Satchel: %1</source>
        <translation>Satchel: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not synced yet</source>
        <translation>
            <numerusform>%Ln Änderung noch nicht synchronisiert</numerusform>
            <numerusform>%Ln Änderungen noch nicht synchronisiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Your notes are safe on this device. %1</source>
        <translation>Ihre Notizen sind auf diesem Gerät sicher. %1</translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation>Satchel</translation>
    </message>
    <message>
        <source>Quick Note</source>
        <translation>Schnellnotiz</translation>
    </message>
    <message>
        <source>Due now, in “%1”</source>
        <translation>Jetzt fällig, in „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) due</source>
        <translation>
            <numerusform>%Ln Aufgabe fällig</numerusform>
            <numerusform>%Ln Aufgaben fällig</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ViewCommands</name>
    <message>
        <source>Last &amp;Changed</source>
        <translation>&amp;Zuletzt geändert</translation>
    </message>
    <message>
        <source>Last C&amp;reated</source>
        <translation>Zuletzt &amp;erstellt</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Search All Notes</source>
        <translation>&amp;Alle Notizen durchsuchen</translation>
    </message>
    <message>
        <source>&amp;All Notes</source>
        <translation>Alle &amp;Notizen</translation>
    </message>
    <message>
        <source>&amp;Pinned Notes</source>
        <translation>Ang&amp;eheftete Notizen</translation>
    </message>
    <message>
        <source>&amp;Trash</source>
        <translation>&amp;Papierkorb</translation>
    </message>
    <message>
        <source>Notes of Inner Notebooks Too</source>
        <translation>Auch Notizen innerer Notizbücher</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
</context>
<context>
    <name>satchel::WebPictures</name>
    <message numerus="yes">
        <source>%Ln pasted picture(s) stayed on the web.</source>
        <translation>
            <numerusform>%Ln eingefügtes Bild liegt noch im Web.</numerusform>
            <numerusform>%Ln eingefügte Bilder liegen noch im Web.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save in the Note</source>
        <translation>In der Notiz speichern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) could not be fetched, and stayed on the web.</source>
        <translation>
            <numerusform>%Ln Bild konnte nicht geladen werden und bleibt im Web.</numerusform>
            <numerusform>%Ln Bilder konnten nicht geladen werden und bleiben im Web.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving %Ln picture(s)…</source>
        <translation>
            <numerusform>%Ln Bild wird gespeichert…</numerusform>
            <numerusform>%Ln Bilder werden gespeichert…</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>satchel::WindowContext</name>
    <message>
        <source>New note</source>
        <translation>Neue Notiz</translation>
    </message>
</context>
</TS>
