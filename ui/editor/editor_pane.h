#pragma once

#include "app/editing/note_buffer.h"
#include "ui/editor/note_editor.h"
#include "ui/widgets/banner.h"

#include <QPointer>

class QBoxLayout;
class QLineEdit;

namespace satchel {

// The open note's title and body, with banners beneath, where they do not move the text being typed.
class EditorPane : public QWidget, private NoteView {
    Q_OBJECT

public:
    EditorPane();
    ~EditorPane() override;

    void showNote(NoteBuffer& buffer);
    NoteBuffer* buffer() const { return buffer_; }
    NoteEditor& body() const { return *body_; }
    QLineEdit& title() const { return *title_; }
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
    // By the user, in the title or the body.
    void textEdited();
    // The title or the body has taken in a change from elsewhere.
    void textReceived();
    void refused(const satchel::Error& error);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showChange(const TextChange& change) override;
    bool isComposing() const override;
    // Moves between the title and the text, if the key leads there.
    bool crossesOver(const QKeyEvent& key);
    void closeNote();

    QLineEdit* title_;
    NoteEditor* body_;
    QBoxLayout* belowTitle_;
    QBoxLayout* bodies_;
    QBoxLayout* footers_;
    QBoxLayout* statuses_;
    std::vector<QPointer<Banner>> banners_;
    NoteBuffer* buffer_ = nullptr;
    bool titleIsComposing_ = false;
};

} // namespace satchel
