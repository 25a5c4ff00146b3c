#include "ui/preview/rich_text_writer.h"

#include "sync/merge/text_diff.h"

#include <QRegularExpression>

#include <span>

namespace satchel {
namespace {

using namespace Qt::StringLiterals;
using markdown::Kind;
using markdown::Node;

constexpr QLatin1StringView ruleHtml =
    R"(<table width="100%" cellspacing="0"><tr><td class="rule"></td></tr></table>)"_L1;

} // namespace

// Qt scales a heading by rules of its own, whatever size it is given.
QString RichTextWriter::heading(int level, const QString& html) {
    return uR"(<p class="heading"><span class="h%1">)"_s.arg(level) + html + "</span></p>"_L1;
}

QString RichTextWriter::anchorFor(const Node& node) {
    // Footnotes are written out of turn.
    if (node.range.begin < counted_) {
        return {};
    }
    line_ += slice(source_, {std::exchange(counted_, node.range.begin), node.range.begin}).count(u'\n');
    return uR"(<a name="%1%2"></a>)"_s.arg(lineAnchor).arg(line_);
}

void RichTextWriter::write(const Node& node) {
    switch (node.kind) {
    case Kind::Paragraph:
        wrap("<p>"_L1 + anchorFor(node), node, u"</p>"_s);
        break;
    case Kind::Heading: {
        const qsizetype start = html_.size();
        wrap(anchorFor(node), node, {});
        html_.replace(start, html_.size() - start, heading(node.number, html_.sliced(start)));
        break;
    }
    case Kind::Rule:
        html_ += ruleHtml;
        break;
    case Kind::FrontMatter:
    case Kind::CodeBlock: {
        const QString code =
            node.kind == Kind::CodeBlock ? node.value : slice(source_, node.content).toString();
        html_ += R"(<table width="100%" cellspacing="0"><tr><td class="code"><pre>)"_L1 + anchorFor(node);
        writeText(code.endsWith(u'\n') ? code.chopped(1) : code);
        html_ += "</pre></td></tr></table>"_L1;
        break;
    }
    case Kind::List:
        writeItems(node);
        break;
    case Kind::Table:
        writeRows(node);
        break;
    case Kind::Strikethrough:
        wrap(u"<s>"_s, node, u"</s>"_s);
        break;
    case Kind::Highlight:
        wrap(uR"(<span class="highlight">)"_s, node, u"</span>"_s);
        break;
    case Kind::TaskBox:
        break;
    default:
        HtmlWriter::write(node);
    }
}

void RichTextWriter::writeItems(const Node& list) {
    const auto items = itemsOf(list);
    if (items.empty()) {
        return;
    }
    // Qt starts every list at 1, so one that starts elsewhere has its numbers written out.
    const bool isWritten = list.isSet && list.number != 1;
    html_ += isWritten ? R"(<ol class="written">)"_L1 : list.isSet ? "<ol>"_L1 : "<ul>"_L1;
    for (int number = list.number; const Node* item : items) {
        std::span<const Node> blocks = item->children;
        const bool isTask = !blocks.empty() && blocks.front().kind == Kind::TaskBox;
        html_ += !isTask                ? "<li>"_L1
                 : blocks.front().isSet ? R"(<li class="checked">)"_L1
                                        : R"(<li class="unchecked">)"_L1;
        html_ += anchorFor(*item) + (isWritten ? u"%1. "_s.arg(number++) : QString());
        blocks = blocks.subspan(isTask ? 1 : 0);
        // The first paragraph has to be the item itself, which has the marker. Qt would drop an empty item.
        if (!blocks.empty() && blocks.front().kind == Kind::Paragraph) {
            writeChildren(blocks.front());
            blocks = blocks.subspan(1);
        } else {
            html_ += "&#8203;"_L1;
        }
        for (const Node& block : blocks) {
            write(block);
        }
        html_ += "</li>"_L1;
    }
    html_ += list.isSet ? "</ol>"_L1 : "</ul>"_L1;
}

void RichTextWriter::writeRows(const Node& table) {
    // Qt lays a table out in one go, in a time that grows faster than its rows.
    constexpr int mostRows = 150;
    for (int number = 0; const Node& row : table.children) {
        if (number++ % mostRows == 0) {
            html_ += (number > 1 ? u"</table>"_s : QString()) + R"(<table class="grid" cellspacing="0">)"_L1;
        }
        writeRow(row, table, [&](const Node& cell) {
            html_ += &cell == &row.children.front() ? anchorFor(row) : QString();
        });
    }
    html_ += "</table>"_L1;
}

// Finding where to wrap a very long word takes Qt quadratic time.
void RichTextWriter::writeText(const QString& text) {
    constexpr qsizetype longestWord = 2000;
    static const QRegularExpression endless(uR"(((?:(?<!\S)|\G)\S{%1}))"_s.arg(longestWord));
    HtmlWriter::writeText(text.size() < longestWord ? text : QString(text).replace(endless, u"\\1\u200b"_s));
}

void RichTextWriter::writeImage(const Node& image, const QString& description) {
    if (const auto picture = picture_(image.value, description)) {
        html_ += *picture;
    } else {
        HtmlWriter::writeImage(image, description);
    }
}

void RichTextWriter::writeFootnotes(const QString& items) {
    html_ += ruleHtml + "<ol>"_L1 + items + "</ol>"_L1;
}

} // namespace satchel
