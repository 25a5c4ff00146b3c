#include "ui/attach/attach_actions.h"

#include "ui/editor/editor_pane.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/progress_banner.h"

#include <QFileDialog>

namespace satchel {

struct AttachActions::Arrival {
    std::vector<IncomingFile> files;
    DocumentId note;
    int visit = 0;
    QTextCursor place;
    std::shared_ptr<Progress> progress;
    std::vector<Attachment> attached;
};

AttachActions::AttachActions(Workspace& workspace, EditorPane& editor)
    : LibraryActions(workspace, editor),
      attach_(makeAction(this, tr("&Attach Files…"), u"attach"_s, {Qt::CTRL | Qt::SHIFT | Qt::Key_K})),
      progress_(new ProgressBanner(u"attaching"_s)) {
    editor.addFooter(progress_);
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

AttachActions::~AttachActions() {
    // Before the background is waited for.
    delete progress_;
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
    if (arrival->attached.size() == arrival->files.size()) {
        link(*arrival);
        return;
    }
    const IncomingFile& file = arrival->files[arrival->attached.size()];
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
                                                           arrival->attached.push_back(added);
                                                           copyNext(arrival);
                                                       }));
                        }
                    }));
}

void AttachActions::link(const Arrival& arrival) {
    if (arrival.note != editor_.session()->id()) {
        change([note = arrival.note, attached = arrival.attached](
                   StoreTransaction& store) { Attachments(store).appendTo(note, attached); },
               [](Done /*linked*/) {});
        return;
    }
    NoteEditor& body = editor_.body();
    QTextCursor place = arrival.visit == visit_ ? arrival.place : body.textCursor();
    place.clearSelection();
    place.setKeepPositionOnInsert(false);
    // A line that holds only a list's or a quote's marker takes the link itself.
    const bool followsWords = std::ranges::any_of(place.block().text().first(place.positionInBlock()),
                                                  [](QChar letter) { return letter.isLetter(); });
    QString links = followsWords ? u"\n"_s : QString();
    for (const Attachment& attachment : arrival.attached) {
        links += attachment.link() + u'\n';
    }
    place.insertText(links);
    body.ensureCursorVisible();
}

} // namespace satchel
