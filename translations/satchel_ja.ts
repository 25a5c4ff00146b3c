<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Third-party notices</source>
        <translation>サードパーティに関する通知</translation>
    </message>
    <message>
        <source>About Satchel</source>
        <translation>Satchel について</translation>
    </message>
    <message>
        <source>Show the &amp;Licences</source>
        <translation>ライセンスを表示(&amp;L)</translation>
    </message>
    <message>
        <source>Satchel %1</source>
        <translation>Satchel %1</translation>
    </message>
    <message>
        <source>What you typed is never lost. Free software under the MIT licence, built with Qt %1.</source>
        <translation>入力した内容は決して失われません。MIT ライセンスの自由ソフトウェアで、Qt %1 を使用しています。</translation>
    </message>
</context>
<context>
    <name>ConflictWords</name>
    <message>
        <source>&amp;Delete It</source>
        <translation>削除する(&amp;D)</translation>
    </message>
    <message>
        <source>On every device</source>
        <translation>すべてのデバイスで</translation>
    </message>
    <message>
        <source>To the trash, unedited</source>
        <translation>編集せずにゴミ箱へ</translation>
    </message>
    <message>
        <source>&amp;Keep the Note</source>
        <translation>ノートを残す(&amp;K)</translation>
    </message>
    <message>
        <source>With the changes</source>
        <translation>変更を含めて</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>両方を残す(&amp;K)</translation>
    </message>
    <message>
        <source>Undo, as separate notes</source>
        <translation>取り消して別々のノートに</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Undo, keep only theirs</source>
        <translation>取り消して相手側のみ残す</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換え(&amp;R)</translation>
    </message>
    <message>
        <source>Undo, keep only mine</source>
        <translation>取り消して自分側のみ残す</translation>
    </message>
    <message>
        <source>Keep &amp;Merge</source>
        <translation>マージを保持(&amp;M)</translation>
    </message>
    <message>
        <source>Save the result</source>
        <translation>結果を保存</translation>
    </message>
    <message>
        <source>This note</source>
        <translation>このノート</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>%1 was deleted here, and changed on %2</source>
        <translation>%1はここで削除され、%2 で変更されました</translation>
    </message>
    <message>
        <source>%1 was changed here, and deleted on %2</source>
        <translation>%1はここで変更され、%2 で削除されました</translation>
    </message>
    <message>
        <source>%1 was merged with changes from %2</source>
        <translation>%1は %2 の変更とマージされました</translation>
    </message>
    <message>
        <source>%1 has two versions</source>
        <translation>%1には 2 つのバージョンがあります</translation>
    </message>
    <message>
        <source>As separate notes</source>
        <translation>別々のノートとして</translation>
    </message>
    <message>
        <source>Drop mine, keep theirs</source>
        <translation>自分側を捨て相手側を残す</translation>
    </message>
    <message>
        <source>Mine replaces theirs</source>
        <translation>自分側で相手側を置き換える</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>マージ(&amp;M)</translation>
    </message>
    <message>
        <source>Both changed the same cell of a table.</source>
        <translation>両方が表の同じセルを変更しました。</translation>
    </message>
    <message>
        <source>Both changed the cell in row “%1”, column “%2”.</source>
        <translation>両方が行「%1」、列「%2」のセルを変更しました。</translation>
    </message>
    <message>
        <source>One deleted the row “%1”, and the other changed it.</source>
        <translation>一方が行「%1」を削除し、もう一方が変更しました。</translation>
    </message>
    <message>
        <source>One deleted a column of this table, and the other typed in it.</source>
        <translation>一方がこの表の列を削除し、もう一方がその列に入力しました。</translation>
    </message>
    <message>
        <source>Both changed the property “%1”.</source>
        <translation>両方がプロパティ「%1」を変更しました。</translation>
    </message>
    <message>
        <source>Both moved the same text, to different places.</source>
        <translation>両方が同じテキストを別々の場所へ移動しました。</translation>
    </message>
    <message>
        <source>One moved this text, and the other deleted it.</source>
        <translation>一方がこのテキストを移動し、もう一方が削除しました。</translation>
    </message>
    <message>
        <source>Together, the changes would give %1 two meanings, or none.</source>
        <translation>両方の変更を合わせると、%1 の定義が重複するか、なくなります。</translation>
    </message>
    <message>
        <source>Together, the changes would put text under the wrong heading or item.</source>
        <translation>両方の変更を合わせると、テキストが別の見出しや項目の下に入ります。</translation>
    </message>
    <message>
        <source>Together, the changes would break a table, a formula or code, or draw text into one.</source>
        <translation>両方の変更を合わせると、表、数式、コードが壊れるか、テキストがその中に入ります。</translation>
    </message>
    <message>
        <source>Both changed the same words.</source>
        <translation>両方が同じ語句を変更しました。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Waiting to arrive</source>
        <translation>到着待ち</translation>
    </message>
    <message>
        <source>%1 · Damaged, or too large to show</source>
        <translation>%1 · 破損、または大きすぎて表示できません</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>添付ファイル</translation>
    </message>
    <message>
        <source>%1 · Fetched when opened</source>
        <translation>%1 · 開くときに取得</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック中</translation>
    </message>
