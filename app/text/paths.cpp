#include "app/text/paths.h"

#include "app/text/name_key.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace satchel {

using namespace Qt::StringLiterals;

QString folderOf(const QString& path) {
    return path.first(std::max<qsizetype>(path.lastIndexOf(u'/'), 0));
}

QString fileNameOf(const QString& path) {
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

QString stemOf(const QString& path) {
    const QString name = fileNameOf(path);
    return name.left(name.lastIndexOf(u'.')).normalized(QString::NormalizationForm_C);
}

QString suffixOf(const QString& path) {
    const qsizetype dot = path.lastIndexOf(u'.');
    return dot > path.lastIndexOf(u'/') ? path.sliced(dot + 1).toLower() : QString();
}

QString joinedPath(const QString& folder, const QString& name) {
    return folder.isEmpty() || name.isEmpty() ? QString(folder + name) : QString(folder + u'/' + name);
}

QString pathKey(const QString& path) {
    return path.normalized(QString::NormalizationForm_C).toCaseFolded();
}

PathDistance distanceOf(const QString& path, const QString& folder) {
    const QStringList there = pathKey(folderOf(path)).split(u'/', Qt::SkipEmptyParts);
    const QStringList here = pathKey(folder).split(u'/', Qt::SkipEmptyParts);
    const qsizetype shared = std::ranges::mismatch(there, here).in1 - there.begin();
    return {there != here, -shared, there.size(), path};
}

bool isContainedPath(const QString& path) {
    // Windows drops the dots and spaces at a name's end, and knows .git as git~1 too.
    static const QRegularExpression leavesFolder(
        uR"((?:\A|[/\\])(?:[. ]*|\.git[. ]*|git~1)(?:[/\\]|\z)|\x00)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !path.contains(leavesFolder);
}

bool isNamedAsNote(const QString& path) {
    static const QStringList suffixes = u"md markdown mdown mkd txt text"_s.split(u' ');
    return suffixes.contains(suffixOf(path));
}

bool isAmongAttachments(const QString& path) {
    static const QRegularExpression attached(uR"((?:\A|/)_(?:attachments|resources)/)"_s);
    return path.contains(attached);
}

QString relativeAddress(const QString& from, const QString& to) {
    QStringList up = from.split(u'/');
    QStringList down = to.split(u'/');
    up.removeLast();
    while (!up.isEmpty() && down.size() > 1 && up.front() == down.front()) {
        up.removeFirst();
        down.removeFirst();
    }
    return u"../"_s.repeated(up.size()) + down.join(u'/').replace(u'%', "%25"_L1).replace(u'#', "%23"_L1);
}

std::optional<QString> localTargetOf(const QString& address) {
    static const QRegularExpression elsewhere(uR"(\A(?:#|//|www\.|[a-z][a-z0-9+.-]+:|\z))"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression loneSign(u"%(?![[:xdigit:]]{2})"_s);
    if (address.contains(elsewhere)) {
        return std::nullopt;
    }
    return QUrl::fromPercentEncoding(QString(address).replace(loneSign, u"%25"_s).toUtf8())
        .replace(u'\\', u'/');
}

std::optional<LinkedPath::Rank> LinkedPath::rankOf(const QString& file) const {
    const QString key = nameKey(file);
    const bool isFromTop = path.startsWith(u'/');
    const QString rest = nameKey(isFromTop ? path.sliced(1) : path);
    std::optional<int> rank;
    for (QString start = nameKey(folder); !rank; start = folderOf(start)) {
        if (QDir::cleanPath(joinedPath(start, rest)) == key) {
            rank = isFromTop ? static_cast<int>(key.count(u'/')) : start == nameKey(folder) ? 0 : 1;
        } else if (start.isEmpty() || rest.startsWith("./"_L1) || rest.startsWith("../"_L1)) {
            break;
        }
    }
    if (!rank && mayBePartial && !isFromTop && key.endsWith(u'/' + rest)) {
        rank = 2;
    }
    return rank ? std::optional(Rank{*rank, distanceOf(file, folder)}) : std::nullopt;
}

} // namespace satchel
