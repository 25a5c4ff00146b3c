#include "app/interchange/html_page.h"

#include "app/interchange/markdown_links.h"
#include "app/library/attachments.h"
#include "app/library/note_index.h"
#include "app/writing/markdown_html.h"
#include "app/writing/replace_each.h"
#include "sync/store/blob_files.h"

#include <QMimeDatabase>
#include <QRegularExpression>

namespace satchel {
namespace {

// In all. Further pictures are files beside the page.
constexpr qint64 mostEmbeddedBytes = qint64{30} << 20;

constexpr QLatin1StringView page = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title>
<style>
:root { color-scheme: light dark; }
body { font: 17px/1.55 system-ui, sans-serif; max-width: 42em; margin: 2em auto; padding: 0 1em; }
img { max-width: 100%; }
code, pre, th { background: #8882; }
pre { padding: 0.7em; white-space: pre-wrap; }
pre code { background: none; }
table { border-collapse: collapse; }
td, th { border: 1px solid #8886; padding: 0.3em 0.7em; }
blockquote { margin-left: 0; padding-left: 1em; border-left: 3px solid #8886; }
li:has(> input) { list-style: none; }
</style>
</head>
<body dir="auto">
%2</body>
</html>
)"_L1;

} // namespace

QString htmlPage(const NoteText& text, StoreTransaction& store,
                 const std::function<std::optional<QString>(const DocumentId&)>& addressOf) {
    qint64 room = mostEmbeddedBytes;
    const QString html = markdownToHtml(text.body, [&](const DocumentId& id, const QString& description) {
        const auto picture = Attachments(store).find(id);
        if (!picture || !picture->isNamedAsPicture()) {
            return htmlLink(Attachment{id}.address(), description);
        }
        QFile file(BlobFiles(store.databasePath).path(picture->blob.id));
        const QByteArray bytes =
            picture->blob.size <= room && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        room -= bytes.size();
        const QString source =
            bytes.size() == picture->blob.size
                ? u"data:%1;base64,%2"_s.arg(
                      QMimeDatabase().mimeTypeForFile(picture->name, QMimeDatabase::MatchExtension).name(),
                      QString::fromLatin1(bytes.toBase64()))
                : escapedAddress(addressOf(id).value_or(QString()));
        return uR"(<img src="%1" alt="%2">)"_s.arg(source.toHtmlEscaped(), description.toHtmlEscaped());
    });

    // The note's own text has its quotation marks escaped, so only attributes can match.
    static const QRegularExpression ours(
        uR"re( data-sourcepos="[^"]*"| href="((?:note|attachment):[^"]*)")re"_s);
    const QString body = replaceEach(html, ours, [&](const QRegularExpressionMatch& match) {
        const auto id = Attachment::at(match.captured(1));
        const auto address = id ? addressOf(*id) : std::nullopt;
        return address ? uR"( href="%1")"_s.arg(escapedAddress(*address).toHtmlEscaped()) : QString();
    });
    const QString heading =
        text.title.isEmpty() ? QString() : u"<h1>%1</h1>\n"_s.arg(text.title.toHtmlEscaped());
    return page.arg(displayTitle(text).toHtmlEscaped(), heading + body);
}

} // namespace satchel
