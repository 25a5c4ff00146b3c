#pragma once

#include "app/versions/difference.h"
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
        bool isColoured;
    };

    // The difference leads from left to right.
    Ribbons(VersionPane& left, VersionPane& right, Difference difference);

    std::vector<Band> visibleBands() const;
    std::vector<Band> visibleMoves() const { return bandsOf(difference_.moves); }
    // Scrolls the other of its two panes to the passage that matches the top of this one.
    void follow(const VersionPane& leader);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Band> bandsOf(std::span<const Hunk> hunks) const;

    VersionPane& left_;
    VersionPane& right_;
    Difference difference_;
};

} // namespace satchel
