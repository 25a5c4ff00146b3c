#include "sync/server/storage/invitations.h"

namespace satchel::server {

void Invitations::add(const SessionId& session, const QString& proof, const QString& box) {
    sql_.run("DELETE FROM invitations WHERE session = ?", session);
    sql_.run(
        "INSERT INTO invitations (session, proof_hash, box, created) SELECT id, ?, ?, ? FROM sessions WHERE "
        "id = ? ON CONFLICT DO NOTHING",
        digest(proof.toUtf8()), box, now_, session);
}

std::optional<Invitation> Invitations::find(const QString& proof) {
    Invitation found;
    Rows rows = sql_.query(
        "SELECT owner, name, box FROM invitations JOIN sessions ON sessions.id = session JOIN "
        "users ON users.id = owner WHERE proof_hash = ? AND invitations.created BETWEEN ? AND ?",
        digest(proof.toUtf8()), Time(now_ - api::invitationLifetime), Time(now_ + api::invitationLifetime));
    return rows.nextInto(found.user, found.userName, found.box) ? std::optional(found) : std::nullopt;
}

void Invitations::remove(const QString& proof) {
    sql_.run("DELETE FROM invitations WHERE proof_hash = ?", digest(proof.toUtf8()));
}

void Invitations::forgetExpired() {
    sql_.run("DELETE FROM invitations WHERE created < ?", Time(now_ - api::invitationLifetime));
}

} // namespace satchel::server
