#include "sync/store/purges.h"

namespace satchel {

void Purges::note(const DocumentId& document) {
    const qint64 latest =
        sql_.value<qint64>("SELECT max(in_profile) FROM purges WHERE in_profile > 0").value_or(0);
    sql_.run(
        "INSERT INTO purges (document, in_profile, on_remote) VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET "
        "revision = NULL, in_profile = excluded.in_profile, on_remote = 1",
        document, latest + 1);
}

void Purges::settle(const DocumentId& document, const RevisionId& head) {
    sql_.run("UPDATE purges SET revision = ? WHERE document = ? AND revision IS NULL", head, document);
}

void Purges::setUnfinished(const DocumentId& document, bool isUnfinished) {
    if (isUnfinished) {
        sql_.run("INSERT INTO purges (document, unfinished) VALUES (?, 1) ON CONFLICT DO UPDATE SET "
                 "unfinished = 1 WHERE NOT unfinished",
                 document);
    } else {
        sql_.run("UPDATE purges SET unfinished = 0 WHERE document = ? AND unfinished", document);
    }
}

std::vector<DocumentId> Purges::unfinished() {
    return sql_.column<DocumentId>("SELECT document FROM purges WHERE unfinished");
}

Purges::InProfile Purges::inProfile() {
    InProfile purges;
    Rows rows =
        sql_.query("SELECT document, in_profile FROM purges WHERE in_profile > 0 ORDER BY in_profile");
    for (DocumentId document; rows.nextInto(document, purges.latest);) {
        purges.documents.push_back(document);
    }
    return purges;
}

void Purges::markGoneFromProfile(const InProfile& purges) {
    sql_.run("UPDATE purges SET in_profile = 0 WHERE in_profile > 0 AND in_profile <= ?", purges.latest);
}

std::vector<DocumentId> Purges::dueOnRemote() {
    return sql_.column<DocumentId>(
        "SELECT document FROM purges WHERE on_remote AND revision IS NOT NULL AND NOT "
        "EXISTS (SELECT 1 FROM outbox WHERE outbox.document = purges.document)");
}

std::optional<RevisionId> Purges::firstKept(const DocumentId& document) {
    return sql_.value<RevisionId>("SELECT revision FROM purges WHERE document = ?", document);
}

void Purges::markGoneFromRemote(const DocumentId& document) {
    sql_.run("UPDATE purges SET on_remote = 0 WHERE document = ?", document);
}

} // namespace satchel
