#pragma once

#include "app/markdown/tree.h"

#include <optional>

namespace satchel::markdown {

// ![description|width](address), or an <img> tag.
struct Picture {
    QString address;
    QString description;
    // In pixels.
    std::optional<int> width;
};

std::optional<Picture> pictureOf(const Element& element, QStringView source);
// The same for ![[name|description|width]], where that names a file.
Picture embeddedPictureOf(const Element& embed, QStringView source);
// The source of that element with another width, or with none.
QString withWidth(const Element& picture, QStringView source, std::optional<int> width);

} // namespace satchel::markdown
