#pragma once

#include "app/index/link_index.h"
#include "app/index/note_index.h"
#include "sync/store/store.h"

#include <set>

namespace satchel {

// Binds links to their notes, within a transaction. No note's text is changed for that, nor its date.
class LinkBinder {
public:
    // Gives the note that a target should lead to, ahead of the library's own answer.
    using Preference = std::function<std::optional<DocumentId>(const QString& target)>;

    explicit LinkBinder(StoreTransaction& store) : store_(store), index_(store.sql) {}

    // For a note that is about to be saved. A link that `before` had leads where it led, and a new one to the
    // note that has its name now.
    Note bound(const DocumentId& id, const std::optional<Note>& before, const Note& note, Origin origin);
    // For a version that is about to be restored. Its unbound links get the notes that they were given later.
    Note withLaterBindings(const DocumentId& id, const RevisionId& version, const Note& note);
    // Binds the unbound links of a stored note, and those to deleted notes, to the notes that they lead to.
    void bindStored(const DocumentId& id, const Preference& preferred = {});
    // Whether that would change it.
    bool needsBinding(const DocumentId& id);
    // Does so for each note with an unbound link to this title. Call it before another note takes the title.
    // False if there are such links, and no note goes by the title yet.
    bool bindLinksTo(const QString& title, const std::set<DocumentId>& except);

    // What a new link has to say to lead to this note: one of its names, or else a free one such as "Plan
    // (2)", which addName() has to give it.
    QString nameFor(const NoteSummary& note, const QStringList& reserved);
    // Does nothing if a note goes by that name.
    void addName(const DocumentId& id, const QString& name);

private:
    // With the key of the name that each goes by, so that a link stays the same when its heading changes.
    std::vector<BoundLink> byName(std::vector<BoundLink> links);
    std::optional<DocumentId> stillLeadsTo(const BoundLink& link, const QString& target, const Note& source);
    Note withAllBound(const Note& note, const Preference& preferred);
    void rememberRemoved(const DocumentId& id, const Note& former, const QString& body,
                         std::vector<BoundLink> removed);
    bool isDeleted(const DocumentId& id);

    StoreTransaction& store_;
    LinkIndex index_;
};

} // namespace satchel
