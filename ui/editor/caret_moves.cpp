#include "ui/editor/caret_moves.h"

#include <QTextBoundaryFinder>

#include <ranges>

namespace satchel {
namespace {

// A finder takes its time over every character that it is given, so it gets only those nearby.
class Boundaries {
public:
    Boundaries(QTextBoundaryFinder::BoundaryType type, QStringView text, qsizetype position)
        : start_(std::max<qsizetype>(position - reach, 0)),
          finder_(type, text.mid(start_, 2 * reach).toString()) {
        finder_.setPosition(position - start_);
    }

    // None past either end.
    std::optional<qsizetype> step(Direction direction) {
        const qsizetype found =
            direction == Direction::Forward ? finder_.toNextBoundary() : finder_.toPreviousBoundary();
        return found < 0 ? std::nullopt : std::optional(start_ + found);
    }

private:
    static constexpr qsizetype reach = 200;

    qsizetype start_;
    QTextBoundaryFinder finder_;
};

int stepOf(Direction direction) {
    return direction == Direction::Forward ? 1 : -1;
}

} // namespace

qsizetype afterCharacter(QStringView text, qsizetype position, Direction direction) {
    return Boundaries(QTextBoundaryFinder::Grapheme, text, position).step(direction).value_or(position);
}

qsizetype afterWord(QStringView text, qsizetype position, Direction direction) {
    Boundaries words(QTextBoundaryFinder::Word, text, position);
    while (const auto next = words.step(direction)) {
        const bool staysOnLine = text[std::min(position, *next)] != u'\n';
        position = *next;
        if (!staysOnLine || position == text.size() || (text[position] != u' ' && text[position] != u'\t')) {
            break;
        }
    }
    return position;
}

qsizetype beforeLastKey(QStringView text, qsizetype position) {
    const qsizetype start = afterCharacter(text, position, Direction::Backward);
    const bool isSymbol = std::ranges::any_of(slice(text, {start, position}), [](QChar each) {
        return each.isSurrogate() || each.isSymbol() || each == u'\ufe0f';
    });
    return isSymbol ? start : std::max(start, position - 1);
}

Span wordAt(QStringView text, qsizetype position) {
    const bool isAtEnd = position == text.size() || text[position] == u'\n';
    position -= isAtEnd && !isLineStart(text, position) ? 1 : 0;
    const qsizetype end =
        Boundaries(QTextBoundaryFinder::Word, text, position).step(Direction::Forward).value_or(position);
    return {Boundaries(QTextBoundaryFinder::Word, text, end).step(Direction::Backward).value_or(end), end};
}

std::optional<qsizetype> nextStop(ScrolledPage& page, qsizetype target, Direction direction) {
    const bool goesForward = direction == Direction::Forward;
    for (qsizetype index = page.lines().indexAt(target), at = target;;) {
        const bool isEdited =
            page.state().selection && page.lines().indexAt(page.state().selection->begin) == index;
        const LineBox box = isEdited ? *page.box(index) : page.restingBox(index);
        if (!box.isGrid && (!box.isSkipped || isEdited)) {
            return at;
        }
        for (qsizetype count = 0; count < std::ssize(box.fields); ++count) {
            const Span field = box.fields[goesForward ? count : std::ssize(box.fields) - 1 - count].source();
            if (goesForward ? at <= field.end : at >= field.begin) {
                return std::clamp(at, field.begin, field.end);
            }
        }
        const auto beside = page.lineBeside(index, stepOf(direction));
        if (!beside) {
            return goesForward ? std::optional(box.line.end) : std::nullopt;
        }
        index = *beside;
        at = goesForward ? page.lines().startOf(index) : page.lines().spanOf(index, page.text()).end;
    }
}

std::optional<qsizetype> afterRow(ScrolledPage& page, qsizetype position, qreal x, Direction direction) {
    const int step = stepOf(direction);
    x -= page.look().margin;
    std::optional index = page.lines().indexAt(position);
    const auto own = page.box(*index);
    if (const Field* field = own->fieldFor(position)) {
        const std::vector<QRectF> rows = field->rows();
        const auto rowOf = [&](qsizetype at) {
            return std::ranges::count_if(rows, [y = field->caretRect(at).center().y()](const QRectF& row) {
                return row.bottom() <= y;
            });
        };
        // A row that only holds a figure has no place for the caret.
        for (qsizetype row = rowOf(position) + step; row >= 0 && row < std::ssize(rows); row += step) {
            if (const qsizetype found = field->positionAt({x, rows[row].center().y()});
                rowOf(found) != rowOf(position)) {
                return found;
            }
        }
    }
    while ((index = page.lineBeside(*index, step))) {
        const LineBox box = page.restingBox(*index);
        if (const Field* field = box.fieldAt({x, 0}); field != nullptr && !box.isSkipped) {
            const QRectF rect = field->rect();
            const qsizetype found = field->positionAt({x, step > 0 ? rect.top() : rect.bottom()});
            // The end of one part of a long line is the start of the next.
            return std::clamp(found, box.line.begin,
                              page.lines().indexAt(box.line.end) == *index ? box.line.end : box.line.end - 1);
        }
        if (!box.isSkipped) {
            return box.line.end;
        }
    }
    return std::nullopt;
}

qsizetype rowEdge(ScrolledPage& page, qsizetype position, Direction direction) {
    const auto box = page.box(page.lines().indexAt(position));
    const Field* field = box->fieldFor(position);
    const bool goesForward = direction == Direction::Forward;
    if (field == nullptr) {
        return goesForward ? box->line.end : box->line.begin;
    }
    field = goesForward && !box->isGrid ? &box->fields.back() : field;
    const qreal y = field->caretRect(position).center().y();
    const std::vector<QRectF> rows = field->rows();
    if (goesForward ? y >= rows.back().top() : y < rows.front().bottom()) {
        const bool leavesText = !goesForward && position == field->source().begin && !box->isGrid;
        return goesForward ? field->source().end : leavesText ? box->line.begin : field->source().begin;
    }
    return field->positionAt(
        {goesForward != field->isRightToLeft() ? field->rect().right() + 1000 : field->rect().left() - 1000,
         y});
}

} // namespace satchel
