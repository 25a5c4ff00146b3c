#include "ui/attach/file_attacher.h"

#include "app/markdown/plain_lines.h"
#include "app/service/attachment_operations.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

#include <QFileDialog>

namespace satchel {

struct FileAttacher::Arrival {
    std::vector<IncomingFile> files;
    DocumentId note;
    int visit = 0;
    QTextCursor place;
    std::shared_ptr<Progress> progress;
    size_t linked = 0;
};

FileAttacher::FileAttacher(WindowContext& context)
    : QObject(&context), context_(context), progress_(context.addProgressBanner(u"attaching"_s)) {
    QAction* attach = context.commands().add(
        {u"attach"_s, tr("&Attach Files…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K}}, this, [this] {
            QFileDialog* dialog = makeFileDialog(&context_.window(), tr("Attach Files"));
            dialog->setFileMode(QFileDialog::ExistingFiles);
            connect(dialog, &QDialog::accepted, this,
                    [this, dialog] { begin(incomingFiles(dialog->selectedFiles())); });
            dialog->open();
        });
    QToolButton* button = makeIconButton(Icon::Paperclip, tr("Attach files"), u"attachButton"_s);
    context.editor().addStatus(button);
    connect(button, &QToolButton::clicked, attach, &QAction::trigger);
    connect(&context.editor(), &EditorPane::noteClosing, this, [this] { ++visit_; });
    context.editor().body().setPasteHandler([this](const QMimeData& data) {
        const auto files = incomingFiles(data, maxNoteBytes - context_.note().text().body.size() - 1);
        if (!files.empty()) {
            begin(files);
        }
        return !files.empty();
    });
}

void FileAttacher::begin(const std::vector<IncomingFile>& files) {
    if (context_.note().isUntouchedBlank()) {
        // So that it exists if the user leaves it before the files are in.
        context_.note().markUnsaved();
    }
    QTextCursor place = context_.editor().body().textCursor();
    place.setPosition(place.selectionEnd());
    place.setKeepPositionOnInsert(true);
    const auto arrival = std::make_shared<Arrival>(
        Arrival{files, context_.note().id(), visit_, place, progress_->begin(tr("Attaching… %1%"))});
    background_.run([files] { return checkAttachable(files); },
                    context_.unlessFailed([this, arrival](qint64 bytes) {
                        arrival->progress->total = bytes;
                        copyNext(arrival);
                    }));
}

void FileAttacher::copyNext(const std::shared_ptr<Arrival>& arrival) {
    if (arrival->linked == arrival->files.size()) {
        return;
    }
    const IncomingFile& file = arrival->files[arrival->linked];
    const auto draft = std::make_shared<AttachmentDraft>(context_.workspace().profile().database());
    const auto copy = [file, draft, progress = arrival->progress] {
        return copyIn(file, *draft, [&](qint64 bytes) {
            progress->done += bytes;
            return !progress->isCancelled;
        });
    };
    const auto add = op::addAttachment(file.name, draft);
    background_.run(copy, context_.unlessFailed([this, arrival, add](bool isCopied) {
        if (isCopied) {
            context_.library().run(add, this, context_.unlessFailed([this, arrival](const Attachment& added) {
                link(*arrival, added);
                ++arrival->linked;
                copyNext(arrival);
            }));
        }
    }));
}

void FileAttacher::link(Arrival& arrival, const Attachment& attachment) {
    if (arrival.note != context_.note().id()) {
        context_.change(op::appendAttachment(arrival.note, attachment));
        return;
    }
    NoteEditor& body = context_.editor().body();
    QTextCursor place = arrival.visit == visit_ ? arrival.place : body.textCursor();
    place.clearSelection();
    place.setKeepPositionOnInsert(false);
    if (body.elementOf(place.block(), markdown::Kind::Table)) {
        place.insertText(attachment.link());
    } else {
        // A line that holds only a list's or a quote's marker takes the link itself.
        const QString before = place.block().text().first(place.positionInBlock());
        const bool followsWords = !plainLines(before).isEmpty() || !attachmentsIn(before).empty();
        place.insertText((followsWords ? u"\n"_s : QString()) + attachment.link() + u'\n');
    }
    arrival.place = place;
    arrival.place.setKeepPositionOnInsert(true);
    arrival.visit = visit_;
    body.ensureCursorVisible();
}

} // namespace satchel
