#include "sync/service/sync_service.h"

#include "sync/service/sync_worker.h"

#include <QNetworkInformation>
#include <QPointer>

namespace satchel {

SyncService::SyncService(const QString& databasePath, const DocumentKinds& kinds, TokenReader readToken)
    : worker_(new SyncWorker(databasePath, kinds)) {
    thread_.setObjectName(u"sync"_s);
    worker_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, worker_, &QObject::deleteLater);
    connect(worker_, &SyncWorker::storeChanged, this, &SyncService::storeChanged);
    connect(worker_, &SyncWorker::settled, this, &SyncService::settled);
    connect(worker_, &SyncWorker::statusChanged, this, [this](const SyncStatus& status) {
        status_ = status;
        emit statusChanged(status);
    });
    connect(worker_, &SyncWorker::tokenNeeded, this,
            [this, readToken = std::move(readToken)](const CredentialRef& credential) {
                readToken(credential, [self = QPointer(this), credential](const Result<Token>& token) {
                    if (self) {
                        self->post([=](SyncWorker& worker) { worker.provideToken(credential, token); });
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
    followReachability();
    post(&SyncWorker::keepRunning);
}

void SyncService::request(Trigger trigger) {
    post([trigger](SyncWorker& worker) { worker.request(trigger); });
}

void SyncService::setPaused(bool paused) {
    post([paused](SyncWorker& worker) { worker.setPaused(paused); });
}

void SyncService::followReachability() {
    using Reachability = QNetworkInformation::Reachability;
    // The default backend is missing where NetworkManager is. With none at all, timers do the work.
    if (!QNetworkInformation::loadDefaultBackend() &&
        !QNetworkInformation::loadBackendByFeatures(QNetworkInformation::Feature::Reachability)) {
        return;
    }
    const auto* network = QNetworkInformation::instance();
    const auto report = [this](Reachability reachability) {
        const bool disconnected = reachability == Reachability::Disconnected;
        post([disconnected](SyncWorker& worker) { worker.setReportedDisconnected(disconnected); });
    };
    report(network->reachability());
    connect(network, &QNetworkInformation::reachabilityChanged, this,
            [this, report](Reachability reachability) {
                report(reachability);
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
