#pragma once

#include "sync/server/http/workers.h"

#include <array>

namespace satchel::server {

// Counts requests, and writes Prometheus's text format. Used on the network's thread alone.
class Metrics {
public:
    struct Gauges {
        qint64 connections = 0;
        qint64 longPolls = 0;
        qint64 bufferedBytes = 0;
        Workers::Counts workers;
    };

    void record(QByteArrayView route, int status, std::chrono::duration<double> taken);
    QByteArray text(const Gauges& gauges) const;

private:
    static constexpr std::array bounds{0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10.0};

    std::map<std::pair<QByteArray, int>, qint64> requests_;
    std::array<qint64, bounds.size()> within_{};
    qint64 count_ = 0;
    double seconds_ = 0;
};

} // namespace satchel::server
