#include "sync/remotes/files/file_feed.h"

#include "sync/engine/reply_handling.h"
#include "sync/store/deferred_merges.h"
#include "sync/store/encryption.h"
#include "sync/store/graph_cuts.h"
#include "sync/store/purges.h"
#include "sync/store/remote_losses.h"

namespace satchel {
namespace {

// Keys first, since they say how to read the rest. Then packs, which are older than the batches on top.
std::vector<RemoteFile> unreadIn(std::vector<RemoteFile> files) {
    std::erase_if(files, [](const RemoteFile& file) { return file.state != FileState::Unread; });
    std::ranges::stable_sort(
        files, {}, [](const RemoteFile& file) { return std::pair(file.isBatch(), !isPack(file.path)); });
    return files;
}

// A new device with much to read takes the latest notes first, and can show them meanwhile.
const RemoteFile& nextAmong(const std::vector<RemoteFile>& unread, const std::vector<RemoteFile>& files) {
    constexpr qint64 aheadBytes = 300'000;
    constexpr qint64 muchBytes = 8'000'000;
    qint64 read = 0;
    qint64 left = 0;
    Time latest;
    for (const RemoteFile& file : files) {
        (file.state == FileState::Unread ? left : read) += file.isBatch() ? file.size : 0;
        latest = file.isBatch() ? std::max(latest, file.since) : latest;
    }
    // A long upload writes several files in each second, and its last one is the one that is not full.
    const RemoteFile& newest = *std::ranges::max_element(
        unread, {}, [](const RemoteFile& file) { return std::pair(file.since, -file.size); });
    const bool isAhead = read < (newest.since == latest ? muchBytes : aheadBytes);
    return unread.front().isBatch() && newest.isBatch() && isAhead && left > muchBytes ? newest
                                                                                       : unread.front();
}

RemoteKeys keysIn(const std::vector<RemoteFile>& files) {
    RemoteKeys keys;
    for (const RemoteFile& file : files) {
        keys.isEncrypted = keys.isEncrypted || (showsEncryption(file.kind) && file.state != FileState::Gone);
        if (file.kind == FileKind::Key && file.state == FileState::Read) {
            keys.files.insert({file.note});
        }
    }
    return keys;
}

// Whether it may hold a change that this device has not taken in.
bool withholdsChanges(StoreTransaction& store, const RemoteFile& file, const std::vector<RemoteFile>& files) {
    if (!file.isBatch() || file.isLive()) {
        return false;
    }
    if (file.state == FileState::Unprotected ||
        (file.state == FileState::Damaged && RemoteIndex(store).hasHoldings(file.path))) {
        return file.state == FileState::Unprotected && holdsLostRevisions(store.sql, file.path);
    }
    return file.state != FileState::Damaged || !hasSoundTwin(file, files);
}

void conclude(StoreTransaction& store) {
    // Another process may have listed more meanwhile.
    if (!unreadIn(RemoteIndex(store).files()).empty()) {
        return;
    }
    sendDeferredMerges(store);
    const int waiting = admitEarlyRevisions(store);
    sendBlockedMerges(store);
    if (judgeLosses(store)) {
        warn(store, rollbackWarning());
    }
    for (const DocumentId& document : Purges(store.sql).dueOnRemote()) {
        if (RemoteIndex(store).filesToPurge(document).empty()) {
            Purges(store.sql).markGoneFromRemote(document);
        }
    }
    GraphCuts(store).advance();
    const auto files = RemoteIndex(store).files();
    const auto faulty = std::ranges::find_if(
        files, [&](const RemoteFile& file) { return withholdsChanges(store, file, files); });
    changeBinding(store.sql, [&](RemoteBinding& binding) {
        binding.fault =
            faulty != files.end() ? faulty->note
            : waiting > 0
                ? Message::tr("Changes to %Ln note(s) wait for an earlier file to arrive.", nullptr, waiting)
                : QString();
    });
}

void enter(StoreTransaction& store, const FileContext::Reading& reading) {
    const RemoteFile& file = reading.file;
    RemoteIndex(store).record(file, holdingsOf(reading.batch));
    const RemoteBinding binding = *loadBinding(store.sql);
    const bool isSuspect = file.state == FileState::Unprotected
                               ? !binding.isReplacingCopies
                               : file.state == FileState::Refused && file.kind == FileKind::SealedBatch;
    if (isSuspect) {
        warn(store, file.note);
    }
    if (file.state == FileState::Unprotected) {
        noteUnprotectedData(store.sql);
    }
}

std::vector<Lineage> graphOf(const BatchEntry& entry) {
    std::vector<Lineage> graph;
    graph.reserve(entry.graph.size());
    for (const auto& [revision, parents] : entry.graph) {
        graph.push_back({revision, parents});
    }
    return graph;
}

bool wasTakenIn(Transaction& sql, const DocumentId& document, const RevisionId& revision) {
    return sql
        .value<bool>("SELECT 1 FROM history CROSS JOIN revisions ON revisions.document = history.document "
                     "AND id = revision "
                     "WHERE history.document = ? AND revision = ? AND exposure = ? AND origin IS NOT NULL",
                     document, revision, UploadState::OnRemote)
        .has_value();
}

// Leaves in the batch the entries that bring no version, but only graph.
std::vector<RemoteDocument> takeVersions(StoreTransaction& store, Batch& batch) {
    std::vector<RemoteDocument> versions;
    std::erase_if(batch, [&](const auto& item) {
        const auto& [document, entry] = item;
        // Compaction brings the same versions again in another file.
        const bool hasBase = Document(store, document).baseId().has_value();
        const size_t before = versions.size();
        for (const auto& [revision, body] : entry.bodies) {
            if (!hasBase || !wasTakenIn(store.sql, document, revision)) {
                versions.push_back({document,
                                    {},
                                    {.revision = revision,
                                     .parents = entry.graph.at(revision),
                                     .device = body.device,
                                     .ancestry = versions.size() == before && entry.graph.size() > 1
                                                     ? graphOf(entry)
                                                     : std::vector<Lineage>(),
                                     .payload = QString::fromUtf8(body.payload)}});
            }
        }
        return versions.size() > before;
    });
    return versions;
}

// Ahead of the first batch, which would be dropped with its page if the keys change anything.
Page keysPage(const std::vector<RemoteFile>& files) {
    const bool areAllRead = std::ranges::all_of(unreadIn(files), &RemoteFile::isBatch);
    return {.cursor = {u"reading"_s},
            .more = true,
            .keys = areAllRead ? std::optional(keysIn(files)) : std::nullopt};
}

Page lastPage(const std::vector<RemoteFile>& files) {
    return {.cursor = {u"read"_s}, .keys = keysIn(files), .alongside = conclude};
}

} // namespace

void FileFeed::pull(const RemoteBinding& binding, const ReplyHandler<Page>& handler) {
    if (const auto files = knownFiles();
        surveyedEpoch_ == binding.epoch && files && !unreadIn(*files).empty()) {
        readNext(binding, *files, handler);
        return;
    }
    survey_.run(binding, [=, this](const Reply<Done>& surveyed) {
        hasFoundBatches_ = false;
        surveyedEpoch_ = surveyed ? std::optional(binding.epoch) : std::nullopt;
        surveyed ? readOn(binding, handler) : handler(surveyed.error());
    });
}

Reply<std::vector<RemoteFile>> FileFeed::knownFiles() {
    auto files = context_.store.read([](StoreTransaction& store) { return RemoteIndex(store).files(); });
    return files ? Reply<std::vector<RemoteFile>>(*std::move(files)) : blocked(files.error());
}

void FileFeed::readOn(const RemoteBinding& binding, const ReplyHandler<Page>& handler) {
    const auto files = knownFiles();
    files ? readNext(binding, *files, handler) : handler(files.error());
}

void FileFeed::readNext(const RemoteBinding& binding, const std::vector<RemoteFile>& files,
                        const ReplyHandler<Page>& handler) {
    const auto unread = unreadIn(files);
    if (unread.empty()) {
        missing_.clear();
        handler(lastPage(files));
        return;
    }
    context_.read(binding, nextAmong(unread, files), [=, this](const Reply<FileContext::Reading>& reading) {
        if (!reading) {
            lookAgain();
            handler(reading.error());
        } else if (reading->isMissing && missing_.insert(reading->file.path).second) {
            // Another device has just compacted it.
            lookAgain();
            doubtPacks();
            pull(binding, handler);
        } else if (reading->file.isBatch()) {
            hasFoundBatches_ = true;
            handler(pageOf(files, *reading));
        } else {
            const auto noted = context_.write(
                binding, [&](StoreTransaction& store) { RemoteIndex(store).save(reading->file); });
            const auto now = noted ? knownFiles() : noted.error();
            handler(now ? Reply<Page>(keysPage(*now)) : now.error());
        }
    });
}

Reply<Page> FileFeed::pageOf(const std::vector<RemoteFile>& files, const FileContext::Reading& reading) {
    Batch graphs = reading.file.isLive() ? reading.batch : Batch();
    auto versions = context_.store.read([&](StoreTransaction& store) { return takeVersions(store, graphs); });
    if (!versions) {
        return blocked(versions.error());
    }
    const bool isLast = unreadIn(files).size() == 1;
    const auto alongside = [reading, graphs, isLast](StoreTransaction& store) {
        for (const auto& [document, entry] : graphs) {
            Document(store, document).learn(graphOf(entry));
        }
        enter(store, reading);
        if (isLast) {
            conclude(store);
        }
    };
    return Page{.documents = *std::move(versions),
                .cursor = {isLast ? u"read"_s : u"reading"_s},
                .more = !isLast,
                .keys = keysIn(files),
                .alongside = alongside};
}

} // namespace satchel
