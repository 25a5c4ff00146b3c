#pragma once

#include "app/library/attachments.h"
#include "sync/support/background.h"
#include "ui/context/window_context.h"

#include <QTemporaryDir>

#include <list>

class QMenu;

namespace satchel {

class AttachmentTiles;
class Pictures;

// Shows, opens and saves the attachments that a note has.
class AttachmentCommands : public QObject {
    Q_OBJECT

public:
    AttachmentCommands(WindowContext& context, Pictures& pictures);

    void open(const DocumentId& id);
    void extendMenu(QMenu* menu, const DocumentId& id);

private:
    std::optional<DocumentId> attachmentAtCaret() const;
    void save(const DocumentId& id);
    void withAttachment(const DocumentId& id, const std::function<void(const Attachment&)>& use);
    void openCopy(const Attachment& attachment);
    void reportCopyFailure(const Attachment& attachment, const Error& error);

    WindowContext& context_;
    AttachmentTiles* tiles_;
    QAction* open_;
    QAction* save_;
    // The copies that other programs were given. They go when Satchel ends. Used in the background alone.
    std::list<QTemporaryDir> copies_;
    Background background_;
};

} // namespace satchel
