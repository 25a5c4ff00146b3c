#pragma once

#include "app/library/attachments.h"
#include "sync/support/background.h"
#include "ui/context/window_context.h"

#include <QTemporaryDir>

#include <list>

class QMenu;

namespace satchel {

// Opens and saves the attachments that a note has.
class AttachmentCommands : public QObject {
    Q_OBJECT

public:
    explicit AttachmentCommands(PaneContext& context);

    void open(const DocumentId& id);

private:
    void extendMenu(QMenu* menu, const DocumentId& id);
    std::optional<DocumentId> attachmentAtCaret() const;
    void save(const DocumentId& id);
    void withAttachment(const DocumentId& id, const std::function<void(const Attachment&)>& use);
    void useIfArrived();
    void openCopy(const Attachment& attachment);
    void reportCopyFailure(const Attachment& attachment, const Error& error);

    struct Awaited {
        Attachment attachment;
        std::function<void(const Attachment&)> use;
    };

    PaneContext& context_;
    // The one that was asked for last. Nobody waits for it once another note is shown.
    std::optional<Awaited> awaited_;
    QAction* open_;
    QAction* save_;
    // The copies that other programs were given. They go when Satchel ends. Used in the background alone.
    std::list<QTemporaryDir> copies_;
    // These go already when the locked notes are shut.
    std::list<QTemporaryDir> lockedCopies_;
    Background background_;
};

} // namespace satchel
