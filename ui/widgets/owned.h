#pragma once

#include <QPointer>

namespace satchel {

// Deletes a widget that a layout shows, unless its parent has done so first.
template <class Widget>
class Owned {
public:
    explicit Owned(Widget* widget) : widget_(widget) {}
    ~Owned() { delete widget_; }
    Q_DISABLE_COPY_MOVE(Owned)

    Widget* get() const { return widget_; }
    Widget* operator->() const { return widget_; }

private:
    QPointer<Widget> widget_;
};

} // namespace satchel
