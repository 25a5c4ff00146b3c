#include "app/notes/property_block.h"

#include "app/text/text_edits.h"

#include <QRegularExpression>

#include <ranges>

#include <yaml-cpp/yaml.h>

namespace satchel {
namespace {

using namespace Qt::StringLiterals;

PropertyKey keyNamed(const QString& typed) {
    static const auto keys = [] {
        std::map<QString, PropertyKey> byName;
        for (const auto& [key, names] : std::initializer_list<std::pair<PropertyKey, QString>>{
                 {PropertyKey::Title, u"title"_s},
                 {PropertyKey::Untitled, u"untitled"_s},
                 {PropertyKey::Tags, u"tags tag"_s},
                 {PropertyKey::Aliases, u"aliases alias"_s},
                 {PropertyKey::Date, u"date"_s},
                 {PropertyKey::Created,
                  u"created createdat createdon createddate createdtime creationdate datecreated"_s},
                 {PropertyKey::Modified,
                  u"updated updatedat updatedon updateddate updatedtime dateupdated modified modifiedat "
                  u"modifieddate "
                  "modificationdate datemodified lastmod lastmodified lastmodifiedat lastupdated"_s},
                 {PropertyKey::Pinned, u"pinned pin"_s},
                 {PropertyKey::Trashed, u"trashed deleted"_s},
                 {PropertyKey::Notebook, u"notebook"_s}}) {
            for (const auto spellings = names.split(u' '); const QString& name : spellings) {
                byName[name] = key;
            }
        }
        return byName;
    }();
    QString name;
    std::ranges::copy_if(typed.toLower(), std::back_inserter(name),
                         [](QChar letter) { return letter.isLetterOrNumber(); });
    return keys.contains(name) ? keys.at(name) : PropertyKey::Other;
}

bool continues(const PropertyEntry& entry, const QString& line) {
    const bool isOpenList = entry.value.trimmed().startsWith(u'[') && !entry.value.contains(u']');
    const bool isTag = entry.key == PropertyKey::Tags && line.startsWith(u'#') && !line.startsWith("# "_L1);
    return line.isEmpty() || line[0].isSpace() || "-]}"_L1.contains(line[0]) || isOpenList || isTag;
}

// None if the lines are prose between two rules.
std::optional<std::vector<PropertyEntry>> entriesIn(const QString& text, Span inside) {
    const QStringView block = slice(text, inside);
    static const QRegularExpression keyForm(
        uR"(\A("[^"]*"|'[^']*'|[\p{L}\p{N}_$@][^:*`\[]{0,60}):(\s|\z)?)"_s);
    std::vector<PropertyEntry> entries;
    int keys = 0;
    int oddLines = 0;
    const qsizetype margin =
        std::ranges::find_if(block, [](QChar one) { return one != u' '; }) - block.begin();
    for (const QStringView indented : block.tokenize(u'\n')) {
        const QString line = (indented.left(margin).trimmed().isEmpty() ? indented.mid(margin) : indented)
                                 .toString()
                                 .remove(u'\r');
        const qsizetype start = indented.begin() - text.constBegin();
        const Span place{start, start + indented.size() + 1};
        const auto match = keyForm.match(line);
        const PropertyKey key = match.hasMatch() ? keyNamed(match.captured(1)) : PropertyKey::Other;
        if (match.hasCaptured(2) || key != PropertyKey::Other) {
            entries.push_back({key, line, line.sliced(match.capturedEnd()), place});
            ++keys;
        } else if (!entries.empty() && continues(entries.back(), line)) {
            entries.back().typed += u'\n' + line;
            entries.back().value += u'\n' + line;
            entries.back().lines.end = line.trimmed().isEmpty() ? entries.back().lines.end : place.end;
        } else if (!line.trimmed().isEmpty()) {
            entries.push_back({PropertyKey::Other, line, line, place});
            oddLines += line.startsWith(u'#') ? 0 : 1;
        }
    }
    // A key that Satchel knows outweighs a few lines that YAML would refuse.
    const bool hasKnownKey = std::ranges::any_of(
        entries, [](const PropertyEntry& entry) { return entry.key != PropertyKey::Other; });
    const bool isOnlyKeys = keys == std::ssize(entries) && !block.trimmed().contains(u"\n\n");
    return (hasKnownKey ? oddLines <= keys : isOnlyKeys) ? std::optional(entries) : std::nullopt;
}

// With its line end.
QStringView lineAt(QStringView text, qsizetype start) {
    const qsizetype end = text.indexOf(u'\n', start);
    return text.mid(start, end < 0 ? -1 : end + 1 - start);
}

bool isRule(QStringView line, QStringView rule) {
    return line.startsWith(rule) && std::ranges::all_of(line.sliced(rule.size()),
                                                        [](QChar one) { return " \t\r\n"_L1.contains(one); });
}

struct YamlValue {
    QStringList items;
    bool isList = false;
};

// None if it is more than text or a list of texts.
std::optional<YamlValue> valueOf(const QString& typed) {
    const QString text = typed.trimmed();
    if (text.isEmpty() || text == "null"_L1 || text == u'~') {
        return YamlValue();
    }
    // People type colons and number signs into a title without the quotes that YAML wants.
    if (typed.section(u'\n', 1).trimmed().isEmpty() && !R"("'[{)"_L1.contains(text[0])) {
        return YamlValue{{text}};
    }
    try {
        const YAML::Node node =
            YAML::Load(("key: "_L1 + QString(typed).replace("\n\t"_L1, "\n  "_L1)).toStdString())["key"];
        YamlValue value{.isList = node.IsSequence()};
        for (const auto& item : value.isList ? node.as<std::vector<YAML::Node>>() : std::vector{node}) {
            if (!item.IsNull()) {
                value.items += QString::fromStdString(item.as<std::string>());
            }
        }
        return value;
    } catch (const YAML::Exception&) {
        return text.contains(u'\n') ? std::nullopt : std::optional(YamlValue{{text}});
    }
}

std::optional<QStringList> tagsIn(QString typed) {
    static const QRegularExpression comment(uR"((?<![^\s])#\s.*)"_s);
    static const QRegularExpression numberSign(uR"((?m)(?:^\s*- +|^\s*\[\s*|,\s*)\K#(?=\S))"_s);
    static const QRegularExpression separator(uR"([,;，、]|\s(?=#))"_s);
    static const QRegularExpression onlyWords(uR"(\A[\p{L}\p{M}\p{N}_/ ][\p{L}\p{M}\p{N}_/ -]*\z)"_s);
    if (typed.trimmed().contains(onlyWords) && typed.trimmed() != "null"_L1) {
        // Obsidian and Jekyll read several.
        return typed.trimmed().split(u' ', Qt::SkipEmptyParts);
    }
    // YAML's parser takes a hundred times as long over the usual list.
    static const QRegularExpression plainList(
        uR"(\A *\[(?!.*(?i:null))(\w[\w/-]*(?:, ?\w[\w/-]*)*)\]\s*\z)"_s);
    if (const auto list = plainList.match(typed); list.hasMatch()) {
        return list.captured(1).remove(u' ').split(u',');
    }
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

} // namespace

std::optional<QString> PropertyEntry::text() const {
    const auto read = valueOf(value);
    if (!read || read->items.join(QString()).isEmpty()) {
        return std::nullopt;
    }
    const QString whole = read->isList ? value.trimmed() : read->items.front();
    // What YAML folds over several lines ends in a line break.
    return whole.endsWith(u'\n') && !value.contains(u'"') ? whole.simplified() : whole;
}

std::optional<bool> PropertyEntry::flag() const {
    static const QStringList yes = u"true yes y on 1"_s.split(u' ');
    static const QStringList no = u"false no n off 0"_s.split(u' ');
    const QString word = text().value_or(QString());
    const bool isSet = yes.contains(word, Qt::CaseInsensitive);
    return isSet || no.contains(word, Qt::CaseInsensitive) ? std::optional(isSet) : std::nullopt;
}

QStringList PropertyEntry::tags() const {
    return tagsIn(value).value_or(QStringList());
}

QStringList PropertyEntry::aliases() const {
    const YamlValue read = valueOf(value).value_or(YamlValue());
    QStringList names = read.isList ? read.items : read.items.join(u',').split(u',');
    std::ranges::transform(names, names.begin(), [](const QString& name) { return name.trimmed(); });
    names.removeAll(QString());
    return names;
}

const PropertyEntry* PropertyBlock::find(PropertyKey key) const {
    const auto found = std::ranges::find(entries, key, &PropertyEntry::key);
    return found == entries.end() ? nullptr : &*found;
}

std::optional<PropertyBlock> propertyBlockOf(const QString& text) {
    constexpr qsizetype widestMargin = 8;
    constexpr qsizetype longestBlock = 200'000;
    const QStringView margin = QStringView(text).left(widestMargin);
    const qsizetype first =
        std::ranges::find_if(margin, [](QChar one) { return !" \t\n\v\f\r"_L1.contains(one); }) -
        margin.begin();
    if (!QStringView(text).sliced(first).startsWith(u"---") || !isRule(lineAt(text, first), u"---")) {
        return std::nullopt;
    }
    const qsizetype begin = first + lineAt(text, first).size();
    for (qsizetype at = begin; at < std::min(text.size(), longestBlock); at += lineAt(text, at).size()) {
        if (const QStringView line = lineAt(text, at); isRule(line, u"---") || isRule(line, u"...")) {
            const QStringView next = lineAt(text, at + line.size());
            const qsizetype end = at + line.size() + (next == u"\n" || next == u"\r\n" ? next.size() : 0);
            auto entries = entriesIn(text, {begin, at});
            return entries ? std::optional(PropertyBlock{*std::move(entries), {begin, at}, end})
                           : std::nullopt;
        }
    }
    return std::nullopt;
}

QString yamlText(const QString& text) {
    static const QRegularExpression plain(
        uR"(\A(?!(?i:true|false|yes|no|on|off|null|y|n)\z)[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}_/.()@%&=?+~-]| (?=\S)|:(?=\S))*+\z)"_s);
    if (text.contains(plain)) {
        return text;
    }
    YAML::Emitter yaml;
    yaml << YAML::DoubleQuoted << text.toStdString();
    return QString::fromUtf8(yaml.c_str());
}

QString yamlProperty(const QString& name, const QString& value) {
    return u"%1: %2\n"_s.arg(yamlText(name), yamlText(value));
}

QString yamlList(const QString& name, const QStringList& items) {
    QString lines = yamlText(name) + ":\n"_L1;
    for (const QString& item : items) {
        lines += "  - "_L1 + yamlText(item) + u'\n';
    }
    return lines;
}

QString withProperties(const QString& text, const QString& lines) {
    if (lines.isEmpty()) {
        return text;
    }
    if (const auto block = propertyBlockOf(text)) {
        return QString(text).insert(block->inside.end, lines);
    }
    // One empty line counts as the front matter's own.
    const bool startsEmpty = text.startsWith(u'\n') || text.startsWith("\r\n"_L1);
    return "---\n"_L1 + lines + (startsEmpty ? "---\n\n"_L1 : "---\n"_L1) + text;
}

QString withoutProperties(const QString& text, const std::vector<PropertyKey>& keys) {
    const PropertyBlock block = propertyBlockOf(text).value_or(PropertyBlock());
    const auto goes = [&keys](const PropertyEntry& entry) { return std::ranges::count(keys, entry.key) > 0; };
    if (!block.entries.empty() && std::ranges::all_of(block.entries, goes)) {
        return text.sliced(block.end);
    }
    QString rest = text;
    for (const PropertyEntry& entry : std::views::reverse(block.entries)) {
        if (goes(entry)) {
            rest.remove(entry.lines.begin, entry.lines.size());
        }
    }
    return rest;
}

} // namespace satchel
