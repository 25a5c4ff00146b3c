#include "tests/support/system_servers.h"

#include <QDir>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>

namespace satchel::test {

QString findProgram(const QString& name) {
    const QString found = QStandardPaths::findExecutable(name, {u"/usr/sbin"_s});
    return found.isEmpty() ? name : found;
}

quint16 freePort() {
    QTcpServer probe;
    ensure(probe.listen(QHostAddress::LocalHost), u"cannot listen"_s);
    return probe.serverPort();
}

bool isListening(quint16 port) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    return socket.waitForConnected();
}

bool isRoot(const QString& ownFolder) {
    return QFileInfo(ownFolder).ownerId() == 0;
}

void makeFolderFor(const QString& user, const QTemporaryDir& parent, const QString& name) {
    const auto own = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    ensure(QFile::setPermissions(parent.path(), own | QFile::ReadOther | QFile::ExeOther),
           u"cannot share the folder"_s);
    ensure(QDir(parent.path()).mkdir(name), u"cannot make a folder"_s);
    ensure(!isRoot(parent.path()) || run(u"chown"_s, {user + u':', parent.filePath(name)}).code == 0,
           u"cannot give a folder away"_s);
}

} // namespace satchel::test
