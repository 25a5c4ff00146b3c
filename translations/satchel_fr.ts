<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Third-party notices</source>
        <translation>Mentions des tiers</translation>
    </message>
    <message>
        <source>About Satchel</source>
        <translation>À propos de Satchel</translation>
    </message>
    <message>
        <source>Show the &amp;Licences</source>
        <translation>Afficher les &amp;licences</translation>
    </message>
    <message>
        <source>Satchel %1</source>
        <translation>Satchel %1</translation>
    </message>
    <message>
        <source>What you typed is never lost. Free software under the MIT licence, built with Qt %1.</source>
        <translation>Ce que vous écrivez n’est jamais perdu. Logiciel libre sous licence MIT, réalisé avec Qt %1.</translation>
    </message>
</context>
<context>
    <name>ConflictWords</name>
    <message>
        <source>&amp;Delete It</source>
        <translation>&amp;La supprimer</translation>
    </message>
    <message>
        <source>On every device</source>
        <translation>Sur tous les appareils</translation>
    </message>
    <message>
        <source>To the trash, unedited</source>
        <translation>À la corbeille, sans modification</translation>
    </message>
    <message>
        <source>&amp;Keep the Note</source>
        <translation>Garder la &amp;note</translation>
    </message>
    <message>
        <source>With the changes</source>
        <translation>Avec les modifications</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Garder les deux</translation>
    </message>
    <message>
        <source>Undo, as separate notes</source>
        <translation>Annuler, en deux notes</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>Undo, keep only theirs</source>
        <translation>Annuler, garder l’autre</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Undo, keep only mine</source>
        <translation>Annuler, garder la mienne</translation>
    </message>
    <message>
        <source>Keep &amp;Merge</source>
        <translation>Gar&amp;der la fusion</translation>
    </message>
    <message>
        <source>Save the result</source>
        <translation>Enregistrer le résultat</translation>
    </message>
    <message>
        <source>This note</source>
        <translation>Cette note</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 was deleted here, and changed on %2</source>
        <translation>%1 a été supprimée ici et modifiée sur %2</translation>
    </message>
    <message>
        <source>%1 was changed here, and deleted on %2</source>
        <translation>%1 a été modifiée ici et supprimée sur %2</translation>
    </message>
    <message>
        <source>%1 was merged with changes from %2</source>
        <translation>%1 a été fusionnée avec les modifications de %2</translation>
    </message>
    <message>
        <source>%1 has two versions</source>
        <translation>%1 a deux versions</translation>
    </message>
    <message>
        <source>As separate notes</source>
        <translation>En notes distinctes</translation>
    </message>
    <message>
        <source>Drop mine, keep theirs</source>
        <translation>Ne garder que l’autre</translation>
    </message>
    <message>
        <source>Mine replaces theirs</source>
        <translation>La mienne remplace l’autre</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionner</translation>
    </message>
    <message>
        <source>Both changed the same cell of a table.</source>
        <translation>Les deux ont modifié la même cellule d’un tableau.</translation>
    </message>
    <message>
        <source>Both changed the cell in row “%1”, column “%2”.</source>
        <translation>Les deux ont modifié la cellule de la ligne « %1 », colonne « %2 ».</translation>
    </message>
    <message>
        <source>One deleted the row “%1”, and the other changed it.</source>
        <translation>L’un a supprimé la ligne « %1 », et l’autre l’a modifiée.</translation>
    </message>
    <message>
        <source>One deleted a column of this table, and the other typed in it.</source>
        <translation>L’un a supprimé une colonne de ce tableau, et l’autre y a écrit.</translation>
    </message>
    <message>
        <source>Both changed the property “%1”.</source>
        <translation>Les deux ont modifié la propriété « %1 ».</translation>
    </message>
    <message>
        <source>Both moved the same text, to different places.</source>
        <translation>Les deux ont déplacé le même texte à des endroits différents.</translation>
    </message>
    <message>
        <source>One moved this text, and the other deleted it.</source>
        <translation>L’un a déplacé ce texte, et l’autre l’a supprimé.</translation>
    </message>
    <message>
        <source>Together, the changes would give %1 two meanings, or none.</source>
        <translation>Ensemble, les modifications donneraient à %1 deux sens, ou aucun.</translation>
    </message>
    <message>
        <source>Together, the changes would put text under the wrong heading or item.</source>
        <translation>Ensemble, les modifications placeraient du texte sous le mauvais titre ou élément.</translation>
    </message>
    <message>
        <source>Together, the changes would break a table, a formula or code, or draw text into one.</source>
        <translation>Ensemble, les modifications casseraient un tableau, une formule ou du code, ou y feraient entrer du texte.</translation>
    </message>
    <message>
        <source>Both changed the same words.</source>
        <translation>Les deux ont modifié les mêmes mots.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Waiting to arrive</source>
        <translation>Pas encore arrivée</translation>
    </message>
    <message>
        <source>%1 · Damaged, or too large to show</source>
        <translation>%1 · Endommagée ou trop grande</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Pièce jointe</translation>
    </message>
    <message>
        <source>%1 · Fetched when opened</source>
        <translation>%1 · Récupéré à l’ouverture</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
</context>
<context>
    <name>LockAccess</name>
    <message>
        <source>Satchel recovery key for locked notes</source>
        <translation>Clé de récupération Satchel des notes verrouillées</translation>
    </message>
    <message>
        <source>Recovery Key for Locked Notes</source>
        <translation>Clé de récupération des notes verrouillées</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Note</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>&amp;Trier par</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>All&amp;er</translation>
    </message>
    <message>
        <source>&amp;Sync</source>
        <translation>&amp;Synchronisation</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>Impor&amp;t</source>
        <translation>I&amp;mporter</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Undo a Chan&amp;ge to Notes</source>
        <translation>Annuler une mo&amp;dification des notes</translation>
    </message>
    <message>
        <source>Ins&amp;ert</source>
        <translation>&amp;Insérer</translation>
    </message>
    <message>
        <source>T&amp;able</source>
        <translation>Tablea&amp;u</translation>
    </message>
    <message>
        <source>Pictu&amp;re</source>
        <translation>I&amp;mage</translation>
    </message>
    <message>
        <source>Linked Folde&amp;r</source>
        <translation>Dossi&amp;er lié</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Group Tasks By</source>
        <translation>Grouper les tâches par</translation>
    </message>
    <message>
        <source>Locked Notes</source>
        <translation>Notes verrouillées</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>With http, anyone on the network can read your password and your notes. Use https if the server offers it.</source>
        <translation>Avec http, n’importe qui sur le réseau peut lire votre mot de passe et vos notes. Utilisez https si le serveur le propose.</translation>
    </message>
    <message>
        <source>This profile is not signed in.</source>
        <translation>Ce profil n’est pas connecté.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) on this device have not reached the server.</source>
        <translation>
            <numerusform>%Ln modification de cet appareil n’a pas atteint le serveur.</numerusform>
            <numerusform>%Ln modifications de cet appareil n’ont pas atteint le serveur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Signed out, but this device&apos;s token may still be valid. %1</source>
        <translation>Déconnecté, mais le jeton de cet appareil est peut-être encore valide. %1</translation>
    </message>
    <message>
        <source>This profile has no server yet.</source>
        <translation>Ce profil n’a pas encore de serveur.</translation>
    </message>
    <message>
        <source>Cannot use the sign-in file %1: %2. Check it, or sign in again.</source>
        <translation>Impossible d’utiliser le fichier de connexion %1&#xa0;: %2. Vérifiez-le ou reconnectez-vous.</translation>
    </message>
    <message>
        <source>The system keychain is locked, or no longer holds this device&apos;s sign-in. Unlock it and try again, or sign in again.</source>
        <translation>Le trousseau du système est verrouillé ou ne contient plus la connexion de cet appareil. Déverrouillez-le et réessayez, ou reconnectez-vous.</translation>
    </message>
    <message>
        <source>The system keychain did not answer. Unlock it, and try again.</source>
        <translation>Le trousseau du système n’a pas répondu. Déverrouillez-le et réessayez.</translation>
    </message>
    <message>
        <source>That is not the address of a Satchel server. It should look like https://notes.example.com.</source>
        <translation>Ce n’est pas l’adresse d’un serveur Satchel. Elle doit ressembler à https://notes.example.com.</translation>
    </message>
    <message>
        <source>Give the user name and password apart from the address.</source>
        <translation>Indiquez le nom d’utilisateur et le mot de passe séparément de l’adresse.</translation>
    </message>
    <message>
        <source>The settings cannot be saved to %1. Check that the disk has free space.</source>
        <translation>Impossible d’enregistrer les paramètres dans %1. Vérifiez qu’il reste de la place sur le disque.</translation>
    </message>
    <message>
        <source>Sent %1.</source>
        <translation>Envoyés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Received %1.</source>
        <translation>Reçus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rejected %1.</source>
        <translation>Refusés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing to do.</source>
        <translation>Rien à faire.</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Interrompu.</translation>
    </message>
    <message>
        <source>(%1 rounds, until %2)</source>
        <translation>(%1 cycles, jusqu’à %2)</translation>
    </message>
    <message>
        <source>Pass --user NAME and --password-stdin, and give the password on standard input.</source>
        <translation>Indiquez --user NAME et --password-stdin, et donnez le mot de passe sur l’entrée standard.</translation>
    </message>
    <message>
        <source>--secrets takes “keychain” or “file”.</source>
        <translation>--secrets accepte «&#xa0;keychain&#xa0;» ou «&#xa0;file&#xa0;».</translation>
    </message>
    <message>
        <source>--trust-certificate takes a SHA-256 fingerprint of 64 hexadecimal digits.</source>
        <translation>--trust-certificate attend une empreinte SHA-256 de 64 chiffres hexadécimaux.</translation>
    </message>
    <message>
        <source>The server answers, and this device is signed in.</source>
        <translation>Le serveur répond et cet appareil est connecté.</translation>
    </message>
    <message>
        <source>There is no attachment with the id “%1”.</source>
        <translation>Aucune pièce jointe n’a l’identifiant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The note “%1” has no conflict.</source>
        <translation>La note «&#xa0;%1&#xa0;» n’a pas de conflit.</translation>
    </message>
    <message>
        <source>%1  %2 (also changed on %3)</source>
        <translation>%1  %2 (aussi modifiée sur %3)</translation>
    </message>
    <message>
        <source>Choose one of --mine, --theirs and --merged FILE.</source>
        <translation>Choisissez l’une des options --mine, --theirs et --merged FILE.</translation>
    </message>
    <message numerus="yes">
        <source>Both sides changed the same words in %Ln place(s).</source>
        <translation>
            <numerusform>Les deux côtés ont modifié les mêmes mots à %Ln endroit.</numerusform>
            <numerusform>Les deux côtés ont modifié les mêmes mots à %Ln endroits.</numerusform>
        </translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>(supprimée)</translation>
    </message>
    <message>
        <source>The text from %1 is too long.</source>
        <translation>Le texte de %1 est trop long.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The text from %1 is not UTF-8. Convert it to UTF-8, and try again.</source>
        <translation>Le texte de %1 n’est pas en UTF-8. Convertissez-le en UTF-8 et réessayez.</translation>
    </message>
    <message>
        <source>“satchel-cli recover” sets it aside and restores the newest backup.</source>
        <translation>«&#xa0;satchel-cli recover&#xa0;» la met de côté et restaure la sauvegarde la plus récente.</translation>
    </message>
    <message>
        <source>On a network that you trust, pass --allow-plain-http.</source>
        <translation>Sur un réseau de confiance, indiquez --allow-plain-http.</translation>
    </message>
    <message>
        <source>If so, sign in with --trust-certificate and that fingerprint.</source>
        <translation>Dans ce cas, connectez-vous avec --trust-certificate et cette empreinte.</translation>
    </message>
    <message>
        <source>Pass --copy-notes to do that, or use another --profile.</source>
        <translation>Indiquez --copy-notes pour le faire, ou utilisez un autre --profile.</translation>
    </message>
    <message>
        <source>Run “sync” first, or pass --keep-unsent.</source>
        <translation>Lancez d’abord «&#xa0;sync&#xa0;», ou indiquez --keep-unsent.</translation>
    </message>
    <message>
        <source>--profile needs the name of a folder.</source>
        <translation>--profile attend le nom d’un dossier.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>l’entrée standard</translation>
    </message>
    <message>
        <source>Without it, the first line serves as the title</source>
        <translation>À défaut, la première ligne sert de titre</translation>
    </message>
    <message>
        <source>May be given several times</source>
        <translation>Peut être indiqué plusieurs fois</translation>
    </message>
    <message>
        <source>List the trash instead</source>
        <translation>Lister plutôt la corbeille</translation>
    </message>
    <message>
        <source>At most so many notes; 50 unless told</source>
        <translation>Nombre maximal de notes&#xa0;; 50 par défaut</translation>
    </message>
    <message>
        <source>The user name on the server</source>
        <translation>Le nom d’utilisateur sur le serveur</translation>
    </message>
    <message>
        <source>Read the password as one line of standard input</source>
        <translation>Lire le mot de passe sur une ligne de l’entrée standard</translation>
    </message>
    <message>
        <source>What other devices call this one</source>
        <translation>Le nom de cet appareil sur les autres</translation>
    </message>
    <message>
        <source>Allow http to another machine</source>
        <translation>Autoriser http vers une autre machine</translation>
    </message>
    <message>
        <source>Trust this one certificate for the server</source>
        <translation>Faire confiance à ce seul certificat pour le serveur</translation>
    </message>
    <message>
        <source>Keep running, and sync every change</source>
        <translation>Rester actif et synchroniser chaque modification</translation>
    </message>
    <message>
        <source>Allow a change of account, which receives all the notes</source>
        <translation>Autoriser le passage à un autre compte, qui reçoit toutes les notes</translation>
    </message>
    <message>
        <source>Sign out although changes are waiting; they are kept</source>
        <translation>Se déconnecter malgré les modifications en attente&#xa0;; elles sont conservées</translation>
    </message>
    <message>
        <source>Keep this device&apos;s version</source>
        <translation>Garder la version de cet appareil</translation>
    </message>
    <message>
        <source>Keep the other version</source>
        <translation>Garder l’autre version</translation>
    </message>
    <message>
        <source>Take the body from a file</source>
        <translation>Prendre le texte dans un fichier</translation>
    </message>
    <message>
        <source>Reads, writes and syncs Satchel&apos;s notes.</source>
        <translation>Lit, écrit et synchronise les notes de Satchel.</translation>
    </message>
    <message>
        <source>Use the notes in this folder</source>
        <translation>Utiliser les notes de ce dossier</translation>
    </message>
    <message>
        <source>Print one JSON value</source>
        <translation>Afficher une valeur JSON</translation>
    </message>
    <message>
        <source>Make a note from standard input, and print its id</source>
        <translation>Créer une note depuis l’entrée standard et afficher son identifiant</translation>
    </message>
    <message>
        <source>Replace a note&apos;s body from standard input</source>
        <translation>Remplacer le texte d’une note par l’entrée standard</translation>
    </message>
    <message>
        <source>Print a note&apos;s body</source>
        <translation>Afficher le texte d’une note</translation>
    </message>
    <message>
        <source>List the notes, newest first</source>
        <translation>Lister les notes, les plus récentes d’abord</translation>
    </message>
    <message>
        <source>Find notes, best first</source>
        <translation>Trouver des notes, les meilleures d’abord</translation>
    </message>
    <message>
        <source>Move a note to the trash</source>
        <translation>Mettre une note à la corbeille</translation>
    </message>
    <message>
        <source>Take a note out of the trash</source>
        <translation>Sortir une note de la corbeille</translation>
    </message>
    <message>
        <source>Add a file to a note, and a link to it</source>
        <translation>Ajouter à une note un fichier et un lien vers celui-ci</translation>
    </message>
    <message>
        <source>Write an attachment to a file</source>
        <translation>Écrire une pièce jointe dans un fichier</translation>
    </message>
    <message>
        <source>List a note&apos;s versions, newest first</source>
        <translation>Lister les versions d’une note, les plus récentes d’abord</translation>
    </message>
    <message>
        <source>Restore a version from the history</source>
        <translation>Restaurer une version de l’historique</translation>
    </message>
    <message>
        <source>Sign out; the notes stay</source>
        <translation>Se déconnecter&#xa0;; les notes restent</translation>
    </message>
    <message>
        <source>Check the connection, and name the fault</source>
        <translation>Vérifier la connexion et nommer le problème</translation>
    </message>
    <message>
        <source>Send and receive changes now</source>
        <translation>Envoyer et recevoir les modifications maintenant</translation>
    </message>
    <message>
        <source>Say how sync stands</source>
        <translation>Indiquer l’état de la synchronisation</translation>
    </message>
    <message>
        <source>List the conflicts</source>
        <translation>Lister les conflits</translation>
    </message>
    <message>
        <source>End a conflict or a rejection</source>
        <translation>Régler un conflit ou un refus</translation>
    </message>
    <message>
        <source>Print the merge of two versions of a file</source>
        <translation>Afficher la fusion de deux versions d’un fichier</translation>
    </message>
    <message>
        <source>Set a damaged database aside, and restore the newest backup</source>
        <translation>Mettre de côté une base endommagée et restaurer la dernière sauvegarde</translation>
    </message>
    <message>
        <source>--limit needs a whole number above 0.</source>
        <translation>--limit attend un nombre entier supérieur à 0.</translation>
    </message>
    <message>
        <source>Not syncing. Use “login” to sync this profile.</source>
        <translation>Pas de synchronisation. Utilisez «&#xa0;login&#xa0;» pour synchroniser ce profil.</translation>
    </message>
    <message>
        <source>Signed out. Use “login” to sign in again.</source>
        <translation>Déconnecté. Utilisez «&#xa0;login&#xa0;» pour vous reconnecter.</translation>
    </message>
    <message>
        <source>The sign-in cannot be read.</source>
        <translation>Impossible de lire les données de connexion.</translation>
    </message>
    <message>
        <source>Offline.</source>
        <translation>Hors ligne.</translation>
    </message>
    <message>
        <source>Sync failed.</source>
        <translation>La synchronisation a échoué.</translation>
    </message>
    <message>
        <source>There are conflicts. See “conflicts” and “resolve”.</source>
        <translation>Il y a des conflits. Voir «&#xa0;conflicts&#xa0;» et «&#xa0;resolve&#xa0;».</translation>
    </message>
    <message>
        <source>Some notes cannot be synced. Edit them, or see “resolve”.</source>
        <translation>Certaines notes ne peuvent pas être synchronisées. Modifiez-les ou voyez «&#xa0;resolve&#xa0;».</translation>
    </message>
    <message>
        <source>Waiting to sync.</source>
        <translation>En attente de synchronisation.</translation>
    </message>
    <message>
        <source>Synced.</source>
        <translation>Synchronisé.</translation>
    </message>
    <message>
        <source>Waiting: %1, conflicts: %2, rejected: %3</source>
        <translation>En attente&#xa0;: %1, conflits&#xa0;: %2, refusés&#xa0;: %3</translation>
    </message>
    <message>
        <source>Attachments yet to arrive: %1</source>
        <translation>Pièces jointes attendues&#xa0;: %1</translation>
    </message>
    <message>
        <source>Work Offline is on, so only “sync” without --watch syncs.</source>
        <translation>«&#xa0;Travailler hors ligne&#xa0;» est activé&#xa0;: seul «&#xa0;sync&#xa0;» sans --watch synchronise.</translation>
    </message>
    <message>
        <source>Last error: %1</source>
        <translation>Dernière erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rejected: %1 “%2”: %3</source>
        <translation>Refusée&#xa0;: %1 «&#xa0;%2&#xa0;»&#xa0;: %3</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>There was no sound backup, so the profile is empty.</source>
        <translation>Aucune sauvegarde n’était intacte, le profil est donc vide.</translation>
    </message>
    <message>
        <source>The backup of %1 was restored.</source>
        <translation>La sauvegarde du %1 a été restaurée.</translation>
    </message>
    <message>
        <source>The damaged database is kept in %1.</source>
        <translation>La base endommagée est conservée dans %1.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Le fichier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 is a folder. Attach the files in it, or an archive of it.</source>
        <translation>%1 est un dossier. Joignez les fichiers qu’il contient, ou une archive.</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 est trop volumineux.</translation>
    </message>
    <message>
        <source>This attachment is damaged on this device. If it was synced, Satchel fetches it again.</source>
        <translation>Cette pièce jointe est endommagée sur cet appareil. Si elle a été synchronisée, Satchel la récupère à nouveau.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>The name of a tag or a notebook can hold at most 100 characters.</source>
        <translation>Le nom d’une étiquette ou d’un carnet est limité à 100 caractères.</translation>
    </message>
    <message>
        <source>There is no note with the id “%1”.</source>
        <translation>Aucune note n’a l’identifiant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A note can hold at most 16 MiB of text. Split it into several notes.</source>
        <translation>Une note est limitée à 16 Mio de texte. Scindez-la en plusieurs notes.</translation>
    </message>
    <message>
        <source>A title can hold at most 1,000 characters.</source>
        <translation>Un titre est limité à 1 000 caractères.</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1 (de %2)</translation>
    </message>
    <message>
        <source>Another device</source>
        <translation>Autre appareil</translation>
    </message>
    <message>
        <source>That version is not in the note&apos;s history.</source>
        <translation>Cette version n’est pas dans l’historique de la note.</translation>
    </message>
    <message>
        <source>That version holds no text to restore.</source>
        <translation>Cette version ne contient aucun texte à restaurer.</translation>
    </message>
    <message>
        <source>This note has a conflict. Resolve that first.</source>
        <translation>Cette note a un conflit. Résolvez-le d’abord.</translation>
    </message>
    <message>
        <source>Notebooks can be nested at most 64 deep.</source>
        <translation>Les carnets peuvent s’imbriquer sur 64 niveaux au plus.</translation>
    </message>
    <message>
        <source>A notebook cannot be moved into itself.</source>
        <translation>Un carnet ne peut pas être déplacé dans lui-même.</translation>
    </message>
    <message>
        <source>A notebook needs a name, and one without a slash.</source>
        <translation>Un carnet doit avoir un nom, sans barre oblique.</translation>
    </message>
    <message>
        <source>That notebook no longer exists.</source>
        <translation>Ce carnet n’existe plus.</translation>
    </message>
    <message>
        <source>Another Satchel process is using these notes. End it, and try again.</source>
        <translation>Un autre processus Satchel utilise ces notes. Arrêtez-le et réessayez.</translation>
    </message>
    <message>
        <source>The database is not damaged, so nothing was changed.</source>
        <translation>La base de données n’est pas endommagée, rien n’a donc été modifié.</translation>
    </message>
    <message>
        <source>Today&apos;s backup failed.</source>
        <translation>La sauvegarde du jour a échoué.</translation>
    </message>
    <message>
        <source>The history could not be thinned.</source>
        <translation>L’historique n’a pas pu être allégé.</translation>
    </message>
    <message>
        <source>Unused attachments could not be removed.</source>
        <translation>Les pièces jointes inutilisées n’ont pas pu être supprimées.</translation>
    </message>
    <message>
        <source>Starting at login cannot be changed, because %1 cannot be written.</source>
        <translation>Le lancement à l’ouverture de session ne peut pas être modifié, car %1 ne peut pas être écrit.</translation>
    </message>
    <message>
        <source>The server keeps answering that this device&apos;s changes are out of date. A proxy may be altering the requests.</source>
        <translation>Le serveur répond sans cesse que les modifications de cet appareil sont périmées. Un proxy altère peut-être les requêtes.</translation>
    </message>
    <message>
        <source>An attachment on this device is damaged, so it was not sent. Attach the file again.</source>
        <translation>Une pièce jointe de cet appareil est endommagée et n’a pas été envoyée. Joignez à nouveau le fichier.</translation>
    </message>
    <message>
        <source>An attachment arrived damaged. Satchel will fetch it again.</source>
        <translation>Une pièce jointe est arrivée endommagée. Satchel va la récupérer à nouveau.</translation>
    </message>
    <message>
        <source>There is no server named %1. Check the address and your connection.</source>
        <translation>Aucun serveur ne s’appelle %1. Vérifiez l’adresse et votre connexion.</translation>
    </message>
    <message>
        <source>Nothing answers at %1. Check the address, and that the server is running.</source>
        <translation>Rien ne répond à %1. Vérifiez l’adresse et que le serveur fonctionne.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check your connection.</source>
        <translation>%1 n’a pas répondu à temps. Vérifiez votre connexion.</translation>
    </message>
    <message>
        <source>%1 closed the connection before it had answered.</source>
        <translation>%1 a fermé la connexion avant de répondre.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made. Check its certificate, and that it serves https. (%2)</source>
        <translation>Aucune connexion sécurisée à %1 n’a pu être établie. Vérifiez son certificat et qu’il propose https. (%2)</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check your connection. (%2)</source>
        <translation>%1 est injoignable. Vérifiez votre connexion. (%2)</translation>
    </message>
    <message>
        <source>The certificate of %1 is not the one that you trusted (%2).</source>
        <translation>Le certificat de %1 n’est pas celui que vous avez approuvé (%2).</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be verified (%2).</source>
        <translation>Le certificat de %1 ne peut pas être vérifié (%2).</translation>
    </message>
    <message>
        <source>Nothing was sent. Trust it only if whoever runs the server confirms this SHA-256 fingerprint:
