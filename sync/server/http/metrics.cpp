#include "sync/server/http/metrics.h"

namespace satchel::server {
namespace {

QByteArray heading(const QByteArray& name, const char* type, const char* help) {
    return "# HELP " + name + ' ' + help + "\n# TYPE " + name + ' ' + type + '\n';
}

QByteArray sample(const QByteArray& series, qint64 value) {
    return series + ' ' + QByteArray::number(value) + '\n';
}

QByteArray single(const QByteArray& name, const char* type, const char* help, qint64 value) {
    return heading(name, type, help) + sample(name, value);
}

} // namespace

void Metrics::record(QByteArrayView route, int status, std::chrono::duration<double> taken) {
    ++requests_[{route.toByteArray(), status}];
    for (size_t index = 0; index < bounds.size(); ++index) {
        within_[index] += taken.count() <= bounds[index] ? 1 : 0;
    }
    ++count_;
    seconds_ += taken.count();
}

QByteArray Metrics::text(const Gauges& gauges) const {
    QByteArray text = heading("satchel_requests_total", "counter", "Requests answered.");
    for (const auto& [labels, count] : requests_) {
        text += sample(R"(satchel_requests_total{route=")" + labels.first + R"(",status=")" +
                           QByteArray::number(labels.second) + R"("})",
                       count);
    }
    const QByteArray duration = "satchel_request_duration_seconds";
    text +=
        heading(duration, "histogram", "Time from a whole request to its answer, less a long-poll's wait.");
    for (size_t index = 0; index < bounds.size(); ++index) {
        text += sample(duration + R"(_bucket{le=")" + QByteArray::number(bounds[index]) + R"("})",
                       within_[index]);
    }
    text += sample(duration + R"(_bucket{le="+Inf"})", count_);
    text += duration + "_sum " + QByteArray::number(seconds_, 'f', 6) + '\n' +
            sample(duration + "_count", count_);
    return text + single("satchel_connections", "gauge", "Open connections.", gauges.connections) +
           single("satchel_long_polls", "gauge", "Requests that wait for news.", gauges.longPolls) +
           single("satchel_buffered_bytes", "gauge", "Large bodies held in memory.", gauges.bufferedBytes) +
           single("satchel_queued_jobs", "gauge", "Jobs that wait for a database thread.",
                  gauges.workers.waiting) +
           single("satchel_changes_total", "counter", "Jobs that wrote to the database.",
                  gauges.workers.changes) +
           single("satchel_commits_total", "counter", "Transactions that those jobs shared.",
                  gauges.workers.commits);
}

} // namespace satchel::server
