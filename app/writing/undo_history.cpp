#include "app/writing/undo_history.h"

#include <algorithm>

namespace satchel {
namespace {

// Longer than this, it was pasted or cut.
constexpr qsizetype longestKey = 2;

} // namespace

void UndoHistory::record(qsizetype position, const QString& removed, const QString& inserted) {
    redo_.clear();
    const bool isKey = inserted.isEmpty() ? removed.size() <= longestKey : inserted.size() <= longestKey;
    if (!isKey || !extendLast(position, removed, inserted)) {
        undo_.push_back({{{position, position + inserted.size()}, removed}, ++steps_});
    }
    lastKey_ = isKey ? std::optional(inserted) : std::nullopt;
}

// Typing is undone a line at a time, and a run of deleting at once.
bool UndoHistory::extendLast(qsizetype position, const QString& removed, const QString& inserted) {
    if (!lastKey_ || undo_.empty() || lastKey_->isEmpty() != inserted.isEmpty()) {
        return false;
    }
    auto& [span, text] = undo_.back().edit;
    if (!inserted.isEmpty()) {
        const bool continues = removed.isEmpty() && position == span.end && inserted != u'\n';
        span.end += continues ? inserted.size() : 0;
        return continues;
    }
    if (span.size() > 0 || (position != span.begin && position + removed.size() != span.begin)) {
        return false;
    }
    text = position == span.begin ? text + removed : removed + text;
    span = {position, position};
    return true;
}

std::vector<TextEdit> UndoHistory::step(Stack& from, Stack& to, QStringView text) {
    lastKey_.reset();
    std::vector<TextEdit> edits;
    QString changing = text.toString();
    for (const int step = from.empty() ? 0 : from.back().step; !from.empty() && from.back().step == step;
         from.pop_back()) {
        const TextEdit& edit = edits.emplace_back(from.back().edit);
        const Span span = edit.replaced;
        to.push_back({{{span.begin, span.begin + edit.text.size()}, slice(changing, span).toString()}, step});
        changing.replace(span.begin, span.size(), edit.text);
    }
    return edits;
}

void UndoHistory::followRemoteEdit(const TextEdit& edit) {
    follow(undo_, edit.replaced, edit.text.size());
    follow(redo_, edit.replaced, edit.text.size());
}

// Going down the stack, `replaced` is kept in terms of the text that the next entry applies to.
void UndoHistory::follow(Stack& stack, Span replaced, qsizetype inserted) {
    Stack followed;
    for (; !stack.empty(); stack.pop_back()) {
        Entry& entry = stack.back();
        const Span own = entry.edit.replaced;
        const qsizetype growth = entry.edit.text.size() - own.size();
        const qsizetype shift = inserted - replaced.size();
        if (own.end <= replaced.begin) {
            replaced = {replaced.begin + growth, replaced.end + growth};
            followed.push_back(std::move(entry));
            continue;
        }
        if (own.begin >= replaced.end) {
            entry.edit.replaced = {own.begin + shift, own.end + shift};
            followed.push_back(std::move(entry));
            continue;
        }
        const Span covered{std::min(own.begin, replaced.begin), std::max(own.end, replaced.end)};
        if (entry.edit.text.isEmpty()) {
            // What was typed on either side of the other device's text can still be taken back.
            for (const Span rest :
                 {Span{replaced.end + shift, own.end + shift}, Span{own.begin, replaced.begin}}) {
                if (rest.size() > 0) {
                    followed.push_back({{rest, {}}, entry.step});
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
