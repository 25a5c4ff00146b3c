#include "app/formats/file_text.h"
#include "app/formats/front_matter.h"
#include "app/formats/markdown_links.h"
#include "app/import/import_paths.h"
#include "app/import/linked_notes.h"
#include "app/import/readers.h"
#include "app/markdown/outline.h"
#include "app/markdown/scanning.h"
#include "app/notes/references.h"
#include "app/notes/stated_fields.h"
#include "app/notes/tags.h"
#include "app/text/awkward_names.h"
#include "app/text/file_names.h"
#include "app/text/paths.h"

#include <QRegularExpression>

namespace satchel {
namespace {

using File = ImportSource::File;

// A file's text comes in as it is, and all files that are no notes are kept beside the notes. Only in a file
// from Satchel's own export are the fields and links turned back into what they were.
class MarkdownReader {
public:
    MarkdownReader(ImportSource& importSource, ImportWriter& importWriter)
        : importSource_(importSource), importWriter_(importWriter) {}

    void run() {
        survey();
        if (files_.empty()) {
            return;
        }
        notes_.importAll([this](size_t number) { return read(*files_[number]); });
        importWriter_.flush();
        if (!read_.empty()) {
            importWriter_.nameFormat(importSource_.vault() ? u"Obsidian"_s : u"Markdown"_s);
            keepTheRest();
        }
    }

private:
    void survey() {
        std::vector<ExpectedNote> expected;
        for (File& file : importSource_.files()) {
            ++namesakes_[{file.name(), file.size}];
            if (file.isTaken || !isNamedAsNote(file.path) || isAmongAttachments(file.path)) {
                continue;
            }
            importWriter_.advance(0);
            const auto decoded = decode(file);
            const QString text = decoded ? decoded->text : QString();
            numbers_[&file] = files_.size();
            files_.push_back(&file);
            notes_.add(titleOf(file, text));
            dateOrders_.merge(dateOrdersIn(text));
            expected.push_back({keyOf(file), importedDigestOf(bodyOfExported(text).value_or(text))});
        }
        importWriter_.expect(expected);
    }

    void keepTheRest() {
        for (const QString& folder : importSource_.emptyFolders()) {
            if (const QStringList names = withinVault(folder).split(u'/', Qt::SkipEmptyParts);
                !names.contains(trashFolder)) {
                importWriter_.addNotebook(names);
            }
        }
        QStringList paths;
        for (auto* list : {&importSource_.files(), &importSource_.settings()}) {
            for (File& file : *list) {
                const bool isKept = kept_.contains(&file) || (!file.isTaken && importSource_.isWhole());
                if (isKept && isContainedPath(withinVault(file.path))) {
                    if (!file.isTaken && isArchive(file.path) && !importSource_.vault()) {
                        importWriter_.complain(
                            file.path,
                            Message::tr("It is kept as a file. If it holds notes, import it by itself."));
                    }
                    importWriter_.keep(withinVault(file.path), importSource_, file);
                }
                if (isKept || read_.contains(&file)) {
                    paths += file.path;
                }
            }
        }
        for (const auto& [path, reason] : awkwardNamesIn(paths)) {
            importWriter_.complain(path, reason);
        }
    }

    QString withinVault(const QString& path) const {
        const QString vault = importSource_.vault().value_or(QString());
        // An archive of a vault has the vault's own folder at its top.
        const bool isInside = !vault.isEmpty() && !vault.contains(u'/') &&
                              importSource_.files().front().path.startsWith(vault + u'/') &&
                              importSource_.files().back().path.startsWith(vault + u'/');
        return isInside && (path + u'/').startsWith(vault + u'/') ? path.mid(vault.size() + 1) : path;
    }

    QString keyOf(const File& file) const { return "path:"_L1 + withinVault(file.path); }

