#pragma once

#include "app/service/library_service.h"
#include "app/service/link_operations.h"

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
    OutlinePane(LibraryService& library, EditorPane& editor);

signals:
    void noteRequested(const satchel::DocumentId& id);
    void failed(const satchel::Error& error);

private:
    void refreshSoon();
    void refresh();
    void present(const op::Outline& outline);

    LibraryService& library_;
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
