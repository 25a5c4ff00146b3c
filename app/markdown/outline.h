#pragma once

#include <QString>

#include <vector>

namespace satchel {

struct Heading {
    int level = 1;
    QString text;
    qsizetype position = 0;

    bool operator==(const Heading&) const = default;
};

std::vector<Heading> headingsOf(QStringView body);

// Each Chinese or Japanese character counts as a word, as is usual for those languages.
qsizetype countWords(QStringView body);

} // namespace satchel
