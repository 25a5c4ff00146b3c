#pragma once

#include <QStringList>

#include <vector>

namespace satchel {

// Values between commas as RFC 4180 has them, or between semicolons or tabs, without the empty lines.
struct Csv {
    static Csv parse(QStringView text);

    std::vector<QStringList> rows;
    // Whether it ends within quotation marks.
    bool isCutShort = false;
};

} // namespace satchel
