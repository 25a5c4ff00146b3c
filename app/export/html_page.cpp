#include "app/export/html_page.h"

#include "app/formats/markdown_links.h"
#include "app/index/note_index.h"
#include "app/markdown/html.h"
#include "app/profile/resources.h"
#include "app/service/embed_operations.h"
#include "app/text/paths.h"
#include "app/text/text_edits.h"
#include "app/typeset/typesetter.h"

#include <QMimeDatabase>

namespace satchel {
namespace {

// What a page shares with the notes that are embedded in it.
struct PageParts {
    const AttachmentAddress& addressOf;
    op::Embedded embedded;
    Typesetter typesetter;
    // For pictures and embeds in all. Further pictures are files beside the page, and further embeds links.
    qint64 room = qint64{30} << 20;
};

class PageWriter final : public markdown::HtmlWriter {
public:
    PageWriter(const op::LinkedNote& note, op::EmbedPath path, PageParts& parts)
        : HtmlWriter(*note.text), note_(note.id), path_(std::move(path)), parts_(parts) {}

private:
    std::optional<DocumentId> attachmentBehind(const QString& address) {
        const auto path = localTargetOf(address);
        const auto file = path ? parts_.embedded.notes[{note_, *path, false, true}] : std::nullopt;
        return file ? file->attachment : attachmentAt(address);
    }

    std::optional<QString> hrefFor(const QString& address) override {
        if (const auto id = attachmentBehind(address)) {
            const auto path = parts_.addressOf(*id);
            return path ? std::optional(escapedAddress(*path)) : std::nullopt;
        }
        return address.startsWith(attachmentScheme) ? std::nullopt : HtmlWriter::hrefFor(address);
    }

    void writePicture(const markdown::Picture& picture, const QString& title) override {
        const auto id = attachmentBehind(picture.address);
        const auto [record, path, isLeftOnRemote] =
            id ? parts_.embedded.attachments[*id] : op::FoundAttachment();
        if (!record || !record->isNamedAsPicture()) {
            HtmlWriter::writePicture(picture, title);
            return;
        }
        const auto file = !path.isEmpty() && record->size <= parts_.room
                              ? AttachmentFile{path, record->key}.open()
                              : nullptr;
        const QByteArray bytes = file ? file->readAll() : QByteArray();
        parts_.room -= bytes.size();
        const QString source =
            bytes.size() == record->size
                ? u"data:%1;base64,%2"_s.arg(
                      QMimeDatabase().mimeTypeForFile(record->name, QMimeDatabase::MatchExtension).name(),
                      QString::fromLatin1(bytes.toBase64()))
                : hrefFor(picture.address).value_or(QString());
        html_ += uR"(<img src="%1" alt="%2"%3>)"_s.arg(
            source.toHtmlEscaped(), picture.description.toHtmlEscaped(),
            picture.width ? uR"( width="%1")"_s.arg(*picture.width) : QString());
    }

    void writeMaths(const markdown::Node& maths) override {
        const QString tex = texOf(maths, source_);
        const auto svg = parts_.typesetter.svgOf(tex, maths.isSet ? MathsStyle::Display : MathsStyle::Inline);
        if (svg) {
            html_ += uR"(<span class="%1" role="math" aria-label="%2">%3</span>)"_s.arg(
                maths.isSet ? "display maths"_L1 : "maths"_L1, tex.toHtmlEscaped(), *svg);
            return;
        }
        html_ += R"(<code class="error">)"_L1;
        HtmlWriter::writeMaths(maths);
        html_ += u"</code> <small class=\"error\">%1</small>"_s.arg(svg.error().message.toHtmlEscaped());
    }

    void writeCode(const QString& language, const QString& code) override {
        qsizetype written = 0;
        for (const CodeToken& token : parts_.typesetter.tokensOf(language, code)) {
            writeText(slice(code, {std::exchange(written, token.span.end), token.span.begin}));
            html_ += uR"(<span class="token%1">)"_s.arg(static_cast<int>(token.kind));
            writeText(slice(code, token.span));
            html_ += "</span>"_L1;
        }
        writeText(QStringView(code).sliced(written));
    }

    // A page has no other notes beside it, so a link is only its words.
    void writeNoteLink(const markdown::Node& link) override {
        const bool embeds = link.kind == markdown::Kind::Embed;
        const auto note = parts_.embedded.notes[{note_, link.value, embeds}];
        if (note && note->attachment) {
            markdown::Picture file = markdown::embeddedPictureOf(link, source_);
            file.address = attachmentScheme + note->attachment->text();
            file.description = file.description.isEmpty() ? note->title : file.description;
            embeds ? writePicture(file, {})
                   : void(html_ +=
                          markdown::htmlLink(hrefFor(file.address).value_or(QString()), file.description));
            return;
        }
        if (!note || !op::mayEmbed(*note, path_) || note->text->size() > parts_.room) {
            HtmlWriter::writeNoteLink(link);
            return;
        }
        parts_.room -= note->text->size();
        html_ += u"</p><div class=\"embed\"><p class=\"title\">%1</p>\n%2</div><p>"_s.arg(
            note->title.toHtmlEscaped(), PageWriter(*note, path_ + op::EmbedPath{*note}, parts_).html());
    }

    DocumentId note_;
    op::EmbedPath path_;
    PageParts& parts_;
};

} // namespace

QString htmlPage(const DocumentId& id, const NoteText& note, StoreTransaction& store,
                 const AttachmentAddress& addressOf) {
    const NoteText text = withoutComments(note);
    PageParts parts{addressOf, op::findEmbedded(id, text.body).read(store)};
    const QString body = PageWriter({id, {}, text.body}, {{id}}, parts).html();
    const QString heading =
        text.title.isEmpty() ? QString() : u"<h1>%1</h1>\n"_s.arg(text.title.toHtmlEscaped());
    return readResource(u"templates/page.html"_s).arg(displayTitle(text).toHtmlEscaped(), heading + body);
}

} // namespace satchel
