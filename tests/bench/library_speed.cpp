#include "app/index/collections.h"
#include "app/library/library.h"
#include "app/profile/profile.h"
#include "app/search/late_indexing.h"
#include "app/search/search.h"
#include "app/service/list_operations.h"
#include "app/service/note_kinds.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/checks.h"

#include <cmath>
#include <random>

namespace satchel::test {
namespace {

Store openProfile(const QString& folder) {
    const Profile profile(folder);
    must(profile.prepare());
    return must(Store::open(profile.database(), noteKinds()));
}

void measureSaves(Store& store) {
    NoteText text{u"Saved again and again"_s, madeUpProse(3, 2000)};
    const DocumentId id =
        must(store.write([&](StoreTransaction& open) { return Library(open).create(text); }));
    const auto times = millisecondsOfEach(300, [&] {
        text.body += u'x';
        must(store.write([&](StoreTransaction& open) { Library(open).writeBody(id, text.body); }));
    });
    recordTimes(u"save"_s, times);
    const QTemporaryDir folder;
    record(u"bare-commit.ms"_s, bareCommitMilliseconds(folder.path()));
}

} // namespace

ExitCode generateLibrary(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    constexpr int notesAtATime = 1000;
    Store store = openProfile(operands.front());
    const auto bulkWork = store.beginBulkWork();
    QRandomGenerator random(1);
    std::lognormal_distribution<double> length(std::log(2000), 0.9);
    const QString prose = madeUpProse(1, 20'000'000);
    const auto passage = [&](qsizetype size) {
        return prose.mid(prose.indexOf(u' ', random.bounded(19'000'000)) + 1, size).section(u' ', 0, -2);
    };
    for (int left = operands.back().toInt(); left > 0; left -= notesAtATime) {
        must(store.write([&](StoreTransaction& open) {
            for (int note = 0; note < std::min(left, notesAtATime); ++note) {
                const QString notebook =
                    u"Area %1/Project %2"_s.arg(random.bounded(8)).arg(random.bounded(6));
                Library(open).create(
                    {passage(30).simplified(),
                     passage(static_cast<qsizetype>(length(random))) + u" everywhere"_s},
                    {Notebooks(open).findOrCreate(notebook), {u"tag%1"_s.arg(random.bounded(100))}});
            }
        }));
    }
    must(indexWaitingNotes(store, Progress()));
    return ExitCode::Done;
}

ExitCode measureSearch(const QCommandLineParser& /*parser*/, const QStringList& operands) {
    Store store = openProfile(operands.front());
    record(u"late-indexing.s"_s, millisecondsOf([&] { must(indexLate(store, Progress())); }) / 1000);
    const auto timeOf = [&](const auto& work) { return millisecondsOf([&] { must(store.read(work)); }); };
    const auto measure = [&](const QString& what, const QStringList& queries) {
        std::vector<double> times;
        for (const QString& query : queries) {
            times.push_back(timeOf(op::updateList({.list = {.search = SearchQuery(query)},
                                                   .retained = std::make_shared<std::set<DocumentId>>()})
                                       .read));
        }
        recordTimes("search."_L1 + what, times);
    };
    const QStringList words = madeUpProse(2, 2000).remove(u'.').simplified().split(u' ').first(150);
    QStringList keystrokes;
    QStringList phrases;
    QStringList filtered;
    QStringList withSigns;
    QStringList insides;
    QStringList alternatives;
    QStringList dated;
    QStringList mistyped;
    for (qsizetype at = 0; at < words.size(); at += 3) {
        const QString typed = words.sliced(at, 3).join(u' ');
        for (qsizetype length = 1; length <= typed.size(); ++length) {
            keystrokes += typed.first(length);
        }
        phrases += u"\"%1 %2\""_s.arg(words[at], words[at + 1]);
        filtered += u"tag:tag7 notebook:\"Area 1\" %1 -%2"_s.arg(words[at], words[at + 1]);
        withSigns << words[at] + u"++"_s << u'.' + words[at] << words[at] + u'@' + words[at + 1];
        insides += QString(words[at] + words[at + 1]).mid(1, 5);
        alternatives += u"(%1 OR %2) %3"_s.arg(words[at], words[at + 1], words[at + 2]);
        dated << "created:>2020 "_L1 + words[at] << "modified:2001 is:unfiled "_L1 + words[at];
        mistyped += words[at] + u"qx"_s;
    }
    measure(u"signs"_s, withSigns);
    measure(u"inside"_s, insides);
    measure(u"alternatives"_s, alternatives);
    measure(u"dates"_s, dated);
    measure(u"near-miss"_s, mistyped);
    measure(u"letter"_s, u"a b c d e f g h i j k l m n o p q r s t u v w x y z"_s.split(u' '));
    measure(u"everywhere"_s,
            u"e ev eve ever every everyw everywh everywhe everywher everywhere"_s.split(u' '));
    measure(u"word"_s, words);
    measure(u"keystrokes"_s, keystrokes);
    measure(u"phrase"_s, phrases);
    measure(u"filters"_s, filtered);
    constexpr int lists = 30;
    std::vector<double> pages;
    pages.reserve(lists);
    for (int tag = 0; tag < lists; ++tag) {
        pages.push_back(timeOf([tag](StoreTransaction& open) {
            CollectionIndex(open.sql).overview();
            return CollectionIndex(open.sql).page(tag < 3 ? Scope() : Scope::ofTag(u"tag%1"_s.arg(tag)),
                                                  static_cast<Sorting>(tag % 3), std::nullopt, 200);
        }));
    }
    recordTimes(u"list"_s, pages);
    measureSaves(store);
    return ExitCode::Done;
}

} // namespace satchel::test
