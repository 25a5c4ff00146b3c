#pragma once

#include "sync/merge/passages.h"
#include "ui/widgets/exact_text_edit.h"

#include <map>

namespace satchel {

// The editable result of a merge. Each overlap starts out as mine, and stays open until the user chooses for
// it or types in it.
class ResultEditor : public ExactTextEdit {
    Q_OBJECT

public:
    enum class Choice { Mine, Theirs, Both };

    explicit ResultEditor(const TextMerge& merge);

    int overlapCount() const { return static_cast<int>(places_.size()); }
    int openCount() const;
    bool wasTypedIn() const { return wasTypedIn_; }
    int currentIndex() const { return current_; }
    const Overlap& currentOverlap() const { return places_.at(current_).overlap; }

    // Resolves the current overlap, and moves on to the next one that is open.
    void choose(Choice choice);
    // Wraps around.
    void goTo(int index);

signals:
    void overlapsChanged();
    void wentTo(int index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Place {
        Overlap overlap;
        // These follow the text as it is edited.
        QTextCursor begin;
        QTextCursor end;
        bool mineChosen = false;

        Span span() const { return {begin.position(), end.position()}; }
    };

    bool isOpen(const Place& place) const;
    void followCaret();
    void followEdit();
    void rememberPlaces();
    void refresh();

    std::vector<Place> places_;
    // Undo does not put cursors back. So each place's span and choice are kept, by the length of the undo
    // stack.
    std::map<int, std::vector<std::pair<Span, bool>>> remembered_;
    int undoSteps_ = 0;
    bool isNewStep_ = false;
    int current_ = 0;
    bool wasTypedIn_ = false;
};

} // namespace satchel