%1</source>
        <translation>Rien n’a été envoyé. Ne l’approuvez que si la personne qui gère le serveur confirme cette empreinte SHA-256&#xa0;:
%1</translation>
    </message>
    <message>
        <source>The server&apos;s reply was incomplete, or not a Satchel server&apos;s.</source>
        <translation>La réponse était incomplète, ou ne venait pas d’un serveur Satchel.</translation>
    </message>
    <message>
        <source>The server has signed this device out. Sign in again.</source>
        <translation>Le serveur a déconnecté cet appareil. Reconnectez-vous.</translation>
    </message>
    <message>
        <source>The server has lost changes that it had confirmed.</source>
        <translation>Le serveur a perdu des modifications qu’il avait confirmées.</translation>
    </message>
    <message>
        <source>The server answered %1: %2</source>
        <translation>Le serveur a répondu %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The request was redirected (%1). Sign in to the network if it asks for that, or check the server&apos;s address.</source>
        <translation>La requête a été redirigée (%1). Identifiez-vous sur le réseau s’il le demande, ou vérifiez l’adresse du serveur.</translation>
    </message>
    <message>
        <source>The server, or a proxy on the way, answered with error %1.</source>
        <translation>Le serveur, ou un proxy intermédiaire, a répondu par l’erreur %1.</translation>
    </message>
    <message>
        <source>A web page answered instead of the Satchel server (%1). Sign in to the network if it asks for that, or check the server&apos;s address.</source>
        <translation>Une page web a répondu à la place du serveur Satchel (%1). Identifiez-vous sur le réseau s’il le demande, ou vérifiez l’adresse du serveur.</translation>
    </message>
    <message>
        <source>It is larger than the server, or a proxy on the way, accepts.</source>
        <translation>Elle dépasse la taille qu’accepte le serveur ou un proxy intermédiaire.</translation>
    </message>
    <message>
        <source>Attachments travel in parts of 1 MB, which the server, or a proxy on the way, refuses.</source>
        <translation>Les pièces jointes voyagent par morceaux de 1 Mo, que le serveur ou un proxy intermédiaire refuse.</translation>
    </message>
    <message>
        <source>A web page answers at this address, not a Satchel server. If the network has a login page, sign in there with a browser; otherwise check the address.</source>
        <translation>Une page web répond à cette adresse, et non un serveur Satchel. Si le réseau a une page de connexion, identifiez-vous dans un navigateur&#xa0;; sinon, vérifiez l’adresse.</translation>
    </message>
    <message>
        <source>Something answers at this address, but it is not a Satchel server. Check the address, with its port and path.</source>
        <translation>Quelque chose répond à cette adresse, mais ce n’est pas un serveur Satchel. Vérifiez l’adresse, avec son port et son chemin.</translation>
    </message>
    <message>
        <source>The user name or password is wrong. Check both, or ask whoever runs the server to reset the password.</source>
        <translation>Le nom d’utilisateur ou le mot de passe est incorrect. Vérifiez-les, ou demandez à la personne qui gère le serveur de réinitialiser le mot de passe.</translation>
    </message>
    <message>
        <source>The server&apos;s reply held no token. Check the address.</source>
        <translation>La réponse du serveur ne contenait aucun jeton. Vérifiez l’adresse.</translation>
    </message>
    <message>
        <source>The server answers, but this device is not signed in.</source>
        <translation>Le serveur répond, mais cet appareil n’est pas connecté.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>An attachment can hold at most 200 MiB.</source>
        <translation>Une pièce jointe est limitée à 200 Mio.</translation>
    </message>
    <message>
        <source>The server&apos;s version cannot be read, so there is nothing to go back to.</source>
        <translation>La version du serveur est illisible, il n’y a donc rien à quoi revenir.</translation>
    </message>
    <message>
        <source>The version on the server cannot be read. It may be damaged, encrypted, or from a newer Satchel.</source>
        <translation>La version du serveur est illisible. Elle est peut-être endommagée, chiffrée ou issue d’un Satchel plus récent.</translation>
    </message>
    <message>
        <source>Sending your edit again would replace it on every device.</source>
        <translation>Renvoyer votre modification la remplacerait sur tous les appareils.</translation>
    </message>
    <message>
        <source>The database is damaged: the text of %1 cannot be read. Restore the profile from a backup.</source>
        <translation>La base de données est endommagée&#xa0;: le texte de %1 est illisible. Restaurez le profil depuis une sauvegarde.</translation>
    </message>
    <message>
        <source>Usage: %1 [options] COMMAND</source>
        <translation>Utilisation&#xa0;: %1 [options] COMMANDE</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>Print this help, or the version</source>
        <translation>Afficher cette aide ou la version</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Commandes&#xa0;:</translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation>Voir %1 --help.</translation>
    </message>
    <message>
        <source>“%1” has no option --%2.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas d’option --%2.</translation>
    </message>
    <message>
        <source>“%1” takes no arguments.</source>
        <translation>«&#xa0;%1&#xa0;» ne prend pas d’arguments.</translation>
    </message>
    <message>
        <source>Expected: %1 %2</source>
        <translation>Attendu&#xa0;: %1 %2</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>Aucune commande n’a été indiquée.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation>Impossible d’écrire la sortie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Give the password on standard input, as one line of UTF-8 of 1 to 1024 bytes.</source>
        <translation>Donnez le mot de passe sur l’entrée standard, en une ligne UTF-8 de 1 à 1024 octets.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check that the drive is connected and that you have permission to write there, or choose another folder.</source>
        <translation>Impossible d’écrire dans %1. Vérifiez que le disque est connecté et que vous pouvez y écrire, ou choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database, and was left as it is. Choose another folder.</source>
        <translation>%1 est la base de données d’un autre programme et n’a pas été touchée. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>The database %1 is damaged, and was left as it is. Restore it from a backup.</source>
        <translation>La base de données %1 est endommagée et n’a pas été touchée. Restaurez-la depuis une sauvegarde.</translation>
    </message>
    <message>
        <source>The database %1 belongs to a newer version of Satchel, and was left as it is. Update Satchel to use it.</source>
        <translation>La base de données %1 provient d’une version plus récente de Satchel et n’a pas été touchée. Mettez Satchel à jour pour l’utiliser.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space.</source>
        <translation>Le disque qui contient %1 est plein. Libérez de la place.</translation>
    </message>
    <message>
        <source>The disk that holds %1 reported an error. Check that it is connected and has free space.</source>
        <translation>Le disque qui contient %1 a signalé une erreur. Vérifiez qu’il est connecté et qu’il y reste de la place.</translation>
    </message>
    <message>
        <source>Another program is keeping %1 locked. Close it, or try again.</source>
        <translation>Un autre programme verrouille %1. Fermez-le ou réessayez.</translation>
    </message>
    <message>
        <source>The database %1 failed: %2</source>
        <translation>Erreur de la base de données %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder. Choose a folder.</source>
        <translation>%1 est un fichier, pas un dossier. Choisissez un dossier.</translation>
    </message>
    <message>
        <source>No route to the server.</source>
        <translation>Serveur injoignable.</translation>
    </message>
    <message>
        <source>A login page is in the way.</source>
        <translation>Une page de connexion fait obstacle.</translation>
    </message>
    <message>
        <source>Untrusted certificate.</source>
        <translation>Certificat non approuvé.</translation>
    </message>
    <message>
        <source>Not a Satchel server.</source>
        <translation>Ce n’est pas un serveur Satchel.</translation>
    </message>
    <message>
        <source>Signed out.</source>
        <translation>Déconnecté.</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln change(s) waiting</source>
        <translation>
            <numerusform>%1 · %Ln modification en attente</numerusform>
            <numerusform>%1 · %Ln modifications en attente</numerusform>
        </translation>
    </message>
    <message>
        <source>Synced just now</source>
        <translation>Synchronisé à l’instant</translation>
    </message>
    <message numerus="yes">
        <source>Synced %Ln minute(s) ago</source>
        <translation>
            <numerusform>Synchronisé il y a %Ln minute</numerusform>
            <numerusform>Synchronisé il y a %Ln minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Last synced: %1</source>
        <translation>Dernière synchronisation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Working offline</source>
        <translation>Mode hors ligne</translation>
    </message>
    <message>
        <source>Paused while metered</source>
        <translation>En pause&#xa0;: connexion limitée</translation>
    </message>
    <message>
        <source>Sign in to sync</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Keychain unavailable</source>
        <translation>Trousseau indisponible</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Cannot sync</source>
        <translation>Synchronisation impossible</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) to resolve</source>
        <translation>
            <numerusform>%Ln conflit à résoudre</numerusform>
            <numerusform>%Ln conflits à résoudre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) cannot be synced</source>
        <translation>
            <numerusform>%Ln note non synchronisable</numerusform>
            <numerusform>%Ln notes non synchronisables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) not synced yet</source>
        <translation>
            <numerusform>%Ln pièce jointe non synchronisée</numerusform>
            <numerusform>%Ln pièces jointes non synchronisées</numerusform>
        </translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>Synchronisation…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) waiting</source>
        <translation>
            <numerusform>%Ln modification en attente</numerusform>
            <numerusform>%Ln modifications en attente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) to arrive</source>
        <translation>
            <numerusform>%Ln pièce jointe attendue</numerusform>
            <numerusform>%Ln pièces jointes attendues</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Your notes are saved on this device.</source>
        <translation>Vos notes sont enregistrées sur cet appareil.</translation>
    </message>
    <message>
        <source>Pasted data %1</source>
        <translation>Données collées %1</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>The pasted picture cannot be read.</source>
        <translation>L’image collée est illisible.</translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation>Satchel</translation>
    </message>
    <message>
        <source>Notes that are never lost.</source>
        <translation>Des notes qui ne se perdent jamais.</translation>
    </message>
    <message>
        <source>Use the notes in this folder.</source>
        <translation>Utiliser les notes de ce dossier.</translation>
    </message>
    <message>
        <source>Sync without opening the window.</source>
        <translation>Synchroniser sans ouvrir la fenêtre.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>Date formats, for this year and for others</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>There is no notebook “%1”.</source>
        <translation>Le carnet «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>“satchel-cli undo-import %1” takes it back.</source>
        <translation>«&#xa0;satchel-cli undo-import %1&#xa0;» permet de l’annuler.</translation>
    </message>
    <message>
        <source>No note is left of an import with the id “%1”.</source>
        <translation>Il ne reste aucune note d’un import ayant l’identifiant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>export needs the name of a folder.</source>
        <translation>export attend le nom d’un dossier.</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is.</source>
        <translation>%1 existe déjà et n’a pas été touché.</translation>
    </message>
    <message>
        <source>Import a file, an archive or a folder</source>
        <translation>Importer un fichier, une archive ou un dossier</translation>
    </message>
    <message>
        <source>Remove the notes of an import, unless they were changed</source>
        <translation>Supprimer les notes d’un import, sauf celles modifiées</translation>
    </message>
    <message>
        <source>Write the notes as Markdown files</source>
        <translation>Écrire les notes dans des fichiers Markdown</translation>
    </message>
    <message>
        <source>Write one note as Markdown, or as HTML if the name ends in .html</source>
        <translation>Écrire une note en Markdown, ou en HTML si le nom finit par .html</translation>
    </message>
    <message>
        <source>The archive expands past the limit: 50 times its size or 256 MiB, whichever is more, and at most 32 GiB in a million files. If you trust it, unpack it and import the folder.</source>
        <translation>Une fois extraite, l’archive dépasse la limite&#xa0;: 50 fois sa taille ou 256 Mio, selon le plus grand, et au plus 32 Gio en un million de fichiers. Si elle est sûre, extrayez-la et importez le dossier.</translation>
    </message>
    <message>
        <source>The archive needs a password. Unpack it, and import the folder.</source>
        <translation>L’archive demande un mot de passe. Extrayez-la et importez le dossier.</translation>
    </message>
    <message>
        <source>The archive is cut short or damaged (%1). Export or download it again.</source>
        <translation>L’archive est tronquée ou endommagée (%1). Exportez-la ou téléchargez-la à nouveau.</translation>
    </message>
    <message>
        <source>The date “%1” could have its day or its month first. Write it as year-month-day.</source>
        <translation>Dans la date «&#xa0;%1&#xa0;», le jour ou le mois peut venir en premier. Écrivez-la année-mois-jour.</translation>
    </message>
    <message>
        <source>“%1” is not a date that Satchel can read. Write it as year-month-day.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date que Satchel sait lire. Écrivez-la année-mois-jour.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Le fichier est tronqué.</translation>
    </message>
    <message>
        <source>It is not an export from Evernote.</source>
        <translation>Ce n’est pas un export d’Evernote.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Il est vide.</translation>
    </message>
    <message>
        <source>The file is cut short, so notes may be missing. Export it again.</source>
        <translation>Le fichier est tronqué, des notes peuvent donc manquer. Exportez-le à nouveau.</translation>
    </message>
    <message>
        <source>The export lacks the content of “%1”.</source>
        <translation>Le contenu de «&#xa0;%1&#xa0;» manque dans l’export.</translation>
    </message>
    <message>
        <source>A part of it is encrypted, and was kept so. To read it here, decrypt it in Evernote and export again.</source>
        <translation>Une partie est chiffrée et a été gardée telle quelle. Pour la lire ici, déchiffrez-la dans Evernote et exportez à nouveau.</translation>
    </message>
    <message>
        <source>Its markup is damaged, and it was recovered as far as it could be.</source>
        <translation>Son balisage est endommagé&#xa0;; elle a été récupérée autant que possible.</translation>
    </message>
    <message>
        <source>It holds no notes.</source>
        <translation>Il ne contient aucune note.</translation>
    </message>
    <message>
        <source>It links to a note as “%1”, and no note has that title yet. The link was %2</source>
        <translation>Elle renvoie à une note sous le nom «&#xa0;%1&#xa0;», mais aucune note n’a encore ce titre. Le lien était %2</translation>
    </message>
    <message>
        <source>An archive within a folder or another archive has to be imported by itself.</source>
        <translation>Une archive contenue dans un dossier ou une autre archive doit être importée à part.</translation>
    </message>
    <message>
        <source>It is not a note, and no note links to it.</source>
        <translation>Ce n’est pas une note, et aucune note n’y renvoie.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ce fichier ou dossier n’existe pas.</translation>
    </message>
    <message>
        <source>The name “%1” was cut to 100 characters.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» a été réduit à 100 caractères.</translation>
    </message>
    <message>
        <source>The title was cut to 1,000 characters. All of it stands at the top of the note.</source>
        <translation>Le titre a été réduit à 1 000 caractères. Il figure en entier au début de la note.</translation>
    </message>
    <message>
        <source>It is still encrypted. Let Joplin decrypt it, and export again.</source>
        <translation>Elle est encore chiffrée. Laissez Joplin la déchiffrer, puis exportez à nouveau.</translation>
    </message>
    <message>
        <source>It links to “%1”, which is not in the import.</source>
        <translation>Elle renvoie à «&#xa0;%1&#xa0;», qui ne figure pas dans l’import.</translation>
    </message>
    <message>
        <source>A JSON file can hold at most 256 MiB.</source>
        <translation>Un fichier JSON est limité à 256 Mio.</translation>
    </message>
    <message>
        <source>Its JSON is cut short or damaged (%1).</source>
        <translation>Son JSON est tronqué ou endommagé (%1).</translation>
    </message>
    <message>
        <source>The link to “%1” is written in a form that cannot lead to a note.</source>
        <translation>Le lien vers «&#xa0;%1&#xa0;» est écrit sous une forme qui ne peut pas mener à une note.</translation>
    </message>
    <message>
        <source>It is a link to another file, or no ordinary file, so it was not followed.</source>
        <translation>C’est un lien vers un autre fichier, ou un fichier spécial&#xa0;; il n’a donc pas été suivi.</translation>
    </message>
    <message>
        <source>It cannot be read: %1</source>
        <translation>Lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>The folder cannot be read. Check its permissions.</source>
        <translation>Le dossier est illisible. Vérifiez ses autorisations.</translation>
    </message>
    <message>
        <source>Its path leads out of the archive.</source>
        <translation>Son chemin mène hors de l’archive.</translation>
    </message>
    <message>
        <source>Hidden folders are left out. Import it by itself if it holds notes.</source>
        <translation>Les dossiers cachés sont ignorés. Importez-le à part s’il contient des notes.</translation>
    </message>
    <message numerus="yes">
        <source>There were %Ln problem(s).</source>
        <translation>
            <numerusform>Il y a eu %Ln problème.</numerusform>
            <numerusform>Il y a eu %Ln problèmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln note(s).</source>
        <translation>
            <numerusform>%Ln note importée.</numerusform>
            <numerusform>%Ln notes importées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln note(s) that you have already.</source>
        <translation>
            <numerusform>%Ln note déjà présente ignorée.</numerusform>
            <numerusform>%Ln notes déjà présentes ignorées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln note(s) that could not be read.</source>
        <translation>
            <numerusform>%Ln note illisible ignorée.</numerusform>
            <numerusform>%Ln notes illisibles ignorées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln imported note(s).</source>
        <translation>
            <numerusform>%Ln note importée supprimée.</numerusform>
            <numerusform>%Ln notes importées supprimées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln note(s) that you have changed since.</source>
        <translation>
            <numerusform>%Ln note modifiée depuis a été gardée.</numerusform>
            <numerusform>%Ln notes modifiées depuis ont été gardées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln note(s).</source>
        <translation>
            <numerusform>%Ln note exportée.</numerusform>
            <numerusform>%Ln notes exportées.</numerusform>
        </translation>
    </message>
    <message>
        <source>This library is not encrypted.</source>
        <translation>Cette bibliothèque n’est pas chiffrée.</translation>
    </message>
    <message>
        <source>Encryption protects what is synced. Set up sync first.</source>
        <translation>Le chiffrement protège ce qui est synchronisé. Configurez d’abord la synchronisation.</translation>
    </message>
    <message>
        <source>The sync settings changed meanwhile. Try again.</source>
        <translation>Les réglages de synchronisation ont changé entre-temps. Réessayez.</translation>
    </message>
    <message>
        <source>Encryption is on already.</source>
        <translation>Le chiffrement est déjà activé.</translation>
    </message>
    <message>
        <source>That is not the address of a WebDAV folder. It should look like https://cloud.example.com.</source>
        <translation>Ce n’est pas l’adresse d’un dossier WebDAV. Elle doit ressembler à https://cloud.example.com.</translation>
    </message>
    <message>
        <source>That is not the whole path of a folder. It should look like %1.</source>
        <translation>Ce n’est pas le chemin complet d’un dossier. Il doit ressembler à %1.</translation>
    </message>
    <message>
        <source>The notes on this device belong to %1. Signing in to another account copies all of them to it, with any changes that are still waiting.</source>
        <translation>Les notes de cet appareil appartiennent à %1. La connexion à un autre compte les y copie toutes, avec les modifications encore en attente.</translation>
    </message>
    <message>
        <source>The library&apos;s key cannot be read. If it is lost, enter the passphrase again.</source>
        <translation>Impossible de lire la clé de la bibliothèque. Si elle est perdue, saisissez à nouveau la phrase secrète.</translation>
    </message>
    <message>
        <source>This library is encrypted. Run “encryption unlock --password-stdin” to sync.</source>
        <translation>Cette bibliothèque est chiffrée. Exécutez «&#xa0;encryption unlock --password-stdin&#xa0;» pour synchroniser.</translation>
    </message>
    <message>
        <source>Pass --password-stdin, and give the passphrase on standard input.</source>
        <translation>Indiquez --password-stdin et donnez la phrase secrète sur l’entrée standard.</translation>
    </message>
    <message>
        <source>Keep this recovery key in a safe place. Without it or the passphrase, nobody can read what is synced.</source>
        <translation>Gardez cette clé de récupération en lieu sûr. Sans elle ou la phrase secrète, personne ne peut lire ce qui est synchronisé.</translation>
    </message>
    <message>
        <source>Done on this device, but not everything is synced yet. %1</source>
        <translation>C’est fait sur cet appareil, mais tout n’est pas encore synchronisé. %1</translation>
    </message>
    <message>
        <source>Or pass --secrets file, to keep secrets in a file that only you can read.</source>
        <translation>Ou indiquez --secrets file pour garder les secrets dans un fichier que vous seul pouvez lire.</translation>
    </message>
    <message>
        <source>Choose another folder, or pass --copy-notes to join the two for good.</source>
        <translation>Choisissez un autre dossier, ou indiquez --copy-notes pour réunir les deux définitivement.</translation>
    </message>
    <message>
        <source>For Nextcloud or WebDAV, begin the address with davs://.</source>
        <translation>Pour Nextcloud ou WebDAV, commencez l’adresse par davs://.</translation>
    </message>
    <message>
        <source>Keep secrets in the “keychain” (the default) or a “file”</source>
        <translation>Garder les secrets dans le trousseau («&#xa0;keychain&#xa0;», par défaut) ou dans un fichier («&#xa0;file&#xa0;»)</translation>
    </message>
    <message>
        <source>Encrypt all that is synced, and print the recovery key</source>
        <translation>Chiffrer tout ce qui est synchronisé et afficher la clé de récupération</translation>
    </message>
    <message>
        <source>Give this device the passphrase, or the recovery key</source>
        <translation>Donner à cet appareil la phrase secrète ou la clé de récupération</translation>
    </message>
    <message>
        <source>Set a new passphrase</source>
        <translation>Définir une nouvelle phrase secrète</translation>
    </message>
    <message>
        <source>Print the recovery key</source>
        <translation>Afficher la clé de récupération</translation>
    </message>
    <message>
        <source>Some changes have not arrived.</source>
        <translation>Certaines modifications ne sont pas arrivées.</translation>
    </message>
    <message>
        <source>Account: %1</source>
        <translation>Compte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Encryption is off.</source>
        <translation>Le chiffrement est désactivé.</translation>
    </message>
    <message>
        <source>End-to-end encryption is on.</source>
        <translation>Le chiffrement de bout en bout est activé.</translation>
    </message>
    <message>
        <source>That is neither this library&apos;s passphrase nor its recovery key.</source>
        <translation>Ce n’est ni la phrase secrète ni la clé de récupération de cette bibliothèque.</translation>
    </message>
    <message>
        <source>The passphrase is empty.</source>
        <translation>La phrase secrète est vide.</translation>
    </message>
    <message>
        <source>The library&apos;s key file is missing or damaged. Sync another of your devices, which sends it again, or use the recovery key.</source>
        <translation>Le fichier de clé de la bibliothèque est absent ou endommagé. Synchronisez un autre de vos appareils, qui le renverra, ou utilisez la clé de récupération.</translation>
    </message>
    <message>
        <source>The library&apos;s key file is damaged. Use the recovery key.</source>
        <translation>Le fichier de clé de la bibliothèque est endommagé. Utilisez la clé de récupération.</translation>
    </message>
    <message>
        <source>There is not enough memory to hash the password.</source>
        <translation>La mémoire est insuffisante pour traiter le mot de passe.</translation>
    </message>
    <message>
        <source>A key file on the remote had been altered. Satchel refused it, and sent its own copy.</source>
        <translation>Un fichier de clé du stockage distant avait été altéré. Satchel l’a refusé et a envoyé sa propre copie.</translation>
    </message>
    <message>
        <source>This library is encrypted. Enter its passphrase to sync.</source>
        <translation>Cette bibliothèque est chiffrée. Saisissez sa phrase secrète pour synchroniser.</translation>
    </message>
    <message>
        <source>The remote does not keep the library&apos;s key files.</source>
        <translation>Le stockage distant ne conserve pas les fichiers de clé de la bibliothèque.</translation>
    </message>
    <message>
        <source>Old files could not be cleared away.</source>
        <translation>Les anciens fichiers n’ont pas pu être retirés.</translation>
    </message>
    <message>
        <source>The server holds an unencrypted version of %1, which Satchel refused.</source>
        <translation>Le serveur contient une version non chiffrée de %1, que Satchel a refusée.</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 is under a key that this library does not have, so Satchel refused it.</source>
        <translation>La version de %1 sur le serveur utilise une clé que cette bibliothèque n’a pas&#xa0;; Satchel l’a donc refusée.</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 was altered, or swapped for another, so Satchel refused it.</source>
        <translation>La version de %1 sur le serveur a été altérée ou échangée&#xa0;; Satchel l’a donc refusée.</translation>
    </message>
    <message>
        <source>The remote had lost changes, or held older data than this device has seen. Satchel keeps the newer versions, and sends them again.</source>
        <translation>Le stockage distant avait perdu des modifications, ou contenait des données plus anciennes que celles vues par cet appareil. Satchel garde les versions récentes et les renvoie.</translation>
    </message>
    <message>
        <source>An attachment on the remote was altered, or swapped for another, so Satchel refused it.</source>
        <translation>Une pièce jointe du stockage distant a été altérée ou échangée&#xa0;; Satchel l’a donc refusée.</translation>
    </message>
    <message>
        <source>The file %1 was altered, so Satchel refused it.</source>
        <translation>Le fichier %1 a été altéré&#xa0;; Satchel l’a donc refusé.</translation>
    </message>
    <message>
        <source>The file %1 is under a key that this device does not have.</source>
        <translation>Le fichier %1 utilise une clé que cet appareil n’a pas.</translation>
    </message>
    <message>
        <source>The file %1 is not encrypted, so Satchel refused it. If another of your devices wrote it, enter the passphrase there.</source>
        <translation>Le fichier %1 n’est pas chiffré&#xa0;; Satchel l’a donc refusé. Si un autre de vos appareils l’a écrit, saisissez-y la phrase secrète.</translation>
    </message>
    <message>
        <source>The file %1 is damaged, or has not arrived whole yet. A device that holds what was in it will send that again.</source>
        <translation>Le fichier %1 est endommagé ou n’est pas encore arrivé en entier. Un appareil qui a son contenu le renverra.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read. It may be from a newer Satchel.</source>
        <translation>Impossible de lire le fichier %1. Il provient peut-être d’un Satchel plus récent.</translation>
    </message>
    <message>
        <source>The file %1 could not be fetched.</source>
        <translation>Le fichier %1 n’a pas pu être récupéré.</translation>
    </message>
    <message numerus="yes">
        <source>Changes to %Ln note(s) wait for an earlier file to arrive.</source>
        <translation>
            <numerusform>Les modifications de %Ln note attendent un fichier antérieur.</numerusform>
            <numerusform>Les modifications de %Ln notes attendent un fichier antérieur.</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 is missing. If it is on a drive or a share, connect that.</source>
        <translation>Le dossier %1 est introuvable. S’il est sur un disque ou un partage, connectez-le.</translation>
    </message>
    <message>
        <source>%1 holds another Satchel library than this device&apos;s. Nothing was changed on either side.</source>
        <translation>%1 contient une autre bibliothèque Satchel que celle de cet appareil. Rien n’a été modifié, ni d’un côté ni de l’autre.</translation>
    </message>
    <message>
        <source>%1 does not give back a file as it was written.</source>
        <translation>%1 ne restitue pas un fichier tel qu’il a été écrit.</translation>
    </message>
    <message>
        <source>The server does not accept this user name and password. With two-factor sign-in, use an app password.</source>
        <translation>Le serveur n’accepte pas ce nom d’utilisateur et ce mot de passe. Avec la double authentification, utilisez un mot de passe d’application.</translation>
    </message>
    <message>
        <source>%1 is read-only for this user (%2).</source>
        <translation>%1 est en lecture seule pour cet utilisateur (%2).</translation>
    </message>
    <message>
        <source>This user may not read %1.</source>
        <translation>Cet utilisateur n’a pas le droit de lire %1.</translation>
    </message>
    <message>
        <source>%1 cannot be made, since the folder above it is missing.</source>
        <translation>Impossible de créer %1, car le dossier parent est introuvable.</translation>
    </message>
    <message>
        <source>The server could not write to %1 (500). It may be full or read-only.</source>
        <translation>Le serveur n’a pas pu écrire dans %1 (500). Il est peut-être plein ou en lecture seule.</translation>
    </message>
    <message>
        <source>What answers at %1 is not WebDAV (%2). Check the address, or sign in to the network if it asks for that.</source>
        <translation>Ce qui répond à %1 n’est pas du WebDAV (%2). Vérifiez l’adresse, ou connectez-vous au réseau s’il le demande.</translation>
    </message>
    <message>
        <source>Passphrase needed</source>
        <translation>Phrase secrète requise</translation>
    </message>
    <message>
        <source>Some changes have not arrived</source>
        <translation>Des modifications ne sont pas arrivées</translation>
    </message>
    <message>
        <source>%1 was empty, so Satchel is sending everything again. If a drive belongs there, connect it. If the folder was moved, set up sync again.</source>
        <translation>%1 était vide&#xa0;; Satchel renvoie donc tout. Si un disque doit s’y trouver, connectez-le. Si le dossier a été déplacé, configurez à nouveau la synchronisation.</translation>
    </message>
    <message>
        <source>%1 holds the notes of a second library too. Satchel has joined the two.</source>
        <translation>%1 contient aussi les notes d’une seconde bibliothèque. Satchel a réuni les deux.</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>cet appareil</translation>
    </message>
    <message>
        <source>Name the device by the id that “devices” lists.</source>
        <translation>Désignez l’appareil par l’identifiant que «&#xa0;devices&#xa0;» affiche.</translation>
    </message>
    <message>
        <source>List the devices that are signed in to the server</source>
        <translation>Lister les appareils connectés au serveur</translation>
    </message>
    <message>
        <source>Sign out another device</source>
        <translation>Déconnecter un autre appareil</translation>
    </message>
    <message>
        <source>Only a Satchel server keeps a list of devices.</source>
        <translation>Seul un serveur Satchel tient une liste des appareils.</translation>
    </message>
    <message numerus="yes">
        <source>Too many sign-ins have failed. Try again in %Ln minute(s).</source>
        <translation>
            <numerusform>Trop de connexions ont échoué. Réessayez dans %Ln minute.</numerusform>
            <numerusform>Trop de connexions ont échoué. Réessayez dans %Ln minutes.</numerusform>
        </translation>
    </message>
    <message>
        <source>That device is not signed in.</source>
        <translation>Cet appareil n’est pas connecté.</translation>
    </message>
    <message>
        <source>Your space on the server is used up. Delete notes and empty the trash, or ask whoever runs the server for more.</source>
        <translation>Votre espace sur le serveur est épuisé. Supprimez des notes et videz la corbeille, ou demandez-en plus à la personne qui gère le serveur.</translation>
    </message>
    <message>
        <source>The server&apos;s disk is full. Tell whoever runs the server.</source>
        <translation>Le disque du serveur est plein. Prévenez la personne qui gère le serveur.</translation>
    </message>
    <message numerus="yes">
        <source>Syncing · %Ln change(s) received</source>
        <translation>
            <numerusform>Synchronisation · %Ln modification reçue</numerusform>
            <numerusform>Synchronisation · %Ln modifications reçues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Syncing · %Ln change(s) to send</source>
        <translation>
            <numerusform>Synchronisation · %Ln modification à envoyer</numerusform>
            <numerusform>Synchronisation · %Ln modifications à envoyer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a day and a time</comment>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer or shorter words.</source>
        <translation>Aucun résultat. Essayez moins de mots, ou des mots plus courts.</translation>
    </message>
    <message>
        <source>%1 is inside the profile, where Satchel keeps this device&apos;s own notes. Choose a folder outside it.</source>
        <translation>%1 se trouve dans le profil, où Satchel garde les notes de cet appareil. Choisissez un dossier en dehors.</translation>
    </message>
    <message>
        <source>The attachment “%1” could not be sent. %2</source>
        <translation>La pièce jointe «&#xa0;%1&#xa0;» n’a pas pu être envoyée. %2</translation>
    </message>
    <message>
        <source>The attachment “%1” could not be fetched. %2</source>
        <translation>La pièce jointe «&#xa0;%1&#xa0;» n’a pas pu être récupérée. %2</translation>
    </message>
    <message>
        <source>The attachment “%1” is waiting to be sent.</source>
        <translation>La pièce jointe «&#xa0;%1&#xa0;» attend d’être envoyée.</translation>
    </message>
    <message>
        <source>The attachment “%1” is not whole on the remote yet. A device that has it has to send it.</source>
        <translation>La pièce jointe «&#xa0;%1&#xa0;» n’est pas encore complète sur le stockage distant. Un appareil qui l’a doit l’envoyer.</translation>
    </message>
    <message>
        <source>The attachment “%1” is waiting to be fetched.</source>
        <translation>La pièce jointe «&#xa0;%1&#xa0;» attend d’être récupérée.</translation>
    </message>
    <message>
        <source>%1 needs the name of a folder.</source>
        <translation>%1 attend le nom d’un dossier.</translation>
    </message>
    <message>
        <source>There is no backup with the number %1 in %2.</source>
        <translation>Il n’y a aucune sauvegarde numéro %1 dans %2.</translation>
    </message>
    <message>
        <source>%1  The notebook “%2” is “%3” on %4</source>
        <translation>%1  Le carnet «&#xa0;%2&#xa0;» est «&#xa0;%3&#xa0;» sur %4</translation>
    </message>
    <message>
        <source>Add this tag; may be given several times</source>
        <translation>Ajouter cette étiquette&#xa0;; peut être indiqué plusieurs fois</translation>
    </message>
    <message>
        <source>Remove this tag; may be given several times</source>
        <translation>Retirer cette étiquette&#xa0;; peut être indiqué plusieurs fois</translation>
    </message>
    <message>
        <source>Pin the note</source>
        <translation>Épingler la note</translation>
    </message>
    <message>
        <source>Unpin the note</source>
        <translation>Désépingler la note</translation>
    </message>
    <message>
        <source>Also restore the notebook, tags and pin</source>
        <translation>Restaurer aussi le carnet, les étiquettes et l’épingle</translation>
    </message>
    <message>
        <source>Send everything again to a folder that was wiped</source>
        <translation>Tout renvoyer à un dossier qui a été vidé</translation>
    </message>
    <message>
        <source>Also back up to this folder every day from now on</source>
        <translation>Sauvegarder aussi chaque jour dans ce dossier désormais</translation>
    </message>
    <message>
        <source>The folder that holds the backups</source>
        <translation>Le dossier qui contient les sauvegardes</translation>
    </message>
    <message>
        <source>Restore this backup, and not the newest</source>
        <translation>Restaurer cette sauvegarde et non la plus récente</translation>
    </message>
    <message>
        <source>Change a note&apos;s title, notebook, tags or pin</source>
        <translation>Modifier le titre, le carnet, les étiquettes ou l’épinglage d’une note</translation>
    </message>
    <message>
        <source>List the links from a note, and to it</source>
        <translation>Lister les liens qui partent d’une note et ceux qui y mènent</translation>
    </message>
    <message>
        <source>List the notebooks</source>
        <translation>Lister les carnets</translation>
    </message>
    <message>
        <source>Rename or move a notebook</source>
        <translation>Renommer ou déplacer un carnet</translation>
    </message>
    <message>
        <source>Back up the notes, history and attachments to a folder</source>
        <translation>Sauvegarder les notes, l’historique et les pièces jointes dans un dossier</translation>
    </message>
    <message>
        <source>List the backups, newest first</source>
        <translation>Lister les sauvegardes, la plus récente d’abord</translation>
    </message>
    <message>
        <source>Stop the daily backups to a folder</source>
        <translation>Arrêter les sauvegardes quotidiennes dans un dossier</translation>
    </message>
    <message>
        <source>Choose one of --pin and --unpin.</source>
        <translation>Choisissez l’une des options --pin et --unpin.</translation>
    </message>
    <message>
        <source>no such note</source>
        <translation>note introuvable</translation>
    </message>
    <message>
        <source>If it was wiped, “sync --resend” sends everything again.</source>
        <translation>S’il a été vidé, «&#xa0;sync --resend&#xa0;» renvoie tout.</translation>
    </message>
    <message>
        <source>This notebook is empty, and its path is too long for a folder.</source>
        <translation>Ce carnet est vide, et son chemin est trop long pour un dossier.</translation>
    </message>
    <message>
        <source>The backup file %1 is damaged or missing.</source>
        <translation>Le fichier de sauvegarde %1 est endommagé ou absent.</translation>
    </message>
    <message>
        <source>The backup %1 was made by a newer version of Satchel. Update Satchel to use it.</source>
        <translation>La sauvegarde %1 a été faite par une version plus récente de Satchel. Mettez Satchel à jour pour l’utiliser.</translation>
    </message>
    <message>
        <source>%1 is damaged. Choose the folder for backups again.</source>
        <translation>%1 est endommagé. Choisissez de nouveau le dossier des sauvegardes.</translation>
    </message>
    <message>
        <source>There is no backup in %1.</source>
        <translation>Il n’y a aucune sauvegarde dans %1.</translation>
    </message>
    <message>
        <source>There is no sound backup, so nothing was changed.</source>
        <translation>Aucune sauvegarde n’est intacte, rien n’a donc été modifié.</translation>
    </message>
    <message>
        <source>The notes as they were until now are kept in %1. To go back to them, restore from that folder.</source>
        <translation>L’état précédent des notes est conservé dans %1. Pour y revenir, restaurez depuis ce dossier.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) that the backup does not know were kept. The note “%1” lists any that sync does not bring back.</source>
        <translation>
            <numerusform>%Ln pièce jointe inconnue de la sauvegarde a été conservée. La note «&#xa0;%1&#xa0;» la cite si la synchronisation ne la ramène pas.</numerusform>
            <numerusform>%Ln pièces jointes inconnues de la sauvegarde ont été conservées. La note «&#xa0;%1&#xa0;» cite celles que la synchronisation ne ramène pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sign in again to sync.</source>
        <translation>Reconnectez-vous pour synchroniser.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) could not be restored, because their files in %1 are damaged or missing.</source>
        <translation>
            <numerusform>%Ln pièce jointe n’a pas pu être restaurée, car son fichier dans %1 est endommagé ou absent.</numerusform>
            <numerusform>%Ln pièces jointes n’ont pas pu être restaurées, car leurs fichiers dans %1 sont endommagés ou absents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in %1 were damaged or missing, so earlier backups there may be incomplete.</source>
        <translation>
            <numerusform>%Ln fichier de %1 était endommagé ou absent&#xa0;; les sauvegardes précédentes peuvent y être incomplètes.</numerusform>
            <numerusform>%Ln fichiers de %1 étaient endommagés ou absents&#xa0;; les sauvegardes précédentes peuvent y être incomplètes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk did not keep what was written.</source>
        <translation>Le disque n’a pas conservé ce qui a été écrit.</translation>
    </message>
    <message>
        <source>The backup was cancelled.</source>
        <translation>La sauvegarde a été annulée.</translation>
    </message>
    <message>
        <source>Recovered file %1</source>
        <translation>Fichier récupéré %1</translation>
    </message>
    <message>
        <source>No note in the backup that was restored uses these files. Keep what you need, and then delete this note.</source>
        <translation>Aucune note de la sauvegarde restaurée n’utilise ces fichiers. Gardez ce dont vous avez besoin, puis supprimez cette note.</translation>
    </message>
    <message>
        <source>Recovered attachments</source>
        <translation>Pièces jointes récupérées</translation>
    </message>
    <message>
        <source>Another backup is being made in %1. Try again later.</source>
        <translation>Une autre sauvegarde est en cours dans %1. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>%1 is inside the profile, and would be lost with it. Choose another folder.</source>
        <translation>%1 se trouve dans le profil et serait perdu avec lui. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing. Connect its disk, or choose another folder.</source>
        <translation>Le dossier de sauvegarde %1 est introuvable. Branchez son disque, ou choisissez un autre dossier.</translation>
    </message>
    <message numerus="yes">
        <source>Backed up %Ln note(s) to %1, and verified the backup.</source>
        <translation>
            <numerusform>%Ln note sauvegardée dans %1&#xa0;; la sauvegarde a été vérifiée.</numerusform>
            <numerusform>%Ln notes sauvegardées dans %1&#xa0;; la sauvegarde a été vérifiée.</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 no longer holds the library. If it is on a drive or a share, connect that.</source>
        <translation>Le dossier %1 ne contient plus la bibliothèque. S’il est sur un disque ou un partage, connectez-le.</translation>
    </message>
    <message>
        <source>Some files in %1 are only in the cloud. Have iCloud, or the program that syncs the folder, download all of it.</source>
        <translation>Certains fichiers de %1 ne sont que dans le cloud. Faites télécharger tout le dossier par iCloud ou par le programme qui le synchronise.</translation>
    </message>
    <message>
        <source>The list of files at %1 continues on another server, to which Satchel does not send your password.</source>
        <translation>La liste des fichiers de %1 continue sur un autre serveur, auquel Satchel n’envoie pas votre mot de passe.</translation>
    </message>
    <message>
        <source>The list of files at %1 never ends.</source>
        <translation>La liste des fichiers de %1 ne finit jamais.</translation>
    </message>
    <message>
        <source>The server is too old for a note with so many versions. Ask whoever runs it to update it, and then send the note again.</source>
        <translation>Le serveur est trop ancien pour une note qui a autant de versions. Demandez à son responsable de le mettre à jour, puis renvoyez la note.</translation>
    </message>
    <message>
        <source>A part of it was damaged on the server. A device that has the file will send that again.</source>
        <translation>Une partie en était endommagée sur le serveur. Un appareil qui a le fichier la renverra.</translation>
    </message>
    <message>
        <source>The database %1 is damaged: it is empty or gone. Restore it from a backup.</source>
        <translation>La base %1 est endommagée&#xa0;: elle est vide ou absente. Restaurez-la depuis une sauvegarde.</translation>
    </message>
    <message>
        <source>To begin anew, add --anew.</source>
        <translation>Pour repartir de zéro, ajoutez --anew.</translation>
    </message>
    <message>
        <source>Begin anew in a folder whose earlier backups are gone</source>
        <translation>Repartir de zéro dans un dossier dont les anciennes sauvegardes ont disparu</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing, and may hold a newer backup. Connect its disk, and restore from that folder.</source>
        <translation>Le dossier de sauvegarde %1 est introuvable et contient peut-être une sauvegarde plus récente. Branchez son disque, puis restaurez depuis ce dossier.</translation>
    </message>
    <message>
        <source>It was made on %1, from the profile %2.</source>
        <translation>Elle a été faite sur %1, à partir du profil %2.</translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>Elle a été faite sur %1.</translation>
    </message>
    <message>
        <source>Backups are not encrypted, so none is made in %1, which is part of the folder that these notes sync with. Choose another folder.</source>
        <translation>Les sauvegardes ne sont pas chiffrées. Aucune n’est donc faite dans %1, qui fait partie du dossier avec lequel ces notes se synchronisent. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>Move the earlier backups, in %1, out of it.</source>
        <translation>Sortez-en les anciennes sauvegardes, qui sont dans %1.</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing, or its backups are gone. Connect its disk. If the folder was emptied or the disk is new, begin anew there.</source>
        <translation>Le dossier de sauvegarde %1 est introuvable, ou ses sauvegardes ont disparu. Branchez son disque. Si le dossier a été vidé ou si le disque est neuf, repartez de zéro à cet endroit.</translation>
    </message>
    <message>
        <source>Merged: %1</source>
        <translation>Fusion&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 merged two versions</source>
        <translation>%1 a fusionné deux versions</translation>
    </message>
    <message>
        <source>%1 kept its version</source>
        <translation>%1 a gardé sa version</translation>
    </message>
    <message>
        <source>%1 discarded its version</source>
        <translation>%1 a abandonné sa version</translation>
    </message>
    <message>
        <source>%1 restored a version</source>
        <translation>%1 a restauré une version</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Dossier</translation>
    </message>
    <message>
        <source>Choose a folder that Dropbox, iCloud or Syncthing carries to your other devices, or one on a drive or a share.</source>
        <translation>Choisissez un dossier que Dropbox, iCloud ou Syncthing transmet à vos autres appareils, ou un dossier sur un disque ou un partage.</translation>
    </message>
    <message>
        <source>Folder p&amp;ath</source>
        <translation>Chemin d&amp;u dossier</translation>
    </message>
    <message>
        <source>&amp;Nextcloud or WebDAV</source>
        <translation>Nextcloud &amp;ou WebDAV</translation>
    </message>
    <message>
        <source>Server &amp;address</source>
        <translation>&amp;Adresse du serveur</translation>
    </message>
    <message>
        <source>Satchel ser&amp;ver</source>
        <translation>&amp;Serveur Satchel</translation>
    </message>
    <message>
        <source>The notes on this device and those in your account will be kept together, on all your devices.</source>
        <translation>Les notes de cet appareil et celles de votre compte seront réunies, sur tous vos appareils.</translation>
    </message>
    <message>
        <source>This formula is too large to typeset.</source>
        <translation>Cette formule est trop grande pour être composée.</translation>
    </message>
    <message>
        <source>“satchel-cli conflicts” lists what waits for you.</source>
        <translation>« satchel-cli conflicts » liste ce qui vous attend.</translation>
    </message>
    <message>
        <source>Nothing was changed. “satchel-cli folder sync --write-missing” writes the files again, “--trash-missing” moves their notes to the trash, and “folder unlink” ends the link.</source>
        <translation>Rien n’a été modifié. « satchel-cli folder sync --write-missing » réécrit les fichiers, « --trash-missing » met leurs notes à la corbeille et « folder unlink » supprime la liaison.</translation>
    </message>
    <message>
        <source>folder link needs the name of a folder.</source>
        <translation>folder link attend le nom d’un dossier.</translation>
    </message>
    <message>
        <source>Choose one of --trash-missing and --write-missing.</source>
        <translation>Choisissez soit --trash-missing, soit --write-missing.</translation>
    </message>
    <message>
        <source>Name the encoding with --encoding, such as cp850, gbk or windows-1252.</source>
        <translation>Indiquez l’encodage avec --encoding, par exemple cp850, gbk ou windows-1252.</translation>
    </message>
    <message numerus="yes">
        <source>Moved the properties of %Ln note(s) to the top.</source>
        <translation>
            <numerusform>Les propriétés de %Ln note ont été placées en tête.</numerusform>
            <numerusform>Les propriétés de %Ln notes ont été placées en tête.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such as Work/Plans; “new”, “edit” and “import” make it if it is missing</source>
        <translation>Par exemple Travail/Projets ; « new », « edit » et « import » le créent s’il manque</translation>
    </message>
    <message>
        <source>Say what would be imported, and change nothing</source>
        <translation>Indiquer ce qui serait importé, sans rien modifier</translation>
    </message>
    <message>
        <source>Take the titles of Markdown files from their first headings</source>
        <translation>Prendre le premier titre des fichiers Markdown comme titre de la note</translation>
    </message>
    <message>
        <source>Of names and texts that are not Unicode, such as cp850 or gbk</source>
        <translation>Des noms et textes qui ne sont pas en Unicode, par exemple cp850 ou gbk</translation>
    </message>
    <message>
        <source>Move the notes of all missing files to the trash</source>
        <translation>Mettre à la corbeille les notes de tous les fichiers manquants</translation>
    </message>
    <message>
        <source>Write all missing files again</source>
        <translation>Réécrire tous les fichiers manquants</translation>
    </message>
    <message>
        <source>Move the properties that an earlier import put below notes to their tops</source>
        <translation>Placer en tête les propriétés qu’une importation antérieure a mises au bas des notes</translation>
    </message>
    <message>
        <source>Keep the notes and a folder of Markdown files equal</source>
        <translation>Garder identiques les notes et un dossier de fichiers Markdown</translation>
    </message>
    <message>
        <source>Read and write the changes of the linked folder now</source>
        <translation>Lire et écrire maintenant les modifications du dossier lié</translation>
    </message>
    <message>
        <source>End that; the notes and the files stay</source>
        <translation>Y mettre fin ; les notes et les fichiers restent</translation>
    </message>
    <message>
        <source>Another program is writing it. Satchel waits until that is done.</source>
        <translation>Un autre programme est en train de l’écrire. Satchel attend qu’il ait fini.</translation>
    </message>
    <message>
        <source>“%1” is a link or a file, so nothing is written into it.</source>
        <translation>« %1 » est un lien ou un fichier : rien n’y est écrit.</translation>
    </message>
    <message>
        <source>The text is cut short, or is not UTF-8 or UTF-16 with a byte order mark. It is left as it is until it is saved as UTF-8.</source>
        <translation>Le texte est tronqué, ou n’est ni en UTF-8 ni en UTF-16 avec indicateur d’ordre des octets. Il reste tel quel jusqu’à son enregistrement en UTF-8.</translation>
    </message>
    <message>
        <source>This copy holds nothing that the note has not had. It can be deleted.</source>
        <translation>Cette copie ne contient rien que la note n’ait déjà eu. Elle peut être supprimée.</translation>
    </message>
    <message>
        <source>This copy was made by a service that syncs the folder. Rename it, and it becomes a note.</source>
        <translation>Cette copie a été créée par un service qui synchronise le dossier. Renommez-la pour qu’elle devienne une note.</translation>
    </message>
    <message>
        <source>Its name is not UTF-8. Rename it, and it becomes a note.</source>
        <translation>Son nom n’est pas en UTF-8. Renommez-le pour qu’il devienne une note.</translation>
    </message>
    <message>
        <source>This folder holds Satchel&apos;s profile, or lies in it. Choose another folder.</source>
        <translation>Ce dossier contient le profil de Satchel ou s’y trouve. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>Satchel syncs through this folder, or through one around or in it. Link another folder, or sync through another.</source>
        <translation>Satchel se synchronise par ce dossier, ou par un dossier qui le contient ou s’y trouve. Liez un autre dossier, ou synchronisez par un autre.</translation>
    </message>
    <message>
        <source>Another Satchel is still at work on the linked folder.</source>
        <translation>Un autre Satchel travaille encore sur le dossier lié.</translation>
    </message>
    <message>
        <source>Git is changing the folder. Satchel waits until that is done.</source>
        <translation>Git est en train de modifier le dossier. Satchel attend qu’il ait fini.</translation>
    </message>
    <message>
        <source>No folder is linked.</source>
        <translation>Aucun dossier n’est lié.</translation>
    </message>
    <message>
        <source>%1 is linked already. Unlink it first.</source>
        <translation>%1 est déjà lié. Supprimez d’abord cette liaison.</translation>
    </message>
    <message>
        <source>%1 (file)</source>
        <translation>%1 (fichier)</translation>
    </message>
    <message>
        <source>Satchel does not know this format. It imports Markdown, text and HTML files, TextBundles, and the exports of Bear, Evernote, Google Keep, Joplin, Logseq, Notion, Simplenote and Standard Notes.</source>
        <translation>Satchel ne connaît pas ce format. Il importe les fichiers Markdown, texte et HTML, les TextBundles et les exportations de Bear, Evernote, Google Keep, Joplin, Logseq, Notion, Simplenote et Standard Notes.</translation>
    </message>
    <message>
        <source>Satchel does not know this format, which is that of %1. Export the notes as Markdown or HTML, and import those.</source>
        <translation>Satchel ne connaît pas ce format, qui est celui de %1. Exportez les notes en Markdown ou en HTML, puis importez-les.</translation>
    </message>
    <message>
        <source>Satchel does not know this encoding. It knows these, among others: %1</source>
        <translation>Satchel ne connaît pas cet encodage. Il connaît notamment ceux-ci : %1</translation>
    </message>
    <message>
        <source>Its name is not UTF-8, so it was left out. Give the encoding that it is in, and import again.</source>
        <translation>Son nom n’est pas en UTF-8 : il a été laissé de côté. Indiquez son encodage et importez de nouveau.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, or UTF-16 with a byte order mark. Give the encoding that it is in, and import it again.</source>
        <translation>Le texte n’est ni en UTF-8 ni en UTF-16 avec indicateur d’ordre des octets. Indiquez son encodage et importez-le de nouveau.</translation>
    </message>
    <message>
        <source>It was changed in the same place here and in the export. Both versions are kept, under Conflicts.</source>
        <translation>Elle a été modifiée au même endroit ici et dans l’exportation. Les deux versions sont conservées, dans Conflits.</translation>
    </message>
    <message>
        <source>It is kept as a file. If it holds notes, import it by itself.</source>
        <translation>Il est conservé comme fichier. S’il contient des notes, importez-le seul.</translation>
    </message>
    <message>
        <source>%1 (import)</source>
        <translation>%1 (importation)</translation>
    </message>
    <message>
        <source>It is encrypted. In Standard Notes, download a decrypted backup, and import that.</source>
        <translation>Le contenu est chiffré. Dans Standard Notes, téléchargez une sauvegarde déchiffrée et importez-la.</translation>
    </message>
    <message>
        <source>It is encrypted. Remove its password in Bear, and export again.</source>
        <translation>Elle est chiffrée. Retirez son mot de passe dans Bear et exportez de nouveau.</translation>
    </message>
    <message>
        <source>Its name differs from “%1” only in case or in how accents are stored. Both are kept, and on Windows and macOS one of the files gets another name.</source>
        <translation>Son nom ne diffère de « %1 » que par la casse ou le codage des accents. Les deux sont conservés ; sous Windows et macOS, l’un des fichiers reçoit un autre nom.</translation>
    </message>
    <message>
        <source>Windows does not allow this name. It is kept, and there the file gets another.</source>
        <translation>Windows n’autorise pas ce nom. Il est conservé, et le fichier y en reçoit un autre.</translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln note(s).</source>
        <translation>
            <numerusform>%Ln note mise à jour.</numerusform>
            <numerusform>%Ln notes mises à jour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln other file(s).</source>
        <translation>
            <numerusform>%Ln autre fichier conservé.</numerusform>
            <numerusform>%Ln autres fichiers conservés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would be added.</source>
        <translation>
            <numerusform>%Ln note serait ajoutée.</numerusform>
            <numerusform>%Ln notes seraient ajoutées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would be updated.</source>
        <translation>
            <numerusform>%Ln note serait mise à jour.</numerusform>
            <numerusform>%Ln notes seraient mises à jour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln note(s) already.</source>
        <translation>
            <numerusform>Vous avez déjà %Ln note.</numerusform>
            <numerusform>Vous avez déjà %Ln notes.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to import.</source>
        <translation>Il n’y a rien à importer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) cannot be read.</source>
        <translation>
            <numerusform>%Ln note est illisible.</numerusform>
            <numerusform>%Ln notes sont illisibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The linked folder %1 is missing.</source>
        <translation>Le dossier lié %1 est introuvable.</translation>
    </message>
    <message>
        <source>The linked folder %1 is empty.</source>
        <translation>Le dossier lié %1 est vide.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the linked folder %1 are gone.</source>
        <translation>
            <numerusform>%Ln fichier du dossier lié %1 a disparu.</numerusform>
            <numerusform>%Ln fichiers du dossier lié %1 ont disparu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln change(s) from the folder.</source>
        <translation>
            <numerusform>%Ln modification lue dans le dossier.</numerusform>
            <numerusform>%Ln modifications lues dans le dossier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln change(s) to the folder.</source>
        <translation>
            <numerusform>%Ln modification écrite dans le dossier.</numerusform>
            <numerusform>%Ln modifications écrites dans le dossier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Rien n’a changé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) changed in the same place on both sides.</source>
        <translation>
            <numerusform>%Ln note a changé au même endroit des deux côtés.</numerusform>
            <numerusform>%Ln notes ont changé au même endroit des deux côtés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back the update of %Ln note(s).</source>
        <translation>
            <numerusform>La mise à jour de %Ln note a été annulée.</numerusform>
            <numerusform>La mise à jour de %Ln notes a été annulée.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another day than today</source>
        <translation>Un autre jour qu’aujourd’hui</translation>
    </message>
    <message>
        <source>Add standard input to the note&apos;s end</source>
        <translation>Ajouter l’entrée standard à la fin de la note</translation>
    </message>
    <message>
        <source>List the tasks that are done instead</source>
        <translation>Lister plutôt les tâches terminées</translation>
    </message>
    <message>
        <source>Make the day&apos;s note if need be, and print its id</source>
        <translation>Créer au besoin la note du jour et afficher son identifiant</translation>
    </message>
    <message>
        <source>List the open tasks, by due date</source>
        <translation>Lister les tâches à faire, par échéance</translation>
    </message>
    <message>
        <source>The search index could not be completed.</source>
        <translation>L’index de recherche n’a pas pu être complété.</translation>
    </message>
    <message>
        <source>Nothing was found. Try “%1”.</source>
        <translation>Aucun résultat. Essayez « %1 ».</translation>
    </message>
    <message>
        <source>--date needs a day, such as 2027-01-31.</source>
        <translation>--date attend un jour, comme 2027-01-31.</translation>
    </message>
    <message>
        <source>Templates</source>
        <extracomment>A notebook&apos;s name. It has to be one of those in template_notebooks.cpp.</extracomment>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Daily notes</source>
        <translation>Notes du jour</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>Cette parenthèse ne ferme rien.</translation>
    </message>
    <message>
        <source>OR needs something to look for on both sides.</source>
        <translation>OR attend un terme de chaque côté.</translation>
    </message>
    <message>
        <source>Brackets can be nested at most 8 deep.</source>
        <translation>Les parenthèses s’imbriquent sur 8 niveaux au plus.</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>Cette parenthèse n’est pas fermée.</translation>
    </message>
    <message>
        <source>Use one of these: %1.</source>
        <translation>Utilisez l’un de ceux-ci : %1.</translation>
    </message>
    <message>
        <source>This is not a date. Write it like one of these: %1.</source>
        <translation>Ce n’est pas une date. Écrivez-la comme l’une de celles-ci : %1.</translation>
    </message>
    <message>
        <source>Only the first 32 terms count.</source>
        <translation>Seuls les 32 premiers termes comptent.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Excerpt</source>
        <translation>Extrait</translation>
    </message>
    <message>
        <source>That note does not mention this one any more.</source>
        <translation>Cette note-là ne mentionne plus celle-ci.</translation>
    </message>
    <message>
        <source>Daily note</source>
        <extracomment>A template&apos;s title. It has to be one of those in template_notebooks.cpp.</extracomment>
        <translation>Note du jour</translation>
    </message>
    <message>
        <source>New template</source>
        <translation>Nouveau modèle</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>Titre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moved to the trash</source>
        <translation>Mise à la corbeille</translation>
    </message>
    <message>
        <source>Restored from the trash</source>
        <translation>Restaurée depuis la corbeille</translation>
    </message>
    <message>
        <source>Notebook, tags or pin</source>
        <translation>Carnet, étiquettes ou épingle</translation>
    </message>
    <message>
        <source>That task has been changed or removed meanwhile.</source>
        <translation>Cette tâche a été modifiée ou supprimée entre-temps.</translation>
    </message>
    <message>
        <source>The regular expression takes too long, and was stopped. Avoid a repetition inside another, such as (a+)+.</source>
        <translation>L’expression régulière est trop lente et a été arrêtée. Évitez une répétition dans une autre, comme (a+)+.</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1.</source>
        <translation>L’expression régulière n’est pas valide : %1.</translation>
    </message>
    <message>
        <source>Open only a small window for a quick note.</source>
        <translation>N’ouvrir qu’une petite fenêtre pour une note rapide.</translation>
    </message>
    <message>
        <source>Open the note of this satchel:// link.</source>
        <translation>Ouvrir la note de ce lien satchel://.</translation>
    </message>
    <message>
        <source>That is not a link to a note, such as satchel://note/ID.</source>
        <translation>Ce n’est pas un lien vers une note, comme satchel://note/ID.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Write “%1” before each word, inside the brackets.</source>
        <translation>Écrivez « %1 » devant chaque mot, entre les parenthèses.</translation>
    </message>
    <message>
        <source>The system keychain is missing or locked. Start or unlock it, and try again.</source>
        <translation>Le trousseau du système est absent ou verrouillé. Démarrez-le ou déverrouillez-le, puis réessayez.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) are only on the present remote. Have this device fetch all attachments first, and then move.</source>
        <translation>
            <numerusform>%Ln pièce jointe n’est que sur le stockage actuel. Récupérez d’abord toutes les pièces jointes sur cet appareil, puis changez de stockage.</numerusform>
            <numerusform>%Ln pièces jointes ne sont que sur le stockage actuel. Récupérez d’abord toutes les pièces jointes sur cet appareil, puis changez de stockage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open this page in a browser, and sign in: %1</source>
        <translation>Ouvrez cette page dans un navigateur et connectez-vous : %1</translation>
    </message>
    <message>
        <source>--endpoint and --region go with an address that begins with s3://.</source>
        <translation>--endpoint et --region accompagnent une adresse qui commence par s3://.</translation>
    </message>
    <message>
        <source>Name the proxy with its port, such as proxy.example.com:8080.</source>
        <translation>Indiquez le proxy avec son port, par exemple proxy.example.com:8080.</translation>
    </message>
    <message>
        <source>Say “at-once” or “when-opened”.</source>
        <translation>Indiquez « at-once » ou « when-opened ».</translation>
    </message>
    <message>
        <source>Give them with “satchel-cli proxy-login”.</source>
        <translation>Donnez-les avec « satchel-cli proxy-login ».</translation>
    </message>
    <message>
        <source>The S3 server, if it is not AWS</source>
        <translation>Le serveur S3, si ce n’est pas AWS</translation>
    </message>
    <message>
        <source>The bucket&apos;s region; most servers tell it by themselves</source>
        <translation>La région du bucket ; la plupart des serveurs l’indiquent d’eux-mêmes</translation>
    </message>
    <message>
        <source>Sync with a Satchel server (https://), WebDAV (davs://), S3 (s3://) or a folder (file://)</source>
        <translation>Synchroniser avec un serveur Satchel (https://), WebDAV (davs://), S3 (s3://) ou un dossier (file://)</translation>
    </message>
    <message>
        <source>Keep the password that the system&apos;s proxy asks for</source>
        <translation>Garder le mot de passe que demande le proxy du système</translation>
    </message>
    <message>
        <source>Fetch attachments “at-once”, or only “when-opened”</source>
        <translation>Récupérer les pièces jointes aussitôt (« at-once ») ou à leur ouverture (« when-opened »)</translation>
    </message>
    <message>
        <source>This attachment has not reached this device yet. If attachments are fetched only when they are opened, open it, or turn that off in the Sync menu.</source>
        <translation>Cette pièce jointe n’est pas encore sur cet appareil. Si les pièces jointes ne sont récupérées qu’à l’ouverture, ouvrez-la, ou désactivez cette option dans le menu Synchronisation.</translation>
    </message>
    <message>
        <source>%1 has had too many requests or wrong passwords, and refuses more for now. Wait; it can take half an hour.</source>
        <translation>%1 a reçu trop de requêtes ou de mots de passe erronés, et en refuse d’autres pour l’instant. Patientez ; cela peut durer une demi-heure.</translation>
    </message>
    <message>
        <source>The proxy %1 wants a user name and password, or has refused those that it was given.</source>
        <translation>Le proxy %1 demande un nom d’utilisateur et un mot de passe, ou a refusé ceux qu’il a reçus.</translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation>&amp;Nom d’utilisateur</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Mot de passe</translation>
    </message>
    <message>
        <source>There is no space left at %1. Make room there, and sync goes on.</source>
        <translation>Il n’y a plus de place sur %1. Libérez-en, et la synchronisation reprendra.</translation>
    </message>
    <message>
        <source>That is not the address of a bucket. It should look like s3://my-bucket/Satchel.</source>
        <translation>Ce n’est pas l’adresse d’un bucket. Elle doit ressembler à s3://my-bucket/Satchel.</translation>
    </message>
    <message>
        <source>That is not an endpoint. It should look like https://s3.example.com.</source>
        <translation>Ce n’est pas un point de terminaison. Il doit ressembler à https://s3.example.com.</translation>
    </message>
    <message>
        <source>That is not a region. It should look like eu-central-1.</source>
        <translation>Ce n’est pas une région. Elle doit ressembler à eu-central-1.</translation>
    </message>
    <message>
        <source>There is no bucket for %1. Check its name and the endpoint, or make it in your provider&apos;s console.</source>
        <translation>Il n’y a pas de bucket pour %1. Vérifiez son nom et le point de terminaison, ou créez-le dans la console de votre fournisseur.</translation>
    </message>
    <message>
        <source>What answers for %1 is not S3 (%2). Check the endpoint, or sign in to the network if it asks for that.</source>
        <translation>Ce qui répond pour %1 n’est pas S3 (%2). Vérifiez le point de terminaison, ou connectez-vous au réseau s’il le demande.</translation>
    </message>
    <message>
        <source>The server does not know this access key. Check it, and the endpoint.</source>
        <translation>Le serveur ne connaît pas cette clé d’accès. Vérifiez-la, ainsi que le point de terminaison.</translation>
    </message>
    <message>
        <source>The server does not accept this secret key. Check it, and the region.</source>
        <translation>Le serveur n’accepte pas cette clé secrète. Vérifiez-la, ainsi que la région.</translation>
    </message>
    <message>
        <source>%1 is in another region. Give the region and the endpoint that your provider&apos;s console shows.</source>
        <translation>%1 se trouve dans une autre région. Indiquez la région et le point de terminaison qu’affiche la console de votre fournisseur.</translation>
    </message>
    <message>
        <source>This key may not use %1. Check the bucket&apos;s name, and allow the key to list, read, write and delete there.</source>
        <translation>Cette clé ne peut pas utiliser %1. Vérifiez le nom du bucket, et autorisez la clé à y lister, lire, écrire et supprimer.</translation>
    </message>
    <message>
        <source>That is not an access key. It is the shorter of the two keys.</source>
        <translation>Ce n’est pas une clé d’accès. C’est la plus courte des deux clés.</translation>
    </message>
    <message>
        <source>&amp;S3</source>
        <translation>S&amp;3</translation>
    </message>
    <message>
        <source>A bucket that you have made at AWS, Backblaze B2, Cloudflare R2, Wasabi or the like. AWS needs no endpoint.</source>
        <translation>Un bucket que vous avez créé chez AWS, Backblaze B2, Cloudflare R2, Wasabi ou ailleurs. AWS se passe de point de terminaison.</translation>
    </message>
    <message>
        <source>&amp;Bucket and folder</source>
        <translation>Buc&amp;ket et dossier</translation>
    </message>
    <message>
        <source>&amp;Access key</source>
        <translation>Clé d’&amp;accès</translation>
    </message>
    <message>
        <source>Secret &amp;key</source>
        <translation>Clé secrè&amp;te</translation>
    </message>
    <message>
        <source>The server offers neither Basic nor Digest authentication. Ask whoever runs it for an app password, or to turn one of them on.</source>
        <translation>Le serveur ne propose ni l’authentification Basic ni Digest. Demandez à son administrateur un mot de passe d’application, ou d’en activer une.</translation>
    </message>
    <message>
        <source>The request was redirected to %1, which Satchel does not give your password. If your server has moved there, set up sync with that address. Or sign in to the network, if it asks for that.</source>
        <translation>La requête a été redirigée vers %1, à qui Satchel ne donne pas votre mot de passe. Si votre serveur y a déménagé, configurez la synchronisation avec cette adresse. Ou connectez-vous au réseau, s’il le demande.</translation>
    </message>
    <message>
        <source>A file at %1 is locked, or the server is still working on it. Satchel tries again by itself.</source>
        <translation>Un fichier sur %1 est verrouillé, ou le serveur le traite encore. Satchel réessaiera de lui-même.</translation>
    </message>
    <message>
        <source>The download was redirected to %1, which answered with error %2.</source>
        <translation>Le téléchargement a été redirigé vers %1, qui a répondu par l’erreur %2.</translation>
    </message>
    <message>
        <source>This server offers no sign-in by browser. Give your user name and password, or an app password.</source>
        <translation>Ce serveur ne propose pas de connexion par navigateur. Donnez votre nom d’utilisateur et votre mot de passe, ou un mot de passe d’application.</translation>
    </message>
    <message>
        <source>The sign-in in the browser was not finished in time. Connect again.</source>
        <translation>La connexion dans le navigateur n’a pas été terminée à temps. Recommencez.</translation>
    </message>
    <message>
        <source>For Nextcloud, give only its address, and sign in with your browser. For a WebDAV folder, add the user name and password.</source>
        <translation>Pour Nextcloud, l’adresse suffit ; vous vous connecterez dans le navigateur. Pour un dossier WebDAV, ajoutez le nom d’utilisateur et le mot de passe.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) are not in the backup, because they are missing or damaged on this device, or are fetched only when opened.</source>
        <translation>
            <numerusform>%Ln pièce jointe n’est pas dans la sauvegarde : absente, endommagée ou récupérée seulement à l’ouverture sur cet appareil.</numerusform>
            <numerusform>%Ln pièces jointes ne sont pas dans la sauvegarde : absentes, endommagées ou récupérées seulement à l’ouverture sur cet appareil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run “fetch-attachments at-once” and “sync”, or pass --leave-attachments.</source>
        <translation>Lancez « fetch-attachments at-once » et « sync », ou passez --leave-attachments.</translation>
    </message>
    <message>
        <source>Move without the attachments that were never fetched</source>
        <translation>Changer de stockage sans les pièces jointes jamais récupérées</translation>
    </message>
    <message>
        <source>Today&apos;s limit on requests or downloads at %1 is reached. Raise it in your provider&apos;s console, or wait until tomorrow.</source>
        <translation>La limite du jour pour les requêtes ou les téléchargements sur %1 est atteinte. Relevez-la dans la console de votre fournisseur, ou attendez demain.</translation>
    </message>
    <message>
        <source>A linked folder needs every attachment. Unlink it first.</source>
        <translation>Un dossier lié a besoin de toutes les pièces jointes. Dissociez-le d’abord.</translation>
    </message>
    <message>
        <source>IIS refuses Satchel&apos;s files at %1. Turn on “Allow Unknown MIME Types” in its WebDAV settings.</source>
        <translation>IIS refuse les fichiers de Satchel sur %1. Autorisez les types MIME inconnus dans ses paramètres WebDAV.</translation>
    </message>
    <message>
        <source>Earlier copies of an erased or locked note could not be removed yet. Satchel will try again.</source>
        <translation>Les copies antérieures d’une note effacée ou verrouillée n’ont pas encore pu être supprimées. Satchel réessaiera.</translation>
    </message>
    <message>
        <source>Another Satchel is still at work on the backups.</source>
        <translation>Un autre Satchel travaille encore sur les sauvegardes.</translation>
    </message>
    <message>
        <source>Pass --passphrase-file with a file that holds it.</source>
        <translation>Indiquez avec --passphrase-file un fichier qui la contient.</translation>
    </message>
    <message>
        <source>Keep this recovery key in a safe place. Without it or the passphrase, nobody can open the locked notes.</source>
        <translation>Conservez cette clé de récupération en lieu sûr. Sans elle ni la phrase secrète, personne ne peut ouvrir les notes verrouillées.</translation>
    </message>
    <message>
        <source>Take in, once, what the remote holds unencrypted or under a replaced key</source>
        <translation>Accepter, une fois, ce que le stockage distant contient en clair ou sous une clé remplacée</translation>
    </message>
    <message>
        <source>Remove a note in the trash for good, with its history</source>
        <translation>Effacer définitivement une note de la corbeille, avec son historique</translation>
    </message>
    <message>
        <source>Lock a note; the first lock sets the passphrase</source>
        <translation>Verrouiller une note&#xa0;; le premier verrou définit la phrase secrète</translation>
    </message>
    <message>
        <source>Make a locked note an ordinary one again</source>
        <translation>Rendre ordinaire une note verrouillée</translation>
    </message>
    <message>
        <source>Lock a notebook, with all that is or comes in it</source>
        <translation>Verrouiller un carnet, avec tout ce qui s’y trouve ou y arrive</translation>
    </message>
    <message>
        <source>Remove the lock of a notebook and its notes</source>
        <translation>Retirer le verrou d’un carnet et de ses notes</translation>
    </message>
    <message>
        <source>Set a new passphrase for locked notes</source>
        <translation>Définir une nouvelle phrase secrète pour les notes verrouillées</translation>
    </message>
    <message>
        <source>Print the recovery key for locked notes</source>
        <translation>Afficher la clé de récupération des notes verrouillées</translation>
    </message>
    <message>
        <source>Print a code that lets one more device in</source>
        <translation>Afficher un code qui laisse entrer un appareil de plus</translation>
    </message>
    <message>
        <source>Sign in with such a code, from standard input</source>
        <translation>Se connecter avec un tel code, lu sur l’entrée standard</translation>
    </message>
    <message>
        <source>Replace the key under a new passphrase, and print the recovery key</source>
        <translation>Remplacer la clé sous une nouvelle phrase secrète, et afficher la clé de récupération</translation>
    </message>
    <message>
        <source>Open locked notes with the passphrase in this file</source>
        <translation>Ouvrir les notes verrouillées avec la phrase secrète de ce fichier</translation>
    </message>
    <message>
        <source>This note is locked, and was left out.</source>
        <translation>Cette note est verrouillée, et a été omise.</translation>
    </message>
    <message>
        <source>Locked attachment</source>
        <translation>Pièce jointe verrouillée</translation>
    </message>
    <message>
        <source>The locked note “%1” is damaged, and this device has no earlier version of it.</source>
        <translation>La note verrouillée «&#xa0;%1&#xa0;» est endommagée, et cet appareil n’en a pas de version antérieure.</translation>
    </message>
    <message>
        <source>That cannot be done with a locked note. Remove its lock first.</source>
        <translation>C’est impossible avec une note verrouillée. Retirez d’abord son verrou.</translation>
    </message>
    <message>
        <source>Only a note in the trash can be erased. Move it there first.</source>
        <translation>Seule une note de la corbeille peut être effacée. Placez-la d’abord là.</translation>
    </message>
    <message>
        <source>That is neither the passphrase for locked notes nor their recovery key.</source>
        <translation>Ce n’est ni la phrase secrète des notes verrouillées ni leur clé de récupération.</translation>
    </message>
    <message>
        <source>It lies in a locked notebook. Move it out, or remove that notebook&apos;s lock.</source>
        <translation>Cet élément est dans un carnet verrouillé. Sortez-le, ou retirez le verrou de ce carnet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked note(s) had been altered or damaged: %1. Where this device has an earlier version, it shows that.</source>
        <translation>
            <numerusform>%Ln note verrouillée était altérée ou endommagée&#xa0;: %1. Si cet appareil a une version antérieure, il l’affiche.</numerusform>
            <numerusform>%Ln notes verrouillées étaient altérées ou endommagées&#xa0;: %1. Si cet appareil a une version antérieure, il l’affiche.</numerusform>
        </translation>
    </message>
    <message>
        <source>This note is locked. Enter the passphrase for locked notes.</source>
        <translation>Cette note est verrouillée. Saisissez la phrase secrète des notes verrouillées.</translation>
    </message>
    <message>
        <source>This note is locked.</source>
        <translation>Cette note est verrouillée.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>That passphrase belongs to a key that is replaced. A new key needs a new passphrase.</source>
        <translation>Cette phrase secrète appartient à une clé remplacée. Une nouvelle clé exige une nouvelle phrase secrète.</translation>
    </message>
    <message>
        <source>This library&apos;s key cannot be replaced again.</source>
        <translation>La clé de cette bibliothèque ne peut plus être remplacée.</translation>
    </message>
    <message>
        <source>The key was replaced on another device. Enter the new passphrase to sync.</source>
        <translation>La clé a été remplacée sur un autre appareil. Saisissez la nouvelle phrase secrète pour synchroniser.</translation>
    </message>
    <message>
        <source>Another device has made a key as well. Enter the passphrase that was chosen there to sync.</source>
        <translation>Un autre appareil a aussi créé une clé. Saisissez la phrase secrète qui y a été choisie pour synchroniser.</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 is under a key that was replaced, so Satchel refused it.</source>
        <translation>La version de %1 sur le serveur est sous une clé remplacée, Satchel l’a donc refusée.</translation>
    </message>
    <message>
        <source>That code is not whole. It is the server&apos;s address, then #add= and eight groups of four characters.</source>
        <translation>Ce code est incomplet. Il se compose de l’adresse du serveur, puis de #add= et de huit groupes de quatre caractères.</translation>
    </message>
    <message>
        <source>The file %1 is under a key that was replaced, so Satchel refused it. If another of your devices wrote it, enter the new passphrase there.</source>
        <translation>Le fichier %1 est sous une clé remplacée, Satchel l’a donc refusé. Si un autre de vos appareils l’a écrit, saisissez-y la nouvelle phrase secrète.</translation>
    </message>
    <message>
        <source>That code is wrong, used or expired. Have your other device show a new one.</source>
        <translation>Ce code est erroné, déjà utilisé ou expiré. Faites-en afficher un nouveau sur votre autre appareil.</translation>
    </message>
    <message>
        <source>The server has altered what your other device left for this one.</source>
        <translation>Le serveur a altéré ce que votre autre appareil a laissé pour celui-ci.</translation>
    </message>
    <message>
        <source>The server is too old for that. Ask whoever runs it to update it.</source>
        <translation>Le serveur est trop ancien pour cela. Demandez à la personne qui le gère de le mettre à jour.</translation>
    </message>
    <message>
        <source>That passphrase opens a key that did not come from this device&apos;s. If you replaced the key on two devices, enter the other one&apos;s recovery key.</source>
        <translation>Cette phrase secrète ouvre une clé qui ne provient pas de celle de cet appareil. Si vous avez remplacé la clé sur deux appareils, saisissez la clé de récupération de l’autre.</translation>
    </message>
</context>
<context>
    <name>WindowCommands</name>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Couper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Coll&amp;er</translation>
    </message>
    <message>
        <source>Paste as Plain Te&amp;xt</source>
        <translation>Coller en texte &amp;brut</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>This desktop has no tray, so closing the window still quits.</source>
        <translation>Ce bureau n’a pas de zone de notification&#xa0;: fermer la fenêtre quitte donc toujours.</translation>
    </message>
    <message>
        <source>Keep Running in the &amp;Tray</source>
        <translation>&amp;Rester dans la zone de notification</translation>
    </message>
    <message>
        <source>Start at &amp;Login</source>
        <translation>&amp;Lancer à l’ouverture de session</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Paramètres…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>&amp;Fermer la fenêtre</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>&amp;Volet suivant</translation>
    </message>
    <message>
        <source>Pre&amp;vious Pane</source>
        <translation>Volet précé&amp;dent</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Placer dans le Dock</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Réduire/agrandir</translation>
    </message>
    <message>
        <source>Run a &amp;Command…</source>
        <translation>&amp;Exécuter une commande…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About Satchel</source>
        <translation>À propos de &amp;Satchel</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ag&amp;randir</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Ré&amp;duire</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>Taill&amp;e réelle</translation>
    </message>
</context>
<context>
    <name>satchel::AccountCommands</name>
    <message>
        <source>Sync &amp;Now</source>
        <translation>&amp;Synchroniser maintenant</translation>
    </message>
    <message>
        <source>&amp;Activity…</source>
        <translation>&amp;Activité…</translation>
    </message>
    <message>
        <source>Chec&amp;k Connection…</source>
        <translation>&amp;Vérifier la connexion…</translation>
    </message>
    <message>
        <source>&amp;Devices…</source>
        <translation>Appar&amp;eils…</translation>
    </message>
    <message>
        <source>Set Up S&amp;ync…</source>
        <translation>Co&amp;nfigurer la synchronisation…</translation>
    </message>
    <message>
        <source>Sign O&amp;ut</source>
        <translation>Se &amp;déconnecter</translation>
    </message>
    <message>
        <source>Work &amp;Offline</source>
        <translation>&amp;Travailler hors ligne</translation>
    </message>
    <message>
        <source>Pause on a &amp;Metered Connection</source>
        <translation>Suspendre sur une &amp;connexion limitée</translation>
    </message>
    <message>
        <source>Signed out. Your notes stay on this device.</source>
        <translation>Déconnecté. Vos notes restent sur cet appareil.</translation>
    </message>
    <message>
        <source>What is waiting can be sent first. Or it can stay here, to be sent when you sign in to this account again.</source>
        <translation>Ce qui est en attente peut d’abord être envoyé. Ou rester ici, pour être envoyé quand vous vous reconnecterez à ce compte.</translation>
    </message>
    <message>
        <source>Send, Then Sign Out</source>
        <translation>Envoyer, puis se déconnecter</translation>
    </message>
    <message>
        <source>Keep It Here</source>
        <translation>Garder ici</translation>
    </message>
    <message>
        <source>Send everything again?</source>
        <translation>Tout renvoyer&#xa0;?</translation>
    </message>
    <message>
        <source>All your notes and attachments will be written to %1. Do this only if the folder was wiped. If its drive is not connected, connect it instead, and sync goes on by itself.</source>
        <translation>Toutes vos notes et pièces jointes seront écrites dans %1. Ne le faites que si le dossier a été vidé. Si son disque n’est pas connecté, connectez-le plutôt, et la synchronisation reprendra d’elle-même.</translation>
    </message>
    <message>
        <source>Send Everything</source>
        <translation>Tout envoyer</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>Se connecter…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>Saisir la phrase secrète…</translation>
    </message>
    <message>
        <source>Send Everything Again…</source>
        <translation>Tout renvoyer…</translation>
    </message>
    <message>
        <source>Your changes are safe here, but have not synced. %1</source>
        <translation>Vos modifications sont en sécurité ici, mais ne sont pas synchronisées. %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Fetch Attachments Only When Opened</source>
        <translation>Ne récupérer les pièces jointes qu’à l’ouverture</translation>
    </message>
    <message>
        <source>Add a Device…</source>
        <translation>Ajouter un appareil…</translation>
    </message>
</context>
<context>
    <name>satchel::ActivityDialog</name>
    <message>
        <source>Conflict</source>
        <translation>Conflit</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Refusé</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation>Non connecté</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>Dans la file</translation>
    </message>
    <message>
        <source>Will be retried</source>
        <translation>Sera retenté</translation>
    </message>
    <message>
        <source>&amp;Check Connection</source>
        <translation>&amp;Vérifier la connexion</translation>
    </message>
    <message>
        <source>Sync &amp;Now</source>
        <translation>&amp;Synchroniser maintenant</translation>
    </message>
    <message>
        <source>&amp;Send Again</source>
        <translation>&amp;Renvoyer</translation>
    </message>
    <message>
        <source>&amp;Discard Change</source>
        <translation>&amp;Abandonner la modification</translation>
    </message>
    <message>
        <source>Sync Activity</source>
        <translation>Activité de synchronisation</translation>
    </message>
    <message>
        <source>Changes that are waiting</source>
        <translation>Modifications en attente</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Next try</source>
        <translation>Prochain essai</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Copy for a Bug &amp;Report</source>
        <translation>&amp;Copier pour un rapport de bogue</translation>
    </message>
    <message>
        <source>It holds no note text, title or password.</source>
        <translation>Il ne contient ni texte de note, ni titre, ni mot de passe.</translation>
    </message>
    <message>
        <source>Discard this device&apos;s change?</source>
        <translation>Abandonner la modification de cet appareil&#xa0;?</translation>
    </message>
    <message>
        <source>The note goes back to the server&apos;s version, or to the trash if the server has none.</source>
        <translation>La note revient à la version du serveur, ou va à la corbeille si le serveur n’en a pas.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>The next try is at %1.</source>
        <translation>Le prochain essai aura lieu à %1.</translation>
    </message>
    <message>
        <source>A deleted or unreadable note</source>
        <translation>Une note supprimée ou illisible</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nouvelle note</translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation>Rien n’est en attente.</translation>
    </message>
    <message>
        <source>&amp;Edit and Resend</source>
        <translation>&amp;Modifier et renvoyer</translation>
    </message>
    <message>
        <source>&amp;Open Note</source>
        <translation>&amp;Ouvrir la note</translation>
    </message>
    <message>
        <source>Checking the connection…</source>
        <translation>Vérification de la connexion…</translation>
    </message>
    <message>
        <source>The server answers, and this device is signed in.</source>
        <translation>Le serveur répond et cet appareil est connecté.</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>Se connecter…</translation>
    </message>
    <message>
        <source>Trust It</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Yet to arrive</source>
        <translation>Attendue</translation>
    </message>
</context>
<context>
    <name>satchel::AddDeviceDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opier</translation>
    </message>
    <message>
        <source>Add a Device</source>
        <translation>Ajouter un appareil</translation>
    </message>
    <message>
        <source>The code as a QR code</source>
        <translation>Le code sous forme de code QR</translation>
    </message>
    <message numerus="yes">
        <source>Scan this, or paste it as the address under Set Up Sync on the other device. It works once, for %Ln minute(s). Whoever uses it can read your notes.</source>
        <translation>
            <numerusform>Scannez ceci, ou collez-le comme adresse dans «&#xa0;Configurer la synchronisation&#xa0;» sur l’autre appareil. Il sert une fois, pendant %Ln minute. Quiconque l’utilise peut lire vos notes.</numerusform>
            <numerusform>Scannez ceci, ou collez-le comme adresse dans «&#xa0;Configurer la synchronisation&#xa0;» sur l’autre appareil. Il sert une fois, pendant %Ln minutes. Quiconque l’utilise peut lire vos notes.</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation>C&amp;ode</translation>
    </message>
    <message>
        <source>The code has expired.</source>
        <translation>Le code a expiré.</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>Nouveau code</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Interrogation du serveur…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>satchel::Application</name>
    <message>
        <source>There is no backup yet. Satchel can set the damaged file aside and start empty. Notes that were synced return when you sign in.</source>
        <translation>Il n’y a pas encore de sauvegarde. Satchel peut mettre le fichier endommagé de côté et repartir à vide. Les notes synchronisées reviendront à la connexion.</translation>
    </message>
    <message>
        <source>Satchel can set the damaged file aside and restore the backup of %1. What was synced since then returns from the server; other changes stay in the damaged file.</source>
        <translation>Satchel peut mettre le fichier endommagé de côté et restaurer la sauvegarde du %1. Ce qui a été synchronisé depuis revient du serveur&#xa0;; les autres modifications restent dans le fichier endommagé.</translation>
    </message>
    <message>
        <source>The database of your notes is damaged.</source>
        <translation>La base de données de vos notes est endommagée.</translation>
    </message>
    <message>
        <source>Satchel cannot open your notes.</source>
        <translation>Satchel ne peut pas ouvrir vos notes.</translation>
    </message>
    <message>
        <source>Start Empty</source>
        <translation>Repartir à vide</translation>
    </message>
    <message>
        <source>Restore the Backup</source>
        <translation>Restaurer la sauvegarde</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Restore from a Folder…</source>
        <translation>Restaurer depuis un dossier…</translation>
    </message>
    <message>
        <source>Folder That Holds Backups</source>
        <translation>Dossier contenant des sauvegardes</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Restauration de la sauvegarde…</translation>
    </message>
    <message>
        <source>The backup could not be restored.</source>
        <translation>La sauvegarde n’a pas pu être restaurée.</translation>
    </message>
</context>
<context>
    <name>satchel::AttachmentCommands</name>
    <message>
        <source>&amp;Open Attachment</source>
        <translation>&amp;Ouvrir la pièce jointe</translation>
    </message>
    <message>
        <source>&amp;Save Attachment As…</source>
        <translation>&amp;Enregistrer la pièce jointe sous…</translation>
    </message>
    <message>
        <source>Open “%1”?</source>
        <translation>Ouvrir «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>A file of this kind can be a program. Open it only if you trust where it came from.</source>
        <translation>Un fichier de ce type peut être un programme. Ne l’ouvrez que si sa provenance est sûre.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>No program could open that file.</source>
        <translation>Aucun programme n’a pu ouvrir ce fichier.</translation>
    </message>
    <message>
        <source>Save Attachment</source>
        <translation>Enregistrer la pièce jointe</translation>
    </message>
    <message>
        <source>Fetching “%1”…</source>
        <translation>Récupération de « %1 »…</translation>
    </message>
</context>
<context>
    <name>satchel::BackupCommands</name>
    <message>
        <source>Bac&amp;kups…</source>
        <translation>S&amp;auvegardes…</translation>
    </message>
</context>
<context>
    <name>satchel::BackupDialog</name>
    <message>
        <source>Notes and history, without attachments</source>
        <translation>Notes et historique, sans pièces jointes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) with history and attachments, from %1</source>
        <translation>
            <numerusform>%Ln note avec historique et pièces jointes, de %1</numerusform>
            <numerusform>%Ln notes avec historique et pièces jointes, de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>&amp;Choisir un dossier…</translation>
    </message>
    <message>
        <source>&amp;Back Up Now</source>
        <translation>&amp;Sauvegarder</translation>
    </message>
    <message>
        <source>&amp;Turn Off</source>
        <translation>&amp;Désactiver</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>There is no backup yet. To bring your notes from another computer, open the folder that holds its backups.</source>
        <translation>Il n’y a pas encore de sauvegarde. Pour reprendre vos notes d’un autre ordinateur, ouvrez le dossier qui contient ses sauvegardes.</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurer…</translation>
    </message>
    <message>
        <source>Folder for Backups</source>
        <translation>Dossier des sauvegardes</translation>
    </message>
    <message>
        <source>&amp;Open Other Backups…</source>
        <translation>&amp;Ouvrir d’autres sauvegardes…</translation>
    </message>
    <message>
        <source>Folder That Holds Backups</source>
        <translation>Dossier contenant des sauvegardes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Backups of these notes</source>
        <translation>Sauvegardes de ces notes</translation>
    </message>
    <message>
        <source>Choose a folder, best on another disk. Satchel then backs up your notes, their history and their attachments there every day. Backups are not encrypted.</source>
        <translation>Choisissez un dossier, de préférence sur un autre disque. Satchel y sauvegardera chaque jour vos notes, leur historique et leurs pièces jointes. Les sauvegardes ne sont pas chiffrées.</translation>
    </message>
    <message>
        <source>Every day, Satchel backs up your notes, their history and their attachments to this folder. It keeps daily, weekly and monthly backups.</source>
        <translation>Chaque jour, Satchel sauvegarde vos notes, leur historique et leurs pièces jointes dans ce dossier. Il conserve des sauvegardes quotidiennes, hebdomadaires et mensuelles.</translation>
    </message>
    <message>
        <source>Backing up… %1%</source>
        <translation>Sauvegarde en cours… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Backups in %1</source>
        <translation>Sauvegardes dans %1</translation>
    </message>
    <message>
        <source>Restore this backup: %1?</source>
        <translation>Restaurer cette sauvegarde&#xa0;: %1&#xa0;?</translation>
    </message>
    <message>
        <source>The notes that are here now are set aside, and you can go back to them. Other devices lose nothing, and what was synced since the backup returns.</source>
        <translation>Les notes actuelles sont mises de côté, et vous pourrez y revenir. Les autres appareils ne perdent rien, et ce qui a été synchronisé depuis la sauvegarde revient.</translation>
    </message>
    <message>
        <source>Restore the Backup</source>
        <translation>Restaurer la sauvegarde</translation>
    </message>
    <message>
        <source>Begin Anew</source>
        <translation>Repartir de zéro</translation>
    </message>
