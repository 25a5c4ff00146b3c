#include "app/service/note_kinds.h"

#include "app/index/attachment_index.h"
#include "app/index/collections.h"
#include "app/index/cut_links.h"
#include "app/index/file_index.h"
#include "app/index/import_index.h"
#include "app/index/link_index.h"
#include "app/index/lock_index.h"
#include "app/index/search_index.h"
#include "app/index/task_index.h"
#include "app/index/word_index.h"
#include "app/library/attachments.h"
#include "app/library/note_sealing.h"
#include "app/notes/field_merge.h"
#include "app/notes/imported_note.h"
#include "app/notes/locked_note.h"
#include "app/text/text_edits.h"
#include "app/versions/note_merge.h"
#include "app/versions/notebook_conflict.h"
#include "sync/support/json.h"

namespace satchel {
namespace {

std::optional<Content> mergeByField(const std::optional<Content>& ancestor, const Content& mine,
                                    const Content& theirs) {
    if (!mine.fields || !theirs.fields) {
        const Content& survivor = mine.fields ? mine : theirs;
        return survivor == ancestor ? Content{.kind = survivor.kind} : survivor;
    }
    const auto base = ancestor ? ancestor->fields : std::nullopt;
    if (mine.kind == Notebook::kind) {
        const auto merged = mergeNotebooks(base, *mine.fields, *theirs.fields);
        return merged ? std::optional(Content{mine.kind, merged}) : std::nullopt;
    }
    if (mine.kind == KeptFile::kind) {
        return Content{mine.kind, mergeKeptFiles(base, *mine.fields, *theirs.fields)};
    }
    // Each has the same bytes, sealed in its own way.
    if (Attachment::changesOf(mine) + qint64{Attachment::changesOf(theirs)} > 0) {
        const auto rank = [](const Content& side) {
            return std::pair(Attachment::changesOf(side), serialize(*side.fields));
        };
        return rank(mine) < rank(theirs) ? theirs : mine;
    }
    const FieldMerge merge = mergeFields(base, *mine.fields, *theirs.fields);
    return merge.collisions.isEmpty() ? std::optional(Content{mine.kind, merge.fields}) : std::nullopt;
}

void projectOutside(Transaction& sql, const DocumentId& id, const std::optional<Content>& former,
                    const Content& content) {
    const auto before = former ? Note::from(*former) : std::nullopt;
    const auto note = Note::from(content);
    const auto listed = before ? NoteIndex(sql).find(id) : std::nullopt;
    if (before) {
        NoteIndex(sql).remove(id);
        LinkIndex(sql).remove(id);
    }
    CollectionIndex(sql).update(listed, note ? std::optional(NoteIndex(sql).add(id, *note)) : std::nullopt);
    if (note) {
        LinkIndex(sql).add(id, *note);
    }
    SearchIndex(sql).update(id, before, note);
    TaskIndex(sql).update(id, before, note);
    const auto isOrWas = [&](QLatin1StringView kind) {
        return content.kind == kind || (former && former->kind == kind);
    };
    if (former && former->kind == Attachment::kind) {
        AttachmentIndex(sql).remove(id);
    }
    if (Attachment::isSealed(content)) {
        AttachmentIndex(sql).addSealed(id);
    } else if (Attachment::blobOf(content)) {
        AttachmentIndex(sql).add(id, (*content.fields)["name"_L1].toString());
    }
    if (isOrWas(SavedSearch::kind)) {
        CollectionIndex(sql).setSearch(id, SavedSearch::from(content));
    }
    if (isOrWas(Notebook::kind)) {
        NotebookTree::update(sql, id, content);
    }
    if (isOrWas(LockFile::kind)) {
        LockIndex(sql).update(id, content);
    }
    ImportIndex(sql).update(id, former, content);
    FileIndex(sql).update(id, former, content);
}

class NoteKinds final : public DocumentKinds {
public:
    explicit NoteKinds(std::shared_ptr<const Sealing> sealing) : sealing_(std::move(sealing)) {}

    const Sealing& sealing() const override { return *sealing_; }

