#pragma once

#include "app/index/notebook_tree.h"

namespace satchel {

inline constexpr int maxNotebookDepth = 64;

// A rename or a move of a notebook.
struct Relocation {
    // Where each of its documents was.
    std::map<DocumentId, Notebook> former;
    // Whether a notebook of that name was there, with which it is now one.
    bool hasJoined = false;
};

// Changes notebooks within a transaction. A request that cannot be met rolls it back with the cause.
class Notebooks {
public:
    explicit Notebooks(StoreTransaction& store) : store_(store) {}

    static QString nameOf(const Content& content);
    // For its import stamp, which then tells whether it has been renamed or moved since.
    static QString fingerprintOf(const Notebook& notebook);

    DocumentId find(const QString& path);
    // The path starts within `parent`, which an empty one gives back.
    std::optional<DocumentId> findOrCreate(const QString& path,
                                           std::optional<DocumentId> parent = std::nullopt);
    DocumentId create(const Notebook& notebook, QJsonObject otherFields = {},
                      std::optional<DocumentId> id = std::nullopt);

    // These take its twins along.
    Relocation move(const DocumentId& id, const std::optional<DocumentId>& parent);
    Relocation rename(const DocumentId& id, const QString& name);
    // Makes the notebooks above it that are missing.
    Relocation moveToPath(const DocumentId& id, const QString& path);
    void undo(const Relocation& relocation);

    // The documents of the notebook and of those within it.
    std::vector<DocumentId> branch(const DocumentId& id);
    // For one document. The notebook goes out of sight once its twins and its notes are in the trash too. A
    // note that is restored, or edited elsewhere, brings it back.
    void setTrashed(const DocumentId& id, bool trashed);
    // With its twins. It leaves its notes as they are.
    void setLocked(const DocumentId& id, bool locked);
    // For one document, and unchecked.
    void place(const DocumentId& id, const Notebook& notebook);

private:
    Relocation relocate(const DocumentId& id, const std::function<void(Notebook&)>& change);
    QJsonObject fieldsOf(const DocumentId& id);
    void setFields(const DocumentId& id, const QJsonObject& fields);

    StoreTransaction& store_;
};

} // namespace satchel
