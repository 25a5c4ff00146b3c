#pragma once

#include "sync/diff/diff.h"

#include <QStringList>

#include <optional>

// A note's front matter as people type it. Each key is read by itself, so that a slip costs no more than that
// key.
namespace satchel {

// The properties that stand for a field of the note, under any of their spellings.
enum class PropertyKey {
    Other,
    Title,
    Untitled,
    Tags,
    Aliases,
    Created,
    Date,
    Modified,
    Pinned,
    Trashed,
    Notebook,
};

struct PropertyEntry {
    // These give none for a value of another form, or an empty one.
    std::optional<QString> text() const;
    std::optional<bool> flag() const;
    QStringList tags() const;
    QStringList aliases() const;

    PropertyKey key = PropertyKey::Other;
    // All its lines, and the part of them after the colon.
    QString typed;
    QString value;
    // In the text, with the line end of its last line that is not empty.
    Span lines;
};

struct PropertyBlock {
    // The first with that key.
    const PropertyEntry* find(PropertyKey key) const;

    std::vector<PropertyEntry> entries;
    // Between the two rules.
    Span inside;
    // Where the text goes on, after one empty line if there is one.
    qsizetype end = 0;
};

// None if the text has none, or only prose between two rules.
std::optional<PropertyBlock> propertyBlockOf(const QString& text);

// In quotes where YAML would read it as anything but this text.
QString yamlText(const QString& text);
// A whole property, with its line end.
QString yamlProperty(const QString& name, const QString& value);
QString yamlList(const QString& name, const QStringList& items);

// Adds whole properties at the end of the front matter, which it makes if there is none.
QString withProperties(const QString& text, const QString& lines);
// Removes the front matter too if nothing else is in it.
QString withoutProperties(const QString& text, const std::vector<PropertyKey>& keys);

} // namespace satchel