</context>
<context>
    <name>satchel::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>satchel::CaptureWindow</name>
    <message>
        <source>Quick Note</source>
        <translation>Note rapide</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Add to Today&apos;s Note</source>
        <translation>Ajouter à la note du jour</translation>
    </message>
    <message>
        <source>Your latest text is not saved.</source>
        <translation>Votre dernier texte n’est pas enregistré.</translation>
    </message>
    <message>
        <source>Close and Lose It</source>
        <translation>Fermer et le perdre</translation>
    </message>
</context>
<context>
    <name>satchel::CollectionCommands</name>
    <message>
        <source>New Note&amp;book…</source>
        <translation>Nouveau &amp;carnet…</translation>
    </message>
    <message>
        <source>New Notebook &amp;Inside…</source>
        <translation>Nouveau &amp;sous-carnet…</translation>
    </message>
    <message>
        <source>Rena&amp;me Notebook…</source>
        <translation>Ren&amp;ommer le carnet…</translation>
    </message>
    <message>
        <source>Mo&amp;ve Notebook…</source>
        <translation>&amp;Déplacer le carnet…</translation>
    </message>
    <message>
        <source>&amp;Delete Notebook</source>
        <translation>S&amp;upprimer le carnet</translation>
    </message>
    <message>
        <source>Rena&amp;me Tag…</source>
        <translation>Renommer &amp;l’étiquette…</translation>
    </message>
    <message>
        <source>Remove Tag from All Notes</source>
        <translation>Retirer l’étiquette de toutes les notes</translation>
    </message>
    <message>
        <source>New Notebook</source>
        <translation>Nouveau carnet</translation>
    </message>
    <message>
        <source>Rename Tag</source>
        <translation>Renommer l’étiquette</translation>
    </message>
    <message>
        <source>Rename Notebook</source>
        <translation>Renommer le carnet</translation>
    </message>
    <message>
        <source>The top</source>
        <translation>Premier niveau</translation>
    </message>
    <message>
        <source>Inside no other notebook</source>
        <translation>Dans aucun autre carnet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message>
        <source>Move the notebook into</source>
        <translation>Déplacer le carnet dans</translation>
    </message>
    <message>
        <source>“%1” was joined with the notebook that had the name already.</source>
        <translation>«&#xa0;%1&#xa0;» a été réuni au carnet qui portait déjà ce nom.</translation>
    </message>
    <message>
        <source>The notebook “%1” was renamed or moved.</source>
        <translation>Le carnet «&#xa0;%1&#xa0;» a été renommé ou déplacé.</translation>
    </message>
    <message numerus="yes">
        <source>The notebook “%1” was deleted, and %Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>Le carnet «&#xa0;%1&#xa0;» a été supprimé et %Ln note mise à la corbeille.</numerusform>
            <numerusform>Le carnet «&#xa0;%1&#xa0;» a été supprimé et %Ln notes mises à la corbeille.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was removed from %Ln note(s).</source>
        <translation>
            <numerusform>L’étiquette «&#xa0;%1&#xa0;» a été retirée de %Ln note.</numerusform>
            <numerusform>L’étiquette «&#xa0;%1&#xa0;» a été retirée de %Ln notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was renamed to “%2” in %Ln note(s).</source>
        <translation>
            <numerusform>L’étiquette «&#xa0;%1&#xa0;» a été renommée «&#xa0;%2&#xa0;» dans %Ln note.</numerusform>
            <numerusform>L’étiquette «&#xa0;%1&#xa0;» a été renommée «&#xa0;%2&#xa0;» dans %Ln notes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename Saved Search…</source>
        <translation>Renommer la recherche enregistrée…</translation>
    </message>
    <message>
        <source>Delete Saved Search</source>
        <translation>Supprimer la recherche enregistrée</translation>
    </message>
    <message>
        <source>The saved search “%1” was deleted.</source>
        <translation>La recherche enregistrée « %1 » a été supprimée.</translation>
    </message>
    <message>
        <source>Rename Saved Search</source>
        <translation>Renommer la recherche enregistrée</translation>
    </message>
