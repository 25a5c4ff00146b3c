<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Third-party notices</source>
        <translation>第三方声明</translation>
    </message>
    <message>
        <source>About Satchel</source>
        <translation>关于 Satchel</translation>
    </message>
    <message>
        <source>Show the &amp;Licences</source>
        <translation>显示许可证(&amp;L)</translation>
    </message>
    <message>
        <source>Satchel %1</source>
        <translation>Satchel %1</translation>
    </message>
    <message>
        <source>What you typed is never lost. Free software under the MIT licence, built with Qt %1.</source>
        <translation>你输入的内容永不丢失。采用 MIT 许可证的自由软件，基于 Qt %1 构建。</translation>
    </message>
</context>
<context>
    <name>ConflictWords</name>
    <message>
        <source>&amp;Delete It</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>On every device</source>
        <translation>在所有设备上</translation>
    </message>
    <message>
        <source>To the trash, unedited</source>
        <translation>不作修改，移到回收站</translation>
    </message>
    <message>
        <source>&amp;Keep the Note</source>
        <translation>保留笔记(&amp;K)</translation>
    </message>
    <message>
        <source>With the changes</source>
        <translation>连同更改</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>两者都保留(&amp;K)</translation>
    </message>
    <message>
        <source>Undo, as separate notes</source>
        <translation>撤销，分为两篇笔记</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>舍弃(&amp;D)</translation>
    </message>
    <message>
        <source>Undo, keep only theirs</source>
        <translation>撤销，只保留对方的</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Undo, keep only mine</source>
        <translation>撤销，只保留我的</translation>
    </message>
    <message>
        <source>Keep &amp;Merge</source>
        <translation>保留合并(&amp;M)</translation>
    </message>
    <message>
        <source>Save the result</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>This note</source>
        <translation>这篇笔记</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 was deleted here, and changed on %2</source>
        <translation>%1在此处被删除，又在 %2 上被更改</translation>
    </message>
    <message>
        <source>%1 was changed here, and deleted on %2</source>
        <translation>%1在此处被更改，又在 %2 上被删除</translation>
    </message>
    <message>
        <source>%1 was merged with changes from %2</source>
        <translation>%1已与来自 %2 的更改合并</translation>
    </message>
    <message>
        <source>%1 has two versions</source>
        <translation>%1有两个版本</translation>
    </message>
    <message>
        <source>As separate notes</source>
        <translation>作为两篇笔记</translation>
    </message>
    <message>
        <source>Drop mine, keep theirs</source>
        <translation>舍弃我的，保留对方的</translation>
    </message>
    <message>
        <source>Mine replaces theirs</source>
        <translation>用我的替换对方的</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>合并(&amp;M)</translation>
    </message>
    <message>
        <source>Both changed the same cell of a table.</source>
        <translation>双方修改了表格的同一个单元格。</translation>
    </message>
    <message>
        <source>Both changed the cell in row “%1”, column “%2”.</source>
        <translation>双方修改了“%1”行、“%2”列的单元格。</translation>
    </message>
    <message>
        <source>One deleted the row “%1”, and the other changed it.</source>
        <translation>一方删除了“%1”行，另一方修改了它。</translation>
    </message>
    <message>
        <source>One deleted a column of this table, and the other typed in it.</source>
        <translation>一方删除了此表格的一列，另一方在其中输入了内容。</translation>
    </message>
    <message>
        <source>Both changed the property “%1”.</source>
        <translation>双方修改了属性“%1”。</translation>
    </message>
    <message>
        <source>Both moved the same text, to different places.</source>
        <translation>双方把同一段文字移到了不同的位置。</translation>
    </message>
    <message>
        <source>One moved this text, and the other deleted it.</source>
        <translation>一方移动了这段文字，另一方删除了它。</translation>
    </message>
    <message>
        <source>Together, the changes would give %1 two meanings, or none.</source>
        <translation>合并这些修改会使 %1 有两个定义，或没有定义。</translation>
    </message>
    <message>
        <source>Together, the changes would put text under the wrong heading or item.</source>
        <translation>合并这些修改会把文字放到错误的标题或列表项下。</translation>
    </message>
    <message>
        <source>Together, the changes would break a table, a formula or code, or draw text into one.</source>
        <translation>合并这些修改会破坏表格、公式或代码，或把文字并入其中。</translation>
    </message>
    <message>
        <source>Both changed the same words.</source>
        <translation>双方修改了相同的文字。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Waiting to arrive</source>
        <translation>等待送达</translation>
    </message>
    <message>
        <source>%1 · Damaged, or too large to show</source>
        <translation>%1 · 已损坏或太大，无法显示</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>%1 · Fetched when opened</source>
        <translation>%1 · 打开时获取</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
