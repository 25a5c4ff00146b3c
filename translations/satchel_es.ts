<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Third-party notices</source>
        <translation>Avisos de terceros</translation>
    </message>
    <message>
        <source>About Satchel</source>
        <translation>Acerca de Satchel</translation>
    </message>
    <message>
        <source>Show the &amp;Licences</source>
        <translation>Mostrar las &amp;licencias</translation>
    </message>
    <message>
        <source>Satchel %1</source>
        <translation>Satchel %1</translation>
    </message>
    <message>
        <source>What you typed is never lost. Free software under the MIT licence, built with Qt %1.</source>
        <translation>Lo que escribes nunca se pierde. Software libre con licencia MIT, creado con Qt %1.</translation>
    </message>
</context>
<context>
    <name>ConflictWords</name>
    <message>
        <source>&amp;Delete It</source>
        <translation>&amp;Eliminarla</translation>
    </message>
    <message>
        <source>On every device</source>
        <translation>En todos los dispositivos</translation>
    </message>
    <message>
        <source>To the trash, unedited</source>
        <translation>A la papelera, sin cambios</translation>
    </message>
    <message>
        <source>&amp;Keep the Note</source>
        <translation>Conservar la &amp;nota</translation>
    </message>
    <message>
        <source>With the changes</source>
        <translation>Con los cambios</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Conservar ambas</translation>
    </message>
    <message>
        <source>Undo, as separate notes</source>
        <translation>Deshacer, en dos notas</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Undo, keep only theirs</source>
        <translation>Deshacer, solo la otra</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Undo, keep only mine</source>
        <translation>Deshacer, solo la mía</translation>
    </message>
    <message>
        <source>Keep &amp;Merge</source>
        <translation>C&amp;onservar la fusión</translation>
    </message>
    <message>
        <source>Save the result</source>
        <translation>Guardar el resultado</translation>
    </message>
    <message>
        <source>This note</source>
        <translation>Esta nota</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 was deleted here, and changed on %2</source>
        <translation>%1 se eliminó aquí y se modificó en %2</translation>
    </message>
    <message>
        <source>%1 was changed here, and deleted on %2</source>
        <translation>%1 se modificó aquí y se eliminó en %2</translation>
    </message>
    <message>
        <source>%1 was merged with changes from %2</source>
        <translation>%1 se fusionó con los cambios de %2</translation>
    </message>
    <message>
        <source>%1 has two versions</source>
        <translation>%1 tiene dos versiones</translation>
    </message>
    <message>
        <source>As separate notes</source>
        <translation>En notas separadas</translation>
    </message>
    <message>
        <source>Drop mine, keep theirs</source>
        <translation>Conservar solo la otra</translation>
    </message>
    <message>
        <source>Mine replaces theirs</source>
        <translation>La mía sustituye a la otra</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionar</translation>
    </message>
    <message>
        <source>Both changed the same cell of a table.</source>
        <translation>Ambos cambiaron la misma celda de una tabla.</translation>
    </message>
    <message>
        <source>Both changed the cell in row “%1”, column “%2”.</source>
        <translation>Ambos cambiaron la celda de la fila «%1», columna «%2».</translation>
    </message>
    <message>
        <source>One deleted the row “%1”, and the other changed it.</source>
        <translation>Uno eliminó la fila «%1» y el otro la cambió.</translation>
    </message>
    <message>
        <source>One deleted a column of this table, and the other typed in it.</source>
        <translation>Uno eliminó una columna de esta tabla y el otro escribió en ella.</translation>
    </message>
    <message>
        <source>Both changed the property “%1”.</source>
        <translation>Ambos cambiaron la propiedad «%1».</translation>
    </message>
    <message>
        <source>Both moved the same text, to different places.</source>
        <translation>Ambos movieron el mismo texto a lugares distintos.</translation>
    </message>
    <message>
        <source>One moved this text, and the other deleted it.</source>
        <translation>Uno movió este texto y el otro lo eliminó.</translation>
    </message>
    <message>
        <source>Together, the changes would give %1 two meanings, or none.</source>
        <translation>Juntos, los cambios darían a %1 dos significados, o ninguno.</translation>
    </message>
    <message>
        <source>Together, the changes would put text under the wrong heading or item.</source>
        <translation>Juntos, los cambios pondrían texto bajo un encabezado o elemento equivocado.</translation>
    </message>
    <message>
        <source>Together, the changes would break a table, a formula or code, or draw text into one.</source>
        <translation>Juntos, los cambios romperían una tabla, una fórmula o código, o meterían texto en ellos.</translation>
    </message>
    <message>
        <source>Both changed the same words.</source>
        <translation>Ambos cambiaron las mismas palabras.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Waiting to arrive</source>
        <translation>Aún no ha llegado</translation>
    </message>
    <message>
        <source>%1 · Damaged, or too large to show</source>
        <translation>%1 · Dañada o demasiado grande</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Adjunto</translation>
    </message>
    <message>
        <source>%1 · Fetched when opened</source>
        <translation>%1 · Se descarga al abrirlo</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
</context>
<context>
    <name>LockAccess</name>
    <message>
        <source>Satchel recovery key for locked notes</source>
        <translation>Clave de recuperación de Satchel para las notas bloqueadas</translation>
    </message>
    <message>
        <source>Recovery Key for Locked Notes</source>
        <translation>Clave de recuperación de las notas bloqueadas</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Nota</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>&amp;Ordenar por</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Sync</source>
        <translation>&amp;Sincronizar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Impor&amp;t</source>
        <translation>I&amp;mportar</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Undo a Chan&amp;ge to Notes</source>
        <translation>Deshacer un ca&amp;mbio en las notas</translation>
    </message>
    <message>
        <source>Ins&amp;ert</source>
        <translation>I&amp;nsertar</translation>
    </message>
    <message>
        <source>T&amp;able</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>Pictu&amp;re</source>
        <translation>&amp;Imagen</translation>
    </message>
    <message>
        <source>Linked Folde&amp;r</source>
        <translation>Carp&amp;eta vinculada</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Plantillas</translation>
    </message>
    <message>
        <source>Group Tasks By</source>
        <translation>Agrupar las tareas por</translation>
    </message>
    <message>
        <source>Locked Notes</source>
        <translation>Notas bloqueadas</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>With http, anyone on the network can read your password and your notes. Use https if the server offers it.</source>
        <translation>Con http, cualquiera en la red puede leer tu contraseña y tus notas. Usa https si el servidor lo ofrece.</translation>
    </message>
    <message>
        <source>This profile is not signed in.</source>
        <translation>Este perfil no ha iniciado sesión.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) on this device have not reached the server.</source>
        <translation>
            <numerusform>%Ln cambio de este dispositivo no ha llegado al servidor.</numerusform>
            <numerusform>%Ln cambios de este dispositivo no han llegado al servidor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Signed out, but this device&apos;s token may still be valid. %1</source>
        <translation>Sesión cerrada, pero el token de este dispositivo puede seguir siendo válido. %1</translation>
    </message>
    <message>
        <source>This profile has no server yet.</source>
        <translation>Este perfil aún no tiene servidor.</translation>
    </message>
    <message>
        <source>Cannot use the sign-in file %1: %2. Check it, or sign in again.</source>
        <translation>No se puede usar el archivo de sesión %1: %2. Revísalo o vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>The system keychain is locked, or no longer holds this device&apos;s sign-in. Unlock it and try again, or sign in again.</source>
        <translation>El llavero del sistema está bloqueado o ya no guarda la sesión de este dispositivo. Desbloquéalo y reinténtalo, o vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>The system keychain did not answer. Unlock it, and try again.</source>
        <translation>El llavero del sistema no respondió. Desbloquéalo y reinténtalo.</translation>
    </message>
    <message>
        <source>That is not the address of a Satchel server. It should look like https://notes.example.com.</source>
        <translation>Esa no es la dirección de un servidor Satchel. Debería parecerse a https://notes.example.com.</translation>
    </message>
    <message>
        <source>Give the user name and password apart from the address.</source>
        <translation>Indica el usuario y la contraseña aparte de la dirección.</translation>
    </message>
    <message>
        <source>The settings cannot be saved to %1. Check that the disk has free space.</source>
        <translation>No se pueden guardar los ajustes en %1. Comprueba que queda espacio en el disco.</translation>
    </message>
    <message>
        <source>Sent %1.</source>
        <translation>Enviados: %1.</translation>
    </message>
    <message>
        <source>Received %1.</source>
        <translation>Recibidos: %1.</translation>
    </message>
    <message>
        <source>Rejected %1.</source>
        <translation>Rechazados: %1.</translation>
    </message>
    <message>
        <source>Nothing to do.</source>
        <translation>Nada que hacer.</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Interrumpido.</translation>
    </message>
    <message>
        <source>(%1 rounds, until %2)</source>
        <translation>(%1 rondas, hasta %2)</translation>
    </message>
    <message>
        <source>Pass --user NAME and --password-stdin, and give the password on standard input.</source>
        <translation>Indica --user NAME y --password-stdin, y pasa la contraseña por la entrada estándar.</translation>
    </message>
    <message>
        <source>--secrets takes “keychain” or “file”.</source>
        <translation>--secrets admite «keychain» o «file».</translation>
    </message>
    <message>
        <source>--trust-certificate takes a SHA-256 fingerprint of 64 hexadecimal digits.</source>
        <translation>--trust-certificate necesita una huella SHA-256 de 64 dígitos hexadecimales.</translation>
    </message>
    <message>
        <source>The server answers, and this device is signed in.</source>
        <translation>El servidor responde y este dispositivo tiene la sesión iniciada.</translation>
    </message>
    <message>
        <source>There is no attachment with the id “%1”.</source>
        <translation>No hay ningún adjunto con el id «%1».</translation>
    </message>
    <message>
        <source>The note “%1” has no conflict.</source>
        <translation>La nota «%1» no tiene ningún conflicto.</translation>
    </message>
    <message>
        <source>%1  %2 (also changed on %3)</source>
        <translation>%1  %2 (también modificada en %3)</translation>
    </message>
    <message>
        <source>Choose one of --mine, --theirs and --merged FILE.</source>
        <translation>Elige una opción entre --mine, --theirs y --merged FILE.</translation>
    </message>
    <message numerus="yes">
        <source>Both sides changed the same words in %Ln place(s).</source>
        <translation>
            <numerusform>Ambos lados cambiaron las mismas palabras en %Ln lugar.</numerusform>
            <numerusform>Ambos lados cambiaron las mismas palabras en %Ln lugares.</numerusform>
        </translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>(eliminada)</translation>
    </message>
    <message>
        <source>The text from %1 is too long.</source>
        <translation>El texto de %1 es demasiado largo.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>The text from %1 is not UTF-8. Convert it to UTF-8, and try again.</source>
        <translation>El texto de %1 no es UTF-8. Conviértelo a UTF-8 y reinténtalo.</translation>
    </message>
    <message>
        <source>“satchel-cli recover” sets it aside and restores the newest backup.</source>
        <translation>«satchel-cli recover» la aparta y restaura la copia de seguridad más reciente.</translation>
    </message>
    <message>
        <source>On a network that you trust, pass --allow-plain-http.</source>
        <translation>En una red de confianza, indica --allow-plain-http.</translation>
    </message>
    <message>
        <source>If so, sign in with --trust-certificate and that fingerprint.</source>
        <translation>Si es así, inicia sesión con --trust-certificate y esa huella.</translation>
    </message>
    <message>
        <source>Pass --copy-notes to do that, or use another --profile.</source>
        <translation>Indica --copy-notes para hacerlo, o usa otro --profile.</translation>
    </message>
    <message>
        <source>Run “sync” first, or pass --keep-unsent.</source>
        <translation>Ejecuta primero «sync» o indica --keep-unsent.</translation>
    </message>
    <message>
        <source>--profile needs the name of a folder.</source>
        <translation>--profile necesita el nombre de una carpeta.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>la entrada estándar</translation>
    </message>
    <message>
        <source>Without it, the first line serves as the title</source>
        <translation>Si falta, la primera línea sirve de título</translation>
    </message>
    <message>
        <source>May be given several times</source>
        <translation>Puede indicarse varias veces</translation>
    </message>
    <message>
        <source>List the trash instead</source>
        <translation>Listar la papelera en su lugar</translation>
    </message>
    <message>
        <source>At most so many notes; 50 unless told</source>
        <translation>Número máximo de notas; 50 por omisión</translation>
    </message>
    <message>
        <source>The user name on the server</source>
        <translation>El nombre de usuario en el servidor</translation>
    </message>
    <message>
        <source>Read the password as one line of standard input</source>
        <translation>Leer la contraseña como una línea de la entrada estándar</translation>
    </message>
    <message>
        <source>What other devices call this one</source>
        <translation>Cómo llaman a este los demás dispositivos</translation>
    </message>
    <message>
        <source>Allow http to another machine</source>
        <translation>Permitir http hacia otro equipo</translation>
    </message>
    <message>
        <source>Trust this one certificate for the server</source>
        <translation>Confiar solo en este certificado para el servidor</translation>
    </message>
    <message>
        <source>Keep running, and sync every change</source>
        <translation>Seguir en marcha y sincronizar cada cambio</translation>
    </message>
    <message>
        <source>Allow a change of account, which receives all the notes</source>
        <translation>Permitir cambiar a otra cuenta, que recibe todas las notas</translation>
    </message>
    <message>
        <source>Sign out although changes are waiting; they are kept</source>
        <translation>Cerrar sesión aunque haya cambios pendientes; se conservan</translation>
    </message>
    <message>
        <source>Keep this device&apos;s version</source>
        <translation>Conservar la versión de este dispositivo</translation>
    </message>
    <message>
        <source>Keep the other version</source>
        <translation>Conservar la otra versión</translation>
    </message>
    <message>
        <source>Take the body from a file</source>
        <translation>Tomar el texto de un archivo</translation>
    </message>
    <message>
        <source>Reads, writes and syncs Satchel&apos;s notes.</source>
        <translation>Lee, escribe y sincroniza las notas de Satchel.</translation>
    </message>
    <message>
        <source>Use the notes in this folder</source>
        <translation>Usar las notas de esta carpeta</translation>
    </message>
    <message>
        <source>Print one JSON value</source>
        <translation>Mostrar un valor JSON</translation>
    </message>
    <message>
        <source>Make a note from standard input, and print its id</source>
        <translation>Crear una nota con la entrada estándar y mostrar su id</translation>
    </message>
    <message>
        <source>Replace a note&apos;s body from standard input</source>
        <translation>Reemplazar el texto de una nota por la entrada estándar</translation>
    </message>
    <message>
        <source>Print a note&apos;s body</source>
        <translation>Mostrar el texto de una nota</translation>
    </message>
    <message>
        <source>List the notes, newest first</source>
        <translation>Listar las notas, las más recientes primero</translation>
    </message>
    <message>
        <source>Find notes, best first</source>
        <translation>Buscar notas, las mejores primero</translation>
    </message>
    <message>
        <source>Move a note to the trash</source>
        <translation>Mover una nota a la papelera</translation>
    </message>
    <message>
        <source>Take a note out of the trash</source>
        <translation>Sacar una nota de la papelera</translation>
    </message>
    <message>
        <source>Add a file to a note, and a link to it</source>
        <translation>Añadir a una nota un archivo y un enlace a él</translation>
    </message>
    <message>
        <source>Write an attachment to a file</source>
        <translation>Guardar un adjunto en un archivo</translation>
    </message>
    <message>
        <source>List a note&apos;s versions, newest first</source>
        <translation>Listar las versiones de una nota, las más recientes primero</translation>
    </message>
    <message>
        <source>Restore a version from the history</source>
        <translation>Restaurar una versión del historial</translation>
    </message>
    <message>
        <source>Sign out; the notes stay</source>
        <translation>Cerrar sesión; las notas se quedan</translation>
    </message>
    <message>
        <source>Check the connection, and name the fault</source>
        <translation>Comprobar la conexión e indicar el fallo</translation>
    </message>
    <message>
        <source>Send and receive changes now</source>
        <translation>Enviar y recibir los cambios ahora</translation>
    </message>
    <message>
        <source>Say how sync stands</source>
        <translation>Mostrar el estado de la sincronización</translation>
    </message>
    <message>
        <source>List the conflicts</source>
        <translation>Listar los conflictos</translation>
    </message>
    <message>
        <source>End a conflict or a rejection</source>
        <translation>Resolver un conflicto o un rechazo</translation>
    </message>
    <message>
        <source>Print the merge of two versions of a file</source>
        <translation>Mostrar la fusión de dos versiones de un archivo</translation>
    </message>
    <message>
        <source>Set a damaged database aside, and restore the newest backup</source>
        <translation>Apartar una base de datos dañada y restaurar la copia más reciente</translation>
    </message>
    <message>
        <source>--limit needs a whole number above 0.</source>
        <translation>--limit necesita un número entero mayor que 0.</translation>
    </message>
    <message>
        <source>Not syncing. Use “login” to sync this profile.</source>
        <translation>Sin sincronizar. Usa «login» para sincronizar este perfil.</translation>
    </message>
    <message>
        <source>Signed out. Use “login” to sign in again.</source>
        <translation>Sesión cerrada. Usa «login» para volver a iniciarla.</translation>
    </message>
    <message>
        <source>The sign-in cannot be read.</source>
        <translation>No se pueden leer los datos de la sesión.</translation>
    </message>
    <message>
        <source>Offline.</source>
        <translation>Sin conexión.</translation>
    </message>
    <message>
        <source>Sync failed.</source>
        <translation>Falló la sincronización.</translation>
    </message>
    <message>
        <source>There are conflicts. See “conflicts” and “resolve”.</source>
        <translation>Hay conflictos. Consulta «conflicts» y «resolve».</translation>
    </message>
    <message>
        <source>Some notes cannot be synced. Edit them, or see “resolve”.</source>
        <translation>Algunas notas no se pueden sincronizar. Edítalas o consulta «resolve».</translation>
    </message>
    <message>
        <source>Waiting to sync.</source>
        <translation>Pendiente de sincronizar.</translation>
    </message>
    <message>
        <source>Synced.</source>
        <translation>Sincronizado.</translation>
    </message>
    <message>
        <source>Waiting: %1, conflicts: %2, rejected: %3</source>
        <translation>Pendientes: %1, conflictos: %2, rechazados: %3</translation>
    </message>
    <message>
        <source>Attachments yet to arrive: %1</source>
        <translation>Adjuntos por llegar: %1</translation>
    </message>
    <message>
        <source>Work Offline is on, so only “sync” without --watch syncs.</source>
        <translation>«Trabajar sin conexión» está activado, así que solo sincroniza «sync» sin --watch.</translation>
    </message>
    <message>
        <source>Last error: %1</source>
        <translation>Último error: %1</translation>
    </message>
    <message>
        <source>Rejected: %1 “%2”: %3</source>
        <translation>Rechazada: %1 «%2»: %3</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>There was no sound backup, so the profile is empty.</source>
        <translation>No había ninguna copia en buen estado, así que el perfil está vacío.</translation>
    </message>
    <message>
        <source>The backup of %1 was restored.</source>
        <translation>Se restauró la copia de seguridad del %1.</translation>
    </message>
    <message>
        <source>The damaged database is kept in %1.</source>
        <translation>La base de datos dañada se conserva en %1.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>No existe el archivo %1.</translation>
    </message>
    <message>
        <source>%1 is a folder. Attach the files in it, or an archive of it.</source>
        <translation>%1 es una carpeta. Adjunta sus archivos o comprímela.</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 es demasiado grande.</translation>
    </message>
    <message>
        <source>This attachment is damaged on this device. If it was synced, Satchel fetches it again.</source>
        <translation>Este adjunto está dañado en este dispositivo. Si se sincronizó, Satchel lo volverá a descargar.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>The name of a tag or a notebook can hold at most 100 characters.</source>
        <translation>El nombre de una etiqueta o un cuaderno admite como máximo 100 caracteres.</translation>
    </message>
    <message>
        <source>There is no note with the id “%1”.</source>
        <translation>No hay ninguna nota con el id «%1».</translation>
    </message>
    <message>
        <source>A note can hold at most 16 MiB of text. Split it into several notes.</source>
        <translation>Una nota admite como máximo 16 MiB de texto. Divídela en varias notas.</translation>
    </message>
    <message>
        <source>A title can hold at most 1,000 characters.</source>
        <translation>Un título admite como máximo 1000 caracteres.</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1 (de %2)</translation>
    </message>
    <message>
        <source>Another device</source>
        <translation>Otro dispositivo</translation>
    </message>
    <message>
        <source>That version is not in the note&apos;s history.</source>
        <translation>Esa versión no está en el historial de la nota.</translation>
    </message>
    <message>
        <source>That version holds no text to restore.</source>
        <translation>Esa versión no tiene texto que restaurar.</translation>
    </message>
    <message>
        <source>This note has a conflict. Resolve that first.</source>
        <translation>Esta nota tiene un conflicto. Resuélvelo primero.</translation>
    </message>
    <message>
        <source>Notebooks can be nested at most 64 deep.</source>
        <translation>Los cuadernos pueden anidarse hasta 64 niveles.</translation>
    </message>
    <message>
        <source>A notebook cannot be moved into itself.</source>
        <translation>Un cuaderno no se puede mover dentro de sí mismo.</translation>
    </message>
    <message>
        <source>A notebook needs a name, and one without a slash.</source>
        <translation>Un cuaderno necesita un nombre, y sin barras.</translation>
    </message>
    <message>
        <source>That notebook no longer exists.</source>
        <translation>Ese cuaderno ya no existe.</translation>
    </message>
    <message>
        <source>Another Satchel process is using these notes. End it, and try again.</source>
        <translation>Otro proceso de Satchel está usando estas notas. Ciérralo y reinténtalo.</translation>
    </message>
    <message>
        <source>The database is not damaged, so nothing was changed.</source>
        <translation>La base de datos no está dañada, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>Today&apos;s backup failed.</source>
        <translation>Falló la copia de seguridad de hoy.</translation>
    </message>
    <message>
        <source>The history could not be thinned.</source>
        <translation>No se pudo aligerar el historial.</translation>
    </message>
    <message>
        <source>Unused attachments could not be removed.</source>
        <translation>No se pudieron eliminar los adjuntos sin usar.</translation>
    </message>
    <message>
        <source>Starting at login cannot be changed, because %1 cannot be written.</source>
        <translation>No se puede cambiar el inicio automático porque no se puede escribir %1.</translation>
    </message>
    <message>
        <source>The server keeps answering that this device&apos;s changes are out of date. A proxy may be altering the requests.</source>
        <translation>El servidor sigue respondiendo que los cambios de este dispositivo están desactualizados. Puede que un proxy altere las peticiones.</translation>
    </message>
    <message>
        <source>An attachment on this device is damaged, so it was not sent. Attach the file again.</source>
        <translation>Un adjunto de este dispositivo está dañado y no se envió. Vuelve a adjuntar el archivo.</translation>
    </message>
    <message>
        <source>An attachment arrived damaged. Satchel will fetch it again.</source>
        <translation>Un adjunto llegó dañado. Satchel lo volverá a descargar.</translation>
    </message>
    <message>
        <source>There is no server named %1. Check the address and your connection.</source>
        <translation>No hay ningún servidor llamado %1. Comprueba la dirección y tu conexión.</translation>
    </message>
    <message>
        <source>Nothing answers at %1. Check the address, and that the server is running.</source>
        <translation>Nada responde en %1. Comprueba la dirección y que el servidor esté en marcha.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check your connection.</source>
        <translation>%1 no respondió a tiempo. Comprueba tu conexión.</translation>
    </message>
    <message>
        <source>%1 closed the connection before it had answered.</source>
        <translation>%1 cerró la conexión antes de responder.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made. Check its certificate, and that it serves https. (%2)</source>
        <translation>No se pudo establecer una conexión segura con %1. Comprueba su certificado y que ofrezca https. (%2)</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check your connection. (%2)</source>
        <translation>No se puede contactar con %1. Comprueba tu conexión. (%2)</translation>
    </message>
    <message>
        <source>The certificate of %1 is not the one that you trusted (%2).</source>
        <translation>El certificado de %1 no es aquel en el que confiaste (%2).</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be verified (%2).</source>
        <translation>No se puede verificar el certificado de %1 (%2).</translation>
    </message>
    <message>
        <source>Nothing was sent. Trust it only if whoever runs the server confirms this SHA-256 fingerprint:
