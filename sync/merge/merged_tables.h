#pragma once

#include "sync/merge/versions.h"

namespace satchel::merging {

// The tables that both sides have changed. Each is merged apart, and meanwhile one line stands for it in all
// three texts, which moves as any other does.
class MergedTables {
public:
    explicit MergedTables(Versions& texts);

    TextMerge putBack(TextMerge merge) const;

private:
    TextMerge putBack(TextView text) const;

    std::vector<TextMerge> tables_;
};

} // namespace satchel::merging