</context>
<context>
    <name>satchel::CombineCommands</name>
    <message>
        <source>&amp;Duplicate</source>
        <translation>D&amp;upliquer</translation>
    </message>
    <message>
        <source>Merge the Selected Notes</source>
        <translation>Réunir les notes sélectionnées</translation>
    </message>
    <message>
        <source>“%1” duplicated.</source>
        <translation>« %1 » dupliquée.</translation>
    </message>
    <message>
        <source>At most 100 notes can be merged at once.</source>
        <translation>On peut réunir au plus 100 notes à la fois.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) merged into “%1”.</source>
        <translation>
            <numerusform>%Ln note réunie dans « %1 ».</numerusform>
            <numerusform>%Ln notes réunies dans « %1 ».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Commands</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>Exécuter une commande</translation>
    </message>
</context>
<context>
    <name>satchel::ComparisonView</name>
    <message>
        <source>Title: %1</source>
        <translation>Titre&#xa0;: %1</translation>
    </message>
    <message>
        <source>No title</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Notebook: %1</source>
        <translation>Carnet&#xa0;: %1</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Aucun carnet</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>Étiquettes&#xa0;: %1</translation>
    </message>
    <message>
        <source>No tags</source>
        <translation>Aucune étiquette</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglées</translation>
    </message>
    <message>
        <source>Not pinned</source>
        <translation>Non épinglée</translation>
    </message>
    <message>
        <source>In the trash</source>
        <translation>Dans la corbeille</translation>
    </message>
    <message>
        <source>The note was deleted.</source>
        <translation>La note a été supprimée.</translation>
    </message>
    <message>
        <source>No text</source>
        <translation>Aucun texte</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictCommands</name>
    <message>
        <source>Resolve &amp;Conflicts…</source>
        <translation>Rés&amp;oudre les conflits…</translation>
    </message>
    <message>
        <source>&amp;Review Merge…</source>
        <translation>Examiner la &amp;fusion…</translation>
    </message>
    <message>
        <source>Al&amp;ways Ask Me Before Merging</source>
        <translation>To&amp;ujours demander avant de fusionner</translation>
    </message>
    <message>
        <source>The notebook is now “%1”.</source>
        <translation>Le carnet est maintenant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The notebook “%1” is “%2” on another device.</source>
        <translation>Le carnet «&#xa0;%1&#xa0;» est «&#xa0;%2&#xa0;» sur un autre appareil.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>A locked note was changed on two devices. Both versions are kept.</source>
        <translation>Une note verrouillée a été modifiée sur deux appareils. Les deux versions sont conservées.</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>Saisir la phrase secrète…</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictDialog</name>
    <message>
        <source>Show the &amp;original</source>
        <translation>Affi&amp;cher l’original</translation>
    </message>
    <message>
        <source>Resolve Conflicts</source>
        <translation>Résoudre les conflits</translation>
    </message>
    <message>
        <source>Review Merge</source>
        <translation>Examiner la fusion</translation>
    </message>
    <message>
        <source>Previous conflict</source>
        <translation>Conflit précédent</translation>
    </message>
    <message>
        <source>Next conflict</source>
        <translation>Conflit suivant</translation>
    </message>
    <message>
        <source>The original is not known</source>
        <translation>L’original est inconnu</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Your choice is saved, but the note has also changed in another way. Choose once more.</source>
        <translation>Votre choix est enregistré, mais la note a aussi changé d’une autre façon. Choisissez encore une fois.</translation>
    </message>
    <message>
        <source>This note has changed again. What you choose here is merged with that.</source>
        <translation>Cette note a encore changé. Votre choix sera fusionné avec ce changement.</translation>
    </message>
    <message>
        <source>This conflict has been resolved elsewhere.</source>
        <translation>Ce conflit a été résolu ailleurs.</translation>
    </message>
    <message>
        <source>Show the Latest</source>
        <translation>Afficher la dernière version</translation>
    </message>
    <message>
        <source>Move On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Drop what you typed?</source>
        <translation>Abandonner votre saisie&#xa0;?</translation>
    </message>
    <message>
        <source>What you typed in the result is kept only if you merge.</source>
        <translation>Ce que vous avez saisi dans le résultat n’est conservé que si vous fusionnez.</translation>
    </message>
    <message>
        <source>Drop It</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictPage</name>
    <message>
        <source>This device</source>
        <translation>Cet appareil</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Fusionnée</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Before both changes</source>
        <translation>Avant les deux modifications</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
