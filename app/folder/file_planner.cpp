#include "app/folder/file_planner.h"

#include "app/folder/twins.h"
#include "app/index/note_index.h"
#include "app/library/kept_files.h"
#include "app/notes/file_marks.h"
#include "app/text/awkward_names.h"
#include "app/text/file_names.h"
#include "app/text/paths.h"
#include "sync/store/document.h"

namespace satchel {
namespace {

using State = LinkedFile::State;

// Of two notes that want one path, the least gets it.
auto claimRank(const Note& note, const DocumentId& id) {
    return std::tuple(!fileOf(note).isVerbatim(), note.created(), id);
}

// Of two twins, the least stays.
auto twinRank(const Note& note, const DocumentId& id) {
    return std::pair(fileOf(note).maker == NoteFile::Maker::LinkedFolder, id);
}

bool hadPath(const Content& content) {
    const auto note = Note::from(content);
    return !note || fileOf(*note).isVerbatim();
}

} // namespace

std::optional<FileTask>
FilePlanner::removal(const DocumentId& id,
                     const std::function<std::vector<DocumentId>(const QString&)>& successors) {
    const Content content = Document(store_, id).head().value_or(Revision()).content;
    auto file = files_.find(id);
    const bool isSecret = isSealed(content) || content == Content::erased();
    if (translator_.pathFor(content) ||
        (file && file->state == State::Present && pass_.link.note && !isSecret)) {
        return std::nullopt;
    }
    if (!file || file->state != State::Present || (Document(store_, id).conflictingHeadId() && !isSecret)) {
        if (!content.fields) {
            files_.remove(id);
        }
        files_.dequeue(id);
        return std::nullopt;
    }
    // A new version takes the file over. Were it removed first, a copy of the folder would lose it too.
    for (const DocumentId& next :
         content.kind == KeptFile::kind ? successors(file->path) : std::vector<DocumentId>()) {
        if (!files_.find(next) && KeptFiles(store_).find(next)) {
            files_.remove(id);
            files_.dequeue(id);
            file->document = next;
            file->revision.reset();
            files_.save(*file);
            return std::nullopt;
        }
    }
    // A twin that another device has done away with gives its path back.
    for (const DocumentId& other :
         content.fields ? std::vector<DocumentId>() : files_.displacedFrom(file->path)) {
        LinkedFile displaced = *files_.find(other);
        displaced.wanted.clear();
        files_.save(displaced);
        files_.queue(other);
    }
    return FileTask{.before = file};
}

bool FilePlanner::isTwinOf(const DocumentId& id, const Revision& head, const LinkedFile& holder) {
    const Content held = Document(store_, holder.document).head()->content;
    const QString wanted = *translator_.pathFor(head.content);
    const auto other = translator_.pathFor(held);
    if (other != wanted && other != secondPath(wanted, id)) {
        return false;
    }
    if (const auto file = KeptFile::from(head.content)) {
        return KeptFile::from(held).value_or(KeptFile()).blob == file->blob;
    }
    return Note::from(held) && !isSealed(held) &&
           (isFileOfNote(store_, id, *Note::from(held)) ||
            isFileOfNote(store_, holder.document, *Note::from(head.content)));
}

void FilePlanner::join(const DocumentId& id, const Revision& head, LinkedFile holder) {
    const Revision held = *Document(store_, holder.document).head();
    const auto note = Note::from(head.content);
    const auto other = Note::from(held.content);
    const bool areSameFile = !note;
    if (holder.revision != held.id || Document(store_, holder.document).conflictingHeadId() ||
        Document(store_, id).conflictingHeadId()) {
        return;
    }
    const bool staysItself =
        areSameFile ? id < holder.document : twinRank(*note, id) < twinRank(*other, holder.document);
    const DocumentId kept = staysItself ? id : holder.document;
    const DocumentId twin = staysItself ? holder.document : id;
    const Revision own = areSameFile ? head : joinTwin(store_, kept, staysItself ? *other : *note, twin);
    Document(store_, twin).commit({staysItself ? held : head}, Content{.kind = head.content.kind});
    files_.remove(twin);
    files_.dequeue(twin);
    if (staysItself) {
        holder.document = id;
        holder.revision = own.id;
        if (note) {
            translator_.agree(holder, own);
        }
        holder.wanted = *translator_.pathFor(head.content);
        files_.save(holder);
    }
    files_.queue(kept);
    ++pass_.report.read;
}

// Two notes that have each had a file here are twins only if nothing tells them apart.
bool FilePlanner::dropsEqual(const DocumentId& id, const Revision& head, const DocumentId& holder) {
    const Revision held = *Document(store_, holder).head();
    const auto note = Note::from(head.content);
    const auto other = Note::from(held.content);
    if (!note || note->text().body.trimmed().isEmpty() || note->text() != other->text() ||
        note->filing().tags != other->filing().tags || Document(store_, holder).conflictingHeadId()) {
        return false;
    }
    const bool staysItself = twinRank(*note, id) < twinRank(*other, holder);
    Document(store_, staysItself ? holder : id)
        .commit({staysItself ? held : head}, Content{.kind = Note::kind});
    ++pass_.report.read;
    return true;
}

std::optional<QString> FilePlanner::freePath(const DocumentId& id, const Revision& head,
                                             const QString& wanted, const std::optional<LinkedFile>& own) {
    if (pass_.link.note) {
        // A crash may have left a file there that the tables know nothing of.
        QString name = stemForTitle(displayTitle(textOf(head.content))) + ".md"_L1;
        while (pass_.disk.isTaken(name)) {
            name = secondPath(name, id);
        }
        return name;
    }
    const QString first = pathForThisSystem(wanted);
    const QString second = secondPath(first, id);
    for (const QString& path : {first, second}) {
        for (const LinkedFile& holder : files_.withKeyOf(path)) {
            if (holder.document != id && isTwinOf(id, head, holder)) {
                if (!own) {
                    join(id, head, holder);
                    return std::nullopt;
                }
                if (dropsEqual(id, head, holder.document)) {
                    return std::nullopt;
                }
            }
        }
    }
    for (const QString& path : {first, second, secondPath(second, id)}) {
        std::vector<LinkedFile> holders = files_.withKeyOf(path);
        std::erase_if(holders, [&](const LinkedFile& holder) {
            // Two files whose names differ only in case stay so on a disk that allows it.
            return holder.document == id ||
                   (holder.path != path && hadPath(head.content) && !pass_.disk.isTaken(path));
        });
        if (claims_.reserved.contains(pathKey(path))) {
            return std::nullopt;
        }
        if (holders.empty() && !(path == first && claims_.yielding.contains(id)) &&
            !pass_.foreign.contains(pathKey(path))) {
            // Writing it then says why it cannot be written.
            if (obstacleAbove(pass_.link.path, path)) {
                return path;
            }
            if (!pass_.disk.isTaken(path) ||
                (own && own->state == State::Present && pathKey(own->path) == pathKey(path))) {
                return path;
            }
            if (factsOf(pass_.disk.wholePath(path))) {
                // It has to be read first, since it may be this very note.
                pass_.report.unsettled += path;
                return std::nullopt;
            }
        }
        if (holders.empty() || claims_.isLastRound) {
            continue;
        }
        const DocumentId holder = holders.front().document;
        const auto note = Note::from(head.content);
        const auto other = Note::from(Document(store_, holder).head()->content);
        // Devices that each made a note of this name have to agree on whose it is.
        if (!own && note && other && !fileOf(*other).isVerbatim() &&
            claimRank(*note, id) < claimRank(*other, holder)) {
            claims_.yielding.insert(holder);
            files_.queue(holder);
        }
        if (files_.isQueued(holder)) {
            return std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<FileTask> FilePlanner::unlessDone(FileTask task) {
    if (task.before && task.before->path == task.after->path &&
        std::holds_alternative<std::monostate>(task.content)) {
        files_.save(*task.after);
        if (!task.isProvisional) {
            files_.dequeue(task.after->document);
        }
        return std::nullopt;
    }
    LinkedFile intent =
        task.before.value_or(LinkedFile{task.after->document, State::Coming, task.after->path});
    intent.nextDigest = task.after->digest;
    intent.nextRevision = task.after->revision;
    files_.save(intent);
    claims_.reserved += pathKey(task.after->path);
    task.after->remember(toIsoUtc(task.modified));
    return task;
}

std::optional<FileTask> FilePlanner::noteTask(FileTask task, const Revision& head) {
    const Note note = *Note::from(head.content);
    LinkedFile& after = *task.after;
    translator_.agree(after, head);
    task.isProvisional = translator_.lackedAttachment();
    // By this time another device tells a late file from a new one.
    const bool isFirst = files_.find(after.document).value_or(LinkedFile()).past.isEmpty();
    const bool hasNewText = task.before && !task.before->hasHad(textDigestOf(note.text()).text);
    task.modified = isFirst || hasNewText ? note.modified() : head.time;
    if (!task.before || task.before->shown != after.shown) {
        after.form = task.before || pass_.link.note ? after.form : fileOf(note).form;
        const QByteArray bytes = encodeText(translator_.textFor(note, after.path), after.form);
        if (const FileDigest digest = fileDigestOf(bytes); std::exchange(after.digest, digest) != digest) {
            task.content = bytes;
        }
    }
    return unlessDone(std::move(task));
}

std::optional<FileTask> FilePlanner::keptFileTask(FileTask task, const Revision& head) {
    const KeptFile file = *KeptFile::from(head.content);
    task.after->revision = head.id;
    task.after->wanted = *translator_.pathFor(head.content);
    task.modified = file.modified;
    if (std::exchange(task.after->digest, file.blob) != file.blob) {
        const auto attachment = Attachments(store_).find(file.attachment);
        if (!attachment || attachment->blob.id != file.blob ||
            !BlobFiles(store_.databasePath).has(attachment->blob)) {
            return std::nullopt;
        }
        task.content = attachment->blob;
    }
    return unlessDone(std::move(task));
}

std::optional<FileTask> FilePlanner::placement(const DocumentId& id) {
    Document document(store_, id);
    const Revision head = document.head().value_or(Revision());
    const auto wanted = translator_.pathFor(head.content);
    auto own = files_.find(id);
    own = own && own->state == State::Coming ? std::nullopt : own;
    const auto present = own && own->state == State::Present ? own : std::nullopt;
    if (!wanted || !files_.isQueued(id)) {
        return std::nullopt;
    }
    // The file keeps its side until the user has chosen.
    if (own && document.conflictingHeadId()) {
        files_.dequeue(id);
        return std::nullopt;
    }
    // That device may be writing the same file into a copy of this folder.
    if (const Duration age = store_.now() - head.time;
        head.device != thisDevice(store_.sql).id && age >= 0s && age < pass_.patience && !pass_.link.note) {
        pass_.report.waitsForOthers = true;
        return std::nullopt;
    }
    const bool stays =
        present && (present->wanted == *wanted || present->path == *wanted) && !claims_.yielding.contains(id);
    const auto path = stays ? present->path : freePath(id, head, *wanted, own);
    if (!path) {
        return std::nullopt;
    }
    claims_.yielding.erase(id);
    FileTask task{present,
                  present.value_or(LinkedFile{.document = id, .past = own ? own->past : QStringList()})};
    task.after->path = *path;
    return Note::from(head.content) ? noteTask(std::move(task), head) : keptFileTask(std::move(task), head);
}

} // namespace satchel
