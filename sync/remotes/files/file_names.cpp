#include "sync/remotes/files/file_names.h"

#include <QRegularExpression>

namespace satchel {
namespace {

// In the order of FileKind.
constexpr std::array kindNames{"library"_L1, "key"_L1, "notes"_L1, "sealed"_L1, "damaged"_L1, "writing"_L1};

} // namespace

std::optional<FileName> FileName::parse(const QString& path) {
    static const QRegularExpression form(
        uR"(\A([a-z]+)-([0-9a-f]{8})-[0-9a-f]{8}-([0-9a-f]{32})[^/\\]*\.satchel\z)"_s);
    const auto match = form.match(path.section(u'/', -1));
    const auto kind = std::ranges::find(kindNames, match.captured(1)) - kindNames.begin();
    if (kind == std::ssize(kindNames)) {
        return std::nullopt;
    }
    return FileName{static_cast<FileKind>(kind), {match.captured(2)}, match.captured(3)};
}

QString FileName::generate(QRandomGenerator& random) const {
    return QStringList{kindNames.at(static_cast<size_t>(kind)), library.text, randomPart(random), hash}.join(
               u'-') +
           fileSuffix;
}

bool hasSoundTwin(const RemoteFile& file, const std::vector<RemoteFile>& files) {
    const QString hash = FileName::parse(file.path)->hash;
    return std::ranges::any_of(files, [&](const RemoteFile& other) {
        return other.kind == file.kind && other.state == FileState::Read && other.path.contains(hash);
    });
}

QString randomPart(QRandomGenerator& random) {
    return u"%1"_s.arg(random.generate(), 8, 16, QChar(u'0'));
}

} // namespace satchel