</context>
<context>
    <name>satchel::DailyCommands</name>
    <message>
        <source>To&amp;day&apos;s Note</source>
        <translation>Note du &amp;jour</translation>
    </message>
    <message>
        <source>Another Day&apos;s Note…</source>
        <translation>Note d’un autre jour…</translation>
    </message>
    <message>
        <source>New Note from a Template…</source>
        <translation>Nouvelle note à partir d’un modèle…</translation>
    </message>
    <message>
        <source>Insert a Template…</source>
        <translation>Insérer un modèle…</translation>
    </message>
    <message>
        <source>New Template</source>
        <translation>Nouveau modèle</translation>
    </message>
    <message>
        <source>Edit the Template for Daily Notes</source>
        <translation>Modifier le modèle des notes du jour</translation>
    </message>
    <message>
        <source>Any note in the notebook “Templates” is one</source>
        <translation>Toute note du carnet « Modèles » en est un</translation>
    </message>
    <message>
        <source>Choose a template</source>
        <translation>Choisir un modèle</translation>
    </message>
    <message>
        <source>New Note</source>
        <translation>Nouvelle note</translation>
    </message>
</context>
<context>
    <name>satchel::DayPicker</name>
    <message>
        <source>Daily Notes</source>
        <translation>Notes du jour</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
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
        <translation>Appareil sans nom</translation>
    </message>
    <message>
        <source>Your notes use %1 of %2 on the server.</source>
        <translation>Vos notes occupent %1 sur %2 sur le serveur.</translation>
    </message>
    <message>
        <source>Your notes use %1 on the server.</source>
        <translation>Vos notes occupent %1 sur le serveur.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Appareils</translation>
    </message>
    <message>
        <source>&amp;Sign Out Device…</source>
        <translation>&amp;Déconnecter l’appareil…</translation>
    </message>
    <message>
        <source>Signed in to your account</source>
        <translation>Connectés à votre compte</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Interrogation du serveur…</translation>
    </message>
    <message>
        <source>This device · signed in %1</source>
        <translation>Cet appareil · connexion&#xa0;: %1</translation>
    </message>
    <message>
        <source>Last seen %1 · signed in %2</source>
        <translation>Dernière activité&#xa0;: %1 · connexion&#xa0;: %2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Sign out “%1”?</source>
        <translation>Déconnecter «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>It stops syncing until someone enters the password there. The notes on it stay there.</source>
        <translation>Il cesse de se synchroniser jusqu’à ce que le mot de passe y soit saisi. Les notes restent dessus.</translation>
    </message>
    <message>
        <source>Sign Out</source>
        <translation>Déconnecter</translation>
    </message>
