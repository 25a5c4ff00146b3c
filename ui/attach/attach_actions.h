#pragma once

#include "app/library/attachments.h"
#include "sync/support/background.h"
#include "ui/attach/incoming_files.h"
#include "ui/widgets/owned.h"
#include "ui/widgets/progress_banner.h"
#include "ui/window/library_actions.h"

#include <QTextCursor>

namespace satchel {

// Attaches files that are chosen, pasted or dropped, and links to them where the caret was.
class AttachActions : public LibraryActions {
    Q_OBJECT

public:
    AttachActions(Workspace& workspace, EditorPane& editor);

    QAction* attach() const { return attach_; }

private:
    struct Arrival;

    void begin(const std::vector<IncomingFile>& files);
    void copyNext(const std::shared_ptr<Arrival>& arrival);
    void link(Arrival& arrival, const Attachment& attachment);

    QAction* attach_;
    // Rises when another note is opened, which makes a cursor meaningless.
    int visit_ = 0;
    Background background_;
    // Last, so that it cancels the work before the background is waited for.
    Owned<ProgressBanner> progress_;
};

} // namespace satchel
