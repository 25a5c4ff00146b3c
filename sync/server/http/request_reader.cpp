#include "sync/server/http/request_reader.h"

#include <QDateTime>
#include <QLocale>

#include <utility>

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace satchel::server {
namespace {

namespace http = boost::beast::http;

constexpr uint32_t maxHeaderBytes = 16 << 10;

QByteArray toBytes(boost::beast::string_view text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

} // namespace

struct RequestReader::Parser {
    http::request_parser<http::string_body> beast;
    qsizetype headerBytes = 0;
};

RequestReader::RequestReader() : parser_(std::make_unique<Parser>()) {
    parser_->beast.header_limit(maxHeaderBytes);
    parser_->beast.body_limit(api::maxBodyBytes);
}

RequestReader::~RequestReader() = default;

Result<RequestReader::Progress, Problem> RequestReader::take(QByteArray& input) {
    auto& beast = parser_->beast;
    const bool hadHeader = beast.is_header_done();
    boost::beast::error_code error;
    qsizetype used = 0;
    while (!error && used < input.size() && !beast.is_done() && beast.is_header_done() == hadHeader) {
        used += static_cast<qsizetype>(
            beast.put(boost::asio::buffer(input.constData() + used, input.size() - used), error));
    }
    input.remove(0, used);
    parser_->headerBytes += hadHeader ? 0 : used;
    // Beast limits neither the lines around a body's chunks, nor a header that arrives in pieces.
    const qsizetype unfinished = error == http::error::need_more ? input.size() : 0;
    if (error == http::error::header_limit ||
        (hadHeader ? 0 : parser_->headerBytes) + unfinished > maxHeaderBytes) {
        return Problem::HeaderTooLarge;
    }
    if (error && error != http::error::need_more) {
        return error == http::error::body_limit ? Problem::TooLarge : Problem::BadRequest;
    }
    if (beast.is_header_done() != hadHeader) {
        return takeHeader();
    }
    if (!beast.is_done()) {
        return Progress::NeedsMore;
    }
    request_.body = QByteArray::fromStdString(std::exchange(beast.get().body(), {}));
    return Progress::IsWhole;
}

Result<RequestReader::Progress, Problem> RequestReader::takeHeader() {
    const auto& header = parser_->beast.get();
    request_.method = toBytes(header.method_string());
    request_.target = toBytes(header.target());
    for (const auto& field : header) {
        QByteArray& value = request_.headers[toBytes(field.name_string()).toLower()];
        value += (value.isEmpty() ? "" : ", ") + toBytes(field.value());
    }
    // Its body would be taken for the next request.
    if (request_.headers.contains("transfer-encoding") && !parser_->beast.chunked()) {
        return Problem::BadRequest;
    }
    return Progress::HasHeader;
}

std::optional<qint64> RequestReader::declaredLength() const {
    const uint64_t length =
        std::min<uint64_t>(parser_->beast.content_length().value_or(0), api::maxBodyBytes + 1);
    return parser_->beast.chunked() ? std::nullopt : std::optional(static_cast<qint64>(length));
}

void RequestReader::limitBody(qint64 bytes) {
    parser_->beast.body_limit(bytes);
}

bool RequestReader::keepsAlive() const {
    return parser_->beast.get().keep_alive();
}

QByteArray responseBytes(const HttpResponse& response, const HttpRequest& request, bool keepsAlive) {
    Headers headers = response.headers;
    headers["date"] =
        QLocale::c().toString(QDateTime::currentDateTimeUtc(), u"ddd, dd MMM yyyy HH:mm:ss 'GMT'").toLatin1();
    headers["content-length"] = QByteArray::number(response.body.size());
    headers["connection"] = keepsAlive ? "keep-alive" : "close";
    QByteArray bytes = "HTTP/1.1 " + QByteArray::number(response.status) + ' ' +
                       toBytes(http::obsolete_reason(http::int_to_status(response.status))) + "\r\n";
    for (const auto& [name, value] : headers.asKeyValueRange()) {
        bytes += name + ": " + value + "\r\n";
    }
    return bytes + "\r\n" + (request.method == "HEAD" ? QByteArray() : response.body);
}

} // namespace satchel::server
