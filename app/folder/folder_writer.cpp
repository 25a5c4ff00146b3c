#include "app/folder/folder_writer.h"

#include "app/folder/file_planner.h"
#include "app/folder/folder_changes.h"
#include "app/folder/folder_reader.h"
#include "app/index/note_index.h"
#include "app/text/paths.h"

namespace satchel {
namespace {

class FolderWriter {
public:
    explicit FolderWriter(FolderPass& pass) : pass_(pass) {}

    void run() {
        // A later round has the documents that waited for a path, and the attachments of the notes before.
        constexpr int rounds = 6;
        constexpr int patientRounds = 3;
        for (int round = 0; round < rounds; ++round) {
            const auto ids = queued();
            if (ids.empty()) {
                return;
            }
            pass_.progress.total += round == 0 ? std::ssize(ids) : 0;
            claims_.isLastRound = round >= patientRounds;
            std::optional<std::multimap<QString, DocumentId>> wanted;
            inBatches(ids, [&](StoreTransaction& store, FilePlanner& planner, const DocumentId& id) {
                return planner.removal(id, [&](const QString& path) {
                    wanted = wanted ? wanted : wantedPaths(store, pass_.link);
                    std::vector<DocumentId> successors;
                    for (auto [each, end] = wanted->equal_range(pathKey(path)); each != end; ++each) {
                        successors.push_back(each->second);
                    }
                    return successors;
                });
            });
            inBatches(queued(), [&](StoreTransaction& /*store*/, FilePlanner& planner, const DocumentId& id) {
                pass_.progress.done += round == 0 ? 1 : 0;
                return planner.placement(id);
            });
        }
    }

private:
    using Plan = std::function<std::optional<FileTask>(StoreTransaction&, FilePlanner&, const DocumentId&)>;

    std::vector<DocumentId> queued() {
        queueLibraryChanges(pass_);
        std::vector<DocumentId> ids;
        pass_.read([&](StoreTransaction& store) { ids = LinkedFiles(store, pass_.link).queued(); });
        std::erase_if(ids, [this](const DocumentId& id) { return tried_.contains(id); });
        return ids;
    }

    void inBatches(const std::vector<DocumentId>& ids, const Plan& plan) {
        constexpr qsizetype bytesAtATime = 4 << 20;
        for (auto next = ids.begin(); next != ids.end() && !pass_.progress.isCancelled;) {
            std::vector<FileTask> tasks;
            pass_.write([&](StoreTransaction& store) {
                FilePlanner planner(store, pass_, claims_);
                qsizetype bytes = 0;
                for (size_t count = 0;
                     next != ids.end() && count < FolderPass::documentsAtATime && bytes < bytesAtATime;
                     ++count, ++next) {
                    if (auto task = plan(store, planner, *next)) {
                        const auto* text = std::get_if<QByteArray>(&task->content);
                        bytes += text != nullptr ? text->size() : 0;
                        tasks.push_back(*std::move(task));
                        tried_.insert(*next);
                    }
                }
            });
            carryOut(tasks);
            claims_.reserved.clear();
        }
    }

    // Empty where none is needed.
    Result<QString> draftFor(const FileTask& task) {
        const QString& path = task.before ? task.before->path : task.after->path;
        if (const auto* text = std::get_if<QByteArray>(&task.content)) {
            return pass_.disk.draft(path, *text, task.modified);
        }
        const auto* blob = std::get_if<Blob>(&task.content);
        return blob != nullptr ? pass_.disk.draft(path, BlobFiles(pass_.store.path()), *blob, task.modified)
                               : QString();
    }

    // `now` follows the file, also if only the first of two steps succeeds. The text comes before the move,
    // since a file's name alone may not tell its title.
    Status perform(const FileTask& task, const QString& draft, std::optional<LinkedFile>& now) {
        if (!task.after) {
            Status removed = pass_.disk.remove(now->path, now->digest);
            now->state = removed ? LinkedFile::State::Gone : now->state;
            return removed;
        }
        if (!draft.isEmpty()) {
            const auto stamp = now ? pass_.disk.replace(now->path, now->digest, draft)
                                   : pass_.disk.create(task.after->path, draft);
            if (!stamp) {
                return stamp.error();
            }
            const LinkedFile place = now.value_or(*task.after);
            now = task.after;
            std::tie(now->path, now->wanted, now->stamp) = std::tie(place.path, place.wanted, *stamp);
        }
        const auto stamp = now->path == task.after->path
                               ? now->stamp
                               : pass_.disk.move(now->path, now->digest, task.after->path, task.modified);
        if (!stamp) {
            return stamp.error();
        }
        now = task.after;
        now->stamp = *stamp;
        return Done{};
    }

    void carryOut(const std::vector<FileTask>& tasks) {
        if (tasks.empty()) {
            return;
        }
        std::vector<Result<QString>> drafts;
        std::ranges::transform(tasks, std::back_inserter(drafts),
                               std::bind_front(&FolderWriter::draftFor, this));
        const Status flushed = pass_.disk.flushDrafts();
        std::vector<std::pair<std::optional<LinkedFile>, bool>> outcomes;
        for (size_t index = 0; index < tasks.size(); ++index) {
            const FileTask& task = tasks[index];
            std::optional<LinkedFile> now = task.before;
            const Status done = !drafts[index]                          ? drafts[index].error()
                                : !flushed && !drafts[index]->isEmpty() ? flushed
                                                                        : perform(task, *drafts[index], now);
            if (done) {
                ++pass_.report.written;
            } else {
                pass_.report.complain(now ? now->path : task.after->path, done.error());
            }
            outcomes.emplace_back(now, done && !task.isProvisional);
        }
        if (const Status finished = pass_.disk.finish(); !finished) {
            pass_.report.complain(pass_.link.path, finished.error());
        }
        pass_.write([&](StoreTransaction& store) { record(store, tasks, outcomes); });
    }

    void record(StoreTransaction& store, const std::vector<FileTask>& tasks,
                const std::vector<std::pair<std::optional<LinkedFile>, bool>>& outcomes) {
        LinkedFiles files(store, pass_.link);
        for (size_t index = 0; index < tasks.size(); ++index) {
            const auto& [now, isDone] = outcomes[index];
            const DocumentId id = now ? now->document : tasks[index].after->document;
            const bool isForgotten =
                !now || (now->state == LinkedFile::State::Gone && !NoteIndex(store.sql).find(id));
            isForgotten ? files.remove(id) : files.save(*now);
            if (isDone) {
                files.dequeue(id);
            }
        }
    }

    FolderPass& pass_;
    PathClaims claims_;
    // Each has one task in a pass, so that neither a failure nor a typist keeps it from ending.
    std::set<DocumentId> tried_;
};

} // namespace

void queueLibraryChanges(FolderPass& pass) {
    bool hasChanges = false;
    pass.read(
        [&](StoreTransaction& store) { hasChanges = LinkedFiles(store, pass.link).hasUnqueuedChanges(); });
    if (hasChanges) {
        pass.write([&](StoreTransaction& store) { LinkedFiles(store, pass.link).queueChanges(); });
    }
}

void writeFiles(FolderPass& pass) {
    FolderWriter(pass).run();
}

} // namespace satchel
