#include "tests/support/memory_dav.h"

#include "sync/support/result.h"

#include <QUrl>

namespace satchel::test {
namespace {

QString parentOf(const QString& path) {
    return path.section(u'/', 0, -2);
}

QString pathOf(const QByteArray& address) {
    return QUrl::fromEncoded(address).path().split(u'/', Qt::SkipEmptyParts).join(u'/');
}

} // namespace

HttpResponse MemoryDav::handle(const HttpRequest& request) {
    const QString path = pathOf(request.target);
    const bool exists = entries_.contains(path);
    if (request.method == "PUT" || request.method == "MKCOL") {
        const bool makesFolder = request.method == "MKCOL";
        if (makesFolder && exists) {
            return {405};
        }
        if (!path.isEmpty() && !entries_.contains(parentOf(path))) {
            return {409};
        }
        set(path, {makesFolder, request.body});
        return {201};
    }
    if (!exists) {
        return {404};
    }
    if (request.method == "MOVE") {
        const QString target = pathOf(request.headers["destination"]);
        if (!entries_.contains(parentOf(target))) {
            return {409};
        }
        write(target, take(path));
        return {201};
    }
    if (request.method == "DELETE") {
        remove(path);
        return {204};
    }
    return request.method == "GET" ? HttpResponse{200, {}, read(path)} : list(path);
}

HttpResponse MemoryDav::list(const QString& folder) const {
    QByteArray xml = R"(<multistatus xmlns="DAV:">)";
    for (const auto& [path, entry] : entries_) {
        if (path == folder || parentOf(path) == folder) {
            xml += "<response><href>/" + QUrl::toPercentEncoding(path, "/") +
                   "</href><propstat><prop><resourcetype>" + (entry.isFolder ? "<collection/>" : "") +
                   "</resourcetype><getcontentlength>" + QByteArray::number(entry.bytes.size()) +
                   "</getcontentlength><getetag>" + QByteArray::number(entry.stamp) +
                   "</getetag></prop></propstat></response>";
        }
    }
    return {207, {}, xml + "</multistatus>"};
}

void MemoryDav::set(const QString& path, Entry entry) {
    entry.stamp = ++changes_;
    if (entries_.insert_or_assign(path, entry).second) {
        entries_[parentOf(path)].stamp = changes_;
    }
}

void MemoryDav::write(const QString& path, const QByteArray& bytes) {
    set(path, {false, bytes});
    for (QString folder = path; !folder.isEmpty();) {
        folder = parentOf(folder);
        entries_[folder].isFolder = true;
    }
}

void MemoryDav::rot(const QString& path) {
    QByteArray& bytes = entries_.at(path).bytes;
    if (!bytes.isEmpty()) {
        ++bytes[bytes.size() / 2];
    }
}

void MemoryDav::remove(const QString& path) {
    std::erase_if(entries_, [&](const auto& item) {
        return path.isEmpty() || item.first == path || item.first.startsWith(path + u'/');
    });
    ++changes_;
    if (!path.isEmpty()) {
        entries_[parentOf(path)].stamp = changes_;
    }
}

QByteArray MemoryDav::take(const QString& path) {
    QByteArray bytes = read(path);
    remove(path);
    return bytes;
}

QStringList MemoryDav::paths(const QString& part) const {
    QStringList found;
    for (const auto& [path, entry] : entries_) {
        if (!entry.isFolder && path.contains(part)) {
            found += path;
        }
    }
    return found;
}

QStringList MemoryDav::batches() const {
    return paths(u"notes-"_s) + paths(u"sealed-"_s);
}

bool MemoryDav::holds(const QByteArray& bytes) const {
    return std::ranges::any_of(entries_, [&](const auto& item) { return item.second.bytes.contains(bytes); });
}

qint64 MemoryDav::size() const {
    qint64 bytes = 0;
    for (const auto& [path, entry] : entries_) {
        bytes += entry.bytes.size();
    }
    return bytes;
}

void MemoryDav::restore(const MemoryDav& backup) {
    entries_ = backup.entries_;
    ++changes_;
}

} // namespace satchel::test
