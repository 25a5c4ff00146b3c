#include "app/export/export_job.h"

#include "app/export/export_folder.h"
#include "app/library/note_sealing.h"
#include "app/service/open_store.h"

namespace satchel {
namespace {

// It has the keys for itself, so that the lock may shut meanwhile.
ExportJob jobOn(const ExportSource& source,
                const std::function<Result<ExportReport>(Store&, Progress&)>& work) {
    return [=](Progress& progress) {
        const auto sealing = std::make_shared<NoteSealing>();
        sealing->setKeys(source.lockKeys);
        const auto kinds = noteKindsWith(sealing);
        auto store = openStore(source.databasePath, Environment::system(), *kinds);
        return store ? work(*store, progress) : store.error();
    };
}

} // namespace

ExportJob notesExport(const ExportSource& source, const std::optional<DocumentId>& notebook,
                      const QString& parent, const QString& name) {
    return jobOn(source, [=](Store& store, Progress& progress) {
        return exportNotes(store, notebook, QDir(parent).filePath(ExportFolder(parent).claim({}, name)),
                           progress);
    });
}

ExportJob noteExport(const ExportSource& source, const DocumentId& note, const QString& path,
                     NoteFormat format) {
    return jobOn(source,
                 [=](Store& store, Progress& /*progress*/) { return exportNote(store, note, path, format); });
}

} // namespace satchel
