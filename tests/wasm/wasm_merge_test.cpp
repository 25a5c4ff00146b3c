#include "sync/merge/text_merge.h"
#include "tests/support/catch.h"
#include "tests/support/checks.h"
#include "tests/support/processes.h"
#include "tests/support/structured_edits.h"

#include <QTemporaryDir>

namespace satchel::test {
namespace {

// It reads triples of texts, each ended by a zero. It writes each merge so too, with a 1 after each of its
// parts.
constexpr auto runner = R"(
    const fs = require('fs');
    const [program, input, output] = process.argv.slice(1);
    const system = new Proxy({}, {get: () => () => 0});
    const wasm = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(program)),
                                          {wasi_snapshot_preview1: system}).exports;
    const bytesAt = (address, length) => Buffer.from(wasm.memory.buffer, address, 2 * length);
    wasm._initialize();
    let merges = '';
    fs.readFileSync(input, 'utf16le').split('\0').slice(0, -1).forEach((text, index) => {
        bytesAt(wasm.reserve(index % 3, text.length), text.length).write(text, 'utf16le');
        for (let part = 0, parts = index % 3 == 2 ? wasm.merge() : 0; part < parts; ++part) {
            merges += bytesAt(wasm.partData(part), wasm.partSize(part)).toString('utf16le') + '\x01';
        }
        merges += index % 3 == 2 ? '\0' : '';
    });
    fs.writeFileSync(output, merges, 'utf16le');
)";

QString inParts(const TextMerge& merge) {
    Text parts;
    for (const auto& passage : merge.passages) {
        const auto* overlap = std::get_if<Overlap>(&passage);
        parts += overlap == nullptr
                     ? std::get<Text>(passage)
                     : u'\1' + overlap->mine + u'\1' + overlap->theirs + u'\1' + overlap->both() + u'\1';
    }
    return QString::fromStdU16String(parts + u'\1');
}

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
    const Output ran = run(u"node"_s, {u"-e"_s, QString::fromLatin1(runner),
                                       QCoreApplication::applicationDirPath() + "/merge.wasm"_L1,
                                       folder.filePath(u"in"_s), folder.filePath(u"out"_s)});
    INFO(ran.errors.toStdString());
    REQUIRE(ran.code == 0);

    const QByteArray bytes = readFile(folder.filePath(u"out"_s));
    const QStringList results =
        QString(reinterpret_cast<const QChar*>(bytes.constData()), bytes.size() / 2).split(u'\0');
    REQUIRE(results.size() == std::ssize(cases) + 1);
    for (qsizetype index = 0; const auto& [base, mine, theirs] : cases) {
        REQUIRE(results[index++] == inParts(mergeText(base, mine, theirs)));
    }
}

} // namespace
} // namespace satchel::test
