#pragma once

#include "app/notes/link_bindings.h"
#include "app/text/paths.h"
#include "sync/support/database.h"

namespace satchel {

// What counts of the note that a link stands in.
struct LinkSource {
    static LinkSource of(const Note& note);

    std::optional<DocumentId> notebook;
    bool isFromFile = false;
    bool isInVault = false;
    // Where its file lay, if that is known.
    std::optional<QString> formerFolder;
};

// Which note goes by which name, and which links to which; derived from the documents.
class LinkIndex {
public:
    explicit LinkIndex(Transaction& sql) : sql_(sql) {}

    void recreate();
    void add(const DocumentId& id, const Note& note);
    void remove(const DocumentId& id);

    // Where a link leads that is written now. A present title beats a former one, and then the oldest note
    // wins. Notes in the trash come last.
    std::optional<DocumentId> resolve(const QString& target);
    // Where an unbound link leads that was there at that time: notes that got the name since come last.
    std::optional<DocumentId> resolve(const QString& target, Time written);
    // The same for a link in that note, which may give a path. In a note from a file, the nearest comes
    // first.
    std::optional<DocumentId> resolveIn(const LinkSource& source, const QString& target,
                                        Time written = Time::max());
    // The note's links outside code, each with the note that it leads to now. A link to a heading
    // of the note itself has none.
    std::vector<BoundLink> linksOf(const Note& note);
    // The end of the target, with its number sign, unless that is a part of the note's name.
    QString headingIn(const QString& target, const DocumentId& note);
    // Outside the trash.
    std::vector<DocumentId> backlinks(const DocumentId& id, int limit);

    // Whether several notes go by the name in this target.
    bool isShared(const QString& target);
    // The keys of such names, where a link uses them.
    QStringList sharedLinkedNames();

    // These take the key of a name.
    // The oldest note outside the trash that has this title now.
    std::optional<DocumentId> titled(const QString& key);
    bool isNamed(const QString& key);
    std::vector<DocumentId> allNamed(const QString& key);
    // A link to a deleted note counts as unbound.
    std::vector<DocumentId> unboundSources(const QString& key);

    bool isSoleTitle(const QString& title);
    // Call it on a note whose title is about to change. It keeps the former title as a second name, for the
    // links that are not bound, and records when it got the new one.
    void keepLinksWorking(const DocumentId& id, const Revision& former, Note& note, Time now);

private:
    std::optional<DocumentId> named(const QString& key, Time written);
    std::optional<DocumentId> nearest(const LinkedPath& path, const QString& formerFolder, Time written);
    const QString& pathOf(const std::optional<DocumentId>& notebook);

    Transaction& sql_;
    std::map<std::optional<DocumentId>, QString> paths_;
};

} // namespace satchel
