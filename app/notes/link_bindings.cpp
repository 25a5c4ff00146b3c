#include "app/notes/link_bindings.h"

#include "app/text/text_edits.h"

#include <QJsonArray>

#include <set>

namespace satchel {
namespace {

constexpr QLatin1StringView fieldPrefix = "link:"_L1;
// These bound what the fields add to a note's size.
constexpr qsizetype mostFields = 20'000;
constexpr qsizetype mostListed = 20'000;

using Indexes = std::vector<size_t>;
using Counterparts = std::vector<std::optional<size_t>>;

std::map<QString, Indexes> byKey(const std::vector<BoundLink>& links) {
    std::map<QString, Indexes> indexes;
    for (size_t index = 0; index < links.size(); ++index) {
        indexes[links[index].key].push_back(index);
    }
    return indexes;
}

bool leadAlike(const std::vector<BoundLink>& links, const Indexes& some) {
    return std::ranges::all_of(some,
                               [&](size_t index) { return links[index].note == links[some.front()].note; });
}

// Pairs the links that stand in the same place, and then, in order, those that may have been moved.
void pairByPlace(const std::vector<Hunk>& hunks, const std::vector<BoundLink>& were, const Indexes& earlier,
                 const std::vector<BoundLink>& are, const Indexes& later, Counterparts& paired) {
    std::map<qsizetype, size_t> unpaired;
    for (const size_t index : earlier) {
        unpaired[were[index].span.begin] = index;
    }
    for (const size_t index : later) {
        // What is inserted beside a link does not touch the place between its opening brackets.
        const qsizetype within = are[index].span.begin + 1;
        const auto found = unpaired.find(counterpartOf(within, hunks, &Hunk::after, &Hunk::before) - 1);
        if (found != unpaired.end()) {
            paired[index] = unpaired.extract(found).mapped();
        }
    }
    for (const size_t index : later) {
        if (!paired[index] && !unpaired.empty()) {
            paired[index] = unpaired.extract(unpaired.begin()).mapped();
        }
    }
}

std::vector<std::optional<DocumentId>> bindingsIn(const Note& source, const QString& body,
                                                  const std::vector<BoundLink>& links) {
    const auto were = boundLinksOf(source);
    std::vector<std::optional<DocumentId>> notes;
    std::ranges::transform(
        counterparts(source.text().body, were, body, links), std::back_inserter(notes),
        [&](std::optional<size_t> index) { return index ? were[*index].note : std::nullopt; });
    return notes;
}

} // namespace

std::vector<BoundLink> boundLinksOf(const Note& note) {
    std::vector<BoundLink> links;
    for (const auto& [span, target] : allWikiLinksIn(note.text().body)) {
        links.push_back({span, target, linkKey(target), std::nullopt});
    }
    for (const auto& [key, indexes] : byKey(links)) {
        const QJsonValue field = note.fields()[QString(fieldPrefix + key)];
        const QJsonArray ids = field.isArray() ? field.toArray() : QJsonArray{field.toString()};
        for (qsizetype number = 0; number < std::ssize(indexes) && !ids.isEmpty(); ++number) {
            links[indexes[number]].note = DocumentId::parse(ids[std::min(number, ids.size() - 1)].toString());
        }
    }
    return links;
}

std::vector<BoundLink> liveLinksOf(const Note& note) {
    auto links = boundLinksOf(note);
    std::set<qsizetype> live;
    for (const WikiLink& link : wikiLinksIn(note.text().body)) {
        live.insert(link.span.begin);
    }
    std::erase_if(links, [&](const BoundLink& link) { return !live.contains(link.span.begin); });
    return links;
}

Note withBindings(const Note& note, const std::vector<BoundLink>& links) {
    QJsonObject fields;
    for (auto field = note.fields().begin(); field != note.fields().end(); ++field) {
        if (!field.key().startsWith(fieldPrefix)) {
            fields.insert(field.key(), field.value());
        }
    }
    qsizetype listed = 0;
    for (const auto& [key, indexes] : byKey(links)) {
        const bool needsList = !leadAlike(links, indexes) && listed + std::ssize(indexes) <= mostListed;
        if (needsList) {
            QJsonArray ids;
            for (const size_t index : indexes) {
                ids.append(links[index].note ? links[index].note->text() : QString());
            }
            listed += ids.size();
            fields.insert(QString(fieldPrefix + key), ids);
        } else if (const auto& first = links[indexes.front()].note; first && fields.size() < mostFields) {
            fields.insert(QString(fieldPrefix + key), first->text());
        }
    }
    return Note(fields);
}

Counterparts counterparts(const QString& before, const std::vector<BoundLink>& were, const QString& after,
                          const std::vector<BoundLink>& are) {
    Counterparts paired(are.size());
    const auto earlierByKey = byKey(were);
    std::optional<std::vector<Hunk>> hunks;
    for (const auto& [key, later] : byKey(are)) {
        const auto found = earlierByKey.find(key);
        if (found == earlierByKey.end()) {
            continue;
        }
        const Indexes& earlier = found->second;
        if (later.size() == earlier.size() && leadAlike(were, earlier)) {
            // It makes no difference which is which, and most saves need no diff.
            for (size_t number = 0; number < later.size(); ++number) {
                paired[later[number]] = earlier[number];
            }
            continue;
        }
        if (!hunks) {
            hunks = diffText(before, after);
        }
        pairByPlace(*hunks, were, earlier, are, later, paired);
    }
    return paired;
}

Note withMergedBindings(const Note& merged, const Note& mine, const Note& theirs,
                        const std::optional<Note>& ancestor) {
    const QString body = merged.text().body;
    auto links = boundLinksOf(merged);
    const auto inMine = bindingsIn(mine, body, links);
    const auto inTheirs = bindingsIn(theirs, body, links);
    const auto inAncestor = bindingsIn(ancestor.value_or(Note({})), body, links);
    for (size_t index = 0; index < links.size(); ++index) {
        // A note beats none, and then a changed binding beats the ancestor's.
        const auto rank = [&](const std::optional<DocumentId>& note) {
            return std::tuple(note.has_value(), note != inAncestor[index], note.value_or(DocumentId()));
        };
        links[index].note = std::ranges::max(inMine[index], inTheirs[index], {}, rank);
    }
    return withBindings(merged, links);
}

} // namespace satchel
