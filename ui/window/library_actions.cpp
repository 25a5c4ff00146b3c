#include "ui/window/library_actions.h"

#include "ui/editor/editor_pane.h"

namespace satchel {

LibraryActions::LibraryActions(Workspace& workspace, EditorPane& editor)
    : QObject(&editor), workspace_(workspace), editor_(editor) {}

void LibraryActions::afterSaving(const std::function<void()>& proceed) {
    workspace_.notes().saveAll(this,
                               [this, proceed](const Status& /*another note's failure is no obstacle*/) {
                                   const auto& error = editor_.session()->saveError();
                                   error ? report(*error) : proceed();
                               });
}

} // namespace satchel
