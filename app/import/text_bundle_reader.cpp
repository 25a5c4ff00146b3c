#include "app/formats/bear_markdown.h"
#include "app/formats/dates.h"
#include "app/formats/front_matter.h"
#include "app/formats/html_to_markdown.h"
#include "app/formats/prose.h"
#include "app/import/export_files.h"
#include "app/import/json_file.h"
#include "app/import/linked_notes.h"
#include "app/import/readers.h"
#include "app/notes/tags.h"
#include "app/notes/wiki_links.h"

#include <QUrlQuery>

#include <set>

namespace satchel {
namespace {

using File = ImportSource::File;

const QRegularExpression& bundleSuffix() {
    static const QRegularExpression suffix(uR"(\.(?:textbundle|textpack|bearnote|bear2bk)\z)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return suffix;
}

// Bear writes 0 and 1.
bool isOnInBear(const QJsonValue& flag) {
    return flag.toBool() || flag.toInt() != 0;
}

std::optional<Time> dateInBear(const QJsonValue& value) {
    const auto date = parseDate(value.toString());
    return date ? std::optional(*date) : std::nullopt;
}

class TextBundleReader {
public:
    TextBundleReader(ImportSource& importSource, ImportWriter& importWriter)
        : importSource_(importSource), importWriter_(importWriter) {}

    void run() {
        for (File* file :
             importSource_.untaken(u"md markdown mdown mkd txt text html fountain"_s.split(u' '))) {
            if (file->stem() == "text"_L1 && !file->isTaken && isInBundle(*file)) {
                survey(*file);
            }
        }
        notes_.importAll([this](size_t number) { return read(bundles_[number]); });
    }

private:
    struct Bundle {
        bool isFromBear() const { return !bear.isEmpty(); }

        File* text = nullptr;
        QString name;
        QJsonObject bear;
        std::vector<File*> assets;
        // Why its info.json could not be read.
        QStringList problems;
    };

    QString bundleNameOf(const File& text) const {
        return text.folder().isEmpty() ? importSource_.name() : text.folder().section(u'/', -1);
    }

    bool isInBundle(const File& text) {
        File* info = importSource_.isWhole() ? fileBehind(u"info.json"_s, text, importSource_) : nullptr;
        return bundleNameOf(text).contains(bundleSuffix()) ||
               (info != nullptr && mentions(importSource_, *info, {u"creatorIdentifier"_s, u"transient"_s}));
    }

    void takeFiles(Bundle& bundle) {
        const QString folder = bundle.text->path.chopped(bundle.text->name().size());
        auto& files = importSource_.files();
        for (auto file = std::ranges::lower_bound(files, folder, {}, &File::path);
             file != files.end() && file->path.startsWith(folder); ++file) {
            importWriter_.take(*file);
            if (file->path == folder + "info.json"_L1) {
                const auto info = readJsonObject(importSource_, *file);
                bundle.bear = info ? info->value("net.shinyfrog.bear"_L1).toObject() : QJsonObject();
                bundle.problems +=
                    info ? QStringList() : QStringList{"info.json: "_L1 + info.error().message};
            } else if (&*file != bundle.text) {
                bundle.assets.push_back(&*file);
            }
        }
        // Bear's lists of its tags, with their icons and their order.
        for (const QString& name : {u"../tags.json"_s, u"../backup.json"_s}) {
            if (File* list = bundle.isFromBear() ? fileBehind(name, *bundle.text, importSource_) : nullptr) {
                importWriter_.take(*list);
            }
        }
    }

    void survey(File& text) {
        Bundle bundle{&text,
                      bundleNameOf(text).remove(bundleSuffix()).normalized(QString::NormalizationForm_C)};
        takeFiles(bundle);
        importWriter_.nameFormat(bundle.isFromBear() ? u"Bear"_s : u"TextBundle"_s);
        const auto note = load(bundle);
        const QString title = note ? note->text.title : bundle.name;
        // A link by title means a note that is not in the trash, if there is one.
        if (!byTitle_.contains(linkKey(title)) || !isOnInBear(bundle.bear.value("trashed"_L1))) {
            byTitle_[linkKey(title)] = bundles_.size();
        }
        if (const QString id = bundle.bear.value("uniqueIdentifier"_L1).toString(); !id.isEmpty()) {
            byId_[id] = bundles_.size();
        }
        notes_.add(title);
        bundles_.push_back(std::move(bundle));
    }

    Result<IncomingNote> load(const Bundle& bundle) const {
        if (isOnInBear(bundle.bear["encrypted"_L1])) {
            return Error{Cause::Invalid,
                         Message::tr("It is encrypted. Remove its password in Bear, and export again.")};
        }
        const auto text = importSource_.readText(*bundle.text, mostPageBytes);
        if (!text) {
            return text.error();
        }
        IncomingNote parsed =
            parseMarkdownFile(bundle.text->suffix() == "html"_L1 ? htmlToMarkdown(*text) : *text);
        auto& [title, body] = parsed.text;
        if (!title.isEmpty()) {
            return parsed;
        }
        // A tag in the heading would go with it.
        parsed.tags += writtenTagsIn(body.section(u'\n', 0, 0));
        const auto heading = takeHeading(body);
        title = heading.value_or(bundle.name);
        if (!heading && body.section(u'\n', 0, 0).trimmed() == title) {
            body = body.section(u'\n', 1);
        }
        if (!bundle.isFromBear() && title.isEmpty()) {
            title = bundle.name;
        }
        return parsed;
    }

    static void applyBearInfo(const QJsonObject& bear, IncomingNote& note) {
        if (const QString id = bear["uniqueIdentifier"_L1].toString(); !id.isEmpty()) {
            note.key = "bear:"_L1 + id;
        }
        note.created = dateInBear(bear["creationDate"_L1]);
        note.modified = dateInBear(bear["modificationDate"_L1]);
        note.isPinned = isOnInBear(bear["pinned"_L1]);
        note.isTrashed = isOnInBear(bear["trashed"_L1]);
        if (isOnInBear(bear["archived"_L1])) {
            note.notebooks += u"Archive"_s;
        }
    }

    Result<IncomingNote, ItemProblem> read(const Bundle& bundle) {
        const QString item = bundle.text->folder().isEmpty() ? importSource_.name() : bundle.text->folder();
        auto loaded = load(bundle);
        if (!loaded) {
            return ItemProblem{item, loaded.error().message};
        }
        IncomingNote note = *std::move(loaded);
        note.item = item;
        note.fileTime = bundle.text->modified;
        note.problems += bundle.problems;
        note.notebooks = bundle.text->path.section(u'/', 0, -3).split(u'/', Qt::SkipEmptyParts);
        note.notebooks.removeIf([](const QString& folder) { return folder.contains(bundleSuffix()); });
        QString& body = note.text.body;
        if (bundle.isFromBear()) {
            applyBearInfo(bundle.bear, note);
            body = fromBearMarkdown(body, note.tags);
        } else {
            note.tags += writtenTagsIn(body);
        }
        note.originalBody = body;
        std::set<const File*> shown;
        body =
            rewriteLinks(body, [&](const WrittenLink& link) { return translate(link, bundle, shown, note); });
        QStringList unshown;
        for (File* asset : bundle.assets) {
            if (const auto attached = shown.contains(asset) ? std::nullopt
                                                            : attachTo(note, asset->name(), *asset,
                                                                       importSource_, importWriter_)) {
                unshown += attached->link();
            }
        }
        body = unshown.isEmpty() ? body : joinedBlocks({body, unshown.join(u'\n')});
        return note;
    }

    // Bear writes [[Title/Heading]], and a backslash before a slash that is a part of either.
    std::optional<QString> translateWikiLink(WrittenLink link, IncomingNote& note) {
        static const QRegularExpression slash(uR"((?<!\\)/)"_s);
        const auto plain = [](QString name) {
            return name.replace(R"(\/)"_L1, "/"_L1).replace(R"(\#)"_L1, "#"_L1).trimmed();
        };
        const qsizetype cut =
            byTitle_.contains(linkKey(plain(link.address))) ? -1 : link.address.indexOf(slash);
        const QString title = plain(link.address.left(cut));
        const QString heading = cut < 0 ? QString() : u'#' + plain(link.address.sliced(cut + 1));
        if (title.isEmpty() && !heading.isEmpty()) {
            return wikiLink(heading, link.text, link.isInTable);
        }
        if (!byTitle_.contains(linkKey(title))) {
            return std::nullopt;
        }
        link.form = WrittenLink::Form::Inline;
        return notes_.linkTo(byTitle_.value(linkKey(title)), heading, link, note);
    }

    std::optional<QString> translateBearAddress(const WrittenLink& link, IncomingNote& note) {
        const QUrlQuery query(link.address.section(u'?', 1));
        const auto value = [&query](const QString& key) {
            return query.queryItemValue(key, QUrl::FullyDecoded);
        };
        const QString name = query.hasQueryItem(u"id"_s) ? value(u"id"_s) : linkKey(value(u"title"_s));
        const auto& numbers = query.hasQueryItem(u"id"_s) ? byId_ : byTitle_;
        if (name.isEmpty() || !numbers.contains(name)) {
            reportMissing(link.text, note);
            return std::nullopt;
        }
        const QString heading = value(u"header"_s);
        return notes_.linkTo(numbers[name], heading.isEmpty() ? heading : u'#' + heading, link, note);
    }

    std::optional<QString> translate(const WrittenLink& link, const Bundle& bundle,
                                     std::set<const File*>& shown, IncomingNote& note) {
        if (link.form == WrittenLink::Form::Wiki) {
            return bundle.isFromBear() && !link.isEmbed ? translateWikiLink(link, note) : std::nullopt;
        }
        if (link.address.startsWith("bear://x-callback-url/open-note"_L1)) {
            return translateBearAddress(link, note);
        }
        File* file =
            leadsOutside(link.address) ? nullptr : fileBehind(link.address, *bundle.text, importSource_);
        // Any other is a web address without its scheme, as these editors allow.
        if (file == nullptr && !link.address.startsWith("assets/"_L1)) {
            return std::nullopt;
        }
        shown.insert(file);
        return attachLinked(link, file, note, importSource_, importWriter_);
    }

    ImportSource& importSource_;
    ImportWriter& importWriter_;
    LinkedNotes notes_{importWriter_};
    std::vector<Bundle> bundles_;
    QHash<QString, size_t> byTitle_;
    QHash<QString, size_t> byId_;
};

} // namespace

void readTextBundles(ImportSource& importSource, ImportWriter& importWriter) {
    TextBundleReader(importSource, importWriter).run();
}

} // namespace satchel
