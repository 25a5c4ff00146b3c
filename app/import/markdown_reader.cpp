#include "app/formats/front_matter.h"
#include "app/formats/markdown_links.h"
#include "app/import/linked_notes.h"
#include "app/import/readers.h"
#include "app/markdown/scanning.h"
#include "app/notes/tags.h"
#include "app/text/file_names.h"

#include <QRegularExpression>
#include <QUrl>

namespace satchel {
namespace {

using File = ImportSource::File;

// UTF-16 takes up to twice the bytes, and front matter some more.
constexpr qint64 mostFileBytes = 2 * maxNoteBytes + (1 << 20);

const QStringList& noteSuffixes() {
    static const QStringList suffixes = u"md markdown mdown mkd txt text"_s.split(u' ');
    return suffixes;
}

QString decoded(const QString& address) {
    return QUrl::fromPercentEncoding(address.toUtf8());
}

class MarkdownReader {
public:
    MarkdownReader(ImportSource& importSource, ImportWriter& importWriter)
        : importSource_(importSource), importWriter_(importWriter) {}

    void run() {
        for (File* file : importSource_.untaken(noteSuffixes())) {
            importWriter_.advance(0);
            const auto parsed = parse(*file, Keys::TitleOnly);
            numbers_[file] = files_.size();
            files_.push_back(file);
            notes_.add(parsed ? parsed->note.text.title : file->stem());
        }
        notes_.importAll([this](size_t number) { return read(*files_[number]); });
        for (const QString& folder : files_.empty() ? QStringList() : importSource_.emptyFolders()) {
            if (const QStringList names = withinVault(folder); !names.contains(".trash"_L1)) {
                importWriter_.addNotebook(names);
            }
        }
    }

private:
    QStringList withinVault(const QString& folder) const {
        const QString vault = importSource_.vault().value_or(QString());
        // An archive of a vault has the vault's own folder at its top.
        const bool isInside = !vault.isEmpty() && !vault.contains(u'/') &&
                              importSource_.files().front().path.startsWith(vault + u'/') &&
                              importSource_.files().back().path.startsWith(vault + u'/');
        return (isInside ? folder.mid(vault.size()) : folder).split(u'/', Qt::SkipEmptyParts);
    }

    Result<MarkdownFile> parse(File& file, Keys keys) const {
        const auto text = importSource_.readText(file, mostFileBytes);
        if (!text) {
            return text.error();
        }
        MarkdownFile parsed = parseMarkdownFile(*text, keys);
        if (!parsed.hasTitle) {
            parsed.note.text.title = file.stem();
        }
        return parsed;
    }

    Result<IncomingNote, ItemProblem> read(File& file) {
        importWriter_.take(file);
        const bool isNothing = file.size == 0 && !importSource_.isWhole();
        auto parsed = isNothing ? Error{Cause::Invalid, Message::tr("It is empty.")} : parse(file, Keys::All);
        if (!parsed) {
            return ItemProblem{file.path, parsed.error().message};
        }
        IncomingNote note = std::move(parsed->note);
        note.item = file.path;
        note.fileTime = file.modified;
        QStringList folders = withinVault(file.folder());
        note.isTrashed |= folders.removeAll(".trash"_L1) > 0;
        note.notebooks = parsed->hasNotebook ? note.notebooks : folders;

        // A program that writes both dates has listed all the tags as well.
        const bool isExported = note.created && note.modified && !importSource_.vault();
        if (importSource_.vault() && !(note.created && note.modified)) {
            // Obsidian has no tags with spaces, and so reads several.
            note.tags = note.tags.join(u' ').split(u' ');
        }
        if (!isExported && !file.suffix().startsWith(u't')) {
            note.tags += writtenTagsIn(note.text.body);
        }
        const auto follow = [&](const WrittenLink& link) { return translate(link, file, note); };
        // The fingerprints that libraries hold were made without the keys that have no value.
        QStringList valued = note.foot;
        valued.removeIf([](const QString& line) { return line.indexOf(u':') == line.size() - 1; });
        note.originalBody = note.text.body + valued.join(u'\n');
        note.text.body = rewriteLinks(note.text.body, follow);
        for (QString& line : note.foot) {
            // With its indentation, the line would be code.
            const qsizetype indent = markdown::skipAny(line, 0, u" \t");
            line = line.first(indent) + rewriteLinks(line.sliced(indent), follow);
        }
        return note;
    }

