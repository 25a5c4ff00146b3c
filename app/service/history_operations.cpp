#include "app/service/history_operations.h"

namespace satchel::op {
namespace {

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
        std::vector<TimelineEntry> entries;
        for (const Version& version : timelineOf(store, id)) {
            entries.push_back({version.id, version.time, version.authors, describeVersion(version)});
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
