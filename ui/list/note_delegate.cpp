#include "ui/list/note_delegate.h"

#include "ui/list/note_list_model.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/row_background.h"

#include <QPainter>
#include <QTextLayout>

namespace satchel {
namespace {

constexpr QMargins outside(10, 1, 0, 1);
constexpr QMargins inside(10, 9, 10, 9);
constexpr int gap = 6;
constexpr int lineGap = 2;
constexpr int markSize = 14;

QFont titleFont(const QFont& font) {
    return scaled(font, 1.0, QFont::DemiBold);
}

QFont detailFont(const QFont& font) {
    return scaled(font, 0.92);
}

// With what was searched for marked.
void paintLine(QPainter& painter, const QRect& rect, const QString& text, const SearchQuery& search) {
    constexpr size_t mostMarks = 20;
    QTextLayout layout(painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, rect.width()),
                       painter.font());
    QTextCharFormat found;
    found.setBackground(colors().found);
    found.setForeground(colors().text);
    found.setFontUnderline(true);
    QList<QTextLayout::FormatRange> marks;
    for (const Span& match : search.matchesIn(layout.text(), mostMarks)) {
        marks.append({static_cast<int>(match.begin), static_cast<int>(match.size()), found});
    }
    layout.setFormats(marks);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(rect.width() + 1);
    layout.endLayout();
    // On the font's own baseline, which a fallback font would shift.
    layout.draw(&painter, QPointF(rect.left(), rect.top() + painter.fontMetrics().ascent() - line.ascent()));
}

// Two lines of preview, or one and the notebook and tags.
void paintDetails(QPainter& painter, const QRect& rect, const NoteSummary& note, const QString& notebook,
                  const SearchQuery& search) {
    const QRect second = rect.translated(0, painter.fontMetrics().height());
    QStringList tags = note.filing.tags + note.textTags;
    tags.removeDuplicates();
    if (tags.isEmpty() && notebook.isEmpty()) {
        const qsizetype first = fittingLength(note.preview, painter.font(), rect.width());
        paintLine(painter, rect, note.preview.left(first), search);
        paintLine(painter, second, note.preview.mid(first), search);
        return;
    }
    paintLine(painter, rect, note.preview, search);
    QRect rest = second;
    if (!notebook.isEmpty()) {
        paintIcon(painter, Icon::Notebook,
                  QRect(rest.left() - 1, rest.top() + (painter.fontMetrics().height() - markSize) / 2 + 1,
                        markSize, markSize),
                  colors().quietText);
        rest.setLeft(rest.left() + markSize + 3);
        paintLine(painter, rest, painter.fontMetrics().elidedText(notebook, Qt::ElideLeft, rest.width()), {});
        rest.setLeft(rest.left() + painter.fontMetrics().horizontalAdvance(notebook) + gap);
    }
    if (!tags.isEmpty() && rest.width() > 2 * markSize) {
        painter.setPen(colors().accent);
        paintLine(painter, rest, u'#' + tags.join(" #"_L1), search);
    }
}

} // namespace

void NoteDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const NoteSummary& note = model_.noteAt(index.row());
    painter->save();
    paintRowBackground(*painter, option, option.rect - outside);
    const QRect content = option.rect - outside - inside;
    QRect heading(content.topLeft(), QSize(content.width(), QFontMetrics(titleFont(option.font)).height()));

    painter->setFont(detailFont(option.font));
    painter->setPen(colors().quietText);
    const QString date = shortTime(note.modified);
    painter->drawText(heading, Qt::AlignRight | Qt::AlignVCenter, date);
    paintDetails(*painter, content.adjusted(0, heading.height() + lineGap, 0, 0), note,
                 model_.isSearching() || !model_.scope().others.empty() ? model_.notebookOf(note) : QString(),
                 model_.searchQuery());
    heading.setRight(heading.right() - painter->fontMetrics().horizontalAdvance(date) - gap);
    for (const auto& [icon, applies] :
         {std::pair(Icon::Pin, note.filing.isPinned), std::pair(Icon::Lock, note.isLocked)}) {
        if (applies) {
            paintIcon(*painter, icon,
                      QRect(heading.left() - 2, heading.center().y() - markSize / 2 + 1, markSize, markSize),
                      colors().accent);
            heading.setLeft(heading.left() + markSize + 2);
        }
    }
    if (note.mark != SyncBadge::None) {
        const QRect mark(heading.right() - markSize, heading.center().y() - markSize / 2 + 1, markSize,
                         markSize);
        static const std::map<SyncBadge, Icon> icons{{SyncBadge::Merged, Icon::Merged},
                                                     {SyncBadge::Waiting, Icon::Waiting},
                                                     {SyncBadge::Conflict, Icon::Conflict},
                                                     {SyncBadge::Rejected, Icon::Warning}};
        const bool needsUser = note.mark == SyncBadge::Conflict || note.mark == SyncBadge::Rejected;
        paintIcon(*painter, icons.at(note.mark), mark, needsUser ? colors().warning : colors().quietText);
    }
    // The mark's room is always kept, so that the title does not twitch as the mark comes and goes.
    heading.setRight(heading.right() - markSize - gap);

    painter->setFont(titleFont(option.font));
    painter->setPen(note.title.isEmpty() ? colors().quietText : colors().text);
    paintLine(*painter, heading, index.data().toString(), model_.searchQuery());
    painter->restore();
}

QSize NoteDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    const int text = QFontMetrics(titleFont(option.font)).height() + lineGap +
                     2 * QFontMetrics(detailFont(option.font)).height();
    return QSize(0, text).grownBy(inside + outside);
}

} // namespace satchel
