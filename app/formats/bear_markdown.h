#pragma once

#include <QStringList>

namespace satchel {

// Bear's own marks in Satchel's form: underlining, coloured highlights and the sizes of pictures. Its tags
// are added to `tags`, and one that Satchel would read only a part of becomes plain text.
QString fromBearMarkdown(QString markdown, QStringList& tags);

} // namespace satchel
