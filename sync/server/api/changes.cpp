#include "sync/server/api/changes.h"

#include "sync/server/storage/feed_news.h"

namespace satchel::server {
namespace {

using Answers = std::vector<std::optional<Answer>>;

Answer applyLocked(Transaction& sql, const Change& change) {
    sql.enterPartition(change.owner ? std::optional(static_cast<qint64>(*change.owner)) : std::nullopt);
    Answer answer = change.apply(sql);
    if (change.effect == Change::Effect::WakesWaiters) {
        announceNews(sql, *change.owner);
    }
    return answer;
}

Answers applyAll(Transaction& sql, std::span<const Change> changes) {
    if (const Change& only = changes.front(); changes.size() == 1) {
        return {only.owner && !lockUser(sql, *only.owner) ? problem(Problem::SignedOut)
                                                          : applyLocked(sql, only)};
    }
    std::set<UserId> owners;
    for (const Change& change : changes) {
        if (change.owner) {
            owners.insert(*change.owner);
        }
    }
    const std::set<UserId> locked = lockFreeUsers(sql, owners);
    Answers answers;
    for (const Change& change : changes) {
        answers.push_back(!change.owner || locked.contains(*change.owner)
                              ? std::optional(applyLocked(sql, change))
                              : std::nullopt);
    }
    return answers;
}

} // namespace

Answers commitChanges(Database& database, std::span<const Change> changes) {
    bool hasBegun = false;
    auto committed = database.write([&](Transaction& sql) {
        refuseIfMoved(sql);
        hasBegun = true;
        return changes.empty() ? Answers() : applyAll(sql, changes);
    });
    if (!committed) {
        const bool mayPassAlone = hasBegun && changes.size() > 1;
        return Answers(changes.size(),
                       mayPassAlone ? std::nullopt : std::optional(storageProblem(committed.error())));
    }
    std::optional<Status> erased;
    for (size_t index = 0; index < changes.size(); ++index) {
        if (auto& answer = (*committed)[index];
            answer && changes[index].effect == Change::Effect::MustLeaveNoTrace) {
            erased = erased ? erased : database.emptyLog();
            answer = *erased ? answer : storageProblem(erased->error());
        }
    }
    return *std::move(committed);
}

} // namespace satchel::server
