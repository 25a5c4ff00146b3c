#pragma once

#include "ui/page/layout_context.h"

namespace satchel {

// A part of the line with its inline elements styled, their marks hidden and their figures in place. A figure
// is at most `width` wide.
StyledText styleInline(const LineDraft& line, Span span, const TextStyle& base, qreal width);

// With what an input method is composing in it.
Field makeField(const LineDraft& line, StyledText text, qreal width,
                Qt::Alignment alignment = Qt::AlignLeading);
// Adds a field as wide as the line, below what the line has.
void addField(LineDraft& line, const StyledText& text, Qt::Alignment alignment = Qt::AlignLeading);
// Text that is not in the source, in one row.
Field makeLabelField(const LayoutContext& context, const QString& text, const TextStyle& style, qreal width,
                     Qt::Alignment alignment);

TextStyle inked(TextStyle style, const QColor& ink);

} // namespace satchel
