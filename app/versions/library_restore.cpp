#include "app/versions/library_restore.h"

#include "app/index/note_index.h"
#include "app/library/link_binder.h"
#include "app/notes/locked_note.h"

namespace satchel {
namespace {

using Effect = RestoreStep::Effect;

constexpr int documentsInAPart = 200;
// Notes and notebooks both have these.
constexpr QLatin1StringView createdField = "created"_L1;
constexpr QLatin1StringView trashedField = "trashed"_L1;

bool isGone(const Content& content) {
    return !content.fields || (*content.fields)[trashedField].toBool();
}

Content inTheTrash(Content content) {
    content.fields->insert(trashedField, true);
    return content;
}

struct Change {
    Revision now;
    Content then;
    Effect effect;
};

// The history may begin after the moment because the note does, or because this device came later.
bool existedAt(const Content& content, Time moment) {
    return content.fields && fromMilliseconds((*content.fields)[createdField].toInteger()) <= moment;
}

std::optional<Change> changeFor(StoreTransaction& store, Time moment, const DocumentId& id) {
    Document document(store, id);
    const Revision now = *document.head();
    if (now.content.kind != Note::kind && now.content.kind != Notebook::kind && !isSealed(now.content)) {
        return std::nullopt;
    }
    const auto version = History(store, id).versionAt(moment);
    if (!version && existedAt(now.content, moment)) {
        return Change{now, now.content, Effect::NoVersion};
    }
    const Content then = version ? loadVersion(store, id, *version).content : Content();
    if (isSealed(now.content) || isSealed(then)) {
        return Change{now, now.content, Effect::Locked};
    }
    // What is in the trash now, or goes there, keeps its latest text.
    if (isGone(then) && isGone(now.content) && (now.content.fields || !then.fields)) {
        return std::nullopt;
    }
    const Content target = isGone(then) && now.content.fields ? inTheTrash(now.content) : then;
    const bool differs = Note::from(target) && Note::from(now.content)
                             ? store.kinds.differVisibly(target, now.content)
                             : target != now.content;
    if (!differs) {
        return std::nullopt;
    }
    return Change{now, target,
                  document.conflictingHeadId() ? Effect::Conflicted
                  : isGone(target)             ? Effect::Trash
                  : isGone(now.content)        ? Effect::BringBack
                                               : Effect::Revert};
}

Content contentFor(StoreTransaction& store, Time moment, const DocumentId& id, const Change& change) {
    const auto note = Note::from(change.then);
    const auto version = History(store, id).versionAt(moment);
    return note && version ? LinkBinder(store).withLaterBindings(id, *version, *note).content() : change.then;
}

} // namespace

RestorePlanPart planRestore(StoreTransaction& store, Time moment, const std::optional<DocumentId>& after) {
    const auto ids = changedSince(store.sql, moment, after, documentsInAPart);
    RestorePlanPart part{.next =
                             std::ssize(ids) == documentsInAPart ? std::optional(ids.back()) : std::nullopt};
    for (const DocumentId& id : ids) {
        if (const auto change = changeFor(store, moment, id)) {
            const bool isNotebook = change->then.kind == Notebook::kind;
            part.steps.push_back(
                {id,
                 isNotebook ? Notebooks::nameOf(change->then) : displayTitle(textOf(outsideOf(change->then))),
                 isNotebook, change->effect});
        }
    }
    return part;
}

Comparison previewRestore(StoreTransaction& store, Time moment, const DocumentId& id) {
    const auto change = changeFor(store, moment, id);
    return compareWithNow(store, id, change ? change->then : Document(store, id).head()->content);
}

std::vector<Restored> restoreToMoment(StoreTransaction& store, Time moment,
                                      std::span<const RestoreStep> steps) {
    std::vector<Restored> restores;
    for (RestoreStep step : steps) {
        if (const auto change = changeFor(store, moment, step.document)) {
            if (step.effect = change->effect; step.changesAnything()) {
                restores.push_back(commitRestore(store, step.document, change->now,
                                                 contentFor(store, moment, step.document, *change)));
            }
        }
    }
    return restores;
}

} // namespace satchel
