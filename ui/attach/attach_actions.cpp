#include "ui/attach/attach_actions.h"

#include "sync/merge/markdown_lines.h"
#include "ui/editor/editor_pane.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace satchel {

struct AttachActions::Arrival {
    std::vector<IncomingFile> files;
    DocumentId note;
    int visit = 0;
    QTextCursor place;
    std::shared_ptr<Progress> progress;
    size_t linked = 0;
};

AttachActions::AttachActions(Workspace& workspace, EditorPane& editor)
    : LibraryActions(workspace, editor),
      attach_(makeAction(this, tr("&Attach Files…"), u"attach"_s, {Qt::CTRL | Qt::SHIFT | Qt::Key_K})),
      progress_(new ProgressBanner(u"attaching"_s)) {
    editor.addFooter(progress_.get());
    QToolButton* button = makeIconButton(Icon::Paperclip, tr("Attach files"), u"attachButton"_s);
    editor.addStatus(button);
    connect(button, &QToolButton::clicked, attach_, &QAction::trigger);
    connect(attach_, &QAction::triggered, this, [this] {
        QFileDialog* dialog = makeFileDialog(editor_.window(), tr("Attach Files"));
        dialog->setFileMode(QFileDialog::ExistingFiles);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { begin(incomingFiles(dialog->selectedFiles())); });
        dialog->open();
    });
    connect(&editor, &EditorPane::noteClosing, this, [this] { ++visit_; });

    editor.body().setPasteHandler([this](const QMimeData& data) {
        const auto files = incomingFiles(data, maxNoteBytes - editor_.body().document()->characterCount());
        if (!files.empty()) {
            begin(files);
        }
        return !files.empty();
    });
}

void AttachActions::begin(const std::vector<IncomingFile>& files) {
    if (editor_.session()->isUntouchedBlank()) {
        // So that it exists if the user leaves it before the files are in.
        editor_.session()->edited();
    }
    QTextCursor place = editor_.body().textCursor();
    place.setPosition(place.selectionEnd());
    place.setKeepPositionOnInsert(true);
    const auto arrival = std::make_shared<Arrival>(
        Arrival{files, editor_.session()->id(), visit_, place, progress_->begin(tr("Attaching… %1%"))});
    background_.run([files] { return checkAttachable(files); }, unlessFailed([this, arrival](qint64 bytes) {
                        arrival->progress->total = bytes;
                        copyNext(arrival);
                    }));
}

void AttachActions::copyNext(const std::shared_ptr<Arrival>& arrival) {
    if (arrival->linked == arrival->files.size()) {
        return;
    }
    const IncomingFile& file = arrival->files[arrival->linked];
    const auto draft = std::make_shared<BlobDraft>(BlobFiles(workspace_.profile().database()));
    const auto copy = [file, draft, progress = arrival->progress] {
        return copyIn(file, *draft, [&](qint64 bytes) {
            progress->done += bytes;
            return !progress->isCancelled;
        });
    };
    const auto add = [name = file.name, draft](StoreTransaction& store) {
        return Attachments(store).add(name, *draft);
    };
    background_.run(copy, unlessFailed([this, arrival, add](bool isCopied) {
                        if (isCopied) {
                            workspace_.library().write(add, this,
                                                       unlessFailed([this, arrival](const Attachment& added) {
                                                           link(*arrival, added);
                                                           ++arrival->linked;
                                                           copyNext(arrival);
                                                       }));
                        }
                    }));
}

void AttachActions::link(Arrival& arrival, const Attachment& attachment) {
    if (arrival.note != editor_.session()->id()) {
        change([note = arrival.note,
                attachment](StoreTransaction& store) { Attachments(store).appendTo(note, attachment); },
               [](Done /*linked*/) {});
        return;
    }
    // A line that holds only a list's or a quote's marker takes the link itself.
    static const QRegularExpression onlyMarkers(uR"(\A(?:[\s>]|[-*+] |\d+[.)] |\[[ xX]\] )*\z)"_s);
    NoteEditor& body = editor_.body();
    QTextCursor place = arrival.visit == visit_ ? arrival.place : body.textCursor();
    place.clearSelection();
    place.setKeepPositionOnInsert(false);
    const QString line = place.block().text();
    if (isTableRow(line)) {
        place.insertText(attachment.link());
    } else {
        const bool followsWords = !line.first(place.positionInBlock()).contains(onlyMarkers);
        place.insertText((followsWords ? u"\n"_s : QString()) + attachment.link() + u'\n');
    }
    arrival.place = place;
    arrival.place.setKeepPositionOnInsert(true);
    arrival.visit = visit_;
    body.ensureCursorVisible();
}

} // namespace satchel
