#pragma once

#include "app/markdown/document.h"
#include "app/text/text_edits.h"

// What the editor's keys and commands work on, and what they give.
namespace satchel {

// A note's body as it is being edited.
struct Draft {
    // The whole lines that the selection touches. One that ends at the start of a line does not touch that.
    Span selectedLines() const;
    // The innermost of this kind that the line of the selection's start lies in.
    std::optional<markdown::Element> enclosing(markdown::Kind kind) const;

    const QString& text;
    const markdown::Document& tree;
    Span selection;
};

// An edit, and what is selected afterwards.
struct Rewrite {
    TextEdit edit;
    Span selection;
};

// Whole lines, and what is selected in them.
struct Passage {
    static Passage of(const Draft& draft, Span lines);
    // As the one edit that turns those lines of the draft into this.
    Rewrite replacing(const Draft& draft, Span lines) const;

    // The selection moves with its text, and ends up after what is inserted at it.
    void apply(const TextEdit& edit);

    bool operator==(const Passage&) const = default;

    QString text;
    Span selection;
};

Rewrite onSelectedLines(const Draft& draft, const std::function<Passage(const Passage&)>& edit);
// Among several lines, blank ones are left alone. Each edit counts from the start of its line.
Passage editEachLine(const Passage& lines, const std::function<TextEdit(const QString&)>& editOf);

// Exchanges two stretches of whole lines. The selection goes with the first.
Passage exchanged(const Passage& passage, Span own, Span other);

// Puts lines in the place of the selection, with a blank line on each side. `selected` counts from their
// start.
Rewrite insertBlock(const Draft& draft, const QString& lines, Span selected);

} // namespace satchel
