#include "app/import/imported_links.h"

#include "app/index/note_index.h"

#include <deque>

namespace satchel {

Note ImportedLinks::bound(const Note& note, const std::vector<Given>& given) {
    if (given.empty()) {
        return note;
    }
    std::map<QString, std::deque<DocumentId>> byKey;
    for (const auto& [target, id] : given) {
        byKey[linkKey(target)].push_back(id);
    }
    std::set<qsizetype> live;
    for (const WikiLink& link : wikiLinksIn(note.text().body)) {
        live.insert(link.span.begin);
    }
    auto links = boundLinksOf(note);
    for (BoundLink& link : links) {
        if (auto& ids = byKey[link.key]; !ids.empty()) {
            link.note = ids.front();
            if (ids.size() > 1 && live.contains(link.span.begin)) {
                ids.pop_front();
            }
        }
    }
    return withBindings(note, links);
}

void ImportedLinks::add(StoreTransaction& store, const DocumentId& id, const Note& note, Unbound unbound) {
    const auto addName = [&](const QString& name, bool isFormer) {
        const Holder holder{{note.isTrashed(), isFormer, note.created()}, id};
        const auto [found, isNew] = holders_.try_emplace(qHash(linkKey(name)), holder);
        if (holder.rank < found->second.rank) {
            found->second = holder;
        }
        if (isNew && !LinkBinder(store).bindLinksTo(name, unbound_)) {
            awaited_ += name;
        }
    };
    if (unbound == Unbound::Bind &&
        std::ranges::any_of(boundLinksOf(note), [](const BoundLink& link) { return !link.note; })) {
        unbound_.insert(id);
    }
    // A note with no title that starts with a link must not take that link for itself.
    if (const NoteText text = note.text();
        !text.title.isEmpty() || !text.body.trimmed().startsWith("[["_L1)) {
        addName(displayTitle(text), false);
    }
    for (const auto names = note.formerTitles(); const QString& name : names) {
        addName(name, true);
    }
}

std::optional<DocumentId> ImportedLinks::holderOf(const QString& target) const {
    for (const QString& key : {linkKey(target), linkKey(linkedTitle(target))}) {
        if (const auto found = holders_.find(qHash(key)); found != holders_.end() && !key.isEmpty()) {
            return found->second.id;
        }
    }
    return std::nullopt;
}

bool ImportedLinks::bindSome(StoreTransaction& store, qsizetype notes) {
    LinkBinder binder(store);
    for (; notes > 0 && !unbound_.empty(); --notes) {
        binder.bindStored(unbound_.extract(unbound_.begin()).value(),
                          std::bind_front(&ImportedLinks::holderOf, this));
    }
    for (; notes > 0 && !awaited_.isEmpty(); --notes) {
        binder.bindLinksTo(awaited_.takeLast(), {});
    }
    return !unbound_.empty() || !awaited_.isEmpty();
}

} // namespace satchel
