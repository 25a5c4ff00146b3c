#include "app/markdown/commonmark.h"
#include "app/markdown/extensions.h"
#include "app/markdown/inline_extensions.h"
#include "app/markdown/scanning.h"
#include "app/text/text_edits.h"

namespace satchel::markdown {
namespace {

constexpr int deepestBlock = 40;
constexpr int deepestSpan = 46;

// Makes the tree from md4c's events. Between two pieces of text the source has only markup, and the events
// say which, so the builder finds each marker by reading on from the one before.
class TreeBuilder {
public:
    TreeBuilder(QStringView text, qsizetype from, const std::vector<Element>& extensions)
        : text_(text), position_(from), extensions_(extensions),
          open_{{{{Kind::Document, {from, text.size()}, {from, text.size()}}}}} {}

    Node build(const Events& read) {
        for (const Event& event : read.events) {
            markup_ = text_.first(event.limit);
            const bool isInline = event.element.isInline();
            if (!isInline && open_.back().isImplied) {
                leave();
            } else if (isInline && event.type != Event::Type::Leave &&
                       (top().kind == Kind::Item || top().kind == Kind::Footnote)) {
                // md4c leaves out the paragraphs of a tight list.
                enter({Kind::Paragraph});
                open_.back().isImplied = true;
            }
            if (event.type == Event::Type::Enter) {
                enter(event.element);
            } else if (event.type == Event::Type::Leave) {
                leave();
            } else {
                addText(event.element);
            }
        }
        markup_ = text_.first(read.isComplete ? text_.size() : position_);
        while (open_.size() > 1) {
            leave();
        }
        skipToBlock(Kind::Document);
        if (const Span rest{position_, text_.size()}; !read.isComplete) {
            add({{Kind::Paragraph, rest, rest}, {{{Kind::Text, rest, rest}}}});
        }
        return std::move(top());
    }

    // Those that did not turn out to be in code, an address or the like.
    const std::vector<Element>& usedExtensions() const { return used_; }

private:
    struct Open {
        Node node;
        // The index of the node that takes its children: its own, unless it is nested too deep.
        size_t owner = 0;
        int depth = 0;
        // The column at which the innermost item's content starts.
        qsizetype indent = 0;
        bool isImplied = false;
    };

    Node& top() { return open_.back().node; }
    std::vector<Node>& siblings() { return open_[open_.back().owner].node.children; }
    void add(Node node) { siblings().push_back(std::move(node)); }
    void advanceTo(qsizetype position) {
        position_ = std::max(position_, std::min(position, markup_.size()));
    }

    void enter(const Element& element) {
        if (element.isInline()) {
            advanceTo(findAny(markup_, position_, element.kind == Kind::Code ? u"`" : u"*_[<!"));
        } else if (element.kind == Kind::Cell) {
            advanceTo(skipAny(markup_, position_, u" \t"));
            advanceTo(skipAny(markup_, position_ + (charAt(markup_, position_) == u'|' ? 1 : 0), u" \t"));
        } else {
            skipToBlock(element.kind);
        }
        const Open& parent = open_.back();
        const bool nests = element.kind == Kind::Quote || element.kind == Kind::List ||
                           (element.isInline() && element.kind != Kind::Code);
        const bool isKept = element.kind == Kind::Item
                                ? parent.owner + 1 == open_.size()
                                : !nests || parent.depth < (element.isInline() ? deepestSpan : deepestBlock);
        open_.push_back({{element},
                         isKept ? open_.size() : parent.owner,
                         parent.depth + (isKept ? 1 : 0),
                         parent.indent});
        top().range.begin = position_;
        readOpeningMarker(top(), isKept);
        top().content.begin = position_;
        if (element.kind == Kind::Item && element.range.size() > 0 && element.range.begin >= position_) {
            const Span tick{element.range.begin + 1, element.range.end - 1};
            add({{.kind = Kind::TaskBox,
                  .range = element.range,
                  .content = tick,
                  .isSet = text_[tick.begin] != u' '}});
            position_ = element.range.end;
        }
    }

