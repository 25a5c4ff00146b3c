#include "ui/attach/attachment_actions.h"

#include "app/library/attachment_files.h"
#include "app/library/file_names.h"
#include "ui/attach/attachment_tiles.h"
#include "ui/editor/editor_pane.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>

namespace satchel {
namespace {

// Anything else may be a program, a script or a page that runs one.
bool opensUnasked(const Attachment& attachment) {
    static const QStringList suffixes =
        u"pdf txt md csv rtf docx xlsx pptx odt ods odp epub heic tif tiff mp3 m4a ogg opus wav flac mp4 mov mkv webm"_s
            .split(u' ');
    return attachment.isNamedAsPicture() ||
           suffixes.contains(QFileInfo(attachment.name).suffix(), Qt::CaseInsensitive);
}

} // namespace

AttachmentActions::AttachmentActions(Workspace& workspace, EditorPane& editor, Pictures& pictures)
    : LibraryActions(workspace, editor), tiles_(new AttachmentTiles(workspace, editor.body(), pictures)),
      open_(makeAction(this, tr("&Open Attachment"), u"openAttachment"_s)),
      save_(makeAction(this, tr("&Save Attachment As…"), u"saveAttachment"_s)) {
    const auto followCaret = [this] {
        open_->setEnabled(attachmentAtCaret().has_value());
        save_->setEnabled(open_->isEnabled());
    };
    followCaret();
    NoteEditor* body = &editor.body();
    connect(body, &NoteEditor::cursorPositionChanged, this, followCaret);
    connect(body, &NoteEditor::textChanged, this, followCaret);
    connect(open_, &QAction::triggered, this, [this] { open(*attachmentAtCaret()); });
    connect(save_, &QAction::triggered, this, [this] { save(*attachmentAtCaret()); });
    connect(tiles_, &AttachmentTiles::activated, this, &AttachmentActions::open);
    connect(tiles_, &AttachmentTiles::failed, this, &AttachmentActions::report);
    connect(body, &NoteEditor::menuOpening, this, [this](QMenu* menu, const QTextCursor& at, QPoint point) {
        if (const auto tile = tiles_->tileAt(point)) {
            menu->clear();
            extendMenu(menu, tile->id);
        } else if (const auto ids = attachmentsIn(at.block().text()); ids.size() == 1) {
            extendMenu(menu, ids.front());
        }
    });
}

std::optional<DocumentId> AttachmentActions::attachmentAtCaret() const {
    const QTextCursor caret = editor_.body().textCursor();
    const QString line = caret.block().text();
    // The link that the caret is in, or else the next, or else the last.
    const auto ahead =
        attachmentsIn(QStringView(line).sliced(line.first(caret.positionInBlock()).lastIndexOf(u')') + 1));
    const auto all = attachmentsIn(line);
    return all.empty() ? std::nullopt : std::optional(ahead.empty() ? all.back() : ahead.front());
}

void AttachmentActions::extendMenu(QMenu* menu, const DocumentId& id) {
    menu->addSeparator();
    menu->addAction(open_->text(), this, [this, id] { open(id); });
    menu->addAction(save_->text(), this, [this, id] { save(id); });
}

void AttachmentActions::withAttachment(const DocumentId& id,
                                       const std::function<void(const Attachment&)>& use) {
    const auto find = [id](StoreTransaction& store) {
        const ShownAttachment shown = lookUpAttachments(store, {id})[id];
        if (shown.record) {
            Attachments(store).fetchIfMissing(*shown.record);
        }
        return shown;
    };
    workspace_.library().write(find, this, unlessFailed([this, use](const ShownAttachment& shown) {
                                   shown.path.isEmpty() ? report(attachmentNotHere()) : use(*shown.record);
                               }));
}

void AttachmentActions::open(const DocumentId& id) {
    withAttachment(id, [this](const Attachment& attachment) {
        if (opensUnasked(attachment)) {
            openCopy(attachment);
            return;
        }
        confirm(editor_.window(), tr("Open “%1”?").arg(portableFileName(attachment.name)),
                tr("A file of this kind can be a program. Open it only if you trust where it came from."),
                tr("Open"), [this, attachment] { openCopy(attachment); });
    });
}

void AttachmentActions::openCopy(const Attachment& attachment) {
    const auto copy = [this, attachment,
                       files = BlobFiles(workspace_.profile().database())]() -> Result<QString> {
        const QTemporaryDir& folder = copies_.emplace_back();
        if (!folder.isValid()) {
            return cannotWrite(QDir::tempPath(), folder.errorString());
        }
        const QString path = folder.filePath(portableFileName(attachment.name));
        if (const Status copied = copyOut(files, attachment.blob, path); !copied) {
            return copied.error();
        }
        // So that the other program says that changes to it will not be kept.
        return QFile::setPermissions(path, QFile::ReadOwner) ? Result<QString>(path)
                                                             : cannotWrite(path, qt_error_string());
    };
    background_.run(copy, [this, attachment](const Result<QString>& path) {
        if (!path) {
            reportCopyFailure(attachment, path.error());
        } else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(*path))) {
            report({Cause::NotFound, tr("No program could open that file.")});
        }
    });
}

void AttachmentActions::save(const DocumentId& id) {
    withAttachment(id, [this](const Attachment& attachment) {
        askWhereToSave(editor_.window(), tr("Save Attachment"), attachment.name,
                       [this, attachment](const QString& path) {
                           background_.run(
                               [=, files = BlobFiles(workspace_.profile().database())] {
                                   return copyOut(files, attachment.blob, path);
                               },
                               [=, this](const Status& saved) {
                                   saved ? emit noticed(savedNotice(path))
                                         : reportCopyFailure(attachment, saved.error());
                               });
                       });
    });
}

void AttachmentActions::reportCopyFailure(const Attachment& attachment, const Error& error) {
    report(error);
    change([attachment](StoreTransaction& store) { Attachments(store).fetchIfMissing(attachment); },
           [this](Done /*asked*/) { tiles_->forget(); });
}

} // namespace satchel
