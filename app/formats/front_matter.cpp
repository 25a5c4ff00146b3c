#include "app/formats/front_matter.h"

#include "app/formats/dates.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace satchel {
namespace {

enum class Key { Other, Title, Untitled, Tags, Aliases, Created, Date, Modified, Pinned, Trashed, Notebook };

struct Entry {
    Key key = Key::Other;
    // All its lines, and the part of them after the colon.
    QString typed;
    QString value;
};

Key keyNamed(const QString& typed) {
    static const auto keys = [] {
        std::map<QString, Key> byName;
        for (const auto& [key, names] : std::initializer_list<std::pair<Key, QString>>{
                 {Key::Title, u"title"_s},
                 {Key::Untitled, u"untitled"_s},
                 {Key::Tags, u"tags tag"_s},
                 {Key::Aliases, u"aliases alias"_s},
                 {Key::Date, u"date"_s},
                 {Key::Created,
                  u"created createdat createdon createddate createdtime creationdate datecreated"_s},
                 {Key::Modified,
                  u"updated updatedat updatedon updateddate updatedtime dateupdated modified modifiedat "
                  u"modifieddate "
                  "modificationdate datemodified lastmod lastmodified lastmodifiedat lastupdated"_s},
                 {Key::Pinned, u"pinned pin"_s},
                 {Key::Trashed, u"trashed deleted"_s},
                 {Key::Notebook, u"notebook"_s}}) {
            for (const auto spellings = names.split(u' '); const QString& name : spellings) {
                byName[name] = key;
            }
        }
        return byName;
    }();
    QString name;
    std::ranges::copy_if(typed.toLower(), std::back_inserter(name),
                         [](QChar letter) { return letter.isLetterOrNumber(); });
    return keys.contains(name) ? keys.at(name) : Key::Other;
}

bool continues(const Entry& entry, const QString& line) {
    const bool isOpenList = entry.value.trimmed().startsWith(u'[') && !entry.value.contains(u']');
    const bool isTag = entry.key == Key::Tags && line.startsWith(u'#') && !line.startsWith("# "_L1);
    return line.isEmpty() || line[0].isSpace() || "-]}"_L1.contains(line[0]) || isOpenList || isTag;
}

// None if the lines are prose between two rules.
std::optional<std::vector<Entry>> entriesIn(QStringView block) {
    static const QRegularExpression keyForm(
        uR"(\A("[^"]*"|'[^']*'|[\p{L}\p{N}_$@][^:*`\[]{0,60}):(\s|\z)?)"_s);
    std::vector<Entry> entries;
    int keys = 0;
    int oddLines = 0;
    const qsizetype margin =
        std::ranges::find_if(block, [](QChar one) { return one != u' '; }) - block.begin();
    for (const QStringView indented : block.tokenize(u'\n')) {
        const QString line =
            (indented.left(margin).trimmed().isEmpty() ? indented.mid(margin) : indented).toString();
        const auto match = keyForm.match(line);
        const Key key = match.hasMatch() ? keyNamed(match.captured(1)) : Key::Other;
        if (match.hasCaptured(2) || key != Key::Other) {
            entries.push_back({key, line, line.sliced(match.capturedEnd())});
            ++keys;
        } else if (!entries.empty() && continues(entries.back(), line)) {
            entries.back().typed += u'\n' + line;
            entries.back().value += u'\n' + line;
        } else if (!line.trimmed().isEmpty()) {
            entries.push_back({Key::Other, line, line});
            oddLines += line.startsWith(u'#') ? 0 : 1;
        }
    }
    // A key that Satchel knows outweighs a few lines that YAML would refuse.
    const bool hasKnownKey =
        std::ranges::any_of(entries, [](const Entry& entry) { return entry.key != Key::Other; });
    const bool isOnlyKeys = keys == std::ssize(entries) && !block.trimmed().contains(u"\n\n");
    return (hasKnownKey ? oddLines <= keys : isOnlyKeys) ? std::optional(entries) : std::nullopt;
}

struct Value {
    QStringList items;
    bool isList = false;
};

// None if it is more than text or a list of texts.
std::optional<Value> valueOf(const QString& typed) {
    const QString text = typed.trimmed();
    if (text.isEmpty() || text == "null"_L1 || text == u'~') {
        return Value();
    }
    // People type colons and number signs into a title without the quotes that YAML wants.
    if (typed.section(u'\n', 1).trimmed().isEmpty() && !R"("'[{)"_L1.contains(text[0])) {
        return Value{{text}};
    }
    try {
        const YAML::Node node =
            YAML::Load(("key: "_L1 + QString(typed).replace("\n\t"_L1, "\n  "_L1)).toStdString())["key"];
        Value value{.isList = node.IsSequence()};
        for (const auto& item : value.isList ? node.as<std::vector<YAML::Node>>() : std::vector{node}) {
            if (!item.IsNull()) {
                value.items += QString::fromStdString(item.as<std::string>());
            }
        }
        return value;
    } catch (const YAML::Exception&) {
        return text.contains(u'\n') ? std::nullopt : std::optional(Value{{text}});
    }
}

std::optional<QStringList> tagsIn(QString typed) {
    static const QRegularExpression comment(uR"((?<![^\s])#\s.*)"_s);
    static const QRegularExpression numberSign(uR"((?m)(?:^\s*- +|^\s*\[\s*|,\s*)\K#(?=\S))"_s);
    static const QRegularExpression separator(uR"([,;，、]|\s(?=#))"_s);
    if (!typed.contains(u'[') && !typed.contains("- "_L1)) {
        // Several lines, or several quoted names.
        typed = typed.remove(comment).remove(u'"').trimmed().replace(u'\n', u',');
    }
    // To YAML, a tag that is written with its number sign starts a comment.
    const auto value = valueOf(typed.contains(u'"') ? typed.replace(numberSign, {})
                                                    : typed.remove(comment).replace(numberSign, {}));
    if (!value || value->isList) {
        return value ? std::optional(value->items) : std::nullopt;
    }
    return value->items.join(u',').remove(u'[').remove(u']').split(separator, Qt::SkipEmptyParts);
}

bool takeFlag(const QString& text, bool& flag) {
    static const QStringList yes = u"true yes y on 1"_s.split(u' ');
    static const QStringList no = u"false no n off 0"_s.split(u' ');
    flag = yes.contains(text, Qt::CaseInsensitive);
    return flag || no.contains(text, Qt::CaseInsensitive);
}

bool takeDate(const QString& text, std::optional<Time>& date, IncomingNote& note) {
    if (date) {
        return false;
    }
    const auto parsed = parseDate(text.section(" #"_L1, 0, 0));
    if (!parsed) {
        note.problems += parsed.error().message;
        return false;
    }
    date = *parsed;
    note.writtenDates += text + u'\n';
    return true;
}

// False if the entry has to be kept as text.
bool take(const Entry& entry, MarkdownFile& file) {
    IncomingNote& note = file.note;
    if (entry.key == Key::Tags) {
        const auto tags = tagsIn(entry.value);
        note.tags += tags.value_or(QStringList());
        return tags && !tags->join(QString()).trimmed().isEmpty();
    }
    const auto value = entry.key == Key::Other ? std::nullopt : valueOf(entry.value);
    if (!value || value->items.join(QString()).isEmpty()) {
        return false;
    }
    const QString text = value->isList ? entry.value.trimmed() : value->items.front();
    switch (entry.key) {
    case Key::Title:
        if (std::exchange(file.hasTitle, true)) {
            return false;
        }
        // A title that YAML folds over several lines ends in a line break.
        note.text.title = text.endsWith(u'\n') && !entry.value.contains(u'"') ? text.simplified() : text;
        return true;
    case Key::Aliases:
        for (const auto aliases = value->isList ? value->items : text.split(u',');
             const QString& alias : aliases) {
            note.aliases += alias.trimmed();
        }
        return true;
    case Key::Notebook:
        note.notebooks = text.split(u'/');
        file.hasNotebook = !value->isList;
        return file.hasNotebook;
    case Key::Created:
    case Key::Date:
        return takeDate(text, note.created, note);
    case Key::Modified:
        return takeDate(text, note.modified, note);
    case Key::Pinned:
        return takeFlag(text, note.isPinned);
    case Key::Trashed:
        return takeFlag(text, note.isTrashed);
    case Key::Untitled:
        return !file.hasTitle && takeFlag(text, file.hasTitle);
    case Key::Tags:
    case Key::Other:
        break;
    }
    return false;
}

} // namespace

MarkdownFile parseMarkdownFile(const QString& text, Keys keys) {
    static const QRegularExpression opening(uR"(\A\s{0,8}---[ \t]*\n)"_s);
    static const QRegularExpression closing(uR"((?m)^(?:---|\.\.\.)[ \t]*(?:\n\n?|\z))"_s);
    constexpr qsizetype longestBlock = 200'000;
    const auto start = opening.match(text);
    const auto end = start.hasMatch() ? closing.match(text, start.capturedEnd()) : start;
    auto entries = end.hasMatch() && end.capturedStart() < longestBlock
                       ? entriesIn(QStringView(text).first(end.capturedStart()).sliced(start.capturedEnd()))
                       : std::nullopt;

    MarkdownFile file;
    file.note.text.body = entries ? text.sliced(end.capturedEnd()) : text;
    if (entries) {
        // A plain date is the day of creation only where no other key says that.
        if (std::ranges::count(*entries, Key::Created, &Entry::key) > 0) {
            std::ranges::stable_partition(*entries,
                                          [](const Entry& entry) { return entry.key != Key::Date; });
        }
        for (const Entry& entry : *entries) {
            const bool isWanted = keys == Keys::All || entry.key == Key::Title || entry.key == Key::Untitled;
            if (isWanted && !take(entry, file)) {
                file.note.foot += entry.typed.trimmed();
            }
        }
    }
    return file;
}

QString frontMatterOf(const Note& note, const QString& notebook) {
    YAML::Emitter yaml;
    const auto addText = [&yaml](const QString& text) { yaml << YAML::DoubleQuoted << text.toStdString(); };
    const auto addList = [&](const char* key, const QStringList& items) {
        if (!items.isEmpty()) {
            yaml << key << YAML::BeginSeq;
            std::ranges::for_each(items, addText);
            yaml << YAML::EndSeq;
        }
    };
    const auto addFlag = [&yaml](const char* key, bool isSet) {
        if (isSet) {
            yaml << key << true;
        }
    };
    const QString title = note.text().title;
    yaml << YAML::BeginMap;
    addFlag("untitled", title.isEmpty());
    for (const auto& [key, text] : {std::pair("title", title), std::pair("notebook", notebook)}) {
        if (!text.isEmpty()) {
            yaml << key;
            addText(text);
        }
    }
    yaml << "created" << toIsoUtc(note.created()).toStdString() << "updated"
         << toIsoUtc(note.modified()).toStdString();
    addList("tags", note.filing().tags);
    addList("aliases", note.formerTitles());
    addFlag("pinned", note.filing().isPinned);
    addFlag("trashed", note.isTrashed());
    yaml << YAML::EndMap;
    return u"---\n%1\n---\n\n"_s.arg(QString::fromUtf8(yaml.c_str()));
}

} // namespace satchel
