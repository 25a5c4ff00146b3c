#include "app/markdown/commonmark.h"

#include "app/markdown/scanning.h"
#include "app/text/text_edits.h"

#include <map>
#include <ranges>

#include <md4c-html.h>
#include <md4c.h>

namespace satchel::markdown {
namespace {

using namespace Qt::StringLiterals;

// It is punctuation, like the signs that it stands in for, and means nothing in Markdown.
constexpr QChar filler = u',';

// md4c would give filler there back as a part of the address.
bool mayBeInAddress(QStringView text, qsizetype at) {
    constexpr qsizetype longestAddress = 500;
    const QStringView before = text.first(at).right(longestAddress);
    const qsizetype start = std::max(before.lastIndexOf(u' '), before.lastIndexOf(u'\n')) + 1;
    const QStringView word = before.sliced(start);
    return word.lastIndexOf(u"](") > word.lastIndexOf(u')') || word.contains(u"]:") ||
           before.first(start).trimmed().endsWith(u"]:");
}

// The text as md4c gets it, in which every character keeps its place.
QString masked(QStringView text, qsizetype from, const std::vector<Element>& extensions) {
    QString shadow = text.sliced(from).toString().replace(QChar(0), QChar::ReplacementCharacter);
    for (const Element& hidden : extensions) {
        std::fill_n(shadow.begin() + (hidden.range.begin - from), hidden.range.size(), filler);
        if (hidden.kind == Kind::Footnote) {
            // A footnote holds blocks as an item does.
            shadow.replace(hidden.range.begin - from, 2, u"+ "_s);
        }
    }
    // Beside emphasis, CommonMark has counted symbols as punctuation since 0.31, and md4c only since 0.5.
    for (qsizetype at = 0; (at = shadow.indexOf(u'*', at)) >= 0; ++at) {
        for (const qsizetype beside : {at - 1, at + 1}) {
            const qsizetype first = beside - (charAt(shadow, beside).isLowSurrogate() ? 1 : 0);
            const char32_t sign = characterAt(shadow, first);
            if (sign > 127 && QChar::isSymbol(sign) && !mayBeInAddress(shadow, first)) {
                std::fill_n(shadow.begin() + first, QChar::requiresSurrogates(sign) ? 2 : 1, filler);
            }
        }
    }
    return shadow;
}

// An item that has only just been started would be a part of the text above, or make a heading of it.
void fillEmptyItems(QStringView shadow, std::multimap<qsizetype, char>& insertions) {
    for (qsizetype end = 0; end < shadow.size();) {
        end = shadow.indexOf(u'\n', end + 1);
        end = end < 0 ? shadow.size() : end;
        const qsizetype space = end - (shadow[end - 1] == u'\r' ? 2 : 1);
        if (charAt(shadow, space) != u' ' || !QStringView(u"-*+.)").contains(charAt(shadow, space - 1))) {
            continue;
        }
        const qsizetype marker = skipAny(shadow, lineStart(shadow, space), u" \t>");
        const bool isBullet = QStringView(u"-*+").contains(shadow[space - 1]);
        if (isBullet ? marker == space - 1
                     : marker < space - 1 && skipAny(shadow, marker, u"0123456789") == space - 1) {
            insertions.emplace(space + 1, filler.toLatin1());
        }
    }
}

// Before 0.5, md4c lets a sign in a link's address or title pair with emphasis outside the link.
void escapeDestinations(QStringView shadow, std::multimap<qsizetype, char>& insertions) {
    for (qsizetype next = shadow.indexOf(u"]("); next >= 0;) {
        const qsizetype start = next + 2;
        next = shadow.indexOf(u"](", start);
        const QStringView reach = shadow.first(next < 0 ? shadow.size() : next);
        const QStringView line = reach.first(lineEnd(reach, start));
        const qsizetype end = skipAny(line, scanDestination(line, start).end, u" \t");
        for (qsizetype at = start; at < end && charAt(line, end) == u')'; ++at) {
            const bool isInWord = line[at - 1].isLetterOrNumber() && line[at + 1].isLetterOrNumber();
            if (line[at] == u'\\') {
                ++at;
            } else if (line[at] == u'*' || (line[at] == u'_' && !isInWord)) {
                insertions.emplace(at, '\\');
            }
        }
    }
}

// What md4c needs in a table and GitHub does not: a blank line before it, and three dashes for each column.
std::multimap<qsizetype, char> insertionsFor(QStringView shadow, qsizetype from,
                                             const std::vector<Element>& extensions) {
    std::multimap<qsizetype, char> insertions;
    for (const Element& table : extensions) {
        if (const qsizetype at = table.range.begin - from; table.kind == Kind::Table) {
            insertions.emplace(at, charAt(shadow, at - 1).toLatin1());
        }
    }
    for (qsizetype bar = 0; (bar = shadow.indexOf(u'|', bar)) >= 0; bar = lineEnd(shadow, bar)) {
        const qsizetype start = skipAny(shadow, lineStart(shadow, bar), u" \t>");
        const qsizetype end = skipAny(shadow, start, u" \t|:-");
        if (!isLineBreak(charAt(shadow, end)) || shadow.sliced(start).startsWith(u"- ")) {
            continue;
        }
        for (qsizetype at = start; at < end; ++at) {
            if (shadow[at] == u'-' && charAt(shadow, at + 1) != u'-') {
                insertions.insert({{at, '-'}, {at, '-'}});
            }
        }
    }
    fillEmptyItems(shadow, insertions);
    escapeDestinations(shadow, insertions);
    return insertions;
}

// md4c keeps its table of entities in its HTML renderer.
QString decodedEntity(QByteArrayView entity) {
    QByteArray html = "x" + entity.toByteArray() + "x";
    const QByteArray source = std::exchange(html, {});
    md_html(
        source.constData(), static_cast<MD_SIZE>(source.size()),
        [](const MD_CHAR* part, MD_SIZE size, void* output) {
            static_cast<QByteArray*>(output)->append(part, size);
        },
        &html, 0, 0);
    const QString text = QString::fromUtf8(html.sliced(html.indexOf('x') + 1));
    return text.first(text.lastIndexOf(u'x'))
        .replace("&lt;"_L1, "<"_L1)
        .replace("&gt;"_L1, ">"_L1)
        .replace("&quot;"_L1, "\""_L1)
        .replace("&amp;"_L1, "&"_L1);
}

QString decoded(const MD_ATTRIBUTE& attribute) {
    QString text;
    for (int part = 0; attribute.size > 0 && attribute.substr_offsets[part] < attribute.size; ++part) {
        const QByteArrayView bytes(attribute.text + attribute.substr_offsets[part],
                                   attribute.text + attribute.substr_offsets[part + 1]);
        text +=
            attribute.substr_types[part] == MD_TEXT_ENTITY ? decodedEntity(bytes) : QString::fromUtf8(bytes);
    }
    return text;
}

template <class Detail>
const Detail& as(const void* detail) {
    return *static_cast<const Detail*>(detail);
}

std::optional<Element> blockOf(MD_BLOCKTYPE type, const void* detail) {
    switch (type) {
    case MD_BLOCK_QUOTE:
        return Element{Kind::Quote};
    case MD_BLOCK_UL:
        return Element{.kind = Kind::List, .isTight = as<MD_BLOCK_UL_DETAIL>(detail).is_tight != 0};
    case MD_BLOCK_OL: {
        const auto& list = as<MD_BLOCK_OL_DETAIL>(detail);
        return Element{.kind = Kind::List,
                       .number = static_cast<int>(list.start),
                       .isSet = true,
                       .isTight = list.is_tight != 0};
    }
    case MD_BLOCK_LI:
        return Element{Kind::Item};
    case MD_BLOCK_HR:
        return Element{Kind::Rule};
    case MD_BLOCK_H:
        return Element{.kind = Kind::Heading,
                       .number = static_cast<int>(as<MD_BLOCK_H_DETAIL>(detail).level)};
    case MD_BLOCK_CODE: {
        const auto& code = as<MD_BLOCK_CODE_DETAIL>(detail);
        return Element{.kind = Kind::CodeBlock, .title = decoded(code.lang), .isSet = code.fence_char != 0};
    }
    case MD_BLOCK_P:
        return Element{Kind::Paragraph};
    case MD_BLOCK_TABLE:
        return Element{.kind = Kind::Table,
                       .number = static_cast<int>(as<MD_BLOCK_TABLE_DETAIL>(detail).col_count)};
    case MD_BLOCK_TR:
        return Element{Kind::Row};
    case MD_BLOCK_TH:
    case MD_BLOCK_TD:
        return Element{.kind = Kind::Cell,
                       .alignment = static_cast<Alignment>(as<MD_BLOCK_TD_DETAIL>(detail).align)};
    default:
        return std::nullopt;
    }
}

Element spanOf(MD_SPANTYPE type, const void* detail) {
    if (type == MD_SPAN_A) {
        return {.kind = Kind::Link,
                .value = decoded(as<MD_SPAN_A_DETAIL>(detail).href),
                .title = decoded(as<MD_SPAN_A_DETAIL>(detail).title)};
    }
    if (type == MD_SPAN_IMG) {
        return {.kind = Kind::Image,
                .value = decoded(as<MD_SPAN_IMG_DETAIL>(detail).src),
                .title = decoded(as<MD_SPAN_IMG_DETAIL>(detail).title)};
    }
    return {type == MD_SPAN_EM ? Kind::Emphasis : type == MD_SPAN_STRONG ? Kind::Strong : Kind::Code};
}

class Recorder {
public:
    Recorder(QStringView text, qsizetype from, const QString& definitions,
             const std::vector<Element>& extensions)
        : position_(from - definitions.size()), end_(text.size()), bytes_(definitions.toUtf8()) {
        const QString shadow = masked(text, from, extensions);
        qsizetype done = 0;
        for (const auto& [at, character] : insertionsFor(shadow, from, extensions)) {
            bytes_ += slice(shadow, {std::exchange(done, at), at}).toUtf8();
            inserted_.push_back(bytes_.size());
            bytes_ += character;
        }
        bytes_ += QStringView(shadow).sliced(done).toUtf8();
        std::ranges::reverse(inserted_);
        isAscii_ = bytes_.size() == definitions.size() + shadow.size();
        budget_ = 100'000 + 16 * bytes_.size();
    }

