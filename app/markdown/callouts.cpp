#include "app/markdown/callouts.h"

#include <QStringList>

#include <array>

namespace satchel::markdown {

Tone toneOf(const QString& type) {
    constexpr std::array<std::pair<Tone, QStringView>, 7> types{
        {{Tone::Tip, u"tip hint important abstract summary tldr"},
         {Tone::Success, u"success check done"},
         {Tone::Question, u"question help faq"},
         {Tone::Warning, u"warning caution attention"},
         {Tone::Danger, u"danger error failure fail missing bug"},
         {Tone::Example, u"example"},
         {Tone::Quote, u"quote cite"}}};
    for (const auto& [tone, names] : types) {
        if (names.split(u' ').contains(type)) {
            return tone;
        }
    }
    return Tone::Note;
}

QString calloutTitle(const QString& type) {
    return type.first(1).toUpper() + type.sliced(1);
}

} // namespace satchel::markdown
