// The least that a Qt program with a text field does until it is seen: the floor for Satchel's start.

#include <QApplication>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QTimer>

#include <cstdio>

namespace {

class Field : public QPlainTextEdit {
protected:
    void paintEvent(QPaintEvent* event) override {
        QPlainTextEdit::paintEvent(event);
        QTimer::singleShot(0, this, [] {
            std::puts("painted");
            std::fflush(stdout);
        });
    }
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    auto* field = new Field;
    field->setPlainText(QStringLiteral("Some text"));
    window.setCentralWidget(field);
    window.resize(1180, 760);
    window.show();
    return QApplication::exec();
}
