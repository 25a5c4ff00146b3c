#pragma once

#include "app/index/search_index.h"
#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/search/search.h"
#include "tests/support/fleet.h"

namespace satchel::test {

inline std::vector<NoteSummary> searchOn(TestDevice& device, const QString& query, int limit = 50,
                                         SearchIn place = SearchIn::Notes) {
    device.change(&SearchIndex::catchUp);
    return device.change([&](StoreTransaction& store) {
        return search(store, SearchQuery(query, toLocalTime(store.now()).date()), place, limit);
    });
}

// The best first.
inline QStringList titlesFound(TestDevice& device, const QString& query, SearchIn place = SearchIn::Notes) {
    QStringList titles;
    std::ranges::transform(searchOn(device, query, 50, place), std::back_inserter(titles),
                           &NoteSummary::title);
    return titles;
}

struct Searching {
    DocumentId add(const QString& title, const QString& body, const QString& notebook = {},
                   const QStringList& tags = {}) {
        return device.change([&](StoreTransaction& store) {
            return Library(store).create({title, body}, {Notebooks(store).findOrCreate(notebook), tags});
        });
    }
    std::vector<NoteSummary> results(const QString& query, int limit = 50, SearchIn place = SearchIn::Notes) {
        return searchOn(device, query, limit, place);
    }

    // The titles, best first.
    QString found(const QString& query, SearchIn place = SearchIn::Notes) {
        return titlesFound(device, query, place).join(u' ');
    }
    // The same in the order of the alphabet.
    QString foundInAnyOrder(const QString& query) {
        QStringList titles = found(query).split(u' ');
        titles.sort();
        return titles.join(u' ');
    }

    Fleet fleet;
    TestDevice& device = fleet.addDevice(u"Laptop"_s);
};

} // namespace satchel::test
