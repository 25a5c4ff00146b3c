#pragma once

#include <QTimer>

class QPainter;

namespace satchel {

class NoteEditor;

// An editor's blinking caret.
class Caret : public QObject {
    Q_OBJECT

public:
    explicit Caret(NoteEditor& editor);

    void paint(QPainter& painter);

private:
    void restart();

    NoteEditor& editor_;
    QTimer timer_;
    bool isLit_ = true;
};

} // namespace satchel
