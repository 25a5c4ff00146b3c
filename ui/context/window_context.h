#pragma once

#include "ui/commands/commands.h"
#include "ui/context/library_undo.h"
#include "ui/editor/editor_pane.h"
#include "ui/widgets/progress_banner.h"

namespace satchel {

// What the features of a window share. It owns them, and they end with it, before the window's widgets do.
class WindowContext : public QObject {
    Q_OBJECT

public:
    WindowContext(Workspace& workspace, QWidget& window, Commands& commands, EditorPane& editor);

    Workspace& workspace() const { return workspace_; }
    LibraryService& library() const { return workspace_.library(); }
    QWidget& window() const { return window_; }
    Commands& commands() const { return commands_; }
    LibraryUndo& undo() const { return *undo_; }
    // The one that commands act on, and its note.
    EditorPane& editor() const { return editor_; }
    NoteBuffer& note() const { return *editor_.buffer(); }

    Banner& notices() const { return *notices_; }
    void notify(const Notice& notice) { notices_->setNotice(notice); }
    void report(const Error& error) { notify(failureNotice(error)); }
    // A handler that reports a failure, and passes any other result on.
    template <class Then>
    auto unlessFailed(const Then& done) {
        return [this, done](const auto& result) {
            if (result) {
                done(*result);
            } else {
                report(result.error());
            }
        };
    }
    // A title or a name, as a notice has it.
    QString shortName(const QString& name) const;

    template <class Outcome, class Then>
    void read(const Query<Outcome>& query, const Then& done) {
        library().run(query, this, unlessFailed(done));
    }
    // These save all that was typed first, and report a failure.
    void afterSaving(const std::function<void()>& proceed);
    template <class Outcome, class Then>
    void change(const Change<Outcome>& operation, const Then& done) {
        afterSaving([=, this] { library().run(operation, this, unlessFailed(done)); });
    }
    template <class Outcome>
    void change(const Change<Outcome>& operation) {
        change(operation, [](const auto& /*outcome*/) {});
    }
    // These two leave a failure to the caller.
    void trySaving(const std::function<void(const Status&)>& done);
    void tryChange(const Change<>& operation, const std::function<void(const Status&)>& done);

    // The window does not close while one of these is running.
    void awaitOnClosing(const ProgressBanner& work) { awaited_.emplace_back(&work); }
    // Such a banner, at the editor's foot.
    ProgressBanner* addProgressBanner(const QString& objectName);
    const ProgressBanner* runningWork() const;

private:
    Workspace& workspace_;
    QWidget& window_;
    Commands& commands_;
    EditorPane& editor_;
    Banner* notices_;
    LibraryUndo* undo_;
    std::vector<QPointer<const ProgressBanner>> awaited_;
};

} // namespace satchel
