#pragma once

#include "ui/widgets/exact_text_edit.h"

namespace satchel {

// A note's title, which wraps and takes no line break.
class TitleEdit : public ExactTextEdit {
    Q_OBJECT

public:
    TitleEdit();

    // Neither counts as an edit. The first ends the field's undo, and the second is a step of it.
    void showTitle(const QString& title);
    void restoreTitle(const QString& title);
    // Once a note has text, its first line stands in for a title, and the field asks for one more quietly.
    void setAsksQuietly(bool isQuiet);
    void setMargin(int margin) { setViewportMargins(margin, 0, margin, 0); }
    bool isComposing() const { return !textCursor().block().layout()->preeditAreaText().isEmpty(); }

signals:
    void edited(const QString& title);
    // By Enter, or by Down in its last row.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitHeight();
    void noticeChange();

    QString known_;
    bool isQuiet_ = false;
};

} // namespace satchel
