#pragma once

#include "sync/store/document_kinds.h"
#include "sync/support/sqlite_database.h"

namespace satchel {

// One transaction on a profile, with all that work inside it needs.
struct StoreTransaction {
    Transaction& sql;
    const DocumentKinds& kinds;
    Environment environment;
    const QString& databasePath;

    Time now() const { return environment.clock->now(); }
};

struct Device {
    DeviceId id;
    QString name;
};

Device thisDevice(Transaction& sql);
void renameThisDevice(Transaction& sql, const QString& name);

// Holds for every process that syncs the profile by itself.
struct Pauses {
    bool byUser = false;
    bool whenMetered = false;

    bool apply(bool isMetered) const { return byUser || (whenMetered && isMetered); }
    bool operator==(const Pauses&) const = default;
};

Pauses loadPauses(Transaction& sql);
void savePauses(Transaction& sql, const Pauses& pauses);

// One thread's connection to a profile's database.
class Store {
public:
    static Result<Store> open(const QString& path, const DocumentKinds& kinds,
                              Environment environment = Environment::system());

    template <class Work>
    auto read(const Work& work) {
        return database_->read(inStore(work));
    }
    template <class Work>
    auto write(const Work& work) {
        return database_->write(inStore([&work](StoreTransaction& store) {
            const auto finish = [&store] {
                store.kinds.finishProjection(store, DocumentKinds::Effort::Little);
            };
            if constexpr (std::is_void_v<decltype(work(store))>) {
                work(store);
                finish();
            } else {
                auto result = work(store);
                finish();
                return result;
            }
        }));
    }
    std::unique_ptr<BulkWork> beginBulkWork() { return std::make_unique<BulkWork>(*database_); }

    Status checkIntegrity() { return database_->checkIntegrity(); }
    Status copyTo(const QString& path);
    Status removeTraces() { return database_->removeTraces(); }

    Environment environment() const { return environment_; }
    const QString& path() const { return database_->path(); }
    const DocumentKinds& kinds() const { return *kinds_; }

private:
    Store(std::unique_ptr<SqliteDatabase> database, const DocumentKinds& kinds, Environment environment)
        : database_(std::move(database)), kinds_(&kinds), environment_(environment) {}

    template <class Work>
    auto inStore(const Work& work) {
        return [this, &work](Transaction& sql) {
            StoreTransaction transaction{sql, *kinds_, environment_, database_->path()};
            return work(transaction);
        };
    }
    Status refreshProjection();

    std::unique_ptr<SqliteDatabase> database_;
    const DocumentKinds* kinds_;
    Environment environment_;
};

} // namespace satchel
