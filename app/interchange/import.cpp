#include "app/interchange/import.h"

#include "app/interchange/readers.h"
#include "app/library/notebooks.h"
#include "sync/store/document.h"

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

void importPackage(Package& package, const QString& name, Intake& intake) {
    const ImportReport& report = intake.report();
    const auto notesSeen = [&report] { return report.imported + report.skipped(); };
    const int notesBefore = notesSeen();
    const size_t problemsBefore = report.problems.size();

    intake.begin(package);
    // Markdown is last, since the others come with text files of their own.
    for (const auto read : {readJoplin, readSimplenote, readKeep, readEvernote, readMarkdown}) {
        read(package, intake);
    }
    intake.flush();

    const bool hasNotes = notesSeen() > notesBefore;
    if (!hasNotes && package.isWhole() && report.problems.size() == problemsBefore) {
        intake.complain(name, package.files().empty() ? Message::tr("It is empty.") : unknownFormat());
    }
    for (const ItemProblem& problem : package.problems()) {
        intake.complain(problem.item, problem.reason);
    }
    for (const Package::File& file : package.files()) {
        if (file.isTaken) {
            continue;
        }
        if (!package.isWhole()) {
            intake.complain(file.path, file.size == 0 ? Message::tr("It is empty.") : unknownFormat());
        } else if (isArchive(file.path)) {
            intake.complain(
                file.path,
                Message::tr("An archive within a folder or another archive has to be imported by itself."));
        } else if (hasNotes) {
            intake.complain(file.path, Message::tr("It is not a note, and no note links to it."));
        }
    }
}

Result<Package> openPackage(const QFileInfo& source, const SharedLibrary& library, const Progress& progress) {
    if (!source.exists()) {
        return Error{Cause::NotFound, Message::tr("There is no such file or folder.")};
    }
    if (source.isDir()) {
        return Package::ofFolder(source.filePath(), progress);
    }
    if (!source.isFile() || source.size() == 0) {
        return Error{Cause::Invalid, Message::tr("It is empty.")};
    }
    return Package::ofArchive(source.filePath(), QFileInfo(library.databasePath).path(), progress);
}

} // namespace

bool looksLikeNotes(const QString& path) {
    return hasSuffix(path, u"enex jex md markdown"_s) || QFileInfo(path).isDir();
}

ImportReport importNotes(const QStringList& paths, const SharedLibrary& library, Progress& progress) {
    Intake intake(library, progress);
    try {
        // Files that were chosen together may link to each other.
        std::map<QString, QStringList> looseByFolder;
        for (const QString& path : paths) {
            const QString name = QDir::toNativeSeparators(path);
            if (const QFileInfo source(path); source.isFile() && !isArchive(path)) {
                looseByFolder[source.absolutePath()] += path;
            } else if (auto package = openPackage(source, library, progress)) {
                importPackage(*package, name, intake);
            } else {
                intake.complain(name, package.error().message);
            }
        }
        for (const auto& [folder, files] : looseByFolder) {
            Package package = Package::ofFiles(files);
            importPackage(package, folder, intake);
        }
    } catch (const Intake::Stopped&) {
        // The report says why.
        return intake.report();
    }
    return intake.report();
}

Result<UndoneImport> undoImport(const ImportId& id, const SharedLibrary& library, Progress& progress) {
    constexpr qsizetype documentsAtATime = 100;
    std::vector<DocumentId> made;
    Status status = library.write([&](StoreTransaction& store) { made = ImportIndex(store.sql).madeBy(id); });
    progress.total = std::ssize(made);

    UndoneImport undone;
    const auto undo = [&undone](StoreTransaction& store, const DocumentId& document) {
        const Revision head = *Document(store, document).head();
        const bool isUntouched = head.parents.empty() && !Document(store, document).rivalId();
        if (head.content.kind == Notebooks::kind) {
            if (isUntouched) {
                Notebooks(store).setTrashed(document, true);
            }
        } else if (isUntouched) {
            Document(store, document).commit({head}, Content{.kind = head.content.kind});
            ++undone.removed;
        } else {
            ++undone.kept;
        }
    };
    for (auto next = made.begin(); status && next != made.end() && !progress.isCancelled;) {
        const auto first = std::exchange(next, std::ranges::next(next, documentsAtATime, made.end()));
        status = library.write([&](StoreTransaction& store) {
            std::for_each(first, next, std::bind_front(undo, std::ref(store)));
        });
        progress.done = next - made.begin();
    }
    return status ? Result<UndoneImport>(undone) : status.error();
}

} // namespace satchel
