#pragma once

#include "sync/support/result.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include <boost/asio/ip/tcp.hpp>

namespace satchel::server {

using Tcp = boost::asio::ip::tcp;

// The bytes of one connection. One read and one write may be under way at a time.
class Channel {
public:
    // Gets none where the connection has ended or failed.
    using Handler = std::function<void(std::optional<size_t> bytes)>;

    virtual ~Channel() = default;

    virtual void open(const Handler& done) = 0;
    virtual void readSome(std::span<char> room, const Handler& done) = 0;
    virtual void writeSome(std::span<const char> bytes, const Handler& done) = 0;
    virtual Tcp::socket& socket() = 0;
};

using ChannelMaker = std::function<std::unique_ptr<Channel>(Tcp::socket)>;

std::unique_ptr<Channel> makePlainChannel(Tcp::socket socket);

struct TlsFiles {
    // PEM, with any intermediate certificates after the server's own.
    QString certificate;
    QString key;
};

Result<ChannelMaker> loadTls(const TlsFiles& files);

} // namespace satchel::server
