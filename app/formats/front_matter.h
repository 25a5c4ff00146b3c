#pragma once

#include "app/formats/incoming_note.h"

namespace satchel {

struct MarkdownFile {
    IncomingNote note;
    bool hasTitle = false;
    bool hasNotebook = false;
};

enum class Keys { All, TitleOnly };

// Takes YAML front matter off the text. Each key is read by itself, so that a slip costs no more than that
// key, and what is not understood is kept as it was typed.
MarkdownFile parseMarkdownFile(const QString& text, Keys keys = Keys::All);

// With an empty line after it. `notebook` is the path, where the folders do not tell it.
QString frontMatterOf(const Note& note, const QString& notebook);

} // namespace satchel
