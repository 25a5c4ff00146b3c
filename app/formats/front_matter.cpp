#include "app/formats/front_matter.h"

#include "app/notes/property_block.h"
#include "app/notes/stated_fields.h"
#include "app/text/text_edits.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace satchel {
namespace {

using enum PropertyKey;

bool isDate(const PropertyEntry& entry) {
    return entry.key == Created || entry.key == Date || entry.key == Modified;
}

bool takeDate(const QString& text, DateOrder order, std::optional<Time>& date, IncomingNote& note) {
    // A template has a placeholder there.
    if (date || text.contains("{{"_L1) || text.contains("<%"_L1)) {
        return false;
    }
    const auto parsed = parseDate(text.section(" #"_L1, 0, 0), order);
    if (!parsed) {
        note.problems += parsed.error().message;
        return false;
    }
    date = *parsed;
    note.writtenDates += text + u'\n';
    return true;
}

bool givesField(const PropertyEntry& entry, DateOrder order, IncomingNote& note) {
    if (entry.key == Tags) {
        const QStringList tags = entry.tags();
        note.tags += tags;
        return !tags.join(QString()).trimmed().isEmpty();
    }
    if (entry.key == Pinned || entry.key == Trashed || entry.key == Untitled) {
        return entry.flag().has_value();
    }
    const auto text = entry.key == Other ? std::nullopt : entry.text();
    return text && (!isDate(entry) ||
                    takeDate(*text, order, entry.key == Modified ? note.modified : note.created, note));
}

// Without the two rules. `omitted` are left to the note's own properties.
QString fieldsAsYaml(const Note& note, const QString& notebook, const std::set<PropertyKey>& omitted) {
    YAML::Emitter yaml;
    const auto addText = [&yaml](const QString& text) { yaml << YAML::DoubleQuoted << text.toStdString(); };
    const auto addList = [&](PropertyKey key, const char* name, const QStringList& items) {
        if (!items.isEmpty() && !omitted.contains(key)) {
            yaml << name << YAML::BeginSeq;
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
    addList(Tags, "tags", note.filing().tags);
    addList(Aliases, "aliases", note.formerTitles());
    addFlag("pinned", note.filing().isPinned);
    addFlag("trashed", note.isTrashed());
    yaml << YAML::EndMap;
    return QString::fromUtf8(yaml.c_str()) + u'\n';
}

// None where the note's own properties say something else of a field.
std::optional<QString> inOneBlock(const Note& note, const QString& body, const QString& notebook) {
    const auto block = body.startsWith("---\n"_L1) ? propertyBlockOf(body) : std::nullopt;
    if (!block) {
        return std::nullopt;
    }
    const StatedFields stated = statedIn(body);
    const auto sorted = [](QStringList names) {
        names.sort();
        return names;
    };
    std::set<PropertyKey> omitted;
    for (const PropertyEntry& entry : block->entries) {
        if ((entry.key == Tags && sorted(stated.tags) == note.filing().tags) ||
            (entry.key == Aliases && sorted(stated.aliases) == note.formerTitles())) {
            omitted.insert(entry.key);
        } else if (entry.key != Other && entry.key != Date) {
            return std::nullopt;
        }
    }
    const QString text = QString(body).insert(block->inside.begin, fieldsAsYaml(note, notebook, omitted));
    return bodyOfExported(text) == body ? std::optional(text) : std::nullopt;
}

} // namespace

std::set<DateOrder> dateOrdersIn(const QString& text) {
    std::set<DateOrder> orders;
    for (const PropertyEntry& entry : propertyBlockOf(text).value_or(PropertyBlock()).entries) {
        if (isDate(entry)) {
            orders.insert(orderShownBy(entry.text().value_or(QString())));
        }
    }
    orders.erase(DateOrder::Unknown);
    return orders;
}

IncomingNote parseMarkdownFile(const QString& text, const std::set<DateOrder>& orders) {
    PropertyBlock block = propertyBlockOf(text).value_or(PropertyBlock());
    const StatedFields stated = statedIn(text);
    IncomingNote note{.text = {stated.title.value_or(QString()), text.sliced(block.end)},
                      .notebooks = stated.notebook.value_or(QString()).split(u'/', Qt::SkipEmptyParts),
                      .aliases = stated.aliases,
                      .isPinned = stated.isPinned,
                      .isTrashed = stated.isTrashed};
    std::set<DateOrder> shown = dateOrdersIn(text);
    shown = shown.empty() ? orders : shown;
    // A plain date is the day of creation only where no other key says that.
    if (block.find(Created) != nullptr) {
        std::ranges::stable_partition(block.entries,
                                      [](const PropertyEntry& entry) { return entry.key != Date; });
    }
    for (const PropertyEntry& entry : block.entries) {
        if (!givesField(entry, shown.size() == 1 ? *shown.begin() : DateOrder::Unknown, note)) {
            note.foot += entry.typed.trimmed();
            note.typedProperties += note.foot.back() + u'\n';
        }
    }
    return note;
}

QString exportedText(const Note& note, const QString& body, const QString& notebook) {
    const auto joined = inOneBlock(note, body, notebook);
    return joined ? *joined : QString("---\n"_L1 + fieldsAsYaml(note, notebook, {}) + "---\n\n"_L1 + body);
}

std::optional<QString> bodyOfExported(const QString& text) {
    static const QRegularExpression fields(
        uR"(\A---\n(?:untitled: true|title: ".*")\n(?:notebook: ".*"\n)?)"
        uR"(created: [-\d]+T[\d:]+\.\d{3}Z\nupdated: [-\d]+T[\d:]+\.\d{3}Z\n)"
        uR"((?:tags:\n(?:  - ".*"\n)++)?+(?:aliases:\n(?:  - ".*"\n)++)?+(?:pinned: true\n)?+)"
        uR"((?:trashed: true\n)?+(?:(---\n\n?)|(?![\s-])))"_s);
    const auto match = text.startsWith("---\n"_L1) ? fields.match(text) : QRegularExpressionMatch();
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return (match.hasCaptured(1) ? QString() : u"---\n"_s) + text.sliced(match.capturedEnd());
}

std::optional<QString> withFootAsProperties(const QString& body) {
    static const QRegularExpression named(uR"(\A[^\s#>*\[!-][^:]{0,60}:(?: |\z))"_s);
    constexpr QLatin1StringView rule = "\n\n---\n"_L1;
    const qsizetype at = body.lastIndexOf(rule);
    // An import wrote no rule above the foot of an empty note.
    const QString foot = body.sliced(at < 0 ? 0 : at + rule.size());
    const QString above = at < 0 ? QString() : body.first(at + 1);
    const auto block = propertyBlockOf("---\n"_L1 + foot + "---\n"_L1);
    const bool isFoot =
        block && !block->entries.empty() && block->inside.size() == foot.size() &&
        std::ranges::all_of(block->entries, [](const PropertyEntry& entry) {
            return entry.typed.section(u'\n', 0, 0).contains(named) || entry.typed.startsWith("# "_L1);
        });
    return isFoot ? std::optional(withProperties(above, foot)) : std::nullopt;
}

} // namespace satchel
