#pragma once

#include "sync/protocol/envelope.h"
#include "sync/support/environment.h"

namespace satchel {

// What a document says at one revision.
struct Content {
    QString kind;
    // None for a tombstone.
    std::optional<QJsonObject> fields;

    // The tombstone that takes all earlier versions with it. Of two tombstones, a merge keeps the later kind
    // in the alphabet, so this one holds.
    static Content erased() { return {.kind = u"wiped"_s}; }
    bool operator==(const Content&) const = default;
};

// How a revision came about. Stored and sent, so the numbers never change.
enum class Origin {
    Edit = 0,
    // An editor's save, of which more are likely to follow.
    Typing = 1,
    AutomaticMerge = 2,
    // The user's choices.
    Merge = 3,
    Replace = 4,
    Discard = 5,
    Restore = 6,
};

struct Revision {
    RevisionId id;
    RevisionIds parents;
    std::optional<DeviceId> device;
    // The device's name and the time are for display only.
    QString deviceName;
    Time time;
    Content content;
    Origin origin = Origin::Edit;
    // For an automatic merge, the names of the devices whose work it joins.
    QStringList mergedFrom;

    QStringList authors() const { return mergedFrom.isEmpty() ? QStringList{deviceName} : mergedFrom; }
    // Whom to name as the other side.
    QString authorsBesides(const QString& thisDevice) const;
};

// The payload is the part of a revision that a remote does not read: all but its ids.
QByteArray encodePayload(const Revision& revision);
std::optional<Revision> decodePayload(const Lineage& lineage, const std::optional<DeviceId>& device,
                                      const QByteArray& payload);

enum class Ancestor { Known, Missing };
// Every device that merges the same heads by the same rules arrives at the same id. One that lacks the
// ancestor may merge to other content, which must not get that id.
RevisionId automaticMergeId(RevisionIds parents, int mergeVersion, Ancestor ancestor = Ancestor::Known);
// The version of the merge that made the revision by itself, or 0.
int mergeVersionOf(const RevisionId& revision, const RevisionIds& parents, int latest);

} // namespace satchel
