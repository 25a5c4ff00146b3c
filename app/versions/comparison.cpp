#include "app/versions/comparison.h"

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
        differences.emplace_back(versions[right - 1].text.body, versions[right].text.body);
    }
    return {std::move(versions), std::move(differences)};
}

} // namespace satchel
