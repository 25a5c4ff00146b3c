#pragma once

#include "app/formats/incoming_note.h"
#include "app/library/attachments.h"
#include "app/notes/file_marks.h"
#include "app/notes/imported_note.h"
#include "app/text/likeness.h"

#include <set>
#include <unordered_map>

namespace satchel {

// Which note of the library an incoming one is, or is to be.
struct NoteIdentity {
    // What is compared with the library's notes.
    struct Traits {
        // With no body.
        IncomingNote note;
        QString shownTitle;
        NoteText text;
        bool isFromSatchel = false;
    };

    // Made from the note, so that every device arrives at it, unless the library has the note under another.
    DocumentId id;
    QString fingerprint;
    ImportOrigin source;
    bool isLocated = false;
    // Whether the library has another version of it.
    bool isChanged = false;
    // Until it is located.
    std::unique_ptr<Traits> traits;
};

// A note that is about to come from a folder.
struct ExpectedNote {
    QString key;
    QString bodyDigest;
};

// An earlier import of the same folder.
struct EarlierImport {
    QString collection;
    QString into;
};

// Tells the notes of one import apart, and finds those that the library has. No two get the same id.
class NoteIdentities {
public:
    // As in ImportOrigin.
    NoteIdentities(QString into, QString location) : into_(std::move(into)), location_(std::move(location)) {}

    // Call it for each attachment before a note that uses it is identified.
    void addAttachment(const Attachment& attachment);
    // Another folder may have a file at the same path, so it takes the same place on the disk, or several
    // unchanged notes, to show that a folder has been imported before. Call it for all notes, a part at a
    // time.
    void expect(StoreTransaction& store, std::span<const ExpectedNote> notes);
    std::optional<EarlierImport> earlierImport() const;

    // Once for each note, in an order that depends on the export alone.
    std::shared_ptr<NoteIdentity> identify(const IncomingNote& note);
    // Makes the id final.
    const DocumentId& locate(StoreTransaction& store, NoteIdentity& identity);

private:
    struct Evidence {
        bool isSameFolder() const { return isSamePlace || (unchanged >= 2 && 2 * unchanged >= matched); }

        EarlierImport import;
        int matched = 0;
        int unchanged = 0;
        bool isSamePlace = false;
    };

    QByteArray digestOfAll(const IncomingNote& note) const;
    bool goesAlike(const std::optional<ImportOrigin>& origin) const;
    std::optional<DocumentId> sameNote(StoreTransaction& store, const NoteIdentity& identity);
    std::optional<DocumentId> earlierVersion(StoreTransaction& store, const NoteIdentity& identity);
    bool isVersionOf(const Note& note, const NoteIdentity::Traits& incoming) const;
    // The first that has not been located, and passes the test.
    std::optional<DocumentId> firstOf(StoreTransaction& store, const std::vector<DocumentId>& ids,
                                      const std::function<bool(const Note&)>& test) const;

    QString into_;
    QString location_;
    // The name and the hash of each, since ids may differ by device.
    std::map<DocumentId, QByteArray> attachments_;
    // How many notes have had a digest, by its start.
    std::unordered_map<quint64, int> seen_;
    std::set<DocumentId> located_;
    std::map<QString, Evidence> evidence_;
};

} // namespace satchel
