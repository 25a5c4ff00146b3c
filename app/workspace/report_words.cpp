#include "app/workspace/report_words.h"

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
         {report.imported == 0, Message::tr("Nothing was imported.")},
         {report.known > 0, Message::tr("Skipped %Ln note(s) that you have already.", nullptr, report.known)},
         {report.unreadable > 0,
          Message::tr("Skipped %Ln note(s) that could not be read.", nullptr, report.unreadable)},
         problemCount(report.problems)});
}

QString summaryOf(const UndoneImport& undone) {
    return sentences({{true, Message::tr("Removed %Ln imported note(s).", nullptr, undone.removed)},
                      {undone.kept > 0,
                       Message::tr("Kept %Ln note(s) that you have changed since.", nullptr, undone.kept)}});
}

QString summaryOf(const ExportReport& report) {
    return sentences({{report.wasCancelled, Message::tr("Cancelled.")},
                      {true, Message::tr("Exported %Ln note(s).", nullptr, report.exported)},
                      problemCount(report.problems)});
}

} // namespace satchel
