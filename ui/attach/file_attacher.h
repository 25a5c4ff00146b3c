#pragma once

#include "app/library/attachments.h"
#include "sync/support/background.h"
#include "ui/attach/incoming_files.h"
#include "ui/context/window_context.h"
#include "ui/widgets/owned.h"

namespace satchel {

// Attaches files that are chosen, pasted or dropped, and links to them where the caret was.
class FileAttacher : public QObject {
    Q_OBJECT

public:
    using Stored = std::function<void(const std::optional<Attachment>&)>;

    explicit FileAttacher(PaneContext& context);

    // Adds it to the library for that note, and links to it nowhere. `done` gets none if that is cancelled,
    // or fails, which is reported.
    void store(const IncomingFile& file, const DocumentId& note, const Stored& done,
               const std::shared_ptr<Progress>& progress = std::make_shared<Progress>());

private:
    struct Arrival;

    void begin(const std::vector<IncomingFile>& files);
    void copyNext(const std::shared_ptr<Arrival>& arrival);
    void copy(const IncomingFile& file, const std::optional<Seal>& seal, const Stored& done,
              const std::shared_ptr<Progress>& progress);
    void link(Arrival& arrival, const Attachment& attachment);

    PaneContext& context_;
    Background background_;
    // Last, so that it cancels the work before the background is waited for.
    Owned<ProgressBanner> progress_;
};

} // namespace satchel
