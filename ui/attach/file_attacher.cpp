#include "ui/attach/file_attacher.h"

#include "app/markdown/plain_lines.h"
#include "app/markdown/scanning.h"
#include "app/service/attachment_operations.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

#include <QFileDialog>

namespace satchel {

struct FileAttacher::Arrival {
    std::vector<IncomingFile> files;
    DocumentId note;
    std::shared_ptr<const std::optional<Span>> place;
    std::shared_ptr<Progress> progress;
    size_t linked = 0;
};

FileAttacher::FileAttacher(PaneContext& context)
    : QObject(&context), context_(context), progress_(context.addProgressBanner(u"attaching"_s)) {
    QAction* attach = context.commands().add(
        {u"attach"_s, tr("&Attach Files…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K}, Context::ReadableNote}, this,
        [this] {
            QFileDialog* dialog = makeFileDialog(&context_.window(), tr("Attach Files"));
            dialog->setFileMode(QFileDialog::ExistingFiles);
            connect(dialog, &QDialog::accepted, this,
                    [this, dialog] { begin(incomingFiles(dialog->selectedFiles())); });
            dialog->open();
        });
    QToolButton* button = makeIconButton(Icon::Paperclip, tr("Attach files"), u"attachButton"_s);
    context.editor().addStatus(button);
    connect(button, &QToolButton::clicked, attach, &QAction::trigger);
    connect(attach, &QAction::enabledChanged, button, &QWidget::setVisible);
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
    NoteEditor& body = context_.editor().body();
    const auto place = body.track({body.selection().end, body.selection().end});
    const auto arrival = std::make_shared<Arrival>(
        Arrival{files, context_.note().id(), place, progress_->begin(tr("Attaching… %1%"))});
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
    const auto proceed = [this, arrival](const std::optional<Attachment>& added) {
        if (added) {
            link(*arrival, *added);
            ++arrival->linked;
            copyNext(arrival);
        }
    };
    store(arrival->files[arrival->linked], arrival->note, proceed, arrival->progress);
}

void FileAttacher::store(const IncomingFile& file, const DocumentId& note, const Stored& done,
                         const std::shared_ptr<Progress>& progress) {
    const Filing ifNew = note == context_.note().id() ? context_.note().state().filing : Filing();
    context_.library().run(op::sealForAttachments(note, ifNew), this,
                           [=, this](const Result<std::optional<Seal>>& seal) {
                               if (seal) {
                                   copy(file, *seal, done, progress);
                               } else {
                                   context_.report(seal.error());
                                   done(std::nullopt);
                               }
                           });
}

void FileAttacher::copy(const IncomingFile& file, const std::optional<Seal>& seal, const Stored& done,
                        const std::shared_ptr<Progress>& progress) {
    const auto draft = std::make_shared<AttachmentDraft>(context_.workspace().profile().database(), seal);
    const auto fill = [file, draft, progress] {
        return copyIn(file, *draft, [&](qint64 bytes) {
            progress->done += bytes;
            return !progress->isCancelled;
        });
    };
    const auto finish = [this, done](const Result<Attachment>& added) {
        if (!added) {
            context_.report(added.error());
        }
        done(added ? std::optional(*added) : std::nullopt);
    };
    background_.run(
        fill, [this, done, finish, add = op::addAttachment(file.name, draft)](const Result<bool>& isCopied) {
            if (!isCopied) {
                finish(isCopied.error());
            } else if (*isCopied) {
                context_.library().run(add, this, finish);
            } else {
                done(std::nullopt);
            }
        });
}

void FileAttacher::link(Arrival& arrival, const Attachment& attachment) {
    if (arrival.note != context_.note().id() || context_.note().isSealed()) {
        context_.change(op::appendAttachment(arrival.note, attachment));
        return;
    }
    NoteEditor& body = context_.editor().body();
    const qsizetype at = *arrival.place ? (*arrival.place)->end : body.selection().end;
    QString text = attachment.link();
    if (!Draft{body.text(), body.page().treeAround(at), {at, at}}.enclosing(markdown::Kind::Table)) {
        // A line that holds only a list's or a quote's marker takes the link itself.
        const QString before = slice(body.text(), {markdown::lineStart(body.text(), at), at}).toString();
        const bool followsWords = !plainLines(before).isEmpty() || !attachmentsIn(before).empty();
        text = (followsWords ? u"\n"_s : QString()) + text + u'\n';
    }
    const Span after{at + text.size(), at + text.size()};
    if (body.selection() == Span{at, at}) {
        body.apply({{{at, at}, text}, after});
    } else {
        body.replace({{at, at}, text});
    }
    arrival.place =
        body.track({std::min(after.end, body.text().size()), std::min(after.end, body.text().size())});
}

} // namespace satchel
