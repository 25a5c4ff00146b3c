#pragma once

#include <QCoreApplication>
#include <QDropEvent>

namespace satchel::test {

struct Drop {
    bool entered;
    bool taken;
};

// With no window system, no drag can be made: this sends the events that end one.
[[nodiscard]] inline Drop dropOn(QObject& target, QPoint at, const QMimeData& data) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    QDragEnterEvent enter(QPointF(at), Qt::CopyAction, &data, Qt::LeftButton, {});
#else
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
#endif
    QCoreApplication::sendEvent(&target, &enter);
    QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&target, &release);
    return {.entered = enter.isAccepted(), .taken = release.isAccepted()};
}

} // namespace satchel::test
