#pragma once

#include "app/notes/note.h"
#include "app/notes/wiki_links.h"

// A note records the id of the note that each of its links leads to, so that no change of titles can turn the
// link elsewhere. Each target has a field of its own, "link:" and the target's key, so that a device which
// does not know these fields can still merge them.
namespace satchel {

struct BoundLink {
    Span span;
    QString target;
    // Links with one key are told apart by their order.
    QString key;
    // None for a link that goes by its title.
    std::optional<DocumentId> note;
};

// In order, and also those in code: a fence that is being typed turns all below it into code for a while.
std::vector<BoundLink> boundLinksOf(const Note& note);
// Those outside code.
std::vector<BoundLink> liveLinksOf(const Note& note);
// `links` are those of boundLinksOf(), with other notes.
Note withBindings(const Note& note, const std::vector<BoundLink>& links);

// For each link of the later text, the index of the one in the earlier text that it continues.
std::vector<std::optional<size_t>> counterparts(const QString& before, const std::vector<BoundLink>& were,
                                                const QString& after, const std::vector<BoundLink>& are);

// Binds each link of the merged text as it was bound on the side that it came from.
Note withMergedBindings(const Note& merged, const Note& mine, const Note& theirs,
                        const std::optional<Note>& ancestor);

} // namespace satchel
