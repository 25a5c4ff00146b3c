#include "app/cli/commands.h"
#include "app/export/export.h"
#include "app/import/import.h"
#include "app/import/imported_feet.h"
#include "app/library/notebooks.h"
#include "app/service/note_operations.h"
#include "app/text/paths.h"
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
    const ImportOptions options{call.parser.value(u"notebook"_s), call.parser.isSet(u"heading-titles"_s),
                                call.parser.value(u"encoding"_s), call.parser.isSet(u"preview"_s)};
    const auto bulkWork = call.store.beginBulkWork();
    const ImportReport report = importNotes(call.operands, libraryOf(call), progress, options);
    call.announceChange();

    const bool isDone = report.foundNotes() && !report.failure;
    QString text = forecastOf(report) + u'\n';
    QJsonArray samples;
    for (const auto& [title, notebook, isUpdate] :
         options.isPreview ? report.samples : std::vector<ImportSample>()) {
        samples.append(QJsonObject{{u"title"_s, title}, {u"notebook"_s, notebook}, {u"update"_s, isUpdate}});
        text += (isUpdate ? "~ "_L1 : "+ "_L1) + printable(joinedPath(notebook, title)) + u'\n';
    }
    const QString undo =
        Message::tr("“satchel-cli undo-import %1” takes it back.").arg(report.id.text()) + u'\n';
    const ExitCode printed =
        call.reply(QJsonObject{{u"id"_s, report.id.text()},
                               {u"imported"_s, report.imported},
                               {u"updated"_s, report.updated},
                               {u"conflicts"_s, report.conflicts},
                               {u"files"_s, report.files},
                               {u"skipped"_s, report.skipped()},
                               {u"formats"_s, QJsonArray::fromStringList(report.formats)},
                               {u"preview"_s, options.isPreview ? QJsonValue(samples) : QJsonValue()},
                               {u"problems"_s, listed(report.problems, isDone && call.wantsJson())}},
                   options.isPreview
                       ? text
                       : QString(summaryOf(report) + u'\n' + (report.changesAnything() ? undo : QString())));
    if (report.needsEncoding && options.encoding.isEmpty()) {
        printNotice(Message::tr("Name the encoding with --encoding, such as cp850, gbk or windows-1252."));
    }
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
    if (undone->removed + undone->reverted + undone->kept + undone->files == 0) {
        return fail(Message::tr("No note is left of an import with the id “%1”.").arg(call.operands.front()));
    }
    return call.reply(QJsonObject{{u"removed"_s, undone->removed},
                                  {u"reverted"_s, undone->reverted},
                                  {u"kept"_s, undone->kept}},
                      summaryOf(*undone) + u'\n');
}

ExitCode restoreProperties(const Invocation& call) {
    const auto moved = call.store.write([](StoreTransaction& store) {
        return op::placeNotes(op::notesWithFoot().read(store), op::moveFootToTop).write(store).moves.size();
    });
    call.announceChange();
    if (!moved) {
        return failWithAdvice(moved.error());
    }
    const int count = static_cast<int>(*moved);
    return call.reply(QJsonObject{{u"moved"_s, count}},
                      Message::tr("Moved the properties of %Ln note(s) to the top.", nullptr, count) + u'\n');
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