</context>
<context>
    <name>satchel::ElementCommands</name>
    <message>
        <source>Copy the Code Bloc&amp;k</source>
        <translation>Copier &amp;le bloc de code</translation>
    </message>
    <message>
        <source>Fol&amp;d or Unfold</source>
        <translation>Replier &amp;ou déplier</translation>
    </message>
    <message>
        <source>Ta&amp;ble</source>
        <translation>&amp;Tableau</translation>
    </message>
    <message>
        <source>Move the Column Left</source>
        <translation>Déplacer la colonne à gauche</translation>
    </message>
    <message>
        <source>Move the Column Right</source>
        <translation>Déplacer la colonne à droite</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>Tri décroissant</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>Aligner à gauche</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>Aligner à droite</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>&amp;Plus grande</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>P&amp;lus petite</translation>
    </message>
    <message>
        <source>&amp;Original Size</source>
        <translation>&amp;Taille d’origine</translation>
    </message>
    <message>
        <source>Unfold &amp;All</source>
        <translation>To&amp;ut déplier</translation>
    </message>
    <message>
        <source>Add a Row Above</source>
        <translation>Ajouter une ligne au-dessus</translation>
    </message>
    <message>
        <source>Add a Row Below</source>
        <translation>Ajouter une ligne en dessous</translation>
    </message>
    <message>
        <source>Add a Column to the Left</source>
        <translation>Ajouter une colonne à gauche</translation>
    </message>
    <message>
        <source>Add a Column to the Right</source>
        <translation>Ajouter une colonne à droite</translation>
    </message>
    <message>
        <source>Move the Row Up</source>
        <translation>Monter la ligne</translation>
    </message>
    <message>
        <source>Move the Row Down</source>
        <translation>Descendre la ligne</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>Tri croissant</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centrer</translation>
    </message>
    <message>
        <source>Delete the Row</source>
        <translation>Supprimer la ligne</translation>
    </message>
    <message>
        <source>Delete the Column</source>
        <translation>Supprimer la colonne</translation>
    </message>
</context>
<context>
    <name>satchel::EncryptionCommands</name>
    <message>
        <source>Turn On &amp;Encryption…</source>
        <translation>Activer le c&amp;hiffrement…</translation>
    </message>
    <message>
        <source>Enter &amp;Passphrase…</source>
        <translation>Saisir la &amp;phrase secrète…</translation>
    </message>
    <message>
        <source>Chan&amp;ge Passphrase…</source>
        <translation>Chan&amp;ger la phrase secrète…</translation>
    </message>
    <message>
        <source>Reco&amp;very Key…</source>
        <translation>Clé de récupérat&amp;ion…</translation>
    </message>
    <message>
        <source>The passphrase is changed.</source>
        <translation>La phrase secrète est changée.</translation>
    </message>
    <message>
        <source>Replace the Key…</source>
        <translation>Remplacer la clé…</translation>
    </message>
    <message>
        <source>Satchel recovery key for %1</source>
        <translation>Clé de récupération Satchel pour %1</translation>
    </message>
    <message>
        <source>Recovery Key</source>
        <translation>Clé de récupération</translation>
    </message>
    <message>
        <source>Replace the key too?</source>
        <translation>Remplacer aussi la clé&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” still has the key. If it was lost or stolen, a new key keeps it from reading what you write from now on, even with a copy of the server&apos;s data.</source>
        <translation>«&#xa0;%1&#xa0;» a toujours la clé. S’il a été perdu ou volé, une nouvelle clé l’empêche de lire ce que vous écrirez désormais, même avec une copie des données du serveur.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Pas maintenant</translation>
    </message>
</context>
<context>
    <name>satchel::EncryptionStep</name>
    <message>
        <source>&amp;Encrypt end to end, so that only my devices can read the notes</source>
        <translation>Chiffrer de &amp;bout en bout&#xa0;: seuls mes appareils lisent les notes</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>&amp;Phrase secrète ou clé de récupération</translation>
    </message>
    <message>
        <source>This library is encrypted. This device needs the passphrase only once.</source>
        <translation>Cette bibliothèque est chiffrée. Cet appareil n’a besoin de la phrase secrète qu’une seule fois.</translation>
    </message>
    <message>
        <source>Your other devices will ask for this passphrase. If one of them syncs here already and has a passphrase, enter that one.</source>
        <translation>Vos autres appareils demanderont cette phrase secrète. Si l’un d’eux se synchronise déjà ici et en a une, saisissez celle-là.</translation>
    </message>
    <message>
        <source>Whoever can read this storage will be able to read your notes.</source>
        <translation>Quiconque peut lire ce stockage pourra lire vos notes.</translation>
    </message>
</context>
<context>
    <name>satchel::ExportCommands</name>
    <message>
        <source>&amp;Everything as Markdown…</source>
        <translation>&amp;Tout en Markdown…</translation>
    </message>
    <message>
        <source>Note&amp;book as Markdown…</source>
        <translation>&amp;Carnet en Markdown…</translation>
    </message>
    <message>
        <source>Note as &amp;Markdown…</source>
        <translation>&amp;Note en Markdown…</translation>
    </message>
    <message>
        <source>Note as &amp;HTML…</source>
        <translation>Note en &amp;HTML…</translation>
    </message>
    <message>
        <source>Last &amp;Report…</source>
        <translation>Dernier &amp;rapport…</translation>
    </message>
    <message>
        <source>Export to a New Folder In</source>
        <translation>Exporter vers un nouveau dossier dans</translation>
    </message>
    <message>
        <source>This note is empty.</source>
        <translation>Cette note est vide.</translation>
    </message>
    <message>
        <source>Export Note</source>
        <translation>Exporter la note</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Rapport d’export</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ouvrir le dossier</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>Voir le rapport</translation>
    </message>
    <message>
        <source>Exporting… %1%</source>
        <translation>Export en cours… %1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln locked note(s) too?</source>
        <translation>
            <numerusform>Exporter aussi %Ln note verrouillée&#xa0;?</numerusform>
            <numerusform>Exporter aussi %Ln notes verrouillées&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Anyone who can open the exported files can read them.</source>
        <translation>Quiconque peut ouvrir les fichiers exportés peut les lire.</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Omettre</translation>
    </message>
    <message>
        <source>Export Too</source>
        <translation>Exporter aussi</translation>
    </message>
    <message>
        <source>Export this locked note?</source>
        <translation>Exporter cette note verrouillée&#xa0;?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>satchel::FieldChoice</name>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation>Reste à choisir</translation>
    </message>
    <message>
        <source>Use mine: %1</source>
        <translation>La mienne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Use theirs: %1</source>
        <translation>L’autre&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>satchel::FileAttacher</name>
    <message>
        <source>&amp;Attach Files…</source>
        <translation>&amp;Joindre des fichiers…</translation>
    </message>
    <message>
        <source>Attach Files</source>
        <translation>Joindre des fichiers</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>Joindre des fichiers</translation>
    </message>
    <message>
        <source>Attaching… %1%</source>
        <translation>Ajout en cours… %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>satchel::Filer</name>
    <message>
        <source>“%1” moved to “%2”.</source>
        <translation>Note «&#xa0;%1&#xa0;» déplacée vers «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) moved to “%1”.</source>
        <translation>
            <numerusform>%Ln note déplacée vers «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%Ln notes déplacées vers «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” archived.</source>
        <translation>« %1 » archivée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) archived.</source>
        <translation>
            <numerusform>%Ln note archivée.</numerusform>
            <numerusform>%Ln notes archivées.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” tagged “%2”.</source>
        <translation>Note «&#xa0;%1&#xa0;» étiquetée «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) tagged “%1”.</source>
        <translation>
            <numerusform>%Ln note étiquetée «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%Ln notes étiquetées «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” pinned.</source>
        <translation>Note «&#xa0;%1&#xa0;» épinglée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) pinned.</source>
        <translation>
            <numerusform>%Ln note épinglée.</numerusform>
            <numerusform>%Ln notes épinglées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tag “%1” was removed from “%2”.</source>
        <translation>L’étiquette «&#xa0;%1&#xa0;» a été retirée de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was removed from %Ln note(s).</source>
        <translation>
            <numerusform>L’étiquette «&#xa0;%1&#xa0;» a été retirée de %Ln note.</numerusform>
            <numerusform>L’étiquette «&#xa0;%1&#xa0;» a été retirée de %Ln notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no tag to remove.</source>
        <translation>Il n’y a aucune étiquette à retirer.</translation>
    </message>
    <message>
        <source>Remove a tag</source>
        <translation>Retirer une étiquette</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Aucun carnet</translation>
    </message>
    <message>
        <source>Listed under All notes alone</source>
        <translation>Visible seulement dans Toutes les notes</translation>
    </message>
    <message>
        <source>A new notebook</source>
        <translation>Un nouveau carnet</translation>
    </message>
    <message>
        <source>Move to notebook</source>
        <translation>Déplacer vers un carnet</translation>
    </message>
    <message>
        <source>A new tag</source>
        <translation>Une nouvelle étiquette</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Ajouter une étiquette</translation>
    </message>
</context>
<context>
    <name>satchel::FilingBar</name>
    <message>
        <source>Move to another notebook</source>
        <translation>Déplacer vers un autre carnet</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Ajouter une étiquette</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Aucun carnet</translation>
    </message>
    <message>
        <source>Remove this tag</source>
        <translation>Retirer cette étiquette</translation>
    </message>
