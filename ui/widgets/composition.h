#pragma once

#include <QGuiApplication>
#include <QInputMethod>

namespace satchel {

// Makes text of what an input method is still composing.
inline void commitComposition() {
    // Qt 6.4 would crash on a Wayland display with no keyboard, where nothing has the focus.
    if (QGuiApplication::focusObject() != nullptr) {
        QGuiApplication::inputMethod()->commit();
    }
}

} // namespace satchel
