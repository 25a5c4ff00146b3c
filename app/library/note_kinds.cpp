#include "app/library/note_kinds.h"

#include "app/library/attachments.h"
#include "app/library/import_index.h"
#include "app/library/links.h"
#include "app/library/note_merge.h"
#include "app/library/shelves.h"
#include "app/search/search_index.h"
#include "sync/merge/field_merge.h"
#include "sync/merge/text_diff.h"
#include "sync/support/json.h"

namespace satchel {
namespace {

std::optional<Content> mergeByField(const std::optional<Content>& ancestor, const Content& mine,
                                    const Content& theirs) {
    if (!mine.fields || !theirs.fields) {
        const Content& survivor = mine.fields ? mine : theirs;
        return survivor == ancestor ? Content{.kind = survivor.kind} : survivor;
    }
    // A notebook has no dialog to ask in. One side wins its collisions, the same on every device.
    const bool isMineFirst = serialize(*mine.fields) > serialize(*theirs.fields);
    const FieldMerge merge =
        mergeFields(ancestor ? ancestor->fields : std::nullopt, *(isMineFirst ? mine : theirs).fields,
                    *(isMineFirst ? theirs : mine).fields);
    return merge.collisions.isEmpty() || mine.kind == Notebooks::kind
               ? std::optional(Content{mine.kind, merge.fields})
               : std::nullopt;
}

class NoteKinds final : public DocumentKinds {
public:
    std::optional<Content> merge(const std::optional<Content>& ancestor, const Content& mine,
                                 const Content& theirs) const override {
        if (!mine.fields && !theirs.fields) {
            return Content{.kind = std::max(mine.kind, theirs.kind)};
        }
        if (mine.fields && theirs.fields && mine.kind != theirs.kind) {
            return std::nullopt;
        }
        return Note::from(mine) || Note::from(theirs) ? mergeNotes(ancestor, mine, theirs)
                                                      : mergeByField(ancestor, mine, theirs);
    }
    int mergeVersion() const override { return 2; }

    bool differVisibly(const Content& one, const Content& other) const override {
        const auto note = Note::from(one);
        const auto otherNote = Note::from(other);
        if (!note || !otherNote) {
            // Deleting for good what the other side has put in the trash is no disagreement.
            return (note && !note->isTrashed()) || (otherNote && !otherNote->isTrashed());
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
        std::vector<DocumentId> ids = attachmentsIn(textOf(content).body);
        std::ranges::sort(ids);
        return ids;
    }

    // Another Unicode version may make other tokens, and those in the search index could not be removed.
    int projectionVersion() const override { return 4000 + QChar::currentUnicodeVersion(); }
    void resetProjection(Transaction& sql) const override {
        NoteIndex(sql).recreate();
        Shelves(sql).recreate();
        LinkIndex(sql).recreate();
        SearchIndex(sql).recreate();
        NotebookTree::recreate(sql);
        ImportIndex(sql).recreate();
    }
    void project(Transaction& sql, const DocumentId& id, const std::optional<Content>& former,
                 const Content& content) const override {
        const auto before = former ? Note::from(*former) : std::nullopt;
        const auto note = Note::from(content);
        if (before) {
            NoteIndex(sql).remove(id);
            Shelves(sql).remove(id);
            LinkIndex(sql).remove(id);
        }
        if (note) {
            Shelves(sql).add(NoteIndex(sql).add(id, *note));
            LinkIndex(sql).add(id, *note);
        }
        SearchIndex(sql).update(id, before, note);
        if (content.kind == Notebooks::kind || (former && former->kind == Notebooks::kind)) {
            NotebookTree::update(sql, id, content);
        }
        ImportIndex(sql).update(id, former, content);
    }
};

} // namespace

const DocumentKinds& noteKinds() {
    static const NoteKinds kinds;
    return kinds;
}

} // namespace satchel