    void readOpeningMarker(Node& node, bool isKept) {
        const QChar sign = charAt(text_, position_);
        if (node.kind == Kind::Item) {
            readItemMarker(node, isKept);
        } else if (node.kind == Kind::Quote) {
            advanceTo(position_ + 1);
            ++openQuotes_;
            ++quotesInLine_;
        } else if (node.kind == Kind::Heading && sign == u'#') {
            position_ = skipAny(text_, skipAny(markup_, position_, u"#"), u" \t");
        } else if (node.kind == Kind::CodeBlock) {
            advanceTo(node.isSet ? lineEnd(markup_, position_) : position_);
            node.value = QStringLiteral("");
            linesOfCode_ = 0;
        } else if (node.kind == Kind::Code) {
            advanceTo(skipAny(markup_, position_, u"`"));
            node.value = QStringLiteral("");
        } else if (node.kind == Kind::Table) {
            takeExtension(Kind::Table, lineStart(text_, position_));
        } else if (node.isInline()) {
            node.kind = sign == u'<' ? Kind::Autolink : node.kind;
            advanceTo(position_ + (node.kind == Kind::Strong || node.kind == Kind::Image ? 2 : 1));
        }
    }

    void readItemMarker(Node& item, bool isKept) {
        if (const Element* label = takeExtension(Kind::Footnote, position_)) {
            item.kind = Kind::Footnote;
            item.value = label->value;
            position_ = skipAny(text_, label->range.end, u" \t");
            return;
        }
        advanceTo(skipAny(markup_, position_, u"0123456789") + 1);
        if (isKept) {
            open_.back().indent = position_ + 1 - lineStart(text_, position_);
        }
    }

    void leave() {
        Node& node = top();
        const bool isKept = open_.back().owner + 1 == open_.size();
        node.content.end = position_;
        if (node.isInline()) {
            readClosingMarker(node);
        } else {
            readBlockEnd(node, isKept);
        }
        node.range.end = position_;
        if (isKept) {
            addInlineExtensions(node, text_);
        }
        Node finished = std::move(node);
        open_.pop_back();
        if (isKept) {
            add(std::move(finished));
        }
    }

    void readClosingMarker(Node& node) {
        const qsizetype width = node.content.begin - node.range.begin;
        const bool isBracketed = node.kind == Kind::Link || node.kind == Kind::Image;
        advanceTo(findAny(markup_, position_,
                          isBracketed                   ? u"]"
                          : node.kind == Kind::Autolink ? u">"
                                                        : u"*_`"));
        node.content.end = position_;
        advanceTo(position_ + (isBracketed ? 1 : width));
        if (isBracketed && charAt(markup_, position_) == u'(') {
            node.isSet = true;
            advanceTo(findAny(markup_, scanDestination(markup_, position_ + 1).end, u")") + 1);
        } else if (isBracketed) {
            advanceTo(scanLabel(markup_, position_).value_or(position_));
        }
    }

    void readBlockEnd(Node& node, bool isKept) {
        const bool isUnderlined = node.kind == Kind::Heading && node.content.begin == node.range.begin;
        const bool isHeader = node.kind == Kind::Row && open_.end()[-2].node.children.empty();
        if (Node* last =
                node.kind == Kind::Heading && !node.children.empty() ? &node.children.back() : nullptr;
            last != nullptr && last->kind == Kind::Text) {
            // md4c leaves tabs at its end.
            for (; last->content.size() > 0 && text_[last->content.end - 1] == u'\t'; --last->content.end) {
            }
        }
        if (node.kind == Kind::Quote) {
            if (isKept) {
                readRestOfQuote();
            }
            --openQuotes_;
        } else if (node.kind == Kind::CodeBlock && node.isSet) {
            readClosingFence(node);
        } else if (isUnderlined || isHeader) {
            advanceTo(lineEnd(markup_, nextLine(markup_, position_)));
        } else if (node.kind == Kind::Heading || node.kind == Kind::Rule || node.kind == Kind::Row) {
            advanceTo(lineEnd(markup_, position_));
        }
    }

