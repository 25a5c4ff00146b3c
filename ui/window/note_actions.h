#pragma once

#include "app/workspace/workspace.h"
#include "ui/widgets/banner.h"

#include <QAction>

namespace satchel {

struct ConflictView;
class EditorPane;
class NoteListPane;

// What the user can do to notes, and the banners that tell how the open one stands.
class NoteActions : public QObject {
    Q_OBJECT

public:
    NoteActions(Workspace& workspace, NoteListPane& list, EditorPane& editor);

    QAction* newNote() const { return newNote_; }
    QAction* trash() const { return trash_; }
    QAction* restore() const { return restore_; }
    QAction* restoreAll() const { return restoreAll_; }
    QAction* emptyTrash() const { return emptyTrash_; }
    QAction* resolve() const { return resolve_; }

    void open(const DocumentId& id);
    // Opens this note, or else the newest, unless the user has started typing by then.
    void resume(const std::optional<DocumentId>& id);

signals:
    void noticed(const satchel::Notice& notice);
    void noteCreated();

private:
    void showBlank();
    void create();
    void moveToTrash();
    void takeFromTrash(const DocumentId& id);
    void removeTrashForGood();
    void showConflict();
    void askAbout(const ConflictView& conflict);
    void followNote();
    void followSaving();
    std::optional<Notice> noticeFor(const NoteState& state);
    // A handler that reports a failure, and passes any other result on.
    template <class Then>
    auto unlessFailed(const Then& done);
    void afterSaving(const std::function<void()>& proceed);
    // Changes the library once all that was typed is on disk.
    template <class Work, class Then>
    void change(const Work& work, const Then& done);

    Workspace& workspace_;
    NoteListPane& list_;
    EditorPane& editor_;
    QAction* newNote_;
    QAction* trash_;
    QAction* restore_;
    QAction* restoreAll_;
    QAction* emptyTrash_;
    QAction* resolve_;
    Banner* noteBanner_;
    Banner* saveBanner_;
    // Only the latest request to open a note is honoured.
    int openRequest_ = 0;
};

} // namespace satchel
