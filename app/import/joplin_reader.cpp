#include "app/formats/dates.h"
#include "app/formats/html_to_markdown.h"
#include "app/formats/markdown_links.h"
#include "app/import/inline_pictures.h"
#include "app/import/linked_notes.h"
#include "app/import/readers.h"

#include <QRegularExpression>
#include <QUrl>

#include <set>

namespace satchel {
namespace {

using File = ImportSource::File;

// Joplin's own numbers.
enum class Type { Note = 1, Notebook = 2, Resource = 4, Tag = 5, NoteTag = 6 };

// A title, an empty line, the body, an empty line, and then a property on each line.
struct Item {
    static std::optional<Item> parse(const QString& text) {
        static const QRegularExpression lastLine(uR"((?m)^type_: \d+\s*\z)"_s);
        if (!text.right(40).contains(lastLine)) {
            return std::nullopt;
        }
        const qsizetype gap = text.lastIndexOf("\n\n"_L1, text.lastIndexOf("type_: "_L1));
        const QString above = text.first(std::max<qsizetype>(gap, 0));
        Item item{above.section(u'\n', 0, 0), above.section(u'\n', 2)};
        for (const auto lines = text.sliced(gap + 1).split(u'\n'); const QString& line : lines) {
            item.properties[line.section(u':', 0, 0)] = line.section(u':', 1).trimmed();
        }
        return item;
    }

    QString operator[](const char* name) const { return properties.value(QLatin1StringView(name)); }
    bool isSet(const char* name) const { return (*this)[name].toDouble() != 0; }
    Type type() const { return static_cast<Type>((*this)["type_"].toInt()); }

    std::optional<Time> time(const char* preferred, const char* other) const {
        const auto date = parseDate((*this)[(*this)[preferred].isEmpty() ? other : preferred]);
        return date ? std::optional(*date) : std::nullopt;
    }

    QString title;
    QString body;
    QHash<QString, QString> properties;
};

class JoplinReader {
public:
    JoplinReader(ImportSource& importSource, ImportWriter& importWriter)
        : importSource_(importSource), importWriter_(importWriter) {}

    void run() {
        static const QRegularExpression id(uR"(\A[0-9a-f]{32}\z)"_s);
        for (File& file : importSource_.files()) {
            if (!file.stem().contains(id)) {
                continue;
            }
            if (file.folder().section(u'/', -1) == "resources"_L1) {
                resources_[file.stem()].file = &file;
            } else if (file.suffix() == "md"_L1) {
                survey(file);
            }
        }
        notes_.importAll([this](size_t number) { return read(*files_[number]); });
        for (const auto& [key, notebook] : notebooks_) {
            if (!notebook.isDeleted) {
                importWriter_.addNotebook(pathOf(key));
            }
        }
        for (const auto& [key, resource] : resources_) {
            if (resource.file != nullptr && !resource.file->isTaken && !resource.name.isEmpty()) {
                importWriter_.take(*resource.file);
                importWriter_.complain(resource.name,
                                       Message::tr("It is not a note, and no note links to it."));
            }
        }
    }

private:
    struct Folder {
        QString name;
        QString parent;
        bool isDeleted = false;
    };

    struct Resource {
        QString name;
        File* file = nullptr;
    };

    Result<Item> load(File& file) const {
        const auto text = importSource_.readText(file, 2 * maxNoteBytes);
        const auto item = text ? Item::parse(*text) : std::nullopt;
        if (!item) {
            return text ? Error{Cause::Invalid, Message::tr("The file is cut short.")} : text.error();
        }
        return *item;
    }

    void survey(File& file) {
        importWriter_.advance(0);
        const auto item = load(file);
        if (!item) {
            return;
        }
        importWriter_.nameFormat(u"Joplin"_s);
        const QString id = file.stem();
        if (item->type() == Type::Note) {
            numbers_[id] = files_.size();
            files_.push_back(&file);
            notes_.add(item->title);
            return;
        }
        importWriter_.take(file);
        if (item->type() == Type::Notebook) {
            notebooks_[id] = {item->title, (*item)["parent_id"], item->isSet("deleted_time")};
        } else if (item->type() == Type::Resource) {
            const QString name = (*item)["filename"].isEmpty() ? item->title : (*item)["filename"];
            const QString suffix = u'.' + (*item)["file_extension"];
            resources_[id].name = nameForType(
                name.contains(u'.') || name.isEmpty() || suffix.size() == 1 ? name : name + suffix,
                (*item)["mime"]);
        } else if (item->type() == Type::Tag) {
            tagNames_[id] = item->title;
        } else if (item->type() == Type::NoteTag) {
            tagsByNote_.insert((*item)["note_id"], (*item)["tag_id"]);
        }
    }