</context>
<context>
    <name>LockAccess</name>
    <message>
        <source>Satchel recovery key for locked notes</source>
        <translation>ロックされたノート用の Satchel 復旧キー</translation>
    </message>
    <message>
        <source>Recovery Key for Locked Notes</source>
        <translation>ロックされたノートの復旧キー</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>ノート(&amp;N)</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>書式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>並べ替え(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Sync</source>
        <translation>同期(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>エクスポート(&amp;X)</translation>
    </message>
    <message>
        <source>Impor&amp;t</source>
        <translation>インポート(&amp;T)</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>ウインドウ</translation>
    </message>
    <message>
        <source>Undo a Chan&amp;ge to Notes</source>
        <translation>ノートへの変更を元に戻す(&amp;G)</translation>
    </message>
    <message>
        <source>Ins&amp;ert</source>
        <translation>挿入(&amp;E)</translation>
    </message>
    <message>
        <source>T&amp;able</source>
        <translation>表(&amp;A)</translation>
    </message>
    <message>
        <source>Pictu&amp;re</source>
        <translation>画像(&amp;R)</translation>
    </message>
    <message>
        <source>Linked Folde&amp;r</source>
        <translation>リンクしたフォルダー(&amp;R)</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>Group Tasks By</source>
        <translation>タスクのグループ分け</translation>
    </message>
    <message>
        <source>Locked Notes</source>
        <translation>ロックされたノート</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>With http, anyone on the network can read your password and your notes. Use https if the server offers it.</source>
        <translation>http では、ネットワーク上の誰でもパスワードとノートを読めます。サーバーが対応していれば https を使ってください。</translation>
    </message>
    <message>
        <source>This profile is not signed in.</source>
        <translation>このプロファイルはサインインしていません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) on this device have not reached the server.</source>
        <translation>
            <numerusform>このデバイスの %Ln 件の変更がサーバーに届いていません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Signed out, but this device&apos;s token may still be valid. %1</source>
        <translation>サインアウトしましたが、このデバイスのトークンはまだ有効な可能性があります。%1</translation>
    </message>
    <message>
        <source>This profile has no server yet.</source>
        <translation>このプロファイルにはまだサーバーがありません。</translation>
    </message>
    <message>
        <source>Cannot use the sign-in file %1: %2. Check it, or sign in again.</source>
        <translation>サインインファイル %1 を使用できません: %2。確認するか、もう一度サインインしてください。</translation>
    </message>
    <message>
        <source>The system keychain is locked, or no longer holds this device&apos;s sign-in. Unlock it and try again, or sign in again.</source>
        <translation>システムのキーチェーンがロックされているか、このデバイスのサインイン情報がありません。ロックを解除して再試行するか、もう一度サインインしてください。</translation>
    </message>
    <message>
        <source>The system keychain did not answer. Unlock it, and try again.</source>
        <translation>システムのキーチェーンが応答しません。ロックを解除して、再試行してください。</translation>
    </message>
    <message>
        <source>That is not the address of a Satchel server. It should look like https://notes.example.com.</source>
        <translation>Satchel サーバーのアドレスではありません。https://notes.example.com のような形式で入力してください。</translation>
    </message>
    <message>
        <source>Give the user name and password apart from the address.</source>
        <translation>ユーザー名とパスワードはアドレスとは別に入力してください。</translation>
    </message>
    <message>
        <source>The settings cannot be saved to %1. Check that the disk has free space.</source>
        <translation>設定を %1 に保存できません。ディスクの空き容量を確認してください。</translation>
    </message>
    <message>
        <source>Sent %1.</source>
        <translation>送信 %1 件。</translation>
    </message>
    <message>
        <source>Received %1.</source>
        <translation>受信 %1 件。</translation>
    </message>
    <message>
        <source>Rejected %1.</source>
        <translation>拒否 %1 件。</translation>
    </message>
    <message>
        <source>Nothing to do.</source>
        <translation>処理はありません。</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>中断されました。</translation>
    </message>
    <message>
        <source>(%1 rounds, until %2)</source>
        <translation>（%1 回、%2 まで）</translation>
    </message>
    <message>
        <source>Pass --user NAME and --password-stdin, and give the password on standard input.</source>
        <translation>--user NAME と --password-stdin を指定し、パスワードを標準入力で渡してください。</translation>
    </message>
    <message>
        <source>--secrets takes “keychain” or “file”.</source>
        <translation>--secrets には「keychain」か「file」を指定します。</translation>
    </message>
    <message>
        <source>--trust-certificate takes a SHA-256 fingerprint of 64 hexadecimal digits.</source>
        <translation>--trust-certificate には 16 進数 64 桁の SHA-256 フィンガープリントを指定します。</translation>
    </message>
    <message>
        <source>The server answers, and this device is signed in.</source>
        <translation>サーバーは応答しており、このデバイスはサインイン済みです。</translation>
    </message>
    <message>
        <source>There is no attachment with the id “%1”.</source>
        <translation>ID が「%1」の添付ファイルはありません。</translation>
    </message>
    <message>
        <source>The note “%1” has no conflict.</source>
        <translation>ノート「%1」に競合はありません。</translation>
    </message>
    <message>
        <source>%1  %2 (also changed on %3)</source>
        <translation>%1  %2（%3 でも変更）</translation>
    </message>
    <message>
        <source>Choose one of --mine, --theirs and --merged FILE.</source>
        <translation>--mine、--theirs、--merged FILE のいずれか 1 つを指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>Both sides changed the same words in %Ln place(s).</source>
        <translation>
            <numerusform>%Ln か所で、双方が同じ語句を変更しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>（削除済み）</translation>
    </message>
    <message>
        <source>The text from %1 is too long.</source>
        <translation>%1 のテキストが長すぎます。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>The text from %1 is not UTF-8. Convert it to UTF-8, and try again.</source>
        <translation>%1 のテキストは UTF-8 ではありません。UTF-8 に変換して、再試行してください。</translation>
    </message>
    <message>
        <source>“satchel-cli recover” sets it aside and restores the newest backup.</source>
        <translation>「satchel-cli recover」で退避し、最新のバックアップを復元できます。</translation>
    </message>
    <message>
        <source>On a network that you trust, pass --allow-plain-http.</source>
        <translation>信頼できるネットワークでは --allow-plain-http を指定してください。</translation>
    </message>
    <message>
        <source>If so, sign in with --trust-certificate and that fingerprint.</source>
        <translation>一致する場合は、--trust-certificate にそのフィンガープリントを指定してサインインしてください。</translation>
    </message>
    <message>
        <source>Pass --copy-notes to do that, or use another --profile.</source>
        <translation>続行するには --copy-notes を指定するか、別の --profile を使ってください。</translation>
    </message>
    <message>
        <source>Run “sync” first, or pass --keep-unsent.</source>
        <translation>先に「sync」を実行するか、--keep-unsent を指定してください。</translation>
    </message>
    <message>
        <source>--profile needs the name of a folder.</source>
        <translation>--profile にはフォルダー名が必要です。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>Without it, the first line serves as the title</source>
        <translation>省略すると最初の行がタイトルになります</translation>
    </message>
    <message>
        <source>May be given several times</source>
        <translation>複数回指定できます</translation>
    </message>
    <message>
        <source>List the trash instead</source>
        <translation>代わりにゴミ箱を一覧表示</translation>
    </message>
    <message>
        <source>At most so many notes; 50 unless told</source>
        <translation>ノートの最大件数（既定は 50）</translation>
    </message>
    <message>
        <source>The user name on the server</source>
        <translation>サーバー上のユーザー名</translation>
    </message>
    <message>
        <source>Read the password as one line of standard input</source>
        <translation>パスワードを標準入力から 1 行で読み込む</translation>
    </message>
    <message>
        <source>What other devices call this one</source>
        <translation>他のデバイスに表示されるこのデバイスの名前</translation>
    </message>
    <message>
        <source>Allow http to another machine</source>
        <translation>他のマシンへの http を許可</translation>
    </message>
    <message>
        <source>Trust this one certificate for the server</source>
        <translation>このサーバーでこの証明書だけを信頼</translation>
    </message>
    <message>
        <source>Keep running, and sync every change</source>
        <translation>実行を続け、変更のたびに同期</translation>
    </message>
    <message>
        <source>Allow a change of account, which receives all the notes</source>
        <translation>アカウントの変更を許可（すべてのノートがコピーされます）</translation>
    </message>
    <message>
        <source>Sign out although changes are waiting; they are kept</source>
        <translation>未送信の変更があってもサインアウト（変更は保持されます）</translation>
    </message>
    <message>
        <source>Keep this device&apos;s version</source>
        <translation>このデバイスのバージョンを残す</translation>
    </message>
    <message>
        <source>Keep the other version</source>
        <translation>相手側のバージョンを残す</translation>
    </message>
    <message>
        <source>Take the body from a file</source>
        <translation>本文をファイルから読み込む</translation>
    </message>
    <message>
        <source>Reads, writes and syncs Satchel&apos;s notes.</source>
        <translation>Satchel のノートの読み書きと同期を行います。</translation>
    </message>
    <message>
        <source>Use the notes in this folder</source>
        <translation>このフォルダーのノートを使用</translation>
    </message>
    <message>
        <source>Print one JSON value</source>
        <translation>JSON 値を 1 つ出力</translation>
    </message>
    <message>
        <source>Make a note from standard input, and print its id</source>
        <translation>標準入力からノートを作成し、ID を出力</translation>
    </message>
    <message>
        <source>Replace a note&apos;s body from standard input</source>
        <translation>ノートの本文を標準入力で置き換える</translation>
    </message>
    <message>
        <source>Print a note&apos;s body</source>
        <translation>ノートの本文を出力</translation>
    </message>
    <message>
        <source>List the notes, newest first</source>
        <translation>ノートを新しい順に一覧表示</translation>
    </message>
    <message>
        <source>Find notes, best first</source>
        <translation>ノートを検索し、関連度順に表示</translation>
    </message>
    <message>
        <source>Move a note to the trash</source>
        <translation>ノートをゴミ箱に移動</translation>
    </message>
    <message>
        <source>Take a note out of the trash</source>
        <translation>ノートをゴミ箱から戻す</translation>
    </message>
    <message>
        <source>Add a file to a note, and a link to it</source>
        <translation>ノートにファイルとそのリンクを追加</translation>
    </message>
    <message>
        <source>Write an attachment to a file</source>
        <translation>添付ファイルをファイルに書き出す</translation>
    </message>
    <message>
        <source>List a note&apos;s versions, newest first</source>
        <translation>ノートのバージョンを新しい順に一覧表示</translation>
    </message>
    <message>
        <source>Restore a version from the history</source>
        <translation>履歴からバージョンを復元</translation>
    </message>
    <message>
        <source>Sign out; the notes stay</source>
        <translation>サインアウト（ノートは残ります）</translation>
    </message>
    <message>
        <source>Check the connection, and name the fault</source>
        <translation>接続を確認し、問題を表示</translation>
    </message>
    <message>
        <source>Send and receive changes now</source>
        <translation>今すぐ変更を送受信</translation>
    </message>
    <message>
        <source>Say how sync stands</source>
        <translation>同期の状態を表示</translation>
    </message>
    <message>
        <source>List the conflicts</source>
        <translation>競合を一覧表示</translation>
    </message>
    <message>
        <source>End a conflict or a rejection</source>
        <translation>競合または拒否を解決</translation>
    </message>
    <message>
        <source>Print the merge of two versions of a file</source>
        <translation>ファイルの 2 つのバージョンのマージ結果を出力</translation>
    </message>
    <message>
        <source>Set a damaged database aside, and restore the newest backup</source>
        <translation>破損したデータベースを退避し、最新のバックアップを復元</translation>
    </message>
    <message>
        <source>--limit needs a whole number above 0.</source>
        <translation>--limit には 1 以上の整数が必要です。</translation>
    </message>
    <message>
        <source>Not syncing. Use “login” to sync this profile.</source>
        <translation>同期していません。このプロファイルを同期するには「login」を使います。</translation>
    </message>
    <message>
        <source>Signed out. Use “login” to sign in again.</source>
        <translation>サインアウトしています。「login」でもう一度サインインしてください。</translation>
    </message>
    <message>
        <source>The sign-in cannot be read.</source>
        <translation>サインイン情報を読み込めません。</translation>
    </message>
    <message>
        <source>Offline.</source>
        <translation>オフラインです。</translation>
    </message>
    <message>
        <source>Sync failed.</source>
        <translation>同期に失敗しました。</translation>
    </message>
    <message>
        <source>There are conflicts. See “conflicts” and “resolve”.</source>
        <translation>競合があります。「conflicts」と「resolve」を参照してください。</translation>
    </message>
    <message>
        <source>Some notes cannot be synced. Edit them, or see “resolve”.</source>
        <translation>同期できないノートがあります。編集するか、「resolve」を参照してください。</translation>
    </message>
    <message>
        <source>Waiting to sync.</source>
        <translation>同期を待っています。</translation>
    </message>
    <message>
        <source>Synced.</source>
        <translation>同期済みです。</translation>
    </message>
    <message>
        <source>Waiting: %1, conflicts: %2, rejected: %3</source>
        <translation>待機中: %1、競合: %2、拒否: %3</translation>
    </message>
    <message>
        <source>Attachments yet to arrive: %1</source>
        <translation>未着の添付ファイル: %1</translation>
    </message>
    <message>
        <source>Work Offline is on, so only “sync” without --watch syncs.</source>
        <translation>「オフラインで作業」がオンのため、--watch なしの「sync」だけが同期します。</translation>
    </message>
    <message>
        <source>Last error: %1</source>
        <translation>最後のエラー: %1</translation>
    </message>
    <message>
        <source>Rejected: %1 “%2”: %3</source>
        <translation>拒否: %1「%2」: %3</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>一時停止中です。</translation>
    </message>
    <message>
        <source>There was no sound backup, so the profile is empty.</source>
        <translation>正常なバックアップがなかったため、プロファイルは空です。</translation>
    </message>
    <message>
        <source>The backup of %1 was restored.</source>
        <translation>%1 のバックアップを復元しました。</translation>
    </message>
    <message>
        <source>The damaged database is kept in %1.</source>
        <translation>破損したデータベースは %1 に保管されています。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>ファイル %1 はありません。</translation>
    </message>
    <message>
        <source>%1 is a folder. Attach the files in it, or an archive of it.</source>
        <translation>%1 はフォルダーです。中のファイルか、そのアーカイブを添付してください。</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 は大きすぎます。</translation>
    </message>
    <message>
        <source>This attachment is damaged on this device. If it was synced, Satchel fetches it again.</source>
        <translation>この添付ファイルはこのデバイス上で破損しています。同期済みであれば、Satchel が再取得します。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>The name of a tag or a notebook can hold at most 100 characters.</source>
        <translation>タグやノートブックの名前は 100 文字までです。</translation>
    </message>
    <message>
        <source>There is no note with the id “%1”.</source>
        <translation>ID が「%1」のノートはありません。</translation>
    </message>
    <message>
        <source>A note can hold at most 16 MiB of text. Split it into several notes.</source>
        <translation>1 つのノートのテキストは 16 MiB までです。複数のノートに分けてください。</translation>
    </message>
    <message>
        <source>A title can hold at most 1,000 characters.</source>
        <translation>タイトルは 1,000 文字までです。</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1（%2 から）</translation>
    </message>
    <message>
        <source>Another device</source>
        <translation>別のデバイス</translation>
    </message>
    <message>
        <source>That version is not in the note&apos;s history.</source>
        <translation>そのバージョンはノートの履歴にありません。</translation>
    </message>
    <message>
        <source>That version holds no text to restore.</source>
        <translation>そのバージョンには復元できるテキストがありません。</translation>
    </message>
    <message>
        <source>This note has a conflict. Resolve that first.</source>
        <translation>このノートには競合があります。先に解決してください。</translation>
    </message>
    <message>
        <source>Notebooks can be nested at most 64 deep.</source>
        <translation>ノートブックの階層は 64 段までです。</translation>
    </message>
    <message>
        <source>A notebook cannot be moved into itself.</source>
        <translation>ノートブックをそれ自身の中には移動できません。</translation>
    </message>
    <message>
        <source>A notebook needs a name, and one without a slash.</source>
        <translation>ノートブックには、スラッシュを含まない名前が必要です。</translation>
    </message>
    <message>
        <source>That notebook no longer exists.</source>
        <translation>そのノートブックはもう存在しません。</translation>
    </message>
    <message>
        <source>Another Satchel process is using these notes. End it, and try again.</source>
        <translation>別の Satchel プロセスがこのノートを使用しています。終了してから再試行してください。</translation>
    </message>
    <message>
        <source>The database is not damaged, so nothing was changed.</source>
        <translation>データベースは破損していないため、何も変更していません。</translation>
    </message>
    <message>
        <source>Today&apos;s backup failed.</source>
        <translation>今日のバックアップに失敗しました。</translation>
    </message>
    <message>
        <source>The history could not be thinned.</source>
        <translation>履歴を整理できませんでした。</translation>
    </message>
    <message>
        <source>Unused attachments could not be removed.</source>
        <translation>使われていない添付ファイルを削除できませんでした。</translation>
    </message>
    <message>
        <source>Starting at login cannot be changed, because %1 cannot be written.</source>
        <translation>%1 に書き込めないため、ログイン時の起動を変更できません。</translation>
    </message>
    <message>
        <source>The server keeps answering that this device&apos;s changes are out of date. A proxy may be altering the requests.</source>
        <translation>このデバイスの変更が古いと、サーバーが応答し続けています。プロキシがリクエストを書き換えている可能性があります。</translation>
    </message>
    <message>
        <source>An attachment on this device is damaged, so it was not sent. Attach the file again.</source>
        <translation>このデバイスの添付ファイルが破損しているため、送信されませんでした。もう一度添付してください。</translation>
    </message>
    <message>
        <source>An attachment arrived damaged. Satchel will fetch it again.</source>
        <translation>添付ファイルが破損した状態で届きました。Satchel が再取得します。</translation>
    </message>
    <message>
        <source>There is no server named %1. Check the address and your connection.</source>
        <translation>%1 というサーバーは見つかりません。アドレスと接続を確認してください。</translation>
    </message>
    <message>
        <source>Nothing answers at %1. Check the address, and that the server is running.</source>
        <translation>%1 から応答がありません。アドレスと、サーバーが動いているかを確認してください。</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check your connection.</source>
        <translation>%1 が時間内に応答しませんでした。接続を確認してください。</translation>
    </message>
    <message>
        <source>%1 closed the connection before it had answered.</source>
        <translation>%1 が応答する前に接続を閉じました。</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made. Check its certificate, and that it serves https. (%2)</source>
        <translation>%1 への安全な接続を確立できませんでした。証明書と、https に対応しているかを確認してください。（%2）</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check your connection. (%2)</source>
        <translation>%1 に接続できません。接続を確認してください。（%2）</translation>
    </message>
    <message>
        <source>The certificate of %1 is not the one that you trusted (%2).</source>
        <translation>%1 の証明書は、信頼したものと異なります（%2）。</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be verified (%2).</source>
        <translation>%1 の証明書を検証できません（%2）。</translation>
    </message>
    <message>
        <source>Nothing was sent. Trust it only if whoever runs the server confirms this SHA-256 fingerprint:
%1</source>
        <translation>何も送信していません。サーバーの管理者が次の SHA-256 フィンガープリントを確認した場合にのみ信頼してください:
%1</translation>
    </message>
    <message>
        <source>The server&apos;s reply was incomplete, or not a Satchel server&apos;s.</source>
        <translation>サーバーの応答が不完全か、Satchel サーバーのものではありません。</translation>
    </message>
    <message>
        <source>The server has signed this device out. Sign in again.</source>
        <translation>サーバーがこのデバイスをサインアウトしました。もう一度サインインしてください。</translation>
    </message>
    <message>
        <source>The server has lost changes that it had confirmed.</source>
        <translation>サーバーが、確認済みの変更を失いました。</translation>
    </message>
    <message>
        <source>The server answered %1: %2</source>
        <translation>サーバーの応答は %1 でした: %2</translation>
    </message>
    <message>
        <source>The request was redirected (%1). Sign in to the network if it asks for that, or check the server&apos;s address.</source>
        <translation>リクエストがリダイレクトされました（%1）。ネットワークへのログインが必要ならログインするか、サーバーのアドレスを確認してください。</translation>
    </message>
    <message>
        <source>The server, or a proxy on the way, answered with error %1.</source>
        <translation>サーバーまたは途中のプロキシがエラー %1 を返しました。</translation>
    </message>
    <message>
        <source>A web page answered instead of the Satchel server (%1). Sign in to the network if it asks for that, or check the server&apos;s address.</source>
        <translation>Satchel サーバーではなく Web ページが応答しました（%1）。ネットワークへのログインが必要ならログインするか、サーバーのアドレスを確認してください。</translation>
    </message>
    <message>
        <source>It is larger than the server, or a proxy on the way, accepts.</source>
        <translation>サーバーまたは途中のプロキシが受け付けるサイズを超えています。</translation>
    </message>
    <message>
        <source>Attachments travel in parts of 1 MB, which the server, or a proxy on the way, refuses.</source>
        <translation>添付ファイルは 1 MB ずつ送信されますが、サーバーまたは途中のプロキシが拒否しています。</translation>
    </message>
    <message>
        <source>A web page answers at this address, not a Satchel server. If the network has a login page, sign in there with a browser; otherwise check the address.</source>
        <translation>このアドレスでは Satchel サーバーではなく Web ページが応答しています。ネットワークにログインページがあればブラウザーでログインし、なければアドレスを確認してください。</translation>
    </message>
    <message>
        <source>Something answers at this address, but it is not a Satchel server. Check the address, with its port and path.</source>
        <translation>このアドレスから応答はありますが、Satchel サーバーではありません。ポートとパスを含めてアドレスを確認してください。</translation>
    </message>
    <message>
        <source>The user name or password is wrong. Check both, or ask whoever runs the server to reset the password.</source>
        <translation>ユーザー名またはパスワードが違います。両方を確認するか、サーバーの管理者にパスワードの再設定を依頼してください。</translation>
    </message>
    <message>
        <source>The server&apos;s reply held no token. Check the address.</source>
        <translation>サーバーの応答にトークンがありません。アドレスを確認してください。</translation>
    </message>
    <message>
        <source>The server answers, but this device is not signed in.</source>
        <translation>サーバーは応答していますが、このデバイスはサインインしていません。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>An attachment can hold at most 200 MiB.</source>
        <translation>添付ファイルは 200 MiB までです。</translation>
    </message>
    <message>
        <source>The server&apos;s version cannot be read, so there is nothing to go back to.</source>
        <translation>サーバーのバージョンを読み込めないため、戻せるものがありません。</translation>
    </message>
    <message>
        <source>The version on the server cannot be read. It may be damaged, encrypted, or from a newer Satchel.</source>
        <translation>サーバー上のバージョンを読み込めません。破損、暗号化、または新しい Satchel によるものの可能性があります。</translation>
    </message>
    <message>
        <source>Sending your edit again would replace it on every device.</source>
        <translation>編集を再送信すると、すべてのデバイスでそのバージョンが置き換えられます。</translation>
    </message>
    <message>
        <source>The database is damaged: the text of %1 cannot be read. Restore the profile from a backup.</source>
        <translation>データベースが破損しており、%1 のテキストを読み込めません。バックアップからプロファイルを復元してください。</translation>
    </message>
    <message>
        <source>Usage: %1 [options] COMMAND</source>
        <translation>使い方: %1 [オプション] コマンド</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>オプション:</translation>
    </message>
    <message>
        <source>Print this help, or the version</source>
        <translation>このヘルプまたはバージョンを表示</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>コマンド:</translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation>%1 --help を参照してください。</translation>
    </message>
    <message>
        <source>“%1” has no option --%2.</source>
        <translation>「%1」にオプション --%2 はありません。</translation>
    </message>
    <message>
        <source>“%1” takes no arguments.</source>
        <translation>「%1」は引数を取りません。</translation>
    </message>
    <message>
        <source>Expected: %1 %2</source>
        <translation>正しい形式: %1 %2</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>コマンドが指定されていません。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>コマンド「%1」はありません。</translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation>出力を書き込めません: %1</translation>
    </message>
    <message>
        <source>Give the password on standard input, as one line of UTF-8 of 1 to 1024 bytes.</source>
        <translation>パスワードは 1〜1024 バイトの UTF-8 の 1 行として、標準入力で渡してください。</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check that the drive is connected and that you have permission to write there, or choose another folder.</source>
        <translation>%1 に書き込めません。ドライブの接続と書き込み権限を確認するか、別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database, and was left as it is. Choose another folder.</source>
        <translation>%1 は別のプログラムのデータベースのため、変更していません。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The database %1 is damaged, and was left as it is. Restore it from a backup.</source>
        <translation>データベース %1 は破損しているため、変更していません。バックアップから復元してください。</translation>
    </message>
    <message>
        <source>The database %1 belongs to a newer version of Satchel, and was left as it is. Update Satchel to use it.</source>
        <translation>データベース %1 は新しいバージョンの Satchel のもののため、変更していません。使用するには Satchel を更新してください。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space.</source>
        <translation>%1 のあるディスクがいっぱいです。空き容量を確保してください。</translation>
    </message>
    <message>
        <source>The disk that holds %1 reported an error. Check that it is connected and has free space.</source>
        <translation>%1 のあるディスクでエラーが発生しました。接続と空き容量を確認してください。</translation>
    </message>
    <message>
        <source>Another program is keeping %1 locked. Close it, or try again.</source>
        <translation>別のプログラムが %1 をロックしています。そのプログラムを閉じるか、再試行してください。</translation>
    </message>
    <message>
        <source>The database %1 failed: %2</source>
        <translation>データベース %1 でエラーが発生しました: %2</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder. Choose a folder.</source>
        <translation>%1 はフォルダーではなくファイルです。フォルダーを選んでください。</translation>
    </message>
    <message>
        <source>No route to the server.</source>
        <translation>サーバーに到達できません。</translation>
    </message>
    <message>
        <source>A login page is in the way.</source>
        <translation>ログインページに遮られています。</translation>
    </message>
    <message>
        <source>Untrusted certificate.</source>
        <translation>信頼されていない証明書です。</translation>
    </message>
    <message>
        <source>Not a Satchel server.</source>
        <translation>Satchel サーバーではありません。</translation>
    </message>
    <message>
        <source>Signed out.</source>
        <translation>サインアウトしています。</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln change(s) waiting</source>
        <translation>
            <numerusform>%1 · %Ln 件の変更が待機中</numerusform>
        </translation>
    </message>
    <message>
        <source>Synced just now</source>
        <translation>たった今同期しました</translation>
    </message>
    <message numerus="yes">
        <source>Synced %Ln minute(s) ago</source>
        <translation>
            <numerusform>%Ln 分前に同期</numerusform>
        </translation>
    </message>
    <message>
        <source>Last synced: %1</source>
        <translation>最終同期: %1</translation>
    </message>
    <message>
        <source>Working offline</source>
        <translation>オフラインで作業中</translation>
    </message>
    <message>
        <source>Paused while metered</source>
        <translation>従量制接続のため停止中</translation>
    </message>
    <message>
        <source>Sign in to sync</source>
        <translation>サインインして同期</translation>
    </message>
    <message>
        <source>Keychain unavailable</source>
        <translation>キーチェーンを使用できません</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>オフライン</translation>
    </message>
    <message>
        <source>Cannot sync</source>
        <translation>同期できません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) to resolve</source>
        <translation>
            <numerusform>未解決の競合 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) cannot be synced</source>
        <translation>
            <numerusform>%Ln 件のノートを同期できません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) not synced yet</source>
        <translation>
            <numerusform>未同期の添付ファイル %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>同期中…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) waiting</source>
        <translation>
            <numerusform>%Ln 件の変更が待機中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) to arrive</source>
        <translation>
            <numerusform>未着の添付ファイル %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Your notes are saved on this device.</source>
        <translation>ノートはこのデバイスに保存されています。</translation>
    </message>
    <message>
        <source>Pasted data %1</source>
        <translation>貼り付けたデータ %1</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>画像 %1</translation>
    </message>
    <message>
        <source>The pasted picture cannot be read.</source>
        <translation>貼り付けた画像を読み込めません。</translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation>Satchel</translation>
    </message>
    <message>
        <source>Notes that are never lost.</source>
        <translation>決して失われないノート。</translation>
    </message>
    <message>
        <source>Use the notes in this folder.</source>
        <translation>このフォルダーのノートを使用します。</translation>
    </message>
    <message>
        <source>Sync without opening the window.</source>
        <translation>ウィンドウを開かずに同期します。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 として保存しました</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨日</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>Date formats, for this year and for others</extracomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>There is no notebook “%1”.</source>
        <translation>ノートブック「%1」はありません。</translation>
    </message>
    <message>
        <source>“satchel-cli undo-import %1” takes it back.</source>
        <translation>「satchel-cli undo-import %1」で取り消せます。</translation>
    </message>
    <message>
        <source>No note is left of an import with the id “%1”.</source>
        <translation>ID が「%1」のインポートによるノートは残っていません。</translation>
    </message>
    <message>
        <source>export needs the name of a folder.</source>
        <translation>export にはフォルダー名が必要です。</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is.</source>
        <translation>%1 はすでに存在するため、変更していません。</translation>
    </message>
    <message>
        <source>Import a file, an archive or a folder</source>
        <translation>ファイル、アーカイブ、フォルダーをインポート</translation>
    </message>
    <message>
        <source>Remove the notes of an import, unless they were changed</source>
        <translation>インポートしたノートのうち未変更のものを削除</translation>
    </message>
    <message>
        <source>Write the notes as Markdown files</source>
        <translation>ノートを Markdown ファイルとして書き出す</translation>
    </message>
    <message>
        <source>Write one note as Markdown, or as HTML if the name ends in .html</source>
        <translation>ノートを Markdown で書き出す（名前が .html で終わる場合は HTML）</translation>
    </message>
    <message>
        <source>The archive expands past the limit: 50 times its size or 256 MiB, whichever is more, and at most 32 GiB in a million files. If you trust it, unpack it and import the folder.</source>
        <translation>展開後のサイズが上限（元の 50 倍と 256 MiB の大きい方、最大で 32 GiB・100 万ファイル）を超えます。信頼できる場合は、展開してからフォルダーをインポートしてください。</translation>
    </message>
    <message>
        <source>The archive needs a password. Unpack it, and import the folder.</source>
        <translation>アーカイブにはパスワードが必要です。展開してからフォルダーをインポートしてください。</translation>
    </message>
    <message>
        <source>The archive is cut short or damaged (%1). Export or download it again.</source>
        <translation>アーカイブが途中で切れているか破損しています（%1）。もう一度エクスポートまたはダウンロードしてください。</translation>
    </message>
    <message>
        <source>The date “%1” could have its day or its month first. Write it as year-month-day.</source>
        <translation>日付「%1」は日と月のどちらが先か判別できません。年-月-日の形式で書いてください。</translation>
    </message>
    <message>
        <source>“%1” is not a date that Satchel can read. Write it as year-month-day.</source>
        <translation>「%1」は Satchel が読める日付ではありません。年-月-日の形式で書いてください。</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>ファイルが途中で切れています。</translation>
    </message>
    <message>
        <source>It is not an export from Evernote.</source>
        <translation>Evernote のエクスポートではありません。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>中身が空です。</translation>
    </message>
    <message>
        <source>The file is cut short, so notes may be missing. Export it again.</source>
        <translation>ファイルが途中で切れているため、ノートが欠けている可能性があります。もう一度エクスポートしてください。</translation>
    </message>
    <message>
        <source>The export lacks the content of “%1”.</source>
        <translation>エクスポートに「%1」の内容がありません。</translation>
    </message>
    <message>
        <source>A part of it is encrypted, and was kept so. To read it here, decrypt it in Evernote and export again.</source>
        <translation>一部が暗号化されており、そのまま保持しました。ここで読むには、Evernote で復号してから再度エクスポートしてください。</translation>
    </message>
    <message>
        <source>Its markup is damaged, and it was recovered as far as it could be.</source>
        <translation>マークアップが破損していたため、可能な範囲で復元しました。</translation>
    </message>
    <message>
        <source>It holds no notes.</source>
        <translation>ノートが含まれていません。</translation>
    </message>
    <message>
        <source>It links to a note as “%1”, and no note has that title yet. The link was %2</source>
        <translation>「%1」というノートへのリンクがありますが、そのタイトルのノートはまだありません。元のリンク: %2</translation>
    </message>
    <message>
        <source>An archive within a folder or another archive has to be imported by itself.</source>
        <translation>フォルダーや別のアーカイブの中にあるアーカイブは、単独でインポートしてください。</translation>
    </message>
    <message>
        <source>It is not a note, and no note links to it.</source>
        <translation>ノートではなく、どのノートからもリンクされていません。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>そのようなファイルやフォルダーはありません。</translation>
    </message>
    <message>
        <source>The name “%1” was cut to 100 characters.</source>
        <translation>名前「%1」を 100 文字に切り詰めました。</translation>
    </message>
    <message>
        <source>The title was cut to 1,000 characters. All of it stands at the top of the note.</source>
        <translation>タイトルを 1,000 文字に切り詰めました。全文はノートの先頭にあります。</translation>
    </message>
    <message>
        <source>It is still encrypted. Let Joplin decrypt it, and export again.</source>
        <translation>まだ暗号化されています。Joplin で復号してから再度エクスポートしてください。</translation>
    </message>
    <message>
        <source>It links to “%1”, which is not in the import.</source>
        <translation>インポートに含まれていない「%1」へのリンクがあります。</translation>
    </message>
    <message>
        <source>A JSON file can hold at most 256 MiB.</source>
        <translation>JSON ファイルは 256 MiB までです。</translation>
    </message>
    <message>
        <source>Its JSON is cut short or damaged (%1).</source>
        <translation>JSON が途中で切れているか破損しています（%1）。</translation>
    </message>
    <message>
        <source>The link to “%1” is written in a form that cannot lead to a note.</source>
        <translation>「%1」へのリンクは、ノートにリンクできない形式で書かれています。</translation>
    </message>
    <message>
        <source>It is a link to another file, or no ordinary file, so it was not followed.</source>
        <translation>他のファイルへのリンク、または通常のファイルではないため、たどりませんでした。</translation>
    </message>
    <message>
        <source>It cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>The folder cannot be read. Check its permissions.</source>
        <translation>フォルダーを読み込めません。アクセス権を確認してください。</translation>
    </message>
    <message>
        <source>Its path leads out of the archive.</source>
        <translation>パスがアーカイブの外を指しています。</translation>
    </message>
    <message>
        <source>Hidden folders are left out. Import it by itself if it holds notes.</source>
        <translation>隠しフォルダーは対象外です。ノートが入っている場合は単独でインポートしてください。</translation>
    </message>
    <message numerus="yes">
        <source>There were %Ln problem(s).</source>
        <translation>
            <numerusform>%Ln 件の問題がありました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln note(s).</source>
        <translation>
            <numerusform>%Ln 件のノートをインポートしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何もインポートされませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln note(s) that you have already.</source>
        <translation>
            <numerusform>すでにある %Ln 件のノートをスキップしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln note(s) that could not be read.</source>
        <translation>
            <numerusform>読み込めなかった %Ln 件のノートをスキップしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln imported note(s).</source>
        <translation>
            <numerusform>インポートした %Ln 件のノートを削除しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln note(s) that you have changed since.</source>
        <translation>
            <numerusform>その後変更された %Ln 件のノートは残しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln note(s).</source>
        <translation>
            <numerusform>%Ln 件のノートをエクスポートしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>This library is not encrypted.</source>
        <translation>このライブラリは暗号化されていません。</translation>
    </message>
    <message>
        <source>Encryption protects what is synced. Set up sync first.</source>
        <translation>暗号化は同期されるデータを保護します。先に同期を設定してください。</translation>
    </message>
    <message>
        <source>The sync settings changed meanwhile. Try again.</source>
        <translation>その間に同期の設定が変更されました。もう一度お試しください。</translation>
    </message>
    <message>
        <source>Encryption is on already.</source>
        <translation>暗号化はすでに有効です。</translation>
    </message>
    <message>
        <source>That is not the address of a WebDAV folder. It should look like https://cloud.example.com.</source>
        <translation>WebDAV フォルダーのアドレスではありません。https://cloud.example.com のような形式で入力してください。</translation>
    </message>
    <message>
        <source>That is not the whole path of a folder. It should look like %1.</source>
        <translation>フォルダーの完全なパスではありません。%1 のような形式で入力してください。</translation>
    </message>
    <message>
        <source>The notes on this device belong to %1. Signing in to another account copies all of them to it, with any changes that are still waiting.</source>
        <translation>このデバイスのノートは %1 のものです。別のアカウントにサインインすると、未送信の変更も含めてすべてそこへコピーされます。</translation>
    </message>
    <message>
        <source>The library&apos;s key cannot be read. If it is lost, enter the passphrase again.</source>
        <translation>ライブラリの鍵を読み取れません。失われた場合は、パスフレーズをもう一度入力してください。</translation>
    </message>
    <message>
        <source>This library is encrypted. Run “encryption unlock --password-stdin” to sync.</source>
        <translation>このライブラリは暗号化されています。同期するには「encryption unlock --password-stdin」を実行してください。</translation>
    </message>
    <message>
        <source>Pass --password-stdin, and give the passphrase on standard input.</source>
        <translation>--password-stdin を指定し、パスフレーズを標準入力から渡してください。</translation>
    </message>
    <message>
        <source>Keep this recovery key in a safe place. Without it or the passphrase, nobody can read what is synced.</source>
        <translation>この復旧キーを安全な場所に保管してください。これかパスフレーズがなければ、同期されたデータは誰にも読めません。</translation>
    </message>
    <message>
        <source>Done on this device, but not everything is synced yet. %1</source>
        <translation>このデバイスでは完了しましたが、まだすべては同期されていません。%1</translation>
    </message>
    <message>
        <source>Or pass --secrets file, to keep secrets in a file that only you can read.</source>
        <translation>または --secrets file を指定すると、自分だけが読めるファイルに秘密情報を保存できます。</translation>
    </message>
    <message>
        <source>Choose another folder, or pass --copy-notes to join the two for good.</source>
        <translation>別のフォルダーを選ぶか、--copy-notes を指定して 2 つを完全に統合してください。</translation>
    </message>
    <message>
        <source>For Nextcloud or WebDAV, begin the address with davs://.</source>
        <translation>Nextcloud や WebDAV の場合は、アドレスを davs:// で始めてください。</translation>
    </message>
    <message>
        <source>Keep secrets in the “keychain” (the default) or a “file”</source>
        <translation>秘密情報を「keychain」（既定）または「file」に保存する</translation>
    </message>
    <message>
        <source>Encrypt all that is synced, and print the recovery key</source>
        <translation>同期するすべてを暗号化し、復旧キーを出力する</translation>
    </message>
    <message>
        <source>Give this device the passphrase, or the recovery key</source>
        <translation>このデバイスにパスフレーズまたは復旧キーを入力する</translation>
    </message>
    <message>
        <source>Set a new passphrase</source>
        <translation>新しいパスフレーズを設定する</translation>
    </message>
    <message>
        <source>Print the recovery key</source>
        <translation>復旧キーを出力する</translation>
    </message>
    <message>
        <source>Some changes have not arrived.</source>
        <translation>一部の変更が届いていません。</translation>
    </message>
    <message>
        <source>Account: %1</source>
        <translation>アカウント: %1</translation>
    </message>
    <message>
        <source>Encryption is off.</source>
        <translation>暗号化は無効です。</translation>
    </message>
    <message>
        <source>End-to-end encryption is on.</source>
        <translation>エンドツーエンド暗号化は有効です。</translation>
    </message>
    <message>
        <source>That is neither this library&apos;s passphrase nor its recovery key.</source>
        <translation>このライブラリのパスフレーズでも復旧キーでもありません。</translation>
    </message>
    <message>
        <source>The passphrase is empty.</source>
        <translation>パスフレーズが空です。</translation>
    </message>
    <message>
        <source>The library&apos;s key file is missing or damaged. Sync another of your devices, which sends it again, or use the recovery key.</source>
        <translation>ライブラリの鍵ファイルがないか、破損しています。別のデバイスを同期して再送させるか、復旧キーを使ってください。</translation>
    </message>
    <message>
        <source>The library&apos;s key file is damaged. Use the recovery key.</source>
        <translation>ライブラリの鍵ファイルが破損しています。復旧キーを使ってください。</translation>
    </message>
    <message>
        <source>There is not enough memory to hash the password.</source>
        <translation>パスワードを処理するためのメモリが足りません。</translation>
    </message>
    <message>
        <source>A key file on the remote had been altered. Satchel refused it, and sent its own copy.</source>
        <translation>同期先の鍵ファイルが改変されていました。Satchel はそれを拒否し、自身のコピーを送信しました。</translation>
    </message>
    <message>
        <source>This library is encrypted. Enter its passphrase to sync.</source>
        <translation>このライブラリは暗号化されています。同期するにはパスフレーズを入力してください。</translation>
    </message>
    <message>
        <source>The remote does not keep the library&apos;s key files.</source>
        <translation>同期先がライブラリの鍵ファイルを保持しません。</translation>
    </message>
    <message>
        <source>Old files could not be cleared away.</source>
        <translation>古いファイルを整理できませんでした。</translation>
    </message>
    <message>
        <source>The server holds an unencrypted version of %1, which Satchel refused.</source>
        <translation>サーバーに %1 の暗号化されていないバージョンがあり、Satchel はそれを拒否しました。</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 is under a key that this library does not have, so Satchel refused it.</source>
        <translation>サーバー上の %1 はこのライブラリにない鍵で暗号化されているため、Satchel は拒否しました。</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 was altered, or swapped for another, so Satchel refused it.</source>
        <translation>サーバー上の %1 は改変またはすり替えられていたため、Satchel は拒否しました。</translation>
    </message>
    <message>
        <source>The remote had lost changes, or held older data than this device has seen. Satchel keeps the newer versions, and sends them again.</source>
        <translation>同期先で変更が失われたか、このデバイスが見たものより古いデータがありました。Satchel は新しいバージョンを保持し、再送します。</translation>
    </message>
    <message>
        <source>An attachment on the remote was altered, or swapped for another, so Satchel refused it.</source>
        <translation>同期先の添付ファイルが改変またはすり替えられていたため、Satchel は拒否しました。</translation>
    </message>
    <message>
        <source>The file %1 was altered, so Satchel refused it.</source>
        <translation>ファイル %1 は改変されていたため、Satchel は拒否しました。</translation>
    </message>
    <message>
        <source>The file %1 is under a key that this device does not have.</source>
        <translation>ファイル %1 はこのデバイスにない鍵で暗号化されています。</translation>
    </message>
    <message>
        <source>The file %1 is not encrypted, so Satchel refused it. If another of your devices wrote it, enter the passphrase there.</source>
        <translation>ファイル %1 は暗号化されていないため、Satchel は拒否しました。別のデバイスが書き込んだ場合は、そちらでパスフレーズを入力してください。</translation>
    </message>
    <message>
        <source>The file %1 is damaged, or has not arrived whole yet. A device that holds what was in it will send that again.</source>
        <translation>ファイル %1 は破損しているか、まだ完全には届いていません。内容を持つデバイスが再送します。</translation>
    </message>
    <message>
        <source>The file %1 cannot be read. It may be from a newer Satchel.</source>
        <translation>ファイル %1 を読み取れません。新しいバージョンの Satchel のものかもしれません。</translation>
    </message>
    <message>
        <source>The file %1 could not be fetched.</source>
        <translation>ファイル %1 を取得できませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Changes to %Ln note(s) wait for an earlier file to arrive.</source>
        <translation>
            <numerusform>%Ln 件のノートの変更が、先行するファイルの到着を待っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 is missing. If it is on a drive or a share, connect that.</source>
        <translation>フォルダー %1 が見つかりません。ドライブや共有上にある場合は、接続してください。</translation>
    </message>
    <message>
        <source>%1 holds another Satchel library than this device&apos;s. Nothing was changed on either side.</source>
        <translation>%1 には、このデバイスとは別の Satchel ライブラリがあります。どちらも変更していません。</translation>
    </message>
    <message>
        <source>%1 does not give back a file as it was written.</source>
        <translation>%1 が、書き込んだとおりのファイルを返しません。</translation>
    </message>
    <message>
        <source>The server does not accept this user name and password. With two-factor sign-in, use an app password.</source>
        <translation>サーバーがこのユーザー名とパスワードを受け付けません。2 段階認証の場合はアプリパスワードを使ってください。</translation>
    </message>
    <message>
        <source>%1 is read-only for this user (%2).</source>
        <translation>%1 はこのユーザーには読み取り専用です (%2)。</translation>
    </message>
    <message>
        <source>This user may not read %1.</source>
        <translation>このユーザーには %1 を読み取る権限がありません。</translation>
    </message>
    <message>
        <source>%1 cannot be made, since the folder above it is missing.</source>
        <translation>上位のフォルダーがないため、%1 を作成できません。</translation>
    </message>
    <message>
        <source>The server could not write to %1 (500). It may be full or read-only.</source>
        <translation>サーバーが %1 に書き込めませんでした (500)。容量不足か読み取り専用の可能性があります。</translation>
    </message>
    <message>
        <source>What answers at %1 is not WebDAV (%2). Check the address, or sign in to the network if it asks for that.</source>
        <translation>%1 で応答しているのは WebDAV ではありません (%2)。アドレスを確認するか、必要ならネットワークにサインインしてください。</translation>
    </message>
    <message>
        <source>Passphrase needed</source>
        <translation>パスフレーズが必要</translation>
    </message>
    <message>
        <source>Some changes have not arrived</source>
        <translation>一部の変更が未着</translation>
    </message>
    <message>
        <source>%1 was empty, so Satchel is sending everything again. If a drive belongs there, connect it. If the folder was moved, set up sync again.</source>
        <translation>%1 が空だったため、Satchel はすべてを再送しています。そこにドライブがあるはずなら接続してください。フォルダーを移動した場合は、同期を設定し直してください。</translation>
    </message>
    <message>
        <source>%1 holds the notes of a second library too. Satchel has joined the two.</source>
        <translation>%1 には別のライブラリのノートもあります。Satchel は 2 つを統合しました。</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>このデバイス</translation>
    </message>
    <message>
        <source>Name the device by the id that “devices” lists.</source>
        <translation>「devices」が表示する ID でデバイスを指定してください。</translation>
    </message>
    <message>
        <source>List the devices that are signed in to the server</source>
        <translation>サーバーにサインインしているデバイスを一覧表示</translation>
    </message>
    <message>
        <source>Sign out another device</source>
        <translation>別のデバイスをサインアウト</translation>
    </message>
    <message>
        <source>Only a Satchel server keeps a list of devices.</source>
        <translation>デバイスの一覧があるのは Satchel サーバーだけです。</translation>
    </message>
    <message numerus="yes">
        <source>Too many sign-ins have failed. Try again in %Ln minute(s).</source>
        <translation>
            <numerusform>サインインの失敗が多すぎます。%Ln 分後にもう一度お試しください。</numerusform>
        </translation>
    </message>
    <message>
        <source>That device is not signed in.</source>
        <translation>そのデバイスはサインインしていません。</translation>
    </message>
    <message>
        <source>Your space on the server is used up. Delete notes and empty the trash, or ask whoever runs the server for more.</source>
        <translation>サーバーの容量を使い切りました。ノートを削除してゴミ箱を空にするか、サーバーの管理者に容量の追加を依頼してください。</translation>
    </message>
    <message>
        <source>The server&apos;s disk is full. Tell whoever runs the server.</source>
        <translation>サーバーのディスクがいっぱいです。サーバーの管理者に連絡してください。</translation>
    </message>
    <message numerus="yes">
        <source>Syncing · %Ln change(s) received</source>
        <translation>
            <numerusform>同期中 · %Ln 件の変更を受信</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Syncing · %Ln change(s) to send</source>
        <translation>
            <numerusform>同期中 · 残り %Ln 件の変更を送信</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a day and a time</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer or shorter words.</source>
        <translation>一致するものがありません。語を減らすか短くしてください。</translation>
    </message>
    <message>
        <source>%1 is inside the profile, where Satchel keeps this device&apos;s own notes. Choose a folder outside it.</source>
        <translation>%1 は、Satchel がこのデバイスのノートを保管するプロファイルの中にあります。その外のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The attachment “%1” could not be sent. %2</source>
        <translation>添付ファイル「%1」を送信できませんでした。%2</translation>
    </message>
    <message>
        <source>The attachment “%1” could not be fetched. %2</source>
        <translation>添付ファイル「%1」を取得できませんでした。%2</translation>
    </message>
    <message>
        <source>The attachment “%1” is waiting to be sent.</source>
        <translation>添付ファイル「%1」は送信待ちです。</translation>
    </message>
    <message>
        <source>The attachment “%1” is not whole on the remote yet. A device that has it has to send it.</source>
        <translation>添付ファイル「%1」は同期先にまだそろっていません。それを持つデバイスから送信する必要があります。</translation>
    </message>
    <message>
        <source>The attachment “%1” is waiting to be fetched.</source>
        <translation>添付ファイル「%1」は取得待ちです。</translation>
    </message>
    <message>
        <source>%1 needs the name of a folder.</source>
        <translation>%1 にはフォルダー名が必要です。</translation>
    </message>
    <message>
        <source>There is no backup with the number %1 in %2.</source>
        <translation>%2 に番号 %1 のバックアップはありません。</translation>
    </message>
    <message>
        <source>%1  The notebook “%2” is “%3” on %4</source>
        <translation>%1  ノートブック「%2」は %4 では「%3」です</translation>
    </message>
    <message>
        <source>Add this tag; may be given several times</source>
        <translation>このタグを追加（複数回指定できます）</translation>
    </message>
    <message>
        <source>Remove this tag; may be given several times</source>
        <translation>このタグを外す（複数回指定できます）</translation>
    </message>
    <message>
        <source>Pin the note</source>
        <translation>ノートをピン留め</translation>
    </message>
    <message>
        <source>Unpin the note</source>
        <translation>ノートのピン留めを解除</translation>
    </message>
    <message>
        <source>Also restore the notebook, tags and pin</source>
        <translation>ノートブック、タグ、ピン留めも復元する</translation>
    </message>
    <message>
        <source>Send everything again to a folder that was wiped</source>
        <translation>消去されたフォルダーにすべてを再送信</translation>
    </message>
    <message>
        <source>Also back up to this folder every day from now on</source>
        <translation>今後は毎日このフォルダーにもバックアップする</translation>
    </message>
    <message>
        <source>The folder that holds the backups</source>
        <translation>バックアップのあるフォルダー</translation>
    </message>
    <message>
        <source>Restore this backup, and not the newest</source>
        <translation>最新ではなく、このバックアップを復元する</translation>
    </message>
    <message>
        <source>Change a note&apos;s title, notebook, tags or pin</source>
        <translation>ノートのタイトル、ノートブック、タグ、ピン留めを変更</translation>
    </message>
    <message>
        <source>List the links from a note, and to it</source>
        <translation>ノートからのリンクとノートへのリンクを一覧表示</translation>
    </message>
    <message>
        <source>List the notebooks</source>
        <translation>ノートブックを一覧表示</translation>
    </message>
    <message>
        <source>Rename or move a notebook</source>
        <translation>ノートブックの名前を変更、または移動</translation>
    </message>
    <message>
        <source>Back up the notes, history and attachments to a folder</source>
        <translation>ノート、履歴、添付ファイルをフォルダーにバックアップする</translation>
    </message>
    <message>
        <source>List the backups, newest first</source>
        <translation>バックアップを新しい順に一覧表示する</translation>
    </message>
    <message>
        <source>Stop the daily backups to a folder</source>
        <translation>フォルダーへの毎日のバックアップをやめる</translation>
    </message>
    <message>
        <source>Choose one of --pin and --unpin.</source>
        <translation>--pin と --unpin のどちらか 1 つを指定してください。</translation>
    </message>
    <message>
        <source>no such note</source>
        <translation>該当するノートなし</translation>
    </message>
    <message>
        <source>If it was wiped, “sync --resend” sends everything again.</source>
        <translation>消去された場合は、「sync --resend」ですべてを再送します。</translation>
    </message>
    <message>
        <source>This notebook is empty, and its path is too long for a folder.</source>
        <translation>このノートブックは空で、パスが長すぎるためフォルダーにできません。</translation>
    </message>
    <message>
        <source>The backup file %1 is damaged or missing.</source>
        <translation>バックアップファイル %1 は破損しているか、見つかりません。</translation>
    </message>
    <message>
        <source>The backup %1 was made by a newer version of Satchel. Update Satchel to use it.</source>
        <translation>バックアップ %1 は新しいバージョンの Satchel で作成されました。使うには Satchel を更新してください。</translation>
    </message>
    <message>
        <source>%1 is damaged. Choose the folder for backups again.</source>
        <translation>%1 は破損しています。バックアップ用のフォルダーを選び直してください。</translation>
    </message>
    <message>
        <source>There is no backup in %1.</source>
        <translation>%1 にバックアップはありません。</translation>
    </message>
    <message>
        <source>There is no sound backup, so nothing was changed.</source>
        <translation>正常なバックアップがないため、何も変更していません。</translation>
    </message>
    <message>
        <source>The notes as they were until now are kept in %1. To go back to them, restore from that folder.</source>
        <translation>これまでのノートは %1 に保管されています。元に戻すには、そのフォルダーから復元してください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) that the backup does not know were kept. The note “%1” lists any that sync does not bring back.</source>
        <translation>
            <numerusform>バックアップにない %Ln 件の添付ファイルを残しました。同期で戻らないものはノート「%1」に一覧されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sign in again to sync.</source>
        <translation>同期するには、もう一度サインインしてください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) could not be restored, because their files in %1 are damaged or missing.</source>
        <translation>
            <numerusform>%1 内のファイルが破損しているか見つからないため、%Ln 件の添付ファイルを復元できませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in %1 were damaged or missing, so earlier backups there may be incomplete.</source>
        <translation>
            <numerusform>%1 内の %Ln 個のファイルが破損または欠落していたため、以前のバックアップは不完全な可能性があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk did not keep what was written.</source>
        <translation>書き込んだ内容がディスクに保持されませんでした。</translation>
    </message>
    <message>
        <source>The backup was cancelled.</source>
        <translation>バックアップをキャンセルしました。</translation>
    </message>
    <message>
        <source>Recovered file %1</source>
        <translation>回収されたファイル %1</translation>
    </message>
    <message>
        <source>No note in the backup that was restored uses these files. Keep what you need, and then delete this note.</source>
        <translation>復元したバックアップのどのノートも、これらのファイルを使っていません。必要なものを残してから、このノートを削除してください。</translation>
    </message>
    <message>
        <source>Recovered attachments</source>
        <translation>回収された添付ファイル</translation>
    </message>
    <message>
        <source>Another backup is being made in %1. Try again later.</source>
        <translation>%1 で別のバックアップを作成中です。後でもう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 is inside the profile, and would be lost with it. Choose another folder.</source>
        <translation>%1 はプロファイルの中にあり、プロファイルと一緒に失われます。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing. Connect its disk, or choose another folder.</source>
        <translation>バックアップフォルダー %1 が見つかりません。ディスクを接続するか、別のフォルダーを選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>Backed up %Ln note(s) to %1, and verified the backup.</source>
        <translation>
            <numerusform>%Ln 件のノートを %1 にバックアップし、検証しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 no longer holds the library. If it is on a drive or a share, connect that.</source>
        <translation>フォルダー %1 にライブラリがありません。ドライブや共有上にある場合は、接続してください。</translation>
    </message>
    <message>
        <source>Some files in %1 are only in the cloud. Have iCloud, or the program that syncs the folder, download all of it.</source>
        <translation>%1 の一部のファイルはクラウドにしかありません。iCloud またはフォルダーを同期するプログラムで、すべてダウンロードしてください。</translation>
    </message>
    <message>
        <source>The list of files at %1 continues on another server, to which Satchel does not send your password.</source>
        <translation>%1 のファイル一覧は別のサーバーに続いています。Satchel はそこへパスワードを送りません。</translation>
    </message>
    <message>
        <source>The list of files at %1 never ends.</source>
        <translation>%1 のファイル一覧が終わりません。</translation>
    </message>
    <message>
        <source>The server is too old for a note with so many versions. Ask whoever runs it to update it, and then send the note again.</source>
        <translation>これほど多くのバージョンがあるノートには、サーバーが古すぎます。サーバーの管理者に更新を依頼してから、ノートを再送信してください。</translation>
    </message>
    <message>
        <source>A part of it was damaged on the server. A device that has the file will send that again.</source>
        <translation>一部がサーバー上で破損していました。ファイルを持つデバイスが再送します。</translation>
    </message>
    <message>
        <source>The database %1 is damaged: it is empty or gone. Restore it from a backup.</source>
        <translation>データベース %1 は破損しています（空か、見つかりません）。バックアップから復元してください。</translation>
    </message>
    <message>
        <source>To begin anew, add --anew.</source>
        <translation>新しく始めるには --anew を付けてください。</translation>
    </message>
    <message>
        <source>Begin anew in a folder whose earlier backups are gone</source>
        <translation>以前のバックアップがなくなったフォルダーで新しく始める</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing, and may hold a newer backup. Connect its disk, and restore from that folder.</source>
        <translation>バックアップフォルダー %1 が見つかりません。より新しいバックアップがある可能性があります。ディスクを接続し、そのフォルダーから復元してください。</translation>
    </message>
    <message>
        <source>It was made on %1, from the profile %2.</source>
        <translation>%1 上でプロファイル %2 から作成されました。</translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>%1 上で作成されました。</translation>
    </message>
    <message>
        <source>Backups are not encrypted, so none is made in %1, which is part of the folder that these notes sync with. Choose another folder.</source>
        <translation>バックアップは暗号化されないため、ノートの同期先フォルダーの一部である %1 には作成しません。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Move the earlier backups, in %1, out of it.</source>
        <translation>%1 にある以前のバックアップは、その外へ移動してください。</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing, or its backups are gone. Connect its disk. If the folder was emptied or the disk is new, begin anew there.</source>
        <translation>バックアップフォルダー %1 が見つからないか、中のバックアップがなくなっています。ディスクを接続してください。フォルダーを空にした場合や新しいディスクの場合は、そこで新しく始めてください。</translation>
    </message>
    <message>
        <source>Merged: %1</source>
        <translation>マージ: %1</translation>
    </message>
    <message>
        <source>%1 merged two versions</source>
        <translation>%1 が 2 つのバージョンをマージ</translation>
    </message>
    <message>
        <source>%1 kept its version</source>
        <translation>%1 が自分のバージョンを保持</translation>
    </message>
    <message>
        <source>%1 discarded its version</source>
        <translation>%1 が自分のバージョンを破棄</translation>
    </message>
    <message>
        <source>%1 restored a version</source>
        <translation>%1 がバージョンを復元</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>フォルダー(&amp;F)</translation>
    </message>
    <message>
        <source>Choose a folder that Dropbox, iCloud or Syncthing carries to your other devices, or one on a drive or a share.</source>
        <translation>Dropbox、iCloud、Syncthing で他のデバイスと共有されるフォルダーか、ドライブや共有上のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Folder p&amp;ath</source>
        <translation>フォルダーのパス(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Nextcloud or WebDAV</source>
        <translation>Nextcloud または WebDAV(&amp;N)</translation>
    </message>
    <message>
        <source>Server &amp;address</source>
        <translation>サーバーのアドレス(&amp;A)</translation>
    </message>
    <message>
        <source>Satchel ser&amp;ver</source>
        <translation>Satchel サーバー(&amp;V)</translation>
    </message>
    <message>
        <source>The notes on this device and those in your account will be kept together, on all your devices.</source>
        <translation>このデバイスのノートとアカウントのノートは、すべてのデバイスでひとつにまとめられます。</translation>
    </message>
    <message>
        <source>This formula is too large to typeset.</source>
        <translation>この数式は大きすぎて組版できません。</translation>
    </message>
    <message>
        <source>“satchel-cli conflicts” lists what waits for you.</source>
        <translation>「satchel-cli conflicts」で未解決のものを一覧できます。</translation>
    </message>
    <message>
        <source>Nothing was changed. “satchel-cli folder sync --write-missing” writes the files again, “--trash-missing” moves their notes to the trash, and “folder unlink” ends the link.</source>
        <translation>何も変更していません。「satchel-cli folder sync --write-missing」はファイルを書き直し、「--trash-missing」はそのノートをゴミ箱に移動し、「folder unlink」はリンクを解除します。</translation>
    </message>
    <message>
        <source>folder link needs the name of a folder.</source>
        <translation>folder link にはフォルダー名が必要です。</translation>
    </message>
    <message>
        <source>Choose one of --trash-missing and --write-missing.</source>
        <translation>--trash-missing と --write-missing のどちらか一方を選んでください。</translation>
    </message>
    <message>
        <source>Name the encoding with --encoding, such as cp850, gbk or windows-1252.</source>
        <translation>--encoding で文字コードを指定してください（例: cp850、gbk、windows-1252）。</translation>
    </message>
    <message numerus="yes">
        <source>Moved the properties of %Ln note(s) to the top.</source>
        <translation>
            <numerusform>%Ln 件のノートのプロパティを先頭に移動しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Such as Work/Plans; “new”, “edit” and “import” make it if it is missing</source>
        <translation>例: 仕事/計画。存在しない場合は「new」「edit」「import」が作成します</translation>
    </message>
    <message>
        <source>Say what would be imported, and change nothing</source>
        <translation>インポートされる内容を表示し、何も変更しない</translation>
    </message>
    <message>
        <source>Take the titles of Markdown files from their first headings</source>
        <translation>Markdown ファイルの最初の見出しをタイトルにする</translation>
    </message>
    <message>
        <source>Of names and texts that are not Unicode, such as cp850 or gbk</source>
        <translation>Unicode でない名前とテキストの文字コード（例: cp850、gbk）</translation>
    </message>
    <message>
        <source>Move the notes of all missing files to the trash</source>
        <translation>なくなったすべてのファイルのノートをゴミ箱に移動する</translation>
    </message>
    <message>
        <source>Write all missing files again</source>
        <translation>なくなったすべてのファイルを書き直す</translation>
    </message>
    <message>
        <source>Move the properties that an earlier import put below notes to their tops</source>
        <translation>以前のインポートでノートの末尾に置かれたプロパティを先頭に移動する</translation>
    </message>
    <message>
        <source>Keep the notes and a folder of Markdown files equal</source>
        <translation>ノートと Markdown ファイルのフォルダーを同じ内容に保つ</translation>
    </message>
    <message>
        <source>Read and write the changes of the linked folder now</source>
        <translation>リンクしたフォルダーの変更を今すぐ読み書きする</translation>
    </message>
    <message>
        <source>End that; the notes and the files stay</source>
        <translation>リンクを解除する。ノートとファイルは残ります</translation>
    </message>
    <message>
        <source>Another program is writing it. Satchel waits until that is done.</source>
        <translation>ほかのプログラムが書き込み中です。終わるまで待ちます。</translation>
    </message>
    <message>
        <source>“%1” is a link or a file, so nothing is written into it.</source>
        <translation>「%1」はリンクまたはファイルのため、その中には書き込みません。</translation>
    </message>
    <message>
        <source>The text is cut short, or is not UTF-8 or UTF-16 with a byte order mark. It is left as it is until it is saved as UTF-8.</source>
        <translation>テキストが途中で切れているか、UTF-8 でも BOM 付き UTF-16 でもありません。UTF-8 で保存されるまで、そのままにします。</translation>
    </message>
    <message>
        <source>This copy holds nothing that the note has not had. It can be deleted.</source>
        <translation>このコピーの内容はすべてノートに取り込み済みです。削除してかまいません。</translation>
    </message>
    <message>
        <source>This copy was made by a service that syncs the folder. Rename it, and it becomes a note.</source>
        <translation>このコピーはフォルダーを同期するサービスが作成したものです。名前を変更するとノートになります。</translation>
    </message>
    <message>
        <source>Its name is not UTF-8. Rename it, and it becomes a note.</source>
        <translation>名前が UTF-8 ではありません。名前を変更するとノートになります。</translation>
    </message>
    <message>
        <source>This folder holds Satchel&apos;s profile, or lies in it. Choose another folder.</source>
        <translation>このフォルダーは Satchel のプロファイルを含むか、その中にあります。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Satchel syncs through this folder, or through one around or in it. Link another folder, or sync through another.</source>
        <translation>Satchel はこのフォルダー、またはその上位か下位のフォルダーで同期しています。別のフォルダーをリンクするか、別のフォルダーで同期してください。</translation>
    </message>
    <message>
        <source>Another Satchel is still at work on the linked folder.</source>
        <translation>別の Satchel がリンクしたフォルダーを処理中です。</translation>
    </message>
    <message>
        <source>Git is changing the folder. Satchel waits until that is done.</source>
        <translation>Git がフォルダーを変更中です。終わるまで待ちます。</translation>
    </message>
    <message>
        <source>No folder is linked.</source>
        <translation>リンクしたフォルダーはありません。</translation>
    </message>
    <message>
        <source>%1 is linked already. Unlink it first.</source>
        <translation>%1 がすでにリンクされています。先にリンクを解除してください。</translation>
    </message>
    <message>
        <source>%1 (file)</source>
        <translation>%1（ファイル）</translation>
    </message>
    <message>
        <source>Satchel does not know this format. It imports Markdown, text and HTML files, TextBundles, and the exports of Bear, Evernote, Google Keep, Joplin, Logseq, Notion, Simplenote and Standard Notes.</source>
        <translation>この形式には対応していません。インポートできるのは、Markdown、テキスト、HTML のファイル、TextBundle、および Bear、Evernote、Google Keep、Joplin、Logseq、Notion、Simplenote、Standard Notes のエクスポートです。</translation>
    </message>
    <message>
        <source>Satchel does not know this format, which is that of %1. Export the notes as Markdown or HTML, and import those.</source>
        <translation>これは %1 の形式で、Satchel は対応していません。ノートを Markdown か HTML でエクスポートしてから、インポートしてください。</translation>
    </message>
    <message>
        <source>Satchel does not know this encoding. It knows these, among others: %1</source>
        <translation>この文字コードには対応していません。対応している例: %1</translation>
    </message>
    <message>
        <source>Its name is not UTF-8, so it was left out. Give the encoding that it is in, and import again.</source>
        <translation>名前が UTF-8 ではないため、除外しました。文字コードを指定して、もう一度インポートしてください。</translation>
    </message>
    <message>
        <source>The text is not UTF-8, or UTF-16 with a byte order mark. Give the encoding that it is in, and import it again.</source>
        <translation>テキストが UTF-8 でも BOM 付き UTF-16 でもありません。文字コードを指定して、もう一度インポートしてください。</translation>
    </message>
    <message>
        <source>It was changed in the same place here and in the export. Both versions are kept, under Conflicts.</source>
        <translation>ここでもエクスポートでも同じ箇所が変更されています。両方の版を「競合」に残しました。</translation>
    </message>
    <message>
        <source>It is kept as a file. If it holds notes, import it by itself.</source>
        <translation>ファイルとして保持しました。ノートが含まれている場合は、単独でインポートしてください。</translation>
    </message>
    <message>
        <source>%1 (import)</source>
        <translation>%1（インポート）</translation>
    </message>
    <message>
        <source>It is encrypted. In Standard Notes, download a decrypted backup, and import that.</source>
        <translation>暗号化されています。Standard Notes で復号済みのバックアップをダウンロードして、インポートしてください。</translation>
    </message>
    <message>
        <source>It is encrypted. Remove its password in Bear, and export again.</source>
        <translation>暗号化されています。Bear でパスワードを解除して、もう一度エクスポートしてください。</translation>
    </message>
    <message>
        <source>Its name differs from “%1” only in case or in how accents are stored. Both are kept, and on Windows and macOS one of the files gets another name.</source>
        <translation>名前が「%1」と大文字・小文字、またはアクセント記号の保存方法でしか違いません。両方を保持しますが、Windows と macOS では一方のファイルが別の名前になります。</translation>
    </message>
    <message>
        <source>Windows does not allow this name. It is kept, and there the file gets another.</source>
        <translation>この名前は Windows では使えません。名前は保持しますが、Windows ではファイルが別の名前になります。</translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln note(s).</source>
        <translation>
            <numerusform>%Ln 件のノートを更新しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln other file(s).</source>
        <translation>
            <numerusform>ほかに %Ln 個のファイルを保持しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would be added.</source>
        <translation>
            <numerusform>%Ln 件のノートが追加されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would be updated.</source>
        <translation>
            <numerusform>%Ln 件のノートが更新されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln note(s) already.</source>
        <translation>
            <numerusform>%Ln 件のノートはすでにあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to import.</source>
        <translation>インポートするものがありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) cannot be read.</source>
        <translation>
            <numerusform>%Ln 件のノートを読み取れません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The linked folder %1 is missing.</source>
        <translation>リンクしたフォルダー %1 が見つかりません。</translation>
    </message>
    <message>
        <source>The linked folder %1 is empty.</source>
        <translation>リンクしたフォルダー %1 は空です。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the linked folder %1 are gone.</source>
        <translation>
            <numerusform>リンクしたフォルダー %1 の %Ln 個のファイルがなくなりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln change(s) from the folder.</source>
        <translation>
            <numerusform>フォルダーから %Ln 件の変更を読み込みました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln change(s) to the folder.</source>
        <translation>
            <numerusform>フォルダーに %Ln 件の変更を書き込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>変更はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) changed in the same place on both sides.</source>
        <translation>
            <numerusform>%Ln 件のノートが両方で同じ箇所を変更されました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back the update of %Ln note(s).</source>
        <translation>
            <numerusform>%Ln 件のノートの更新を取り消しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another day than today</source>
        <translation>今日以外の日</translation>
    </message>
    <message>
        <source>Add standard input to the note&apos;s end</source>
        <translation>標準入力をノートの末尾に追加します</translation>
    </message>
    <message>
        <source>List the tasks that are done instead</source>
        <translation>代わりに完了したタスクを一覧表示します</translation>
    </message>
    <message>
        <source>Make the day&apos;s note if need be, and print its id</source>
        <translation>必要ならその日のノートを作成し、ID を表示します</translation>
    </message>
    <message>
        <source>List the open tasks, by due date</source>
        <translation>未完了のタスクを期限順に一覧表示します</translation>
    </message>
    <message>
        <source>The search index could not be completed.</source>
        <translation>検索インデックスを完成できませんでした。</translation>
    </message>
    <message>
        <source>Nothing was found. Try “%1”.</source>
        <translation>見つかりませんでした。「%1」を試してください。</translation>
    </message>
    <message>
        <source>--date needs a day, such as 2027-01-31.</source>
        <translation>--date には 2027-01-31 のような日付が必要です。</translation>
    </message>
    <message>
        <source>Templates</source>
        <extracomment>A notebook&apos;s name. It has to be one of those in template_notebooks.cpp.</extracomment>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>Daily notes</source>
        <translation>デイリーノート</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>この括弧に対応する開き括弧がありません。</translation>
    </message>
    <message>
        <source>OR needs something to look for on both sides.</source>
        <translation>OR の両側に検索する語が必要です。</translation>
    </message>
    <message>
        <source>Brackets can be nested at most 8 deep.</source>
        <translation>括弧の入れ子は 8 段までです。</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>この括弧は閉じられていません。</translation>
    </message>
    <message>
        <source>Use one of these: %1.</source>
        <translation>次のいずれかを使ってください: %1。</translation>
    </message>
    <message>
        <source>This is not a date. Write it like one of these: %1.</source>
        <translation>日付ではありません。次のように書いてください: %1。</translation>
    </message>
    <message>
        <source>Only the first 32 terms count.</source>
        <translation>有効なのは最初の 32 語だけです。</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (コピー)</translation>
    </message>
    <message>
        <source>Excerpt</source>
        <translation>抜粋</translation>
    </message>
    <message>
        <source>That note does not mention this one any more.</source>
        <translation>そのノートはもうこのノートに言及していません。</translation>
    </message>
    <message>
        <source>Daily note</source>
        <extracomment>A template&apos;s title. It has to be one of those in template_notebooks.cpp.</extracomment>
        <translation>デイリーノート</translation>
    </message>
    <message>
        <source>New template</source>
        <translation>新しいテンプレート</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>タイトル: %1</translation>
    </message>
    <message>
        <source>Moved to the trash</source>
        <translation>ゴミ箱に移動</translation>
    </message>
    <message>
        <source>Restored from the trash</source>
        <translation>ゴミ箱から復元</translation>
    </message>
    <message>
        <source>Notebook, tags or pin</source>
        <translation>ノートブック、タグ、ピン留め</translation>
    </message>
    <message>
        <source>That task has been changed or removed meanwhile.</source>
        <translation>そのタスクはすでに変更または削除されています。</translation>
    </message>
    <message>
        <source>The regular expression takes too long, and was stopped. Avoid a repetition inside another, such as (a+)+.</source>
        <translation>正規表現に時間がかかりすぎるため中止しました。(a+)+ のような繰り返しの入れ子は避けてください。</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1.</source>
        <translation>正規表現が正しくありません: %1。</translation>
    </message>
    <message>
        <source>Open only a small window for a quick note.</source>
        <translation>クイックノート用の小さなウィンドウだけを開きます。</translation>
    </message>
    <message>
        <source>Open the note of this satchel:// link.</source>
        <translation>この satchel:// リンクのノートを開きます。</translation>
    </message>
    <message>
        <source>That is not a link to a note, such as satchel://note/ID.</source>
        <translation>satchel://note/ID のようなノートへのリンクではありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln 語</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Write “%1” before each word, inside the brackets.</source>
        <translation>括弧の中で、それぞれの語の前に「%1」と書いてください。</translation>
    </message>
    <message>
        <source>The system keychain is missing or locked. Start or unlock it, and try again.</source>
        <translation>システムのキーチェーンがないか、ロックされています。起動またはロック解除して、もう一度お試しください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) are only on the present remote. Have this device fetch all attachments first, and then move.</source>
        <translation>
            <numerusform>%Ln 件の添付ファイルは現在の同期先にしかありません。このデバイスですべての添付ファイルを取得してから移行してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open this page in a browser, and sign in: %1</source>
        <translation>このページをブラウザーで開いてサインインしてください: %1</translation>
    </message>
    <message>
        <source>--endpoint and --region go with an address that begins with s3://.</source>
        <translation>--endpoint と --region は s3:// で始まるアドレスと一緒に使います。</translation>
    </message>
    <message>
        <source>Name the proxy with its port, such as proxy.example.com:8080.</source>
        <translation>プロキシは proxy.example.com:8080 のようにポート付きで指定してください。</translation>
    </message>
    <message>
        <source>Say “at-once” or “when-opened”.</source>
        <translation>「at-once」または「when-opened」を指定してください。</translation>
    </message>
    <message>
        <source>Give them with “satchel-cli proxy-login”.</source>
        <translation>「satchel-cli proxy-login」で指定してください。</translation>
    </message>
    <message>
        <source>The S3 server, if it is not AWS</source>
        <translation>AWS 以外の場合の S3 サーバー</translation>
    </message>
    <message>
        <source>The bucket&apos;s region; most servers tell it by themselves</source>
        <translation>バケットのリージョン。多くのサーバーでは自動で判別されます</translation>
    </message>
    <message>
        <source>Sync with a Satchel server (https://), WebDAV (davs://), S3 (s3://) or a folder (file://)</source>
        <translation>Satchel サーバー (https://)、WebDAV (davs://)、S3 (s3://)、またはフォルダー (file://) と同期</translation>
    </message>
    <message>
        <source>Keep the password that the system&apos;s proxy asks for</source>
        <translation>システムのプロキシが求めるパスワードを保存</translation>
    </message>
    <message>
        <source>Fetch attachments “at-once”, or only “when-opened”</source>
        <translation>添付ファイルをすぐに取得 (「at-once」) するか、開くときだけ取得 (「when-opened」)</translation>
    </message>
    <message>
        <source>This attachment has not reached this device yet. If attachments are fetched only when they are opened, open it, or turn that off in the Sync menu.</source>
        <translation>この添付ファイルはまだこのデバイスに届いていません。開くときだけ取得する設定の場合は、ファイルを開くか、同期メニューでその設定をオフにしてください。</translation>
    </message>
    <message>
        <source>%1 has had too many requests or wrong passwords, and refuses more for now. Wait; it can take half an hour.</source>
        <translation>%1 はリクエストまたは誤ったパスワードが多すぎたため、現在受け付けていません。お待ちください。30 分ほどかかることがあります。</translation>
    </message>
    <message>
        <source>The proxy %1 wants a user name and password, or has refused those that it was given.</source>
        <translation>プロキシ %1 がユーザー名とパスワードを求めているか、指定されたものを拒否しました。</translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation>ユーザー名(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>パスワード(&amp;P)</translation>
    </message>
    <message>
        <source>There is no space left at %1. Make room there, and sync goes on.</source>
        <translation>%1 に空き容量がありません。空きを作ると同期が再開します。</translation>
    </message>
    <message>
        <source>That is not the address of a bucket. It should look like s3://my-bucket/Satchel.</source>
        <translation>バケットのアドレスではありません。s3://my-bucket/Satchel のような形式にしてください。</translation>
    </message>
    <message>
        <source>That is not an endpoint. It should look like https://s3.example.com.</source>
        <translation>エンドポイントではありません。https://s3.example.com のような形式にしてください。</translation>
    </message>
    <message>
        <source>That is not a region. It should look like eu-central-1.</source>
        <translation>リージョンではありません。eu-central-1 のような形式にしてください。</translation>
    </message>
    <message>
        <source>There is no bucket for %1. Check its name and the endpoint, or make it in your provider&apos;s console.</source>
        <translation>%1 のバケットがありません。名前とエンドポイントを確認するか、プロバイダーのコンソールで作成してください。</translation>
    </message>
    <message>
        <source>What answers for %1 is not S3 (%2). Check the endpoint, or sign in to the network if it asks for that.</source>
        <translation>%1 で応答しているのは S3 ではありません (%2)。エンドポイントを確認するか、求められた場合はネットワークにサインインしてください。</translation>
    </message>
    <message>
        <source>The server does not know this access key. Check it, and the endpoint.</source>
        <translation>サーバーはこのアクセスキーを認識しません。キーとエンドポイントを確認してください。</translation>
    </message>
    <message>
        <source>The server does not accept this secret key. Check it, and the region.</source>
        <translation>サーバーはこのシークレットキーを受け付けません。キーとリージョンを確認してください。</translation>
    </message>
    <message>
        <source>%1 is in another region. Give the region and the endpoint that your provider&apos;s console shows.</source>
        <translation>%1 は別のリージョンにあります。プロバイダーのコンソールに表示されるリージョンとエンドポイントを指定してください。</translation>
    </message>
    <message>
        <source>This key may not use %1. Check the bucket&apos;s name, and allow the key to list, read, write and delete there.</source>
        <translation>このキーでは %1 を使用できません。バケット名を確認し、キーに一覧、読み取り、書き込み、削除を許可してください。</translation>
    </message>
    <message>
        <source>That is not an access key. It is the shorter of the two keys.</source>
        <translation>アクセスキーではありません。2 つのキーのうち短いほうです。</translation>
    </message>
    <message>
        <source>&amp;S3</source>
        <translation>&amp;S3</translation>
    </message>
    <message>
        <source>A bucket that you have made at AWS, Backblaze B2, Cloudflare R2, Wasabi or the like. AWS needs no endpoint.</source>
        <translation>AWS、Backblaze B2、Cloudflare R2、Wasabi などで作成したバケットです。AWS ではエンドポイントは不要です。</translation>
    </message>
    <message>
        <source>&amp;Bucket and folder</source>
        <translation>バケットとフォルダー(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Access key</source>
        <translation>アクセスキー(&amp;A)</translation>
    </message>
    <message>
        <source>Secret &amp;key</source>
        <translation>シークレットキー(&amp;K)</translation>
    </message>
    <message>
        <source>The server offers neither Basic nor Digest authentication. Ask whoever runs it for an app password, or to turn one of them on.</source>
        <translation>サーバーは Basic 認証も Digest 認証も提供していません。管理者にアプリパスワードの発行か、どちらかの有効化を依頼してください。</translation>
    </message>
    <message>
        <source>The request was redirected to %1, which Satchel does not give your password. If your server has moved there, set up sync with that address. Or sign in to the network, if it asks for that.</source>
        <translation>リクエストが %1 に転送されましたが、Satchel はそこにパスワードを渡しません。サーバーが移転した場合は、そのアドレスで同期を設定してください。ネットワークへのサインインを求められている場合は、サインインしてください。</translation>
    </message>
    <message>
        <source>A file at %1 is locked, or the server is still working on it. Satchel tries again by itself.</source>
        <translation>%1 のファイルがロックされているか、サーバーが処理中です。Satchel が自動で再試行します。</translation>
    </message>
    <message>
        <source>The download was redirected to %1, which answered with error %2.</source>
        <translation>ダウンロードが %1 に転送され、エラー %2 が返されました。</translation>
    </message>
    <message>
        <source>This server offers no sign-in by browser. Give your user name and password, or an app password.</source>
        <translation>このサーバーはブラウザーでのサインインに対応していません。ユーザー名と、パスワードまたはアプリパスワードを入力してください。</translation>
    </message>
    <message>
        <source>The sign-in in the browser was not finished in time. Connect again.</source>
        <translation>ブラウザーでのサインインが時間内に完了しませんでした。もう一度接続してください。</translation>
    </message>
    <message>
        <source>For Nextcloud, give only its address, and sign in with your browser. For a WebDAV folder, add the user name and password.</source>
        <translation>Nextcloud はアドレスだけ入力し、ブラウザーでサインインします。WebDAV フォルダーでは、ユーザー名とパスワードも入力してください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) are not in the backup, because they are missing or damaged on this device, or are fetched only when opened.</source>
        <translation>
            <numerusform>%Ln 件の添付ファイルは、このデバイスにないか、破損しているか、開くときだけ取得する設定のため、バックアップに含まれていません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run “fetch-attachments at-once” and “sync”, or pass --leave-attachments.</source>
        <translation>「fetch-attachments at-once」と「sync」を実行するか、--leave-attachments を指定してください。</translation>
    </message>
    <message>
        <source>Move without the attachments that were never fetched</source>
        <translation>未取得の添付ファイルを残して移行</translation>
    </message>
    <message>
        <source>Today&apos;s limit on requests or downloads at %1 is reached. Raise it in your provider&apos;s console, or wait until tomorrow.</source>
        <translation>%1 の本日のリクエストまたはダウンロードの上限に達しました。プロバイダーのコンソールで上限を引き上げるか、明日までお待ちください。</translation>
    </message>
    <message>
        <source>A linked folder needs every attachment. Unlink it first.</source>
        <translation>リンクされたフォルダーにはすべての添付ファイルが必要です。先にリンクを解除してください。</translation>
    </message>
    <message>
        <source>IIS refuses Satchel&apos;s files at %1. Turn on “Allow Unknown MIME Types” in its WebDAV settings.</source>
        <translation>IIS が %1 で Satchel のファイルを拒否しています。WebDAV 設定で不明な MIME の種類を許可してください。</translation>
    </message>
    <message>
        <source>Earlier copies of an erased or locked note could not be removed yet. Satchel will try again.</source>
        <translation>消去またはロックしたノートの以前のコピーをまだ削除できません。Satchel は再試行します。</translation>
    </message>
    <message>
        <source>Another Satchel is still at work on the backups.</source>
        <translation>別の Satchel がまだバックアップを処理しています。</translation>
    </message>
    <message>
        <source>Pass --passphrase-file with a file that holds it.</source>
        <translation>それを書いたファイルを --passphrase-file で指定してください。</translation>
    </message>
    <message>
        <source>Keep this recovery key in a safe place. Without it or the passphrase, nobody can open the locked notes.</source>
        <translation>この復旧キーは安全な場所に保管してください。これかパスフレーズがなければ、誰もロックされたノートを開けません。</translation>
    </message>
    <message>
        <source>Take in, once, what the remote holds unencrypted or under a replaced key</source>
        <translation>同期先にある未暗号化または交換前の鍵のデータを一度だけ取り込む</translation>
    </message>
    <message>
        <source>Remove a note in the trash for good, with its history</source>
        <translation>ゴミ箱のノートを履歴ごと完全に消去する</translation>
    </message>
    <message>
        <source>Lock a note; the first lock sets the passphrase</source>
        <translation>ノートをロックする（最初のロックでパスフレーズを設定）</translation>
    </message>
    <message>
        <source>Make a locked note an ordinary one again</source>
        <translation>ロックされたノートを通常のノートに戻す</translation>
    </message>
    <message>
        <source>Lock a notebook, with all that is or comes in it</source>
        <translation>ノートブックを、今後入るものも含めてロックする</translation>
    </message>
    <message>
        <source>Remove the lock of a notebook and its notes</source>
        <translation>ノートブックとそのノートのロックを外す</translation>
    </message>
    <message>
        <source>Set a new passphrase for locked notes</source>
        <translation>ロックされたノートの新しいパスフレーズを設定する</translation>
    </message>
    <message>
        <source>Print the recovery key for locked notes</source>
        <translation>ロックされたノートの復旧キーを表示する</translation>
    </message>
    <message>
        <source>Print a code that lets one more device in</source>
        <translation>デバイスを 1 台追加できるコードを表示する</translation>
    </message>
    <message>
        <source>Sign in with such a code, from standard input</source>
        <translation>標準入力から読んだそのコードでサインインする</translation>
    </message>
    <message>
        <source>Replace the key under a new passphrase, and print the recovery key</source>
        <translation>新しいパスフレーズで鍵を交換し、復旧キーを表示する</translation>
    </message>
    <message>
        <source>Open locked notes with the passphrase in this file</source>
        <translation>このファイルのパスフレーズでロックされたノートを開く</translation>
    </message>
    <message>
        <source>This note is locked, and was left out.</source>
        <translation>このノートはロックされているため除外しました。</translation>
    </message>
    <message>
        <source>Locked attachment</source>
        <translation>ロックされた添付ファイル</translation>
    </message>
    <message>
        <source>The locked note “%1” is damaged, and this device has no earlier version of it.</source>
        <translation>ロックされたノート「%1」は破損しており、このデバイスに以前のバージョンはありません。</translation>
    </message>
    <message>
        <source>That cannot be done with a locked note. Remove its lock first.</source>
        <translation>ロックされたノートではできません。先にロックを外してください。</translation>
    </message>
    <message>
        <source>Only a note in the trash can be erased. Move it there first.</source>
        <translation>消去できるのはゴミ箱のノートだけです。先にゴミ箱に移動してください。</translation>
    </message>
    <message>
        <source>That is neither the passphrase for locked notes nor their recovery key.</source>
        <translation>ロックされたノートのパスフレーズでも復旧キーでもありません。</translation>
    </message>
    <message>
        <source>It lies in a locked notebook. Move it out, or remove that notebook&apos;s lock.</source>
        <translation>ロックされたノートブックの中にあります。外へ移動するか、そのノートブックのロックを外してください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked note(s) had been altered or damaged: %1. Where this device has an earlier version, it shows that.</source>
        <translation>
            <numerusform>ロックされたノート %Ln 件が改変または破損していました: %1。このデバイスに以前のバージョンがあれば、それを表示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>This note is locked. Enter the passphrase for locked notes.</source>
        <translation>このノートはロックされています。ロックされたノートのパスフレーズを入力してください。</translation>
    </message>
    <message>
        <source>This note is locked.</source>
        <translation>このノートはロックされています。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック中</translation>
    </message>
    <message>
        <source>That passphrase belongs to a key that is replaced. A new key needs a new passphrase.</source>
        <translation>そのパスフレーズは交換前の鍵のものです。新しい鍵には新しいパスフレーズが必要です。</translation>
    </message>
    <message>
        <source>This library&apos;s key cannot be replaced again.</source>
        <translation>このライブラリの鍵はこれ以上交換できません。</translation>
    </message>
    <message>
        <source>The key was replaced on another device. Enter the new passphrase to sync.</source>
        <translation>別のデバイスで鍵が交換されました。同期するには新しいパスフレーズを入力してください。</translation>
    </message>
    <message>
        <source>Another device has made a key as well. Enter the passphrase that was chosen there to sync.</source>
        <translation>別のデバイスも鍵を作成しました。同期するには、そちらで決めたパスフレーズを入力してください。</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 is under a key that was replaced, so Satchel refused it.</source>
        <translation>サーバー上の %1 のバージョンは交換前の鍵によるものなので、Satchel は拒否しました。</translation>
    </message>
    <message>
        <source>That code is not whole. It is the server&apos;s address, then #add= and eight groups of four characters.</source>
        <translation>コードが不完全です。サーバーのアドレスの後に、#add= と 4 文字のグループが 8 つ続きます。</translation>
    </message>
    <message>
        <source>The file %1 is under a key that was replaced, so Satchel refused it. If another of your devices wrote it, enter the new passphrase there.</source>
        <translation>ファイル %1 は交換前の鍵によるものなので、Satchel は拒否しました。お使いの別のデバイスが書いたものなら、そちらで新しいパスフレーズを入力してください。</translation>
    </message>
    <message>
        <source>That code is wrong, used or expired. Have your other device show a new one.</source>
        <translation>コードが違うか、使用済みか、期限切れです。もう一方のデバイスで新しいコードを表示してください。</translation>
    </message>
    <message>
        <source>The server has altered what your other device left for this one.</source>
        <translation>もう一方のデバイスがこのデバイスに残したものを、サーバーが改変しました。</translation>
    </message>
    <message>
        <source>The server is too old for that. Ask whoever runs it to update it.</source>
        <translation>サーバーが古すぎるため実行できません。管理者に更新を依頼してください。</translation>
    </message>
    <message>
        <source>That passphrase opens a key that did not come from this device&apos;s. If you replaced the key on two devices, enter the other one&apos;s recovery key.</source>
        <translation>そのパスフレーズで開く鍵は、このデバイスの鍵を引き継いだものではありません。2 台のデバイスで鍵を交換した場合は、もう一方の復旧キーを入力してください。</translation>
    </message>
</context>
<context>
    <name>WindowCommands</name>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Paste as Plain Te&amp;xt</source>
        <translation>プレーンテキストとして貼り付け(&amp;X)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>This desktop has no tray, so closing the window still quits.</source>
        <translation>このデスクトップにはトレイがないため、ウィンドウを閉じると終了します。</translation>
    </message>
    <message>
        <source>Keep Running in the &amp;Tray</source>
        <translation>トレイで実行を続ける(&amp;T)</translation>
    </message>
    <message>
        <source>Start at &amp;Login</source>
        <translation>ログイン時に起動(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>ウィンドウを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>次のペイン(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Pane</source>
        <translation>前のペイン(&amp;V)</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>しまう</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>拡大/縮小</translation>
    </message>
    <message>
        <source>Run a &amp;Command…</source>
        <translation>コマンドを実行(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Satchel</source>
        <translation>Satchel について(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>縮小(&amp;U)</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>実際のサイズ(&amp;Z)</translation>
    </message>
</context>
<context>
    <name>satchel::AccountCommands</name>
    <message>
        <source>Sync &amp;Now</source>
        <translation>今すぐ同期(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Activity…</source>
        <translation>アクティビティ(&amp;A)…</translation>
    </message>
    <message>
        <source>Chec&amp;k Connection…</source>
        <translation>接続を確認(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Devices…</source>
        <translation>デバイス(&amp;D)…</translation>
    </message>
    <message>
        <source>Set Up S&amp;ync…</source>
        <translation>同期を設定(&amp;Y)…</translation>
    </message>
    <message>
        <source>Sign O&amp;ut</source>
        <translation>サインアウト(&amp;U)</translation>
    </message>
    <message>
        <source>Work &amp;Offline</source>
        <translation>オフラインで作業(&amp;O)</translation>
    </message>
    <message>
        <source>Pause on a &amp;Metered Connection</source>
        <translation>従量制接続では一時停止(&amp;M)</translation>
    </message>
    <message>
        <source>Signed out. Your notes stay on this device.</source>
        <translation>サインアウトしました。ノートはこのデバイスに残ります。</translation>
    </message>
    <message>
        <source>What is waiting can be sent first. Or it can stay here, to be sent when you sign in to this account again.</source>
        <translation>待機中の変更は先に送信できます。ここに残して、このアカウントに再びサインインしたときに送信することもできます。</translation>
    </message>
    <message>
        <source>Send, Then Sign Out</source>
        <translation>送信してサインアウト</translation>
    </message>
    <message>
        <source>Keep It Here</source>
        <translation>ここに残す</translation>
    </message>
    <message>
        <source>Send everything again?</source>
        <translation>すべて再送信しますか？</translation>
    </message>
    <message>
        <source>All your notes and attachments will be written to %1. Do this only if the folder was wiped. If its drive is not connected, connect it instead, and sync goes on by itself.</source>
        <translation>すべてのノートと添付ファイルを %1 に書き込みます。フォルダーが消去された場合にだけ実行してください。ドライブが未接続なら、接続すれば同期は自動的に再開します。</translation>
    </message>
    <message>
        <source>Send Everything</source>
        <translation>すべて送信</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>サインイン…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>パスフレーズを入力…</translation>
    </message>
    <message>
        <source>Send Everything Again…</source>
        <translation>すべて再送信…</translation>
    </message>
    <message>
        <source>Your changes are safe here, but have not synced. %1</source>
        <translation>変更はここに保存されていますが、同期されていません。%1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Fetch Attachments Only When Opened</source>
        <translation>添付ファイルは開くときだけ取得</translation>
    </message>
    <message>
        <source>Add a Device…</source>
        <translation>デバイスを追加…</translation>
    </message>
</context>
<context>
    <name>satchel::ActivityDialog</name>
    <message>
        <source>Conflict</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation>未サインイン</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>順番待ち</translation>
    </message>
    <message>
        <source>Will be retried</source>
        <translation>再試行予定</translation>
    </message>
    <message>
        <source>&amp;Check Connection</source>
        <translation>接続を確認(&amp;C)</translation>
    </message>
    <message>
        <source>Sync &amp;Now</source>
        <translation>今すぐ同期(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Send Again</source>
        <translation>再送信(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard Change</source>
        <translation>変更を破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Sync Activity</source>
        <translation>同期のアクティビティ</translation>
    </message>
    <message>
        <source>Changes that are waiting</source>
        <translation>待機中の変更</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>Next try</source>
        <translation>次の試行</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Copy for a Bug &amp;Report</source>
        <translation>バグ報告用にコピー(&amp;R)</translation>
    </message>
    <message>
        <source>It holds no note text, title or password.</source>
        <translation>ノートの本文、タイトル、パスワードは含まれません。</translation>
    </message>
    <message>
        <source>Discard this device&apos;s change?</source>
        <translation>このデバイスの変更を破棄しますか？</translation>
    </message>
    <message>
        <source>The note goes back to the server&apos;s version, or to the trash if the server has none.</source>
        <translation>ノートはサーバーのバージョンに戻ります。サーバーにない場合はゴミ箱に移動します。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>The next try is at %1.</source>
        <translation>次の試行は %1 です。</translation>
    </message>
    <message>
        <source>A deleted or unreadable note</source>
        <translation>削除された、または読み込めないノート</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新規ノート</translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation>待機中のものはありません。</translation>
    </message>
    <message>
        <source>&amp;Edit and Resend</source>
        <translation>編集して再送信(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open Note</source>
        <translation>ノートを開く(&amp;O)</translation>
    </message>
    <message>
        <source>Checking the connection…</source>
        <translation>接続を確認中…</translation>
    </message>
    <message>
        <source>The server answers, and this device is signed in.</source>
        <translation>サーバーは応答しており、このデバイスはサインイン済みです。</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>サインイン…</translation>
    </message>
    <message>
        <source>Trust It</source>
        <translation>信頼する</translation>
    </message>
    <message>
        <source>Yet to arrive</source>
        <translation>未着</translation>
    </message>
</context>
<context>
    <name>satchel::AddDeviceDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Add a Device</source>
        <translation>デバイスを追加</translation>
    </message>
    <message>
        <source>The code as a QR code</source>
        <translation>コードの QR コード</translation>
    </message>
    <message numerus="yes">
        <source>Scan this, or paste it as the address under Set Up Sync on the other device. It works once, for %Ln minute(s). Whoever uses it can read your notes.</source>
        <translation>
            <numerusform>これをスキャンするか、もう一方のデバイスの「同期を設定」でアドレスとして貼り付けてください。%Ln 分間、1 回だけ使えます。使った人はあなたのノートを読めます。</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation>コード(&amp;O)</translation>
    </message>
    <message>
        <source>The code has expired.</source>
        <translation>コードの期限が切れました。</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>新しいコード</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせています…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
</context>
<context>
    <name>satchel::Application</name>
    <message>
        <source>There is no backup yet. Satchel can set the damaged file aside and start empty. Notes that were synced return when you sign in.</source>
        <translation>バックアップはまだありません。破損したファイルを退避して、空の状態で開始できます。同期済みのノートはサインインすると戻ります。</translation>
    </message>
    <message>
        <source>Satchel can set the damaged file aside and restore the backup of %1. What was synced since then returns from the server; other changes stay in the damaged file.</source>
        <translation>破損したファイルを退避して、%1 のバックアップを復元できます。それ以降に同期した内容はサーバーから戻り、その他の変更は破損したファイルに残ります。</translation>
    </message>
    <message>
        <source>The database of your notes is damaged.</source>
        <translation>ノートのデータベースが破損しています。</translation>
    </message>
    <message>
        <source>Satchel cannot open your notes.</source>
        <translation>Satchel はノートを開けません。</translation>
    </message>
    <message>
        <source>Start Empty</source>
        <translation>空の状態で開始</translation>
    </message>
    <message>
        <source>Restore the Backup</source>
        <translation>バックアップを復元</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Restore from a Folder…</source>
        <translation>フォルダーから復元…</translation>
    </message>
    <message>
        <source>Folder That Holds Backups</source>
        <translation>バックアップのあるフォルダー</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>バックアップを復元中…</translation>
    </message>
    <message>
        <source>The backup could not be restored.</source>
        <translation>バックアップを復元できませんでした。</translation>
    </message>
</context>
<context>
    <name>satchel::AttachmentCommands</name>
    <message>
        <source>&amp;Open Attachment</source>
        <translation>添付ファイルを開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save Attachment As…</source>
        <translation>添付ファイルに名前を付けて保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Open “%1”?</source>
        <translation>「%1」を開きますか？</translation>
    </message>
    <message>
        <source>A file of this kind can be a program. Open it only if you trust where it came from.</source>
        <translation>この種類のファイルはプログラムの可能性があります。入手元を信頼できる場合にのみ開いてください。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>No program could open that file.</source>
        <translation>そのファイルを開けるプログラムがありません。</translation>
    </message>
    <message>
        <source>Save Attachment</source>
        <translation>添付ファイルを保存</translation>
    </message>
    <message>
        <source>Fetching “%1”…</source>
        <translation>「%1」を取得中…</translation>
    </message>
</context>
<context>
    <name>satchel::BackupCommands</name>
    <message>
        <source>Bac&amp;kups…</source>
        <translation>バックアップ(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>satchel::BackupDialog</name>
    <message>
        <source>Notes and history, without attachments</source>
        <translation>ノートと履歴（添付ファイルなし）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) with history and attachments, from %1</source>
        <translation>
            <numerusform>%1 の %Ln 件のノート（履歴と添付ファイルを含む）</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み取れません</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>フォルダーを選択(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Back Up Now</source>
        <translation>今すぐバックアップ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Turn Off</source>
        <translation>オフにする(&amp;T)</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>There is no backup yet. To bring your notes from another computer, open the folder that holds its backups.</source>
        <translation>バックアップはまだありません。別のコンピューターのノートを移すには、そのバックアップのあるフォルダーを開いてください。</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>復元(&amp;R)…</translation>
    </message>
    <message>
        <source>Folder for Backups</source>
        <translation>バックアップ用のフォルダー</translation>
    </message>
    <message>
        <source>&amp;Open Other Backups…</source>
        <translation>ほかのバックアップを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Folder That Holds Backups</source>
        <translation>バックアップのあるフォルダー</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Backups of these notes</source>
        <translation>これらのノートのバックアップ</translation>
    </message>
    <message>
        <source>Choose a folder, best on another disk. Satchel then backs up your notes, their history and their attachments there every day. Backups are not encrypted.</source>
        <translation>フォルダーを選んでください。別のディスク上がおすすめです。Satchel は毎日そこにノート、履歴、添付ファイルをバックアップします。バックアップは暗号化されません。</translation>
    </message>
    <message>
        <source>Every day, Satchel backs up your notes, their history and their attachments to this folder. It keeps daily, weekly and monthly backups.</source>
        <translation>Satchel は毎日、ノート、履歴、添付ファイルをこのフォルダーにバックアップします。日ごと、週ごと、月ごとのバックアップを保持します。</translation>
    </message>
    <message>
        <source>Backing up… %1%</source>
        <translation>バックアップ中… %1%</translation>
    </message>
    <message>
        <source>Backups in %1</source>
        <translation>%1 のバックアップ</translation>
    </message>
    <message>
        <source>Restore this backup: %1?</source>
        <translation>このバックアップ（%1）を復元しますか？</translation>
    </message>
    <message>
        <source>The notes that are here now are set aside, and you can go back to them. Other devices lose nothing, and what was synced since the backup returns.</source>
        <translation>現在のノートは別に保管され、元に戻せます。ほかのデバイスでは何も失われず、バックアップ以降に同期された内容は戻ってきます。</translation>
    </message>
    <message>
        <source>Restore the Backup</source>
        <translation>バックアップを復元</translation>
    </message>
    <message>
        <source>Begin Anew</source>
        <translation>新しく始める</translation>
    </message>
</context>
<context>
    <name>satchel::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>satchel::CaptureWindow</name>
    <message>
        <source>Quick Note</source>
        <translation>クイックノート</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Add to Today&apos;s Note</source>
        <translation>今日のノートに追加</translation>
    </message>
    <message>
        <source>Your latest text is not saved.</source>
        <translation>最新のテキストは保存されていません。</translation>
    </message>
    <message>
        <source>Close and Lose It</source>
        <translation>閉じて破棄</translation>
    </message>
</context>
<context>
    <name>satchel::CollectionCommands</name>
    <message>
        <source>New Note&amp;book…</source>
        <translation>新規ノートブック(&amp;B)…</translation>
    </message>
    <message>
        <source>New Notebook &amp;Inside…</source>
        <translation>この中に新規ノートブック(&amp;I)…</translation>
    </message>
    <message>
        <source>Rena&amp;me Notebook…</source>
        <translation>ノートブックの名前を変更(&amp;M)…</translation>
    </message>
    <message>
        <source>Mo&amp;ve Notebook…</source>
        <translation>ノートブックを移動(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Delete Notebook</source>
        <translation>ノートブックを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Rena&amp;me Tag…</source>
        <translation>タグの名前を変更(&amp;M)…</translation>
    </message>
    <message>
        <source>Remove Tag from All Notes</source>
        <translation>すべてのノートからタグを外す</translation>
    </message>
    <message>
        <source>New Notebook</source>
        <translation>新規ノートブック</translation>
    </message>
    <message>
        <source>Rename Tag</source>
        <translation>タグの名前を変更</translation>
    </message>
    <message>
        <source>Rename Notebook</source>
        <translation>ノートブックの名前を変更</translation>
    </message>
    <message>
        <source>The top</source>
        <translation>最上位</translation>
    </message>
    <message>
        <source>Inside no other notebook</source>
        <translation>どのノートブックにも入れない</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 件のノート</numerusform>
        </translation>
    </message>
    <message>
        <source>Move the notebook into</source>
        <translation>ノートブックの移動先</translation>
    </message>
    <message>
        <source>“%1” was joined with the notebook that had the name already.</source>
        <translation>「%1」を、すでにその名前だったノートブックと統合しました。</translation>
    </message>
    <message>
        <source>The notebook “%1” was renamed or moved.</source>
        <translation>ノートブック「%1」の名前を変更または移動しました。</translation>
    </message>
    <message numerus="yes">
        <source>The notebook “%1” was deleted, and %Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>ノートブック「%1」を削除し、%Ln 件のノートをゴミ箱に移動しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was removed from %Ln note(s).</source>
        <translation>
            <numerusform>%Ln 件のノートからタグ「%1」を外しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was renamed to “%2” in %Ln note(s).</source>
        <translation>
            <numerusform>%Ln 件のノートでタグ「%1」の名前を「%2」に変更しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename Saved Search…</source>
        <translation>保存した検索の名前を変更…</translation>
    </message>
    <message>
        <source>Delete Saved Search</source>
        <translation>保存した検索を削除</translation>
    </message>
    <message>
        <source>The saved search “%1” was deleted.</source>
        <translation>保存した検索「%1」を削除しました。</translation>
    </message>
    <message>
        <source>Rename Saved Search</source>
        <translation>保存した検索の名前を変更</translation>
    </message>
</context>
<context>
    <name>satchel::CombineCommands</name>
    <message>
        <source>&amp;Duplicate</source>
        <translation>複製(&amp;D)</translation>
    </message>
    <message>
        <source>Merge the Selected Notes</source>
        <translation>選択したノートを結合</translation>
    </message>
    <message>
        <source>“%1” duplicated.</source>
        <translation>「%1」を複製しました。</translation>
    </message>
    <message>
        <source>At most 100 notes can be merged at once.</source>
        <translation>一度に結合できるノートは 100 件までです。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) merged into “%1”.</source>
        <translation>
            <numerusform>%Ln 件のノートを「%1」に結合しました。</numerusform>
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
        <translation>コマンドを実行</translation>
    </message>
</context>
<context>
    <name>satchel::ComparisonView</name>
    <message>
        <source>Title: %1</source>
        <translation>タイトル: %1</translation>
    </message>
    <message>
        <source>No title</source>
        <translation>タイトルなし</translation>
    </message>
    <message>
        <source>Notebook: %1</source>
        <translation>ノートブック: %1</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>ノートブックなし</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>タグ: %1</translation>
    </message>
    <message>
        <source>No tags</source>
        <translation>タグなし</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Not pinned</source>
        <translation>ピン留めなし</translation>
    </message>
    <message>
        <source>In the trash</source>
        <translation>ゴミ箱内</translation>
    </message>
    <message>
        <source>The note was deleted.</source>
        <translation>ノートは削除されました。</translation>
    </message>
    <message>
        <source>No text</source>
        <translation>テキストなし</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictCommands</name>
    <message>
        <source>Resolve &amp;Conflicts…</source>
        <translation>競合を解決(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Review Merge…</source>
        <translation>マージを確認(&amp;R)…</translation>
    </message>
    <message>
        <source>Al&amp;ways Ask Me Before Merging</source>
        <translation>マージの前に常に確認(&amp;W)</translation>
    </message>
    <message>
        <source>The notebook is now “%1”.</source>
        <translation>ノートブックは「%1」になりました。</translation>
    </message>
    <message>
        <source>The notebook “%1” is “%2” on another device.</source>
        <translation>ノートブック「%1」は別のデバイスでは「%2」です。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>A locked note was changed on two devices. Both versions are kept.</source>
        <translation>ロックされたノートが 2 台のデバイスで変更されました。両方のバージョンが保持されています。</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>パスフレーズを入力…</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictDialog</name>
    <message>
        <source>Show the &amp;original</source>
        <translation>元の内容を表示(&amp;O)</translation>
    </message>
    <message>
        <source>Resolve Conflicts</source>
        <translation>競合を解決</translation>
    </message>
    <message>
        <source>Review Merge</source>
        <translation>マージを確認</translation>
    </message>
    <message>
        <source>Previous conflict</source>
        <translation>前の競合</translation>
    </message>
    <message>
        <source>Next conflict</source>
        <translation>次の競合</translation>
    </message>
    <message>
        <source>The original is not known</source>
        <translation>元の内容は不明です</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Your choice is saved, but the note has also changed in another way. Choose once more.</source>
        <translation>選択は保存されましたが、ノートには別の変更もあります。もう一度選んでください。</translation>
    </message>
    <message>
        <source>This note has changed again. What you choose here is merged with that.</source>
        <translation>このノートはさらに変更されました。ここでの選択はその変更とマージされます。</translation>
    </message>
    <message>
        <source>This conflict has been resolved elsewhere.</source>
        <translation>この競合は別の場所で解決されました。</translation>
    </message>
    <message>
        <source>Show the Latest</source>
        <translation>最新を表示</translation>
    </message>
    <message>
        <source>Move On</source>
        <translation>次へ進む</translation>
    </message>
    <message>
        <source>Drop what you typed?</source>
        <translation>入力した内容を破棄しますか？</translation>
    </message>
    <message>
        <source>What you typed in the result is kept only if you merge.</source>
        <translation>結果に入力した内容は、マージした場合にのみ保存されます。</translation>
    </message>
    <message>
        <source>Drop It</source>
        <translation>破棄する</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictPage</name>
    <message>
        <source>This device</source>
        <translation>このデバイス</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>マージ済み</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>元の内容</translation>
    </message>
    <message>
        <source>Before both changes</source>
        <translation>両方の変更の前</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
</context>
<context>
    <name>satchel::DailyCommands</name>
    <message>
        <source>To&amp;day&apos;s Note</source>
        <translation>今日のノート(&amp;D)</translation>
    </message>
    <message>
        <source>Another Day&apos;s Note…</source>
        <translation>別の日のノート…</translation>
    </message>
    <message>
        <source>New Note from a Template…</source>
        <translation>テンプレートから新しいノート…</translation>
    </message>
    <message>
        <source>Insert a Template…</source>
        <translation>テンプレートを挿入…</translation>
    </message>
    <message>
        <source>New Template</source>
        <translation>新しいテンプレート</translation>
    </message>
    <message>
        <source>Edit the Template for Daily Notes</source>
        <translation>デイリーノートのテンプレートを編集</translation>
    </message>
    <message>
        <source>Any note in the notebook “Templates” is one</source>
        <translation>ノートブック「テンプレート」内のノートはすべてテンプレートです</translation>
    </message>
    <message>
        <source>Choose a template</source>
        <translation>テンプレートを選択</translation>
    </message>
    <message>
        <source>New Note</source>
        <translation>新しいノート</translation>
    </message>
</context>
<context>
    <name>satchel::DayPicker</name>
    <message>
        <source>Daily Notes</source>
        <translation>デイリーノート</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month and year</comment>
        <extracomment>The form of a month&apos;s heading.</extracomment>
        <translation>%2年%1</translation>
    </message>
</context>
<context>
    <name>satchel::DevicesDialog</name>
    <message>
        <source>Unnamed device</source>
        <translation>名前のないデバイス</translation>
    </message>
    <message>
        <source>Your notes use %1 of %2 on the server.</source>
        <translation>ノートはサーバーで %2 中 %1 を使用しています。</translation>
    </message>
    <message>
        <source>Your notes use %1 on the server.</source>
        <translation>ノートはサーバーで %1 を使用しています。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>&amp;Sign Out Device…</source>
        <translation>デバイスをサインアウト(&amp;S)…</translation>
    </message>
    <message>
        <source>Signed in to your account</source>
        <translation>アカウントにサインイン中</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせています…</translation>
    </message>
    <message>
        <source>This device · signed in %1</source>
        <translation>このデバイス · サインイン: %1</translation>
    </message>
    <message>
        <source>Last seen %1 · signed in %2</source>
        <translation>最終接続: %1 · サインイン: %2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Sign out “%1”?</source>
        <translation>「%1」をサインアウトしますか?</translation>
    </message>
    <message>
        <source>It stops syncing until someone enters the password there. The notes on it stay there.</source>
        <translation>そのデバイスでパスワードを入力するまで同期が止まります。ノートはそのデバイスに残ります。</translation>
    </message>
    <message>
        <source>Sign Out</source>
        <translation>サインアウト</translation>
    </message>
</context>
<context>
    <name>satchel::ElementCommands</name>
    <message>
        <source>Copy the Code Bloc&amp;k</source>
        <translation>コードブロックをコピー(&amp;K)</translation>
    </message>
    <message>
        <source>Fol&amp;d or Unfold</source>
        <translation>折りたたみの切り替え(&amp;D)</translation>
    </message>
    <message>
        <source>Ta&amp;ble</source>
        <translation>表(&amp;B)</translation>
    </message>
    <message>
        <source>Move the Column Left</source>
        <translation>列を左へ移動</translation>
    </message>
    <message>
        <source>Move the Column Right</source>
        <translation>列を右へ移動</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>降順に並べ替え</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>左揃え</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>右揃え</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>大きく(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>小さく(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Original Size</source>
        <translation>元のサイズ(&amp;O)</translation>
    </message>
    <message>
        <source>Unfold &amp;All</source>
        <translation>すべて展開(&amp;A)</translation>
    </message>
    <message>
        <source>Add a Row Above</source>
        <translation>上に行を追加</translation>
    </message>
    <message>
        <source>Add a Row Below</source>
        <translation>下に行を追加</translation>
    </message>
    <message>
        <source>Add a Column to the Left</source>
        <translation>左に列を追加</translation>
    </message>
    <message>
        <source>Add a Column to the Right</source>
        <translation>右に列を追加</translation>
    </message>
    <message>
        <source>Move the Row Up</source>
        <translation>行を上へ移動</translation>
    </message>
    <message>
        <source>Move the Row Down</source>
        <translation>行を下へ移動</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>昇順に並べ替え</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央揃え</translation>
    </message>
    <message>
        <source>Delete the Row</source>
        <translation>行を削除</translation>
    </message>
    <message>
        <source>Delete the Column</source>
        <translation>列を削除</translation>
    </message>
</context>
<context>
    <name>satchel::EncryptionCommands</name>
    <message>
        <source>Turn On &amp;Encryption…</source>
        <translation>暗号化を有効にする(&amp;E)…</translation>
    </message>
    <message>
        <source>Enter &amp;Passphrase…</source>
        <translation>パスフレーズを入力(&amp;P)…</translation>
    </message>
    <message>
        <source>Chan&amp;ge Passphrase…</source>
        <translation>パスフレーズを変更(&amp;G)…</translation>
    </message>
    <message>
        <source>Reco&amp;very Key…</source>
        <translation>復旧キー(&amp;V)…</translation>
    </message>
    <message>
        <source>The passphrase is changed.</source>
        <translation>パスフレーズを変更しました。</translation>
    </message>
    <message>
        <source>Replace the Key…</source>
        <translation>鍵を交換…</translation>
    </message>
    <message>
        <source>Satchel recovery key for %1</source>
        <translation>%1 の Satchel 復旧キー</translation>
    </message>
    <message>
        <source>Recovery Key</source>
        <translation>復旧キー</translation>
    </message>
    <message>
        <source>Replace the key too?</source>
        <translation>鍵も交換しますか？</translation>
    </message>
    <message>
        <source>“%1” still has the key. If it was lost or stolen, a new key keeps it from reading what you write from now on, even with a copy of the server&apos;s data.</source>
        <translation>「%1」はまだ鍵を持っています。紛失や盗難の場合、新しい鍵にすれば、サーバーのデータのコピーがあっても今後書く内容は読めなくなります。</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>今はしない</translation>
    </message>
</context>
<context>
    <name>satchel::EncryptionStep</name>
    <message>
        <source>&amp;Encrypt end to end, so that only my devices can read the notes</source>
        <translation>エンドツーエンドで暗号化し、自分のデバイスだけが読めるようにする(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>パスフレーズまたは復旧キー(&amp;P)</translation>
    </message>
    <message>
        <source>This library is encrypted. This device needs the passphrase only once.</source>
        <translation>このライブラリは暗号化されています。このデバイスでパスフレーズが必要なのは一度だけです。</translation>
    </message>
    <message>
        <source>Your other devices will ask for this passphrase. If one of them syncs here already and has a passphrase, enter that one.</source>
        <translation>ほかのデバイスでもこのパスフレーズを求められます。すでにここと同期していてパスフレーズのあるデバイスがあれば、それを入力してください。</translation>
    </message>
    <message>
        <source>Whoever can read this storage will be able to read your notes.</source>
        <translation>このストレージを読める人は、あなたのノートを読めるようになります。</translation>
    </message>
</context>
<context>
    <name>satchel::ExportCommands</name>
    <message>
        <source>&amp;Everything as Markdown…</source>
        <translation>すべてを Markdown として(&amp;E)…</translation>
    </message>
    <message>
        <source>Note&amp;book as Markdown…</source>
        <translation>ノートブックを Markdown として(&amp;B)…</translation>
    </message>
    <message>
        <source>Note as &amp;Markdown…</source>
        <translation>ノートを Markdown として(&amp;M)…</translation>
    </message>
    <message>
        <source>Note as &amp;HTML…</source>
        <translation>ノートを HTML として(&amp;H)…</translation>
    </message>
    <message>
        <source>Last &amp;Report…</source>
        <translation>前回の結果(&amp;R)…</translation>
    </message>
    <message>
        <source>Export to a New Folder In</source>
        <translation>エクスポート先の新しいフォルダーを作る場所</translation>
    </message>
    <message>
        <source>This note is empty.</source>
        <translation>このノートは空です。</translation>
    </message>
    <message>
        <source>Export Note</source>
        <translation>ノートをエクスポート</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>エクスポートの結果</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>結果を表示</translation>
    </message>
    <message>
        <source>Exporting… %1%</source>
        <translation>エクスポート中… %1%</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln locked note(s) too?</source>
        <translation>
            <numerusform>ロックされたノート %Ln 件もエクスポートしますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Anyone who can open the exported files can read them.</source>
        <translation>エクスポートしたファイルを開ける人は誰でも読めます。</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>除外する</translation>
    </message>
    <message>
        <source>Export Too</source>
        <translation>含める</translation>
    </message>
    <message>
        <source>Export this locked note?</source>
        <translation>このロックされたノートをエクスポートしますか？</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
</context>
<context>
    <name>satchel::FieldChoice</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation>未選択</translation>
    </message>
    <message>
        <source>Use mine: %1</source>
        <translation>自分側: %1</translation>
    </message>
    <message>
        <source>Use theirs: %1</source>
        <translation>相手側: %1</translation>
    </message>
</context>
<context>
    <name>satchel::FileAttacher</name>
    <message>
        <source>&amp;Attach Files…</source>
        <translation>ファイルを添付(&amp;A)…</translation>
    </message>
    <message>
        <source>Attach Files</source>
        <translation>ファイルを添付</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>ファイルを添付</translation>
    </message>
    <message>
        <source>Attaching… %1%</source>
        <translation>添付中… %1%</translation>
    </message>
</context>
<context>
    <name>satchel::Filer</name>
    <message>
        <source>“%1” moved to “%2”.</source>
        <translation>「%1」を「%2」に移動しました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) moved to “%1”.</source>
        <translation>
            <numerusform>%Ln 件のノートを「%1」に移動しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” archived.</source>
        <translation>「%1」をアーカイブしました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) archived.</source>
        <translation>
            <numerusform>%Ln 件のノートをアーカイブしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” tagged “%2”.</source>
        <translation>「%1」にタグ「%2」を付けました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) tagged “%1”.</source>
        <translation>
            <numerusform>%Ln 件のノートにタグ「%1」を付けました。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” pinned.</source>
        <translation>「%1」をピン留めしました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) pinned.</source>
        <translation>
            <numerusform>%Ln 件のノートをピン留めしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The tag “%1” was removed from “%2”.</source>
        <translation>「%2」からタグ「%1」を外しました。</translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was removed from %Ln note(s).</source>
        <translation>
            <numerusform>%Ln 件のノートからタグ「%1」を外しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 件のノート</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no tag to remove.</source>
        <translation>外せるタグがありません。</translation>
    </message>
    <message>
        <source>Remove a tag</source>
        <translation>タグを外す</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>ノートブックなし</translation>
    </message>
    <message>
        <source>Listed under All notes alone</source>
        <translation>「すべてのノート」にのみ表示</translation>
    </message>
    <message>
        <source>A new notebook</source>
        <translation>新しいノートブック</translation>
    </message>
    <message>
        <source>Move to notebook</source>
        <translation>ノートブックに移動</translation>
    </message>
    <message>
        <source>A new tag</source>
        <translation>新しいタグ</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>タグを追加</translation>
    </message>
</context>
<context>
    <name>satchel::FilingBar</name>
    <message>
        <source>Move to another notebook</source>
        <translation>別のノートブックに移動</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>タグを追加</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>ノートブックなし</translation>
    </message>
    <message>
        <source>Remove this tag</source>
        <translation>このタグを外す</translation>
    </message>
</context>
<context>
    <name>satchel::FilingCommands</name>
    <message>
        <source>&amp;Pin</source>
        <translation>ピン留め(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Move to Notebook…</source>
        <translation>ノートブックに移動(&amp;M)…</translation>
    </message>
    <message>
        <source>Add a Ta&amp;g…</source>
        <translation>タグを追加(&amp;G)…</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>ピン留めを解除(&amp;P)</translation>
    </message>
    <message>
        <source>“%1” unpinned.</source>
        <translation>「%1」のピン留めを解除しました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) unpinned.</source>
        <translation>
            <numerusform>%Ln 件のノートのピン留めを解除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove a Tag…</source>
        <translation>タグを外す…</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>アーカイブ</translation>
    </message>
    <message>
        <source>Take out of the Archive</source>
        <translation>アーカイブから戻す</translation>
    </message>
    <message>
        <source>“%1” taken out of the archive.</source>
        <translation>「%1」をアーカイブから戻しました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) taken out of the archive.</source>
        <translation>
            <numerusform>%Ln 件のノートをアーカイブから戻しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::FindBar</name>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大小文字を区別</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Find and R&amp;eplace…</source>
        <translation>検索と置換(&amp;E)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>前を検索(&amp;V)</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>%Ln 件を置換</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::FolderCommands</name>
    <message>
        <source>Link a F&amp;older…</source>
        <translation>フォルダーをリンク(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Open the Folder</source>
        <translation>フォルダーを開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>レポート(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>リンクを解除(&amp;U)</translation>
    </message>
    <message>
        <source>Edit in Anot&amp;her Program</source>
        <translation>ほかのプログラムで編集(&amp;H)</translation>
    </message>
    <message>
        <source>Link a Folder</source>
        <translation>フォルダーをリンク</translation>
    </message>
    <message>
        <source>Link “%1”?</source>
        <translation>「%1」をリンクしますか？</translation>
    </message>
    <message>
        <source>Its Markdown files become notes, and all your notes are written into it, unencrypted. From then on, a change on either side arrives on the other.</source>
        <translation>その Markdown ファイルはノートになり、すべてのノートが暗号化されずにそこへ書き込まれます。以後、どちらの変更ももう一方に反映されます。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Linking the folder… %1%</source>
        <translation>フォルダーをリンク中… %1%</translation>
    </message>
    <message>
        <source>The folder is unlinked. Its files and your notes stay.</source>
        <translation>フォルダーのリンクを解除しました。ファイルとノートは残ります。</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>レポートを表示</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>見つかりません。</translation>
    </message>
    <message>
        <source>Linked to %1.</source>
        <translation>%1 にリンクしています。</translation>
    </message>
    <message>
        <source>Linked Folder</source>
        <translation>リンクしたフォルダー</translation>
    </message>
    <message>
        <source>Your notes are unchanged, and the folder is left alone until you choose or the files are back.</source>
        <translation>ノートは変更されていません。選択するかファイルが戻るまで、フォルダーには手を加えません。</translation>
    </message>
    <message>
        <source>&amp;Write the Files Again</source>
        <translation>ファイルを書き直す(&amp;W)</translation>
    </message>
    <message>
        <source>Move Their Notes to the &amp;Trash</source>
        <translation>そのノートをゴミ箱に移動(&amp;T)</translation>
    </message>
    <message>
        <source>No program could open %1.</source>
        <translation>%1 を開けるプログラムがありません。</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>リンクを解除</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the linked folder need a look.</source>
        <translation>
            <numerusform>リンクしたフォルダーの %Ln 個のファイルを確認してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>What you save in the other program arrives here.</source>
        <translation>ほかのプログラムで保存した内容がここに反映されます。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>satchel::FormatCommands</name>
    <message>
        <source>&amp;Bold</source>
        <translation>太字(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>斜体(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Strikethrough</source>
        <translation>取り消し線(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>コード(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>リンク(&amp;L)</translation>
    </message>
    <message>
        <source>Heading &amp;%1</source>
        <translation>見出し &amp;%1</translation>
    </message>
    <message>
        <source>Make or Tick a &amp;Task</source>
        <translation>タスクの作成・チェック(&amp;T)</translation>
    </message>
    <message>
        <source>I&amp;ndent</source>
        <translation>インデント(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Outdent</source>
        <translation>インデント解除(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Highlight</source>
        <translation>ハイライト(&amp;H)</translation>
    </message>
    <message>
        <source>B&amp;ulleted List</source>
        <translation>箇条書き(&amp;U)</translation>
    </message>
    <message>
        <source>Nu&amp;mbered List</source>
        <translation>番号付きリスト(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Quotation</source>
        <translation>引用(&amp;Q)</translation>
    </message>
    <message>
        <source>Code Bloc&amp;k</source>
        <translation>コードブロック(&amp;K)</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>上へ移動(&amp;P)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Formula</source>
        <translation>数式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Callout</source>
        <translation>コールアウト(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rule</source>
        <translation>区切り線(&amp;R)</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Date</source>
        <translation>今日の日付(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Property</source>
        <translation>プロパティ(&amp;P)</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>satchel::GraphView</name>
    <message>
        <source>Around “%1”</source>
        <translation>「%1」の周辺</translation>
    </message>
    <message>
        <source>This note has no links, and none leads to it.</source>
        <translation>このノートにはリンクがなく、どこからもリンクされていません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more linked note(s) not shown.</source>
        <translation>
            <numerusform>ほかに %Ln 件のリンクされたノートがあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a note to open it, or use the arrow keys and Enter.</source>
        <translation>ノートをクリックするか、矢印キーと Enter で開きます。</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新規ノート</translation>
    </message>
    <message>
        <source>&amp;Graph of Nearby Notes…</source>
        <translation>周辺のノートのグラフ(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>satchel::HistoryCommands</name>
    <message>
        <source>&amp;History…</source>
        <translation>履歴(&amp;H)…</translation>
    </message>
    <message>
        <source>Restore the &amp;Library to a Moment…</source>
        <translation>ライブラリを過去の時点に復元(&amp;L)…</translation>
    </message>
    <message>
        <source>An earlier version of “%1” was restored.</source>
        <translation>「%1」の以前のバージョンを復元しました。</translation>
    </message>
    <message numerus="yes">
        <source>The library was restored, with %Ln change(s).</source>
        <translation>
            <numerusform>ライブラリを復元しました（%Ln 件の変更）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only part of the library was restored, with %Ln change(s).</source>
        <translation>
            <numerusform>ライブラリの一部だけを復元しました（%Ln 件の変更）。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::HistoryDialog</name>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>&amp;Restore This Version</source>
        <translation>このバージョンを復元(&amp;R)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>History of this note</source>
        <translation>このノートの履歴</translation>
    </message>
    <message>
        <source>History of “%1”</source>
        <translation>「%1」の履歴</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>前の変更</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>次の変更</translation>
    </message>
    <message>
        <source>Earlier versions will appear here as you change the note.</source>
        <translation>ノートを変更すると、以前のバージョンがここに表示されます。</translation>
    </message>
    <message>
        <source>This is how the note is now.</source>
        <translation>これが現在のノートです。</translation>
    </message>
    <message>
        <source>If you restore it, the present version stays in the history.</source>
        <translation>復元しても、現在のバージョンは履歴に残ります。</translation>
    </message>
    <message>
        <source>Also restore the &amp;notebook, tags and pin</source>
        <translation>ノートブック、タグ、ピン留めも復元(&amp;N)</translation>
    </message>
</context>
<context>
    <name>satchel::ImportCommands</name>
    <message>
        <source>&amp;Files…</source>
        <translation>ファイル(&amp;F)…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Notes and exports</source>
        <translation>ノートとエクスポート</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>F&amp;older or Obsidian Vault…</source>
        <translation>フォルダーまたは Obsidian の保管庫(&amp;O)…</translation>
    </message>
    <message>
        <source>Last &amp;Report…</source>
        <translation>前回の結果(&amp;R)…</translation>
    </message>
    <message>
        <source>Importing… %1%</source>
        <translation>インポート中… %1%</translation>
    </message>
    <message>
        <source>Import Report</source>
        <translation>インポートの結果</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>結果を表示</translation>
    </message>
    <message>
        <source>Undoing the import… %1%</source>
        <translation>インポートを取り消し中… %1%</translation>
    </message>
    <message>
        <source>Move Imported &amp;Properties to the Top</source>
        <translation>インポートしたプロパティを先頭に移動(&amp;P)</translation>
    </message>
    <message>
        <source>No imported note has its properties below its text.</source>
        <translation>プロパティが本文の下にあるインポート済みノートはありません。</translation>
    </message>
</context>
<context>
    <name>satchel::ImportDialog</name>
    <message>
        <source>Notes to import</source>
        <translation>インポートするノート</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>ノートブックなし</translation>
    </message>
    <message>
        <source>Take &amp;titles from first headings</source>
        <translation>最初の見出しをタイトルにする(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>文字コード(&amp;E)</translation>
    </message>
    <message>
        <source>Of the names and texts that are not Unicode</source>
        <translation>Unicode でない名前とテキストの文字コード</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>インポート(&amp;I)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Into the &amp;notebook</source>
        <translation>インポート先のノートブック(&amp;N)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>「%1」をインポート</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln File(s)</source>
        <translation>
            <numerusform>%Ln 個のファイルをインポート</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>最上位</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新しいノート</translation>
    </message>
    <message>
        <source>%1 · Changed since the last import</source>
        <translation>%1 · 前回のインポート後に変更</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln &amp;Problem(s)</source>
        <translation>
            <numerusform>%Ln 件の問題を表示(&amp;P)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Legend</name>
    <message>
        <source>Yours to choose</source>
        <translation>選択が必要</translation>
    </message>
    <message>
        <source>Merges by itself</source>
        <translation>自動でマージ</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>移動済み</translation>
    </message>
</context>
<context>
    <name>satchel::LibraryUndo</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>元に戻しました: %1</translation>
    </message>
    <message>
        <source>Not all of this was undone: %1</source>
        <translation>一部を元に戻せませんでした: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
</context>
<context>
    <name>satchel::LockCommands</name>
    <message>
        <source>Lock Note</source>
        <translation>ノートをロック</translation>
    </message>
    <message>
        <source>Lock Notebook</source>
        <translation>ノートブックをロック</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Shut Now</source>
        <translation>今すぐ閉じる(&amp;S)</translation>
    </message>
    <message>
        <source>Chan&amp;ge Passphrase…</source>
        <translation>パスフレーズを変更(&amp;G)…</translation>
    </message>
    <message>
        <source>Reco&amp;very Key…</source>
        <translation>復旧キー(&amp;V)…</translation>
    </message>
    <message>
        <source>Remove Lock</source>
        <translation>ロックを外す</translation>
    </message>
    <message>
        <source>Remove the Notebook&apos;s Lock</source>
        <translation>ノートブックのロックを外す</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) locked.</source>
        <translation>
            <numerusform>%Ln 件のノートをロックしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lock was removed from %Ln note(s).</source>
        <translation>
            <numerusform>%Ln 件のノートのロックを外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The lock was removed from “%1” and its notes.</source>
        <translation>「%1」とそのノートのロックを外しました。</translation>
    </message>
    <message>
        <source>“%1” is locked, with every note that is put in it.</source>
        <translation>「%1」は、そこに入れるすべてのノートとともにロックされています。</translation>
    </message>
    <message>
        <source>Locking… %1%</source>
        <translation>ロック中… %1%</translation>
    </message>
    <message>
        <source>Removing the lock… %1%</source>
        <translation>ロックを外しています… %1%</translation>
    </message>
    <message>
        <source>The passphrase is changed.</source>
        <translation>パスフレーズを変更しました。</translation>
    </message>
</context>
<context>
    <name>satchel::LockCover</name>
    <message>
        <source>This note is locked.</source>
        <translation>このノートはロックされています。</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>パスフレーズを入力…</translation>
    </message>
    <message>
        <source>Shut locked notes</source>
        <translation>ロックされたノートを閉じる</translation>
    </message>
</context>
<context>
    <name>satchel::LockDialog</name>
    <message>
        <source>Open Locked Notes</source>
        <translation>ロックされたノートを開く</translation>
    </message>
    <message>
        <source>Passphrase for Locked Notes</source>
        <translation>ロックされたノートのパスフレーズ</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>パスフレーズまたは復旧キー(&amp;P)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>One passphrase opens all your locked notes, on each of your devices. Only their titles can be read without it.</source>
        <translation>1 つのパスフレーズで、どのデバイスでもロックされたノートをすべて開けます。それがなければタイトルしか読めません。</translation>
    </message>
    <message>
        <source>Your other devices will need the new passphrase once they have synced. The recovery key stays the same.</source>
        <translation>ほかのデバイスでは、同期後に新しいパスフレーズが必要になります。復旧キーは変わりません。</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
</context>
<context>
    <name>satchel::MainWindow</name>
    <message>
        <source>Your latest text is not saved.</source>
        <translation>最新のテキストは保存されていません。</translation>
    </message>
    <message>
        <source>Quit and Lose It</source>
        <translation>破棄して終了</translation>
    </message>
    <message>
        <source>Open in New Tab</source>
        <translation>新しいタブで開く</translation>
    </message>
    <message>
        <source>Open in New Window</source>
        <translation>新しいウィンドウで開く</translation>
    </message>
</context>
<context>
    <name>satchel::MergeIndicator</name>
    <message>
        <source>Review or undo the merge</source>
        <translation>マージを確認または取り消す</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Merged with changes from another device</source>
        <translation>別のデバイスの変更とマージ済み</translation>
    </message>
    <message>
        <source>Merged with changes from %1</source>
        <translation>%1 の変更とマージ済み</translation>
    </message>
</context>
<context>
    <name>satchel::NavigationCommands</name>
    <message>
        <source>Follow &amp;Link</source>
        <translation>リンクをたどる(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>進む(&amp;F)</translation>
    </message>
    <message>
        <source>No program could open that link.</source>
        <translation>そのリンクを開けるプログラムがありません。</translation>
    </message>
    <message>
        <source>Open a file from outside Satchel?</source>
        <translation>Satchel の外部のファイルを開きますか？</translation>
    </message>
    <message>
        <source>A file can be a program. Open it only if you trust this link: %1</source>
        <translation>ファイルはプログラムの可能性があります。次のリンクを信頼できる場合にのみ開いてください: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Satchel opens only links to the web, to mail and to files.</source>
        <translation>Satchel が開くのは Web、メール、ファイルへのリンクだけです。</translation>
    </message>
    <message>
        <source>Show the Lin&amp;ked Note</source>
        <translation>リンク先のノートを表示(&amp;K)</translation>
    </message>
    <message>
        <source>There is no note or file at “%1”.</source>
        <translation>「%1」にはノートもファイルもありません。</translation>
    </message>
</context>
<context>
    <name>satchel::NewPassphrase</name>
    <message>
        <source>Pa&amp;ssphrase</source>
        <translation>パスフレーズ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Once more</source>
        <translation>もう一度(&amp;O)</translation>
    </message>
    <message>
        <source>The two are not the same.</source>
        <translation>2 つが一致しません。</translation>
    </message>
    <message>
        <source>At least %1 characters. Several unrelated words are best.</source>
        <translation>%1 文字以上。関連のない複数の単語が最適です。</translation>
    </message>
</context>
<context>
    <name>satchel::NoteBanner</name>
    <message>
        <source>This note was also changed on %1. Both versions are kept until you choose.</source>
        <translation>このノートは %1 でも変更されました。選択するまで両方のバージョンが保持されます。</translation>
    </message>
    <message>
        <source>another device</source>
        <translation>別のデバイス</translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation>解決…</translation>
    </message>
    <message>
        <source>This note is safe here, but cannot be synced. %1</source>
        <translation>このノートはここに保存されていますが、同期できません。%1</translation>
    </message>
    <message>
        <source>Send Again</source>
        <translation>再送信</translation>
    </message>
    <message>
        <source>This note is in the trash.</source>
        <translation>このノートはゴミ箱にあります。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>This note was deleted on another device. Typing in it brings it back.</source>
        <translation>このノートは別のデバイスで削除されました。入力すると元に戻ります。</translation>
    </message>
    <message>
        <source>Your latest text is not saved yet; Satchel keeps it and keeps trying. %1</source>
        <translation>最新のテキストはまだ保存されていません。Satchel が保持したまま再試行を続けます。%1</translation>
    </message>
    <message>
        <source>Copy Text</source>
        <translation>テキストをコピー</translation>
    </message>
</context>
<context>
    <name>satchel::NoteCommands</name>
    <message>
        <source>&amp;New Note</source>
        <translation>新規ノート(&amp;N)</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>ゴミ箱に移動(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Restore from Trash</source>
        <translation>ゴミ箱から戻す(&amp;R)</translation>
    </message>
    <message>
        <source>Restore &amp;All from Trash</source>
        <translation>ゴミ箱からすべて戻す(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Empty Trash</source>
        <translation>ゴミ箱を空にする(&amp;E)</translation>
    </message>
    <message>
        <source>“%1” deleted.</source>
        <translation>「%1」を削除しました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) deleted.</source>
        <translation>
            <numerusform>%Ln 件のノートを削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase for Good…</source>
        <translation>完全に消去…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) erased.</source>
        <translation>
            <numerusform>%Ln 件のノートを消去しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Erasing… %1%</source>
        <translation>消去中… %1%</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln note(s) for good?</source>
        <translation>
            <numerusform>%Ln 件のノートを完全に消去しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>The text, its history and its attachments go from all your devices, their backups and the remote. This cannot be undone.</source>
        <translation>本文、履歴、添付ファイルが、すべてのデバイス、そのバックアップ、同期先から消えます。元に戻せません。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
</context>
<context>
    <name>satchel::NoteEditor</name>
    <message>
        <source>Note text</source>
        <translation>ノートの本文</translation>
    </message>
    <message>
        <source>Start typing. Everything is saved as you go.</source>
        <translation>入力を始めましょう。すべて自動で保存されます。</translation>
    </message>
    <message>
        <source>Paste as Plain Te&amp;xt</source>
        <translation>プレーンテキストとして貼り付け(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
</context>
<context>
    <name>satchel::NoteListModel</name>
    <message>
        <source>New note</source>
        <translation>新規ノート</translation>
    </message>
    <message>
        <source>Merged with changes from another device</source>
        <translation>別のデバイスの変更とマージ済み</translation>
    </message>
    <message>
        <source>Waiting to sync</source>
        <translation>同期待ち</translation>
    </message>
    <message>
        <source>Changed on two devices</source>
        <translation>2 台のデバイスで変更</translation>
    </message>
    <message>
        <source>Cannot be synced</source>
        <translation>同期できません</translation>
    </message>
    <message>
        <source>Locked note</source>
        <translation>ロックされたノート</translation>
    </message>
</context>
<context>
    <name>satchel::NoteListPane</name>
    <message>
        <source>Sort by</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新規ノート</translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation>すべて戻す</translation>
    </message>
    <message>
        <source>Empty Trash</source>
        <translation>空にする</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ノート</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln 件を選択中</numerusform>
        </translation>
    </message>
    <message>
        <source>Search in all notes</source>
        <translation>すべてのノートを検索</translation>
    </message>
    <message>
        <source>Nothing was found.
Try fewer or shorter words.</source>
        <translation>何も見つかりませんでした。
語句を減らすか、短くしてみてください。</translation>
    </message>
    <message>
        <source>The trash is empty.
Notes that you delete wait here until you empty it.</source>
        <translation>ゴミ箱は空です。
削除したノートは、空にするまでここに残ります。</translation>
    </message>
    <message>
        <source>Nothing is pinned.
Drag a note here to keep it at the top of every list.</source>
        <translation>ピン留めされたものはありません。
ノートをここにドラッグすると、すべての一覧の先頭に表示されます。</translation>
    </message>
    <message>
        <source>This notebook is empty.
Drag notes onto it, or press %1.</source>
        <translation>このノートブックは空です。
ノートをドラッグするか、%1 を押してください。</translation>
    </message>
    <message>
        <source>No notes yet.
Start typing, or press %1.</source>
        <translation>ノートはまだありません。
入力を始めるか、%1 を押してください。</translation>
    </message>
    <message>
        <source>To bring in notes from another app, choose File &gt; Import.</source>
        <translation>他のアプリのノートは「ファイル &gt; インポート」で取り込めます。</translation>
    </message>
    <message>
        <source>Selecting all…</source>
        <translation>すべて選択中…</translation>
    </message>
    <message>
        <source>Best Match</source>
        <translation>関連度</translation>
    </message>
</context>
<context>
    <name>satchel::NotePanes</name>
    <message>
        <source>New Tab</source>
        <translation>新しいタブ</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>タブを閉じる</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>次のタブ</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>前のタブ</translation>
    </message>
    <message>
        <source>S&amp;plit</source>
        <translation>分割(&amp;P)</translation>
    </message>
    <message>
        <source>Other Side of the Split</source>
        <translation>分割のもう一方</translation>
    </message>
</context>
<context>
    <name>satchel::NoteTabs</name>
    <message>
        <source>New note</source>
        <translation>新規ノート</translation>
    </message>
</context>
<context>
    <name>satchel::NotebookConflictDialog</name>
    <message>
        <source>Resolve Conflicts</source>
        <translation>競合を解決</translation>
    </message>
    <message>
        <source>The notebook “%1” was renamed or moved on two devices</source>
        <translation>ノートブック「%1」が 2 台のデバイスで名前変更または移動されました</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>このデバイス</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>Choose one for all your devices. Its notes stay in it either way.</source>
        <translation>すべてのデバイスで使う方を選んでください。どちらを選んでも中のノートはそのままです。</translation>
    </message>
    <message>
        <source>Use &amp;Mine</source>
        <translation>自分側を使う(&amp;M)</translation>
    </message>
    <message>
        <source>Use &amp;Theirs</source>
        <translation>相手側を使う(&amp;T)</translation>
    </message>
</context>
<context>
    <name>satchel::OutlinePane</name>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Links to this note</source>
        <translation>このノートへのリンク</translation>
    </message>
    <message>
        <source>Start a line with # to make a heading.</source>
        <translation>行頭に # を入力すると見出しになります。</translation>
    </message>
    <message>
        <source>None yet. Type [[ in another note to link here.</source>
        <translation>まだありません。別のノートで [[ と入力すると、ここへリンクできます。</translation>
    </message>
    <message>
        <source>Mentions without a link</source>
        <translation>リンクのない言及</translation>
    </message>
    <message>
        <source>Make It a Link</source>
        <translation>リンクにする</translation>
    </message>
    <message>
        <source>Graph of the notes around this one</source>
        <translation>このノートの周辺のグラフ</translation>
    </message>
    <message>
        <source>“%1” now links to this note.</source>
        <translation>「%1」からこのノートにリンクしました。</translation>
    </message>
</context>
<context>
    <name>satchel::PassphraseDialog</name>
    <message>
        <source>Turn On Encryption</source>
        <translation>暗号化を有効にする</translation>
    </message>
    <message>
        <source>Enter the Passphrase</source>
        <translation>パスフレーズの入力</translation>
    </message>
    <message>
        <source>Change the Passphrase</source>
        <translation>パスフレーズの変更</translation>
    </message>
    <message>
        <source>Keep the key in a file that only I can read</source>
        <translation>自分だけが読めるファイルに鍵を保存する</translation>
    </message>
    <message>
        <source>This library is encrypted. This device needs the passphrase only once.</source>
        <translation>このライブラリは暗号化されています。このデバイスでパスフレーズが必要なのは一度だけです。</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>パスフレーズまたは復旧キー(&amp;P)</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Notes and attachments will be encrypted before they leave this device, and the unencrypted copies replaced. Your other devices will ask for the passphrase. This cannot be turned off again.</source>
        <translation>ノートと添付ファイルはこのデバイスから送信される前に暗号化され、暗号化されていないコピーは置き換えられます。他のデバイスではパスフレーズを求められます。後から無効にはできません。</translation>
    </message>
    <message>
        <source>New devices will need the new passphrase. Those that sync already go on as before, and the recovery key stays the same.</source>
        <translation>新しいデバイスには新しいパスフレーズが必要になります。同期中のデバイスはそのまま使え、復旧キーも変わりません。</translation>
    </message>
    <message>
        <source>Turn On</source>
        <translation>有効にする</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Replace the Key</source>
        <translation>鍵を交換</translation>
    </message>
    <message>
        <source>All that is synced will be encrypted anew, and the old key, passphrase and recovery key will open none of it. Choose a new passphrase. Your other devices will ask for it, and keep what they have not sent yet.</source>
        <translation>同期済みのものはすべて暗号化し直され、古い鍵、パスフレーズ、復旧キーでは開けなくなります。新しいパスフレーズを決めてください。ほかのデバイスではその入力を求められ、未送信の内容は保持されます。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
</context>
<context>
    <name>satchel::PreviewCommands</name>
    <message>
        <source>&amp;Reading View</source>
        <translation>閲覧ビュー(&amp;R)</translation>
    </message>
    <message>
        <source>Reading View &amp;Beside the Text</source>
        <translation>テキストの横に閲覧ビュー(&amp;B)</translation>
    </message>
    <message>
        <source>Markdown Sour&amp;ce</source>
        <translation>Markdown ソース(&amp;C)</translation>
    </message>
    <message>
        <source>Reading view</source>
        <translation>閲覧ビュー</translation>
    </message>
</context>
<context>
    <name>satchel::PrintCommands</name>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>PDF として保存(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDF として保存</translation>
    </message>
    <message>
        <source>The note could not be printed. Check the printer.</source>
        <translation>ノートを印刷できませんでした。プリンターを確認してください。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>プリンターに送信しました。</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>ページをレイアウト中…</translation>
    </message>
    <message>
        <source>Page Set&amp;up…</source>
        <translation>ページ設定(&amp;U)…</translation>
    </message>
</context>
<context>
    <name>satchel::ProgressBanner</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>satchel::ProxyDialog</name>
    <message>
        <source>Sign In to the Proxy</source>
        <translation>プロキシにサインイン</translation>
    </message>
    <message>
        <source>This network reaches the internet through %1. No other proxy is given this password.</source>
        <translation>このネットワークは %1 経由でインターネットに接続します。このパスワードがほかのプロキシに渡されることはありません。</translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation>ユーザー名(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>パスワード(&amp;P)</translation>
    </message>
    <message>
        <source>Keep the sign-in in a file that only I can read</source>
        <translation>自分だけが読めるファイルにサインイン情報を保存する</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
</context>
<context>
    <name>satchel::QuickOpen</name>
    <message>
        <source>&amp;Open Note…</source>
        <translation>ノートを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Go to a note, a notebook or a tag</source>
        <translation>ノート、ノートブック、タグに移動</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>ノートブック</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Saved search</source>
        <translation>保存した検索</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新規ノート</translation>
    </message>
    <message>
        <source>Make a note with this title</source>
        <translation>このタイトルでノートを作成</translation>
    </message>
</context>
<context>
    <name>satchel::RecoveryKeyDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Type it where Satchel asks for the passphrase. Anyone who has it can read the notes.</source>
        <translation>Satchel がパスフレーズを求める欄に入力してください。これを持つ人は誰でもノートを読めます。</translation>
    </message>
    <message>
        <source>The key could not be printed.</source>
        <translation>キーを印刷できませんでした。</translation>
    </message>
    <message>
        <source>I have &amp;kept it in a safe place</source>
        <translation>安全な場所に保管しました(&amp;K)</translation>
    </message>
    <message>
        <source>Save it, print it or write it down first.</source>
        <translation>先に保存、印刷、または書き留めてください。</translation>
    </message>
</context>
<context>
    <name>satchel::Refiler</name>
    <message>
        <source>The others were not changed. %1</source>
        <translation>残りは変更されていません。%1</translation>
    </message>
    <message>
        <source>Changing the notes… %1%</source>
        <translation>ノートを変更中… %1%</translation>
    </message>
    <message>
        <source>“%1” moved to the trash.</source>
        <translation>「%1」をゴミ箱に移動しました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>%Ln 件のノートをゴミ箱に移動しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” restored from the trash.</source>
        <translation>「%1」をゴミ箱から戻しました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) restored.</source>
        <translation>
            <numerusform>%Ln 件のノートを戻しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same words were edited since in %Ln note(s). The history has the earlier text.</source>
        <translation>
            <numerusform>%Ln 件のノートで、その後同じ箇所が編集されています。以前のテキストは履歴にあります。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::RemoteFields</name>
    <message>
        <source>&amp;Choose…</source>
        <translation>選択(&amp;C)…</translation>
    </message>
    <message>
        <source>Endp&amp;oint</source>
        <translation>エンドポイント(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>リージョン(&amp;R)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Found on this computer</source>
        <translation>このコンピューターで見つかったフォルダー</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>フォルダーの選択</translation>
    </message>
    <message>
        <source>This code signs you in, and needs no password.</source>
        <translation>このコードでサインインでき、パスワードは不要です。</translation>
    </message>
    <message>
        <source>Or paste the code that Add a Device shows on one of your devices.</source>
        <translation>または、お使いのデバイスの「デバイスを追加」に表示されるコードを貼り付けてください。</translation>
    </message>
</context>
<context>
    <name>satchel::ReplaceDialog</name>
    <message>
        <source>Match case</source>
        <translation>大小文字を区別</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace in All Notes</source>
        <translation>すべてのノートで置換</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>変更される内容</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found so far…</source>
        <translation>
            <numerusform>これまでに %Ln 件…</numerusform>
        </translation>
    </message>
    <message>
        <source>Titles and notes in the trash are left as they are.</source>
        <translation>タイトルとゴミ箱内のノートは変更されません。</translation>
    </message>
    <message>
        <source>No note would change.</source>
        <translation>変更されるノートはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would change</source>
        <translation>
            <numerusform>%Ln 件のノートが変更されます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln か所</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ReportDialog</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Copy the report to read the rest.</source>
        <translation>残りは結果をコピーして確認してください。</translation>
    </message>
    <message>
        <source>&amp;Copy Report</source>
        <translation>結果をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>&amp;Undo Import</source>
        <translation>インポートを取り消す(&amp;U)</translation>
    </message>
</context>
<context>
    <name>satchel::RestoreLibraryDialog</name>
    <message>
        <source>Goes back to how it was</source>
        <translation>当時の状態に戻ります</translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation>復活します</translation>
    </message>
    <message>
        <source>Goes to the trash</source>
        <translation>ゴミ箱に移動します</translation>
    </message>
    <message>
        <source>Stays: it has a conflict</source>
        <translation>そのまま: 競合があります</translation>
    </message>
    <message>
        <source>Stays: no version that old here</source>
        <translation>そのまま: 当時のバージョンがありません</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>変更される内容</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>ライブラリを復元</translation>
    </message>
    <message>
        <source>Restore the library to a moment</source>
        <translation>ライブラリを過去の時点に復元</translation>
    </message>
    <message>
        <source>The moment to go back to</source>
        <translation>戻す時点</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <extracomment>The format of a date and time that the user types</extracomment>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>10 &amp;Minutes Ago</source>
        <translation>10 分前(&amp;M)</translation>
    </message>
    <message>
        <source>An &amp;Hour Ago</source>
        <translation>1 時間前(&amp;H)</translation>
    </message>
    <message>
        <source>A &amp;Day Ago</source>
        <translation>1 日前(&amp;D)</translation>
    </message>
    <message>
        <source>A &amp;Week Ago</source>
        <translation>1 週間前(&amp;W)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>復元中</translation>
    </message>
    <message>
        <source>Looking for changes…</source>
        <translation>変更を検索中…</translation>
    </message>
    <message>
        <source>Notebook “%1”</source>
        <translation>ノートブック「%1」</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新規ノート</translation>
    </message>
    <message>
        <source>Nothing has changed since then. Choose an earlier moment.</source>
        <translation>それ以降に変更はありません。もっと前の時点を選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s). Restoring syncs like any edit, and you can undo it.</source>
        <translation>
            <numerusform>%Ln 件の変更。復元は通常の編集と同じように同期され、元に戻すこともできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>After restoring</source>
        <translation>復元後</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Left as it is: it is locked</source>
        <translation>そのまま: ロックされています</translation>
    </message>
</context>
<context>
    <name>satchel::ResultPane</name>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>ノートブック</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Use &amp;both</source>
        <translation>両方を使用(&amp;B)</translation>
    </message>
    <message>
        <source>Previous overlap</source>
        <translation>前の重なり</translation>
    </message>
    <message>
        <source>Next overlap</source>
        <translation>次の重なり</translation>
    </message>
    <message numerus="yes">
        <source>%Ln overlap(s) left</source>
        <translation>
            <numerusform>残りの重なり %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>As it was merged. You can edit it.</source>
        <translation>マージされた内容です。編集できます。</translation>
    </message>
    <message>
        <source>Ready to merge. You can edit it first.</source>
        <translation>マージできます。先に編集することもできます。</translation>
    </message>
    <message>
        <source>Use m&amp;ine: %1</source>
        <translation>自分側(&amp;I): %1</translation>
    </message>
    <message>
        <source>Use &amp;theirs: %1</source>
        <translation>相手側(&amp;T): %1</translation>
    </message>
    <message>
        <source>Use m&amp;y order</source>
        <translation>自分の順序を使う(&amp;Y)</translation>
    </message>
    <message>
        <source>Use &amp;their order</source>
        <translation>相手の順序を使う(&amp;T)</translation>
    </message>
</context>
<context>
    <name>satchel::SearchCommands</name>
    <message>
        <source>Save This Search…</source>
        <translation>この検索を保存…</translation>
    </message>
    <message>
        <source>Replace in All Notes…</source>
        <translation>すべてのノートで置換…</translation>
    </message>
    <message>
        <source>Save Search</source>
        <translation>検索を保存</translation>
    </message>
    <message numerus="yes">
        <source>Text was replaced in %Ln note(s).</source>
        <translation>
            <numerusform>%Ln 件のノートでテキストを置換しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::SearchField</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Words, &quot;a phrase&quot;, -without, this OR that, /pattern/, [property:value]</source>
        <translation>単語、&quot;フレーズ&quot;、-除外、A OR B、/パターン/、[プロパティ:値]</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>検索を終了</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found so far…</source>
        <translation>
            <numerusform>これまでに %Ln 件…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped, with %Ln found.</source>
        <translation>
            <numerusform>中止しました。%Ln 件見つかりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has that. These have “%1”.</source>
        <translation>一致するものはありません。「%1」を含むノートを表示しています。</translation>
    </message>
    <message>
        <source>More than %L1 notes</source>
        <translation>%L1 件を超えるノート</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 件のノート</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::SettingsDialog</name>
    <message>
        <source>Same as the system</source>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>In the system&apos;s language</source>
        <translation>システムの言語</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Same as the interface</source>
        <translation>インターフェースと同じ</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外観(&amp;A)</translation>
    </message>
    <message>
        <source>The language changes when Satchel next starts.</source>
        <translation>言語は Satchel の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>Note &amp;font</source>
        <translation>ノートのフォント(&amp;F)</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>文字サイズ(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;pelling</source>
        <translation>スペルチェック(&amp;P)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>No other language</source>
        <translation>他の言語なし</translation>
    </message>
    <message>
        <source>Also &amp;check</source>
        <translation>追加の言語(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln idle minute(s)</source>
        <translation>
            <numerusform>%Ln 分間操作がないとき</numerusform>
        </translation>
    </message>
    <message>
        <source>Shut loc&amp;ked notes</source>
        <translation>ロックされたノートを閉じる(&amp;K)</translation>
    </message>
</context>
<context>
    <name>satchel::SharingCommands</name>
    <message>
        <source>Copy &amp;Link</source>
        <translation>リンクをコピー(&amp;L)</translation>
    </message>
    <message>
        <source>Copy Link for Other Apps</source>
        <translation>ほかのアプリ用のリンクをコピー</translation>
    </message>
    <message>
        <source>Copy a Link to This &amp;Block</source>
        <translation>このブロックへのリンクをコピー(&amp;B)</translation>
    </message>
    <message>
        <source>Copy as Rich Text</source>
        <translation>リッチテキストとしてコピー</translation>
    </message>
    <message>
        <source>Move the Selection to a New Note</source>
        <translation>選択範囲を新しいノートに移動</translation>
    </message>
    <message>
        <source>Put the caret in a heading, a paragraph or an item first.</source>
        <translation>先に見出し、段落、またはリスト項目にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>The note “%1” was made.</source>
        <translation>ノート「%1」を作成しました。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
</context>
<context>
    <name>satchel::ShortcutSheet</name>
    <message>
        <source>&amp;Change</source>
        <translation>変更(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>削除(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>元に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>コマンドまたはキーを検索</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Press the keys for “%1”, or Escape to leave it as it is.</source>
        <translation>「%1」に割り当てるキーを押してください。変更しない場合は Esc を押します。</translation>
    </message>
    <message>
        <source>That key is needed for typing. Hold Ctrl or Alt with it, or use a function key.</source>
        <translation>そのキーは文字入力に必要です。Ctrl か Alt と組み合わせるか、ファンクションキーを使ってください。</translation>
    </message>
    <message>
        <source>“%1” had these keys, and has them no longer.</source>
        <translation>このキーは「%1」に割り当てられていましたが、解除されました。</translation>
    </message>
</context>
<context>
    <name>satchel::SidePanes</name>
    <message>
        <source>Sidebar</source>
        <translation>サイドバー</translation>
    </message>
    <message>
        <source>&amp;Outline and Links</source>
        <translation>アウトラインとリンク(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Focus Mode</source>
        <translation>集中モード(&amp;F)</translation>
    </message>
</context>
<context>
    <name>satchel::Sidebar</name>
    <message>
        <source>All notes</source>
        <translation>すべてのノート</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Notebooks</source>
        <translation>ノートブック</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>ゴミ箱</translation>
    </message>
    <message>
        <source>Sections, notebooks and tags</source>
        <translation>セクション、ノートブック、タグ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 件のノート</numerusform>
        </translation>
    </message>
    <message>
        <source>Renamed or moved differently on another device</source>
        <translation>別のデバイスで異なる名前または場所に変更されています</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>タスク</translation>
    </message>
    <message>
        <source>Searches</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>アーカイブ</translation>
    </message>
</context>
<context>
    <name>satchel::SignInDialog</name>
    <message>
        <source>I trust this network: use http anyway</source>
        <translation>このネットワークを信頼し、http を使用する</translation>
    </message>
    <message>
        <source>The fingerprint is right: trust this certificate</source>
        <translation>フィンガープリントは正しいので、この証明書を信頼する</translation>
    </message>
    <message>
        <source>Copy all my notes to this account</source>
        <translation>すべてのノートをこのアカウントにコピーする</translation>
    </message>
    <message>
        <source>Keep the sign-in in a file that only I can read</source>
        <translation>自分だけが読めるファイルにサインイン情報を保存する</translation>
    </message>
    <message>
        <source>Name of this &amp;device</source>
        <translation>このデバイスの名前(&amp;D)</translation>
    </message>
    <message>
        <source>Set Up Sync</source>
        <translation>同期の設定</translation>
    </message>
    <message>
        <source>Join the two libraries for good</source>
        <translation>2 つのライブラリを完全に統合する</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Fetch attachments only &amp;when I open them</source>
        <translation>添付ファイルは開くときだけ取得する(&amp;W)</translation>
    </message>
    <message>
        <source>The link is copied. Open it in a browser, and sign in.</source>
        <translation>リンクをコピーしました。ブラウザーで開いてサインインしてください。</translation>
    </message>
    <message>
        <source>Sign in to %1 in your browser, and grant access. Satchel then goes on by itself.</source>
        <translation>ブラウザーで %1 にサインインし、アクセスを許可してください。その後は Satchel が自動で続行します。</translation>
    </message>
    <message>
        <source>No browser could be opened to sign in to %1.</source>
        <translation>%1 にサインインするためのブラウザーを開けませんでした。</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Move without these attachments</source>
        <translation>これらの添付ファイルを残して移行</translation>
    </message>
</context>
<context>
    <name>satchel::Spelling</name>
    <message>
        <source>Add to My &amp;Words</source>
        <translation>自分の単語に追加(&amp;W)</translation>
    </message>
</context>
<context>
    <name>satchel::TabStrip</name>
    <message>
        <source>Open notes</source>
        <translation>開いているノート</translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>このタブを閉じる</translation>
    </message>
</context>
<context>
    <name>satchel::TaskPane</name>
    <message>
        <source>ddd d MMM</source>
        <extracomment>The forms of a task&apos;s due date, in this year and in another.</extracomment>
        <translation>M月d日(ddd)</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>No open tasks.
Start a line with - [ ] to make one, and add due:%1 for a date.</source>
        <translation>未完了のタスクはありません。
行を - [ ] で始めるとタスクになり、due:%1 で期限を付けられます。</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>グループ分け</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>タスク</translation>
    </message>
    <message>
        <source>Due Date</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>ノートブック</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>ノートブックなし</translation>
    </message>
    <message>
        <source>No tag</source>
        <translation>タグなし</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>期限なし</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>期限切れ</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>明日</translation>
    </message>
    <message>
        <source>Next 7 days</source>
        <translation>今後 7 日間</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>それ以降</translation>
    </message>
    <message>
        <source>“%1” is done.</source>
        <translation>「%1」を完了しました。</translation>
    </message>
</context>
<context>
    <name>satchel::TitleEdit</name>
    <message>
        <source>Note title</source>
        <translation>ノートのタイトル</translation>
    </message>
    <message>
        <source>Listed by its first line, until you give it a title</source>
        <translation>タイトルを付けるまでは、最初の行で一覧に表示されます</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
</context>
<context>
    <name>satchel::Tray</name>
    <message>
        <source>&amp;Open Satchel</source>
        <translation>Satchel を開く(&amp;O)</translation>
    </message>
    <message>
        <source>Sync &amp;Now</source>
        <translation>今すぐ同期(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Satchel: %1</source>
        <translation>Satchel: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not synced yet</source>
        <translation>
            <numerusform>未同期の変更 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Your notes are safe on this device. %1</source>
        <translation>ノートはこのデバイスに保存されています。%1</translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation>Satchel</translation>
    </message>
    <message>
        <source>Quick Note</source>
        <translation>クイックノート</translation>
    </message>
    <message>
        <source>Due now, in “%1”</source>
        <translation>期限になりました（「%1」）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) due</source>
        <translation>
            <numerusform>%Ln 件のタスクが期限になりました</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ViewCommands</name>
    <message>
        <source>Last &amp;Changed</source>
        <translation>更新日時(&amp;C)</translation>
    </message>
    <message>
        <source>Last C&amp;reated</source>
        <translation>作成日時(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>タイトル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Search All Notes</source>
        <translation>すべてのノートを検索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;All Notes</source>
        <translation>すべてのノート(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Pinned Notes</source>
        <translation>ピン留めしたノート(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Trash</source>
        <translation>ゴミ箱(&amp;T)</translation>
    </message>
    <message>
        <source>Notes of Inner Notebooks Too</source>
        <translation>内側のノートブックのノートも表示</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>タスク</translation>
    </message>
</context>
<context>
    <name>satchel::WebPictures</name>
    <message numerus="yes">
        <source>%Ln pasted picture(s) stayed on the web.</source>
        <translation>
            <numerusform>貼り付けた画像 %Ln 枚はウェブ上にあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save in the Note</source>
        <translation>ノートに保存</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) could not be fetched, and stayed on the web.</source>
        <translation>
            <numerusform>画像 %Ln 枚を取得できず、ウェブ上に残っています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving %Ln picture(s)…</source>
        <translation>
            <numerusform>画像 %Ln 枚を保存しています…</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
</context>
<context>
    <name>satchel::WindowContext</name>
    <message>
        <source>New note</source>
        <translation>新規ノート</translation>
    </message>
</context>
</TS>
