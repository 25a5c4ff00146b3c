#pragma once

#include <QObject>

#include <memory>

namespace satchel {

// Reports changes to the files in the folders that it is given.
class FolderWatcher : public QObject {
    Q_OBJECT

public:
    FolderWatcher();
    ~FolderWatcher() override;

    // On any thread. False if the system allows no more.
    bool watch(const QString& folder);

signals:
    // The whole path of a file or a folder. Empty if anything may have changed.
    void changed(const QString& path);

private:
    class System;
    std::unique_ptr<System> system_;
};

} // namespace satchel