    File* locate(const QString& path, const File& from, const WrittenLink& link) {
        const QString vault = importSource_.vault().value_or(QString());
        const auto within = [](const QString& folder, const QString& rest) {
            return folder.isEmpty() ? rest : folder + u'/' + rest;
        };
        for (const QString& name : {path + ".md"_L1, path}) {
            File* file = name.startsWith(u'/') ? importSource_.find(within(vault, name.sliced(1)))
                                               : importSource_.find(within(from.folder(), name));
            if (file == nullptr && (link.form == WrittenLink::Form::Wiki || importSource_.vault())) {
                file = importSource_.findByEnding(name, from.folder());
            }
            if (file != nullptr) {
                return file;
            }
        }
        return nullptr;
    }

    std::optional<QString> translate(WrittenLink link, const File& from, IncomingNote& note) {
        static const QRegularExpression elsewhere(uR"(\A(?:#|//|www\.|(?!file:)[a-z][a-z0-9+.-]+:|\z))"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
        const bool isWiki = link.form == WrittenLink::Form::Wiki;
        if (!isWiki && link.address.contains(elsewhere)) {
            return std::nullopt;
        }
        const QString path = link.address.section(u'#', 0, 0).trimmed();
        const QString fragment = link.address.section(u'#', 1, -1, QString::SectionIncludeLeadingSep);
        const QString heading = isWiki ? fragment : decoded(fragment);
        File* target =
            path.isEmpty() ? nullptr : locate(isWiki ? path : decoded(path).replace(u'\\', u'/'), from, link);
        target = target != nullptr || isWiki ? target : locate(link.address, from, link);

        if (target == nullptr) {
            // A wiki link to a note that is yet to be written is no fault.
            if (!isWiki || link.isEmbed) {
                note.problems +=
                    Message::tr("It links to “%1”, which is not in the import.").arg(link.address.left(300));
            }
            return std::nullopt;
        }
        // Satchel's export keeps there what a plain link cannot say.
        if (numbers_.contains(target) && link.title.endsWith("]]"_L1) &&
            link.title.left(3).contains("[["_L1)) {
            return LinkedNotes::boundTo(numbers_.at(target), link.title, note);
        }
        if (numbers_.contains(target)) {
            return notes_.linkTo(numbers_.at(target), heading, link, note);
        }
        if (!importSource_.isWhole() && target->suffix() == "md"_L1) {
            // It is a note beside the chosen ones, and the link will work once that is imported.
            return linkToNote(link, target->stem() + heading, note.problems);
        }
        // An export has had to change a name that not every system allows.
        const QString name = portableFileName(markdown::unescaped(link.text)) == target->name()
                                 ? markdown::unescaped(link.text)
                                 : target->name();
        const auto attached =
            importWriter_.attach(name.normalized(QString::NormalizationForm_C), importSource_, *target);
        if (!attached) {
            note.problems += u"%1: %2"_s.arg(target->path, attached.error().message);
            return std::nullopt;
        }
        static const QRegularExpression size(uR"(\A(?:(\d+)(?:x\d+)?)?\z)"_s);
        if (const auto sized = size.match(link.text); isWiki && sized.hasMatch()) {
            const QString plain = attached->link();
            const bool keepsWidth = sized.capturedLength(1) > 0 && attached->isNamedAsPicture();

            return keepsWidth
                       ? QString(plain).insert(plain.lastIndexOf("]("_L1),
                                               (link.isInTable ? "\\|"_L1 : "|"_L1) + sized.captured(1))
                       : plain;
        }
        link.isEmbed &= !isWiki || attached->isNamedAsPicture();
        return link.leadingTo(attached->address());
    }

    ImportSource& importSource_;
    ImportWriter& importWriter_;
    std::vector<File*> files_;
    std::unordered_map<const File*, size_t> numbers_;
    LinkedNotes notes_{importWriter_};
};

} // namespace

void readMarkdown(ImportSource& importSource, ImportWriter& importWriter) {
    MarkdownReader(importSource, importWriter).run();
}

} // namespace satchel
