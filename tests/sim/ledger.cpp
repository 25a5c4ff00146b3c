#include "tests/sim/ledger.h"

#include "tests/support/checks.h"

#include <QRegularExpression>

namespace satchel::test {

void Ledger::record(const Markers& before, const Markers& after) {
    for (const QString& marker : after) {
        if (!before.contains(marker)) {
            owed_.insert(marker);
        }
    }
    for (const QString& marker : before) {
        if (after.count(marker) < before.count(marker)) {
            owed_.erase(marker);
        }
    }
}

void Ledger::keepOnly(const Markers& surviving) {
    std::erase_if(owed_, [&](const QString& marker) { return !surviving.contains(marker); });
}

void Ledger::checkAllIn(const Markers& found, const QString& when) const {
    for (const QString& marker : owed_) {
        ensure(found.contains(marker), u"text was lost: %1, %2"_s.arg(marker, when));
    }
}

Markers markersIn(const QString& text) {
    static const QRegularExpression marker(uR"(m\d+)"_s);
    Markers found;
    for (const auto& match : marker.globalMatch(text)) {
        found.insert(match.captured());
    }
    return found;
}

Markers markersIn(const Content& content) {
    const NoteText text = textOf(content);
    return markersIn(text.title + u' ' + text.body);
}

Markers operator|(const Markers& one, const Markers& other) {
    Markers both;
    std::ranges::set_union(one, other, std::inserter(both, both.end()));
    return both;
}

} // namespace satchel::test
