#pragma once

#include "app/notes/note.h"

#include <set>

namespace satchel::test {

// A marker can come to stand twice, as when "Keep both" copies it into a title.
using Markers = std::multiset<QString>;

// Every piece of simulated text is a unique marker, such as "m17". The ledger knows which must still exist.
class Ledger {
public:
    QString newMarker() { return u"m%1"_s.arg(++issued_); }

    // A user's change that was committed: what it added is owed, and what it took out is not.
    void record(const Markers& before, const Markers& after);
    // For markers whose only copy was wiped.
    void keepOnly(const Markers& surviving);
    // Throws if an owed marker is not among these.
    void checkAllIn(const Markers& found, const QString& when) const;

private:
    int issued_ = 0;
    std::set<QString> owed_;
};

Markers markersIn(const QString& text);
Markers markersIn(const Content& content);
Markers operator|(const Markers& one, const Markers& other);

} // namespace satchel::test
