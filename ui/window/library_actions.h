#pragma once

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

    Workspace& workspace_;
    EditorPane& editor_;
};

} // namespace satchel
