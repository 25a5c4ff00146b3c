#include "sync/server/api/answer.h"

#include "sync/support/json.h"

namespace satchel::server {

Answer problem(Problem problem, const QString& detail) {
    const QJsonObject body = toJson(problem, detail);
    return {body["status"_L1].toInt(), body};
}

Answer storageProblem(const Error& error) {
    qWarning("%s", qUtf8Printable(error.message));
    return problem(error.cause == Cause::DiskFull ? Problem::DiskFull : Problem::Unavailable);
}

Answer busyProblem() {
    return problem(Problem::Unavailable, u"The server is busy."_s);
}

HttpResponse toResponse(const Answer& answer) {
    Headers headers{{"content-type", answer.status < 400 ? "application/json" : "application/problem+json"},
                    {"cache-control", "no-store"}};
    headers.insert(answer.headers);
    if (answer.bytes) {
        headers["content-type"] = "application/octet-stream";
        headers["x-content-type-options"] = "nosniff";
        return {answer.status, headers, *answer.bytes};
    }
    if (const QJsonValue etag = answer.body["etag"_L1]; etag.isString()) {
        headers["etag"] = quote(etag.toString());
    }
    if (answer.replayed) {
        headers["idempotent-replayed"] = "true";
    }
    if (answer.status == 401) {
        headers["www-authenticate"] = "Bearer";
    }
    if (answer.status == 503) {
        headers["retry-after"] = "5";
    }
    QByteArray json = serialize(answer.body);
    for (const auto& [name, value] : answer.readyMembers) {
        json = withMember(json, name, value);
    }
    return {answer.status, headers, std::move(json.append('\n'))};
}

} // namespace satchel::server
