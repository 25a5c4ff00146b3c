#include "app/import/json_file.h"
#include "app/import/readers.h"

#include <QJsonArray>

namespace satchel {
namespace {

using File = ImportSource::File;

std::optional<Time> timeIn(const QJsonValue& microseconds) {
    const qint64 count = microseconds.toVariant().toLongLong();
    return count == 0 ? std::nullopt : std::optional(fromMilliseconds(count / 1000));
}

QStringList each(const QJsonValue& list, QLatin1StringView member) {
    QStringList values;
    for (const auto entries = list.toArray(); const QJsonValue entry : entries) {
        values += entry[member].toString();
    }
    return values;
}

File* beside(ImportSource& importSource, const File& file, const QString& name) {
    return importSource.find(file.path.chopped(file.name().size()) + name);
}

File* attachedFile(ImportSource& importSource, const File& note, const QString& name) {
    // Takeout sometimes spells the suffix otherwise in the note than on the file.
    const QString stem = name.section(u'.', 0, -2);
    for (const QString& spelling :
         {name, stem + ".jpg"_L1, stem + ".jpeg"_L1, stem + ".png"_L1, stem + ".3gp"_L1}) {
        if (File* found = beside(importSource, note, spelling)) {
            return found;
        }
    }
    return nullptr;
}

IncomingNote noteFrom(const QJsonObject& json, ImportSource& importSource, const File& file,
                      ImportWriter& importWriter) {
    IncomingNote note{.item = file.path,
                      .text = {json["title"_L1].toString()},
                      .notebooks = json["isArchived"_L1].toBool() ? QStringList{u"Archive"_s} : QStringList(),
                      .tags = each(json["labels"_L1], "name"_L1),
                      .created = timeIn(json["createdTimestampUsec"_L1]),
                      .modified = timeIn(json["userEditedTimestampUsec"_L1]),
                      .fileTime = file.modified,
                      .isPinned = json["isPinned"_L1].toBool(),
                      .isTrashed = json["isTrashed"_L1].toBool()};
    if (note.created) {
        note.key = "keep:"_L1 + QString::number(json["createdTimestampUsec"_L1].toVariant().toLongLong());
    }
    note.modified = note.modified ? note.modified : note.created;

    QStringList tasks;
    for (const auto items = json["listContent"_L1].toArray(); const QJsonValue item : items) {
        tasks += (item["isChecked"_L1].toBool() ? "- [x] "_L1 : "- [ ] "_L1) +
                 textIn(item["text"_L1]).replace(u'\n', "\n  "_L1);
    }
    QStringList links;
    for (const auto names = each(json["attachments"_L1], "filePath"_L1); const QString& name : names) {
        File* found = attachedFile(importSource, file, name);
        if (found == nullptr) {
            note.problems += Message::tr("It links to “%1”, which is not in the import.").arg(name);
        } else if (const auto attached = importWriter.attach(found->name(), importSource, *found)) {
            links += attached->link();
        } else {
            note.problems += u"%1: %2"_s.arg(name, attached.error().message);
        }
    }
    QStringList parts{textIn(json["textContent"_L1]), tasks.join(u'\n'), links.join(u'\n')};
    parts.removeAll(QString());
    note.text.body = parts.join("\n\n"_L1);

    for (const auto previews = json["annotations"_L1].toArray(); const QJsonValue preview : previews) {
        if (const QString address = preview["url"_L1].toString(); !note.text.body.contains(address)) {
            note.keep(u"link"_s, preview["title"_L1].toString().simplified() + u' ' + address);
        }
    }
    note.keep(u"shared with"_s, each(json["sharees"_L1], "email"_L1).join(", "_L1));
    note.keep(u"color"_s, json["color"_L1].toString().toLower().remove("default"_L1));
    return note;
}

} // namespace

void readKeep(ImportSource& importSource, ImportWriter& importWriter) {
    const auto passOver = [&](const File& nearby, const QString& name) {
        if (File* file = beside(importSource, nearby, name)) {
            importWriter.take(*file);
        }
    };
    for (File* file : importSource.untaken({u"json"_s})) {
        if (!mentions(importSource, *file, {u"userEditedTimestampUsec"_s, u"isTrashed"_s}) ||
            !mentions(importSource, *file, {u"isArchived"_s, u"textContent"_s, u"listContent"_s})) {
            continue;
        }
        importWriter.nameFormat(u"Google Keep"_s);
        importWriter.take(*file);
        const auto json = readJsonObject(importSource, *file);
        if (!json) {
            importWriter.skip(file->path, json.error().message);
            continue;
        }
        importWriter.add(noteFrom(*json, importSource, *file, importWriter));
        // The same note as a page, and Takeout's own lists.
        for (const QString& name :
             {file->stem() + ".html"_L1, u"Labels.txt"_s, u"../archive_browser.html"_s}) {
            passOver(*file, name);
        }
    }
}

} // namespace satchel
