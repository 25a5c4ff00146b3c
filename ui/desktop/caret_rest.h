#pragma once

#include <QTimer>

namespace satchel {

// Lets the caret stand still once it has not moved for a while. Blinking is all that an idle window would
// spend its time on.
class CaretRest {
public:
    explicit CaretRest(std::chrono::milliseconds after = std::chrono::seconds(10));

private:
    QTimer timer_;
};

} // namespace satchel
