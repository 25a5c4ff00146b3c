#include "sync/remotes/files/maintenance.h"

namespace satchel {
namespace {

class Worker {
public:
    Worker(FileContext& context, RemoteBinding binding, ReplyHandler<Done> done)
        : context_(context), binding_(std::move(binding)), done_(std::move(done)) {}

    void operator()(const Compact& task) const;
    void operator()(const ReadBack& task) const;
    void operator()(const Remove& task) const { runInOrder(thenRemove({}, task.paths), done_); }
    void operator()(const Complain& task) const;
    void operator()(const RenewMarker& task) const;

private:
    std::vector<Step> thenRemove(std::vector<Step> steps, const QStringList& paths) const;
    // Leaves a file that was not as the index said for the feed to read again.
    Reply<Done> note(const FileContext::Reading& reading) const;
    void replace(const Compact& task, Batch merged) const;

    FileContext& context_;
    RemoteBinding binding_;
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
    return context_.write(binding_, [&](StoreTransaction& store) { RemoteIndex(store).save(file); });
}

void Worker::operator()(const ReadBack& task) const {
    context_.read(binding_, task.file, [*this](const Reply<FileContext::Reading>& reading) {
        done_(reading ? note(*reading) : reading.error());
    });
}

void Worker::operator()(const Compact& task) const {
    const auto merged = std::make_shared<Batch>();
    std::vector<Step> steps;
    steps.reserve(task.files.size());
    for (const RemoteFile& file : task.files) {
        steps.emplace_back([*this, file, merged](const ReplyHandler<Done>& next) {
            context_.read(binding_, file, [*this, merged, next](Reply<FileContext::Reading> reading) {
                if (!reading || !reading->file.isLive()) {
                    // The plan is out of date, so the task ends here.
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
    runInOrder(steps, [*this, task, merged](const Reply<Done>& /*a failure has ended it*/) {
        replace(task, std::move(*merged));
    });
}

void Worker::replace(const Compact& task, Batch merged) const {
    for (const auto& [document, versions] : task.kept) {
        std::erase_if(merged[document].bodies, [&kept = versions](const auto& body) {
            return std::ranges::count(kept, body.first) == 0;
        });
    }
    for (const auto& [document, nodes] : task.keptNodes) {
        BatchEntry& entry = merged[document];
        std::erase_if(entry.graph, [&, &kept = nodes](const auto& node) {
            return !kept.contains(node.first) && !entry.bodies.contains(node.first);
        });
    }
    std::vector<Step> steps;
    for (Batch& part : split(merged, maintenance::mostPackBytes)) {
        steps.emplace_back([*this, part = std::move(part)](const ReplyHandler<Done>& written) {
            context_.writeBatch(binding_, part, maintenance::leastPackBytes, FileContext::Check::ReadBack,
                                written);
        });
    }
    QStringList paths;
    std::ranges::transform(task.files, std::back_inserter(paths), &RemoteFile::path);
    runInOrder(thenRemove(std::move(steps), paths), done_);
}

void Worker::operator()(const Complain& task) const {
    const QByteArray text = task.path.toUtf8();
    LibraryFolder& folder = context_.folder;
    folder.publish(ownLibrary(binding_), folder.nameFor(FileKind::Complaint, ownLibrary(binding_), text),
                   text)(done_);
}

void Worker::operator()(const RenewMarker& task) const {
    runInOrder(thenRemove(context_.folder.publishMarker(task.library), task.former),
               [*this](const Reply<Done>& renewed) {
                   const auto settle = [](StoreTransaction& store) {
                       RemoteIndex(store).remember([](FolderMemory& memory) { memory.owesMarker = false; });
                   };
                   done_(renewed ? context_.write(binding_, settle) : renewed);
               });
}

} // namespace

void runTask(FileContext& context, const RemoteBinding& binding, const MaintenanceTask& task,
             const ReplyHandler<Done>& done) {
    std::visit(Worker(context, binding, done), task);
}

} // namespace satchel
