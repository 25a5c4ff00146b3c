#include "sync/remotes/files/multistatus.h"

#include <QXmlStreamReader>

namespace satchel {
namespace {

struct Member {
    QString path;
    DirectoryEntry entry;
};

bool isDav(const QXmlStreamReader& xml, QLatin1StringView name) {
    return xml.name() == name && xml.namespaceUri() == "DAV:"_L1;
}

// A property that the server lacks comes empty, so its status need not be read.
Member readResponse(QXmlStreamReader& xml) {
    Member member;
    QString modified;
    QString etag;
    while (!xml.atEnd() && (xml.readNext() != QXmlStreamReader::EndElement || !isDav(xml, "response"_L1))) {
        if (!xml.isStartElement()) {
            continue;
        }
        if (isDav(xml, "href"_L1) && member.path.isEmpty()) {
            member.path = QUrl::fromPercentEncoding(xml.readElementText().trimmed().toUtf8());
        } else if (isDav(xml, "collection"_L1)) {
            member.entry.isFolder = true;
        } else if (isDav(xml, "getcontentlength"_L1)) {
            member.entry.size += xml.readElementText().toLongLong();
        } else if (isDav(xml, "getlastmodified"_L1)) {
            modified += xml.readElementText();
        } else if (isDav(xml, "getetag"_L1)) {
            // Apache's is weak for its first second, and otherwise the same.
            etag += xml.readElementText().remove("W/"_L1);
        }
    }
    member.entry.name = member.path.section(u'/', -1, -1, QString::SectionSkipEmpty);
    member.entry.stamp = modified + u' ' + etag;
    return member;
}

} // namespace

std::optional<Directory> parseMultistatus(const QByteArray& xml) {
    QXmlStreamReader reader(xml);
    if (!reader.readNextStartElement() || !isDav(reader, "multistatus"_L1)) {
        return std::nullopt;
    }
    std::vector<Member> members;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && isDav(reader, "response"_L1)) {
            members.push_back(readResponse(reader));
        }
    }
    // A proxy may have changed the path, so the collection is known by being the highest.
    const auto self = std::ranges::min_element(
        members, {}, [](const Member& member) { return member.path.split(u'/', Qt::SkipEmptyParts).size(); });
    if (reader.hasError() || self == members.end() || !self->entry.isFolder) {
        return std::nullopt;
    }
    members.erase(self);
    Directory entries;
    std::ranges::transform(members, std::back_inserter(entries), &Member::entry);
    return entries;
}

} // namespace satchel
