#include "ui/preview/rendered_note.h"

#include "app/writing/markdown_html.h"
#include "ui/preview/qt_dialect.h"

#include <QFontDatabase>
#include <QTextBlock>

namespace satchel {
namespace {

QString styleSheet(const RenderedNote::Look& look) {
    const qreal points = look.font.pointSizeF();
    QString sheet = uR"(
        a { color: %1; text-decoration: none; }
        p { margin-top: 10px; margin-bottom: 10px; }
        ul, ol { margin-top: 0; margin-bottom: 0; }
        li, li p { margin-top: 2px; margin-bottom: 2px; text-indent: 0; }
        ul { list-style-type: disc; }
        ol { list-style-type: decimal; }
        ol.written { list-style-type: none; }
        ol.written > li { text-indent: -%7px; }
        li.checked { color: %2; }
        p.heading { font-weight: 600; margin-top: 14px; margin-bottom: 6px; }
        code, pre { font-family: '%5'; font-size: %6pt; }
        code { background-color: %3; }
        pre { white-space: pre-wrap; margin: 0; }
        table { margin-top: 10px; margin-bottom: 12px; }
        table.grid { border-collapse: collapse; }
        table.grid td, table.grid th { border: 1px solid %4; padding: 5px 10px; }
        th { background-color: %3; font-weight: 600; }
        td.code { background-color: %3; padding: 10px; }
        td.rule { border-top: 1px solid %4; font-size: 2pt; }
        blockquote { color: %2; font-style: italic; margin: 0 0 0 20px; }
    )"_s.arg(look.colors.accent.name(), look.colors.quietText.name(), look.colors.code.name(),
             look.colors.neutralMark.name(), QFontDatabase::systemFont(QFontDatabase::FixedFont).family(),
             QString::number(points * 0.9), QString::number(qRound(points * 1.5)));
    for (int level = 1; level <= std::ssize(headingScales); ++level) {
        sheet += u"span.h%1 { font-size: %2pt; }"_s.arg(level).arg(points * headingScales.at(level - 1));
    }
    return sheet;
}

} // namespace

RenderedNote::RenderedNote(const NoteText& text, const ShownAttachments& attachments, const Look& look)
    : blank_(look.colors.code) {
    const QString body = markdownToHtml(
        withEndlessWordsBroken(text.body), [&](const DocumentId& id, const QString& description) {
            const auto found = attachments.find(id);
            return pictureHtml(id, found == attachments.end() ? ShownAttachment() : found->second,
                               description, look.room);
        });
    setUndoRedoEnabled(false);
    setDocumentMargin(0);
    setIndentWidth(look.font.pointSizeF() * 2.2);
    setDefaultFont(look.font);
    setDefaultStyleSheet(styleSheet(look));
    setHtml(
        inQtsDialect(text.title.isEmpty() ? body : u"<h1>%1</h1>"_s.arg(text.title.toHtmlEscaped()) + body));
    findLines();
}

QString RenderedNote::pictureHtml(const DocumentId& id, const ShownAttachment& attachment,
                                  const QString& description, QSize room) {
    const QString address = Attachment{id}.address();
    if (attachment.pixels.isEmpty()) {
        const QString name =
            description.isEmpty() && attachment.record ? attachment.record->name : description;
        return htmlLink(address, attachment.path.isEmpty() ? tr("%1 (waiting to arrive)").arg(name) : name);
    }
    const QSize size = fitted(attachment.pixels, room);
    pictures_[address] = {attachment.path, size};
    return uR"(<a href="%1"><img src="%1" width="%2" height="%3" /></a>)"_s.arg(address)
        .arg(size.width())
        .arg(size.height());
}

void RenderedNote::findLines() {
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        if (block.begin().atEnd()) {
            continue;
        }
        const QStringList names = block.begin().fragment().charFormat().anchorNames();
        for (const QString& name : names) {
            if (name.startsWith(lineAnchor)) {
                paragraphsByLine_.try_emplace(name.sliced(lineAnchor.size()).toInt() - 1,
                                              block.blockNumber());
            }
        }
        // A letter with a format of its own does not join the next, as Arabic and Indic scripts must.
        if (const QTextFragment first = block.begin().fragment();
            names.size() == 1 && names.front().startsWith(lineAnchor) && first.text() >= u"\u0590"_s) {
            QTextCharFormat plain = first.charFormat();
            plain.clearProperty(QTextFormat::AnchorName);
            if (plain.anchorHref().isEmpty()) {
                plain.clearProperty(QTextFormat::IsAnchor);
            }
            QTextCursor letter(block);
            letter.setPosition(first.position() + first.length(), QTextCursor::KeepAnchor);
            letter.setCharFormat(plain);
        }
    }
}

std::optional<int> RenderedNote::lineOf(const QTextBlock& paragraph) const {
    const auto found =
        std::ranges::find(paragraphsByLine_, paragraph.blockNumber(), &std::pair<const int, int>::second);
    return found == paragraphsByLine_.end() ? std::nullopt : std::optional(found->first);
}

QVariant RenderedNote::loadResource(int /*type*/, const QUrl& name) {
    const auto found = pictures_.find(name.toString());
    QImage picture =
        found == pictures_.end() || !source_ ? QImage() : source_(found->second.first, found->second.second);
    if (picture.isNull()) {
        // Given nothing, Qt would look for a file of that name.
        picture = QImage(1, 1, QImage::Format_RGB32);
        picture.fill(blank_);
    }
    return picture;
}

} // namespace satchel
