#include "sync/server/http/channel.h"

#include <QFile>

#include <boost/asio/ssl.hpp>

namespace satchel::server {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;

template <class Stream>
class StreamChannel : public Channel {
public:
    template <class... Context>
    explicit StreamChannel(Tcp::socket socket, Context&... context)
        : stream_(std::move(socket), context...) {}

    void readSome(std::span<char> room, const Handler& done) override {
        stream_.async_read_some(asio::buffer(room.data(), room.size()), completion(done));
    }
    void writeSome(std::span<const char> bytes, const Handler& done) override {
        stream_.async_write_some(asio::buffer(bytes.data(), bytes.size()), completion(done));
    }

protected:
    Stream& stream() { return stream_; }

private:
    static auto completion(const Handler& done) {
        return [done](error_code error, size_t bytes) { done(error ? std::nullopt : std::optional(bytes)); };
    }

    Stream stream_;
};

class PlainChannel final : public StreamChannel<Tcp::socket> {
public:
    using StreamChannel::StreamChannel;

    void open(const Handler& done) override { done(0); }
    Tcp::socket& socket() override { return stream(); }
};

class TlsChannel final : public StreamChannel<asio::ssl::stream<Tcp::socket>> {
public:
    TlsChannel(Tcp::socket socket, std::shared_ptr<asio::ssl::context> context)
        : StreamChannel(std::move(socket), *context), context_(std::move(context)) {}

    void open(const Handler& done) override {
        stream().async_handshake(asio::ssl::stream_base::server, [done](error_code error) {
            done(error ? std::nullopt : std::optional<size_t>(0));
        });
    }
    Tcp::socket& socket() override { return stream().next_layer(); }

private:
    // It may be replaced while this connection lasts.
    std::shared_ptr<asio::ssl::context> context_;
};

} // namespace

std::unique_ptr<Channel> makePlainChannel(Tcp::socket socket) {
    return std::make_unique<PlainChannel>(std::move(socket));
}

Result<ChannelMaker> loadTls(const TlsFiles& files) {
    for (const QString& path : {files.certificate, files.key}) {
        if (QFile file(path); !file.open(QIODevice::ReadOnly)) {
            return Error{Cause::Invalid, Message::tr("Cannot read %1: %2").arg(path, file.errorString())};
        }
    }
    using Context = asio::ssl::context;
    const auto context = std::make_shared<Context>(Context::tls_server);
    SSL_CTX_set_min_proto_version(context->native_handle(), TLS1_2_VERSION);
    // Without this, OpenSSL would ask the terminal for a key's passphrase.
    context->set_password_callback(
        [](size_t /*room*/, Context::password_purpose /*purpose*/) { return std::string(); });
    error_code error;
    if (context->use_certificate_chain_file(QFile::encodeName(files.certificate).toStdString(), error)) {
        return Error{Cause::Invalid, Message::tr("%1 is not a usable certificate in PEM form: %2.")
                                         .arg(files.certificate, QString::fromStdString(error.message()))};
    }
    if (context->use_private_key_file(QFile::encodeName(files.key).toStdString(), Context::pem, error) ||
        SSL_CTX_check_private_key(context->native_handle()) != 1) {
        return Error{Cause::Invalid,
                     Message::tr("%1 is not the key of %2, in PEM form and with no passphrase.")
                         .arg(files.key, files.certificate)};
    }
    return ChannelMaker(
        [context](Tcp::socket socket) { return std::make_unique<TlsChannel>(std::move(socket), context); });
}

} // namespace satchel::server