    Events run() && {
        // Markdown between lines of HTML is still Markdown, since the HTML is shown as text.
        const MD_PARSER parser{
            .flags = MD_FLAG_TABLES | MD_FLAG_TASKLISTS | MD_FLAG_NOHTMLBLOCKS,
            .enter_block = [](MD_BLOCKTYPE type, void* detail,
                              void* self) { return of(self).enterBlock(type, detail); },
            .leave_block = [](MD_BLOCKTYPE type, void* /*detail*/,
                              void* self) { return of(self).leaveBlock(type); },
            .enter_span = [](MD_SPANTYPE type, void* detail,
                             void* self) { return of(self).enterSpan(type, detail); },
            .leave_span = [](MD_SPANTYPE /*type*/, void* /*detail*/,
                             void* self) { return of(self).leaveSpan(); },
            .text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size,
                       void* self) { return of(self).addText(type, {text, qsizetype{size}}); }};
        const bool isComplete =
            md_parse(bytes_.constData(), static_cast<MD_SIZE>(bytes_.size()), &parser, this) == 0 &&
            budget_ >= 0;
        qsizetype limit = end_;
        for (Event& event : std::views::reverse(events_)) {
            limit = event.element.range.size() > 0 ? event.element.range.begin : limit;
            event.limit = limit;
        }
        return {std::move(events_), isComplete};
    }

private:
    static Recorder& of(void* self) { return *static_cast<Recorder*>(self); }