%1</source>
        <translation>No se envió nada. Confía en él solo si quien administra el servidor confirma esta huella SHA-256:
%1</translation>
    </message>
    <message>
        <source>The server&apos;s reply was incomplete, or not a Satchel server&apos;s.</source>
        <translation>La respuesta estaba incompleta o no era de un servidor Satchel.</translation>
    </message>
    <message>
        <source>The server has signed this device out. Sign in again.</source>
        <translation>El servidor cerró la sesión de este dispositivo. Vuelve a iniciarla.</translation>
    </message>
    <message>
        <source>The server has lost changes that it had confirmed.</source>
        <translation>El servidor ha perdido cambios que había confirmado.</translation>
    </message>
    <message>
        <source>The server answered %1: %2</source>
        <translation>El servidor respondió %1: %2</translation>
    </message>
    <message>
        <source>The request was redirected (%1). Sign in to the network if it asks for that, or check the server&apos;s address.</source>
        <translation>La petición fue redirigida (%1). Identifícate en la red si lo pide, o comprueba la dirección del servidor.</translation>
    </message>
    <message>
        <source>The server, or a proxy on the way, answered with error %1.</source>
        <translation>El servidor, o un proxy intermedio, respondió con el error %1.</translation>
    </message>
    <message>
        <source>A web page answered instead of the Satchel server (%1). Sign in to the network if it asks for that, or check the server&apos;s address.</source>
        <translation>Respondió una página web en lugar del servidor Satchel (%1). Identifícate en la red si lo pide, o comprueba la dirección del servidor.</translation>
    </message>
    <message>
        <source>It is larger than the server, or a proxy on the way, accepts.</source>
        <translation>Es más grande de lo que acepta el servidor o un proxy intermedio.</translation>
    </message>
    <message>
        <source>Attachments travel in parts of 1 MB, which the server, or a proxy on the way, refuses.</source>
        <translation>Los adjuntos viajan en partes de 1 MB, que el servidor o un proxy intermedio rechaza.</translation>
    </message>
    <message>
        <source>A web page answers at this address, not a Satchel server. If the network has a login page, sign in there with a browser; otherwise check the address.</source>
        <translation>En esta dirección responde una página web, no un servidor Satchel. Si la red tiene una página de acceso, identifícate en ella con un navegador; si no, comprueba la dirección.</translation>
    </message>
    <message>
        <source>Something answers at this address, but it is not a Satchel server. Check the address, with its port and path.</source>
        <translation>Algo responde en esta dirección, pero no es un servidor Satchel. Comprueba la dirección, con su puerto y su ruta.</translation>
    </message>
    <message>
        <source>The user name or password is wrong. Check both, or ask whoever runs the server to reset the password.</source>
        <translation>El usuario o la contraseña son incorrectos. Comprueba ambos, o pide a quien administra el servidor que restablezca la contraseña.</translation>
    </message>
    <message>
        <source>The server&apos;s reply held no token. Check the address.</source>
        <translation>La respuesta del servidor no incluía ningún token. Comprueba la dirección.</translation>
    </message>
    <message>
        <source>The server answers, but this device is not signed in.</source>
        <translation>El servidor responde, pero este dispositivo no ha iniciado sesión.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>An attachment can hold at most 200 MiB.</source>
        <translation>Un adjunto admite como máximo 200 MiB.</translation>
    </message>
    <message>
        <source>The server&apos;s version cannot be read, so there is nothing to go back to.</source>
        <translation>No se puede leer la versión del servidor, así que no hay nada a lo que volver.</translation>
    </message>
    <message>
        <source>The version on the server cannot be read. It may be damaged, encrypted, or from a newer Satchel.</source>
        <translation>No se puede leer la versión del servidor. Puede estar dañada, cifrada o ser de un Satchel más reciente.</translation>
    </message>
    <message>
        <source>Sending your edit again would replace it on every device.</source>
        <translation>Si vuelves a enviar tu cambio, la reemplazará en todos los dispositivos.</translation>
    </message>
    <message>
        <source>The database is damaged: the text of %1 cannot be read. Restore the profile from a backup.</source>
        <translation>La base de datos está dañada: no se puede leer el texto de %1. Restaura el perfil desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>Usage: %1 [options] COMMAND</source>
        <translation>Uso: %1 [opciones] ORDEN</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Print this help, or the version</source>
        <translation>Mostrar esta ayuda o la versión</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Órdenes:</translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation>Consulta %1 --help.</translation>
    </message>
    <message>
        <source>“%1” has no option --%2.</source>
        <translation>«%1» no tiene la opción --%2.</translation>
    </message>
    <message>
        <source>“%1” takes no arguments.</source>
        <translation>«%1» no admite argumentos.</translation>
    </message>
    <message>
        <source>Expected: %1 %2</source>
        <translation>Se esperaba: %1 %2</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>No se indicó ninguna orden.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>No existe la orden «%1».</translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation>No se puede escribir la salida: %1</translation>
    </message>
    <message>
        <source>Give the password on standard input, as one line of UTF-8 of 1 to 1024 bytes.</source>
        <translation>Pasa la contraseña por la entrada estándar, en una línea UTF-8 de 1 a 1024 bytes.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check that the drive is connected and that you have permission to write there, or choose another folder.</source>
        <translation>No se puede escribir en %1. Comprueba que la unidad está conectada y que tienes permiso de escritura, o elige otra carpeta.</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database, and was left as it is. Choose another folder.</source>
        <translation>%1 es la base de datos de otro programa y se dejó intacta. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>The database %1 is damaged, and was left as it is. Restore it from a backup.</source>
        <translation>La base de datos %1 está dañada y se dejó intacta. Restáurala desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>The database %1 belongs to a newer version of Satchel, and was left as it is. Update Satchel to use it.</source>
        <translation>La base de datos %1 es de una versión más reciente de Satchel y se dejó intacta. Actualiza Satchel para usarla.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space.</source>
        <translation>El disco que contiene %1 está lleno. Libera espacio.</translation>
    </message>
    <message>
        <source>The disk that holds %1 reported an error. Check that it is connected and has free space.</source>
        <translation>El disco que contiene %1 dio un error. Comprueba que está conectado y tiene espacio libre.</translation>
    </message>
    <message>
        <source>Another program is keeping %1 locked. Close it, or try again.</source>
        <translation>Otro programa mantiene bloqueado %1. Ciérralo o reinténtalo.</translation>
    </message>
    <message>
        <source>The database %1 failed: %2</source>
        <translation>Falló la base de datos %1: %2</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder. Choose a folder.</source>
        <translation>%1 es un archivo, no una carpeta. Elige una carpeta.</translation>
    </message>
    <message>
        <source>No route to the server.</source>
        <translation>No hay ruta al servidor.</translation>
    </message>
    <message>
        <source>A login page is in the way.</source>
        <translation>Se interpone una página de acceso.</translation>
    </message>
    <message>
        <source>Untrusted certificate.</source>
        <translation>Certificado no fiable.</translation>
    </message>
    <message>
        <source>Not a Satchel server.</source>
        <translation>No es un servidor Satchel.</translation>
    </message>
    <message>
        <source>Signed out.</source>
        <translation>Sesión cerrada.</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln change(s) waiting</source>
        <translation>
            <numerusform>%1 · %Ln cambio pendiente</numerusform>
            <numerusform>%1 · %Ln cambios pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Synced just now</source>
        <translation>Recién sincronizado</translation>
    </message>
    <message numerus="yes">
        <source>Synced %Ln minute(s) ago</source>
        <translation>
            <numerusform>Sincronizado hace %Ln minuto</numerusform>
            <numerusform>Sincronizado hace %Ln minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Last synced: %1</source>
        <translation>Última sincronización: %1</translation>
    </message>
    <message>
        <source>Working offline</source>
        <translation>Modo sin conexión</translation>
    </message>
    <message>
        <source>Paused while metered</source>
        <translation>En pausa: conexión medida</translation>
    </message>
    <message>
        <source>Sign in to sync</source>
        <translation>Accede para sincronizar</translation>
    </message>
    <message>
        <source>Keychain unavailable</source>
        <translation>Llavero no disponible</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Cannot sync</source>
        <translation>No se puede sincronizar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) to resolve</source>
        <translation>
            <numerusform>%Ln conflicto por resolver</numerusform>
            <numerusform>%Ln conflictos por resolver</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) cannot be synced</source>
        <translation>
            <numerusform>%Ln nota no se puede sincronizar</numerusform>
            <numerusform>%Ln notas no se pueden sincronizar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) not synced yet</source>
        <translation>
            <numerusform>%Ln adjunto sin sincronizar</numerusform>
            <numerusform>%Ln adjuntos sin sincronizar</numerusform>
        </translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>Sincronizando…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) waiting</source>
        <translation>
            <numerusform>%Ln cambio pendiente</numerusform>
            <numerusform>%Ln cambios pendientes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) to arrive</source>
        <translation>
            <numerusform>%Ln adjunto por llegar</numerusform>
            <numerusform>%Ln adjuntos por llegar</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Your notes are saved on this device.</source>
        <translation>Tus notas se guardan en este dispositivo.</translation>
    </message>
    <message>
        <source>Pasted data %1</source>
        <translation>Datos pegados %1</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Imagen %1</translation>
    </message>
    <message>
        <source>The pasted picture cannot be read.</source>
        <translation>No se puede leer la imagen pegada.</translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation>Satchel</translation>
    </message>
    <message>
        <source>Notes that are never lost.</source>
        <translation>Notas que nunca se pierden.</translation>
    </message>
    <message>
        <source>Use the notes in this folder.</source>
        <translation>Usar las notas de esta carpeta.</translation>
    </message>
    <message>
        <source>Sync without opening the window.</source>
        <translation>Sincronizar sin abrir la ventana.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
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
        <translation>Hoy</translation>
    </message>
    <message>
        <source>There is no notebook “%1”.</source>
        <translation>No existe el cuaderno «%1».</translation>
    </message>
    <message>
        <source>“satchel-cli undo-import %1” takes it back.</source>
        <translation>«satchel-cli undo-import %1» lo deshace.</translation>
    </message>
    <message>
        <source>No note is left of an import with the id “%1”.</source>
        <translation>No queda ninguna nota de una importación con el id «%1».</translation>
    </message>
    <message>
        <source>export needs the name of a folder.</source>
        <translation>export necesita el nombre de una carpeta.</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is.</source>
        <translation>%1 ya existe y se dejó intacto.</translation>
    </message>
    <message>
        <source>Import a file, an archive or a folder</source>
        <translation>Importar un archivo, un archivo comprimido o una carpeta</translation>
    </message>
    <message>
        <source>Remove the notes of an import, unless they were changed</source>
        <translation>Quitar las notas de una importación, salvo las modificadas</translation>
    </message>
    <message>
        <source>Write the notes as Markdown files</source>
        <translation>Guardar las notas como archivos Markdown</translation>
    </message>
    <message>
        <source>Write one note as Markdown, or as HTML if the name ends in .html</source>
        <translation>Guardar una nota como Markdown, o como HTML si el nombre acaba en .html</translation>
    </message>
    <message>
        <source>The archive expands past the limit: 50 times its size or 256 MiB, whichever is more, and at most 32 GiB in a million files. If you trust it, unpack it and import the folder.</source>
        <translation>Al descomprimirse, el archivo supera el límite: 50 veces su tamaño o 256 MiB, lo que sea mayor, y como máximo 32 GiB en un millón de archivos. Si confías en él, descomprímelo e importa la carpeta.</translation>
    </message>
    <message>
        <source>The archive needs a password. Unpack it, and import the folder.</source>
        <translation>El archivo comprimido necesita una contraseña. Descomprímelo e importa la carpeta.</translation>
    </message>
    <message>
        <source>The archive is cut short or damaged (%1). Export or download it again.</source>
        <translation>El archivo comprimido está incompleto o dañado (%1). Vuelve a exportarlo o descargarlo.</translation>
    </message>
    <message>
        <source>The date “%1” could have its day or its month first. Write it as year-month-day.</source>
        <translation>En la fecha «%1» podría ir primero el día o el mes. Escríbela como año-mes-día.</translation>
    </message>
    <message>
        <source>“%1” is not a date that Satchel can read. Write it as year-month-day.</source>
        <translation>«%1» no es una fecha que Satchel pueda leer. Escríbela como año-mes-día.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>El archivo está incompleto.</translation>
    </message>
    <message>
        <source>It is not an export from Evernote.</source>
        <translation>No es una exportación de Evernote.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>The file is cut short, so notes may be missing. Export it again.</source>
        <translation>El archivo está incompleto, así que pueden faltar notas. Vuelve a exportarlo.</translation>
    </message>
    <message>
        <source>The export lacks the content of “%1”.</source>
        <translation>A la exportación le falta el contenido de «%1».</translation>
    </message>
    <message>
        <source>A part of it is encrypted, and was kept so. To read it here, decrypt it in Evernote and export again.</source>
        <translation>Una parte está cifrada y se conservó así. Para leerla aquí, descífrala en Evernote y vuelve a exportar.</translation>
    </message>
    <message>
        <source>Its markup is damaged, and it was recovered as far as it could be.</source>
        <translation>Su marcado está dañado y se recuperó hasta donde fue posible.</translation>
    </message>
    <message>
        <source>It holds no notes.</source>
        <translation>No contiene notas.</translation>
    </message>
    <message>
        <source>It links to a note as “%1”, and no note has that title yet. The link was %2</source>
        <translation>Enlaza a una nota como «%1», y aún ninguna nota tiene ese título. El enlace era %2</translation>
    </message>
    <message>
        <source>An archive within a folder or another archive has to be imported by itself.</source>
        <translation>Un archivo comprimido dentro de una carpeta o de otro debe importarse por separado.</translation>
    </message>
    <message>
        <source>It is not a note, and no note links to it.</source>
        <translation>No es una nota, y ninguna nota lo enlaza.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>No existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>The name “%1” was cut to 100 characters.</source>
        <translation>El nombre «%1» se acortó a 100 caracteres.</translation>
    </message>
    <message>
        <source>The title was cut to 1,000 characters. All of it stands at the top of the note.</source>
        <translation>El título se acortó a 1000 caracteres. Está completo al principio de la nota.</translation>
    </message>
    <message>
        <source>It is still encrypted. Let Joplin decrypt it, and export again.</source>
        <translation>Sigue cifrada. Deja que Joplin la descifre y vuelve a exportar.</translation>
    </message>
    <message>
        <source>It links to “%1”, which is not in the import.</source>
        <translation>Enlaza a «%1», que no está en la importación.</translation>
    </message>
    <message>
        <source>A JSON file can hold at most 256 MiB.</source>
        <translation>Un archivo JSON admite como máximo 256 MiB.</translation>
    </message>
    <message>
        <source>Its JSON is cut short or damaged (%1).</source>
        <translation>Su JSON está incompleto o dañado (%1).</translation>
    </message>
    <message>
        <source>The link to “%1” is written in a form that cannot lead to a note.</source>
        <translation>El enlace a «%1» está escrito de una forma que no puede llevar a una nota.</translation>
    </message>
    <message>
        <source>It is a link to another file, or no ordinary file, so it was not followed.</source>
        <translation>Es un enlace a otro archivo, o no es un archivo normal, así que no se siguió.</translation>
    </message>
    <message>
        <source>It cannot be read: %1</source>
        <translation>No se puede leer: %1</translation>
    </message>
    <message>
        <source>The folder cannot be read. Check its permissions.</source>
        <translation>No se puede leer la carpeta. Comprueba sus permisos.</translation>
    </message>
    <message>
        <source>Its path leads out of the archive.</source>
        <translation>Su ruta sale del archivo comprimido.</translation>
    </message>
    <message>
        <source>Hidden folders are left out. Import it by itself if it holds notes.</source>
        <translation>Las carpetas ocultas se omiten. Impórtala por separado si contiene notas.</translation>
    </message>
    <message numerus="yes">
        <source>There were %Ln problem(s).</source>
        <translation>
            <numerusform>Hubo %Ln problema.</numerusform>
            <numerusform>Hubo %Ln problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln note(s).</source>
        <translation>
            <numerusform>Se importó %Ln nota.</numerusform>
            <numerusform>Se importaron %Ln notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln note(s) that you have already.</source>
        <translation>
            <numerusform>Se omitió %Ln nota que ya tienes.</numerusform>
            <numerusform>Se omitieron %Ln notas que ya tienes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln note(s) that could not be read.</source>
        <translation>
            <numerusform>Se omitió %Ln nota que no se pudo leer.</numerusform>
            <numerusform>Se omitieron %Ln notas que no se pudieron leer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln imported note(s).</source>
        <translation>
            <numerusform>Se quitó %Ln nota importada.</numerusform>
            <numerusform>Se quitaron %Ln notas importadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln note(s) that you have changed since.</source>
        <translation>
            <numerusform>Se conservó %Ln nota que has modificado después.</numerusform>
            <numerusform>Se conservaron %Ln notas que has modificado después.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln note(s).</source>
        <translation>
            <numerusform>Se exportó %Ln nota.</numerusform>
            <numerusform>Se exportaron %Ln notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This library is not encrypted.</source>
        <translation>Esta biblioteca no está cifrada.</translation>
    </message>
    <message>
        <source>Encryption protects what is synced. Set up sync first.</source>
        <translation>El cifrado protege lo que se sincroniza. Configura primero la sincronización.</translation>
    </message>
    <message>
        <source>The sync settings changed meanwhile. Try again.</source>
        <translation>Los ajustes de sincronización han cambiado mientras tanto. Vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Encryption is on already.</source>
        <translation>El cifrado ya está activado.</translation>
    </message>
    <message>
        <source>That is not the address of a WebDAV folder. It should look like https://cloud.example.com.</source>
        <translation>Esa no es la dirección de una carpeta WebDAV. Debe ser como https://cloud.example.com.</translation>
    </message>
    <message>
        <source>That is not the whole path of a folder. It should look like %1.</source>
        <translation>Esa no es la ruta completa de una carpeta. Debe ser como %1.</translation>
    </message>
    <message>
        <source>The notes on this device belong to %1. Signing in to another account copies all of them to it, with any changes that are still waiting.</source>
        <translation>Las notas de este dispositivo pertenecen a %1. Al iniciar sesión en otra cuenta se copian todas en ella, con los cambios que sigan pendientes.</translation>
    </message>
    <message>
        <source>The library&apos;s key cannot be read. If it is lost, enter the passphrase again.</source>
        <translation>No se puede leer la clave de la biblioteca. Si se ha perdido, vuelve a escribir la frase de contraseña.</translation>
    </message>
    <message>
        <source>This library is encrypted. Run “encryption unlock --password-stdin” to sync.</source>
        <translation>Esta biblioteca está cifrada. Ejecuta «encryption unlock --password-stdin» para sincronizar.</translation>
    </message>
    <message>
        <source>Pass --password-stdin, and give the passphrase on standard input.</source>
        <translation>Indica --password-stdin y da la frase de contraseña por la entrada estándar.</translation>
    </message>
    <message>
        <source>Keep this recovery key in a safe place. Without it or the passphrase, nobody can read what is synced.</source>
        <translation>Guarda esta clave de recuperación en un lugar seguro. Sin ella o sin la frase de contraseña, nadie puede leer lo sincronizado.</translation>
    </message>
    <message>
        <source>Done on this device, but not everything is synced yet. %1</source>
        <translation>Hecho en este dispositivo, pero aún no está todo sincronizado. %1</translation>
    </message>
    <message>
        <source>Or pass --secrets file, to keep secrets in a file that only you can read.</source>
        <translation>O indica --secrets file para guardar los secretos en un archivo que solo tú puedas leer.</translation>
    </message>
    <message>
        <source>Choose another folder, or pass --copy-notes to join the two for good.</source>
        <translation>Elige otra carpeta, o indica --copy-notes para unir las dos para siempre.</translation>
    </message>
    <message>
        <source>For Nextcloud or WebDAV, begin the address with davs://.</source>
        <translation>Para Nextcloud o WebDAV, empieza la dirección por davs://.</translation>
    </message>
    <message>
        <source>Keep secrets in the “keychain” (the default) or a “file”</source>
        <translation>Guardar los secretos en el llavero («keychain», por defecto) o en un archivo («file»)</translation>
    </message>
    <message>
        <source>Encrypt all that is synced, and print the recovery key</source>
        <translation>Cifrar todo lo que se sincroniza y mostrar la clave de recuperación</translation>
    </message>
    <message>
        <source>Give this device the passphrase, or the recovery key</source>
        <translation>Dar a este dispositivo la frase de contraseña o la clave de recuperación</translation>
    </message>
    <message>
        <source>Set a new passphrase</source>
        <translation>Establecer una nueva frase de contraseña</translation>
    </message>
    <message>
        <source>Print the recovery key</source>
        <translation>Mostrar la clave de recuperación</translation>
    </message>
    <message>
        <source>Some changes have not arrived.</source>
        <translation>Algunos cambios no han llegado.</translation>
    </message>
    <message>
        <source>Account: %1</source>
        <translation>Cuenta: %1</translation>
    </message>
    <message>
        <source>Encryption is off.</source>
        <translation>El cifrado está desactivado.</translation>
    </message>
    <message>
        <source>End-to-end encryption is on.</source>
        <translation>El cifrado de extremo a extremo está activado.</translation>
    </message>
    <message>
        <source>That is neither this library&apos;s passphrase nor its recovery key.</source>
        <translation>Esa no es la frase de contraseña ni la clave de recuperación de esta biblioteca.</translation>
    </message>
    <message>
        <source>The passphrase is empty.</source>
        <translation>La frase de contraseña está vacía.</translation>
    </message>
    <message>
        <source>The library&apos;s key file is missing or damaged. Sync another of your devices, which sends it again, or use the recovery key.</source>
        <translation>El archivo de clave de la biblioteca falta o está dañado. Sincroniza otro de tus dispositivos, que lo enviará de nuevo, o usa la clave de recuperación.</translation>
    </message>
    <message>
        <source>The library&apos;s key file is damaged. Use the recovery key.</source>
        <translation>El archivo de clave de la biblioteca está dañado. Usa la clave de recuperación.</translation>
    </message>
    <message>
        <source>There is not enough memory to hash the password.</source>
        <translation>No hay memoria suficiente para procesar la contraseña.</translation>
    </message>
    <message>
        <source>A key file on the remote had been altered. Satchel refused it, and sent its own copy.</source>
        <translation>Un archivo de clave del destino había sido alterado. Satchel lo rechazó y envió su propia copia.</translation>
    </message>
    <message>
        <source>This library is encrypted. Enter its passphrase to sync.</source>
        <translation>Esta biblioteca está cifrada. Escribe su frase de contraseña para sincronizar.</translation>
    </message>
    <message>
        <source>The remote does not keep the library&apos;s key files.</source>
        <translation>El destino no conserva los archivos de clave de la biblioteca.</translation>
    </message>
    <message>
        <source>Old files could not be cleared away.</source>
        <translation>No se pudieron retirar los archivos antiguos.</translation>
    </message>
    <message>
        <source>The server holds an unencrypted version of %1, which Satchel refused.</source>
        <translation>El servidor tiene una versión sin cifrar de %1, que Satchel rechazó.</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 is under a key that this library does not have, so Satchel refused it.</source>
        <translation>La versión de %1 del servidor usa una clave que esta biblioteca no tiene, así que Satchel la rechazó.</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 was altered, or swapped for another, so Satchel refused it.</source>
        <translation>La versión de %1 del servidor fue alterada o cambiada por otra, así que Satchel la rechazó.</translation>
    </message>
    <message>
        <source>The remote had lost changes, or held older data than this device has seen. Satchel keeps the newer versions, and sends them again.</source>
        <translation>El destino había perdido cambios o tenía datos más antiguos que los que vio este dispositivo. Satchel conserva las versiones más recientes y las envía de nuevo.</translation>
    </message>
    <message>
        <source>An attachment on the remote was altered, or swapped for another, so Satchel refused it.</source>
        <translation>Un adjunto del destino fue alterado o cambiado por otro, así que Satchel lo rechazó.</translation>
    </message>
    <message>
        <source>The file %1 was altered, so Satchel refused it.</source>
        <translation>El archivo %1 fue alterado, así que Satchel lo rechazó.</translation>
    </message>
    <message>
        <source>The file %1 is under a key that this device does not have.</source>
        <translation>El archivo %1 usa una clave que este dispositivo no tiene.</translation>
    </message>
    <message>
        <source>The file %1 is not encrypted, so Satchel refused it. If another of your devices wrote it, enter the passphrase there.</source>
        <translation>El archivo %1 no está cifrado, así que Satchel lo rechazó. Si lo escribió otro de tus dispositivos, escribe allí la frase de contraseña.</translation>
    </message>
    <message>
        <source>The file %1 is damaged, or has not arrived whole yet. A device that holds what was in it will send that again.</source>
        <translation>El archivo %1 está dañado o aún no ha llegado entero. Un dispositivo que tenga su contenido lo enviará de nuevo.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read. It may be from a newer Satchel.</source>
        <translation>No se puede leer el archivo %1. Puede ser de un Satchel más reciente.</translation>
    </message>
    <message>
        <source>The file %1 could not be fetched.</source>
        <translation>No se pudo obtener el archivo %1.</translation>
    </message>
    <message numerus="yes">
        <source>Changes to %Ln note(s) wait for an earlier file to arrive.</source>
        <translation>
            <numerusform>Los cambios de %Ln nota esperan a que llegue un archivo anterior.</numerusform>
            <numerusform>Los cambios de %Ln notas esperan a que llegue un archivo anterior.</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 is missing. If it is on a drive or a share, connect that.</source>
        <translation>Falta la carpeta %1. Si está en una unidad o un recurso compartido, conéctalo.</translation>
    </message>
    <message>
        <source>%1 holds another Satchel library than this device&apos;s. Nothing was changed on either side.</source>
        <translation>%1 contiene una biblioteca de Satchel distinta de la de este dispositivo. No se ha cambiado nada en ningún lado.</translation>
    </message>
    <message>
        <source>%1 does not give back a file as it was written.</source>
        <translation>%1 no devuelve un archivo tal como se escribió.</translation>
    </message>
    <message>
        <source>The server does not accept this user name and password. With two-factor sign-in, use an app password.</source>
        <translation>El servidor no acepta este nombre de usuario y contraseña. Con verificación en dos pasos, usa una contraseña de aplicación.</translation>
    </message>
    <message>
        <source>%1 is read-only for this user (%2).</source>
        <translation>%1 es de solo lectura para este usuario (%2).</translation>
    </message>
    <message>
        <source>This user may not read %1.</source>
        <translation>Este usuario no puede leer %1.</translation>
    </message>
    <message>
        <source>%1 cannot be made, since the folder above it is missing.</source>
        <translation>No se puede crear %1, porque falta la carpeta superior.</translation>
    </message>
    <message>
        <source>The server could not write to %1 (500). It may be full or read-only.</source>
        <translation>El servidor no pudo escribir en %1 (500). Puede estar lleno o ser de solo lectura.</translation>
    </message>
    <message>
        <source>What answers at %1 is not WebDAV (%2). Check the address, or sign in to the network if it asks for that.</source>
        <translation>Lo que responde en %1 no es WebDAV (%2). Comprueba la dirección, o inicia sesión en la red si lo pide.</translation>
    </message>
    <message>
        <source>Passphrase needed</source>
        <translation>Falta la frase de contraseña</translation>
    </message>
    <message>
        <source>Some changes have not arrived</source>
        <translation>Algunos cambios no han llegado</translation>
    </message>
    <message>
        <source>%1 was empty, so Satchel is sending everything again. If a drive belongs there, connect it. If the folder was moved, set up sync again.</source>
        <translation>%1 estaba vacía, así que Satchel lo envía todo de nuevo. Si ahí va una unidad, conéctala. Si la carpeta se movió, configura de nuevo la sincronización.</translation>
    </message>
    <message>
        <source>%1 holds the notes of a second library too. Satchel has joined the two.</source>
        <translation>%1 contiene también las notas de una segunda biblioteca. Satchel ha unido las dos.</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>este dispositivo</translation>
    </message>
    <message>
        <source>Name the device by the id that “devices” lists.</source>
        <translation>Indica el dispositivo con el id que muestra «devices».</translation>
    </message>
    <message>
        <source>List the devices that are signed in to the server</source>
        <translation>Listar los dispositivos con sesión iniciada en el servidor</translation>
    </message>
    <message>
        <source>Sign out another device</source>
        <translation>Cerrar la sesión de otro dispositivo</translation>
    </message>
    <message>
        <source>Only a Satchel server keeps a list of devices.</source>
        <translation>Solo un servidor Satchel lleva una lista de dispositivos.</translation>
    </message>
    <message numerus="yes">
        <source>Too many sign-ins have failed. Try again in %Ln minute(s).</source>
        <translation>
            <numerusform>Han fallado demasiados inicios de sesión. Inténtalo de nuevo en %Ln minuto.</numerusform>
            <numerusform>Han fallado demasiados inicios de sesión. Inténtalo de nuevo en %Ln minutos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That device is not signed in.</source>
        <translation>Ese dispositivo no tiene la sesión iniciada.</translation>
    </message>
    <message>
        <source>Your space on the server is used up. Delete notes and empty the trash, or ask whoever runs the server for more.</source>
        <translation>Tu espacio en el servidor se ha agotado. Elimina notas y vacía la papelera, o pide más a quien administra el servidor.</translation>
    </message>
    <message>
        <source>The server&apos;s disk is full. Tell whoever runs the server.</source>
        <translation>El disco del servidor está lleno. Avisa a quien administra el servidor.</translation>
    </message>
    <message numerus="yes">
        <source>Syncing · %Ln change(s) received</source>
        <translation>
            <numerusform>Sincronizando · %Ln cambio recibido</numerusform>
            <numerusform>Sincronizando · %Ln cambios recibidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Syncing · %Ln change(s) to send</source>
        <translation>
            <numerusform>Sincronizando · %Ln cambio por enviar</numerusform>
            <numerusform>Sincronizando · %Ln cambios por enviar</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a day and a time</comment>
        <translation>%1 a las %2</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer or shorter words.</source>
        <translation>No hay coincidencias. Prueba con menos palabras o más cortas.</translation>
    </message>
    <message>
        <source>%1 is inside the profile, where Satchel keeps this device&apos;s own notes. Choose a folder outside it.</source>
        <translation>%1 está dentro del perfil, donde Satchel guarda las notas de este dispositivo. Elige una carpeta fuera de él.</translation>
    </message>
    <message>
        <source>The attachment “%1” could not be sent. %2</source>
        <translation>No se pudo enviar el adjunto «%1». %2</translation>
    </message>
    <message>
        <source>The attachment “%1” could not be fetched. %2</source>
        <translation>No se pudo obtener el adjunto «%1». %2</translation>
    </message>
    <message>
        <source>The attachment “%1” is waiting to be sent.</source>
        <translation>El adjunto «%1» está pendiente de envío.</translation>
    </message>
    <message>
        <source>The attachment “%1” is not whole on the remote yet. A device that has it has to send it.</source>
        <translation>El adjunto «%1» aún no está completo en el destino. Debe enviarlo un dispositivo que lo tenga.</translation>
    </message>
    <message>
        <source>The attachment “%1” is waiting to be fetched.</source>
        <translation>El adjunto «%1» está pendiente de descarga.</translation>
    </message>
    <message>
        <source>%1 needs the name of a folder.</source>
        <translation>%1 necesita el nombre de una carpeta.</translation>
    </message>
    <message>
        <source>There is no backup with the number %1 in %2.</source>
        <translation>No hay ninguna copia con el número %1 en %2.</translation>
    </message>
    <message>
        <source>%1  The notebook “%2” is “%3” on %4</source>
        <translation>%1  El cuaderno «%2» es «%3» en %4</translation>
    </message>
    <message>
        <source>Add this tag; may be given several times</source>
        <translation>Añadir esta etiqueta; puede indicarse varias veces</translation>
    </message>
    <message>
        <source>Remove this tag; may be given several times</source>
        <translation>Quitar esta etiqueta; puede indicarse varias veces</translation>
    </message>
    <message>
        <source>Pin the note</source>
        <translation>Fijar la nota</translation>
    </message>
    <message>
        <source>Unpin the note</source>
        <translation>Desfijar la nota</translation>
    </message>
    <message>
        <source>Also restore the notebook, tags and pin</source>
        <translation>Restaurar también el cuaderno, las etiquetas y la fijación</translation>
    </message>
    <message>
        <source>Send everything again to a folder that was wiped</source>
        <translation>Volver a enviar todo a una carpeta que se vació</translation>
    </message>
    <message>
        <source>Also back up to this folder every day from now on</source>
        <translation>Copiar también a diario en esta carpeta desde ahora</translation>
    </message>
    <message>
        <source>The folder that holds the backups</source>
        <translation>La carpeta que contiene las copias</translation>
    </message>
    <message>
        <source>Restore this backup, and not the newest</source>
        <translation>Restaurar esta copia y no la más reciente</translation>
    </message>
    <message>
        <source>Change a note&apos;s title, notebook, tags or pin</source>
        <translation>Cambiar el título, el cuaderno, las etiquetas o la fijación de una nota</translation>
    </message>
    <message>
        <source>List the links from a note, and to it</source>
        <translation>Listar los enlaces desde una nota y hacia ella</translation>
    </message>
    <message>
        <source>List the notebooks</source>
        <translation>Listar los cuadernos</translation>
    </message>
    <message>
        <source>Rename or move a notebook</source>
        <translation>Renombrar o mover un cuaderno</translation>
    </message>
    <message>
        <source>Back up the notes, history and attachments to a folder</source>
        <translation>Copiar las notas, el historial y los adjuntos en una carpeta</translation>
    </message>
    <message>
        <source>List the backups, newest first</source>
        <translation>Listar las copias, la más reciente primero</translation>
    </message>
    <message>
        <source>Stop the daily backups to a folder</source>
        <translation>Detener las copias diarias en una carpeta</translation>
    </message>
    <message>
        <source>Choose one of --pin and --unpin.</source>
        <translation>Elige una opción entre --pin y --unpin.</translation>
    </message>
    <message>
        <source>no such note</source>
        <translation>no existe la nota</translation>
    </message>
    <message>
        <source>If it was wiped, “sync --resend” sends everything again.</source>
        <translation>Si se vació, «sync --resend» lo envía todo de nuevo.</translation>
    </message>
    <message>
        <source>This notebook is empty, and its path is too long for a folder.</source>
        <translation>Este cuaderno está vacío y su ruta es demasiado larga para una carpeta.</translation>
    </message>
    <message>
        <source>The backup file %1 is damaged or missing.</source>
        <translation>El archivo de copia %1 está dañado o falta.</translation>
    </message>
    <message>
        <source>The backup %1 was made by a newer version of Satchel. Update Satchel to use it.</source>
        <translation>La copia %1 se hizo con una versión más reciente de Satchel. Actualiza Satchel para usarla.</translation>
    </message>
    <message>
        <source>%1 is damaged. Choose the folder for backups again.</source>
        <translation>%1 está dañado. Vuelve a elegir la carpeta de las copias de seguridad.</translation>
    </message>
    <message>
        <source>There is no backup in %1.</source>
        <translation>No hay ninguna copia en %1.</translation>
    </message>
    <message>
        <source>There is no sound backup, so nothing was changed.</source>
        <translation>No hay ninguna copia en buen estado, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>The notes as they were until now are kept in %1. To go back to them, restore from that folder.</source>
        <translation>El estado anterior de las notas se conserva en %1. Para volver a él, restaura desde esa carpeta.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) that the backup does not know were kept. The note “%1” lists any that sync does not bring back.</source>
        <translation>
            <numerusform>Se conservó %Ln adjunto que la copia no conoce. La nota «%1» lo incluye si la sincronización no lo devuelve.</numerusform>
            <numerusform>Se conservaron %Ln adjuntos que la copia no conoce. La nota «%1» incluye los que la sincronización no devuelva.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sign in again to sync.</source>
        <translation>Vuelve a acceder para sincronizar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) could not be restored, because their files in %1 are damaged or missing.</source>
        <translation>
            <numerusform>No se pudo restaurar %Ln adjunto, porque su archivo en %1 está dañado o falta.</numerusform>
            <numerusform>No se pudieron restaurar %Ln adjuntos, porque sus archivos en %1 están dañados o faltan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in %1 were damaged or missing, so earlier backups there may be incomplete.</source>
        <translation>
            <numerusform>%Ln archivo de %1 estaba dañado o faltaba, así que las copias anteriores pueden estar incompletas.</numerusform>
            <numerusform>%Ln archivos de %1 estaban dañados o faltaban, así que las copias anteriores pueden estar incompletas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk did not keep what was written.</source>
        <translation>El disco no conservó lo que se escribió.</translation>
    </message>
    <message>
        <source>The backup was cancelled.</source>
        <translation>Se canceló la copia.</translation>
    </message>
    <message>
        <source>Recovered file %1</source>
        <translation>Archivo recuperado %1</translation>
    </message>
    <message>
        <source>No note in the backup that was restored uses these files. Keep what you need, and then delete this note.</source>
        <translation>Ninguna nota de la copia restaurada usa estos archivos. Guarda lo que necesites y luego elimina esta nota.</translation>
    </message>
    <message>
        <source>Recovered attachments</source>
        <translation>Adjuntos recuperados</translation>
    </message>
    <message>
        <source>Another backup is being made in %1. Try again later.</source>
        <translation>Se está haciendo otra copia en %1. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>%1 is inside the profile, and would be lost with it. Choose another folder.</source>
        <translation>%1 está dentro del perfil y se perdería con él. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing. Connect its disk, or choose another folder.</source>
        <translation>Falta la carpeta de copias %1. Conecta su disco o elige otra carpeta.</translation>
    </message>
    <message numerus="yes">
        <source>Backed up %Ln note(s) to %1, and verified the backup.</source>
        <translation>
            <numerusform>Se copió %Ln nota en %1 y se verificó la copia.</numerusform>
            <numerusform>Se copiaron %Ln notas en %1 y se verificó la copia.</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 no longer holds the library. If it is on a drive or a share, connect that.</source>
        <translation>La carpeta %1 ya no contiene la biblioteca. Si está en una unidad o un recurso compartido, conéctalo.</translation>
    </message>
    <message>
        <source>Some files in %1 are only in the cloud. Have iCloud, or the program that syncs the folder, download all of it.</source>
        <translation>Algunos archivos de %1 solo están en la nube. Haz que iCloud, o el programa que sincroniza la carpeta, la descargue entera.</translation>
    </message>
    <message>
        <source>The list of files at %1 continues on another server, to which Satchel does not send your password.</source>
        <translation>La lista de archivos de %1 continúa en otro servidor, al que Satchel no envía tu contraseña.</translation>
    </message>
    <message>
        <source>The list of files at %1 never ends.</source>
        <translation>La lista de archivos de %1 no termina nunca.</translation>
    </message>
    <message>
        <source>The server is too old for a note with so many versions. Ask whoever runs it to update it, and then send the note again.</source>
        <translation>El servidor es demasiado antiguo para una nota con tantas versiones. Pida a quien lo administra que lo actualice y vuelva a enviar la nota.</translation>
    </message>
    <message>
        <source>A part of it was damaged on the server. A device that has the file will send that again.</source>
        <translation>Una parte estaba dañada en el servidor. Un dispositivo que tenga el archivo la enviará de nuevo.</translation>
    </message>
    <message>
        <source>The database %1 is damaged: it is empty or gone. Restore it from a backup.</source>
        <translation>La base de datos %1 está dañada: está vacía o falta. Restáurala desde una copia.</translation>
    </message>
    <message>
        <source>To begin anew, add --anew.</source>
        <translation>Para empezar de nuevo, añade --anew.</translation>
    </message>
    <message>
        <source>Begin anew in a folder whose earlier backups are gone</source>
        <translation>Empezar de nuevo en una carpeta cuyas copias anteriores ya no están</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing, and may hold a newer backup. Connect its disk, and restore from that folder.</source>
        <translation>Falta la carpeta de copias %1, y puede que tenga una copia más reciente. Conecta su disco y restaura desde esa carpeta.</translation>
    </message>
    <message>
        <source>It was made on %1, from the profile %2.</source>
        <translation>Se hizo en %1, a partir del perfil %2.</translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>Se hizo en %1.</translation>
    </message>
    <message>
        <source>Backups are not encrypted, so none is made in %1, which is part of the folder that these notes sync with. Choose another folder.</source>
        <translation>Las copias no están cifradas, así que no se hace ninguna en %1, que forma parte de la carpeta con la que se sincronizan estas notas. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>Move the earlier backups, in %1, out of it.</source>
        <translation>Saca de ella las copias anteriores, que están en %1.</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing, or its backups are gone. Connect its disk. If the folder was emptied or the disk is new, begin anew there.</source>
        <translation>Falta la carpeta de copias %1, o sus copias ya no están. Conecta su disco. Si la carpeta se vació o el disco es nuevo, empieza de nuevo allí.</translation>
    </message>
    <message>
        <source>Merged: %1</source>
        <translation>Fusionada: %1</translation>
    </message>
    <message>
        <source>%1 merged two versions</source>
        <translation>%1 fusionó dos versiones</translation>
    </message>
    <message>
        <source>%1 kept its version</source>
        <translation>%1 conservó su versión</translation>
    </message>
    <message>
        <source>%1 discarded its version</source>
        <translation>%1 descartó su versión</translation>
    </message>
    <message>
        <source>%1 restored a version</source>
        <translation>%1 restauró una versión</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>C&amp;arpeta</translation>
    </message>
    <message>
        <source>Choose a folder that Dropbox, iCloud or Syncthing carries to your other devices, or one on a drive or a share.</source>
        <translation>Elige una carpeta que Dropbox, iCloud o Syncthing lleve a tus otros dispositivos, o una de una unidad o un recurso compartido.</translation>
    </message>
    <message>
        <source>Folder p&amp;ath</source>
        <translation>R&amp;uta de la carpeta</translation>
    </message>
    <message>
        <source>&amp;Nextcloud or WebDAV</source>
        <translation>Nextcloud o &amp;WebDAV</translation>
    </message>
    <message>
        <source>Server &amp;address</source>
        <translation>&amp;Dirección del servidor</translation>
    </message>
    <message>
        <source>Satchel ser&amp;ver</source>
        <translation>Ser&amp;vidor Satchel</translation>
    </message>
    <message>
        <source>The notes on this device and those in your account will be kept together, on all your devices.</source>
        <translation>Las notas de este dispositivo y las de tu cuenta estarán juntas, en todos tus dispositivos.</translation>
    </message>
    <message>
        <source>This formula is too large to typeset.</source>
        <translation>Esta fórmula es demasiado grande para componerla.</translation>
    </message>
    <message>
        <source>“satchel-cli conflicts” lists what waits for you.</source>
        <translation>«satchel-cli conflicts» muestra lo que tienes pendiente.</translation>
    </message>
    <message>
        <source>Nothing was changed. “satchel-cli folder sync --write-missing” writes the files again, “--trash-missing” moves their notes to the trash, and “folder unlink” ends the link.</source>
        <translation>No se ha cambiado nada. «satchel-cli folder sync --write-missing» vuelve a escribir los archivos, «--trash-missing» mueve sus notas a la papelera y «folder unlink» quita el vínculo.</translation>
    </message>
    <message>
        <source>folder link needs the name of a folder.</source>
        <translation>folder link necesita el nombre de una carpeta.</translation>
    </message>
    <message>
        <source>Choose one of --trash-missing and --write-missing.</source>
        <translation>Elige --trash-missing o --write-missing, no ambas.</translation>
    </message>
    <message>
        <source>Name the encoding with --encoding, such as cp850, gbk or windows-1252.</source>
        <translation>Indica la codificación con --encoding, por ejemplo cp850, gbk o windows-1252.</translation>
    </message>
    <message numerus="yes">
        <source>Moved the properties of %Ln note(s) to the top.</source>
        <translation>
            <numerusform>Se movieron al principio las propiedades de %Ln nota.</numerusform>
            <numerusform>Se movieron al principio las propiedades de %Ln notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such as Work/Plans; “new”, “edit” and “import” make it if it is missing</source>
        <translation>Por ejemplo Trabajo/Planes; «new», «edit» e «import» lo crean si no existe</translation>
    </message>
    <message>
        <source>Say what would be imported, and change nothing</source>
        <translation>Decir qué se importaría, sin cambiar nada</translation>
    </message>
    <message>
        <source>Take the titles of Markdown files from their first headings</source>
        <translation>Tomar los títulos de los archivos Markdown de su primer encabezado</translation>
    </message>
    <message>
        <source>Of names and texts that are not Unicode, such as cp850 or gbk</source>
        <translation>De los nombres y textos que no son Unicode, como cp850 o gbk</translation>
    </message>
    <message>
        <source>Move the notes of all missing files to the trash</source>
        <translation>Mover a la papelera las notas de todos los archivos que faltan</translation>
    </message>
    <message>
        <source>Write all missing files again</source>
        <translation>Volver a escribir todos los archivos que faltan</translation>
    </message>
    <message>
        <source>Move the properties that an earlier import put below notes to their tops</source>
        <translation>Mover al principio las propiedades que una importación anterior puso al final de las notas</translation>
    </message>
    <message>
        <source>Keep the notes and a folder of Markdown files equal</source>
        <translation>Mantener iguales las notas y una carpeta de archivos Markdown</translation>
    </message>
    <message>
        <source>Read and write the changes of the linked folder now</source>
        <translation>Leer y escribir ahora los cambios de la carpeta vinculada</translation>
    </message>
    <message>
        <source>End that; the notes and the files stay</source>
        <translation>Dejar de hacerlo; las notas y los archivos se conservan</translation>
    </message>
    <message>
        <source>Another program is writing it. Satchel waits until that is done.</source>
        <translation>Otro programa lo está escribiendo. Satchel espera a que termine.</translation>
    </message>
    <message>
        <source>“%1” is a link or a file, so nothing is written into it.</source>
        <translation>«%1» es un enlace o un archivo, así que no se escribe nada dentro.</translation>
    </message>
    <message>
        <source>The text is cut short, or is not UTF-8 or UTF-16 with a byte order mark. It is left as it is until it is saved as UTF-8.</source>
        <translation>El texto está cortado, o no es UTF-8 ni UTF-16 con marca de orden de bytes. Se deja como está hasta que se guarde como UTF-8.</translation>
    </message>
    <message>
        <source>This copy holds nothing that the note has not had. It can be deleted.</source>
        <translation>Esta copia no contiene nada que la nota no haya tenido. Se puede eliminar.</translation>
    </message>
    <message>
        <source>This copy was made by a service that syncs the folder. Rename it, and it becomes a note.</source>
        <translation>Esta copia la hizo un servicio que sincroniza la carpeta. Cámbiale el nombre y se convertirá en una nota.</translation>
    </message>
    <message>
        <source>Its name is not UTF-8. Rename it, and it becomes a note.</source>
        <translation>Su nombre no es UTF-8. Cámbiale el nombre y se convertirá en una nota.</translation>
    </message>
    <message>
        <source>This folder holds Satchel&apos;s profile, or lies in it. Choose another folder.</source>
        <translation>Esta carpeta contiene el perfil de Satchel o está dentro de él. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>Satchel syncs through this folder, or through one around or in it. Link another folder, or sync through another.</source>
        <translation>Satchel sincroniza a través de esta carpeta, o de una que la contiene o está dentro de ella. Vincula otra carpeta o sincroniza a través de otra.</translation>
    </message>
    <message>
        <source>Another Satchel is still at work on the linked folder.</source>
        <translation>Otro Satchel sigue trabajando en la carpeta vinculada.</translation>
    </message>
    <message>
        <source>Git is changing the folder. Satchel waits until that is done.</source>
        <translation>Git está cambiando la carpeta. Satchel espera a que termine.</translation>
    </message>
    <message>
        <source>No folder is linked.</source>
        <translation>No hay ninguna carpeta vinculada.</translation>
    </message>
    <message>
        <source>%1 is linked already. Unlink it first.</source>
        <translation>%1 ya está vinculada. Desvincúlala primero.</translation>
    </message>
    <message>
        <source>%1 (file)</source>
        <translation>%1 (archivo)</translation>
    </message>
    <message>
        <source>Satchel does not know this format. It imports Markdown, text and HTML files, TextBundles, and the exports of Bear, Evernote, Google Keep, Joplin, Logseq, Notion, Simplenote and Standard Notes.</source>
        <translation>Satchel no conoce este formato. Importa archivos Markdown, de texto y HTML, TextBundles y las exportaciones de Bear, Evernote, Google Keep, Joplin, Logseq, Notion, Simplenote y Standard Notes.</translation>
    </message>
    <message>
        <source>Satchel does not know this format, which is that of %1. Export the notes as Markdown or HTML, and import those.</source>
        <translation>Satchel no conoce este formato, que es el de %1. Exporta las notas como Markdown o HTML e impórtalas así.</translation>
    </message>
    <message>
        <source>Satchel does not know this encoding. It knows these, among others: %1</source>
        <translation>Satchel no conoce esta codificación. Conoce estas, entre otras: %1</translation>
    </message>
    <message>
        <source>Its name is not UTF-8, so it was left out. Give the encoding that it is in, and import again.</source>
        <translation>Su nombre no es UTF-8, así que se omitió. Indica su codificación y vuelve a importar.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, or UTF-16 with a byte order mark. Give the encoding that it is in, and import it again.</source>
        <translation>El texto no es UTF-8 ni UTF-16 con marca de orden de bytes. Indica su codificación y vuelve a importarlo.</translation>
    </message>
    <message>
        <source>It was changed in the same place here and in the export. Both versions are kept, under Conflicts.</source>
        <translation>Se cambió en el mismo lugar aquí y en la exportación. Ambas versiones se conservan en Conflictos.</translation>
    </message>
    <message>
        <source>It is kept as a file. If it holds notes, import it by itself.</source>
        <translation>Se conserva como archivo. Si contiene notas, impórtalo por separado.</translation>
    </message>
    <message>
        <source>%1 (import)</source>
        <translation>%1 (importación)</translation>
    </message>
    <message>
        <source>It is encrypted. In Standard Notes, download a decrypted backup, and import that.</source>
        <translation>Está cifrado. En Standard Notes, descarga una copia descifrada e impórtala.</translation>
    </message>
    <message>
        <source>It is encrypted. Remove its password in Bear, and export again.</source>
        <translation>Está cifrada. Quita su contraseña en Bear y vuelve a exportar.</translation>
    </message>
    <message>
        <source>Its name differs from “%1” only in case or in how accents are stored. Both are kept, and on Windows and macOS one of the files gets another name.</source>
        <translation>Su nombre solo difiere de «%1» en las mayúsculas o en cómo se guardan los acentos. Se conservan ambos, y en Windows y macOS uno de los archivos recibe otro nombre.</translation>
    </message>
    <message>
        <source>Windows does not allow this name. It is kept, and there the file gets another.</source>
        <translation>Windows no permite este nombre. Se conserva, y allí el archivo recibe otro.</translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln note(s).</source>
        <translation>
            <numerusform>Se actualizó %Ln nota.</numerusform>
            <numerusform>Se actualizaron %Ln notas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln other file(s).</source>
        <translation>
            <numerusform>Se conservó %Ln archivo más.</numerusform>
            <numerusform>Se conservaron %Ln archivos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would be added.</source>
        <translation>
            <numerusform>Se añadiría %Ln nota.</numerusform>
            <numerusform>Se añadirían %Ln notas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would be updated.</source>
        <translation>
            <numerusform>Se actualizaría %Ln nota.</numerusform>
            <numerusform>Se actualizarían %Ln notas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln note(s) already.</source>
        <translation>
            <numerusform>Ya tienes %Ln nota.</numerusform>
            <numerusform>Ya tienes %Ln notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to import.</source>
        <translation>No hay nada que importar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) cannot be read.</source>
        <translation>
            <numerusform>No se puede leer %Ln nota.</numerusform>
            <numerusform>No se pueden leer %Ln notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The linked folder %1 is missing.</source>
        <translation>Falta la carpeta vinculada %1.</translation>
    </message>
    <message>
        <source>The linked folder %1 is empty.</source>
        <translation>La carpeta vinculada %1 está vacía.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the linked folder %1 are gone.</source>
        <translation>
            <numerusform>Falta %Ln archivo de la carpeta vinculada %1.</numerusform>
            <numerusform>Faltan %Ln archivos de la carpeta vinculada %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln change(s) from the folder.</source>
        <translation>
            <numerusform>Se leyó %Ln cambio de la carpeta.</numerusform>
            <numerusform>Se leyeron %Ln cambios de la carpeta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln change(s) to the folder.</source>
        <translation>
            <numerusform>Se escribió %Ln cambio en la carpeta.</numerusform>
            <numerusform>Se escribieron %Ln cambios en la carpeta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>No ha cambiado nada.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) changed in the same place on both sides.</source>
        <translation>
            <numerusform>%Ln nota cambió en el mismo lugar en ambos lados.</numerusform>
            <numerusform>%Ln notas cambiaron en el mismo lugar en ambos lados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back the update of %Ln note(s).</source>
        <translation>
            <numerusform>Se deshizo la actualización de %Ln nota.</numerusform>
            <numerusform>Se deshizo la actualización de %Ln notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another day than today</source>
        <translation>Otro día que no sea hoy</translation>
    </message>
    <message>
        <source>Add standard input to the note&apos;s end</source>
        <translation>Añadir la entrada estándar al final de la nota</translation>
    </message>
    <message>
        <source>List the tasks that are done instead</source>
        <translation>Mostrar en su lugar las tareas hechas</translation>
    </message>
    <message>
        <source>Make the day&apos;s note if need be, and print its id</source>
        <translation>Crear la nota del día si hace falta y mostrar su id</translation>
    </message>
    <message>
        <source>List the open tasks, by due date</source>
        <translation>Mostrar las tareas pendientes, por vencimiento</translation>
    </message>
    <message>
        <source>The search index could not be completed.</source>
        <translation>No se pudo completar el índice de búsqueda.</translation>
    </message>
    <message>
        <source>Nothing was found. Try “%1”.</source>
        <translation>No se encontró nada. Prueba con «%1».</translation>
    </message>
    <message>
        <source>--date needs a day, such as 2027-01-31.</source>
        <translation>--date necesita un día, como 2027-01-31.</translation>
    </message>
    <message>
        <source>Templates</source>
        <extracomment>A notebook&apos;s name. It has to be one of those in template_notebooks.cpp.</extracomment>
        <translation>Plantillas</translation>
    </message>
    <message>
        <source>Daily notes</source>
        <translation>Notas diarias</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>Este paréntesis no cierra nada.</translation>
    </message>
    <message>
        <source>OR needs something to look for on both sides.</source>
        <translation>OR necesita algo que buscar a ambos lados.</translation>
    </message>
    <message>
        <source>Brackets can be nested at most 8 deep.</source>
        <translation>Los paréntesis se pueden anidar hasta 8 niveles.</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>Este paréntesis no está cerrado.</translation>
    </message>
    <message>
        <source>Use one of these: %1.</source>
        <translation>Usa uno de estos: %1.</translation>
    </message>
    <message>
        <source>This is not a date. Write it like one of these: %1.</source>
        <translation>Esto no es una fecha. Escríbela como una de estas: %1.</translation>
    </message>
    <message>
        <source>Only the first 32 terms count.</source>
        <translation>Solo cuentan los primeros 32 términos.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Excerpt</source>
        <translation>Extracto</translation>
    </message>
    <message>
        <source>That note does not mention this one any more.</source>
        <translation>Esa nota ya no menciona esta.</translation>
    </message>
    <message>
        <source>Daily note</source>
        <extracomment>A template&apos;s title. It has to be one of those in template_notebooks.cpp.</extracomment>
        <translation>Nota diaria</translation>
    </message>
    <message>
        <source>New template</source>
        <translation>Plantilla nueva</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>Título: %1</translation>
    </message>
    <message>
        <source>Moved to the trash</source>
        <translation>Movida a la papelera</translation>
    </message>
    <message>
        <source>Restored from the trash</source>
        <translation>Restaurada de la papelera</translation>
    </message>
    <message>
        <source>Notebook, tags or pin</source>
        <translation>Cuaderno, etiquetas o fijación</translation>
    </message>
    <message>
        <source>That task has been changed or removed meanwhile.</source>
        <translation>Esa tarea se ha cambiado o quitado entretanto.</translation>
    </message>
    <message>
        <source>The regular expression takes too long, and was stopped. Avoid a repetition inside another, such as (a+)+.</source>
        <translation>La expresión regular tarda demasiado y se detuvo. Evita una repetición dentro de otra, como (a+)+.</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1.</source>
        <translation>La expresión regular no es válida: %1.</translation>
    </message>
    <message>
        <source>Open only a small window for a quick note.</source>
        <translation>Abrir solo una ventana pequeña para una nota rápida.</translation>
    </message>
    <message>
        <source>Open the note of this satchel:// link.</source>
        <translation>Abrir la nota de este enlace satchel://.</translation>
    </message>
    <message>
        <source>That is not a link to a note, such as satchel://note/ID.</source>
        <translation>Eso no es un enlace a una nota, como satchel://note/ID.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Write “%1” before each word, inside the brackets.</source>
        <translation>Escribe «%1» delante de cada palabra, dentro de los paréntesis.</translation>
    </message>
    <message>
        <source>The system keychain is missing or locked. Start or unlock it, and try again.</source>
        <translation>El llavero del sistema falta o está bloqueado. Inícialo o desbloquéalo, y vuelve a intentarlo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) are only on the present remote. Have this device fetch all attachments first, and then move.</source>
        <translation>
            <numerusform>%Ln adjunto está solo en el destino actual. Descarga antes todos los adjuntos en este dispositivo y cambia después.</numerusform>
            <numerusform>%Ln adjuntos están solo en el destino actual. Descarga antes todos los adjuntos en este dispositivo y cambia después.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open this page in a browser, and sign in: %1</source>
        <translation>Abre esta página en un navegador e inicia sesión: %1</translation>
    </message>
    <message>
        <source>--endpoint and --region go with an address that begins with s3://.</source>
        <translation>--endpoint y --region acompañan a una dirección que empieza por s3://.</translation>
    </message>
    <message>
        <source>Name the proxy with its port, such as proxy.example.com:8080.</source>
        <translation>Indica el proxy con su puerto, por ejemplo proxy.example.com:8080.</translation>
    </message>
    <message>
        <source>Say “at-once” or “when-opened”.</source>
        <translation>Indica «at-once» o «when-opened».</translation>
    </message>
    <message>
        <source>Give them with “satchel-cli proxy-login”.</source>
        <translation>Indícalos con «satchel-cli proxy-login».</translation>
    </message>
    <message>
        <source>The S3 server, if it is not AWS</source>
        <translation>El servidor S3, si no es AWS</translation>
    </message>
    <message>
        <source>The bucket&apos;s region; most servers tell it by themselves</source>
        <translation>La región del bucket; casi todos los servidores la indican solos</translation>
    </message>
    <message>
        <source>Sync with a Satchel server (https://), WebDAV (davs://), S3 (s3://) or a folder (file://)</source>
        <translation>Sincronizar con un servidor Satchel (https://), WebDAV (davs://), S3 (s3://) o una carpeta (file://)</translation>
    </message>
    <message>
        <source>Keep the password that the system&apos;s proxy asks for</source>
        <translation>Guardar la contraseña que pide el proxy del sistema</translation>
    </message>
    <message>
        <source>Fetch attachments “at-once”, or only “when-opened”</source>
        <translation>Descargar los adjuntos enseguida («at-once») o solo al abrirlos («when-opened»)</translation>
    </message>
    <message>
        <source>This attachment has not reached this device yet. If attachments are fetched only when they are opened, open it, or turn that off in the Sync menu.</source>
        <translation>Este adjunto aún no ha llegado a este dispositivo. Si los adjuntos solo se descargan al abrirlos, ábrelo o desactiva esa opción en el menú Sincronizar.</translation>
    </message>
    <message>
        <source>%1 has had too many requests or wrong passwords, and refuses more for now. Wait; it can take half an hour.</source>
        <translation>%1 ha recibido demasiadas peticiones o contraseñas incorrectas y por ahora rechaza más. Espera; puede tardar media hora.</translation>
    </message>
    <message>
        <source>The proxy %1 wants a user name and password, or has refused those that it was given.</source>
        <translation>El proxy %1 pide un nombre de usuario y una contraseña, o ha rechazado los que recibió.</translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation>&amp;Nombre de usuario</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Contraseña</translation>
    </message>
    <message>
        <source>There is no space left at %1. Make room there, and sync goes on.</source>
        <translation>No queda espacio en %1. Libera espacio allí y la sincronización continuará.</translation>
    </message>
    <message>
        <source>That is not the address of a bucket. It should look like s3://my-bucket/Satchel.</source>
        <translation>Esa no es la dirección de un bucket. Debe tener la forma s3://my-bucket/Satchel.</translation>
    </message>
    <message>
        <source>That is not an endpoint. It should look like https://s3.example.com.</source>
        <translation>Eso no es un endpoint. Debe tener la forma https://s3.example.com.</translation>
    </message>
    <message>
        <source>That is not a region. It should look like eu-central-1.</source>
        <translation>Eso no es una región. Debe tener la forma eu-central-1.</translation>
    </message>
    <message>
        <source>There is no bucket for %1. Check its name and the endpoint, or make it in your provider&apos;s console.</source>
        <translation>No hay ningún bucket para %1. Revisa su nombre y el endpoint, o créalo en la consola de tu proveedor.</translation>
    </message>
    <message>
        <source>What answers for %1 is not S3 (%2). Check the endpoint, or sign in to the network if it asks for that.</source>
        <translation>Lo que responde por %1 no es S3 (%2). Revisa el endpoint, o inicia sesión en la red si lo pide.</translation>
    </message>
    <message>
        <source>The server does not know this access key. Check it, and the endpoint.</source>
        <translation>El servidor no conoce esta clave de acceso. Revísala, y también el endpoint.</translation>
    </message>
    <message>
        <source>The server does not accept this secret key. Check it, and the region.</source>
        <translation>El servidor no acepta esta clave secreta. Revísala, y también la región.</translation>
    </message>
    <message>
        <source>%1 is in another region. Give the region and the endpoint that your provider&apos;s console shows.</source>
        <translation>%1 está en otra región. Indica la región y el endpoint que muestra la consola de tu proveedor.</translation>
    </message>
    <message>
        <source>This key may not use %1. Check the bucket&apos;s name, and allow the key to list, read, write and delete there.</source>
        <translation>Esta clave no puede usar %1. Revisa el nombre del bucket y permite a la clave listar, leer, escribir y eliminar allí.</translation>
    </message>
    <message>
        <source>That is not an access key. It is the shorter of the two keys.</source>
        <translation>Eso no es una clave de acceso. Es la más corta de las dos claves.</translation>
    </message>
    <message>
        <source>&amp;S3</source>
        <translation>S&amp;3</translation>
    </message>
    <message>
        <source>A bucket that you have made at AWS, Backblaze B2, Cloudflare R2, Wasabi or the like. AWS needs no endpoint.</source>
        <translation>Un bucket que hayas creado en AWS, Backblaze B2, Cloudflare R2, Wasabi o similar. AWS no necesita endpoint.</translation>
    </message>
    <message>
        <source>&amp;Bucket and folder</source>
        <translation>&amp;Bucket y carpeta</translation>
    </message>
    <message>
        <source>&amp;Access key</source>
        <translation>&amp;Clave de acceso</translation>
    </message>
    <message>
        <source>Secret &amp;key</source>
        <translation>Clave secre&amp;ta</translation>
    </message>
    <message>
        <source>The server offers neither Basic nor Digest authentication. Ask whoever runs it for an app password, or to turn one of them on.</source>
        <translation>El servidor no ofrece autenticación Basic ni Digest. Pide a quien lo administra una contraseña de aplicación, o que active una de ellas.</translation>
    </message>
    <message>
        <source>The request was redirected to %1, which Satchel does not give your password. If your server has moved there, set up sync with that address. Or sign in to the network, if it asks for that.</source>
        <translation>La petición se redirigió a %1, al que Satchel no da tu contraseña. Si tu servidor se ha trasladado allí, configura la sincronización con esa dirección. O inicia sesión en la red, si lo pide.</translation>
    </message>
    <message>
        <source>A file at %1 is locked, or the server is still working on it. Satchel tries again by itself.</source>
        <translation>Un archivo de %1 está bloqueado, o el servidor aún lo está procesando. Satchel volverá a intentarlo solo.</translation>
    </message>
    <message>
        <source>The download was redirected to %1, which answered with error %2.</source>
        <translation>La descarga se redirigió a %1, que respondió con el error %2.</translation>
    </message>
    <message>
        <source>This server offers no sign-in by browser. Give your user name and password, or an app password.</source>
        <translation>Este servidor no permite iniciar sesión con el navegador. Indica tu nombre de usuario y tu contraseña, o una contraseña de aplicación.</translation>
    </message>
    <message>
        <source>The sign-in in the browser was not finished in time. Connect again.</source>
        <translation>El inicio de sesión en el navegador no terminó a tiempo. Conéctate de nuevo.</translation>
    </message>
    <message>
        <source>For Nextcloud, give only its address, and sign in with your browser. For a WebDAV folder, add the user name and password.</source>
        <translation>Para Nextcloud basta su dirección; iniciarás sesión en el navegador. Para una carpeta WebDAV, añade el nombre de usuario y la contraseña.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) are not in the backup, because they are missing or damaged on this device, or are fetched only when opened.</source>
        <translation>
            <numerusform>%Ln adjunto no está en la copia, porque falta o está dañado en este dispositivo, o solo se descarga al abrirlo.</numerusform>
            <numerusform>%Ln adjuntos no están en la copia, porque faltan o están dañados en este dispositivo, o solo se descargan al abrirlos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run “fetch-attachments at-once” and “sync”, or pass --leave-attachments.</source>
        <translation>Ejecuta «fetch-attachments at-once» y «sync», o indica --leave-attachments.</translation>
    </message>
    <message>
        <source>Move without the attachments that were never fetched</source>
        <translation>Cambiar sin los adjuntos que nunca se descargaron</translation>
    </message>
    <message>
        <source>Today&apos;s limit on requests or downloads at %1 is reached. Raise it in your provider&apos;s console, or wait until tomorrow.</source>
        <translation>Se ha alcanzado el límite de hoy de peticiones o descargas en %1. Súbelo en la consola de tu proveedor, o espera a mañana.</translation>
    </message>
    <message>
        <source>A linked folder needs every attachment. Unlink it first.</source>
        <translation>Una carpeta vinculada necesita todos los adjuntos. Desvincúlala primero.</translation>
    </message>
    <message>
        <source>IIS refuses Satchel&apos;s files at %1. Turn on “Allow Unknown MIME Types” in its WebDAV settings.</source>
        <translation>IIS rechaza los archivos de Satchel en %1. Permite los tipos MIME desconocidos en su configuración de WebDAV.</translation>
    </message>
    <message>
        <source>Earlier copies of an erased or locked note could not be removed yet. Satchel will try again.</source>
        <translation>Aún no se pudieron eliminar las copias anteriores de una nota borrada o bloqueada. Satchel lo intentará de nuevo.</translation>
    </message>
    <message>
        <source>Another Satchel is still at work on the backups.</source>
        <translation>Otro Satchel sigue trabajando en las copias de seguridad.</translation>
    </message>
    <message>
        <source>Pass --passphrase-file with a file that holds it.</source>
        <translation>Indica con --passphrase-file un archivo que la contenga.</translation>
    </message>
    <message>
        <source>Keep this recovery key in a safe place. Without it or the passphrase, nobody can open the locked notes.</source>
        <translation>Guarda esta clave de recuperación en un lugar seguro. Sin ella o la frase de contraseña, nadie puede abrir las notas bloqueadas.</translation>
    </message>
    <message>
        <source>Take in, once, what the remote holds unencrypted or under a replaced key</source>
        <translation>Aceptar, una vez, lo que el destino tiene sin cifrar o con una clave sustituida</translation>
    </message>
    <message>
        <source>Remove a note in the trash for good, with its history</source>
        <translation>Borrar para siempre una nota de la papelera, con su historial</translation>
    </message>
    <message>
        <source>Lock a note; the first lock sets the passphrase</source>
        <translation>Bloquear una nota; el primer bloqueo fija la frase de contraseña</translation>
    </message>
    <message>
        <source>Make a locked note an ordinary one again</source>
        <translation>Volver a hacer normal una nota bloqueada</translation>
    </message>
    <message>
        <source>Lock a notebook, with all that is or comes in it</source>
        <translation>Bloquear un cuaderno, con todo lo que tiene o reciba</translation>
    </message>
    <message>
        <source>Remove the lock of a notebook and its notes</source>
        <translation>Quitar el bloqueo de un cuaderno y sus notas</translation>
    </message>
    <message>
        <source>Set a new passphrase for locked notes</source>
        <translation>Fijar una frase de contraseña nueva para las notas bloqueadas</translation>
    </message>
    <message>
        <source>Print the recovery key for locked notes</source>
        <translation>Mostrar la clave de recuperación de las notas bloqueadas</translation>
    </message>
    <message>
        <source>Print a code that lets one more device in</source>
        <translation>Mostrar un código que deja entrar a un dispositivo más</translation>
    </message>
    <message>
        <source>Sign in with such a code, from standard input</source>
        <translation>Iniciar sesión con ese código, desde la entrada estándar</translation>
    </message>
    <message>
        <source>Replace the key under a new passphrase, and print the recovery key</source>
        <translation>Sustituir la clave con una frase de contraseña nueva y mostrar la clave de recuperación</translation>
    </message>
    <message>
        <source>Open locked notes with the passphrase in this file</source>
        <translation>Abrir las notas bloqueadas con la frase de contraseña de este archivo</translation>
    </message>
    <message>
        <source>This note is locked, and was left out.</source>
        <translation>Esta nota está bloqueada y se omitió.</translation>
    </message>
    <message>
        <source>Locked attachment</source>
        <translation>Adjunto bloqueado</translation>
    </message>
    <message>
        <source>The locked note “%1” is damaged, and this device has no earlier version of it.</source>
        <translation>La nota bloqueada «%1» está dañada y este dispositivo no tiene una versión anterior.</translation>
    </message>
    <message>
        <source>That cannot be done with a locked note. Remove its lock first.</source>
        <translation>Eso no se puede hacer con una nota bloqueada. Quita antes el bloqueo.</translation>
    </message>
    <message>
        <source>Only a note in the trash can be erased. Move it there first.</source>
        <translation>Solo se puede borrar para siempre una nota de la papelera. Muévela allí primero.</translation>
    </message>
    <message>
        <source>That is neither the passphrase for locked notes nor their recovery key.</source>
        <translation>Esa no es la frase de contraseña de las notas bloqueadas ni su clave de recuperación.</translation>
    </message>
    <message>
        <source>It lies in a locked notebook. Move it out, or remove that notebook&apos;s lock.</source>
        <translation>Está en un cuaderno bloqueado. Sácalo de él o quita el bloqueo del cuaderno.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked note(s) had been altered or damaged: %1. Where this device has an earlier version, it shows that.</source>
        <translation>
            <numerusform>%Ln nota bloqueada estaba alterada o dañada: %1. Si este dispositivo tiene una versión anterior, muestra esa.</numerusform>
            <numerusform>%Ln notas bloqueadas estaban alteradas o dañadas: %1. Si este dispositivo tiene una versión anterior, muestra esa.</numerusform>
        </translation>
    </message>
    <message>
        <source>This note is locked. Enter the passphrase for locked notes.</source>
        <translation>Esta nota está bloqueada. Escribe la frase de contraseña de las notas bloqueadas.</translation>
    </message>
    <message>
        <source>This note is locked.</source>
        <translation>Esta nota está bloqueada.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>That passphrase belongs to a key that is replaced. A new key needs a new passphrase.</source>
        <translation>Esa frase de contraseña es de una clave sustituida. Una clave nueva necesita una frase nueva.</translation>
    </message>
    <message>
        <source>This library&apos;s key cannot be replaced again.</source>
        <translation>La clave de esta biblioteca no se puede sustituir de nuevo.</translation>
    </message>
    <message>
        <source>The key was replaced on another device. Enter the new passphrase to sync.</source>
        <translation>La clave se sustituyó en otro dispositivo. Escribe la nueva frase de contraseña para sincronizar.</translation>
    </message>
    <message>
        <source>Another device has made a key as well. Enter the passphrase that was chosen there to sync.</source>
        <translation>Otro dispositivo también creó una clave. Escribe la frase de contraseña elegida allí para sincronizar.</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 is under a key that was replaced, so Satchel refused it.</source>
        <translation>La versión de %1 del servidor usa una clave sustituida, así que Satchel la rechazó.</translation>
    </message>
    <message>
        <source>That code is not whole. It is the server&apos;s address, then #add= and eight groups of four characters.</source>
        <translation>Ese código no está completo. Es la dirección del servidor, luego #add= y ocho grupos de cuatro caracteres.</translation>
    </message>
    <message>
        <source>The file %1 is under a key that was replaced, so Satchel refused it. If another of your devices wrote it, enter the new passphrase there.</source>
        <translation>El archivo %1 usa una clave sustituida, así que Satchel lo rechazó. Si lo escribió otro de tus dispositivos, escribe allí la nueva frase de contraseña.</translation>
    </message>
    <message>
        <source>That code is wrong, used or expired. Have your other device show a new one.</source>
        <translation>Ese código es incorrecto, ya se usó o caducó. Haz que tu otro dispositivo muestre uno nuevo.</translation>
    </message>
    <message>
        <source>The server has altered what your other device left for this one.</source>
        <translation>El servidor alteró lo que tu otro dispositivo dejó para este.</translation>
    </message>
    <message>
        <source>The server is too old for that. Ask whoever runs it to update it.</source>
        <translation>El servidor es demasiado antiguo para eso. Pide a quien lo administra que lo actualice.</translation>
    </message>
    <message>
        <source>That passphrase opens a key that did not come from this device&apos;s. If you replaced the key on two devices, enter the other one&apos;s recovery key.</source>
        <translation>Esa frase de contraseña abre una clave que no procede de la de este dispositivo. Si sustituiste la clave en dos dispositivos, escribe la clave de recuperación del otro.</translation>
    </message>
</context>
<context>
    <name>WindowCommands</name>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Cortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Paste as Plain Te&amp;xt</source>
        <translation>Pegar como &amp;texto sin formato</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>This desktop has no tray, so closing the window still quits.</source>
        <translation>Este escritorio no tiene bandeja, así que al cerrar la ventana se sale igualmente.</translation>
    </message>
    <message>
        <source>Keep Running in the &amp;Tray</source>
        <translation>Seguir en la &amp;bandeja del sistema</translation>
    </message>
    <message>
        <source>Start at &amp;Login</source>
        <translation>Abrir al iniciar el &amp;equipo</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>&amp;Cerrar la ventana</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>Panel &amp;siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Pane</source>
        <translation>Panel anteri&amp;or</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Run a &amp;Command…</source>
        <translation>&amp;Ejecutar una orden…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Atajos de teclado</translation>
    </message>
    <message>
        <source>&amp;About Satchel</source>
        <translation>Acerca de &amp;Satchel</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Amplia&amp;r</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Re&amp;ducir</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>&amp;Tamaño real</translation>
    </message>
</context>
<context>
    <name>satchel::AccountCommands</name>
    <message>
        <source>Sync &amp;Now</source>
        <translation>&amp;Sincronizar ahora</translation>
    </message>
    <message>
        <source>&amp;Activity…</source>
        <translation>&amp;Actividad…</translation>
    </message>
    <message>
        <source>Chec&amp;k Connection…</source>
        <translation>&amp;Comprobar la conexión…</translation>
    </message>
    <message>
        <source>&amp;Devices…</source>
        <translation>D&amp;ispositivos…</translation>
    </message>
    <message>
        <source>Set Up S&amp;ync…</source>
        <translation>Co&amp;nfigurar la sincronización…</translation>
    </message>
    <message>
        <source>Sign O&amp;ut</source>
        <translation>Ce&amp;rrar sesión</translation>
    </message>
    <message>
        <source>Work &amp;Offline</source>
        <translation>&amp;Trabajar sin conexión</translation>
    </message>
    <message>
        <source>Pause on a &amp;Metered Connection</source>
        <translation>&amp;Pausar con una conexión medida</translation>
    </message>
    <message>
        <source>Signed out. Your notes stay on this device.</source>
        <translation>Sesión cerrada. Tus notas se quedan en este dispositivo.</translation>
    </message>
    <message>
        <source>What is waiting can be sent first. Or it can stay here, to be sent when you sign in to this account again.</source>
        <translation>Lo pendiente puede enviarse primero. O puede quedarse aquí y enviarse cuando vuelvas a iniciar sesión en esta cuenta.</translation>
    </message>
    <message>
        <source>Send, Then Sign Out</source>
        <translation>Enviar y cerrar sesión</translation>
    </message>
    <message>
        <source>Keep It Here</source>
        <translation>Dejarlo aquí</translation>
    </message>
    <message>
        <source>Send everything again?</source>
        <translation>¿Volver a enviar todo?</translation>
    </message>
    <message>
        <source>All your notes and attachments will be written to %1. Do this only if the folder was wiped. If its drive is not connected, connect it instead, and sync goes on by itself.</source>
        <translation>Todas tus notas y adjuntos se escribirán en %1. Hazlo solo si la carpeta se vació. Si su unidad no está conectada, conéctala y la sincronización seguirá por sí sola.</translation>
    </message>
    <message>
        <source>Send Everything</source>
        <translation>Enviar todo</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>Iniciar sesión…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>Escribir la frase…</translation>
    </message>
    <message>
        <source>Send Everything Again…</source>
        <translation>Volver a enviar todo…</translation>
    </message>
    <message>
        <source>Your changes are safe here, but have not synced. %1</source>
        <translation>Tus cambios están a salvo aquí, pero no se han sincronizado. %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Fetch Attachments Only When Opened</source>
        <translation>Descargar adjuntos solo al abrirlos</translation>
    </message>
    <message>
        <source>Add a Device…</source>
        <translation>Añadir un dispositivo…</translation>
    </message>
</context>
<context>
    <name>satchel::ActivityDialog</name>
    <message>
        <source>Conflict</source>
        <translation>Conflicto</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation>Sin sesión</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Will be retried</source>
        <translation>Se reintentará</translation>
    </message>
    <message>
        <source>&amp;Check Connection</source>
        <translation>&amp;Comprobar la conexión</translation>
    </message>
    <message>
        <source>Sync &amp;Now</source>
        <translation>&amp;Sincronizar ahora</translation>
    </message>
    <message>
        <source>&amp;Send Again</source>
        <translation>&amp;Volver a enviar</translation>
    </message>
    <message>
        <source>&amp;Discard Change</source>
        <translation>&amp;Descartar el cambio</translation>
    </message>
    <message>
        <source>Sync Activity</source>
        <translation>Actividad de sincronización</translation>
    </message>
    <message>
        <source>Changes that are waiting</source>
        <translation>Cambios pendientes</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Next try</source>
        <translation>Próximo intento</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Copy for a Bug &amp;Report</source>
        <translation>Copiar &amp;para un informe</translation>
    </message>
    <message>
        <source>It holds no note text, title or password.</source>
        <translation>No contiene texto de notas, títulos ni contraseñas.</translation>
    </message>
    <message>
        <source>Discard this device&apos;s change?</source>
        <translation>¿Descartar el cambio de este dispositivo?</translation>
    </message>
    <message>
        <source>The note goes back to the server&apos;s version, or to the trash if the server has none.</source>
        <translation>La nota vuelve a la versión del servidor, o va a la papelera si el servidor no tiene ninguna.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>The next try is at %1.</source>
        <translation>El próximo intento será a las %1.</translation>
    </message>
    <message>
        <source>A deleted or unreadable note</source>
        <translation>Una nota eliminada o ilegible</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nota nueva</translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation>No hay nada pendiente.</translation>
    </message>
    <message>
        <source>&amp;Edit and Resend</source>
        <translation>&amp;Editar y reenviar</translation>
    </message>
    <message>
        <source>&amp;Open Note</source>
        <translation>&amp;Abrir la nota</translation>
    </message>
    <message>
        <source>Checking the connection…</source>
        <translation>Comprobando la conexión…</translation>
    </message>
    <message>
        <source>The server answers, and this device is signed in.</source>
        <translation>El servidor responde y este dispositivo tiene la sesión iniciada.</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>Iniciar sesión…</translation>
    </message>
    <message>
        <source>Trust It</source>
        <translation>Confiar</translation>
    </message>
    <message>
        <source>Yet to arrive</source>
        <translation>Por llegar</translation>
    </message>
</context>
<context>
    <name>satchel::AddDeviceDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>Add a Device</source>
        <translation>Añadir un dispositivo</translation>
    </message>
    <message>
        <source>The code as a QR code</source>
        <translation>El código como código QR</translation>
    </message>
    <message numerus="yes">
        <source>Scan this, or paste it as the address under Set Up Sync on the other device. It works once, for %Ln minute(s). Whoever uses it can read your notes.</source>
        <translation>
            <numerusform>Escanéalo, o pégalo como dirección en «Configurar la sincronización» del otro dispositivo. Sirve una vez, durante %Ln minuto. Quien lo use podrá leer tus notas.</numerusform>
            <numerusform>Escanéalo, o pégalo como dirección en «Configurar la sincronización» del otro dispositivo. Sirve una vez, durante %Ln minutos. Quien lo use podrá leer tus notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation>Códig&amp;o</translation>
    </message>
    <message>
        <source>The code has expired.</source>
        <translation>El código ha caducado.</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>Código nuevo</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Consultando al servidor…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>satchel::Application</name>
    <message>
        <source>There is no backup yet. Satchel can set the damaged file aside and start empty. Notes that were synced return when you sign in.</source>
        <translation>Aún no hay copia de seguridad. Satchel puede apartar el archivo dañado y empezar de cero. Las notas sincronizadas volverán al iniciar sesión.</translation>
    </message>
    <message>
        <source>Satchel can set the damaged file aside and restore the backup of %1. What was synced since then returns from the server; other changes stay in the damaged file.</source>
        <translation>Satchel puede apartar el archivo dañado y restaurar la copia del %1. Lo sincronizado desde entonces vuelve del servidor; los demás cambios se quedan en el archivo dañado.</translation>
    </message>
    <message>
        <source>The database of your notes is damaged.</source>
        <translation>La base de datos de tus notas está dañada.</translation>
    </message>
    <message>
        <source>Satchel cannot open your notes.</source>
        <translation>Satchel no puede abrir tus notas.</translation>
    </message>
    <message>
        <source>Start Empty</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Restore the Backup</source>
        <translation>Restaurar la copia</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Restore from a Folder…</source>
        <translation>Restaurar desde una carpeta…</translation>
    </message>
    <message>
        <source>Folder That Holds Backups</source>
        <translation>Carpeta que contiene las copias</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Restaurando la copia…</translation>
    </message>
    <message>
        <source>The backup could not be restored.</source>
        <translation>No se pudo restaurar la copia.</translation>
    </message>
</context>
<context>
    <name>satchel::AttachmentCommands</name>
    <message>
        <source>&amp;Open Attachment</source>
        <translation>A&amp;brir el adjunto</translation>
    </message>
    <message>
        <source>&amp;Save Attachment As…</source>
        <translation>&amp;Guardar el adjunto como…</translation>
    </message>
    <message>
        <source>Open “%1”?</source>
        <translation>¿Abrir «%1»?</translation>
    </message>
    <message>
        <source>A file of this kind can be a program. Open it only if you trust where it came from.</source>
        <translation>Un archivo de este tipo puede ser un programa. Ábrelo solo si confías en su procedencia.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>No program could open that file.</source>
        <translation>Ningún programa pudo abrir ese archivo.</translation>
    </message>
    <message>
        <source>Save Attachment</source>
        <translation>Guardar el adjunto</translation>
    </message>
    <message>
        <source>Fetching “%1”…</source>
        <translation>Descargando «%1»…</translation>
    </message>
</context>
<context>
    <name>satchel::BackupCommands</name>
    <message>
        <source>Bac&amp;kups…</source>
        <translation>Co&amp;pias de seguridad…</translation>
    </message>
</context>
<context>
    <name>satchel::BackupDialog</name>
    <message>
        <source>Notes and history, without attachments</source>
        <translation>Notas e historial, sin adjuntos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) with history and attachments, from %1</source>
        <translation>
            <numerusform>%Ln nota con historial y adjuntos, de %1</numerusform>
            <numerusform>%Ln notas con historial y adjuntos, de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>&amp;Elegir carpeta…</translation>
    </message>
    <message>
        <source>&amp;Back Up Now</source>
        <translation>&amp;Copiar ahora</translation>
    </message>
    <message>
        <source>&amp;Turn Off</source>
        <translation>&amp;Desactivar</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>There is no backup yet. To bring your notes from another computer, open the folder that holds its backups.</source>
        <translation>Aún no hay ninguna copia. Para traer tus notas de otro ordenador, abre la carpeta que contiene sus copias.</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar…</translation>
    </message>
    <message>
        <source>Folder for Backups</source>
        <translation>Carpeta para las copias</translation>
    </message>
    <message>
        <source>&amp;Open Other Backups…</source>
        <translation>&amp;Abrir otras copias…</translation>
    </message>
    <message>
        <source>Folder That Holds Backups</source>
        <translation>Carpeta que contiene las copias</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Backups of these notes</source>
        <translation>Copias de estas notas</translation>
    </message>
    <message>
        <source>Choose a folder, best on another disk. Satchel then backs up your notes, their history and their attachments there every day. Backups are not encrypted.</source>
        <translation>Elige una carpeta, mejor en otro disco. Satchel copiará allí cada día tus notas, su historial y sus adjuntos. Las copias no están cifradas.</translation>
    </message>
    <message>
        <source>Every day, Satchel backs up your notes, their history and their attachments to this folder. It keeps daily, weekly and monthly backups.</source>
        <translation>Cada día, Satchel copia tus notas, su historial y sus adjuntos en esta carpeta. Conserva copias diarias, semanales y mensuales.</translation>
    </message>
    <message>
        <source>Backing up… %1%</source>
        <translation>Copiando… %1 %</translation>
    </message>
    <message>
        <source>Backups in %1</source>
        <translation>Copias en %1</translation>
    </message>
    <message>
        <source>Restore this backup: %1?</source>
        <translation>¿Restaurar esta copia: %1?</translation>
    </message>
    <message>
        <source>The notes that are here now are set aside, and you can go back to them. Other devices lose nothing, and what was synced since the backup returns.</source>
        <translation>Las notas actuales se apartan y puedes volver a ellas. Los demás dispositivos no pierden nada, y lo sincronizado desde la copia regresa.</translation>
    </message>
    <message>
        <source>Restore the Backup</source>
        <translation>Restaurar la copia</translation>
    </message>
    <message>
        <source>Begin Anew</source>
        <translation>Empezar de nuevo</translation>
    </message>
