#pragma once

#include <QIcon>

namespace satchel {

Q_NAMESPACE

// Each is the file of its name, in lower case, in resources/icons.
enum class Icon {
    Notes,
    Notebook,
    Tag,
    Pin,
    Search,
    Sort,
    Compose,
    File,
    Paperclip,
    Preview,
    Trash,
    Conflict,
    Merged,
    History,
    Warning,
    Info,
    Waiting,
    Synced,
    Syncing,
    Offline,
    Device,
    Close,
    Up,
    Down,
    Left,
    Right,
    Check,
    Copy,
    More,
    Tip,
    Question,
    List,
    Quote,
    Bold,
    Italic,
    Strike,
    Highlight,
    Code,
    Link,
    Archive,
    Tasks,
    Graph,
    Lock
};
Q_ENUM_NS(Icon)

// Line icons on a 24-unit grid, drawn at whatever size is asked for.
void paintIcon(QPainter& painter, Icon icon, const QRectF& rect, const QColor& color, qreal stroke = 1.7);
// In the theme's colours at the time that it is painted.
QIcon themedIcon(Icon icon);
QIcon applicationIcon();

} // namespace satchel
