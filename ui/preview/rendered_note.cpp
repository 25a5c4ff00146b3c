#include "ui/preview/rendered_note.h"

#include "app/profile/resources.h"
#include "ui/preview/rich_text_writer.h"

#include <QFontDatabase>
#include <QTextBlock>

namespace satchel {
namespace {

QString styleSheet(const RenderedNote::Look& look) {
    const qreal points = look.font.pointSizeF();
    QString sheet =
        readResource(u"templates/preview.css"_s)
            .arg(look.colors.accent.name(), look.colors.quietText.name(), look.colors.code.name(),
                 look.colors.neutralMark.name(), QFontDatabase::systemFont(QFontDatabase::FixedFont).family(),
                 QString::number(points * 0.9), QString::number(qRound(points * 1.5)),
                 look.colors.warningTint.name());
    for (int level = 1; level <= std::ssize(headingScales); ++level) {
        sheet += u"span.h%1 { font-size: %2pt; }"_s.arg(level).arg(points * headingScales.at(level - 1));
    }
    return sheet;
}

} // namespace

RenderedNote::RenderedNote(const NoteText& text, const ShownAttachments& attachments, const Look& look)
    : blank_(look.colors.code) {
    const auto picture = [&](const QString& address, const QString& description) -> std::optional<QString> {
        const auto id = Attachment::at(address);
        const auto found = id ? attachments.find(*id) : attachments.end();
        return id ? std::optional(pictureHtml(*id,
                                              found == attachments.end() ? ShownAttachment() : found->second,
                                              description, look.room))
                  : std::nullopt;
    };
    const QString body = RichTextWriter(text.body, picture).html();
    setUndoRedoEnabled(false);
    setDocumentMargin(0);
    setIndentWidth(look.font.pointSizeF() * 2.2);
    setDefaultFont(look.font);
    setDefaultStyleSheet(styleSheet(look));
    setHtml(text.title.isEmpty() ? body : RichTextWriter::heading(1, text.title.toHtmlEscaped()) + body);
    findLines();
}

QString RenderedNote::pictureHtml(const DocumentId& id, const ShownAttachment& attachment,
                                  const QString& description, QSize room) {
    const QString address = Attachment{id}.address();
    if (attachment.pixels.isEmpty()) {
        const QString name =
            description.isEmpty() && attachment.record ? attachment.record->name : description;
        return markdown::htmlLink(address,
                                  attachment.path.isEmpty() ? tr("%1 (waiting to arrive)").arg(name) : name);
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
                paragraphsByLine_.try_emplace(name.sliced(lineAnchor.size()).toInt(), block.blockNumber());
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