</context>
<context>
    <name>satchel::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>satchel::CaptureWindow</name>
    <message>
        <source>Quick Note</source>
        <translation>Nota rápida</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Add to Today&apos;s Note</source>
        <translation>Añadir a la nota de hoy</translation>
    </message>
    <message>
        <source>Your latest text is not saved.</source>
        <translation>Lo último que escribiste no se ha guardado.</translation>
    </message>
    <message>
        <source>Close and Lose It</source>
        <translation>Cerrar y perderlo</translation>
    </message>
</context>
<context>
    <name>satchel::CollectionCommands</name>
    <message>
        <source>New Note&amp;book…</source>
        <translation>C&amp;uaderno nuevo…</translation>
    </message>
    <message>
        <source>New Notebook &amp;Inside…</source>
        <translation>Cuaderno nuevo &amp;dentro…</translation>
    </message>
    <message>
        <source>Rena&amp;me Notebook…</source>
        <translation>Renom&amp;brar el cuaderno…</translation>
    </message>
    <message>
        <source>Mo&amp;ve Notebook…</source>
        <translation>M&amp;over el cuaderno…</translation>
    </message>
    <message>
        <source>&amp;Delete Notebook</source>
        <translation>E&amp;liminar el cuaderno</translation>
    </message>
    <message>
        <source>Rena&amp;me Tag…</source>
        <translation>Renombrar la eti&amp;queta…</translation>
    </message>
    <message>
        <source>Remove Tag from All Notes</source>
        <translation>Quitar la etiqueta de todas las notas</translation>
    </message>
    <message>
        <source>New Notebook</source>
        <translation>Cuaderno nuevo</translation>
    </message>
    <message>
        <source>Rename Tag</source>
        <translation>Renombrar la etiqueta</translation>
    </message>
    <message>
        <source>Rename Notebook</source>
        <translation>Renombrar el cuaderno</translation>
    </message>
    <message>
        <source>The top</source>
        <translation>Nivel superior</translation>
    </message>
    <message>
        <source>Inside no other notebook</source>
        <translation>Dentro de ningún otro cuaderno</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln nota</numerusform>
            <numerusform>%Ln notas</numerusform>
        </translation>
    </message>
    <message>
        <source>Move the notebook into</source>
        <translation>Mover el cuaderno a</translation>
    </message>
    <message>
        <source>“%1” was joined with the notebook that had the name already.</source>
        <translation>«%1» se unió al cuaderno que ya tenía ese nombre.</translation>
    </message>
    <message>
        <source>The notebook “%1” was renamed or moved.</source>
        <translation>Se cambió de nombre o se movió el cuaderno «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The notebook “%1” was deleted, and %Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>Se eliminó el cuaderno «%1» y %Ln nota se movió a la papelera.</numerusform>
            <numerusform>Se eliminó el cuaderno «%1» y %Ln notas se movieron a la papelera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was removed from %Ln note(s).</source>
        <translation>
            <numerusform>Se quitó la etiqueta «%1» de %Ln nota.</numerusform>
            <numerusform>Se quitó la etiqueta «%1» de %Ln notas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was renamed to “%2” in %Ln note(s).</source>
        <translation>
            <numerusform>Se renombró la etiqueta «%1» como «%2» en %Ln nota.</numerusform>
            <numerusform>Se renombró la etiqueta «%1» como «%2» en %Ln notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename Saved Search…</source>
        <translation>Renombrar la búsqueda guardada…</translation>
    </message>
    <message>
        <source>Delete Saved Search</source>
        <translation>Eliminar la búsqueda guardada</translation>
    </message>
    <message>
        <source>The saved search “%1” was deleted.</source>
        <translation>Se eliminó la búsqueda guardada «%1».</translation>
    </message>
    <message>
        <source>Rename Saved Search</source>
        <translation>Renombrar la búsqueda guardada</translation>
    </message>
