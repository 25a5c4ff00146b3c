#include "app/formats/html_to_markdown.h"

#include "app/formats/markdown_links.h"
#include "app/markdown/escaping.h"

#include <QScopedValueRollback>

namespace satchel {
namespace {

// What lies deeper is taken as plain text.
constexpr int deepestNesting = 300;

// `names` has a space before and after each.
bool isOneOf(const MarkupNode& node, QLatin1StringView names) {
    return !node.name().isEmpty() && QString(names).contains(u' ' + node.name() + u' ');
}

bool isLine(const MarkupNode& node) {
    return isOneOf(
        node, " div li dt dd tr td th caption section article header footer main aside nav figure figcaption "
              "address center details summary fieldset form en-note "_L1);
}

bool isCodeBlock(const MarkupNode& node) {
    return node.name() == "pre"_L1 || node.style("en-codeblock"_L1) == "true"_L1;
}

template <class Test>
bool holds(const MarkupNode& node, const Test& test, int depth = 0) {
    return depth < deepestNesting && std::ranges::any_of(
                                         node.children(),
                                         [&](const MarkupNode& child) {
                                             return !child.isText() &&
                                                    (test(child) || holds(child, test, depth + 1));
                                         });
}

void gatherCode(const MarkupNode& node, QString& code, int depth) {
    const auto endLine = [&] {
        if ((isLine(node) || node.name() == "p"_L1) && !code.isEmpty() && !code.endsWith(u'\n')) {
            code += u'\n';
        }
    };
    if (node.isText() || depth > deepestNesting) {
        code += node.text().replace(QChar::Nbsp, u' ').remove(u'\r');
    } else if (node.name() == "br"_L1) {
        code += u'\n';
    } else {
        endLine();
        for (const MarkupNode& child : node.children()) {
            gatherCode(child, code, depth + 1);
        }
        endLine();
    }
}

QString codeBlock(const MarkupNode& node) {
    static const QRegularExpression named(uR"(\b(?:language|lang|source)-([\w+#-]+))"_s);
    static const QRegularExpression outerLines(uR"(\A\n+|\s+\z)"_s);
    QString code;
    gatherCode(node, code, 0);
    const QString hints = u"%1 %2 lang-%3"_s.arg(node.attribute("class"), node["code"_L1].attribute("class"),
                                                 node.style("en-syntaxLanguage"_L1));
    return fenced(code.remove(outerLines), named.match(hints).captured(1));
}

std::vector<MarkupNode> rowsOf(const MarkupNode& table) {
    std::vector<MarkupNode> rows;
    for (const MarkupNode& child : table.children()) {
        std::ranges::copy(child.name() == "tr"_L1 ? std::vector{child} : child.children("tr"_L1),
                          std::back_inserter(rows));
    }
    return rows;
}

std::vector<MarkupNode> cellsOf(const MarkupNode& row) {
    std::vector<MarkupNode> cells = row.children();
    std::erase_if(cells, [](const MarkupNode& cell) {
        return cell.text().trimmed().isEmpty() && !isOneOf(cell, " td th "_L1);
    });
    return cells;
}

// Web pages and mail use tables for layout, which no Markdown table could hold.
bool isGrid(const MarkupNode& table) {
    const auto isStray = [](const MarkupNode& child) {
        return !isOneOf(child, " tr thead tbody tfoot caption "_L1) && !child.text().trimmed().isEmpty();
    };
    return std::ranges::any_of(rowsOf(table),
                               [](const MarkupNode& row) { return cellsOf(row).size() > 1; }) &&
           std::ranges::none_of(table.children(), isStray) && !holds(table, [](const MarkupNode& inner) {
               return inner.name() == "table"_L1 || isCodeBlock(inner);
           });
}

bool mayBeLinked(const QString& address) {
    static const QRegularExpression useless(uR"(\A(?:#|\z|(?:javascript|vbscript|data):))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return !address.contains(useless);
}

bool holdsLink(const MarkupNode& node) {
    return holds(node, [](const MarkupNode& inner) { return isOneOf(inner, " a img en-media "_L1); });
}

// Bright and colourful, as the background of a page or of a code sample is not.
bool isMarkerColour(const QString& colour) {
    static const QRegularExpression named(
        u"yellow|lime|aqua|cyan|pink|orange|gold|fuchsia|magenta|lightgreen|lightblue"_s);
    static const QRegularExpression channels(
        uR"(\A(?|#(\w\w)(\w\w)(\w\w)\b|#(\w)(\w)(\w)\b|rgba?\((\d+)[, ]+(\d+)[, ]+(\d+)(?:, *1)?\)))"_s);
    constexpr int leastBrightness = 200;
    constexpr int leastChroma = 40;
    const auto match = channels.match(colour);
    const auto channel = [&](int number) {
        const QString digits = match.captured(number);
        return colour.startsWith(u'#') ? digits.repeated(2).left(2).toInt(nullptr, 16) : digits.toInt();
    };
    const auto [least, most] = std::minmax({channel(1), channel(2), channel(3)});
    return colour.contains(named) || (most >= leastBrightness && most - least >= leastChroma);
}

bool isHighlighted(const MarkupNode& node) {
    if (node.name() == "mark"_L1) {
        return true;
    }
    // A browser copies the page's own background onto the text, along with properties such as orphans.
    return isOneOf(node, " span font b strong i em u "_L1) && node.hasAttribute("style") &&
           (!node.style("en-highlight"_L1).isEmpty() || node.style("evernote-highlight"_L1) == "true"_L1 ||
            (node.style("orphans"_L1).isEmpty() &&
             isMarkerColour(node.style("background-color"_L1) + node.style("background"_L1))));
}

// "sup", "sub" or nothing.
QString scriptTagOf(const MarkupNode& node) {
    const QString alignment = node.name() == "span"_L1 ? node.style("vertical-align"_L1) : QString();
    if (isOneOf(node, " sup sub "_L1)) {
        return node.name();
    }
    return alignment == "super"_L1 || alignment == "sub"_L1 ? alignment.left(3) : QString();
}

MarkdownWriter::Style tagStyle(const QString& tag) {
    return {u"<%1>"_s.arg(tag), u"</%1>"_s.arg(tag)};
}

// The <math> that it is, or that KaTeX has put in it.
MarkupNode mathsIn(const MarkupNode& node) {
    if (node.name() == "span"_L1 && node.hasClass("katex"_L1)) {
        return node["math"_L1] ? node["math"_L1] : node["span"_L1]["math"_L1];
    }
    return node.name() == "math"_L1 ? node : MarkupNode();
}

// MathML may keep a formula's source beside its shape.
QString texIn(const MarkupNode& maths) {
    const MarkupNode source = (maths["semantics"_L1] ? maths["semantics"_L1] : maths)["annotation"_L1];
    const QString tex = source && source.attribute("encoding") == "application/x-tex"_L1
                            ? source.text().trimmed()
                            : QString();
    // What is left of an escaped space would escape the closing sign.
    return tex.endsWith(u'\\') ? tex + " {}"_L1 : tex;
}

class Converter {
public:
    explicit Converter(const NestingRule& rule, int depth = 0) : rule_(rule), depth_(depth) {}

    MarkdownWriter& writer() { return writer_; }

    // It enters the head, where libxml2 leaves the text of a page that has no <body>.
    void convert(const MarkupNode& node) {
        const QScopedValueRollback deeper(depth_, depth_ + 1);
        if (node.isText() || depth_ > deepestNesting) {
            addText(node.text());
        } else if (!isOneOf(node, " title xml script style template svg noscript "_L1) &&
                   !(rule_ && rule_(node, writer_, std::bind_front(&Converter::convert, this))) &&
                   !convertBlock(node) && !convertAtom(node)) {
            convertStyled(node);
        }
    }

private:
    void addText(const QString& text) {
        const QStringList lines = keepsBreaks_ ? text.split(u'\n') : QStringList{text};
        for (qsizetype line = 0; line < lines.size(); ++line) {
            if (line > 0) {
                writer_.breakLine();
            }
            writer_.addText(lines[line]);
        }
    }

    void convertChildren(const MarkupNode& node) {
        for (const MarkupNode& child : node.children()) {
            convert(child);
        }
    }

    // Within a list, an empty line would loosen all its items.
    void setApart() { listDepth_ > 0 ? writer_.endLine() : writer_.endParagraph(); }

    bool convertBlock(const MarkupNode& node) {
        if (isCodeBlock(node)) {
            writer_.addBlock(codeBlock(node));
        } else if (node.name() == "table"_L1 && isGrid(node)) {
            convertTable(node);
        } else if (isOneOf(node, " ul menu "_L1)) {
            convertList(node);
        } else if (node.name() == "hr"_L1) {
            writer_.addBlock(u"---"_s);
        } else if (node.name() == "blockquote"_L1) {
            setApart();
            writer_.pushContainer(u"> "_s, u"> "_s);
            convertChildren(node);
            writer_.popContainer();
            writer_.endParagraph();
        } else if (node.name() == "details"_L1) {
            convertDetails(node);
        } else if (isOneOf(node, " h1 h2 h3 h4 h5 h6 "_L1)) {
            const QScopedValueRollback heading(isBold_, true);
            setApart();
            writer_.setLead(QString(node.name().back().toLatin1() - '0', u'#') + u' ');
            convertChildren(node);
            setApart();
            writer_.setLead({});
        } else {
            return false;
        }
        return true;
    }

    // As a callout that starts folded.
    void convertDetails(const MarkupNode& details) {
        setApart();
        writer_.pushContainer(u"> "_s, u"> "_s);
        writer_.addMarkdown(u"[!note]-"_s);
        writer_.addText(u" "_s);
        convertChildren(details["summary"_L1]);
        writer_.endLine();
        for (const MarkupNode& child : details.children()) {
            if (child.name() != "summary"_L1) {
                convert(child);
            }
        }
        writer_.popContainer();
        writer_.endParagraph();
    }

    void convertList(const MarkupNode& list) {
        setApart();
        ++listDepth_;
        int number =
            std::clamp(list.hasAttribute("start") ? list.attribute("start").toInt() : 1, 0, 1'000'000);
        bool isInItem = false;
        for (const MarkupNode& child : list.children()) {
            // A list that stands beside the items, or alone in one, belongs under the item before it.
            auto parts = child.children();
            std::erase_if(parts, [](const MarkupNode& part) {
                return part.isText() && part.text().trimmed().isEmpty();
            });
            const bool isOnlyAList = parts.size() == 1 && parts.front().name() == "ul"_L1;
            if (child.name() == "li"_L1 && !isOnlyAList) {
                if (std::exchange(isInItem, true)) {
                    writer_.popContainer();
                }
                const QString marker = list.hasAttribute("numbered") ? u"%1. "_s.arg(number++) : u"- "_s;
                writer_.pushContainer(marker, QString(marker.size(), u' '));
                if (const QString checked = child.style("en-checked"_L1) + child.attribute("aria-checked");
                    !checked.isEmpty()) {
                    writer_.addBox(checked.startsWith("true"_L1));
                }
            }
            convert(child);
        }
        if (isInItem) {
            writer_.popContainer();
        }
        --listDepth_;
        setApart();
    }

    QString cellText(const MarkupNode& cell) const {
        Converter inner(rule_, depth_);
        inner.convert(cell);
        return inner.writer_.finish();
    }

    void convertTable(const MarkupNode& table) {
        constexpr int widestSpan = 50;
        const auto rows = rowsOf(table);
        // A cell that spans others leaves them empty.
        std::vector<std::map<int, QString>> grid(rows.size());
        for (size_t row = 0; row < rows.size(); ++row) {
            int column = 0;
            for (const MarkupNode& cell : cellsOf(rows[row])) {
                while (grid[row].contains(column)) {
                    ++column;
                }
                const int width = std::clamp(cell.attribute("colspan").toInt(), 1, widestSpan);
                const size_t end = std::min<size_t>(
                    row + std::clamp(cell.attribute("rowspan").toInt(), 1, widestSpan), rows.size());
                for (size_t place = 0; place < (end - row) * width; ++place) {
                    grid[row + place / width].try_emplace(column + static_cast<int>(place % width));
                }
                grid[row][column] = cellText(cell);
            }
        }
        std::vector<QStringList> cells(grid.size());
        for (size_t row = 0; row < grid.size(); ++row) {
            for (const auto& [column, text] : grid[row]) {
                cells[row].resize(column);
                cells[row] += text;
            }
        }
        if (const MarkupNode caption = table["caption"_L1]) {
            convert(caption);
        }
        writer_.addBlock(markdownTable(cells));
    }

    bool convertAtom(const MarkupNode& node) {
        const QString source = node.attribute("src").trimmed();
        if (node.name() == "br"_L1) {
            writer_.breakLine();
        } else if (node.name() == "input"_L1 && node.attribute("type") == "checkbox"_L1) {
            writer_.addBox(node.hasAttribute("checked"));
        } else if (node.name() == "img"_L1) {
            const QString description = node.attribute("alt").simplified();
            mayBeLinked(source)
                ? writer_.addMarkdown(u"![%1](%2)"_s.arg(escapedForMarkdown(description, Brackets::Always),
                                                         escapedAddress(source)))
                : writer_.addText(description);
        } else if (isOneOf(node, " iframe video audio source embed "_L1) && mayBeLinked(source)) {
            writer_.addMarkdown(u"<%1>"_s.arg(escapedAddress(source)));
            convertChildren(node);
        } else if (const QString tex = texIn(mathsIn(node)); !tex.isEmpty()) {
            static const QRegularExpression emptyLines(uR"(\n\s*\n)"_s);
            mathsIn(node).attribute("display") == "block"_L1
                ? writer_.addBlock("$$\n"_L1 + QString(tex).replace(emptyLines, u"\n"_s) + "\n$$"_L1)
                : writer_.addMarkdown(u'$' + tex.simplified() + u'$');
        } else if (isOneOf(node, " code kbd samp tt "_L1) && !node.text().trimmed().isEmpty() &&
                   !holdsLink(node)) {
            QString code;
            gatherCode(node, code, depth_);
            code.trimmed().contains(u'\n') ? writer_.addBlock(codeBlock(node))
                                           : writer_.addMarkdown(codeSpan(code.simplified()));
        } else {
            return false;
        }
        return true;
    }

    // Returns the flags of the styles that it has pushed.
    std::vector<bool*> startStyles(const MarkupNode& node) {
        const QString weight = node.style("font-weight"_L1);
        const QString address = node.name() == "a"_L1 ? node.attribute("href").trimmed() : QString();
        const QString decoration = node.style("text-decoration"_L1) + node.style("text-decoration-line"_L1);
        // Google Docs wraps all that it copies in a <b> of normal weight.
        const bool isBold = weight.isEmpty() ? isOneOf(node, " b strong "_L1)
                                             : weight.startsWith("bold"_L1) || weight.toInt() >= 600;
        const bool isItalic = isOneOf(node, " i em cite "_L1) || node.style("font-style"_L1) == "italic"_L1;
        const bool isStruck = isOneOf(node, " s del strike "_L1) || decoration.contains("line-through"_L1);
        // The line under a link is not the writer's.
        const bool isUnderlined = (isOneOf(node, " u ins "_L1) || decoration.contains("underline"_L1)) &&
                                  node.name() != "a"_L1 && !isInLink_ && !isUnderlined_ && !holdsLink(node);
        const QString script = scriptTagOf(node);
        const bool isLink =
            mayBeLinked(address) && (node.text().trimmed() != address || !address.startsWith("http"_L1));

        std::vector<bool*> started;
        for (const auto& [applies, isOn, style] :
             {std::tuple(isLink, &isInLink_,
                         MarkdownWriter::Style{u"["_s, u"](%1)"_s.arg(escapedAddress(address))}),
              std::tuple(isBold, &isBold_, MarkdownWriter::Style{u"**"_s, u"**"_s}),
              std::tuple(isItalic, &isItalic_, MarkdownWriter::Style{u"*"_s, u"*"_s}),
              std::tuple(isStruck, &isStruck_, MarkdownWriter::Style{u"~~"_s, u"~~"_s}),
              std::tuple(isHighlighted(node), &isMarked_, MarkdownWriter::Style{u"=="_s, u"=="_s}),
              std::tuple(isUnderlined, &isUnderlined_, tagStyle(u"u"_s)),
              std::tuple(!script.isEmpty(), &isScript_, tagStyle(script))}) {
            if (applies && !std::exchange(*isOn, true)) {
                writer_.pushStyle(style);
                started.push_back(isOn);
            }
        }
        return started;
    }

    void convertStyled(const MarkupNode& node) {
        const std::vector<bool*> started = startStyles(node);
        const QString whiteSpace = node.style("white-space"_L1);
        const QScopedValueRollback breaks(
            keepsBreaks_, whiteSpace.isEmpty() ? keepsBreaks_ : whiteSpace.startsWith("pre"_L1));
        const auto separate = [&] {
            if (isOneOf(node, " p table dl "_L1)) {
                setApart();
            } else if (isLine(node)) {
                writer_.endLine();
            }
        };
        separate();
        constexpr int pixelsPerLevel = 30;
        constexpr int deepestIndent = 8;
        if (const QString margin = node.style("padding-left"_L1) + node.style("margin-left"_L1);
            margin.endsWith("px"_L1) && node.name() == "div"_L1 && !holds(node, isLine)) {
            writer_.indent(std::clamp(margin.section(u'p', 0, 0).toInt() / pixelsPerLevel, 0, deepestIndent));
        }
        convertChildren(node);
        if (isLine(node) || node.name() == "p"_L1) {
            writer_.endBlock();
        }
        separate();
        for (bool* isOn : started) {
            *isOn = false;
            writer_.popStyle();
        }
    }

    const NestingRule& rule_;
    MarkdownWriter writer_;
    int depth_;
    int listDepth_ = 0;
    bool keepsBreaks_ = false;
    bool isInLink_ = false;
    bool isBold_ = false;
    bool isItalic_ = false;
    bool isStruck_ = false;
    bool isMarked_ = false;
    bool isUnderlined_ = false;
    bool isScript_ = false;
};

MarkdownWriter converted(const MarkupNode& root, const NestingRule& rule) {
    Converter converter(rule);
    converter.convert(root);
    return converter.writer();
}

} // namespace

QString htmlToMarkdown(const QString& html, const ElementRule& rule) {
    return htmlToMarkdown(Markup::ofHtml(html).root(),
                          [&rule](const MarkupNode& element, MarkdownWriter& writer,
                                  const ConvertNode& /*convert*/) { return rule && rule(element, writer); });
}

QString htmlToMarkdown(const MarkupNode& root, const NestingRule& rule) {
    return converted(root, rule).finish();
}

std::optional<QString> pastedHtmlToMarkdown(const QString& html) {
    // Code editors and terminals offer their colours as HTML, and the text itself is what is wanted.
    static const QRegularExpression fromEditor(uR"(<div [^<>]*monospace[^<>]*white-space: ?pre\b(?!-))"_s);
    if (html.contains(fromEditor)) {
        return std::nullopt;
    }
    MarkdownWriter writer = converted(Markup::ofHtml(html).root(), {});
    const QString markdown = writer.finish();
    if (!writer.isFormatted() || markdown.isEmpty()) {
        return std::nullopt;
    }
    return markdown.count(u'\n') == 1 ? markdown.chopped(1) : markdown;
}

} // namespace satchel
