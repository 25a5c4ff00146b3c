#include "app/versions/comparison.h"

#include "sync/merge/text_diff.h"

namespace satchel {
namespace {

// The lines that hold these changes, which are fewer than diffLines() gives: it takes in blank ones.
std::vector<Hunk> linesAround(QStringView before, QStringView after, const std::vector<Hunk>& words) {
    std::vector<Hunk> lines;
    for (size_t index = 0; index < words.size(); ++index) {
        Hunk hunk = words[index];
        const qsizetype earliest = lines.empty() ? 0 : lines.back().before.end;
        const qsizetype latest = index + 1 < words.size() ? words[index + 1].before.begin : before.size();
        while (hunk.before.begin > earliest &&
               !(isLineStart(before, hunk.before.begin) && isLineStart(after, hunk.after.begin))) {
            --hunk.before.begin;
            --hunk.after.begin;
        }
        while (hunk.before.end < latest &&
               !(isLineStart(before, hunk.before.end) && isLineStart(after, hunk.after.end))) {
            ++hunk.before.end;
            ++hunk.after.end;
        }
        if (!lines.empty() && hunk.before.begin == earliest) {
            lines.back().extendOver(hunk);
        } else {
            lines.push_back(hunk);
        }
    }
    return lines;
}

} // namespace

ShownVersion showVersion(const NotebookTree& notebooks, const Content& content) {
    using Place = ShownVersion::Place;
    const auto note = Note::from(content);
    if (!note) {
        return {.place = Place::Deleted};
    }
    const Filing filing = note->filing();
    return {shownText(content), notebooks.path(filing.notebook), filing.tags, filing.isPinned,
            note->isTrashed() ? Place::Trash : Place::Notes};
}

Comparison compareVersions(std::vector<ShownVersion> versions) {
    std::vector<Difference> differences;
    for (size_t right = 1; right < versions.size(); ++right) {
        const QString& before = versions[right - 1].text.body;
        const QString& after = versions[right].text.body;
        const std::vector<Hunk> words = diffText(before, after);
        differences.push_back({linesAround(before, after, words), words});
    }
    return {std::move(versions), std::move(differences)};
}

} // namespace satchel
