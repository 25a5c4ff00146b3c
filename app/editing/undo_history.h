#pragma once

#include "app/text/text_edits.h"

#include <optional>

namespace satchel {

// The undo and redo of one text, which hold the user's own edits alone. A change from elsewhere moves them
// along, and ends those that it overwrites. Undoing never takes back another device's text, and never makes a
// word that the text did not have before.
class UndoHistory {
public:
    // `text` is as it was before the edit.
    void record(QStringView text, const TextEdit& edit);
    // The user restored a version, which is one step. The edits come last first, as from editsBetween().
    void recordRestore(QStringView text, const std::vector<TextEdit>& edits);
    void followRemoteEdit(const TextEdit& edit);

    bool canUndo() const { return !undo_.empty(); }
    bool canRedo() const { return !redo_.empty(); }
    // Each takes the present text, and returns the edits to make to it, in order.
    std::vector<TextEdit> undo(QStringView text) { return step(undo_, redo_, text); }
    std::vector<TextEdit> redo(QStringView text) { return step(redo_, undo_, text); }

private:
    // The parts of words that directly precede and follow a span.
    struct Context {
        QString left;
        QString right;

        bool operator==(const Context&) const = default;
    };
    // Each is valid once those after it in its stack have been made.
    struct Entry {
        TextEdit edit;
        // As it was when the entry was recorded.
        Context context;
        // The entries of one step are made together.
        int step = 0;
        bool isRestore = false;
        // Typing that took the place of deleted text is undone whole or not at all.
        bool isOvertyping = false;
    };
    using Stack = std::vector<Entry>;
    // A change that cannot be undone: `replaced` became so many characters.
    struct FixedChange {
        Span replaced;
        qsizetype inserted = 0;
    };

    static Context contextOf(QStringView text, Span span);
    static Entry inverseOf(QStringView text, const TextEdit& edit);
    static bool keepsWordsWhole(QStringView text, const Entry& entry);
    static void follow(Stack& stack, FixedChange change);
    bool extendLast(QStringView text, const TextEdit& edit);
    std::vector<TextEdit> step(Stack& from, Stack& to, QStringView text);

    Stack undo_;
    Stack redo_;
    int steps_ = 0;
    // What the last key inserted. None where the next starts a step of its own.
    std::optional<QString> lastKey_;
};

} // namespace satchel
