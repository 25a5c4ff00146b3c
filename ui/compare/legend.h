#pragma once

#include "app/versions/comparison.h"

#include <QWidget>

namespace satchel {

// Says what the marks in a comparison mean. It is hidden where they only show what changed.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(const Comparison& comparison);
};

} // namespace satchel
