#include "app/notes/stated_fields.h"

#include "app/notes/property_block.h"
#include "app/text/characters.h"
#include "app/text/name_key.h"
#include "app/text/text_edits.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace satchel {
namespace {

constexpr qsizetype longestStatedTag = 100;

QStringList tagsStatedBy(const PropertyEntry& entry) {
    QStringList tags;
    for (const auto typed = entry.tags(); const QString& each : typed) {
        const QString tag = each.simplified().normalized(QString::NormalizationForm_C);
        tags += firstCharacters(tag.startsWith(u'#') ? tag.sliced(1) : tag, longestStatedTag).trimmed();
    }
    tags.removeAll(QString());
    return tags;
}

// Those of `some` that `others` lacks, each once.
QStringList namesBesides(QStringList some, const QStringList& others) {
    QSet<QString> keys;
    for (const QString& name : others) {
        keys += nameKey(name);
    }
    some.removeIf([&](const QString& name) {
        const qsizetype before = keys.size();
        keys += nameKey(name);
        return keys.size() == before;
    });
    return some;
}

QStringList followingNames(const QStringList& names, const QStringList& before, const QStringList& after) {
    return namesBesides(names + namesBesides(after, before), namesBesides(before, after));
}

// The entry's name as it is spelled, with its margin.
QString spellingOf(const QString& body, const PropertyEntry& entry) {
    return slice(body, entry.lines).toString().section(u':', 0, 0);
}

QString stating(const QString& body, PropertyKey key, const QString& name, const QString& value) {
    const auto block = propertyBlockOf(body);
    const PropertyEntry* entry = block ? block->find(key) : nullptr;
    if (entry == nullptr) {
        return withProperties(body, name + ": "_L1 + value + u'\n');
    }
    return QString(body).replace(entry->lines.begin, entry->lines.size(),
                                 spellingOf(body, *entry) + ": "_L1 + value + u'\n');
}

// The entry's lines with other tags, in the style that it has.
QString retagged(const QString& body, const PropertyEntry& entry, const QStringList& tags) {
    static const QRegularExpression bullet(uR"(\A\s*- +)"_s);
    QStringList lines = slice(body, entry.lines).toString().chopped(1).split(u'\n');
    const auto isItem = [](const QString& line) { return line.contains(bullet); };
    if (!entry.value.section(u'\n', 0, 0).trimmed().isEmpty() ||
        !std::all_of(lines.begin() + 1, lines.end(), isItem)) {
        QStringList items;
        std::ranges::transform(tags, std::back_inserter(items), yamlText);
        return u"%1: [%2]\n"_s.arg(spellingOf(body, entry), items.join(", "_L1));
    }
    const QString marker = lines.size() > 1 ? bullet.match(lines.back()).captured() : u"  - "_s;
    lines.removeIf([&](const QString& line) {
        const QStringList stated = tagsStatedBy({PropertyKey::Tags, {}, u'\n' + line});
        return isItem(line) && !namesBesides(stated, tags).isEmpty();
    });
    for (const auto added = namesBesides(tags, tagsStatedBy(entry)); const QString& tag : added) {
        lines += marker + yamlText(tag);
    }
    return lines.join(u'\n') + u'\n';
}

std::optional<QString> titleAmong(const std::vector<PropertyEntry>& entries) {
    for (const PropertyEntry& entry : entries) {
        if (auto title = entry.key == PropertyKey::Title ? entry.text() : std::nullopt) {
            return title;
        }
        if (entry.key == PropertyKey::Untitled && entry.flag().value_or(false)) {
            return QString();
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<QString> statedTitleIn(const QString& body) {
    return titleAmong(propertyBlockOf(body).value_or(PropertyBlock()).entries);
}

StatedFields statedIn(const QString& body) {
    const PropertyBlock block = propertyBlockOf(body).value_or(PropertyBlock());
    StatedFields stated{.title = titleAmong(block.entries)};
    for (const PropertyEntry& entry : block.entries) {
        if (entry.key == PropertyKey::Notebook && !entry.value.trimmed().startsWith(u'[') &&
            !entry.value.trimmed().startsWith(u'-')) {
            stated.notebook = entry.text();
        } else if (entry.key == PropertyKey::Tags) {
            stated.tags += namesBesides(tagsStatedBy(entry), stated.tags);
        } else if (entry.key == PropertyKey::Aliases) {
            stated.aliases += entry.aliases();
        } else if (entry.key == PropertyKey::Pinned) {
            stated.isPinned = entry.flag().value_or(false);
        } else if (entry.key == PropertyKey::Trashed) {
            stated.isTrashed = entry.flag().value_or(false);
        }
    }
    return stated;
}

QString statingTitle(const QString& body, const QString& title) {
    return statedIn(body).title == title ? body
                                         : stating(withoutProperties(body, {PropertyKey::Untitled}),
                                                   PropertyKey::Title, u"title"_s, yamlText(title));
}

QString statingNotebook(const QString& body, const QString& path) {
    return stating(body, PropertyKey::Notebook, u"notebook"_s, yamlText(path));
}

QString statingPin(const QString& body, bool isPinned) {
    return statedIn(body).isPinned == isPinned
               ? body
               : stating(body, PropertyKey::Pinned, u"pinned"_s, isPinned ? u"true"_s : u"false"_s);
}

QString statingTags(const QString& body, const QStringList& tags) {
    const PropertyBlock block = propertyBlockOf(body).value_or(PropertyBlock());
    const QStringList added = namesBesides(tags, statedIn(body).tags);
    const PropertyEntry* first = block.find(PropertyKey::Tags);
    if (first == nullptr) {
        return added.isEmpty() ? body : withProperties(body, yamlList(u"tags"_s, added));
    }
    QString result = body;
    for (const PropertyEntry& entry : std::views::reverse(block.entries)) {
        const QStringList had = entry.key == PropertyKey::Tags ? tagsStatedBy(entry) : QStringList();
        const QStringList removed = namesBesides(had, tags);
        if (!removed.isEmpty() || (&entry == first && !added.isEmpty())) {
            const QStringList kept = namesBesides(had, removed);
            result.replace(entry.lines.begin, entry.lines.size(),
                           retagged(body, entry, &entry == first ? kept + added : kept));
        }
    }
    return result;
}

void followProperties(Note& note, const StatedFields& before, const StatedFields& after) {
    if (before.tags != after.tags) {
        note.setTags(followingNames(note.filing().tags, before.tags, after.tags));
    }
    if (before.aliases != after.aliases) {
        note.setFormerTitles(followingNames(note.formerTitles(), before.aliases, after.aliases));
    }
    if (before.isPinned != after.isPinned) {
        note.setPinned(after.isPinned);
    }
}

QString followingFiling(const QString& body, const Filing& before, const Filing& after) {
    const PropertyBlock block = propertyBlockOf(body).value_or(PropertyBlock());
    QString result = body;
    if (before.tags != after.tags && block.find(PropertyKey::Tags) != nullptr) {
        result = statingTags(result, followingNames(statedIn(body).tags, before.tags, after.tags));
    }
    if (before.isPinned != after.isPinned && block.find(PropertyKey::Pinned) != nullptr) {
        result = statingPin(result, after.isPinned);
    }
    return result;
}

} // namespace satchel
