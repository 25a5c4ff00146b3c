#include "tests/support/catch.h"
#include "tests/support/importing.h"
#include "tests/support/processes.h"

namespace satchel::test {
namespace {

QStringList each(const QJsonValue& list, QLatin1StringView member) {
    QStringList values;
    for (const auto entries = list.toArray(); const QJsonValue entry : entries) {
        values += entry[member].toVariant().toString();
    }
    return values;
}

TEST_CASE("edit changes the fields that it is given, or else none", "[e2e]") {
    const CliProfile cli;
    const QString id = cli.create(u"text"_s, u"Plan"_s, {u"--tag"_s, u"Old"_s, u"--tag"_s, u"kept"_s});
    cli.create(u"newer"_s);
    cli.json({u"edit"_s, id, u"--notebook"_s, u"Work/Plans"_s, u"--add-tag"_s, u"#new"_s, u"--add-tag"_s,
              u"KEPT"_s, u"--remove-tag"_s, u"#old"_s, u"--pin"_s});
    QJsonValue note = cli.json({u"list"_s})[0];
    CHECK(note["title"_L1] == u"Plan"_s);
    CHECK(note["notebook"_L1] == u"Work/Plans"_s);
    CHECK(note["tags"_L1] == QJsonArray{u"kept"_s, u"new"_s});

    CHECK(cli({u"edit"_s, id, u"--pin"_s, u"--unpin"_s}).code == 2);
    CHECK(cli({u"edit"_s, id, u"--title"_s, u"Lost"_s, u"--add-tag"_s, QString(101, u'x')}).code == 1);
    CHECK(cli({u"edit"_s, u"nothing"_s, u"--pin"_s}).code == 1);
    CHECK(cli.json({u"list"_s})[0] == note);

    cli.ok({u"edit"_s, id, u"--unpin"_s, u"--notebook"_s, QString()});
    CHECK(cli.json({u"list"_s})[1]["notebook"_L1] == QString());
    cli.ok({u"edit"_s, id, u"--title"_s, u"Roadmap"_s});
    note = cli.json({u"show"_s, id});
    CHECK((note["title"_L1] == u"Roadmap"_s && note["body"_L1] == u"text"_s));
}

TEST_CASE("links lists where a note's links lead, and what leads to it", "[e2e]") {
    const CliProfile cli;
    const QString plan = cli.create({}, u"Plan"_s);
    const QString diary =
        cli.create(u"![[Nothing]] [[plan#Costs|x]] `[[Code]]` [[Plan]] [[Plan]] [[#Top]]"_s);
    cli.ok({u"edit"_s, plan, u"--title"_s, u"Roadmap"_s});
    const QString successor = cli.create({}, u"Plan"_s);
    const QJsonValue links = cli.json({u"links"_s, diary});
    CHECK(each(links["to"_L1], "target"_L1) ==
          QStringList{u"Nothing"_s, u"plan#Costs"_s, u"Plan"_s, u"#Top"_s});
    CHECK(each(links["to"_L1], "id"_L1) == QStringList{QString(), plan, plan, diary});
    CHECK(links["to"_L1][0]["id"_L1].isNull());
    CHECK(cli.json({u"links"_s, plan})["from"_L1] == QJsonArray{diary});
    CHECK(cli.json({u"links"_s, successor})["from"_L1] == QJsonArray());
}

TEST_CASE("sync binds a link once two notes go by its name, and sends that", "[e2e]") {
    const ServerProcess server;
    const CliProfile laptop;
    const CliProfile phone;
    const QString source = laptop.create(u"See [[Plan]]"_s);
    const QString plan = phone.create({}, u"Plan"_s);
    phone.create({}, u"Plan"_s);
    for (const CliProfile* device : {&phone, &laptop}) {
        device->signIn(server.address());
        CHECK(device->sync().code == 0);
    }
    // Unbound, the link would go to the second note once the first is in the trash.
    phone.ok({u"delete"_s, plan});
    phone.sync();
    CHECK(phone.json({u"links"_s, source})["to"_L1][0]["id"_L1] == plan);
}

TEST_CASE("Notebooks are joined, listed and renamed, and two renames are resolved", "[e2e]") {
    const ServerProcess server;
    const CliProfile laptop;
    const CliProfile phone;
    for (const CliProfile* device : {&laptop, &phone}) {
        device->create(u"text"_s, {}, {u"--notebook"_s, u"Work"_s});
        device->signIn(server.address());
        device->sync();
    }
    laptop.sync();
    CHECK(laptop.json({u"notebooks"_s}) == phone.json({u"notebooks"_s}));
    CHECK(each(laptop.json({u"notebooks"_s}), "notes"_L1) == QStringList{u"2"_s});
    const Tree out;
    CHECK(laptop.json({u"export"_s, out.path(), u"--notebook"_s, u"Work"_s})["exported"_L1] == 2);
    CHECK(out.files().size() == 2);
    CHECK(out.files().contains(u"text (2).md"_s));
    for (const QString& refused : {u"Work/Inner"_s, u"/"_s}) {
        CHECK(laptop({u"rename-notebook"_s, u"Work"_s, refused}).code == 1);
    }
    CHECK(laptop({u"rename-notebook"_s, u"Nothing"_s, u"Else"_s}).code == 1);

    laptop.ok({u"rename-notebook"_s, u"work"_s, u"Job"_s});
    phone.ok({u"rename-notebook"_s, u"Work"_s, u"Office"_s});
    laptop.sync();
    CHECK(phone.sync().code == 4);
    const QJsonValue conflicts = phone.json({u"conflicts"_s});
    CHECK(each(conflicts, "base"_L1) + each(conflicts, "mine"_L1) + each(conflicts, "theirs"_L1) ==
          QStringList{u"Work"_s, u"Office"_s, u"Job"_s});
    const Tree chosen({{u"path"_s, "Old/Both\n"}});
    const bool isMerged = GENERATE(false, true);
    phone.ok(QStringList{u"resolve"_s, conflicts[0]["id"_L1].toString()} +
             (isMerged ? QStringList{u"--merged"_s, chosen.path(u"path"_s)} : QStringList{u"--theirs"_s}));
    CHECK(phone.sync().code == 0);
    CHECK(laptop.sync().code == 0);
    CHECK(each(laptop.json({u"list"_s}), "notebook"_L1) ==
          QStringList(2, isMerged ? u"Old/Both"_s : u"Job"_s));
}

} // namespace
} // namespace satchel::test
