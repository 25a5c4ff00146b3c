#include "sync/merge/conflict_markers.h"
#include "sync/merge/text_merge.h"
#include "tests/support/catch.h"
#include "tests/support/checks.h"
#include "tests/support/processes.h"
#include "tests/support/structured_edits.h"

#include <QTemporaryDir>

namespace satchel::test {
namespace {

// Node's own streams would not wait for a pipe, so the program reads and writes files.
constexpr auto runner = R"(
    const fs = require('fs');
    const [program, input, output] = process.argv.slice(1);
    const wasi = new (require('wasi').WASI)({version: 'preview1', returnOnExit: true,
                                             stdin: fs.openSync(input), stdout: fs.openSync(output, 'w')});
    const module = new WebAssembly.Module(fs.readFileSync(program));
    process.exitCode = wasi.start(new WebAssembly.Instance(module, {wasi_snapshot_preview1: wasi.wasiImport}));
)";

TEST_CASE("Built to WebAssembly with another compiler and library, the merge gives the same results",
          "[wasm]") {
    std::vector<std::array<QString, 3>> cases{
        {u"中华人民共和国"_s, u"大华人民共和国"_s, u"中华人民共和党"_s},
        {u"👩‍👩‍👧 café"_s, u"👨‍👩‍👧 café"_s, u"👩‍👩‍👧 thé"_s}};
    for (quint32 seed = 1; seed <= 500; ++seed) {
        const StructuredCase note = structuredCase(seed);
        cases.push_back({note.base, note.mine, note.theirs});
        cases.push_back({note.base, scrambled(note.mine, seed), scrambled(note.theirs, ~seed)});
    }
    QString input;
    for (const auto& [base, mine, theirs] : cases) {
        input += base + u'\0' + mine + u'\0' + theirs + u'\0';
    }
    const QTemporaryDir folder;
    writeFile(folder.filePath(u"in"_s),
              QByteArray(reinterpret_cast<const char*>(input.utf16()), 2 * input.size()));
    const Output ran =
        run(u"node"_s, {u"--experimental-wasi-unstable-preview1"_s, u"-e"_s, QString::fromLatin1(runner),
                        QCoreApplication::applicationDirPath() + "/merge.wasm"_L1, folder.filePath(u"in"_s),
                        folder.filePath(u"out"_s)});
    INFO(ran.errors.toStdString());
    REQUIRE(ran.code == 0);

    const QByteArray bytes = readFile(folder.filePath(u"out"_s));
    const QStringList results =
        QString(reinterpret_cast<const QChar*>(bytes.constData()), bytes.size() / 2).split(u'\0');
    REQUIRE(results.size() == std::ssize(cases) + 1);
    for (qsizetype index = 0; const auto& [base, mine, theirs] : cases) {
        REQUIRE(results[index++] ==
                QString::fromStdU16String(withConflictMarkers(mergeText(base, mine, theirs))));
    }
}

} // namespace
} // namespace satchel::test
