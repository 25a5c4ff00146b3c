#pragma once

#include <QCoreApplication>
#include <QDropEvent>

namespace satchel::test {

enum class Drop { RefusedOnEntry, RefusedOnRelease, Taken };

// With no window system, no drag can be made: this sends the events that end one.
[[nodiscard]] inline Drop dropOn(QObject& target, QPoint at, const QMimeData& data) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    QDragEnterEvent enter(QPointF(at), Qt::CopyAction, &data, Qt::LeftButton, {});
#else
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
#endif
    QCoreApplication::sendEvent(&target, &enter);
    if (!enter.isAccepted()) {
        return Drop::RefusedOnEntry;
    }
    QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&target, &release);
    return release.isAccepted() ? Drop::Taken : Drop::RefusedOnRelease;
}

} // namespace satchel::test
