#pragma once

#include "app/library/library.h"
#include "app/library/shelves.h"
#include "app/workspace/workspace.h"
#include "ui/widgets/banner.h"

#include <QAction>

namespace satchel {

class EditorPane;

// What every group of commands on the library needs: all that was typed saved first, and failures reported.
class LibraryActions : public QObject {
    Q_OBJECT

signals:
    void noticed(const satchel::Notice& notice);

protected:
    using Move = std::function<void(Placement&)>;
    using Placed = std::function<void(const std::vector<Moved>& moves)>;

    LibraryActions(Workspace& workspace, EditorPane& editor);

    void afterSaving(const std::function<void()>& proceed);
    void report(const Error& error) { emit noticed(failureNotice(error)); }

    // A handler that reports a failure, and passes any other result on.
    template <class Then>
    auto unlessFailed(const Then& done) {
        return [this, done](const auto& result) { result ? done(*result) : report(result.error()); };
    }

    template <class Work, class Then>
    void change(const Work& work, const Then& done) {
        afterSaving([=, this] { workspace_.library().write(work, this, unlessFailed(done)); });
    }

    // A hundred notes at a time, so that no save waits long. If that fails or is cancelled, what was done can
    // be undone.
    void placeEach(const std::vector<DocumentId>& notes, const Move& move, const Placed& done = {});
    void putBack(const std::vector<Moved>& moves);
    void offerUndo(const QString& text, const std::vector<Moved>& moves);

    Workspace& workspace_;
    EditorPane& editor_;

private:
    struct Placing;
    void continuePlacing(const std::shared_ptr<Placing>& placing);
};

} // namespace satchel
