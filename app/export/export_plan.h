#pragma once

#include "app/export/export_folder.h"
#include "app/formats/problem.h"
#include "app/index/collections.h"
#include "app/library/folder_layout.h"

#include <set>

namespace satchel {

// Rolls the transaction back if a file could not be written.
void orStop(const Status& written);

// Where each note and file of an export goes. Making it makes the notebooks' folders.
class ExportPlan {
public:
    ExportPlan(StoreTransaction& store, ExportFolder& folder)
        : store_(store), folder_(folder), layout_(store) {}

    // A notebook with those in it, or else everything with the trash.
    void addAll(const std::optional<DocumentId>& notebook);
    // For one note, whose notebook the folder stands for.
    void startAt(const std::optional<DocumentId>& notebook) { top_ = notebook; }

    const FolderLayout& layout() const { return layout_; }
    const std::map<DocumentId, QString>& notes() const { return notes_; }
    const std::map<DocumentId, QString>& files() const { return files_; }
    // The notebook's path within the export.
    QString pathOf(const std::optional<DocumentId>& notebook) const;
    // Those that are left out, since they are not open.
    const std::vector<ItemProblem>& lockedNotes() const { return lockedNotes_; }
    // The notebooks that have neither a folder nor a note to name them.
    std::vector<ItemProblem> unwrittenNotebooks() const;

private:
    QString folderFor(const std::optional<DocumentId>& anyTwin);
    // For a path in the whole library.
    QString withinExport(const QString& path, const std::optional<DocumentId>& notebook);
    // False for a note that was made in Satchel.
    bool addFromFile(const NoteSummary& row);
    void addFiles(const std::optional<std::set<DocumentId>>& notebooks);

    StoreTransaction& store_;
    ExportFolder& folder_;
    FolderLayout layout_;
    // The notebook that the folder itself stands for.
    std::optional<DocumentId> top_;
    std::map<DocumentId, QString> folders_;
    std::set<DocumentId> folderless_;
    std::set<DocumentId> withNotes_;
    std::map<DocumentId, QString> notes_;
    std::map<DocumentId, QString> files_;
    std::vector<ItemProblem> lockedNotes_;
};

} // namespace satchel