    // Its last lines may hold nothing but markers or a definition.
    void readRestOfQuote() {
        for (;;) {
            const qsizetype line = nextLine(markup_, position_);
            const qsizetype rest = skipAny(markup_, line, u" \t>");
            if (line > markup_.size() || !isBlankLine(markup_, position_) ||
                slice(markup_, {line, rest}).count(u'>') != openQuotes_) {
                return;
            }
            if (isLineBreak(charAt(text_, rest))) {
                position_ = rest;
            } else if (!readDefinition(rest)) {
                return;
            }
        }
    }

    // The end of a quote or an item also ends the code in it, and a fence that comes then opens another
    // block.
    void readClosingFence(Node& code) {
        for (; linesOfCode_ > 0; --linesOfCode_) {
            advanceTo(lineEnd(markup_, nextLine(markup_, position_)));
        }
        code.content.end = position_;
        const qsizetype line = nextLine(markup_, position_);
        const qsizetype fence = skipAny(markup_, line, u" \t>");
        const QStringView before = slice(text_, {line, fence});
        if (charAt(markup_, fence) == charAt(text_, code.range.begin) && before.count(u'>') == openQuotes_ &&
            (before.size() >= open_.back().indent || before.contains(u'\t'))) {
            advanceTo(lineEnd(markup_, fence));
        } else if (line == text_.size() && open_.size() == 2) {
            // What is typed on the empty last line will be code too.
            advanceTo(line);
            code.content.end = position_;
        }
    }

    void skipToBlock(Kind kind) {
        do {
            for (; position_ < markup_.size(); ++position_) {
                const QChar next = markup_[position_];
                if (next == u'>' && (kind != Kind::Quote || quotesInLine_ < openQuotes_)) {
                    ++quotesInLine_;
                } else if (isLineBreak(next)) {
                    quotesInLine_ = 0;
                } else if (next != u' ' && next != u'\t') {
                    break;
                }
            }
        } while (readDefinition(position_) || (kind != Kind::CodeBlock && skipStrayFence()));
    }

    // Before 0.5, md4c also lets a fence outside an item close the code in it.
    bool skipStrayFence() {
        const qsizetype end = skipAny(markup_, position_, u"`~");
        const bool isFence = end >= position_ + 3 && isBlankLine(text_, end);
        position_ = isFence ? end : position_;
        return isFence;
    }

    // md4c reports no definition, so this is one if it holds no text.
    bool readDefinition(qsizetype start) {
        const auto label = scanLabel(markup_, start);
        if (!label || charAt(markup_, *label) != u':') {
            return false;
        }
        const auto [address, title, end] = scanDestination(markup_, *label + 1);
        add({{Kind::Definition,
              {start, end},
              {start + 1, *label - 1},
              unescaped(slice(text_, address)),
              unescaped(slice(text_, title))}});
        position_ = end;
        return true;
    }

    void addText(const Element& piece) {
        if (top().kind == Kind::Code || top().kind == Kind::CodeBlock) {
            addCode(piece);
        } else if (piece.range.size() == 0) {
            // The line breaks within display maths have been passed already.
            if (position_ <= markup_.size() && (piece.kind == Kind::LineBreak || !siblings().empty())) {
                addBreak(piece);
            }
        } else if (piece.range.end > position_) {
            addProse(piece);
        }
    }

    void addCode(const Element& piece) {
        if (piece.range.size() > 0) {
            top().value += slice(text_, piece.range);
            position_ = std::max(position_, piece.range.end);
            linesOfCode_ = -1;
        } else {
            top().value += piece.value;
            linesOfCode_ += piece.value == u'\n' ? 1 : 0;
        }
    }

    void addBreak(const Element& piece) {
        const qsizetype start = position_;
        advanceTo(nextLine(markup_, position_));
        if (piece.kind == Kind::Html) {
            siblings().back().range.end = position_;
        } else {
            add({{Kind::LineBreak, {start, position_}, {start, position_}}});
        }
    }

