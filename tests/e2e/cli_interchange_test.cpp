#include "tests/support/catch.h"
#include "tests/support/importing.h"
#include "tests/support/processes.h"

#include <QScopeGuard>

namespace satchel::test {
namespace {

TEST_CASE("import reports, is searchable at once, and can be undone", "[e2e]") {
    const CliProfile profile;
    const Tree tree({{u"Work/Plan.md"_s, "aardvark"}, {u"bad.md"_s, "caf\xe9!"}});
    const QJsonValue report = profile.json({u"import"_s, tree.path()});
    CHECK(report["imported"_L1] == 1);
    CHECK(report["skipped"_L1] == 1);
    CHECK(report["problems"_L1][0]["item"_L1] == "bad.md"_L1);
    CHECK(report["problems"_L1][0]["reason"_L1].toString().contains("not UTF-8"_L1));
    CHECK(profile.json({u"search"_s, u"aardvark"_s})[0]["notebook"_L1] == "Work"_L1);

    const Output again = profile({u"import"_s, tree.path()});
    CHECK(again.out.startsWith("Nothing was imported. Skipped 1 note that you have already."));
    CHECK((again.code == 0 && again.errors.contains("bad.md: "_L1)));

    CHECK(profile.json({u"undo-import"_s, report["id"_L1].toString()})["removed"_L1] == 1);
    CHECK(profile.bodies().isEmpty());
    CHECK(profile({u"undo-import"_s, report["id"_L1].toString()}).code == 1);
}

TEST_CASE("the names in an archive do not depend on the locale", "[e2e]") {
    const CliProfile profile;
    const Tree tree({{u"a.zip"_s, archiveOf({{u"Café.md"_s, "x"}}, u"zip"_s)}});
    const auto restore = qScopeGuard([former = qgetenv("LC_ALL")] { qputenv("LC_ALL", former); });
    qputenv("LC_ALL", "C");
    profile.ok({u"import"_s, tree.path(u"a.zip"_s)});
    CHECK(profile.json({u"list"_s})[0]["title"_L1] == u"Café"_s);
}

TEST_CASE("import fails with the cause where it finds no note", "[e2e]") {
    const Tree tree;
    const Output missing = CliProfile()({u"--json"_s, u"import"_s, tree.path(u"none.enex"_s)});
    CHECK(missing.code == 1);
    CHECK(missing.errors.contains("no such file"_L1));
}

TEST_CASE("export writes everything, a notebook or a note, and overwrites nothing", "[e2e]") {
    const CliProfile profile;
    const QString id = profile.create(u"inner"_s, u"Inner"_s, {u"--notebook"_s, u"Work/Plans"_s});
    profile.create(u"outer"_s, u"Outer"_s);
    const Tree tree({{u"taken.md"_s, "theirs"}});

    CHECK(profile.json({u"export"_s, tree.path(u"new/all"_s)})["exported"_L1] == 2);
    CHECK(profile.json({u"export"_s, tree.path(u"work"_s), u"--notebook"_s, u"work"_s})["exported"_L1] == 1);
    profile.ok({u"export-note"_s, id, tree.path(u"one.html"_s)});
    CHECK(profile({u"export-note"_s, id, tree.path(u"taken.md"_s)}).code == 1);
    CHECK(profile({u"export"_s, tree.path(u"taken.md"_s)}).errors.contains("Cannot write"_L1));

    const Files files = tree.files();
    CHECK(files.at(u"new/all/Work/Plans/Inner.md"_s) == files.at(u"work/Plans/Inner.md"_s));
    CHECK(files.at(u"one.html"_s).contains("<p>inner</p>"));
    CHECK(files.at(u"taken.md"_s) == "theirs");
}

TEST_CASE("export-note leaves comments out of HTML, and keeps them in Markdown", "[e2e]") {
    const CliProfile profile;
    const QString body = u"%%secret limit%%\nOffer <!-- secret -->700"_s;
    const QString id = profile.create(body);
    const Tree tree;
    profile.ok({u"export-note"_s, id, tree.path(u"one.html"_s)});
    profile.ok({u"export-note"_s, id, tree.path(u"one.md"_s)});

    const Files files = tree.files();
    CHECK_FALSE(files.at(u"one.html"_s).contains("secret"));
    CHECK(files.at(u"one.html"_s).contains("<title>Offer 700</title>"));
    CHECK(files.at(u"one.md"_s).contains(body.toUtf8()));
}

} // namespace
} // namespace satchel::test
