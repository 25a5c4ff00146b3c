#pragma once

#include "app/notes/note_file.h"

namespace satchel {

struct NoteIdentity;

// A wiki link for which the export names the note.
struct IncomingLink {
    QString target;
    // Among the notes of the export.
    size_t number = 0;
    // Set once that note has been read, if it can be.
    std::shared_ptr<NoteIdentity> note;
};

// Something that an export says of a note, and for which Satchel has no field.
struct IncomingProperty {
    QString name;
    QStringList values;
    bool isList = false;
};

// A note as an export gives it, with its links already in Satchel's form.
struct IncomingNote {
    // These two add a property to the note's front matter, unless it is empty.
    void keep(const QString& name, const QString& value) {
        if (!value.trimmed().isEmpty()) {
            properties.push_back({name, {value.trimmed()}});
            foot += name + ": "_L1 + value.trimmed();
        }
    }
    void keepList(const QString& name, const QStringList& values) {
        if (!values.isEmpty()) {
            properties.push_back({name, values, true});
        }
    }

    // What the report calls it.
    QString item;
    // What the other app knows it by, and which stays the same when it is changed and exported again.
    QString key;
    NoteText text;
    std::vector<IncomingProperty> properties;
    // Properties that are front matter already, each with its line end.
    QString typedProperties;
    // With no path, unless the text is a file's own.
    NoteFile file;
    // These three are what Satchel 0.1.0 made of the note, by which it is known in a library that has it so:
    // the lines that it put below the text, the tags and the attachments that it found in the text.
    QStringList foot;
    QStringList writtenTags;
    std::vector<DocumentId> linkedFiles;
    // The body before its links were rewritten, which may come out otherwise in another import.
    std::optional<QString> originalBody;
    // In the order of the text.
    std::vector<IncomingLink> links;
    // From the top down.
    QStringList notebooks;
    // Whether the last of them is only the name of the export's file, which a download may change.
    bool isFiledByFileName = false;
    QStringList tags;
    // Other titles that links may use.
    QStringList aliases;
    std::optional<Time> created;
    std::optional<Time> modified;
    // Where the dates were text, which devices in other time zones read differently.
    QString writtenDates;
    // Stands in for a date that is not given.
    Time fileTime;
    bool isPinned = false;
    bool isTrashed = false;
    // Whether Satchel's own export wrote it, perhaps from this library.
    bool isFromSatchel = false;
    // For the report.
    QStringList problems;
};

// As lines of front matter.
QString propertiesOf(const IncomingNote& note);

} // namespace satchel
