#include "app/cli/commands.h"
#include "app/export/export.h"
#include "app/import/import.h"
#include "app/library/notebooks.h"
#include "app/workspace/report_words.h"

#include <QFileInfo>
#include <QJsonArray>

namespace satchel::cli {
namespace {

SharedLibrary libraryOf(const Invocation& call) {
    return {call.profile.database(),
            [&call](const std::function<void(StoreTransaction&)>& work) { return call.store.write(work); },
            1000};
}

// On standard error too, unless the JSON alone will be read.
QJsonArray listed(const std::vector<ItemProblem>& problems, bool isQuiet) {
    QJsonArray json;
    for (const auto& [item, reason] : problems) {
        json.append(QJsonObject{{u"item"_s, item}, {u"reason"_s, reason}});
        if (!isQuiet) {
            printNotice(printable(u"%1: %2"_s.arg(item, reason)));
        }
    }
    return json;
}

Result<std::optional<DocumentId>> chosenNotebook(const Invocation& call) {
    return call.store.read([&](StoreTransaction& store) -> std::optional<DocumentId> {
        if (!call.parser.isSet(u"notebook"_s)) {
            return std::nullopt;
        }
        return Notebooks(store).find(call.parser.value(u"notebook"_s));
    });
}

ExitCode reply(const Invocation& call, const Result<ExportReport>& report) {
    if (!report) {
        return failWithAdvice(report.error());
    }
    return call.reply(QJsonObject{{u"exported"_s, report->exported},
                                  {u"problems"_s, listed(report->problems, call.wantsJson())}},
                      summaryOf(*report) + u'\n');
}

} // namespace

ExitCode importPath(const Invocation& call) {
    Progress progress;
    const ImportReport report = importNotes(call.operands, libraryOf(call), progress);
    call.announceChange();

    const bool isDone = report.foundNotes() && !report.failure;
    const QString undo =
        Message::tr("“satchel-cli undo-import %1” takes it back.").arg(report.id.text()) + u'\n';
    const ExitCode printed =
        call.reply(QJsonObject{{u"id"_s, report.id.text()},
                               {u"imported"_s, report.imported},
                               {u"skipped"_s, report.skipped()},
                               {u"problems"_s, listed(report.problems, isDone && call.wantsJson())}},
                   summaryOf(report) + u'\n' + (report.imported > 0 ? undo : QString()));
    if (report.failure) {
        return failWithAdvice(*report.failure);
    }
    return isDone ? printed : ExitCode::Failed;
}

ExitCode takeImportBack(const Invocation& call) {
    Progress progress;
    const auto id = ImportId::parse(call.operands.front().trimmed());
    const auto undone = id ? undoImport(*id, libraryOf(call), progress) : UndoneImport();
    call.announceChange();
    if (!undone) {
        return failWithAdvice(undone.error());
    }
    if (undone->removed + undone->kept == 0) {
        return fail(Message::tr("No note is left of an import with the id “%1”.").arg(call.operands.front()));
    }
    return call.reply(QJsonObject{{u"removed"_s, undone->removed}, {u"kept"_s, undone->kept}},
                      summaryOf(*undone) + u'\n');
}

ExitCode exportFolder(const Invocation& call) {
    if (call.operands.front().isEmpty()) {
        return fail(Message::tr("export needs the name of a folder."), ExitCode::Usage);
    }
    Progress progress;
    const auto notebook = chosenNotebook(call);
    return reply(call, notebook ? exportNotes(call.store, *notebook, call.operands.front(), progress)
                                : notebook.error());
}

ExitCode exportOneNote(const Invocation& call) {
    const QFileInfo file(call.operands[1]);
    if (file.exists() || file.isSymLink()) {
        return fail(Message::tr("%1 exists already, and was left as it is.").arg(file.filePath()));
    }
    const auto format =
        file.suffix().startsWith("htm"_L1, Qt::CaseInsensitive) ? NoteFormat::Html : NoteFormat::Markdown;
    const auto id = call.store.read([&](StoreTransaction& /*store*/) { return call.noteId(); });
    return reply(call, id ? exportNote(call.store, *id, file.filePath(), format) : id.error());
}

} // namespace satchel::cli
