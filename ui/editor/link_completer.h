#pragma once

#include "app/library/library_thread.h"

class QCompleter;
class QStringListModel;

namespace satchel {

class NoteEditor;

// Offers the titles of notes while a [[link is being typed.
class LinkCompleter : public QObject {
    Q_OBJECT

public:
    LinkCompleter(NoteEditor& editor, LibraryThread& library);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // What stands between the opening brackets and the caret.
    std::optional<QString> typedTarget() const;
    void offer();
    void complete(const QString& title);

    NoteEditor& editor_;
    LibraryThread& library_;
    QStringListModel* titles_;
    QCompleter* completer_;
};

} // namespace satchel
