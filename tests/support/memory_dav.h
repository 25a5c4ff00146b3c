#pragma once

#include "sync/protocol/http.h"

#include <QStringList>

#include <map>

namespace satchel::test {

// A WebDAV collection in memory, for runs that have to repeat exactly. It keeps no precondition, as the worst
// of the real ones. The contract suite runs against those.
class MemoryDav {
public:
    HttpResponse handle(const HttpRequest& request);

    // Of the files, in order, that hold this text in their path.
    QStringList paths(const QString& part = {}) const;
    // Those of batches.
    QStringList batches() const;
    QByteArray read(const QString& path) const { return entries_.at(path).bytes; }
    // Makes its folders too.
    void write(const QString& path, const QByteArray& bytes);
    // As a failing disk does: no listing shows it.
    void rot(const QString& path);
    void remove(const QString& path);
    QByteArray take(const QString& path);
    bool holds(const QByteArray& bytes) const;
    qint64 size() const;
    int changes() const { return changes_; }
    // Puts its files and folders in place of these.
    void restore(const MemoryDav& backup);

private:
    struct Entry {
        bool isFolder = false;
        QByteArray bytes;
        int stamp = 0;
    };

    HttpResponse list(const QString& folder) const;
    void set(const QString& path, Entry entry);

    std::map<QString, Entry> entries_{{QString(), {true}}};
    int changes_ = 0;
};

} // namespace satchel::test
