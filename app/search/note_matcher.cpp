#include "app/search/note_matcher.h"

#include "app/index/note_index.h"
#include "app/library/library.h"

namespace satchel {

bool NoteMatcher::matches(const DocumentId& id, const std::set<size_t>& foundElsewhere) {
    note_ = *Note::from(Library(store_).head(id).content);
    foundElsewhere_ = foundElsewhere;
    labels_.reset();
    return holds(query_.root());
}

bool NoteMatcher::holds(const SearchNode& node) {
    const auto child = [this](const SearchNode& each) { return holds(each); };
    switch (node.kind) {
    case SearchNode::Kind::Term:
        return foundElsewhere_.contains(node.term) || holds(query_.terms()[node.term]);
    case SearchNode::Kind::Not:
        return std::ranges::none_of(node.children, child);
    case SearchNode::Kind::All:
        return std::ranges::all_of(node.children, child);
    case SearchNode::Kind::Any:
        break;
    }
    return std::ranges::any_of(node.children, child);
}

bool NoteMatcher::hasLabel(const QString& label) {
    return (labels_ ? *labels_ : labels_.emplace(labelsOf(note_))).contains(label);
}

bool NoteMatcher::holds(const SearchTerm& term) {
    const auto isIn = [&term](const QString& text) { return !matchesOf({&term, 1}, text, 1).empty(); };
    const NoteText text = note_.text();
    switch (term.field) {
    case SearchTerm::Field::Anywhere:
        return isIn(text.title) || isIn(text.body) || isIn(note_.filing().tags.join(u' '));
    case SearchTerm::Field::Title:
        return isIn(displayTitle(text));
    case SearchTerm::Field::Tag:
        return hasLabel(tagLabel(term.text));
    case SearchTerm::Field::Trait:
        return hasLabel(traitLabel(term.trait));
    case SearchTerm::Field::Notebook: {
        const auto [labels, isNew] = notebookLabels_.try_emplace(term.text);
        labels->second = isNew ? labelsOfNotebooksNamed(NotebookTree(store_.sql), term.text) : labels->second;
        return labels->second.contains(notebookLabel(note_.filing().notebook.value_or(DocumentId())));
    }
    case SearchTerm::Field::Property:
        return std::ranges::any_of(propertiesIn(text.body), [&](const auto& property) {
            return propertyLabel(property.first) == propertyLabel(term.text) &&
                   (term.tokens.isEmpty() || isIn(property.second));
        });
    case SearchTerm::Field::Date: {
        const Time time = term.date == DateField::Created ? note_.created() : note_.modified();
        return time >= term.from && time <= term.to;
    }
    case SearchTerm::Field::Pattern:
        break;
    }
    bool isFound = false;
    const auto stop = [&isFound](const QRegularExpressionMatch& /*match*/) {
        isFound = true;
        return false;
    };
    term.pattern->forEachMatch(text.body, stop);
    if (!isFound && !text.title.isEmpty()) {
        term.pattern->forEachMatch(text.title, stop);
    }
    return isFound;
}

} // namespace satchel
