#pragma once

#include "sync/protocol/http.h"
#include "sync/protocol/messages.h"

#include <memory>

namespace satchel::server {

// Parses one HTTP/1.1 request from its bytes as they arrive, and stops once after the header.
class RequestReader {
public:
    enum class Progress { NeedsMore, HasHeader, IsWhole };

    RequestReader();
    ~RequestReader();
    Q_DISABLE_COPY_MOVE(RequestReader)

    // Removes what it has used from the input.
    Result<Progress, Problem> take(QByteArray& input);

    // These need the header. The length is none for a chunked body.
    std::optional<qint64> declaredLength() const;
    void limitBody(qint64 bytes);
    bool keepsAlive() const;

    const HttpRequest& request() const { return request_; }

private:
    struct Parser;
    Result<Progress, Problem> takeHeader();

    std::unique_ptr<Parser> parser_;
    HttpRequest request_;
};

// The status line, the header and, unless it was asked for with HEAD, the body.
QByteArray responseBytes(const HttpResponse& response, const HttpRequest& request, bool keepsAlive);

} // namespace satchel::server
