#pragma once

#include "app/library/library_thread.h"
#include "app/library/note_index.h"
#include "app/writing/outline.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;

namespace satchel {

class EditorPane;

// The open note's headings, and the notes that link to it. It also counts the words, for the editor's foot.
class OutlinePane : public QWidget {
    Q_OBJECT

public:
    OutlinePane(LibraryThread& library, EditorPane& editor);

    void refreshSoon();

signals:
    void noteRequested(const satchel::DocumentId& id);
    void failed(const satchel::Error& error);

private:
    struct Facts;

    void refresh();
    void present(const Facts& facts);

    LibraryThread& library_;
    EditorPane& editor_;
    QListWidget* headingList_;
    QListWidget* backlinkList_;
    QLabel* words_;
    std::optional<std::vector<Heading>> headings_;
    std::optional<std::vector<NoteSummary>> backlinks_;
    DocumentId shown_;
    QTimer timer_;
};

} // namespace satchel
