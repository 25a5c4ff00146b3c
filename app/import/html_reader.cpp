#include "app/formats/dates.h"
#include "app/formats/html_to_markdown.h"
#include "app/formats/prose.h"
#include "app/import/export_files.h"
#include "app/import/inline_pictures.h"
#include "app/import/json_file.h"
#include "app/import/linked_notes.h"
#include "app/import/readers.h"

#include <QUrl>

namespace satchel {
namespace {

using File = ImportSource::File;

// Where browsers save the frames, scripts and pictures of a page.
bool liesBesideAPage(const File& file) {
    static const QRegularExpression beside(uR"((?:_files|-Dateien|_fichiers|_archivos|\.resources)/)"_s);
    return file.path.contains(beside);
}

TextEncoding encodingDeclaredIn(const QString& start) {
    static const QRegularExpression declaration(
        uR"(<(?:meta|\?xml)\b[^<>]*?(?:charset|encoding)=["']?([\w-]+))"_s,
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype headCharacters = 4096;
    const QString name = declaration.match(start.left(headCharacters)).captured(1).toLower();
    // The HTML standard reads the first as the second.
    return TextEncoding::named(name == "iso-8859-1"_L1 ? u"windows-1252"_s : name).value_or(TextEncoding());
}

// Not from any depth, since a heading that is never closed holds all that follow it.
QString wordsOfHeading(const MarkupNode& node, int levels = 4) {
    QString words;
    for (const MarkupNode& child : node.children()) {
        words += child.isText() ? child.text() : levels > 1 ? wordsOfHeading(child, levels - 1) : QString();
    }
    return words;
}

void readMetadata(const MarkupNode& meta, IncomingNote& note) {
    static const QStringList created = u"created date dcterms.created article:published_time"_s.split(u' ');
    static const QStringList modified =
        u"updated changed modified dcterms.modified article:modified_time"_s.split(u' ');
    const QString name =
        (meta.attribute("name") + meta.attribute("itemprop") + meta.attribute("property")).toLower();
    const QString value = meta.attribute("content").simplified();
    if (name == "keywords"_L1 || name == "tag"_L1) {
        note.tags += value.split(u',');
    } else if (name == "author"_L1 || name == "description"_L1 || name == "source-url"_L1) {
        note.keep(name.section(u'-', 0, 0), value);
    } else if (!value.isEmpty() && (created.contains(name) || modified.contains(name))) {
        if (const auto date = parseDate(value)) {
            (created.contains(name) ? note.created : note.modified) = *date;
            note.writtenDates += value;
        } else {
            note.keep(name, value);
            note.problems += date.error().message;
        }
    }
}

class HtmlReader {
public:
    HtmlReader(ImportSource& importSource, ImportWriter& importWriter)
        : importSource_(importSource), importWriter_(importWriter) {}

    void run() {
        for (File* file : importSource_.untaken({u"html"_s, u"htm"_s, u"xhtml"_s})) {
            if (!liesBesideAPage(*file)) {
                survey(*file);
            }
        }
        if (pages_.empty()) {
            return;
        }
        importWriter_.nameFormat(u"HTML"_s);
        notes_.importAll([this](size_t number) { return read(pages_[number]); });
        static const QStringList furniture = u"css js map ico woff woff2 ttf otf eot"_s.split(u' ');
        for (File& file : importSource_.files()) {
            if (importSource_.isWhole() && (liesBesideAPage(file) || furniture.contains(file.suffix()))) {
                importWriter_.take(file);
            }
        }
    }

private:
    struct Page {
        File* file = nullptr;
        QString title;
        // The words of each, by its id.
        QHash<QString, QString> headings;
    };

    Result<Markup> load(File& file) const {
        const auto text =
            importSource_.readText(file, mostPageBytes, encodingDeclaredIn(startOf(importSource_, file)));
        return text ? Result<Markup>(Markup::ofHtml(*text)) : text.error();
    }

    void survey(File& file) {
        importWriter_.advance(0);
        const auto markup = load(file);
        const MarkupNode root = markup ? markup->root() : MarkupNode();
        Page page{&file};
        for (const QString& title :
             {root["head"_L1]["title"_L1].text(), root.firstNamed("h1"_L1).text(), file.stem()}) {
            page.title = page.title.isEmpty() ? title.simplified() : page.title;
        }
        for (const MarkupNode& element : root.descendants()) {
            const QLatin1StringView name = element.name();
            if (name.size() == 2 && name.front() == u'h' && name != "hr"_L1 && element.hasAttribute("id")) {
                page.headings[element.attribute("id")] =
                    wordsOfHeading(element).left(maxTitleLength).simplified();
            }
        }
        numbers_[&file] = pages_.size();
        notes_.add(page.title);
        pages_.push_back(std::move(page));
    }

    Result<IncomingNote, ItemProblem> read(const Page& page) {
        File& file = *page.file;
        importWriter_.take(file);
        const auto markup = load(file);
        if (!markup) {
            return ItemProblem{file.path, markup.error().message};
        }
        IncomingNote note{.item = file.path,
                          .key = "path:"_L1 + file.path,
                          .text = {page.title},
                          .notebooks = file.folder().split(u'/', Qt::SkipEmptyParts),
                          .fileTime = file.modified};
        for (const MarkupNode& element : markup->root().descendants()) {
            if (element.name() == "meta"_L1) {
                readMetadata(element, note);
            }
        }
        QString body = htmlToMarkdown(markup->root(), [&](const MarkupNode& element, MarkdownWriter& writer,
                                                          const ConvertNode& /*convert*/) {
            return attachInlinePicture(element, writer, importWriter_, note);
        });
        if (body.isEmpty()) {
            return ItemProblem{file.path, Message::tr("It is empty.")};
        }
        if (QString rest = body; takeHeading(rest) == page.title) {
            body = rest;
        }
        note.originalBody = body;
        note.text.body = rewriteLinks(withTagsEscaped(body),
                                      [&](const WrittenLink& link) { return translate(link, file, note); });
        return note;
    }

    std::optional<QString> translate(const WrittenLink& link, const File& from, IncomingNote& note) {
        if (leadsOutside(link.address)) {
            return link.address.startsWith("//"_L1)
                       ? std::optional(link.leadingTo("https:"_L1 + link.address))
                       : std::nullopt;
        }
        File* target = fileBehind(link.address, from, importSource_);
        if (target == nullptr) {
            target = fileBehind(link.address.section(u'#', 0, 0) + "/index.html"_L1, from, importSource_);
        }
        if (!numbers_.contains(target)) {
            return attachLinked(link, target, note, importSource_, importWriter_);
        }
        const size_t number = numbers_.at(target);
        const QString heading =
            pages_[number].headings.value(QUrl::fromPercentEncoding(link.address.section(u'#', 1).toUtf8()));
        return notes_.linkTo(number, heading.isEmpty() ? heading : u'#' + heading, link, note);
    }

    ImportSource& importSource_;
    ImportWriter& importWriter_;
    LinkedNotes notes_{importWriter_};
    std::vector<Page> pages_;
    std::unordered_map<const File*, size_t> numbers_;
};

} // namespace

void readHtml(ImportSource& importSource, ImportWriter& importWriter) {
    if (!importSource.isWhole() || !hasMarkdownNotes(importSource)) {
        HtmlReader(importSource, importWriter).run();
    }
}

} // namespace satchel
