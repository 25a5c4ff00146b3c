#pragma once

#include "sync/store/store.h"

#include <QSet>

namespace satchel {

// The words that the notes have, by which the inside of a word and a near miss are found. Saving a note only
// marks it, and its words are listed later. The list may hold words that no note has any more.
class WordIndex {
public:
    // The words of so many notes that wait are read from the notes themselves.
    static constexpr int mostUnlisted = 50;
    static constexpr qsizetype shortestPart = 3;

    explicit WordIndex(StoreTransaction& store) : store_(store) {}

    static void recreate(Transaction& sql);
    // Up to one more than mostUnlisted.
    int countUnlisted();
    // Lists the words of a few notes. `known` spares it those that an earlier call has listed.
    void listSome(QSet<QString>& known);

    // Removes the words that no note has. The search index must not be behind.
    void removeTraces();
    // Those that have the token, other than at their start.
    QStringList containing(const QString& token, int limit);
    // Those that differ from it by a slip or two of the fingers, the nearest first.
    QStringList resembling(const QString& token);

private:
    void addWordsOf(const DocumentId& note, QSet<QString>& words);
    const QSet<QString>& unlistedWords();
    QStringList listedWith(const QString& part, int limit);

    StoreTransaction& store_;
    std::optional<QSet<QString>> unlisted_;
};

} // namespace satchel