    void addProse(Element piece) {
        const bool isEscaped = piece.range.begin > position_ && text_[piece.range.begin - 1] == u'\\';
        const qsizetype end = piece.range.end;
        position_ = std::max(position_, piece.range.begin);
        piece.range.begin = position_ - (isEscaped ? 1 : 0);
        while (position_ < end) {
            const Element* extension =
                piece.kind == Kind::Text && top().kind != Kind::Autolink ? nextInlineExtension(end) : nullptr;
            piece.range.end = extension != nullptr ? extension->range.begin : end;
            piece.content = {position_, piece.range.end};
            append(piece);
            position_ = extension != nullptr ? extension->range.end : end;
            piece.range.begin = position_;
            if (extension != nullptr) {
                add({*extension});
                if (extension->kind == Kind::Autolink) {
                    siblings().back().children.push_back({{Kind::Text, extension->range, extension->range}});
                }
            }
        }
    }

    // md4c cuts text at every sign that might have been markup.
    void append(const Element& piece) {
        Node* last = siblings().empty() ? nullptr : &siblings().back();
        const bool goesOn = last != nullptr && last->kind == piece.kind &&
                            (piece.kind == Kind::Html ? text_[last->content.end - 1] != u'>'
                                                      : last->range.end == piece.content.begin &&
                                                            last->value.isNull() && piece.value.isNull());
        if (goesOn) {
            last->range.end = piece.range.end;
            last->content.end = piece.range.end;
        } else if (piece.range.size() > 0) {
            add({piece});
        }
    }

    const Element* nextInlineExtension(qsizetype end) {
        while (next_ < extensions_.size() &&
               (extensions_[next_].range.begin < position_ ||
                (extensions_[next_].range.begin < end && !extensions_[next_].isInline()))) {
            ++next_;
        }
        return next_ < extensions_.size() && extensions_[next_].range.begin < end
                   ? &used_.emplace_back(extensions_[next_++])
                   : nullptr;
    }

    const Element* takeExtension(Kind kind, qsizetype at) {
        while (next_ < extensions_.size() && extensions_[next_].range.begin < at) {
            ++next_;
        }
        const bool isThere = next_ < extensions_.size() && extensions_[next_].kind == kind &&
                             extensions_[next_].range.begin == at;
        return isThere ? &used_.emplace_back(extensions_[next_++]) : nullptr;
    }

    QStringView text_;
    // The source up to the next text, which no search for a marker may pass.
    QStringView markup_;
    qsizetype position_;
    const std::vector<Element>& extensions_;
    size_t next_ = 0;
    std::vector<Element> used_;
    std::vector<Open> open_;
    qsizetype openQuotes_ = 0;
    qsizetype quotesInLine_ = 0;
    // The blank lines of a code block that the position has yet to pass.
    qsizetype linesOfCode_ = 0;
};

} // namespace

Node parse(QStringView text) {
    return parse(text, {0, text.size()}, {});
}

Node parse(QStringView text, Span lines, const QString& definitions) {
    const QStringView source = text.first(lines.end);
    const auto frontMatter = lines.begin == 0 ? frontMatterOf(source) : std::nullopt;
    const qsizetype from = frontMatter ? nextLine(source, frontMatter->range.end)
                           : lines.begin == 0 && source.startsWith(QChar::ByteOrderMark) ? 1
                                                                                         : lines.begin;
    std::vector<Element> extensions = findExtensions(source, from);
    for (bool isLastTry = false;; isLastTry = true) {
        TreeBuilder builder(source, from, extensions);
        Node root = builder.build(readCommonMark(source, from, definitions, extensions));
        if (isLastTry || builder.usedExtensions().size() == extensions.size()) {
            if (frontMatter) {
                root.children.insert(root.children.begin(), *frontMatter);
            }
            root.range = lines;
            return root;
        }
        // What was hidden in vain may have been a part of an address, or may have covered markup.
        extensions = builder.usedExtensions();
    }
}

} // namespace satchel::markdown
