#include "sync/service/sync_service.h"

#include "sync/service/sync_worker.h"

#include <QNetworkInformation>
#include <QPointer>

namespace satchel {

SyncService::SyncService(const QString& databasePath, const DocumentKinds& kinds, SecretsReader readSecrets)
    : worker_(new SyncWorker(databasePath, kinds)) {
    thread_.setObjectName(u"sync"_s);
    worker_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, worker_, &QObject::deleteLater);
    connect(worker_, &SyncWorker::storeChanged, this, &SyncService::storeChanged);
    connect(worker_, &SyncWorker::becameIdle, this, &SyncService::becameIdle);
    connect(worker_, &SyncWorker::statusChanged, this, [this](const SyncStatus& status) {
        status_ = status;
        if (status.isSignedIn()) {
            followReachability();
        }
        emit statusChanged(status);
    });
    connect(worker_, &SyncWorker::secretsNeeded, this,
            [this, readSecrets = std::move(readSecrets)](const RemoteBinding& binding) {
                // The first round must know of a metered connection.
                followReachability();
                readSecrets(binding, [self = QPointer(this), binding](const Result<Secrets>& secrets) {
                    if (self) {
                        self->post([=](SyncWorker& worker) { worker.provideSecrets(binding, secrets); });
                    }
                });
            });
    thread_.start();
}

SyncService::~SyncService() {
    thread_.quit();
    thread_.wait();
}

void SyncService::keepRunning() {
    wantsReachability_ = true;
    post(&SyncWorker::keepRunning);
}

void SyncService::request(Trigger trigger) {
    post([trigger](SyncWorker& worker) { worker.request(trigger); });
}

void SyncService::finishSending(QObject* context, const std::function<void()>& done) {
    // Whichever comes first ends the other, as does the end of the context.
    auto* budget = new QTimer(context);
    const auto finish = [this, budget, done] {
        disconnect(worker_, nullptr, budget, nullptr);
        budget->stop();
        budget->deleteLater();
        done();
    };
    connect(worker_, &SyncWorker::finishedSending, budget, finish);
    connect(budget, &QTimer::timeout, budget, finish);
    budget->start(flushBudget);
    post(&SyncWorker::finishSending);
}

void SyncService::followReachability() {
    using Reachability = QNetworkInformation::Reachability;
    if (!std::exchange(wantsReachability_, false)) {
        return;
    }
    // The default backend is missing where NetworkManager is. With none at all, timers do the work.
    if (!QNetworkInformation::loadDefaultBackend() &&
        !QNetworkInformation::loadBackendByFeatures(QNetworkInformation::Feature::Reachability)) {
        return;
    }
    const auto* network = QNetworkInformation::instance();
    const auto report = [this, network] {
        const Metering metering = !network->supports(QNetworkInformation::Feature::Metered)
                                      ? Metering::Unknown
                                  : network->isMetered() ? Metering::Metered
                                                         : Metering::Unmetered;
        const NetworkReport now{network->reachability() == Reachability::Disconnected, metering};
        post([now](SyncWorker& worker) { worker.setNetworkReport(now); });
    };
    report();
    connect(network, &QNetworkInformation::isMeteredChanged, this, report);
    connect(network, &QNetworkInformation::reachabilityChanged, this,
            [this, report](Reachability reachability) {
                report();
                if (reachability != Reachability::Disconnected && reachability != Reachability::Unknown) {
                    request(Trigger::Reachability);
                }
            });
    connect(network, &QNetworkInformation::isBehindCaptivePortalChanged, this, [this](bool isBehindPortal) {
        if (!isBehindPortal) {
            request(Trigger::Reachability);
        }
    });
}

void SyncService::post(const std::function<void(SyncWorker&)>& call) {
    QMetaObject::invokeMethod(worker_, [worker = worker_, call] { call(*worker); }, Qt::QueuedConnection);
}

} // namespace satchel
