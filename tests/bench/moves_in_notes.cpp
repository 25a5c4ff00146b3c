#include "tests/bench/moves_in_notes.h"

#include "app/markdown/scanning.h"
#include "app/markdown/tree.h"
#include "app/text/text_edits.h"
#include "tests/support/checks.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace satchel::test {
namespace {

using markdown::Kind;

// Runs of parts that can change places, found by the parser that shows notes and not by the merge's own.
std::vector<std::pair<QString, std::vector<Span>>> siblingsIn(const QString& text) {
    const auto linesOf = [&text](const markdown::Node& node) {
        return markdown::wholeLines(
            text, {node.range.begin, TextView(text).spanOf(trimmedEnd(slice(text, node.range))).end});
    };
    std::vector<std::pair<QString, std::vector<Span>>> all{{u"block"_s, {}}, {u"section"_s, {}}};
    for (const markdown::Node& block : markdown::parse(text).children) {
        if (block.kind == Kind::FrontMatter) {
            continue;
        }
        all[0].second.push_back(linesOf(block));
        if (block.kind == Kind::Heading) {
            all[1].second.push_back(linesOf(block));
        } else if (!all[1].second.empty()) {
            all[1].second.back().end = linesOf(block).end;
        }
        if (block.kind == Kind::List && !block.isSet) {
            std::ranges::transform(
                block.children, std::back_inserter(all.emplace_back(u"item"_s, std::vector<Span>()).second),
                linesOf);
        }
    }
    std::erase_if(all, [](const auto& parts) { return parts.second.size() < 2; });
    return all;
}

// What stands between the parts stays where it is.
QString withParts(const QString& text, const std::vector<Span>& places, const QStringList& parts) {
    QString result = text;
    for (qsizetype index = std::ssize(places) - 1; index >= 0; --index) {
        result.replace(places[index].begin, places[index].size(), parts[index]);
    }
    return result;
}

std::optional<QJsonObject> moveAndEdit(const QString& text, const std::vector<Span>& places,
                                       QRandomGenerator& random) {
    static const QRegularExpression word(uR"((?<=^|[\s\[(])[A-Za-z]{3,}(?=$|[\s\]),]|\.\s))"_s);
    QStringList parts;
    for (const Span place : places) {
        parts += slice(text, place).toString();
    }
    const qsizetype from = random.bounded(parts.size());
    const qsizetype to = (from + 1 + random.bounded(parts.size() - 1)) % parts.size();
    const auto found = word.match(parts[from], random.bounded(parts[from].size() + 1) / 2);
    // Of two parts that are alike, nobody could tell which has moved.
    if (!found.hasMatch() || parts.count(parts[from]) > 1) {
        return std::nullopt;
    }
    QStringList edited = parts;
    edited[from].replace(found.capturedStart(), found.capturedLength(), "zebra"_L1);
    QJsonObject record{{u"base"_s, text}, {u"theirs"_s, withParts(text, places, edited)}};
    parts.move(from, to);
    edited.move(from, to);
    record["mine"_L1] = withParts(text, places, parts);
    record["expected"_L1] = withParts(text, places, edited);
    return record;
}

} // namespace

std::vector<QJsonObject> movesInNotes(const QString& folder) {
    QStringList paths;
    for (QDirIterator files(folder, {u"*.md"_s, u"spec.txt"_s}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        paths += files.next();
    }
    paths.sort();
    QRandomGenerator random(1);
    std::vector<QJsonObject> records;
    for (const QString& path : paths) {
        const QString text = QString::fromUtf8(readFile(path));
        for (const auto& [kind, places] : siblingsIn(text)) {
            for (size_t count = std::min<size_t>(places.size(), 100); count > 0; --count) {
                if (auto record = moveAndEdit(text, places, random)) {
                    record->insert(
                        "id"_L1,
                        u"%1 %2 %3"_s.arg(QDir(folder).relativeFilePath(path), kind).arg(records.size()));
                    record->insert("kind"_L1, "moved "_L1 + kind);
                    records.push_back(*record);
                }
            }
        }
    }
    return records;
}

} // namespace satchel::test
