#pragma once

#include "app/typeset/typesetter.h"

namespace satchel {

// The tokens of a code block, line by line.
class ColouredCode {
public:
    ColouredCode(Typesetter& typesetter, const QString& language, const QString& code);

    struct Line {
        QString text;
        // From the start of the line.
        std::vector<CodeToken> tokens;
    };
    // The line of this number. While the block is being edited and its new tokens are not there yet, it is a
    // line nearby that has this text, if there is one.
    const Line* find(qsizetype number, QStringView text) const;

private:
    std::vector<Line> lines_;
};

} // namespace satchel