    Result<DecodedText> decode(File& file) const {
        const auto bytes = file.size > mostNoteFileBytes ? noteTooLarge() : importSource_.read(file);
        if (!bytes) {
            return bytes.error();
        }
        if (auto decoded = decodeText(*bytes)) {
            return *std::move(decoded);
        }
        const auto text = importSource_.readText(file, mostNoteFileBytes);
        return text ? Result<DecodedText>({*text}) : text.error();
    }

    QString titleOf(const File& file, const QString& text) const {
        const auto headings =
            importWriter_.options().titlesFromHeadings ? headingsOf(text) : std::vector<Heading>();
        return statedTitleIn(text).value_or(headings.empty() ? file.stem() : headings.front().text);
    }

    Result<IncomingNote, ItemProblem> read(File& file) {
        importWriter_.take(file);
        const bool isNothing = file.size == 0 && !importSource_.isWhole();
        const auto decoded = isNothing ? Error{Cause::Invalid, Message::tr("It is empty.")} : decode(file);
        if (const Status fits = decoded ? checkLimits({.body = decoded->text}) : decoded.error(); !fits) {
            if (importSource_.isWhole()) {
                kept_.insert(&file);
            }
            return ItemProblem{file.path, fits.error().message};
        }
        read_.insert(&file);
        const QString& text = decoded->text;
        IncomingNote note = parseMarkdownFile(text, dateOrders_);
        note.item = file.path;
        note.key = keyOf(file);
        note.text.title = titleOf(file, text);
        note.fileTime = file.modified;
        QStringList folders = folderOf(withinVault(file.path)).split(u'/', Qt::SkipEmptyParts);
        note.isTrashed |= folders.removeAll(trashFolder) > 0;
        note.notebooks = note.notebooks.isEmpty() ? folders : note.notebooks;
        note.typedProperties.clear();
        describeAsReleased(note, file);

        if (const auto body = bodyOfExported(text)) {
            note.isFromSatchel = true;
            note.text.body =
                rewriteLinks(*body, [&](const WrittenLink& link) { return restore(link, file, note); });
        } else {
            note.text.body = text;
            note.file = {NoteFile::Maker::Import,
                         withinVault(file.path),
                         {},
                         decoded->form,
                         importSource_.vault().has_value()};
            bindLinks(note, file);
        }
        keepLinkedFiles(note, file);
        note.text.body = withAttachmentIds(note.text.body, file.path,
                                           std::bind_front(&MarkdownReader::attachmentAt, this));
        return note;
    }

    void describeAsReleased(IncomingNote& note, const File& file) const {
        if ((importSource_.vault() || !note.created || !note.modified) && !file.suffix().startsWith(u't')) {
            note.writtenTags = writtenTagsIn(note.text.body);
        }
        QStringList valued = note.foot;
        valued.removeIf([](const QString& line) { return line.indexOf(u':') == line.size() - 1; });
        note.originalBody = note.text.body + valued.join(u'\n');
    }

    File* locate(const QString& target, const File& from, bool isWiki) {
        const QString vault = importSource_.vault().value_or(QString());
        for (const QString& path : {target, linkedTitle(target)}) {
            for (const QString& name : {QString(path + ".md"_L1), path}) {
                File* file = importSource_.find(name.startsWith(u'/') ? joinedPath(vault, name.sliced(1))
                                                                      : joinedPath(from.folder(), name));
                for (QString above = from.folder();
                     file == nullptr && !above.isEmpty() && !name.startsWith(u'.');) {
                    above = folderOf(above);
                    file = importSource_.find(joinedPath(above, name));
                }
                if (file == nullptr && (isWiki || importSource_.vault())) {
                    file = importSource_.findByEnding(name, from.folder());
                }
                if (file != nullptr && !path.isEmpty()) {
                    return file;
                }
            }
        }
        return nullptr;
    }

