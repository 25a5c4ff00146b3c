#include "app/formats/csv.h"

#include <algorithm>

namespace satchel {

namespace {

// Where the comma is the decimal sign, a spreadsheet saves with semicolons. The first row tells.
QChar separatorOf(QStringView text) {
    const QStringView head = text.left(text.indexOf(u'\n'));
    return std::ranges::max({u',', u';', u'\t'}, {}, [head](char16_t sign) { return head.count(sign); });
}

} // namespace

Csv Csv::parse(QStringView text) {
    const QChar separator = separatorOf(text);
    Csv csv;
    QStringList row{QString()};
    bool isQuoted = false;
    const auto endRow = [&] {
        if (row.size() > 1 || !row.front().trimmed().isEmpty()) {
            csv.rows.push_back(row);
        }
        row = {QString()};
    };
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text[at];
        if (isQuoted && text.sliced(at).startsWith(u"\"\"")) {
            row.back() += text[++at];
        } else if (character == u'"' && (isQuoted || row.back().isEmpty())) {
            isQuoted = !isQuoted;
        } else if (character == separator && !isQuoted) {
            row.emplace_back();
        } else if (character == u'\n' && !isQuoted) {
            endRow();
        } else if (character != u'\r') {
            row.back() += character;
        }
    }
    endRow();
    csv.isCutShort = isQuoted;
    return csv;
}

} // namespace satchel
