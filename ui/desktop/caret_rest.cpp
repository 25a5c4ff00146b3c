#include "ui/desktop/caret_rest.h"

#include <QApplication>
#include <QInputMethod>
#include <QWidget>

namespace satchel {

CaretRest::CaretRest(std::chrono::milliseconds after) {
    const auto wake = [this] {
        constexpr int asTheSystemHasIt = -1;
        QApplication::setCursorFlashTime(asTheSystemHasIt);
        timer_.start();
    };
    timer_.setSingleShot(true);
    timer_.setInterval(after);
    timer_.callOnTimeout([] { QApplication::setCursorFlashTime(0); });
    QObject::connect(QApplication::inputMethod(), &QInputMethod::cursorRectangleChanged, &timer_, wake);
    QObject::connect(qApp, &QApplication::focusChanged, &timer_, wake);
}

} // namespace satchel
