#pragma once

#include "app/import/import.h"
#include "app/import/import_source.h"
#include "app/import/imported_files.h"
#include "app/import/imported_links.h"
#include "app/import/note_identity.h"

namespace satchel {

class BlobDraft;
struct Notebook;

// Takes what the readers find into the library, a batch at a time, and keeps the report.
class ImportWriter {
public:
    // Thrown by any call once the import is cancelled or the library fails.
    struct Stopped : std::exception {};

    ImportWriter(const SharedLibrary& library, Progress& progress, ImportOptions options,
                 const QString& location);

    const ImportOptions& options() const { return options_; }
    void nameFormat(const QString& format);
    void askForEncoding() { report_.needsEncoding = true; }

    void begin(ImportSource& importSource);
    // Counts the file as dealt with, which moves the progress on.
    void take(ImportSource::File& file);
    void advance(qint64 bytes);

    // Call it with all the notes of a folder before the first is added.
    void expect(const std::vector<ExpectedNote>& notes);
    // For a note that others link to. Null if it is past the limits.
    std::shared_ptr<NoteIdentity> identify(IncomingNote note);
    // With its identity, if it was given one.
    void add(IncomingNote note, std::shared_ptr<NoteIdentity> identity = {});
    void addNotebook(const QStringList& names);
    // For a note that does not arrive.
    void skip(const QString& item, const QString& reason);
    void complain(const QString& item, const QString& reason);

    std::unique_ptr<BlobDraft> newDraft() const;
    // Passes on what a draft answered, but stops the import if the disk failed: the note would lack its file.
    Status unlessUnwritten(const Status& drafted);
    // It finishes the draft.
    Result<Attachment> attach(const QString& name, BlobDraft& draft);
    Result<Attachment> attach(const QString& name, const QByteArray& bytes);
    Result<Attachment> attach(const QString& name, const ImportSource& importSource,
                              ImportSource::File& file);

    // Keeps a file that is no note at that path. Call it once the notes are flushed.
    void keep(const QString& path, const ImportSource& importSource, ImportSource::File& file);

    // Whether a wiki link to each would lead anywhere, among the notes that have been flushed.
    std::vector<bool> areNamesTaken(const QStringList& names);

    void flush();
    // After the last source.
    void finish();
    const ImportReport& report() const { return report_; }

private:
    struct Arrival {
        IncomingNote note;
        std::shared_ptr<NoteIdentity> identity;
    };

    enum class Outcome { Known, Added, Updated, Disputed };

    void write(const std::function<void(StoreTransaction&)>& work);
    Outcome store(StoreTransaction& store, const Arrival& arrival);
    Outcome storeKnown(StoreTransaction& store, const Arrival& arrival, const Note& known);
    Note noteFor(StoreTransaction& store, const Arrival& arrival, const QString& into);
    void count(const IncomingNote& note, Outcome outcome);
    Attachment record(const QString& name, const BlobDraft& draft);
    std::optional<DocumentId> notebookFor(StoreTransaction& store, const QStringList& names);
    DocumentId makeNotebook(StoreTransaction& store, const Notebook& notebook);
    // Every device that imports the source arrives at it, but a server cannot guess a name or a file from
    // it.
    DocumentId saltedId(const QString& subject) const;

    const SharedLibrary& library_;
    Progress& progress_;
    ImportOptions options_;
    ImportReport report_;
    std::vector<Arrival> batch_;
    std::vector<IncomingVaultFile> files_;
    qsizetype batchCharacters_ = 0;
    // The notebook that takes it all, and what links within a vault prefer each other by.
    QString into_;
    QString collection_;
    NoteIdentities identities_;
    ImportedLinks links_;
    // By the parent, and the key of the name.
    std::optional<std::map<std::pair<std::optional<DocumentId>, QString>, DocumentId>> notebooks_;
    std::map<std::pair<const ImportSource::File*, QString>, Attachment> attached_;
    QByteArray salt_;
    // One time for all the notes, so that their order in the export does not decide where a link leads.
    std::optional<Time> began_;
};

} // namespace satchel