</context>
<context>
    <name>satchel::CombineCommands</name>
    <message>
        <source>&amp;Duplicate</source>
        <translation>Dup&amp;licar</translation>
    </message>
    <message>
        <source>Merge the Selected Notes</source>
        <translation>Unir las notas seleccionadas</translation>
    </message>
    <message>
        <source>“%1” duplicated.</source>
        <translation>«%1» duplicada.</translation>
    </message>
    <message>
        <source>At most 100 notes can be merged at once.</source>
        <translation>Se pueden unir como máximo 100 notas a la vez.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) merged into “%1”.</source>
        <translation>
            <numerusform>%Ln nota unida en «%1».</numerusform>
            <numerusform>%Ln notas unidas en «%1».</numerusform>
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
        <translation>Ejecutar una orden</translation>
    </message>
</context>
<context>
    <name>satchel::ComparisonView</name>
    <message>
        <source>Title: %1</source>
        <translation>Título: %1</translation>
    </message>
    <message>
        <source>No title</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Notebook: %1</source>
        <translation>Cuaderno: %1</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Sin cuaderno</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>Etiquetas: %1</translation>
    </message>
    <message>
        <source>No tags</source>
        <translation>Sin etiquetas</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijadas</translation>
    </message>
    <message>
        <source>Not pinned</source>
        <translation>Sin fijar</translation>
    </message>
    <message>
        <source>In the trash</source>
        <translation>En la papelera</translation>
    </message>
    <message>
        <source>The note was deleted.</source>
        <translation>La nota se eliminó.</translation>
    </message>
    <message>
        <source>No text</source>
        <translation>Sin texto</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictCommands</name>
    <message>
        <source>Resolve &amp;Conflicts…</source>
        <translation>Res&amp;olver conflictos…</translation>
    </message>
    <message>
        <source>&amp;Review Merge…</source>
        <translation>Revisar la &amp;fusión…</translation>
    </message>
    <message>
        <source>Al&amp;ways Ask Me Before Merging</source>
        <translation>Preg&amp;untar siempre antes de fusionar</translation>
    </message>
    <message>
        <source>The notebook is now “%1”.</source>
        <translation>El cuaderno ahora es «%1».</translation>
    </message>
    <message>
        <source>The notebook “%1” is “%2” on another device.</source>
        <translation>El cuaderno «%1» es «%2» en otro dispositivo.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>A locked note was changed on two devices. Both versions are kept.</source>
        <translation>Una nota bloqueada se cambió en dos dispositivos. Se conservan ambas versiones.</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>Escribir la frase…</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictDialog</name>
    <message>
        <source>Show the &amp;original</source>
        <translation>&amp;Mostrar el original</translation>
    </message>
    <message>
        <source>Resolve Conflicts</source>
        <translation>Resolver conflictos</translation>
    </message>
    <message>
        <source>Review Merge</source>
        <translation>Revisar la fusión</translation>
    </message>
    <message>
        <source>Previous conflict</source>
        <translation>Conflicto anterior</translation>
    </message>
    <message>
        <source>Next conflict</source>
        <translation>Conflicto siguiente</translation>
    </message>
    <message>
        <source>The original is not known</source>
        <translation>No se conoce el original</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Your choice is saved, but the note has also changed in another way. Choose once more.</source>
        <translation>Tu elección se guardó, pero la nota también ha cambiado de otra forma. Elige una vez más.</translation>
    </message>
    <message>
        <source>This note has changed again. What you choose here is merged with that.</source>
        <translation>Esta nota ha vuelto a cambiar. Lo que elijas aquí se fusionará con ese cambio.</translation>
    </message>
    <message>
        <source>This conflict has been resolved elsewhere.</source>
        <translation>Este conflicto se ha resuelto en otro lugar.</translation>
    </message>
    <message>
        <source>Show the Latest</source>
        <translation>Mostrar lo último</translation>
    </message>
    <message>
        <source>Move On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Drop what you typed?</source>
        <translation>¿Descartar lo que escribiste?</translation>
    </message>
    <message>
        <source>What you typed in the result is kept only if you merge.</source>
        <translation>Lo que escribiste en el resultado solo se conserva si fusionas.</translation>
    </message>
    <message>
        <source>Drop It</source>
        <translation>Descartarlo</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictPage</name>
    <message>
        <source>This device</source>
        <translation>Este dispositivo</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Fusionada</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Before both changes</source>
        <translation>Antes de ambos cambios</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
