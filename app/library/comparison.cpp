#include "app/library/comparison.h"

#include "sync/merge/text_diff.h"

namespace satchel {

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
        const std::vector<Hunk> lines = diffLines(before, after);
        differences.push_back({lines, diffWords(before, after, lines)});
    }
    return {std::move(versions), std::move(differences)};
}

} // namespace satchel
