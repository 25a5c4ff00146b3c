#pragma once

#include <QString>

namespace satchel::markdown {

// Callouts of one tone look alike.
enum class Tone { Note, Tip, Success, Question, Warning, Danger, Example, Quote };

// A type that is not known is a note.
Tone toneOf(const QString& type);
// For one that has no title of its own.
QString calloutTitle(const QString& type);

} // namespace satchel::markdown
