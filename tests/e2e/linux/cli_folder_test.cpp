#include "tests/support/catch.h"
#include "tests/support/importing.h"
#include "tests/support/processes.h"

namespace satchel::test {
namespace {

struct LinkedProfile {
    void git(const QStringList& arguments) const {
        const QStringList options{
            u"-C"_s, tree.path(), u"-c"_s, u"user.name=Test"_s, u"-c"_s, u"user.email=test@example.com"_s};
        const Output output = run(u"git"_s, options + arguments);
        ensure(output.code == 0, output.errors);
    }

    Output pass(const QStringList& options = {}) const {
        return profile(QStringList{u"folder"_s, u"sync"_s} + options);
    }

    CliProfile profile;
    Tree tree{{{u"Plan.md"_s, "One.\n\nTwo.\n"}, {u"Work/Diary.md"_s, "#idea"}}};
};

TEST_CASE_METHOD(LinkedProfile, "A folder is linked, synced and unlinked from the command line", "[e2e]") {
    CHECK(pass().errors.contains("No folder is linked"_L1));
    CHECK(profile.json({u"folder"_s, u"link"_s, tree.path()})["read"_L1] == 2);
    const QString id = profile.json({u"search"_s, u"Plan"_s})[0]["id"_L1].toString();
    CHECK(profile.json({u"search"_s, u"Diary"_s})[0]["tags"_L1][0] == u"idea"_s);
    profile.write(id, u"Mine.\n\nTwo.\n"_s);
    tree.write(u"Plan.md"_s, "Theirs.\n\nTwo.\n");
    CHECK(pass().code == 4);
    profile.ok({u"resolve"_s, id, u"--mine"_s});
    CHECK((pass().code == 0 && tree.files().at(u"Plan.md"_s) == "Mine.\n\nTwo.\n"));

    const Files files = tree.files();
    tree.remove({});
    const Output stopped = pass();
    CHECK((stopped.code == 4 && stopped.errors.contains("is missing"_L1) && profile.bodies().size() == 2));
    CHECK((pass({u"--write-missing"_s}).code == 0 && tree.files() == files));
    profile.ok({u"folder"_s, u"unlink"_s});
    CHECK((pass().code == 1 && tree.files() == files && profile.bodies().size() == 2));
}

TEST_CASE_METHOD(LinkedProfile, "Git's branches come and go, and the notes keep their ids", "[e2e]") {
    git({u"init"_s, u"-b"_s, u"main"_s});
    git({u"add"_s, u"."_s});
    git({u"commit"_s, u"-m"_s, u"First"_s});
    git({u"checkout"_s, u"-b"_s, u"other"_s});
    git({u"mv"_s, u"Plan.md"_s, u"Work/Roadmap.md"_s});
    tree.write(u"Work/Diary.md"_s, "changed");
    tree.write(u"New.md"_s, "new");
    git({u"add"_s, u"."_s});
    git({u"commit"_s, u"-m"_s, u"Second"_s});
    profile.ok({u"folder"_s, u"link"_s, tree.path()});
    const auto ids = [this] {
        std::map<QString, QString> byTitle;
        for (const auto notes = profile.json({u"list"_s}).toArray(); const QJsonValue note : notes) {
            byTitle[note["title"_L1].toString()] = note["id"_L1].toString();
        }
        return byTitle;
    };
    const auto onBranch = ids();
    git({u"checkout"_s, u"main"_s});
    CHECK(pass().code == 0);
    CHECK(profile.bodies() == QStringList{u"#idea"_s, u"One.\n\nTwo.\n"_s});
    CHECK(ids().at(u"Plan"_s) == onBranch.at(u"Roadmap"_s));
    git({u"checkout"_s, u"other"_s});
    CHECK((pass().code == 0 && ids() == onBranch));
    git({u"diff"_s, u"--exit-code"_s});
}

TEST_CASE_METHOD(LinkedProfile, "The folder that is synced through cannot be linked", "[e2e]") {
    const Tree remote;
    profile.ok({u"login"_s, QUrl::fromLocalFile(remote.path(u"Inner"_s)).toString()});
    for (const QString& path : {remote.path(), remote.path(u"Inner"_s), remote.path(u"Inner/Notes"_s)}) {
        const Output refused = profile({u"folder"_s, u"link"_s, path});
        CHECK((refused.code == 1 && refused.errors.contains("syncs through this folder"_L1)));
    }
}

TEST_CASE_METHOD(LinkedProfile, "A watching sync keeps the folder and the library equal", "[e2e]") {
    const Tree remote;
    profile.ok({u"login"_s, QUrl::fromLocalFile(remote.path()).toString()});
    profile.ok({u"folder"_s, u"link"_s, tree.path()});
    const Daemon watcher = profile.start({u"sync"_s, u"--watch"_s});
    tree.write(u"Deep/Er/New.md"_s, "new");
    CHECK(eventually([&] { return profile.bodies().contains(u"new"_s); }));
    profile.create(u"own"_s, u"Own"_s);
    CHECK(eventually([&] { return QFile::exists(tree.path(u"Own.md"_s)); }));
}

} // namespace
} // namespace satchel::test