</context>
<context>
    <name>satchel::FilingCommands</name>
    <message>
        <source>&amp;Pin</source>
        <translation>Épi&amp;ngler</translation>
    </message>
    <message>
        <source>&amp;Move to Notebook…</source>
        <translation>Déplacer &amp;vers un carnet…</translation>
    </message>
    <message>
        <source>Add a Ta&amp;g…</source>
        <translation>&amp;Ajouter une étiquette…</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>&amp;Désépingler</translation>
    </message>
    <message>
        <source>“%1” unpinned.</source>
        <translation>Note «&#xa0;%1&#xa0;» désépinglée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) unpinned.</source>
        <translation>
            <numerusform>%Ln note désépinglée.</numerusform>
            <numerusform>%Ln notes désépinglées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove a Tag…</source>
        <translation>Retirer une étiquette…</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiver</translation>
    </message>
    <message>
        <source>Take out of the Archive</source>
        <translation>Sortir des archives</translation>
    </message>
    <message>
        <source>“%1” taken out of the archive.</source>
        <translation>« %1 » sortie des archives.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) taken out of the archive.</source>
        <translation>
            <numerusform>%Ln note sortie des archives.</numerusform>
            <numerusform>%Ln notes sorties des archives.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Casse</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>Rec&amp;hercher…</translation>
    </message>
    <message>
        <source>Find and R&amp;eplace…</source>
        <translation>Rechercher et re&amp;mplacer…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Occurrence &amp;suivante</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Occurrence &amp;précédente</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Occurrence précédente</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Occurrence suivante</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Introuvable</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur&#xa0;%L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln remplacement</numerusform>
            <numerusform>%Ln remplacements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::FolderCommands</name>
    <message>
        <source>Link a F&amp;older…</source>
        <translation>&amp;Lier un dossier…</translation>
    </message>
    <message>
        <source>&amp;Open the Folder</source>
        <translation>&amp;Ouvrir le dossier</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Rapport…</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>&amp;Délier</translation>
    </message>
    <message>
        <source>Edit in Anot&amp;her Program</source>
        <translation>Modifier &amp;hors de Satchel</translation>
    </message>
    <message>
        <source>Link a Folder</source>
        <translation>Lier un dossier</translation>
    </message>
    <message>
        <source>Link “%1”?</source>
        <translation>Lier « %1 » ?</translation>
    </message>
    <message>
        <source>Its Markdown files become notes, and all your notes are written into it, unencrypted. From then on, a change on either side arrives on the other.</source>
        <translation>Ses fichiers Markdown deviennent des notes, et toutes vos notes y sont écrites, sans chiffrement. Ensuite, une modification d’un côté arrive de l’autre.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lier</translation>
    </message>
    <message>
        <source>Linking the folder… %1%</source>
        <translation>Liaison du dossier… %1 %</translation>
    </message>
    <message>
        <source>The folder is unlinked. Its files and your notes stay.</source>
        <translation>Le dossier est délié. Ses fichiers et vos notes restent.</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>Afficher le rapport</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Il est introuvable.</translation>
    </message>
    <message>
        <source>Linked to %1.</source>
        <translation>Lié à %1.</translation>
    </message>
    <message>
        <source>Linked Folder</source>
        <translation>Dossier lié</translation>
    </message>
    <message>
        <source>Your notes are unchanged, and the folder is left alone until you choose or the files are back.</source>
        <translation>Vos notes sont inchangées, et le dossier reste intact jusqu’à votre choix ou au retour des fichiers.</translation>
    </message>
    <message>
        <source>&amp;Write the Files Again</source>
        <translation>&amp;Réécrire les fichiers</translation>
    </message>
    <message>
        <source>Move Their Notes to the &amp;Trash</source>
        <translation>Mettre leurs notes à la &amp;corbeille</translation>
    </message>
    <message>
        <source>No program could open %1.</source>
        <translation>Aucun programme n’a pu ouvrir %1.</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Délier</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the linked folder need a look.</source>
        <translation>
            <numerusform>%Ln fichier du dossier lié est à vérifier.</numerusform>
            <numerusform>%Ln fichiers du dossier lié sont à vérifier.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you save in the other program arrives here.</source>
        <translation>Ce que vous enregistrez dans l’autre programme arrive ici.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>satchel::FormatCommands</name>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Gras</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>Itali&amp;que</translation>
    </message>
    <message>
        <source>&amp;Strikethrough</source>
        <translation>&amp;Barré</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>&amp;Lien</translation>
    </message>
    <message>
        <source>Heading &amp;%1</source>
        <translation>Titre &amp;%1</translation>
    </message>
    <message>
        <source>Make or Tick a &amp;Task</source>
        <translation>Créer &amp;ou cocher une tâche</translation>
    </message>
    <message>
        <source>I&amp;ndent</source>
        <translation>&amp;Augmenter le retrait</translation>
    </message>
    <message>
        <source>&amp;Outdent</source>
        <translation>&amp;Diminuer le retrait</translation>
    </message>
    <message>
        <source>&amp;Highlight</source>
        <translation>&amp;Surligné</translation>
    </message>
    <message>
        <source>B&amp;ulleted List</source>
        <translation>Liste à &amp;puces</translation>
    </message>
    <message>
        <source>Nu&amp;mbered List</source>
        <translation>Liste &amp;numérotée</translation>
    </message>
    <message>
        <source>&amp;Quotation</source>
        <translation>Ci&amp;tation</translation>
    </message>
    <message>
        <source>Code Bloc&amp;k</source>
        <translation>Bloc d&amp;e code</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>Déplacer &amp;vers le haut</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Déplace&amp;r vers le bas</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tableau</translation>
    </message>
    <message>
        <source>&amp;Formula</source>
        <translation>&amp;Formule</translation>
    </message>
    <message>
        <source>&amp;Callout</source>
        <translation>&amp;Encadré</translation>
    </message>
    <message>
        <source>&amp;Rule</source>
        <translation>&amp;Ligne de séparation</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Date</source>
        <translation>&amp;Date du jour</translation>
    </message>
    <message>
        <source>&amp;Property</source>
        <translation>&amp;Propriété</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
</context>
<context>
    <name>satchel::GraphView</name>
    <message>
        <source>Around “%1”</source>
        <translation>Autour de « %1 »</translation>
    </message>
    <message>
        <source>This note has no links, and none leads to it.</source>
        <translation>Cette note n’a aucun lien, et aucun n’y mène.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more linked note(s) not shown.</source>
        <translation>
            <numerusform>%Ln autre note liée non affichée.</numerusform>
            <numerusform>%Ln autres notes liées non affichées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a note to open it, or use the arrow keys and Enter.</source>
        <translation>Cliquez sur une note pour l’ouvrir, ou utilisez les flèches et Entrée.</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nouvelle note</translation>
    </message>
    <message>
        <source>&amp;Graph of Nearby Notes…</source>
        <translation>&amp;Graphe des notes voisines…</translation>
    </message>
</context>
<context>
    <name>satchel::HistoryCommands</name>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Historique…</translation>
    </message>
    <message>
        <source>Restore the &amp;Library to a Moment…</source>
        <translation>Restaurer la &amp;bibliothèque à un instant…</translation>
    </message>
    <message>
        <source>An earlier version of “%1” was restored.</source>
        <translation>Une version antérieure de «&#xa0;%1&#xa0;» a été restaurée.</translation>
    </message>
    <message numerus="yes">
        <source>The library was restored, with %Ln change(s).</source>
        <translation>
            <numerusform>La bibliothèque a été restaurée, avec %Ln modification.</numerusform>
            <numerusform>La bibliothèque a été restaurée, avec %Ln modifications.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only part of the library was restored, with %Ln change(s).</source>
        <translation>
            <numerusform>Seule une partie de la bibliothèque a été restaurée, avec %Ln modification.</numerusform>
            <numerusform>Seule une partie de la bibliothèque a été restaurée, avec %Ln modifications.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::HistoryDialog</name>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>&amp;Restore This Version</source>
        <translation>&amp;Restaurer cette version</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>History of this note</source>
        <translation>Historique de cette note</translation>
    </message>
    <message>
        <source>History of “%1”</source>
        <translation>Historique de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Modification précédente</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Modification suivante</translation>
    </message>
    <message>
        <source>Earlier versions will appear here as you change the note.</source>
        <translation>Les versions antérieures apparaîtront ici au fil de vos modifications.</translation>
    </message>
    <message>
        <source>This is how the note is now.</source>
        <translation>Voici la note telle qu’elle est maintenant.</translation>
    </message>
    <message>
        <source>If you restore it, the present version stays in the history.</source>
        <translation>Si vous la restaurez, la version actuelle reste dans l’historique.</translation>
    </message>
    <message>
        <source>Also restore the &amp;notebook, tags and pin</source>
        <translation>Restaurer aussi le car&amp;net, les étiquettes et l’épingle</translation>
    </message>
</context>
<context>
    <name>satchel::ImportCommands</name>
    <message>
        <source>&amp;Files…</source>
        <translation>&amp;Fichiers…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Notes and exports</source>
        <translation>Notes et exports</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>F&amp;older or Obsidian Vault…</source>
        <translation>&amp;Dossier ou coffre Obsidian…</translation>
    </message>
    <message>
        <source>Last &amp;Report…</source>
        <translation>Dernier &amp;rapport…</translation>
    </message>
    <message>
        <source>Importing… %1%</source>
        <translation>Import en cours… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Import Report</source>
        <translation>Rapport d’import</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>Voir le rapport</translation>
    </message>
    <message>
        <source>Undoing the import… %1%</source>
        <translation>Annulation de l’import… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Move Imported &amp;Properties to the Top</source>
        <translation>Placer en tête les &amp;propriétés importées</translation>
    </message>
    <message>
        <source>No imported note has its properties below its text.</source>
        <translation>Aucune note importée n’a ses propriétés sous son texte.</translation>
    </message>
</context>
<context>
    <name>satchel::ImportDialog</name>
    <message>
        <source>Notes to import</source>
        <translation>Notes à importer</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Aucun carnet</translation>
    </message>
    <message>
        <source>Take &amp;titles from first headings</source>
        <translation>Prendre le premier &amp;titre du texte comme titre</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Encodage</translation>
    </message>
    <message>
        <source>Of the names and texts that are not Unicode</source>
        <translation>Des noms et textes qui ne sont pas en Unicode</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importation</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Into the &amp;notebook</source>
        <translation>Dans le &amp;carnet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>Importer « %1 »</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln File(s)</source>
        <translation>
            <numerusform>Importer %Ln fichier</numerusform>
            <numerusform>Importer %Ln fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>Au premier niveau</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nouvelle note</translation>
    </message>
    <message>
        <source>%1 · Changed since the last import</source>
        <translation>%1 · Modifiée depuis la dernière importation</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln &amp;Problem(s)</source>
        <translation>
            <numerusform>Afficher %Ln &amp;problème</numerusform>
            <numerusform>Afficher %Ln &amp;problèmes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Legend</name>
    <message>
        <source>Yours to choose</source>
        <translation>À vous de choisir</translation>
    </message>
    <message>
        <source>Merges by itself</source>
        <translation>Fusionne tout seul</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Déplacé</translation>
    </message>
</context>
<context>
    <name>satchel::LibraryUndo</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not all of this was undone: %1</source>
        <translation>Ceci n’a pas été entièrement annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>satchel::LockCommands</name>
    <message>
        <source>Lock Note</source>
        <translation>Verrouiller la note</translation>
    </message>
    <message>
        <source>Lock Notebook</source>
        <translation>Verrouiller le carnet</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Shut Now</source>
        <translation>Re&amp;fermer</translation>
    </message>
    <message>
        <source>Chan&amp;ge Passphrase…</source>
        <translation>Chan&amp;ger la phrase secrète…</translation>
    </message>
    <message>
        <source>Reco&amp;very Key…</source>
        <translation>Clé de récupérat&amp;ion…</translation>
    </message>
    <message>
        <source>Remove Lock</source>
        <translation>Retirer le verrou</translation>
    </message>
    <message>
        <source>Remove the Notebook&apos;s Lock</source>
        <translation>Retirer le verrou du carnet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) locked.</source>
        <translation>
            <numerusform>%Ln note verrouillée.</numerusform>
            <numerusform>%Ln notes verrouillées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lock was removed from %Ln note(s).</source>
        <translation>
            <numerusform>Le verrou de %Ln note a été retiré.</numerusform>
            <numerusform>Le verrou de %Ln notes a été retiré.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lock was removed from “%1” and its notes.</source>
        <translation>Le verrou de «&#xa0;%1&#xa0;» et de ses notes a été retiré.</translation>
    </message>
    <message>
        <source>“%1” is locked, with every note that is put in it.</source>
        <translation>«&#xa0;%1&#xa0;» est verrouillé, avec toute note qui y est placée.</translation>
    </message>
    <message>
        <source>Locking… %1%</source>
        <translation>Verrouillage… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Removing the lock… %1%</source>
        <translation>Retrait du verrou… %1&#xa0;%</translation>
    </message>
    <message>
        <source>The passphrase is changed.</source>
        <translation>La phrase secrète est changée.</translation>
    </message>
</context>
<context>
    <name>satchel::LockCover</name>
    <message>
        <source>This note is locked.</source>
        <translation>Cette note est verrouillée.</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>Saisir la phrase secrète…</translation>
    </message>
    <message>
        <source>Shut locked notes</source>
        <translation>Refermer les notes verrouillées</translation>
    </message>
</context>
<context>
    <name>satchel::LockDialog</name>
    <message>
        <source>Open Locked Notes</source>
        <translation>Ouvrir les notes verrouillées</translation>
    </message>
    <message>
        <source>Passphrase for Locked Notes</source>
        <translation>Phrase secrète des notes verrouillées</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>&amp;Phrase secrète ou clé de récupération</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>One passphrase opens all your locked notes, on each of your devices. Only their titles can be read without it.</source>
        <translation>Une seule phrase secrète ouvre toutes vos notes verrouillées, sur chacun de vos appareils. Sans elle, seuls leurs titres sont lisibles.</translation>
    </message>
    <message>
        <source>Your other devices will need the new passphrase once they have synced. The recovery key stays the same.</source>
        <translation>Vos autres appareils auront besoin de la nouvelle phrase secrète une fois synchronisés. La clé de récupération reste la même.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changer</translation>
    </message>
</context>
<context>
    <name>satchel::MainWindow</name>
    <message>
        <source>Your latest text is not saved.</source>
        <translation>Votre dernier texte n’est pas enregistré.</translation>
    </message>
    <message>
        <source>Quit and Lose It</source>
        <translation>Quitter et le perdre</translation>
    </message>
    <message>
        <source>Open in New Tab</source>
        <translation>Ouvrir dans un nouvel onglet</translation>
    </message>
    <message>
        <source>Open in New Window</source>
        <translation>Ouvrir dans une nouvelle fenêtre</translation>
    </message>
</context>
<context>
    <name>satchel::MergeIndicator</name>
    <message>
        <source>Review or undo the merge</source>
        <translation>Examiner ou annuler la fusion</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Merged with changes from another device</source>
        <translation>Fusionnée avec les modifications d’un autre appareil</translation>
    </message>
    <message>
        <source>Merged with changes from %1</source>
        <translation>Fusionnée avec les modifications de %1</translation>
    </message>
</context>
<context>
    <name>satchel::NavigationCommands</name>
    <message>
        <source>Follow &amp;Link</source>
        <translation>&amp;Suivre le lien</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Précédent</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>S&amp;uivant</translation>
    </message>
    <message>
        <source>No program could open that link.</source>
        <translation>Aucun programme n’a pu ouvrir ce lien.</translation>
    </message>
    <message>
        <source>Open a file from outside Satchel?</source>
        <translation>Ouvrir un fichier extérieur à Satchel&#xa0;?</translation>
    </message>
    <message>
        <source>A file can be a program. Open it only if you trust this link: %1</source>
        <translation>Un fichier peut être un programme. Ne l’ouvrez que si ce lien est sûr&#xa0;: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Satchel opens only links to the web, to mail and to files.</source>
        <translation>Satchel n’ouvre que les liens vers le web, le courriel et les fichiers.</translation>
    </message>
    <message>
        <source>Show the Lin&amp;ked Note</source>
        <translation>&amp;Afficher la note liée</translation>
    </message>
    <message>
        <source>There is no note or file at “%1”.</source>
        <translation>Il n’y a ni note ni fichier à « %1 ».</translation>
    </message>
</context>
<context>
    <name>satchel::NewPassphrase</name>
    <message>
        <source>Pa&amp;ssphrase</source>
        <translation>&amp;Phrase secrète</translation>
    </message>
    <message>
        <source>&amp;Once more</source>
        <translation>&amp;Encore une fois</translation>
    </message>
    <message>
        <source>The two are not the same.</source>
        <translation>Les deux ne sont pas identiques.</translation>
    </message>
    <message>
        <source>At least %1 characters. Several unrelated words are best.</source>
        <translation>Au moins %1 caractères. Le mieux est d’utiliser plusieurs mots sans rapport.</translation>
    </message>
</context>
<context>
    <name>satchel::NoteBanner</name>
    <message>
        <source>This note was also changed on %1. Both versions are kept until you choose.</source>
        <translation>Cette note a aussi été modifiée sur %1. Les deux versions sont conservées jusqu’à votre choix.</translation>
    </message>
    <message>
        <source>another device</source>
        <translation>un autre appareil</translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation>Résoudre…</translation>
    </message>
    <message>
        <source>This note is safe here, but cannot be synced. %1</source>
        <translation>Cette note est en sécurité ici, mais ne peut pas être synchronisée. %1</translation>
    </message>
    <message>
        <source>Send Again</source>
        <translation>Renvoyer</translation>
    </message>
    <message>
        <source>This note is in the trash.</source>
        <translation>Cette note est dans la corbeille.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>This note was deleted on another device. Typing in it brings it back.</source>
        <translation>Cette note a été supprimée sur un autre appareil. Y écrire la fait revenir.</translation>
    </message>
    <message>
        <source>Your latest text is not saved yet; Satchel keeps it and keeps trying. %1</source>
        <translation>Votre dernier texte n’est pas encore enregistré&#xa0;; Satchel le conserve et continue d’essayer. %1</translation>
    </message>
    <message>
        <source>Copy Text</source>
        <translation>Copier le texte</translation>
    </message>
</context>
<context>
    <name>satchel::NoteCommands</name>
    <message>
        <source>&amp;New Note</source>
        <translation>&amp;Nouvelle note</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>&amp;Mettre à la corbeille</translation>
    </message>
    <message>
        <source>&amp;Restore from Trash</source>
        <translation>&amp;Restaurer depuis la corbeille</translation>
    </message>
    <message>
        <source>Restore &amp;All from Trash</source>
        <translation>Restaurer &amp;toute la corbeille</translation>
    </message>
    <message>
        <source>&amp;Empty Trash</source>
        <translation>&amp;Vider la corbeille</translation>
    </message>
    <message>
        <source>“%1” deleted.</source>
        <translation>Note «&#xa0;%1&#xa0;» supprimée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) deleted.</source>
        <translation>
            <numerusform>%Ln note supprimée.</numerusform>
            <numerusform>%Ln notes supprimées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase for Good…</source>
        <translation>Effacer définitivement…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) erased.</source>
        <translation>
            <numerusform>%Ln note effacée.</numerusform>
            <numerusform>%Ln notes effacées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erasing… %1%</source>
        <translation>Effacement… %1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln note(s) for good?</source>
        <translation>
            <numerusform>Effacer définitivement %Ln note&#xa0;?</numerusform>
            <numerusform>Effacer définitivement %Ln notes&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>The text, its history and its attachments go from all your devices, their backups and the remote. This cannot be undone.</source>
        <translation>Le texte, son historique et ses pièces jointes disparaissent de tous vos appareils, de leurs sauvegardes et du stockage distant. C’est irréversible.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>satchel::NoteEditor</name>
    <message>
        <source>Note text</source>
        <translation>Texte de la note</translation>
    </message>
    <message>
        <source>Start typing. Everything is saved as you go.</source>
        <translation>Commencez à écrire. Tout est enregistré au fur et à mesure.</translation>
    </message>
    <message>
        <source>Paste as Plain Te&amp;xt</source>
        <translation>Coller en texte &amp;brut</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Couper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Coll&amp;er</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
</context>
<context>
    <name>satchel::NoteListModel</name>
    <message>
        <source>New note</source>
        <translation>Nouvelle note</translation>
    </message>
    <message>
        <source>Merged with changes from another device</source>
        <translation>Fusionnée avec les modifications d’un autre appareil</translation>
    </message>
    <message>
        <source>Waiting to sync</source>
        <translation>En attente de synchronisation</translation>
    </message>
    <message>
        <source>Changed on two devices</source>
        <translation>Modifiée sur deux appareils</translation>
    </message>
    <message>
        <source>Cannot be synced</source>
        <translation>Synchronisation impossible</translation>
    </message>
    <message>
        <source>Locked note</source>
        <translation>Note verrouillée</translation>
    </message>
</context>
<context>
    <name>satchel::NoteListPane</name>
    <message>
        <source>Sort by</source>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nouvelle note</translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation>Tout restaurer</translation>
    </message>
    <message>
        <source>Empty Trash</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln sélectionnée</numerusform>
            <numerusform>%Ln sélectionnées</numerusform>
        </translation>
    </message>
    <message>
        <source>Search in all notes</source>
        <translation>Recherche dans toutes les notes</translation>
    </message>
    <message>
        <source>Nothing was found.
Try fewer or shorter words.</source>
        <translation>Aucun résultat.
Essayez des mots moins nombreux ou plus courts.</translation>
    </message>
    <message>
        <source>The trash is empty.
Notes that you delete wait here until you empty it.</source>
        <translation>La corbeille est vide.
Les notes supprimées y restent jusqu’à ce que vous la vidiez.</translation>
    </message>
    <message>
        <source>Nothing is pinned.
Drag a note here to keep it at the top of every list.</source>
        <translation>Rien n’est épinglé.
Faites glisser une note ici pour la garder en tête de chaque liste.</translation>
    </message>
    <message>
        <source>This notebook is empty.
Drag notes onto it, or press %1.</source>
        <translation>Ce carnet est vide.
Faites-y glisser des notes, ou appuyez sur %1.</translation>
    </message>
    <message>
        <source>No notes yet.
Start typing, or press %1.</source>
        <translation>Pas encore de notes.
Commencez à écrire, ou appuyez sur %1.</translation>
    </message>
    <message>
        <source>To bring in notes from another app, choose File &gt; Import.</source>
        <translation>Pour reprendre les notes d’une autre application, choisissez Fichier &gt; Importer.</translation>
    </message>
    <message>
        <source>Selecting all…</source>
        <translation>Sélection en cours…</translation>
    </message>
    <message>
        <source>Best Match</source>
        <translation>Pertinence</translation>
    </message>
</context>
<context>
    <name>satchel::NotePanes</name>
    <message>
        <source>New Tab</source>
        <translation>Nouvel onglet</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Fermer l’onglet</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Onglet suivant</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Onglet précédent</translation>
    </message>
    <message>
        <source>S&amp;plit</source>
        <translation>Di&amp;viser</translation>
    </message>
    <message>
        <source>Other Side of the Split</source>
        <translation>Autre côté de la division</translation>
    </message>
</context>
<context>
    <name>satchel::NoteTabs</name>
    <message>
        <source>New note</source>
        <translation>Nouvelle note</translation>
    </message>
</context>
<context>
    <name>satchel::NotebookConflictDialog</name>
    <message>
        <source>Resolve Conflicts</source>
        <translation>Résoudre les conflits</translation>
    </message>
    <message>
        <source>The notebook “%1” was renamed or moved on two devices</source>
        <translation>Le carnet «&#xa0;%1&#xa0;» a été renommé ou déplacé sur deux appareils</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>Cet appareil</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Choose one for all your devices. Its notes stay in it either way.</source>
        <translation>Choisissez une version pour tous vos appareils. Ses notes y restent dans les deux cas.</translation>
    </message>
    <message>
        <source>Use &amp;Mine</source>
        <translation>Garder la &amp;mienne</translation>
    </message>
    <message>
        <source>Use &amp;Theirs</source>
        <translation>Garder l’&amp;autre</translation>
    </message>
