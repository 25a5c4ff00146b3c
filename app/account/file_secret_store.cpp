#include "app/account/file_secret_store.h"

#include "sync/support/output_file.h"
#include "sync/support/sqlite_database.h"

#include <QDir>
#include <QUrl>

namespace satchel {
namespace {

Error fileError(const QFileDevice& file) {
    return {Cause::Storage, Message::tr("Cannot use the sign-in file %1: %2. Check it, or sign in again.")
                                .arg(QDir::toNativeSeparators(file.fileName()), file.errorString())};
}

} // namespace

QString FileSecretStore::pathOf(const QString& name) const {
    return folder_ + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(name));
}

void FileSecretStore::read(const QString& name, std::function<void(Result<QString>)> done) {
    const auto work = [path = pathOf(name)]() -> Result<QString> {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) {
            return fileError(file);
        }
        return QString::fromUtf8(file.readAll());
    };
    disk_.runOnThread(work, &listener_, done);
}

void FileSecretStore::write(const QString& name, const QString& secret, std::function<void(Status)> done) {
    const auto work = [folder = folder_, path = pathOf(name), bytes = secret.toUtf8()]() -> Status {
        if (const Status made = makePrivateFolder(folder); !made) {
            return made.error();
        }
        return saveFile(path, bytes, Readers::Owner);
    };
    disk_.runOnThread(work, &listener_, done);
}

void FileSecretStore::remove(const QString& name, std::function<void(Status)> done) {
    const auto work = [path = pathOf(name)] {
        QFile file(path);
        return !file.exists() || file.remove() ? Status(Done{}) : fileError(file);
    };
    disk_.runOnThread(work, &listener_, done);
}

} // namespace satchel