    std::optional<Content> merge(const std::optional<Content>& ancestor, const Content& mine,
                                 const Content& theirs) const override {
        if (!mine.fields && !theirs.fields) {
            return Content{.kind = std::max(mine.kind, theirs.kind)};
        }
        if (mine.fields && theirs.fields && mine.kind != theirs.kind &&
            !(Note::from(mine) && Note::from(theirs))) {
            return std::nullopt;
        }
        return Note::from(mine) || Note::from(theirs) ? mergeNotes(ancestor, mine, theirs)
                                                      : mergeByField(ancestor, mine, theirs);
    }
    int mergeVersion() const override { return 3; }

    bool differVisibly(const Content& one, const Content& other) const override {
        const auto note = Note::from(one);
        const auto otherNote = Note::from(other);
        if (!note || !otherNote) {
            // Deleting for good what the other side has put in the trash is no disagreement.
            return (note && !note->isTrashed()) || (otherNote && !otherNote->isTrashed());
        }
        if (areLockedFromOneVersion(*note, *otherNote)) {
            return false;
        }
        if (isAsImported(*note) && isAsImported(*otherNote)) {
            // They can differ only in the ids that each device has for a notebook or an attachment.
            return false;
        }
        return note->text() != otherNote->text() || note->filing() != otherNote->filing() ||
               note->isTrashed() != otherNote->isTrashed();
    }

    bool removesMuch(const Content& before, const Content& after) const override {
        const QString was = textOf(before).body;
        const QString is = textOf(after).body;
        // A line's worth, or half of a short note.
        const qsizetype much = std::clamp<qsizetype>(was.size() / 2, 16, 80);
        if (differingStretch(was, is).before.size() < much) {
            return false;
        }
        qsizetype removed = 0;
        for (const Hunk& hunk : diffText(was, is)) {
            removed += differingStretch(slice(was, hunk.before), slice(is, hunk.after)).before.size();
        }
        return removed >= much;
    }

    std::optional<Blob> blobOf(const Content& content) const override { return Attachment::blobOf(content); }
    std::vector<DocumentId> recordsUsedBy(const Content& content) const override {
        // A sealed note names them in what stands in for its body.
        const Note note(content.fields.value_or(QJsonObject()));
        std::vector<DocumentId> ids = attachmentsIn(note.fields()[Note::bodyField].toString());
        std::ranges::copy(listedFilesOf(note), std::back_inserter(ids));
        std::ranges::sort(ids);
        ids.erase(std::ranges::unique(ids).begin(), ids.end());
        return ids;
    }

    // Another Unicode version may make other tokens, and those in the search index could not be removed.
    int projectionVersion() const override { return 15000 + QChar::currentUnicodeVersion(); }
    void resetProjection(Transaction& sql) const override {
        NoteIndex(sql).recreate();
        CollectionIndex(sql).recreate();
        LinkIndex(sql).recreate();
        CutLinks(sql).recreate();
        SearchIndex(sql).recreate();
        WordIndex::recreate(sql);
        AttachmentIndex(sql).recreate();
        TaskIndex(sql).recreate();
        NotebookTree::recreate(sql);
        ImportIndex(sql).recreate();
        FileIndex(sql).recreate();
        LockIndex(sql).recreate();
    }
    void project(Transaction& sql, const DocumentId& id, const std::optional<Content>& former,
                 const Content& content) const override {
        // The tables are on the disk, so they get nothing of a locked note that is open.
        projectOutside(sql, id, former ? std::optional(outsideOf(*former)) : std::nullopt,
                       outsideOf(content));
    }

    void finishProjection(StoreTransaction& store, Effort effort) const override {
        constexpr int fewNotes = 50;
        if (SearchIndex index(store.sql); effort == Effort::Any) {
            SearchIndex::catchUp(store);
        } else if (index.hasWaiting() && !index.hasWaiting(fewNotes)) {
            index.add(SearchIndex::prepare(store, fewNotes));
        }
    }

private:
    std::shared_ptr<const Sealing> sealing_;
};

} // namespace

const DocumentKinds& noteKinds() {
    static const NoteKinds kinds(std::make_shared<NoteSealing>());
    return kinds;
}

std::shared_ptr<const DocumentKinds> noteKindsWith(std::shared_ptr<const Sealing> sealing) {
    return std::make_shared<NoteKinds>(std::move(sealing));
}

} // namespace satchel
