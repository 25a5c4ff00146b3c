#include "app/import/import_paths.h"

#include "app/import/readers.h"

#include <QDir>

namespace satchel {
namespace {

bool hasSuffix(const QString& path, const QString& suffixes) {
    return suffixes.split(u' ').contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool isArchive(const QString& path) {
    return hasSuffix(path, u"jex zip tar tgz gz"_s);
}

QString unknownFormat() {
    return Message::tr(
        "Satchel does not know this format. It imports Markdown and text files, folders, ENEX, JEX, "
        "and the exports of Simplenote and Google Keep.");
}

void readImportSource(ImportSource& importSource, const QString& name, ImportWriter& importWriter) {
    const ImportReport& report = importWriter.report();
    const auto notesSeen = [&report] { return report.imported + report.skipped(); };
    const int notesBefore = notesSeen();
    const size_t problemsBefore = report.problems.size();

    importWriter.begin(importSource);
    // Markdown is last, since the others come with text files of their own.
    for (const auto read : {readJoplin, readSimplenote, readKeep, readEvernote, readMarkdown}) {
        read(importSource, importWriter);
    }
    importWriter.flush();

    const bool hasNotes = notesSeen() > notesBefore;
    const bool isExplained = report.problems.size() > problemsBefore ||
                             (importSource.files().empty() && !importSource.problems().empty());
    if (!hasNotes && importSource.isWhole() && !isExplained) {
        importWriter.complain(name,
                              importSource.files().empty() ? Message::tr("It is empty.") : unknownFormat());
    }
    for (const ItemProblem& problem : importSource.problems()) {
        importWriter.complain(problem.item, problem.reason);
    }
    for (const ImportSource::File& file : importSource.files()) {
        if (file.isTaken) {
            continue;
        }
        if (!importSource.isWhole()) {
            importWriter.complain(file.path, file.size == 0 ? Message::tr("It is empty.") : unknownFormat());
        } else if (isArchive(file.path)) {
            importWriter.complain(
                file.path,
                Message::tr("An archive within a folder or another archive has to be imported by itself."));
        } else if (hasNotes) {
            importWriter.complain(file.path, Message::tr("It is not a note, and no note links to it."));
        }
    }
}

Result<ImportSource> openImportSource(const QFileInfo& source, const SharedLibrary& library,
                                      const Progress& progress) {
    if (!source.exists()) {
        return Error{Cause::NotFound, Message::tr("There is no such file or folder.")};
    }
    if (source.isDir()) {
        return ImportSource::ofFolder(source.filePath(), progress);
    }
    if (!source.isFile() || source.size() == 0) {
        return Error{Cause::Invalid, Message::tr("It is empty.")};
    }
    return ImportSource::ofArchive(source.filePath(), QFileInfo(library.databasePath).path(), progress);
}

} // namespace

bool looksLikeNotes(const QString& path) {
    return hasSuffix(path, u"enex jex md markdown"_s) || QFileInfo(path).isDir();
}

void readPaths(const QStringList& paths, const SharedLibrary& library, ImportWriter& importWriter,
               const Progress& progress) {
    // Files that were chosen together may link to each other.
    std::map<QString, QStringList> looseByFolder;
    for (const QString& path : paths) {
        const QString name = QDir::toNativeSeparators(path);
        if (const QFileInfo source(path); source.isFile() && !isArchive(path)) {
            looseByFolder[source.absolutePath()] += path;
        } else if (auto importSource = openImportSource(source, library, progress)) {
            readImportSource(*importSource, name, importWriter);
        } else {
            importWriter.complain(name, importSource.error().message);
        }
    }
    for (const auto& [folder, files] : looseByFolder) {
        ImportSource importSource = ImportSource::ofFiles(files);
        readImportSource(importSource, folder, importWriter);
    }
}

} // namespace satchel