    // md4c stops at a negative result.
    int add(Event::Type type, Element element) {
        budget_ -= 1 + element.value.size() + element.title.size();
        if (budget_ >= 0) {
            events_.push_back({type, std::move(element)});
        }
        return budget_ >= 0 ? 0 : -1;
    }

    int enterBlock(MD_BLOCKTYPE type, const void* detail) {
        auto block = blockOf(type, detail);
        if (type == MD_BLOCK_LI && as<MD_BLOCK_LI_DETAIL>(detail).is_task != 0) {
            const qsizetype tick = positionOf(as<MD_BLOCK_LI_DETAIL>(detail).task_mark_offset);
            block->range = {tick - 1, tick + 2};
        }
        return block ? add(Event::Type::Enter, *std::move(block)) : 0;
    }

    int enterSpan(MD_SPANTYPE type, const void* detail) {
        ++openSpans_;
        return add(Event::Type::Enter, spanOf(type, detail));
    }

    // md4c may report only one end of a span, and the tree needs both or neither.
    int leaveSpan() {
        if (openSpans_ == 0) {
            return 0;
        }
        --openSpans_;
        return add(Event::Type::Leave, {Kind::Text});
    }

    int leaveBlock(MD_BLOCKTYPE type) {
        while (openSpans_ > 0) {
            if (leaveSpan() < 0) {
                return -1;
            }
        }
        if (type == MD_BLOCK_P && !events_.empty() && events_.back().type == Event::Type::Enter) {
            // It held only the filler of an empty item.
            events_.pop_back();
            return 0;
        }
        // md4c fills short rows up with cells that the source does not have.
        while (type == MD_BLOCK_TR && events_.size() > 2 && events_.back().type == Event::Type::Leave &&
               events_.end()[-2].element.kind == Kind::Cell &&
               events_.end()[-2].element.alignment == Alignment::Default) {
            events_.resize(events_.size() - 2);
        }
        return type == MD_BLOCK_DOC || type == MD_BLOCK_THEAD || type == MD_BLOCK_TBODY
                   ? 0
                   : add(Event::Type::Leave, {Kind::Paragraph});
    }

