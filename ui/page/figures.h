#pragma once

#include "app/markdown/pictures.h"
#include "ui/page/layout_context.h"

// Each is at most `width` wide.
namespace satchel {

// The picture, or a card for a file that is none or is not asked to be shown as one.
Figure attachmentFigure(const LayoutContext& context, const DocumentId& id,
                        const std::optional<markdown::Picture>& picture, qreal width);

// None where it cannot be shown, as within itself.
std::optional<Figure> embedFigure(const LayoutContext& context, const op::LinkedNote& note, qreal width);

// Null while it is being typeset. For the one that is being edited, its previous form stands in.
std::shared_ptr<const Formula> formulaFor(const LayoutContext& context, const markdown::Element& maths);
// For text of this colour and size.
Figure formulaFigure(const LayoutContext& context, const std::shared_ptr<const Formula>& formula,
                     const QColor& ink, int percent, qreal width);
// About the room that it will take.
Figure awaitedFormula(const LayoutContext& context, const markdown::Element& maths, qreal width);

} // namespace satchel
