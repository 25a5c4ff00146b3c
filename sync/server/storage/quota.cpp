#include "sync/server/storage/quota.h"

#include <QRegularExpression>

#include <cmath>

namespace satchel::server {

Usage Quota::stored() {
    Usage all;
    sql_.query("SELECT used_bytes, quota_bytes FROM users WHERE id = ?", owner_)
        .nextInto(all.used, all.quota);
    return all;
}

// A user who deletes an attachment expects the room back, though the blob is kept for months. The cap keeps
// that from storing more than twice the quota.
qint64 Quota::forgiven(const Usage& stored) {
    const auto released = sql_.value<qint64>(
        "SELECT CAST(sum(length(bytes)) AS BIGINT) FROM blobs CROSS JOIN chunks "
        "WHERE blobs.owner = ? AND released = 1 AND chunks.owner = blobs.owner AND chunks.blob = blobs.id "
        "AND NOT EXISTS (SELECT 1 FROM blob_uses WHERE owner = blobs.owner AND blob = blobs.id)",
        owner_);
    return std::min(released.value_or(0), stored.quota.value_or(stored.used));
}

Usage Quota::usage() {
    const Usage all = stored();
    return {all.used - forgiven(all), all.quota};
}

bool Quota::hasRoomFor(qint64 growth) {
    const Usage all = stored();
    return growth <= 0 || !all.quota || all.used + growth <= *all.quota ||
           all.used - forgiven(all) + growth <= *all.quota;
}

bool Quota::hasRoomForEdit(qint64 growth, qint64 lineage) {
    constexpr qint64 ordinaryLineageBytes = 4096;
    return hasRoomFor(growth + lineage) ||
           (growth <= 0 && lineage <= ordinaryLineageBytes && hasReserveFor(growth + lineage));
}

bool Quota::hasReserveFor(qint64 growth) {
    constexpr qint64 margin = qint64{1} << 20;
    const Usage all = stored();
    return !all.quota || all.used + growth <= (2 * *all.quota) + margin;
}

void Quota::record(qint64 growth) {
    sql_.queue(sql_.dialect() == Dialect::Postgres
                   ? Sql("UPDATE users SET used_bytes = used_bytes + bytes FROM (SELECT column2 AS owner, "
                         "sum(column1) AS bytes FROM (VALUES (?, ?)) AS parts GROUP BY 1) AS growth WHERE id "
                         "= owner")
                   : Sql("UPDATE users SET used_bytes = used_bytes + ? WHERE id = ?"),
               growth, owner_);
}

std::optional<qint64> parseByteCount(const QString& text) {
    static const QRegularExpression form(uR"(\A([0-9]{1,15}(?:\.[0-9]{1,6})?) ?(?:([KMGT])(I?))?B?\z)"_s);
    const auto match = form.match(text.trimmed().toUpper());
    const auto power = match.captured(2).isEmpty() ? 0 : u"KMGT"_s.indexOf(match.captured(2)) + 1;
    const double bytes =
        match.captured(1).toDouble() * std::pow(match.captured(3).isEmpty() ? 1000 : 1024, power);
    return match.hasMatch() && bytes < 1e18 ? std::optional<qint64>(std::llround(bytes)) : std::nullopt;
}

} // namespace satchel::server
