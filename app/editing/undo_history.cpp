#include "app/editing/undo_history.h"

#include "sync/diff/word_breaks.h"

#include <algorithm>

namespace satchel {
namespace {

// Longer than this, it was pasted or cut.
constexpr qsizetype longestKey = 2;
// Edits further apart than this are taken to be in different words.
constexpr qsizetype longestWord = 200;
// A restore that differs in more places is kept as one stretch, so that following it stays quick.
constexpr size_t mostRestoredPlaces = 100;

bool isSeparator(QChar character) {
    return endsWords(character.unicode());
}

void apply(QString& text, const TextEdit& edit) {
    text.replace(edit.replaced.begin, edit.replaced.size(), edit.text);
}

QString applied(QStringView text, const std::vector<TextEdit>& edits) {
    QString result = text.toString();
    for (const TextEdit& edit : edits) {
        apply(result, edit);
    }
    return result;
}

// Joins edits within one word, so that none of them can be undone without the other.
std::vector<TextEdit> joinedByWord(QStringView text, const std::vector<TextEdit>& lastFirst) {
    std::vector<TextEdit> joined;
    for (auto edit = lastFirst.rbegin(); edit != lastFirst.rend(); ++edit) {
        const QStringView gap =
            slice(text, {joined.empty() ? 0 : joined.back().replaced.end, edit->replaced.begin});
        if (joined.empty() ||
            (lastFirst.size() <= mostRestoredPlaces && std::ranges::any_of(gap, isSeparator))) {
            joined.push_back(*edit);
        } else {
            joined.back().text.append(gap).append(edit->text);
            joined.back().replaced.end = edit->replaced.end;
        }
    }
    std::ranges::reverse(joined);
    return joined;
}

} // namespace

UndoHistory::Context UndoHistory::contextOf(QStringView text, Span span) {
    const QStringView before = text.first(span.begin).right(longestWord);
    const QStringView after = text.sliced(span.end).left(longestWord);
    return {before.last(std::ranges::find_if(before.rbegin(), before.rend(), isSeparator) - before.rbegin())
                .toString(),
            after.first(std::ranges::find_if(after, isSeparator) - after.begin()).toString()};
}

UndoHistory::Entry UndoHistory::inverseOf(QStringView text, const TextEdit& edit) {
    const Span span = edit.replaced;
    return {.edit = {{span.begin, span.begin + edit.text.size()}, slice(text, span).toString()},
            .context = contextOf(text, span)};
}

void UndoHistory::record(QStringView text, const TextEdit& edit) {
    redo_.clear();
    const bool isKey = (edit.text.isEmpty() ? edit.replaced.size() : edit.text.size()) <= longestKey;
    if (!isKey || !extendLast(text, edit)) {
        Entry entry = inverseOf(text, edit);
        entry.step = ++steps_;
        entry.isOvertyping =
            edit.replaced.size() == 0 && !undo_.empty() && undo_.back().edit.replaced == edit.replaced;
        undo_.push_back(std::move(entry));
    }
    lastKey_ = isKey ? std::optional(edit.text) : std::nullopt;
}

// Typing is undone a line at a time, and a run of deleting at once.
bool UndoHistory::extendLast(QStringView text, const TextEdit& edit) {
    if (!lastKey_ || undo_.empty() || lastKey_->isEmpty() != edit.text.isEmpty()) {
        return false;
    }
    Entry& last = undo_.back();
    auto& [span, former] = last.edit;
    if (last.isRestore || last.context != contextOf(text, span)) {
        return false;
    }
    if (!edit.text.isEmpty()) {
        const bool continues = edit.replaced == Span{span.end, span.end} && edit.text != u'\n';
        span.end += continues ? edit.text.size() : 0;
        return continues;
    }
    if (span.size() > 0 || (edit.replaced.begin != span.begin && edit.replaced.end != span.begin)) {
        return false;
    }
    former.insert(edit.replaced.begin == span.begin ? former.size() : 0, slice(text, edit.replaced));
    span = {edit.replaced.begin, edit.replaced.begin};
    last.context = contextOf(text, edit.replaced);
    return true;
}

void UndoHistory::recordRestore(QStringView text, const std::vector<TextEdit>& edits) {
    const std::vector<TextEdit> joined = joinedByWord(text, edits);
    // Undoing a restore in the library comes here as another restore.
    if (canUndo() && undo_.back().isRestore) {
        if (UndoHistory undone = *this; applied(text, undone.undo(text)) == applied(text, joined)) {
            *this = std::move(undone);
            return;
        }
    }
    redo_.clear();
    lastKey_.reset();
    ++steps_;
    for (const TextEdit& edit : joined) {
        Entry& entry = undo_.emplace_back(inverseOf(text, edit));
        entry.step = steps_;
        entry.isRestore = true;
    }
}

// On each side, the word is either as it was, or is set apart from both the present and the former text.
bool UndoHistory::keepsWordsWhole(QStringView text, const Entry& entry) {
    const Context now = contextOf(text, entry.edit.replaced);
    const auto startsApart = [&now](QStringView part) {
        return part.isEmpty() ? now.right.isEmpty() : isSeparator(part.front());
    };
    const auto endsApart = [&now](QStringView part) {
        return part.isEmpty() ? now.left.isEmpty() : isSeparator(part.back());
    };
    const QStringView present = slice(text, entry.edit.replaced);
    return (now.left == entry.context.left || (startsApart(present) && startsApart(entry.edit.text))) &&
           (now.right == entry.context.right || (endsApart(present) && endsApart(entry.edit.text)));
}

std::vector<TextEdit> UndoHistory::step(Stack& from, Stack& to, QStringView text) {
    lastKey_.reset();
    std::vector<TextEdit> edits;
    QString changing = text.toString();
    // A step of which nothing can be made any more gives way to the next.
    while (!from.empty() && (edits.empty() || from.back().step == to.back().step)) {
        Entry entry = std::move(from.back());
        from.pop_back();
        if (const Span span = entry.edit.replaced; !keepsWordsWhole(changing, entry)) {
            follow(from, {{span.begin, span.begin + entry.edit.text.size()}, span.size()});
            continue;
        }
        Entry inverse = inverseOf(changing, entry.edit);
        apply(changing, edits.emplace_back(std::exchange(entry.edit, std::move(inverse.edit))));
        entry.context = std::move(inverse.context);
        to.push_back(std::move(entry));
    }
    return edits;
}

void UndoHistory::followRemoteEdit(const TextEdit& edit) {
    follow(undo_, {edit.replaced, edit.text.size()});
    follow(redo_, {edit.replaced, edit.text.size()});
}

// Going down the stack, the change is kept in terms of the text that the next entry applies to.
void UndoHistory::follow(Stack& stack, FixedChange change) {
    auto& [replaced, inserted] = change;
    const bool overwrites = replaced.size() > 0;
    Stack followed;
    for (; !stack.empty(); stack.pop_back()) {
        Entry& entry = stack.back();
        const Span own = entry.edit.replaced;
        const qsizetype growth = entry.edit.text.size() - own.size();
        const qsizetype shift = inserted - replaced.size();
        // Words that were deleted where the change overwrites have no place to go back to. Lines do.
        const bool hasLostItsPlace = overwrites && own.size() == 0 &&
                                     (own.begin == replaced.begin || own.begin == replaced.end) &&
                                     !entry.edit.text.contains(u'\n');
        if (!hasLostItsPlace && own.end <= replaced.begin) {
            replaced = {replaced.begin + growth, replaced.end + growth};
            followed.push_back(std::move(entry));
            continue;
        }
        if (!hasLostItsPlace && own.begin >= replaced.end) {
            entry.edit.replaced = {own.begin + shift, own.end + shift};
            followed.push_back(std::move(entry));
            continue;
        }
        const Span covered{std::min(own.begin, replaced.begin), std::max(own.end, replaced.end)};
        if (entry.edit.text.isEmpty() && !entry.isOvertyping) {
            // What was typed on either side of the other device's text can still be taken back.
            for (const Span rest :
                 {Span{replaced.end + shift, own.end + shift}, Span{own.begin, replaced.begin}}) {
                if (rest.size() > 0) {
                    followed.emplace_back(entry).edit.replaced = rest;
                }
            }
        } else {
            // The edit stays for good, as if the other device had made it.
            inserted = covered.size() + shift;
        }
        replaced = {covered.begin, covered.end + growth};
    }
    std::ranges::reverse(followed);
    stack = std::move(followed);
}

} // namespace satchel
