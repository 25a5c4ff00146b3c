#include "app/formats/standard_notes_editors.h"

#include "app/formats/markdown_writer.h"
#include "app/formats/prose.h"
#include "app/notes/note.h"

#include <QJsonArray>
#include <QJsonObject>

namespace satchel {
namespace {

QString sectionHeading(const QJsonValue& name) {
    return name.toString().trimmed().isEmpty() ? QString()
                                               : "## "_L1 + textForCell(name.toString().simplified());
}

QString checklistToMarkdown(const QJsonArray& groups) {
    QStringList blocks;
    for (const QJsonValue group : groups) {
        MarkdownWriter writer;
        for (const auto tasks = group["tasks"_L1].toArray(); const QJsonValue task : tasks) {
            writer.addBox(task["completed"_L1].toBool());
            writer.addText(task["description"_L1].toString());
            writer.endBlock();
        }
        blocks << sectionHeading(group["name"_L1]) << writer.finish();
    }
    return joinedBlocks(blocks);
}

// Without the rows and columns that are empty. None if no note could hold it.
std::optional<QString> sheetToMarkdown(const QJsonArray& givenRows) {
    std::map<int, std::map<int, QString>> cells;
    // The place of each in the table.
    std::map<int, qsizetype> columns;
    for (int rowNumber = 0; const QJsonValue row : givenRows) {
        const int rowIndex = row["index"_L1].toInt(rowNumber++);
        const QJsonArray givenCells = row["cells"_L1].toArray();
        for (int cellNumber = 0; const QJsonValue cell : givenCells) {
            const int column = cell["index"_L1].toInt(cellNumber++);
            const QString formula = cell["formula"_L1].toString();
            const QString text = textForCell(cell["value"_L1].toVariant().toString()) +
                                 (formula.isEmpty() ? formula : u' ' + codeSpan(u'=' + formula));
            if (!text.isEmpty()) {
                cells[rowIndex][column] = text;
                columns.try_emplace(column);
            }
        }
    }
    constexpr qsizetype bytesOfEmptyCell = 3;
    if (std::ssize(cells) * std::ssize(columns) > maxNoteBytes / bytesOfEmptyCell) {
        return std::nullopt;
    }
    for (qsizetype next = 0; auto& [index, place] : columns) {
        place = next++;
    }
    std::vector<QStringList> rows;
    for (const auto& [index, row] : cells) {
        rows.emplace_back(std::ssize(columns));
        for (const auto& [column, text] : row) {
            rows.back()[columns.at(column)] = text;
        }
    }
    return markdownTable(rows);
}

std::optional<QString> spreadsheetToMarkdown(const QJsonArray& sheets) {
    QStringList blocks;
    for (const QJsonValue sheet : sheets) {
        const auto table = sheetToMarkdown(sheet["rows"_L1].toArray());
        if (!table) {
            return std::nullopt;
        }
        blocks << (sheets.size() > 1 && !table->isEmpty() ? sectionHeading(sheet["name"_L1]) : QString())
               << *table;
    }
    return joinedBlocks(blocks);
}

QString tokensToMarkdown(const QJsonArray& entries) {
    std::vector<QStringList> rows{{u"service"_s, u"account"_s, u"secret"_s, u"password"_s, u"notes"_s}};
    for (const QJsonValue entry : entries) {
        QStringList row;
        for (const QString& key : std::as_const(rows.front())) {
            row += textForCell(entry[key].toString());
        }
        rows.push_back(row);
    }
    return markdownTable(rows) + u'\n';
}

} // namespace

std::optional<QString> standardNotesEditorToMarkdown(const QJsonDocument& json) {
    if (json.isArray()) {
        return json[0]["secret"_L1].isString() ? std::optional(tokensToMarkdown(json.array())) : std::nullopt;
    }
    if (json["groups"_L1].isArray() && json["schemaVersion"_L1].isString()) {
        return checklistToMarkdown(json["groups"_L1].toArray());
    }
    return json["sheets"_L1].isArray() ? spreadsheetToMarkdown(json["sheets"_L1].toArray()) : std::nullopt;
}

} // namespace satchel
