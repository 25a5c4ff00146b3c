#include "app/formats/incoming_note.h"

#include "app/notes/property_block.h"

namespace satchel {

QString propertiesOf(const IncomingNote& note) {
    // YAML allows each name once.
    std::vector<IncomingProperty> joined;
    for (const IncomingProperty& property : note.properties) {
        const auto same = std::ranges::find(joined, property.name, &IncomingProperty::name);
        if (same == joined.end()) {
            joined.push_back(property);
        } else {
            same->values += property.values;
            same->isList = true;
        }
    }
    QString lines = note.typedProperties;
    for (const auto& [name, values, isList] : joined) {
        lines += isList ? yamlList(name, values) : yamlProperty(name, values.front());
    }
    return lines;
}

} // namespace satchel
