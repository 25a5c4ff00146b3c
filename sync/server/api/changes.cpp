#include "sync/server/api/changes.h"

#include "sync/server/storage/feed_news.h"

namespace satchel::server {
namespace {

Answer applyLocked(Transaction& sql, const Change& change) {
    if (change.owner && !lockUser(sql, *change.owner)) {
        return problem(Problem::SignedOut);
    }
    Answer answer = change.apply(sql);
    if (change.effect == Change::Effect::WakesWaiters) {
        announceNews(sql, *change.owner);
    }
    return answer;
}

} // namespace

std::vector<Answer> commitChanges(Database& database, std::span<const Change> changes) {
    std::vector<Answer> answers;
    bool hasBegun = false;
    const Status committed = database.write([&](Transaction& sql) {
        refuseIfMoved(sql);
        hasBegun = true;
        for (const Change& change : changes) {
            answers.push_back(applyLocked(sql, change));
        }
    });
    if (!committed && (!hasBegun || changes.size() == 1)) {
        answers.assign(changes.size(), storageProblem(committed.error()));
        return answers;
    }
    answers.resize(changes.size());
    std::optional<Status> erased;
    for (size_t index = 0; index < changes.size(); ++index) {
        if (!committed) {
            answers[index] = commitChanges(database, changes.subspan(index, 1)).front();
        } else if (changes[index].effect == Change::Effect::MustLeaveNoTrace) {
            if (!erased) {
                erased = database.emptyLog();
            }
            if (!*erased) {
                answers[index] = storageProblem(erased->error());
            }
        }
    }
    return answers;
}

} // namespace satchel::server
