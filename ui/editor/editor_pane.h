#pragma once

#include "app/library/note_session.h"
#include "ui/editor/note_editor.h"

#include <list>

class QBoxLayout;
class QLineEdit;

namespace satchel {

// The open note's title and body, with banners beneath, where they do not move the text being typed.
class EditorPane : public QWidget, private TextBuffer {
    Q_OBJECT

public:
    EditorPane();
    ~EditorPane() override;

    void showNote(NoteSession& session);
    NoteSession* session() const { return session_; }
    NoteEditor& body() const { return *body_; }
    void setNoteFont(const QFont& font);

    void addBelowTitle(QWidget* widget);
    void addBesideBody(QWidget* widget);
    // Starts the title and what is below it this far from the edge.
    void lineUp(int margin);
    void addFooter(QWidget* footer);
    // To the quiet row at the very foot, from its end backwards.
    void addStatus(QWidget* status);

signals:
    // Another note is open, or this one's state has changed.
    void noteChanged();
    void noteClosing();
    void refused(const satchel::Error& error);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    NoteText text() const override;
    void apply(const TextPatch& patch) override;
    bool isComposing() const override;
    // Moves between the title and the text, if the key leads there.
    bool crossesOver(const QKeyEvent& key);
    void closeNote();
    std::optional<NoteEditor::Memory> swapMemory(const DocumentId& next);

    QLineEdit* title_;
    NoteEditor* body_;
    QBoxLayout* belowTitle_;
    QBoxLayout* bodies_;
    QBoxLayout* footers_;
    QBoxLayout* statuses_;
    // Of the notes that were open last, the latest first.
    std::list<std::pair<DocumentId, NoteEditor::Memory>> memories_;
    NoteSession* session_ = nullptr;
    // The field cannot hold every title exactly, so it is read only once the user has edited it.
    QString exactTitle_;
    bool titleIsComposing_ = false;
};

} // namespace satchel
