#include "ui/conflict/result_editor.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace satchel {

ResultEditor::ResultEditor(const TextMerge& merge) {
    setTabChangesFocus(true);
    document()->setDocumentMargin(10);
    for (const auto& passage : merge.passages) {
        if (const auto* overlap = std::get_if<Overlap>(&passage)) {
            places_.push_back({.overlap = *overlap});
        }
    }
    const std::vector<Span> spans = merge.overlapsIn(Side::Mine);
    setText(QString::fromStdU16String(merge.choosing(Side::Mine)));
    for (size_t index = 0; index < places_.size(); ++index) {
        places_[index].begin = cursorOver({spans[index].begin, spans[index].begin});
        places_[index].begin.setKeepPositionOnInsert(true);
        places_[index].end = cursorOver({spans[index].end, spans[index].end});
    }
    connect(document(), &QTextDocument::contentsChange, this, [this] { wasTypedIn_ = true; });
    connect(document(), &QTextDocument::undoCommandAdded, this, [this] { isNewStep_ = true; });
    connect(this, &QPlainTextEdit::textChanged, this, &ResultEditor::followEdit);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &ResultEditor::followCaret);
    rememberPlaces();
    refresh();
}

bool ResultEditor::isOpen(const Place& place) const {
    return !place.mineChosen && place.span().size() == std::ssize(place.overlap.mine) &&
           selectedText(cursorOver(place.span())) == QStringView(place.overlap.mine);
}

int ResultEditor::openCount() const {
    return static_cast<int>(std::ranges::count_if(places_, std::bind_front(&ResultEditor::isOpen, this)));
}

void ResultEditor::choose(Choice choice) {
    const int chosen = current_;
    Place& place = places_.at(chosen);
    const Text text = choice == Choice::Mine     ? place.overlap.mine
                      : choice == Choice::Theirs ? place.overlap.theirs
                                                 : place.overlap.both();
    const bool wasTyped = wasTypedIn_;
    QTextCursor cursor = cursorOver(place.span());
    cursor.beginEditBlock();
    // Two edits, so that there is a step to undo even where the text is empty and stays so.
    cursor.insertText(QString::fromStdU16String(text + u' '));
    cursor.deletePreviousChar();
    cursor.endEditBlock();
    wasTypedIn_ = wasTyped;
    place.mineChosen = text == place.overlap.mine;
    rememberPlaces();
    int step = 1;
    while (step < overlapCount() && !isOpen(places_[(chosen + step) % places_.size()])) {
        ++step;
    }
    goTo(chosen + step);
}

void ResultEditor::goTo(int index) {
    if (places_.empty()) {
        return;
    }
    const int target = (index + overlapCount()) % overlapCount();
    const qsizetype begin = places_[target].span().begin;
    setTextCursor(cursorOver({begin, begin}));
    centerCursor();
    current_ = target;
    refresh();
    emit wentTo(target);
}

void ResultEditor::followCaret() {
    const int caret = textCursor().position();
    const auto place =
        std::ranges::partition_point(places_, [&](const Place& other) { return other.span().end < caret; });
    if (place != places_.end() && place->span().begin <= caret) {
        current_ = static_cast<int>(place - places_.begin());
        refresh();
    }
}

void ResultEditor::followEdit() {
    const int steps = document()->availableUndoSteps();
    const auto earlier = remembered_.find(steps);
    const bool isUndoOrRedo = std::exchange(undoSteps_, steps) != steps && earlier != remembered_.end();
    if (!std::exchange(isNewStep_, false) && isUndoOrRedo) {
        for (size_t index = 0; const auto& [span, mineChosen] : earlier->second) {
            Place& place = places_[index++];
            place.begin.setPosition(static_cast<int>(span.begin));
            place.end.setPosition(static_cast<int>(span.end));
            place.mineChosen = mineChosen;
        }
    } else {
        rememberPlaces();
    }
    refresh();
}

void ResultEditor::rememberPlaces() {
    remembered_.erase(remembered_.lower_bound(undoSteps_), remembered_.end());
    std::ranges::transform(places_, std::back_inserter(remembered_[undoSteps_]),
                           [](const Place& place) { return std::pair(place.span(), place.mineChosen); });
}

void ResultEditor::refresh() {
    // Marking thousands of overlaps would slow every keystroke.
    constexpr int markedEitherSide = 100;
    QList<QTextEdit::ExtraSelection> marks;
    for (int index = std::max(0, current_ - markedEitherSide);
         index < std::min(overlapCount(), current_ + markedEitherSide); ++index) {
        const bool open = isOpen(places_[index]);
        QTextCharFormat format;
        format.setBackground(open ? colors().warningTint : colors().code);
        format.setForeground(open ? colors().warning : colors().text);
        format.setFontUnderline(open);
        marks.append({cursorOver(places_[index].span()), format});
    }
    setExtraSelections(marks);
    viewport()->update();
    emit overlapsChanged();
}

void ResultEditor::paintEvent(QPaintEvent* event) {
    ExactTextEdit::paintEvent(event);
    if (places_.empty()) {
        return;
    }
    // A bar in the margin shows the current overlap, even where it has no text.
    const Place& place = places_[current_];
    const QRect lines = cursorRect(place.begin) | cursorRect(place.end);
    QPainter(viewport())
        .fillRect(QRect(2, lines.top(), 3, lines.height()),
                  isOpen(place) ? colors().warning : colors().accent);
}

} // namespace satchel
