#pragma once

#include "sync/protocol/http.h"
#include "sync/protocol/messages.h"

#include <map>

namespace satchel::server {

// The answer to one request, or to one operation of a batch.
struct Answer {
    int status = 200;
    QJsonObject body;
    bool replayed = false;
    // Sent in place of the JSON.
    std::optional<QByteArray> bytes;
    // Beside those that follow from the rest.
    Headers headers;
    // More members of the body, which are JSON already.
    std::map<QByteArray, QByteArray> readyMembers;
};

Answer problem(Problem problem, const QString& detail = {});
// Logs the storage's error, which names the server's files and so is not sent.
Answer storageProblem(const Error& error);
Answer busyProblem();

HttpResponse toResponse(const Answer& answer);

} // namespace satchel::server
