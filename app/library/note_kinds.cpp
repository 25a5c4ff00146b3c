#include "app/library/note_kinds.h"

#include "app/library/note_index.h"
#include "app/library/note_merge.h"
#include "sync/merge/field_merge.h"

namespace satchel {
namespace {

std::optional<Content> mergeUnknownKind(const std::optional<Content>& ancestor, const Content& mine,
                                        const Content& theirs) {
    if (!mine.fields || !theirs.fields) {
        const Content& survivor = mine.fields ? mine : theirs;
        return survivor == ancestor ? Content{.kind = survivor.kind} : survivor;
    }
    const FieldMerge merge =
        mergeFields(ancestor ? ancestor->fields : std::nullopt, *mine.fields, *theirs.fields);
    return merge.collisions.isEmpty() ? std::optional(Content{mine.kind, merge.fields}) : std::nullopt;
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
                                                      : mergeUnknownKind(ancestor, mine, theirs);
    }
    int mergeVersion() const override { return 2; }

    int projectionVersion() const override { return 1; }
    void resetProjection(Transaction& sql) const override { NoteIndex(sql).recreate(); }
    void project(Transaction& sql, const DocumentId& id, const Content& content) const override {
        NoteIndex(sql).update(id, Note::from(content));
    }
};

} // namespace

const DocumentKinds& noteKinds() {
    static const NoteKinds kinds;
    return kinds;
}

} // namespace satchel
