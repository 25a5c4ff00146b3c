#include "app/export/export_job.h"

#include "app/export/export_folder.h"
#include "app/service/open_store.h"

#include <QDir>

namespace satchel {

ExportJob notesExport(const QString& databasePath, const std::optional<DocumentId>& notebook,
                      const QString& parent, const QString& name) {
    return [=](Progress& progress) {
        auto store = openStore(databasePath);
        return store ? exportNotes(*store, notebook,
                                   QDir(parent).filePath(ExportFolder(parent).claim({}, name)), progress)
                     : store.error();
    };
}

ExportJob noteExport(const QString& databasePath, const DocumentId& note, const QString& path,
                     NoteFormat format) {
    return [=](Progress& /*progress*/) {
        auto store = openStore(databasePath);
        return store ? exportNote(*store, note, path, format) : store.error();
    };
}

} // namespace satchel
