#include "app/text/likeness.h"

#include <QHash>

#include <algorithm>

namespace satchel {

HashedWords::HashedWords(QStringView text) {
    qsizetype start = 0;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        // Where no spaces stand between words, each character counts as one.
        const bool isAlone = at < text.size() && text[at].unicode() >= 0x2e80;
        if (at < text.size() && !isAlone && text[at].isLetterOrNumber()) {
            continue;
        }
        if (const qsizetype end = isAlone ? at + 1 : at; end > start) {
            hashes_.push_back(qHash(text.sliced(start, end - start)));
        }
        start = at + 1;
    }
    std::ranges::sort(hashes_);
}

double HashedWords::likenessTo(const HashedWords& other) const {
    std::vector<size_t> shared;
    std::ranges::set_intersection(hashes_, other.hashes_, std::back_inserter(shared));
    if (shared.empty()) {
        return 0;
    }
    const double share =
        2 * static_cast<double>(shared.size()) / static_cast<double>(hashes_.size() + other.hashes_.size());
    return shared.size() == hashes_.size() ? std::max(share, alike) : share;
}

bool areAlike(QStringView one, QStringView other) {
    return one == other || HashedWords(one).likenessTo(HashedWords(other)) >= HashedWords::alike;
}

} // namespace satchel
