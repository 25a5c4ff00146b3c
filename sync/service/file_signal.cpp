#include "sync/service/file_signal.h"

#include "sync/support/output_file.h"

#include <QFileInfo>

namespace satchel {
namespace {

QString pathOf(const QString& databasePath, FileSignal::Name name) {
    constexpr std::array names{"edited"_L1, "nudge"_L1, "synced"_L1, "raise"_L1};
    return QFileInfo(databasePath).path() + u'/' + names.at(static_cast<size_t>(name)) + ".signal"_L1;
}

void warnUnless(const Status& written) {
    if (!written) {
        qWarning("%s", qUtf8Printable(written.error().message));
    }
}

} // namespace

void FileSignal::send(const QString& databasePath, Name name) {
    warnUnless(writeInPlace(pathOf(databasePath, name), 0, "\n", Flush::None));
}

bool FileSignal::isPending(const QString& databasePath, Name name) {
    return QFileInfo(pathOf(databasePath, name)).size() > 0;
}

FileSignal::FileSignal(const QString& databasePath, Name name, QObject* parent)
    : QObject(parent), path_(pathOf(databasePath, name)) {
    // Only a file that exists can be watched.
    if (!QFile::exists(path_)) {
        warnUnless(writeInPlace(path_, 0, {}, Flush::None));
    }
    watcher_.addPath(path_);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] {
        // Acknowledging changes the file too.
        if (QFileInfo(path_).size() > 0) {
            emit received();
        }
    });
}

void FileSignal::acknowledge() {
    QFile file(path_);
    warnUnless(file.resize(0) ? Status(Done{}) : cannotWrite(path_, file.errorString()));
}

} // namespace satchel
