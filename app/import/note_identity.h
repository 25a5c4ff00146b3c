#pragma once

#include "app/formats/incoming_note.h"
#include "app/library/attachments.h"
#include "app/notes/imported_note.h"

#include <set>
#include <unordered_map>

namespace satchel {

// Which note of the library an incoming one is, or is to be.
struct NoteIdentity {
    // What is compared to find the note that an export of this library was made from.
    struct Traits {
        QString shownTitle;
        QByteArray textDigest;
        Time created;
        Time modified;
        Filing filing;
        QStringList aliases;
        bool isTrashed = false;
    };

    // Made from the note, so that every device arrives at it, unless the library has the note under another.
    DocumentId id;
    QString fingerprint;
    ImportOrigin source;
    bool isLocated = false;
    // For a note with both dates, until it is located.
    std::unique_ptr<Traits> traits;
};

// Tells the notes of one import apart, and finds those that the library has. No two get the same id.
class NoteIdentities {
public:
    // Call it for each attachment before a note that uses it is identified.
    void addAttachment(const Attachment& attachment);
    // Once for each note, in an order that depends on the export alone.
    std::shared_ptr<NoteIdentity> identify(const IncomingNote& note);
    // Makes the id final.
    const DocumentId& locate(StoreTransaction& store, NoteIdentity& identity);

private:
    QByteArray digestOfAll(const IncomingNote& note) const;
    std::optional<DocumentId> earlierCopy(StoreTransaction& store, const NoteIdentity& identity);

    // The name and the hash of each, since ids may differ by device.
    std::map<DocumentId, QByteArray> attachments_;
    // How many notes have had a digest, by its start.
    std::unordered_map<quint64, int> seen_;
    std::set<DocumentId> located_;
};

} // namespace satchel
