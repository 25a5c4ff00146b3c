#include "app/export/html_page.h"

#include "app/formats/markdown_links.h"
#include "app/index/note_index.h"
#include "app/library/attachments.h"
#include "app/markdown/html.h"
#include "app/profile/resources.h"
#include "sync/store/blob_files.h"

#include <QMimeDatabase>
#include <QRegularExpression>

namespace satchel {
namespace {

// In all. Further pictures are files beside the page.
constexpr qint64 mostEmbeddedBytes = qint64{30} << 20;

class PageWriter final : public markdown::HtmlWriter {
public:
    PageWriter(const QString& body, StoreTransaction& store, const AttachmentAddress& addressOf)
        : HtmlWriter(body), store_(store), addressOf_(addressOf) {}

private:
    // A page has no other notes beside it.
    std::optional<QString> hrefFor(const QString& address) override {
        if (const auto id = Attachment::at(address)) {
            const auto path = addressOf_(*id);
            return path ? std::optional(escapedAddress(*path)) : std::nullopt;
        }
        const bool isOurs =
            address.startsWith(markdown::noteScheme) || address.startsWith(Attachment::scheme);
        return isOurs ? std::nullopt : HtmlWriter::hrefFor(address);
    }

    void writeImage(const markdown::Node& image, const QString& description) override {
        const auto id = Attachment::at(image.value);
        const auto picture = id ? Attachments(store_).find(*id) : std::nullopt;
        if (!picture || !picture->isNamedAsPicture()) {
            HtmlWriter::writeImage(image, description);
            return;
        }
        QFile file(BlobFiles(store_.databasePath).path(picture->blob.id));
        const QByteArray bytes =
            picture->blob.size <= room_ && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        room_ -= bytes.size();
        const QString source =
            bytes.size() == picture->blob.size
                ? u"data:%1;base64,%2"_s.arg(
                      QMimeDatabase().mimeTypeForFile(picture->name, QMimeDatabase::MatchExtension).name(),
                      QString::fromLatin1(bytes.toBase64()))
                : hrefFor(image.value).value_or(QString());
        html_ += uR"(<img src="%1" alt="%2">)"_s.arg(source.toHtmlEscaped(), description.toHtmlEscaped());
    }

    StoreTransaction& store_;
    const AttachmentAddress& addressOf_;
    qint64 room_ = mostEmbeddedBytes;
};

} // namespace

QString htmlPage(const NoteText& note, StoreTransaction& store, const AttachmentAddress& addressOf) {
    const NoteText text = withoutComments(note);
    const QString body = PageWriter(text.body, store, addressOf).html();
    const QString heading =
        text.title.isEmpty() ? QString() : u"<h1>%1</h1>\n"_s.arg(text.title.toHtmlEscaped());
    return readResource(u"templates/page.html"_s).arg(displayTitle(text).toHtmlEscaped(), heading + body);
}

} // namespace satchel
