#pragma once

#include "app/library/attachments.h"
#include "sync/support/background.h"
#include "ui/attach/incoming_files.h"
#include "ui/context/window_context.h"
#include "ui/widgets/owned.h"

#include <QTextCursor>

namespace satchel {

// Attaches files that are chosen, pasted or dropped, and links to them where the caret was.
class FileAttacher : public QObject {
    Q_OBJECT

public:
    explicit FileAttacher(WindowContext& context);

private:
    struct Arrival;

    void begin(const std::vector<IncomingFile>& files);
    void copyNext(const std::shared_ptr<Arrival>& arrival);
    void link(Arrival& arrival, const Attachment& attachment);

    WindowContext& context_;
    // Rises when another note is opened, which makes a cursor meaningless.
    int visit_ = 0;
    Background background_;
    // Last, so that it cancels the work before the background is waited for.
    Owned<ProgressBanner> progress_;
};

} // namespace satchel