</context>
<context>
    <name>satchel::DailyCommands</name>
    <message>
        <source>To&amp;day&apos;s Note</source>
        <translation>Nota de &amp;hoy</translation>
    </message>
    <message>
        <source>Another Day&apos;s Note…</source>
        <translation>Nota de otro día…</translation>
    </message>
    <message>
        <source>New Note from a Template…</source>
        <translation>Nota nueva a partir de una plantilla…</translation>
    </message>
    <message>
        <source>Insert a Template…</source>
        <translation>Insertar una plantilla…</translation>
    </message>
    <message>
        <source>New Template</source>
        <translation>Plantilla nueva</translation>
    </message>
    <message>
        <source>Edit the Template for Daily Notes</source>
        <translation>Editar la plantilla de las notas diarias</translation>
    </message>
    <message>
        <source>Any note in the notebook “Templates” is one</source>
        <translation>Cualquier nota del cuaderno «Plantillas» lo es</translation>
    </message>
    <message>
        <source>Choose a template</source>
        <translation>Elige una plantilla</translation>
    </message>
    <message>
        <source>New Note</source>
        <translation>Nota nueva</translation>
    </message>
</context>
<context>
    <name>satchel::DayPicker</name>
    <message>
        <source>Daily Notes</source>
        <translation>Notas diarias</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month and year</comment>
        <extracomment>The form of a month&apos;s heading.</extracomment>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>satchel::DevicesDialog</name>
    <message>
        <source>Unnamed device</source>
        <translation>Dispositivo sin nombre</translation>
    </message>
    <message>
        <source>Your notes use %1 of %2 on the server.</source>
        <translation>Tus notas ocupan %1 de %2 en el servidor.</translation>
    </message>
    <message>
        <source>Your notes use %1 on the server.</source>
        <translation>Tus notas ocupan %1 en el servidor.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>&amp;Sign Out Device…</source>
        <translation>Cerrar su &amp;sesión…</translation>
    </message>
    <message>
        <source>Signed in to your account</source>
        <translation>Con sesión iniciada en tu cuenta</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Consultando al servidor…</translation>
    </message>
    <message>
        <source>This device · signed in %1</source>
        <translation>Este dispositivo · sesión iniciada: %1</translation>
    </message>
    <message>
        <source>Last seen %1 · signed in %2</source>
        <translation>Última conexión: %1 · sesión iniciada: %2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Sign out “%1”?</source>
        <translation>¿Cerrar la sesión de «%1»?</translation>
    </message>
    <message>
        <source>It stops syncing until someone enters the password there. The notes on it stay there.</source>
        <translation>Dejará de sincronizar hasta que alguien escriba allí la contraseña. Las notas se quedan en él.</translation>
    </message>
    <message>
        <source>Sign Out</source>
        <translation>Cerrar sesión</translation>
    </message>
