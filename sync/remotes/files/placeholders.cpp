#include "sync/remotes/files/placeholders.h"

#include <QFileInfo>

#include <array>

namespace satchel {
namespace {

using namespace Qt::StringLiterals;

struct Form {
    QLatin1StringView prefix;
    QLatin1StringView suffix;
};

// iCloud up to macOS 13, and the virtual files of Nextcloud and ownCloud where the system has none.
constexpr std::array forms{Form{"."_L1, ".icloud"_L1}, Form{""_L1, ".nextcloud"_L1},
                           Form{""_L1, ".owncloud"_L1}};

} // namespace

std::optional<QString> nameBehindPlaceholder(const QString& fileName) {
    for (const auto& [prefix, suffix] : forms) {
        if (fileName.size() > prefix.size() + suffix.size() && fileName.startsWith(prefix) &&
            fileName.endsWith(suffix)) {
            return fileName.sliced(prefix.size()).chopped(suffix.size());
        }
    }
    return std::nullopt;
}

std::optional<QString> placeholderFor(const QString& path) {
    const QFileInfo file(path);
    for (const auto& [prefix, suffix] : forms) {
        if (QString stub = file.path() + u'/' + prefix + file.fileName() + suffix; QFileInfo(stub).isFile()) {
            return stub;
        }
    }
    return std::nullopt;
}

} // namespace satchel
