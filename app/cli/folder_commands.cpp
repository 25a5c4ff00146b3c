#include "app/cli/commands.h"
#include "app/folder/folder_sync.h"
#include "app/workspace/report_words.h"

#include <QDir>
#include <QJsonArray>

#include <thread>

namespace satchel::cli {
namespace {

using Halt = FolderReport::Halt;

Result<FolderLink> linkedFolderOf(const Invocation& call) {
    const auto link = call.store.read([](StoreTransaction& store) { return libraryLink(store.sql); });
    return !link ? link.error() : *link ? Result<FolderLink>(**link) : noFolderLinked();
}

// A file that another program is at gets a few more tries.
Result<FolderReport> settledPass(const Invocation& call, const FolderLink& link, MissingFiles missing) {
    constexpr int tries = 4;
    constexpr Duration pause = 250ms;
    Progress progress;
    auto report = syncFolder(call.store, link, {.missing = missing}, progress);
    for (int count = 1; count < tries && report && !report->unsettled.isEmpty(); ++count) {
        std::this_thread::sleep_for(pause);
        auto next = syncFolder(call.store, link, {.missing = missing}, progress);
        if (next) {
            next->read += report->read;
            next->written += report->written;
            // Only the first pass that reads a file names its awkward name.
            std::ranges::copy_if(
                report->problems, std::back_inserter(next->problems), [&](const ItemProblem& problem) {
                    return !report->unsettled.contains(problem.item) && problem.item != link.path &&
                           std::ranges::count(next->problems, problem.item, &ItemProblem::item) == 0;
                });
        }
        report = next;
    }
    return report;
}

QJsonValue nameOf(Halt halt) {
    switch (halt) {
    case Halt::FolderMissing:
        return u"missing"_s;
    case Halt::FolderEmpty:
        return u"empty"_s;
    case Halt::ManyDeleted:
        return u"deleted"_s;
    case Halt::Refused:
        return u"refused"_s;
    case Halt::None:
        break;
    }
    return {};
}

QString adviceFor(const FolderReport& report) {
    if (report.halt == Halt::None) {
        return Message::tr("“satchel-cli conflicts” lists what waits for you.");
    }
    const QString choices =
        Message::tr("Nothing was changed. “satchel-cli folder sync --write-missing” writes the files again, "
                    "“--trash-missing” moves their notes to the trash, and “folder unlink” ends the link.");
    return report.halt == Halt::Refused ? summaryOf(report) : QString(summaryOf(report) + u' ' + choices);
}

ExitCode runPass(const Invocation& call, const Result<FolderLink>& link, MissingFiles missing) {
    const auto report = link ? settledPass(call, *link, missing) : link.error();
    if (!report || report->read > 0 || missing == MissingFiles::WriteAgain) {
        call.announceChange();
    }
    if (!report) {
        return failWithAdvice(report.error());
    }
    const ExitCode printed =
        call.reply(QJsonObject{{u"folder"_s, QDir::toNativeSeparators(report->folder)},
                               {u"read"_s, report->read},
                               {u"written"_s, report->written},
                               {u"conflicts"_s, report->conflicts},
                               {u"stopped"_s, nameOf(report->halt)},
                               {u"missing"_s, QJsonArray::fromStringList(report->missing)},
                               {u"problems"_s, listed(report->problems, call.wantsJson())}},
                   report->halt == Halt::None ? QString(summaryOf(*report) + u'\n') : QString());
    if (report->failure) {
        return failWithAdvice(*report->failure);
    }
    return report->needsUser() ? fail(adviceFor(*report), ExitCode::UserNeeded) : printed;
}

} // namespace

ExitCode linkLibraryFolder(const Invocation& call) {
    if (call.operands.front().isEmpty()) {
        return fail(Message::tr("folder link needs the name of a folder."), ExitCode::Usage);
    }
    return runPass(call, linkFolder(call.store, call.operands.front()), MissingFiles::WriteAgain);
}

ExitCode syncLibraryFolder(const Invocation& call) {
    const bool trashes = call.parser.isSet(u"trash-missing"_s);
    const bool writes = call.parser.isSet(u"write-missing"_s);
    if (trashes && writes) {
        return fail(Message::tr("Choose one of --trash-missing and --write-missing."), ExitCode::Usage);
    }
    return runPass(call, linkedFolderOf(call),
                   trashes  ? MissingFiles::TrashAll
                   : writes ? MissingFiles::WriteAgain
                            : MissingFiles::TrashFew);
}

ExitCode unlinkLibraryFolder(const Invocation& call) {
    const auto link = linkedFolderOf(call);
    const Status unlinked = link ? unlinkFolder(call.store, *link) : link.error();
    call.announceChange();
    return unlinked ? call.reply(QJsonObject(), {}) : failWithAdvice(unlinked.error());
}

} // namespace satchel::cli
