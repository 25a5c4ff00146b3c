#pragma once

#include <QByteArray>

namespace satchel {

// One Zstandard frame.
QByteArray compressed(QByteArrayView bytes);
// Empty if the frame is damaged.
QByteArray decompressed(QByteArrayView frame);

} // namespace satchel