</context>
<context>
    <name>satchel::ElementCommands</name>
    <message>
        <source>Copy the Code Bloc&amp;k</source>
        <translation>Copiar &amp;el bloque de código</translation>
    </message>
    <message>
        <source>Fol&amp;d or Unfold</source>
        <translation>&amp;Plegar o desplegar</translation>
    </message>
    <message>
        <source>Ta&amp;ble</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>Move the Column Left</source>
        <translation>Mover la columna a la izquierda</translation>
    </message>
    <message>
        <source>Move the Column Right</source>
        <translation>Mover la columna a la derecha</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>Orden descendente</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>Alinear a la izquierda</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>Alinear a la derecha</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>&amp;Más grande</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>Más &amp;pequeña</translation>
    </message>
    <message>
        <source>&amp;Original Size</source>
        <translation>&amp;Tamaño original</translation>
    </message>
    <message>
        <source>Unfold &amp;All</source>
        <translation>De&amp;splegar todo</translation>
    </message>
    <message>
        <source>Add a Row Above</source>
        <translation>Añadir una fila encima</translation>
    </message>
    <message>
        <source>Add a Row Below</source>
        <translation>Añadir una fila debajo</translation>
    </message>
    <message>
        <source>Add a Column to the Left</source>
        <translation>Añadir una columna a la izquierda</translation>
    </message>
    <message>
        <source>Add a Column to the Right</source>
        <translation>Añadir una columna a la derecha</translation>
    </message>
    <message>
        <source>Move the Row Up</source>
        <translation>Subir la fila</translation>
    </message>
    <message>
        <source>Move the Row Down</source>
        <translation>Bajar la fila</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>Orden ascendente</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centrar</translation>
    </message>
    <message>
        <source>Delete the Row</source>
        <translation>Eliminar la fila</translation>
    </message>
    <message>
        <source>Delete the Column</source>
        <translation>Eliminar la columna</translation>
    </message>
</context>
<context>
    <name>satchel::EncryptionCommands</name>
    <message>
        <source>Turn On &amp;Encryption…</source>
        <translation>Acti&amp;var el cifrado…</translation>
    </message>
    <message>
        <source>Enter &amp;Passphrase…</source>
        <translation>Escribir la frase &amp;de contraseña…</translation>
    </message>
    <message>
        <source>Chan&amp;ge Passphrase…</source>
        <translation>Ca&amp;mbiar la frase de contraseña…</translation>
    </message>
    <message>
        <source>Reco&amp;very Key…</source>
        <translation>C&amp;lave de recuperación…</translation>
    </message>
    <message>
        <source>The passphrase is changed.</source>
        <translation>Se ha cambiado la frase de contraseña.</translation>
    </message>
    <message>
        <source>Replace the Key…</source>
        <translation>Sustituir la clave…</translation>
    </message>
    <message>
        <source>Satchel recovery key for %1</source>
        <translation>Clave de recuperación de Satchel para %1</translation>
    </message>
    <message>
        <source>Recovery Key</source>
        <translation>Clave de recuperación</translation>
    </message>
    <message>
        <source>Replace the key too?</source>
        <translation>¿Sustituir también la clave?</translation>
    </message>
    <message>
        <source>“%1” still has the key. If it was lost or stolen, a new key keeps it from reading what you write from now on, even with a copy of the server&apos;s data.</source>
        <translation>«%1» aún tiene la clave. Si se perdió o lo robaron, una clave nueva le impide leer lo que escribas desde ahora, incluso con una copia de los datos del servidor.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
</context>
<context>
    <name>satchel::EncryptionStep</name>
    <message>
        <source>&amp;Encrypt end to end, so that only my devices can read the notes</source>
        <translation>Cifrar de extremo a extremo: &amp;solo mis dispositivos leen las notas</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>&amp;Frase de contraseña o clave de recuperación</translation>
    </message>
    <message>
        <source>This library is encrypted. This device needs the passphrase only once.</source>
        <translation>Esta biblioteca está cifrada. Este dispositivo solo necesita la frase de contraseña una vez.</translation>
    </message>
    <message>
        <source>Your other devices will ask for this passphrase. If one of them syncs here already and has a passphrase, enter that one.</source>
        <translation>Tus otros dispositivos pedirán esta frase de contraseña. Si alguno ya sincroniza aquí y tiene una, escribe esa.</translation>
    </message>
    <message>
        <source>Whoever can read this storage will be able to read your notes.</source>
        <translation>Quien pueda leer este almacenamiento podrá leer tus notas.</translation>
    </message>
</context>
<context>
    <name>satchel::ExportCommands</name>
    <message>
        <source>&amp;Everything as Markdown…</source>
        <translation>&amp;Todo como Markdown…</translation>
    </message>
    <message>
        <source>Note&amp;book as Markdown…</source>
        <translation>&amp;Cuaderno como Markdown…</translation>
    </message>
    <message>
        <source>Note as &amp;Markdown…</source>
        <translation>&amp;Nota como Markdown…</translation>
    </message>
    <message>
        <source>Note as &amp;HTML…</source>
        <translation>Nota como &amp;HTML…</translation>
    </message>
    <message>
        <source>Last &amp;Report…</source>
        <translation>Último &amp;informe…</translation>
    </message>
    <message>
        <source>Export to a New Folder In</source>
        <translation>Exportar a una carpeta nueva en</translation>
    </message>
    <message>
        <source>This note is empty.</source>
        <translation>Esta nota está vacía.</translation>
    </message>
    <message>
        <source>Export Note</source>
        <translation>Exportar la nota</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Informe de la exportación</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Abrir la carpeta</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>Ver el informe</translation>
    </message>
    <message>
        <source>Exporting… %1%</source>
        <translation>Exportando… %1 %</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln locked note(s) too?</source>
        <translation>
            <numerusform>¿Exportar también %Ln nota bloqueada?</numerusform>
            <numerusform>¿Exportar también %Ln notas bloqueadas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Anyone who can open the exported files can read them.</source>
        <translation>Cualquiera que pueda abrir los archivos exportados puede leerlos.</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Export Too</source>
        <translation>Exportar también</translation>
    </message>
    <message>
        <source>Export this locked note?</source>
        <translation>¿Exportar esta nota bloqueada?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>satchel::FieldChoice</name>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation>Falta elegir</translation>
    </message>
    <message>
        <source>Use mine: %1</source>
        <translation>La mía: %1</translation>
    </message>
    <message>
        <source>Use theirs: %1</source>
        <translation>La otra: %1</translation>
    </message>
</context>
<context>
    <name>satchel::FileAttacher</name>
    <message>
        <source>&amp;Attach Files…</source>
        <translation>Adj&amp;untar archivos…</translation>
    </message>
    <message>
        <source>Attach Files</source>
        <translation>Adjuntar archivos</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>Adjuntar archivos</translation>
    </message>
    <message>
        <source>Attaching… %1%</source>
        <translation>Adjuntando… %1 %</translation>
    </message>
</context>
<context>
    <name>satchel::Filer</name>
    <message>
        <source>“%1” moved to “%2”.</source>
        <translation>«%1» se movió a «%2».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) moved to “%1”.</source>
        <translation>
            <numerusform>%Ln nota movida a «%1».</numerusform>
            <numerusform>%Ln notas movidas a «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” archived.</source>
        <translation>«%1» archivada.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) archived.</source>
        <translation>
            <numerusform>%Ln nota archivada.</numerusform>
            <numerusform>%Ln notas archivadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” tagged “%2”.</source>
        <translation>Se etiquetó «%1» con «%2».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) tagged “%1”.</source>
        <translation>
            <numerusform>%Ln nota etiquetada con «%1».</numerusform>
            <numerusform>%Ln notas etiquetadas con «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” pinned.</source>
        <translation>Se fijó «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) pinned.</source>
        <translation>
            <numerusform>%Ln nota fijada.</numerusform>
            <numerusform>%Ln notas fijadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tag “%1” was removed from “%2”.</source>
        <translation>Se quitó la etiqueta «%1» de «%2».</translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was removed from %Ln note(s).</source>
        <translation>
            <numerusform>Se quitó la etiqueta «%1» de %Ln nota.</numerusform>
            <numerusform>Se quitó la etiqueta «%1» de %Ln notas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln nota</numerusform>
            <numerusform>%Ln notas</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no tag to remove.</source>
        <translation>No hay ninguna etiqueta que quitar.</translation>
    </message>
    <message>
        <source>Remove a tag</source>
        <translation>Quitar una etiqueta</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Ningún cuaderno</translation>
    </message>
    <message>
        <source>Listed under All notes alone</source>
        <translation>Solo aparece en Todas las notas</translation>
    </message>
    <message>
        <source>A new notebook</source>
        <translation>Un cuaderno nuevo</translation>
    </message>
    <message>
        <source>Move to notebook</source>
        <translation>Mover a un cuaderno</translation>
    </message>
    <message>
        <source>A new tag</source>
        <translation>Una etiqueta nueva</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Añadir etiqueta</translation>
    </message>
</context>
<context>
    <name>satchel::FilingBar</name>
    <message>
        <source>Move to another notebook</source>
        <translation>Mover a otro cuaderno</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Añadir etiqueta</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Sin cuaderno</translation>
    </message>
    <message>
        <source>Remove this tag</source>
        <translation>Quitar esta etiqueta</translation>
    </message>