</context>
<context>
    <name>satchel::OutlinePane</name>
    <message>
        <source>Outline</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Links to this note</source>
        <translation>Liens vers cette note</translation>
    </message>
    <message>
        <source>Start a line with # to make a heading.</source>
        <translation>Commencez une ligne par # pour créer un titre.</translation>
    </message>
    <message>
        <source>None yet. Type [[ in another note to link here.</source>
        <translation>Aucun pour l’instant. Tapez [[ dans une autre note pour créer un lien vers celle-ci.</translation>
    </message>
    <message>
        <source>Mentions without a link</source>
        <translation>Mentions sans lien</translation>
    </message>
    <message>
        <source>Make It a Link</source>
        <translation>En faire un lien</translation>
    </message>
    <message>
        <source>Graph of the notes around this one</source>
        <translation>Graphe des notes autour de celle-ci</translation>
    </message>
    <message>
        <source>“%1” now links to this note.</source>
        <translation>« %1 » renvoie maintenant à cette note.</translation>
    </message>
</context>
<context>
    <name>satchel::PassphraseDialog</name>
    <message>
        <source>Turn On Encryption</source>
        <translation>Activer le chiffrement</translation>
    </message>
    <message>
        <source>Enter the Passphrase</source>
        <translation>Saisir la phrase secrète</translation>
    </message>
    <message>
        <source>Change the Passphrase</source>
        <translation>Changer la phrase secrète</translation>
    </message>
    <message>
        <source>Keep the key in a file that only I can read</source>
        <translation>Garder la clé dans un fichier lisible par moi seul</translation>
    </message>
    <message>
        <source>This library is encrypted. This device needs the passphrase only once.</source>
        <translation>Cette bibliothèque est chiffrée. Cet appareil n’a besoin de la phrase secrète qu’une seule fois.</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>&amp;Phrase secrète ou clé de récupération</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Notes and attachments will be encrypted before they leave this device, and the unencrypted copies replaced. Your other devices will ask for the passphrase. This cannot be turned off again.</source>
        <translation>Les notes et les pièces jointes seront chiffrées avant de quitter cet appareil, et les copies non chiffrées remplacées. Vos autres appareils demanderont la phrase secrète. Il ne sera plus possible de le désactiver.</translation>
    </message>
    <message>
        <source>New devices will need the new passphrase. Those that sync already go on as before, and the recovery key stays the same.</source>
        <translation>Les nouveaux appareils auront besoin de la nouvelle phrase secrète. Ceux qui synchronisent déjà continuent comme avant, et la clé de récupération reste la même.</translation>
    </message>
    <message>
        <source>Turn On</source>
        <translation>Activer</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Replace the Key</source>
        <translation>Remplacer la clé</translation>
    </message>
    <message>
        <source>All that is synced will be encrypted anew, and the old key, passphrase and recovery key will open none of it. Choose a new passphrase. Your other devices will ask for it, and keep what they have not sent yet.</source>
        <translation>Tout ce qui est synchronisé sera chiffré à nouveau, et les anciennes clé, phrase secrète et clé de récupération n’en ouvriront rien. Choisissez une nouvelle phrase secrète. Vos autres appareils la demanderont, et garderont ce qu’ils n’ont pas encore envoyé.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>satchel::PreviewCommands</name>
    <message>
        <source>&amp;Reading View</source>
        <translation>Mode &amp;lecture</translation>
    </message>
    <message>
        <source>Reading View &amp;Beside the Text</source>
        <translation>Mode lecture à &amp;côté du texte</translation>
    </message>
    <message>
        <source>Markdown Sour&amp;ce</source>
        <translation>&amp;Source Markdown</translation>
    </message>
    <message>
        <source>Reading view</source>
        <translation>Mode lecture</translation>
    </message>
</context>
<context>
    <name>satchel::PrintCommands</name>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>En&amp;registrer en PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>The note could not be printed. Check the printer.</source>
        <translation>La note n’a pas pu être imprimée. Vérifiez l’imprimante.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Mise en page…</translation>
    </message>
    <message>
        <source>Page Set&amp;up…</source>
        <translation>Mise en pa&amp;ge…</translation>
    </message>
</context>
<context>
    <name>satchel::ProgressBanner</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>satchel::ProxyDialog</name>
    <message>
        <source>Sign In to the Proxy</source>
        <translation>Se connecter au proxy</translation>
    </message>
    <message>
        <source>This network reaches the internet through %1. No other proxy is given this password.</source>
        <translation>Ce réseau accède à internet par %1. Aucun autre proxy ne reçoit ce mot de passe.</translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation>&amp;Nom d’utilisateur</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Mot de passe</translation>
    </message>
    <message>
        <source>Keep the sign-in in a file that only I can read</source>
        <translation>Garder la connexion dans un fichier lisible par moi seul</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
</context>
<context>
    <name>satchel::QuickOpen</name>
    <message>
        <source>&amp;Open Note…</source>
        <translation>&amp;Ouvrir une note…</translation>
    </message>
    <message>
        <source>Go to a note, a notebook or a tag</source>
        <translation>Aller à une note, un carnet ou une étiquette</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Carnet</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Saved search</source>
        <translation>Recherche enregistrée</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nouvelle note</translation>
    </message>
    <message>
        <source>Make a note with this title</source>
        <translation>Créer une note avec ce titre</translation>
    </message>
</context>
<context>
    <name>satchel::RecoveryKeyDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opier</translation>
    </message>
    <message>
        <source>Type it where Satchel asks for the passphrase. Anyone who has it can read the notes.</source>
        <translation>Saisissez-la là où Satchel demande la phrase secrète. Quiconque la détient peut lire les notes.</translation>
    </message>
    <message>
        <source>The key could not be printed.</source>
        <translation>La clé n’a pas pu être imprimée.</translation>
    </message>
    <message>
        <source>I have &amp;kept it in a safe place</source>
        <translation>Je l’ai mise en &amp;lieu sûr</translation>
    </message>
    <message>
        <source>Save it, print it or write it down first.</source>
        <translation>Enregistrez-la, imprimez-la ou notez-la d’abord.</translation>
    </message>
</context>
<context>
    <name>satchel::Refiler</name>
    <message>
        <source>The others were not changed. %1</source>
        <translation>Les autres n’ont pas été modifiées. %1</translation>
    </message>
    <message>
        <source>Changing the notes… %1%</source>
        <translation>Modification des notes… %1&#xa0;%</translation>
    </message>
    <message>
        <source>“%1” moved to the trash.</source>
        <translation>Note «&#xa0;%1&#xa0;» mise à la corbeille.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>%Ln note mise à la corbeille.</numerusform>
            <numerusform>%Ln notes mises à la corbeille.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” restored from the trash.</source>
        <translation>Note «&#xa0;%1&#xa0;» restaurée depuis la corbeille.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) restored.</source>
        <translation>
            <numerusform>%Ln note restaurée.</numerusform>
            <numerusform>%Ln notes restaurées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same words were edited since in %Ln note(s). The history has the earlier text.</source>
        <translation>
            <numerusform>Les mêmes mots ont été modifiés depuis dans %Ln note. L’historique contient le texte antérieur.</numerusform>
            <numerusform>Les mêmes mots ont été modifiés depuis dans %Ln notes. L’historique contient le texte antérieur.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::RemoteFields</name>
    <message>
        <source>&amp;Choose…</source>
        <translation>C&amp;hoisir…</translation>
    </message>
    <message>
        <source>Endp&amp;oint</source>
        <translation>&amp;Point de terminaison</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>&amp;Région</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Found on this computer</source>
        <translation>Trouvés sur cet ordinateur</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Choisir un dossier</translation>
    </message>
    <message>
        <source>This code signs you in, and needs no password.</source>
        <translation>Ce code vous connecte, sans mot de passe.</translation>
    </message>
    <message>
        <source>Or paste the code that Add a Device shows on one of your devices.</source>
        <translation>Ou collez le code qu’affiche «&#xa0;Ajouter un appareil&#xa0;» sur l’un de vos appareils.</translation>
    </message>
</context>
<context>
    <name>satchel::ReplaceDialog</name>
    <message>
        <source>Match case</source>
        <translation>Casse</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expression régulière</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace in All Notes</source>
        <translation>Remplacer dans toutes les notes</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Ce qui changerait</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found so far…</source>
        <translation>
            <numerusform>%Ln trouvée pour l’instant…</numerusform>
            <numerusform>%Ln trouvées pour l’instant…</numerusform>
        </translation>
    </message>
    <message>
        <source>Titles and notes in the trash are left as they are.</source>
        <translation>Les titres et les notes de la corbeille restent tels quels.</translation>
    </message>
    <message>
        <source>No note would change.</source>
        <translation>Aucune note ne changerait.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would change</source>
        <translation>
            <numerusform>%Ln note changerait</numerusform>
            <numerusform>%Ln notes changeraient</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln endroit</numerusform>
            <numerusform>%Ln endroits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ReportDialog</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Copy the report to read the rest.</source>
        <translation>Copiez le rapport pour lire la suite.</translation>
    </message>
    <message>
        <source>&amp;Copy Report</source>
        <translation>&amp;Copier le rapport</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Undo Import</source>
        <translation>&amp;Annuler l’import</translation>
    </message>
</context>
<context>
    <name>satchel::RestoreLibraryDialog</name>
    <message>
        <source>Goes back to how it was</source>
        <translation>Revient à son état d’alors</translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation>Revient</translation>
    </message>
    <message>
        <source>Goes to the trash</source>
        <translation>Va à la corbeille</translation>
    </message>
    <message>
        <source>Stays: it has a conflict</source>
        <translation>Reste&#xa0;: a un conflit</translation>
    </message>
    <message>
        <source>Stays: no version that old here</source>
        <translation>Reste&#xa0;: aucune version aussi ancienne</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Ce qui changerait</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>Restaurer la bibliothèque</translation>
    </message>
    <message>
        <source>Restore the library to a moment</source>
        <translation>Restaurer la bibliothèque à un instant</translation>
    </message>
    <message>
        <source>The moment to go back to</source>
        <translation>L’instant auquel revenir</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <extracomment>The format of a date and time that the user types</extracomment>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>10 &amp;Minutes Ago</source>
        <translation>&amp;Il y a 10 minutes</translation>
    </message>
    <message>
        <source>An &amp;Hour Ago</source>
        <translation>Il y a une &amp;heure</translation>
    </message>
    <message>
        <source>A &amp;Day Ago</source>
        <translation>Il &amp;y a un jour</translation>
    </message>
    <message>
        <source>A &amp;Week Ago</source>
        <translation>Il y a une &amp;semaine</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restauration</translation>
    </message>
    <message>
        <source>Looking for changes…</source>
        <translation>Recherche des modifications…</translation>
    </message>
    <message>
        <source>Notebook “%1”</source>
        <translation>Carnet «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nouvelle note</translation>
    </message>
    <message>
        <source>Nothing has changed since then. Choose an earlier moment.</source>
        <translation>Rien n’a changé depuis. Choisissez un instant antérieur.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s). Restoring syncs like any edit, and you can undo it.</source>
        <translation>
            <numerusform>%Ln modification. La restauration se synchronise comme toute modification et peut être annulée.</numerusform>
            <numerusform>%Ln modifications. La restauration se synchronise comme toute modification et peut être annulée.</numerusform>
        </translation>
    </message>
    <message>
        <source>After restoring</source>
        <translation>Après la restauration</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Left as it is: it is locked</source>
        <translation>Laissée telle quelle&#xa0;: elle est verrouillée</translation>
    </message>
</context>
<context>
    <name>satchel::ResultPane</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Carnet</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Use &amp;both</source>
        <translation>L&amp;es deux</translation>
    </message>
    <message>
        <source>Previous overlap</source>
        <translation>Chevauchement précédent</translation>
    </message>
    <message>
        <source>Next overlap</source>
        <translation>Chevauchement suivant</translation>
    </message>
    <message numerus="yes">
        <source>%Ln overlap(s) left</source>
        <translation>
            <numerusform>%Ln chevauchement restant</numerusform>
            <numerusform>%Ln chevauchements restants</numerusform>
        </translation>
    </message>
    <message>
        <source>As it was merged. You can edit it.</source>
        <translation>Tel que fusionné. Vous pouvez le modifier.</translation>
    </message>
    <message>
        <source>Ready to merge. You can edit it first.</source>
        <translation>Prêt à fusionner. Vous pouvez d’abord le modifier.</translation>
    </message>
    <message>
        <source>Use m&amp;ine: %1</source>
        <translation>La &amp;mienne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Use &amp;theirs: %1</source>
        <translation>L’a&amp;utre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Use m&amp;y order</source>
        <translation>Garder mo&amp;n ordre</translation>
    </message>
    <message>
        <source>Use &amp;their order</source>
        <translation>Garder l’au&amp;tre ordre</translation>
    </message>
</context>
<context>
    <name>satchel::SearchCommands</name>
    <message>
        <source>Save This Search…</source>
        <translation>Enregistrer cette recherche…</translation>
    </message>
    <message>
        <source>Replace in All Notes…</source>
        <translation>Remplacer dans toutes les notes…</translation>
    </message>
    <message>
        <source>Save Search</source>
        <translation>Enregistrer la recherche</translation>
    </message>
    <message numerus="yes">
        <source>Text was replaced in %Ln note(s).</source>
        <translation>
            <numerusform>Du texte a été remplacé dans %Ln note.</numerusform>
            <numerusform>Du texte a été remplacé dans %Ln notes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::SearchField</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Words, &quot;a phrase&quot;, -without, this OR that, /pattern/, [property:value]</source>
        <translation>Mots, &quot;une phrase&quot;, -sans, ceci OR cela, /motif/, [propriété:valeur]</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>Terminer la recherche</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found so far…</source>
        <translation>
            <numerusform>%Ln trouvée pour l’instant…</numerusform>
            <numerusform>%Ln trouvées pour l’instant…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped, with %Ln found.</source>
        <translation>
            <numerusform>Arrêtée, avec %Ln trouvée.</numerusform>
            <numerusform>Arrêtée, avec %Ln trouvées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has that. These have “%1”.</source>
        <translation>Rien ne contient cela. Celles-ci contiennent « %1 ».</translation>
    </message>
    <message>
        <source>More than %L1 notes</source>
        <translation>Plus de %L1 notes</translation>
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
    <message>
        <source>Same as the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>In the system&apos;s language</source>
        <translation>Dans la langue du système</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivée</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Same as the interface</source>
        <translation>Comme l’interface</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apparence</translation>
    </message>
    <message>
        <source>The language changes when Satchel next starts.</source>
        <translation>La langue changera au prochain démarrage de Satchel.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Note &amp;font</source>
        <translation>&amp;Police des notes</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>&amp;Taille du texte</translation>
    </message>
    <message>
        <source>S&amp;pelling</source>
        <translation>&amp;Orthographe</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>No other language</source>
        <translation>Aucune autre langue</translation>
    </message>
    <message>
        <source>Also &amp;check</source>
        <translation>&amp;Vérifier aussi</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln idle minute(s)</source>
        <translation>
            <numerusform>Après %Ln minute d’inactivité</numerusform>
            <numerusform>Après %Ln minutes d’inactivité</numerusform>
        </translation>
    </message>
    <message>
        <source>Shut loc&amp;ked notes</source>
        <translation>Refermer les notes &amp;verrouillées</translation>
    </message>
</context>
<context>
    <name>satchel::SharingCommands</name>
    <message>
        <source>Copy &amp;Link</source>
        <translation>Copier le &amp;lien</translation>
    </message>
    <message>
        <source>Copy Link for Other Apps</source>
        <translation>Copier le lien pour d’autres applications</translation>
    </message>
    <message>
        <source>Copy a Link to This &amp;Block</source>
        <translation>Copier &amp;un lien vers ce bloc</translation>
    </message>
    <message>
        <source>Copy as Rich Text</source>
        <translation>Copier en texte enrichi</translation>
    </message>
    <message>
        <source>Move the Selection to a New Note</source>
        <translation>Déplacer la sélection vers une nouvelle note</translation>
    </message>
    <message>
        <source>Put the caret in a heading, a paragraph or an item first.</source>
        <translation>Placez d’abord le curseur dans un titre, un paragraphe ou un élément de liste.</translation>
    </message>
    <message>
        <source>The note “%1” was made.</source>
        <translation>La note « %1 » a été créée.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>satchel::ShortcutSheet</name>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Modifier</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Ré&amp;initialiser</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Chercher une commande ou une touche</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Press the keys for “%1”, or Escape to leave it as it is.</source>
        <translation>Appuyez sur les touches pour «&#xa0;%1&#xa0;», ou sur Échap pour ne rien changer.</translation>
    </message>
    <message>
        <source>That key is needed for typing. Hold Ctrl or Alt with it, or use a function key.</source>
        <translation>Cette touche sert à écrire. Ajoutez-y Ctrl ou Alt, ou utilisez une touche de fonction.</translation>
    </message>
    <message>
        <source>“%1” had these keys, and has them no longer.</source>
        <translation>«&#xa0;%1&#xa0;» avait ces touches, et ne les a plus.</translation>
    </message>
</context>
<context>
    <name>satchel::SidePanes</name>
    <message>
        <source>Sidebar</source>
        <translation>Barre latérale</translation>
    </message>
    <message>
        <source>&amp;Outline and Links</source>
        <translation>&amp;Plan et liens</translation>
    </message>
    <message>
        <source>&amp;Focus Mode</source>
        <translation>&amp;Mode concentration</translation>
    </message>
</context>
<context>
    <name>satchel::Sidebar</name>
    <message>
        <source>All notes</source>
        <translation>Toutes les notes</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglées</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflits</translation>
    </message>
    <message>
        <source>Notebooks</source>
        <translation>Carnets</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>Corbeille</translation>
    </message>
    <message>
        <source>Sections, notebooks and tags</source>
        <translation>Sections, carnets et étiquettes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message>
        <source>Renamed or moved differently on another device</source>
        <translation>Renommé ou déplacé autrement sur un autre appareil</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>Searches</source>
        <translation>Recherches</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archives</translation>
    </message>
</context>
<context>
    <name>satchel::SignInDialog</name>
    <message>
        <source>I trust this network: use http anyway</source>
        <translation>Ce réseau est sûr&#xa0;: utiliser http quand même</translation>
    </message>
    <message>
        <source>The fingerprint is right: trust this certificate</source>
        <translation>L’empreinte est la bonne&#xa0;: approuver ce certificat</translation>
    </message>
    <message>
        <source>Copy all my notes to this account</source>
        <translation>Copier toutes mes notes dans ce compte</translation>
    </message>
    <message>
        <source>Keep the sign-in in a file that only I can read</source>
        <translation>Garder la connexion dans un fichier lisible par moi seul</translation>
    </message>
    <message>
        <source>Name of this &amp;device</source>
        <translation>Nom de &amp;cet appareil</translation>
    </message>
    <message>
        <source>Set Up Sync</source>
        <translation>Configurer la synchronisation</translation>
    </message>
    <message>
        <source>Join the two libraries for good</source>
        <translation>Réunir les deux bibliothèques définitivement</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Fetch attachments only &amp;when I open them</source>
        <translation>Ne récupérer les pièces &amp;jointes que si je les ouvre</translation>
    </message>
    <message>
        <source>The link is copied. Open it in a browser, and sign in.</source>
        <translation>Le lien est copié. Ouvrez-le dans un navigateur et connectez-vous.</translation>
    </message>
    <message>
        <source>Sign in to %1 in your browser, and grant access. Satchel then goes on by itself.</source>
        <translation>Connectez-vous à %1 dans votre navigateur et accordez l’accès. Satchel continuera de lui-même.</translation>
    </message>
    <message>
        <source>No browser could be opened to sign in to %1.</source>
        <translation>Aucun navigateur n’a pu être ouvert pour se connecter à %1.</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Move without these attachments</source>
        <translation>Changer de stockage sans ces pièces jointes</translation>
    </message>
</context>
<context>
    <name>satchel::Spelling</name>
    <message>
        <source>Add to My &amp;Words</source>
        <translation>&amp;Ajouter à mes mots</translation>
    </message>
</context>
<context>
    <name>satchel::TabStrip</name>
    <message>
        <source>Open notes</source>
        <translation>Notes ouvertes</translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>Fermer cet onglet</translation>
    </message>
</context>
<context>
    <name>satchel::TaskPane</name>
    <message>
        <source>ddd d MMM</source>
        <extracomment>The forms of a task&apos;s due date, in this year and in another.</extracomment>
        <translation>ddd d MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>No open tasks.
Start a line with - [ ] to make one, and add due:%1 for a date.</source>
        <translation>Aucune tâche à faire.
Commencez une ligne par - [ ] pour en créer une, et ajoutez due:%1 pour une date.</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Grouper par</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>Due Date</source>
        <translation>Échéance</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Carnet</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Aucun carnet</translation>
    </message>
    <message>
        <source>No tag</source>
        <translation>Sans étiquette</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Sans date</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>En retard</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Demain</translation>
    </message>
    <message>
        <source>Next 7 days</source>
        <translation>7 prochains jours</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>“%1” is done.</source>
        <translation>« %1 » est terminée.</translation>
    </message>
</context>
<context>
    <name>satchel::TitleEdit</name>
    <message>
        <source>Note title</source>
        <translation>Titre de la note</translation>
    </message>
    <message>
        <source>Listed by its first line, until you give it a title</source>
        <translation>Listée sous sa première ligne, tant qu’elle n’a pas de titre</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
</context>
<context>
    <name>satchel::Tray</name>
    <message>
        <source>&amp;Open Satchel</source>
        <translation>&amp;Ouvrir Satchel</translation>
    </message>
    <message>
        <source>Sync &amp;Now</source>
        <translation>&amp;Synchroniser maintenant</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Satchel: %1</source>
        <translation>Satchel&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not synced yet</source>
        <translation>
            <numerusform>%Ln modification pas encore synchronisée</numerusform>
            <numerusform>%Ln modifications pas encore synchronisées</numerusform>
        </translation>
    </message>
    <message>
        <source>Your notes are safe on this device. %1</source>
        <translation>Vos notes sont en sécurité sur cet appareil. %1</translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation>Satchel</translation>
    </message>
    <message>
        <source>Quick Note</source>
        <translation>Note rapide</translation>
    </message>
    <message>
        <source>Due now, in “%1”</source>
        <translation>À faire maintenant, dans « %1 »</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) due</source>
        <translation>
            <numerusform>%Ln tâche à échéance</numerusform>
            <numerusform>%Ln tâches à échéance</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ViewCommands</name>
    <message>
        <source>Last &amp;Changed</source>
        <translation>&amp;Date de modification</translation>
    </message>
    <message>
        <source>Last C&amp;reated</source>
        <translation>Date de &amp;création</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>&amp;Search All Notes</source>
        <translation>&amp;Rechercher dans toutes les notes</translation>
    </message>
    <message>
        <source>&amp;All Notes</source>
        <translation>&amp;Toutes les notes</translation>
    </message>
    <message>
        <source>&amp;Pinned Notes</source>
        <translation>&amp;Notes épinglées</translation>
    </message>
    <message>
        <source>&amp;Trash</source>
        <translation>&amp;Corbeille</translation>
    </message>
    <message>
        <source>Notes of Inner Notebooks Too</source>
        <translation>Aussi les notes des carnets intérieurs</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tâches</translation>
    </message>
</context>
<context>
    <name>satchel::WebPictures</name>
    <message numerus="yes">
        <source>%Ln pasted picture(s) stayed on the web.</source>
        <translation>
            <numerusform>%Ln image collée est restée sur le Web.</numerusform>
            <numerusform>%Ln images collées sont restées sur le Web.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save in the Note</source>
        <translation>Enregistrer dans la note</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) could not be fetched, and stayed on the web.</source>
        <translation>
            <numerusform>%Ln image n’a pas pu être téléchargée et reste sur le Web.</numerusform>
            <numerusform>%Ln images n’ont pas pu être téléchargées et restent sur le Web.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving %Ln picture(s)…</source>
        <translation>
            <numerusform>Enregistrement de %Ln image…</numerusform>
            <numerusform>Enregistrement de %Ln images…</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
</context>
<context>
    <name>satchel::WindowContext</name>
    <message>
        <source>New note</source>
        <translation>Nouvelle note</translation>
    </message>
</context>
</TS>
