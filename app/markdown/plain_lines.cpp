#include "app/markdown/plain_lines.h"

#include "app/markdown/tree.h"

namespace satchel {

QStringList plainLines(const QString& source) {
    QStringList lines = plainText(markdown::parse(source), source).remove(QChar::ByteOrderMark).split(u'\n');
    for (QString& line : lines) {
        line = std::move(line).simplified();
    }
    lines.removeAll(QString());
    return lines;
}

} // namespace satchel
