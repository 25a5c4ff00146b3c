#include "sync/remotes/webdav/multistatus.h"

#include "sync/remotes/base/http_replies.h"

#include <QSet>
#include <QXmlStreamReader>

namespace satchel {
namespace {

bool isDav(const QXmlStreamReader& xml, QLatin1StringView name) {
    return xml.name() == name && xml.namespaceUri() == "DAV:"_L1;
}

// A property that the server lacks comes empty, so its status need not be read.
DavResource readResponse(QXmlStreamReader& xml) {
    DavResource member;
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
        } else if (isDav(xml, "quota-available-bytes"_L1)) {
            // Servers say "unknown" with a negative number, or with zero.
            const qint64 bytes = xml.readElementText().toLongLong();
            member.freeBytes = bytes > 0 ? std::optional(bytes) : member.freeBytes;
        } else if (isDav(xml, "status"_L1) && xml.readElementText().contains(" 507"_L1)) {
            // This is how RFC 5323 and RFC 6578 mark a listing as cut short.
            xml.raiseError();
        }
    }
    member.entry.name = member.path.section(u'/', -1, -1, QString::SectionSkipEmpty);
    member.entry.stamp = modified + u' ' + etag;
    member.entry.modified = parseHttpDate(modified.toLatin1());
    return member;
}

} // namespace

std::optional<DavResources> parseMultistatus(const QByteArray& xml) {
    QXmlStreamReader reader(xml);
    if (!reader.readNextStartElement() || !isDav(reader, "multistatus"_L1)) {
        return std::nullopt;
    }
    DavResources members;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && isDav(reader, "response"_L1)) {
            members.push_back(readResponse(reader));
        }
    }
    return reader.hasError() ? std::nullopt : std::optional(std::move(members));
}

std::optional<Directory> membersOf(const DavResources& listing) {
    const auto depthOf = [](const DavResource& each) {
        return each.path.split(u'/', Qt::SkipEmptyParts).size();
    };
    // A proxy may have changed the path, so the collection is known by being the highest.
    const auto self = std::ranges::min_element(listing, {}, depthOf);
    if (self == listing.end() || !self->entry.isFolder) {
        return std::nullopt;
    }
    // Each page may name the collection again, and pages may overlap.
    QSet<QString> seen{self->path};
    Directory entries;
    for (const DavResource& each : listing) {
        if (!seen.contains(each.path)) {
            seen.insert(each.path);
            entries.push_back(each.entry);
        }
    }
    return entries;
}

} // namespace satchel
