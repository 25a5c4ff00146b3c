#include "app/formats/dates.h"
#include "app/import/json_file.h"
#include "app/import/linked_notes.h"
#include "app/import/readers.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>

namespace satchel {
namespace {

// Simplenote shows the first line as the title.
NoteText splitTitle(const QString& content) {
    static const QRegularExpression firstLine(
        uR"(\A\s*(?:#{1,6} +)?(.{1,200}?)[ \t]*(?:\n(?:[ \t]*\n)*|\z))"_s);
    static const QRegularExpression notATitle(uR"(\A\s*(?:[-*+>|] |\d+\. |```|.*\]\())"_s);
    const auto match = firstLine.match(content);
    return match.hasMatch() && !content.contains(notATitle)
               ? NoteText{match.captured(1), content.sliced(match.capturedEnd())}
               : NoteText{{}, content};
}

std::optional<Time> dateIn(const QJsonValue& value) {
    const auto date = parseDate(value.toVariant().toString());
    return date ? std::optional(*date) : std::nullopt;
}

void readNotes(const QJsonObject& json, const ImportSource::File& file, ImportWriter& importWriter) {
    QJsonArray all = json["activeNotes"_L1].toArray();
    const qsizetype active = all.size();
    std::ranges::copy(json["trashedNotes"_L1].toArray(), std::back_inserter(all));
    if (all.isEmpty()) {
        importWriter.complain(file.path, Message::tr("It holds no notes."));
    }

    LinkedNotes notes(importWriter);
    QHash<QString, size_t> numbers;
    for (size_t number = 0; const QJsonValue entry : std::as_const(all)) {
        numbers["simplenote://note/"_L1 + entry["id"_L1].toString()] = number++;
        notes.add(splitTitle(textIn(entry["content"_L1])).title);
    }
    notes.importAll([&](size_t number) {
        const QJsonValue entry = all.at(static_cast<qsizetype>(number));
        IncomingNote note{.text = splitTitle(textIn(entry["content"_L1])),
                          .tags = entry["tags"_L1].toVariant().toStringList(),
                          .created = dateIn(entry["creationDate"_L1]),
                          .modified = dateIn(entry["lastModified"_L1]),
                          .fileTime = file.modified,
                          .isPinned = entry["pinned"_L1].toBool() ||
                                      entry["systemTags"_L1].toArray().contains("pinned"_L1),
                          .isTrashed = std::cmp_greater_equal(number, active)};
        if (const QString id = entry["id"_L1].toString(); !id.isEmpty()) {
            note.key = "simplenote:"_L1 + id;
        }
        note.item = note.text.title.isEmpty() ? entry["id"_L1].toString() : note.text.title;
        note.keep(u"published"_s, entry["publicURL"_L1].toString());
        note.keep(u"shared with"_s, entry["collaboratorEmails"_L1].toVariant().toStringList().join(", "_L1));
        note.originalBody = note.text.body;
        note.text.body = rewriteLinks(note.text.body, [&](const WrittenLink& link) -> std::optional<QString> {
            if (numbers.contains(link.address)) {
                return notes.linkTo(numbers[link.address], {}, link, note);
            }
            if (link.address.startsWith("simplenote:"_L1)) {
                note.problems += Message::tr("It links to “%1”, which is not in the import.").arg(link.text);
            }
            return std::nullopt;
        });
        return note;
    });
}

// The export holds each note as a text file too.
void passOverCopies(const QJsonObject& json, ImportSource& importSource, ImportWriter& importWriter) {
    const auto firstLine = [](const QString& text) { return text.trimmed().section(u'\n', 0, 0).trimmed(); };
    QSet<QString> starts{QString(), u"Tags:"_s};
    for (const QJsonValue list : json) {
        for (const auto entries = list.toArray(); const QJsonValue entry : entries) {
            starts += firstLine(textIn(entry["content"_L1]));
        }
    }
    for (ImportSource::File* file : importSource.untaken({u"txt"_s})) {
        if (const auto text = importSource.readText(*file, maxNoteBytes);
            text && starts.contains(firstLine(*text))) {
            importWriter.take(*file);
        }
    }
}

} // namespace

void readSimplenote(ImportSource& importSource, ImportWriter& importWriter) {
    for (ImportSource::File* file : importSource.untaken({u"json"_s})) {
        if (!mentions(importSource, *file, {u"activeNotes"_s, u"trashedNotes"_s})) {
            continue;
        }
        importWriter.nameFormat(u"Simplenote"_s);
        importWriter.take(*file);
        const auto json = readJsonObject(importSource, *file);
        if (!json) {
            // The text files beside it then come in as they are.
            importWriter.complain(file->path, json.error().message);
            continue;
        }
        readNotes(*json, *file, importWriter);
        passOverCopies(*json, importSource, importWriter);
    }
}

} // namespace satchel
