#include "app/editing/property_edits.h"

#include "app/markdown/extensions.h"
#include "app/markdown/properties.h"
#include "app/markdown/scanning.h"

namespace satchel {

Rewrite addProperty(const Draft& draft, const QString& name) {
    const auto properties = markdown::frontMatterOf(draft.text);
    const QString fence = properties ? QString() : QStringLiteral("---\n");
    const qsizetype at = properties ? properties->content.end : 0;
    return {{{at, at}, fence + name + QStringLiteral(": \n") + fence},
            {at + fence.size(), at + fence.size() + name.size()}};
}

std::optional<Rewrite> stepThroughProperties(const Draft& draft, Direction direction) {
    using Form = markdown::PropertyLine::Form;
    const auto properties = draft.enclosing(markdown::Kind::FrontMatter);
    if (!properties) {
        return std::nullopt;
    }
    const qsizetype caret = draft.selection.end;
    std::optional<Span> previous;
    for (qsizetype at = properties->content.begin; at < properties->content.end;
         at = markdown::nextLine(draft.text, at)) {
        const markdown::PropertyLine line = markdown::propertyLineAt(draft.text, at);
        const bool lacksColon =
            line.form == Form::Other && line.value.size() > 0 && !draft.text[at].isSpace();
        if (direction == Direction::Forward && lacksColon && caret == line.value.end) {
            return Rewrite{{{caret, caret}, QStringLiteral(": ")}, {caret + 2, caret + 2}};
        }
        for (const Span field :
             {line.form == Form::Property ? line.key : markdown::withoutQuotes(draft.text, line.value),
              markdown::withoutQuotes(draft.text, line.value)}) {
            if (direction == Direction::Forward && field.begin > caret) {
                // A value that is typed straight after the colon would be a part of the name.
                return draft.text[field.begin - 1] == u':'
                           ? Rewrite{{field, QStringLiteral(" ")}, {field.end + 1, field.end + 1}}
                           : Rewrite{{}, field};
            }
            previous = field.end < draft.selection.begin ? field : previous;
        }
    }
    const qsizetype below = markdown::nextLine(draft.text, properties->range.end);
    return Rewrite{{},
                   direction == Direction::Forward ? Span{below, below} : previous.value_or(draft.selection)};
}

} // namespace satchel
