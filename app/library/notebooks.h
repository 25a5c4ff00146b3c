#pragma once

#include "sync/store/store.h"

namespace satchel {

inline constexpr int maxNotebookDepth = 64;

struct Notebook {
    QString name;
    std::optional<DocumentId> parent;

    bool operator==(const Notebook&) const = default;
};

// The notebooks as they are shown. Each names its parent and is changed on its own, so two devices can make a
// ring of them, or delete one that the other is using. The tree mends that, alike on every device.
class NotebookTree {
public:
    explicit NotebookTree(Transaction& sql);

    const std::map<DocumentId, Notebook>& all() const { return notebooks_; }
    // The notebook, its parent and so on. Empty if there is no such notebook.
    std::vector<DocumentId> lineOf(std::optional<DocumentId> id) const;
    // Such as "Work/Plans".
    QString path(const std::optional<DocumentId>& id) const;

    // The table behind it, derived from the documents.
    static void recreate(Transaction& sql);
    static void update(Transaction& sql, const DocumentId& id, const Content& content);

private:
    void breakRings();

    std::map<DocumentId, Notebook> notebooks_;
};

// Changes notebooks within a transaction. A request that cannot be met rolls it back with the cause.
class Notebooks {
public:
    static constexpr QLatin1StringView kind = "notebook"_L1;

    explicit Notebooks(StoreTransaction& store) : store_(store) {}

    static QString nameOf(const Content& content);

    // The path starts within `parent`, which an empty one gives back.
    std::optional<DocumentId> findOrCreate(const QString& path,
                                           std::optional<DocumentId> parent = std::nullopt);
    DocumentId create(const Notebook& notebook, QJsonObject otherFields = {});
    void move(const DocumentId& id, const std::optional<DocumentId>& parent);
    void rename(const DocumentId& id, const QString& name);
    // The notebook and those within it.
    std::vector<DocumentId> branch(const DocumentId& id);
    // It goes out of sight once its notes are in the trash too. One that is restored, or edited elsewhere,
    // brings it back.
    void setTrashed(const DocumentId& id, bool trashed);

private:
    void setField(const DocumentId& id, QLatin1StringView field, const QJsonValue& value);

    StoreTransaction& store_;
};

} // namespace satchel
