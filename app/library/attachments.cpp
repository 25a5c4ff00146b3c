#include "app/library/attachments.h"

#include "app/index/attachment_index.h"
#include "app/library/library.h"
#include "app/markdown/escaping.h"
#include "app/text/file_names.h"
#include "sync/store/blobs.h"

#include <QFileInfo>

namespace satchel {

std::optional<Blob> Attachment::blobOf(const Content& content) {
    if (content.kind != kind || !content.fields) {
        return std::nullopt;
    }
    const Blob blob{{(*content.fields)["sha256"_L1].toString()}, (*content.fields)["size"_L1].toInteger(-1)};
    const bool isPossible = BlobFiles::isId(blob.id.text) && blob.size >= 0 && blob.size <= maxBlobBytes;
    return isPossible ? std::optional(blob) : std::nullopt;
}

int Attachment::changesOf(const Content& content) {
    return content.kind == kind && content.fields ? (*content.fields)["changes"_L1].toInt() : 0;
}

Content Attachment::following(const Content& former, Content content) {
    if (blobOf(former) && blobOf(content) && former != content) {
        content.fields->insert("changes"_L1, qint64{changesOf(former)} + 1);
    }
    return content;
}

bool Attachment::isSealed(const Content& content) {
    return blobOf(content) && content.fields->contains(Seal::field);
}

bool Attachment::isNamedAsPicture() const {
    static const QStringList suffixes = u"png jpg jpeg gif webp bmp svg"_s.split(u' ');
    return suffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

QString Attachment::link() const {
    return u"%1[%2](%3)"_s.arg(isNamedAsPicture() ? u"!"_s : QString(),
                               escapedForMarkdown(name.simplified(), Brackets::Always), address());
}

Attachment Attachments::add(const QString& name, const BlobDraft& finished,
                            const std::optional<DocumentId>& idIfNew) {
    Attachment added{idIfNew.value_or(DocumentId::generate(*store_.environment.random)),
                     withoutControls(name), finished.blob()};
    Blobs(store_).add(finished);
    if (auto earlier = findEqual(added)) {
        return *std::move(earlier);
    }
    commit(added, std::nullopt);
    return added;
}

Attachment Attachments::addSealed(const QString& name, const BlobDraft& finished, const Seal& seal) {
    Attachment added{DocumentId::generate(*store_.environment.random),
                     withoutControls(name),
                     finished.blob(),
                     finished.contentSize(),
                     true,
                     seal.key()};
    Blobs(store_).add(finished);
    commit(added, seal);
    return added;
}

void Attachments::replace(const Attachment& attachment, const BlobDraft& finished,
                          const std::optional<Seal>& seal) {
    Blobs(store_).add(finished);
    commit({attachment.id, attachment.name, finished.blob(), finished.contentSize()}, seal);
}

void Attachments::erase(const Attachment& attachment) {
    constexpr qsizetype longestSuffix = 5;
    const QString suffix = QFileInfo(attachment.name).suffix();
    const QString name =
        "file"_L1 + (suffix.isEmpty() || suffix.size() > longestSuffix ? QString() : u'.' + suffix);
    Document record(store_, attachment.id);
    const Revision head = *record.head();
    if (Content erased = head.content; !attachment.isLocked && !erased.fields->contains("erased"_L1)) {
        erased.fields->insert("name"_L1, name);
        erased.fields->insert("erased"_L1, true);
        record.commit({head}, erased);
    }
    AttachmentIndex(store_.sql).setText(attachment.id, {});
    Blobs(store_).release(attachment.id);
}

void Attachments::commit(const Attachment& attachment, const std::optional<Seal>& seal) {
    QJsonObject fields{{u"name"_s, seal ? u"locked"_s : attachment.name},
                       {u"size"_s, attachment.blob.size},
                       {u"sha256"_s, attachment.blob.id.text}};
    if (seal) {
        fields[Seal::field] = seal->close(attachment.id, {{u"name"_s, attachment.name},
                                                          {u"size"_s, attachment.size},
                                                          {u"sha256"_s, attachment.blob.id.text}});
    }
    Document record(store_, attachment.id);
    const auto former = record.head();
    record.commit(former ? std::vector{*former} : std::vector<Revision>(), {Attachment::kind, fields});
}

std::optional<Attachment> Attachments::findEqual(const Attachment& attachment) {
    for (const DocumentId& record : Blobs(store_).recordsOf(attachment.blob.id)) {
        if (auto earlier = find(record); earlier && !earlier->isLocked && earlier->name == attachment.name) {
            return earlier;
        }
    }
    return std::nullopt;
}

std::optional<Attachment> Attachments::find(const DocumentId& id) {
    const Content content = Document(store_, id).head().value_or(Revision()).content;
    const auto blob = Attachment::blobOf(content);
    if (!Attachment::isSealed(content)) {
        return blob ? std::optional(Attachment{id, (*content.fields)["name"_L1].toString(), *blob})
                    : std::nullopt;
    }
    const QJsonObject sealed = (*content.fields)[Seal::field].toObject();
    const auto seal = Seal::of(sealed, store_.kinds.sealing().keys());
    const QJsonObject secret = (seal ? seal->open(id, sealed) : std::nullopt).value_or(QJsonObject());
    if (secret["sha256"_L1] != blob->id.text) {
        return Attachment{id, Message::tr("Locked attachment"), *blob, blob->size, true};
    }
    return Attachment{id,         secret["name"_L1].toString(), *blob, secret["size"_L1].toInteger(), true,
                      seal->key()};
}

void Attachments::fetchIfMissing(const Attachment& attachment) {
    if (Blobs blobs(store_); !blobs.files().has(attachment.blob)) {
        blobs.want(attachment.blob.id);
    }
}

void Attachments::appendTo(const DocumentId& note, const Attachment& attachment) {
    Library library(store_);
    QString body = library.load(note).text().body;
    const QString lineEnd = body.contains("\r\n"_L1) ? u"\r\n"_s : u"\n"_s;
    if (!body.isEmpty() && !body.endsWith(u'\n')) {
        body += lineEnd;
    }
    library.writeBody(note, body + attachment.link() + lineEnd);
}

} // namespace satchel
