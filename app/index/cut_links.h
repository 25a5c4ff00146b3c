#pragma once

#include "app/notes/link_bindings.h"
#include "sync/support/database.h"

namespace satchel {

// Remembers where links led that were removed in the editor, so that Paste, Undo and mending bring them back
// as they were. A link is known by its target and the words on either side. It stays on this device, and
// holds no text.
class CutLinks {
public:
    explicit CutLinks(Transaction& sql) : sql_(sql) {}

    void recreate();
    void remember(const QString& body, const BoundLink& link);
    // For a link of which a part may be left in the note.
    void rememberBroken(const DocumentId& source, const QString& body, const BoundLink& link);
    // The rest of a link that stood between these surroundings has gone too, so the next one there is new.
    void forgetBroken(const DocumentId& source, const QString& body, Span gap);
    // Answers once for each break.
    std::optional<DocumentId> recallBroken(const DocumentId& source, const QString& body,
                                           const BoundLink& link);
    std::optional<DocumentId> recall(const QString& body, const BoundLink& link);

private:
    Transaction& sql_;
};

} // namespace satchel
