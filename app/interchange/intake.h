#pragma once

#include "app/interchange/import.h"
#include "app/interchange/incoming_note.h"
#include "app/interchange/package.h"
#include "app/library/attachments.h"

#include <unordered_map>

namespace satchel {

class BlobDraft;
class NotebookTree;

// Takes what the readers find into the library, a batch at a time, and keeps the report.
class Intake {
public:
    // Thrown by any call once the import is cancelled or the library fails.
    struct Stopped : std::exception {};

    Intake(const SharedLibrary& library, Progress& progress);

    void begin(Package& package);
    // Counts the file as dealt with, which moves the progress on.
    void take(Package::File& file);
    void advance(qint64 bytes);

    void add(IncomingNote note);
    void addNotebook(const QStringList& names);
    // For a note that does not arrive.
    void skip(const QString& item, const QString& reason);
    void complain(const QString& item, const QString& reason);

    std::unique_ptr<BlobDraft> newDraft() const;
    // It finishes the draft.
    Result<Attachment> attach(const QString& name, BlobDraft& draft);
    Result<Attachment> attach(const QString& name, const QByteArray& bytes);
    Result<Attachment> attach(const QString& name, const Package& package, Package::File& file);

    // Whether a wiki link to each would lead anywhere, among the notes that have been flushed.
    std::vector<bool> areNamesTaken(const QStringList& names);
    // The note that the library has for it already.
    std::optional<DocumentId> earlierCopy(IncomingNote note);
    // If no name leads there, the note is given the spare one.
    QString nameLeadingTo(const DocumentId& id, const QString& spare);

    void flush();
    const ImportReport& report() const { return report_; }

private:
    struct Arrival {
        IncomingNote note;
        QString fingerprint;
        // How many equal notes have come before it in this import.
        int twins = 0;
    };

    void write(const std::function<void(StoreTransaction&)>& work);
    static std::optional<DocumentId> earlierCopy(StoreTransaction& store, const Arrival& arrival);
    void store(StoreTransaction& store, const Arrival& arrival);
    std::optional<DocumentId> notebookFor(StoreTransaction& store, const QStringList& names);

    const SharedLibrary& library_;
    Progress& progress_;
    ImportReport report_;
    std::vector<Arrival> batch_;
    qsizetype batchCharacters_ = 0;
    std::unordered_map<quint64, int> twins_;
    // By the parent, and the key of the name.
    std::optional<std::map<std::pair<std::optional<DocumentId>, QString>, DocumentId>> notebooks_;
    std::map<std::pair<const Package::File*, QString>, Attachment> attached_;
    // The start of the last note's id.
    quint32 serial_;
};

} // namespace satchel