</context>
<context>
    <name>satchel::FilingCommands</name>
    <message>
        <source>&amp;Pin</source>
        <translation>&amp;Fijar</translation>
    </message>
    <message>
        <source>&amp;Move to Notebook…</source>
        <translation>&amp;Mover a un cuaderno…</translation>
    </message>
    <message>
        <source>Add a Ta&amp;g…</source>
        <translation>&amp;Añadir una etiqueta…</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>&amp;Desfijar</translation>
    </message>
    <message>
        <source>“%1” unpinned.</source>
        <translation>Se desfijó «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) unpinned.</source>
        <translation>
            <numerusform>%Ln nota desfijada.</numerusform>
            <numerusform>%Ln notas desfijadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove a Tag…</source>
        <translation>Quitar una etiqueta…</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivar</translation>
    </message>
    <message>
        <source>Take out of the Archive</source>
        <translation>Sacar del archivo</translation>
    </message>
    <message>
        <source>“%1” taken out of the archive.</source>
        <translation>«%1» sacada del archivo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) taken out of the archive.</source>
        <translation>
            <numerusform>%Ln nota sacada del archivo.</numerusform>
            <numerusform>%Ln notas sacadas del archivo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Find and R&amp;eplace…</source>
        <translation>Buscar &amp;y reemplazar…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>B&amp;uscar siguiente</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Coincidencia anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidencia siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln reemplazo</numerusform>
            <numerusform>%Ln reemplazos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::FolderCommands</name>
    <message>
        <source>Link a F&amp;older…</source>
        <translation>Vincular un&amp;a carpeta…</translation>
    </message>
    <message>
        <source>&amp;Open the Folder</source>
        <translation>&amp;Abrir la carpeta</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Informe…</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>&amp;Desvincular</translation>
    </message>
    <message>
        <source>Edit in Anot&amp;her Program</source>
        <translation>Editar con otra &amp;herramienta</translation>
    </message>
    <message>
        <source>Link a Folder</source>
        <translation>Vincular una carpeta</translation>
    </message>
    <message>
        <source>Link “%1”?</source>
        <translation>¿Vincular «%1»?</translation>
    </message>
    <message>
        <source>Its Markdown files become notes, and all your notes are written into it, unencrypted. From then on, a change on either side arrives on the other.</source>
        <translation>Sus archivos Markdown se convierten en notas, y todas tus notas se escriben en ella, sin cifrar. Desde entonces, un cambio en un lado llega al otro.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>Linking the folder… %1%</source>
        <translation>Vinculando la carpeta… %1 %</translation>
    </message>
    <message>
        <source>The folder is unlinked. Its files and your notes stay.</source>
        <translation>La carpeta está desvinculada. Sus archivos y tus notas se conservan.</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>Mostrar el informe</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Falta.</translation>
    </message>
    <message>
        <source>Linked to %1.</source>
        <translation>Vinculado a %1.</translation>
    </message>
    <message>
        <source>Linked Folder</source>
        <translation>Carpeta vinculada</translation>
    </message>
    <message>
        <source>Your notes are unchanged, and the folder is left alone until you choose or the files are back.</source>
        <translation>Tus notas no han cambiado, y la carpeta no se toca hasta que elijas o vuelvan los archivos.</translation>
    </message>
    <message>
        <source>&amp;Write the Files Again</source>
        <translation>&amp;Volver a escribir los archivos</translation>
    </message>
    <message>
        <source>Move Their Notes to the &amp;Trash</source>
        <translation>Mover sus notas a la &amp;papelera</translation>
    </message>
    <message>
        <source>No program could open %1.</source>
        <translation>Ningún programa pudo abrir %1.</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Desvincular</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the linked folder need a look.</source>
        <translation>
            <numerusform>Hay que revisar %Ln archivo de la carpeta vinculada.</numerusform>
            <numerusform>Hay que revisar %Ln archivos de la carpeta vinculada.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you save in the other program arrives here.</source>
        <translation>Lo que guardes en el otro programa llega aquí.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>satchel::FormatCommands</name>
    <message>
        <source>&amp;Bold</source>
        <translation>N&amp;egrita</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>C&amp;ursiva</translation>
    </message>
    <message>
        <source>&amp;Strikethrough</source>
        <translation>Tac&amp;hado</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>Có&amp;digo</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>En&amp;lace</translation>
    </message>
    <message>
        <source>Heading &amp;%1</source>
        <translation>Encabezado &amp;%1</translation>
    </message>
    <message>
        <source>Make or Tick a &amp;Task</source>
        <translation>Crear &amp;o marcar una tarea</translation>
    </message>
    <message>
        <source>I&amp;ndent</source>
        <translation>&amp;Aumentar sangría</translation>
    </message>
    <message>
        <source>&amp;Outdent</source>
        <translation>Reducir san&amp;gría</translation>
    </message>
    <message>
        <source>&amp;Highlight</source>
        <translation>&amp;Resaltado</translation>
    </message>
    <message>
        <source>B&amp;ulleted List</source>
        <translation>Lista con &amp;viñetas</translation>
    </message>
    <message>
        <source>Nu&amp;mbered List</source>
        <translation>Lista nu&amp;merada</translation>
    </message>
    <message>
        <source>&amp;Quotation</source>
        <translation>&amp;Cita</translation>
    </message>
    <message>
        <source>Code Bloc&amp;k</source>
        <translation>&amp;Bloque de código</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Ba&amp;jar</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>&amp;Formula</source>
        <translation>&amp;Fórmula</translation>
    </message>
    <message>
        <source>&amp;Callout</source>
        <translation>&amp;Aviso</translation>
    </message>
    <message>
        <source>&amp;Rule</source>
        <translation>&amp;Línea divisoria</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Date</source>
        <translation>Fecha &amp;de hoy</translation>
    </message>
    <message>
        <source>&amp;Property</source>
        <translation>&amp;Propiedad</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
</context>
<context>
    <name>satchel::GraphView</name>
    <message>
        <source>Around “%1”</source>
        <translation>Alrededor de «%1»</translation>
    </message>
    <message>
        <source>This note has no links, and none leads to it.</source>
        <translation>Esta nota no tiene enlaces y ninguno lleva a ella.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more linked note(s) not shown.</source>
        <translation>
            <numerusform>%Ln nota enlazada más sin mostrar.</numerusform>
            <numerusform>%Ln notas enlazadas más sin mostrar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a note to open it, or use the arrow keys and Enter.</source>
        <translation>Haz clic en una nota para abrirla, o usa las flechas e Intro.</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nota nueva</translation>
    </message>
    <message>
        <source>&amp;Graph of Nearby Notes…</source>
        <translation>&amp;Gráfico de las notas cercanas…</translation>
    </message>
</context>
<context>
    <name>satchel::HistoryCommands</name>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Historial…</translation>
    </message>
    <message>
        <source>Restore the &amp;Library to a Moment…</source>
        <translation>&amp;Restaurar la biblioteca a un momento…</translation>
    </message>
    <message>
        <source>An earlier version of “%1” was restored.</source>
        <translation>Se restauró una versión anterior de «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The library was restored, with %Ln change(s).</source>
        <translation>
            <numerusform>Se restauró la biblioteca, con %Ln cambio.</numerusform>
            <numerusform>Se restauró la biblioteca, con %Ln cambios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only part of the library was restored, with %Ln change(s).</source>
        <translation>
            <numerusform>Solo se restauró parte de la biblioteca, con %Ln cambio.</numerusform>
            <numerusform>Solo se restauró parte de la biblioteca, con %Ln cambios.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::HistoryDialog</name>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>&amp;Restore This Version</source>
        <translation>&amp;Restaurar esta versión</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>History of this note</source>
        <translation>Historial de esta nota</translation>
    </message>
    <message>
        <source>History of “%1”</source>
        <translation>Historial de «%1»</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Cambio anterior</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Cambio siguiente</translation>
    </message>
    <message>
        <source>Earlier versions will appear here as you change the note.</source>
        <translation>Las versiones anteriores aparecerán aquí a medida que cambies la nota.</translation>
    </message>
    <message>
        <source>This is how the note is now.</source>
        <translation>Así está la nota ahora.</translation>
    </message>
    <message>
        <source>If you restore it, the present version stays in the history.</source>
        <translation>Si la restauras, la versión actual se queda en el historial.</translation>
    </message>
    <message>
        <source>Also restore the &amp;notebook, tags and pin</source>
        <translation>Restaurar también el cuader&amp;no, las etiquetas y la fijación</translation>
    </message>
</context>
<context>
    <name>satchel::ImportCommands</name>
    <message>
        <source>&amp;Files…</source>
        <translation>&amp;Archivos…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Notes and exports</source>
        <translation>Notas y exportaciones</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>F&amp;older or Obsidian Vault…</source>
        <translation>&amp;Carpeta o bóveda de Obsidian…</translation>
    </message>
    <message>
        <source>Last &amp;Report…</source>
        <translation>Último &amp;informe…</translation>
    </message>
    <message>
        <source>Importing… %1%</source>
        <translation>Importando… %1 %</translation>
    </message>
    <message>
        <source>Import Report</source>
        <translation>Informe de la importación</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>Ver el informe</translation>
    </message>
    <message>
        <source>Undoing the import… %1%</source>
        <translation>Deshaciendo la importación… %1 %</translation>
    </message>
    <message>
        <source>Move Imported &amp;Properties to the Top</source>
        <translation>Mover las &amp;propiedades importadas al principio</translation>
    </message>
    <message>
        <source>No imported note has its properties below its text.</source>
        <translation>Ninguna nota importada tiene sus propiedades debajo del texto.</translation>
    </message>
</context>
<context>
    <name>satchel::ImportDialog</name>
    <message>
        <source>Notes to import</source>
        <translation>Notas que se importarán</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Ningún cuaderno</translation>
    </message>
    <message>
        <source>Take &amp;titles from first headings</source>
        <translation>Tomar los &amp;títulos del primer encabezado</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Codificación</translation>
    </message>
    <message>
        <source>Of the names and texts that are not Unicode</source>
        <translation>De los nombres y textos que no son Unicode</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Into the &amp;notebook</source>
        <translation>En el c&amp;uaderno</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>Importar «%1»</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln File(s)</source>
        <translation>
            <numerusform>Importar %Ln archivo</numerusform>
            <numerusform>Importar %Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>En el nivel superior</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nota nueva</translation>
    </message>
    <message>
        <source>%1 · Changed since the last import</source>
        <translation>%1 · Cambió desde la última importación</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln &amp;Problem(s)</source>
        <translation>
            <numerusform>Mostrar %Ln &amp;problema</numerusform>
            <numerusform>Mostrar %Ln &amp;problemas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Legend</name>
    <message>
        <source>Yours to choose</source>
        <translation>Tú eliges</translation>
    </message>
    <message>
        <source>Merges by itself</source>
        <translation>Se combina solo</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Movido</translation>
    </message>
</context>
<context>
    <name>satchel::LibraryUndo</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Deshecho: %1</translation>
    </message>
    <message>
        <source>Not all of this was undone: %1</source>
        <translation>No se deshizo por completo: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>satchel::LockCommands</name>
    <message>
        <source>Lock Note</source>
        <translation>Bloquear la nota</translation>
    </message>
    <message>
        <source>Lock Notebook</source>
        <translation>Bloquear el cuaderno</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Shut Now</source>
        <translation>Ce&amp;rrar ahora</translation>
    </message>
    <message>
        <source>Chan&amp;ge Passphrase…</source>
        <translation>Ca&amp;mbiar la frase de contraseña…</translation>
    </message>
    <message>
        <source>Reco&amp;very Key…</source>
        <translation>C&amp;lave de recuperación…</translation>
    </message>
    <message>
        <source>Remove Lock</source>
        <translation>Quitar el bloqueo</translation>
    </message>
    <message>
        <source>Remove the Notebook&apos;s Lock</source>
        <translation>Quitar el bloqueo del cuaderno</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) locked.</source>
        <translation>
            <numerusform>%Ln nota bloqueada.</numerusform>
            <numerusform>%Ln notas bloqueadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lock was removed from %Ln note(s).</source>
        <translation>
            <numerusform>Se quitó el bloqueo de %Ln nota.</numerusform>
            <numerusform>Se quitó el bloqueo de %Ln notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lock was removed from “%1” and its notes.</source>
        <translation>Se quitó el bloqueo de «%1» y sus notas.</translation>
    </message>
    <message>
        <source>“%1” is locked, with every note that is put in it.</source>
        <translation>«%1» está bloqueado, con toda nota que se ponga en él.</translation>
    </message>
    <message>
        <source>Locking… %1%</source>
        <translation>Bloqueando… %1 %</translation>
    </message>
    <message>
        <source>Removing the lock… %1%</source>
        <translation>Quitando el bloqueo… %1 %</translation>
    </message>
    <message>
        <source>The passphrase is changed.</source>
        <translation>Se ha cambiado la frase de contraseña.</translation>
    </message>
</context>
<context>
    <name>satchel::LockCover</name>
    <message>
        <source>This note is locked.</source>
        <translation>Esta nota está bloqueada.</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>Escribir la frase…</translation>
    </message>
    <message>
        <source>Shut locked notes</source>
        <translation>Cerrar las notas bloqueadas</translation>
    </message>
</context>
<context>
    <name>satchel::LockDialog</name>
    <message>
        <source>Open Locked Notes</source>
        <translation>Abrir las notas bloqueadas</translation>
    </message>
    <message>
        <source>Passphrase for Locked Notes</source>
        <translation>Frase para las notas bloqueadas</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>&amp;Frase de contraseña o clave de recuperación</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>One passphrase opens all your locked notes, on each of your devices. Only their titles can be read without it.</source>
        <translation>Una sola frase de contraseña abre todas tus notas bloqueadas, en cada dispositivo. Sin ella solo se leen los títulos.</translation>
    </message>
    <message>
        <source>Your other devices will need the new passphrase once they have synced. The recovery key stays the same.</source>
        <translation>Tus otros dispositivos necesitarán la nueva frase de contraseña cuando se sincronicen. La clave de recuperación no cambia.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
</context>
<context>
    <name>satchel::MainWindow</name>
    <message>
        <source>Your latest text is not saved.</source>
        <translation>Lo último que escribiste no se ha guardado.</translation>
    </message>
    <message>
        <source>Quit and Lose It</source>
        <translation>Salir y perderlo</translation>
    </message>
    <message>
        <source>Open in New Tab</source>
        <translation>Abrir en una pestaña nueva</translation>
    </message>
    <message>
        <source>Open in New Window</source>
        <translation>Abrir en una ventana nueva</translation>
    </message>
</context>
<context>
    <name>satchel::MergeIndicator</name>
    <message>
        <source>Review or undo the merge</source>
        <translation>Revisar o deshacer la fusión</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Merged with changes from another device</source>
        <translation>Fusionada con cambios de otro dispositivo</translation>
    </message>
    <message>
        <source>Merged with changes from %1</source>
        <translation>Fusionada con cambios de %1</translation>
    </message>
</context>
<context>
    <name>satchel::NavigationCommands</name>
    <message>
        <source>Follow &amp;Link</source>
        <translation>Seguir el &amp;enlace</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>At&amp;rás</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>A&amp;delante</translation>
    </message>
    <message>
        <source>No program could open that link.</source>
        <translation>Ningún programa pudo abrir ese enlace.</translation>
    </message>
    <message>
        <source>Open a file from outside Satchel?</source>
        <translation>¿Abrir un archivo de fuera de Satchel?</translation>
    </message>
    <message>
        <source>A file can be a program. Open it only if you trust this link: %1</source>
        <translation>Un archivo puede ser un programa. Ábrelo solo si confías en este enlace: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Satchel opens only links to the web, to mail and to files.</source>
        <translation>Satchel solo abre enlaces a la web, al correo y a archivos.</translation>
    </message>
    <message>
        <source>Show the Lin&amp;ked Note</source>
        <translation>&amp;Mostrar la nota enlazada</translation>
    </message>
    <message>
        <source>There is no note or file at “%1”.</source>
        <translation>No hay ninguna nota ni archivo en «%1».</translation>
    </message>
</context>
<context>
    <name>satchel::NewPassphrase</name>
    <message>
        <source>Pa&amp;ssphrase</source>
        <translation>&amp;Frase de contraseña</translation>
    </message>
    <message>
        <source>&amp;Once more</source>
        <translation>&amp;Otra vez</translation>
    </message>
    <message>
        <source>The two are not the same.</source>
        <translation>Las dos no coinciden.</translation>
    </message>
    <message>
        <source>At least %1 characters. Several unrelated words are best.</source>
        <translation>Al menos %1 caracteres. Lo mejor son varias palabras sin relación.</translation>
    </message>
</context>
<context>
    <name>satchel::NoteBanner</name>
    <message>
        <source>This note was also changed on %1. Both versions are kept until you choose.</source>
        <translation>Esta nota también se modificó en %1. Ambas versiones se conservan hasta que elijas.</translation>
    </message>
    <message>
        <source>another device</source>
        <translation>otro dispositivo</translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation>Resolver…</translation>
    </message>
    <message>
        <source>This note is safe here, but cannot be synced. %1</source>
        <translation>Esta nota está a salvo aquí, pero no se puede sincronizar. %1</translation>
    </message>
    <message>
        <source>Send Again</source>
        <translation>Volver a enviar</translation>
    </message>
    <message>
        <source>This note is in the trash.</source>
        <translation>Esta nota está en la papelera.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>This note was deleted on another device. Typing in it brings it back.</source>
        <translation>Esta nota se eliminó en otro dispositivo. Si escribes en ella, se recupera.</translation>
    </message>
    <message>
        <source>Your latest text is not saved yet; Satchel keeps it and keeps trying. %1</source>
        <translation>Lo último que escribiste aún no se ha guardado; Satchel lo conserva y sigue intentándolo. %1</translation>
    </message>
    <message>
        <source>Copy Text</source>
        <translation>Copiar el texto</translation>
    </message>
</context>
<context>
    <name>satchel::NoteCommands</name>
    <message>
        <source>&amp;New Note</source>
        <translation>&amp;Nota nueva</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>Mover a la &amp;papelera</translation>
    </message>
    <message>
        <source>&amp;Restore from Trash</source>
        <translation>&amp;Restaurar de la papelera</translation>
    </message>
    <message>
        <source>Restore &amp;All from Trash</source>
        <translation>Restaurar &amp;toda la papelera</translation>
    </message>
    <message>
        <source>&amp;Empty Trash</source>
        <translation>&amp;Vaciar la papelera</translation>
    </message>
    <message>
        <source>“%1” deleted.</source>
        <translation>Se eliminó «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) deleted.</source>
        <translation>
            <numerusform>%Ln nota eliminada.</numerusform>
            <numerusform>%Ln notas eliminadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase for Good…</source>
        <translation>Borrar para siempre…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) erased.</source>
        <translation>
            <numerusform>%Ln nota borrada para siempre.</numerusform>
            <numerusform>%Ln notas borradas para siempre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erasing… %1%</source>
        <translation>Borrando… %1 %</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln note(s) for good?</source>
        <translation>
            <numerusform>¿Borrar %Ln nota para siempre?</numerusform>
            <numerusform>¿Borrar %Ln notas para siempre?</numerusform>
        </translation>
    </message>
    <message>
        <source>The text, its history and its attachments go from all your devices, their backups and the remote. This cannot be undone.</source>
        <translation>El texto, su historial y sus adjuntos desaparecen de todos tus dispositivos, de sus copias de seguridad y del destino. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>satchel::NoteEditor</name>
    <message>
        <source>Note text</source>
        <translation>Texto de la nota</translation>
    </message>
    <message>
        <source>Start typing. Everything is saved as you go.</source>
        <translation>Empieza a escribir. Todo se guarda sobre la marcha.</translation>
    </message>
    <message>
        <source>Paste as Plain Te&amp;xt</source>
        <translation>Pegar como &amp;texto sin formato</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Cortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
</context>
<context>
    <name>satchel::NoteListModel</name>
    <message>
        <source>New note</source>
        <translation>Nota nueva</translation>
    </message>
    <message>
        <source>Merged with changes from another device</source>
        <translation>Fusionada con cambios de otro dispositivo</translation>
    </message>
    <message>
        <source>Waiting to sync</source>
        <translation>Pendiente de sincronizar</translation>
    </message>
    <message>
        <source>Changed on two devices</source>
        <translation>Modificada en dos dispositivos</translation>
    </message>
    <message>
        <source>Cannot be synced</source>
        <translation>No se puede sincronizar</translation>
    </message>
    <message>
        <source>Locked note</source>
        <translation>Nota bloqueada</translation>
    </message>
</context>
<context>
    <name>satchel::NoteListPane</name>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nota nueva</translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation>Restaurar todo</translation>
    </message>
    <message>
        <source>Empty Trash</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln seleccionada</numerusform>
            <numerusform>%Ln seleccionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Search in all notes</source>
        <translation>Búsqueda en todas las notas</translation>
    </message>
    <message>
        <source>Nothing was found.
Try fewer or shorter words.</source>
        <translation>No se encontró nada.
Prueba con menos palabras o más cortas.</translation>
    </message>
    <message>
        <source>The trash is empty.
Notes that you delete wait here until you empty it.</source>
        <translation>La papelera está vacía.
Las notas que elimines esperan aquí hasta que la vacíes.</translation>
    </message>
    <message>
        <source>Nothing is pinned.
Drag a note here to keep it at the top of every list.</source>
        <translation>No hay nada fijado.
Arrastra aquí una nota para tenerla arriba en todas las listas.</translation>
    </message>
    <message>
        <source>This notebook is empty.
Drag notes onto it, or press %1.</source>
        <translation>Este cuaderno está vacío.
Arrastra notas hasta él o pulsa %1.</translation>
    </message>
    <message>
        <source>No notes yet.
Start typing, or press %1.</source>
        <translation>Aún no hay notas.
Empieza a escribir o pulsa %1.</translation>
    </message>
    <message>
        <source>To bring in notes from another app, choose File &gt; Import.</source>
        <translation>Para traer notas de otra aplicación, elige Archivo &gt; Importar.</translation>
    </message>
    <message>
        <source>Selecting all…</source>
        <translation>Seleccionando todo…</translation>
    </message>
    <message>
        <source>Best Match</source>
        <translation>Mejor coincidencia</translation>
    </message>
</context>
<context>
    <name>satchel::NotePanes</name>
    <message>
        <source>New Tab</source>
        <translation>Pestaña nueva</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Cerrar la pestaña</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Pestaña siguiente</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Pestaña anterior</translation>
    </message>
    <message>
        <source>S&amp;plit</source>
        <translation>D&amp;ividir</translation>
    </message>
    <message>
        <source>Other Side of the Split</source>
        <translation>Otro lado de la división</translation>
    </message>
</context>
<context>
    <name>satchel::NoteTabs</name>
    <message>
        <source>New note</source>
        <translation>Nota nueva</translation>
    </message>
</context>
<context>
    <name>satchel::NotebookConflictDialog</name>
    <message>
        <source>Resolve Conflicts</source>
        <translation>Resolver conflictos</translation>
    </message>
    <message>
        <source>The notebook “%1” was renamed or moved on two devices</source>
        <translation>El cuaderno «%1» se renombró o se movió en dos dispositivos</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>Este dispositivo</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Choose one for all your devices. Its notes stay in it either way.</source>
        <translation>Elige una versión para todos tus dispositivos. Sus notas siguen en él en ambos casos.</translation>
    </message>
    <message>
        <source>Use &amp;Mine</source>
        <translation>Usar la &amp;mía</translation>
    </message>
    <message>
        <source>Use &amp;Theirs</source>
        <translation>Usar la &amp;otra</translation>
    </message>
