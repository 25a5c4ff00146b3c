#pragma once

#include "app/markdown/document.h"
#include "app/text/text_edits.h"
#include "ui/page/line_box.h"
#include "ui/page/look.h"
#include "ui/page/resources.h"

#include <set>

namespace satchel {

class WholePage;

// A note's body, and what is known of it.
struct PageText {
    DocumentId note;
    QStringView text;
    const markdown::Document& tree;
    std::span<const Span> comments;
    std::span<const Span> details;
};

// What the user has done to one view of a note.
struct ViewState {
    // Where marks are shown.
    std::optional<Span> selection;
    // What is selected where no marks are shown.
    std::optional<Span> sought;
    // What an input method is composing at the start of the selection.
    QString preedit;
    // The starts of the callouts and <details> that are not folded or open as their source has them.
    std::set<qsizetype> toggled;
    // By the start of each table that is scrolled.
    std::map<qsizetype, qreal> tableOffsets;
};

// What the layout of one line leaves for that of others.
struct LayoutMemory {
    // By the start of the table, until the text changes.
    std::map<qsizetype, std::vector<qreal>> columnWidths;
    // By the note's id and text, until a resource changes.
    std::map<std::tuple<DocumentId, QString, qreal>, std::shared_ptr<const WholePage>> embeds;
    // Those of the element that is being edited, by its start. They stand in until the next are made.
    std::pair<qsizetype, std::shared_ptr<const Formula>> editedFormula;
    std::pair<qsizetype, std::shared_ptr<const ColouredCode>> editedCode;
};

struct LayoutContext {
    const Colors& colors() const { return *look.colors; }
    // In whole pixels.
    qreal ems(qreal count) const { return std::round(shaper.em() * count); }
    bool isTouched(Span span) const {
        return state.selection && state.selection->begin <= span.end && state.selection->end >= span.begin;
    }
    bool showsMarks(Span span) const { return look.mode == PageMode::Source || isTouched(span); }
    bool isEditable() const { return look.mode == PageMode::Source || look.mode == PageMode::Live; }

    PageText page;
    const Look& look;
    const ViewState& state;
    Shaper& shaper;
    Resources& resources;
    LayoutMemory& memory;
    // The notes that this text is shown within, and itself.
    op::EmbedPath path;
    // How many more lines of other notes may be laid out.
    std::shared_ptr<qsizetype> embedBudget;
};

// A line while it is being laid out.
struct LineDraft {
    const markdown::Element* find(markdown::Kind kind) const {
        const auto found = std::ranges::find(elements, kind, &markdown::Element::kind);
        return found == elements.end() ? nullptr : &*found;
    }
    bool starts(const markdown::Element& element) const { return element.range.begin >= box.line.begin; }
    bool ends(const markdown::Element& element) const { return element.range.end <= box.line.end; }
    qreal width() const { return right - left; }

    const LayoutContext& context;
    // Those that touch the line, parents first.
    std::vector<markdown::Element> elements;
    // What is left of the line and of the column within its quotes and items.
    Span content;
    qreal left = 0;
    qreal right = 0;
    TextStyle style;
    // Its height is that of what has been added so far.
    LineBox box;
};

} // namespace satchel
