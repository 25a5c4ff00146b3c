#include "sync/remotes/files/upkeep.h"

namespace satchel {
namespace {

class Worker {
public:
    Worker(FileContext& context, Link link, ReplyHandler<Done> done)
        : context_(context), link_(std::move(link)), done_(std::move(done)) {}

    void operator()(const Compact& chore) const;
    void operator()(const ReadBack& chore) const;
    void operator()(const Remove& chore) const { runInOrder(thenRemove({}, chore.paths), done_); }
    void operator()(const Complain& chore) const;
    void operator()(const RenewMarker& chore) const;

private:
    std::vector<Step> thenRemove(std::vector<Step> steps, const QStringList& paths) const;
    // Leaves a file that was not as the index said for the feed to read again.
    Reply<Done> note(const FileContext::Reading& reading) const;
    void replace(const Compact& chore, Batch merged) const;

    FileContext& context_;
    Link link_;
    ReplyHandler<Done> done_;
};

std::vector<Step> Worker::thenRemove(std::vector<Step> steps, const QStringList& paths) const {
    for (const QString& path : paths) {
        steps.push_back(context_.folder.remove(path));
    }
    return steps;
}

Reply<Done> Worker::note(const FileContext::Reading& reading) const {
    RemoteFile file = reading.file;
    file.state = file.isLive() ? FileState::Read : FileState::Unread;
    return context_.write(link_, [&](StoreTransaction& store) { RemoteIndex(store).save(file); });
}

void Worker::operator()(const ReadBack& chore) const {
    context_.read(link_, chore.file, [*this](const Reply<FileContext::Reading>& reading) {
        done_(reading ? note(*reading) : reading.error());
    });
}

void Worker::operator()(const Compact& chore) const {
    const auto merged = std::make_shared<Batch>();
    std::vector<Step> steps;
    steps.reserve(chore.files.size());
    for (const RemoteFile& file : chore.files) {
        steps.emplace_back([*this, file, merged](const ReplyHandler<Done>& next) {
            context_.read(link_, file, [*this, merged, next](Reply<FileContext::Reading> reading) {
                if (!reading || !reading->file.isLive()) {
                    // The plan is out of date, so the chore ends here.
                    done_(reading ? note(*reading) : reading.error());
                    return;
                }
                for (auto& [document, entry] : reading->batch) {
                    (*merged)[document].graph.merge(entry.graph);
                    (*merged)[document].bodies.merge(entry.bodies);
                }
                next(Done{});
            });
        });
    }
    runInOrder(steps, [*this, chore, merged](const Reply<Done>& /*a failure has ended it*/) {
        replace(chore, std::move(*merged));
    });
}

void Worker::replace(const Compact& chore, Batch merged) const {
    for (const auto& [document, newest] : chore.newest) {
        std::erase_if(merged[document].bodies,
                      [kept = newest](const auto& body) { return body.first != kept; });
    }
    std::vector<Step> steps;
    for (Batch& part : split(merged, upkeep::mostPackBytes)) {
        steps.emplace_back([*this, part = std::move(part)](const ReplyHandler<Done>& written) {
            context_.writeBatch(link_, part, upkeep::leastPackBytes, FileContext::Check::ReadBack, written);
        });
    }
    QStringList paths;
    std::ranges::transform(chore.files, std::back_inserter(paths), &RemoteFile::path);
    runInOrder(thenRemove(std::move(steps), paths), done_);
}

void Worker::operator()(const Complain& chore) const {
    const QByteArray text = chore.path.toUtf8();
    LibraryFolder& folder = context_.folder;
    folder.publish(ownLibrary(link_), folder.nameFor(FileKind::Complaint, ownLibrary(link_), text),
                   text)(done_);
}

void Worker::operator()(const RenewMarker& chore) const {
    runInOrder(thenRemove(context_.folder.publishMarker(chore.library), chore.former),
               [*this](const Reply<Done>& renewed) {
                   const auto settle = [](StoreTransaction& store) {
                       RemoteIndex(store).remember([](FolderMemory& memory) { memory.owesMarker = false; });
                   };
                   done_(renewed ? context_.write(link_, settle) : renewed);
               });
}

} // namespace

void doChore(FileContext& context, const Link& link, const Chore& chore, const ReplyHandler<Done>& done) {
    std::visit(Worker(context, link, done), chore);
}

} // namespace satchel