    void bindLinks(IncomingNote& note, const File& file) {
        for (const WikiLink& link : wikiLinksIn(note.text.body)) {
            const bool isWiki = QStringView(note.text.body).sliced(link.span.begin).startsWith(u"[[");
            if (const File* target = locate(link.target, file, isWiki); numbers_.contains(target)) {
                note.links.push_back({link.target, numbers_.at(target)});
            }
        }
    }

    void keepLinkedFiles(IncomingNote& note, const File& file) {
        using markdown::Kind;
        for (const markdown::Element& link : referencesIn(note.text.body)) {
            if (link.kind == Kind::Tag || linkedTitle(link.value).isEmpty()) {
                continue;
            }
            File* target = locate(link.value, file, link.kind == Kind::WikiLink || link.kind == Kind::Embed);
            // A wiki link to a note that is yet to be written is no fault.
            if (target == nullptr && link.kind != Kind::WikiLink) {
                note.problems +=
                    Message::tr("It links to “%1”, which is not in the import.").arg(link.value.left(300));
            }
            // A link to a note beside the chosen ones works once that is imported.
            if (target == nullptr || numbers_.contains(target) ||
                (!importSource_.isWhole() && target->suffix() == "md"_L1)) {
                continue;
            }
            kept_.insert(target);
            if (const auto attached = attach(*target, target->name());
                attached && std::ranges::count(note.linkedFiles, attached->id) == 0) {
                note.linkedFiles.push_back(attached->id);
            }
        }
    }

    Result<Attachment> attach(File& file, const QString& name) {
        return importWriter_.attach(name.normalized(QString::NormalizationForm_C), importSource_, file);
    }

    // An export could not tell two files of one name and content apart by their attachment.
    std::optional<DocumentId> attachmentAt(const QString& path) {
        File* file = importSource_.find(path);
        if (file == nullptr || file->path != path || namesakes_[{file->name(), file->size}] > 1) {
            return std::nullopt;
        }
        const auto attached = attach(*file, file->name());
        return attached ? std::optional(attached->id) : std::nullopt;
    }

    // The link as it was before Satchel exported it.
    std::optional<QString> restore(const WrittenLink& link, const File& from, IncomingNote& note) {
        const auto address =
            link.form == WrittenLink::Form::Wiki ? std::nullopt : localTargetOf(link.address);
        // A heading may hold number signs of its own.
        const auto path = address ? localTargetOf(link.address.section(u'#', 0, 0)) : std::nullopt;
        File* target = path ? importSource_.find(joinedPath(from.folder(), *path)) : nullptr;
        if (numbers_.contains(target) && link.form == WrittenLink::Form::Inline) {
            // The export keeps in the title what a plain link cannot say.
            return link.title.endsWith("]]"_L1) && link.title.left(3).contains("[["_L1)
                       ? LinkedNotes::boundTo(numbers_.at(target), link.title, note)
                       : notes_.linkTo(numbers_.at(target), address->mid(path->size()), link, note);
        }
        if (target == nullptr || !isAmongAttachments(target->path)) {
            return std::nullopt;
        }
        // The export has had to change a name that not every system allows.
        const QString shown = markdown::unescaped(link.text);
        const auto attached =
            attach(*target, portableFileName(shown) == target->name() ? shown : target->name());
        if (!attached) {
            note.problems += u"%1: %2"_s.arg(target->path, attached.error().message);
            return std::nullopt;
        }
        return link.leadingTo(attached->address());
    }

    ImportSource& importSource_;
    ImportWriter& importWriter_;
    std::vector<File*> files_;
    std::unordered_map<const File*, size_t> numbers_;
    std::set<const File*> read_;
    // Those that are kept although they have been taken.
    std::set<const File*> kept_;
    // How many files have a name and a size.
    std::map<std::pair<QString, qint64>, int> namesakes_;
    std::set<DateOrder> dateOrders_;
    LinkedNotes notes_{importWriter_};
};

} // namespace

void readMarkdown(ImportSource& importSource, ImportWriter& importWriter) {
    MarkdownReader(importSource, importWriter).run();
}

} // namespace satchel
