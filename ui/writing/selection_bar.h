#pragma once

#include <QTimer>
#include <QWidget>

namespace satchel {

class Commands;
class NoteEditor;

// Buttons that float above a selection and format it, for those who do not know the marks.
class SelectionBar : public QWidget {
    Q_OBJECT

public:
    SelectionBar(Commands& commands, NoteEditor& editor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    bool isWanted() const;
    void follow();
    void addButtons();
    void place();

    Commands& commands_;
    NoteEditor& editor_;
    QTimer pause_;
};

} // namespace satchel
