#include "ui/context/window_context.h"

#include "ui/widgets/parts.h"

namespace satchel {

WindowContext::WindowContext(Workspace& workspace, QWidget& window, Commands& commands, EditorPane& editor)
    : workspace_(workspace), window_(window), commands_(commands), editor_(editor),
      notices_(new Banner(u"notice"_s)), undo_(new LibraryUndo(commands, editor, *notices_, this)) {}

QString WindowContext::shortName(const QString& name) const {
    return name.trimmed().isEmpty() ? tr("New note") : excerpt(name, window_.fontMetrics(), 32);
}

void WindowContext::trySaving(const std::function<void(const Status&)>& done) {
    workspace_.notes().saveAll(this, [this, done](const Status& /*another note's failure is no obstacle*/) {
        const auto& error = note().saveError();
        done(error ? Status(*error) : Done{});
    });
}

void WindowContext::afterSaving(const std::function<void()>& proceed) {
    trySaving(unlessFailed([proceed](Done /*saved*/) { proceed(); }));
}

void WindowContext::tryChange(const Change<>& operation, const std::function<void(const Status&)>& done) {
    trySaving([=, this](const Status& saved) {
        if (saved) {
            library().run(operation, this, done);
        } else {
            done(saved);
        }
    });
}

ProgressBanner* WindowContext::addProgressBanner(const QString& objectName) {
    auto* banner = new ProgressBanner(objectName);
    editor_.addFooter(banner);
    awaitOnClosing(*banner);
    return banner;
}

const ProgressBanner* WindowContext::runningWork() const {
    const auto found = std::ranges::find_if(
        awaited_, [](const ProgressBanner* work) { return work != nullptr && work->isRunning(); });
    return found == awaited_.end() ? nullptr : found->data();
}

} // namespace satchel
