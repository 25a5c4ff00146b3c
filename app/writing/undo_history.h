#pragma once

#include "sync/merge/text_diff.h"

#include <optional>

namespace satchel {

// The undo and redo of one text, which hold the user's own edits alone. A change from elsewhere moves them
// along, and ends those that it overwrites, so that undoing never takes back another device's text.
class UndoHistory {
public:
    // The text at `position` was `removed`, and is now `inserted`.
    void record(qsizetype position, const QString& removed, const QString& inserted);
    void followRemoteEdit(const TextEdit& edit);

    bool canUndo() const { return !undo_.empty(); }
    bool canRedo() const { return !redo_.empty(); }
    // Each takes the present text, and returns the edits to make to it, in order.
    std::vector<TextEdit> undo(QStringView text) { return step(undo_, redo_, text); }
    std::vector<TextEdit> redo(QStringView text) { return step(redo_, undo_, text); }

private:
    // Each is valid once those after it in its stack have been made.
    struct Entry {
        TextEdit edit;
        // The entries of one step are made together.
        int step;
    };
    using Stack = std::vector<Entry>;

    bool extendLast(qsizetype position, const QString& removed, const QString& inserted);
    std::vector<TextEdit> step(Stack& from, Stack& to, QStringView text);
    static void follow(Stack& stack, Span replaced, qsizetype inserted);

    Stack undo_;
    Stack redo_;
    int steps_ = 0;
    // What the last key inserted. None where the next starts a step of its own.
    std::optional<QString> lastKey_;
};

} // namespace satchel
