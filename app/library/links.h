#pragma once

#include "app/library/note.h"
#include "sync/merge/diff.h"
#include "sync/support/database.h"

namespace satchel {

// [[Title]], [[Title#Heading]] or [[Title|shown text]].
struct WikiLink {
    Span span;
    // All before the bar.
    QString target;
};

// A link cannot hold brackets or a bar, so titles are written and compared without them.
QString linkable(QString title);
// Those in code are not links.
std::vector<WikiLink> wikiLinksIn(const QString& text);
// The target without its heading.
QString linkedTitle(const QString& target);

// Which note goes by which name, and which links to which name; derived from the documents. A note that is
// renamed keeps its former title as a second name, so no other note has to be rewritten.
class LinkIndex {
public:
    explicit LinkIndex(Transaction& sql) : sql_(sql) {}

    void recreate();
    void add(const DocumentId& id, const Note& note);
    void remove(const DocumentId& id);

    // A present title beats a former one, and then the oldest note wins. Notes in the trash come last.
    std::optional<DocumentId> resolve(const QString& target);
    bool isSoleTitle(const QString& title);
    std::vector<DocumentId> backlinks(const DocumentId& id, int limit);
    // Call it on a note whose title is about to change.
    void keepLinksWorking(const DocumentId& id, const Revision& former, Note& note, Time now);

private:
    std::optional<DocumentId> named(const QString& key);

    Transaction& sql_;
};

} // namespace satchel
