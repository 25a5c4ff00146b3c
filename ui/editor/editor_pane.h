#pragma once

#include "app/library/note_session.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;

namespace satchel {

class NoteEditor;

// The open note's title and body, with banners beneath, where they do not move the text being typed.
class EditorPane : public QWidget, private TextBuffer {
    Q_OBJECT

public:
    EditorPane();
    ~EditorPane() override;

    void showNote(NoteSession& session);
    NoteSession* session() const { return session_; }
    void addFooter(QWidget* footer);

signals:
    // Another note is open, or this one's state has changed.
    void noteChanged();
    void refused(const satchel::Error& error);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    NoteText text() const override;
    void apply(const TextPatch& patch) override;
    bool isComposing() const override;
    void closeNote();

    QLineEdit* title_;
    NoteEditor* body_;
    QBoxLayout* footers_;
    NoteSession* session_ = nullptr;
    // The field cannot hold every title exactly, so it is read only once the user has edited it.
    QString exactTitle_;
    bool titleIsComposing_ = false;
};

} // namespace satchel
