#pragma once

#include "app/service/attachment_operations.h"

namespace satchel::op {

// A link or an embed, by the note that it stands in.
struct Reference {
    bool operator<(const Reference& other) const {
        return std::tie(source, target, wantsText, isPath) <
               std::tie(other.source, other.target, other.wantsText, other.isPath);
    }

    DocumentId source;
    QString target;
    bool wantsText = false;
    // For a plain link or a picture, whose target is a path.
    bool isPath = false;
};

struct LinkedNote {
    bool operator==(const LinkedNote&) const = default;

    DocumentId id;
    QString title;
    // The part that the target names, or all but the front matter; without comments. None if it was not
    // wanted, or the note has no such part.
    std::optional<QString> text;
    // Empty for the whole note.
    QString anchor;
    // Set where it is no note, but a kept file.
    std::optional<DocumentId> attachment;
};

// None where nothing goes by the name.
using LinkedNotes = std::map<Reference, std::optional<LinkedNote>>;

Query<LinkedNotes> findLinkedNotes(const std::vector<Reference>& references);

// What a link can name in the note that this one leads to. With no target, that is its own note.
Query<QStringList> anchorsOf(const Reference& reference);

// The notes that are shown within each other, from the outermost on.
using EmbedPath = QList<LinkedNote>;
// False for what is nested too deep, and for what would be shown within itself.
bool mayEmbed(const LinkedNote& note, const EmbedPath& path);

// All that it takes to show a text whole.
struct Embedded {
    LinkedNotes notes;
    FoundAttachments attachments;
};
Query<Embedded> findEmbedded(const DocumentId& note, const QString& text);

} // namespace satchel::op
