#pragma once

#include "app/notes/notebook.h"
#include "sync/store/store.h"

#include <set>

namespace satchel {

// The notebooks as they are shown. Each is a document that names its parent and is changed on its own, so two
// devices can make a ring of them, delete one that the other is using, or each make one of the same name. The
// tree mends that, alike on every device and without changing a document: such twins are one notebook in it.
class NotebookTree {
public:
    explicit NotebookTree(Transaction& sql);

    // Twins are listed once. All other functions take the id of any twin.
    const std::map<DocumentId, Notebook>& all() const { return notebooks_; }
    // The id under which it is listed. None if there is no such notebook.
    std::optional<DocumentId> shownAs(const std::optional<DocumentId>& id) const;
    // All its documents, starting with the one that is listed.
    std::vector<DocumentId> documentsOf(const DocumentId& id) const;
    // The notebook, its parent and so on. Empty if there is no such notebook.
    std::vector<DocumentId> lineOf(std::optional<DocumentId> id) const;
    // By itself, or by one that it lies in.
    bool isLocked(const std::optional<DocumentId>& id) const;
    static bool hasLocked(Transaction& sql);
    // Such as "Work/Plans".
    QString path(const std::optional<DocumentId>& id) const;
    std::optional<DocumentId> child(const std::optional<DocumentId>& parent, const QString& name) const;
    std::optional<DocumentId> find(const QString& path) const;

    // The path of one document, also of a notebook that is not shown. It does not read the whole tree.
    static QString storedPath(Transaction& sql, std::optional<DocumentId> id);

    // The table behind it, derived from the documents.
    static void recreate(Transaction& sql);
    static void update(Transaction& sql, const DocumentId& id, const Content& content);

private:
    struct Row;
    using Table = std::map<DocumentId, Row>;

    static void breakRings(Table& rows);
    void joinTwins(const Table& rows);

    std::map<DocumentId, Notebook> notebooks_;
    std::map<DocumentId, DocumentId> shownAs_;
    // The documents that say so.
    std::set<DocumentId> locked_;
    std::map<DocumentId, std::vector<DocumentId>> documents_;
    // By the parent, and the key of the name.
    std::map<std::pair<std::optional<DocumentId>, QString>, DocumentId> byName_;
};

} // namespace satchel