</context>
<context>
    <name>satchel::OutlinePane</name>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Links to this note</source>
        <translation>Enlaces a esta nota</translation>
    </message>
    <message>
        <source>Start a line with # to make a heading.</source>
        <translation>Empieza una línea con # para crear un encabezado.</translation>
    </message>
    <message>
        <source>None yet. Type [[ in another note to link here.</source>
        <translation>Aún no hay. Escribe [[ en otra nota para enlazar aquí.</translation>
    </message>
    <message>
        <source>Mentions without a link</source>
        <translation>Menciones sin enlace</translation>
    </message>
    <message>
        <source>Make It a Link</source>
        <translation>Convertir en enlace</translation>
    </message>
    <message>
        <source>Graph of the notes around this one</source>
        <translation>Gráfico de las notas que rodean a esta</translation>
    </message>
    <message>
        <source>“%1” now links to this note.</source>
        <translation>«%1» enlaza ahora con esta nota.</translation>
    </message>
</context>
<context>
    <name>satchel::PassphraseDialog</name>
    <message>
        <source>Turn On Encryption</source>
        <translation>Activar el cifrado</translation>
    </message>
    <message>
        <source>Enter the Passphrase</source>
        <translation>Escribe la frase de contraseña</translation>
    </message>
    <message>
        <source>Change the Passphrase</source>
        <translation>Cambiar la frase de contraseña</translation>
    </message>
    <message>
        <source>Keep the key in a file that only I can read</source>
        <translation>Guardar la clave en un archivo que solo yo pueda leer</translation>
    </message>
    <message>
        <source>This library is encrypted. This device needs the passphrase only once.</source>
        <translation>Esta biblioteca está cifrada. Este dispositivo solo necesita la frase de contraseña una vez.</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>&amp;Frase de contraseña o clave de recuperación</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Notes and attachments will be encrypted before they leave this device, and the unencrypted copies replaced. Your other devices will ask for the passphrase. This cannot be turned off again.</source>
        <translation>Las notas y los adjuntos se cifrarán antes de salir de este dispositivo, y se sustituirán las copias sin cifrar. Tus otros dispositivos pedirán la frase de contraseña. No se puede volver a desactivar.</translation>
    </message>
    <message>
        <source>New devices will need the new passphrase. Those that sync already go on as before, and the recovery key stays the same.</source>
        <translation>Los dispositivos nuevos necesitarán la nueva frase. Los que ya sincronizan siguen igual, y la clave de recuperación no cambia.</translation>
    </message>
    <message>
        <source>Turn On</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Replace the Key</source>
        <translation>Sustituir la clave</translation>
    </message>
    <message>
        <source>All that is synced will be encrypted anew, and the old key, passphrase and recovery key will open none of it. Choose a new passphrase. Your other devices will ask for it, and keep what they have not sent yet.</source>
        <translation>Todo lo sincronizado se cifrará de nuevo, y la clave, la frase y la clave de recuperación antiguas no abrirán nada de ello. Elige una frase de contraseña nueva. Tus otros dispositivos la pedirán y conservarán lo que aún no hayan enviado.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>satchel::PreviewCommands</name>
    <message>
        <source>&amp;Reading View</source>
        <translation>&amp;Vista de lectura</translation>
    </message>
    <message>
        <source>Reading View &amp;Beside the Text</source>
        <translation>Vista de &amp;lectura junto al texto</translation>
    </message>
    <message>
        <source>Markdown Sour&amp;ce</source>
        <translation>&amp;Código fuente Markdown</translation>
    </message>
    <message>
        <source>Reading view</source>
        <translation>Vista de lectura</translation>
    </message>
</context>
<context>
    <name>satchel::PrintCommands</name>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>The note could not be printed. Check the printer.</source>
        <translation>No se pudo imprimir la nota. Comprueba la impresora.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Enviado a la impresora.</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Componiendo las páginas…</translation>
    </message>
    <message>
        <source>Page Set&amp;up…</source>
        <translation>Con&amp;figurar página…</translation>
    </message>
</context>
<context>
    <name>satchel::ProgressBanner</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>satchel::ProxyDialog</name>
    <message>
        <source>Sign In to the Proxy</source>
        <translation>Iniciar sesión en el proxy</translation>
    </message>
    <message>
        <source>This network reaches the internet through %1. No other proxy is given this password.</source>
        <translation>Esta red llega a internet a través de %1. Ningún otro proxy recibe esta contraseña.</translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation>&amp;Nombre de usuario</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Contraseña</translation>
    </message>
    <message>
        <source>Keep the sign-in in a file that only I can read</source>
        <translation>Guardar la sesión en un archivo que solo yo pueda leer</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
</context>
<context>
    <name>satchel::QuickOpen</name>
    <message>
        <source>&amp;Open Note…</source>
        <translation>&amp;Abrir una nota…</translation>
    </message>
    <message>
        <source>Go to a note, a notebook or a tag</source>
        <translation>Ir a una nota, un cuaderno o una etiqueta</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Saved search</source>
        <translation>Búsqueda guardada</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nota nueva</translation>
    </message>
    <message>
        <source>Make a note with this title</source>
        <translation>Crear una nota con este título</translation>
    </message>
</context>
<context>
    <name>satchel::RecoveryKeyDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>Type it where Satchel asks for the passphrase. Anyone who has it can read the notes.</source>
        <translation>Escríbela donde Satchel pida la frase de contraseña. Quien la tenga puede leer las notas.</translation>
    </message>
    <message>
        <source>The key could not be printed.</source>
        <translation>No se pudo imprimir la clave.</translation>
    </message>
    <message>
        <source>I have &amp;kept it in a safe place</source>
        <translation>La he guardado en un &amp;lugar seguro</translation>
    </message>
    <message>
        <source>Save it, print it or write it down first.</source>
        <translation>Guárdala, imprímela o anótala primero.</translation>
    </message>
</context>
<context>
    <name>satchel::Refiler</name>
    <message>
        <source>The others were not changed. %1</source>
        <translation>Las demás no se cambiaron. %1</translation>
    </message>
    <message>
        <source>Changing the notes… %1%</source>
        <translation>Modificando las notas… %1 %</translation>
    </message>
    <message>
        <source>“%1” moved to the trash.</source>
        <translation>«%1» se movió a la papelera.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>%Ln nota movida a la papelera.</numerusform>
            <numerusform>%Ln notas movidas a la papelera.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” restored from the trash.</source>
        <translation>Se restauró «%1» de la papelera.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) restored.</source>
        <translation>
            <numerusform>%Ln nota restaurada.</numerusform>
            <numerusform>%Ln notas restauradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same words were edited since in %Ln note(s). The history has the earlier text.</source>
        <translation>
            <numerusform>Las mismas palabras se editaron después en %Ln nota. El historial tiene el texto anterior.</numerusform>
            <numerusform>Las mismas palabras se editaron después en %Ln notas. El historial tiene el texto anterior.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::RemoteFields</name>
    <message>
        <source>&amp;Choose…</source>
        <translation>Elegi&amp;r…</translation>
    </message>
    <message>
        <source>Endp&amp;oint</source>
        <translation>End&amp;point</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>Re&amp;gión</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Found on this computer</source>
        <translation>Encontradas en este equipo</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Elegir una carpeta</translation>
    </message>
    <message>
        <source>This code signs you in, and needs no password.</source>
        <translation>Este código inicia tu sesión y no necesita contraseña.</translation>
    </message>
    <message>
        <source>Or paste the code that Add a Device shows on one of your devices.</source>
        <translation>O pega el código que muestra «Añadir un dispositivo» en uno de tus dispositivos.</translation>
    </message>
</context>
<context>
    <name>satchel::ReplaceDialog</name>
    <message>
        <source>Match case</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expresión regular</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace in All Notes</source>
        <translation>Reemplazar en todas las notas</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Lo que cambiaría</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found so far…</source>
        <translation>
            <numerusform>%Ln encontrada por ahora…</numerusform>
            <numerusform>%Ln encontradas por ahora…</numerusform>
        </translation>
    </message>
    <message>
        <source>Titles and notes in the trash are left as they are.</source>
        <translation>Los títulos y las notas de la papelera se quedan como están.</translation>
    </message>
    <message>
        <source>No note would change.</source>
        <translation>No cambiaría ninguna nota.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would change</source>
        <translation>
            <numerusform>Cambiaría %Ln nota</numerusform>
            <numerusform>Cambiarían %Ln notas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln lugar</numerusform>
            <numerusform>%Ln lugares</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ReportDialog</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Copy the report to read the rest.</source>
        <translation>Copia el informe para leer el resto.</translation>
    </message>
    <message>
        <source>&amp;Copy Report</source>
        <translation>&amp;Copiar el informe</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Undo Import</source>
        <translation>&amp;Deshacer la importación</translation>
    </message>
</context>
<context>
    <name>satchel::RestoreLibraryDialog</name>
    <message>
        <source>Goes back to how it was</source>
        <translation>Vuelve a como estaba</translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation>Se recupera</translation>
    </message>
    <message>
        <source>Goes to the trash</source>
        <translation>Va a la papelera</translation>
    </message>
    <message>
        <source>Stays: it has a conflict</source>
        <translation>Se queda: tiene un conflicto</translation>
    </message>
    <message>
        <source>Stays: no version that old here</source>
        <translation>Se queda: no hay versión tan antigua</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Lo que cambiaría</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>Restaurar la biblioteca</translation>
    </message>
    <message>
        <source>Restore the library to a moment</source>
        <translation>Restaurar la biblioteca a un momento</translation>
    </message>
    <message>
        <source>The moment to go back to</source>
        <translation>El momento al que volver</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <extracomment>The format of a date and time that the user types</extracomment>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>10 &amp;Minutes Ago</source>
        <translation>&amp;Hace 10 minutos</translation>
    </message>
    <message>
        <source>An &amp;Hour Ago</source>
        <translation>H&amp;ace una hora</translation>
    </message>
    <message>
        <source>A &amp;Day Ago</source>
        <translation>Hace un &amp;día</translation>
    </message>
    <message>
        <source>A &amp;Week Ago</source>
        <translation>Hace una &amp;semana</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restaurando</translation>
    </message>
    <message>
        <source>Looking for changes…</source>
        <translation>Buscando cambios…</translation>
    </message>
    <message>
        <source>Notebook “%1”</source>
        <translation>Cuaderno «%1»</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nota nueva</translation>
    </message>
    <message>
        <source>Nothing has changed since then. Choose an earlier moment.</source>
        <translation>Nada ha cambiado desde entonces. Elige un momento anterior.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s). Restoring syncs like any edit, and you can undo it.</source>
        <translation>
            <numerusform>%Ln cambio. La restauración se sincroniza como cualquier edición y se puede deshacer.</numerusform>
            <numerusform>%Ln cambios. La restauración se sincroniza como cualquier edición y se puede deshacer.</numerusform>
        </translation>
    </message>
    <message>
        <source>After restoring</source>
        <translation>Tras restaurar</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Left as it is: it is locked</source>
        <translation>Se queda como está: está bloqueada</translation>
    </message>
</context>
<context>
    <name>satchel::ResultPane</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Use &amp;both</source>
        <translation>&amp;Ambas</translation>
    </message>
    <message>
        <source>Previous overlap</source>
        <translation>Solapamiento anterior</translation>
    </message>
    <message>
        <source>Next overlap</source>
        <translation>Solapamiento siguiente</translation>
    </message>
    <message numerus="yes">
        <source>%Ln overlap(s) left</source>
        <translation>
            <numerusform>Queda %Ln solapamiento</numerusform>
            <numerusform>Quedan %Ln solapamientos</numerusform>
        </translation>
    </message>
    <message>
        <source>As it was merged. You can edit it.</source>
        <translation>Tal como se fusionó. Puedes editarlo.</translation>
    </message>
    <message>
        <source>Ready to merge. You can edit it first.</source>
        <translation>Listo para fusionar. Antes puedes editarlo.</translation>
    </message>
    <message>
        <source>Use m&amp;ine: %1</source>
        <translation>&amp;La mía: %1</translation>
    </message>
    <message>
        <source>Use &amp;theirs: %1</source>
        <translation>La o&amp;tra: %1</translation>
    </message>
    <message>
        <source>Use m&amp;y order</source>
        <translation>Usar m&amp;i orden</translation>
    </message>
    <message>
        <source>Use &amp;their order</source>
        <translation>Usar el o&amp;tro orden</translation>
    </message>
</context>
<context>
    <name>satchel::SearchCommands</name>
    <message>
        <source>Save This Search…</source>
        <translation>Guardar esta búsqueda…</translation>
    </message>
    <message>
        <source>Replace in All Notes…</source>
        <translation>Reemplazar en todas las notas…</translation>
    </message>
    <message>
        <source>Save Search</source>
        <translation>Guardar la búsqueda</translation>
    </message>
    <message numerus="yes">
        <source>Text was replaced in %Ln note(s).</source>
        <translation>
            <numerusform>Se reemplazó texto en %Ln nota.</numerusform>
            <numerusform>Se reemplazó texto en %Ln notas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::SearchField</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Words, &quot;a phrase&quot;, -without, this OR that, /pattern/, [property:value]</source>
        <translation>Palabras, &quot;una frase&quot;, -sin, esto OR eso, /patrón/, [propiedad:valor]</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>Terminar la búsqueda</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found so far…</source>
        <translation>
            <numerusform>%Ln encontrada por ahora…</numerusform>
            <numerusform>%Ln encontradas por ahora…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped, with %Ln found.</source>
        <translation>
            <numerusform>Detenida, con %Ln encontrada.</numerusform>
            <numerusform>Detenida, con %Ln encontradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has that. These have “%1”.</source>
        <translation>Nada contiene eso. Estas contienen «%1».</translation>
    </message>
    <message>
        <source>More than %L1 notes</source>
        <translation>Más de %L1 notas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln nota</numerusform>
            <numerusform>%Ln notas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::SettingsDialog</name>
    <message>
        <source>Same as the system</source>
        <translation>Igual que el sistema</translation>
    </message>
    <message>
        <source>In the system&apos;s language</source>
        <translation>En el idioma del sistema</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Same as the interface</source>
        <translation>Igual que la interfaz</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apariencia</translation>
    </message>
    <message>
        <source>The language changes when Satchel next starts.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Satchel.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Note &amp;font</source>
        <translation>&amp;Fuente de las notas</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>&amp;Tamaño del texto</translation>
    </message>
    <message>
        <source>S&amp;pelling</source>
        <translation>&amp;Ortografía</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>No other language</source>
        <translation>Ningún otro idioma</translation>
    </message>
    <message>
        <source>Also &amp;check</source>
        <translation>&amp;Revisar también</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln idle minute(s)</source>
        <translation>
            <numerusform>Tras %Ln minuto sin uso</numerusform>
            <numerusform>Tras %Ln minutos sin uso</numerusform>
        </translation>
    </message>
    <message>
        <source>Shut loc&amp;ked notes</source>
        <translation>Cerrar notas &amp;bloqueadas</translation>
    </message>
</context>
<context>
    <name>satchel::SharingCommands</name>
    <message>
        <source>Copy &amp;Link</source>
        <translation>Copiar el &amp;enlace</translation>
    </message>
    <message>
        <source>Copy Link for Other Apps</source>
        <translation>Copiar el enlace para otras aplicaciones</translation>
    </message>
    <message>
        <source>Copy a Link to This &amp;Block</source>
        <translation>Cop&amp;iar un enlace a este bloque</translation>
    </message>
    <message>
        <source>Copy as Rich Text</source>
        <translation>Copiar como texto con formato</translation>
    </message>
    <message>
        <source>Move the Selection to a New Note</source>
        <translation>Mover la selección a una nota nueva</translation>
    </message>
    <message>
        <source>Put the caret in a heading, a paragraph or an item first.</source>
        <translation>Coloca primero el cursor en un encabezado, un párrafo o un elemento de lista.</translation>
    </message>
    <message>
        <source>The note “%1” was made.</source>
        <translation>Se creó la nota «%1».</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>satchel::ShortcutSheet</name>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Cambiar</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Buscar un comando o una tecla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Press the keys for “%1”, or Escape to leave it as it is.</source>
        <translation>Pulsa las teclas para «%1», o Escape para no cambiar nada.</translation>
    </message>
    <message>
        <source>That key is needed for typing. Hold Ctrl or Alt with it, or use a function key.</source>
        <translation>Esa tecla hace falta para escribir. Combínala con Ctrl o Alt, o usa una tecla de función.</translation>
    </message>
    <message>
        <source>“%1” had these keys, and has them no longer.</source>
        <translation>«%1» tenía estas teclas y ya no las tiene.</translation>
    </message>
</context>
<context>
    <name>satchel::SidePanes</name>
    <message>
        <source>Sidebar</source>
        <translation>Barra lateral</translation>
    </message>
    <message>
        <source>&amp;Outline and Links</source>
        <translation>&amp;Esquema y enlaces</translation>
    </message>
    <message>
        <source>&amp;Focus Mode</source>
        <translation>&amp;Modo de concentración</translation>
    </message>
</context>
<context>
    <name>satchel::Sidebar</name>
    <message>
        <source>All notes</source>
        <translation>Todas las notas</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijadas</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Notebooks</source>
        <translation>Cuadernos</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>Papelera</translation>
    </message>
    <message>
        <source>Sections, notebooks and tags</source>
        <translation>Secciones, cuadernos y etiquetas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln nota</numerusform>
            <numerusform>%Ln notas</numerusform>
        </translation>
    </message>
    <message>
        <source>Renamed or moved differently on another device</source>
        <translation>Renombrado o movido de otra forma en otro dispositivo</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Searches</source>
        <translation>Búsquedas</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivo</translation>
    </message>
</context>
<context>
    <name>satchel::SignInDialog</name>
    <message>
        <source>I trust this network: use http anyway</source>
        <translation>Confío en esta red: usar http de todos modos</translation>
    </message>
    <message>
        <source>The fingerprint is right: trust this certificate</source>
        <translation>La huella es correcta: confiar en este certificado</translation>
    </message>
    <message>
        <source>Copy all my notes to this account</source>
        <translation>Copiar todas mis notas a esta cuenta</translation>
    </message>
    <message>
        <source>Keep the sign-in in a file that only I can read</source>
        <translation>Guardar la sesión en un archivo que solo yo pueda leer</translation>
    </message>
    <message>
        <source>Name of this &amp;device</source>
        <translation>Nombre de &amp;este dispositivo</translation>
    </message>
    <message>
        <source>Set Up Sync</source>
        <translation>Configurar la sincronización</translation>
    </message>
    <message>
        <source>Join the two libraries for good</source>
        <translation>Unir las dos bibliotecas para siempre</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Fetch attachments only &amp;when I open them</source>
        <translation>Descargar los ad&amp;juntos solo cuando los abra</translation>
    </message>
    <message>
        <source>The link is copied. Open it in a browser, and sign in.</source>
        <translation>Se ha copiado el enlace. Ábrelo en un navegador e inicia sesión.</translation>
    </message>
    <message>
        <source>Sign in to %1 in your browser, and grant access. Satchel then goes on by itself.</source>
        <translation>Inicia sesión en %1 en el navegador y concede el acceso. Satchel continuará solo.</translation>
    </message>
    <message>
        <source>No browser could be opened to sign in to %1.</source>
        <translation>No se pudo abrir un navegador para iniciar sesión en %1.</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Move without these attachments</source>
        <translation>Cambiar sin estos adjuntos</translation>
    </message>
</context>
<context>
    <name>satchel::Spelling</name>
    <message>
        <source>Add to My &amp;Words</source>
        <translation>&amp;Añadir a mis palabras</translation>
    </message>
</context>
<context>
    <name>satchel::TabStrip</name>
    <message>
        <source>Open notes</source>
        <translation>Notas abiertas</translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>Cerrar esta pestaña</translation>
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
        <translation>No hay tareas pendientes.
Empieza una línea con - [ ] para crear una y añade due:%1 para darle fecha.</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Agrupar por</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Due Date</source>
        <translation>Vencimiento</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>Ningún cuaderno</translation>
    </message>
    <message>
        <source>No tag</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Sin fecha</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>Vencidas</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Mañana</translation>
    </message>
    <message>
        <source>Next 7 days</source>
        <translation>Próximos 7 días</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más adelante</translation>
    </message>
    <message>
        <source>“%1” is done.</source>
        <translation>«%1» está hecha.</translation>
    </message>
</context>
<context>
    <name>satchel::TitleEdit</name>
    <message>
        <source>Note title</source>
        <translation>Título de la nota</translation>
    </message>
    <message>
        <source>Listed by its first line, until you give it a title</source>
        <translation>Aparece con su primera línea hasta que le des un título</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
</context>
<context>
    <name>satchel::Tray</name>
    <message>
        <source>&amp;Open Satchel</source>
        <translation>&amp;Abrir Satchel</translation>
    </message>
    <message>
        <source>Sync &amp;Now</source>
        <translation>&amp;Sincronizar ahora</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Satchel: %1</source>
        <translation>Satchel: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not synced yet</source>
        <translation>
            <numerusform>%Ln cambio aún sin sincronizar</numerusform>
            <numerusform>%Ln cambios aún sin sincronizar</numerusform>
        </translation>
    </message>
    <message>
        <source>Your notes are safe on this device. %1</source>
        <translation>Tus notas están a salvo en este dispositivo. %1</translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation>Satchel</translation>
    </message>
    <message>
        <source>Quick Note</source>
        <translation>Nota rápida</translation>
    </message>
    <message>
        <source>Due now, in “%1”</source>
        <translation>Vence ahora, en «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) due</source>
        <translation>
            <numerusform>Vence %Ln tarea</numerusform>
            <numerusform>Vencen %Ln tareas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ViewCommands</name>
    <message>
        <source>Last &amp;Changed</source>
        <translation>Última &amp;modificación</translation>
    </message>
    <message>
        <source>Last C&amp;reated</source>
        <translation>&amp;Fecha de creación</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Search All Notes</source>
        <translation>&amp;Buscar en todas las notas</translation>
    </message>
    <message>
        <source>&amp;All Notes</source>
        <translation>&amp;Todas las notas</translation>
    </message>
    <message>
        <source>&amp;Pinned Notes</source>
        <translation>&amp;Notas fijadas</translation>
    </message>
    <message>
        <source>&amp;Trash</source>
        <translation>&amp;Papelera</translation>
    </message>
    <message>
        <source>Notes of Inner Notebooks Too</source>
        <translation>También las notas de los cuadernos interiores</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tareas</translation>
    </message>
</context>
<context>
    <name>satchel::WebPictures</name>
    <message numerus="yes">
        <source>%Ln pasted picture(s) stayed on the web.</source>
        <translation>
            <numerusform>%Ln imagen pegada sigue en la web.</numerusform>
            <numerusform>%Ln imágenes pegadas siguen en la web.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save in the Note</source>
        <translation>Guardar en la nota</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) could not be fetched, and stayed on the web.</source>
        <translation>
            <numerusform>No se pudo descargar %Ln imagen, que sigue en la web.</numerusform>
            <numerusform>No se pudieron descargar %Ln imágenes, que siguen en la web.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving %Ln picture(s)…</source>
        <translation>
            <numerusform>Guardando %Ln imagen…</numerusform>
            <numerusform>Guardando %Ln imágenes…</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
</context>
<context>
    <name>satchel::WindowContext</name>
    <message>
        <source>New note</source>
        <translation>Nota nueva</translation>
    </message>
</context>
</TS>