    QStringList pathOf(QString notebook) const {
        QStringList names;
        for (std::set<QString> seen; notebooks_.contains(notebook) && seen.insert(notebook).second;
             notebook = notebooks_.at(notebook).parent) {
            names.prepend(notebooks_.at(notebook).name);
        }
        return names;
    }

    Result<IncomingNote, ItemProblem> read(File& file) {
        importWriter_.take(file);
        const auto item = load(file);
        if (!item || item->isSet("encryption_applied")) {
            return ItemProblem{
                file.path,
                item ? Message::tr("It is still encrypted. Let Joplin decrypt it, and export again.")
                     : item.error().message};
        }
        IncomingNote note{.key = "joplin:"_L1 + file.stem(),
                          .text = {item->title, item->body},
                          .notebooks = pathOf((*item)["parent_id"]),
                          .created = item->time("user_created_time", "created_time"),
                          .modified = item->time("user_updated_time", "updated_time"),
                          .fileTime = file.modified,
                          .isTrashed = item->isSet("deleted_time")};
        note.item =
            (note.notebooks + QStringList{item->title.isEmpty() ? file.path : item->title}).join(u'/');
        for (const auto tags = tagsByNote_.values(file.stem()); const QString& tag : tags) {
            note.tags += tagNames_.value(tag);
        }
        note.tags.sort();
        keepProperties(*item, note);

        note.originalBody = item->body + note.foot.join(u'\n');
        constexpr int htmlLanguage = 2;
        if ((*item)["markup_language"].toInt() == htmlLanguage) {
            note.text.body =
                htmlToMarkdown(item->body, [&](const MarkupNode& element, MarkdownWriter& writer) {
                    return attachInlinePicture(element, writer, importWriter_, note);
                });
        }
        note.text.body =
            rewriteLinks(note.text.body, [&](const WrittenLink& link) { return translate(link, note); });
        return note;
    }

    // Under the names that Joplin's own Markdown export gives them.
    static void keepProperties(const Item& item, IncomingNote& note) {
        note.keep(u"source"_s, item["source_url"]);
        note.keep(u"author"_s, item["author"]);
        for (const char* name : {"latitude", "longitude", "altitude"}) {
            note.keep(QLatin1StringView(name), item.isSet(name) ? item[name] : QString());
        }
        if (item.isSet("is_todo")) {
            note.keep(u"completed?"_s, item.isSet("todo_completed") ? u"yes"_s : u"no"_s);
        }
        if (const auto due = item.isSet("todo_due") ? item.time("todo_due", "todo_due") : std::nullopt) {
            note.keep(u"due"_s, toIsoUtc(*due).remove(".000"_L1).replace(u'T', u' '));
        }
    }

    std::optional<QString> translate(const WrittenLink& link, IncomingNote& note) {
        static const QRegularExpression internal(
            uR"(\A(?::/|joplin://(?:x-callback-url/openNote\?id=)?)([0-9a-f]{32})(#.*)?\z)"_s);
        const auto match = internal.match(link.address);
        if (!match.hasMatch()) {
            return std::nullopt;
        }
        const QString id = match.captured(1);
        if (numbers_.contains(id)) {
            return notes_.linkTo(numbers_[id], QUrl::fromPercentEncoding(match.captured(2).toUtf8()), link,
                                 note);
        }
        const auto resource = resources_.find(id);
        if (resource == resources_.end() || resource->second.file == nullptr) {
            note.problems += Message::tr("It links to “%1”, which is not in the import.")
                                 .arg(link.text.isEmpty() ? link.address : link.text.left(300));
            return std::nullopt;
        }
        const auto& [name, file] = resource->second;
        const auto attached =
            importWriter_.attach(name.isEmpty() ? file->name() : name, importSource_, *file);
        if (!attached) {
            note.problems += u"%1: %2"_s.arg(name, attached.error().message);
        }
        return attached ? std::optional(link.leadingTo(attached->address())) : std::nullopt;
    }

    ImportSource& importSource_;
    ImportWriter& importWriter_;
    LinkedNotes notes_{importWriter_};
    std::vector<File*> files_;
    // These are by Joplin's ids.
    QHash<QString, size_t> numbers_;
    std::map<QString, Folder> notebooks_;
    std::map<QString, Resource> resources_;
    QHash<QString, QString> tagNames_;
    QMultiHash<QString, QString> tagsByNote_;
};

} // namespace

void readJoplin(ImportSource& importSource, ImportWriter& importWriter) {
    JoplinReader(importSource, importWriter).run();
}

} // namespace satchel
