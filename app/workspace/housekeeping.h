#pragma once

#include "app/workspace/backups.h"
#include "sync/support/background.h"

#include <QTimer>

namespace satchel {

// Makes the day's backup if it is due, and then thins the history.
Status keepHouse(const Profile& profile);

// Keeps house every hour for as long as it lives, on a thread that nothing else waits for.
class Housekeeping : public QObject {
    Q_OBJECT

public:
    explicit Housekeeping(const Profile& profile);

signals:
    void failed(const satchel::Error& error);

private:
    QTimer timer_;
    // Its destructor lets work that is under way finish.
    Background background_;
};

} // namespace satchel
