#include "sync/store/ancestry.h"
#include "sync/store/revision.h"
#include "tests/support/catch.h"

#include <set>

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

    nodes[id('x')] = nodes[head];
    CHECK(compare(parents, id('x'), head) == Order::Concurrent);
    CHECK(nearestCommonAncestors(parents, {id('x')}, {head}) == nodes[head]);
    CHECK(unsharedRoots(parents, id('x'), head).empty());
    CHECK(lookups <= 20);
}

// Revision n has one or two parents among the few before it, or now and then none.
struct RandomGraph {
    RandomGraph(quint32 seed, int size) : random(seed) {
        const int width = random.bounded(1, 12);
        for (int count = 0; count < size; ++count) {
            const auto revision = RevisionId::generate(random);
            std::set<RevisionId>& above = ancestors[revision] = {revision};
            for (int parent = 0; count > 0 && parent < 2 && random.bounded(parent == 0 ? 100 : 2) > 0;
                 ++parent) {
                const RevisionId chosen = ids[random.bounded(std::max(0, count - width), count)];
                parents[revision].push_back(chosen);
                above.insert(ancestors[chosen].begin(), ancestors[chosen].end());
            }
            ids.push_back(revision);
        }
    }

    QRandomGenerator random;
    RevisionIds ids;
    std::map<RevisionId, RevisionIds> parents;
    std::map<RevisionId, std::set<RevisionId>> ancestors;
};

TEST_CASE("Reading only a part of the graph gives the answers of the whole") {
    RandomGraph whole(GENERATE(range(1U, 60U)), 120);
    const ParentLookup parents = [&](const RevisionId& revision) { return whole.parents[revision]; };
    for (int question = 0; question < 30; ++question) {
        const RevisionId left = whole.ids[whole.random.bounded(90, 120)];
        const RevisionId right = whole.ids[whole.random.bounded(90, 120)];
        RevisionIds common;
        std::ranges::set_intersection(whole.ancestors[left], whole.ancestors[right],
                                      std::back_inserter(common));
        RevisionIds nearest = common;
        std::erase_if(nearest, [&](const RevisionId& one) {
            return std::ranges::any_of(common, [&](const RevisionId& other) {
                return other != one && whole.ancestors[other].contains(one);
            });
        });
        REQUIRE(nearestCommonAncestors(parents, {left}, {right}) == nearest);
        REQUIRE(compare(parents, left, right) == (left == right                   ? Order::Same
                                                  : nearest == RevisionIds{left}  ? Order::Older
                                                  : nearest == RevisionIds{right} ? Order::Newer
                                                                                  : Order::Concurrent));
        RevisionIds roots;
        std::ranges::set_symmetric_difference(whole.ancestors[left], whole.ancestors[right],
                                              std::back_inserter(roots));
        std::erase_if(roots, [&](const RevisionId& revision) { return !whole.parents[revision].empty(); });
        REQUIRE(std::ranges::is_permutation(unsharedRoots(parents, left, right), roots));
    }
}

TEST_CASE("An automatic merge's id depends on its parents and the algorithm alone") {
    CHECK(automaticMergeId({id('a'), id('b')}, 1) == automaticMergeId({id('b'), id('a')}, 1));
    CHECK(automaticMergeId({id('a'), id('b')}, 1) != automaticMergeId({id('a'), id('c')}, 1));
    CHECK(automaticMergeId({id('a'), id('b')}, 1) != automaticMergeId({id('a'), id('b')}, 2));
}

} // namespace
} // namespace satchel
