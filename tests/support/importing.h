#pragma once

#include "app/import/import.h"
#include "tests/support/fleet.h"

namespace satchel::test {

// By path, each file's bytes.
using Files = std::map<QString, QByteArray>;

// A folder that holds these files, and goes with it.
class Tree {
public:
    explicit Tree(const Files& files = {});

    QString path(const QString& inner = {}) const { return folder_.filePath(inner); }
    // All that is in it now.
    Files files() const;
    // Makes the folders above it too.
    void write(const QString& inner, const QByteArray& bytes,
               std::optional<Time> modified = std::nullopt) const;
    void rename(const QString& from, const QString& to) const;
    // Also a folder with all in it.
    void remove(const QString& inner) const;

private:
    QTemporaryDir folder_;
};

// The bytes of a zip, a tar or a tgz, by the suffix.
QByteArray archiveOf(const Files& files, const QString& suffix);

// A note as a person would describe it, with no ids.
struct SeenNote {
    bool operator==(const SeenNote&) const = default;

    QString title;
    // Each attachment's address is replaced by its name and its text, in braces.
    QString body;
    QString notebook;
    QStringList tags;
    QString created;
    QString modified;
    QStringList aliases;
    bool isPinned = false;
    bool isTrashed = false;
};

// A library of its own to import into.
struct Importing {
    ImportReport import(const QString& path, const ImportOptions& options = {});
    ImportReport import(const Files& files, const ImportOptions& options = {}) {
        return import(Tree(files).path(), options);
    }
    ImportReport importFile(const QString& name, const QByteArray& bytes);

    // With the trash, in order of title and body.
    std::vector<SeenNote> notes();
    // The only one with that title.
    SeenNote note(const QString& title);
    // The body of the note that a wiki link leads to.
    QString bodyBehind(const QString& target);
    // The bodies of the notes that this one's links lead to, with spaces between them.
    QString bodiesLinkedFrom(const QString& title);
    QStringList notebooks();
    DocumentId idOf(const QString& title);
    // The bytes of the files that this note links to, with spaces between them.
    QByteArray filesLinkedFrom(const DocumentId& note);
    Files exported(const QString& notebook = {});

    Fleet fleet;
    TestDevice& device = fleet.addDevice(u"Laptop"_s);
    SharedLibrary library{device.databasePath(),
                          [this](const auto& work) { return device.store().write(work); }};
    Progress progress;
};

// Each as "item: reason", on a line.
QString problemsOf(const std::vector<ItemProblem>& problems);

} // namespace satchel::test
