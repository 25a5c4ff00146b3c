#include "app/folder/folder_reader.h"

#include "app/folder/file_intake.h"
#include "app/library/attachment_files.h"
#include "app/library/kept_files.h"
#include "app/library/notebooks.h"
#include "app/text/paths.h"
#include "sync/store/document.h"

namespace satchel {
namespace {

Result<ReadNote> readNote(const FolderDisk& disk, const ChangedFile& file) {
    const auto bytes =
        file.facts.size > mostNoteFileBytes ? noteTooLarge() : disk.read(file.path, file.facts);
    if (!bytes) {
        return bytes.error();
    }
    auto decoded = decodeText(*bytes);
    if (!decoded) {
        return Error{Cause::Invalid,
                     Message::tr("The text is cut short, or is not UTF-8 or UTF-16 with a byte "
                                 "order mark. It is left as it is until it is saved as UTF-8.")};
    }
    const Status fits = checkLimits({.body = decoded->text});
    return fits ? Result<ReadNote>({file, fileDigestOf(*bytes), *std::move(decoded)}) : fits.error();
}

void leaveUnread(FolderPass& pass, const QString& path, const Error& error) {
    pass.report.complain(path, error);
    if (error.cause != Cause::Busy) {
        pass.foreign += pathKey(path);
    }
}

void readNotes(FolderPass& pass, const std::vector<ChangedFile>& files,
               const std::multimap<QString, DocumentId>& wanted) {
    constexpr qint64 bytesAtATime = 1 << 20;
    for (auto next = files.begin(); next != files.end() && !pass.progress.isCancelled;) {
        std::vector<ReadNote> batch;
        for (qint64 bytes = 0;
             next != files.end() && batch.size() < FolderPass::documentsAtATime && bytes < bytesAtATime;
             ++next, ++pass.progress.done) {
            if (auto note = readNote(pass.disk, *next)) {
                bytes += next->facts.size;
                batch.push_back(*std::move(note));
            } else {
                leaveUnread(pass, next->path, note.error());
            }
        }
        pass.write([&](StoreTransaction& store) {
            FileIntake intake(store, pass.link, wanted);
            for (const ReadNote& note : batch) {
                const FileIntake::Outcome outcome = intake.takeNote(note);
                pass.report.read += outcome == FileIntake::Outcome::Changed ? 1 : 0;
                if (outcome == FileIntake::Outcome::RedundantCopy) {
                    leaveUnread(
                        pass, note.file.path,
                        {Cause::Invalid, Message::tr("This copy holds nothing that the note has not had. "
                                                     "It can be deleted.")});
                } else if (outcome == FileIntake::Outcome::ConflictedCopy) {
                    leaveUnread(
                        pass, note.file.path,
                        {Cause::Invalid, Message::tr("This copy was made by a service that syncs the folder. "
                                                     "Rename it, and it becomes a note.")});
                }
            }
        });
    }
}

void readKeptFiles(FolderPass& pass, const std::vector<ChangedFile>& files,
                   const std::multimap<QString, DocumentId>& wanted) {
    for (auto next = files.begin(); next != files.end() && !pass.progress.isCancelled;
         ++next, ++pass.progress.done) {
        AttachmentDraft draft(pass.store.path());
        const Status copied = pass.disk.whileUnchanged(next->path, next->facts, [&]() -> Status {
            const auto whole = copyIn(pass.disk.wholePath(next->path), draft,
                                      [&pass](qint64 /*bytes*/) { return !pass.progress.isCancelled; });
            return !whole   ? whole.error()
                   : *whole ? Status(Done{})
                            : Error{Cause::Busy, Message::tr("Cancelled.")};
        });
        if (!copied) {
            leaveUnread(pass, next->path, copied.error());
            continue;
        }
        pass.write([&](StoreTransaction& store) {
            const auto outcome = FileIntake(store, pass.link, wanted).takeKeptFile(*next, draft);
            pass.report.read += outcome == FileIntake::Outcome::Changed ? 1 : 0;
        });
    }
}

void trashDocument(StoreTransaction& store, LinkedFiles& files, LinkedFile file) {
    const auto agreed = file.revision ? RevisionLog(store, file.document).find(*file.revision) : std::nullopt;
    auto note = agreed ? Note::from(agreed->content) : std::nullopt;
    if (!note) {
        // Bytes that the folder never held are not the user's to have deleted.
        if (KeptFiles(store).find(file.document).value_or(KeptFile()).blob == file.digest) {
            KeptFiles(store).setTrashed(file.document, true);
        }
        files.remove(file.document);
        return;
    }
    // An edit that the file did not have yet keeps the note out of the trash.
    Document document(store, file.document);
    if (const auto present = Note::from(document.head()->content);
        present && !present->isTrashed() && !present->isLocked()) {
        note->setTrashed(true);
        document.commitFrom(fileAuthor(store.sql), {*agreed}, note->content());
    }
    file.state = LinkedFile::State::Gone;
    files.save(file);
}

} // namespace

std::multimap<QString, DocumentId> wantedPaths(StoreTransaction& store, const FolderLink& link) {
    std::multimap<QString, DocumentId> wanted;
    NoteTranslator translator(store, link);
    for (const DocumentId& id : LinkedFiles(store, link).queued()) {
        if (const auto path = translator.pathFor(Document(store, id).head().value_or(Revision()).content)) {
            wanted.emplace(pathKey(*path), id);
            wanted.emplace(pathKey(secondPath(*path, id)), id);
        }
    }
    return wanted;
}

void readFiles(FolderPass& pass, const std::vector<ChangedFile>& files,
               const std::multimap<QString, DocumentId>& wanted) {
    const auto those = [&files](const std::function<bool(const QString&)>& test) {
        std::vector<ChangedFile> chosen;
        std::ranges::copy_if(files, std::back_inserter(chosen),
                             [&](const ChangedFile& file) { return test(file.path); });
        return chosen;
    };
    pass.progress.total += std::ssize(files);
    // Notes need their attachments, and other files the notebooks that the notes bring.
    readKeptFiles(pass, those(isAmongAttachments), wanted);
    readNotes(pass, those(holdsNote), wanted);
    readKeptFiles(pass,
                  those([](const QString& path) { return !holdsNote(path) && !isAmongAttachments(path); }),
                  wanted);
}

void trashDocuments(FolderPass& pass, const std::vector<DocumentId>& documents) {
    for (size_t first = 0; first < documents.size(); first += FolderPass::documentsAtATime) {
        pass.write([&](StoreTransaction& store) {
            LinkedFiles files(store, pass.link);
            for (size_t index = first;
                 index < std::min(first + FolderPass::documentsAtATime, documents.size()); ++index) {
                trashDocument(store, files, *files.find(documents[index]));
                files.queue(documents[index]);
                ++pass.report.read;
            }
        });
    }
}

void trashEmptiedNotebooks(FolderPass& pass, const std::set<QString>& folders) {
    std::set<QString> gone;
    for (QString folder : folders) {
        for (; !folder.isEmpty() && !pass.disk.isTaken(folder); folder = folderOf(folder)) {
            gone.insert(folder);
        }
    }
    if (gone.empty()) {
        return;
    }
    // A notebook in the trash stays in sight for as long as anything is in it.
    pass.write([&](StoreTransaction& store) {
        FolderLayout layout(store);
        for (const QString& folder : gone) {
            const auto line = layout.notebooksAlong(folder);
            const bool isItsOwn = std::ssize(line) == folder.count(u'/') + 1;
            for (const DocumentId& id :
                 isItsOwn ? layout.tree().documentsOf(line.back()) : std::vector<DocumentId>()) {
                Notebooks(store).setTrashed(id, true);
            }
        }
    });
}

} // namespace satchel
