#include "app/formats/csv.h"

namespace satchel {

Csv Csv::parse(QStringView text) {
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
        } else if (character == u',' && !isQuoted) {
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
