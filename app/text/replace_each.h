#pragma once

#include <QRegularExpression>

namespace satchel {

// Puts what `with` makes of each match in its place, from first to last.
template <class With>
QString replaceEach(const QString& text, const QRegularExpression& pattern, const With& with) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result.append(QStringView(text).first(match.capturedStart()).sliced(done)).append(with(match));
        done = match.capturedEnd();
    }
    return result.append(QStringView(text).sliced(done));
}

} // namespace satchel