</context>
<context>
    <name>LockAccess</name>
    <message>
        <source>Satchel recovery key for locked notes</source>
        <translation>已锁定笔记的 Satchel 恢复密钥</translation>
    </message>
    <message>
        <source>Recovery Key for Locked Notes</source>
        <translation>已锁定笔记的恢复密钥</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>笔记(&amp;N)</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>格式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>排序方式(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Sync</source>
        <translation>同步(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>Impor&amp;t</source>
        <translation>导入(&amp;T)</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Undo a Chan&amp;ge to Notes</source>
        <translation>撤销对笔记的更改(&amp;G)</translation>
    </message>
    <message>
        <source>Ins&amp;ert</source>
        <translation>插入(&amp;E)</translation>
    </message>
    <message>
        <source>T&amp;able</source>
        <translation>表格(&amp;A)</translation>
    </message>
    <message>
        <source>Pictu&amp;re</source>
        <translation>图片(&amp;R)</translation>
    </message>
    <message>
        <source>Linked Folde&amp;r</source>
        <translation>关联的文件夹(&amp;R)</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Group Tasks By</source>
        <translation>任务分组方式</translation>
    </message>
    <message>
        <source>Locked Notes</source>
        <translation>已锁定的笔记</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>With http, anyone on the network can read your password and your notes. Use https if the server offers it.</source>
        <translation>使用 http 时，网络上的任何人都能读取你的密码和笔记。如果服务器支持，请使用 https。</translation>
    </message>
    <message>
        <source>This profile is not signed in.</source>
        <translation>此配置尚未登录。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) on this device have not reached the server.</source>
        <translation>
            <numerusform>此设备上有 %Ln 项更改尚未送达服务器。</numerusform>
        </translation>
    </message>
    <message>
        <source>Signed out, but this device&apos;s token may still be valid. %1</source>
        <translation>已退出登录，但此设备的令牌可能仍然有效。%1</translation>
    </message>
    <message>
        <source>This profile has no server yet.</source>
        <translation>此配置还没有服务器。</translation>
    </message>
    <message>
        <source>Cannot use the sign-in file %1: %2. Check it, or sign in again.</source>
        <translation>无法使用登录文件 %1：%2。请检查该文件，或重新登录。</translation>
    </message>
    <message>
        <source>The system keychain is locked, or no longer holds this device&apos;s sign-in. Unlock it and try again, or sign in again.</source>
        <translation>系统钥匙串已锁定，或已没有此设备的登录信息。请解锁后重试，或重新登录。</translation>
    </message>
    <message>
        <source>The system keychain did not answer. Unlock it, and try again.</source>
        <translation>系统钥匙串没有响应。请解锁后重试。</translation>
    </message>
    <message>
        <source>That is not the address of a Satchel server. It should look like https://notes.example.com.</source>
        <translation>这不是 Satchel 服务器的地址。地址应类似于 https://notes.example.com。</translation>
    </message>
    <message>
        <source>Give the user name and password apart from the address.</source>
        <translation>请将用户名和密码与地址分开填写。</translation>
    </message>
    <message>
        <source>The settings cannot be saved to %1. Check that the disk has free space.</source>
        <translation>无法将设置保存到 %1。请检查磁盘是否有可用空间。</translation>
    </message>
    <message>
        <source>Sent %1.</source>
        <translation>已发送 %1 项。</translation>
    </message>
    <message>
        <source>Received %1.</source>
        <translation>已接收 %1 项。</translation>
    </message>
    <message>
        <source>Rejected %1.</source>
        <translation>被拒绝 %1 项。</translation>
    </message>
    <message>
        <source>Nothing to do.</source>
        <translation>无需操作。</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message>
        <source>(%1 rounds, until %2)</source>
        <translation>（%1 轮，至 %2）</translation>
    </message>
    <message>
        <source>Pass --user NAME and --password-stdin, and give the password on standard input.</source>
        <translation>请指定 --user NAME 和 --password-stdin，并通过标准输入提供密码。</translation>
    </message>
    <message>
        <source>--secrets takes “keychain” or “file”.</source>
        <translation>--secrets 的值应为“keychain”或“file”。</translation>
    </message>
    <message>
        <source>--trust-certificate takes a SHA-256 fingerprint of 64 hexadecimal digits.</source>
        <translation>--trust-certificate 需要 64 位十六进制的 SHA-256 指纹。</translation>
    </message>
    <message>
        <source>The server answers, and this device is signed in.</source>
        <translation>服务器有响应，此设备已登录。</translation>
    </message>
    <message>
        <source>There is no attachment with the id “%1”.</source>
        <translation>没有 ID 为“%1”的附件。</translation>
    </message>
    <message>
        <source>The note “%1” has no conflict.</source>
        <translation>笔记“%1”没有冲突。</translation>
    </message>
    <message>
        <source>%1  %2 (also changed on %3)</source>
        <translation>%1  %2（在 %3 上也有更改）</translation>
    </message>
    <message>
        <source>Choose one of --mine, --theirs and --merged FILE.</source>
        <translation>请从 --mine、--theirs 和 --merged FILE 中选择一个。</translation>
    </message>
    <message numerus="yes">
        <source>Both sides changed the same words in %Ln place(s).</source>
        <translation>
            <numerusform>双方在 %Ln 处更改了相同的文字。</numerusform>
        </translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>（已删除）</translation>
    </message>
    <message>
        <source>The text from %1 is too long.</source>
        <translation>来自 %1 的文本太长。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>The text from %1 is not UTF-8. Convert it to UTF-8, and try again.</source>
        <translation>来自 %1 的文本不是 UTF-8。请转换为 UTF-8 后重试。</translation>
    </message>
    <message>
        <source>“satchel-cli recover” sets it aside and restores the newest backup.</source>
        <translation>“satchel-cli recover”会将其移到一旁，并恢复最新的备份。</translation>
    </message>
    <message>
        <source>On a network that you trust, pass --allow-plain-http.</source>
        <translation>在可信的网络中，请指定 --allow-plain-http。</translation>
    </message>
    <message>
        <source>If so, sign in with --trust-certificate and that fingerprint.</source>
        <translation>如果确认无误，请用 --trust-certificate 加上该指纹登录。</translation>
    </message>
    <message>
        <source>Pass --copy-notes to do that, or use another --profile.</source>
        <translation>如需这样做，请指定 --copy-notes，或使用其他 --profile。</translation>
    </message>
    <message>
        <source>Run “sync” first, or pass --keep-unsent.</source>
        <translation>请先运行“sync”，或指定 --keep-unsent。</translation>
    </message>
    <message>
        <source>--profile needs the name of a folder.</source>
        <translation>--profile 需要文件夹名称。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Without it, the first line serves as the title</source>
        <translation>省略时以第一行作为标题</translation>
    </message>
    <message>
        <source>May be given several times</source>
        <translation>可多次指定</translation>
    </message>
    <message>
        <source>List the trash instead</source>
        <translation>改为列出回收站</translation>
    </message>
    <message>
        <source>At most so many notes; 50 unless told</source>
        <translation>笔记数量上限，默认为 50</translation>
    </message>
    <message>
        <source>The user name on the server</source>
        <translation>服务器上的用户名</translation>
    </message>
    <message>
        <source>Read the password as one line of standard input</source>
        <translation>从标准输入读取一行作为密码</translation>
    </message>
    <message>
        <source>What other devices call this one</source>
        <translation>其他设备对此设备的称呼</translation>
    </message>
    <message>
        <source>Allow http to another machine</source>
        <translation>允许通过 http 连接其他计算机</translation>
    </message>
    <message>
        <source>Trust this one certificate for the server</source>
        <translation>对该服务器信任此证书</translation>
    </message>
    <message>
        <source>Keep running, and sync every change</source>
        <translation>持续运行并同步每项更改</translation>
    </message>
    <message>
        <source>Allow a change of account, which receives all the notes</source>
        <translation>允许更换账户，新账户将收到所有笔记</translation>
    </message>
    <message>
        <source>Sign out although changes are waiting; they are kept</source>
        <translation>即使有更改在等待也退出登录；更改会保留</translation>
    </message>
    <message>
        <source>Keep this device&apos;s version</source>
        <translation>保留此设备的版本</translation>
    </message>
    <message>
        <source>Keep the other version</source>
        <translation>保留另一个版本</translation>
    </message>
    <message>
        <source>Take the body from a file</source>
        <translation>从文件读取正文</translation>
    </message>
    <message>
        <source>Reads, writes and syncs Satchel&apos;s notes.</source>
        <translation>读取、写入和同步 Satchel 的笔记。</translation>
    </message>
    <message>
        <source>Use the notes in this folder</source>
        <translation>使用此文件夹中的笔记</translation>
    </message>
    <message>
        <source>Print one JSON value</source>
        <translation>输出一个 JSON 值</translation>
    </message>
    <message>
        <source>Make a note from standard input, and print its id</source>
        <translation>用标准输入创建笔记，并输出其 ID</translation>
    </message>
    <message>
        <source>Replace a note&apos;s body from standard input</source>
        <translation>用标准输入替换笔记正文</translation>
    </message>
    <message>
        <source>Print a note&apos;s body</source>
        <translation>输出笔记正文</translation>
    </message>
    <message>
        <source>List the notes, newest first</source>
        <translation>列出笔记，最新的在前</translation>
    </message>
    <message>
        <source>Find notes, best first</source>
        <translation>查找笔记，最相关的在前</translation>
    </message>
    <message>
        <source>Move a note to the trash</source>
        <translation>将笔记移到回收站</translation>
    </message>
    <message>
        <source>Take a note out of the trash</source>
        <translation>从回收站取回笔记</translation>
    </message>
    <message>
        <source>Add a file to a note, and a link to it</source>
        <translation>向笔记添加文件及其链接</translation>
    </message>
    <message>
        <source>Write an attachment to a file</source>
        <translation>将附件写入文件</translation>
    </message>
    <message>
        <source>List a note&apos;s versions, newest first</source>
        <translation>列出笔记的版本，最新的在前</translation>
    </message>
    <message>
        <source>Restore a version from the history</source>
        <translation>从历史记录恢复一个版本</translation>
    </message>
    <message>
        <source>Sign out; the notes stay</source>
        <translation>退出登录；笔记会保留</translation>
    </message>
    <message>
        <source>Check the connection, and name the fault</source>
        <translation>检查连接并指出故障</translation>
    </message>
    <message>
        <source>Send and receive changes now</source>
        <translation>立即发送和接收更改</translation>
    </message>
    <message>
        <source>Say how sync stands</source>
        <translation>显示同步状态</translation>
    </message>
    <message>
        <source>List the conflicts</source>
        <translation>列出冲突</translation>
    </message>
    <message>
        <source>End a conflict or a rejection</source>
        <translation>处理冲突或被拒绝的更改</translation>
    </message>
    <message>
        <source>Print the merge of two versions of a file</source>
        <translation>输出文件两个版本的合并结果</translation>
    </message>
    <message>
        <source>Set a damaged database aside, and restore the newest backup</source>
        <translation>移走损坏的数据库，并恢复最新的备份</translation>
    </message>
    <message>
        <source>--limit needs a whole number above 0.</source>
        <translation>--limit 需要大于 0 的整数。</translation>
    </message>
    <message>
        <source>Not syncing. Use “login” to sync this profile.</source>
        <translation>未同步。请使用“login”同步此配置。</translation>
    </message>
    <message>
        <source>Signed out. Use “login” to sign in again.</source>
        <translation>已退出登录。请使用“login”重新登录。</translation>
    </message>
    <message>
        <source>The sign-in cannot be read.</source>
        <translation>无法读取登录信息。</translation>
    </message>
    <message>
        <source>Offline.</source>
        <translation>离线。</translation>
    </message>
    <message>
        <source>Sync failed.</source>
        <translation>同步失败。</translation>
    </message>
    <message>
        <source>There are conflicts. See “conflicts” and “resolve”.</source>
        <translation>存在冲突。请参见“conflicts”和“resolve”。</translation>
    </message>
    <message>
        <source>Some notes cannot be synced. Edit them, or see “resolve”.</source>
        <translation>部分笔记无法同步。请编辑它们，或参见“resolve”。</translation>
    </message>
    <message>
        <source>Waiting to sync.</source>
        <translation>等待同步。</translation>
    </message>
    <message>
        <source>Synced.</source>
        <translation>已同步。</translation>
    </message>
    <message>
        <source>Waiting: %1, conflicts: %2, rejected: %3</source>
        <translation>等待：%1，冲突：%2，被拒绝：%3</translation>
    </message>
    <message>
        <source>Attachments yet to arrive: %1</source>
        <translation>尚未送达的附件：%1</translation>
    </message>
    <message>
        <source>Work Offline is on, so only “sync” without --watch syncs.</source>
        <translation>“离线工作”已开启，只有不带 --watch 的“sync”会同步。</translation>
    </message>
    <message>
        <source>Last error: %1</source>
        <translation>最近的错误：%1</translation>
    </message>
    <message>
        <source>Rejected: %1 “%2”: %3</source>
        <translation>被拒绝：%1“%2”：%3</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>There was no sound backup, so the profile is empty.</source>
        <translation>没有完好的备份，因此配置为空。</translation>
    </message>
    <message>
        <source>The backup of %1 was restored.</source>
        <translation>已恢复 %1 的备份。</translation>
    </message>
    <message>
        <source>The damaged database is kept in %1.</source>
        <translation>损坏的数据库保存在 %1。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is a folder. Attach the files in it, or an archive of it.</source>
        <translation>%1 是文件夹。请附加其中的文件，或它的压缩包。</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 太大。</translation>
    </message>
    <message>
        <source>This attachment is damaged on this device. If it was synced, Satchel fetches it again.</source>
        <translation>此附件在此设备上已损坏。如果曾同步过，Satchel 会重新获取。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>无标题</translation>
    </message>
    <message>
        <source>The name of a tag or a notebook can hold at most 100 characters.</source>
        <translation>标签或笔记本的名称最多 100 个字符。</translation>
    </message>
    <message>
        <source>There is no note with the id “%1”.</source>
        <translation>没有 ID 为“%1”的笔记。</translation>
    </message>
    <message>
        <source>A note can hold at most 16 MiB of text. Split it into several notes.</source>
        <translation>一篇笔记最多容纳 16 MiB 文本。请拆分为多篇笔记。</translation>
    </message>
    <message>
        <source>A title can hold at most 1,000 characters.</source>
        <translation>标题最多 1,000 个字符。</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1（来自 %2）</translation>
    </message>
    <message>
        <source>Another device</source>
        <translation>其他设备</translation>
    </message>
    <message>
        <source>That version is not in the note&apos;s history.</source>
        <translation>该版本不在笔记的历史记录中。</translation>
    </message>
    <message>
        <source>That version holds no text to restore.</source>
        <translation>该版本没有可恢复的文本。</translation>
    </message>
    <message>
        <source>This note has a conflict. Resolve that first.</source>
        <translation>这篇笔记有冲突。请先解决冲突。</translation>
    </message>
    <message>
        <source>Notebooks can be nested at most 64 deep.</source>
        <translation>笔记本最多嵌套 64 层。</translation>
    </message>
    <message>
        <source>A notebook cannot be moved into itself.</source>
        <translation>不能将笔记本移到它自身之中。</translation>
    </message>
    <message>
        <source>A notebook needs a name, and one without a slash.</source>
        <translation>笔记本需要名称，且名称不能含斜杠。</translation>
    </message>
    <message>
        <source>That notebook no longer exists.</source>
        <translation>该笔记本已不存在。</translation>
    </message>
    <message>
        <source>Another Satchel process is using these notes. End it, and try again.</source>
        <translation>另一个 Satchel 进程正在使用这些笔记。请结束它后重试。</translation>
    </message>
    <message>
        <source>The database is not damaged, so nothing was changed.</source>
        <translation>数据库没有损坏，因此未作任何更改。</translation>
    </message>
    <message>
        <source>Today&apos;s backup failed.</source>
        <translation>今天的备份失败了。</translation>
    </message>
    <message>
        <source>The history could not be thinned.</source>
        <translation>无法精简历史记录。</translation>
    </message>
    <message>
        <source>Unused attachments could not be removed.</source>
        <translation>无法移除未使用的附件。</translation>
    </message>
    <message>
        <source>Starting at login cannot be changed, because %1 cannot be written.</source>
        <translation>无法写入 %1，因此不能更改登录时启动的设置。</translation>
    </message>
    <message>
        <source>The server keeps answering that this device&apos;s changes are out of date. A proxy may be altering the requests.</source>
        <translation>服务器一直回复此设备的更改已过时。可能有代理在改动请求。</translation>
    </message>
    <message>
        <source>An attachment on this device is damaged, so it was not sent. Attach the file again.</source>
        <translation>此设备上有一个附件已损坏，因此未发送。请重新附加该文件。</translation>
    </message>
    <message>
        <source>An attachment arrived damaged. Satchel will fetch it again.</source>
        <translation>收到的附件已损坏。Satchel 会重新获取。</translation>
    </message>
    <message>
        <source>There is no server named %1. Check the address and your connection.</source>
        <translation>找不到名为 %1 的服务器。请检查地址和网络连接。</translation>
    </message>
    <message>
        <source>Nothing answers at %1. Check the address, and that the server is running.</source>
        <translation>%1 没有响应。请检查地址，并确认服务器正在运行。</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check your connection.</source>
        <translation>%1 未及时响应。请检查网络连接。</translation>
    </message>
    <message>
        <source>%1 closed the connection before it had answered.</source>
        <translation>%1 在回复之前关闭了连接。</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made. Check its certificate, and that it serves https. (%2)</source>
        <translation>无法与 %1 建立安全连接。请检查其证书，并确认它提供 https。（%2）</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check your connection. (%2)</source>
        <translation>无法连接 %1。请检查网络连接。（%2）</translation>
    </message>
    <message>
        <source>The certificate of %1 is not the one that you trusted (%2).</source>
        <translation>%1 的证书不是你信任的那一个（%2）。</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be verified (%2).</source>
        <translation>无法验证 %1 的证书（%2）。</translation>
    </message>
    <message>
        <source>Nothing was sent. Trust it only if whoever runs the server confirms this SHA-256 fingerprint:
%1</source>
        <translation>未发送任何内容。只有在服务器管理员确认以下 SHA-256 指纹后才可信任：
%1</translation>
    </message>
    <message>
        <source>The server&apos;s reply was incomplete, or not a Satchel server&apos;s.</source>
        <translation>服务器的回复不完整，或并非来自 Satchel 服务器。</translation>
    </message>
    <message>
        <source>The server has signed this device out. Sign in again.</source>
        <translation>服务器已让此设备退出登录。请重新登录。</translation>
    </message>
    <message>
        <source>The server has lost changes that it had confirmed.</source>
        <translation>服务器丢失了已确认的更改。</translation>
    </message>
    <message>
        <source>The server answered %1: %2</source>
        <translation>服务器回复了 %1：%2</translation>
    </message>
    <message>
        <source>The request was redirected (%1). Sign in to the network if it asks for that, or check the server&apos;s address.</source>
        <translation>请求被重定向（%1）。如果网络要求登录，请先登录，或检查服务器地址。</translation>
    </message>
    <message>
        <source>The server, or a proxy on the way, answered with error %1.</source>
        <translation>服务器或途中的代理返回了错误 %1。</translation>
    </message>
    <message>
        <source>A web page answered instead of the Satchel server (%1). Sign in to the network if it asks for that, or check the server&apos;s address.</source>
        <translation>回复的是网页而不是 Satchel 服务器（%1）。如果网络要求登录，请先登录，或检查服务器地址。</translation>
    </message>
    <message>
        <source>It is larger than the server, or a proxy on the way, accepts.</source>
        <translation>它超出了服务器或途中的代理所接受的大小。</translation>
    </message>
    <message>
        <source>Attachments travel in parts of 1 MB, which the server, or a proxy on the way, refuses.</source>
        <translation>附件按每块 1 MB 传输，但服务器或途中的代理拒绝了这些数据块。</translation>
    </message>
    <message>
        <source>A web page answers at this address, not a Satchel server. If the network has a login page, sign in there with a browser; otherwise check the address.</source>
        <translation>此地址回复的是网页，而不是 Satchel 服务器。如果网络有登录页面，请用浏览器登录；否则请检查地址。</translation>
    </message>
    <message>
        <source>Something answers at this address, but it is not a Satchel server. Check the address, with its port and path.</source>
        <translation>此地址有响应，但不是 Satchel 服务器。请检查地址及其端口和路径。</translation>
    </message>
    <message>
        <source>The user name or password is wrong. Check both, or ask whoever runs the server to reset the password.</source>
        <translation>用户名或密码错误。请检查两者，或请服务器管理员重置密码。</translation>
    </message>
    <message>
        <source>The server&apos;s reply held no token. Check the address.</source>
        <translation>服务器的回复中没有令牌。请检查地址。</translation>
    </message>
    <message>
        <source>The server answers, but this device is not signed in.</source>
        <translation>服务器有响应，但此设备尚未登录。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>An attachment can hold at most 200 MiB.</source>
        <translation>附件最大为 200 MiB。</translation>
    </message>
    <message>
        <source>The server&apos;s version cannot be read, so there is nothing to go back to.</source>
        <translation>无法读取服务器上的版本，因此没有可退回的内容。</translation>
    </message>
    <message>
        <source>The version on the server cannot be read. It may be damaged, encrypted, or from a newer Satchel.</source>
        <translation>无法读取服务器上的版本。它可能已损坏、已加密，或来自更新版本的 Satchel。</translation>
    </message>
    <message>
        <source>Sending your edit again would replace it on every device.</source>
        <translation>再次发送你的修改会在所有设备上替换它。</translation>
    </message>
    <message>
        <source>The database is damaged: the text of %1 cannot be read. Restore the profile from a backup.</source>
        <translation>数据库已损坏：无法读取 %1 的文本。请从备份恢复配置。</translation>
    </message>
    <message>
        <source>Usage: %1 [options] COMMAND</source>
        <translation>用法：%1 [选项] 命令</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Print this help, or the version</source>
        <translation>显示此帮助或版本</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation>请参见 %1 --help。</translation>
    </message>
    <message>
        <source>“%1” has no option --%2.</source>
        <translation>“%1”没有 --%2 选项。</translation>
    </message>
    <message>
        <source>“%1” takes no arguments.</source>
        <translation>“%1”不接受参数。</translation>
    </message>
    <message>
        <source>Expected: %1 %2</source>
        <translation>应为：%1 %2</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>未指定命令。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有命令“%1”。</translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>Give the password on standard input, as one line of UTF-8 of 1 to 1024 bytes.</source>
        <translation>请通过标准输入提供密码：一行 UTF-8 文本，长度为 1 至 1024 字节。</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check that the drive is connected and that you have permission to write there, or choose another folder.</source>
        <translation>无法写入 %1。请检查驱动器是否已连接、你是否有写入权限，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database, and was left as it is. Choose another folder.</source>
        <translation>%1 是其他程序的数据库，未作改动。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>The database %1 is damaged, and was left as it is. Restore it from a backup.</source>
        <translation>数据库 %1 已损坏，未作改动。请从备份恢复。</translation>
    </message>
    <message>
        <source>The database %1 belongs to a newer version of Satchel, and was left as it is. Update Satchel to use it.</source>
        <translation>数据库 %1 属于更新版本的 Satchel，未作改动。请更新 Satchel 后再使用。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space.</source>
        <translation>%1 所在的磁盘已满。请释放一些空间。</translation>
    </message>
    <message>
        <source>The disk that holds %1 reported an error. Check that it is connected and has free space.</source>
        <translation>%1 所在的磁盘报告了错误。请检查它是否已连接且有可用空间。</translation>
    </message>
    <message>
        <source>Another program is keeping %1 locked. Close it, or try again.</source>
        <translation>另一个程序锁定了 %1。请关闭该程序或重试。</translation>
    </message>
    <message>
        <source>The database %1 failed: %2</source>
        <translation>数据库 %1 出错：%2</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder. Choose a folder.</source>
        <translation>%1 是文件而不是文件夹。请选择文件夹。</translation>
    </message>
    <message>
        <source>No route to the server.</source>
        <translation>无法到达服务器。</translation>
    </message>
    <message>
        <source>A login page is in the way.</source>
        <translation>被登录页面拦截。</translation>
    </message>
    <message>
        <source>Untrusted certificate.</source>
        <translation>证书不受信任。</translation>
    </message>
    <message>
        <source>Not a Satchel server.</source>
        <translation>不是 Satchel 服务器。</translation>
    </message>
    <message>
        <source>Signed out.</source>
        <translation>已退出登录。</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln change(s) waiting</source>
        <translation>
            <numerusform>%1 · %Ln 项更改在等待</numerusform>
        </translation>
    </message>
    <message>
        <source>Synced just now</source>
        <translation>刚刚已同步</translation>
    </message>
    <message numerus="yes">
        <source>Synced %Ln minute(s) ago</source>
        <translation>
            <numerusform>%Ln 分钟前已同步</numerusform>
        </translation>
    </message>
    <message>
        <source>Last synced: %1</source>
        <translation>上次同步：%1</translation>
    </message>
    <message>
        <source>Working offline</source>
        <translation>正在离线工作</translation>
    </message>
    <message>
        <source>Paused while metered</source>
        <translation>按流量计费时已暂停</translation>
    </message>
    <message>
        <source>Sign in to sync</source>
        <translation>登录以同步</translation>
    </message>
    <message>
        <source>Keychain unavailable</source>
        <translation>钥匙串不可用</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Cannot sync</source>
        <translation>无法同步</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conflict(s) to resolve</source>
        <translation>
            <numerusform>%Ln 个冲突待解决</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) cannot be synced</source>
        <translation>
            <numerusform>%Ln 篇笔记无法同步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) not synced yet</source>
        <translation>
            <numerusform>%Ln 个附件尚未同步</numerusform>
        </translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>正在同步…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) waiting</source>
        <translation>
            <numerusform>%Ln 项更改在等待</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) to arrive</source>
        <translation>
            <numerusform>%Ln 个附件待送达</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Your notes are saved on this device.</source>
        <translation>你的笔记保存在此设备上。</translation>
    </message>
    <message>
        <source>Pasted data %1</source>
        <translation>粘贴的数据 %1</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>图片 %1</translation>
    </message>
    <message>
        <source>The pasted picture cannot be read.</source>
        <translation>无法读取粘贴的图片。</translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation>Satchel</translation>
    </message>
    <message>
        <source>Notes that are never lost.</source>
        <translation>永不丢失的笔记。</translation>
    </message>
    <message>
        <source>Use the notes in this folder.</source>
        <translation>使用此文件夹中的笔记。</translation>
    </message>
    <message>
        <source>Sync without opening the window.</source>
        <translation>同步但不打开窗口。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无内容</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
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
        <translation>今天</translation>
    </message>
    <message>
        <source>There is no notebook “%1”.</source>
        <translation>没有笔记本“%1”。</translation>
    </message>
    <message>
        <source>“satchel-cli undo-import %1” takes it back.</source>
        <translation>可用“satchel-cli undo-import %1”撤销。</translation>
    </message>
    <message>
        <source>No note is left of an import with the id “%1”.</source>
        <translation>没有来自 ID 为“%1”的导入的笔记。</translation>
    </message>
    <message>
        <source>export needs the name of a folder.</source>
        <translation>export 需要文件夹名称。</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is.</source>
        <translation>%1 已存在，未作改动。</translation>
    </message>
    <message>
        <source>Import a file, an archive or a folder</source>
        <translation>导入文件、压缩包或文件夹</translation>
    </message>
    <message>
        <source>Remove the notes of an import, unless they were changed</source>
        <translation>移除某次导入中未被更改的笔记</translation>
    </message>
    <message>
        <source>Write the notes as Markdown files</source>
        <translation>将笔记写为 Markdown 文件</translation>
    </message>
    <message>
        <source>Write one note as Markdown, or as HTML if the name ends in .html</source>
        <translation>将一篇笔记写为 Markdown；名称以 .html 结尾时写为 HTML</translation>
    </message>
    <message>
        <source>The archive expands past the limit: 50 times its size or 256 MiB, whichever is more, and at most 32 GiB in a million files. If you trust it, unpack it and import the folder.</source>
        <translation>压缩包解压后超出限制：其大小的 50 倍或 256 MiB（取较大者），且最多 32 GiB、一百万个文件。如果你信任它，请先解压再导入文件夹。</translation>
    </message>
    <message>
        <source>The archive needs a password. Unpack it, and import the folder.</source>
        <translation>压缩包需要密码。请先解压再导入文件夹。</translation>
    </message>
    <message>
        <source>The archive is cut short or damaged (%1). Export or download it again.</source>
        <translation>压缩包不完整或已损坏（%1）。请重新导出或下载。</translation>
    </message>
    <message>
        <source>The date “%1” could have its day or its month first. Write it as year-month-day.</source>
        <translation>无法确定日期“%1”是日在前还是月在前。请写成年-月-日。</translation>
    </message>
    <message>
        <source>“%1” is not a date that Satchel can read. Write it as year-month-day.</source>
        <translation>“%1”不是 Satchel 能识别的日期。请写成年-月-日。</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>It is not an export from Evernote.</source>
        <translation>这不是 Evernote 的导出文件。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>The file is cut short, so notes may be missing. Export it again.</source>
        <translation>文件不完整，可能缺少笔记。请重新导出。</translation>
    </message>
    <message>
        <source>The export lacks the content of “%1”.</source>
        <translation>导出文件中缺少“%1”的内容。</translation>
    </message>
    <message>
        <source>A part of it is encrypted, and was kept so. To read it here, decrypt it in Evernote and export again.</source>
        <translation>其中一部分已加密，并按原样保留。要在此阅读，请在 Evernote 中解密后重新导出。</translation>
    </message>
    <message>
        <source>Its markup is damaged, and it was recovered as far as it could be.</source>
        <translation>其标记已损坏，已尽可能恢复。</translation>
    </message>
    <message>
        <source>It holds no notes.</source>
        <translation>其中没有笔记。</translation>
    </message>
    <message>
        <source>It links to a note as “%1”, and no note has that title yet. The link was %2</source>
        <translation>它链接到名为“%1”的笔记，但还没有笔记使用该标题。原链接为 %2</translation>
    </message>
    <message>
        <source>An archive within a folder or another archive has to be imported by itself.</source>
        <translation>文件夹或其他压缩包中的压缩包需要单独导入。</translation>
    </message>
    <message>
        <source>It is not a note, and no note links to it.</source>
        <translation>它不是笔记，也没有笔记链接到它。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有此文件或文件夹。</translation>
    </message>
    <message>
        <source>The name “%1” was cut to 100 characters.</source>
        <translation>名称“%1”已截短为 100 个字符。</translation>
    </message>
    <message>
        <source>The title was cut to 1,000 characters. All of it stands at the top of the note.</source>
        <translation>标题已截短为 1,000 个字符。完整标题位于笔记开头。</translation>
    </message>
    <message>
        <source>It is still encrypted. Let Joplin decrypt it, and export again.</source>
        <translation>它仍处于加密状态。请让 Joplin 解密后重新导出。</translation>
    </message>
    <message>
        <source>It links to “%1”, which is not in the import.</source>
        <translation>它链接到“%1”，但导入内容中没有该项。</translation>
    </message>
    <message>
        <source>A JSON file can hold at most 256 MiB.</source>
        <translation>JSON 文件最大为 256 MiB。</translation>
    </message>
    <message>
        <source>Its JSON is cut short or damaged (%1).</source>
        <translation>其 JSON 不完整或已损坏（%1）。</translation>
    </message>
    <message>
        <source>The link to “%1” is written in a form that cannot lead to a note.</source>
        <translation>指向“%1”的链接的写法无法指向笔记。</translation>
    </message>
    <message>
        <source>It is a link to another file, or no ordinary file, so it was not followed.</source>
        <translation>它是指向其他文件的链接或不是普通文件，因此未予跟随。</translation>
    </message>
    <message>
        <source>It cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>The folder cannot be read. Check its permissions.</source>
        <translation>无法读取该文件夹。请检查其权限。</translation>
    </message>
    <message>
        <source>Its path leads out of the archive.</source>
        <translation>其路径指向压缩包之外。</translation>
    </message>
    <message>
        <source>Hidden folders are left out. Import it by itself if it holds notes.</source>
        <translation>隐藏文件夹会被略过。如果其中有笔记，请单独导入。</translation>
    </message>
    <message numerus="yes">
        <source>There were %Ln problem(s).</source>
        <translation>
            <numerusform>出现了 %Ln 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln note(s).</source>
        <translation>
            <numerusform>已导入 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln note(s) that you have already.</source>
        <translation>
            <numerusform>已跳过 %Ln 篇已有的笔记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln note(s) that could not be read.</source>
        <translation>
            <numerusform>已跳过 %Ln 篇无法读取的笔记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln imported note(s).</source>
        <translation>
            <numerusform>已移除 %Ln 篇导入的笔记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln note(s) that you have changed since.</source>
        <translation>
            <numerusform>保留了 %Ln 篇你之后更改过的笔记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln note(s).</source>
        <translation>
            <numerusform>已导出 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
    <message>
        <source>This library is not encrypted.</source>
        <translation>此笔记库未加密。</translation>
    </message>
    <message>
        <source>Encryption protects what is synced. Set up sync first.</source>
        <translation>加密保护的是同步的内容。请先设置同步。</translation>
    </message>
    <message>
        <source>The sync settings changed meanwhile. Try again.</source>
        <translation>同步设置在此期间已更改。请重试。</translation>
    </message>
    <message>
        <source>Encryption is on already.</source>
        <translation>加密已开启。</translation>
    </message>
    <message>
        <source>That is not the address of a WebDAV folder. It should look like https://cloud.example.com.</source>
        <translation>这不是 WebDAV 文件夹的地址。它应类似于 https://cloud.example.com。</translation>
    </message>
    <message>
        <source>That is not the whole path of a folder. It should look like %1.</source>
        <translation>这不是文件夹的完整路径。它应类似于 %1。</translation>
    </message>
    <message>
        <source>The notes on this device belong to %1. Signing in to another account copies all of them to it, with any changes that are still waiting.</source>
        <translation>此设备上的笔记属于 %1。登录另一个账户会把所有笔记连同待发送的更改一起复制过去。</translation>
    </message>
    <message>
        <source>The library&apos;s key cannot be read. If it is lost, enter the passphrase again.</source>
        <translation>无法读取笔记库的密钥。如果已丢失，请重新输入密码短语。</translation>
    </message>
    <message>
        <source>This library is encrypted. Run “encryption unlock --password-stdin” to sync.</source>
        <translation>此笔记库已加密。请运行“encryption unlock --password-stdin”以同步。</translation>
    </message>
    <message>
        <source>Pass --password-stdin, and give the passphrase on standard input.</source>
        <translation>请指定 --password-stdin，并通过标准输入提供密码短语。</translation>
    </message>
    <message>
        <source>Keep this recovery key in a safe place. Without it or the passphrase, nobody can read what is synced.</source>
        <translation>请妥善保管此恢复密钥。没有它或密码短语，任何人都无法读取已同步的内容。</translation>
    </message>
    <message>
        <source>Done on this device, but not everything is synced yet. %1</source>
        <translation>已在此设备上完成，但尚未全部同步。%1</translation>
    </message>
    <message>
        <source>Or pass --secrets file, to keep secrets in a file that only you can read.</source>
        <translation>或指定 --secrets file，将机密保存在只有你能读取的文件中。</translation>
    </message>
    <message>
        <source>Choose another folder, or pass --copy-notes to join the two for good.</source>
        <translation>请选择其他文件夹，或指定 --copy-notes 将两者永久合并。</translation>
    </message>
    <message>
        <source>For Nextcloud or WebDAV, begin the address with davs://.</source>
        <translation>对于 Nextcloud 或 WebDAV，请以 davs:// 开头。</translation>
    </message>
    <message>
        <source>Keep secrets in the “keychain” (the default) or a “file”</source>
        <translation>将机密保存在“keychain”（默认）或“file”中</translation>
    </message>
    <message>
        <source>Encrypt all that is synced, and print the recovery key</source>
        <translation>加密所有同步的内容，并输出恢复密钥</translation>
    </message>
    <message>
        <source>Give this device the passphrase, or the recovery key</source>
        <translation>向此设备提供密码短语或恢复密钥</translation>
    </message>
    <message>
        <source>Set a new passphrase</source>
        <translation>设置新的密码短语</translation>
    </message>
    <message>
        <source>Print the recovery key</source>
        <translation>输出恢复密钥</translation>
    </message>
    <message>
        <source>Some changes have not arrived.</source>
        <translation>部分更改尚未到达。</translation>
    </message>
    <message>
        <source>Account: %1</source>
        <translation>账户：%1</translation>
    </message>
    <message>
        <source>Encryption is off.</source>
        <translation>加密已关闭。</translation>
    </message>
    <message>
        <source>End-to-end encryption is on.</source>
        <translation>端到端加密已开启。</translation>
    </message>
    <message>
        <source>That is neither this library&apos;s passphrase nor its recovery key.</source>
        <translation>这既不是此笔记库的密码短语，也不是它的恢复密钥。</translation>
    </message>
    <message>
        <source>The passphrase is empty.</source>
        <translation>密码短语为空。</translation>
    </message>
    <message>
        <source>The library&apos;s key file is missing or damaged. Sync another of your devices, which sends it again, or use the recovery key.</source>
        <translation>笔记库的密钥文件缺失或已损坏。请同步你的另一台设备以重新发送，或使用恢复密钥。</translation>
    </message>
    <message>
        <source>The library&apos;s key file is damaged. Use the recovery key.</source>
        <translation>笔记库的密钥文件已损坏。请使用恢复密钥。</translation>
    </message>
    <message>
        <source>There is not enough memory to hash the password.</source>
        <translation>内存不足，无法处理密码。</translation>
    </message>
    <message>
        <source>A key file on the remote had been altered. Satchel refused it, and sent its own copy.</source>
        <translation>远端的一个密钥文件被篡改。Satchel 已拒绝它，并发送了自己的副本。</translation>
    </message>
    <message>
        <source>This library is encrypted. Enter its passphrase to sync.</source>
        <translation>此笔记库已加密。请输入密码短语以同步。</translation>
    </message>
    <message>
        <source>The remote does not keep the library&apos;s key files.</source>
        <translation>远端没有保留笔记库的密钥文件。</translation>
    </message>
    <message>
        <source>Old files could not be cleared away.</source>
        <translation>无法清理旧文件。</translation>
    </message>
    <message>
        <source>The server holds an unencrypted version of %1, which Satchel refused.</source>
        <translation>服务器上有 %1 的未加密版本，Satchel 已拒绝。</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 is under a key that this library does not have, so Satchel refused it.</source>
        <translation>服务器上的 %1 使用了此笔记库没有的密钥，因此 Satchel 已拒绝。</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 was altered, or swapped for another, so Satchel refused it.</source>
        <translation>服务器上的 %1 被篡改或调换，因此 Satchel 已拒绝。</translation>
    </message>
    <message>
        <source>The remote had lost changes, or held older data than this device has seen. Satchel keeps the newer versions, and sends them again.</source>
        <translation>远端丢失了更改，或其数据比此设备见过的更旧。Satchel 会保留较新的版本并重新发送。</translation>
    </message>
    <message>
        <source>An attachment on the remote was altered, or swapped for another, so Satchel refused it.</source>
        <translation>远端的一个附件被篡改或调换，因此 Satchel 已拒绝。</translation>
    </message>
    <message>
        <source>The file %1 was altered, so Satchel refused it.</source>
        <translation>文件 %1 被篡改，因此 Satchel 已拒绝。</translation>
    </message>
    <message>
        <source>The file %1 is under a key that this device does not have.</source>
        <translation>文件 %1 使用了此设备没有的密钥。</translation>
    </message>
    <message>
        <source>The file %1 is not encrypted, so Satchel refused it. If another of your devices wrote it, enter the passphrase there.</source>
        <translation>文件 %1 未加密，因此 Satchel 已拒绝。如果是你的另一台设备写入的，请在那台设备上输入密码短语。</translation>
    </message>
    <message>
        <source>The file %1 is damaged, or has not arrived whole yet. A device that holds what was in it will send that again.</source>
        <translation>文件 %1 已损坏或尚未完整到达。拥有其内容的设备会重新发送。</translation>
    </message>
    <message>
        <source>The file %1 cannot be read. It may be from a newer Satchel.</source>
        <translation>无法读取文件 %1。它可能来自更新版本的 Satchel。</translation>
    </message>
    <message>
        <source>The file %1 could not be fetched.</source>
        <translation>无法获取文件 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Changes to %Ln note(s) wait for an earlier file to arrive.</source>
        <translation>
            <numerusform>%Ln 条笔记的更改正在等待更早的文件到达。</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 is missing. If it is on a drive or a share, connect that.</source>
        <translation>找不到文件夹 %1。如果它在驱动器或共享上，请先连接。</translation>
    </message>
    <message>
        <source>%1 holds another Satchel library than this device&apos;s. Nothing was changed on either side.</source>
        <translation>%1 中是另一个 Satchel 笔记库，而非此设备的。两边都未作更改。</translation>
    </message>
    <message>
        <source>%1 does not give back a file as it was written.</source>
        <translation>%1 返回的文件与写入的不一致。</translation>
    </message>
    <message>
        <source>The server does not accept this user name and password. With two-factor sign-in, use an app password.</source>
        <translation>服务器不接受此用户名和密码。如启用了双重验证，请使用应用密码。</translation>
    </message>
    <message>
        <source>%1 is read-only for this user (%2).</source>
        <translation>%1 对此用户是只读的 (%2)。</translation>
    </message>
    <message>
        <source>This user may not read %1.</source>
        <translation>此用户无权读取 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be made, since the folder above it is missing.</source>
        <translation>无法创建 %1，因为其上级文件夹不存在。</translation>
    </message>
    <message>
        <source>The server could not write to %1 (500). It may be full or read-only.</source>
        <translation>服务器无法写入 %1 (500)。它可能已满或为只读。</translation>
    </message>
    <message>
        <source>What answers at %1 is not WebDAV (%2). Check the address, or sign in to the network if it asks for that.</source>
        <translation>在 %1 响应的不是 WebDAV (%2)。请检查地址，或按网络的要求登录。</translation>
    </message>
    <message>
        <source>Passphrase needed</source>
        <translation>需要密码短语</translation>
    </message>
    <message>
        <source>Some changes have not arrived</source>
        <translation>部分更改尚未到达</translation>
    </message>
    <message>
        <source>%1 was empty, so Satchel is sending everything again. If a drive belongs there, connect it. If the folder was moved, set up sync again.</source>
        <translation>%1 是空的，因此 Satchel 正在重新发送全部内容。如果那里应有驱动器，请连接它。如果文件夹已移动，请重新设置同步。</translation>
    </message>
    <message>
        <source>%1 holds the notes of a second library too. Satchel has joined the two.</source>
        <translation>%1 中还有另一个笔记库的笔记。Satchel 已将两者合并。</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>此设备</translation>
    </message>
    <message>
        <source>Name the device by the id that “devices” lists.</source>
        <translation>请用“devices”列出的 ID 指定设备。</translation>
    </message>
    <message>
        <source>List the devices that are signed in to the server</source>
        <translation>列出已登录服务器的设备</translation>
    </message>
    <message>
        <source>Sign out another device</source>
        <translation>让另一台设备退出登录</translation>
    </message>
    <message>
        <source>Only a Satchel server keeps a list of devices.</source>
        <translation>只有 Satchel 服务器才有设备列表。</translation>
    </message>
    <message numerus="yes">
        <source>Too many sign-ins have failed. Try again in %Ln minute(s).</source>
        <translation>
            <numerusform>登录失败次数过多。请在 %Ln 分钟后重试。</numerusform>
        </translation>
    </message>
    <message>
        <source>That device is not signed in.</source>
        <translation>该设备未登录。</translation>
    </message>
    <message>
        <source>Your space on the server is used up. Delete notes and empty the trash, or ask whoever runs the server for more.</source>
        <translation>你在服务器上的空间已用完。请删除笔记并清空回收站，或向服务器管理员申请更多空间。</translation>
    </message>
    <message>
        <source>The server&apos;s disk is full. Tell whoever runs the server.</source>
        <translation>服务器的磁盘已满。请告知服务器管理员。</translation>
    </message>
    <message numerus="yes">
        <source>Syncing · %Ln change(s) received</source>
        <translation>
            <numerusform>正在同步 · 已接收 %Ln 项更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Syncing · %Ln change(s) to send</source>
        <translation>
            <numerusform>正在同步 · 还有 %Ln 项更改待发送</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a day and a time</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer or shorter words.</source>
        <translation>没有匹配项。请尝试更少或更短的词。</translation>
    </message>
    <message>
        <source>%1 is inside the profile, where Satchel keeps this device&apos;s own notes. Choose a folder outside it.</source>
        <translation>%1 位于 Satchel 保存此设备笔记的配置文件夹内。请选择其外的文件夹。</translation>
    </message>
    <message>
        <source>The attachment “%1” could not be sent. %2</source>
        <translation>无法发送附件“%1”。%2</translation>
    </message>
    <message>
        <source>The attachment “%1” could not be fetched. %2</source>
        <translation>无法获取附件“%1”。%2</translation>
    </message>
    <message>
        <source>The attachment “%1” is waiting to be sent.</source>
        <translation>附件“%1”正在等待发送。</translation>
    </message>
    <message>
        <source>The attachment “%1” is not whole on the remote yet. A device that has it has to send it.</source>
        <translation>附件“%1”在远端尚不完整。需要由拥有它的设备发送。</translation>
    </message>
    <message>
        <source>The attachment “%1” is waiting to be fetched.</source>
        <translation>附件“%1”正在等待获取。</translation>
    </message>
    <message>
        <source>%1 needs the name of a folder.</source>
        <translation>%1 需要文件夹名称。</translation>
    </message>
    <message>
        <source>There is no backup with the number %1 in %2.</source>
        <translation>%2 中没有编号为 %1 的备份。</translation>
    </message>
    <message>
        <source>%1  The notebook “%2” is “%3” on %4</source>
        <translation>%1  笔记本“%2”在 %4 上是“%3”</translation>
    </message>
    <message>
        <source>Add this tag; may be given several times</source>
        <translation>添加此标签；可多次指定</translation>
    </message>
    <message>
        <source>Remove this tag; may be given several times</source>
        <translation>移除此标签；可多次指定</translation>
    </message>
    <message>
        <source>Pin the note</source>
        <translation>置顶笔记</translation>
    </message>
    <message>
        <source>Unpin the note</source>
        <translation>取消置顶笔记</translation>
    </message>
    <message>
        <source>Also restore the notebook, tags and pin</source>
        <translation>同时恢复笔记本、标签和置顶</translation>
    </message>
    <message>
        <source>Send everything again to a folder that was wiped</source>
        <translation>向被清空的文件夹重新发送全部内容</translation>
    </message>
    <message>
        <source>Also back up to this folder every day from now on</source>
        <translation>今后每天也备份到此文件夹</translation>
    </message>
    <message>
        <source>The folder that holds the backups</source>
        <translation>存有备份的文件夹</translation>
    </message>
    <message>
        <source>Restore this backup, and not the newest</source>
        <translation>恢复此备份，而不是最新的备份</translation>
    </message>
    <message>
        <source>Change a note&apos;s title, notebook, tags or pin</source>
        <translation>更改笔记的标题、笔记本、标签或置顶状态</translation>
    </message>
    <message>
        <source>List the links from a note, and to it</source>
        <translation>列出笔记中的链接和指向它的链接</translation>
    </message>
    <message>
        <source>List the notebooks</source>
        <translation>列出笔记本</translation>
    </message>
    <message>
        <source>Rename or move a notebook</source>
        <translation>重命名或移动笔记本</translation>
    </message>
    <message>
        <source>Back up the notes, history and attachments to a folder</source>
        <translation>将笔记、历史记录和附件备份到文件夹</translation>
    </message>
    <message>
        <source>List the backups, newest first</source>
        <translation>列出备份，最新的在前</translation>
    </message>
    <message>
        <source>Stop the daily backups to a folder</source>
        <translation>停止每天备份到文件夹</translation>
    </message>
    <message>
        <source>Choose one of --pin and --unpin.</source>
        <translation>请从 --pin 和 --unpin 中选择一个。</translation>
    </message>
    <message>
        <source>no such note</source>
        <translation>没有此笔记</translation>
    </message>
    <message>
        <source>If it was wiped, “sync --resend” sends everything again.</source>
        <translation>如果它已被清空，“sync --resend”会重新发送全部内容。</translation>
    </message>
    <message>
        <source>This notebook is empty, and its path is too long for a folder.</source>
        <translation>此笔记本为空，且路径过长，无法创建文件夹。</translation>
    </message>
    <message>
        <source>The backup file %1 is damaged or missing.</source>
        <translation>备份文件 %1 已损坏或缺失。</translation>
    </message>
    <message>
        <source>The backup %1 was made by a newer version of Satchel. Update Satchel to use it.</source>
        <translation>备份 %1 由较新版本的 Satchel 创建。请更新 Satchel 后再使用。</translation>
    </message>
    <message>
        <source>%1 is damaged. Choose the folder for backups again.</source>
        <translation>%1 已损坏。请重新选择备份文件夹。</translation>
    </message>
    <message>
        <source>There is no backup in %1.</source>
        <translation>%1 中没有备份。</translation>
    </message>
    <message>
        <source>There is no sound backup, so nothing was changed.</source>
        <translation>没有完好的备份，因此未作任何更改。</translation>
    </message>
    <message>
        <source>The notes as they were until now are kept in %1. To go back to them, restore from that folder.</source>
        <translation>此前的笔记保存在 %1。要回到此前的状态，请从该文件夹恢复。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) that the backup does not know were kept. The note “%1” lists any that sync does not bring back.</source>
        <translation>
            <numerusform>已保留备份中没有的 %Ln 个附件。同步未能找回的附件会列在笔记“%1”中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sign in again to sync.</source>
        <translation>请重新登录以同步。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) could not be restored, because their files in %1 are damaged or missing.</source>
        <translation>
            <numerusform>%Ln 个附件无法恢复，因为它们在 %1 中的文件已损坏或缺失。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in %1 were damaged or missing, so earlier backups there may be incomplete.</source>
        <translation>
            <numerusform>%1 中有 %Ln 个文件已损坏或缺失，因此其中较早的备份可能不完整。</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk did not keep what was written.</source>
        <translation>磁盘未能保存写入的内容。</translation>
    </message>
    <message>
        <source>The backup was cancelled.</source>
        <translation>备份已取消。</translation>
    </message>
    <message>
        <source>Recovered file %1</source>
        <translation>找回的文件 %1</translation>
    </message>
    <message>
        <source>No note in the backup that was restored uses these files. Keep what you need, and then delete this note.</source>
        <translation>已恢复的备份中没有笔记使用这些文件。请保留所需内容，然后删除此笔记。</translation>
    </message>
    <message>
        <source>Recovered attachments</source>
        <translation>找回的附件</translation>
    </message>
    <message>
        <source>Another backup is being made in %1. Try again later.</source>
        <translation>%1 中正在进行另一个备份。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 is inside the profile, and would be lost with it. Choose another folder.</source>
        <translation>%1 位于配置内，会随配置一起丢失。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing. Connect its disk, or choose another folder.</source>
        <translation>找不到备份文件夹 %1。请连接其磁盘，或选择其他文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>Backed up %Ln note(s) to %1, and verified the backup.</source>
        <translation>
            <numerusform>已将 %Ln 条笔记备份到 %1，并已验证备份。</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 no longer holds the library. If it is on a drive or a share, connect that.</source>
        <translation>文件夹 %1 中已没有笔记库。如果它在驱动器或共享上，请先连接。</translation>
    </message>
    <message>
        <source>Some files in %1 are only in the cloud. Have iCloud, or the program that syncs the folder, download all of it.</source>
        <translation>%1 中的部分文件仅在云端。请让 iCloud 或同步该文件夹的程序将其全部下载。</translation>
    </message>
    <message>
        <source>The list of files at %1 continues on another server, to which Satchel does not send your password.</source>
        <translation>%1 的文件列表在另一台服务器上继续，Satchel 不会向其发送密码。</translation>
    </message>
    <message>
        <source>The list of files at %1 never ends.</source>
        <translation>%1 的文件列表没有尽头。</translation>
    </message>
    <message>
        <source>The server is too old for a note with so many versions. Ask whoever runs it to update it, and then send the note again.</source>
        <translation>服务器版本过旧，无法处理有这么多版本的笔记。请让管理员更新服务器，然后重新发送该笔记。</translation>
    </message>
    <message>
        <source>A part of it was damaged on the server. A device that has the file will send that again.</source>
        <translation>其中一部分在服务器上已损坏。拥有该文件的设备会重新发送。</translation>
    </message>
    <message>
        <source>The database %1 is damaged: it is empty or gone. Restore it from a backup.</source>
        <translation>数据库 %1 已损坏：它是空的或已丢失。请从备份恢复。</translation>
    </message>
    <message>
        <source>To begin anew, add --anew.</source>
        <translation>要重新开始，请加上 --anew。</translation>
    </message>
    <message>
        <source>Begin anew in a folder whose earlier backups are gone</source>
        <translation>在原有备份已丢失的文件夹中重新开始</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing, and may hold a newer backup. Connect its disk, and restore from that folder.</source>
        <translation>找不到备份文件夹 %1，其中可能有更新的备份。请连接其磁盘，并从该文件夹恢复。</translation>
    </message>
    <message>
        <source>It was made on %1, from the profile %2.</source>
        <translation>它是在 %1 上从配置文件 %2 创建的。</translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>它是在 %1 上创建的。</translation>
    </message>
    <message>
        <source>Backups are not encrypted, so none is made in %1, which is part of the folder that these notes sync with. Choose another folder.</source>
        <translation>备份不加密，而 %1 属于这些笔记的同步文件夹，因此不会在其中备份。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Move the earlier backups, in %1, out of it.</source>
        <translation>请将 %1 中的原有备份移出该文件夹。</translation>
    </message>
    <message>
        <source>The backup folder %1 is missing, or its backups are gone. Connect its disk. If the folder was emptied or the disk is new, begin anew there.</source>
        <translation>找不到备份文件夹 %1，或其中的备份已丢失。请连接其磁盘。如果该文件夹已被清空或磁盘是新的，请在那里重新开始。</translation>
    </message>
    <message>
        <source>Merged: %1</source>
        <translation>已合并：%1</translation>
    </message>
    <message>
        <source>%1 merged two versions</source>
        <translation>%1 合并了两个版本</translation>
    </message>
    <message>
        <source>%1 kept its version</source>
        <translation>%1 保留了自己的版本</translation>
    </message>
    <message>
        <source>%1 discarded its version</source>
        <translation>%1 舍弃了自己的版本</translation>
    </message>
    <message>
        <source>%1 restored a version</source>
        <translation>%1 恢复了一个版本</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Choose a folder that Dropbox, iCloud or Syncthing carries to your other devices, or one on a drive or a share.</source>
        <translation>请选择由 Dropbox、iCloud 或 Syncthing 同步到其他设备的文件夹，或驱动器、共享上的文件夹。</translation>
    </message>
    <message>
        <source>Folder p&amp;ath</source>
        <translation>文件夹路径(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Nextcloud or WebDAV</source>
        <translation>Nextcloud 或 WebDAV(&amp;N)</translation>
    </message>
    <message>
        <source>Server &amp;address</source>
        <translation>服务器地址(&amp;A)</translation>
    </message>
    <message>
        <source>Satchel ser&amp;ver</source>
        <translation>Satchel 服务器(&amp;V)</translation>
    </message>
    <message>
        <source>The notes on this device and those in your account will be kept together, on all your devices.</source>
        <translation>此设备上的笔记和你账户中的笔记将汇集在一起，出现在你的所有设备上。</translation>
    </message>
    <message>
        <source>This formula is too large to typeset.</source>
        <translation>此公式太大，无法排版。</translation>
    </message>
    <message>
        <source>“satchel-cli conflicts” lists what waits for you.</source>
        <translation>“satchel-cli conflicts”会列出待处理的内容。</translation>
    </message>
    <message>
        <source>Nothing was changed. “satchel-cli folder sync --write-missing” writes the files again, “--trash-missing” moves their notes to the trash, and “folder unlink” ends the link.</source>
        <translation>未作任何更改。“satchel-cli folder sync --write-missing”会重新写入文件，“--trash-missing”会将对应的笔记移到回收站，“folder unlink”会取消关联。</translation>
    </message>
    <message>
        <source>folder link needs the name of a folder.</source>
        <translation>folder link 需要一个文件夹名称。</translation>
    </message>
    <message>
        <source>Choose one of --trash-missing and --write-missing.</source>
        <translation>请在 --trash-missing 和 --write-missing 中选择一个。</translation>
    </message>
    <message>
        <source>Name the encoding with --encoding, such as cp850, gbk or windows-1252.</source>
        <translation>请用 --encoding 指定编码，例如 cp850、gbk 或 windows-1252。</translation>
    </message>
    <message numerus="yes">
        <source>Moved the properties of %Ln note(s) to the top.</source>
        <translation>
            <numerusform>已将 %Ln 篇笔记的属性移到开头。</numerusform>
        </translation>
    </message>
    <message>
        <source>Such as Work/Plans; “new”, “edit” and “import” make it if it is missing</source>
        <translation>例如 工作/计划；若不存在，“new”、“edit”和“import”会创建它</translation>
    </message>
    <message>
        <source>Say what would be imported, and change nothing</source>
        <translation>说明将导入的内容，不作任何更改</translation>
    </message>
    <message>
        <source>Take the titles of Markdown files from their first headings</source>
        <translation>以 Markdown 文件的第一个标题作为笔记标题</translation>
    </message>
    <message>
        <source>Of names and texts that are not Unicode, such as cp850 or gbk</source>
        <translation>非 Unicode 名称和文本的编码，例如 cp850 或 gbk</translation>
    </message>
    <message>
        <source>Move the notes of all missing files to the trash</source>
        <translation>将所有缺失文件的笔记移到回收站</translation>
    </message>
    <message>
        <source>Write all missing files again</source>
        <translation>重新写入所有缺失的文件</translation>
    </message>
    <message>
        <source>Move the properties that an earlier import put below notes to their tops</source>
        <translation>将以前导入时放在笔记末尾的属性移到开头</translation>
    </message>
    <message>
        <source>Keep the notes and a folder of Markdown files equal</source>
        <translation>使笔记与一个 Markdown 文件夹保持一致</translation>
    </message>
    <message>
        <source>Read and write the changes of the linked folder now</source>
        <translation>立即读写关联文件夹的更改</translation>
    </message>
    <message>
        <source>End that; the notes and the files stay</source>
        <translation>取消关联；笔记和文件都会保留</translation>
    </message>
    <message>
        <source>Another program is writing it. Satchel waits until that is done.</source>
        <translation>另一个程序正在写入它。Satchel 会等待其完成。</translation>
    </message>
    <message>
        <source>“%1” is a link or a file, so nothing is written into it.</source>
        <translation>“%1”是链接或文件，因此不会向其中写入任何内容。</translation>
    </message>
    <message>
        <source>The text is cut short, or is not UTF-8 or UTF-16 with a byte order mark. It is left as it is until it is saved as UTF-8.</source>
        <translation>文本不完整，或既不是 UTF-8 也不是带字节顺序标记的 UTF-16。在另存为 UTF-8 之前，它将保持原样。</translation>
    </message>
    <message>
        <source>This copy holds nothing that the note has not had. It can be deleted.</source>
        <translation>此副本的内容笔记中都曾有过，可以删除。</translation>
    </message>
    <message>
        <source>This copy was made by a service that syncs the folder. Rename it, and it becomes a note.</source>
        <translation>此副本由同步该文件夹的服务生成。重命名后，它会成为一篇笔记。</translation>
    </message>
    <message>
        <source>Its name is not UTF-8. Rename it, and it becomes a note.</source>
        <translation>其名称不是 UTF-8。重命名后，它会成为一篇笔记。</translation>
    </message>
    <message>
        <source>This folder holds Satchel&apos;s profile, or lies in it. Choose another folder.</source>
        <translation>此文件夹包含 Satchel 的配置文件，或位于其中。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Satchel syncs through this folder, or through one around or in it. Link another folder, or sync through another.</source>
        <translation>Satchel 正通过此文件夹或其上级、下级文件夹同步。请关联其他文件夹，或改用其他文件夹同步。</translation>
    </message>
    <message>
        <source>Another Satchel is still at work on the linked folder.</source>
        <translation>另一个 Satchel 仍在处理关联的文件夹。</translation>
    </message>
    <message>
        <source>Git is changing the folder. Satchel waits until that is done.</source>
        <translation>Git 正在更改此文件夹。Satchel 会等待其完成。</translation>
    </message>
    <message>
        <source>No folder is linked.</source>
        <translation>没有关联的文件夹。</translation>
    </message>
    <message>
        <source>%1 is linked already. Unlink it first.</source>
        <translation>已关联 %1。请先取消关联。</translation>
    </message>
    <message>
        <source>%1 (file)</source>
        <translation>%1（文件）</translation>
    </message>
    <message>
        <source>Satchel does not know this format. It imports Markdown, text and HTML files, TextBundles, and the exports of Bear, Evernote, Google Keep, Joplin, Logseq, Notion, Simplenote and Standard Notes.</source>
        <translation>Satchel 不认识此格式。它可以导入 Markdown、文本和 HTML 文件、TextBundle，以及 Bear、Evernote、Google Keep、Joplin、Logseq、Notion、Simplenote 和 Standard Notes 的导出文件。</translation>
    </message>
    <message>
        <source>Satchel does not know this format, which is that of %1. Export the notes as Markdown or HTML, and import those.</source>
        <translation>Satchel 不认识此格式（%1 的格式）。请将笔记导出为 Markdown 或 HTML 后再导入。</translation>
    </message>
    <message>
        <source>Satchel does not know this encoding. It knows these, among others: %1</source>
        <translation>Satchel 不认识此编码。它认识的编码包括：%1</translation>
    </message>
    <message>
        <source>Its name is not UTF-8, so it was left out. Give the encoding that it is in, and import again.</source>
        <translation>其名称不是 UTF-8，因此已略过。请指定其编码后重新导入。</translation>
    </message>
    <message>
        <source>The text is not UTF-8, or UTF-16 with a byte order mark. Give the encoding that it is in, and import it again.</source>
        <translation>文本既不是 UTF-8，也不是带字节顺序标记的 UTF-16。请指定其编码后重新导入。</translation>
    </message>
    <message>
        <source>It was changed in the same place here and in the export. Both versions are kept, under Conflicts.</source>
        <translation>此处和导出文件修改了同一位置。两个版本都保留在“冲突”中。</translation>
    </message>
    <message>
        <source>It is kept as a file. If it holds notes, import it by itself.</source>
        <translation>它已作为文件保留。如果其中有笔记，请单独导入。</translation>
    </message>
    <message>
        <source>%1 (import)</source>
        <translation>%1（导入）</translation>
    </message>
    <message>
        <source>It is encrypted. In Standard Notes, download a decrypted backup, and import that.</source>
        <translation>它已加密。请在 Standard Notes 中下载解密的备份，然后导入。</translation>
    </message>
    <message>
        <source>It is encrypted. Remove its password in Bear, and export again.</source>
        <translation>它已加密。请在 Bear 中移除其密码后重新导出。</translation>
    </message>
    <message>
        <source>Its name differs from “%1” only in case or in how accents are stored. Both are kept, and on Windows and macOS one of the files gets another name.</source>
        <translation>其名称与“%1”仅在大小写或重音符号的存储方式上不同。两者都会保留，在 Windows 和 macOS 上其中一个文件会改用其他名称。</translation>
    </message>
    <message>
        <source>Windows does not allow this name. It is kept, and there the file gets another.</source>
        <translation>Windows 不允许此名称。名称会保留，但在 Windows 上文件会改用其他名称。</translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln note(s).</source>
        <translation>
            <numerusform>已更新 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln other file(s).</source>
        <translation>
            <numerusform>已保留另外 %Ln 个文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would be added.</source>
        <translation>
            <numerusform>将添加 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would be updated.</source>
        <translation>
            <numerusform>将更新 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln note(s) already.</source>
        <translation>
            <numerusform>已有 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to import.</source>
        <translation>没有可导入的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) cannot be read.</source>
        <translation>
            <numerusform>有 %Ln 篇笔记无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>The linked folder %1 is missing.</source>
        <translation>找不到关联的文件夹 %1。</translation>
    </message>
    <message>
        <source>The linked folder %1 is empty.</source>
        <translation>关联的文件夹 %1 是空的。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the linked folder %1 are gone.</source>
        <translation>
            <numerusform>关联的文件夹 %1 中有 %Ln 个文件不见了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln change(s) from the folder.</source>
        <translation>
            <numerusform>已从文件夹读取 %Ln 项更改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln change(s) to the folder.</source>
        <translation>
            <numerusform>已向文件夹写入 %Ln 项更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>没有任何更改。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) changed in the same place on both sides.</source>
        <translation>
            <numerusform>有 %Ln 篇笔记在两边的同一位置被修改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back the update of %Ln note(s).</source>
        <translation>
            <numerusform>已撤销 %Ln 篇笔记的更新。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another day than today</source>
        <translation>今天以外的日期</translation>
    </message>
    <message>
        <source>Add standard input to the note&apos;s end</source>
        <translation>将标准输入添加到笔记末尾</translation>
    </message>
    <message>
        <source>List the tasks that are done instead</source>
        <translation>改为列出已完成的任务</translation>
    </message>
    <message>
        <source>Make the day&apos;s note if need be, and print its id</source>
        <translation>按需创建当天的笔记，并输出其 ID</translation>
    </message>
    <message>
        <source>List the open tasks, by due date</source>
        <translation>按截止日期列出未完成的任务</translation>
    </message>
    <message>
        <source>The search index could not be completed.</source>
        <translation>无法完成搜索索引。</translation>
    </message>
    <message>
        <source>Nothing was found. Try “%1”.</source>
        <translation>未找到任何内容。请尝试“%1”。</translation>
    </message>
    <message>
        <source>--date needs a day, such as 2027-01-31.</source>
        <translation>--date 需要一个日期，例如 2027-01-31。</translation>
    </message>
    <message>
        <source>Templates</source>
        <extracomment>A notebook&apos;s name. It has to be one of those in template_notebooks.cpp.</extracomment>
        <translation>模板</translation>
    </message>
    <message>
        <source>Daily notes</source>
        <translation>每日笔记</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>此括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>OR needs something to look for on both sides.</source>
        <translation>OR 的两侧都需要有搜索内容。</translation>
    </message>
    <message>
        <source>Brackets can be nested at most 8 deep.</source>
        <translation>括号最多可嵌套 8 层。</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>此括号未闭合。</translation>
    </message>
    <message>
        <source>Use one of these: %1.</source>
        <translation>请使用以下之一：%1。</translation>
    </message>
    <message>
        <source>This is not a date. Write it like one of these: %1.</source>
        <translation>这不是日期。请按以下形式之一书写：%1。</translation>
    </message>
    <message>
        <source>Only the first 32 terms count.</source>
        <translation>只有前 32 个搜索词有效。</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Excerpt</source>
        <translation>摘录</translation>
    </message>
    <message>
        <source>That note does not mention this one any more.</source>
        <translation>那篇笔记已不再提及此笔记。</translation>
    </message>
    <message>
        <source>Daily note</source>
        <extracomment>A template&apos;s title. It has to be one of those in template_notebooks.cpp.</extracomment>
        <translation>每日笔记</translation>
    </message>
    <message>
        <source>New template</source>
        <translation>新模板</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>标题：%1</translation>
    </message>
    <message>
        <source>Moved to the trash</source>
        <translation>已移至回收站</translation>
    </message>
    <message>
        <source>Restored from the trash</source>
        <translation>已从回收站恢复</translation>
    </message>
    <message>
        <source>Notebook, tags or pin</source>
        <translation>笔记本、标签或置顶</translation>
    </message>
    <message>
        <source>That task has been changed or removed meanwhile.</source>
        <translation>该任务已被更改或删除。</translation>
    </message>
    <message>
        <source>The regular expression takes too long, and was stopped. Avoid a repetition inside another, such as (a+)+.</source>
        <translation>正则表达式耗时过长，已停止。请避免嵌套重复，例如 (a+)+。</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1.</source>
        <translation>正则表达式无效：%1。</translation>
    </message>
    <message>
        <source>Open only a small window for a quick note.</source>
        <translation>仅打开用于快速笔记的小窗口。</translation>
    </message>
    <message>
        <source>Open the note of this satchel:// link.</source>
        <translation>打开此 satchel:// 链接的笔记。</translation>
    </message>
    <message>
        <source>That is not a link to a note, such as satchel://note/ID.</source>
        <translation>这不是指向笔记的链接（如 satchel://note/ID）。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln 个字词</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Write “%1” before each word, inside the brackets.</source>
        <translation>请在括号内的每个词前写上“%1”。</translation>
    </message>
    <message>
        <source>The system keychain is missing or locked. Start or unlock it, and try again.</source>
        <translation>系统钥匙串不存在或已锁定。请启动或解锁后重试。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) are only on the present remote. Have this device fetch all attachments first, and then move.</source>
        <translation>
            <numerusform>有 %Ln 个附件只在当前远端上。请先让此设备获取全部附件，再迁移。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open this page in a browser, and sign in: %1</source>
        <translation>请在浏览器中打开此页面并登录：%1</translation>
    </message>
    <message>
        <source>--endpoint and --region go with an address that begins with s3://.</source>
        <translation>--endpoint 和 --region 只能与以 s3:// 开头的地址一起使用。</translation>
    </message>
    <message>
        <source>Name the proxy with its port, such as proxy.example.com:8080.</source>
        <translation>请写出代理及其端口，例如 proxy.example.com:8080。</translation>
    </message>
    <message>
        <source>Say “at-once” or “when-opened”.</source>
        <translation>请指定“at-once”或“when-opened”。</translation>
    </message>
    <message>
        <source>Give them with “satchel-cli proxy-login”.</source>
        <translation>请用“satchel-cli proxy-login”提供。</translation>
    </message>
    <message>
        <source>The S3 server, if it is not AWS</source>
        <translation>S3 服务器（若不是 AWS）</translation>
    </message>
    <message>
        <source>The bucket&apos;s region; most servers tell it by themselves</source>
        <translation>存储桶的区域；多数服务器会自行告知</translation>
    </message>
    <message>
        <source>Sync with a Satchel server (https://), WebDAV (davs://), S3 (s3://) or a folder (file://)</source>
        <translation>与 Satchel 服务器 (https://)、WebDAV (davs://)、S3 (s3://) 或文件夹 (file://) 同步</translation>
    </message>
    <message>
        <source>Keep the password that the system&apos;s proxy asks for</source>
        <translation>保存系统代理要求的密码</translation>
    </message>
    <message>
        <source>Fetch attachments “at-once”, or only “when-opened”</source>
        <translation>立即获取附件（“at-once”），或仅在打开时获取（“when-opened”）</translation>
    </message>
    <message>
        <source>This attachment has not reached this device yet. If attachments are fetched only when they are opened, open it, or turn that off in the Sync menu.</source>
        <translation>此附件尚未到达此设备。如果附件仅在打开时获取，请打开它，或在“同步”菜单中关闭该选项。</translation>
    </message>
    <message>
        <source>%1 has had too many requests or wrong passwords, and refuses more for now. Wait; it can take half an hour.</source>
        <translation>%1 收到的请求或错误密码过多，暂时拒绝更多请求。请等待，可能需要半小时。</translation>
    </message>
    <message>
        <source>The proxy %1 wants a user name and password, or has refused those that it was given.</source>
        <translation>代理 %1 需要用户名和密码，或拒绝了已提供的用户名和密码。</translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation>用户名(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>密码(&amp;P)</translation>
    </message>
    <message>
        <source>There is no space left at %1. Make room there, and sync goes on.</source>
        <translation>%1 已没有空间。腾出空间后同步会继续。</translation>
    </message>
    <message>
        <source>That is not the address of a bucket. It should look like s3://my-bucket/Satchel.</source>
        <translation>这不是存储桶的地址。它应类似于 s3://my-bucket/Satchel。</translation>
    </message>
    <message>
        <source>That is not an endpoint. It should look like https://s3.example.com.</source>
        <translation>这不是端点。它应类似于 https://s3.example.com。</translation>
    </message>
    <message>
        <source>That is not a region. It should look like eu-central-1.</source>
        <translation>这不是区域。它应类似于 eu-central-1。</translation>
    </message>
    <message>
        <source>There is no bucket for %1. Check its name and the endpoint, or make it in your provider&apos;s console.</source>
        <translation>%1 没有对应的存储桶。请检查名称和端点，或在服务商的控制台中创建它。</translation>
    </message>
    <message>
        <source>What answers for %1 is not S3 (%2). Check the endpoint, or sign in to the network if it asks for that.</source>
        <translation>响应 %1 的不是 S3（%2）。请检查端点；如果网络要求登录，请先登录。</translation>
    </message>
    <message>
        <source>The server does not know this access key. Check it, and the endpoint.</source>
        <translation>服务器不认识此访问密钥。请检查它和端点。</translation>
    </message>
    <message>
        <source>The server does not accept this secret key. Check it, and the region.</source>
        <translation>服务器不接受此私密密钥。请检查它和区域。</translation>
    </message>
    <message>
        <source>%1 is in another region. Give the region and the endpoint that your provider&apos;s console shows.</source>
        <translation>%1 位于其他区域。请填写服务商控制台显示的区域和端点。</translation>
    </message>
    <message>
        <source>This key may not use %1. Check the bucket&apos;s name, and allow the key to list, read, write and delete there.</source>
        <translation>此密钥无权使用 %1。请检查存储桶名称，并允许该密钥在其中列出、读取、写入和删除。</translation>
    </message>
    <message>
        <source>That is not an access key. It is the shorter of the two keys.</source>
        <translation>这不是访问密钥。它是两个密钥中较短的那个。</translation>
    </message>
    <message>
        <source>&amp;S3</source>
        <translation>&amp;S3</translation>
    </message>
    <message>
        <source>A bucket that you have made at AWS, Backblaze B2, Cloudflare R2, Wasabi or the like. AWS needs no endpoint.</source>
        <translation>您在 AWS、Backblaze B2、Cloudflare R2、Wasabi 等处创建的存储桶。AWS 无需端点。</translation>
    </message>
    <message>
        <source>&amp;Bucket and folder</source>
        <translation>存储桶和文件夹(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Access key</source>
        <translation>访问密钥(&amp;A)</translation>
    </message>
    <message>
        <source>Secret &amp;key</source>
        <translation>私密密钥(&amp;K)</translation>
    </message>
    <message>
        <source>The server offers neither Basic nor Digest authentication. Ask whoever runs it for an app password, or to turn one of them on.</source>
        <translation>服务器既不提供 Basic 认证，也不提供 Digest 认证。请向管理员索取应用密码，或请其启用其中一种。</translation>
    </message>
    <message>
        <source>The request was redirected to %1, which Satchel does not give your password. If your server has moved there, set up sync with that address. Or sign in to the network, if it asks for that.</source>
        <translation>请求被重定向到 %1，Satchel 不会把您的密码交给它。如果您的服务器已迁到那里，请用该地址设置同步；如果网络要求登录，请先登录。</translation>
    </message>
    <message>
        <source>A file at %1 is locked, or the server is still working on it. Satchel tries again by itself.</source>
        <translation>%1 上的某个文件已锁定，或服务器仍在处理它。Satchel 会自动重试。</translation>
    </message>
    <message>
        <source>The download was redirected to %1, which answered with error %2.</source>
        <translation>下载被重定向到 %1，它返回了错误 %2。</translation>
    </message>
    <message>
        <source>This server offers no sign-in by browser. Give your user name and password, or an app password.</source>
        <translation>此服务器不支持通过浏览器登录。请填写用户名和密码，或应用密码。</translation>
    </message>
    <message>
        <source>The sign-in in the browser was not finished in time. Connect again.</source>
        <translation>浏览器中的登录未及时完成。请重新连接。</translation>
    </message>
    <message>
        <source>For Nextcloud, give only its address, and sign in with your browser. For a WebDAV folder, add the user name and password.</source>
        <translation>Nextcloud 只需填写地址，然后在浏览器中登录。WebDAV 文件夹还需填写用户名和密码。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attachment(s) are not in the backup, because they are missing or damaged on this device, or are fetched only when opened.</source>
        <translation>
            <numerusform>有 %Ln 个附件不在备份中，因为它们在此设备上缺失、已损坏，或仅在打开时获取。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run “fetch-attachments at-once” and “sync”, or pass --leave-attachments.</source>
        <translation>请运行“fetch-attachments at-once”和“sync”，或加上 --leave-attachments。</translation>
    </message>
    <message>
        <source>Move without the attachments that were never fetched</source>
        <translation>迁移时不带从未获取的附件</translation>
    </message>
    <message>
        <source>Today&apos;s limit on requests or downloads at %1 is reached. Raise it in your provider&apos;s console, or wait until tomorrow.</source>
        <translation>%1 今天的请求或下载已达上限。请在服务商的控制台中提高上限，或等到明天。</translation>
    </message>
    <message>
        <source>A linked folder needs every attachment. Unlink it first.</source>
        <translation>已链接的文件夹需要全部附件。请先取消链接。</translation>
    </message>
    <message>
        <source>IIS refuses Satchel&apos;s files at %1. Turn on “Allow Unknown MIME Types” in its WebDAV settings.</source>
        <translation>IIS 拒绝了 %1 上 Satchel 的文件。请在其 WebDAV 设置中允许未知的 MIME 类型。</translation>
    </message>
    <message>
        <source>Earlier copies of an erased or locked note could not be removed yet. Satchel will try again.</source>
        <translation>暂时无法移除已抹除或已锁定笔记的早期副本。Satchel 会重试。</translation>
    </message>
    <message>
        <source>Another Satchel is still at work on the backups.</source>
        <translation>另一个 Satchel 仍在处理备份。</translation>
    </message>
    <message>
        <source>Pass --passphrase-file with a file that holds it.</source>
        <translation>请用 --passphrase-file 指定包含它的文件。</translation>
    </message>
    <message>
        <source>Keep this recovery key in a safe place. Without it or the passphrase, nobody can open the locked notes.</source>
        <translation>请妥善保管此恢复密钥。没有它或密码短语，谁也无法打开已锁定的笔记。</translation>
    </message>
    <message>
        <source>Take in, once, what the remote holds unencrypted or under a replaced key</source>
        <translation>一次性接收远端未加密或用已更换密钥加密的内容</translation>
    </message>
    <message>
        <source>Remove a note in the trash for good, with its history</source>
        <translation>永久抹除回收站中的笔记及其历史记录</translation>
    </message>
    <message>
        <source>Lock a note; the first lock sets the passphrase</source>
        <translation>锁定笔记；首次锁定时设置密码短语</translation>
    </message>
    <message>
        <source>Make a locked note an ordinary one again</source>
        <translation>将已锁定的笔记恢复为普通笔记</translation>
    </message>
    <message>
        <source>Lock a notebook, with all that is or comes in it</source>
        <translation>锁定笔记本及其现有和今后的全部内容</translation>
    </message>
    <message>
        <source>Remove the lock of a notebook and its notes</source>
        <translation>移除笔记本及其笔记的锁定</translation>
    </message>
    <message>
        <source>Set a new passphrase for locked notes</source>
        <translation>为已锁定的笔记设置新的密码短语</translation>
    </message>
    <message>
        <source>Print the recovery key for locked notes</source>
        <translation>输出已锁定笔记的恢复密钥</translation>
    </message>
    <message>
        <source>Print a code that lets one more device in</source>
        <translation>输出可再加入一台设备的代码</translation>
    </message>
    <message>
        <source>Sign in with such a code, from standard input</source>
        <translation>用来自标准输入的此类代码登录</translation>
    </message>
    <message>
        <source>Replace the key under a new passphrase, and print the recovery key</source>
        <translation>用新的密码短语更换密钥，并输出恢复密钥</translation>
    </message>
    <message>
        <source>Open locked notes with the passphrase in this file</source>
        <translation>用此文件中的密码短语打开已锁定的笔记</translation>
    </message>
    <message>
        <source>This note is locked, and was left out.</source>
        <translation>此笔记已锁定，未包含在内。</translation>
    </message>
    <message>
        <source>Locked attachment</source>
        <translation>已锁定的附件</translation>
    </message>
    <message>
        <source>The locked note “%1” is damaged, and this device has no earlier version of it.</source>
        <translation>已锁定的笔记“%1”已损坏，且此设备没有它的早期版本。</translation>
    </message>
    <message>
        <source>That cannot be done with a locked note. Remove its lock first.</source>
        <translation>无法对已锁定的笔记执行此操作。请先移除锁定。</translation>
    </message>
    <message>
        <source>Only a note in the trash can be erased. Move it there first.</source>
        <translation>只能抹除回收站中的笔记。请先将它移到回收站。</translation>
    </message>
    <message>
        <source>That is neither the passphrase for locked notes nor their recovery key.</source>
        <translation>这既不是已锁定笔记的密码短语，也不是它们的恢复密钥。</translation>
    </message>
    <message>
        <source>It lies in a locked notebook. Move it out, or remove that notebook&apos;s lock.</source>
        <translation>它位于已锁定的笔记本中。请将它移出，或移除该笔记本的锁定。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked note(s) had been altered or damaged: %1. Where this device has an earlier version, it shows that.</source>
        <translation>
            <numerusform>%Ln 篇已锁定的笔记被篡改或已损坏：%1。如果此设备有早期版本，将显示该版本。</numerusform>
        </translation>
    </message>
    <message>
        <source>This note is locked. Enter the passphrase for locked notes.</source>
        <translation>此笔记已锁定。请输入已锁定笔记的密码短语。</translation>
    </message>
    <message>
        <source>This note is locked.</source>
        <translation>此笔记已锁定。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>That passphrase belongs to a key that is replaced. A new key needs a new passphrase.</source>
        <translation>该密码短语属于被更换的密钥。新密钥需要新的密码短语。</translation>
    </message>
    <message>
        <source>This library&apos;s key cannot be replaced again.</source>
        <translation>此笔记库的密钥无法再次更换。</translation>
    </message>
    <message>
        <source>The key was replaced on another device. Enter the new passphrase to sync.</source>
        <translation>密钥已在另一台设备上更换。请输入新的密码短语以同步。</translation>
    </message>
    <message>
        <source>Another device has made a key as well. Enter the passphrase that was chosen there to sync.</source>
        <translation>另一台设备也生成了密钥。请输入在那里选择的密码短语以同步。</translation>
    </message>
    <message>
        <source>The server&apos;s version of %1 is under a key that was replaced, so Satchel refused it.</source>
        <translation>服务器上 %1 的版本使用了已更换的密钥，因此 Satchel 已拒绝它。</translation>
    </message>
    <message>
        <source>That code is not whole. It is the server&apos;s address, then #add= and eight groups of four characters.</source>
        <translation>该代码不完整。它由服务器地址、#add= 和八组各四个字符组成。</translation>
    </message>
    <message>
        <source>The file %1 is under a key that was replaced, so Satchel refused it. If another of your devices wrote it, enter the new passphrase there.</source>
        <translation>文件 %1 使用了已更换的密钥，因此 Satchel 已拒绝它。如果它是你的另一台设备写入的，请在那里输入新的密码短语。</translation>
    </message>
    <message>
        <source>That code is wrong, used or expired. Have your other device show a new one.</source>
        <translation>该代码有误、已使用或已过期。请在另一台设备上显示新的代码。</translation>
    </message>
    <message>
        <source>The server has altered what your other device left for this one.</source>
        <translation>服务器篡改了你的另一台设备留给此设备的内容。</translation>
    </message>
    <message>
        <source>The server is too old for that. Ask whoever runs it to update it.</source>
        <translation>服务器版本太旧，无法执行此操作。请让管理员更新它。</translation>
    </message>
    <message>
        <source>That passphrase opens a key that did not come from this device&apos;s. If you replaced the key on two devices, enter the other one&apos;s recovery key.</source>
        <translation>该密码短语打开的密钥并非源自此设备的密钥。如果你在两台设备上更换了密钥，请输入另一台的恢复密钥。</translation>
    </message>
</context>
<context>
    <name>WindowCommands</name>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste as Plain Te&amp;xt</source>
        <translation>粘贴为纯文本(&amp;X)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>This desktop has no tray, so closing the window still quits.</source>
        <translation>此桌面没有托盘，因此关闭窗口仍会退出。</translation>
    </message>
    <message>
        <source>Keep Running in the &amp;Tray</source>
        <translation>在托盘中保持运行(&amp;T)</translation>
    </message>
    <message>
        <source>Start at &amp;Login</source>
        <translation>登录系统时启动(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>关闭窗口(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>下一个窗格(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Pane</source>
        <translation>上一个窗格(&amp;V)</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Run a &amp;Command…</source>
        <translation>运行命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Satchel</source>
        <translation>关于 Satchel(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>实际大小(&amp;Z)</translation>
    </message>
</context>
<context>
    <name>satchel::AccountCommands</name>
    <message>
        <source>Sync &amp;Now</source>
        <translation>立即同步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Activity…</source>
        <translation>活动(&amp;A)…</translation>
    </message>
    <message>
        <source>Chec&amp;k Connection…</source>
        <translation>检查连接(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Devices…</source>
        <translation>设备(&amp;D)…</translation>
    </message>
    <message>
        <source>Set Up S&amp;ync…</source>
        <translation>设置同步(&amp;Y)…</translation>
    </message>
    <message>
        <source>Sign O&amp;ut</source>
        <translation>退出登录(&amp;U)</translation>
    </message>
    <message>
        <source>Work &amp;Offline</source>
        <translation>离线工作(&amp;O)</translation>
    </message>
    <message>
        <source>Pause on a &amp;Metered Connection</source>
        <translation>按流量计费时暂停(&amp;M)</translation>
    </message>
    <message>
        <source>Signed out. Your notes stay on this device.</source>
        <translation>已退出登录。你的笔记仍保留在此设备上。</translation>
    </message>
    <message>
        <source>What is waiting can be sent first. Or it can stay here, to be sent when you sign in to this account again.</source>
        <translation>可以先发送正在等待的内容，也可以留在此处，等你再次登录此账户时发送。</translation>
    </message>
    <message>
        <source>Send, Then Sign Out</source>
        <translation>发送后退出登录</translation>
    </message>
    <message>
        <source>Keep It Here</source>
        <translation>留在此处</translation>
    </message>
    <message>
        <source>Send everything again?</source>
        <translation>要全部重新发送吗？</translation>
    </message>
    <message>
        <source>All your notes and attachments will be written to %1. Do this only if the folder was wiped. If its drive is not connected, connect it instead, and sync goes on by itself.</source>
        <translation>所有笔记和附件都将写入 %1。请仅在文件夹被清空时这样做。如果其驱动器未连接，请改为连接它，同步会自动继续。</translation>
    </message>
    <message>
        <source>Send Everything</source>
        <translation>全部发送</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>登录…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>输入密码短语…</translation>
    </message>
    <message>
        <source>Send Everything Again…</source>
        <translation>全部重新发送…</translation>
    </message>
    <message>
        <source>Your changes are safe here, but have not synced. %1</source>
        <translation>你的更改已安全保存在此处，但尚未同步。%1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Fetch Attachments Only When Opened</source>
        <translation>仅在打开时获取附件</translation>
    </message>
    <message>
        <source>Add a Device…</source>
        <translation>添加设备…</translation>
    </message>
</context>
<context>
    <name>satchel::ActivityDialog</name>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation>未登录</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Will be retried</source>
        <translation>将会重试</translation>
    </message>
    <message>
        <source>&amp;Check Connection</source>
        <translation>检查连接(&amp;C)</translation>
    </message>
    <message>
        <source>Sync &amp;Now</source>
        <translation>立即同步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Send Again</source>
        <translation>重新发送(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard Change</source>
        <translation>舍弃更改(&amp;D)</translation>
    </message>
    <message>
        <source>Sync Activity</source>
        <translation>同步活动</translation>
    </message>
    <message>
        <source>Changes that are waiting</source>
        <translation>正在等待的更改</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Next try</source>
        <translation>下次尝试</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Copy for a Bug &amp;Report</source>
        <translation>复制以报告问题(&amp;R)</translation>
    </message>
    <message>
        <source>It holds no note text, title or password.</source>
        <translation>其中不含笔记文本、标题或密码。</translation>
    </message>
    <message>
        <source>Discard this device&apos;s change?</source>
        <translation>要舍弃此设备的更改吗？</translation>
    </message>
    <message>
        <source>The note goes back to the server&apos;s version, or to the trash if the server has none.</source>
        <translation>笔记将退回服务器上的版本；如果服务器上没有，则移到回收站。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>舍弃</translation>
    </message>
    <message>
        <source>The next try is at %1.</source>
        <translation>下次尝试时间为 %1。</translation>
    </message>
    <message>
        <source>A deleted or unreadable note</source>
        <translation>已删除或无法读取的笔记</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新笔记</translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation>没有等待中的内容。</translation>
    </message>
    <message>
        <source>&amp;Edit and Resend</source>
        <translation>编辑并重新发送(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open Note</source>
        <translation>打开笔记(&amp;O)</translation>
    </message>
    <message>
        <source>Checking the connection…</source>
        <translation>正在检查连接…</translation>
    </message>
    <message>
        <source>The server answers, and this device is signed in.</source>
        <translation>服务器有响应，此设备已登录。</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>登录…</translation>
    </message>
    <message>
        <source>Trust It</source>
        <translation>信任</translation>
    </message>
    <message>
        <source>Yet to arrive</source>
        <translation>尚未送达</translation>
    </message>
</context>
<context>
    <name>satchel::AddDeviceDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Add a Device</source>
        <translation>添加设备</translation>
    </message>
    <message>
        <source>The code as a QR code</source>
        <translation>代码的二维码</translation>
    </message>
    <message numerus="yes">
        <source>Scan this, or paste it as the address under Set Up Sync on the other device. It works once, for %Ln minute(s). Whoever uses it can read your notes.</source>
        <translation>
            <numerusform>请扫描它，或在另一台设备的“设置同步”中将它粘贴为地址。它在 %Ln 分钟内可使用一次。使用它的人都能阅读你的笔记。</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation>代码(&amp;O)</translation>
    </message>
    <message>
        <source>The code has expired.</source>
        <translation>代码已过期。</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>新代码</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>正在询问服务器…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>satchel::Application</name>
    <message>
        <source>There is no backup yet. Satchel can set the damaged file aside and start empty. Notes that were synced return when you sign in.</source>
        <translation>还没有备份。Satchel 可以移走损坏的文件并从空白开始。已同步的笔记会在登录后恢复。</translation>
    </message>
    <message>
        <source>Satchel can set the damaged file aside and restore the backup of %1. What was synced since then returns from the server; other changes stay in the damaged file.</source>
        <translation>Satchel 可以移走损坏的文件并恢复 %1 的备份。此后同步过的内容会从服务器取回；其他更改仍留在损坏的文件中。</translation>
    </message>
    <message>
        <source>The database of your notes is damaged.</source>
        <translation>笔记数据库已损坏。</translation>
    </message>
    <message>
        <source>Satchel cannot open your notes.</source>
        <translation>Satchel 无法打开你的笔记。</translation>
    </message>
    <message>
        <source>Start Empty</source>
        <translation>从空白开始</translation>
    </message>
    <message>
        <source>Restore the Backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Restore from a Folder…</source>
        <translation>从文件夹恢复…</translation>
    </message>
    <message>
        <source>Folder That Holds Backups</source>
        <translation>存有备份的文件夹</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>正在恢复备份…</translation>
    </message>
    <message>
        <source>The backup could not be restored.</source>
        <translation>无法恢复备份。</translation>
    </message>
</context>
<context>
    <name>satchel::AttachmentCommands</name>
    <message>
        <source>&amp;Open Attachment</source>
        <translation>打开附件(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save Attachment As…</source>
        <translation>附件另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Open “%1”?</source>
        <translation>要打开“%1”吗？</translation>
    </message>
    <message>
        <source>A file of this kind can be a program. Open it only if you trust where it came from.</source>
        <translation>这类文件可能是程序。请仅在信任其来源时打开。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>No program could open that file.</source>
        <translation>没有程序能打开该文件。</translation>
    </message>
    <message>
        <source>Save Attachment</source>
        <translation>保存附件</translation>
    </message>
    <message>
        <source>Fetching “%1”…</source>
        <translation>正在获取“%1”…</translation>
    </message>
</context>
<context>
    <name>satchel::BackupCommands</name>
    <message>
        <source>Bac&amp;kups…</source>
        <translation>备份(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>satchel::BackupDialog</name>
    <message>
        <source>Notes and history, without attachments</source>
        <translation>笔记和历史记录，不含附件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) with history and attachments, from %1</source>
        <translation>
            <numerusform>来自 %1 的 %Ln 条笔记，含历史记录和附件</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>选择文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Back Up Now</source>
        <translation>立即备份(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Turn Off</source>
        <translation>停用(&amp;T)</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>There is no backup yet. To bring your notes from another computer, open the folder that holds its backups.</source>
        <translation>还没有备份。要从另一台电脑迁移笔记，请打开存有其备份的文件夹。</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>恢复(&amp;R)…</translation>
    </message>
    <message>
        <source>Folder for Backups</source>
        <translation>备份文件夹</translation>
    </message>
    <message>
        <source>&amp;Open Other Backups…</source>
        <translation>打开其他备份(&amp;O)…</translation>
    </message>
    <message>
        <source>Folder That Holds Backups</source>
        <translation>存有备份的文件夹</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Backups of these notes</source>
        <translation>这些笔记的备份</translation>
    </message>
    <message>
        <source>Choose a folder, best on another disk. Satchel then backs up your notes, their history and their attachments there every day. Backups are not encrypted.</source>
        <translation>请选择一个文件夹，最好在另一块磁盘上。Satchel 会每天将笔记及其历史记录和附件备份到那里。备份不加密。</translation>
    </message>
    <message>
        <source>Every day, Satchel backs up your notes, their history and their attachments to this folder. It keeps daily, weekly and monthly backups.</source>
        <translation>Satchel 每天将笔记及其历史记录和附件备份到此文件夹，并保留每日、每周和每月的备份。</translation>
    </message>
    <message>
        <source>Backing up… %1%</source>
        <translation>正在备份… %1%</translation>
    </message>
    <message>
        <source>Backups in %1</source>
        <translation>%1 中的备份</translation>
    </message>
    <message>
        <source>Restore this backup: %1?</source>
        <translation>要恢复此备份（%1）吗？</translation>
    </message>
    <message>
        <source>The notes that are here now are set aside, and you can go back to them. Other devices lose nothing, and what was synced since the backup returns.</source>
        <translation>当前的笔记会另行保存，可随时恢复。其他设备不会丢失任何内容，备份之后同步的内容也会找回。</translation>
    </message>
    <message>
        <source>Restore the Backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Begin Anew</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>satchel::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>satchel::CaptureWindow</name>
    <message>
        <source>Quick Note</source>
        <translation>快速笔记</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Add to Today&apos;s Note</source>
        <translation>添加到今天的笔记</translation>
    </message>
    <message>
        <source>Your latest text is not saved.</source>
        <translation>你最新输入的文本尚未保存。</translation>
    </message>
    <message>
        <source>Close and Lose It</source>
        <translation>关闭并丢弃</translation>
    </message>
</context>
<context>
    <name>satchel::CollectionCommands</name>
    <message>
        <source>New Note&amp;book…</source>
        <translation>新建笔记本(&amp;B)…</translation>
    </message>
    <message>
        <source>New Notebook &amp;Inside…</source>
        <translation>新建子笔记本(&amp;I)…</translation>
    </message>
    <message>
        <source>Rena&amp;me Notebook…</source>
        <translation>重命名笔记本(&amp;M)…</translation>
    </message>
    <message>
        <source>Mo&amp;ve Notebook…</source>
        <translation>移动笔记本(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Delete Notebook</source>
        <translation>删除笔记本(&amp;D)</translation>
    </message>
    <message>
        <source>Rena&amp;me Tag…</source>
        <translation>重命名标签(&amp;M)…</translation>
    </message>
    <message>
        <source>Remove Tag from All Notes</source>
        <translation>从所有笔记中移除标签</translation>
    </message>
    <message>
        <source>New Notebook</source>
        <translation>新建笔记本</translation>
    </message>
    <message>
        <source>Rename Tag</source>
        <translation>重命名标签</translation>
    </message>
    <message>
        <source>Rename Notebook</source>
        <translation>重命名笔记本</translation>
    </message>
    <message>
        <source>The top</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>Inside no other notebook</source>
        <translation>不在任何其他笔记本中</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 篇笔记</numerusform>
        </translation>
    </message>
    <message>
        <source>Move the notebook into</source>
        <translation>将笔记本移到</translation>
    </message>
    <message>
        <source>“%1” was joined with the notebook that had the name already.</source>
        <translation>“%1”已与原有的同名笔记本合并。</translation>
    </message>
    <message>
        <source>The notebook “%1” was renamed or moved.</source>
        <translation>笔记本“%1”已重命名或移动。</translation>
    </message>
    <message numerus="yes">
        <source>The notebook “%1” was deleted, and %Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>笔记本“%1”已删除，%Ln 篇笔记已移到回收站。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was removed from %Ln note(s).</source>
        <translation>
            <numerusform>已从 %Ln 篇笔记中移除标签“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was renamed to “%2” in %Ln note(s).</source>
        <translation>
            <numerusform>已在 %Ln 篇笔记中将标签“%1”重命名为“%2”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename Saved Search…</source>
        <translation>重命名已保存的搜索…</translation>
    </message>
    <message>
        <source>Delete Saved Search</source>
        <translation>删除已保存的搜索</translation>
    </message>
    <message>
        <source>The saved search “%1” was deleted.</source>
        <translation>已删除保存的搜索“%1”。</translation>
    </message>
    <message>
        <source>Rename Saved Search</source>
        <translation>重命名已保存的搜索</translation>
    </message>
</context>
<context>
    <name>satchel::CombineCommands</name>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Merge the Selected Notes</source>
        <translation>合并所选笔记</translation>
    </message>
    <message>
        <source>“%1” duplicated.</source>
        <translation>已为“%1”创建副本。</translation>
    </message>
    <message>
        <source>At most 100 notes can be merged at once.</source>
        <translation>一次最多可合并 100 篇笔记。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) merged into “%1”.</source>
        <translation>
            <numerusform>已将 %Ln 篇笔记合并到“%1”。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Commands</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>运行命令</translation>
    </message>
</context>
<context>
    <name>satchel::ComparisonView</name>
    <message>
        <source>Title: %1</source>
        <translation>标题：%1</translation>
    </message>
    <message>
        <source>No title</source>
        <translation>无标题</translation>
    </message>
    <message>
        <source>Notebook: %1</source>
        <translation>笔记本：%1</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>无笔记本</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>标签：%1</translation>
    </message>
    <message>
        <source>No tags</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Not pinned</source>
        <translation>未置顶</translation>
    </message>
    <message>
        <source>In the trash</source>
        <translation>在回收站中</translation>
    </message>
    <message>
        <source>The note was deleted.</source>
        <translation>笔记已删除。</translation>
    </message>
    <message>
        <source>No text</source>
        <translation>无文本</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictCommands</name>
    <message>
        <source>Resolve &amp;Conflicts…</source>
        <translation>解决冲突(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Review Merge…</source>
        <translation>查看合并(&amp;R)…</translation>
    </message>
    <message>
        <source>Al&amp;ways Ask Me Before Merging</source>
        <translation>合并前总是询问我(&amp;W)</translation>
    </message>
    <message>
        <source>The notebook is now “%1”.</source>
        <translation>笔记本现在是“%1”。</translation>
    </message>
    <message>
        <source>The notebook “%1” is “%2” on another device.</source>
        <translation>笔记本“%1”在另一台设备上是“%2”。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>A locked note was changed on two devices. Both versions are kept.</source>
        <translation>一篇已锁定的笔记在两台设备上被修改。两个版本都已保留。</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>输入密码短语…</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictDialog</name>
    <message>
        <source>Show the &amp;original</source>
        <translation>显示原文(&amp;O)</translation>
    </message>
    <message>
        <source>Resolve Conflicts</source>
        <translation>解决冲突</translation>
    </message>
    <message>
        <source>Review Merge</source>
        <translation>查看合并</translation>
    </message>
    <message>
        <source>Previous conflict</source>
        <translation>上一个冲突</translation>
    </message>
    <message>
        <source>Next conflict</source>
        <translation>下一个冲突</translation>
    </message>
    <message>
        <source>The original is not known</source>
        <translation>原文未知</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Your choice is saved, but the note has also changed in another way. Choose once more.</source>
        <translation>你的选择已保存，但笔记还有其他更改。请再选择一次。</translation>
    </message>
    <message>
        <source>This note has changed again. What you choose here is merged with that.</source>
        <translation>这篇笔记又有了更改。你在此处的选择将与之合并。</translation>
    </message>
    <message>
        <source>This conflict has been resolved elsewhere.</source>
        <translation>此冲突已在别处解决。</translation>
    </message>
    <message>
        <source>Show the Latest</source>
        <translation>显示最新内容</translation>
    </message>
    <message>
        <source>Move On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Drop what you typed?</source>
        <translation>要舍弃你输入的内容吗？</translation>
    </message>
    <message>
        <source>What you typed in the result is kept only if you merge.</source>
        <translation>你在结果中输入的内容只有在合并时才会保留。</translation>
    </message>
    <message>
        <source>Drop It</source>
        <translation>舍弃</translation>
    </message>
</context>
<context>
    <name>satchel::ConflictPage</name>
    <message>
        <source>This device</source>
        <translation>此设备</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>已合并</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Before both changes</source>
        <translation>双方更改之前</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
</context>
<context>
    <name>satchel::DailyCommands</name>
    <message>
        <source>To&amp;day&apos;s Note</source>
        <translation>今天的笔记(&amp;D)</translation>
    </message>
    <message>
        <source>Another Day&apos;s Note…</source>
        <translation>其他日期的笔记…</translation>
    </message>
    <message>
        <source>New Note from a Template…</source>
        <translation>从模板新建笔记…</translation>
    </message>
    <message>
        <source>Insert a Template…</source>
        <translation>插入模板…</translation>
    </message>
    <message>
        <source>New Template</source>
        <translation>新建模板</translation>
    </message>
    <message>
        <source>Edit the Template for Daily Notes</source>
        <translation>编辑每日笔记的模板</translation>
    </message>
    <message>
        <source>Any note in the notebook “Templates” is one</source>
        <translation>笔记本“模板”中的任何笔记都是模板</translation>
    </message>
    <message>
        <source>Choose a template</source>
        <translation>选择模板</translation>
    </message>
    <message>
        <source>New Note</source>
        <translation>新建笔记</translation>
    </message>
</context>
<context>
    <name>satchel::DayPicker</name>
    <message>
        <source>Daily Notes</source>
        <translation>每日笔记</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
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
        <translation>未命名设备</translation>
    </message>
    <message>
        <source>Your notes use %1 of %2 on the server.</source>
        <translation>你的笔记在服务器上已使用 %1，共 %2。</translation>
    </message>
    <message>
        <source>Your notes use %1 on the server.</source>
        <translation>你的笔记在服务器上已使用 %1。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>&amp;Sign Out Device…</source>
        <translation>让设备退出登录(&amp;S)…</translation>
    </message>
    <message>
        <source>Signed in to your account</source>
        <translation>已登录你的账户</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>正在询问服务器…</translation>
    </message>
    <message>
        <source>This device · signed in %1</source>
        <translation>此设备 · 登录于 %1</translation>
    </message>
    <message>
        <source>Last seen %1 · signed in %2</source>
        <translation>最近活动于 %1 · 登录于 %2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Sign out “%1”?</source>
        <translation>要让“%1”退出登录吗？</translation>
    </message>
    <message>
        <source>It stops syncing until someone enters the password there. The notes on it stay there.</source>
        <translation>在该设备上重新输入密码之前，它将停止同步。其上的笔记仍会保留。</translation>
    </message>
    <message>
        <source>Sign Out</source>
        <translation>退出登录</translation>
    </message>
</context>
<context>
    <name>satchel::ElementCommands</name>
    <message>
        <source>Copy the Code Bloc&amp;k</source>
        <translation>复制代码块(&amp;K)</translation>
    </message>
    <message>
        <source>Fol&amp;d or Unfold</source>
        <translation>折叠或展开(&amp;D)</translation>
    </message>
    <message>
        <source>Ta&amp;ble</source>
        <translation>表格(&amp;B)</translation>
    </message>
    <message>
        <source>Move the Column Left</source>
        <translation>左移列</translation>
    </message>
    <message>
        <source>Move the Column Right</source>
        <translation>右移列</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>降序排序</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>放大(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>缩小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Original Size</source>
        <translation>原始大小(&amp;O)</translation>
    </message>
    <message>
        <source>Unfold &amp;All</source>
        <translation>全部展开(&amp;A)</translation>
    </message>
    <message>
        <source>Add a Row Above</source>
        <translation>在上方添加行</translation>
    </message>
    <message>
        <source>Add a Row Below</source>
        <translation>在下方添加行</translation>
    </message>
    <message>
        <source>Add a Column to the Left</source>
        <translation>在左侧添加列</translation>
    </message>
    <message>
        <source>Add a Column to the Right</source>
        <translation>在右侧添加列</translation>
    </message>
    <message>
        <source>Move the Row Up</source>
        <translation>上移行</translation>
    </message>
    <message>
        <source>Move the Row Down</source>
        <translation>下移行</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>升序排序</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Delete the Row</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Delete the Column</source>
        <translation>删除列</translation>
    </message>
</context>
<context>
    <name>satchel::EncryptionCommands</name>
    <message>
        <source>Turn On &amp;Encryption…</source>
        <translation>开启加密(&amp;E)…</translation>
    </message>
    <message>
        <source>Enter &amp;Passphrase…</source>
        <translation>输入密码短语(&amp;P)…</translation>
    </message>
    <message>
        <source>Chan&amp;ge Passphrase…</source>
        <translation>更改密码短语(&amp;G)…</translation>
    </message>
    <message>
        <source>Reco&amp;very Key…</source>
        <translation>恢复密钥(&amp;V)…</translation>
    </message>
    <message>
        <source>The passphrase is changed.</source>
        <translation>密码短语已更改。</translation>
    </message>
    <message>
        <source>Replace the Key…</source>
        <translation>更换密钥…</translation>
    </message>
    <message>
        <source>Satchel recovery key for %1</source>
        <translation>%1 的 Satchel 恢复密钥</translation>
    </message>
    <message>
        <source>Recovery Key</source>
        <translation>恢复密钥</translation>
    </message>
    <message>
        <source>Replace the key too?</source>
        <translation>同时更换密钥吗？</translation>
    </message>
    <message>
        <source>“%1” still has the key. If it was lost or stolen, a new key keeps it from reading what you write from now on, even with a copy of the server&apos;s data.</source>
        <translation>“%1”仍持有密钥。如果它已丢失或被盗，新密钥可使它无法读取你今后写的内容，即使它有服务器数据的副本。</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
</context>
<context>
    <name>satchel::EncryptionStep</name>
    <message>
        <source>&amp;Encrypt end to end, so that only my devices can read the notes</source>
        <translation>端到端加密，只有我的设备能读取笔记(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>密码短语或恢复密钥(&amp;P)</translation>
    </message>
    <message>
        <source>This library is encrypted. This device needs the passphrase only once.</source>
        <translation>此笔记库已加密。此设备只需输入一次密码短语。</translation>
    </message>
    <message>
        <source>Your other devices will ask for this passphrase. If one of them syncs here already and has a passphrase, enter that one.</source>
        <translation>你的其他设备会要求输入此密码短语。如果其中一台已在此同步且已有密码短语，请输入那一个。</translation>
    </message>
    <message>
        <source>Whoever can read this storage will be able to read your notes.</source>
        <translation>能读取此存储的人都能阅读你的笔记。</translation>
    </message>
</context>
<context>
    <name>satchel::ExportCommands</name>
    <message>
        <source>&amp;Everything as Markdown…</source>
        <translation>全部导出为 Markdown(&amp;E)…</translation>
    </message>
    <message>
        <source>Note&amp;book as Markdown…</source>
        <translation>笔记本导出为 Markdown(&amp;B)…</translation>
    </message>
    <message>
        <source>Note as &amp;Markdown…</source>
        <translation>笔记导出为 Markdown(&amp;M)…</translation>
    </message>
    <message>
        <source>Note as &amp;HTML…</source>
        <translation>笔记导出为 HTML(&amp;H)…</translation>
    </message>
    <message>
        <source>Last &amp;Report…</source>
        <translation>上次的报告(&amp;R)…</translation>
    </message>
    <message>
        <source>Export to a New Folder In</source>
        <translation>导出到以下位置的新文件夹</translation>
    </message>
    <message>
        <source>This note is empty.</source>
        <translation>这篇笔记是空的。</translation>
    </message>
    <message>
        <source>Export Note</source>
        <translation>导出笔记</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>查看报告</translation>
    </message>
    <message>
        <source>Exporting… %1%</source>
        <translation>正在导出… %1%</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln locked note(s) too?</source>
        <translation>
            <numerusform>同时导出 %Ln 篇已锁定的笔记吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Anyone who can open the exported files can read them.</source>
        <translation>能打开导出文件的人都能阅读它们。</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>不导出</translation>
    </message>
    <message>
        <source>Export Too</source>
        <translation>一并导出</translation>
    </message>
    <message>
        <source>Export this locked note?</source>
        <translation>导出这篇已锁定的笔记吗？</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>satchel::FieldChoice</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Still to choose</source>
        <translation>尚待选择</translation>
    </message>
    <message>
        <source>Use mine: %1</source>
        <translation>用我的：%1</translation>
    </message>
    <message>
        <source>Use theirs: %1</source>
        <translation>用对方的：%1</translation>
    </message>
</context>
<context>
    <name>satchel::FileAttacher</name>
    <message>
        <source>&amp;Attach Files…</source>
        <translation>附加文件(&amp;A)…</translation>
    </message>
    <message>
        <source>Attach Files</source>
        <translation>附加文件</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>附加文件</translation>
    </message>
    <message>
        <source>Attaching… %1%</source>
        <translation>正在附加… %1%</translation>
    </message>
</context>
<context>
    <name>satchel::Filer</name>
    <message>
        <source>“%1” moved to “%2”.</source>
        <translation>已将“%1”移到“%2”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) moved to “%1”.</source>
        <translation>
            <numerusform>已将 %Ln 篇笔记移到“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” archived.</source>
        <translation>已归档“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) archived.</source>
        <translation>
            <numerusform>已归档 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” tagged “%2”.</source>
        <translation>已为“%1”添加标签“%2”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) tagged “%1”.</source>
        <translation>
            <numerusform>已为 %Ln 篇笔记添加标签“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” pinned.</source>
        <translation>已置顶“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) pinned.</source>
        <translation>
            <numerusform>已置顶 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
    <message>
        <source>The tag “%1” was removed from “%2”.</source>
        <translation>已从“%2”中移除标签“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>The tag “%1” was removed from %Ln note(s).</source>
        <translation>
            <numerusform>已从 %Ln 篇笔记中移除标签“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 篇笔记</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no tag to remove.</source>
        <translation>没有可移除的标签。</translation>
    </message>
    <message>
        <source>Remove a tag</source>
        <translation>移除标签</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>无笔记本</translation>
    </message>
    <message>
        <source>Listed under All notes alone</source>
        <translation>仅列在“所有笔记”中</translation>
    </message>
    <message>
        <source>A new notebook</source>
        <translation>新笔记本</translation>
    </message>
    <message>
        <source>Move to notebook</source>
        <translation>移到笔记本</translation>
    </message>
    <message>
        <source>A new tag</source>
        <translation>新标签</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>添加标签</translation>
    </message>
</context>
<context>
    <name>satchel::FilingBar</name>
    <message>
        <source>Move to another notebook</source>
        <translation>移到其他笔记本</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>无笔记本</translation>
    </message>
    <message>
        <source>Remove this tag</source>
        <translation>移除此标签</translation>
    </message>
</context>
<context>
    <name>satchel::FilingCommands</name>
    <message>
        <source>&amp;Pin</source>
        <translation>置顶(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Move to Notebook…</source>
        <translation>移到笔记本(&amp;M)…</translation>
    </message>
    <message>
        <source>Add a Ta&amp;g…</source>
        <translation>添加标签(&amp;G)…</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>取消置顶(&amp;P)</translation>
    </message>
    <message>
        <source>“%1” unpinned.</source>
        <translation>已取消置顶“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) unpinned.</source>
        <translation>
            <numerusform>已取消置顶 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove a Tag…</source>
        <translation>移除标签…</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Take out of the Archive</source>
        <translation>取消归档</translation>
    </message>
    <message>
        <source>“%1” taken out of the archive.</source>
        <translation>已取消归档“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) taken out of the archive.</source>
        <translation>
            <numerusform>已取消归档 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find and R&amp;eplace…</source>
        <translation>查找和替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replaced</source>
        <translation>
            <numerusform>已替换 %Ln 处</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::FolderCommands</name>
    <message>
        <source>Link a F&amp;older…</source>
        <translation>关联文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Open the Folder</source>
        <translation>打开文件夹(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>报告(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>取消关联(&amp;U)</translation>
    </message>
    <message>
        <source>Edit in Anot&amp;her Program</source>
        <translation>在其他程序中编辑(&amp;H)</translation>
    </message>
    <message>
        <source>Link a Folder</source>
        <translation>关联文件夹</translation>
    </message>
    <message>
        <source>Link “%1”?</source>
        <translation>关联“%1”？</translation>
    </message>
    <message>
        <source>Its Markdown files become notes, and all your notes are written into it, unencrypted. From then on, a change on either side arrives on the other.</source>
        <translation>其中的 Markdown 文件会成为笔记，你的所有笔记也会不加密地写入其中。此后，任何一边的更改都会出现在另一边。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Linking the folder… %1%</source>
        <translation>正在关联文件夹… %1%</translation>
    </message>
    <message>
        <source>The folder is unlinked. Its files and your notes stay.</source>
        <translation>已取消关联。其中的文件和你的笔记都会保留。</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>显示报告</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>找不到它。</translation>
    </message>
    <message>
        <source>Linked to %1.</source>
        <translation>已关联到 %1。</translation>
    </message>
    <message>
        <source>Linked Folder</source>
        <translation>关联的文件夹</translation>
    </message>
    <message>
        <source>Your notes are unchanged, and the folder is left alone until you choose or the files are back.</source>
        <translation>你的笔记未被更改。在你作出选择或文件恢复之前，不会改动该文件夹。</translation>
    </message>
    <message>
        <source>&amp;Write the Files Again</source>
        <translation>重新写入文件(&amp;W)</translation>
    </message>
    <message>
        <source>Move Their Notes to the &amp;Trash</source>
        <translation>将对应笔记移到回收站(&amp;T)</translation>
    </message>
    <message>
        <source>No program could open %1.</source>
        <translation>没有程序能打开 %1。</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消关联</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the linked folder need a look.</source>
        <translation>
            <numerusform>关联的文件夹中有 %Ln 个文件需要查看。</numerusform>
        </translation>
    </message>
    <message>
        <source>What you save in the other program arrives here.</source>
        <translation>你在其他程序中保存的内容会出现在这里。</translation>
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
        <translation>粗体(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>斜体(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Strikethrough</source>
        <translation>删除线(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>代码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>链接(&amp;L)</translation>
    </message>
    <message>
        <source>Heading &amp;%1</source>
        <translation>标题 &amp;%1</translation>
    </message>
    <message>
        <source>Make or Tick a &amp;Task</source>
        <translation>创建或勾选任务(&amp;T)</translation>
    </message>
    <message>
        <source>I&amp;ndent</source>
        <translation>增加缩进(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Outdent</source>
        <translation>减少缩进(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Highlight</source>
        <translation>高亮(&amp;H)</translation>
    </message>
    <message>
        <source>B&amp;ulleted List</source>
        <translation>项目符号列表(&amp;U)</translation>
    </message>
    <message>
        <source>Nu&amp;mbered List</source>
        <translation>编号列表(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Quotation</source>
        <translation>引用(&amp;Q)</translation>
    </message>
    <message>
        <source>Code Bloc&amp;k</source>
        <translation>代码块(&amp;K)</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>上移(&amp;P)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表格(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Formula</source>
        <translation>公式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Callout</source>
        <translation>标注(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rule</source>
        <translation>分隔线(&amp;R)</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Date</source>
        <translation>今天的日期(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Property</source>
        <translation>属性(&amp;P)</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>satchel::GraphView</name>
    <message>
        <source>Around “%1”</source>
        <translation>“%1”的周边</translation>
    </message>
    <message>
        <source>This note has no links, and none leads to it.</source>
        <translation>此笔记没有链接，也没有链接指向它。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more linked note(s) not shown.</source>
        <translation>
            <numerusform>另有 %Ln 篇相关笔记未显示。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a note to open it, or use the arrow keys and Enter.</source>
        <translation>单击笔记即可打开，也可使用方向键和 Enter。</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新笔记</translation>
    </message>
    <message>
        <source>&amp;Graph of Nearby Notes…</source>
        <translation>相邻笔记的关系图(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>satchel::HistoryCommands</name>
    <message>
        <source>&amp;History…</source>
        <translation>历史记录(&amp;H)…</translation>
    </message>
    <message>
        <source>Restore the &amp;Library to a Moment…</source>
        <translation>将笔记库恢复到某一时刻(&amp;L)…</translation>
    </message>
    <message>
        <source>An earlier version of “%1” was restored.</source>
        <translation>已恢复“%1”的较早版本。</translation>
    </message>
    <message numerus="yes">
        <source>The library was restored, with %Ln change(s).</source>
        <translation>
            <numerusform>笔记库已恢复，共 %Ln 项更改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only part of the library was restored, with %Ln change(s).</source>
        <translation>
            <numerusform>只恢复了部分笔记库，共 %Ln 项更改。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::HistoryDialog</name>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>&amp;Restore This Version</source>
        <translation>恢复此版本(&amp;R)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>History of this note</source>
        <translation>这篇笔记的历史记录</translation>
    </message>
    <message>
        <source>History of “%1”</source>
        <translation>“%1”的历史记录</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>上一处更改</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一处更改</translation>
    </message>
    <message>
        <source>Earlier versions will appear here as you change the note.</source>
        <translation>更改笔记后，较早的版本会显示在这里。</translation>
    </message>
    <message>
        <source>This is how the note is now.</source>
        <translation>这是笔记现在的内容。</translation>
    </message>
    <message>
        <source>If you restore it, the present version stays in the history.</source>
        <translation>恢复后，当前版本仍会留在历史记录中。</translation>
    </message>
    <message>
        <source>Also restore the &amp;notebook, tags and pin</source>
        <translation>同时恢复笔记本、标签和置顶(&amp;N)</translation>
    </message>
</context>
<context>
    <name>satchel::ImportCommands</name>
    <message>
        <source>&amp;Files…</source>
        <translation>文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Notes and exports</source>
        <translation>笔记和导出文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>F&amp;older or Obsidian Vault…</source>
        <translation>文件夹或 Obsidian 仓库(&amp;O)…</translation>
    </message>
    <message>
        <source>Last &amp;Report…</source>
        <translation>上次的报告(&amp;R)…</translation>
    </message>
    <message>
        <source>Importing… %1%</source>
        <translation>正在导入… %1%</translation>
    </message>
    <message>
        <source>Import Report</source>
        <translation>导入报告</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>查看报告</translation>
    </message>
    <message>
        <source>Undoing the import… %1%</source>
        <translation>正在撤销导入… %1%</translation>
    </message>
    <message>
        <source>Move Imported &amp;Properties to the Top</source>
        <translation>将导入的属性移到开头(&amp;P)</translation>
    </message>
    <message>
        <source>No imported note has its properties below its text.</source>
        <translation>没有属性位于正文下方的导入笔记。</translation>
    </message>
</context>
<context>
    <name>satchel::ImportDialog</name>
    <message>
        <source>Notes to import</source>
        <translation>要导入的笔记</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>无笔记本</translation>
    </message>
    <message>
        <source>Take &amp;titles from first headings</source>
        <translation>以第一个标题作为笔记标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>Of the names and texts that are not Unicode</source>
        <translation>非 Unicode 名称和文本的编码</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Into the &amp;notebook</source>
        <translation>导入到笔记本(&amp;N)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>导入“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln File(s)</source>
        <translation>
            <numerusform>导入 %Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新笔记</translation>
    </message>
    <message>
        <source>%1 · Changed since the last import</source>
        <translation>%1 · 自上次导入后有更改</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln &amp;Problem(s)</source>
        <translation>
            <numerusform>显示 %Ln 个问题(&amp;P)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::Legend</name>
    <message>
        <source>Yours to choose</source>
        <translation>需要你选择</translation>
    </message>
    <message>
        <source>Merges by itself</source>
        <translation>自动合并</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移动</translation>
    </message>
</context>
<context>
    <name>satchel::LibraryUndo</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Not all of this was undone: %1</source>
        <translation>未能完全撤销：%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>satchel::LockCommands</name>
    <message>
        <source>Lock Note</source>
        <translation>锁定笔记</translation>
    </message>
    <message>
        <source>Lock Notebook</source>
        <translation>锁定笔记本</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Shut Now</source>
        <translation>立即关闭(&amp;S)</translation>
    </message>
    <message>
        <source>Chan&amp;ge Passphrase…</source>
        <translation>更改密码短语(&amp;G)…</translation>
    </message>
    <message>
        <source>Reco&amp;very Key…</source>
        <translation>恢复密钥(&amp;V)…</translation>
    </message>
    <message>
        <source>Remove Lock</source>
        <translation>移除锁定</translation>
    </message>
    <message>
        <source>Remove the Notebook&apos;s Lock</source>
        <translation>移除笔记本的锁定</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) locked.</source>
        <translation>
            <numerusform>已锁定 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lock was removed from %Ln note(s).</source>
        <translation>
            <numerusform>已移除 %Ln 篇笔记的锁定。</numerusform>
        </translation>
    </message>
    <message>
        <source>The lock was removed from “%1” and its notes.</source>
        <translation>已移除“%1”及其笔记的锁定。</translation>
    </message>
    <message>
        <source>“%1” is locked, with every note that is put in it.</source>
        <translation>“%1”已锁定，放入其中的每篇笔记也会锁定。</translation>
    </message>
    <message>
        <source>Locking… %1%</source>
        <translation>正在锁定… %1%</translation>
    </message>
    <message>
        <source>Removing the lock… %1%</source>
        <translation>正在移除锁定… %1%</translation>
    </message>
    <message>
        <source>The passphrase is changed.</source>
        <translation>密码短语已更改。</translation>
    </message>
</context>
<context>
    <name>satchel::LockCover</name>
    <message>
        <source>This note is locked.</source>
        <translation>此笔记已锁定。</translation>
    </message>
    <message>
        <source>Enter Passphrase…</source>
        <translation>输入密码短语…</translation>
    </message>
    <message>
        <source>Shut locked notes</source>
        <translation>关闭已锁定的笔记</translation>
    </message>
</context>
<context>
    <name>satchel::LockDialog</name>
    <message>
        <source>Open Locked Notes</source>
        <translation>打开已锁定的笔记</translation>
    </message>
    <message>
        <source>Passphrase for Locked Notes</source>
        <translation>已锁定笔记的密码短语</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>密码短语或恢复密钥(&amp;P)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>One passphrase opens all your locked notes, on each of your devices. Only their titles can be read without it.</source>
        <translation>一个密码短语即可在你的每台设备上打开所有已锁定的笔记。没有它只能看到标题。</translation>
    </message>
    <message>
        <source>Your other devices will need the new passphrase once they have synced. The recovery key stays the same.</source>
        <translation>你的其他设备同步后将需要新的密码短语。恢复密钥保持不变。</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
</context>
<context>
    <name>satchel::MainWindow</name>
    <message>
        <source>Your latest text is not saved.</source>
        <translation>你最新输入的文本尚未保存。</translation>
    </message>
    <message>
        <source>Quit and Lose It</source>
        <translation>退出并丢弃</translation>
    </message>
    <message>
        <source>Open in New Tab</source>
        <translation>在新标签页中打开</translation>
    </message>
    <message>
        <source>Open in New Window</source>
        <translation>在新窗口中打开</translation>
    </message>
</context>
<context>
    <name>satchel::MergeIndicator</name>
    <message>
        <source>Review or undo the merge</source>
        <translation>查看或撤销合并</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Merged with changes from another device</source>
        <translation>已与其他设备的更改合并</translation>
    </message>
    <message>
        <source>Merged with changes from %1</source>
        <translation>已与来自 %1 的更改合并</translation>
    </message>
</context>
<context>
    <name>satchel::NavigationCommands</name>
    <message>
        <source>Follow &amp;Link</source>
        <translation>跟随链接(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>No program could open that link.</source>
        <translation>没有程序能打开该链接。</translation>
    </message>
    <message>
        <source>Open a file from outside Satchel?</source>
        <translation>要打开 Satchel 之外的文件吗？</translation>
    </message>
    <message>
        <source>A file can be a program. Open it only if you trust this link: %1</source>
        <translation>文件可能是程序。请仅在信任此链接时打开：%1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Satchel opens only links to the web, to mail and to files.</source>
        <translation>Satchel 只打开指向网页、邮件和文件的链接。</translation>
    </message>
    <message>
        <source>Show the Lin&amp;ked Note</source>
        <translation>显示链接的笔记(&amp;K)</translation>
    </message>
    <message>
        <source>There is no note or file at “%1”.</source>
        <translation>“%1”处没有笔记或文件。</translation>
    </message>
</context>
<context>
    <name>satchel::NewPassphrase</name>
    <message>
        <source>Pa&amp;ssphrase</source>
        <translation>密码短语(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Once more</source>
        <translation>再输入一次(&amp;O)</translation>
    </message>
    <message>
        <source>The two are not the same.</source>
        <translation>两次输入不一致。</translation>
    </message>
    <message>
        <source>At least %1 characters. Several unrelated words are best.</source>
        <translation>至少 %1 个字符。最好使用几个互不相关的词。</translation>
    </message>
</context>
<context>
    <name>satchel::NoteBanner</name>
    <message>
        <source>This note was also changed on %1. Both versions are kept until you choose.</source>
        <translation>这篇笔记在 %1 上也有更改。在你做出选择之前，两个版本都会保留。</translation>
    </message>
    <message>
        <source>another device</source>
        <translation>其他设备</translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation>解决…</translation>
    </message>
    <message>
        <source>This note is safe here, but cannot be synced. %1</source>
        <translation>这篇笔记已安全保存在此处，但无法同步。%1</translation>
    </message>
    <message>
        <source>Send Again</source>
        <translation>重新发送</translation>
    </message>
    <message>
        <source>This note is in the trash.</source>
        <translation>这篇笔记在回收站中。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>This note was deleted on another device. Typing in it brings it back.</source>
        <translation>这篇笔记已在其他设备上删除。在其中输入即可找回。</translation>
    </message>
    <message>
        <source>Your latest text is not saved yet; Satchel keeps it and keeps trying. %1</source>
        <translation>你最新输入的文本尚未保存；Satchel 会保留它并继续尝试。%1</translation>
    </message>
    <message>
        <source>Copy Text</source>
        <translation>复制文本</translation>
    </message>
</context>
<context>
    <name>satchel::NoteCommands</name>
    <message>
        <source>&amp;New Note</source>
        <translation>新建笔记(&amp;N)</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>移到回收站(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Restore from Trash</source>
        <translation>从回收站恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Restore &amp;All from Trash</source>
        <translation>从回收站全部恢复(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Empty Trash</source>
        <translation>清空回收站(&amp;E)</translation>
    </message>
    <message>
        <source>“%1” deleted.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) deleted.</source>
        <translation>
            <numerusform>已删除 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase for Good…</source>
        <translation>永久抹除…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) erased.</source>
        <translation>
            <numerusform>已抹除 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
    <message>
        <source>Erasing… %1%</source>
        <translation>正在抹除… %1%</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln note(s) for good?</source>
        <translation>
            <numerusform>永久抹除 %Ln 篇笔记吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>The text, its history and its attachments go from all your devices, their backups and the remote. This cannot be undone.</source>
        <translation>正文、历史记录和附件将从你的所有设备、其备份和远端消失。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>抹除</translation>
    </message>
</context>
<context>
    <name>satchel::NoteEditor</name>
    <message>
        <source>Note text</source>
        <translation>笔记正文</translation>
    </message>
    <message>
        <source>Start typing. Everything is saved as you go.</source>
        <translation>开始输入吧，所有内容都会随时保存。</translation>
    </message>
    <message>
        <source>Paste as Plain Te&amp;xt</source>
        <translation>粘贴为纯文本(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
</context>
<context>
    <name>satchel::NoteListModel</name>
    <message>
        <source>New note</source>
        <translation>新笔记</translation>
    </message>
    <message>
        <source>Merged with changes from another device</source>
        <translation>已与其他设备的更改合并</translation>
    </message>
    <message>
        <source>Waiting to sync</source>
        <translation>等待同步</translation>
    </message>
    <message>
        <source>Changed on two devices</source>
        <translation>在两台设备上有更改</translation>
    </message>
    <message>
        <source>Cannot be synced</source>
        <translation>无法同步</translation>
    </message>
    <message>
        <source>Locked note</source>
        <translation>已锁定的笔记</translation>
    </message>
</context>
<context>
    <name>satchel::NoteListPane</name>
    <message>
        <source>Sort by</source>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新笔记</translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>Empty Trash</source>
        <translation>清空回收站</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>已选择 %Ln 篇</numerusform>
        </translation>
    </message>
    <message>
        <source>Search in all notes</source>
        <translation>在所有笔记中搜索</translation>
    </message>
    <message>
        <source>Nothing was found.
Try fewer or shorter words.</source>
        <translation>未找到任何内容。
请尝试更少或更短的词语。</translation>
    </message>
    <message>
        <source>The trash is empty.
Notes that you delete wait here until you empty it.</source>
        <translation>回收站是空的。
删除的笔记会留在这里，直到你清空回收站。</translation>
    </message>
    <message>
        <source>Nothing is pinned.
Drag a note here to keep it at the top of every list.</source>
        <translation>没有置顶的笔记。
将笔记拖到这里，它就会排在每个列表的最前面。</translation>
    </message>
    <message>
        <source>This notebook is empty.
Drag notes onto it, or press %1.</source>
        <translation>此笔记本是空的。
请将笔记拖到它上面，或按 %1。</translation>
    </message>
    <message>
        <source>No notes yet.
Start typing, or press %1.</source>
        <translation>还没有笔记。
请开始输入，或按 %1。</translation>
    </message>
    <message>
        <source>To bring in notes from another app, choose File &gt; Import.</source>
        <translation>要从其他应用导入笔记，请选择“文件 &gt; 导入”。</translation>
    </message>
    <message>
        <source>Selecting all…</source>
        <translation>正在全选…</translation>
    </message>
    <message>
        <source>Best Match</source>
        <translation>最佳匹配</translation>
    </message>
</context>
<context>
    <name>satchel::NotePanes</name>
    <message>
        <source>New Tab</source>
        <translation>新建标签页</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>关闭标签页</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>S&amp;plit</source>
        <translation>拆分(&amp;P)</translation>
    </message>
    <message>
        <source>Other Side of the Split</source>
        <translation>拆分的另一侧</translation>
    </message>
</context>
<context>
    <name>satchel::NoteTabs</name>
    <message>
        <source>New note</source>
        <translation>新笔记</translation>
    </message>
</context>
<context>
    <name>satchel::NotebookConflictDialog</name>
    <message>
        <source>Resolve Conflicts</source>
        <translation>解决冲突</translation>
    </message>
    <message>
        <source>The notebook “%1” was renamed or moved on two devices</source>
        <translation>笔记本“%1”在两台设备上被重命名或移动</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>此设备</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Choose one for all your devices. Its notes stay in it either way.</source>
        <translation>请为所有设备选择一个。无论选哪个，其中的笔记都会保留。</translation>
    </message>
    <message>
        <source>Use &amp;Mine</source>
        <translation>用我的(&amp;M)</translation>
    </message>
    <message>
        <source>Use &amp;Theirs</source>
        <translation>用对方的(&amp;T)</translation>
    </message>
</context>
<context>
    <name>satchel::OutlinePane</name>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Links to this note</source>
        <translation>指向这篇笔记的链接</translation>
    </message>
    <message>
        <source>Start a line with # to make a heading.</source>
        <translation>以 # 开始一行即可创建标题。</translation>
    </message>
    <message>
        <source>None yet. Type [[ in another note to link here.</source>
        <translation>还没有。在其他笔记中输入 [[ 即可链接到这里。</translation>
    </message>
    <message>
        <source>Mentions without a link</source>
        <translation>未链接的提及</translation>
    </message>
    <message>
        <source>Make It a Link</source>
        <translation>转为链接</translation>
    </message>
    <message>
        <source>Graph of the notes around this one</source>
        <translation>此笔记周边的关系图</translation>
    </message>
    <message>
        <source>“%1” now links to this note.</source>
        <translation>“%1”现已链接到此笔记。</translation>
    </message>
</context>
<context>
    <name>satchel::PassphraseDialog</name>
    <message>
        <source>Turn On Encryption</source>
        <translation>开启加密</translation>
    </message>
    <message>
        <source>Enter the Passphrase</source>
        <translation>输入密码短语</translation>
    </message>
    <message>
        <source>Change the Passphrase</source>
        <translation>更改密码短语</translation>
    </message>
    <message>
        <source>Keep the key in a file that only I can read</source>
        <translation>将密钥保存在只有我能读取的文件中</translation>
    </message>
    <message>
        <source>This library is encrypted. This device needs the passphrase only once.</source>
        <translation>此笔记库已加密。此设备只需输入一次密码短语。</translation>
    </message>
    <message>
        <source>&amp;Passphrase or recovery key</source>
        <translation>密码短语或恢复密钥(&amp;P)</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>Notes and attachments will be encrypted before they leave this device, and the unencrypted copies replaced. Your other devices will ask for the passphrase. This cannot be turned off again.</source>
        <translation>笔记和附件将在离开此设备前加密，未加密的副本会被替换。你的其他设备会要求输入密码短语。开启后无法再关闭。</translation>
    </message>
    <message>
        <source>New devices will need the new passphrase. Those that sync already go on as before, and the recovery key stays the same.</source>
        <translation>新设备将需要新的密码短语。已在同步的设备不受影响，恢复密钥保持不变。</translation>
    </message>
    <message>
        <source>Turn On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Replace the Key</source>
        <translation>更换密钥</translation>
    </message>
    <message>
        <source>All that is synced will be encrypted anew, and the old key, passphrase and recovery key will open none of it. Choose a new passphrase. Your other devices will ask for it, and keep what they have not sent yet.</source>
        <translation>所有已同步的内容都将重新加密，旧的密钥、密码短语和恢复密钥都无法再打开。请选择新的密码短语。你的其他设备会要求输入它，并保留尚未发送的内容。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>satchel::PreviewCommands</name>
    <message>
        <source>&amp;Reading View</source>
        <translation>阅读视图(&amp;R)</translation>
    </message>
    <message>
        <source>Reading View &amp;Beside the Text</source>
        <translation>在文本旁显示阅读视图(&amp;B)</translation>
    </message>
    <message>
        <source>Markdown Sour&amp;ce</source>
        <translation>Markdown 源码(&amp;C)</translation>
    </message>
    <message>
        <source>Reading view</source>
        <translation>阅读视图</translation>
    </message>
</context>
<context>
    <name>satchel::PrintCommands</name>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>另存为 PDF(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>另存为 PDF</translation>
    </message>
    <message>
        <source>The note could not be printed. Check the printer.</source>
        <translation>无法打印笔记。请检查打印机。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>正在排版…</translation>
    </message>
    <message>
        <source>Page Set&amp;up…</source>
        <translation>页面设置(&amp;U)…</translation>
    </message>
</context>
<context>
    <name>satchel::ProgressBanner</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>satchel::ProxyDialog</name>
    <message>
        <source>Sign In to the Proxy</source>
        <translation>登录代理</translation>
    </message>
    <message>
        <source>This network reaches the internet through %1. No other proxy is given this password.</source>
        <translation>此网络通过 %1 访问互联网。此密码不会交给其他代理。</translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation>用户名(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>密码(&amp;P)</translation>
    </message>
    <message>
        <source>Keep the sign-in in a file that only I can read</source>
        <translation>将登录信息保存在只有我能读取的文件中</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
</context>
<context>
    <name>satchel::QuickOpen</name>
    <message>
        <source>&amp;Open Note…</source>
        <translation>打开笔记(&amp;O)…</translation>
    </message>
    <message>
        <source>Go to a note, a notebook or a tag</source>
        <translation>转到笔记、笔记本或标签</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>笔记本</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Saved search</source>
        <translation>已保存的搜索</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新笔记</translation>
    </message>
    <message>
        <source>Make a note with this title</source>
        <translation>用此标题创建笔记</translation>
    </message>
</context>
<context>
    <name>satchel::RecoveryKeyDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Type it where Satchel asks for the passphrase. Anyone who has it can read the notes.</source>
        <translation>在 Satchel 要求密码短语的地方输入它。任何持有它的人都能读取笔记。</translation>
    </message>
    <message>
        <source>The key could not be printed.</source>
        <translation>无法打印密钥。</translation>
    </message>
    <message>
        <source>I have &amp;kept it in a safe place</source>
        <translation>我已将它妥善保管(&amp;K)</translation>
    </message>
    <message>
        <source>Save it, print it or write it down first.</source>
        <translation>请先保存、打印或抄下它。</translation>
    </message>
</context>
<context>
    <name>satchel::Refiler</name>
    <message>
        <source>The others were not changed. %1</source>
        <translation>其余笔记未更改。%1</translation>
    </message>
    <message>
        <source>Changing the notes… %1%</source>
        <translation>正在更改笔记… %1%</translation>
    </message>
    <message>
        <source>“%1” moved to the trash.</source>
        <translation>已将“%1”移到回收站。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) moved to the trash.</source>
        <translation>
            <numerusform>已将 %Ln 篇笔记移到回收站。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” restored from the trash.</source>
        <translation>已从回收站恢复“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) restored.</source>
        <translation>
            <numerusform>已恢复 %Ln 篇笔记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same words were edited since in %Ln note(s). The history has the earlier text.</source>
        <translation>
            <numerusform>此后有 %Ln 篇笔记中的相同文字被编辑过。早先的文本保存在历史记录中。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::RemoteFields</name>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择(&amp;C)…</translation>
    </message>
    <message>
        <source>Endp&amp;oint</source>
        <translation>端点(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>区域(&amp;R)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Found on this computer</source>
        <translation>在此电脑上找到</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>This code signs you in, and needs no password.</source>
        <translation>此代码可直接登录，无需密码。</translation>
    </message>
    <message>
        <source>Or paste the code that Add a Device shows on one of your devices.</source>
        <translation>或粘贴你的某台设备上“添加设备”显示的代码。</translation>
    </message>
</context>
<context>
    <name>satchel::ReplaceDialog</name>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace in All Notes</source>
        <translation>在所有笔记中替换</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>将会更改的内容</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>替换后</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found so far…</source>
        <translation>
            <numerusform>目前已找到 %Ln 篇…</numerusform>
        </translation>
    </message>
    <message>
        <source>Titles and notes in the trash are left as they are.</source>
        <translation>标题和回收站中的笔记保持不变。</translation>
    </message>
    <message>
        <source>No note would change.</source>
        <translation>不会更改任何笔记。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) would change</source>
        <translation>
            <numerusform>将更改 %Ln 篇笔记</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln 处</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ReportDialog</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Copy the report to read the rest.</source>
        <translation>请复制报告以阅读其余内容。</translation>
    </message>
    <message>
        <source>&amp;Copy Report</source>
        <translation>复制报告(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Undo Import</source>
        <translation>撤销导入(&amp;U)</translation>
    </message>
</context>
<context>
    <name>satchel::RestoreLibraryDialog</name>
    <message>
        <source>Goes back to how it was</source>
        <translation>退回当时的状态</translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation>将被找回</translation>
    </message>
    <message>
        <source>Goes to the trash</source>
        <translation>将移到回收站</translation>
    </message>
    <message>
        <source>Stays: it has a conflict</source>
        <translation>保持不变：有冲突</translation>
    </message>
    <message>
        <source>Stays: no version that old here</source>
        <translation>保持不变：没有那么早的版本</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>将会更改的内容</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>恢复笔记库</translation>
    </message>
    <message>
        <source>Restore the library to a moment</source>
        <translation>将笔记库恢复到某一时刻</translation>
    </message>
    <message>
        <source>The moment to go back to</source>
        <translation>要退回的时刻</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <extracomment>The format of a date and time that the user types</extracomment>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>10 &amp;Minutes Ago</source>
        <translation>10 分钟前(&amp;M)</translation>
    </message>
    <message>
        <source>An &amp;Hour Ago</source>
        <translation>一小时前(&amp;H)</translation>
    </message>
    <message>
        <source>A &amp;Day Ago</source>
        <translation>一天前(&amp;D)</translation>
    </message>
    <message>
        <source>A &amp;Week Ago</source>
        <translation>一周前(&amp;W)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>Looking for changes…</source>
        <translation>正在查找更改…</translation>
    </message>
    <message>
        <source>Notebook “%1”</source>
        <translation>笔记本“%1”</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新笔记</translation>
    </message>
    <message>
        <source>Nothing has changed since then. Choose an earlier moment.</source>
        <translation>此后没有任何更改。请选择更早的时刻。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s). Restoring syncs like any edit, and you can undo it.</source>
        <translation>
            <numerusform>共 %Ln 项更改。恢复会像普通编辑一样同步，也可以撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>After restoring</source>
        <translation>恢复之后</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Left as it is: it is locked</source>
        <translation>保持不变：它已锁定</translation>
    </message>
</context>
<context>
    <name>satchel::ResultPane</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>笔记本</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Use &amp;both</source>
        <translation>两者都用(&amp;B)</translation>
    </message>
    <message>
        <source>Previous overlap</source>
        <translation>上一处重叠</translation>
    </message>
    <message>
        <source>Next overlap</source>
        <translation>下一处重叠</translation>
    </message>
    <message numerus="yes">
        <source>%Ln overlap(s) left</source>
        <translation>
            <numerusform>还剩 %Ln 处重叠</numerusform>
        </translation>
    </message>
    <message>
        <source>As it was merged. You can edit it.</source>
        <translation>这是合并后的内容，可以编辑。</translation>
    </message>
    <message>
        <source>Ready to merge. You can edit it first.</source>
        <translation>可以合并了，也可以先编辑。</translation>
    </message>
    <message>
        <source>Use m&amp;ine: %1</source>
        <translation>用我的(&amp;I)：%1</translation>
    </message>
    <message>
        <source>Use &amp;theirs: %1</source>
        <translation>用对方的(&amp;T)：%1</translation>
    </message>
    <message>
        <source>Use m&amp;y order</source>
        <translation>使用我的顺序(&amp;Y)</translation>
    </message>
    <message>
        <source>Use &amp;their order</source>
        <translation>使用对方的顺序(&amp;T)</translation>
    </message>
</context>
<context>
    <name>satchel::SearchCommands</name>
    <message>
        <source>Save This Search…</source>
        <translation>保存此搜索…</translation>
    </message>
    <message>
        <source>Replace in All Notes…</source>
        <translation>在所有笔记中替换…</translation>
    </message>
    <message>
        <source>Save Search</source>
        <translation>保存搜索</translation>
    </message>
    <message numerus="yes">
        <source>Text was replaced in %Ln note(s).</source>
        <translation>
            <numerusform>已在 %Ln 篇笔记中替换文本。</numerusform>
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
        <translation>搜索</translation>
    </message>
    <message>
        <source>Words, &quot;a phrase&quot;, -without, this OR that, /pattern/, [property:value]</source>
        <translation>词语、&quot;短语&quot;、-排除、甲 OR 乙、/模式/、[属性:值]</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>结束搜索</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found so far…</source>
        <translation>
            <numerusform>目前已找到 %Ln 篇…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped, with %Ln found.</source>
        <translation>
            <numerusform>已停止，找到 %Ln 篇。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has that. These have “%1”.</source>
        <translation>没有匹配项。以下笔记包含“%1”。</translation>
    </message>
    <message>
        <source>More than %L1 notes</source>
        <translation>超过 %L1 篇笔记</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 篇笔记</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::SettingsDialog</name>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>In the system&apos;s language</source>
        <translation>使用系统语言</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Same as the interface</source>
        <translation>与界面相同</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>The language changes when Satchel next starts.</source>
        <translation>语言将在 Satchel 下次启动时更改。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Note &amp;font</source>
        <translation>笔记字体(&amp;F)</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>文字大小(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;pelling</source>
        <translation>拼写检查(&amp;P)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No other language</source>
        <translation>无其他语言</translation>
    </message>
    <message>
        <source>Also &amp;check</source>
        <translation>同时检查(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln idle minute(s)</source>
        <translation>
            <numerusform>闲置 %Ln 分钟后</numerusform>
        </translation>
    </message>
    <message>
        <source>Shut loc&amp;ked notes</source>
        <translation>关闭已锁定的笔记(&amp;K)</translation>
    </message>
</context>
<context>
    <name>satchel::SharingCommands</name>
    <message>
        <source>Copy &amp;Link</source>
        <translation>复制链接(&amp;L)</translation>
    </message>
    <message>
        <source>Copy Link for Other Apps</source>
        <translation>复制供其他应用使用的链接</translation>
    </message>
    <message>
        <source>Copy a Link to This &amp;Block</source>
        <translation>复制指向此块的链接(&amp;B)</translation>
    </message>
    <message>
        <source>Copy as Rich Text</source>
        <translation>复制为富文本</translation>
    </message>
    <message>
        <source>Move the Selection to a New Note</source>
        <translation>将所选内容移至新笔记</translation>
    </message>
    <message>
        <source>Put the caret in a heading, a paragraph or an item first.</source>
        <translation>请先将光标放在标题、段落或列表项中。</translation>
    </message>
    <message>
        <source>The note “%1” was made.</source>
        <translation>已创建笔记“%1”。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>satchel::ShortcutSheet</name>
    <message>
        <source>&amp;Change</source>
        <translation>更改(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>查找命令或按键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Press the keys for “%1”, or Escape to leave it as it is.</source>
        <translation>请按下用于“%1”的按键，或按 Esc 保持不变。</translation>
    </message>
    <message>
        <source>That key is needed for typing. Hold Ctrl or Alt with it, or use a function key.</source>
        <translation>该键用于输入文字。请同时按住 Ctrl 或 Alt，或使用功能键。</translation>
    </message>
    <message>
        <source>“%1” had these keys, and has them no longer.</source>
        <translation>这些按键原属于“%1”，现已解除。</translation>
    </message>
</context>
<context>
    <name>satchel::SidePanes</name>
    <message>
        <source>Sidebar</source>
        <translation>侧边栏</translation>
    </message>
    <message>
        <source>&amp;Outline and Links</source>
        <translation>大纲和链接(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Focus Mode</source>
        <translation>专注模式(&amp;F)</translation>
    </message>
</context>
<context>
    <name>satchel::Sidebar</name>
    <message>
        <source>All notes</source>
        <translation>所有笔记</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Notebooks</source>
        <translation>笔记本</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>回收站</translation>
    </message>
    <message>
        <source>Sections, notebooks and tags</source>
        <translation>分区、笔记本和标签</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 篇笔记</numerusform>
        </translation>
    </message>
    <message>
        <source>Renamed or moved differently on another device</source>
        <translation>在另一台设备上被重命名或移动成了不同的结果</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Searches</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
</context>
<context>
    <name>satchel::SignInDialog</name>
    <message>
        <source>I trust this network: use http anyway</source>
        <translation>我信任此网络：仍然使用 http</translation>
    </message>
    <message>
        <source>The fingerprint is right: trust this certificate</source>
        <translation>指纹无误：信任此证书</translation>
    </message>
    <message>
        <source>Copy all my notes to this account</source>
        <translation>将我的所有笔记复制到此账户</translation>
    </message>
    <message>
        <source>Keep the sign-in in a file that only I can read</source>
        <translation>将登录信息保存在只有我能读取的文件中</translation>
    </message>
    <message>
        <source>Name of this &amp;device</source>
        <translation>此设备的名称(&amp;D)</translation>
    </message>
    <message>
        <source>Set Up Sync</source>
        <translation>设置同步</translation>
    </message>
    <message>
        <source>Join the two libraries for good</source>
        <translation>将两个笔记库永久合并</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Fetch attachments only &amp;when I open them</source>
        <translation>仅在我打开附件时获取(&amp;W)</translation>
    </message>
    <message>
        <source>The link is copied. Open it in a browser, and sign in.</source>
        <translation>链接已复制。请在浏览器中打开并登录。</translation>
    </message>
    <message>
        <source>Sign in to %1 in your browser, and grant access. Satchel then goes on by itself.</source>
        <translation>请在浏览器中登录 %1 并授予访问权限，之后 Satchel 会自动继续。</translation>
    </message>
    <message>
        <source>No browser could be opened to sign in to %1.</source>
        <translation>无法打开浏览器来登录 %1。</translation>
    </message>
    <message>
        <source>Copy Link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Move without these attachments</source>
        <translation>不带这些附件迁移</translation>
    </message>
</context>
<context>
    <name>satchel::Spelling</name>
    <message>
        <source>Add to My &amp;Words</source>
        <translation>添加到我的词典(&amp;W)</translation>
    </message>
</context>
<context>
    <name>satchel::TabStrip</name>
    <message>
        <source>Open notes</source>
        <translation>打开的笔记</translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>关闭此标签页</translation>
    </message>
</context>
<context>
    <name>satchel::TaskPane</name>
    <message>
        <source>ddd d MMM</source>
        <extracomment>The forms of a task&apos;s due date, in this year and in another.</extracomment>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>No open tasks.
Start a line with - [ ] to make one, and add due:%1 for a date.</source>
        <translation>没有未完成的任务。
以 - [ ] 开始一行即可创建任务，添加 due:%1 可设置日期。</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Due Date</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>笔记本</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>No notebook</source>
        <translation>无笔记本</translation>
    </message>
    <message>
        <source>No tag</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>无日期</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>已逾期</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>明天</translation>
    </message>
    <message>
        <source>Next 7 days</source>
        <translation>未来 7 天</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后</translation>
    </message>
    <message>
        <source>“%1” is done.</source>
        <translation>已完成“%1”。</translation>
    </message>
</context>
<context>
    <name>satchel::TitleEdit</name>
    <message>
        <source>Note title</source>
        <translation>笔记标题</translation>
    </message>
    <message>
        <source>Listed by its first line, until you give it a title</source>
        <translation>在添加标题之前，列表中显示其第一行</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
</context>
<context>
    <name>satchel::Tray</name>
    <message>
        <source>&amp;Open Satchel</source>
        <translation>打开 Satchel(&amp;O)</translation>
    </message>
    <message>
        <source>Sync &amp;Now</source>
        <translation>立即同步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Satchel: %1</source>
        <translation>Satchel：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not synced yet</source>
        <translation>
            <numerusform>%Ln 项更改尚未同步</numerusform>
        </translation>
    </message>
    <message>
        <source>Your notes are safe on this device. %1</source>
        <translation>你的笔记已安全保存在此设备上。%1</translation>
    </message>
    <message>
        <source>Satchel</source>
        <translation>Satchel</translation>
    </message>
    <message>
        <source>Quick Note</source>
        <translation>快速笔记</translation>
    </message>
    <message>
        <source>Due now, in “%1”</source>
        <translation>现已到期，位于“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) due</source>
        <translation>
            <numerusform>%Ln 项任务已到期</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>satchel::ViewCommands</name>
    <message>
        <source>Last &amp;Changed</source>
        <translation>最近更改(&amp;C)</translation>
    </message>
    <message>
        <source>Last C&amp;reated</source>
        <translation>最近创建(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Search All Notes</source>
        <translation>搜索所有笔记(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;All Notes</source>
        <translation>所有笔记(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Pinned Notes</source>
        <translation>置顶的笔记(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Trash</source>
        <translation>回收站(&amp;T)</translation>
    </message>
    <message>
        <source>Notes of Inner Notebooks Too</source>
        <translation>包括内层笔记本的笔记</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
</context>
<context>
    <name>satchel::WebPictures</name>
    <message numerus="yes">
        <source>%Ln pasted picture(s) stayed on the web.</source>
        <translation>
            <numerusform>粘贴的 %Ln 张图片仍在网上。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save in the Note</source>
        <translation>保存到笔记</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) could not be fetched, and stayed on the web.</source>
        <translation>
            <numerusform>有 %Ln 张图片无法获取，仍在网上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving %Ln picture(s)…</source>
        <translation>
            <numerusform>正在保存 %Ln 张图片…</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>satchel::WindowContext</name>
    <message>
        <source>New note</source>
        <translation>新笔记</translation>
    </message>
</context>
</TS>
