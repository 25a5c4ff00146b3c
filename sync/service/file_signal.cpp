#include "sync/service/file_signal.h"

#include "sync/support/result.h"

#include <QFileInfo>

namespace satchel {
namespace {

QString pathOf(const QString& databasePath, FileSignal::Name name) {
    constexpr std::array names{"edited"_L1, "nudge"_L1, "synced"_L1, "raise"_L1};
    return QFileInfo(databasePath).path() + u'/' + names.at(static_cast<size_t>(name)) + ".signal"_L1;
}

void warnUnless(bool worked, const QFile& file) {
    if (!worked) {
        qWarning("Cannot write %s: %s", qUtf8Printable(file.fileName()), qUtf8Printable(file.errorString()));
    }
}

} // namespace

void FileSignal::send(const QString& databasePath, Name name) {
    QFile file(pathOf(databasePath, name));
    warnUnless(file.open(QIODevice::ReadWrite) && file.putChar('\n') && file.flush(), file);
}

bool FileSignal::isPending(const QString& databasePath, Name name) {
    return QFileInfo(pathOf(databasePath, name)).size() > 0;
}

FileSignal::FileSignal(const QString& databasePath, Name name, QObject* parent)
    : QObject(parent), path_(pathOf(databasePath, name)) {
    // Only a file that exists can be watched.
    if (QFile file(path_); !file.exists()) {
        warnUnless(file.open(QIODevice::ReadWrite), file);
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
    warnUnless(file.resize(0), file);
}

} // namespace satchel
