#include "sync/store/ancestry.h"
#include "sync/store/revision.h"
#include "tests/support/catch.h"

namespace satchel {
namespace {

RevisionId id(char name) {
    return RevisionId::fromBytes(QByteArray(RevisionId::size, name));
}

// Each entry is a revision's letter followed by its parents'.
ParentLookup graph(const std::vector<std::string>& nodes) {
    return [nodes](const RevisionId& wanted) {
        RevisionIds parents;
        for (const std::string& node : nodes) {
            if (id(node.front()) == wanted) {
                std::ranges::transform(node.substr(1), std::back_inserter(parents), id);
            }
        }
        return parents;
    };
}

TEST_CASE("Ancestry orders revisions") {
    const auto parents = graph({"a", "ba", "cb", "da", "mcd", "x"});
    CHECK(compare(parents, id('c'), id('c')) == Order::Same);
    CHECK(compare(parents, id('c'), id('a')) == Order::Newer);
    CHECK(compare(parents, id('a'), id('m')) == Order::Older);
    CHECK(compare(parents, id('m'), id('d')) == Order::Newer);
    CHECK(compare(parents, id('c'), id('d')) == Order::Concurrent);
    CHECK(compare(parents, id('m'), id('x')) == Order::Concurrent);
}

TEST_CASE("The nearest common ancestors are found") {
    const auto parents = graph({"a", "ba", "ca", "dbc", "ebc", "fd", "x"});
    CHECK(nearestCommonAncestors(parents, {id('b')}, {id('c')}) == RevisionIds{id('a')});
    CHECK(nearestCommonAncestors(parents, {id('f')}, {id('e')}) == RevisionIds{id('b'), id('c')});
    CHECK(nearestCommonAncestors(parents, {id('f')}, {id('x')}).empty());
}

TEST_CASE("A cycle from a faulty writer does not hang the walk") {
    const auto parents = graph({"ab", "ba", "x"});
    CHECK(compare(parents, id('a'), id('x')) == Order::Concurrent);
}

TEST_CASE("Ordering a child and its parent does not read the whole history") {
    QRandomGenerator random(1);
    std::map<RevisionId, RevisionIds> nodes;
    RevisionId head = id('a');
    for (int count = 0; count < 1000; ++count) {
        const auto child = RevisionId::generate(random);
        nodes[child] = {std::exchange(head, child)};
    }
    int lookups = 0;
    const ParentLookup parents = [&](const RevisionId& revision) {
        ++lookups;
        return nodes[revision];
    };
    CHECK(compare(parents, nodes[head].front(), head) == Order::Older);
    CHECK(lookups <= 2);
}

TEST_CASE("An automatic merge's id depends on its parents and the algorithm alone") {
    CHECK(automaticMergeId({id('a'), id('b')}, 1) == automaticMergeId({id('b'), id('a')}, 1));
    CHECK(automaticMergeId({id('a'), id('b')}, 1) != automaticMergeId({id('a'), id('c')}, 1));
    CHECK(automaticMergeId({id('a'), id('b')}, 1) != automaticMergeId({id('a'), id('b')}, 2));
}

} // namespace
} // namespace satchel
