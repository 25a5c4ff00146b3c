#pragma once

#include "ui/compare/version_pane.h"

namespace satchel {

// The strip between two versions, where each changed block is joined to its counterpart.
class Ribbons : public QWidget {
    Q_OBJECT

public:
    // Heights in this widget.
    struct Band {
        int leftTop;
        int leftBottom;
        int rightTop;
        int rightBottom;
    };

    // The hunks lead from left to right.
    Ribbons(VersionPane& left, VersionPane& right, std::vector<Hunk> lines);

    std::vector<Band> visibleBands() const;
    // Scrolls the other of its two panes to the passage that matches the top of this one.
    void follow(const VersionPane& leader);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    VersionPane& left_;
    VersionPane& right_;
    std::vector<Hunk> lines_;
};

} // namespace satchel
