#pragma once

#include "app/typeset/typesetter.h"

#include <QImage>
#include <QPainterPath>

namespace satchel {

// Typeset maths as outlines, or the reason why there are none.
class Formula {
public:
    Formula(Typesetter& typesetter, const QString& tex, MathsStyle style);

    explicit Formula(const Error& failure) : error_(failure.message) {}

    const QString& error() const { return error_; }
    // Roughly, with the picture that it will keep.
    qsizetype bytes() const;
    // In ems, with the baseline at 0.
    QRectF bounds() const { return bounds_; }

    void paintOutlines(QPainter& painter, const QRectF& rect, const QColor& ink) const;
    // The same through a picture that it keeps, which is much quicker. For the main thread.
    void paintOnScreen(QPainter& painter, const QRectF& rect, const QColor& ink) const;

private:
    void read(const QString& svg);

    QString error_;
    QRectF bounds_;
    // A colour that is not valid stands for the text's.
    std::vector<std::pair<QPainterPath, QColor>> outlines_;
    mutable QImage picture_;
    mutable QColor pictureInk_;
};

} // namespace satchel
