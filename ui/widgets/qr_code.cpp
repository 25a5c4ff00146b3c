#include "ui/widgets/qr_code.h"

#include <memory>
#include <span>

#include <qrencode.h>

namespace satchel {

QImage qrCodeOf(const QString& text) {
    constexpr int quietZone = 4;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString(text.toUtf8().constData(), 0, QR_ECLEVEL_M, QR_MODE_8, 1), QRcode_free);
    if (!code) {
        return {};
    }
    QImage image(code->width + (2 * quietZone), code->width + (2 * quietZone), QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int place = 0;
         const unsigned char module : std::span(code->data, static_cast<size_t>(code->width) * code->width)) {
        if ((module & 1) != 0) {
            image.setPixelColor(quietZone + (place % code->width), quietZone + (place / code->width),
                                Qt::black);
        }
        ++place;
    }
    return image;
}

} // namespace satchel
