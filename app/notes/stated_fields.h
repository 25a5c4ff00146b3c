#pragma once

#include "app/notes/note.h"

// The properties of a note's text that say the same as one of its fields.
namespace satchel {

struct StatedFields {
    bool operator==(const StatedFields&) const = default;

    // Empty if it says that the note has none.
    std::optional<QString> title;
    std::optional<QString> notebook;
    QStringList tags;
    QStringList aliases;
    bool isPinned = false;
    bool isTrashed = false;
};

StatedFields statedIn(const QString& body);
// The same with less work.
std::optional<QString> statedTitleIn(const QString& body);

// These change no more of the text than they must, and add the property if it is missing.
QString statingTitle(const QString& body, const QString& title);
QString statingNotebook(const QString& body, const QString& path);
QString statingTags(const QString& body, const QStringList& tags);
QString statingPin(const QString& body, bool isPinned);

// Gives the note the tags, aliases and pin that its properties have gained, and takes those they have lost.
void followProperties(Note& note, const StatedFields& before, const StatedFields& after);
// The same the other way, for the properties that the text has.
QString followingFiling(const QString& body, const Filing& before, const Filing& after);

} // namespace satchel
