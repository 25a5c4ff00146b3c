#include "ui/page/table_layout.h"

#include "app/markdown/cells.h"
#include "app/markdown/pictures.h"
#include "app/markdown/scanning.h"
#include "ui/page/inline_layout.h"
#include "ui/page/lines.h"

#include <numeric>

namespace satchel {
namespace {

// A table with more is shown as its source.
constexpr int mostColumns = 60;
// The widths follow the first rows, so that no key has to read the whole table.
constexpr int measuredRows = 60;
// In ems.
constexpr qreal cellPadding = 0.65;
constexpr qreal narrowestColumn = 3;
constexpr qreal narrowestWrappedColumn = 7.5;

qreal naturalWidth(const LayoutContext& context, Span content, std::span<const markdown::Element> elements) {
    using markdown::Kind;
    const auto widthOf = [&](Span span) {
        return context.shaper.roughWidth(slice(context.page.text, span).left(300));
    };
    qreal width = widthOf(content);
    for (const markdown::Element& element : elements) {
        if (!element.isInline() || element.range.begin < content.begin || element.range.end > content.end) {
            continue;
        }
        if (const auto picture = markdown::pictureOf(element, context.page.text)) {
            width += picture->width.value_or(qRound(context.ems(10))) - widthOf(element.range);
        } else if (element.kind != Kind::Tag) {
            const qreal shown = widthOf(element.content);
            // Fixed-width and bold letters are wider than those that were measured.
            width += shown * (element.kind == Kind::Code     ? 1.2
                              : element.kind == Kind::Strong ? 1.1
                                                             : 1) -
                     widthOf(element.range);
        }
    }
    return width;
}

// The widest columns give way alike, down to a width below which the table scrolls instead.
void fitInto(std::vector<qreal>& widths, qreal room, qreal narrowest) {
    std::vector<qreal> rising = widths;
    std::ranges::sort(rising);
    auto left = static_cast<qreal>(rising.size());
    for (const qreal width : rising) {
        if (width > room / left) {
            const qreal widest = std::max(std::floor(room / left), narrowest);
            std::ranges::transform(widths, widths.begin(),
                                   [widest](qreal each) { return std::min(each, widest); });
            return;
        }
        room -= width;
        --left;
    }
}

const std::vector<qreal>& columnWidths(const LineDraft& line, const markdown::Element& table) {
    const LayoutContext& context = line.context;
    const QStringView text = context.page.text;
    std::vector<qreal>& widths = context.memory.columnWidths[table.range.begin];
    if (!widths.empty()) {
        return widths;
    }
    widths.assign(table.number, context.ems(narrowestColumn));
    qsizetype start = markdown::lineStart(text, table.range.begin);
    for (int row = 0; row < measuredRows && start < table.range.end;
         ++row, start = markdown::nextLine(text, start)) {
        const Span span{start, markdown::lineEnd(text, start)};
        if (row == 1 || span.size() > Lines::longestStyled) {
            continue;
        }
        const auto elements = context.page.tree.elementsIn(span);
        const auto cells = markdown::cellsOf(text, span, elements);
        for (size_t column = 0; column < std::min(cells.size(), widths.size()); ++column) {
            const qreal words = naturalWidth(context, markdown::cellContent(text, cells[column]), elements) *
                                (row == 0 ? 1.1 : 1.02);
            widths[column] = std::max(widths[column], std::ceil(words) + 2 * context.ems(cellPadding) + 6);
        }
    }
    fitInto(widths, line.width() - 1,
            context.look.mode == PageMode::Print ? 1 : context.ems(narrowestWrappedColumn));
    return widths;
}

std::vector<Qt::Alignment> alignmentsOf(QStringView text, const markdown::Element& table) {
    const qsizetype start = markdown::nextLine(text, table.range.begin);
    std::vector<Qt::Alignment> alignments;
    for (const Span cell : markdown::cellsOf(text, {start, markdown::lineEnd(text, start)}, {})) {
        const QStringView dashes = slice(text, cell).trimmed();
        alignments.push_back(!dashes.endsWith(u':')    ? Qt::AlignLeading
                             : dashes.startsWith(u':') ? Qt::AlignHCenter
                                                       : Qt::AlignRight | Qt::AlignAbsolute);
    }
    alignments.resize(table.number, Qt::AlignLeading);
    return alignments;
}

// The caret is among the bars, where only typing them by hand takes it.
bool isTypedByHand(const LineDraft& line, std::span<const Span> cells) {
    const auto& selection = line.context.state.selection;
    if (!selection || selection->size() > 0 || !line.context.isTouched(line.box.line)) {
        return false;
    }
    const bool hasOuterBars = slice(line.context.page.text, line.content).trimmed().startsWith(u'|');
    return std::ranges::none_of(cells, [&](Span cell) {
        return line.context.isTouched(cell) && (cell.end < line.content.end || !hasOuterBars);
    });
}

void addCells(LineDraft& line, const markdown::Element& table, std::span<const Span> cells, qreal left) {
    const LayoutContext& context = line.context;
    const auto alignments = alignmentsOf(context.page.text, table);
    const qreal padding = context.ems(cellPadding * line.style.percent / 100);
    const qreal top = line.box.height + context.ems(0.3);
    qreal bottom = top + context.shaper.lineHeight(line.style);
    for (size_t column = 0; const qreal width : columnWidths(line, table)) {
        if (column < cells.size()) {
            Span content = markdown::cellContent(context.page.text, cells[column]);
            if (const auto& selection = context.state.selection;
                selection && selection->size() == 0 && context.isTouched(cells[column])) {
                // A space that has just been typed is padding too.
                content = {std::min(content.begin, selection->begin), std::max(content.end, selection->end)};
            }
            const qreal room = width - 2 * std::min(padding, width / 6);
            Field& field = line.box.fields.emplace_back(
                makeField(line, styleInline(line, content, line.style, room), room, alignments[column]));
            field.moveTo({left + (width - room) / 2, top});
            bottom = std::max(bottom, field.rect().bottom());
        }
        left += width;
        ++column;
    }
    line.box.height = bottom + context.ems(0.3);
}

void addScrollBar(LineDraft& line, const markdown::Element& table) {
    const TableWindow& window = *line.box.window;
    const qreal share = line.width() / (line.width() + window.mostOffset);
    line.box.ornaments.push_back(
        {Ornament::Shape::Box,
         {line.left + window.offset * share, line.box.height + 4, line.width() * share, 5},
         line.context.colors().neutralMark,
         true,
         true});
    line.box.controls.push_back(
        {Control::Action::ScrollTable, {line.left, line.box.height, line.width(), 13}, table.range});
    line.box.height += 13;
}

void layOutGrid(LineDraft& line, const markdown::Element& table, std::span<const Span> cells) {
    const LayoutContext& context = line.context;
    const Colors& colors = context.colors();
    LineBox& box = line.box;
    const std::vector<qreal>& widths = columnWidths(line, table);
    const qreal whole = std::reduce(widths.begin(), widths.end()) + 1;
    if (whole > line.width()) {
        const auto scrolled = context.state.tableOffsets.find(table.range.begin);
        const qreal offset = scrolled == context.state.tableOffsets.end() ? 0 : scrolled->second;
        box.window = {table.range.begin, line.left, line.right,
                      std::clamp(std::round(offset), 0.0, whole - line.width()), whole - line.width()};
    }
    const bool isHead = line.starts(table);
    const qreal top = box.height;
    qreal left = line.left - (box.window ? box.window->offset : 0);
    box.isGrid = true;
    box.keepsWithNext = isHead;
    if (context.look.mode == PageMode::Print && whole > line.width() - table.number - 1) {
        // Paper cannot scroll, and smaller letters are better than broken words.
        line.style.percent =
            std::clamp(qRound(100 * line.width() / table.number / context.ems(6.5)), 50, line.style.percent);
    }
    line.style.weight = isHead ? QFont::DemiBold : line.style.weight;
    addCells(line, table, cells, left);
    const auto add = [&](const QRectF& rect, const QColor& colour) {
        box.grid.push_back({.rect = rect, .colour = colour});
    };
    if (isHead) {
        add({left, top, whole, box.height - top}, tintOf(colors.quietText, 0.06));
        add({left, top, whole, 1}, colors.neutralMark);
    }
    add({left, box.height - 1, whole, 1}, colors.neutralMark);
    add({left, top, 1, box.height - top}, colors.neutralMark);
    for (const qreal width : widths) {
        add({left += width, top, 1, box.height - top}, colors.neutralMark);
    }
    if (context.isEditable()) {
        const qreal side = context.ems(1.4);
        box.controls.push_back({Control::Action::TableMenu,
                                {line.left - side - 3, top + context.ems(0.35), side, side},
                                box.line,
                                Icon::More});
    }
    if (box.window && line.ends(table)) {
        addScrollBar(line, table);
    }
}

} // namespace

void layOutTableRow(LineDraft& line, const markdown::Element& table) {
    const QStringView text = line.context.page.text;
    const bool isDashes = line.box.line.begin == markdown::nextLine(text, table.range.begin);
    auto cells = table.number > mostColumns ? std::vector<Span>()
                                            : markdown::cellsOf(text, line.box.line, line.elements);
    if (std::ssize(cells) > table.number) {
        // What a row has beyond the head's columns stands in the last, so that no text goes unseen.
        cells[table.number - 1].end = cells.back().end;
        cells.resize(table.number);
    }
    if (table.number > mostColumns || isTypedByHand(line, isDashes ? std::span<const Span>() : cells)) {
        line.style.isMonospaced = true;
        addField(line, StyledText(text, line.content, line.style));
    } else if (isDashes) {
        line.box.isSkipped = true;
        line.box.keepsWithNext = true;
    } else {
        layOutGrid(line, table, cells);
    }
}

} // namespace satchel
