#include "app/folder/file_intake.h"

#include "app/index/file_index.h"
#include "app/library/earlier_versions.h"
#include "app/library/filing_marks.h"
#include "app/library/kept_files.h"
#include "app/library/library.h"
#include "app/library/link_binder.h"
#include "app/notes/file_marks.h"
#include "app/text/likeness.h"
#include "app/text/paths.h"
#include "sync/store/blobs.h"
#include "sync/store/document.h"
#include "sync/store/remote_binding.h"

namespace satchel {
namespace {

// A file is not made from a later version, nor from the one that it has displaced.
bool mayStemFrom(const ReadNote& read, const Revision& version, const Revision& agreed) {
    return Note::from(version.content)->modified() <= read.file.facts.modified &&
           !(read.file.hasDisplaced &&
             textDigestOf(textOf(version.content)) == textDigestOf(textOf(agreed.content)));
}

// Another device may have written a version that this one's file has skipped.
bool hasHadTextSince(StoreTransaction& store, const DocumentId& id, const Revision& agreed,
                     const TextDigest& digest) {
    const auto version =
        Document(store, id).headId() == agreed.id
            ? std::nullopt
            : versionWhere(store, id, [&](const Note& each) { return textDigestOf(each.text()) == digest; });
    return version && RevisionLog(store, id).order(version->id, agreed.id) == Order::Newer;
}

} // namespace

std::vector<DocumentId> FileIntake::waitingFor(const QString& path) {
    std::vector<DocumentId> waiting;
    for (auto [each, end] = wanted_.equal_range(pathKey(path)); each != end; ++each) {
        if (const auto file = files_.find(each->second); !file || file->state != LinkedFile::State::Present) {
            waiting.push_back(each->second);
        }
    }
    return waiting;
}

std::optional<FileIntake::Outcome> FileIntake::outcomeAsCopy(const ReadNote& read, const Note& note) {
    const QString& path = read.file.path;
    if (const auto original = originalOfCopy(path)) {
        const auto originals = files_.withKeyOf(*original);
        return !originals.empty() && hasHadText(store_, originals.front().document, note)
                   ? Outcome::RedundantCopy
                   : Outcome::ConflictedCopy;
    }
    if (const auto owner = ownerOfPath(store_.sql, path);
        owner && files_.find(*owner).value_or(LinkedFile{.state = LinkedFile::State::Gone}).state ==
                     LinkedFile::State::Present) {
        return hasHadText(store_, *owner, note) ? Outcome::RedundantCopy : Outcome::ConflictedCopy;
    }
    // Were it a new note, devices could go on making twins of it and doing away with them.
    for (const DocumentId& id :
         boundAccount(store_.sql) ? namedInPath(store_.sql, path) : std::vector<DocumentId>()) {
        if (!Document(store_, id).head()->content.fields && hasHadText(store_, id, note)) {
            return Outcome::RedundantCopy;
        }
    }
    // A device that is behind has written the note to a path that it has left since.
    for (const DocumentId& id : boundAccount(store_.sql)
                                    ? LinkIndex(store_.sql).allNamed(linkKey(note.text().title))
                                    : std::vector<DocumentId>()) {
        const auto file = files_.find(id);
        if (file && file->state == LinkedFile::State::Present && file->path != path && file->hasHad(path) &&
            file->wanted != path && read.file.facts.modified <= Document(store_, id).head()->time &&
            hasHadText(store_, id, note)) {
            return Outcome::RedundantCopy;
        }
    }
    return std::nullopt;
}

// Git and editors give a file a new time, and a service that carries files keeps the old one. So does a
// backup, but that brings back a file which was here.
bool FileIntake::comesLate(const ReadNote& read, const LinkedFile& file, const Revision& agreed,
                           const Note& note) {
    const Time modified = read.file.facts.modified;
    const bool isRestored = file.hasHad(textDigestOf(note.text()).text) && file.hasHad(toIsoUtc(modified));
    return read.file.hasDisplaced || (modified < std::min(agreed.time, store_.now()) && !isRestored);
}

// The version that the file's text was made from. That is the one which the file held last, unless the file
// is another device's and has come late. None if it then holds nothing new.
std::optional<Revision> FileIntake::baseOf(const ReadNote& read, const LinkedFile& file,
                                           const Revision& agreed, const Note& note) {
    const auto present = Note::from(Document(store_, file.document).head()->content);
    if (!present || present->isLocked() || link_.note ||
        !(boundAccount(store_.sql) || read.file.hasDisplaced)) {
        return agreed;
    }
    const TextDigest digest = textDigestOf(note.text());
    const bool differs = digest != textDigestOf(textOf(agreed.content));
    const bool wasHere = differs ? file.hasHad(digest.text) : file.hasHad(read.decoded.text);
    const bool isLate = comesLate(read, file, agreed, note);
    if (isLate ? wasHere || (differs && hasHadText(store_, file.document, note))
               : differs && !wasHere &&
                     (fileMarksOf(*present).contains(digest) ||
                      hasHadTextSince(store_, file.document, agreed, digest))) {
        return std::nullopt;
    }
    // A file that comes back after it was gone may be any of its versions.
    const bool isBack = file.state == LinkedFile::State::Gone;
    return (isLate || isBack) && differs ? likeliestBase(read, file.document, agreed, note) : agreed;
}

// Too early a base may raise a needless conflict, but too late a one would undo what came between.
Revision FileIntake::likeliestBase(const ReadNote& read, const DocumentId& id, const Revision& agreed,
                                   const Note& note) {
    const HashedWords words(note.text().body);
    RevisionLog log(store_, id);
    std::pair best(-1.0, agreed);
    for (const Version& version : History(store_, id).versions()) {
        const Revision revision = log.load(version.id);
        const auto earlier = Note::from(revision.content);
        if (!earlier || (version.id != agreed.id && log.order(version.id, agreed.id) != Order::Older)) {
            continue;
        }
        const bool isPossible = mayStemFrom(read, revision, agreed);
        if (const double likeness = isPossible ? words.likenessTo(HashedWords(earlier->text().body)) : -1;
            likeness >= best.first) {
            best = {likeness, revision};
        }
    }
    return best.second;
}

FileIntake::Outcome FileIntake::addNote(const ReadNote& read) {
    const QString& path = read.file.path;
    const Note note = translator_.fresh(path, read.decoded, std::min(read.file.facts.modified, store_.now()));
    if (const auto copy = outcomeAsCopy(read, note)) {
        return *copy;
    }
    LinkedFile file{
        .path = path, .stamp = read.file.facts.stamp, .digest = read.digest, .form = read.decoded.form};
    std::vector<DocumentId> waiting = waitingFor(path);
    // Another device may have had the first path free for a note that has its second here.
    for (const DocumentId& id : LinkIndex(store_.sql).allNamed(linkKey(note.text().title))) {
        if (boundAccount(store_.sql) && files_.find(id).value_or(LinkedFile()).path == secondPath(path, id)) {
            waiting.push_back(id);
        }
    }
    std::erase_if(waiting, [&](const DocumentId& id) {
        return !NoteIndex(store_.sql).find(id) || !isFileOfNote(store_, id, note);
    });
    if (const auto owner = ownerOfPath(store_.sql, path);
        owner && !Library(store_).loadOutside(*owner).isLocked()) {
        waiting = {*owner};
    }
    std::ranges::stable_partition(waiting, [&](const DocumentId& id) {
        return textDigestOf(Library(store_).load(id).text()) == textDigestOf(note.text());
    });
    Outcome outcome = Outcome::Changed;
    if (waiting.empty()) {
        file.document = DocumentId::generate(*store_.environment.random);
        const Revision first =
            Document(store_, file.document).commitFrom(fileAuthor(store_.sql), {}, note.content());
        // A twin's changes are merged against it.
        History(store_, file.document).keep(first.id, Keep::Always);
        translator_.agree(file, first);
    } else {
        file.document = waiting.front();
        const RevisionId before = Library(store_).head(file.document).id;
        const Revision own = joinTwin(store_, file.document, note);
        translator_.agree(file, own);
        // The file is where the note belongs now.
        file.wanted = translator_.pathFor(Library(store_).head(file.document).content).value_or(QString());
        Document document(store_, file.document);
        outcome = document.headId() == before && !document.conflictingHeadId() ? Outcome::Unchanged : outcome;
    }
    file.remember(toIsoUtc(read.file.facts.modified));
    files_.save(file);
    return outcome;
}

FileIntake::Outcome FileIntake::changeNote(const ReadNote& read, LinkedFile& file, const Revision& agreed) {
    const QString formerPath = std::exchange(file.path, read.file.path);
    Note base = *Note::from(agreed.content);
    Note note = translator_.changed(file.document, base, formerPath, file.path, read.decoded);
    if (note.fields() == base.fields()) {
        file.shown = file.shown.text.isEmpty() ? file.shown
                                               : fileDigestOf(translator_.textFor(base, file.path).toUtf8());
        return Outcome::Unchanged;
    }
    const Revision head = *Document(store_, file.document).head();
    const auto present = Note::from(head.content);
    // The same change has come by sync.
    if (const auto wanted = translator_.pathFor(head.content);
        present && !present->isLocked() &&
        (file.path == formerPath ? wanted == file.wanted : wanted == file.path) &&
        translator_.textFor(*present, file.path) == read.decoded.text) {
        translator_.agree(file, head);
        return Outcome::Unchanged;
    }
    const bool hasSameText = note.text().body == base.text().body;
    if (file.path != formerPath && file.hasHad(file.path) &&
        (hasSameText || file.hasHad(textDigestOf(note.text()).text)) && hasReturnedLate(read, file)) {
        file.wanted.clear();
        file.shown = hasSameText ? file.shown : FileDigest();
        return Outcome::Unchanged;
    }
    const auto parent = file.path == formerPath ? baseOf(read, file, agreed, note) : agreed;
    if (!parent) {
        file.remember(textDigestOf(note.text()).text);
        file.shown = {};
        return Outcome::Unchanged;
    }
    // It stems from a version that this device has never had.
    if (read.file.hasDisplaced && present && !present->isLocked() && !mayStemFrom(read, *parent, agreed)) {
        // With this note's marks, it would seem to stem from a late version.
        Note unmarked = Note::blank(note.created());
        unmarked.edit(note.text(), note.modified());
        unmarked.setFiling(note.filing());
        translator_.agree(file, joinTwin(store_, file.document, unmarked));
        return Outcome::Changed;
    }
    if (parent->id != agreed.id) {
        base = *Note::from(parent->content);
        note = translator_.changed(file.document, base, formerPath, file.path, read.decoded);
    }
    if (note.text().body != base.text().body) {
        const Time modified = read.file.facts.modified;
        note.edit(note.text(),
                  modified > base.modified() && modified < store_.now() ? modified : store_.now());
    }
    note = LinkBinder(store_).bound(file.document, base, withFileMark(note, base), Origin::Edit);
    LinkIndex(store_.sql).keepLinksWorking(file.document, *parent, note, store_.now());
    Content content = note.content();
    if (note.filing().notebook != base.filing().notebook) {
        markFiling(store_.sql, *content.fields, Note::notebookField);
    }
    translator_.agree(file,
                      Document(store_, file.document).commitFrom(fileAuthor(store_.sql), {*parent}, content));
    return Outcome::Changed;
}

// Whether another device has put the file back for a version that is past. Deletions and returns, or two
// renames, could otherwise chase each other for ever.
bool FileIntake::hasReturnedLate(const ReadNote& read, const LinkedFile& file) {
    const Revision head = *Document(store_, file.document).head();
    const auto wasWrittenFor = [&](const Version& version) {
        return version.time == read.file.facts.modified && version.time < head.time;
    };
    // The very file that was here has been put back by the user.
    return boundAccount(store_.sql) && !file.hasHad(toIsoUtc(read.file.facts.modified)) &&
           std::ranges::any_of(History(store_, file.document).versions(), wasWrittenFor);
}

FileIntake::Outcome FileIntake::takeNote(const ReadNote& read) {
    auto file = read.file.document ? files_.find(*read.file.document) : std::nullopt;
    if (!file) {
        return addNote(read);
    }
    RevisionLog log(store_, file->document);
    const bool isBack = file->state == LinkedFile::State::Gone;
    if (isBack && !NoteIndex(store_.sql).find(file->document)) {
        files_.remove(file->document);
        return addNote(read);
    }
    if (isBack && (read.digest != file->digest || !hasReturnedLate(read, *file))) {
        Library(store_).setTrashed(file->document, false);
    }
    if (file->nextRevision && read.digest == file->nextDigest) {
        const QString wanted = file->wanted;
        translator_.agree(*file, log.load(*file->nextRevision));
        file->wanted = wanted;
        file->digest = read.digest;
    }
    Outcome outcome = Outcome::Unchanged;
    if (read.digest != file->digest || read.file.path != file->path) {
        outcome = changeNote(read, *file, log.load(*file->revision));
    }
    file->state = LinkedFile::State::Present;
    file->stamp = read.file.facts.stamp;
    file->digest = read.digest;
    file->form = read.decoded.form;
    file->remember(toIsoUtc(read.file.facts.modified));
    files_.save(*file);
    files_.queue(file->document);
    return isBack ? Outcome::Changed : outcome;
}

std::optional<DocumentId> FileIntake::knownFile(const QString& path, const FileDigest& digest) {
    for (const DocumentId& id : FileIndex(store_.sql).holding(digest)) {
        const QString own = translator_.layout().pathOf(*KeptFiles(store_).find(id));
        if ((own == path || secondPath(own, id) == path) &&
            (!files_.find(id) || !factsOf(link_.path + u'/' + files_.find(id)->path) ||
             files_.find(id)->path == path)) {
            return id;
        }
    }
    return std::nullopt;
}

// The notes that show the attachment show what its file holds now.
void FileIntake::followReplacement(const KeptFile& former, const Attachment& attachment) {
    const auto replaced = Attachments(store_).find(former.attachment);
    if (!replaced || replaced->blob == attachment.blob || !isAmongAttachments(former.path)) {
        return;
    }
    for (const DocumentId& record : Blobs(store_).recordsOf(former.blob)) {
        if (Attachments(store_).find(record).value_or(Attachment()).name != replaced->name) {
            continue;
        }
        for (const DocumentId& user : Blobs(store_).usersOf(record)) {
            if (const auto row = NoteIndex(store_.sql).find(user); row && !row->isTrashed && !row->isLocked) {
                QString body = Library(store_).load(user).text().body;
                Library(store_).writeBody(user,
                                          body.replace(attachmentAddress(record), attachment.address()));
            }
        }
    }
}

FileIntake::Outcome FileIntake::takeKeptFile(const ChangedFile& read, const BlobDraft& draft) {
    const auto former = read.document ? files_.find(*read.document) : std::nullopt;
    LinkedFile file{
        .path = read.path, .stamp = read.facts.stamp, .digest = draft.blob().id, .wanted = read.path};
    if (former && former->path == file.path && former->digest == file.digest) {
        LinkedFile same = *former;
        same.stamp = file.stamp;
        files_.save(same);
        return Outcome::Unchanged;
    }
    KeptFiles kept(store_);
    const auto known = knownFile(file.path, file.digest);
    // By an id of this kind the merge knows that another device may have the file under its own.
    const auto id = DocumentId::fromDigest(DocumentId::generate(*store_.environment.random).bytes());
    const Attachment attachment =
        Attachments(store_).add(fileNameOf(file.path).normalized(QString::NormalizationForm_C), draft, id);
    if (known) {
        file.document = *known;
        file.wanted = translator_.layout().pathOf(*kept.find(*known));
        kept.setTrashed(*known, false);
    } else {
        KeptFile added = translator_.layout().fileAt(file.path);
        added.attachment = attachment.id;
        added.blob = file.digest;
        added.modified = read.facts.modified;
        added.replaces = read.document;
        file.document = kept.add(added);
    }
    if (former && former->document != file.document) {
        files_.remove(former->document);
        files_.queue(former->document);
        // A version that was still on its way to the folder stays, beside this one.
        if (const auto replaced = kept.find(former->document); replaced && replaced->blob == former->digest) {
            followReplacement(*replaced, attachment);
            kept.remove(former->document);
        }
    }
    file.revision = Document(store_, file.document).headId();
    files_.save(file);
    return known && !former ? Outcome::Unchanged : Outcome::Changed;
}

} // namespace satchel
