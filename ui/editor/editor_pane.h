#pragma once

#include "app/editing/note_buffer.h"
#include "ui/editor/link_clicks.h"
#include "ui/editor/note_editor.h"
#include "ui/editor/page_controls.h"
#include "ui/editor/title_edit.h"
#include "ui/widgets/banner.h"

#include <QPointer>

class QBoxLayout;

namespace satchel {

// The open note's title and body, with banners beneath, where they do not move the text being typed.
class EditorPane : public QWidget, private NoteView {
    Q_OBJECT

public:
    explicit EditorPane(LibraryService& library);
    ~EditorPane() override;

    void showNote(NoteBuffer& buffer);
    NoteBuffer* buffer() const { return buffer_; }
    NoteEditor& body() const { return *body_; }
    TitleEdit& title() const { return *title_; }
    ScreenResources& resources() { return resources_; }
    // Those of the body.
    LinkClicks& links() const { return *links_; }
    PageControls& controls() const { return *controls_; }
    void setNoteFont(const QFont& font);

    void addHeader(QWidget* header);
    void addBelowTitle(QWidget* widget);
    // A second view, whose links and attachments act as those of the body do.
    NoteEditor& addViewBesideBody();
    // It stands in the place of the body while the note is sealed.
    void setCover(QWidget* cover);
    // Banners stand above the others.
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
    void closeNote();
    void followSeal();

    ScreenResources resources_;
    TitleEdit* title_;
    NoteEditor* body_;
    LinkClicks* links_;
    PageControls* controls_;
    QBoxLayout* belowTitle_;
    // It holds the body, and any view beside that.
    QWidget* views_;
    QWidget* cover_ = nullptr;
    QBoxLayout* bodies_;
    QBoxLayout* footers_;
    QBoxLayout* statuses_;
    std::vector<QPointer<Banner>> banners_;
    NoteBuffer* buffer_ = nullptr;
};

} // namespace satchel
