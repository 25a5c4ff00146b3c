#pragma once

#include "app/notes/note.h"

// A locked note is stored as a document of another kind, which Satchel 0.1.0 does not show. It has the few
// fields that a list needs, and all others sealed. docs/security.md gives the format.
namespace satchel {

// What anyone can read of the note: all of it, unless it is locked.
Note outsideOf(const Note& note);
Content outsideOf(const Content& content);

Content sealedNote(const DocumentId& id, const Note& note, const KeyRing& held);
// The whole note if it opens, and else one that is sealed.
Note unsealedNote(const DocumentId& id, const QJsonObject& stored, const KeyRing& held);
// Whether its key was held, and did not open it.
bool failedToOpen(const Note& note);
// For a plain note that Satchel 0.1.0 has merged with a locked one.
Note withoutStraySeal(const Note& note);

// The attachments that a note names by their paths, which a device without the key has to know too.
std::vector<DocumentId> listedFilesOf(const Note& note);
Note withListedFiles(const Note& note, const std::vector<DocumentId>& attachments);

// Says which plain version was locked, so that devices which each lock it have nothing to merge.
Note withLockSource(const Note& note, const std::optional<RevisionId>& plain);
bool areLockedFromOneVersion(const Note& one, const Note& other);

} // namespace satchel
