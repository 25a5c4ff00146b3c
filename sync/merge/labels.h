#pragma once

#include "sync/merge/versions.h"

#include <map>

namespace satchel::merging {

// Where a text has the label of a footnote, a link or a block, or the key of a property.
struct LabelUses {
    struct Use {
        Offset line = 0;
        // The label itself, without its brackets or its "^".
        Span span;
    };

    std::vector<Use> definitions;
    std::vector<Use> references;
    // A link such as [label] shows its label, which therefore cannot be changed.
    bool isShown = false;
};

// By each label as it is written, with its brackets, and in lower case.
using Labels = std::map<Text, LabelUses>;

Labels labelsOf(const Outline& text);
// What its first definition says. Empty if it has none.
TextView meaningOf(const Outline& text, const LabelUses& uses);

// Where both sides have brought in one label for different things, the one that comes later gets another.
void separateLabels(Versions& texts);

} // namespace satchel::merging
