#include "app/import/import_paths.h"

#include "app/import/export_files.h"
#include "app/import/readers.h"

#include <QDir>

namespace satchel {
namespace {

bool hasSuffix(const QString& path, const QString& suffixes) {
    return suffixes.split(u' ').contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

// In a vault, what looks like another app's export is one of its files.
void readOtherApps(ImportSource& importSource, ImportWriter& importWriter) {
    std::vector<ImportSource::File*> hidden;
    for (ImportSource::File& file : importSource.files()) {
        if (const auto& vault = importSource.vault();
            vault && (vault->isEmpty() || file.path.startsWith(*vault + u'/')) &&
            !std::exchange(file.isTaken, true)) {
            hidden.push_back(&file);
        }
    }
    if (hidden.size() < importSource.files().size()) {
        for (const auto read : {readTextBundles, readJoplin, readNotion, readStandardNotes, readSimplenote,
                                readKeep, readEvernote, refuseOtherExports, readHtml}) {
            read(importSource, importWriter);
        }
    }
    for (ImportSource::File* file : hidden) {
        file->isTaken = false;
    }
}

void readImportSource(ImportSource& importSource, const QString& name, ImportWriter& importWriter) {
    const ImportReport& report = importWriter.report();
    const auto notesSeen = [&report] { return report.imported + report.updated + report.skipped(); };
    const int notesBefore = notesSeen();
    const size_t problemsBefore = report.problems.size();

    importWriter.begin(importSource);
    // Markdown is last, since the others come with text files of their own.
    readLogseq(importSource, importWriter);
    readOtherApps(importSource, importWriter);
    readMarkdown(importSource, importWriter);
    importWriter.flush();
    if (importSource.needsEncoding()) {
        importWriter.askForEncoding();
    }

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

Result<ImportSource> openImportSource(const QFileInfo& source, const QString& spoolFolder,
                                      const TextEncoding& encoding, const Progress& progress) {
    if (!source.exists()) {
        return Error{Cause::NotFound, Message::tr("There is no such file or folder.")};
    }
    if (source.isDir()) {
        return ImportSource::ofFolder(source.filePath(), progress, encoding);
    }
    if (!source.isFile() || source.size() == 0) {
        return Error{Cause::Invalid, Message::tr("It is empty.")};
    }
    return ImportSource::ofArchive(source.filePath(), spoolFolder, progress, encoding);
}

} // namespace

bool isArchive(const QString& path) {
    return hasSuffix(path, u"jex zip tar tgz gz bear2bk bearnote textpack"_s);
}

bool looksLikeNotes(const QString& path) {
    return hasSuffix(path, u"enex jex md markdown bear2bk bearnote textpack"_s) || QFileInfo(path).isDir();
}

void readPaths(const QStringList& paths, const SharedLibrary& library, ImportWriter& importWriter,
               const Progress& progress) {
    const QString& encodingName = importWriter.options().encoding;
    const auto encoding = encodingName.isEmpty() ? TextEncoding() : TextEncoding::named(encodingName);
    if (!encoding) {
        importWriter.askForEncoding();
        importWriter.complain(
            encodingName, Message::tr("Satchel does not know this encoding. It knows these, among others: %1")
                              .arg(commonEncodings().join(", "_L1)));
        return;
    }
    const QString spoolFolder = QFileInfo(library.databasePath).path();
    const auto import = [&](Result<ImportSource> importSource, const QString& name) {
        const Status opened =
            importSource ? importSource->unpackInnerArchives(spoolFolder, progress) : importSource.error();
        opened ? readImportSource(*importSource, name, importWriter)
               : importWriter.complain(name, opened.error().message);
    };
    // Files that were chosen together may link to each other, and so may the parts of an export.
    std::map<std::pair<QString, bool>, QStringList> looseByFolder;
    for (const QString& path : paths) {
        if (const QFileInfo source(path); source.isFile() && (!isArchive(path) || isExportPart(path))) {
            looseByFolder[{source.absolutePath(), isExportPart(path)}] += path;
        } else {
            import(openImportSource(source, spoolFolder, *encoding, progress),
                   QDir::toNativeSeparators(path));
        }
    }
    for (const auto& [place, files] : looseByFolder) {
        import(ImportSource::ofFiles(files, *encoding),
               QDir::toNativeSeparators(files.size() == 1 ? files.front() : place.first));
    }
}

} // namespace satchel
