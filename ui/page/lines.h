#pragma once

#include "sync/diff/diff.h"

#include <QString>

namespace satchel {

// Where the lines of a text are. A very long line is data, not prose, and laying it out on every key would be
// felt. It counts as several parts, which are shown plain.
class Lines {
public:
    static constexpr qsizetype longestStyled = 10'000;

    explicit Lines(QStringView text = {});

    qsizetype count() const { return std::ssize(starts_); }
    // Between two parts of a line, a position belongs to the second.
    qsizetype indexAt(qsizetype position) const;
    qsizetype startOf(qsizetype index) const { return starts_[index]; }
    // Without its line break.
    Span spanOf(qsizetype index, QStringView text) const;

    // `change` is in characters, and the result in lines.
    Hunk update(QStringView text, const Hunk& change);

private:
    std::vector<qsizetype> starts_;
};

bool isWholeLine(QStringView text, Span line);

} // namespace satchel
