#include "app/formats/front_matter.h"
#include "app/formats/logseq_page.h"
#include "app/formats/prose.h"
#include "app/import/export_files.h"
#include "app/import/json_file.h"
#include "app/import/linked_notes.h"
#include "app/import/readers.h"
#include "app/notes/tags.h"
#include "app/notes/wiki_links.h"
#include "app/text/replace_each.h"

#include <QDate>
#include <QLocale>
#include <QSet>
#include <QTimeZone>
#include <QUrl>

#include <ranges>
#include <set>

namespace satchel {
namespace {

using File = ImportSource::File;

// What a graph's config.edn says.
struct LogseqSettings {
    static LogseqSettings parse(QString edn) {
        static const QRegularExpression comment(uR"((?m)^[ \t]*+;.*)"_s);
        static const QRegularExpression setting(uR"re(:([\w/-]++)\s++(?:"([^"]++)"|\[([^\[\]]*+)\]))re"_s);
        static const QRegularExpression quoted(uR"re("([^"]*+)")re"_s);
        LogseqSettings settings;
        const QHash<QString, QString*> texts{{u"journal/page-title-format"_s, &settings.journalTitle},
                                             {u"journal/file-name-format"_s, &settings.journalFile},
                                             {u"journals-directory"_s, &settings.journals},
                                             {u"pages-directory"_s, &settings.pages}};
        for (const auto& match : setting.globalMatch(edn.remove(comment))) {
            if (QString* text = texts.value(match.captured(1)); text != nullptr && match.hasCaptured(2)) {
                *text = match.captured(2);
            } else if (match.captured(1) == "favorites"_L1) {
                for (const auto& name : quoted.globalMatch(match.captured(3))) {
                    settings.favourites += linkKey(name.captured(1));
                }
            }
        }
        return settings;
    }

    // Links to a day spell it so.
    QString titleOf(QDate day) const {
        static const QRegularExpression field(u"do|E+|y+|M+|d+"_s);
        return replaceEach(journalTitle, field, [day](const QRegularExpressionMatch& match) {
            if (match.captured() == "do"_L1) {
                static const QStringList endings{u"th"_s, u"st"_s, u"nd"_s, u"rd"_s};
                return QString::number(day.day()) +
                       endings.value(day.day() / 10 == 1 ? 0 : day.day() % 10, endings.front());
            }
            const QString weekday = match.capturedLength() > 3 ? u"dddd"_s : u"ddd"_s;
            return QLocale::c().toString(day, match.captured().startsWith(u'E') ? weekday : match.captured());
        });
    }

    QString journalTitle = u"MMM do, yyyy"_s;
    QString journalFile = u"yyyy_MM_dd"_s;
    QString journals = u"journals"_s;
    QString pages = u"pages"_s;
    QSet<QString> favourites;
};

class LogseqReader {
public:
    // `root` is empty, or ends in a slash. The graph goes into `notebooks`.
    LogseqReader(QString root, QStringList notebooks, ImportSource& importSource, ImportWriter& importWriter)
        : root_(std::move(root)), notebooks_(std::move(notebooks)), importSource_(importSource),
          importWriter_(importWriter) {}

    void run() {
        static const QRegularExpression ownFile(uR"(\A(?:logseq|version-files)/)"_s);
        importWriter_.nameFormat(u"Logseq"_s);
        if (File* config = importSource_.find(root_ + "logseq/config.edn"_L1)) {
            const auto text = importSource_.readText(*config, maxNoteBytes);
            text ? void(settings_ = LogseqSettings::parse(*text))
                 : importWriter_.complain(config->path, text.error().message);
        }
        std::vector<File*> others;
        auto& files = importSource_.files();
        for (auto file = std::ranges::lower_bound(files, root_, {}, &File::path);
             file != files.end() && file->path.startsWith(root_); ++file) {
            const QString path = file->path.sliced(root_.size());
            const bool isText =
                file->suffix() == "md"_L1 || file->suffix() == "markdown"_L1 || file->suffix() == "org"_L1;
            if (file->isTaken || path.contains(ownFile)) {
                importWriter_.take(*file);
            } else if (isText && !path.startsWith("assets/"_L1)) {
                survey(*file);
            } else {
                others.push_back(&*file);
            }
        }
        if (pages_.empty()) {
            importWriter_.complain(root_.isEmpty() ? importSource_.name() : root_.chopped(1),
                                   Message::tr("It holds no notes."));
        }
        notes_.importAll([this](size_t number) { return read(pages_[number]); });
        for (File* file : others) {
            reportUnused(*file, importWriter_);
        }
    }

private:
    struct Page {
        File* file = nullptr;
        QString title;
        // Invalid unless it is a journal.
        QDate day;
    };

    struct NamedBlock {
        size_t page = 0;
        // Empty, or from the number sign on.
        QString place;
        QString words;
    };

    // Ids start with the time, so their ends differ more.
    static QString shortId(const QString& id) { return id.right(12); }

    static const QRegularExpression& blockReference() {
        static const QRegularExpression reference(
            uR"((?|\{\{embed +\(\(([0-9a-f-]{36})\)\) *\}\}|\[(?:[^\[\]\n]*+)\]\(\(\(([0-9a-f-]{36})\)\)\)|\(\(([0-9a-f-]{36})\)\)))"_s);
        return reference;
    }

    void survey(File& file) {
        importWriter_.take(file);
        const auto text = file.suffix() == "org"_L1 ? Error{Cause::Invalid, otherAppsFormat(u"Org"_s)}
                                                    : importSource_.readText(file, mostPageBytes);
        if (!text) {
            importWriter_.skip(file.path, text.error().message);
            return;
        }
        const IncomingNote parsed = parseMarkdownFile(*text);
        const LogseqPage outline(parsed.text.body);
        // Logseq leaves such a file for a day or a page that was only opened.
        if (outline.blocks().empty() && outline.properties().empty() && !text->startsWith("---"_L1)) {
            return;
        }
        Page page{&file, QUrl::fromPercentEncoding(file.stem().replace("___"_L1, "/"_L1).toUtf8())};
        if (file.path.startsWith(root_ + settings_.journals + u'/')) {
            page.day = QDate::fromString(file.stem(), settings_.journalFile);
            page.day = page.day.isValid() ? page.day
                                          : QDate::fromString(file.stem().replace(u'_', u'-'), Qt::ISODate);
        }
        page.title = page.day.isValid()             ? settings_.titleOf(page.day)
                     : !parsed.text.title.isEmpty() ? parsed.text.title
                                                    : page.title;
        for (const auto& [name, value] : outline.properties()) {
            page.title =
                name.toLower() == "title"_L1 && !value.isEmpty() && !page.day.isValid() ? value : page.title;
        }
        for (const LogseqPage::Block& block : outline.blocks()) {
            if (const QString id = block.property("id"_L1); !id.isEmpty()) {
                const QString words = plainWords(block.words().remove(blockReference()));
                blocks_[id] = {pages_.size(),
                               block.isHeading()    ? u'#' + words
                               : block.canBeNamed() ? "#^"_L1 + shortId(id)
                                                    : QString(),
                               words};
            }
        }
        for (const auto& match : blockReference().globalMatch(*text)) {
            referenced_ += match.captured(1);
        }
        numbers_[&file] = pages_.size();
        notes_.add(page.title);
        pages_.push_back(page);
    }

    QStringList notebooksOf(const Page& page) const {
        if (page.day.isValid()) {
            return notebooks_ + QStringList{u"Journals"_s};
        }
        QString folder = page.file->path.sliced(root_.size());
        folder = folder.startsWith(settings_.pages + u'/') ? folder.sliced(settings_.pages.size()) : folder;
        const QString space = page.title.contains("://"_L1) ? QString() : page.title.section(u'/', 0, -2);
        return notebooks_ + (folder.section(u'/', 0, -2) + u'/' + space).split(u'/', Qt::SkipEmptyParts);
    }

    static void applyProperties(const LogseqPage& outline, IncomingNote& note) {
        for (const auto& [name, value] : outline.properties()) {
            const QString key = name.toLower();
            if (key == "tags"_L1) {
                note.tags += namesInLogseqValue(value);
            } else if (key == "alias"_L1 || key == "aliases"_L1) {
                note.aliases += namesInLogseqValue(value);
            } else if ((key == "created-at"_L1 || key == "updated-at"_L1) && value.toLongLong() > 0) {
                (key == "created-at"_L1 ? note.created : note.modified) =
                    fromMilliseconds(value.toLongLong());
            } else if (key != "title"_L1 && (!isLogseqBookkeeping(key) || key.endsWith("-at"_L1))) {
                note.keep(name, value);
            }
        }
    }

    Result<IncomingNote, ItemProblem> read(const Page& page) {
        importWriter_.advance(0);
        File& file = *page.file;
        const auto text = importSource_.readText(file, mostPageBytes);
        if (!text) {
            return ItemProblem{file.path, text.error().message};
        }
        IncomingNote note = parseMarkdownFile(*text);
        const LogseqPage outline(note.text.body);
        note.item = file.path;
        note.key = "path:"_L1 + file.path;
        note.text.title = page.title;
        note.notebooks = notebooksOf(page);
        note.fileTime = file.modified;
        note.isPinned |= settings_.favourites.contains(linkKey(page.title));
        if (page.day.isValid()) {
            // At noon it is that day nearly everywhere.
            note.created =
                fromMilliseconds(QDateTime(page.day, QTime(12, 0), QTimeZone::utc()).toMSecsSinceEpoch());
        }
        applyProperties(outline, note);
        QString body = outline.markdown(
            [this](const QString& id) { return referenced_.contains(id) ? shortId(id) : QString(); });
        note.originalBody = body;
        body = withInlineMarksRead(body, note);
        note.tags += writtenTagsIn(body);
        body = rewriteLinks(body, [&](const WrittenLink& link) { return translate(link, file, note); });
        note.text.body = replaceInProse(body, blockReference(), [&](const QRegularExpressionMatch& match) {
            return linkToBlock(match, note);
        });
        return note;
    }

    static QString withInlineMarksRead(QString text, IncomingNote& note) {
        using Match = QRegularExpressionMatch;
        static const QRegularExpression embed(uR"(\{\{embed +(\[\[[^\[\]\n]++\]\]) *\}\})"_s);
        static const QRegularExpression labelled(uR"(\[([^\[\]\n]*+)\]\(\[\[([^\[\]\n]++)\]\]\))"_s);
        static const QRegularExpression tag(uR"((?<!\S)#(\[\[([^\[\]\n]++)\]\]))"_s);
        static const QRegularExpression medium(
            uR"(\{\{(?:video|youtube|vimeo|tweet|twitter) +(https?://[^\s{}]++) *\}\})"_s);
        static const QRegularExpression highlight(uR"(\^\^([^\^\n]++)\^\^)"_s);
        static const QRegularExpression sized(
            uR"((!\[[^\[\]\n]*+)(\]\((?:[^()\n]++|\([^()\n]*+\))*+\))\{:(?:[^{}\n]*?width (\d+))?[^{}\n]*+\})"_s);
        text = replaceInProse(text, embed, [](const Match& match) { return u'!' + match.captured(1); });
        text = replaceInProse(text, labelled, [](const Match& match) {
            return wikiLink(match.captured(2), match.captured(1), false);
        });
        text = replaceInProse(text, tag, [&note](const Match& match) {
            note.tags += match.captured(2);
            return match.captured(1);
        });
        text = replaceInProse(text, medium, [](const Match& match) { return match.captured(1); });
        text = replaceInProse(text, highlight,
                              [](const Match& match) { return u"==%1=="_s.arg(match.captured(1)); });
        return replaceInProse(text, sized, [&text](const Match& match) {
            const int width = match.captured(3).toInt();
            return match.captured(1) +
                   (width > 0 ? pictureWidth(text, match.capturedStart(), width) : QString()) +
                   match.captured(2);
        });
    }

    QString linkToBlock(const QRegularExpressionMatch& reference, IncomingNote& note) {
        QString written = reference.captured();
        const auto block = blocks_.constFind(reference.captured(1));
        if (block == blocks_.constEnd()) {
            reportMissing(written, note);
            return written;
        }
        const bool isEmbed = written.startsWith(u'{');
        const QString label = written.startsWith(u'[') ? written.sliced(1).section(u']', 0, 0) : block->words;
        const WrittenLink link{.text = isEmbed ? QString() : label.left(maxTitleLength)};
        const auto linked = notes_.linkTo(block->page, block->place, link, note);
        return linked ? (isEmbed ? u'!' + *linked : *linked) : written;
    }

    std::optional<QString> translate(const WrittenLink& link, const File& from, IncomingNote& note) {
        if (link.form == WrittenLink::Form::Wiki || leadsOutside(link.address) ||
            link.address.startsWith("(("_L1)) {
            return std::nullopt;
        }
        File* target = fileBehind(link.address, from, importSource_);
        // Logseq finds its assets from any folder.
        if (const qsizetype start = link.address.indexOf("assets/"_L1); target == nullptr && start >= 0) {
            target = fileBehind(u'/' + root_ + link.address.sliced(start), from, importSource_);
        }
        if (numbers_.contains(target)) {
            return notes_.linkTo(numbers_.at(target), {}, link, note);
        }
        WrittenLink shown = link;
        // It writes any file as a picture.
        shown.isEmbed &= target == nullptr || Attachment{.name = target->name()}.isNamedAsPicture();
        return attachLinked(shown, target, note, importSource_, importWriter_);
    }

    QString root_;
    QStringList notebooks_;
    ImportSource& importSource_;
    ImportWriter& importWriter_;
    LogseqSettings settings_;
    LinkedNotes notes_{importWriter_};
    std::vector<Page> pages_;
    std::unordered_map<const File*, size_t> numbers_;
    // These are by the ids of blocks.
    QHash<QString, NamedBlock> blocks_;
    QSet<QString> referenced_;
};

} // namespace

void readLogseq(ImportSource& importSource, ImportWriter& importWriter) {
    static const QRegularExpression sign(
        uR"(\A((?:[^/]++/)*?)(?:(logseq/config\.edn)|journals/\d{4}_\d\d_\d\d\.md)\z)"_s);
    static const QRegularExpression backup(uR"((?:\A|/)(?:logseq/bak|version-files|_attachments)/)"_s);
    std::set<QString> roots;
    for (File& file : importSource.files()) {
        const auto match = sign.match(file.path);
        if (!match.hasMatch() || file.path.contains(backup)) {
            continue;
        }
        // A journal that has passed through Obsidian or Satchel keeps its name.
        if (match.hasCaptured(2) ||
            (!importSource.vault() && !startOf(importSource, file).startsWith("---"_L1))) {
            roots.insert(match.captured(1));
        }
    }
    // A graph that lies within another comes first, and takes its own files.
    for (const QString& root : roots | std::views::reverse) {
        const QStringList notebooks = roots.size() > 1 ? root.split(u'/', Qt::SkipEmptyParts) : QStringList();
        LogseqReader(root, notebooks, importSource, importWriter).run();
    }
}

} // namespace satchel
