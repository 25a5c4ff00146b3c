#include "app/versions/note_conflict.h"

#include "app/index/note_index.h"
#include "app/notes/imported_note.h"
#include "app/notes/link_bindings.h"
#include "app/notes/locked_note.h"
#include "app/text/characters.h"
#include "app/versions/note_merge.h"
#include "sync/store/merge_marks.h"
#include "sync/store/outbox.h"

namespace satchel {
namespace {

Note noteOf(const Content& content) {
    return Note(content.fields.value_or(QJsonObject()));
}

NoteMerge mergedFields(const Conflict& versions) {
    if (versions.merged) {
        return {noteOf(versions.merged->content), {}};
    }
    const Content& mine = versions.mine.content;
    const Content& theirs = versions.theirs.content;
    if (!mine.fields || !theirs.fields) {
        return {noteOf(mine.fields ? mine : theirs), {}};
    }
    return mergeNoteFields(versions.ancestor ? Note::from(*versions.ancestor) : std::nullopt, noteOf(mine),
                           noteOf(theirs));
}

Content mergedContent(const Conflict& versions, const MergedNote& merged, Time now) {
    if (const Status fits = checkLimits(merged.text); !fits) {
        throw Rollback(fits.error());
    }
    auto [note, collisions, baseBody] = mergedFields(versions);
    if (!versions.merged || note.text() != merged.text) {
        note.edit(merged.text, now);
    }
    if (merged.notebook == Side::Theirs && collisions.contains(Note::notebookField)) {
        note.setNotebook(noteOf(versions.theirs.content).filing().notebook);
    }
    if (versions.merged && note.text() == textOf(versions.merged->content)) {
        return note.content();
    }
    const auto ancestor = versions.ancestor ? Note::from(*versions.ancestor) : std::nullopt;
    return withMergedBindings(note, noteOf(versions.mine.content), noteOf(versions.theirs.content), ancestor)
        .content();
}

void keepAsSeparateNote(StoreTransaction& store, const Revision& version) {
    Note copy = withoutImport(noteOf(version.content));
    NoteText text = copy.text();
    constexpr qsizetype roomForDevice = 150;
    const QString title =
        firstCharacters(displayTitle(outsideOf(copy).text()), maxTitleLength - roomForDevice);
    text.title =
        firstCharacters(Message::tr("%1 (from %2)").arg(title, version.deviceName).trimmed(), maxTitleLength);
    copy.edit(text, store.now());
    Document(store, DocumentId::generate(*store.environment.random)).commit({}, copy.content());
}

void requireOpen(const Conflict& versions) {
    if (awaitsPassphrase(versions)) {
        throw Rollback(noteIsLocked());
    }
}

std::optional<Side> deleterOf(const Conflict& versions) {
    const auto onlyDeleted = [&](const Content& content) {
        return !content.fields || (noteOf(content).isTrashed() && versions.ancestor &&
                                   textOf(*versions.ancestor) == textOf(content));
    };
    const bool mine = onlyDeleted(versions.mine.content);
    return mine == onlyDeleted(versions.theirs.content) ? std::nullopt
                                                        : std::optional(mine ? Side::Mine : Side::Theirs);
}

} // namespace

bool awaitsPassphrase(const Conflict& versions) {
    return isSealed(versions.mine.content) || isSealed(versions.theirs.content) ||
           isSealed(versions.ancestor.value_or(Content()));
}

QString mergedTitle(const Conflict& versions) {
    return mergedFields(versions).note.text().title;
}

ConflictView viewConflict(StoreTransaction& store, const DocumentId& id, const Conflict& versions) {
    requireOpen(versions);
    const NotebookTree notebooks(store.sql);
    const ShownVersion mine = showVersion(notebooks, versions.mine.content);
    const ShownVersion theirs = showVersion(notebooks, versions.theirs.content);
    const NoteMerge fields = mergedFields(versions);
    const Device here = thisDevice(store.sql);
    // Where this device deleted the note, the version that it shows is the other one's.
    const bool isSwapped = !versions.theirs.content.fields && versions.theirs.device == here.id;
    ConflictView view{.id = id,
                      .versions = versions,
                      .myDevice = isSwapped ? versions.mine.authorsBesides(here.name) : QString(),
                      .theirDevice = isSwapped ? QString() : versions.theirs.authorsBesides(here.name),
                      .sides = compareVersions({mine, theirs}),
                      .deleter = deleterOf(versions),
                      .mergedTitle = fields.note.text().title,
                      .titlesCollide = fields.collisions.contains(Note::titleField),
                      .notebooksCollide = fields.collisions.contains(Note::notebookField),
                      .isLocked = fields.note.isLocked()};
    if (QString& other = isSwapped ? view.myDevice : view.theirDevice; other.isEmpty()) {
        other = Message::tr("Another device");
    }
    if (versions.ancestor) {
        view.withAncestor = compareVersions({mine, showVersion(notebooks, *versions.ancestor), theirs});
    }
    if (versions.merged) {
        view.mergedBody.append(shownText(versions.merged->content).body);
    } else if (view.withAncestor) {
        view.mergedBody =
            mergeText(view.withAncestor->versions[1].text.body, mine.text.body, theirs.text.body);
    } else {
        view.mergedBody = compareText(mine.text.body, theirs.text.body);
    }
    if (view.mergedBody.hasOverlaps()) {
        for (const Side side : bothSides) {
            view.sides.overlaps.push_back(findPassages(view.mergedBody.choosing(side),
                                                       view.mergedBody.overlapsIn(side),
                                                       (side == Side::Mine ? mine : theirs).text.body));
        }
        if (view.withAncestor) {
            view.withAncestor->overlaps = {view.sides.overlaps.front(), {}, view.sides.overlaps.back()};
        }
    }
    return view;
}

void resolveConflict(StoreTransaction& store, const DocumentId& id, const Conflict& versions,
                     Resolution resolution, const MergedNote& merged) {
    requireOpen(versions);
    if (resolution == Resolution::KeepBoth) {
        keepAsSeparateNote(store, versions.mine);
        // The note gives up its place in the queue, so that the copy reaches the remote before this text
        // leaves it.
        Outbox(store).removeIf(id, EntryState::Conflict);
        Outbox(store).removeIf(id, EntryState::Open);
    }
    const auto [outcome, origin] =
        resolution == Resolution::Merge
            ? std::pair(mergedContent(versions, merged, store.now()), Origin::Merge)
        : resolution == Resolution::Replace ? std::pair(versions.mine.content, Origin::Replace)
                                            : std::pair(versions.theirs.content, Origin::Discard);
    Document document(store, id);
    if (!versions.merged) {
        document.commit({versions.mine, versions.theirs}, outcome, origin);
        return;
    }
    if (outcome == versions.merged->content) {
        document.reconcile();
    } else {
        const RevisionId undone = document.commit({*versions.merged}, outcome, origin).id;
        // Merging that with what was typed since is no news to the user.
        if (const auto mark = findMergeMark(store.sql, id); mark && mark->mine == undone) {
            clearMergeMark(store.sql, id, mark->merged);
        }
    }
    clearMergeMark(store.sql, id, versions.merged->id);
}

} // namespace satchel
