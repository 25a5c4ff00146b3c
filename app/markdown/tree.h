#pragma once

#include "sync/diff/diff.h"

#include <QString>

#include <functional>
#include <vector>

namespace satchel::markdown {

enum class Kind {
    Document,
    FrontMatter,
    Paragraph,
    Heading,
    Rule,
    CodeBlock,
    Quote,
    Callout,
    List,
    Item,
    Footnote,
    Table,
    Row,
    Cell,
    // [label]: address
    Definition,

    // The kinds from here on are inline.
    Text,
    LineBreak,
    Emphasis,
    Strong,
    Strikethrough,
    Highlight,
    Code,
    Maths,
    Html,
    Link,
    // An address that stands by itself, with or without angle brackets.
    Autolink,
    Image,
    WikiLink,
    Embed,
    Tag,
    FootnoteReference,
    TaskBox,
    // The [!type] that starts a callout.
    CalloutType,
    // A pair of HTML tags that style what is between them.
    HtmlSpan,
    // The ^id that ends a paragraph.
    BlockId,
};

enum class Alignment { Default, Left, Centre, Right };

// A node without its children. Spans count UTF-16 code units in the source.
struct Element {
    bool isInline() const { return kind >= Kind::Text; }
    bool operator==(const Element&) const = default;

    Kind kind = Kind::Document;
    Span range;
    // The part between its markers. Of a wiki link, it is the part that is shown.
    Span content;
    // An address, a wiki link's target, a label or a tag's name; or text that is not as the source spells it.
    QString value;
    // A link's title, the language of a code block, or the sign that makes a callout foldable.
    QString title;
    // A heading's level, the start of a numbered list, or the number of a table's columns.
    int number = 0;
    Alignment alignment = Alignment::Default;
    // A list is numbered, a task is ticked, a code block is fenced, a link has its address in place, or maths
    // stands on its own.
    bool isSet = false;
    // A list's items have no space between them.
    bool isTight = false;
};

// Children lie within their parent, in order. What is nested too deep is lifted, so recursion is safe.
struct Node : Element {
    std::vector<Node> children;
};

// CommonMark, with the extensions that the guide lists. Any text parses, in linear time and on any thread.
Node parse(QStringView text);
// Whole lines of a text, as if nothing came before them but these definitions of links.
Node parse(QStringView text, Span lines, const QString& definitions);

// Parents come before their children.
void forEachNode(const Node& root, const std::function<void(const Node&)>& visit);

// Without the markers of the quotes that it stands in.
QString texOf(const Element& maths, QStringView source);

// What a reader sees, with a line for each line and block.
QString plainText(const Node& node, QStringView source);

} // namespace satchel::markdown
