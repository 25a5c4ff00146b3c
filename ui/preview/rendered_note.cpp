#include "ui/preview/rendered_note.h"

#include "app/writing/markdown_html.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QTextBlock>

namespace satchel {
namespace {

constexpr QLatin1StringView lineAnchor = "line-"_L1;

QString styleSheet(const RenderedNote::Look& look) {
    const qreal points = look.font.pointSizeF();
    QString sheet = uR"(
        a { color: %1; text-decoration: none; }
        p { margin-top: 10px; margin-bottom: 10px; }
        ul, ol { margin-top: 0; margin-bottom: 0; }
        li, li p { margin-top: 2px; margin-bottom: 2px; }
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

// Qt lays a table out in one go, in a time that grows faster than its rows.
QString withLongTablesSplit(const QString& html) {
    constexpr int mostRows = 150;
    static const QRegularExpression start(uR"(<table\b|<tr\b)"_s);
    QString split;
    qsizetype done = 0;
    for (int rows = 0; const auto& match : start.globalMatch(html)) {
        rows = match.capturedView() == "<tr"_L1 ? rows + 1 : 0;
        if (rows > 0 && rows % mostRows == 0) {
            split.append(QStringView(html).first(match.capturedStart()).sliced(done))
                .append("</tbody></table><table><tbody>"_L1);
            done = match.capturedStart();
        }
    }
    return split.append(QStringView(html).sliced(done));
}

// Qt starts every list at 1, so one that starts elsewhere has its numbers written out.
QString withNumbersWritten(const QString& html) {
    static const QRegularExpression tag(
        uR"re(<ol[^>]* start="(\d+)"[^>]*>|</?[uo]l\b[^>]*>|<li\b[^>]*>(?:\s*<p\b[^>]*>)?)re"_s);
    QString written;
    qsizetype done = 0;
    // For each open list that needs it, the next number.
    std::vector<std::optional<int>> lists;
    for (const auto& match : tag.globalMatch(html)) {
        written += QStringView(html).first(match.capturedStart()).sliced(done);
        done = match.capturedEnd();
        if (match.capturedView().startsWith("<li"_L1)) {
            written += match.capturedView();
            if (auto& number = lists.back()) {
                written += u"%1. "_s.arg(std::exchange(*number, *number + 1));
            }
        } else if (match.capturedView().startsWith("</"_L1)) {
            written += match.capturedView();
            lists.pop_back();
        } else {
            lists.push_back(match.hasCaptured(1) ? std::optional(match.captured(1).toInt()) : std::nullopt);
            written += lists.back() ? uR"(<ol class="written">)"_s : match.captured();
        }
    }
    return written.append(QStringView(html).sliced(done));
}

// Finding where to wrap a longer word takes Qt quadratic time.
QString withEndlessWordsBroken(QString markdown) {
    static const QRegularExpression endless(uR"(((?:(?<!\S)|\G)\S{2000}))"_s);
    return markdown.replace(endless, u"\\1\u200b"_s);
}

// Qt's rich text is a subset of HTML 4. Since the note's own text is escaped, only tags can match here.
QString inQtsDialect(QString html) {
    const auto replace = [&html](const QString& pattern, const QString& with) {
        html.replace(QRegularExpression(pattern), with);
    };
    replace(uR"((<li [^>]*)><input [^>]*checked[^>]*> ?)"_s, uR"(\1 class="checked">)"_s);
    replace(uR"((<li [^>]*)><input [^>]*> ?)"_s, uR"(\1 class="unchecked">)"_s);
    // The first paragraph of a loose item has to be the item itself, which has the marker.
    replace(uR"((?s)(<li [^>]*>)\s*<p [^>]*>(.*?)</p>)"_s, uR"(\1\2)"_s);
    replace(uR"(<(p|li|h\d|td|th)\b([^>]*?) data-sourcepos="(\d+):[^"]*"([^>]*)>)"_s,
            uR"(<\1\2\4><a name="line-\3"></a>)"_s);
    // Qt would drop an empty item, and give its anchor to the next.
    replace(uR"((<li[^>]*><a [^>]*></a>)\s*(?=</li|<[uo]l))"_s, uR"(\1&#8203;)"_s);
    replace(uR"re(<li id="([^"]*)">\s*(?:<p>)?)re"_s, uR"(<li><a name="\1"></a>)"_s);
    replace(uR"(<table\b[^>]*>)"_s, uR"(<table class="grid" cellspacing="0">)"_s);
    replace(uR"(<th>)"_s, uR"(<th align="left">)"_s);
    replace(
        uR"((?s)<pre data-sourcepos="(\d+):[^>]*><code[^>]*>(.*?)\n?</code></pre>)"_s,
        uR"(<table width="100%" cellspacing="0"><tr><td class="code"><pre><a name="line-\1"></a>\2</pre></td></tr></table>)"_s);
    replace(uR"(<hr\b[^>]*>|<section [^>]*>)"_s,
            uR"(<table width="100%" cellspacing="0"><tr><td class="rule"></td></tr></table>)"_s);
    // Qt scales a heading by rules of its own, whatever size it is given.
    replace(uR"(<h(\d)>)"_s, uR"(<p class="heading"><span class="h\1">)"_s);
    replace(uR"(</h\d>)"_s, uR"(</span></p>)"_s);
    replace(uR"(<(/?)del>)"_s, uR"(<\1s>)"_s);
    replace(uR"(<br />\n)"_s, uR"(<br />)"_s);
    return html.trimmed();
}

} // namespace

RenderedNote::RenderedNote(const NoteText& text, const ShownAttachments& attachments, const Look& look)
    : blank_(look.colors.code) {
    const QString body = withNumbersWritten(withLongTablesSplit(markdownToHtml(
        withEndlessWordsBroken(text.body), [&](const DocumentId& id, const QString& description) {
            const auto found = attachments.find(id);
            return pictureHtml(id, found == attachments.end() ? ShownAttachment() : found->second,
                               description, look.room);
        })));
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
