#pragma once

#include "app/service/embed_operations.h"
#include "ui/page/coloured_code.h"
#include "ui/page/formula.h"
#include "ui/page/pictures.h"

namespace satchel {

// What a page shows beyond its own text. Each is null while it is being made or looked up.
class Resources {
public:
    virtual ~Resources() = default;

    virtual std::shared_ptr<const Formula> formula(const QString& tex, MathsStyle style) = 0;
    virtual std::shared_ptr<const ColouredCode> colouredCode(const QString& language,
                                                             const QString& code) = 0;
    // The picture itself is null if it is damaged.
    virtual std::shared_ptr<const QImage> picture(const AttachmentFile& file, QSize pixels) = 0;
    virtual const ShownAttachment* attachment(const DocumentId& id) = 0;
    virtual const std::optional<op::LinkedNote>* linkedNote(const op::Reference& reference) = 0;
};

} // namespace satchel
