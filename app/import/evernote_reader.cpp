#include "app/formats/dates.h"
#include "app/formats/html_to_markdown.h"
#include "app/formats/markdown_links.h"
#include "app/import/enex_splitter.h"
#include "app/import/inline_pictures.h"
#include "app/import/readers.h"
#include "app/markdown/escaping.h"

#include <set>

namespace satchel {
namespace {

// An export has no ids, so a link to a note is followed by its text, which Evernote makes the title.
struct NoteLink {
    QString item;
    QString title;
    QString address;
};

QString readableDate(const QString& compact) {
    const auto date = parseDate(compact);
    return date ? toIsoUtc(*date).remove(".000"_L1) : compact;
}

// Turns one <note> into an IncomingNote.
class NoteConverter {
public:
    NoteConverter(const MarkupNode& xml, IncomingNote& note, ImportWriter& importWriter,
                  std::vector<NoteLink>& links)
        : xml_(xml), note_(note), importWriter_(importWriter), links_(links),
          tasks_(xml.children("task"_L1)) {}

    void convert(std::vector<EnexSplitter::Data>& data) {
        for (const MarkupNode& tag : xml_.children("tag"_L1)) {
            note_.tags += tag.text();
        }
        note_.created = dateOf(xml_["created"_L1]);
        if (note_.created) {
            note_.key = "evernote:"_L1 + toIsoUtc(*note_.created).remove(".000"_L1).remove(u'-').remove(u':');
        }
        note_.modified = dateOf(xml_["updated"_L1]);
        note_.modified = note_.modified ? note_.modified : note_.created;
        keepAttributes();
        for (const MarkupNode& resource : xml_.children("resource"_L1)) {
            attach(resource, data);
        }
        std::ranges::stable_sort(tasks_, {},
                                 [](const MarkupNode& task) { return task["sortWeight"_L1].text(); });

        QString content = xml_["content"_L1].text().trimmed();
        content.remove(0, content.indexOf("<en-note"_L1));
        isDamaged_ = !content.isEmpty() && !Markup::isWellFormed(content);
        note_.text.body = htmlToMarkdown(content, std::bind_front(&NoteConverter::convertElement, this));

        // What the text had no place for.
        MarkdownWriter rest;
        writeTasks(rest, std::nullopt);
        for (const auto& [hash, attachment] : attachments_) {
            if (!shown_.contains(hash)) {
                rest.addMarkdown(attachment.link());
                rest.endLine();
            }
        }
        const QString more = rest.finish();
        note_.text.body += more.isEmpty() || note_.text.body.isEmpty() ? more : u'\n' + more;
    }

    bool isDamaged() const { return isDamaged_; }

private:
    std::optional<Time> dateOf(const MarkupNode& element) {
        const auto date = parseDate(element.text());
        if (!date && !element.text().trimmed().isEmpty()) {
            note_.problems += date.error().message;
        }
        return date ? std::optional(*date) : std::nullopt;
    }

    void keepAttributes() {
        static const QStringList bookkeeping =
            u"source source-application content-class reminder-order application-data last-edited-by"_s.split(
                u' ');
        for (const MarkupNode& attribute : xml_["note-attributes"_L1].children()) {
            if (const QString name = attribute.name(); !attribute.isText() && !bookkeeping.contains(name)) {
                const bool isDate = name.endsWith("time"_L1) || name.endsWith("date"_L1);
                note_.keep(name == "source-url"_L1 ? u"source"_s : name,
                           isDate ? readableDate(attribute.text()) : attribute.text());
            }
        }
    }

    void attach(const MarkupNode& resource, std::vector<EnexSplitter::Data>& data) {
        const QString name = nameForType(resource["resource-attributes"_L1]["file-name"_L1].text(),
                                         resource["mime"_L1].text());
        bool isThere = false;
        const size_t index = resource["data"_L1].text().toUInt(&isThere);
        if (!isThere || index >= data.size() || data[index].draft->blob().size == 0) {
            note_.problems += Message::tr("The export lacks the content of “%1”.").arg(name);
            return;
        }
        const auto attached =
            data[index].failure ? *data[index].failure : importWriter_.attach(name, *data[index].draft);
        if (attached) {
            attachments_.emplace_back(data[index].md5, *attached);
        } else {
            note_.problems += u"%1: %2"_s.arg(name, attached.error().message);
        }
    }

    // Those of one group, or else all that are left.
    void writeTasks(MarkdownWriter& writer, const std::optional<QString>& group) {
        std::erase_if(tasks_, [&](const MarkupNode& task) {
            if (group && task["taskGroupNoteLevelID"_L1].text().trimmed().toLower() != *group) {
                return false;
            }
            QStringList details;
            for (const auto& [name, value] :
                 {std::pair("due"_L1, task["dueDate"_L1].text()),
                  std::pair("reminder"_L1, task["reminder"_L1]["reminderDate"_L1].text()),
                  std::pair("repeats"_L1, task["recurrence"_L1].text())}) {
                if (!value.isEmpty()) {
                    details += name + ": "_L1 + readableDate(value);
                }
            }
            writer.endLine();
            writer.addBox(
                !QStringList{u"open"_s, QString()}.contains(task["taskStatus"_L1].text().trimmed()));
            writer.addText(task["title"_L1].text() +
                           (details.isEmpty() ? QString() : u" (%1)"_s.arg(details.join(", "_L1))));
            writer.endLine();
            return true;
        });
    }

    void writeMedia(const MarkupNode& media, MarkdownWriter& writer) {
        const QString hash = media.attribute("hash").toLower();
        const auto found = std::ranges::find(attachments_, hash, &std::pair<QString, Attachment>::first);
        if (found != attachments_.end()) {
            shown_.insert(hash);
            writer.addMarkdown(found->second.link());
        } else if (attachments_.size() == xml_.children("resource"_L1).size()) {
            // Otherwise the file that failed has been named already.
            note_.problems += Message::tr("The export lacks the content of “%1”.")
                                  .arg(nameForType(hash, media.attribute("type")));
        }
    }

