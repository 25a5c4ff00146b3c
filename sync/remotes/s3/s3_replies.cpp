#include "sync/remotes/s3/s3_replies.h"

#include "sync/remotes/base/http_replies.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace satchel {
namespace {

// The text of each child of the element that the reader stands at.
QMap<QString, QString> childTexts(QXmlStreamReader& xml) {
    QMap<QString, QString> texts;
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        texts[name] = xml.readElementText(QXmlStreamReader::SkipChildElements);
    }
    return texts;
}

bool mentions(const S3Error& error, const QString& pattern) {
    return QString(error.code + u' ' + error.message)
        .contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

// Servers differ in their codes: Garage and Backblaze tell many causes apart only by the message.
Failure explainS3Error(const QByteArray& method, int status, const S3Error& error, const QString& place) {
    using Kind = Failure::Kind;
    if (mentions(error, uR"((transaction|download).*cap[ _]exceeded)"_s)) {
        Failure capped =
            blocked({Cause::Throttled,
                     Message::tr("Today's limit on requests or downloads at %1 is reached. Raise it in your "
                                 "provider's console, or wait until tomorrow.")
                         .arg(place)});
        capped.retryAfter = 30min;
        return capped;
    }
    if (status == 507 || mentions(error, uR"(quota|cap[ _]exceeded|StorageFull)"_s)) {
        return noSpace(place);
    }
    if (status == 413 || error.code == "EntityTooLarge"_L1) {
        return {Kind::BatchTooLarge, tooLargeForServer()};
    }
    if (error.code == "NoSuchBucket"_L1 || error.code == "InvalidBucketName"_L1) {
        return blocked(
            {Cause::NoFolder, Message::tr("There is no bucket for %1. Check its name and the endpoint, "
                                          "or make it in your provider's console.")
                                  .arg(place)});
    }
    if (error.code.isEmpty()) {
        return status >= 500
                   ? Failure{Kind::Unknown, explainStatus(status)}
                   : failureFrom(
                         Kind::Unknown,
                         {Cause::NotS3, Message::tr("What answers for %1 is not S3 (%2). Check the endpoint, "
                                                    "or sign in to the network if it asks for that.")
                                            .arg(place, QString::number(status))});
    }
    if (status == 401 || mentions(error, u"InvalidAccessKeyId|Forbidden: No such key"_s)) {
        return failureFrom(Kind::SignedOut, {Cause::WrongPassword,
                                             Message::tr("The server does not know this access key. Check "
                                                         "it, and the endpoint.")});
    }
    if (mentions(error, u"SignatureDoesNotMatch|Invalid signature"_s)) {
        return failureFrom(Kind::SignedOut, {Cause::WrongPassword,
                                             Message::tr("The server does not accept this secret key. Check "
                                                         "it, and the region.")});
    }
    if (mentions(error, u"region|Redirect|AuthorizationHeaderMalformed"_s)) {
        return blocked({Cause::NotS3, Message::tr("%1 is in another region. Give the region and the endpoint "
                                                  "that your provider's console shows.")
                                          .arg(place)});
    }
    if (status == 403) {
        return blocked({method == "GET" ? Cause::NotS3 : Cause::Storage,
                        Message::tr("This key may not use %1. Check the bucket's name, and allow the key to "
                                    "list, read, write and delete there.")
                            .arg(place)});
    }
    return {Kind::Unknown, explainStatus(status) + u" (%1)"_s.arg(error.code.left(60))};
}

} // namespace

std::optional<ObjectPage> parseObjectPage(const QByteArray& xml) {
    QXmlStreamReader reader(xml);
    if (!reader.readNextStartElement() || reader.name() != "ListBucketResult"_L1) {
        return std::nullopt;
    }
    ObjectPage page;
    bool isTruncated = false;
    while (reader.readNextStartElement()) {
        if (reader.name() == "Contents"_L1) {
            const auto object = childTexts(reader);
            // A console makes a folder as an object whose key ends in a slash.
            if (const QString name = object[u"Key"_s].section(u'/', -1); !name.isEmpty()) {
                page.entries.push_back(
                    {name, false, object[u"Size"_s].toLongLong(),
                     object[u"LastModified"_s] + u' ' + object[u"ETag"_s], false,
                     fromMilliseconds(QDateTime::fromString(object[u"LastModified"_s], Qt::ISODateWithMs)
                                          .toMSecsSinceEpoch())});
            }
        } else if (reader.name() == "CommonPrefixes"_L1) {
            page.entries.push_back({childTexts(reader).value(u"Prefix"_s).section(u'/', -2, -2), true});
        } else if (reader.name() == "IsTruncated"_L1) {
            isTruncated = reader.readElementText().trimmed() == "true"_L1;
        } else if (reader.name() == "NextContinuationToken"_L1) {
            page.continuation = reader.readElementText();
        } else {
            reader.skipCurrentElement();
        }
    }
    if (reader.hasError() || (isTruncated && page.continuation.isEmpty())) {
        return std::nullopt;
    }
    page.continuation = isTruncated ? page.continuation : QString();
    return page;
}

QStringList versionsIn(const QByteArray& xml, const QString& key) {
    QStringList versions;
    QStringList markers;
    QXmlStreamReader reader(xml);
    reader.readNextStartElement();
    while (reader.readNextStartElement()) {
        if (const bool isMarker = reader.name() == "DeleteMarker"_L1;
            !isMarker && reader.name() != "Version"_L1) {
            reader.skipCurrentElement();
        } else if (const auto version = childTexts(reader); version[u"Key"_s] == key) {
            (isMarker ? markers : versions) += version[u"VersionId"_s];
        }
    }
    return versions + markers;
}

S3Error S3Error::in(const HttpResponse& response) {
    QXmlStreamReader reader(response.status >= 300 ? response.body : QByteArray());
    const bool isError = reader.readNextStartElement() && reader.name() == "Error"_L1;
    const auto texts = isError ? childTexts(reader) : QMap<QString, QString>();
    return {texts[u"Code"_s], texts[u"Message"_s],
            texts.value(u"Region"_s, QString::fromLatin1(response.headers["x-amz-bucket-region"]))};
}

Failure explainS3Reply(const QByteArray& method, const HttpResponse& response, const QString& place,
                       Time now) {
    const S3Error error = S3Error::in(response);
    const auto delay = retryAfter(response.headers, now);
    if (response.status == 429 || error.code.startsWith("SlowDown"_L1)) {
        return throttled(place, delay.value_or(30s));
    }
    Failure failure = explainS3Error(method, response.status, error, place);
    failure.retryAfter = delay ? delay : failure.retryAfter;
    return failure;
}

} // namespace satchel
