#include "app/service/history_operations.h"

#include "app/markdown/plain_lines.h"
#include "app/text/characters.h"
#include "app/text/text_edits.h"

namespace satchel::op {
namespace {

// A device that was renamed goes by its latest name. What came from a file or an import says so in brackets.
void unifyDeviceNames(std::vector<Version>& versions, const Device& own) {
    std::map<DeviceId, QString> names{{own.id, own.name}};
    for (Version& version : versions) {
        if (version.device && version.origin != Origin::AutomaticMerge && !version.authors.endsWith(u')') &&
            !version.authors.endsWith(u'）')) {
            version.authors = names.try_emplace(*version.device, version.authors).first->second;
        }
    }
}

bool lookAlike(const Content& one, const Content& other) {
    const auto note = Note::from(one);
    const auto otherNote = Note::from(other);
    return note && otherNote && note->text() == otherNote->text() && note->filing() == otherNote->filing() &&
           note->isTrashed() == otherNote->isTrashed();
}

QString describeChange(const Content& before, const Content& after) {
    constexpr qsizetype mostCharacters = 80;
    const NoteText was = textOf(before);
    const NoteText is = textOf(after);
    const auto wordsIn = [](const QString& text, Span span) {
        for (; span.size() > 0 && span.begin > 0 && text[span.begin - 1].isLetterOrNumber() &&
               text[span.begin].isLetterOrNumber() && span.size() < mostCharacters;
             --span.begin) {
        }
        const QString start =
            firstCharacters(text.mid(span.begin, std::min(span.size(), 4 * mostCharacters)), mostCharacters);
        const QString plain = plainLines(start).join(u' ').simplified();
        return plain.isEmpty() ? start.simplified() : plain;
    };
    const Hunk stretch = differingStretch(was.body, is.body);
    const QString added = wordsIn(is.body, stretch.after);
    const QString removed = wordsIn(was.body, stretch.before);
    if (!added.isEmpty() || !removed.isEmpty()) {
        return added.isEmpty() || stretch.before.size() > 2 * stretch.after.size() + mostCharacters
                   ? u"− "_s + removed
                   : u"+ "_s + added;
    }
    if (was.title != is.title) {
        return Message::tr("Title: %1").arg(firstCharacters(is.title, mostCharacters));
    }
    const Note former = Note::from(before).value_or(Note({}));
    const Note note = Note::from(after).value_or(Note({}));
    if (former.isTrashed() != note.isTrashed()) {
        return note.isTrashed() ? Message::tr("Moved to the trash") : Message::tr("Restored from the trash");
    }
    return former.filing() != note.filing() ? Message::tr("Notebook, tags or pin") : QString();
}

QString describeVersion(const Version& version) {
    const std::map<Origin, QString> deeds{{Origin::AutomaticMerge, Message::tr("Merged: %1")},
                                          {Origin::Merge, Message::tr("%1 merged two versions")},
                                          {Origin::Replace, Message::tr("%1 kept its version")},
                                          {Origin::Discard, Message::tr("%1 discarded its version")},
                                          {Origin::Restore, Message::tr("%1 restored a version")}};
    const QString device = version.authors.isEmpty() ? Message::tr("Another device") : version.authors;
    return deeds.contains(version.origin) ? deeds.at(version.origin).arg(device) : device;
}

} // namespace

Query<std::vector<TimelineEntry>> timeline(const DocumentId& id) {
    return {[=](StoreTransaction& store) {
        requireOpen(Document(store, id).head().value_or(Revision()).content);
        std::vector<TimelineEntry> entries;
        std::vector<Version> versions = timelineOf(store, id);
        unifyDeviceNames(versions, thisDevice(store.sql));
        // The versions of a large note would take seconds to read.
        qsizetype budget = 20'000'000;
        std::optional<Content> later;
        bool isLaterAnEdit = false;
        for (const Version& version : versions) {
            const auto content =
                budget > 0 ? std::optional(loadVersion(store, id, version.id).content) : std::nullopt;
            budget -= content ? textOf(*content).body.size() : 0;
            if (content && later && (isSealed(*content) || isSealed(*later))) {
                entries.back().change = isSealed(*later) ? Message::tr("Locked") : QString();
            } else if (content && later && lookAlike(*content, *later) && isLaterAnEdit) {
                // It only bound a link, or the like.
                entries.pop_back();
            } else if (content && later) {
                entries.back().change = describeChange(*content, *later);
            }
            entries.push_back({version.id, version.time, version.authors, describeVersion(version)});
            later = content;
            isLaterAnEdit = version.origin == Origin::Edit;
        }
        return entries;
    }};
}

Query<EarlierVersion> earlierVersion(const DocumentId& id, const RevisionId& version) {
    return {[=](StoreTransaction& store) {
        const Revision revision = loadVersion(store, id, version);
        return EarlierVersion{revision, compareWithNow(store, id, revision.content)};
    }};
}

Change<Restored> restore(const DocumentId& id, const EarlierVersion& version, Restoring what) {
    return {[=](StoreTransaction& store) { return restoreVersion(store, id, version.revision, what); }};
}

Change<> undoRestores(const std::vector<Restored>& restores) {
    return {[=](StoreTransaction& store) {
        for (const Restored& each : restores) {
            undoRestore(store, each);
        }
    }};
}

Query<RestorePlanPart> planLibraryRestore(Time moment, const std::optional<DocumentId>& after) {
    return {[=](StoreTransaction& store) { return planRestore(store, moment, after); }};
}

Query<Comparison> previewLibraryRestore(Time moment, const DocumentId& id) {
    return {[=](StoreTransaction& store) { return previewRestore(store, moment, id); }};
}

Change<std::vector<Restored>> restoreLibrary(Time moment, const std::vector<RestoreStep>& steps) {
    return {[=](StoreTransaction& store) { return restoreToMoment(store, moment, steps); }};
}

} // namespace satchel::op
