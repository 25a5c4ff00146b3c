#include "app/workspace/report_words.h"

#include <QDir>

namespace satchel {
namespace {

QString sentences(std::initializer_list<std::pair<bool, QString>> candidates) {
    QStringList said;
    for (const auto& [applies, sentence] : candidates) {
        if (applies) {
            said += sentence;
        }
    }
    return said.join(u' ');
}

std::pair<bool, QString> problemCount(const std::vector<ItemProblem>& problems) {
    return {!problems.empty(),
            Message::tr("There were %Ln problem(s).", nullptr, static_cast<int>(problems.size()))};
}

} // namespace

QString summaryOf(const ImportReport& report) {
    return sentences(
        {{report.wasCancelled, Message::tr("Cancelled.")},
         {report.imported > 0, Message::tr("Imported %Ln note(s).", nullptr, report.imported)},
         {report.updated > 0, Message::tr("Updated %Ln note(s).", nullptr, report.updated)},
         {report.files > 0, Message::tr("Kept %Ln other file(s).", nullptr, report.files)},
         {!report.changesAnything(), Message::tr("Nothing was imported.")},
         {report.known > 0, Message::tr("Skipped %Ln note(s) that you have already.", nullptr, report.known)},
         {report.unreadable > 0,
          Message::tr("Skipped %Ln note(s) that could not be read.", nullptr, report.unreadable)},
         problemCount(report.problems)});
}

QString forecastOf(const ImportReport& report) {
    return sentences(
        {{report.imported > 0, Message::tr("%Ln note(s) would be added.", nullptr, report.imported)},
         {report.updated > 0, Message::tr("%Ln note(s) would be updated.", nullptr, report.updated)},
         {report.known > 0, Message::tr("You have %Ln note(s) already.", nullptr, report.known)},
         {!report.foundNotes(), Message::tr("There is nothing to import.")},
         {report.unreadable > 0, Message::tr("%Ln note(s) cannot be read.", nullptr, report.unreadable)}});
}

QString summaryOf(const FolderReport& report) {
    using enum FolderReport::Halt;
    const QString folder = QDir::toNativeSeparators(report.folder);
    if (report.halt != None) {
        const int missing = static_cast<int>(report.missing.size());
        return report.halt == Refused         ? report.refusal
               : report.halt == FolderMissing ? Message::tr("The linked folder %1 is missing.").arg(folder)
               : report.halt == FolderEmpty
                   ? Message::tr("The linked folder %1 is empty.").arg(folder)
                   : Message::tr("%Ln file(s) of the linked folder %1 are gone.", nullptr, missing)
                         .arg(folder);
    }
    return sentences(
        {{report.read > 0, Message::tr("Read %Ln change(s) from the folder.", nullptr, report.read)},
         {report.written > 0, Message::tr("Wrote %Ln change(s) to the folder.", nullptr, report.written)},
         {report.read + report.written == 0, Message::tr("Nothing has changed.")},
         {report.conflicts > 0,
          Message::tr("%Ln note(s) changed in the same place on both sides.", nullptr, report.conflicts)},
         problemCount(report.problems)});
}

QString summaryOf(const UndoneImport& undone) {
    return sentences(
        {{undone.removed > 0 || undone.reverted == 0,
          Message::tr("Removed %Ln imported note(s).", nullptr, undone.removed)},
         {undone.reverted > 0, Message::tr("Took back the update of %Ln note(s).", nullptr, undone.reverted)},
         {undone.kept > 0,
          Message::tr("Kept %Ln note(s) that you have changed since.", nullptr, undone.kept)}});
}

QString summaryOf(const ExportReport& report) {
    return sentences({{report.wasCancelled, Message::tr("Cancelled.")},
                      {true, Message::tr("Exported %Ln note(s).", nullptr, report.exported)},
                      problemCount(report.problems)});
}

} // namespace satchel
