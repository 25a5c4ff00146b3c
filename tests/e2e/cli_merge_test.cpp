#include "tests/support/catch.h"
#include "tests/support/two_profiles.h"

#include <QJsonDocument>

namespace satchel::test {
namespace {

Output mergeFiles(const QByteArrayList& texts, const QStringList& options = {}) {
    const QTemporaryDir folder;
    QStringList arguments =
        options + QStringList{u"--profile"_s, folder.filePath(u"unused"_s), u"merge-file"_s};
    for (const QByteArray& text : texts) {
        arguments += folder.filePath(QString::number(arguments.size()));
        writeFile(arguments.last(), text);
    }
    const Output output = run(builtProgram(u"satchel-cli"_s), arguments);
    CHECK_FALSE(QFile::exists(folder.filePath(u"unused"_s)));
    return output;
}

TEST_CASE("merge-file prints the merge, or markers and a failure", "[e2e]") {
    const Output clean = mergeFiles({"at noon on Friday", "at ten on Friday",
                                     "\xEF\xBB\xBF"
                                     "at noon on Monday"});
    CHECK(clean.code == 0);
    CHECK(clean.out == "at ten on Monday");

    const QByteArrayList overlapping{"at noon\n", "at ten\n", "at two\n"};
    const Output marked = mergeFiles(overlapping);
    CHECK(marked.code == 1);
    CHECK(marked.out == "<<<<<<< mine\nat ten\n=======\nat two\n>>>>>>> theirs\n");
    CHECK(QJsonDocument::fromJson(mergeFiles(overlapping, {u"--json"_s}).out)["overlaps"_L1] == 1);
}

TEST_CASE("merge-file names what is wrong with a file", "[e2e]") {
    CHECK(mergeFiles({"a", "caf\xE9", "a"}).errors.contains("not UTF-8"_L1));
    CHECK(mergeFiles({"a", "a", QByteArray((16 << 20) + 1, 'a')}).errors.contains("16 MiB"_L1));
    CHECK(mergeFiles({"a", "a"}).code == 2);
}

TEST_CASE_METHOD(TwoProfiles, "history lists both sides of a discard, and revert brings one back", "[e2e]") {
    phone.write(id, u"Meet at two.\n"_s);
    phone.ok({u"sync"_s});
    laptop.write(id, u"Meet at ten.\n"_s);
    CHECK(laptop.sync().code == 4);
    laptop.ok({u"resolve"_s, id, u"--theirs"_s});

    const QJsonArray versions = laptop.json({u"history"_s, id}).toArray();
    QStringList told;
    for (const auto& version : versions) {
        told += version["device"_L1].toString() + u": "_s + version["body"_L1].toString().trimmed();
        CHECK(QDateTime::fromString(version["time"_L1].toString(), Qt::ISODate).isValid());
    }
    CHECK(told == QStringList{u"Laptop: Meet at two."_s, u"Laptop: Meet at ten."_s, u"Phone: Meet at two."_s,
                              u"Laptop: Meet at noon."_s});
    CHECK(laptop.ok({u"history"_s, id}).count('\n') == 4);

    laptop.ok({u"revert"_s, id, versions[1]["revision"_L1].toString()});
    syncBoth();
    CHECK(phone.show(id) == u"Meet at ten.\n"_s);
    CHECK(laptop({u"revert"_s, id, u"nonsense"_s}).errors.contains("not in the note's history"_L1));
    CHECK(laptop({u"history"_s, QUuid::createUuid().toString(QUuid::WithoutBraces)}).code == 1);
}

TEST_CASE_METHOD(TwoProfiles, "A note's notebook and tags reach the other device, and its search", "[e2e]") {
    const QString filed = QString::fromUtf8(
        laptop
            .ok({u"new"_s, u"--notebook"_s, u"Work/Plans"_s, u"--tag"_s, u"b"_s, u"--tag"_s, u"a"_s}, "text")
            .trimmed());
    syncBoth();
    const QJsonValue note = phone.json({u"show"_s, filed});
    CHECK(note["notebook"_L1] == u"Work/Plans"_s);
    CHECK(note["tags"_L1] == QJsonArray{u"a"_s, u"b"_s});
    CHECK(phone.json({u"search"_s, u"notebook:work tex"_s})[0]["id"_L1] == filed);
    CHECK(phone.json({u"search"_s, u"--limit"_s, u"1"_s, u"--"_s, u"-absent"_s}).toArray().size() == 1);
    CHECK(phone({u"search"_s, u"--limit"_s, u"many"_s, u"x"_s}).code == 2);
}

} // namespace
} // namespace satchel::test