    void writeEncrypted(const MarkupNode& block, MarkdownWriter& writer) {
        QStringList lines;
        for (const char* name : {"hint", "cipher", "length"}) {
            if (block.hasAttribute(name)) {
                lines += u"%1: %2"_s.arg(QLatin1StringView(name), block.attribute(name));
            }
        }
        // In English whatever the language, so that importing again gives the same note.
        writer.addBlock("**Encrypted in Evernote**\n"_L1 +
                        fenced((lines << block.text().trimmed()).join(u'\n'), u"en-crypt"_s));
        note_.problems += Message::tr("A part of it is encrypted, and was kept so. To read it here, decrypt "
                                      "it in Evernote and export again.");
    }

    bool writeNoteLink(const MarkupNode& anchor, MarkdownWriter& writer) {
        static const QRegularExpression onTheWeb(
            uR"(\Ahttps://(?:share\.evernote\.com/note/|[\w.]+\.(?:evernote|yinxiang)\.com/shard/\w+/nl/))"_s);
        const QString address = anchor.attribute("href").trimmed();
        const QString title = anchor.text().simplified();
        const bool isInApp = address.startsWith("evernote:"_L1);
        if (title.isEmpty() || title.contains("://"_L1) || (!isInApp && !address.contains(onTheWeb))) {
            return false;
        }
        writer.addText(anchor.text().front().isSpace() ? u" "_s : QString());
        writer.addMarkdown(wikiLink(title, {}, false) +
                           (isInApp ? QString() : u" ([Evernote](%1))"_s.arg(escapedAddress(address))));
        writer.addText(anchor.text().back().isSpace() ? u" "_s : QString());
        if (isInApp) {
            links_.push_back({note_.item, title, address});
        }
        return true;
    }

    bool convertElement(const MarkupNode& element, MarkdownWriter& writer) {
        if (element.name() == "en-crypt"_L1) {
            writeEncrypted(element, writer);
            return true;
        }
        if (element.style("en-task-group"_L1) == "true"_L1) {
            writeTasks(writer, element.style("en-id"_L1));
            return true;
        }
        // These two should be empty, and whatever a missing end tag has put in them follows.
        if (element.name() == "en-media"_L1) {
            writeMedia(element, writer);
        } else if (element.name() == "en-todo"_L1) {
            writer.addBox(element.attribute("checked") == "true"_L1);
        }
        return (element.name() == "a"_L1 && writeNoteLink(element, writer)) ||
               attachInlinePicture(element, writer, importWriter_, note_);
    }

    MarkupNode xml_;
    IncomingNote& note_;
    ImportWriter& importWriter_;
    std::vector<NoteLink>& links_;
    std::vector<MarkupNode> tasks_;
    // With the MD5 of each.
    std::vector<std::pair<QString, Attachment>> attachments_;
    std::set<QString> shown_;
    bool isDamaged_ = false;
};

void readFile(const ImportSource& importSource, ImportSource::File& file, ImportWriter& importWriter,
              std::vector<NoteLink>& links) {
    EnexSplitter splitter(importSource, file, importWriter);
    int number = 0;
    while (auto piece = splitter.next()) {
        const Markup xml = Markup::ofXml(piece->xml);
        // Evernote exports one notebook to a file, and names it nowhere else.
        IncomingNote note{.text = {xml.root()["title"_L1].text().trimmed()},
                          .notebooks = file.folder().split(u'/', Qt::SkipEmptyParts) << file.stem(),
                          .isFiledByFileName = true,
                          .fileTime = file.modified};
        ++number;
        importWriter.nameFormat(u"Evernote"_s);
        note.item = u"%1: %2"_s.arg(file.path, note.text.title.isEmpty() ? QString::number(number)
                                                                         : note.text.title.left(200));
        if (piece->isTooLarge) {
            importWriter.skip(note.item, noteTooLarge().message);
        } else if (splitter.hasMisread() && piece->xml.contains(QChar::ReplacementCharacter)) {
            importWriter.askForEncoding();
            importWriter.skip(note.item, notUnicode().message);
        } else if (piece->isCutShort) {
            // A part of it would stay beside the whole note when the file is imported again.
            importWriter.skip(note.item, Message::tr("The file is cut short."));
        } else {
            NoteConverter converter(xml.root(), note, importWriter, links);
            converter.convert(piece->data);
            if (xml.wasDamaged() || converter.isDamaged()) {
                note.problems +=
                    Message::tr("Its markup is damaged, and it was recovered as far as it could be.");
            }
            importWriter.add(std::move(note));
        }
    }
    if (const auto fault = splitter.fault(); fault || number == 0) {
        importWriter.complain(file.path, fault ? fault->message : Message::tr("It holds no notes."));
    }
}

} // namespace

void readEvernote(ImportSource& importSource, ImportWriter& importWriter) {
    std::vector<NoteLink> links;
    for (ImportSource::File* file : importSource.untaken({u"enex"_s, u"xml"_s})) {
        const auto start = importSource.read(*file, 1);
        if (file->suffix() == "enex"_L1 || (start && start->left(500).contains("<en-export"))) {
            readFile(importSource, *file, importWriter, links);
        }
    }
    importWriter.flush();
    for (const NoteLink& link : links) {
        if (!importWriter.areNamesTaken({link.title}).front()) {
            importWriter.complain(
                link.item,
                Message::tr("It links to a note as “%1”, and no note has that title yet. The link was %2")
                    .arg(link.title, link.address));
        }
    }
}

} // namespace satchel
