#include "ui/locks/auto_lock.h"

#include <QCoreApplication>
#include <QEvent>

namespace satchel {

AutoLock::AutoLock(Workspace& workspace, QObject* parent, const Clock& clock)
    : QObject(parent), workspace_(workspace), clock_(clock) {
    timer_.setInterval(2s);
    connect(&timer_, &QTimer::timeout, this, &AutoLock::shutIfIdle);
    connect(&workspace.library(), &LibraryService::lockKeysChanged, this, &AutoLock::follow);
    follow();
}

void AutoLock::follow() {
    if (workspace_.locks().isOpen()) {
        lastUse_ = clock_.now();
        timer_.start();
        connect(&screen_.emplace(nullptr), &ScreenLock::locked, &workspace_, &Workspace::shutLockedNotes);
        QCoreApplication::instance()->installEventFilter(this);
    } else {
        timer_.stop();
        screen_.reset();
        QCoreApplication::instance()->removeEventFilter(this);
    }
}

bool AutoLock::shutIfIdle() {
    const bool isIdle = clock_.now() - lastUse_ >= workspace_.settings().lockMinutes * 1min;
    if (isIdle) {
        workspace_.shutLockedNotes();
    }
    return isIdle;
}

bool AutoLock::eventFilter(QObject* /*watched*/, QEvent* event) {
    static constexpr std::array uses{QEvent::KeyPress, QEvent::InputMethod, QEvent::MouseButtonPress,
                                     QEvent::Wheel, QEvent::TouchBegin};
    if (std::ranges::count(uses, event->type()) > 0 && !shutIfIdle()) {
        lastUse_ = clock_.now();
    }
    return false;
}

} // namespace satchel
