#include "ui/attach/attachment_commands.h"

#include "app/library/attachment_files.h"
#include "app/service/attachment_operations.h"
#include "app/text/file_names.h"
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
        u"png jpg jpeg gif webp bmp pdf txt md csv rtf docx xlsx pptx odt ods odp epub heic tif tiff mp3 m4a ogg opus wav flac mp4 mov mkv webm"_s
            .split(u' ');
    return suffixes.contains(QFileInfo(attachment.name).suffix(), Qt::CaseInsensitive);
}

} // namespace

AttachmentCommands::AttachmentCommands(PaneContext& context) : QObject(&context), context_(context) {
    Commands& commands = context.commands();
    open_ = commands.add({u"openAttachment"_s, tr("&Open Attachment"), {}, Context::Attachment}, this,
                         [this] { open(*attachmentAtCaret()); });
    save_ = commands.add({u"saveAttachment"_s, tr("&Save Attachment As…"), {}, Context::Attachment}, this,
                         [this] { save(*attachmentAtCaret()); });
    const auto followCaret = [this] {
        context_.commands().setActive(Context::Attachment, attachmentAtCaret().has_value());
    };
    followCaret();
    connect(&context.workspace().sync(), &SyncService::storeChanged, this, &AttachmentCommands::useIfArrived);
    connect(&context, &WindowContext::noteShown, this, [this] { awaited_.reset(); });
    connect(&context.library(), &LibraryService::lockKeysChanged, this, [this] {
        awaited_.reset();
        background_.run([this] { return std::exchange(lockedCopies_, {}).size(); },
                        [](size_t /*removed*/) {});
    });
    const NoteEditor* body = &context.editor().body();
    connect(body, &NoteEditor::selectionChanged, this, followCaret);
    connect(&context.editor().controls(), &PageControls::attachmentActivated, this,
            &AttachmentCommands::open);
    connect(body, &NoteEditor::menuOpening, this, [this](QMenu* menu, qsizetype /*position*/, QPoint point) {
        const auto figures = context_.editor().controls().visibleFigures();
        const auto pointed =
            std::ranges::find_if(figures, [point](const auto& each) { return each.first.contains(point); });
        if (const auto id = pointed != figures.end() ? pointed->second.attachment : attachmentAtCaret()) {
            extendMenu(menu, *id);
        }
    });
}

std::optional<DocumentId> AttachmentCommands::attachmentAtCaret() const {
    NoteEditor& body = context_.editor().body();
    const Lines& lines = body.page().lines();
    const Span span = lines.spanOf(lines.indexAt(body.caret()), body.text());
    const QStringView line = slice(body.text(), span);
    // The link that the caret is in, or else the next, or else the last.
    const auto ahead =
        attachmentsIn(line.sliced(line.first(body.caret() - span.begin).lastIndexOf(u')') + 1));
    const auto all = attachmentsIn(line);
    return all.empty() ? std::nullopt : std::optional(ahead.empty() ? all.back() : ahead.front());
}

void AttachmentCommands::extendMenu(QMenu* menu, const DocumentId& id) {
    menu->addSeparator();
    menu->addAction(open_->text(), this, [this, id] { open(id); });
    menu->addAction(save_->text(), this, [this, id] { save(id); });
}

void AttachmentCommands::withAttachment(const DocumentId& id,
                                        const std::function<void(const Attachment&)>& use) {
    context_.library().run(
        op::fetchAttachment(id), this, context_.unlessFailed([this, use](const op::FoundAttachment& found) {
            if (found.record && !found.record->isOpen()) {
                context_.report(noteIsLocked());
            } else if (!found.path.isEmpty()) {
                use(*found.record);
            } else if (found.record &&
                       context_.workspace().sync().status().fetching == Fetching::WhenWanted) {
                awaited_ = {*found.record, use};
                context_.notify({.icon = Icon::Waiting,
                                 .text = tr("Fetching “%1”…").arg(context_.shortName(found.record->name)),
                                 .dismissible = true});
                context_.workspace().sync().request(Trigger::SyncNow);
            } else {
                context_.report(attachmentNotHere());
            }
        }));
}

void AttachmentCommands::useIfArrived() {
    if (!awaited_) {
        return;
    }
    context_.read(op::findAttachments({awaited_->attachment.id}), [this](const op::FoundAttachments& found) {
        const auto& [id, attachment] = *found.begin();
        if (awaited_ && awaited_->attachment.id == id && !attachment.path.isEmpty()) {
            context_.notices().setNotice(std::nullopt);
            const Awaited arrived = *std::exchange(awaited_, std::nullopt);
            arrived.use(arrived.attachment);
        }
    });
}

void AttachmentCommands::open(const DocumentId& id) {
    withAttachment(id, [this](const Attachment& attachment) {
        if (opensUnasked(attachment)) {
            openCopy(attachment);
            return;
        }
        confirm(&context_.window(), tr("Open “%1”?").arg(portableFileName(attachment.name)),
                tr("A file of this kind can be a program. Open it only if you trust where it came from."),
                tr("Open"), [this, attachment] { openCopy(attachment); });
    });
}

void AttachmentCommands::openCopy(const Attachment& attachment) {
    const auto copy = [this, attachment,
                       database = context_.workspace().profile().database()]() -> Result<QString> {
        const QTemporaryDir& folder = (attachment.isLocked ? lockedCopies_ : copies_).emplace_back();
        if (!folder.isValid()) {
            return cannotWrite(QDir::tempPath(), folder.errorString());
        }
        const QString path = folder.filePath(portableFileName(attachment.name));
        if (const Status copied = copyOut(database, attachment, path); !copied) {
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
            context_.report({Cause::NotFound, tr("No program could open that file.")});
        }
    });
}

void AttachmentCommands::save(const DocumentId& id) {
    withAttachment(id, [this](const Attachment& attachment) {
        askWhereToSave(&context_.window(), tr("Save Attachment"), attachment.name,
                       [this, attachment](const QString& path) {
                           background_.run(
                               [=, database = context_.workspace().profile().database()] {
                                   return copyOut(database, attachment, path);
                               },
                               [=, this](const Status& saved) {
                                   if (saved) {
                                       context_.notify(savedNotice(path));
                                   } else {
                                       reportCopyFailure(attachment, saved.error());
                                   }
                               });
                       });
    });
}

void AttachmentCommands::reportCopyFailure(const Attachment& attachment, const Error& error) {
    context_.report(error);
    context_.change(op::fetchAttachment(attachment.id), [this](const op::FoundAttachment& /*found*/) {
        context_.editor().resources().lookAgainAtAttachments();
    });
}

} // namespace satchel
