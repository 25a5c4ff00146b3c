#pragma once

#include "app/workspace/backups.h"

#include <QThreadPool>
#include <QTimer>

namespace satchel {

// Backs a profile up once a day for as long as it runs, on a thread that nothing else waits for.
class DailyBackup : public QObject {
    Q_OBJECT

public:
    explicit DailyBackup(const Profile& profile);

signals:
    void failed(const satchel::Error& error);

private:
    QTimer timer_;
    // Its destructor lets a backup that is under way finish.
    QThreadPool pool_;
};

} // namespace satchel