    int addText(MD_TEXTTYPE type, QByteArrayView text) {
        Element element{type == MD_TEXT_BR || type == MD_TEXT_SOFTBR ? Kind::LineBreak
                        : type == MD_TEXT_HTML                       ? Kind::Html
                                                                     : Kind::Text};
        if (std::less_equal()(bytes_.constBegin(), text.begin()) &&
            std::less()(text.begin(), bytes_.constEnd())) {
            element.range = {positionOf(text.begin() - bytes_.constBegin()),
                             positionOf(text.end() - bytes_.constBegin())};
            if (element.range.size() == 0 && type == MD_TEXT_NORMAL) {
                // It is only the filler of an empty item.
                return 0;
            }
            element.value = type == MD_TEXT_ENTITY ? decodedEntity(text) : QString();
        } else {
            element.value = QString::fromUtf8(text);
        }
        return add(Event::Type::Text, std::move(element));
    }

    // From an offset in md4c's UTF-8 to one in the source. The offsets only rise.
    qsizetype positionOf(qsizetype offset) {
        if (isAscii_) {
            return position_ + offset;
        }
        for (const char* bytes = bytes_.constData(); offset_ < offset; ++offset_) {
            const auto byte = static_cast<uchar>(bytes[offset_]);
            if (!inserted_.empty() && inserted_.back() == offset_) {
                inserted_.pop_back();
            } else if ((byte & 0xc0) != 0x80) {
                position_ += byte >= 0xf0 ? 2 : 1;
            }
        }
        return position_;
    }

    // Each byte is one character of the source.
    bool isAscii_ = false;
    qsizetype offset_ = 0;
    qsizetype position_;
    qsizetype end_;
    QByteArray bytes_;
    // The offsets of the characters that are not in the source, the next one last.
    std::vector<qsizetype> inserted_;
    qsizetype budget_ = 0;
    qsizetype openSpans_ = 0;
    std::vector<Event> events_;
};

} // namespace

Events readCommonMark(QStringView text, qsizetype from, const QString& definitions,
                      const std::vector<Element>& extensions) {
    return Recorder(text, from, definitions, extensions).run();
}

} // namespace satchel::markdown
